// Dominated guesses, under marks. Marks tell which features of the guess the secret has, so each
// feature asks a yes-or-no question of a set. A guess that asks all that another asks, and more,
// splits each of its parts further, and that never raises a total. So the other need not be
// searched, at this set or below it, unless it is a candidate and can win.
//
// This does not hold in hard mode, where learning more also forbids more.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_DOMINANCE_H
#define PARLOUR_MASTERMIND_OPTIMAL_DOMINANCE_H

#include "mastermind/optimal/search/pool.h"

// The columns of the candidates, and of enough other guesses to dominate the whole pool. None when
// the search has stopped.
guess_list dominance_filter(worker self, const guess_pool *pool, secret_set secrets);

// The codes below `limit` that the guess dominates.
guess_list dominated_by(worker self, secret_set secrets, uint32_t guess, uint32_t limit);

#endif
