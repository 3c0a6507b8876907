#include "mastermind/optimal/optimal.h"

#include <errno.h>

#include "mastermind/certificate/prover.h"
#include "mastermind/optimal/checkpoint/checkpoint.h"
#include "mastermind/optimal/parallel/ranks.h"
#include "mastermind/optimal/search/improve.h"

enum { SMALLEST_FOR_THREADS = 24, NO_LIMIT = OPTIMAL_MAX_CODES, USUAL_TABLE_BYTES = 256 << 20 };

// So that a very short time still gives a good first strategy for most games.
enum { GRACE_MILLISECONDS = 500 };

typedef struct {
    const optimal_problem *problem;
    search shared;
    position root;
    hard_rules hard;
    int64_t started;
    optimal_tree *tree;
    int certificate_error;
    checkpoint saved; // all zeros if there is none
} solving;

static optimal_tree *first_strategy(worker self, solving *work) {
    const optimal_problem *problem = work->problem;
    if (problem->timed)
        work->shared.hurry_after = work->started + problem->time_ms + GRACE_MILLISECONDS;
    return work->saved.file.length ? checkpoint_resume(&work->saved, self, &work->root)
           : problem->fixes_first  ? strategy_quick_after(self, &work->root, problem->first)
                                   : strategy_quick(self, &work->root);
}

static void unsettle(optimal_tree *tree) {
    tree->settled = false;
    for (int i = 0; i < tree->count; i++)
        unsettle(tree->branches[i].tree);
}

// Each limit on guesses is refuted in turn, until the tree keeps to one. If the search stops before
// that, the tree is still a strategy, and nothing is known of the best but its size.
static void improve_worst_case(worker self, solving *work) {
    _Atomic int64_t *figures = self.shared->run->figures;
    for (;;) {
        improve_strategy(self, &work->root, work->problem->fixes_first, &work->tree);
        if (work->tree->settled)
            return;
        pthread_mutex_lock(&self.shared->tree_lock);
        if (!figures[OPTIMAL_FIGURE_TOTAL])
            figures[OPTIMAL_FIGURE_LOWER_BOUND] = size_bound(widest_branching(&self.shared->table),
                                                             work->root.secrets.size, NO_LIMIT);
        bool goes_on = !stopped(self);
        if (goes_on) {
            unsettle(work->tree);
            work->root.guesses_left++;
        }
        pthread_mutex_unlock(&self.shared->tree_lock);
        if (!goes_on)
            break;
    }
    figures[OPTIMAL_FIGURE_TOTAL] = strategy_measure(work->tree, NO_LIMIT).total;
}

static void improve_and_save(worker self, solving *work) {
    const optimal_problem *problem = work->problem;
    if (problem->checkpoint && !checkpoint_start_saving(&work->saved, &work->root, &work->tree)) {
        run_out_of_memory(self);
        return;
    }
    if (problem->timed)
        work->shared.deadline = work->started + problem->time_ms;
    if (problem->least_worst_case)
        improve_worst_case(self, work);
    else
        improve_strategy(self, &work->root, problem->fixes_first, &work->tree);
    work->shared.deadline = 0;
    if (problem->checkpoint)
        checkpoint_stop_saving(&work->saved);
}

static void certify(worker self, solving *work) {
    const optimal_problem *problem = work->problem;
    optimal_claim claim = {problem->fixes_first ? problem->first + 1 : 0,
                           (int)self.shared->run->figures[OPTIMAL_FIGURE_TOTAL],
                           problem->least_worst_case};
    if (work->tree && work->tree->settled && claim.total && !problem->width &&
        !problem->played_count)
        work->certificate_error = certificate_write(self, &work->root, claim, problem->certificate);
}

static void lead(teammate *mate, void *context, uint32_t item) {
    (void)item;
    solving *work = context;
    const optimal_problem *problem = work->problem;
    worker self = {&work->shared, mate};
    if (problem->cluster && !problem->cluster->start(self, work->saved.log))
        return;
    if (!is_helper(problem) && (work->tree = first_strategy(self, work)))
        improve_and_save(self, work);
    if (problem->cluster)
        problem->cluster->finish(self);
    if (problem->certificate)
        certify(self, work);
}

