// Maximal end components: the largest sets of nodes in which a lone player can stay for ever, and
// get from any node to any other for sure. All the nodes of one have the same value.
#ifndef PARLOUR_GRAPH_END_COMPONENTS_H
#define PARLOUR_GRAPH_END_COMPONENTS_H

#include "graph/solve/arena.h"

// For each node, the one node that leads its end component, or NO_NODE. NULL when out of memory.
uint32_t *find_end_components(const job *run, pool *memory, const arena *game);

#endif
