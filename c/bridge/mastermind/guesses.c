// Weighing a pool of guesses against a set of candidates.
#include <stdlib.h>

#include "bridge/library.h"
#include "bridge/long_call.h"
#include "bridge/mastermind/terms.h"
#include "bridge/terms.h"
#include "mastermind/splits.h"
#include "mastermind/symmetry.h"

enum {
    MOST_PLAYED = 4096,
    // Fewer pairs than this are scored too soon to pay for starting threads.
    LONG_WORK = 1 << 23,
};

typedef struct {
    const mm_set *candidates, *pool;
    mm_measure measure;
    bool chosen;
    mm_choice choice;
    mm_set *distinct;
} weighing;

static bool get_sets(term_t candidates, term_t pool, weighing *work) {
    work->candidates = get_mm_candidates(candidates);
    work->pool = work->candidates ? get_mm_set(pool) : NULL;
    if (!work->pool)
        return false;
    if (work->pool->game != work->candidates->game)
        PL_domain_error("set_of_the_same_game", pool);
    else if (!work->candidates->count || !work->pool->count)
        PL_domain_error("non_empty_set", work->pool->count ? candidates : pool);
    else
        return true;
    return false;
}

static bool weigh(void (*task)(job *run, void *context), weighing *work) {
    if ((uint64_t)work->candidates->count * work->pool->count >= LONG_WORK)
        return long_call(task, work);
    job run = {.cpu = current_cpu(), .threads = 1};
    task(&run, work);
    return true;
}

static void choose(job *run, void *context) {
    weighing *work = context;
    work->chosen =
        mm_cheapest_guess(run, work->candidates, work->pool, work->measure, &work->choice);
}

// c_cheapest(+Candidates, +Pool, +Measure, -choice(Guess, Cost, Unbeatable))
static foreign_t pl_cheapest(term_t candidates, term_t pool, term_t name, term_t choice) {
    static const char *const measures[MM_MEASURES] = {"minimax", "expected", "entropy", "parts"};
    weighing work = {0};
    int measure;
    if (!get_sets(candidates, pool, &work) ||
        !get_choice(name, "mastermind_measure", measures, MM_MEASURES, &measure))
        return FALSE;
    work.measure = (mm_measure)measure;
    if (!weigh(choose, &work))
        return FALSE;
    if (!work.chosen)
        return PL_resource_error("memory");
    return PL_unify_term(choice, PL_FUNCTOR_CHARS, "choice", 3, PL_INT, (int)work.choice.guess,
                         PL_INT64, (int64_t)work.choice.cost, PL_BOOL, (int)work.choice.unbeatable);
}

static void find_distinct(job *run, void *context) {
    weighing *work = context;
    work->distinct = mm_distinct_splits(run, work->candidates, work->pool);
}

// c_distinct_splits(+Candidates, +Pool, -Guesses)
static foreign_t pl_distinct_splits(term_t candidates, term_t pool, term_t guesses) {
    weighing work = {0};
    if (get_sets(candidates, pool, &work) && weigh(find_distinct, &work))
        return unify_mm_set(guesses, work.distinct, pool);
    free(work.distinct);
    return FALSE;
}

// c_unlike_guesses(+Candidates, +Pool, +History, -Guesses)
static foreign_t pl_unlike_guesses(term_t candidates, term_t pool, term_t history, term_t guesses) {
    weighing work = {0};
    int numbers[MOST_PLAYED];
    size_t played;
    if (!get_sets(candidates, pool, &work) ||
        !get_int_list(history, 0, (int)work.pool->game->count - 1, MOST_PLAYED, numbers, &played))
        return FALSE;
    mm_set *unlike =
        mm_unlike_guesses(work.candidates, work.pool, (const uint32_t *)numbers, played);
    return unify_mm_set(guesses, unlike, pool);
}

const PL_extension mm_guess_predicates[] = {{"c_cheapest", 4, pl_cheapest, 0},
                                            {"c_distinct_splits", 3, pl_distinct_splits, 0},
                                            {"c_unlike_guesses", 4, pl_unlike_guesses, 0},
                                            {0}};
