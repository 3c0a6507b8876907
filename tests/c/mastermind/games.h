// Games and sets for the tests of the scoring kernels.
#ifndef PARLOUR_TESTS_MASTERMIND_GAMES_H
#define PARLOUR_TESTS_MASTERMIND_GAMES_H

#include "testing.h"

#include <stdlib.h>
#include <string.h>

#include "mastermind/set.h"
#include "mastermind/shapes.h"
#include "support/random.h"

typedef enum { USUAL, EXACT_ONLY, NO_LEADING_ZERO, FIRST_PEG_TOLD } rules;

typedef struct {
    int pegs, symbols;
    bool repeats;
    rules change;
} shape;

static const shape shapes[] = {
    {1, 1, true, USUAL},           {1, 36, false, USUAL},        {2, 36, true, USUAL},
    {3, 3, true, USUAL},           {4, 6, true, USUAL},          {4, 7, false, USUAL},
    {5, 4, true, USUAL},           {6, 6, false, USUAL},         {7, 3, true, USUAL},
    {11, 2, true, USUAL},          {4, 5, true, EXACT_ONLY},     {3, 7, false, NO_LEADING_ZERO},
    {4, 5, true, NO_LEADING_ZERO}, {3, 6, true, FIRST_PEG_TOLD},
};
enum { SHAPES = sizeof shapes / sizeof shapes[0] };

static inline void tell_scores(mm_game *game, bool exact_only) {
    uint8_t told[MM_MAX_ANSWERS] = {0};
    int answers = 0;
    for (int contained = 0; contained <= game->pegs; contained++)
        for (int exact = 0; exact <= contained; exact++) {
            uint8_t score = (uint8_t)(contained * (game->pegs + 1) + exact);
            told[score] = (uint8_t)(exact_only ? exact : answers++);
        }
    if (exact_only)
        answers = game->pegs + 1;
    mm_game_tell_scores(game, answers, answers - 1, told);
}

// The usual answer, and whether the first symbol of the guess is too high: unlike the score, this
// changes when the secret and the guess change places.
static inline void tell_first_peg(mm_game *game) {
    uint8_t *table = malloc((size_t)game->count * game->count);
    assert_non_null(table);
    for (uint32_t secret = 0; secret < game->count; secret++)
        for (uint32_t guess = 0; guess < game->count; guess++)
            table[(size_t)secret * game->count + guess] =
                (uint8_t)(2 * mm_answer(game, secret, guess) +
                          (mm_symbol(game, guess, 0) > mm_symbol(game, secret, 0)));
    mm_game_tell_table(game, 2 * game->answers, 2 * game->win, table);
}

static inline mm_game *shaped_game(shape form) {
    uint32_t size = mm_shape_size(form.pegs, form.symbols, form.repeats);
    uint8_t *valid = malloc(size);
    assert_non_null(valid);
    memset(valid, 1, size);
    if (form.change == NO_LEADING_ZERO)
        memset(valid, 0, size / (uint32_t)form.symbols);
    mm_game *game = mm_game_new(form.pegs, form.symbols, form.repeats, valid);
    free(valid);
    assert_non_null(game);
    tell_scores(game, form.change == EXACT_ONLY);
    if (form.change == FIRST_PEG_TOLD)
        tell_first_peg(game);
    return game;
}

// About one code in `sparseness`, and at least one.
static inline mm_set *scattered_set(const mm_game *game, random_state *random,
                                    uint32_t sparseness) {
    mm_set *set = mm_set_new(game, game->count);
    assert_non_null(set);
    uint32_t certain = random_below(random, game->count);
    for (uint32_t code = 0; code < game->count; code++)
        if (code == certain || random_below(random, sparseness) == 0)
            set->codes[set->count++] = code;
    return set;
}

static inline void count_parts(const mm_set *set, uint32_t guess, uint32_t *sizes) {
    memset(sizes, 0, MM_MAX_ANSWERS * sizeof *sizes);
    for (uint32_t i = 0; i < set->count; i++)
        sizes[mm_answer(set->game, set->codes[i], guess)]++;
}

#endif
