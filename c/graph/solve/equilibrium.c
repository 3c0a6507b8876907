#include "graph/solve/equilibrium.h"

#include "graph/solve/progress.h"
#include "graph/solve/response.h"
#include "graph/solve/ties.h"

enum { MAX_GUESSING_SWEEPS = 32, MAX_STRATEGIES = 100000 };

// The least reward for each move while the error is bounded, and the cost of each move while short
// play is sought.
#define LEAST_REWARD 1e-25
#define MOVE_COST 1e-18
// A component whose error bound is below this needs no better one.
#define GOOD_ENOUGH 1e-12

typedef struct {
    response task;
    arena *game;
    // A copy of the arena with values of its own.
    arena trial;
    // The chosen edges, and a copy of those of the shortest play while others are tried.
    uint32_t *choice, *shortest;
    outlook *outlooks;
    progress found;
    bool chooses[BY_MIN + 1];
    double error;
} search;

static double tolerance(const search *all) {
    return fmax(TIE, 4 * all->error);
}

// A few rough sweeps of value iteration save most of the exact evaluations.
static void guess_values(arena *game) {
    const digraph *moves = &game->moves;
    for (uint32_t node = 0; node < moves->count; node++)
        game->value[node] = real_of(game->endless);
    double change = 1;
    for (int sweep = 0; sweep < MAX_GUESSING_SWEEPS && change > 1e-6; sweep++) {
        change = 0;
        for (uint32_t node = 0; node < moves->count; node++) {
            double value = 0;
            if (game->owner[node] != BY_CHANCE)
                value = arena_edge_value(game, arena_best_edge(game, node)).high;
            else
                for (uint32_t edge = moves->first[node]; edge < moves->first[node + 1]; edge++)
                    value += game->chance[edge].high * arena_edge_value(game, edge).high;
            change += fabs(value - game->value[node].high);
            game->value[node] = real_of(value);
        }
    }
}

static bool switch_to_better(search *all) {
    const arena *game = all->game;
    bool switched = false;
    for (uint32_t node = 0; node < game->moves.count; node++) {
        if (game->owner[node] != BY_MAX)
            continue;
        uint32_t best = arena_best_edge(game, node);
        if (real_excess(arena_edge_value(game, best), arena_edge_value(game, all->choice[node])) >
            tolerance(all)) {
            all->choice[node] = best;
            switched = true;
        }
    }
    return switched;
}

// A player who is behind gains by keeping play in a loop for ever, though no single move shows it.
static bool switch_to_stalling(search *all) {
    const arena *game = all->game;
    bool switched = false;
    for (uint32_t node = 0; node < game->moves.count; node++) {
        if (game->owner[node] != BY_MAX || all->found.rank[node] ||
            !is_behind(game, node, tolerance(all)))
            continue;
        uint32_t next = game->moves.target[all->choice[node]];
        if (next >= game->moves.count || all->found.rank[next]) {
            all->choice[node] = all->found.choice[node];
            switched = true;
        }
    }
    return switched;
}

static graph_status iterate_strategies(search *all) {
    arena *game = all->game;
    bool both = all->chooses[BY_MAX] && all->chooses[BY_MIN];
    response task = all->task;
    task.side = all->chooses[BY_MIN] ? BY_MIN : BY_MAX;
    guess_values(game);
    for (uint32_t node = 0; node < game->moves.count; node++)
        all->choice[node] = arena_best_edge(game, node);
    for (int tried = 0; tried < MAX_STRATEGIES; tried++) {
        graph_status status = best_response(&task, game, &all->error);
        if (status != GRAPH_DONE)
            return status;
        if (both && switch_to_better(all))
            continue;
        if (!find_progress(game, tolerance(all), &all->found))
            return GRAPH_NO_MEMORY;
        if (!both || !switch_to_stalling(all))
            return GRAPH_DONE;
    }
    return GRAPH_INEXACT;
}

static graph_status try_response(search *all, arena_owner side, double reward, double *error) {
    response task = all->task;
    task.side = side;
    task.reward = reward;
    memcpy(all->trial.value, all->game->value,
           ((size_t)all->game->moves.count + all->game->exits) * sizeof(real));
    return best_response(&task, &all->trial, error);
}

