#include "mastermind/optimal/bounds/guess_bounds.h"

#include <string.h>

#include "mastermind/optimal/bounds/dominance.h"

// For a smaller set, finding the dominated guesses costs more than searching them.
enum { SMALLEST_WITHOUT_DOMINATED = 32 };

// For a smaller set, one of the first guesses tried is nearly always the best.
enum { SMALLEST_FILTERED = 8 };

// From this size of set, threads take a strip of the guesses each.
enum { SMALLEST_SHARED = 256, STRIP = 16 * ROW_ALIGNMENT };

typedef struct {
    const mm_kernels *kernels;
    row_set set;
    void *sizes; // or NULL to count parts alone
    uint8_t *merits;
    atomic_int best;
} sweep;

static int sweep_rows(const sweep *work, const row_set *set) {
    return work->sizes ? work->kernels->count_sizes(set, work->sizes, work->merits)
                       : work->kernels->count_parts(set, work->merits);
}

static void sweep_strip(teammate *mate, void *context, uint32_t strip) {
    (void)mate;
    sweep *work = context;
    row_set set = work->set;
    set.start = (size_t)strip * STRIP;
    set.end = set.start + STRIP < set.end ? set.start + STRIP : set.end;
    int found = sweep_rows(work, &set);
    for (int best = work->best; found > best;)
        if (atomic_compare_exchange_weak(&work->best, &best, found))
            break;
}

// Returns the highest merit.
static int sweep_all(worker self, row_set set, void *sizes, uint8_t *merits) {
    sweep work = {self.shared->table.kernels, set, sizes, merits, 0};
    if (set.count < SMALLEST_SHARED)
        return sweep_rows(&work, &set);
    team_for_each(self.mate, (uint32_t)((set.end + STRIP - 1) / STRIP), sweep_strip, &work);
    return work.best;
}

static int best_candidate(const guess_bounds *bounds) {
    const position *here = &bounds->at;
    int best = 0;
    for (int i = 0; i < here->secrets.size; i++) {
        uint32_t column = here->pool->columns[here->secrets.members[i]];
        int merit = column < bounds->length ? bounds->merits[column] : 0;
        best = merit > best ? merit : best;
    }
    return best;
}

// A candidate's merit gets the bonus. Where only candidates may be played, the rest get none.
static void favour_candidates(worker self, int bonus, guess_bounds *bounds) {
    const position *here = &bounds->at;
    uint8_t *before = bounds->merits,
            *kept = self.shared->consistent ? allocate(self, bounds->length) : NULL;
    if (kept) {
        bounds->merits = memset(kept, 0, bounds->length);
        bounds->best_merit = 0;
    }
    for (int i = 0; i < here->secrets.size; i++) {
        uint32_t column = here->pool->columns[here->secrets.members[i]];
        int merit = column < bounds->length ? bounds->merits[column] = before[column] + bonus : 0;
        bounds->best_merit = merit > bounds->best_merit ? merit : bounds->best_merit;
    }
    if (kept)
        free(before);
}

// What must come off the capped sizes for every merit to fit a byte.
static int floor_of_sizes(branching most, int size) {
    int highest = smaller(most.parts * most.outcomes, size) + most.parts + 3;
    return highest > UINT8_MAX ? highest - UINT8_MAX : 0;
}

// A width ranks guesses by these bounds, so it keeps to those that need no floor.
static bool weighs_sizes(worker self, branching most, int size) {
    return 2 * size > 7 * most.outcomes && most.outcomes <= ROWS_MAX_CAP &&
           floor_of_sizes(most, size) <= (self.shared->width ? 0 : UINT8_MAX);
}

