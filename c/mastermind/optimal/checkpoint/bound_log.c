#include "mastermind/optimal/checkpoint/bound_log.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

// Each grade costs four times as much as the one below.
enum { GRADES = 8, RECORD_BYTES = BOUND_BYTES + 1 };

typedef struct {
    byte_writer held;
    size_t oldest; // an offset, which moves once the ring is full
} ring;

typedef struct {
    fingerprint key;
    bound proved; // with a total of 0 in a free slot
} slot;

struct bound_log {
    pthread_mutex_t lock;
    size_t ring_bytes;
    ring rings[GRADES];
    // Never changed during the search and, unlike the transposition table, never forgetful.
    slot *resumed;
    size_t slots;
};

bound_log *bound_log_create(size_t most_of_a_grade) {
    bound_log *log = malloc(sizeof *log);
    if (log)
        *log = (bound_log){.lock = PTHREAD_MUTEX_INITIALIZER,
                           .ring_bytes = most_of_a_grade * RECORD_BYTES};
    return log;
}

void bound_log_free(bound_log *log) {
    if (!log)
        return;
    for (int grade = 0; grade < GRADES; grade++)
        free(log->rings[grade].held.data);
    pthread_mutex_destroy(&log->lock);
    free(log->resumed);
    free(log);
}

static void keep(bound_log *log, const uint8_t record[RECORD_BYTES]) {
    pthread_mutex_lock(&log->lock);
    ring *kept = &log->rings[record[BOUND_BYTES]];
    if (kept->held.length < log->ring_bytes && !kept->held.failed) {
        write_bytes(&kept->held, record, RECORD_BYTES);
    } else if (kept->held.length > 0) {
        memcpy(kept->held.data + kept->oldest, record, RECORD_BYTES);
        kept->oldest = (kept->oldest + RECORD_BYTES) % kept->held.length;
    }
    pthread_mutex_unlock(&log->lock);
}

void bound_log_add(bound_log *log, fingerprint key, bound proved, int64_t microseconds) {
    int grade = -1;
    for (int64_t cost = CHEAPEST_LOGGED_MICROSECONDS; cost <= microseconds && grade < GRADES - 1;
         cost *= 4)
        grade++;
    if (grade < 0)
        return;
    uint8_t record[RECORD_BYTES];
    byte_writer out = {.data = record, .room = sizeof record};
    bound_write(&out, key, proved);
    write_number(&out, grade, 1);
    keep(log, record);
}

void bound_log_write(bound_log *log, byte_writer *out, bool forget) {
    pthread_mutex_lock(&log->lock);
    for (ring *kept = log->rings; kept < log->rings + GRADES; kept++) {
        if (kept->held.length == 0)
            continue;
        write_bytes(out, kept->held.data + kept->oldest, kept->held.length - kept->oldest);
        write_bytes(out, kept->held.data, kept->oldest);
        if (forget)
            kept->held.length = kept->oldest = 0;
    }
    pthread_mutex_unlock(&log->lock);
}

static bool read_record(byte_reader *in, slot *read) {
    return bound_read(in, &read->key, &read->proved) && read_number(in, 1) < GRADES && !in->failed;
}

bool bound_log_read(bound_log *log, byte_reader in) {
    while (in.left > 0) {
        const uint8_t *record = in.next;
        if (!read_record(&in, &(slot){0}))
            return false;
        keep(log, record);
    }
    return true;
}

static slot *slot_for(const bound_log *log, fingerprint key) {
    for (size_t at = key.low;; at++) {
        slot *found = &log->resumed[at & (log->slots - 1)];
        if (!found->proved.total || (found->key.low == key.low && found->key.high == key.high))
            return found;
    }
}

bool bound_log_resume(bound_log *log, byte_reader in, transposition_table *table) {
    if (in.left == 0)
        return true;
    for (log->slots = 1; log->slots <= 2 * (in.left / RECORD_BYTES);)
        log->slots *= 2;
    log->resumed = calloc(log->slots, sizeof *log->resumed);
    for (slot read; log->resumed && read_record(&in, &read);) {
        slot *place = slot_for(log, read.key);
        place->key = read.key;
        bound_raise(&place->proved, read.proved);
        transpositions_import(table, read.key, read.proved);
    }
    return log->resumed != NULL;
}

bool bound_log_has_resumed(const bound_log *log) {
    return log->resumed != NULL;
}

void bound_log_probe(const bound_log *log, fingerprint key, bound *known) {
    if (log->resumed)
        bound_raise(known, slot_for(log, key)->proved);
}
