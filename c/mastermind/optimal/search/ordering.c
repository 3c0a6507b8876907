#include "mastermind/optimal/search/ordering.h"

#include <math.h>

#include "mastermind/optimal/bounds/sieve.h"

// Under a width, the guesses with the best bounds are assessed, more of them for a larger set. From
// SMALLEST_UNCUT secrets on, bounds tell too little to choose among guesses that share one.
enum { ASSESSED_PER_WIDTH = 16, ASSESSED_PER_SECRET = 4, SMALLEST_UNCUT = 128 };

// In a smaller set, the sieve's bound orders the guesses as well as an estimate.
enum { SMALLEST_ASSESSED = 32 };

// A part of n secrets costs about n + n ln(n) / 2, so this is the entropy, with a premium for a
// win.
static ranked_guess assess(worker self, const guess_bounds *bounds, uint32_t guess) {
    const position *here = &bounds->at;
    partition found;
    if (!pool_partition(self, here->pool, here->secrets, guess, &found))
        return (ranked_guess){guess, IMPOSSIBLE, 0};
    // A width ranks by this sum, so its rounding must not vary. The labels of marks do vary with
    // the pool, so their sum is kept exact. Other answers are summed as floats in their own order.
    bool exact = self.shared->table.game->answering == MM_BY_MARKS;
    double estimate = -2.0 * found.sizes[found.win];
    int least = here->secrets.size;
    for (int i = 0; i < found.count; i++) {
        int size = found.sizes[found.parts[i]];
        least = add_totals(least, size_bound(bounds->most, size, here->guesses_left - 1));
        if (size > 1)
            estimate += (float)size * logf((float)size);
        estimate = exact ? estimate : (float)estimate;
    }
    return (ranked_guess){guess, least, (float)estimate};
}

static int by_estimate(const void *one, const void *other) {
    const ranked_guess *a = one, *b = other;
    if (a->estimate != b->estimate)
        return a->estimate < b->estimate ? -1 : 1;
    return a->guess < b->guess ? -1 : 1;
}

ranked_guesses ordering_take(worker self, guess_bounds *bounds, int limit, int *refuted) {
    guess_list drawn = guess_bounds_take(self, bounds, limit);
    int *sieved = refuted && sieve_fits(&bounds->at)
                      ? sieve_bounds(self, &bounds->at, bounds->most, drawn)
                      : NULL;
    ranked_guesses list = {allocate(self, drawn.count * sizeof *list.items), 0};
    for (uint32_t i = 0; list.items && i < drawn.count && (i % 256 || !should_stop(self)); i++) {
        if (sieved && sieved[i] >= limit) {
            *refuted = smaller(*refuted, sieved[i]);
            continue;
        }
        ranked_guess next = sieved && bounds->at.secrets.size < SMALLEST_ASSESSED
                                ? (ranked_guess){drawn.codes[i], 0, (float)sieved[i]}
                                : assess(self, bounds, drawn.codes[i]);
        next.bound = sieved ? sieved[i] : next.bound;
        list.items[list.count++] = next;
    }
    if (list.items)
        qsort(list.items, list.count, sizeof *list.items, by_estimate);
    free(sieved);
    free(drawn.codes);
    return list;
}

static void assess_best_bounds(worker self, guess_bounds *bounds, ranked_guesses *list) {
    int size = bounds->at.secrets.size;
    uint32_t wanted = ASSESSED_PER_WIDTH * self.shared->width + ASSESSED_PER_SECRET * size;
    while (list->count < wanted && guess_bounds_least(bounds) < IMPOSSIBLE && !should_stop(self)) {
        int floor = guess_bounds_least(bounds);
        guess_list drawn = guess_bounds_take(self, bounds, floor + 1);
        for (uint32_t i = 0; i < drawn.count && (list->count < wanted || size >= SMALLEST_UNCUT);
             i++) {
            list->items[list->count] = assess(self, bounds, drawn.codes[i]);
            list->items[list->count++].bound = floor;
        }
        free(drawn.codes);
    }
}

void ordering_narrow(worker self, guess_bounds *bounds) {
    if (!self.shared->width || bounds->at.secrets.size <= LARGEST_SMALL_SET)
        return;
    ranked_guesses list = {allocate(self, bounds->at.pool->count * sizeof *list.items), 0};
    if (!list.items)
        return;
    assess_best_bounds(self, bounds, &list);
    qsort(list.items, list.count, sizeof *list.items, by_estimate);
    guess_bounds_clear(bounds);
    for (int i = 0; i < smaller((int)list.count, self.shared->width); i++)
        guess_bounds_put_back(bounds, list.items[i].guess, list.items[i].bound);
    free(list.items);
}
