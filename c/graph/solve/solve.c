#include "graph/solve/solve.h"

#include <float.h>

#include "graph/markov/chain.h"

static graph_status find_odds(job *run, graph *game, size_t room) {
    SCOPED_POOL memory = {0};
    chain play;
    size_t cells = (size_t)graph_states(game) * graph_outcomes(game);
    graph_status status = chain_new(&memory, game, NULL, 0, (chain_rules){0}, &play);
    real *odds = pool_take(&memory, cells, sizeof *odds);
    if (status == GRAPH_DONE)
        status =
            odds ? chain_odds(run, &play, room, odds, NULL, &game->summary.bound) : GRAPH_NO_MEMORY;
    if (status == GRAPH_DONE && !array_zeroed(&game->odds, cells * sizeof(double)))
        status = GRAPH_NO_MEMORY;
    double *rounded = game->odds.at;
    for (size_t i = 0; status == GRAPH_DONE && i < cells; i++)
        rounded[i] = fmin(odds[i].high, 1);
    game->summary.bound += DBL_EPSILON;
    return status;
}

graph_status graph_solve(job *run, graph *game, size_t room) {
    if (!game->summary.has_chance)
        return graph_retrograde(run, game);
    bool has_players = game->summary.player_count > 0;
    run->total = (1 + (uint64_t)has_players) * graph_states(game);
    graph_status status = has_players ? graph_find_choices(run, game, room) : GRAPH_DONE;
    if (status == GRAPH_DONE)
        status = find_odds(run, game, room);
    return status != GRAPH_DONE || game->summary.bound <= GRAPH_ACCURACY ? status : GRAPH_INEXACT;
}
