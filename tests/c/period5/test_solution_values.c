// The solver, the look-up and the check against the plain solver, in every position.
#include "period5/plain_solution.h"
#include "period5/solution/check.h"
#include "period5/solution/lookup.h"
#include "period5/solution_scratch.h"

// What a comparison came across, so that a test can insist on having met the hard cases.
typedef struct {
    uint64_t positions, wins, losses, bar_matters, bar_helps, odd_losses;
    int longest;
    bool half_turn, mirrored;
    uint64_t fingerprint;
} coverage;

static void note(coverage *seen, p5_position at, p5_value value, p5_value unbarred) {
    seen->bar_matters += value != unbarred;
    seen->bar_helps += value > unbarred;
    if (at.barred || abs(value) == P5_WIN_NOW)
        return;
    seen->positions++;
    seen->wins += value > 0;
    seen->losses += value < 0;
    seen->odd_losses += value < 0 && p5_plies(value) % 2;
    if (value != P5_DRAW && p5_plies(value) > seen->longest)
        seen->longest = p5_plies(value);
}

static void assert_tally(const p5_table *table, const coverage *seen) {
    uint64_t wins = 0, losses = 0;
    for (uint64_t plies = 1; plies < table->header.tallies; plies++) {
        p5_tally tally;
        assert_true(p5_table_tally(table, plies, &tally));
        wins += tally.wins;
        losses += tally.losses;
    }
    assert_int_equal(wins, seen->wins);
    assert_int_equal(losses, seen->losses);
}

static coverage compare_with_plain_solver(variant game) {
    p5_layout *layout = variant_layout(game);
    build_table(layout, "table", (cpu_level)(game.seed % (cpu_best_level() + 1)));
    p5_table table;
    assert_int_equal(p5_table_open(&table, layout, "table").kind, P5_NO_FAULT);
    job run = {.threads = 2};
    p5_check_report report = p5_check_whole(&table, &run);
    assert_false(report.damaged);
    assert_int_equal(report.wrong, 0);
    assert_int_equal(report.checked, p5_positions(layout));
    table.verified = true;

    plain_solution *plain = plain_solve(game);
    coverage seen = {.half_turn = layout->half_turn,
                     .mirrored = layout->mirrored,
                     .fingerprint = layout->fingerprint};
    for (int32_t node = 0; node < plain->nodes; node++) {
        p5_position at = plain->positions[node];
        p5_value value = 0, unbarred = plain->values[*plain_first_node(plain, at)];
        // A barred cell is slow to look up, and Period 4 has millions that change nothing.
        if (game.size > 3 && at.barred && plain->values[node] == unbarred && node % 17)
            continue;
        if (!p5_look_up(&table, at, &value) || value != plain->values[node])
            fail_msg("seed %d: %x %x %x %x is %d, not %d", (int)game.seed, at.mover, at.opponent,
                     at.cube, at.barred, value, plain->values[node]);
        note(&seen, at, value, unbarred);
    }
    assert_tally(&table, &seen);
    plain_solution_free(plain);
    p5_table_close(&table);
    p5_layout_free(layout);
    return seen;
}

// test_solution.pl expects the same fingerprint and figures of what rules.pl hands over.
static void period_4(void **state) {
    (void)state;
    if (THINNING > 1)
        skip();
    coverage seen = compare_with_plain_solver((variant){.size = 4});
    assert_int_equal(seen.fingerprint, 0x30a42899ac7ad4b8);
    assert_int_equal(seen.positions, 1559552);
    assert_int_equal(seen.wins, 1041926);
    assert_int_equal(seen.losses, 387162);
    assert_int_equal(seen.longest, 77);
    assert_true(seen.half_turn && seen.bar_matters);
}

static slide_rule random_slides(random_state *random) {
    uint32_t kind = random_below(random, 4);
    uint32_t some = random_below(random, 256), fewer = some & random_below(random, 256);
    int directions = kind == 0 ? STRAIGHT : kind == 1 ? ALL_WAYS : (int)fewer;
    return (slide_rule){directions, (int)random_below(random, 3), LINES};
}

