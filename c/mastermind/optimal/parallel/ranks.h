// What the search asks of a cluster, the processes (ranks) that share its work. The search runs and
// links without one; mastermind/cluster/ implements it.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_RANKS_H
#define PARLOUR_MASTERMIND_OPTIMAL_RANKS_H

#include "mastermind/optimal/search/position.h"

typedef struct search_cluster {
    int rank, ranks;

    // Between these two, the rank shares work with the others. `resumed` is the checkpoint's log of
    // bounds. If `start` gives false, the search has stopped and `finish` is not called. On every
    // rank but 0, `finish` waits until the search is over.
    bool (*start)(worker self, byte_reader resumed);
    void (*finish)(worker self);

    // search_guess and improve_apart, run by the rank self.mate->thief. `improve` gives an improved
    // copy of the tree, or NULL if the search has stopped.
    int (*search_guess)(worker self, const position *here, branching most, uint32_t guess,
                        int limit);
    optimal_tree *(*improve)(worker self, position *here, const optimal_tree *tree);
} search_cluster;

static inline bool is_helper(const optimal_problem *problem) {
    return problem->cluster && problem->cluster->rank > 0;
}

#endif
