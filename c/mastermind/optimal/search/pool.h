// Pools of guesses: how one of their guesses splits a set, and smaller pools for deeper positions,
// whose rows are shorter to scan and stay in the cache.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_POOL_H
#define PARLOUR_MASTERMIND_OPTIMAL_POOL_H

#include "mastermind/optimal/search/worker.h"

// The most secrets whose answers can always be labelled in a byte.
enum { MOST_LABELLED = OPTIMAL_MAX_ANSWERS };

// False if the guess is not in the pool.
static inline bool pool_column(const guess_pool *pool, uint32_t code, uint32_t *column) {
    *column = pool->places ? pool->places[code] : code;
    return !pool->codes || pool->places || mm_find_place(pool->codes, pool->count, code, column);
}

// How a guess splits a set. It is large, so do not keep one on the stack while searching deeper.
typedef struct {
    int count; // of the parts; a right guess makes none
    int win;   // its label
    // The odd lengths keep the starts of the three out of each other's cache sets.
    uint16_t labels[OPTIMAL_MAX_SECRETS + 1100]; // of the members
    uint16_t parts[OPTIMAL_MAX_SECRETS + 300]; // their labels: rising or, under marks, as first met
    int sizes[OPTIMAL_MAX_SECRETS + 1];        // by label
} partition;

// The guess need not be in the pool. False when the search has stopped.
bool pool_partition(worker self, const guess_pool *pool, secret_set secrets, uint32_t guess,
                    partition *made);

// A pool of these columns of another, which include the secrets' own, or of all for NULL. It has
// rows if the other does, or if there are at most MOST_LABELLED secrets. NULL when the search has
// stopped. Release it with free().
guess_pool *pool_select(worker self, const guess_pool *source, secret_set secrets,
                        const guess_list *columns);

// The number of parts that each guess makes, for a pool without rows. False when the search has
// stopped.
bool pool_count_parts(worker self, const guess_pool *pool, secret_set secrets, uint16_t *counts);

#endif