// Sets each merit to the number of parts. Returns the sizes of the parts, if they are asked for and
// there is the memory. Release them with free().
static void *count_parts(worker self, row_set set, bool with_sizes, guess_bounds *bounds) {
    const guess_pool *pool = bounds->at.pool;
    void *sizes =
        with_sizes ? aligned_alloc(ROW_ALIGNMENT, bounds->length * counter_bytes(pool->win)) : NULL;
    if (with_sizes && !sizes)
        run_out_of_memory(self);
    int parts = bounds->best_merit = sweep_all(self, set, sizes, bounds->merits);
    if (bounds->length > pool->count)
        memset(bounds->merits + pool->count, 0, bounds->length - pool->count);
    int outcomes = best_candidate(bounds) + 1;
    bounds->most = (branching){parts, outcomes > parts ? outcomes : parts};
    return sizes;
}

// Of n secrets, a guess finds w (1 for a candidate, else 0). Two guesses find at most one more in
// each part, and three at most `outcomes` more. So the total is at least
//
//     n + (n - w) + (n - w - parts) + (n - w - sum of min(size, outcomes))
//
// and the last term is worth working out only where parts are large.
static bool bound_by_rows(worker self, guess_bounds *bounds) {
    const guess_pool *pool = bounds->at.pool;
    secret_set secrets = bounds->at.secrets;
    const uint8_t **rows =
        (const uint8_t **)allocate(self, (secrets.size + ROWS_AT_ONCE) * sizeof *rows);
    if (!rows)
        return false;
    for (int i = 0; i < secrets.size + ROWS_AT_ONCE; i++)
        rows[i] = i < secrets.size ? pool->rows[secrets.members[i]] : pool->blank;
    // With two guesses left, only one that tells all secrets apart is of use. A width ranks the
    // rest.
    int least_parts = bounds->at.guesses_left == 2 && !self.shared->width ? secrets.size - 1 : 0;
    row_set set = {rows, secrets.size, pool->win, 0, bounds->length, least_parts};
    // One pass does for both, if it is plain beforehand that the sizes will count.
    void *sizes = count_parts(
        self, set, weighs_sizes(self, (branching){pool->win - 1, pool->win}, secrets.size), bounds);
    bool weighs = weighs_sizes(self, bounds->most, secrets.size);
    if (weighs && !sizes)
        sizes = count_parts(self, set, true, bounds);
    int terms = weighs && sizes ? 4 : 3;
    int floor = terms == 4 ? floor_of_sizes(bounds->most, secrets.size) : 0;
    if (terms == 4)
        bounds->best_merit = self.shared->table.kernels->add_capped_sizes(
            &set, sizes, bounds->most.outcomes, floor, bounds->merits);
    free(sizes);
    bounds->base = terms * secrets.size - floor;
    favour_candidates(self, terms - 1, bounds);
    free((void *)rows);
    return true;
}

// A guess may then make more parts than a merit holds. Those that make fewest share the lowest
// merit, which only weakens their bounds.
static bool bound_without_rows(worker self, guess_bounds *bounds) {
    const guess_pool *pool = bounds->at.pool;
    uint16_t *counts = allocate(self, pool->count * sizeof *counts);
    bool counted = counts && pool_count_parts(self, pool, bounds->at.secrets, counts);
    if (counted) {
        int parts = 0;
        for (uint32_t column = 0; column < pool->count; column++)
            parts = counts[column] > parts ? counts[column] : parts;
        int excess = parts > MOST_LABELLED ? parts - MOST_LABELLED : 0;
        memset(bounds->merits, 0, bounds->length);
        for (uint32_t column = 0; column < pool->count; column++)
            bounds->merits[column] =
                (uint8_t)(counts[column] > excess ? counts[column] - excess : 1);
        bounds->most = (branching){parts, parts + 1};
        bounds->best_merit = parts - excess;
        bounds->base = 3 * bounds->at.secrets.size - excess;
        favour_candidates(self, 2, bounds);
    }
    free(counts);
    return counted;
}

// Which guesses are dominated depends on the path to a set, and a width must choose among the same
// ones on every path. Symmetry drops guesses too, and could drop the one that stands for the rest.
static bool can_drop_dominated(worker self, const position *here) {
    const search *shared = self.shared;
    return shared->table.game->answering == MM_BY_MARKS && !here->hard && !shared->consistent &&
           !shared->width && !shared->table.game->has_swaps &&
           here->secrets.size >= SMALLEST_WITHOUT_DOMINATED && here->guesses_left > 2;
}

