#include "graph/solve/shortest.h"

#include "graph/markov/linear.h"
#include "graph/solve/outlook.h"

enum { FEW_POLICIES = 8, MAX_POLICIES = 100000, SWEEPS_BETWEEN_POLICIES = 4 };

// On a long path, each new policy may improve only a few nodes, and only slightly. Such policies
// are tried only a few times, or until so many nodes have been evaluated in all.
#define PATIENCE 1e6
#define SLIGHT_GAIN 1e-3

#define GOAL (LENGTH_TIE / 100)
// The error of an evaluation is that of the longest node, and overstates that of the short ones.
#define MOST_ERROR 1e-9
// Where lengths are known less well than this, an edge that seems as short may close a loop.
#define WIDEST_TIE 1e-3

// Lengths are discounted, to keep them finite: each ply has a tiny chance to stop play at an exit.
static graph_status evaluate(const job *run, size_t room, arena *game, const uint32_t *policy,
                             double *error) {
    const digraph *moves = &game->moves;
    uint32_t count = moves->count, stop = count + game->exits;
    pool memory = {0};
    arena played = arena_new(&memory, count, moves->first[count] + count, game->exits + 1);
    real *rewards = pool_take(&memory, count, sizeof *rewards);
    for (uint32_t node = 0; node < count && !memory.failed; node++) {
        played.moves.first[node + 1] = played.moves.first[node];
        rewards[node] = real_of(1);
        arena_add_played_edges(&played, game, node, policy);
        arena_add_edge(&played, node, stop, real_of(1 / LONGEST));
    }
    linear_system system = {.moves = played.moves,
                            .chance = played.chance,
                            .columns = 1,
                            .reward = rewards,
                            .x = played.value,
                            .goal = GOAL};
    graph_status status = GRAPH_NO_MEMORY;
    if (!memory.failed) {
        memcpy(played.value, game->value, stop * sizeof(real));
        status = linear_solve(run, &system, room, error);
        memcpy(game->value, played.value, count * sizeof(real));
    }
    pool_free(&memory);
    return status;
}

static double margin(const arena *game, uint32_t edge, double error) {
    return LENGTH_TIE * arena_edge_value(game, edge).high + fmin(2 * error, MOST_ERROR);
}

static bool is_longer(const arena *game, uint32_t edge, uint32_t other, double error) {
    return real_excess(arena_edge_value(game, edge), arena_edge_value(game, other)) >
           margin(game, other, error);
}

static bool switch_edge(const arena *game, uint32_t node, double error, uint32_t *policy) {
    uint32_t best = arena_best_edge(game, node);
    if (!is_longer(game, policy[node], best, error))
        return false;
    policy[node] = best;
    return true;
}

// Policy improvement: says whether any edge was shorter. If so, sweeps of value iteration follow,
// which spread the gains over more than one move.
static bool improve(arena *game, double error, uint32_t *policy) {
    uint32_t count = game->moves.count;
    bool improved = false;
    for (uint32_t node = 0; node < count; node++)
        improved |= game->owner[node] != BY_CHANCE && switch_edge(game, node, error, policy);
    for (int sweep = 0; improved && sweep < SWEEPS_BETWEEN_POLICIES; sweep++)
        for (uint32_t i = 0; i < count; i++) {
            uint32_t node = sweep % 2 ? count - 1 - i : i;
            if (game->owner[node] != BY_CHANCE)
                switch_edge(game, node, error, policy);
            real next = game->owner[node] == BY_CHANCE ? arena_mean(game, node)
                                                       : arena_edge_value(game, policy[node]);
            game->value[node] = real_add(next, real_of(1));
        }
    return improved;
}

static void take_first_ties(const arena *game, double error, uint32_t *policy) {
    for (uint32_t node = 0; node < game->moves.count; node++) {
        if (game->owner[node] == BY_CHANCE || margin(game, policy[node], error) > WIDEST_TIE)
            continue;
        uint32_t edge = game->moves.first[node];
        while (is_longer(game, edge, policy[node], error))
            edge++;
        policy[node] = edge;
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

static graph_status iterate_policies(const job *run, size_t room, arena *game, uint32_t *policy,
                                     double *before) {
    double patience = fmax(FEW_POLICIES, PATIENCE / game->moves.count);
    for (int tried = 1;; tried++) {
        double error;
        graph_status status = evaluate(run, room, game, policy, &error);
        if (status != GRAPH_DONE || tried == MAX_POLICIES)
            return status;
        bool creeps = largest_gain(game, before) < SLIGHT_GAIN && tried > patience;
        if (creeps || !improve(game, error, policy)) {
            take_first_ties(game, error, policy);
            return GRAPH_DONE;
        }
    }
}

graph_status find_shortest(const job *run, size_t room, arena *game, uint32_t *policy) {
    pool memory = {0};
    double *before = pool_take(&memory, game->moves.count, sizeof *before);
    graph_status status =
        before ? iterate_policies(run, room, game, policy, before) : GRAPH_NO_MEMORY;
    pool_free(&memory);
    return status;
}
