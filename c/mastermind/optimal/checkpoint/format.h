// The checkpoint format, version 1. Numbers are little-endian.
//
//     30  "Parlour Mastermind checkpoint\n"
//      4  version
//     24  identity.h: game, rules, options
//      4  the lower bound on the total
//      8  the length of the strategy
//         the strategy, as in tree_bytes.h; while the least worst case is sought, it begins
//         with the limit on guesses that is being tried (4)
//         logged bounds, as in bound_log.h
//      8  bytes_hash of all the above
#ifndef PARLOUR_MASTERMIND_OPTIMAL_CHECKPOINT_FORMAT_H
#define PARLOUR_MASTERMIND_OPTIMAL_CHECKPOINT_FORMAT_H

#include "mastermind/optimal/checkpoint/bytes.h"
#include "mastermind/optimal/checkpoint/identity.h"

enum { CHECKPOINT_VERSION = 1, CHECKPOINT_SIGNATURE_BYTES = 30 };

typedef struct {
    int lower_bound;
    byte_reader tree, log;
} checkpoint;

bool checkpoint_has_signature(byte_reader in);

// The readers in *saved point into the same bytes.
optimal_fault checkpoint_decode(byte_reader in, search_identity expected, checkpoint *saved);

void checkpoint_encode(byte_writer *out, search_identity identity, const checkpoint *saved);

#endif