static void compare_random_rules(bool any_shape) {
    uint64_t bar_helps = 0, odd_losses = 0, turned = 0, mirrored = 0, games = 300 / THINNING;
    for (uint64_t seed = 0; seed < games; seed++) {
        random_state random = random_stream(seed, 0);
        variant game = {.size = 3, .seed = seed};
        game.iggc = random_below(&random, 2);
        game.no_lock = random_below(&random, 2);
        game.no_bar = random_below(&random, 4) == 0;
        game.slides[P5_PIECE] = random_slides(&random);
        game.slides[P5_CUBE] = random_slides(&random);
        game.rarity = random_below(&random, 2) ? 0 : 1 + (int)random_below(&random, 30);
        for (p5_kind kind = 0; any_shape && kind < P5_KINDS; kind++)
            game.slides[kind].shape = random_below(&random, 2) ? TORUS : SCRIBBLES;
        coverage seen = compare_with_plain_solver(game);
        bar_helps += seen.bar_helps;
        odd_losses += seen.odd_losses;
        turned += seen.half_turn;
        mirrored += seen.mirrored;
    }
    assert_true(bar_helps && odd_losses);
    assert_in_range(turned, 1, games - 1);
    assert_in_range(mirrored, 1, games - 1);
}

static void random_rules_on_three_by_three(void **state) {
    (void)state;
    compare_random_rules(false);
}

static void random_rays_that_cross_and_wrap(void **state) {
    (void)state;
    compare_random_rules(true);
}

static void period_4_on_a_torus(void **state) {
    (void)state;
    if (THINNING > 1)
        skip();
    variant game = {.size = 4, .slides = {{.shape = TORUS}, {.shape = TORUS}}};
    coverage seen = compare_with_plain_solver(game);
    assert_true(seen.half_turn && seen.bar_matters);
}

static void both_boards_make_one_table_whatever_the_machine(void **state) {
    (void)state;
    p5_layout *standard = variant_layout((variant){.size = 4});
    p5_layout *iggc = variant_layout((variant){.size = 4, .iggc = true});
    build_table(standard, "standard", CPU_SCALAR);
    contents expected = read_whole("standard");
    for (cpu_level cpu = CPU_SCALAR; cpu <= cpu_best_level(); cpu++) {
        job run = {.cpu = cpu, .threads = 1 + 2 * (int)cpu};
        assert_int_equal(p5_build(iggc, "iggc", &run).kind, P5_NO_FAULT);
        assert_holds("iggc", expected);
    }
    free(expected.bytes);
    p5_layout_free(standard);
    p5_layout_free(iggc);
}

static void each_set_of_rules_has_a_fingerprint_of_its_own(void **state) {
    (void)state;
    const variant games[] = {{.size = 5},
                             {.size = 4},
                             {.size = 5, .no_lock = true},
                             {.size = 5, .no_bar = true},
                             {.size = 5, .slides[P5_PIECE].directions = ALL_WAYS},
                             {.size = 5, .slides[P5_CUBE].directions = ALL_WAYS},
                             {.size = 5, .slides[P5_CUBE].reach = 3},
                             {.size = 5, .slides[P5_CUBE].shape = TORUS},
                             {.size = 5, .rarity = 400},
                             {.size = 5, .iggc = true}};
    enum { GAMES = sizeof games / sizeof *games };
    uint64_t fingerprints[GAMES];
    for (int i = 0; i < GAMES; i++) {
        p5_layout *layout = variant_layout(games[i]);
        fingerprints[i] = layout->fingerprint;
        for (int j = 0; j < i; j++)
            assert_int_equal(fingerprints[i] == fingerprints[j], games[i].iggc && j == 0);
        p5_layout_free(layout);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rules_on_three_by_three),
        cmocka_unit_test(random_rays_that_cross_and_wrap),
        cmocka_unit_test(period_4),
        cmocka_unit_test(period_4_on_a_torus),
        cmocka_unit_test(both_boards_make_one_table_whatever_the_machine),
        cmocka_unit_test(each_set_of_rules_has_a_fingerprint_of_its_own),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, remove_scratch_folder);
}
