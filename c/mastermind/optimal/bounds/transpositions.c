#include "mastermind/optimal/bounds/transpositions.h"

#include "support/pages.h"

// data:  33 bits of key.high | kind (2 bits) | total (29 bits)
// check: key.low ^ data, so an entry torn by two writers matches no key and needs no lock.
typedef struct transposition {
    _Atomic uint64_t check, data;
} entry;

enum { BUCKET_ENTRIES = 4, TOTAL_BITS = 29, TAG_SHIFT = TOTAL_BITS + 2 };

// A short search stays in the cache: the table starts small and doubles as buckets overflow.
enum { FIRST_BUCKETS = 4096, BUCKETS_PER_OVERFLOW = 64 };

static size_t bytes_of(size_t buckets) {
    return buckets * BUCKET_ENTRIES * sizeof(entry);
}

bool transpositions_create(transposition_table *table, size_t most_bytes) {
    size_t most = 1;
    while (bytes_of(most) <= most_bytes / 2)
        most *= 2;
    entry *entries;
    while (!(entries = pages_allocate(bytes_of(most))) && most > 1)
        most /= 2;
    *table = (transposition_table){.entries = entries,
                                   .most_buckets = most,
                                   .buckets = most < FIRST_BUCKETS ? most : FIRST_BUCKETS};
    return entries != NULL;
}

void transpositions_destroy(transposition_table *table) {
    pages_release(table->entries, bytes_of(table->most_buckets));
}

static uint64_t get(const _Atomic uint64_t *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

static void put(entry *slot, uint64_t check, uint64_t data) {
    atomic_store_explicit(&slot->data, data, memory_order_relaxed);
    atomic_store_explicit(&slot->check, check, memory_order_relaxed);
}

static entry *bucket_of(const transposition_table *table, fingerprint key) {
    return table->entries + (key.low & (get(&table->buckets) - 1)) * BUCKET_ENTRIES;
}

void transpositions_prefetch(const transposition_table *table, fingerprint key) {
    __builtin_prefetch(bucket_of(table, key));
}

static bound unpack(uint64_t data) {
    return (bound){(int)(data & ((1 << TOTAL_BITS) - 1)), (bound_kind)(data >> TOTAL_BITS & 3)};
}

static bool read_entry(const entry *slot, fingerprint key, bound *stored) {
    uint64_t data = get(&slot->data);
    *stored = unpack(data);
    return (get(&slot->check) ^ data) == key.low && data >> TAG_SHIFT == key.high >> TAG_SHIFT;
}

void transpositions_probe(const transposition_table *table, fingerprint key, bound *known) {
    const entry *bucket = bucket_of(table, key);
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        bound stored;
        if (read_entry(&bucket[i], key, &stored)) {
            bound_raise(known, stored);
            return;
        }
    }
}

// After the table has doubled. Other threads carry on meanwhile, and at worst lose an entry.
static void spread_entries(transposition_table *table, uint64_t buckets) {
    size_t count = buckets * BUCKET_ENTRIES;
    for (entry *slot = table->entries; slot < table->entries + count; slot++) {
        uint64_t check = get(&slot->check), data = get(&slot->data);
        if ((check ^ data) & buckets) {
            put(slot + count, check, data);
            put(slot, 0, 0);
        }
    }
}

static void count_overflow(transposition_table *table) {
    uint64_t buckets = get(&table->buckets);
    if (buckets < table->most_buckets && ++table->overflows >= buckets / BUCKETS_PER_OVERFLOW &&
        atomic_compare_exchange_strong(&table->buckets, &buckets, 2 * buckets)) {
        table->overflows = 0;
        spread_entries(table, buckets);
    }
}

// A full bucket gives up its smallest total, which was the least work to prove.
void transpositions_import(transposition_table *table, fingerprint key, bound proved) {
    entry *bucket = bucket_of(table, key), *slot = bucket;
    int given_up = IMPOSSIBLE;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        bound stored;
        if (read_entry(&bucket[i], key, &stored)) {
            bound_raise(&proved, stored);
            given_up = 0;
            slot = &bucket[i];
            break;
        }
        if (stored.total < given_up) {
            given_up = stored.total;
            slot = &bucket[i];
        }
    }
    uint64_t data = key.high >> TAG_SHIFT << TAG_SHIFT | (uint64_t)proved.kind << TOTAL_BITS |
                    (uint64_t)proved.total;
    put(slot, key.low ^ data, data);
    if (given_up)
        count_overflow(table);
}

void transpositions_store(transposition_table *table, fingerprint key, bound proved) {
    transpositions_import(table, key, proved);
    bounds_outbox *outbox = table->outbox;
    if (outbox && proved.total >= outbox->least_total) {
        pthread_mutex_lock(&outbox->lock);
        bound_write(&outbox->bounds, key, proved);
        pthread_mutex_unlock(&outbox->lock);
    }
}

void bound_write(byte_writer *out, fingerprint key, bound proved) {
    write_number(out, key.low, 8);
    write_number(out, key.high, 8);
    write_number(out, (uint64_t)proved.kind << TOTAL_BITS | (uint64_t)proved.total, 4);
}

bool bound_read(byte_reader *in, fingerprint *key, bound *proved) {
    key->low = read_number(in, 8);
    key->high = read_number(in, 8);
    *proved = unpack(read_number(in, 4));
    return !in->failed && proved->total <= IMPOSSIBLE;
}
