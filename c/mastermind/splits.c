#include "mastermind/splits.h"

#include <stdlib.h>

#include "mastermind/vector/kernels.h"
#include "support/random.h"

// Parts larger than this are too few to be worth a table.
enum { MOST_WEIGHTS = 1 << 16 };

typedef struct {
    _Alignas(64) uint64_t cost; // a cache line for each worker
    uint32_t guess;
    mm_parts *parts; // to work in, for secrets that are not in blocks
} best_guess;

typedef struct {
    job *run;
    const mm_set *pool;
    mm_secrets *secrets;
    mm_measure measure;
    uint64_t *weights;
    uint32_t weight_count;
    // The cost of the most even split into each number of parts, and the least of them all.
    uint64_t floor[MM_MAX_ANSWERS + 1], least;
    _Atomic uint64_t last_block; // no later block can hold a better guess
    best_guess *bests;
    uint64_t *prints; // in place of costs: of each guess, a hash of its sizes in any order
} search;

static uint64_t block_count(const mm_set *pool) {
    return (pool->count + MM_BLOCK - 1) / MM_BLOCK;
}

// How many guesses it tallied: perhaps none, if none makes `least_parts` parts.
static int tally_block(const search *state, uint64_t block, int least_parts, mm_tally *tally) {
    uint64_t left = state->pool->count - block * MM_BLOCK;
    int count = left < MM_BLOCK ? (int)left : MM_BLOCK;
    const uint32_t *guesses = state->pool->codes + block * MM_BLOCK;
    return mm_kernels_for(state->run->cpu)
                   ->tally_guesses(state->secrets, guesses, count, least_parts, tally)
               ? count
               : 0;
}

static uint64_t parts_cost(const search *state, uint32_t parts) {
    int answers = state->pool->game->answers;
    return (uint64_t)(answers > MM_MAX_ANSWERS ? answers : MM_MAX_ANSWERS) - parts;
}

static uint64_t part_weight(const search *state, uint32_t size) {
    if (state->measure == MM_SQUARED_PARTS)
        return (uint64_t)size * size;
    return size < state->weight_count ? state->weights[size] : mm_entropy_weight(size);
}

static uint64_t even_split_cost(const search *state, uint32_t size, uint32_t parts) {
    uint32_t small = size / parts, larger = size % parts;
    if (state->measure == MM_LARGEST_PART)
        return small + (larger > 0);
    if (state->measure == MM_PARTS)
        return parts_cost(state, parts);
    return (parts - larger) * part_weight(state, small) + larger * part_weight(state, small + 1);
}

static uint64_t summed_weights(const search *state, const mm_tally *tally, int lane) {
    uint64_t sum = 0;
    for (int answer = 0; answer < state->pool->game->answers; answer++)
        sum += part_weight(state, tally->sizes[answer][lane]);
    return sum;
}

// The cost of a guess, or any figure above `bound` if its cost is above that.
ALWAYS_INLINE uint64_t guess_cost(const search *state, const mm_tally *tally, int lane,
                                  uint64_t bound) {
    if (state->measure == MM_LARGEST_PART)
        return tally->largest[lane];
    if (state->measure == MM_SQUARED_PARTS && state->secrets->set->count <= MM_SQUARES_FIT)
        return tally->squares[lane];
    uint64_t floor = state->floor[tally->parts[lane]];
    return state->measure == MM_PARTS || floor > bound ? floor : summed_weights(state, tally, lane);
}

static int parts_to_beat(const search *state, uint64_t cost) {
    int parts = 1;
    while (state->floor[parts] >= cost && state->floor[parts] > state->least)
        parts++;
    return parts;
}

static void stop_after(search *state, uint64_t block) {
    uint64_t last = state->last_block;
    while (block < last && !atomic_compare_exchange_weak(&state->last_block, &last, block))
        continue;
}

static void search_tallied(const search *state, uint64_t block, best_guess *best) {
    mm_tally tally;
    int count = tally_block(state, block, parts_to_beat(state, best->cost), &tally);
    for (int lane = 0; lane < count; lane++) {
        uint64_t cost = guess_cost(state, &tally, lane, best->cost - 1);
        if (cost < best->cost)
            *best = (best_guess){cost, state->pool->codes[block * MM_BLOCK + (uint64_t)lane], NULL};
    }
}

static uint64_t split_cost(const search *state, const mm_parts *parts) {
    if (state->measure == MM_PARTS)
        return parts_cost(state, parts->count);
    uint64_t cost = 0;
    for (uint32_t part = 0; part < parts->count; part++) {
        uint32_t size = mm_part_size(parts, part);
        cost = state->measure != MM_LARGEST_PART ? cost + part_weight(state, size)
               : size > cost                     ? size
                                                 : cost;
    }
    return cost;
}

static void search_singly(const search *state, uint64_t block, best_guess *best) {
    const mm_set *pool = state->pool;
    for (uint64_t i = block * MM_BLOCK; i < (block + 1) * MM_BLOCK && i < pool->count; i++) {
        mm_secrets_parts(state->secrets, state->run->cpu, pool->codes[i], best->parts);
        uint64_t cost = split_cost(state, best->parts);
        if (cost < best->cost)
            *best = (best_guess){cost, pool->codes[i], best->parts};
    }
}

