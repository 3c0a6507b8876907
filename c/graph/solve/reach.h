// What any play can lead to from one state of a graph.
#ifndef PARLOUR_GRAPH_REACH_H
#define PARLOUR_GRAPH_REACH_H

#include "graph/store/graph.h"

typedef struct {
    // The state itself counts.
    uint32_t states;
    // A bit for each outcome.
    uint64_t outcomes;
} reach;

graph_status graph_reach(const graph *game, uint32_t start, reach *found);

#endif
