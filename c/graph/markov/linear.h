// The equations of a Markov chain that is sure to be left:
//
//     x[node] = reward[node] + the sum over its edges of chance * x[target]
//
// They are solved by eliminating nodes, or, where that fills the rows up, by iteration.
#ifndef PARLOUR_GRAPH_LINEAR_H
#define PARLOUR_GRAPH_LINEAR_H

#include "graph/store/graph.h"

typedef struct {
    digraph moves;
    // For each edge.
    const real *chance;
    // Several right-hand sides share the edges. Rewards, if not NULL, are `columns` to a node.
    uint32_t columns;
    const real *reward;
    // `columns` values for each node, to be found, then for each target of an exit, given.
    real *x;
    // Iteration stops at this error.
    double goal;
} linear_system;

// Sets `error` to a bound on the error of every x, rounding included. Elimination keeps to about
// `room` bytes.
graph_status linear_solve(const job *run, const linear_system *system, size_t room, double *error);

#endif
