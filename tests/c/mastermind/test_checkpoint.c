#include <errno.h>
#include <string.h>
#include <time.h>

#include "checkpoints.h"
#include "mastermind/optimal/checkpoint/bound_log.h"
#include "mastermind/optimal/checkpoint/checkpoint.h"
#include "mastermind/optimal/parallel/team.h"
#include "testing.h"

// Counts a search's steps, and cancels it at one of them. A pause makes the subtrees around it
// costly enough to be logged on any machine.
typedef struct {
    team_observer observer;
    job *run;
    int steps, last_step;
} stopwatch;

static void count_step(team_observer *observer, team_event event) {
    stopwatch *watch = (stopwatch *)observer;
    if (event != STEALABLE_ITEM_ENDS || job_cancelled(watch->run))
        return;
    if (++watch->steps == watch->last_step)
        watch->run->cancelled = true;
    if (watch->steps % 8 == 0)
        nanosleep(&(struct timespec){.tv_nsec = 1000L * CHEAPEST_LOGGED_MICROSECONDS}, NULL);
}

static optimal_result solve_until(optimal_problem problem, int last_step, int *steps) {
    job run = {.cpu = cpu_best_level(), .threads = 1};
    stopwatch watch = {{count_step}, &run, 0, last_step};
    problem.observer = &watch.observer;
    optimal_result result = optimal_solve(&problem, &run);
    *steps = watch.steps;
    return result;
}

static optimal_result solve(optimal_problem problem) {
    return optimal_solve(&problem, &(job){.cpu = cpu_best_level(), .threads = 2});
}

static void assert_same_and_free(optimal_result resumed, optimal_result whole) {
    assert_int_equal(resumed.fault, OPTIMAL_NO_FAULT);
    assert_int_equal(resumed.ending, OPTIMAL_FINISHED);
    assert_int_equal(resumed.total, whole.total);
    assert_int_equal(resumed.lower_bound, whole.lower_bound);
    assert_true(same_tree(resumed.tree, whole.tree));
    optimal_tree_free(resumed.tree);
}

static void stop_in_places_and_resume(optimal_problem problem, int places) {
    int all_steps, steps;
    places = fewer_for_races(places, 1);
    optimal_result whole = solve_until(problem, 0, &all_steps);
    for (int place = 1; place <= places; place++) {
        problem.checkpoint = scratch_file();
        optimal_result part = solve_until(problem, all_steps * place / (places + 1), &steps);
        assert_true(part.ending == OPTIMAL_STOPPED || place > 1); // the last steps never look up
        optimal_tree_free(part.tree);
        assert_same_and_free(solve(problem), whole);
        unlink(problem.checkpoint);
    }
    optimal_tree_free(whole.tree);
}

static void a_search_stopped_anywhere_resumes_to_the_same_tree(void **state) {
    (void)state;
    mm_game *game = usual_game(4, 6);
    mm_set *all = every_code(game);
    stop_in_places_and_resume((optimal_problem){.secrets = all}, 5);
    stop_in_places_and_resume((optimal_problem){.secrets = all, .consistent = true}, 2);
    stop_in_places_and_resume((optimal_problem){.secrets = all, .fixes_first = true}, 2);
    stop_in_places_and_resume((optimal_problem){.secrets = all, .max_guesses = 5}, 2);
    stop_in_places_and_resume((optimal_problem){.secrets = all, .width = 3}, 2);
    free(all);
    mm_game_free(game);
}

static void resuming_repeats_little_and_forgets_no_bound(void **state) {
    (void)state;
    mm_game *game = usual_game(4, 6);
    mm_set *all = every_code(game);
    optimal_problem problem = {.secrets = all, .table_bytes = 1 << 10};
    int all_steps, steps;
    optimal_result whole = solve_until(problem, 0, &all_steps);
    assert_int_equal(whole.total, 5625);

    problem.checkpoint = scratch_file();
    optimal_result part = solve_until(problem, all_steps * 9 / 10, &steps);
    optimal_result glance = solve_until(problem, 1, &steps);
    assert_int_equal(glance.total, part.total);
    assert_true(glance.lower_bound >= part.lower_bound);
    assert_same_and_free(solve_until(problem, 0, &steps), whole);
    assert_true(steps < all_steps / 2);

    assert_same_and_free(solve_until(problem, 0, &steps), whole);
    assert_int_equal(steps, 0);
    unlink(problem.checkpoint);
    optimal_tree_free(part.tree);
    optimal_tree_free(glance.tree);
    optimal_tree_free(whole.tree);
    free(all);
    mm_game_free(game);
}

