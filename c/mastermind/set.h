// Sets of codes, as packed arrays, and their parts under a guess.
#ifndef PARLOUR_MASTERMIND_SET_H
#define PARLOUR_MASTERMIND_SET_H

#include <stdlib.h>

#include "mastermind/game.h"
#include "support/cpu.h"

typedef struct {
    const mm_game *game;
    uint32_t count;
    uint32_t codes[]; // lowest first
} mm_set;

// Each function that returns a set returns NULL when memory runs out. Release a set with free().

// An empty set with room for `capacity` codes.
mm_set *mm_set_new(const mm_game *game, uint32_t capacity);

// Gives back the room that the set does not use.
mm_set *mm_set_trim(mm_set *set);

static inline size_t mm_set_bytes(uint32_t count) {
    return sizeof(mm_set) + count * sizeof(uint32_t);
}

// Every code that may be guessed, and every one that may be the secret.
mm_set *mm_set_all(const mm_game *game);
mm_set *mm_set_secrets(const mm_game *game);

void mm_sort_codes(uint32_t *codes, uint32_t count);

// Puts the codes in order, and drops those that are there twice.
void mm_set_sort(mm_set *set);

// Whether the game has an answer from each member. A table has them only from its secrets.
bool mm_set_can_answer(const mm_set *set);

// The members that, as secrets, make from `least` to `most` of the clues false.
mm_set *mm_set_fitting(const mm_set *set, cpu_level cpu, const mm_clue *clues, int count, int least,
                       int most);

// The members that hard mode allows as guesses after the clue.
mm_set *mm_set_hard_guesses(const mm_set *pool, mm_clue clue);

// A histogram of answers: the sizes of the parts into which a guess splits a set. Marks on many
// pegs have far more answers than occur, so it also lists those that do.
typedef struct {
    uint32_t count;
    uint32_t *answers; // that occur, in the order in which they first did
    uint32_t sizes[];  // by answer
} mm_parts;

// For a set of at most so many secrets. NULL when memory runs out. Release it with free().
static inline mm_parts *mm_parts_new(const mm_game *game, uint32_t secrets) {
    size_t answers = (size_t)game->answers, most = secrets < answers ? secrets : answers;
    mm_parts *parts = calloc(1, sizeof *parts + (answers + most + 1) * sizeof(uint32_t));
    if (parts)
        parts->answers = parts->sizes + answers;
    return parts;
}

static inline void mm_parts_add(mm_parts *parts, const uint32_t *answers, size_t count) {
    uint32_t found = parts->count, *listed = parts->answers;
    for (size_t i = 0; i < count; i++) {
        uint32_t answer = listed[found] = answers[i];
        found += parts->sizes[answer]++ == 0;
    }
    parts->count = found;
}

static inline uint32_t mm_part_size(const mm_parts *parts, uint32_t part) {
    return parts->sizes[parts->answers[part]];
}

static inline void mm_parts_clear(mm_parts *parts) {
    for (uint32_t part = 0; part < parts->count; part++)
        parts->sizes[parts->answers[part]] = 0;
    parts->count = 0;
}

// How many members give each answer, with the answers in rising order. Release it with free().
mm_parts *mm_set_parts(const mm_set *set, cpu_level cpu, uint32_t guess);

// The members of each of those parts, in that order. False when memory runs out.
bool mm_set_split(const mm_set *set, cpu_level cpu, uint32_t guess, const mm_parts *parts,
                  mm_set **members);

// At most `most` members, spread over the whole set. They are the same ones every time.
mm_set *mm_set_sample(const mm_set *set, uint32_t most);

#endif
