// The transposition table: the bounds proved so far, by the fingerprint of their set of secrets.
// All threads share it. It may forget, so it changes how long a search takes, never what it finds.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_TRANSPOSITIONS_H
#define PARLOUR_MASTERMIND_OPTIMAL_TRANSPOSITIONS_H

#include <pthread.h>
#include <stdatomic.h>

#include "mastermind/optimal/bounds/bounds.h"

// Newly recorded bounds, for other ranks.
typedef struct {
    pthread_mutex_t lock;
    int least_total;
    byte_writer bounds;
} bounds_outbox;

typedef struct {
    struct transposition *entries;
    size_t most_buckets;
    bounds_outbox *outbox; // or NULL
    _Atomic uint64_t buckets, overflows;
} transposition_table;

bool transpositions_create(transposition_table *table, size_t most_bytes);
void transpositions_destroy(transposition_table *table);

// Has the memory ready for a later transpositions_probe.
void transpositions_prefetch(const transposition_table *table, fingerprint key);

// Raises *known to what the table holds.
void transpositions_probe(const transposition_table *table, fingerprint key, bound *known);
void transpositions_store(transposition_table *table, fingerprint key, bound proved);

// Records a bound that was proved elsewhere, and so does not go to the outbox.
void transpositions_import(transposition_table *table, fingerprint key, bound proved);

#endif
