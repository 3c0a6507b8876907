#include "mastermind/games.h"

#include <math.h>

#include "mastermind/splits.h"
#include "mastermind/symmetry.h"

static uint64_t plain_cost(const mm_set *set, uint32_t guess, mm_measure measure) {
    uint32_t sizes[MM_MAX_ANSWERS];
    count_parts(set, guess, sizes);
    uint64_t cost = measure == MM_PARTS ? MM_MAX_ANSWERS : 0;
    for (int answer = 0; answer < set->game->answers; answer++) {
        uint64_t size = sizes[answer];
        if (measure == MM_LARGEST_PART)
            cost = size > cost ? size : cost;
        else if (measure == MM_PARTS)
            cost -= size > 0;
        else
            cost += measure == MM_ENTROPY ? mm_entropy_weight(sizes[answer]) : size * size;
    }
    return cost;
}

static mm_choice cheapest(const mm_set *set, const mm_set *pool, mm_measure measure, cpu_level cpu,
                          int threads) {
    job run = {.cpu = cpu, .threads = threads};
    mm_choice choice;
    assert_true(mm_cheapest_guess(&run, set, pool, measure, &choice));
    return choice;
}

static void check_cheapest(const mm_set *set, const mm_set *pool, mm_measure measure) {
    mm_choice expected = {.cost = UINT64_MAX};
    for (uint32_t i = 0; i < pool->count; i++) {
        uint64_t cost = plain_cost(set, pool->codes[i], measure);
        if (cost < expected.cost)
            expected = (mm_choice){.guess = pool->codes[i], .cost = cost};
    }
    for (cpu_level cpu = CPU_SCALAR; cpu <= cpu_best_level(); cpu++) {
        mm_choice found = cheapest(set, pool, measure, cpu, 1 + 2 * (int)cpu);
        assert_int_equal(found.guess, expected.guess);
        assert_int_equal(found.cost, expected.cost);
    }
}

static void the_lowest_of_the_cheapest_guesses_is_chosen(void **state) {
    (void)state;
    random_state random = random_stream(3, 0);
    for (int i = 0; i < SHAPES; i++) {
        mm_game *game = shaped_game(shapes[i]);
        mm_set *pool = scattered_set(game, &random, 3);
        for (uint32_t sparseness = 8; sparseness < 1000; sparseness *= 5) {
            mm_set *set = scattered_set(game, &random, sparseness);
            for (mm_measure measure = 0; measure < MM_MEASURES; measure++)
                check_cheapest(set, pool, measure);
            free(set);
        }
        free(pool);
        mm_game_free(game);
    }
}

static void parts_too_large_for_the_tables_are_still_weighed(void **state) {
    (void)state;
    mm_game *game = shaped_game((shape){4, 24, true, USUAL});
    mm_set *all = mm_set_all(game), *pool = mm_set_sample(all, 3);
    check_cheapest(all, pool, MM_SQUARED_PARTS);
    check_cheapest(all, pool, MM_ENTROPY);
    free(all);
    free(pool);
    mm_game_free(game);
}

static void entropy_is_close_and_keeps_exact_ties(void **state) {
    (void)state;
    uint64_t *weights = mm_entropy_weights(2000);
    for (uint32_t size = 1; size < 2000; size++) {
        assert_int_equal(weights[size], mm_entropy_weight(size));
        assert_true(fabs(ldexp((double)weights[size], -32) / size - log2(size)) < 1e-8);
    }
    assert_int_equal(weights[4], 4 * weights[2]);
    assert_int_equal(weights[6], 3 * weights[2] + 2 * weights[3]);
    free(weights);
}

static void check_shortcuts(const mm_set *set, const mm_set *pool, const uint32_t *history,
                            size_t played) {
    job run = {.cpu = cpu_best_level(), .threads = 2};
    mm_set *unlike = mm_unlike_guesses(set, pool, history, played);
    mm_set *every_split = mm_distinct_splits(&run, set, pool);
    mm_set *kept_split = mm_distinct_splits(&run, set, unlike);
    assert_int_equal(kept_split->count, every_split->count);
    assert_memory_equal(kept_split->codes, every_split->codes,
                        kept_split->count * sizeof(uint32_t));
    for (mm_measure measure = 0; measure < MM_MEASURES; measure++)
        assert_int_equal(cheapest(set, kept_split, measure, run.cpu, 1).guess,
                         cheapest(set, pool, measure, run.cpu, 1).guess);
    free(unlike);
    free(every_split);
    free(kept_split);
}

static void check_random_game(const mm_set *all, random_state *random) {
    const mm_game *game = all->game;
    uint32_t secret = random_below(random, game->count), history[3] = {0};
    mm_set *set = mm_set_all(game);
    for (size_t played = 1; played <= 3; played++) {
        // Low codes have few symbols, and so leave the most symmetry.
        uint32_t guess = random_below(random, 1 + random_below(random, game->count));
        history[played - 1] = guess;
        mm_set *part = mm_set_fitting(set, CPU_SCALAR,
                                      &(mm_clue){guess, mm_answer(game, secret, guess)}, 1, 0, 0);
        free(set);
        set = part;
        check_shortcuts(set, all, history, played);
        check_shortcuts(set, set, history, played);
    }
    free(set);
}

static void symmetry_keeps_the_lowest_guess_of_every_split(void **state) {
    (void)state;
    random_state random = random_stream(4, 0);
    for (int i = 0; i < SHAPES; i++) {
        mm_game *game = shaped_game(shapes[i]);
        mm_set *all = mm_set_all(game);
        check_shortcuts(all, all, NULL, 0);
        for (int round = 0; round < fewer_for_races(8, 2); round++)
            check_random_game(all, &random);
        free(all);
        mm_game_free(game);
    }
}

static void classic_has_five_first_guesses(void **state) {
    (void)state;
    mm_game *game = shaped_game((shape){4, 6, true, USUAL});
    mm_set *all = mm_set_all(game), *unlike = mm_unlike_guesses(all, all, NULL, 0);
    assert_int_equal(unlike->count, 5);
    free(all);
    free(unlike);
    mm_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lowest_of_the_cheapest_guesses_is_chosen),
        cmocka_unit_test(parts_too_large_for_the_tables_are_still_weighed),
        cmocka_unit_test(entropy_is_close_and_keeps_exact_ties),
        cmocka_unit_test(symmetry_keeps_the_lowest_guess_of_every_split),
        cmocka_unit_test(classic_has_five_first_guesses)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
