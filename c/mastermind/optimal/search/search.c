#include "mastermind/optimal/search/search.h"

#include "mastermind/optimal/bounds/sieve.h"
#include "mastermind/optimal/parallel/ranks.h"
#include "mastermind/optimal/search/ordering.h"

// Sizes of set from which:
enum {
    SMALLEST_TIMED_POSITION = 16, // a result is timed for the checkpoint's log
    SMALLEST_SIEVED = 20,         // the sieve is quicker than splitting by each guess
    SMALLEST_SHARED = 40,         // guesses go to other threads
    SMALLEST_ESTIMATED = 128,     // an estimate orders the guesses better than their bounds
    SMALLEST_TIMED_GUESS = 128,   // the result of each guess is timed too
};

void search_one_step(worker self, position *here) {
    guess_bounds bounds;
    position_recall(self, here);
    if (here->known.kind >= FROM_GUESSES ||
        !guess_bounds_compute(self, here, KEEP_DOMINATED, &bounds))
        return;
    int by_size = size_bound(bounds.most, here->secrets.size, here->guesses_left);
    int by_guess = guess_bounds_least(&bounds);
    position_record(self, here, (bound){by_size > by_guess ? by_size : by_guess, FROM_GUESSES});
    guess_bounds_release(&bounds);
}

typedef enum { CANDIDATES, IDENTIFY, RECALL, LOOK_AHEAD, SOLVE } effort;

// A guess whose parts' bounds are being raised, until their total reaches the limit or is exact.
typedef struct {
    worker self;
    split *made;
    branching most;
    int limit;
} refutation;

static bool is_open(const refutation *guess) {
    return guess->made->total < guess->limit;
}

ALWAYS_INLINE void raise_part(const refutation *guess, int index, effort work, int limit) {
    position *part = &guess->made->parts[index];
    int others = guess->made->total - part->known.total;
    if (part->known.kind == EXACT)
        return;
    if (work == CANDIDATES)
        position_try_candidates(guess->self, part, guess->most);
    else if (work == IDENTIFY)
        position_identify(guess->self, part);
    else if (work == RECALL)
        position_recall(guess->self, part);
    else if (work == LOOK_AHEAD)
        search_one_step(guess->self, part);
    else
        search_position(guess->self, part, limit == IMPOSSIBLE ? IMPOSSIBLE : limit - others);
    guess->made->total = add_totals(others, part->known.total);
}

ALWAYS_INLINE void raise_parts(const refutation *guess, int first, int end, int step, effort work) {
    for (int i = first; i != end && is_open(guess); i += step)
        raise_part(guess, i, work, guess->limit);
}

// Each part's entry in the transposition table is prefetched while the part before it is probed.
static void recall_parts(const refutation *guess) {
    for (int i = 0; i <= guess->made->count && is_open(guess); i++) {
        if (i < guess->made->count)
            raise_part(guess, i, IDENTIFY, guess->limit);
        if (i > 0)
            raise_part(guess, i - 1, RECALL, guess->limit);
    }
}

static int open_size(const position *part) {
    return part->known.kind == EXACT ? 0 : part->secrets.size;
}

// To refute a guess, the bounds of its parts must rise until their sum reaches the limit. Raising
// one bound far costs more than raising all a little, so each part is searched only for its share
// of the gap: in proportion to its size, plus a tenth.
static void share_shortfall(const refutation *guess) {
    const split *made = guess->made;
    int64_t open = 0;
    for (int i = 0; i < made->count; i++)
        open += open_size(&made->parts[i]);
    for (int i = 0; i < made->count && is_open(guess) && open > 0; i++) {
        int64_t size = open_size(&made->parts[i]);
        int share = 1 + (int)((guess->limit - made->total) * size * 11 / (open * 10));
        raise_part(guess, i, SOLVE, smaller(made->total + share, guess->limit));
        open -= size;
    }
}

