// The choice among equally good moves in an arena. Every player takes the move that is likeliest
// to end play, and of those the one with the fewest plies on average.
//
// Those moves count on the opponent to hurry too. An opponent who is behind might instead hold play
// in a loop that they close, which is a trap. The player who is ahead gives up such moves.
#ifndef PARLOUR_GRAPH_TIES_H
#define PARLOUR_GRAPH_TIES_H

#include "graph/solve/outlook.h"
#include "graph/solve/progress.h"

typedef struct {
    const job *run;
    size_t room;
    // With its values, and what find_progress made of them with this tolerance.
    const arena *game;
    const progress *found;
    double tolerance;
    // For each node, to be found, then for each exit, given.
    outlook *outlooks;
    // For each player's node the edge to take.
    uint32_t *choice;
} tie_break;

// GRAPH_INEXACT if the lengths cannot be worked out.
graph_status break_ties(const tie_break *task);

// Takes the choices as given. Outlooks that cannot be worked out count as the longest.
graph_status find_outlooks(const tie_break *task);

#endif
