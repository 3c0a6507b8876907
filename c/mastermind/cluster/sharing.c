#include "mastermind/cluster/sharing.h"

#include <math.h>

// Every rank must store every bound that is shared. So the more cores there are, the larger a total
// must be to be worth it.
enum { LEAST_TOTAL_PER_ROOT_OF_CORES = 12 };

static int parent_of(int rank) {
    return (rank - 1) / 2;
}

void sharing_open(bound_sharing *sharing, mailbox *mail) {
    int rank = mail->link->rank, ranks = mail->link->ranks;
    double cores = (double)ranks * mail->shared->run->threads;
    *sharing =
        (bound_sharing){.mail = mail,
                        .own = {.lock = PTHREAD_MUTEX_INITIALIZER,
                                .least_total = (int)(LEAST_TOTAL_PER_ROOT_OF_CORES * sqrt(cores))}};
    if (rank > 0)
        sharing->neighbours[sharing->count++].rank = parent_of(rank);
    for (int child = 2 * rank + 1; child <= 2 * rank + 2 && child < ranks; child++)
        sharing->neighbours[sharing->count++].rank = child;
    mail->shared->transpositions.outbox = &sharing->own;
}

void sharing_close(bound_sharing *sharing) {
    sharing->mail->shared->transpositions.outbox = NULL;
    pthread_mutex_destroy(&sharing->own.lock);
    free(sharing->own.bounds.data);
    for (int i = 0; i < sharing->count; i++)
        free(sharing->neighbours[i].bounds.data);
}

void sharing_start(bound_sharing *sharing, byte_reader resumed) {
    for (int i = 0; i < sharing->count; i++)
        if (sharing->neighbours[i].rank > sharing->mail->link->rank)
            mailbox_send(sharing->mail, sharing->neighbours[i].rank, MESSAGE_START, 0, resumed);
}

static void pass_on(bound_sharing *sharing, int from, byte_reader bounds) {
    for (int i = 0; i < sharing->count && !bounds.failed; i++)
        if (sharing->neighbours[i].rank != from)
            write_bytes(&sharing->neighbours[i].bounds, bounds.next, bounds.left);
}

void sharing_receive(bound_sharing *sharing, const message *arrived) {
    transposition_table *table = &sharing->mail->shared->transpositions;
    fingerprint key;
    bound proved;
    for (byte_reader in = arrived->body; bound_read(&in, &key, &proved);)
        transpositions_prefetch(table, key);
    for (byte_reader in = arrived->body; bound_read(&in, &key, &proved);)
        transpositions_import(table, key, proved);
    pass_on(sharing, arrived->from, arrived->body);
}

static void send_any(mailbox *mail, int to, message_kind kind, byte_writer *gathered) {
    if (gathered->length > 0 || gathered->failed)
        mailbox_send(mail, to, kind, 0, reader_of(gathered));
    gathered->length = 0;
}

void sharing_send(bound_sharing *sharing) {
    mailbox *mail = sharing->mail;
    pthread_mutex_lock(&sharing->own.lock);
    pass_on(sharing, mail->link->rank, reader_of(&sharing->own.bounds));
    sharing->own.bounds.length = 0;
    pthread_mutex_unlock(&sharing->own.lock);
    for (int i = 0; i < sharing->count; i++)
        send_any(mail, sharing->neighbours[i].rank, MESSAGE_BOUNDS, &sharing->neighbours[i].bounds);

    if (mail->link->rank > 0 && mail->shared->log) {
        byte_writer reached = {0};
        bound_log_write(mail->shared->log, &reached, true);
        send_any(mail, parent_of(mail->link->rank), MESSAGE_LOG, &reached);
        free(reached.data);
    }
}
