#include "graph/solve/response.h"

#include "graph/markov/linear.h"
#include "graph/solve/end_components.h"

enum { MAX_POLICIES = 100000, SWEEPS_BETWEEN_POLICIES = 4 };

#define GOAL 1e-23
// For an error bound, a node whose value is this close to the best exit's counts as that exit.
#define NEAR_ENOUGH 1e-13

// The two exits that the process adds to the arena's, counted from the last of those.
enum { STAY_EXIT, BEST_EXIT, ADDED_EXITS };

// Values are from the side's own point of view here, so that it always maximises.
static real own_view(const response *task, real value) {
    return task->side == BY_MIN ? real_subtract(real_of(1), value) : value;
}

static arena fix_choices(pool *memory, const response *task, const arena *game) {
    const digraph *moves = &game->moves;
    uint32_t count = moves->count, added = count + game->exits;
    arena alone = arena_new(memory, count, moves->first[count], game->exits + ADDED_EXITS);
    if (memory->failed)
        return alone;
    real best = alone.value[added + STAY_EXIT] = own_view(task, real_of(game->endless));
    for (uint32_t i = 0; i < added; i++) {
        alone.value[i] = own_view(task, game->value[i]);
        if (i >= count && real_excess(alone.value[i], best) > 0)
            best = alone.value[i];
    }
    alone.value[added + BEST_EXIT] = best;
    for (uint32_t node = 0; node < count; node++) {
        alone.moves.first[node + 1] = alone.moves.first[node];
        // A player who is sure of the best exit could stall for ever to collect the reward.
        if (task->reward > 0 && real_excess(best, alone.value[node]) < NEAR_ENOUGH) {
            arena_add_edge(&alone, node, added + BEST_EXIT, real_of(1));
        } else if (game->owner[node] != BY_CHANCE && game->owner[node] != task->side) {
            arena_add_edge(&alone, node, moves->target[task->choice[node]], real_of(1));
        } else {
            alone.owner[node] = game->owner[node] == BY_CHANCE ? BY_CHANCE : BY_MAX;
            for (uint32_t edge = moves->first[node]; edge < moves->first[node + 1]; edge++)
                arena_add_edge(&alone, node, moves->target[edge], game->chance[edge]);
        }
    }
    return alone;
}

// The leader of an end component gets all its ways out, and the other nodes lead to it.
static arena collapse(pool *memory, const arena *game, uint32_t *leader) {
    const digraph *moves = &game->moves;
    uint32_t count = moves->count, collapsed_nodes = 0;
    for (uint32_t node = 0; node < count; node++)
        collapsed_nodes += leader[node] != NO_NODE;
    if (!collapsed_nodes)
        return *game;
    digraph to_leader = {count, pool_take(memory, count + 1, sizeof(uint32_t)), leader};
    for (uint32_t node = 0; to_leader.first && node <= count; node++)
        to_leader.first[node] = node;
    arena collapsed = arena_new(memory, count, moves->first[count] + collapsed_nodes, game->exits);
    digraph members = memory->failed ? to_leader : digraph_reverse(memory, &to_leader);
    if (memory->failed)
        return collapsed;
    collapsed.value = game->value;
    for (uint32_t node = 0; node < count; node++) {
        collapsed.moves.first[node + 1] = collapsed.moves.first[node];
        if (leader[node] == NO_NODE) {
            collapsed.owner[node] = game->owner[node];
            for (uint32_t edge = moves->first[node]; edge < moves->first[node + 1]; edge++)
                arena_add_edge(&collapsed, node, moves->target[edge], game->chance[edge]);
        } else if (leader[node] != node) {
            arena_add_edge(&collapsed, node, leader[node], real_of(1));
        } else {
            collapsed.owner[node] = BY_MAX;
            arena_add_edge(&collapsed, node, count + game->exits - ADDED_EXITS + STAY_EXIT,
                           real_of(1));
        }
        for (uint32_t i = members.first[node]; i < members.first[node + 1]; i++) {
            uint32_t member = members.target[i];
            for (uint32_t edge = moves->first[member]; edge < moves->first[member + 1]; edge++)
                if (moves->target[edge] >= count || leader[moves->target[edge]] != node)
                    arena_add_edge(&collapsed, node, moves->target[edge], real_of(1));
        }
    }
    return collapsed;
}

