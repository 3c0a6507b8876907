#include "graph/explore/variant.h"

#include <stdlib.h>

// Odds that differ by less than this share of the larger are equal but for rounding.
#define ROUNDING 1e-12

typedef struct {
    uint32_t first, count;
} span;

bool variant_add_template(variant_templates *all, uint32_t shape) {
    if (!all->spans.at && !array_zeroed(&all->spans, graph_states(all->outline) * sizeof(span)))
        return false;
    ((span *)all->spans.at)[shape] = (span){(uint32_t)(all->rows.size / sizeof(variant_row)), 0};
    return true;
}

bool variant_add_edge(variant_templates *all, variant_edge edge) {
    return all->edges.size / sizeof edge < UINT32_MAX &&
           array_append(&all->edges, &edge, sizeof edge);
}

bool variant_add_row(variant_templates *all, uint32_t shape, variant_row row, real *weights) {
    row.first_edge = (uint32_t)(all->edges.size / sizeof(variant_edge)) - row.edges;
    if (weights && graph_weights_to_chances(weights, row.edges)) {
        key die = {(const uint8_t *)weights, row.edges * sizeof *weights};
        uint32_t number = keys_add(&all->dice, die, key_hash(die));
        if (number == KEYS_FAILED)
            return false;
        row.label |= (number + 1) << LABEL_BITS;
    }
    uint32_t count = ++((span *)all->spans.at)[shape].count;
    all->tracks = count > all->tracks ? count : all->tracks;
    return array_append(&all->rows, &row, sizeof row);
}

static bool have_same_odds(const graph *plan, uint32_t one, uint32_t other) {
    const double *these = graph_read_odds(plan, one), *those = graph_read_odds(plan, other);
    for (uint32_t i = OUTCOME_NAMED; these && those && i < graph_outcomes(plan); i++)
        if (fabs(these[i] - those[i]) > ROUNDING * fmax(these[i], those[i]))
            return false;
    return these && those;
}

// Keeps the target that the plan chooses, and those of the same rank and odds. Returns their count.
static uint32_t keep_planned(const variant_templates *all, uint32_t state, const variant_row *row,
                             uint32_t *targets) {
    const variant_edge *edges = (const variant_edge *)all->edges.at + row->first_edge;
    uint32_t stride = all->plan ? graph_states(all->plan) / graph_states(all->outline) : 0;
    if (row->plan_track >= stride || !all->plan->summary.has_chance)
        return 0;
    uint32_t chosen = graph_read_choice(all->plan, state * stride + row->plan_track, NULL);
    uint32_t best = 0, kept = 0;
    while (best < row->edges && targets[best] / all->tracks * stride != chosen)
        best++;
    bool differ = false;
    for (uint32_t i = best; i < row->edges; i++)
        if (edges[i].rank == edges[best].rank &&
            have_same_odds(all->plan, chosen, targets[i] / all->tracks * stride)) {
            targets[kept++] = targets[i];
            differ |= targets[i] != targets[0];
        }
    return kept && !differ ? 1 : kept;
}

static graph_status add_targets(const variant_templates *all, graph *game, uint32_t state,
                                const graph_row *moves, const variant_row *row) {
    size_t size = game->targets.size + row->edges * sizeof(uint32_t);
    if (size / sizeof(uint32_t) > INT32_MAX || !array_reserve(&game->targets, size))
        return GRAPH_NO_MEMORY;
    uint32_t *targets = (uint32_t *)game->targets.at + game->targets.size / sizeof *targets;
    const variant_edge *edges = (const variant_edge *)all->edges.at + row->first_edge;
    for (uint32_t i = 0; i < row->edges; i++) {
        if (edges[i].move >= moves->count || edges[i].track >= all->tracks)
            return GRAPH_DAMAGED;
        uint32_t next = edges[i].move ? moves->targets[edges[i].move] : state;
        targets[i] = next * all->tracks + edges[i].track;
    }
    uint32_t count = row->is_planned ? keep_planned(all, state, row, targets) : row->edges;
    game->targets.size += count * sizeof *targets;
    return count ? GRAPH_DONE : GRAPH_DAMAGED;
}

// A track that the template leaves out is a draw, to which nothing leads.
static graph_status add_state(const variant_templates *all, graph *game, uint32_t state) {
    graph_row moves;
    if (!graph_read_row(all->outline, state, &moves))
        return GRAPH_DAMAGED;
    span template = moves.count ? ((const span *)all->spans.at)[moves.targets[0]] : (span){0};
    graph_status status = moves.count && !template.count ? GRAPH_DAMAGED : GRAPH_DONE;
    uint32_t *labels = game->labels.at, *first = game->first.at;
    for (uint32_t track = 0; status == GRAPH_DONE && track < all->tracks; track++) {
        uint32_t node = state * all->tracks + track;
        if (track < template.count) {
            const variant_row *row = (const variant_row *)all->rows.at + template.first + track;
            labels[node] = row->label;
            if ((row->label & LABEL_MASK) == STATE_CHOICE)
                game->summary.player_count = 2;
            if (row->edges)
                status = add_targets(all, game, state, &moves, row);
        }
        first[node + 1] = (uint32_t)(game->targets.size / sizeof(uint32_t));
    }
    return status;
}

graph_status variant_build(job *run, variant_templates *all, graph **made) {
    uint32_t states = graph_states(all->outline);
    size_t nodes = (size_t)states * all->tracks;
    graph *game = *made = calloc(1, sizeof *game);
    if (!nodes)
        return GRAPH_DAMAGED;
    if (!game || nodes > GRAPH_MAX_STATES ||
        !array_zeroed(&game->labels, nodes * sizeof(uint32_t)) ||
        !array_zeroed(&game->first, (nodes + 1) * sizeof(uint32_t)))
        return GRAPH_NO_MEMORY;
    game->is_variant = true;
    game->summary =
        (graph_summary){.has_chance = true, .players = {OUTCOME_NAMED, OUTCOME_NAMED + 1}};
    game->dice = all->dice;
    all->dice = (keys){0};
    graph_status status = GRAPH_DONE;
    for (uint32_t state = 0; status == GRAPH_DONE && state < states; state++)
        status = job_cancelled(run) ? GRAPH_CANCELLED : add_state(all, game, state);
    return status;
}

void variant_templates_free(variant_templates *all) {
    array_free(&all->spans);
    array_free(&all->rows);
    array_free(&all->edges);
    keys_free(&all->dice);
}
