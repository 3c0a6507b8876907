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

static inline const uint64_t *holders_of(const feature_index *index, feature held) {
    return index->holders + held * index->words;
}

static inline bool has_feature(const feature_index *index, uint32_t code, feature held) {
    return holders_of(index, held)[code / 64] >> code % 64 & 1;
}

#endif
