// Move ordering: the guesses worth trying at a position, most promising first.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_ORDERING_H
#define PARLOUR_MASTERMIND_OPTIMAL_ORDERING_H

#include "mastermind/optimal/bounds/guess_bounds.h"

typedef struct {
    uint32_t guess;
    int bound;
    float estimate; // only orders the search
} ranked_guess;

typedef struct {
    ranked_guess *items; // release them with free()
    uint32_t count;
} ranked_guesses;

// Takes the guesses whose bound is below `limit`, and sorts them. Given `refuted`, it leaves out
// those that the sieve refutes, and lowers *refuted to the least of their bounds.
ranked_guesses ordering_take(worker self, guess_bounds *bounds, int limit, int *refuted);

// Under a width, leaves only that many guesses in bounds that were just computed. Which ones
// depends on the set alone, so a narrowed search too has one result.
void ordering_narrow(worker self, guess_bounds *bounds);

#endif
