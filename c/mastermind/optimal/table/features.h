// A code has two features for each peg: "this symbol is on this peg", and "this symbol occurs more
// than k times", where k counts the earlier pegs that hold it. A score counts the features that the
// guess shares with the secret, and marks tell exactly which they are.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_FEATURES_H
#define PARLOUR_MASTERMIND_OPTIMAL_FEATURES_H

#include "mastermind/game.h"

typedef uint16_t feature;

enum { MOST_FEATURES = 2 * MM_MAX_PEGS * MM_MAX_SYMBOLS };

static inline int feature_count(const mm_game *game) {
    return 2 * game->pegs * game->symbols;
}

// Writes the two features of each peg, in the order above.
void features_of(const mm_game *game, uint32_t code, feature *found);

typedef struct {
    int per_code;
    size_t words;      // of a set of codes as bits
    feature *by_code;  // [code][per_code]
    uint64_t *holders; // [feature][words]: the codes that have it
} feature_index;

// False when memory runs out. Destroy the index either way.
bool feature_index_create(feature_index *index, const mm_game *game);
void feature_index_destroy(feature_index *index);

static inline const feature *features_at(const feature_index *index, uint32_t code) {
    return index->by_code + (size_t)code * index->per_code;
}

// Hard mode: a guess keeps the exact pegs of every earlier clue, and holds each symbol as often as
// a clue marked it. That is, it has each feature that an earlier guess shared with the secret.
// The secret has all of these features, so there are at most two for each peg.
typedef struct {
    int count;
    feature required[2 * MM_MAX_PEGS];
} hard_rules;

// What is required once this secret has answered the guess too.
hard_rules hard_rules_after(const feature_index *index, const hard_rules *before, uint32_t guess,
                            uint32_t secret);

// Lists those of the game's codes that may be guessed, and gives their number.
uint32_t hard_rules_allow(const feature_index *index, const hard_rules *rules, uint32_t codes,
                          uint32_t *allowed);

#endif
