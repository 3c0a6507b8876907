// Scoring many codes at once, on any instruction set.
#ifndef PARLOUR_MASTERMIND_SCORE_H
#define PARLOUR_MASTERMIND_SCORE_H

#include "mastermind/set.h"

// The answers that `count` secrets, lowest first, give to one guess.
void mm_score_secrets(const mm_game *game, cpu_level cpu, uint32_t guess, const uint32_t *secrets,
                      size_t count, uint32_t *answers);

// A set of secrets, laid out for scoring against many guesses.
typedef struct {
    const mm_set *set;
    // Whether the kernel tally_guesses serves it. If not, mm_secrets_parts takes one guess at a
    // time.
    bool in_blocks;
    // The scores that can occur (for a game with a table, its answers) and the answer to each.
    int outcomes;
    uint8_t outcome[MM_MAX_ANSWERS], outcome_answer[MM_MAX_ANSWERS];
    // In blocks, two bytes for each peg of each secret, which vector/scoring.h explains. Otherwise
    // the planes of these secrets alone.
    uint8_t features[];
} mm_secrets;

// NULL when memory runs out. Release it with free().
mm_secrets *mm_secrets_new(const mm_set *set);

// The same as mm_score_secrets, for secrets that are not in blocks.
void mm_secrets_answers(const mm_secrets *secrets, cpu_level cpu, uint32_t guess, uint32_t start,
                        size_t count, uint32_t *answers);

// Replaces what `parts` holds by the split that the guess makes.
void mm_secrets_parts(const mm_secrets *secrets, cpu_level cpu, uint32_t guess, mm_parts *parts);

enum { MM_BLOCK = 64 };

// How each guess of a block splits the secrets.
typedef struct {
    _Alignas(64) uint32_t sizes[MM_MAX_ANSWERS][MM_BLOCK]; // [answer][guess]
    uint32_t largest[MM_BLOCK], parts[MM_BLOCK];
    uint32_t squares[MM_BLOCK]; // the sum of squared sizes, for up to MM_SQUARES_FIT secrets
} mm_tally;

enum { MM_SQUARES_FIT = 65535 };

#endif
