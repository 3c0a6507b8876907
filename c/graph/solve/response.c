// The best that one player can do in an arena when the other's choices are fixed.
//
// That is a Markov decision process. Each end component is collapsed into one node, which has all
// its ways out and the choice to stay for ever. Then every policy ends, and policy iteration finds
// the best.
#include "graph/solve/policy.h"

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
            arena_copy_edges(&alone, game, node);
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
            arena_copy_edges(&collapsed, game, node);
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

static graph_status iterate_policies(policy *play) {
    for (uint32_t node = 0; node < play->game->moves.count; node++)
        play->choice[node] = first_choice(play->game, node);
    for (int tried = 0; tried < MAX_POLICIES; tried++) {
        graph_status status = policy_evaluate(play);
        if (status != GRAPH_DONE)
            return status;
        if (!policy_improve(play, fmax(2 * play->error, play->reward / 4), 0))
            return play->reward <= 0 || no_move_gains(play->game) ? GRAPH_DONE : GRAPH_INEXACT;
    }
    return GRAPH_INEXACT;
}

graph_status best_response(const response *task, arena *game, double *error) {
    SCOPED_POOL memory = {0};
    arena alone = fix_choices(&memory, task, game);
    uint32_t *choice = pool_take(&memory, game->moves.count, sizeof *choice);
    uint32_t *leader = memory.failed ? NULL : find_end_components(task->run, &memory, &alone);
    if (!leader)
        return GRAPH_NO_MEMORY;
    if (job_cancelled(task->run))
        return GRAPH_CANCELLED;
    arena collapsed = collapse(&memory, &alone, leader);
    if (memory.failed)
        return GRAPH_NO_MEMORY;
    policy play = {task->run, task->room, &collapsed, choice, .reward = task->reward};
    play.goal = task->reward > 0 ? fmin(GOAL, task->reward / 8) : GOAL;
    graph_status status = iterate_policies(&play);
    *error = play.error;
    for (uint32_t node = 0; node < game->moves.count; node++)
        game->value[node] = own_view(task, collapsed.value[node]);
    return status;
}
