// Directed graphs as adjacency arrays, and their strongly connected components.
#ifndef PARLOUR_GRAPH_DIGRAPH_H
#define PARLOUR_GRAPH_DIGRAPH_H

#include <stdint.h>

#include "graph/store/pool.h"

#define NO_NODE UINT32_MAX

// The edges of node i are first[i] up to first[i + 1]. An edge whose target is not below `count`
// is an exit: it leaves the graph.
typedef struct {
    uint32_t count;
    uint32_t *first, *target;
} digraph;

// These three leave the pool failed when out of memory.
digraph digraph_new(pool *memory, uint32_t count, size_t edges);

// Every edge turned round, without the exits.
digraph digraph_reverse(pool *memory, const digraph *forward);

typedef struct {
    // Component c has the nodes members.target[members.first[c]] and on. Edges lead only to the
    // same component or an earlier one, and within one, mostly to earlier members.
    digraph members;
    uint32_t *of_node;
} components;

components digraph_components(pool *memory, const digraph *moves);

static inline uint32_t digraph_degree(const digraph *moves, uint32_t node) {
    return moves->first[node + 1] - moves->first[node];
}

// The greatest degree.
uint32_t digraph_widest(const digraph *moves);

// Whether play can come back to a node of this component.
bool component_loops(const digraph *moves, const components *parts, uint32_t component);

#endif
