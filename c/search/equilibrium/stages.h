// A game with joint turns and no views. The past then does not matter, so each state is a matrix
// game whose entries are the values of the next states (Shapley, 1953). A side has one set in each
// state where it chooses, and partners have a move for each combination of their choices.
#ifndef PARLOUR_SEARCH_EQUILIBRIUM_STAGES_H
#define PARLOUR_SEARCH_EQUILIBRIUM_STAGES_H

#include "search/equilibrium/form.h"

form_status stages_list(form *game);

// The side's set in this state, or NO_NODE.
uint32_t stages_find(const form *game, uint32_t state, uint32_t side);

#endif