// Bounds the error of the choices by each side's best response to them. Rounding may hide a tiny
// gain, which a slow loop would multiply, so the responder gets a small reward epsilon for each
// move, larger than any rounding error.
static graph_status prove_bound(search *all, double *bound) {
    *bound = 0;
    for (arena_owner side = BY_MAX; side <= BY_MIN; side++) {
        double error, reward = all->chooses[side] ? fmax(LEAST_REWARD, 64 * all->error) : 0;
        graph_status status = try_response(all, side, reward, &error);
        if (status != GRAPH_DONE) {
            *bound = INFINITY;
            return status == GRAPH_INEXACT ? GRAPH_DONE : status;
        }
        for (uint32_t node = 0; node < all->game->moves.count; node++) {
            double gain = real_excess(all->trial.value[node], all->game->value[node]);
            *bound = fmax(*bound, (side == BY_MAX ? gain : -gain) + error);
        }
    }
    return GRAPH_DONE;
}

// Breaks ties by a small cost for each move. Unlike break_ties, this also shortens the way into a
// loop that is never left.
static graph_status choose_by_move_cost(search *all) {
    for (arena_owner side = BY_MAX; side <= BY_MIN; side++) {
        if (!all->chooses[side])
            continue;
        double error;
        graph_status status = try_response(all, side, -MOVE_COST, &error);
        if (status != GRAPH_DONE)
            return status;
        // Within an end component, values differ by the cost of the move to its leader.
        if (!find_progress(&all->trial, 1.5 * MOVE_COST, &all->found))
            return GRAPH_NO_MEMORY;
        for (uint32_t node = 0; node < all->game->moves.count; node++)
            if (all->game->owner[node] == side)
                all->choice[node] = all->found.choice[node];
    }
    return GRAPH_DONE;
}

static void take_ranked_choices(search *all) {
    memcpy(all->choice, all->found.choice, all->game->moves.count * sizeof *all->choice);
}

static graph_status choose_for_the_proof(search *all, double *bound) {
    take_ranked_choices(all);
    graph_status status = prove_bound(all, bound);
    if (status != GRAPH_DONE || *bound <= GOOD_ENOUGH)
        return status;
    *bound = INFINITY;
    status = choose_by_move_cost(all);
    if (status == GRAPH_DONE)
        return prove_bound(all, bound);
    return status == GRAPH_INEXACT ? GRAPH_DONE : status;
}

// The shortest play usually has the smallest error bound too. But its moves may be equal only up to
// rounding, or let the opponent stall so long that no bound can be proved. Then the choices with
// the better bound are taken.
static graph_status choose_and_prove(search *all, const tie_break *ties, double *bound) {
    *bound = INFINITY;
    graph_status status = break_ties(ties);
    if (status == GRAPH_DONE)
        status = prove_bound(all, bound);
    if (status != GRAPH_INEXACT && (status != GRAPH_DONE || *bound <= GOOD_ENOUGH))
        return status;
    size_t size = all->game->moves.count * sizeof *all->choice;
    memcpy(all->shortest, all->choice, size);
    double other;
    status = choose_for_the_proof(all, &other);
    if (status != GRAPH_DONE)
        return status;
    if (other < *bound / 2) {
        *bound = other;
        return find_outlooks(ties);
    }
    memcpy(all->choice, all->shortest, size);
    return GRAPH_DONE;
}

static graph_status solve(search *all, double *bound) {
    graph_status status = iterate_strategies(all);
    if (status != GRAPH_DONE)
        return status;
    tie_break ties = {.run = all->task.run,
                      .room = all->task.room,
                      .game = all->game,
                      .found = &all->found,
                      .tolerance = tolerance(all),
                      .outlooks = all->outlooks,
                      .choice = all->choice};
    if (all->found.has_ties)
        return choose_and_prove(all, &ties, bound);
    // With ties only between exits, every other move is truly worse, so there is nothing to prove.
    *bound = all->error + tolerance(all);
    status = break_ties(&ties);
    if (status != GRAPH_INEXACT)
        return status;
    take_ranked_choices(all);
    return find_outlooks(&ties);
}

graph_status find_equilibrium(const job *run, size_t room, arena *game, outlook *outlooks,
                              uint32_t *choice, double *bound) {
    uint32_t count = game->moves.count;
    pool memory = {0};
    search all = {.task = {.run = run, .room = room, .choice = choice},
                  .game = game,
                  .trial = *game,
                  .choice = choice,
                  .outlooks = outlooks};
    all.trial.value = pool_take(&memory, (size_t)count + game->exits, sizeof(real));
    all.shortest = pool_take(&memory, count, sizeof(uint32_t));
    all.found.rank = pool_take(&memory, count, sizeof(uint32_t));
    all.found.choice = pool_take(&memory, count, sizeof(uint32_t));
    for (uint32_t node = 0; node < count; node++)
        all.chooses[game->owner[node]] = true;
    graph_status status = memory.failed ? GRAPH_NO_MEMORY : solve(&all, bound);
    pool_free(&memory);
    return status;
}
