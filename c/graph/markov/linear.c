#include "graph/markov/linear.h"

#include "graph/markov/reduction.h"

// The first effort, in sweeps of the iteration, and the most in all, in multiplications.
#define FIRST_SWEEPS 32
#define MAX_WORK 1e11
// Elimination gets a small share of the time that iteration would still take. Its steps are slower.
#define ELIMINATION_PRICE 32

// How many more turns like the last would bring the error down to the goal, at most 256.
static double turns_left(double before, double now, double goal) {
    return now < before ? fmin(log(goal / now) / log(now / before), 256) : 16;
}

// Says whether it has reached the end.
static bool try_elimination(const job *run, const linear_system *system, double work, size_t room,
                            double *error) {
    reduction rest;
    reduction_start(&rest, system);
    if (!rest.memory.failed)
        reduction_finish(run, &rest, work, room);
    bool finished = !rest.memory.failed && !rest.live_count;
    if (finished)
        *error = reduction_substitute(&rest, 0);
    pool_free(&rest.memory);
    return finished;
}

// Elimination suits narrow chains, however slow, and iteration tangled ones that mix fast. It is
// hard to tell which this is, so iteration works in ever longer turns, and its pace decides how
// much elimination is tried between them.
static void race(const job *run, reduction *rest, size_t room, double *error) {
    iteration sweeping;
    iteration_start(&sweeping, rest);
    if (rest->memory.failed)
        return;
    double work =
        FIRST_SWEEPS * ((double)sweeping.moves.first[rest->live_count] + rest->live_count);
    double trimming = rest->work, failed_with = work / 2;
    while (rest->work < MAX_WORK && !job_cancelled(run)) {
        double before = fmin(sweeping.error, 1);
        if (iteration_continue(run, &sweeping, work)) {
            *error = reduction_substitute(rest, sweeping.error);
            return;
        }
        double turns = turns_left(before, sweeping.error, rest->system->goal);
        double allowance = turns * work * rest->width / ELIMINATION_PRICE;
        if (allowance >= 2 * failed_with) {
            if (try_elimination(run, rest->system, trimming + allowance, room, error))
                return;
            failed_with = allowance;
        }
        work *= 2;
    }
}

graph_status linear_solve(const job *run, const linear_system *system, size_t room, double *error) {
    *error = INFINITY;
    reduction rest;
    reduction_start(&rest, system);
    if (!rest.memory.failed)
        reduction_trim(run, &rest);
    if (!rest.memory.failed && rest.live_count)
        race(run, &rest, room, error);
    else if (!rest.memory.failed)
        *error = reduction_substitute(&rest, 0);
    pool_free(&rest.memory);
    if (rest.memory.failed)
        return GRAPH_NO_MEMORY;
    return job_cancelled(run) ? GRAPH_CANCELLED : isfinite(*error) ? GRAPH_DONE : GRAPH_INEXACT;
}
