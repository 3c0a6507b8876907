// The best that one player can do in an arena when the other's choices are fixed.
//
// That is a Markov decision process. Each end component is collapsed into one node, which has all
// its ways out and the choice to stay for ever. Then every policy ends, and policy iteration finds
// the best.
#ifndef PARLOUR_GRAPH_RESPONSE_H
#define PARLOUR_GRAPH_RESPONSE_H

#include "graph/solve/arena.h"

typedef struct {
    const job *run;
    size_t room;
    arena_owner side;
    // For each node of the other side, the edge that it takes.
    const uint32_t *choice;
    // The reward epsilon for each move. If it is positive, the values are checked to be upper
    // bounds on what this side can get, and the result is GRAPH_INEXACT if that check fails.
    double reward;
} response;

// Takes the arena's values as a first guess, and replaces them. `error` is that of the last
// policy's evaluation.
graph_status best_response(const response *task, arena *game, double *error);

#endif
