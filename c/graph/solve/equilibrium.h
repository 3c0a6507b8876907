// Best play for both players of an arena, and the choice among equally good moves.
#ifndef PARLOUR_GRAPH_EQUILIBRIUM_H
#define PARLOUR_GRAPH_EQUILIBRIUM_H

#include "graph/solve/policy.h"

// How a game ends from a state, which is what decides between equally good moves.
typedef struct {
    // The chance that play ends, and the mean number of plies until it ends or no longer can.
    real ends, plies;
} outlook;

typedef struct {
    const job *run;
    size_t room;
    arena *game;
    // For each node, to be found, then for each exit, given.
    outlook *outlooks;
    // For each player's node the edge to take.
    uint32_t *choice;
    // The rest starts zeroed: the error of the arena's values, and what find_progress made of them
    // with this tolerance.
    double error, tolerance;
    progress found;
    bool chooses[BY_MIN + 1];
} equilibrium;

// Sets the nodes' values, outlooks and choices. Given the exits' values, neither player can do
// better than the values, or be made to do worse, by more than `bound`.
graph_status find_equilibrium(equilibrium *task, double *bound);

// Sets the choices and outlooks, once the values are found. GRAPH_INEXACT if the lengths cannot be
// worked out.
graph_status break_ties(const equilibrium *task);

// Takes the choices as given. Outlooks that cannot be worked out count as the longest.
graph_status find_outlooks(const equilibrium *task);

#endif