static graph_status evaluate(const response *task, arena *game, const uint32_t *policy,
                             double *error) {
    const digraph *moves = &game->moves;
    pool memory = {0};
    arena played = arena_new(&memory, moves->count, moves->first[moves->count], 0);
    real *rewards = played.value;
    for (uint32_t node = 0; node < moves->count && !memory.failed; node++) {
        played.moves.first[node + 1] = played.moves.first[node];
        rewards[node] = real_of(task->reward);
        arena_add_played_edges(&played, game, node, policy);
    }
    linear_system system = {.moves = played.moves,
                            .chance = played.chance,
                            .columns = 1,
                            .reward = rewards,
                            .x = game->value,
                            .goal = task->reward > 0 ? fmin(GOAL, task->reward / 8) : GOAL};
    graph_status status =
        memory.failed ? GRAPH_NO_MEMORY : linear_solve(task->run, &system, task->room, error);
    pool_free(&memory);
    return status;
}

static bool switch_edge(const arena *game, uint32_t node, double margin, uint32_t *policy) {
    uint32_t best = arena_best_edge(game, node);
    if (real_excess(arena_edge_value(game, best), arena_edge_value(game, policy[node])) <= margin)
        return false;
    policy[node] = best;
    return true;
}

// Policy improvement: says whether any choice was better by the margin. If so, sweeps of value
// iteration follow, which spread the gains over more than one move.
static bool improve(const response *task, arena *game, double margin, uint32_t *policy) {
    uint32_t count = game->moves.count;
    bool improved = false;
    for (uint32_t node = 0; node < count; node++)
        improved |= game->owner[node] != BY_CHANCE && switch_edge(game, node, margin, policy);
    for (int sweep = 0; improved && sweep < SWEEPS_BETWEEN_POLICIES; sweep++)
        for (uint32_t i = 0; i < count; i++) {
            uint32_t node = sweep % 2 ? count - 1 - i : i;
            if (game->owner[node] != BY_CHANCE)
                switch_edge(game, node, margin, policy);
            real next = game->owner[node] == BY_CHANCE ? arena_mean(game, node)
                                                       : arena_edge_value(game, policy[node]);
            game->value[node] = real_add(next, real_of(task->reward));
        }
    return improved;
}

// If no move leads to a greater value than its node's, the values are upper bounds.
static bool no_move_gains(const arena *game) {
    for (uint32_t node = 0; node < game->moves.count; node++) {
        real next = game->owner[node] == BY_CHANCE
                        ? arena_mean(game, node)
                        : arena_edge_value(game, arena_best_edge(game, node));
        double rounding = 4.0 * digraph_degree(&game->moves, node) * REAL_ROUNDING * next.high;
        if (!(real_excess(game->value[node], next) >= rounding))
            return false;
    }
    return true;
}

// Among equal first guesses, play stays inside the arena. If every node took an exit, a better exit
// would reach only one more node with each policy.
static uint32_t first_choice(const arena *game, uint32_t node) {
    uint32_t best = arena_best_edge(game, node);
    for (uint32_t edge = best; edge < game->moves.first[node + 1]; edge++)
        if (game->moves.target[edge] < game->moves.count &&
            real_excess(arena_edge_value(game, edge), arena_edge_value(game, best)) >= 0)
            return edge;
    return best;
}

static graph_status iterate_policies(const response *task, arena *game, uint32_t *policy,
                                     double *error) {
    for (uint32_t node = 0; node < game->moves.count; node++)
        policy[node] = first_choice(game, node);
    for (int tried = 0; tried < MAX_POLICIES; tried++) {
        graph_status status = evaluate(task, game, policy, error);
        if (status != GRAPH_DONE)
            return status;
        if (!improve(task, game, fmax(2 * *error, task->reward / 4), policy))
            return task->reward <= 0 || no_move_gains(game) ? GRAPH_DONE : GRAPH_INEXACT;
    }
    return GRAPH_INEXACT;
}

static graph_status respond(pool *memory, const response *task, arena *game, double *error) {
    arena alone = fix_choices(memory, task, game);
    uint32_t *policy = pool_take(memory, game->moves.count, sizeof *policy);
    uint32_t *leader = memory->failed ? NULL : find_end_components(task->run, memory, &alone);
    if (!leader)
        return GRAPH_NO_MEMORY;
    if (job_cancelled(task->run))
        return GRAPH_CANCELLED;
    arena collapsed = collapse(memory, &alone, leader);
    if (memory->failed)
        return GRAPH_NO_MEMORY;
    graph_status status = iterate_policies(task, &collapsed, policy, error);
    for (uint32_t node = 0; node < game->moves.count; node++)
        game->value[node] = own_view(task, collapsed.value[node]);
    return status;
}

graph_status best_response(const response *task, arena *game, double *error) {
    pool memory = {0};
    graph_status status = respond(&memory, task, game, error);
    pool_free(&memory);
    return status;
}
