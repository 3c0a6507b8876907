// A thread that writes the checkpoint while the search runs.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_CHECKPOINT_SAVER_H
#define PARLOUR_MASTERMIND_OPTIMAL_CHECKPOINT_SAVER_H

#include "mastermind/optimal/checkpoint/identity.h"
#include "mastermind/optimal/parallel/event.h"
#include "mastermind/optimal/search/worker.h"

typedef struct {
    search *shared;
    const char *path;
    search_identity identity;
    optimal_tree *const *tree;
    const int *limit; // the limit on guesses that is being tried, while the least is sought

    pthread_t thread;
    wake_event pause;
    atomic_bool ending;
} saver;

// Fill in the first five fields. A failure to write stops the search with a fault.
bool saver_start(saver *self);

// Saves once more. Only after saver_start has succeeded.
void saver_finish(saver *self);

#endif
