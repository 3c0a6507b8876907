// Bounds for many guesses at once, from what the candidates in each of their parts can do. Most
// guesses that the sizes of their parts do not refute end here, without a split of their own.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_SIEVE_H
#define PARLOUR_MASTERMIND_OPTIMAL_SIEVE_H

#include "mastermind/optimal/search/position.h"

// Whether the set is small enough, and its answers few enough.
bool sieve_fits(const position *here);

// A lower bound for each of the guesses, which are in the position's pool. NULL when the search has
// stopped. Release it with free().
int *sieve_bounds(worker self, const position *here, branching most, guess_list guesses);

#endif
