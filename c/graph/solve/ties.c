// The choice among equally good moves in an arena. Every player takes the move that is likeliest
// to end play, and of those the one with the fewest plies on average.
//
// Those moves count on the opponent to hurry too. An opponent who is behind might instead hold play
// in a loop that they close, which is a trap. The player who is ahead gives up such moves.
#include "graph/solve/equilibrium.h"

// Giving up one trap may lead into another. After so many rounds all that might be traps go.
// prolog/parlour/solve/plain/ties.pl has the same number.
enum { TRAP_ROUNDS = 4 };

// The exits that are added to the arena's, counted from the last of those. An edge that may not be
// taken leads to the first, which nobody prefers. The second stands for play that cannot end.
enum { BARRED_EXIT, ENDLESS_EXIT, ADDED_EXITS };

typedef struct {
    equilibrium task;
    // For each edge: its target, or `barred`.
    uint32_t *allowed, barred;
    // A copy of the arena with targets, owners and values of its own.
    arena trial;
    // The progress that the edges likeliest to end play make.
    progress onward;
} search;

static search start_search(pool *memory, const equilibrium *task) {
    const arena *game = task->game;
    uint32_t count = game->moves.count, edges = game->moves.first[count];
    search all = {.task = *task, .barred = count + game->exits + BARRED_EXIT, .trial = *game};
    all.allowed = pool_take(memory, edges, sizeof *all.allowed);
    all.trial.exits += ADDED_EXITS;
    all.trial.endless = 0;
    all.trial.moves.target = pool_take(memory, edges, sizeof(uint32_t));
    all.trial.owner = pool_take(memory, count, sizeof *all.trial.owner);
    all.trial.value = pool_take(memory, (size_t)count + all.trial.exits, sizeof(real));
    all.onward.rank = pool_take(memory, count, sizeof(uint32_t));
    all.onward.choice = pool_take(memory, count, sizeof(uint32_t));
    if (!memory->failed)
        memcpy(all.allowed, game->moves.target, edges * sizeof *all.allowed);
    return all;
}

static void reset_trial(search *all) {
    const digraph *moves = &all->trial.moves;
    memcpy(moves->target, all->allowed, moves->first[moves->count] * sizeof *moves->target);
}

static void keep_to_choice(search *all, uint32_t node) {
    const digraph *moves = &all->trial.moves;
    for (uint32_t edge = moves->first[node]; edge < moves->first[node + 1]; edge++)
        if (edge != all->task.choice[node])
            moves->target[edge] = all->barred;
}

static void give_all_choices(search *all, arena_owner side) {
    for (uint32_t node = 0; node < all->trial.moves.count; node++)
        all->trial.owner[node] = all->task.game->owner[node] == BY_CHANCE ? BY_CHANCE : side;
}

static bool is_sure_to_end(const equilibrium *task) {
    uint32_t count = task->game->moves.count;
    for (uint32_t i = 0; i < count + task->game->exits; i++)
        if (i < count ? !task->found.rank[i]
                      : real_excess(real_of(1), task->outlooks[i].ends) > TIE)
            return false;
    return true;
}

// Leaves in the trial only the edges that are likeliest to end play, and in the choices a policy
// of such edges that goes round no loop for ever.
static graph_status maximise_ending(search *all) {
    const equilibrium *task = &all->task;
    arena *trial = &all->trial;
    uint32_t count = trial->moves.count, added = count + task->game->exits;
    give_all_choices(all, BY_MAX);
    for (uint32_t i = 0; i < added; i++)
        trial->value[i] = i < count ? real_of(0) : task->outlooks[i].ends;
    trial->value[all->barred] = real_of(-1);
    trial->value[added + ENDLESS_EXIT] = real_of(0);
    double error;
    response together = {.run = task->run, .room = task->room, .side = BY_MAX};
    graph_status status = best_response(&together, trial, &error);
    if (status != GRAPH_DONE)
        return status;
    double tolerance = fmax(TIE, 4 * error);
    if (!find_progress(trial, tolerance, &all->onward))
        return GRAPH_NO_MEMORY;
    memcpy(task->choice, all->onward.choice, count * sizeof *task->choice);
    bar_worse_edges(trial, tolerance, all->barred, trial->moves.target);
    for (uint32_t node = 0; node < count; node++)
        task->outlooks[node].ends = trial->value[node].high > TIE ? trial->value[node] : real_of(0);
    return GRAPH_DONE;
}

static graph_status minimise_plies(search *all) {
    outlook *outlooks = all->task.outlooks;
    arena *trial = &all->trial;
    uint32_t count = trial->moves.count, added = count + all->task.game->exits;
    give_all_choices(all, BY_MIN);
    for (uint32_t exit = count; exit < added; exit++)
        trial->value[exit] = outlooks[exit].plies;
    trial->value[all->barred] = real_of(LONGEST * LONGEST);
    trial->value[added + ENDLESS_EXIT] = real_of(0);
    for (uint32_t edge = 0; edge < trial->moves.first[count]; edge++) {
        uint32_t *next = &trial->moves.target[edge];
        if (*next < count && outlooks[*next].ends.high == 0)
            *next = added + ENDLESS_EXIT;
    }
    graph_status status = find_shortest(all->task.run, all->task.room, trial, all->task.choice);
    for (uint32_t node = 0; node < count; node++)
        outlooks[node].plies = outlooks[node].ends.high == 0 ? real_of(0) : trial->value[node];
    return status;
}

