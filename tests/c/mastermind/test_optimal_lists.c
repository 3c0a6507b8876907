// The optimal search on games whose secrets, guesses and answers are chosen apart.
#include "brute_force.h"
#include "checkpoints.h"
#include "mastermind/optimal/search/position.h"

static optimal_result solve(optimal_problem problem, cpu_level cpu, int threads) {
    return optimal_solve(&problem, &(job){.cpu = cpu, .threads = threads});
}

static void check(optimal_problem problem, telling told) {
    optimal_result result = solve(problem, cpu_best_level(), 2);
    brute_check(&problem, told, result);
    optimal_tree_free(result.tree);
}

// Each combination of hard mode, candidates only, a fixed first guess and a limit.
static void check_options(list_shape form, telling told, uint64_t seed) {
    mm_set *secrets = mm_set_secrets(listed_game(form, told, seed));
    for (int chosen = 0; chosen < 32; chosen++) {
        optimal_problem problem = {.secrets = secrets,
                                   .hard = chosen & 1,
                                   .consistent = chosen & 2,
                                   .fixes_first = chosen & 4,
                                   .first = (uint32_t)(seed + chosen) % secrets->game->count,
                                   .max_guesses = chosen / 8 < 2 ? 0 : chosen / 8 + 1,
                                   .least_worst_case = chosen / 8 == 1};
        if (!problem.hard || told == MARKS)
            check(problem, told);
    }
    free_with_game(secrets);
}

static void every_answer_and_option_equals_the_brute_force(void **state) {
    (void)state;
    const list_shape shapes[] = {{1, 4, 1, 0, false},         {2, 4, EVERY, EVERY, true},
                                 {3, 3, EVERY, EVERY, false}, {2, 4, 7, EVERY, false},
                                 {3, 5, 10, 20, true},        {3, 60, 8, 12, false},
                                 {6, 4, 10, 10, false}};
    for (int i = 0; i < 7; i++)
        for (telling told = 0; told < TELLINGS; told++)
            for (uint64_t seed = 0; seed < 2; seed++)
                check_options(shapes[i], told, seed);
}

// Large enough for the transposition table and for dominated guesses to be dropped.
static void larger_games_with_marks_equal_the_brute_force(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < (uint64_t)fewer_for_races(3, 1); seed++) {
        check_options((list_shape){3, 7, 36, 50, false}, MARKS, seed);
        check_options((list_shape){5, 9, 40, 60, true}, MARKS, seed);
        check_options((list_shape){7, 6, 40, 30, false}, MARKS, seed);
    }
    check_options((list_shape){3, 5, EVERY, EVERY, true}, MARKS, 0);
}

static void positions_in_mid_game_equal_the_brute_force(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        mm_set *all = mm_set_secrets(
            listed_game((list_shape){4 + (int)seed % 3, 14, 110, 200, false}, MARKS, seed));
        uint32_t played = (uint32_t)seed;
        mm_parts *parts = mm_set_parts(all, CPU_SCALAR, played);
        uint32_t largest = 0;
        for (uint32_t part = 0; part < parts->count; part++)
            largest = mm_part_size(parts, part) > mm_part_size(parts, largest) ? part : largest;
        mm_set *left = mm_set_fitting(all, CPU_SCALAR,
                                      &(mm_clue){played, (int)parts->answers[largest]}, 1, 0, 0);
        optimal_problem problem = {.secrets = left};
        check(problem, MARKS);
        problem =
            (optimal_problem){.secrets = left, .hard = true, .played = &played, .played_count = 1};
        assert_true(optimal_accepts_clues(&problem));
        check(problem, MARKS);
        problem.secrets = all;
        assert_false(optimal_accepts_clues(&problem));
        free(parts);
        free(left);
        free_with_game(all);
    }
}

static void assert_same_and_free(optimal_result other, optimal_result expected) {
    assert_int_equal(other.fault, OPTIMAL_NO_FAULT);
    assert_int_equal(other.ending, OPTIMAL_FINISHED);
    assert_int_equal(other.total, expected.total);
    assert_true(same_tree(other.tree, expected.tree));
    optimal_tree_free(other.tree);
}

