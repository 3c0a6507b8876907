#include "graph/solve/progress.h"

// The edges of chance, and the players' best ones. The others get the target NO_NODE.
static void keep_best_edges(const arena *game, double tolerance, uint32_t *target,
                            progress *found) {
    const digraph *moves = &game->moves;
    found->has_ties = false;
    memcpy(target, moves->target, moves->first[moves->count] * sizeof *target);
    for (uint32_t node = 0; node < moves->count; node++) {
        if (game->owner[node] == BY_CHANCE)
            continue;
        uint32_t best = moves->target[arena_best_edge(game, node)];
        for (uint32_t edge = moves->first[node]; edge < moves->first[node + 1]; edge++)
            if (arena_preference(game, node, game->value[best], game->value[target[edge]]) >
                tolerance)
                target[edge] = NO_NODE;
            else if (target[edge] != best && (target[edge] < moves->count || best < moves->count))
                found->has_ties = true;
    }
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

static void rank_nodes(pool *memory, const arena *game, double tolerance, progress *found) {
    uint32_t count = game->moves.count, queued = 0;
    digraph best = game->moves;
    best.target = pool_take(memory, best.first[count], sizeof *best.target);
    uint32_t *needed = pool_take(memory, count, sizeof *needed);
    uint32_t *queue = pool_take(memory, count, sizeof *queue);
    if (memory->failed)
        return;
    keep_best_edges(game, tolerance, best.target, found);
    digraph back = digraph_reverse(memory, &best);
    if (memory->failed)
        return;
    for (uint32_t node = 0; node < count; node++) {
        needed[node] = edges_needed(game, &best, node, tolerance);
        found->rank[node] = !needed[node];
        if (!needed[node])
            queue[queued++] = node;
    }
    for (uint32_t i = 0; i < queued; i++)
        for (uint32_t edge = back.first[queue[i]]; edge < back.first[queue[i] + 1]; edge++) {
            uint32_t before = back.target[edge];
            if (!found->rank[before] && !--needed[before]) {
                found->rank[before] = found->rank[queue[i]] + 1;
                queue[queued++] = before;
            }
        }
    for (uint32_t node = 0; node < count; node++)
        if (game->owner[node] != BY_CHANCE)
            found->choice[node] = pick_edge(&best, found->rank, node);
}

bool find_progress(const arena *game, double tolerance, progress *found) {
    pool memory = {0};
    rank_nodes(&memory, game, tolerance, found);
    pool_free(&memory);
    return !memory.failed;
}