// Most guesses are refuted long before their parts are solved, so the cheap bounds come first.
// Small parts are searched late, since that seldom raises their bounds.
static void refute(const refutation *guess) {
    int count = guess->made->count, small = 0;
    while (small < count && guess->made->parts[small].secrets.size <= LARGEST_SMALL_SET)
        small++;
    raise_parts(guess, 0, small, 1, CANDIDATES);
    recall_parts(guess);
    raise_parts(guess, small, count, 1, CANDIDATES);
    raise_parts(guess, small, count, 1, LOOK_AHEAD);
    raise_parts(guess, small - 1, -1, -1, SOLVE);
    share_shortfall(guess);
    raise_parts(guess, 0, count, 1, SOLVE);
}

void search_refute(worker self, split *made, branching most, int limit) {
    refutation guess = {self, made, most, limit};
    // With no total to beat, a guess fails only if a part needs too many guesses: most likely the
    // largest.
    if (limit >= IMPOSSIBLE)
        raise_parts(&guess, guess.made->count - 1, -1, -1, SOLVE);
    else
        refute(&guess);
}

static int compute_guess(worker self, const position *here, branching most, uint32_t code,
                         int limit) {
    split *made = position_split_open(self, here, most, code, limit);
    if (!made)
        return IMPOSSIBLE;
    search_refute(self, made, most, limit);
    int total = made->total;
    free(made);
    return total;
}

// The search for the best guess at one position, which several threads may share.
typedef struct {
    search *shared;
    const position *here;
    branching most;
    int limit;
    atomic_int least; // exact once it is below the limit

    const ranked_guess *ranked;
    guess_list batch; // guesses with one bound
    int batch_bound;
} node_search;

static int to_beat(const node_search *node) {
    return smaller(node->least, node->limit);
}

// Nothing can beat a total that equals the position's lower bound.
static bool is_decided(worker self, const node_search *node) {
    return node->least <= node->here->known.total || stopped(self);
}

static void lower_least(node_search *node, int total) {
    for (int least = node->least; total < least;)
        if (atomic_compare_exchange_weak(&node->least, &least, total))
            break;
}

static void try_guess(worker self, node_search *node, uint32_t guess, int guess_bound) {
    if (is_decided(self, node))
        return;
    int limit = to_beat(node), total = guess_bound;
    if (total < limit)
        total = search_guess(self, node->here, node->most, guess, limit);
    lower_least(node, total);
}

static void try_ranked(teammate *mate, void *context, uint32_t item) {
    node_search *node = context;
    const ranked_guess *next = &node->ranked[item];
    try_guess((worker){node->shared, mate}, node, next->guess, next->bound);
}

static void try_from_batch(teammate *mate, void *context, uint32_t item) {
    node_search *node = context;
    try_guess((worker){node->shared, mate}, node, node->batch.codes[item], node->batch_bound);
}

static void try_each(worker self, node_search *node, uint32_t count, team_task *try_one) {
    if (node->here->secrets.size >= SMALLEST_SHARED)
        team_share(self.mate, count, count, try_one, node);
    else
        for (uint32_t i = 0; i < count; i++)
            try_one(self.mate, node, i);
}

// The most promising guess is searched first and alone, so that the others have a total to beat.
static void search_by_estimate(worker self, node_search *node, guess_bounds *bounds) {
    int refuted = IMPOSSIBLE;
    ranked_guesses list = ordering_take(self, bounds, to_beat(node), &refuted);
    lower_least(node, refuted);
    if (list.count > 0) {
        try_guess(self, node, list.items[0].guess, list.items[0].bound);
        node->ranked = list.items + 1;
        try_each(self, node, list.count - 1, try_ranked);
    }
    free(list.items);
}

// Batches grow quickly as the bound rises, so after one of a few guesses there are many to come.
static bool is_worth_sieving(const node_search *node) {
    enum { FEW = 8 };
    return node->batch.count >= FEW && node->here->secrets.size >= SMALLEST_SIEVED &&
           to_beat(node) < IMPOSSIBLE && sieve_fits(node->here);
}

