// A checkpoint: the file from which a search resumes, and which a thread writes while it runs.
//
// This is version 1 of the format. Numbers are little-endian.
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
#ifndef PARLOUR_MASTERMIND_OPTIMAL_CHECKPOINT_H
#define PARLOUR_MASTERMIND_OPTIMAL_CHECKPOINT_H

#include "mastermind/optimal/checkpoint/identity.h"
#include "mastermind/optimal/search/position.h"

enum { CHECKPOINT_VERSION = 1, CHECKPOINT_SIGNATURE_BYTES = 30 };

typedef struct {
    search *shared;
    const optimal_problem *problem;
    search_identity identity;

    // What an earlier run saved, or all zeros. The readers point into the file.
    byte_writer file;
    int lower_bound;
    byte_reader tree, log;

    // What is being saved.
    const position *root;
    optimal_tree *const *strategy;
    pthread_t saver;
    wake_event search_ended;
} checkpoint;

// Creates the search's log of bounds and, on the rank that leads, fills it from the file if that is
// there. False on a fault or when memory runs out. Release self->file.data with free() either way.
bool checkpoint_open(checkpoint *self, search *shared, const optimal_problem *problem);

// The saved strategy, if self->file is not empty. NULL when the search has stopped.
optimal_tree *checkpoint_resume(checkpoint *self, worker leader, position *root);

// False if no thread could be started. A failure to write stops the search with a fault.
bool checkpoint_start_saving(checkpoint *self, const position *root, optimal_tree *const *strategy);

// Saves once more.
void checkpoint_stop_saving(checkpoint *self);

#endif
