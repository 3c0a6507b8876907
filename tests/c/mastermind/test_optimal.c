#include <stdlib.h>
#include <time.h>

#include "mastermind/optimal/optimal.h"
#include "mastermind/optimal/parallel/team.h"
#include "mastermind/shapes.h"
#include "plain_optimal.h"
#include "testing.h"

typedef enum { USUAL, NO_LEADING_ZERO, ZERO_IS_HIDDEN, FIRST_PEG_TELLS_MORE, SILENT } rules;

static int score_number(int contained, int exact) {
    return contained * (contained + 1) / 2 + exact;
}

static mm_game *scored_game(int pegs, int symbols, bool repeats, const uint8_t *valid) {
    mm_game *game = mm_game_new(pegs, symbols, repeats, valid);
    uint8_t told[MM_MAX_ANSWERS] = {0};
    for (int contained = 0; contained <= pegs; contained++)
        for (int exact = 0; exact <= contained; exact++)
            told[contained * (pegs + 1) + exact] = (uint8_t)score_number(contained, exact);
    mm_game_tell_scores(game, score_number(pegs, pegs) + 1, score_number(pegs, pegs), told);
    return game;
}

// Each rule treats secret and guess differently, and some pegs or symbols unlike the others.
static int changed_answer(const mm_game *usual, rules changed, uint32_t secret, uint32_t guess) {
    int answer = mm_answer(usual, secret, guess);
    if (secret == guess)
        return answer;
    if (changed == ZERO_IS_HIDDEN && mm_symbol(usual, guess, 1) == 0 && answer == 2)
        return 1;
    if (changed == FIRST_PEG_TELLS_MORE && mm_symbol(usual, secret, 0) < mm_symbol(usual, guess, 0))
        return answer + usual->answers;
    return changed == SILENT ? 0 : answer;
}

static mm_game *new_game(int pegs, int symbols, bool repeats, rules changed) {
    mm_game *usual = scored_game(pegs, symbols, repeats, NULL), *game;
    if (changed == USUAL)
        return usual;
    size_t count = usual->count;
    uint8_t *bytes = malloc(count * count);
    if (changed == NO_LEADING_ZERO) {
        for (uint32_t code = 0; code < count; code++)
            bytes[code] = mm_symbol(usual, code, 0) != 0;
        game = scored_game(pegs, symbols, repeats, bytes);
        free(bytes);
    } else {
        for (size_t i = 0; i < count * count; i++)
            bytes[i] = (uint8_t)changed_answer(usual, changed, i / count, i % count);
        game = mm_game_new(pegs, symbols, repeats, NULL);
        mm_game_tell_table(game, usual->answers * (changed == FIRST_PEG_TELLS_MORE ? 2 : 1),
                           usual->win, bytes);
    }
    mm_game_free(usual);
    return game;
}

static int guesses_to_find(const mm_game *game, const optimal_tree *tree, uint32_t secret) {
    int guesses = 1;
    for (; tree->guess != secret; guesses++) {
        int answer = mm_answer(game, secret, tree->guess), branch = 0;
        while (branch < tree->count && tree->branches[branch].answer != answer)
            branch++;
        assert_true(branch < tree->count);
        tree = tree->branches[branch].tree;
    }
    return guesses;
}

// Whatever a search gives must do what it claims.
static optimal_result solve(optimal_problem problem, cpu_level cpu, int threads) {
    optimal_result result = optimal_solve(&problem, &(job){.cpu = cpu, .threads = threads});
    int total = 0;
    for (uint32_t i = 0; result.tree && i < problem.secrets->count; i++) {
        int guesses =
            guesses_to_find(problem.secrets->game, result.tree, problem.secrets->codes[i]);
        assert_true(!problem.max_guesses || guesses <= problem.max_guesses);
        total += guesses;
    }
    assert_int_equal(result.total, total);
    if (!problem.timed)
        assert_int_equal(result.ending, OPTIMAL_FINISHED);
    if (result.tree && result.ending == OPTIMAL_FINISHED)
        assert_int_equal(result.lower_bound, total);
    return result;
}

