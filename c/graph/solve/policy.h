// Policy iteration, for an arena in which all who choose want the same.
#ifndef PARLOUR_GRAPH_POLICY_H
#define PARLOUR_GRAPH_POLICY_H

#include "graph/solve/arena.h"

enum { MAX_POLICIES = 100000 };

typedef struct {
    const job *run;
    size_t room;
    arena *game;
    // For each player's node, the edge that it takes.
    uint32_t *choice;
    // Each move adds the reward, and with the chance `discount` stops play at the last exit.
    double reward, discount;
    // The error at which an evaluation may stop, and that of the last one.
    double goal, error;
} policy;

// Sets the nodes' values to those that the choices give.
graph_status policy_evaluate(policy *play);

// Chooses the node's best edge if that is better by the margin and this share of its value.
bool switch_edge(const arena *game, uint32_t *choice, uint32_t node, double margin, double share);

// Does so at every node, and says whether any switched. If so, sweeps of value iteration follow,
// which spread the gains over more than one move.
bool policy_improve(policy *play, double margin, double share);

typedef struct {
    const job *run;
    size_t room;
    arena_owner side;
    // For each node of the other side, the edge that it takes.
    const uint32_t *choice;
    // The reward epsilon for each move. If it is positive, the values are checked to be upper
    // bounds on what this side can get, and the result is GRAPH_INEXACT if that check fails.
    double reward;
} response;

// Takes the arena's values as a first guess, and replaces them. `error` is that of the last
// policy's evaluation.
graph_status best_response(const response *task, arena *game, double *error);

// The arena's values are plies here, its last exit is worth none, and its players' nodes all belong
// to BY_MIN. Given the exits' values, sets the nodes'. Improves the choices, which should be sure
// to reach an exit. Of equally short edges it takes the first. In a large arena it may stop once a
// new policy shortens no length by a thousandth.
graph_status find_shortest(const job *run, size_t room, arena *game, uint32_t *choice);

#endif
