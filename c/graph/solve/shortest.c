// The fewest plies on average, where all who choose work together. That is the problem of the
// stochastic shortest path, and policy iteration solves it.
#include "graph/solve/policy.h"

enum { FEW_POLICIES = 8 };

// On a long path, each new policy may improve only a few nodes, and only slightly. Such policies
// are tried only a few times, or until so many nodes have been evaluated in all.
#define PATIENCE 1e6
#define SLIGHT_GAIN 1e-3

#define GOAL (LENGTH_TIE / 100)
// The error of an evaluation is that of the longest node, and overstates that of the short ones.
#define MOST_ERROR 1e-9
// Where lengths are known less well than this, an edge that seems as short may close a loop.
#define WIDEST_TIE 1e-3

static void take_first_ties(const arena *game, double margin, uint32_t *choice) {
    for (uint32_t node = 0; node < game->moves.count; node++) {
        if (game->owner[node] == BY_CHANCE)
            continue;
        real chosen = arena_edge_value(game, choice[node]);
        double tie = LENGTH_TIE * chosen.high + margin;
        if (tie > WIDEST_TIE)
            continue;
        choice[node] = game->moves.first[node];
        while (real_excess(arena_edge_value(game, choice[node]), chosen) > tie)
            choice[node]++;
    }
}

// The largest share by which a length has fallen since the last call, which left `before`.
static double largest_gain(const arena *game, double *before) {
    double largest = 0;
    for (uint32_t node = 0; node < game->moves.count; node++) {
        largest = fmax(largest, before[node] / game->value[node].high - 1);
        before[node] = game->value[node].high;
    }
    return largest;
}

graph_status find_shortest(const job *run, size_t room, arena *game, uint32_t *choice) {
    SCOPED_POOL memory = {0};
    double *before = pool_take(&memory, game->moves.count, sizeof *before);
    if (!before)
        return GRAPH_NO_MEMORY;
    // Lengths are discounted, to keep them finite.
    policy play = {run, room, game, choice, .reward = 1, .discount = 1 / LONGEST, .goal = GOAL};
    double patience = fmax(FEW_POLICIES, PATIENCE / game->moves.count);
    for (int tried = 1;; tried++) {
        graph_status status = policy_evaluate(&play);
        if (status != GRAPH_DONE || tried == MAX_POLICIES)
            return status;
        bool creeps = largest_gain(game, before) < SLIGHT_GAIN && tried > patience;
        double margin = fmin(2 * play.error, MOST_ERROR);
        if (creeps || !policy_improve(&play, margin, LENGTH_TIE)) {
            take_first_ties(game, margin, choice);
            return GRAPH_DONE;
        }
    }
}
