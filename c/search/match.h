// Many games between the computer's levels. Each has a random stream of its own, so the threads
// change nothing.
#ifndef PARLOUR_SEARCH_MATCH_H
#define PARLOUR_SEARCH_MATCH_H

#include "search/team.h"

typedef enum { LEVEL_RANDOM, LEVEL_MCTS, LEVEL_ALPHABETA, LEVELS } level_kind;

typedef struct {
    level_kind kind;
    // The most playouts or plies for one move, and the most time, or -1.
    uint32_t effort;
    int64_t microseconds;
} level;

// When a search that starts now must end.
int64_t level_deadline(const level *searching);

typedef struct {
    roster players;
    // One for each player.
    const level *levels;
    uint64_t games, seed;
    uint32_t max_plies;
} match_plan;

typedef struct {
    // NIL for a draw.
    term winner;
    uint64_t games;
} match_count;

// Empty when zeroed. The caller frees the counts.
typedef struct {
    array counts;
    uint64_t endless, plies;
    // A player without a level was to move, and so the rest is incomplete.
    bool has_newcomer;
    term newcomer;
} match_tally;

// Plays from an expanded root. Of several newcomers, it names that of the earliest game.
bool play_match(mover *m, const node *root, const match_plan *plan, match_tally *tally);

#endif
