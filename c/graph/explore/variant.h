// A graph with chance that is made from an outline and a template for each of its shapes, without
// asking the rules again. prolog/parlour/solve/outline.pl explains these words.
//
// Track t of the outline's state s becomes the state s * tracks + t. Such states have no keys.
#ifndef PARLOUR_GRAPH_VARIANT_H
#define PARLOUR_GRAPH_VARIANT_H

#include "graph/store/graph.h"

enum { VARIANT_MAX_TRACKS = 1 << 16 };

typedef struct {
    // Move 0 stays in the outline's state, and any other is that move of the state.
    uint32_t move, track;
    // Only in a planned row.
    double rank;
} variant_edge;

typedef struct {
    // As in a graph. A planned row is a lot among the edges that are best in the plan.
    uint32_t label, first_edge, edges;
    bool is_planned;
    uint32_t plan_track;
} variant_row;

// Start it zeroed but for the outline and the plan.
typedef struct {
    const graph *outline;
    // A solved variant of the same outline, or NULL.
    const graph *plan;
    // For each state of the outline that is a shape, the span of its template in `rows`.
    array spans, rows, edges;
    keys dice;
    uint32_t tracks;
} variant_templates;

// Begins the template of a shape. It and the next two return false when out of memory.
bool variant_add_template(variant_templates *all, uint32_t shape);

// Adds a row to the latest template, after its edges. A row of chance or a lot has `weights`, which
// are overwritten.
bool variant_add_edge(variant_templates *all, variant_edge edge);
bool variant_add_row(variant_templates *all, uint32_t shape, variant_row row, real *weights);

// Takes over the dice. GRAPH_DAMAGED if the templates do not fit the outline or the plan. The
// caller frees the graph in any case.
graph_status variant_build(job *run, variant_templates *all, graph **made);

void variant_templates_free(variant_templates *all);

#endif
