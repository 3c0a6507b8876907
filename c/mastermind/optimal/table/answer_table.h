// The answer of every guess to every secret that a search begins with.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_ANSWER_TABLE_H
#define PARLOUR_MASTERMIND_OPTIMAL_ANSWER_TABLE_H

#include "mastermind/optimal/bounds/bounds.h"
#include "mastermind/optimal/table/features.h"
#include "mastermind/vector/kernels.h"
#include "support/job.h"

// MM_MAX_SWAPPED, in whole vectors of 8.
enum { SYMBOL_LANES = (MM_MAX_SWAPPED + 7) / 8 * 8 };

// A secret is numbered by its place among those that the search began with.
typedef uint16_t secret_id;

typedef struct {
    const secret_id *members; // ascending
    int size;
} secret_set;

typedef struct {
    uint32_t *codes; // ascending; release them with free()
    uint32_t count;
} guess_list;

// Some guesses as the columns of a table, with a row for each of some secrets. A cell holds a
// label: secrets have the same label in a column just if they give that guess the same answer.
typedef struct {
    uint32_t count;
    const uint32_t *codes;   // of the columns; NULL if they are all codes, in order
    const uint32_t *places;  // [code]: its column; NULL if the codes ascend
    const uint32_t *columns; // [secret]: that of the secret as a guess
    int win;                 // the label of a right guess, and the highest
    size_t stride;           // the length of a row, padded with `win`
    const uint8_t **rows;    // [secret]; NULL if a guess may have more answers than a byte holds
    const uint8_t *blank;    // a row of nothing but `win`
} guess_pool;

static inline uint32_t pool_code(const guess_pool *pool, uint32_t column) {
    return pool->codes ? pool->codes[column] : column;
}

typedef struct {
    const mm_game *game;
    cpu_level cpu;
    const mm_kernels *kernels;
    const uint32_t *codes; // of the secrets
    uint32_t secrets;
    int most_parts;    // that any guess makes, not counting a win
    fingerprint *keys; // [secret]: summed, they stand for a set
    guess_pool all;
    uint8_t *cells;
    feature_index features; // under marks

    // From column_order.c: the block that holds the three arrays of `all`, and for each n, the
    // columns that matter when the n highest symbols are twins.
    uint32_t *order, needed[MM_MAX_SWAPPED + 2];

    // For canonical.c, if any pegs or symbols can be swapped: the secrets as symbols and as counts,
    // and a multiplier for each peg.
    int symbol_lanes;
    uint8_t *spellings; // [secret][peg]
    uint32_t *counts;   // [secret][peg / 4][symbol]: 1 << peg % 4 * 8 for each peg with that symbol
    uint32_t symbol_class[SYMBOL_LANES];
    uint64_t places[MM_MAX_PEGS];
} answer_table;

// False when memory runs out or the job is cancelled. Destroy the table either way.
bool table_create(answer_table *table, const mm_set *secrets, const job *run);
void table_destroy(answer_table *table);

// A step of table_create, for a game with swaps.
bool table_order_columns(answer_table *table);

// An odd number of cache lines spreads a column over the whole cache.
static inline size_t row_stride(size_t columns) {
    return ((columns + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT | 1) * ROW_ALIGNMENT;
}

static inline fingerprint secret_key(secret_id secret, uint64_t salt) {
    salt = random_mix(salt + RANDOM_GOLDEN_RATIO);
    uint64_t hash = random_mix(salt + secret);
    return (fingerprint){hash, random_mix(hash ^ salt)};
}

#endif
