#include "mastermind/games.h"

#include "mastermind/vector/kernels.h"

static void check_parts(const mm_set *set, cpu_level cpu, uint32_t guess) {
    mm_parts *parts = mm_set_parts(set, cpu, guess);
    mm_set **members = (mm_set **)calloc(parts->count, sizeof(mm_set *));
    assert_true(mm_set_split(set, cpu, guess, parts, members));
    uint32_t found = 0;
    for (uint32_t part = 0; part < parts->count; part++) {
        int answer = (int)parts->answers[part];
        assert_true(part == 0 || parts->answers[part - 1] < parts->answers[part]);
        mm_set *kept = mm_set_fitting(set, cpu, &(mm_clue){guess, answer}, 1, 0, 0);
        assert_int_equal(kept->count, mm_part_size(parts, part));
        assert_int_equal(kept->count, members[part]->count);
        for (uint32_t i = 0; i < kept->count; i++) {
            assert_int_equal(mm_answer(set->game, kept->codes[i], guess), answer);
            assert_int_equal(members[part]->codes[i], kept->codes[i]);
        }
        found += kept->count;
        free(kept);
        free(members[part]);
    }
    assert_int_equal(found, set->count);
    free((void *)members);
    free(parts);
}

static void check_lane(const mm_set *set, uint32_t guess, const mm_tally *tally, int lane) {
    uint32_t sizes[MM_MAX_ANSWERS], largest = 0, parts = 0, squares = 0;
    count_parts(set, guess, sizes);
    for (int answer = 0; answer < set->game->answers; answer++) {
        assert_int_equal(tally->sizes[answer][lane], sizes[answer]);
        largest = sizes[answer] > largest ? sizes[answer] : largest;
        parts += sizes[answer] > 0;
        squares += sizes[answer] * sizes[answer];
    }
    assert_int_equal(tally->largest[lane], largest);
    assert_int_equal(tally->parts[lane], parts);
    assert_int_equal(tally->squares[lane], squares);
}

static void check_tally(const mm_set *set, cpu_level cpu, const mm_set *pool) {
    mm_secrets *secrets = mm_secrets_new(set);
    int count = pool->count < MM_BLOCK ? (int)pool->count : MM_BLOCK;
    const uint32_t *guesses = pool->codes + pool->count - count;
    mm_tally tally;
    assert_true(mm_kernels_for(cpu)->tally_guesses(secrets, guesses, count, 0, &tally));
    uint32_t most_parts = 0;
    for (int lane = 0; lane < count; lane++) {
        check_lane(set, guesses[lane], &tally, lane);
        most_parts = tally.parts[lane] > most_parts ? tally.parts[lane] : most_parts;
    }
    assert_true(
        mm_kernels_for(cpu)->tally_guesses(secrets, guesses, count, (int)most_parts, &tally));
    free(secrets);
}

static void check_shape(shape form, uint32_t densest) {
    random_state random = random_stream(1, (uint64_t)form.pegs);
    mm_game *game = shaped_game(form);
    for (uint32_t sparseness = densest; sparseness < 300 * densest; sparseness *= 4) {
        mm_set *set = scattered_set(game, &random, sparseness);
        mm_set *pool = scattered_set(game, &random, 1 + random_below(&random, sparseness));
        for (cpu_level cpu = CPU_SCALAR; cpu <= cpu_best_level(); cpu++) {
            check_parts(set, cpu, pool->codes[pool->count / 2]);
            check_tally(set, cpu, pool);
        }
        free(set);
        free(pool);
    }
    mm_game_free(game);
}

static void each_instruction_set_agrees_with_single_answers(void **state) {
    (void)state;
    runs_on_one_thread();
    for (int i = 0; i < SHAPES; i++)
        check_shape(shapes[i], 1);
}

static void the_widest_and_the_richest_codes_fit_their_lanes(void **state) {
    (void)state;
    runs_on_one_thread();
    check_shape((shape){MM_MAX_PEGS, 2, true, USUAL}, 8);
    check_shape((shape){4, 36, true, USUAL}, 500);
}

static void a_sample_is_a_rising_subset(void **state) {
    (void)state;
    random_state random = random_stream(2, 0);
    mm_game *game = shaped_game((shape){4, 6, true, USUAL});
    mm_set *set = scattered_set(game, &random, 3);
    for (uint32_t most = 1; most < 2000; most *= 3) {
        mm_set *sample = mm_set_sample(set, most);
        assert_int_equal(sample->count, most < set->count ? most : set->count);
        for (uint32_t i = 0, place = 0; i < sample->count; i++, place++) {
            while (place < set->count && set->codes[place] != sample->codes[i])
                place++;
            assert_true(place < set->count);
        }
        free(sample);
    }
    free(set);
    mm_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_instruction_set_agrees_with_single_answers),
        cmocka_unit_test(the_widest_and_the_richest_codes_fit_their_lanes),
        cmocka_unit_test(a_sample_is_a_rising_subset)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
