// Branch and bound over the totals of positions.
//
// A result below `limit` is exact. Any other is a lower bound: the truth is no smaller.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_SEARCH_H
#define PARLOUR_MASTERMIND_OPTIMAL_SEARCH_H

#include "mastermind/optimal/search/position.h"

// Also leaves the result in here->known.
int search_position(worker self, position *here, int limit);

// The least total of a strategy that begins with the guess.
int search_guess(worker self, const position *here, branching most, uint32_t guess, int limit);

// Raises the bounds of the parts until their total reaches the limit, or is exact.
void search_refute(worker self, split *made, branching most, int limit);

// Raises here->known to the least bound of any guess.
void search_one_step(worker self, position *here);

#endif