// A width of every code keeps the dominated guesses, and so checks that dropping them is sound.
static void too_large_for_the_brute_force_every_way_gives_one_tree(void **state) {
    (void)state;
    const list_shape shapes[] = {
        {4, 16, 500, 500, false}, {5, 20, 600, 700, false}, {9, 7, 700, 50, false}};
    for (int i = 0; i < fewer_for_races(6, 2); i++) {
        mm_set *secrets = mm_set_secrets(listed_game(shapes[i / 2], MARKS, (uint64_t)i));
        optimal_problem problem = {.secrets = secrets, .hard = i % 2, .fixes_first = i < 4};
        optimal_result first = solve(problem, cpu_best_level(), 1);
        problem.table_bytes = 1 << 14;
        assert_same_and_free(solve(problem, CPU_SCALAR, 3), first);
        problem.table_bytes = 0;
        problem.width = (int)secrets->game->count;
        assert_same_and_free(solve(problem, cpu_best_level(), 2), first);
        optimal_tree_free(first.tree);

        problem.width = 2;
        optimal_result narrow = solve(problem, cpu_best_level(), 1);
        assert_in_range(first.total, narrow.lower_bound, narrow.total);
        problem.table_bytes = 1 << 10;
        assert_same_and_free(solve(problem, CPU_SCALAR, 3), narrow);
        optimal_tree_free(narrow.tree);
        free_with_game(secrets);
    }
}

// Each further guess comes twice: ending in symbol 0, which no secret holds, and in symbol 1, which
// one does. The second is the one to be searched, but their third peg has singled that secret out
// already, so they tie. The secrets differ in two pegs only, which makes them poor guesses.
static mm_game *game_of_twin_guesses(uint64_t seed) {
    enum { PEGS = 5, SYMBOLS = 18, SECRETS = 60, TWINS = 100 };
    random_state random = random_stream(seed, 0);
    uint8_t secrets[SECRETS][PEGS], guesses[2 * TWINS][PEGS];
    for (int peg = 0; peg < PEGS; peg++) {
        bool last = peg == PEGS - 1;
        for (int i = 0; i < SECRETS; i++)
            secrets[i][peg] = (uint8_t)(2 + (peg > 1 ? 0 : random_below(&random, SYMBOLS - 2)));
        for (int i = 0; i < 2 * TWINS; i++)
            guesses[i][peg] = (uint8_t)(last    ? (uint32_t)i % 2
                                        : i % 2 ? guesses[i - 1][peg]
                                                : 2 + random_below(&random, SYMBOLS - 2));
    }
    secrets[0][2] = 1;
    for (int i = 0; i < 2 * TWINS; i++)
        guesses[i][2] = 2;
    memset(guesses[0], 0, PEGS);
    mm_game *game = mm_game_of(PEGS, SYMBOLS, &(mm_codes){.list = secrets[0], .listed = SECRETS},
                               &(mm_codes){.list = guesses[0], .listed = (size_t)2 * TWINS});
    mm_game_tell_marks(game);
    return game;
}

// Code 0 tells nothing, so as the first guess it moves the choice from the root to the node below.
static void a_dominated_guess_wins_a_tie_if_it_is_lower(void **state) {
    (void)state;
    runs_on_one_thread();
    for (uint64_t seed = 0; seed < 60; seed++) {
        mm_set *secrets = mm_set_secrets(game_of_twin_guesses(seed));
        optimal_problem problem = {
            .secrets = secrets, .fixes_first = seed % 2, .table_bytes = 1 << 16};
        optimal_result without = solve(problem, cpu_best_level(), 1);
        problem.width = (int)secrets->game->count;
        assert_same_and_free(solve(problem, cpu_best_level(), 1), without);
        optimal_tree_free(without.tree);
        free_with_game(secrets);
    }
}

