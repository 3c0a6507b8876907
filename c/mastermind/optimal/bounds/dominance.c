#include "mastermind/optimal/bounds/dominance.h"

#include <string.h>

// Features that part the set in the same way ask the same question. Questions are numbered from 1,
// and 0 stands for a feature that all members have, or none.
typedef struct {
    int count;
    uint16_t of[MOST_FEATURES];
} questions;

// Each feature's set of holders, as bits, turned round if need be to leave out the first member.
static uint64_t *find_holders(worker self, secret_set secrets, size_t words) {
    const answer_table *table = &self.shared->table;
    const feature_index *index = &table->features;
    uint64_t *holders = calloc(feature_count(table->game), words * sizeof *holders);
    if (!holders) {
        run_out_of_memory(self);
        return NULL;
    }
    const feature *first = features_at(index, table->codes[secrets.members[0]]);
    for (int i = 0; i < secrets.size; i++) {
        const feature *held = features_at(index, table->codes[secrets.members[i]]);
        for (int k = 0; k < index->per_code; k++) {
            holders[held[k] * words + i / 64] ^= (uint64_t)1 << i % 64;
            holders[first[k] * words + i / 64] ^= (uint64_t)1 << i % 64;
        }
    }
    return holders;
}

static bool find_questions(worker self, secret_set secrets, questions *asked) {
    size_t words = (secrets.size + 63) / 64;
    uint64_t *holders = find_holders(self, secrets, words), sums[MOST_FEATURES + 1];
    const uint64_t *example[MOST_FEATURES + 1];
    asked->count = 0;
    for (int held = 0; holders && held < feature_count(self.shared->table.game); held++) {
        const uint64_t *bits = holders + held * words;
        uint64_t sum = 0, any = 0;
        for (size_t word = 0; word < words; word++) {
            sum = 3 * sum + bits[word];
            any |= bits[word];
        }
        int same = any ? 1 : 0;
        while (any && same <= asked->count &&
               (sums[same] != sum || memcmp(example[same], bits, words * sizeof *bits) != 0))
            same++;
        if (same > asked->count) {
            sums[++asked->count] = sum;
            example[same] = bits;
        }
        asked->of[held] = (uint16_t)same;
    }
    free(holders);
    return !stopped(self) && holders;
}

// A block of 256 kept guesses has a set of bits for each question: those of them that ask it.
typedef uint64_t bits __attribute__((vector_size(32), aligned(8)));
enum { BLOCK = 256 };

typedef struct {
    const feature_index *index;
    questions asked;
    uint32_t kept;
    bits *askers; // [block][question]; for question 0, all that are kept
} filter;

ALWAYS_INLINE bool is_dominated(const filter *work, const uint16_t *own, int count) {
    const bits *askers = work->askers;
    for (uint32_t first = 0; first < work->kept; first += BLOCK, askers += work->asked.count + 1) {
        bits common = askers[own[0]];
        for (int i = 1; i < count; i++)
            common &= askers[own[i]];
        if (common[0] | common[1] | common[2] | common[3])
            return true;
    }
    return false;
}

ALWAYS_INLINE bool keep_if(filter *work, uint32_t code, bool always, int count) {
    uint16_t own[2 * MM_MAX_PEGS] = {0};
    for (int i = 0; i < count; i++)
        own[i] = work->asked.of[features_at(work->index, code)[i]];
    if (!always && is_dominated(work, own, count))
        return false;
    bits *askers = work->askers + (size_t)(work->kept / BLOCK) * (work->asked.count + 1);
    uint32_t place = work->kept++ % BLOCK;
    if (place == 0)
        memset(askers, 0, (work->asked.count + 1) * sizeof *askers);
    askers[0][place / 64] |= (uint64_t)1 << place % 64;
    for (int i = 0; i < count; i++)
        askers[own[i]][place / 64] |= (uint64_t)1 << place % 64;
    return true;
}

// A guess can be dominated only by one that asks as many questions, so those with most go first.
ALWAYS_INLINE void order_by_questions(const filter *work, const guess_pool *pool, uint8_t *counts,
                                      uint32_t *order, int per_code) {
    uint32_t starts[2 * MM_MAX_PEGS + 2] = {0};
    for (uint32_t column = 0; column < pool->count; column++) {
        const feature *held = features_at(work->index, pool_code(pool, column));
        int silent = 0;
        for (int i = 0; i < per_code; i++)
            silent += work->asked.of[held[i]] == 0;
        starts[(counts[column] = (uint8_t)silent) + 1]++;
    }
    for (int silent = 0; silent < per_code; silent++)
        starts[silent + 1] += starts[silent];
    for (uint32_t column = 0; column < pool->count; column++)
        order[starts[counts[column]]++] = column;
}

// Leaves the kept columns in `order`.
ALWAYS_INLINE void run_filter(filter *work, const guess_pool *pool, secret_set secrets,
                              uint8_t *is_kept, uint32_t *order, int per_code) {
    order_by_questions(work, pool, is_kept, order, per_code);
    memset(is_kept, 0, pool->count);
    for (int i = 0; i < secrets.size; i++) {
        uint32_t column = pool->columns[secrets.members[i]];
        is_kept[column] = keep_if(work, pool_code(pool, column), true, per_code);
    }
    for (uint32_t i = 0; i < pool->count; i++)
        is_kept[order[i]] |= keep_if(work, pool_code(pool, order[i]), false, per_code);
    for (uint32_t column = 0, count = 0; column < pool->count; column++) {
        order[count] = column;
        count += is_kept[column];
    }
}

#if CPU_X86
static TARGET_AVX2 void filter_five_pegs(filter *work, const guess_pool *pool, secret_set secrets,
                                         uint8_t *is_kept, uint32_t *order) {
    run_filter(work, pool, secrets, is_kept, order, 10);
}
#endif

guess_list dominance_filter(worker self, const guess_pool *pool, secret_set secrets) {
    const answer_table *table = &self.shared->table;
    filter work;
    work.index = &table->features;
    work.kept = 0;
    if (!find_questions(self, secrets, &work.asked))
        return (guess_list){NULL, 0};
    work.askers =
        allocate(self, (size_t)(pool->count / BLOCK + 1) * (work.asked.count + 1) * sizeof(bits));
    uint8_t *is_kept = allocate(self, pool->count);
    uint32_t *order = allocate(self, pool->count * sizeof *order);
    if (work.askers && is_kept && order) {
#if CPU_X86
        if (table->cpu >= CPU_AVX2 && table->game->pegs == 5)
            filter_five_pegs(&work, pool, secrets, is_kept, order);
        else
#endif
            run_filter(&work, pool, secrets, is_kept, order, table->features.per_code);
    }
    free(work.askers);
    free(is_kept);
    return (guess_list){order, work.kept};
}

guess_list dominated_by(worker self, secret_set secrets, uint32_t guess, uint32_t limit) {
    const feature_index *index = &self.shared->table.features;
    questions asked;
    if (!find_questions(self, secrets, &asked))
        return (guess_list){NULL, 0};
    bool is_asked[MOST_FEATURES + 1] = {true};
    for (int i = 0; i < index->per_code; i++)
        is_asked[asked.of[features_at(index, guess)[i]]] = true;
    guess_list found = {allocate(self, limit * sizeof *found.codes), 0};
    for (uint32_t code = 0; found.codes && code < limit; code++) {
        int i = 0;
        while (i < index->per_code && is_asked[asked.of[features_at(index, code)[i]]])
            i++;
        if (i == index->per_code)
            found.codes[found.count++] = code;
    }
    return found;
}
