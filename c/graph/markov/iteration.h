// Gauss-Seidel iteration on the nodes that elimination has left, with bounds on its error.
//
// Each sweep adds an increment to x, and another to the chance of having left the chain. The next
// increments are the same nonnegative map of these. So the least and greatest ratio between the two
// bound all that is still to come, and they close in as fast as the chain mixes, however slowly it
// is left.
#ifndef PARLOUR_GRAPH_ITERATION_H
#define PARLOUR_GRAPH_ITERATION_H

#include "graph/markov/elimination.h"

typedef struct {
    reduction *rest;
    // The live rows side by side, renumbered.
    digraph moves;
    real *chance;
    // Laid out as the reduction's constants.
    real *sums, *increments;
    uint64_t sweeps;
    // Of the x last written, as a share of the largest x or of 1.
    double error;
} iteration;

// Takes its memory from the reduction's pool.
void iteration_start(iteration *sweeping, reduction *rest);

// Sweeps until the system's goal is met, or about so much work is done. Writes the live nodes' x.
bool iteration_continue(const job *run, iteration *sweeping, double work);

#endif
