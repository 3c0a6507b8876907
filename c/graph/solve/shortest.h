// The fewest plies on average, where all who choose work together. That is the problem of the
// stochastic shortest path, and policy iteration solves it.
#ifndef PARLOUR_GRAPH_SHORTEST_H
#define PARLOUR_GRAPH_SHORTEST_H

#include "graph/solve/arena.h"

// The arena's values are plies here, and its players' nodes all belong to BY_MIN. Given the exits'
// values, sets the nodes'. Improves `policy`, an edge for each player's node, which should be sure
// to reach an exit. Of equally short edges it takes the first. In a large arena it may stop once a
// new policy shortens no length by a thousandth.
graph_status find_shortest(const job *run, size_t room, arena *game, uint32_t *policy);

#endif
