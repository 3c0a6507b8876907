// Turns a complete strategy into the optimal one, a subtree at a time from the leaves up, so that
// there is a strategy to keep whenever the search stops.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_IMPROVE_H
#define PARLOUR_MASTERMIND_OPTIMAL_IMPROVE_H

#include "mastermind/optimal/search/strategy.h"

// Keeps the job's figures up to date.
void improve_strategy(worker self, position *root, bool keep_first_guess, optimal_tree **tree);

// Does the same for a subtree that belongs to another rank, and leaves its total in here->known.
void improve_apart(worker self, position *here, optimal_tree **tree);

#endif