static void search_by_bound(worker self, node_search *node, guess_bounds *bounds) {
    while (guess_bounds_least(bounds) < to_beat(node) && !is_decided(self, node)) {
        if (is_worth_sieving(node)) {
            search_by_estimate(self, node, bounds);
            return;
        }
        node->batch_bound = guess_bounds_least(bounds);
        node->batch = guess_bounds_take(self, bounds, node->batch_bound + 1);
        try_each(self, node, node->batch.count, try_from_batch);
        free(node->batch.codes);
    }
}

// A set is out of reach if some of it is. Few sets of this size can be told apart by one guess.
static bool has_impossible_subset(worker self, const position *here) {
    enum { SUBSET = 48 };
    if (here->guesses_left != 2 || here->secrets.size <= SUBSET || self.shared->width)
        return false;
    position subset = {.secrets = {here->secrets.members, SUBSET},
                       .guesses_left = 2,
                       .pool = here->pool,
                       .hard = here->hard};
    return search_position(self, &subset, IMPOSSIBLE) == IMPOSSIBLE;
}

static int compute_position(worker self, position *here, int limit) {
    guess_bounds bounds;
    position_recall(self, here);
    if (here->known.kind == EXACT || here->known.total >= limit)
        return here->known.total;
    if (has_impossible_subset(self, here))
        position_record(self, here, (bound){IMPOSSIBLE, EXACT});
    if (here->known.total == IMPOSSIBLE ||
        !guess_bounds_compute(self, here, DROP_DOMINATED, &bounds))
        return IMPOSSIBLE;

    node_search node = {.shared = self.shared,
                        .here = &bounds.at,
                        .most = bounds.most,
                        .limit = limit,
                        .least = IMPOSSIBLE};
    int total = size_bound(bounds.most, here->secrets.size, here->guesses_left);
    if (total < IMPOSSIBLE) {
        ordering_narrow(self, &bounds);
        if (here->secrets.size >= SMALLEST_ESTIMATED && !sieve_fits(node.here))
            search_by_estimate(self, &node, &bounds);
        else
            search_by_bound(self, &node, &bounds);
        total = smaller(node.least, guess_bounds_least(&bounds));
    }
    position_record(self, here, (bound){total, node.least < limit ? EXACT : FROM_GUESSES});
    guess_bounds_release(&bounds);
    return here->known.total;
}

static bool decides(bound known, int limit) {
    return known.kind == EXACT || known.total >= limit;
}

// With a checkpoint, a costly result is logged, and one that an earlier run logged is reused.
int search_position(worker self, position *here, int limit) {
    bound_log *log = self.shared->log;
    if (!log || here->secrets.size < SMALLEST_TIMED_POSITION)
        return compute_position(self, here, limit);
    position_recall(self, here);
    if (here->has_key)
        bound_log_probe(log, here->key, &here->known);
    if (decides(here->known, limit))
        return here->known.total;

    int64_t started = clock_microseconds();
    int total = compute_position(self, here, limit);
    if (here->has_key && !stopped(self))
        bound_log_add(log, here->key, here->known, clock_microseconds() - started);
    return total;
}

static fingerprint key_of_guess(const position *here, uint32_t guess) {
    return position_fingerprint(here, (uint64_t)here->guesses_left << 32 | (guess + 1));
}

int search_guess(worker self, const position *here, branching most, uint32_t guess, int limit) {
    bound_log *log = here->secrets.size < SMALLEST_TIMED_GUESS ? NULL : self.shared->log;
    bound known = {0, FROM_SIZE};
    if (log && bound_log_has_resumed(log))
        bound_log_probe(log, key_of_guess(here, guess), &known);
    if (known.total > 0 && decides(known, limit))
        return known.total;
    if (self.mate->thief)
        return self.shared->cluster->search_guess(self, here, most, guess, limit);
    if (!log)
        return compute_guess(self, here, most, guess, limit);

    int64_t started = clock_microseconds();
    int total = compute_guess(self, here, most, guess, limit);
    int64_t spent = clock_microseconds() - started;
    if (spent >= CHEAPEST_LOGGED_MICROSECONDS && !stopped(self))
        bound_log_add(log, key_of_guess(here, guess),
                      (bound){total, total < limit ? EXACT : FROM_GUESSES}, spent);
    return total;
}
