// Best play for both players of an arena, by strategy iteration, with a proof of how good it is.
#ifndef PARLOUR_GRAPH_EQUILIBRIUM_H
#define PARLOUR_GRAPH_EQUILIBRIUM_H

#include "graph/solve/arena.h"
#include "graph/solve/outlook.h"

// Sets the nodes' values and the edge that each player's node takes. Given the exits' values,
// neither player can do better than the values, or be made to do worse, by more than `bound`.
// Of `outlooks`, the nodes' are set, and the exits' after them are given.
graph_status find_equilibrium(const job *run, size_t room, arena *game, outlook *outlooks,
                              uint32_t *choice, double *bound);

#endif
