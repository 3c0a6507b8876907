#include "graph/solve/policy.h"

#include "graph/markov/linear.h"

enum { SWEEPS_BETWEEN_POLICIES = 4 };

graph_status policy_evaluate(policy *play) {
    const arena *game = play->game;
    uint32_t count = game->moves.count;
    SCOPED_POOL memory = {0};
    arena played = arena_new(&memory, count, game->moves.first[count] + count, 0);
    if (memory.failed)
        return GRAPH_NO_MEMORY;
    real *rewards = played.value;
    for (uint32_t node = 0; node < count; node++) {
        played.moves.first[node + 1] = played.moves.first[node];
        rewards[node] = real_of(play->reward);
        if (game->owner[node] == BY_CHANCE)
            arena_copy_edges(&played, game, node);
        else
            arena_add_edge(&played, node, game->moves.target[play->choice[node]], real_of(1));
        if (play->discount > 0)
            arena_add_edge(&played, node, count + game->exits - 1, real_of(play->discount));
    }
    linear_system system = {played.moves, played.chance, 1, rewards, game->value, play->goal};
    return linear_solve(play->run, &system, play->room, &play->error);
}

bool switch_edge(const arena *game, uint32_t *choice, uint32_t node, double margin, double share) {
    uint32_t best = arena_best_edge(game, node);
    real value = arena_edge_value(game, best), held = arena_edge_value(game, choice[node]);
    if (arena_preference(game, node, value, held) <= share * value.high + margin)
        return false;
    choice[node] = best;
    return true;
}

bool policy_improve(policy *play, double margin, double share) {
    arena *game = play->game;
    uint32_t count = game->moves.count;
    bool improved = false;
    for (uint32_t node = 0; node < count; node++)
        improved |=
            game->owner[node] != BY_CHANCE && switch_edge(game, play->choice, node, margin, share);
    for (int sweep = 0; improved && sweep < SWEEPS_BETWEEN_POLICIES; sweep++)
        for (uint32_t i = 0; i < count; i++) {
            uint32_t node = sweep % 2 ? count - 1 - i : i;
            if (game->owner[node] != BY_CHANCE)
                switch_edge(game, play->choice, node, margin, share);
            real next = game->owner[node] == BY_CHANCE ? arena_mean(game, node)
                                                       : arena_edge_value(game, play->choice[node]);
            game->value[node] = real_add(next, real_of(play->reward));
        }
    return improved;
}
