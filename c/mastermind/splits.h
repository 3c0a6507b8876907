// Comparing guesses by how they split a set of candidates.
#ifndef PARLOUR_MASTERMIND_SPLITS_H
#define PARLOUR_MASTERMIND_SPLITS_H

#include "mastermind/set.h"
#include "support/job.h"

typedef enum { MM_LARGEST_PART, MM_SQUARED_PARTS, MM_ENTROPY, MM_PARTS, MM_MEASURES } mm_measure;

typedef struct {
    uint32_t guess;
    uint64_t cost;   // less is better; comparable within one measure and one set of candidates
    bool unbeatable; // no guess of any pool could cost less
} mm_choice;

// The guess of the pool whose split costs least, and of those the lowest. Neither set is empty.
// False when memory runs out.
bool mm_cheapest_guess(job *run, const mm_set *candidates, const mm_set *pool, mm_measure measure,
                       mm_choice *choice);

// Of the guesses of the pool whose parts have the same sizes, in any order, only the lowest.
// NULL when memory runs out.
mm_set *mm_distinct_splits(job *run, const mm_set *candidates, const mm_set *pool);

// Entropy is in whole numbers, so that guesses compare alike on every machine. A weight is
// size * log2(size), in units of 2^-32. The split with the least sum has the highest entropy.
// A logarithm is the sum of those of the prime factors, so sums that are equal in theory, such as
// those of the parts 4, 1, 1, 1, 1 and 2, 2, 2, 2, are equal here too.
uint64_t mm_entropy_weight(uint32_t size);

// The weights of the sizes below `count`. NULL when memory runs out. Release them with free().
uint64_t *mm_entropy_weights(uint32_t count);

#endif
