// From an arena's values to choices that achieve them. It is not enough to keep the value: a
// player who is ahead could go round a loop of such moves for ever.
#ifndef PARLOUR_GRAPH_PROGRESS_H
#define PARLOUR_GRAPH_PROGRESS_H

#include "graph/solve/arena.h"

typedef struct {
    // For each node, in how many best moves an exit may be reached, if those who are behind delay
    // and the others hurry; 0 if never. And for each player's node the edge to take.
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
