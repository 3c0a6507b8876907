#include "mastermind/games.h"

#include "mastermind/vector/kernels.h"

static void shapes_have_their_known_sizes(void **state) {
    (void)state;
    assert_int_equal(mm_shape_size(4, 9, false), 3024);
    assert_int_equal(mm_shape_size(5, 8, true), 32768);
    assert_int_equal(mm_shape_size(8, 8, true), MM_MAX_CODES);
    assert_int_equal(mm_shape_size(15, 36, true), MM_MAX_CODES + 1);
    assert_int_equal(mm_shape_size(5, 3, false), 0);
}

static void every_shape_fits_the_features(void **state) {
    (void)state;
    for (int pegs = 1; pegs <= MM_MAX_PEGS; pegs++)
        for (int symbols = 1; symbols <= 36; symbols++)
            for (int repeats = 0; repeats < 2; repeats++) {
                uint32_t size = mm_shape_size(pegs, symbols, repeats);
                if (size > 0 && size <= MM_MAX_CODES)
                    assert_in_range(pegs * symbols, 1, MM_MAX_FEATURES);
            }
}

static void codes_rise_and_are_found_again(void **state) {
    (void)state;
    for (int i = 0; i < SHAPES; i++) {
        mm_game *game = shaped_game(shapes[i]);
        uint8_t previous[MM_MAX_PEGS] = {0}, symbols[MM_MAX_PEGS] = {0};
        for (uint32_t code = 0, found; code < game->count; code++) {
            mm_code_symbols(game, code, symbols);
            assert_true(code == 0 || memcmp(previous, symbols, MM_MAX_PEGS) < 0);
            assert_true(mm_find_code(game, symbols, &found));
            assert_int_equal(found, code);
            memcpy(previous, symbols, MM_MAX_PEGS);
        }
        mm_game_free(game);
    }
}

static void the_worked_example_gets_its_answers(void **state) {
    (void)state;
    mm_game *game = shaped_game((shape){4, 10, false, USUAL});
    // A guess, then contained and exact.
    static const uint8_t cases[][6] = {{1, 2, 3, 4, 2, 0},
                                       {3, 4, 5, 6, 2, 1},
                                       {4, 6, 7, 8, 0, 0},
                                       {3, 1, 5, 9, 4, 1},
                                       {3, 5, 9, 1, 4, 4}};
    uint32_t secret, guess;
    assert_true(mm_find_code(game, cases[4], &secret));
    for (int i = 0; i < 5; i++) {
        assert_true(mm_find_code(game, cases[i], &guess));
        assert_int_equal(mm_answer(game, secret, guess), game->told[cases[i][4] * 5 + cases[i][5]]);
    }
    assert_false(mm_find_code(game, (uint8_t[]){1, 1, 2, 3}, &guess));
    mm_game_free(game);
}

static void only_true_symmetries_are_claimed(void **state) {
    (void)state;
    mm_game *game = shaped_game((shape){3, 4, false, NO_LEADING_ZERO});
    assert_false(game->plain);
    assert_memory_equal(game->peg_class, ((uint8_t[]){0, 1, 1}), 3);
    assert_memory_equal(game->symbol_class, ((uint8_t[]){0, 1, 1, 1}), 4);
    mm_game_free(game);

    game = shaped_game((shape){3, 4, true, FIRST_PEG_TOLD});
    assert_memory_equal(game->peg_class, ((uint8_t[]){0, 1, 1}), 3);
    assert_memory_equal(game->symbol_class, ((uint8_t[]){0, 1, 2, 3}), 4);
    mm_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(shapes_have_their_known_sizes),
                                       cmocka_unit_test(every_shape_fits_the_features),
                                       cmocka_unit_test(codes_rise_and_are_found_again),
                                       cmocka_unit_test(the_worked_example_gets_its_answers),
                                       cmocka_unit_test(only_true_symmetries_are_claimed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
