// The kernels that work on a vector of codes at a time. Their bodies, in scoring.h and rows.h, are
// compiled once for each instruction set.
#ifndef PARLOUR_MASTERMIND_VECTOR_KERNELS_H
#define PARLOUR_MASTERMIND_VECTOR_KERNELS_H

#include "mastermind/score.h"

// The most pegs times symbols of a game that is tallied in blocks. No full shape within
// MM_MAX_CODES and 36 symbols has more: 5 of 29 without repeats come nearest.
enum { MM_MAX_FEATURES = 145 };

// Some codes in planes. Without a list they are the first ones, and whole vectors can be loaded.
typedef struct {
    const uint8_t *planes;
    size_t stride;
    const uint32_t *codes;
    size_t count;
} mm_spelled;

// A row of the optimal search's answer table has a byte for each guess. Its length is a multiple of
// ROW_ALIGNMENT.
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
    // As mm_score_secrets.
    void (*score_secrets)(const mm_game *game, uint32_t guess, mm_spelled secrets,
                          uint32_t *answers);

    // Tallies from 1 to MM_BLOCK guesses, lowest first. If none makes `least_parts` parts, it may
    // return false instead.
    bool (*tally_guesses)(const mm_secrets *secrets, const uint32_t *guesses, int count,
                          int least_parts, mm_tally *tally);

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
} mm_kernels;

extern const mm_kernels mm_portable_kernels, mm_avx2_kernels, mm_avx512_kernels;

static inline const mm_kernels *mm_kernels_for(cpu_level cpu) {
#if CPU_X86
    if (cpu != CPU_SCALAR)
        return cpu == CPU_AVX512 ? &mm_avx512_kernels : &mm_avx2_kernels;
#endif
    (void)cpu;
    return &mm_portable_kernels;
}

#endif