// A worker meets its blocks in rising order, so its first guess of a cost is its lowest.
static void search_block(void *context, int worker, uint64_t block) {
    search *state = context;
    if (block > state->last_block)
        return;
    best_guess best = state->bests[worker];
    if (state->secrets->in_blocks)
        search_tallied(state, block, &best);
    else
        search_singly(state, block, &best);
    state->bests[worker] = best;
    if (best.cost == state->least)
        stop_after(state, block);
    job_advance(state->run, 1);
}

static void find_floors(search *state, const mm_set *candidates) {
    uint32_t answers = (uint32_t)candidates->game->answers;
    uint32_t most = answers < candidates->count ? answers : candidates->count;
    for (uint32_t parts = 1; parts <= most && parts <= MM_MAX_ANSWERS; parts++)
        state->floor[parts] = even_split_cost(state, candidates->count, parts);
    state->least = most > 0 ? even_split_cost(state, candidates->count, most) : 0;
}

// Runs the task on each block of the pool, and gives the workers' best guess. False when memory
// runs out.
static bool scan_pool(search *state, const mm_set *candidates,
                      void (*task)(void *context, int worker, uint64_t block), best_guess *best) {
    job *run = state->run;
    *best = (best_guess){UINT64_MAX, state->pool->codes[0], NULL};
    state->secrets = mm_secrets_new(candidates);
    state->bests = aligned_alloc(_Alignof(best_guess), (size_t)run->threads * sizeof(best_guess));
    bool allocated = state->secrets && state->bests;
    int workers = 0;
    for (; allocated && workers < run->threads; workers++) {
        state->bests[workers] = *best;
        allocated =
            state->secrets->in_blocks ||
            (state->bests[workers].parts = mm_parts_new(candidates->game, candidates->count));
    }
    run->total = state->last_block = block_count(state->pool);
    if (allocated)
        job_for_each(run, block_count(state->pool), task, state);
    for (int worker = 0; worker < workers; worker++) {
        best_guess other = state->bests[worker];
        if (other.cost < best->cost || (other.cost == best->cost && other.guess < best->guess))
            *best = other;
        free(other.parts);
    }
    free(state->secrets);
    free(state->bests);
    return allocated;
}

bool mm_cheapest_guess(job *run, const mm_set *candidates, const mm_set *pool, mm_measure measure,
                       mm_choice *choice) {
    search state = {.run = run, .pool = pool, .measure = measure};
    if (measure == MM_ENTROPY) {
        state.weight_count =
            candidates->count < MOST_WEIGHTS ? candidates->count + 2 : MOST_WEIGHTS;
        if (!(state.weights = mm_entropy_weights(state.weight_count)))
            return false;
    }
    find_floors(&state, candidates);
    best_guess best;
    bool scanned = scan_pool(&state, candidates, search_block, &best);
    *choice = (mm_choice){best.guess, best.cost, best.cost == state.least};
    free(state.weights);
    return scanned;
}

static void fingerprint_block(void *context, int worker, uint64_t block) {
    search *state = context;
    const mm_set *pool = state->pool;
    mm_parts *parts = state->bests[worker].parts;
    mm_tally tally;
    int count = parts ? 0 : tally_block(state, block, 0, &tally);
    for (int answer = 0; count > 0 && answer < pool->game->answers; answer++)
        for (int lane = 0; lane < count; lane++)
            state->prints[block * MM_BLOCK + lane] +=
                random_mix(tally.sizes[answer][lane] + RANDOM_GOLDEN_RATIO);
    for (uint64_t i = block * MM_BLOCK; parts && i < (block + 1) * MM_BLOCK && i < pool->count;
         i++) {
        mm_secrets_parts(state->secrets, state->run->cpu, pool->codes[i], parts);
        for (uint32_t part = 0; part < parts->count; part++)
            state->prints[i] += random_mix(mm_part_size(parts, part) + RANDOM_GOLDEN_RATIO);
    }
    job_advance(state->run, 1);
}

static mm_set *first_of_each_print(const mm_set *pool, const uint64_t *prints) {
    size_t slots = 2;
    while (slots < 2 * (size_t)pool->count)
        slots *= 2;
    uint32_t *seen = calloc(slots, sizeof *seen); // a place in the pool, from 1
    mm_set *firsts = seen ? mm_set_new(pool->game, pool->count) : NULL;
    for (uint32_t i = 0; firsts && i < pool->count; i++) {
        size_t slot = prints[i] & (slots - 1);
        while (seen[slot] && prints[seen[slot] - 1] != prints[i])
            slot = (slot + 1) & (slots - 1);
        if (!seen[slot]) {
            seen[slot] = i + 1;
            firsts->codes[firsts->count++] = pool->codes[i];
        }
    }
    free(seen);
    return firsts ? mm_set_trim(firsts) : NULL;
}

mm_set *mm_distinct_splits(job *run, const mm_set *candidates, const mm_set *pool) {
    search state = {.run = run, .pool = pool, .prints = calloc(pool->count, sizeof(uint64_t))};
    bool scanned =
        state.prints && scan_pool(&state, candidates, fingerprint_block, &(best_guess){0});
    mm_set *distinct = scanned ? first_of_each_print(pool, state.prints) : NULL;
    free(state.prints);
    return distinct;
}