// The same secrets can be left by clues that allow different guesses.
static void hard_mode_tells_positions_apart_by_their_clues(void **state) {
    (void)state;
    mm_set *secrets = mm_set_secrets(listed_game((list_shape){3, 10, 30, 60, false}, MARKS, 0));
    search shared = {.run = &(job){.threads = 1}};
    assert_true(table_create(&shared.table, secrets, shared.run));
    assert_true(transpositions_create(&shared.transpositions, 1 << 12));
    secret_id members[20];
    for (int i = 0; i < 20; i++)
        members[i] = (secret_id)i;
    const hard_rules rules[] = {{2, {4, 7}}, {2, {7, 4}}, {1, {4}}};
    position places[3];
    for (int i = 0; i < 3; i++) {
        places[i] = (position){.secrets = {members, 20},
                               .guesses_left = 9,
                               .pool = &shared.table.all,
                               .hard = &rules[i]};
        position_recall((worker){&shared, NULL}, &places[i]);
        assert_int_equal(places[i].known.total == 99, i == 1);
        position_record((worker){&shared, NULL}, &places[i], (bound){99, EXACT});
    }
    transpositions_destroy(&shared.transpositions);
    table_destroy(&shared.table);
    free_with_game(secrets);
}

static void the_least_worst_case_of_classic_is_five(void **state) {
    (void)state;
    mm_set *all = every_code(usual_game(4, 6));
    optimal_result result =
        solve((optimal_problem){.secrets = all, .least_worst_case = true}, cpu_best_level(), 2);
    assert_int_equal(result.total, 5626);
    assert_int_equal(tree_depth(result.tree), 5);
    optimal_tree_free(result.tree);
    free_with_game(all);
}

typedef struct {
    team_observer observer;
    job *run;
    int steps_left;
} countdown;

static void count_down(team_observer *observer, team_event event) {
    countdown *self = (countdown *)observer;
    if (event == STEALABLE_ITEM_ENDS && --self->steps_left == 0)
        self->run->cancelled = true;
}

// Runs a little further each time, until it finishes.
static void check_resuming(optimal_problem problem) {
    optimal_result whole = solve(problem, cpu_best_level(), 1), part;
    problem.checkpoint = scratch_file();
    int stops = 0;
    for (int steps = 1;; steps *= 2, stops++) {
        job run = {.cpu = cpu_best_level(), .threads = 1};
        countdown watch = {{count_down}, &run, steps};
        problem.observer = &watch.observer;
        part = optimal_solve(&problem, &run);
        problem.observer = NULL;
        if (part.ending == OPTIMAL_FINISHED)
            break;
        assert_non_null(part.tree);
        assert_true(part.lower_bound <= whole.total);
        optimal_tree_free(part.tree);
    }
    assert_true(stops > 2);
    assert_same_and_free(part, whole);
    assert_same_and_free(solve(problem, cpu_best_level(), 2), whole);

    problem.hard = !problem.hard;
    assert_int_equal(solve(problem, CPU_SCALAR, 1).fault, OPTIMAL_OTHER_OPTIONS);
    problem.hard = !problem.hard;
    problem.least_worst_case = !problem.least_worst_case;
    assert_int_equal(solve(problem, CPU_SCALAR, 1).fault, OPTIMAL_OTHER_OPTIONS);
    unlink(problem.checkpoint);
    optimal_tree_free(whole.tree);
}

static void checkpoints_resume_to_the_same_tree(void **state) {
    (void)state;
    mm_set *secrets = mm_set_secrets(listed_game((list_shape){4, 12, 200, 200, false}, MARKS, 1));
    for (int chosen = 0; chosen < 4; chosen++)
        check_resuming((optimal_problem){
            .secrets = secrets, .hard = chosen & 1, .least_worst_case = chosen & 2});
    free_with_game(secrets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answer_and_option_equals_the_brute_force),
        cmocka_unit_test(larger_games_with_marks_equal_the_brute_force),
        cmocka_unit_test(positions_in_mid_game_equal_the_brute_force),
        cmocka_unit_test(too_large_for_the_brute_force_every_way_gives_one_tree),
        cmocka_unit_test(a_dominated_guess_wins_a_tie_if_it_is_lower),
        cmocka_unit_test(hard_mode_tells_positions_apart_by_their_clues),
        cmocka_unit_test(the_least_worst_case_of_classic_is_five),
        cmocka_unit_test(checkpoints_resume_to_the_same_tree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