static int total_of(optimal_problem problem) {
    optimal_result result = solve(problem, cpu_best_level(), 3);
    optimal_tree_free(result.tree);
    return result.total;
}

static void assert_same_tree(const optimal_tree *one, const optimal_tree *other) {
    assert_int_equal(one->guess, other->guess);
    assert_int_equal(one->count, other->count);
    for (int i = 0; i < one->count; i++)
        assert_same_tree(one->branches[i].tree, other->branches[i].tree);
}

static void assert_gives(const optimal_tree *expected, optimal_result result) {
    assert_same_tree(expected, result.tree);
    optimal_tree_free(result.tree);
}

static void release(mm_set *set) {
    mm_game_free((mm_game *)set->game);
    free(set);
}

static void published_totals_of_classic(void **state) {
    (void)state;
    mm_set *all = mm_set_all(new_game(4, 6, true, USUAL));
    assert_int_equal(total_of((optimal_problem){.secrets = all}), 5625);
    assert_int_equal(total_of((optimal_problem){.secrets = all, .max_guesses = 5}), 5626);
    assert_int_equal(total_of((optimal_problem){.secrets = all, .max_guesses = 4}), 0);
    assert_int_equal(total_of((optimal_problem){.secrets = all, .consistent = true}), 5660);
    release(all);
}

// Every guess is proved no better than the total, and one reaches it.
static void compare_with_plain_search(optimal_problem problem) {
    const mm_game *game = problem.secrets->game;
    static plain_game plain;
    plain = (plain_game){(int)game->count, game->answers, game->win, problem.consistent, {{0}}};
    for (uint32_t guess = 0; guess < game->count; guess++)
        for (uint32_t secret = 0; secret < game->count; secret++)
            plain.answer[guess][secret] = (uint8_t)mm_answer(game, secret, guess);
    plain_set set = {0};
    for (; set.size < (int)problem.secrets->count; set.size++)
        set.codes[set.size] = (uint8_t)problem.secrets->codes[set.size];

    int total = total_of(problem), left = problem.max_guesses ? problem.max_guesses : set.size;
    int limit = total ? total + 1 : set.size * left + 1;
    assert_int_equal(plain_total(&plain, &set, left, limit), total ? total : limit);
}

static void equal_to_a_plain_search(void **state) {
    (void)state;
    for (rules changed = USUAL; changed < SILENT; changed++) {
        mm_set *all = mm_set_all(new_game(3, 4, true, changed));
        compare_with_plain_search((optimal_problem){.secrets = all});
        compare_with_plain_search((optimal_problem){.secrets = all, .consistent = true});
        compare_with_plain_search((optimal_problem){.secrets = all, .max_guesses = 3});
        compare_with_plain_search((optimal_problem){.secrets = all, .max_guesses = 4});
        release(all);
    }
}

static void equal_to_a_plain_search_on_any_set(void **state) {
    (void)state;
    for (rules changed = USUAL; changed < SILENT; changed++) {
        mm_set *all = mm_set_all(new_game(4, 4, true, changed));
        for (uint32_t size = 1; size < 60; size += 7) {
            mm_set *some = mm_set_sample(all, size);
            compare_with_plain_search((optimal_problem){.secrets = some});
            compare_with_plain_search((optimal_problem){.secrets = some, .max_guesses = 3});
            free(some);
        }
        release(all);
    }
}

static void symmetry_changes_nothing(void **state) {
    (void)state;
    for (rules changed = USUAL; changed < SILENT; changed++) {
        mm_game *game = new_game(4, THINNING > 1 ? 5 : 6, false, changed);
        optimal_problem problem = {.secrets = mm_set_all(game)};
        optimal_tree *tree = solve(problem, cpu_best_level(), 2).tree;
        for (int i = 0; i < game->symbols; i++)
            game->peg_class[i] = game->symbol_class[i] = (uint8_t)i;
        assert_gives(tree, solve(problem, cpu_best_level(), 2));
        optimal_tree_free(tree);
        release((mm_set *)problem.secrets);
    }
}

