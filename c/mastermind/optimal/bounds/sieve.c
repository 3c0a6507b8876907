#include "mastermind/optimal/bounds/sieve.h"

#include <string.h>

// Guesses whose labels are copied in one pass over the rows.
enum { BLOCKS_AT_ONCE = 8, GUESSES_AT_ONCE = BLOCKS_AT_ONCE * BLOCK_GUESSES };

typedef struct {
    _Alignas(ROW_ALIGNMENT) uint8_t cells[BLOCKS_AT_ONCE][BLOCK_MAX_SECRETS][BLOCK_GUESSES];
    uint32_t columns[GUESSES_AT_ONCE];
    candidate_parts candidates;
    int by_size[BLOCK_MAX_SECRETS + 1];
} sieve;

bool sieve_fits(const position *here) {
    return here->pool->rows && here->pool->win < BLOCK_LABELS &&
           here->secrets.size <= BLOCK_MAX_SECRETS;
}

static void copy_labels(const position *here, int guesses, sieve *work) {
    enum { STEP = 8 };
    for (int k = guesses; k % STEP; k++)
        work->columns[k] = 0;
    for (int i = 0; i < here->secrets.size; i++) {
        const uint8_t *row = here->pool->rows[here->secrets.members[i]];
        for (int first = 0; first < guesses; first += STEP) {
            uint8_t *cells = work->cells[first / BLOCK_GUESSES][i] + first % BLOCK_GUESSES;
            for (int k = 0; k < STEP; k++)
                cells[k] = row[work->columns[first + k]];
        }
    }
}

static void add_runs(const sieve *work, int candidate, candidate_parts *set) {
    const uint8_t *labels = work->cells[candidate / BLOCK_GUESSES][0] + candidate % BLOCK_GUESSES;
    uint8_t parts[BLOCK_LABELS][BLOCK_MAX_SECRETS + RUN];
    int sizes[BLOCK_LABELS] = {0}, run = set->starts[candidate], count = set->count;
    for (int i = 0; i < count; i++) {
        int label = labels[(size_t)i * BLOCK_GUESSES];
        parts[label][sizes[label]++] = (uint8_t)i;
    }
    memset(set->begins_part + run, 0, count / RUN + BLOCK_LABELS);
    for (int label = 0; label <= set->win; label++) {
        if (!sizes[label])
            continue;
        int runs = (sizes[label] + RUN - 1) / RUN;
        // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): the part has a member
        memset(parts[label] + sizes[label], parts[label][0], RUN);
        memcpy(set->members[run], parts[label], (size_t)runs * RUN);
        set->begins_part[run] = UINT8_MAX;
        run += runs;
    }
    set->starts[candidate + 1] = run;
}

static void split_by_candidates(const position *here, sieve *work) {
    candidate_parts *set = &work->candidates;
    set->count = here->secrets.size;
    set->win = here->pool->win;
    set->starts[0] = 0;
    for (int i = 0; i < set->count; i++)
        work->columns[i] = here->pool->columns[here->secrets.members[i]];
    copy_labels(here, set->count, work);
    for (int i = 0; i < set->count; i++)
        add_runs(work, i, set);
}

// Of m secrets, a guess with k parts takes at least 3m - k guesses, and a candidate with c outcomes
// 3m - 1 - c.
static void bound_block(worker self, const sieve *work, branching most, int block, int guesses,
                        int *bounds) {
    block_parts found;
    self.shared->table.kernels->try_candidates(&work->candidates, work->cells[block][0], &found);
    for (int k = 0; k < guesses; k++) {
        int64_t total = work->candidates.count;
        for (int label = 0; label < work->candidates.win; label++) {
            int size = found.sizes[label][k], by_size = work->by_size[size];
            int by_others = 3 * size - smaller(size, most.parts);
            int own = smaller(by_others, 3 * size - 1 - found.outcomes[label][k]);
            total += own > by_size ? own : by_size;
        }
        bounds[k] = total < IMPOSSIBLE ? (int)total : IMPOSSIBLE;
    }
}

int *sieve_bounds(worker self, const position *here, branching most, guess_list guesses) {
    int *bounds = allocate(self, guesses.count * sizeof *bounds);
    sieve *work = aligned_alloc(ROW_ALIGNMENT, sizeof *work);
    if (!bounds || !work) {
        run_out_of_memory(self);
        free(bounds);
        free(work);
        return NULL;
    }
    work->by_size[0] = 0;
    for (int size = 1; size <= here->secrets.size; size++)
        work->by_size[size] = size_bound(most, size, here->guesses_left - 1);
    if (guesses.count)
        split_by_candidates(here, work);
    for (int first = 0; first < (int)guesses.count; first += GUESSES_AT_ONCE) {
        int count = smaller(GUESSES_AT_ONCE, (int)guesses.count - first);
        for (int k = 0; k < count; k++)
            pool_column(here->pool, guesses.codes[first + k], &work->columns[k]);
        copy_labels(here, count, work);
        for (int k = 0; k < count; k += BLOCK_GUESSES)
            bound_block(self, work, most, k / BLOCK_GUESSES, smaller(BLOCK_GUESSES, count - k),
                        bounds + first + k);
    }
    free(work);
    return bounds;
}
