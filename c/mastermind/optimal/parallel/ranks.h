// What the search asks of a cluster, the processes (ranks) that share its work. The search runs and
// links without one; mastermind/cluster/ implements it.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_RANKS_H
#define PARLOUR_MASTERMIND_OPTIMAL_RANKS_H

#include "mastermind/optimal/search/position.h"

typedef struct search_cluster {
    int rank, ranks;

    // On rank 0, before and after the search. `resumed` is the checkpoint's log of bounds. If
    // `start` gives false, the search has stopped and `finish` is not called.
    bool (*start)(worker self, byte_reader resumed);
    void (*finish)(worker self);

    // On every other rank: searches what it can steal, until the search is over.
    void (*serve)(worker self);

    // search_guess and improve_apart, run by the rank self.mate->thief. `improve` gives an improved
    // copy of the tree, or NULL if the search has stopped.
    int (*search_guess)(worker self, const position *here, branching most, uint32_t guess,
                        int limit);
    optimal_tree *(*improve)(worker self, position *here, const optimal_tree *tree);
} search_cluster;

#endif
