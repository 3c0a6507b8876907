// A lower bound for every guess at one set of secrets, from the sizes of the parts it makes.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_GUESS_BOUNDS_H
#define PARLOUR_MASTERMIND_OPTIMAL_GUESS_BOUNDS_H

#include "mastermind/optimal/search/position.h"
#include "mastermind/optimal/symmetry/symmetry.h"

typedef struct {
    position at; // the same position, with a pool of just the guesses that are bounded
    guess_pool *own_pool;
    bool lacks_dominated;
    branching most;
    stabiliser *symmetries;
    // A guess's bound is base - merit. The merit is 0 once it is taken, or if it may not be played.
    uint8_t *merits; // by column
    size_t length;   // of the merits: a later column is a lower code with some twins swapped
    int base, best_merit;
    bool is_narrowed;
} guess_bounds;

typedef enum { KEEP_DOMINATED, DROP_DOMINATED } dominated_guesses;

// Dominated guesses are dropped only where the game allows it and it saves time. False when the
// search has stopped. Otherwise end it with guess_bounds_release.
bool guess_bounds_compute(worker self, const position *here, dominated_guesses dominated,
                          guess_bounds *bounds);
void guess_bounds_release(guess_bounds *bounds);

// The least bound among the guesses not yet taken.
static inline int guess_bounds_least(const guess_bounds *bounds) {
    return bounds->best_merit ? bounds->base - bounds->best_merit : IMPOSSIBLE;
}

// Takes out the guesses with a bound below `limit`. Of those that a symmetry of the set maps to
// each other, it gives only the lowest.
guess_list guess_bounds_take(worker self, guess_bounds *bounds, int limit);

// For narrowing it to chosen guesses, each of which is then given whatever its symmetries.
void guess_bounds_clear(guess_bounds *bounds);
void guess_bounds_put_back(guess_bounds *bounds, uint32_t guess, int guess_bound);

#endif
