// A log of the bounds that took a while to prove, which the checkpoint saves. A resumed search
// starts again from the root, and skips each subtree whose bound it finds here.
//
// Bounds are graded by the time they took, and each grade keeps only its latest. By the time one is
// dropped, the larger subtree around it has ended, and that subtree's bound replaces it.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_CHECKPOINT_BOUND_LOG_H
#define PARLOUR_MASTERMIND_OPTIMAL_CHECKPOINT_BOUND_LOG_H

#include "mastermind/optimal/bounds/transpositions.h"

enum { CHEAPEST_LOGGED_MICROSECONDS = 500 };

typedef struct bound_log bound_log;

// NULL when memory runs out.
bound_log *bound_log_create(size_t most_of_a_grade);
void bound_log_free(bound_log *log);

// Cheap bounds are left out.
void bound_log_add(bound_log *log, fingerprint key, bound proved, int64_t microseconds);

// Each is a bound as bound_write gives it, and a byte for the grade. It may then forget them.
void bound_log_write(bound_log *log, byte_writer *out, bool forget);

// Notes all that is left in the reader. False if it is not a log.
bool bound_log_read(bound_log *log, byte_reader in);

// Once, before the search: the log of earlier runs, which goes into the transposition table too.
// False when memory runs out.
bool bound_log_resume(bound_log *log, byte_reader in, transposition_table *table);

bool bound_log_has_resumed(const bound_log *log);

// Raises *known to what earlier runs proved.
void bound_log_probe(const bound_log *log, fingerprint key, bound *known);

#endif