static bool search_from_root(solving *work, const job *run) {
    int size = (int)work->problem->secrets->count;
    secret_id *members = malloc(size * sizeof *members);
    if (!members)
        return false;
    for (int i = 0; i < size; i++)
        members[i] = (secret_id)i;
    const optimal_problem *problem = work->problem;
    const answer_table *table = &work->shared.table;
    for (size_t i = 0; problem->hard && i < problem->played_count; i++)
        work->hard =
            hard_rules_after(&table->features, &work->hard, problem->played[i], table->codes[0]);
    work->root = (position){.secrets = {members, size},
                            .guesses_left = work->shared.max_guesses,
                            .pool = &table->all,
                            .hard = problem->hard ? &work->hard : NULL};
    while (problem->least_worst_case &&
           size_bound(widest_branching(table), size, work->root.guesses_left) == IMPOSSIBLE)
        work->root.guesses_left++;
    team_run(size < SMALLEST_FOR_THREADS ? 1 : run->threads, problem->observer, lead, work);
    free(members);
    return true;
}

static void run_search(solving *work, job *run) {
    const optimal_problem *problem = work->problem;
    search *shared = &work->shared;
    size_t table_bytes = problem->table_bytes ? problem->table_bytes : USUAL_TABLE_BYTES;
    if (!(transpositions_create(&shared->transpositions, table_bytes) &&
          (!problem->checkpoint || checkpoint_open(&work->saved, shared, problem)) &&
          table_create(&shared->table, problem->secrets, run) && search_from_root(work, run))) {
        shared->stopped = true;
        shared->out_of_memory = !job_cancelled(run) && !shared->fault;
    }
    table_destroy(&shared->table);
    bound_log_free(shared->log);
    free(work->saved.file.data);
    transpositions_destroy(&shared->transpositions);
}

static optimal_result conclude(const solving *work, const job *run) {
    bool finished = !work->shared.stopped || (work->tree && work->tree->settled);
    optimal_result result = {.ending = finished                     ? OPTIMAL_FINISHED
                                       : work->shared.out_of_memory ? OPTIMAL_OUT_OF_MEMORY
                                                                    : OPTIMAL_STOPPED,
                             .fault = work->shared.fault,
                             .error = work->shared.error,
                             .certificate_error = work->certificate_error,
                             .total = (int)run->figures[OPTIMAL_FIGURE_TOTAL],
                             .lower_bound = (int)run->figures[OPTIMAL_FIGURE_LOWER_BOUND]};
    if (result.total)
        result.tree = work->tree;
    else
        optimal_tree_free(work->tree);
    return result;
}

bool optimal_accepts(const mm_set *secrets) {
    const mm_game *game = secrets->game;
    return secrets->count > 0 && game->count <= OPTIMAL_MAX_CODES &&
           (uint64_t)game->count * secrets->count <= OPTIMAL_MAX_PAIRS &&
           (game->answers <= OPTIMAL_MAX_ANSWERS || game->answering == MM_BY_MARKS);
}

bool optimal_accepts_clues(const optimal_problem *problem) {
    const mm_set *secrets = problem->secrets;
    bool accepted = true;
    for (size_t i = 0; i < problem->played_count; i++) {
        uint32_t guess = problem->played[i];
        mm_clue clue = {guess, mm_answer(secrets->game, secrets->codes[0], guess)};
        for (uint32_t k = 1; k < secrets->count; k++)
            accepted &= mm_answer(secrets->game, secrets->codes[k], guess) == clue.answer;
        accepted &= !problem->fixes_first || mm_keeps_clue(secrets->game, problem->first, clue);
    }
    return accepted;
}

optimal_result optimal_solve(const optimal_problem *problem, job *run) {
    solving work = {.problem = problem,
                    .shared = {.consistent = problem->consistent,
                               .max_guesses = problem->least_worst_case ? 0
                                              : problem->max_guesses    ? problem->max_guesses
                                                                        : NO_LIMIT,
                               .width = problem->width,
                               .run = run,
                               .cluster = problem->cluster,
                               .tree_lock = PTHREAD_MUTEX_INITIALIZER},
                    .certificate_error = ECANCELED,
                    .started = job_clock_ms()};
    run->figures[OPTIMAL_FIGURE_TOTAL] = run->figures[OPTIMAL_FIGURE_LOWER_BOUND] = 0;
    run_search(&work, run);
    pthread_mutex_destroy(&work.shared.tree_lock);
    return conclude(&work, run);
}
