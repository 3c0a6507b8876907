// Entropy in whole numbers, so that guesses compare alike on every machine.
#ifndef PARLOUR_MASTERMIND_ENTROPY_H
#define PARLOUR_MASTERMIND_ENTROPY_H

#include <stdint.h>

// size * log2(size), in units of 2^-32. The split with the least sum has the highest entropy.
// A logarithm is the sum of those of the prime factors, so sums that are equal in theory, such as
// those of the parts 4, 1, 1, 1, 1 and 2, 2, 2, 2, are equal here too.
uint64_t mm_entropy_weight(uint32_t size);

// The weights of the sizes below `count`. NULL when memory runs out. Release them with free().
uint64_t *mm_entropy_weights(uint32_t count);

#endif
