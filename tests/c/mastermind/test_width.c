#include "checkpoints.h"
#include "mastermind/optimal/search/ordering.h"
#include "testing.h"

enum { CLASSIC_OPTIMUM = 5625 };

static optimal_result solve(optimal_problem problem, cpu_level cpu, int threads) {
    optimal_result result = optimal_solve(&problem, &(job){.cpu = cpu, .threads = threads});
    assert_int_equal(result.ending, OPTIMAL_FINISHED);
    return result;
}

static void a_narrow_search_has_one_result_and_a_true_lower_bound(void **state) {
    const int widths[] = {1, 2, 7};
    for (size_t i = 0; i < sizeof widths / sizeof *widths; i++) {
        optimal_problem problem = {.secrets = *state, .width = widths[i], .consistent = i == 1};
        optimal_result one = solve(problem, CPU_SCALAR, 1);
        problem.table_bytes = 1 << 10;
        optimal_result other = solve(problem, cpu_best_level(), 3);
        assert_true(same_tree(one.tree, other.tree));
        assert_true(one.total > CLASSIC_OPTIMUM);
        assert_in_range(one.lower_bound, 5000, CLASSIC_OPTIMUM);
        assert_int_equal(other.lower_bound, one.lower_bound);
        optimal_tree_free(one.tree);
        optimal_tree_free(other.tree);
    }
}

static void a_width_of_every_code_finds_the_optimum(void **state) {
    optimal_result wide =
        solve((optimal_problem){.secrets = *state, .width = 1296}, cpu_best_level(), 2);
    assert_int_equal(wide.total, CLASSIC_OPTIMUM);
    optimal_tree_free(wide.tree);
}

static void count_guesses(teammate *mate, void *context, uint32_t item) {
    (void)item;
    worker self = {context, mate};
    secret_id members[100];
    for (int i = 0; i < 100; i++)
        members[i] = (secret_id)(i * i / 9 + i);
    position here = {
        .secrets = {members, 100}, .guesses_left = 10, .pool = &self.shared->table.all};
    guess_bounds bounds;
    assert_true(guess_bounds_compute(self, &here, KEEP_DOMINATED, &bounds));
    ordering_narrow(self, &bounds);
    ranked_guesses list = ordering_take(self, &bounds, IMPOSSIBLE, NULL);
    assert_int_equal(list.count, self.shared->width);
    free(list.items);
    guess_bounds_release(&bounds);
}

static void just_so_many_guesses_are_left_to_try(void **state) {
    job run = {.cpu = cpu_best_level(), .threads = 1};
    search shared = {.run = &run};
    assert_true(table_create(&shared.table, *state, &run));
    for (shared.width = 1; shared.width < 100; shared.width *= 3)
        team_run(1, NULL, count_guesses, &shared);
    table_destroy(&shared.table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_narrow_search_has_one_result_and_a_true_lower_bound),
        cmocka_unit_test(a_width_of_every_code_finds_the_optimum),
        cmocka_unit_test(just_so_many_guesses_are_left_to_try),
    };
    return cmocka_run_group_tests(tests, make_classic, free_classic);
}