static void threads_instructions_and_memory_change_nothing(void **state) {
    (void)state;
    const int shapes[][3] = {
        {4, 7, false}, {3, 9, true}, {5, 3, true}, {7, 2, true}, {2, 20, true}};
    for (int i = 0; i < 5; i++) {
        mm_set *all = mm_set_all(new_game(shapes[i][0], shapes[i][1], shapes[i][2], USUAL));
        optimal_tree *tree = solve((optimal_problem){.secrets = all}, cpu_best_level(), 1).tree;
        for (cpu_level cpu = CPU_SCALAR; cpu <= cpu_best_level(); cpu++)
            assert_gives(tree, solve((optimal_problem){.secrets = all}, cpu, 2 + 3 * (int)cpu));
        assert_gives(tree, solve((optimal_problem){.secrets = all, .table_bytes = 8192},
                                 cpu_best_level(), 4));
        optimal_tree_free(tree);
        release(all);
    }
}

static void answers_that_tell_nothing(void **state) {
    (void)state;
    mm_set *all = mm_set_all(new_game(4, 4, true, SILENT));
    assert_int_equal(total_of((optimal_problem){.secrets = all}), 256 * 257 / 2);
    assert_int_equal(total_of((optimal_problem){.secrets = all, .max_guesses = 255}), 0);
    release(all);
}

static void a_search_stopped_at_any_time_is_honest(void **state) {
    (void)state;
    mm_set *all = mm_set_all(new_game(4, 6, true, USUAL));
    for (int64_t time = 0; time < 12; time++) {
        optimal_problem problem = {.secrets = all, .timed = true, .time_ms = time};
        optimal_result result = solve(problem, cpu_best_level(), 2);
        assert_in_range(5625, result.lower_bound, result.total);
        assert_true(result.ending == OPTIMAL_STOPPED || (time > 0 && result.total == 5625));
        optimal_tree_free(result.tree);
    }
    optimal_result cancelled =
        optimal_solve(&(optimal_problem){.secrets = all}, &(job){.threads = 2, .cancelled = true});
    assert_int_equal(cancelled.ending, OPTIMAL_STOPPED);
    assert_null(cancelled.tree);
    release(all);
}

static void ignore(team_observer *self, team_event event) {
    (void)self;
    (void)event;
}

// Holds the search up, once, until its time and its grace are well past.
static void dally(team_observer *self, team_event event) {
    (void)event;
    nanosleep(&(struct timespec){.tv_nsec = 600L * 1000 * 1000}, NULL);
    self->see = ignore;
}

static void a_late_first_strategy_plays_the_lowest_candidate(void **state) {
    (void)state;
    mm_set *all = mm_set_all(new_game(4, 6, true, USUAL));
    optimal_problem problem = {
        .secrets = all, .fixes_first = true, .timed = true, .observer = &(team_observer){dally}};
    optimal_result result = solve(problem, cpu_best_level(), 1);
    assert_int_equal(result.total, 7471);
    optimal_tree_free(result.tree);
    release(all);
}

// A weak reference does not bring its object file in, so these are there only if the search does.
extern void cluster_solve(void) __attribute__((weak)), mailbox_send(void) __attribute__((weak));

static void the_search_links_without_the_cluster(void **state) {
    (void)state;
    assert_false(cluster_solve || mailbox_send);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_links_without_the_cluster),
        cmocka_unit_test(published_totals_of_classic),
        cmocka_unit_test(equal_to_a_plain_search),
        cmocka_unit_test(equal_to_a_plain_search_on_any_set),
        cmocka_unit_test(symmetry_changes_nothing),
        cmocka_unit_test(threads_instructions_and_memory_change_nothing),
        cmocka_unit_test(a_late_first_strategy_plays_the_lowest_candidate),
        cmocka_unit_test(answers_that_tell_nothing),
        cmocka_unit_test(a_search_stopped_at_any_time_is_honest)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