static void assert_refused(optimal_problem problem, byte_writer file, optimal_fault fault) {
    put_file(problem.checkpoint, file.data, file.length);
    optimal_result result = solve(problem);
    assert_int_equal(result.fault, fault);
    assert_null(result.tree);
    byte_writer after = file_bytes(problem.checkpoint);
    assert_int_equal(after.length, file.length);
    assert_memory_equal(after.data, file.data, file.length);
    free(after.data);
}

static void every_cut_and_every_changed_byte_is_refused(void **state) {
    (void)state;
    enum { VERSION_AT = CHECKPOINT_SIGNATURE_BYTES, FIRST_GUESS_AT = VERSION_AT + 40 };
    mm_game *game = usual_game(2, 3);
    mm_set *all = every_code(game);
    optimal_problem problem = {
        .secrets = all, .checkpoint = scratch_file(), .table_bytes = 1 << 10};
    optimal_tree_free(solve(problem).tree);
    byte_writer file = file_bytes(problem.checkpoint);

    for (size_t at = 0; at < file.length; at++) {
        optimal_fault fault = at < VERSION_AT ? OPTIMAL_NOT_A_CHECKPOINT : OPTIMAL_DAMAGED;
        if (at > 0)
            assert_refused(problem, (byte_writer){.data = file.data, .length = at}, fault);
        file.data[at] ^= 2;
        assert_refused(problem, file,
                       at >= VERSION_AT && at < VERSION_AT + 4 ? OPTIMAL_NEWER_VERSION : fault);
        file.data[at] ^= 2;
    }
    file.data[FIRST_GUESS_AT] = 9;
    reseal(file.data, file.length);
    assert_refused(problem, file, OPTIMAL_DAMAGED);
    unlink(problem.checkpoint);
    free(file.data);
    free(all);
    mm_game_free(game);
}

static void a_file_that_cannot_be_written_is_a_fault_and_the_strategy_is_kept(void **state) {
    (void)state;
    mm_game *game = usual_game(2, 3);
    mm_set *all = every_code(game);
    char path[5000];
    const char *no_folder = scratch_file();
    unlink(no_folder);
    snprintf(path, sizeof path, "%s/checkpoint", no_folder);
    optimal_result result = solve((optimal_problem){.secrets = all, .checkpoint = path});
    assert_int_equal(result.fault, OPTIMAL_UNWRITABLE);
    assert_int_equal(result.error, ENOENT);
    assert_int_equal(result.total, 21);
    optimal_tree_free(result.tree);
    free(all);
    mm_game_free(game);
}

static void cheap_bounds_never_crowd_out_a_costly_one(void **state) {
    (void)state;
    bound_log *log = bound_log_create(3), *resumed = bound_log_create(3);
    bound_log_add(log, (fingerprint){100, 0}, (bound){900, EXACT}, 1000000);
    for (int i = 1; i <= 10; i++)
        bound_log_add(log, (fingerprint){i, 0}, (bound){i, FROM_GUESSES},
                      CHEAPEST_LOGGED_MICROSECONDS);
    bound_log_add(log, (fingerprint){11, 0}, (bound){11, EXACT}, CHEAPEST_LOGGED_MICROSECONDS - 1);
    byte_writer saved = {0};
    bound_log_write(log, &saved, false);
    transposition_table table;
    assert_true(transpositions_create(&table, 64));
    assert_true(bound_log_resume(resumed, reader_of(&saved), &table));

    for (int key = 1; key <= 100; key++) {
        bound known = {0, FROM_SIZE};
        bound_log_probe(resumed, (fingerprint){key, 0}, &known);
        assert_int_equal(known.total, key == 100 ? 900 : key >= 8 && key <= 10 ? key : 0);
        assert_int_equal(known.kind == EXACT, key == 100);
    }
    transpositions_destroy(&table);
    free(saved.data);
    bound_log_free(log);
    bound_log_free(resumed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_stopped_anywhere_resumes_to_the_same_tree),
        cmocka_unit_test(resuming_repeats_little_and_forgets_no_bound),
        cmocka_unit_test(every_cut_and_every_changed_byte_is_refused),
        cmocka_unit_test(a_file_that_cannot_be_written_is_a_fault_and_the_strategy_is_kept),
        cmocka_unit_test(cheap_bounds_never_crowd_out_a_costly_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
