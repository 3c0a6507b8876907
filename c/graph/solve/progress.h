// From an arena's values to choices that achieve them. It is not enough to keep the value: a
// player who is ahead could go round a loop of such moves for ever.
#ifndef PARLOUR_GRAPH_PROGRESS_H
#define PARLOUR_GRAPH_PROGRESS_H

#include "graph/solve/arena.h"

typedef struct {
    // A node's rank is its distance from an exit by best moves, if players who are behind delay and
    // the others do not; 0 if no exit is reached. `choice` is the edge that a player's node takes.
    uint32_t *rank, *choice;
    // Whether some player has best moves to different nodes, not all of them exits.
    bool has_ties;
} progress;

// Values within the tolerance count as equal. False when out of memory.
bool find_progress(const arena *game, double tolerance, progress *found);

// Whether the node's owner would rather have play without end than its value.
static inline bool is_behind(const arena *game, uint32_t node, double tolerance) {
    return arena_preference(game, node, real_of(game->endless), game->value[node]) > tolerance;
}

#endif
