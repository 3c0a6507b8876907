// One strongly connected component of a game with chance, as a game by itself.
//
// A value is the first player's score: 1 for their win and 0 for the second's. Any other outcome,
// and play without end, scores a half, or 0 for a lone player.
#ifndef PARLOUR_GRAPH_ARENA_H
#define PARLOUR_GRAPH_ARENA_H

#include "graph/store/graph.h"
#include "support/job.h"

// A node with a single move belongs to chance.
typedef enum { BY_CHANCE, BY_MAX, BY_MIN } arena_owner;

typedef struct {
    // Exit number i has the target moves.count + i.
    digraph moves;
    uint32_t exits;
    // For each edge of chance.
    real *chance;
    uint8_t *owner;
    // For each node, then for each exit.
    real *value;
    // The value of play without end.
    double endless;
} arena;

// Leaves the pool failed when out of memory.
static inline arena arena_new(pool *memory, uint32_t count, uint32_t edges, uint32_t exits) {
    arena made = {.moves = digraph_new(memory, count, edges), .exits = exits};
    made.chance = pool_take(memory, edges, sizeof *made.chance);
    made.owner = pool_take(memory, count, sizeof *made.owner);
    made.value = pool_take(memory, (size_t)count + exits, sizeof *made.value);
    return made;
}

// Nodes are filled in order, and each starts with first[node + 1] equal to first[node].
static inline void arena_add_edge(arena *game, uint32_t node, uint32_t target, real chance) {
    uint32_t edge = game->moves.first[node + 1]++;
    game->moves.target[edge] = target;
    game->chance[edge] = chance;
}

// Gives a node of `played` the edges that it has in `game` if the players follow `policy`.
static inline void arena_add_played_edges(arena *played, const arena *game, uint32_t node,
                                          const uint32_t *policy) {
    const digraph *moves = &game->moves;
    if (game->owner[node] != BY_CHANCE)
        arena_add_edge(played, node, moves->target[policy[node]], real_of(1));
    else
        for (uint32_t edge = moves->first[node]; edge < moves->first[node + 1]; edge++)
            arena_add_edge(played, node, moves->target[edge], game->chance[edge]);
}

// By how much the node's owner prefers one value to another.
static inline double arena_preference(const arena *game, uint32_t node, real one, real other) {
    return game->owner[node] == BY_MIN ? real_excess(other, one) : real_excess(one, other);
}

static inline real arena_edge_value(const arena *game, uint32_t edge) {
    return game->value[game->moves.target[edge]];
}

// The first of a player's best edges.
static inline uint32_t arena_best_edge(const arena *game, uint32_t node) {
    uint32_t best = game->moves.first[node];
    for (uint32_t edge = best + 1; edge < game->moves.first[node + 1]; edge++)
        if (arena_preference(game, node, arena_edge_value(game, edge),
                             arena_edge_value(game, best)) > 0)
            best = edge;
    return best;
}

// The mean value of the edges of chance.
static inline real arena_mean(const arena *game, uint32_t node) {
    real mean = real_of(0);
    for (uint32_t edge = game->moves.first[node]; edge < game->moves.first[node + 1]; edge++)
        mean = real_add_product(mean, game->chance[edge], arena_edge_value(game, edge));
    return mean;
}

#endif