static void choose_pool(worker self, dominated_guesses dominated, guess_bounds *bounds) {
    position *here = &bounds->at;
    const guess_pool *source = here->hard ? &self.shared->table.all : here->pool;
    bounds->lacks_dominated = dominated == DROP_DOMINATED && can_drop_dominated(self, here);
    guess_list kept = bounds->lacks_dominated ? dominance_filter(self, source, here->secrets)
                                              : (guess_list){NULL, source->count};
    if (here->hard && (kept.codes = allocate(self, source->count * sizeof *kept.codes)))
        kept.count =
            hard_rules_allow(&self.shared->table.features, here->hard, source->count, kept.codes);
    bool gains_rows = !here->pool->rows && here->secrets.size <= MOST_LABELLED;
    if (!stopped(self) && (kept.count < here->pool->count || gains_rows))
        here->pool = bounds->own_pool =
            pool_select(self, source, here->secrets, kept.codes ? &kept : NULL);
    free(kept.codes);
}

// Which guesses a width tries depends on how many are listed, so it lists them all.
static size_t columns_needed(worker self, guess_bounds *bounds) {
    const answer_table *table = &self.shared->table;
    const position *here = &bounds->at;
    if (!here->pool->places || self.shared->width)
        return here->pool->stride;
    int twins = symmetry_highest_twins(table, here->secrets, &bounds->symmetries);
    return (size_t)(table->needed[twins] + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT * ROW_ALIGNMENT;
}

bool guess_bounds_compute(worker self, const position *here, dominated_guesses dominated,
                          guess_bounds *bounds) {
    *bounds = (guess_bounds){.at = *here};
    if (!should_stop(self))
        choose_pool(self, dominated, bounds);
    const guess_pool *pool = bounds->at.pool;
    bounds->length = pool ? columns_needed(self, bounds) : 0;
    if (!stopped(self) && pool && (bounds->merits = allocate(self, bounds->length)) &&
        (pool->rows ? bound_by_rows(self, bounds) : bound_without_rows(self, bounds)))
        return true;
    guess_bounds_release(bounds);
    return false;
}

void guess_bounds_release(guess_bounds *bounds) {
    free(bounds->merits);
    free(bounds->symmetries);
    free(bounds->own_pool);
    *bounds = (guess_bounds){0};
}

guess_list guess_bounds_take(worker self, guess_bounds *bounds, int limit) {
    const answer_table *table = &self.shared->table;
    const position *here = &bounds->at;
    guess_list taken = {NULL, 0};
    if (guess_bounds_least(bounds) >= limit)
        return taken;
    taken.codes = allocate(self, bounds->length * sizeof *taken.codes);
    int least = bounds->base - limit + 1;
    if (taken.codes)
        taken.count = table->kernels->select(bounds->merits, bounds->length, least > 1 ? least : 1,
                                             taken.codes, &bounds->best_merit);
    for (uint32_t i = 0; i < taken.count; i++) {
        bounds->merits[taken.codes[i]] = 0;
        taken.codes[i] = pool_code(here->pool, taken.codes[i]);
    }
    if (here->secrets.size >= SMALLEST_FILTERED && !bounds->is_narrowed && !here->hard)
        symmetry_filter(table, here->secrets, &bounds->symmetries, &taken);
    if (here->pool->places && taken.count > 1)
        mm_sort_codes(taken.codes, taken.count);
    return taken;
}

void guess_bounds_clear(guess_bounds *bounds) {
    memset(bounds->merits, 0, bounds->length);
    bounds->best_merit = 0;
    bounds->is_narrowed = true;
}

void guess_bounds_put_back(guess_bounds *bounds, uint32_t guess, int guess_bound) {
    uint32_t column;
    pool_column(bounds->at.pool, guess, &column);
    bounds->merits[column] = (uint8_t)(bounds->base - guess_bound);
    if (bounds->merits[column] > bounds->best_merit)
        bounds->best_merit = bounds->merits[column];
}
