// The distribution of a game's length, from a forward pass step by step.
#ifndef PARLOUR_GRAPH_LENGTHS_H
#define PARLOUR_GRAPH_LENGTHS_H

#include "graph/markov/chain.h"

// Appends a double for each outcome, for 0, 1, 2, ... steps from the chain's first start. It stops
// after `most` steps, or with the longest game. Where play can loop, it stops when the chance that
// play goes on, which it leaves in `rest`, is below 1e-15.
graph_status chain_lengths(job *run, const chain *play, uint32_t most, array *lengths,
                           double *rest);

#endif
