// Work on whole rows of the answer table: one byte for each guess, a vector of guesses at a time.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_ROWS_H
#define PARLOUR_MASTERMIND_OPTIMAL_ROWS_H

#include <stddef.h>
#include <stdint.h>

#include "support/cpu.h"

// The length of a row is a multiple of ROW_ALIGNMENT.
enum { ROW_ALIGNMENT = 64, ROWS_AT_ONCE = 8, ROWS_MAX_CAP = 31 };

typedef struct {
    const uint8_t *const *rows; // followed by blank rows up to a multiple of ROWS_AT_ONCE
    int count;
    int answers;       // that make parts; the only other byte in a row is this number, a blank
    size_t start, end; // of the guesses to work on; multiples of ROW_ALIGNMENT
    int least_parts;   // guesses with fewer may be given any count from their own to this less 1
} row_set;

// Sizes are counted for eight answers at a time, the blank included, in five bits and an overflow.
enum { COUNTER_BYTES = 6 };

static inline int counter_groups(int answers) {
    return answers / 8 + 1;
}

static inline size_t counter_bytes(int answers) {
    return (size_t)counter_groups(answers) * COUNTER_BYTES;
}

// For a set that is small enough for a byte to count, under few answers.
enum { BLOCK_GUESSES = ROW_ALIGNMENT, BLOCK_MAX_SECRETS = 255, BLOCK_LABELS = 32 };

// The parts that each candidate makes of such a set, as runs of members. A part is filled up to a
// whole number of runs by repeating a member.
enum { RUN = 4, MOST_RUNS = BLOCK_MAX_SECRETS * (BLOCK_MAX_SECRETS / RUN + BLOCK_LABELS) };

typedef struct {
    int count, win;
    int starts[BLOCK_MAX_SECRETS + 1]; // [candidate]: its first run
    uint8_t members[MOST_RUNS][RUN];
    uint8_t begins_part[MOST_RUNS + 1]; // all bits, or none
} candidate_parts;

// By label and guess: the size of that part, and the most outcomes that a member has within it.
typedef struct {
    uint8_t sizes[BLOCK_LABELS][BLOCK_GUESSES], outcomes[BLOCK_LABELS][BLOCK_GUESSES];
} block_parts;

typedef struct {
    // out = values[sum of the terms], where each sum is below `size`. There are 256 values.
    // With a size of 0, out is the sum itself.
    void (*look_up_sums)(const uint8_t *const *terms, int count, size_t length,
                         const uint8_t *values, int size, uint8_t *out);

    // Sets each guess's merit to its number of parts, and returns the highest.
    int (*count_parts)(const row_set *set, uint8_t *merits);

    // Does the same, and leaves the size of each part in `sizes`. That has counter_bytes for each
    // guess, and is aligned to ROW_ALIGNMENT.
    int (*count_sizes)(const row_set *set, void *sizes, uint8_t *merits);

    // Adds by how much the sum of those sizes, at most `cap` each, is above `floor`. Returns the
    // highest merit.
    int (*add_capped_sizes)(const row_set *set, const void *sizes, int cap, int floor,
                            uint8_t *merits);

    // Lists the guesses whose merit is at least `least`, and gives the highest merit of the rest.
    uint32_t (*select)(const uint8_t *merits, size_t length, int least, uint32_t *guesses,
                       int *best_of_rest);

    // The cells are the labels of BLOCK_GUESSES guesses, for one member after another.
    void (*try_candidates)(const candidate_parts *set, const uint8_t *cells, block_parts *found);
} row_kernels;

extern const row_kernels portable_row_kernels, avx2_row_kernels, avx512_row_kernels;

const row_kernels *row_kernels_for(cpu_level cpu);

#endif
