// A linear_system while it is solved: elimination.c takes nodes out, and iteration.c does the rest.
#ifndef PARLOUR_GRAPH_REDUCTION_H
#define PARLOUR_GRAPH_REDUCTION_H

#include "graph/markov/linear.h"

typedef struct {
    real chance;
    uint32_t node;
} entry;

typedef struct {
    entry *entries;
    // The rows that have had an entry for this node, of which `in_degree` are left.
    uint32_t *users;
    uint32_t count, capacity, user_count, user_capacity, in_degree;
    bool eliminated;
    // The moves of the whole chain that one step from here stands for.
    double moves;
} equation;

typedef struct {
    const linear_system *system;
    pool memory;
    equation *rows;
    // For each node its constant terms, and last its chance of an exit: `width` in all.
    real *constants;
    uint32_t width;
    // The nodes that are left, and the others in the order of their elimination.
    uint32_t *live, *gone, live_count, gone_count;
    // While a row is changed, the place of each node's entry in it, plus 1.
    uint32_t *place;
    // Rows grow into this.
    char *spare;
    size_t spare_size, grown;
    // Multiplications so far.
    double work;
} reduction;

// The functions below leave `memory` failed when it runs out.
void reduction_start(reduction *rest, const linear_system *system);

// Eliminates the nodes that cost next to nothing and add no entries.
void reduction_trim(const job *run, reduction *rest);

// Eliminates all nodes, the cheapest first. Gives up past so much work or memory.
void reduction_finish(const job *run, reduction *rest, double work, size_t room);

// Makes the chances of a row sum to 1.
void reduction_normalise(reduction *rest, uint32_t node);

// From the x of the live nodes, which are right to the share `live_error`, finds all the others.
// Returns a bound on the error of any.
double reduction_substitute(reduction *rest, double live_error);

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
