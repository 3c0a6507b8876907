// From an arena's values to choices that achieve them. It is not enough to keep the value: a
// player who is ahead could go round a loop of such moves for ever.
#include "graph/solve/arena.h"

void bar_worse_edges(const arena *game, double tolerance, uint32_t barred, uint32_t *target) {
    for (uint32_t node = 0; node < game->moves.count; node++) {
        if (game->owner[node] == BY_CHANCE)
            continue;
        real best = arena_edge_value(game, arena_best_edge(game, node));
        for (uint32_t edge = game->moves.first[node]; edge < game->moves.first[node + 1]; edge++)
            if (arena_preference(game, node, best, arena_edge_value(game, edge)) > tolerance)
                target[edge] = barred;
    }
}

// Whether the node's best edges lead to different nodes, not all of them exits.
static bool has_tie(const digraph *best, uint32_t node, uint32_t one) {
    for (uint32_t edge = best->first[node]; edge < best->first[node + 1]; edge++) {
        uint32_t other = best->target[edge];
        if (other != NO_NODE && other != one && (other < best->count || one < best->count))
            return true;
    }
    return false;
}

// How many of the node's edges inside the arena must have a rank before it has one.
static uint32_t edges_needed(const arena *game, const digraph *best, uint32_t node,
                             double tolerance) {
    uint32_t inside = 0, exits = 0;
    for (uint32_t edge = best->first[node]; edge < best->first[node + 1]; edge++) {
        inside += best->target[edge] < best->count;
        exits += best->target[edge] >= best->count && best->target[edge] != NO_NODE;
    }
    return game->owner[node] != BY_CHANCE && is_behind(game, node, tolerance) ? inside : !exits;
}

// The first best edge to a lower rank, or from a node without a rank, to another such.
static uint32_t pick_edge(const digraph *best, const uint32_t *rank, uint32_t node) {
    uint32_t edge = best->first[node];
    for (;; edge++) {
        uint32_t next = best->target[edge];
        if (next == NO_NODE)
            continue;
        if (next >= best->count ? rank[node] > 0
            : rank[node]        ? rank[next] && rank[next] < rank[node]
                                : !rank[next])
            return edge;
    }
}

bool find_progress(const arena *game, double tolerance, progress *found) {
    SCOPED_POOL memory = {0};
    uint32_t count = game->moves.count;
    digraph best = game->moves;
    best.target = pool_take(&memory, best.first[count], sizeof *best.target);
    uint32_t *needed = pool_take(&memory, count, sizeof *needed);
    if (memory.failed)
        return false;
    memcpy(best.target, game->moves.target, best.first[count] * sizeof *best.target);
    bar_worse_edges(game, tolerance, NO_NODE, best.target);
    for (uint32_t node = 0; node < count; node++)
        needed[node] = edges_needed(game, &best, node, tolerance);
    digraph_attract(&memory, &best, needed, found->rank);
    found->has_ties = false;
    for (uint32_t node = 0; !memory.failed && node < count; node++)
        if (game->owner[node] != BY_CHANCE) {
            found->choice[node] = pick_edge(&best, found->rank, node);
            found->has_ties |= has_tie(&best, node, best.target[found->choice[node]]);
        }
    return !memory.failed;
}
