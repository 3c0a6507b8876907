#include "testing.h"

#include "period5/search.h"
#include "plain_solution.h"

static const char start[] = ".o.../s.o../.sco./..s.o/...s.";

static void check_perft(bool iggc, const uint64_t expected[6]) {
    p5_rules *rules = plain_rules((plain_game){.size = 5, .iggc = iggc});
    assert_int_equal(rules->winning_count, 120);
    for (cpu_level cpu = CPU_SCALAR; cpu <= cpu_best_level(); cpu++)
        for (int depth = 0; depth <= 5; depth++) {
            job run = {.cpu = cpu, .threads = 1 + (int)cpu};
            assert_int_equal(p5_perft(&run, rules, plain_position(start), depth), expected[depth]);
        }
    free(rules);
}

static void perft_gives_the_reference_counts(void **state) {
    (void)state;
    check_perft(false, (uint64_t[]){1, 18, 348, 6216, 119126, 2186544});
    check_perft(true, (uint64_t[]){1, 18, 348, 6244, 119896, 2211398});
}

static void ranks_number_the_sets_in_order(void **state) {
    (void)state;
    static p5_ranking ranking;
    for (int size = P5_MIN_SIZE; size <= P5_MAX_SIZE; size++)
        for (int members = size - 1; members <= size; members++) {
            p5_ranking_init(&ranking, size * size, members);
            int rank = 0;
            for (p5_cells set = p5_bit(members) - 1; !(set >> size * size); set = p5_next_set(set))
                assert_int_equal(p5_rank(&ranking, set), rank++);
            assert_int_equal(ranking.count, rank);
        }
}

static void a_blocked_player_passes_and_lifts_the_bar(void **state) {
    (void)state;
    p5_rules *rules = plain_rules((plain_game){.size = 5});
    p5_position position = plain_position("sssso/cooo./...../...../.....");
    position.barred = p5_bit(10);
    p5_move moves[P5_MAX_MOVES];
    assert_int_equal(p5_moves(rules, CPU_SCALAR, position, moves), 1);
    assert_true(p5_is_pass(moves[0]));
    p5_position passed = {position.opponent, position.mover, position.cube, 0};
    p5_position played = p5_play(rules, position, moves[0]);
    assert_memory_equal(&played, &passed, sizeof passed);
    free(rules);
}

static void every_instruction_set_lists_the_same_moves(void **state) {
    (void)state;
    p5_rules *rules = plain_rules((plain_game){.size = 5, .diagonals = true});
    random_state random = random_stream(1, 0);
    for (int i = 0; i < 20000; i++) {
        p5_position position = plain_random_position(rules, &random);
        p5_move plain[P5_MAX_MOVES], fast[P5_MAX_MOVES];
        int count = p5_moves(rules, CPU_SCALAR, position, plain);
        assert_int_equal(p5_moves(rules, cpu_best_level(), position, fast), count);
        assert_memory_equal(plain, fast, (size_t)count * sizeof *plain);
    }
    free(rules);
}

static void slides_follow_rays_of_any_shape(void **state) {
    (void)state;
    random_state random = random_stream(2, 0);
    int tabulated = 0, games = 24;
    for (int seed = 0; seed < games; seed++) {
        slide_rule rule = {seed & 1 ? STRAIGHT : ALL_WAYS, 2 + seed % 3,
                           seed & 2 ? TORUS : SCRIBBLES};
        variant game = {.size = 5, .slides = {rule, rule}, .seed = (uint64_t)seed, .no_lock = true};
        p5_rules *rules = variant_rules(game);
        tabulated += !rules->many_blockers;
        for (int i = 0; i < 500; i++) {
            p5_position at = plain_random_position(rules, &random);
            if (p5_outcome_of(rules, at) != P5_OPEN)
                continue;
            p5_move moves[P5_MAX_MOVES];
            p5_cells targets[P5_MAX_CELLS] = {0};
            for (int n = p5_moves(rules, i & 1 ? cpu_best_level() : CPU_SCALAR, at, moves); n--;)
                targets[moves[n].from] |= p5_is_pass(moves[n]) ? 0 : p5_bit(moves[n].to);
            for (p5_cells team = at.mover | at.cube; team; team &= team - 1)
                assert_int_equal(targets[p5_first(team)], plain_slides(game, at, p5_first(team)));
        }
        free(rules);
    }
    assert_in_range(tabulated, 1, games - 1);
}

static void a_cell_has_a_limited_number_of_ways(void **state) {
    (void)state;
    p5_rules *rules = p5_rules_new(5, true, true);
    for (int first = 1; first <= 8; first++)
        for (int second = 9; second < 16; second++)
            assert_true(p5_add_ray(rules, P5_PIECE, 0, (int[]){first, second}, 2));
    assert_true(p5_add_ray(rules, P5_PIECE, 0, (int[]){1}, 1));
    assert_false(p5_add_ray(rules, P5_PIECE, 0, (int[]){1, 20}, 2));
    assert_int_equal(rules->slides[P5_PIECE][0].way_count, P5_MAX_WAYS);
    free(rules);
}

static void bad_tables_are_refused(void **state) {
    (void)state;
    p5_rules *rules = p5_rules_new(4, true, true);
    assert_true(p5_add_ray(rules, P5_PIECE, 0, (int[]){1, 2, 3}, 3));
    assert_false(p5_add_ray(rules, P5_PIECE, 0, (int[]){4, 2, 4}, 3));
    assert_false(p5_add_ray(rules, P5_PIECE, 0, (int[]){0}, 1));
    assert_false(p5_add_ray(rules, P5_PIECE, 0, (int[]){16}, 1));
    assert_int_equal(rules->slides[P5_PIECE][0].reach, 0xe);
    assert_false(p5_add_winning_set(rules, 0x7));
    assert_false(p5_add_winning_set(rules, 0x10007));
    assert_true(p5_add_winning_set(rules, 0xf) && p5_add_winning_set(rules, 0xf));
    assert_int_equal(rules->winning_count, 1);
    free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_gives_the_reference_counts),
        cmocka_unit_test(ranks_number_the_sets_in_order),
        cmocka_unit_test(a_blocked_player_passes_and_lifts_the_bar),
        cmocka_unit_test(every_instruction_set_lists_the_same_moves),
        cmocka_unit_test(slides_follow_rays_of_any_shape),
        cmocka_unit_test(a_cell_has_a_limited_number_of_ways),
        cmocka_unit_test(bad_tables_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
