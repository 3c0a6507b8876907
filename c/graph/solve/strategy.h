// Best play in a game with chance, one strongly connected component at a time, from the last.
#ifndef PARLOUR_GRAPH_STRATEGY_H
#define PARLOUR_GRAPH_STRATEGY_H

#include "graph/store/graph.h"
#include "support/job.h"

// Fills in the graph's choices, and adds to its bound how far from the best they can be.
graph_status graph_find_choices(job *run, graph *game, size_t room);

#endif
