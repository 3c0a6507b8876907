// Guesses that a symmetry of the set of secrets maps to each other are equally good.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_SYMMETRY_H
#define PARLOUR_MASTERMIND_OPTIMAL_SYMMETRY_H

#include "mastermind/optimal/symmetry/canonical.h"

typedef struct stabiliser stabiliser;

// Drops guesses that a symmetry of the set maps to a lower code; it may miss some. The symmetries
// are kept in *found for later calls on the same set: begin with NULL and release it with free().
void symmetry_filter(const answer_table *table, secret_set secrets, stabiliser **found,
                     guess_list *guesses);

// How many of the highest symbols are twins in the set. It uses *found as symmetry_filter does.
int symmetry_highest_twins(const answer_table *table, secret_set secrets, stabiliser **found);

// One of the renamings that generate all that symmetry_filter uses. False past the last.
bool symmetry_generator(const stabiliser *group, int index, renaming *names);

#endif
