#ifndef PARLOUR_TESTS_MASTERMIND_SHAPES_H
#define PARLOUR_TESTS_MASTERMIND_SHAPES_H

#include "mastermind/game.h"

// A game in which just the secrets may be guessed. It has no answers yet.
static inline mm_game *mm_game_new(int pegs, int symbols, bool repeats, const uint8_t *valid) {
    return mm_game_of(pegs, symbols,
                      &(mm_codes){.symbols = symbols, .repeats = repeats, .valid = valid}, NULL);
}

#endif
