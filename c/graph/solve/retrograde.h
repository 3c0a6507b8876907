// Retrograde analysis, for games without chance: who wins each state, and in how many plies.
#ifndef PARLOUR_GRAPH_RETROGRADE_H
#define PARLOUR_GRAPH_RETROGRADE_H

#include "graph/store/graph.h"
#include "support/job.h"

// Fills in the graph's values. What neither player can force is a draw.
graph_status graph_retrograde(job *run, graph *game);

#endif