static graph_status shorten(search *all) {
    const equilibrium *task = &all->task;
    uint32_t count = task->game->moves.count;
    reset_trial(all);
    if (!is_sure_to_end(task)) {
        graph_status status = maximise_ending(all);
        return status == GRAPH_DONE ? minimise_plies(all) : status;
    }
    for (uint32_t node = 0; node < count; node++)
        task->outlooks[node].ends = real_of(1);
    memcpy(task->choice, task->found.choice, count * sizeof *task->choice);
    return minimise_plies(all);
}

// Whether the node's owner would rather have its value than play without end.
static bool is_ahead(const equilibrium *task, uint32_t node) {
    const arena *game = task->game;
    return game->owner[node] != BY_CHANCE && task->found.rank[node] &&
           arena_preference(game, node, game->value[node], real_of(game->endless)) >
               task->tolerance;
}

// Whether a move leaves the arena or lowers the rank. No trap is made of such moves alone.
static bool advances(const equilibrium *task, uint32_t node, uint32_t next) {
    const uint32_t *rank = task->found.rank;
    return next >= task->game->moves.count || (rank[next] && rank[next] < rank[node]);
}

static bool someone_is_behind(const equilibrium *task) {
    for (uint32_t node = 0; node < task->game->moves.count; node++)
        if (task->game->owner[node] != BY_CHANCE && is_behind(task->game, node, task->tolerance))
            return true;
    return false;
}

// The traps are the end components that remain when those who are ahead keep to their choices.
static uint32_t *find_traps(pool *memory, search *all) {
    const digraph *moves = &all->trial.moves;
    reset_trial(all);
    for (uint32_t node = 0; node < moves->count; node++)
        if (is_ahead(&all->task, node))
            keep_to_choice(all, node);
    return find_end_components(all->task.run, memory, &all->trial);
}

// Bars the choices that close a trap, and says whether there were any.
static bool bar_traps(search *all, const uint32_t *trap) {
    const equilibrium *task = &all->task;
    const digraph *moves = &task->game->moves;
    bool found = false;
    for (uint32_t node = 0; node < moves->count; node++) {
        if (trap[node] == NO_NODE || !is_ahead(task, node))
            continue;
        uint32_t next = moves->target[task->choice[node]];
        if (advances(task, node, next))
            continue;
        found = true;
        for (uint32_t edge = moves->first[node]; edge < moves->first[node + 1]; edge++)
            if (moves->target[edge] == next)
                all->allowed[edge] = all->barred;
    }
    return found;
}

static void bar_all_but_advances(search *all) {
    const digraph *moves = &all->task.game->moves;
    for (uint32_t node = 0; node < moves->count; node++)
        if (is_ahead(&all->task, node))
            for (uint32_t edge = moves->first[node]; edge < moves->first[node + 1]; edge++)
                if (!advances(&all->task, node, moves->target[edge]))
                    all->allowed[edge] = all->barred;
}

graph_status break_ties(const equilibrium *task) {
    SCOPED_POOL memory = {0};
    search all = start_search(&memory, task);
    if (memory.failed)
        return GRAPH_NO_MEMORY;
    bar_worse_edges(task->game, task->tolerance, all.barred, all.allowed);
    if (!task->found.has_ties || !someone_is_behind(task))
        return shorten(&all);
    for (int round = 0; round < TRAP_ROUNDS; round++) {
        graph_status status = shorten(&all);
        if (status != GRAPH_DONE)
            return status;
        SCOPED_POOL scratch = {0};
        const uint32_t *trap = find_traps(&scratch, &all);
        if (!trap || job_cancelled(task->run))
            return trap ? GRAPH_CANCELLED : GRAPH_NO_MEMORY;
        if (!bar_traps(&all, trap))
            return GRAPH_DONE;
    }
    bar_all_but_advances(&all);
    return shorten(&all);
}

graph_status find_outlooks(const equilibrium *task) {
    SCOPED_POOL memory = {0};
    search all = start_search(&memory, task);
    if (memory.failed)
        return GRAPH_NO_MEMORY;
    reset_trial(&all);
    for (uint32_t node = 0; node < task->game->moves.count; node++)
        if (task->game->owner[node] != BY_CHANCE)
            keep_to_choice(&all, node);
    graph_status status = maximise_ending(&all);
    if (status == GRAPH_DONE)
        status = minimise_plies(&all);
    if (status != GRAPH_INEXACT)
        return status;
    for (uint32_t node = 0; node < task->game->moves.count; node++)
        task->outlooks[node] = (outlook){real_of(1), real_of(LONGEST)};
    return GRAPH_DONE;
}
