// The one-step kernels on games whose secrets, guesses and answers are chosen apart.
#include "lists.h"

#include "mastermind/splits.h"
#include "mastermind/symmetry.h"

static const list_shape shapes[] = {
    {1, 5, 3, 4, true},       {3, 5, EVERY, EVERY, true}, {3, 4, 20, EVERY, false},
    {5, 26, 300, 200, false}, {5, 3, 70, 70, true},       {4, 200, 90, 60, false},
    {7, 30, 150, 0, false},   {15, 3, 40, 30, false},
};
enum { SHAPES = sizeof shapes / sizeof *shapes };

static void for_each_game(void (*check)(const mm_set *secrets, const mm_set *pool, telling told)) {
    for (int i = 0; i < SHAPES; i++)
        for (telling told = 0; told < TELLINGS; told++) {
            mm_set *secrets = mm_set_secrets(listed_game(shapes[i], told, (uint64_t)i));
            mm_set *pool = mm_set_all(secrets->game);
            check(secrets, pool, told);
            free(pool);
            free_with_game(secrets);
        }
}

static int expected_answer(const mm_game *game, telling told, uint32_t secret, uint32_t guess) {
    return secret == guess ? game->win : true_answer(game, told, secret, guess);
}

static void check_answers(const mm_set *secrets, const mm_set *pool, telling told) {
    const mm_game *game = secrets->game;
    assert_true(mm_set_can_answer(secrets));
    assert_int_equal(mm_set_can_answer(pool),
                     told != SUM_AND_EXACT || pool->count == secrets->count);
    for (uint32_t guess = 0; guess < game->count; guess += 7)
        for (cpu_level cpu = CPU_SCALAR; cpu <= cpu_best_level(); cpu++) {
            mm_parts *parts = mm_set_parts(secrets, cpu, guess);
            for (uint32_t i = 0; i < secrets->count; i++) {
                int answer = expected_answer(game, told, secrets->codes[i], guess);
                assert_int_equal(mm_answer(game, secrets->codes[i], guess), answer);
                assert_true(parts->sizes[answer]-- > 0);
            }
            free(parts);
        }
}

static void answers_follow_the_rules(void **state) {
    (void)state;
    runs_on_one_thread();
    for_each_game(check_answers);
}

static void speed_against_abide_is_marked_as_in_the_manual(void **state) {
    (void)state;
    mm_codes words = {.list = (const uint8_t *)"speedabide", .listed = 2};
    mm_game *game = mm_game_of(5, 'z', &words, NULL);
    mm_game_tell_marks(game);
    int marks[MM_MAX_PEGS];
    mm_answer_marks(game, mm_answer(game, 0, 1), marks);
    assert_memory_equal(marks, ((int[]){0, 0, 1, 0, 1}), 5 * sizeof *marks);
    mm_game_free(game);
}

static uint64_t plain_cost(const mm_set *secrets, uint32_t guess, mm_measure measure) {
    int answers[512];
    for (uint32_t i = 0; i < secrets->count; i++)
        answers[i] = mm_answer(secrets->game, secrets->codes[i], guess);
    uint64_t cost = measure == MM_PARTS ? secrets->count : 0;
    for (uint32_t i = 0; i < secrets->count; i++) {
        uint32_t size = 0;
        int answer = answers[i];
        for (uint32_t k = i; answer >= 0 && k < secrets->count; k++)
            if (answers[k] == answer) {
                size++;
                answers[k] = -1;
            }
        if (size > 0)
            cost = measure == MM_LARGEST_PART    ? (size > cost ? size : cost)
                   : measure == MM_SQUARED_PARTS ? cost + (uint64_t)size * size
                   : measure == MM_ENTROPY       ? cost + mm_entropy_weight(size)
                                                 : cost - 1;
    }
    return cost;
}

static void check_cheapest(const mm_set *secrets, const mm_set *pool, telling told) {
    (void)told;
    mm_set *some = mm_set_sample(secrets, 70), *unlike = mm_unlike_guesses(secrets, pool, NULL, 0);
    for (mm_measure measure = 0; measure < MM_MEASURES; measure++) {
        uint32_t best = 0;
        uint64_t least = UINT64_MAX;
        for (uint32_t guess = 0; guess < pool->count; guess++) {
            uint64_t cost = plain_cost(some, guess, measure);
            best = cost < least ? guess : best;
            least = cost < least ? cost : least;
        }
        for (cpu_level cpu = CPU_SCALAR; cpu <= cpu_best_level(); cpu++) {
            job run = {.cpu = cpu, .threads = 1 + (int)cpu};
            mm_set *distinct = mm_distinct_splits(&run, some, pool);
            mm_choice choice, again;
            assert_true(mm_cheapest_guess(&run, some, pool, measure, &choice));
            assert_int_equal(choice.guess, best);
            assert_true(mm_cheapest_guess(&run, some, distinct, measure, &choice));
            assert_int_equal(choice.guess, best);
            assert_true(mm_cheapest_guess(&run, secrets, pool, measure, &choice));
            assert_true(mm_cheapest_guess(&run, secrets, unlike, measure, &again));
            assert_int_equal(again.guess, choice.guess);
            free(distinct);
        }
    }
    free(some);
    free(unlike);
}

static void the_cheapest_guess_is_the_lowest_of_least_cost(void **state) {
    (void)state;
    for_each_game(check_cheapest);
}

static bool holds(const mm_set *set, uint32_t code) {
    uint32_t place;
    return mm_find_place(set->codes, set->count, code, &place);
}

static void check_clues(const mm_set *secrets, const mm_set *pool, telling told) {
    const mm_game *game = secrets->game;
    uint32_t secret = secrets->codes[secrets->count / 2];
    mm_clue clues[4];
    for (uint32_t i = 0; i < 4; i++)
        clues[i] = (mm_clue){i * game->count / 4, mm_answer(game, secret, i * game->count / 4)};
    mm_set *fitting = mm_set_fitting(secrets, cpu_best_level(), clues, 4, 1, 2);
    for (uint32_t i = 0; i < secrets->count; i++) {
        int lies = 0;
        for (int k = 0; k < 4; k++)
            lies += mm_answer(game, secrets->codes[i], clues[k].guess) != clues[k].answer;
        assert_int_equal(holds(fitting, secrets->codes[i]), lies == 1 || lies == 2);
    }
    free(fitting);
    for (int k = 0; told == MARKS && k < 4; k++) {
        mm_set *allowed = mm_set_hard_guesses(pool, clues[k]);
        for (uint32_t code = 0; code < game->count; code++)
            assert_int_equal(holds(allowed, code),
                             truly_allowed(game, secret, clues[k].guess, code));
        free(allowed);
    }
}

static void clues_filter_secrets_and_hard_guesses(void **state) {
    (void)state;
    for_each_game(check_clues);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_follow_the_rules),
        cmocka_unit_test(speed_against_abide_is_marked_as_in_the_manual),
        cmocka_unit_test(the_cheapest_guess_is_the_lowest_of_least_cost),
        cmocka_unit_test(clues_filter_secrets_and_hard_guesses)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
