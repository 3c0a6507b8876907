// Best play for both players of an arena, by strategy iteration, with a proof of how good it is.
#include "graph/solve/equilibrium.h"

enum { MAX_GUESSING_SWEEPS = 32, MAX_STRATEGIES = 100000 };

// The least reward for each move while the error is bounded, and the cost of each move while short
// play is sought.
#define LEAST_REWARD 1e-25
#define MOVE_COST 1e-18
// A component whose error bound is below this needs no better one.
#define GOOD_ENOUGH 1e-12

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

static bool switch_to_better(equilibrium *all) {
    bool switched = false;
    for (uint32_t node = 0; node < all->game->moves.count; node++)
        if (all->game->owner[node] == BY_MAX)
            switched |= switch_edge(all->game, all->choice, node, all->tolerance, 0);
    return switched;
}

// A player who is behind gains by keeping play in a loop for ever, though no single move shows it.
static bool switch_to_stalling(equilibrium *all) {
    const arena *game = all->game;
    bool switched = false;
    for (uint32_t node = 0; node < game->moves.count; node++) {
        if (game->owner[node] != BY_MAX || all->found.rank[node] ||
            !is_behind(game, node, all->tolerance))
            continue;
        uint32_t next = game->moves.target[all->choice[node]];
        if (next >= game->moves.count || all->found.rank[next]) {
            all->choice[node] = all->found.choice[node];
            switched = true;
        }
    }
    return switched;
}

static graph_status iterate_strategies(equilibrium *all) {
    arena *game = all->game;
    bool both = all->chooses[BY_MAX] && all->chooses[BY_MIN];
    response task = {all->run, all->room, all->chooses[BY_MIN] ? BY_MIN : BY_MAX, all->choice, 0};
    guess_values(game);
    for (uint32_t node = 0; node < game->moves.count; node++)
        all->choice[node] = arena_best_edge(game, node);
    for (int tried = 0; tried < MAX_STRATEGIES; tried++) {
        graph_status status = best_response(&task, game, &all->error);
        if (status != GRAPH_DONE)
            return status;
        all->tolerance = fmax(TIE, 4 * all->error);
        if (both && switch_to_better(all))
            continue;
        if (!find_progress(game, all->tolerance, &all->found))
            return GRAPH_NO_MEMORY;
        if (!both || !switch_to_stalling(all))
            return GRAPH_DONE;
    }
    return GRAPH_INEXACT;
}

// The trial is a copy of the arena with values of its own.
static graph_status try_response(equilibrium *all, arena *trial, arena_owner side, double reward,
                                 double *error) {
    response task = {all->run, all->room, side, all->choice, reward};
    memcpy(trial->value, all->game->value,
           ((size_t)trial->moves.count + trial->exits) * sizeof(real));
    return best_response(&task, trial, error);
}

// Bounds the error of the choices by each side's best response to them. Rounding may hide a tiny
// gain, which a slow loop would multiply, so the responder gets a small reward epsilon for each
// move, larger than any rounding error.
static graph_status prove_bound(equilibrium *all, arena *trial, double *bound) {
    *bound = 0;
    for (arena_owner side = BY_MAX; side <= BY_MIN; side++) {
        double error, reward = all->chooses[side] ? fmax(LEAST_REWARD, 64 * all->error) : 0;
        graph_status status = try_response(all, trial, side, reward, &error);
        if (status != GRAPH_DONE) {
            *bound = INFINITY;
            return status == GRAPH_INEXACT ? GRAPH_DONE : status;
        }
        for (uint32_t node = 0; node < all->game->moves.count; node++) {
            double gain = real_excess(trial->value[node], all->game->value[node]);
            *bound = fmax(*bound, (side == BY_MAX ? gain : -gain) + error);
        }
    }
    return GRAPH_DONE;
}

// Breaks ties by a small cost for each move. Unlike break_ties, this also shortens the way into a
// loop that is never left.
static graph_status choose_by_move_cost(equilibrium *all, arena *trial) {
    for (arena_owner side = BY_MAX; side <= BY_MIN; side++) {
        if (!all->chooses[side])
            continue;
        double error;
        graph_status status = try_response(all, trial, side, -MOVE_COST, &error);
        if (status != GRAPH_DONE)
            return status;
        // Within an end component, values differ by the cost of the move to its leader.
        if (!find_progress(trial, 1.5 * MOVE_COST, &all->found))
            return GRAPH_NO_MEMORY;
        for (uint32_t node = 0; node < all->game->moves.count; node++)
            if (all->game->owner[node] == side)
                all->choice[node] = all->found.choice[node];
    }
    return GRAPH_DONE;
}

static void take_ranked_choices(equilibrium *all) {
    memcpy(all->choice, all->found.choice, all->game->moves.count * sizeof *all->choice);
}

static graph_status choose_for_the_proof(equilibrium *all, arena *trial, double *bound) {
    take_ranked_choices(all);
    graph_status status = prove_bound(all, trial, bound);
    if (status != GRAPH_DONE || *bound <= GOOD_ENOUGH)
        return status;
    *bound = INFINITY;
    status = choose_by_move_cost(all, trial);
    if (status == GRAPH_DONE)
        return prove_bound(all, trial, bound);
    return status == GRAPH_INEXACT ? GRAPH_DONE : status;
}

// The shortest play usually has the smallest error bound too. But its moves may be equal only up to
// rounding, or let the opponent stall so long that no bound can be proved. Then the choices with
// the better bound are taken.
static graph_status choose_and_prove(equilibrium *all, double *bound) {
    SCOPED_POOL memory = {0};
    arena trial = *all->game;
    size_t size = trial.moves.count * sizeof *all->choice;
    uint32_t *shortest = pool_take(&memory, size, 1);
    trial.value = pool_take(&memory, (size_t)trial.moves.count + trial.exits, sizeof(real));
    *bound = INFINITY;
    graph_status status = memory.failed ? GRAPH_NO_MEMORY : break_ties(all);
    if (status == GRAPH_DONE)
        status = prove_bound(all, &trial, bound);
    if (status != GRAPH_INEXACT && (status != GRAPH_DONE || *bound <= GOOD_ENOUGH))
        return status;
    memcpy(shortest, all->choice, size);
    double other;
    status = choose_for_the_proof(all, &trial, &other);
    if (status != GRAPH_DONE)
        return status;
    if (other < *bound / 2) {
        *bound = other;
        return find_outlooks(all);
    }
    memcpy(all->choice, shortest, size);
    return GRAPH_DONE;
}

graph_status find_equilibrium(equilibrium *task, double *bound) {
    uint32_t count = task->game->moves.count;
    SCOPED_POOL memory = {0};
    task->found.rank = pool_take(&memory, count, sizeof(uint32_t));
    task->found.choice = pool_take(&memory, count, sizeof(uint32_t));
    for (uint32_t node = 0; node < count; node++)
        task->chooses[task->game->owner[node]] = true;
    graph_status status = memory.failed ? GRAPH_NO_MEMORY : iterate_strategies(task);
    if (status != GRAPH_DONE)
        return status;
    if (task->found.has_ties)
        return choose_and_prove(task, bound);
    // With ties only between exits, every other move is truly worse, so there is nothing to prove.
    *bound = task->error + task->tolerance;
    status = break_ties(task);
    if (status != GRAPH_INEXACT)
        return status;
    take_ranked_choices(task);
    return find_outlooks(task);
}
