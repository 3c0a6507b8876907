// A chain flattened for support/lanes.h, which is possible if one small die can do all its draws.
#ifndef PARLOUR_GRAPH_COURSE_H
#define PARLOUR_GRAPH_COURSE_H

#include "graph/markov/chain.h"
#include "support/lanes.h"

typedef struct {
    lanes_course lanes;
    // The course's node for each of the chain's, and the outcome of each of its results.
    uint32_t *node_of;
    uint32_t results, outcome[LANES_MAX_RESULTS];
} chain_course;

// False if the chain does not fit, or memory runs out.
bool chain_flatten(pool *memory, const chain *play, chain_course *course);

#endif
