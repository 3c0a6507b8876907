#include "mastermind/optimal/search/position.h"

#include <string.h>

#include "mastermind/optimal/symmetry/canonical.h"

// Guesses in a row that the stack has room for. Only answers that tell nothing come near it.
enum { DEEPEST = 5040 };

// Sizes of set. A smaller one is settled by its candidates or by any guess that tells it apart. In
// a larger one, trying each candidate costs more than it is likely to raise the bound.
enum { SMALLEST_IN_TABLE = 4, LARGEST_TRIED = 32 };

// The parts of at least so many members, each as its size above its place, smallest first.
static int sort_parts(const partition *found, int smallest, uint32_t *sorted) {
    int count = 0;
    for (int i = 0; i < found->count; i++) {
        int size = found->sizes[found->parts[i]];
        sorted[count] = (uint32_t)size << 16 | (uint32_t)i;
        count += size >= smallest ? 1 : 0;
    }
    for (int i = 1; i < count; i++) {
        uint32_t moved = sorted[i];
        int at = i;
        for (; at > 0 && sorted[at - 1] > moved; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = moved;
    }
    return count;
}

static void add_hard_rules(worker self, const position *whole, uint32_t guess, split *made) {
    const answer_table *table = &self.shared->table;
    hard_rules *rules = (hard_rules *)(made->parts + made->count);
    for (int i = 0; i < made->count; i++) {
        // NOLINTBEGIN(clang-analyzer-core.uninitialized.ArraySubscript): no part is empty
        rules[i] = hard_rules_after(&table->features, whole->hard, guess,
                                    table->codes[made->parts[i].secrets.members[0]]);
        // NOLINTEND(clang-analyzer-core.uninitialized.ArraySubscript)
        made->parts[i].hard = &rules[i];
    }
}

// Uses up `found`. One block holds the parts, their hard rules and their members.
static split *build_split(worker self, const position *whole, branching most, uint32_t guess,
                          partition *found, int smallest) {
    uint32_t sorted[OPTIMAL_MAX_SECRETS + 1];
    int size = whole->secrets.size, count = sort_parts(found, smallest, sorted), next = 0;
    size_t head =
        sizeof(split) + count * (sizeof(position) + (whole->hard ? sizeof(hard_rules) : 0));
    split *made = allocate(self, head + (size_t)2 * size * sizeof(secret_id));
    if (!made)
        return NULL;
    made->count = count;
    secret_id *members = (secret_id *)((uint8_t *)made + head);

    // From here on a label has the place of its next member. Parts that are left out overwrite each
    // other in the second half.
    int *places = found->sizes;
    for (int i = 0; i < found->count; i++)
        places[found->parts[i]] = size;
    places[found->win] = size;
    for (int i = 0; i < count; i++) {
        int part = (int)(sorted[i] >> 16);
        made->parts[i] = (position){.secrets = {members + next, part},
                                    .guesses_left = whole->guesses_left - 1,
                                    .known = {size_bound(most, part, whole->guesses_left - 1),
                                              part <= 2 ? EXACT : FROM_SIZE},
                                    .pool = whole->pool};
        places[found->parts[sorted[i] & UINT16_MAX]] = next;
        next += part;
    }
    for (int i = 0; i < size; i++)
        members[places[found->labels[i]]++] = whole->secrets.members[i];
    if (whole->hard)
        add_hard_rules(self, whole, guess, made);
    return made;
}

static split *split_from(worker self, const position *whole, branching most, uint32_t guess,
                         int smallest, int limit) {
    partition found;
    if (self.shared->max_guesses - whole->guesses_left >= DEEPEST)
        run_out_of_memory(self);
    if (self.shared->out_of_memory ||
        !pool_partition(self, whole->pool, whole->secrets, guess, &found))
        return NULL;
    int64_t total = whole->secrets.size;
    for (int i = 0; i < found.count; i++)
        total += size_bound(most, found.sizes[found.parts[i]], whole->guesses_left - 1);
    if (total > IMPOSSIBLE || (smallest > 1 && found.count == 1 && !found.sizes[found.win]))
        total = IMPOSSIBLE;
    split *made = total < limit ? build_split(self, whole, most, guess, &found, smallest)
                                : allocate(self, sizeof *made);
    if (made && total >= limit)
        made->count = 0;
    if (made)
        made->total = (int)total;
    return made;
}

split *position_split(worker self, const position *whole, uint32_t guess) {
    return split_from(self, whole, widest_branching(&self.shared->table), guess, 1, IMPOSSIBLE + 1);
}

split *position_split_open(worker self, const position *whole, branching most, uint32_t guess,
                           int limit) {
    return split_from(self, whole, most, guess, 3, limit);
}

static int count_bits(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}

// A clash is a member that gives the guess the same answer as an earlier one. With few answers,
// they are bits of a word. It stops counting after the first few members if it has more than
// `enough`.
static int clashes_by_bits(const uint8_t *const *rows, int size, uint32_t column, int enough) {
    uint32_t seen = 0;
    int i = 0;
    for (int end = smaller(size, LARGEST_SMALL_SET); i < end; i++)
        seen |= (uint32_t)1 << rows[i][column];
    int clashes = i - count_bits(seen);
    if (i == size || clashes > enough)
        return clashes;
    for (; i < size; i++)
        seen |= (uint32_t)1 << rows[i][column];
    return size - count_bits(seen);
}

// With many answers, only those among the first few members are counted.
static int clashes_by_pairs(const answer_table *table, const position *here, secret_id guess) {
    const guess_pool *pool = here->pool;
    int clashes = 0, answers[LARGEST_SMALL_SET];
    for (int i = 0; i < smaller(here->secrets.size, LARGEST_SMALL_SET); i++) {
        secret_id secret = here->secrets.members[i];
        answers[i] = pool->rows ? pool->rows[secret][pool->columns[guess]]
                                : mm_answer(table->game, table->codes[secret], table->codes[guess]);
        bool clash = false;
        for (int k = 0; k < i; k++)
            clash |= answers[k] == answers[i];
        clashes += clash;
    }
    return clashes;
}

// With c clashes, n secrets take at least 2n - 1 + c guesses if the guess is a candidate, and one
// more if it is not. So the least that their number allows needs a candidate with the fewest
// clashes that it allows. In a small set, a candidate with no clash or one also achieves its bound.
void position_try_candidates(worker self, position *here, branching most) {
    int size = here->secrets.size, fewest = size > most.outcomes ? size - most.outcomes : 0;
    bool is_small = size <= LARGEST_SMALL_SET;
    if (here->known.kind != FROM_SIZE)
        return;
    here->known.kind = FROM_CANDIDATES;
    if (size > LARGEST_TRIED || here->known.total > 2 * size + fewest - !is_small)
        return;
    const guess_pool *pool = here->pool;
    const secret_id *members = here->secrets.members;
    const uint8_t *rows[LARGEST_TRIED];
    bool by_bits = pool->rows && pool->win < 32;
    for (int i = 0; by_bits && i < size; i++)
        rows[i] = pool->rows[members[i]];
    bound best = {2 * size + fewest, FROM_CANDIDATES};
    for (int i = 0; i < size; i++) {
        int clashes = by_bits ? clashes_by_bits(rows, size, pool->columns[members[i]], fewest)
                              : clashes_by_pairs(&self.shared->table, here, members[i]);
        if (is_small && clashes <= 1 && here->guesses_left >= 2 + clashes)
            best = (bound){2 * size - 1 + clashes, EXACT};
        if (clashes <= fewest) {
            if (best.kind == EXACT)
                here->known = best;
            return;
        }
    }
    here->known = best;
}

static fingerprint hard_rules_key(const hard_rules *rules) {
    fingerprint sum = {0, 0};
    for (int i = 0; rules && i < rules->count; i++)
        sum = fingerprint_sum(sum, secret_key(rules->required[i], UINT64_MAX));
    return sum;
}

// Sums, so that the members' hashes do not wait for each other.
fingerprint position_fingerprint(const position *here, uint64_t salt) {
    fingerprint key = hard_rules_key(here->hard);
    for (int i = 0; i < here->secrets.size; i++)
        key = fingerprint_sum(key, secret_key(here->secrets.members[i], salt));
    return key;
}

static fingerprint key_of(worker self, const position *here) {
    const answer_table *table = &self.shared->table;
    // A width breaks ties by code, and hard mode allows guesses by their symbols, so there renamed
    // sets need not have the same total.
    if (table->game->has_swaps && !self.shared->width && !here->hard) {
        symbol_counts seen;
        renaming names;
        return canonical_form(table, here->secrets, &seen, &names);
    }
    fingerprint key = hard_rules_key(here->hard);
    for (int i = 0; i < here->secrets.size; i++)
        key = fingerprint_sum(key, table->keys[here->secrets.members[i]]);
    return key;
}

void position_identify(worker self, position *here) {
    int size = here->secrets.size;
    if (size <= LARGEST_SMALL_SET)
        position_try_candidates(self, here, widest_branching(&self.shared->table));
    if (here->has_key || size < SMALLEST_IN_TABLE || here->known.kind == EXACT)
        return;
    // No strategy needs more guesses than there are secrets.
    uint64_t limit = here->guesses_left < size ? here->guesses_left : 0;
    here->key = key_of(self, here);
    here->key.low += limit * 0x9e3779b97f4a7c15;
    here->key.high += limit * 0xbf58476d1ce4e5b9;
    here->has_key = true;
    transpositions_prefetch(&self.shared->transpositions, here->key);
}

void position_recall(worker self, position *here) {
    position_identify(self, here);
    if (here->has_key)
        transpositions_probe(&self.shared->transpositions, here->key, &here->known);
}

void position_record(worker self, position *here, bound proved) {
    if (stopped(self))
        return;
    if (proved.total > here->known.total)
        here->known.total = proved.total;
    here->known.kind = proved.kind;
    if (here->has_key)
        transpositions_store(&self.shared->transpositions, here->key, here->known);
}

bool position_has_code(const answer_table *table, const position *here, uint32_t code) {
    int low = 0, high = here->secrets.size - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (table->codes[here->secrets.members[middle]] < code)
            low = middle + 1;
        else
            high = middle;
    }
    return table->codes[here->secrets.members[low]] == code;
}
