// Strategy trees, and the two ways to grow one: quickly, or optimally.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_STRATEGY_H
#define PARLOUR_MASTERMIND_OPTIMAL_STRATEGY_H

#include "mastermind/optimal/bounds/guess_bounds.h"

// Each gives NULL when the search has stopped. A tree's branches are in the order of
// position_split.

// One promising guess at each position, without search and without regard to the limit on guesses.
optimal_tree *strategy_quick(worker self, position *here);
optimal_tree *strategy_quick_after(worker self, const position *here, uint32_t guess);

// Of the optimal guesses it plays a candidate if it can, then the lowest code. NULL too when no
// strategy keeps within the limit on guesses.
optimal_tree *strategy_optimal(worker self, position *here);
optimal_tree *strategy_optimal_after(worker self, const position *here, uint32_t guess);

// Whether the first guess wins a tie with the second.
bool strategy_prefers(const answer_table *table, const position *here, uint32_t one,
                      uint32_t other);

// A dominated guess can tie with the one that dominates it. If this guess reaches the least total,
// lowers *lowest to the lowest code that it dominates, itself included, and that reaches it too.
void strategy_lower_tie(worker self, const guess_bounds *bounds, uint32_t guess, int total,
                        uint32_t *lowest);

typedef struct {
    int total; // of the guesses
    int late;  // secrets that are not found within the limit
} strategy_cost;

strategy_cost strategy_measure(const optimal_tree *tree, int guesses_left);

#endif
