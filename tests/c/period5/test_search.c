#include "testing.h"

#include "period5/search.h"
#include "plain_rules.h"

static p5_evaluator *new_evaluator(plain_game game) {
    int colours[P5_MAX_CELLS];
    for (int cell = 0; cell < game.size * game.size; cell++)
        colours[cell] = plain_colour(game, cell);
    return p5_evaluator_new(plain_rules(game), colours);
}

static void free_evaluator(p5_evaluator *evaluator) {
    free((void *)evaluator->rules);
    free(evaluator);
}

// Every line to the full depth, with nothing cut off or remembered.
static int minimax(const p5_rules *rules, p5_position position, int ply, int depth) {
    p5_outcome outcome = p5_outcome_of(rules, position);
    if (outcome != P5_OPEN || ply == depth)
        return (int)outcome * (P5_WIN - ply);
    p5_move moves[P5_MAX_MOVES];
    int best = -P5_WIN;
    for (int i = p5_moves(rules, CPU_SCALAR, position, moves); i-- > 0;) {
        int score = -minimax(rules, p5_play(rules, position, moves[i]), ply + 1, depth);
        best = score > best ? score : best;
    }
    return best;
}

static int check_against_minimax(const p5_evaluator *evaluator, p5_position root, int depth,
                                 cpu_level cpu) {
    job run = {.cpu = cpu, .threads = 1};
    p5_proof proof;
    p5_choice choice;
    assert_true(p5_prove(&run, evaluator, root, (p5_limits){depth, 0}, &proof));
    int decided = 0;
    for (int i = 0; i < proof.count; i++) {
        p5_position next = p5_play(evaluator->rules, root, proof.moves[i]);
        int score = -minimax(evaluator->rules, next, 1, depth);
        assert_int_equal(proof.plies[i], score > 0 ? P5_WIN - score : score ? -P5_WIN - score : 0);
        decided += score != 0;
    }
    int value = minimax(evaluator->rules, root, 0, depth);
    if (proof.count > 1 && value) {
        assert_true(p5_choose(&run, evaluator, root, NULL, 0, (p5_limits){depth, 0}, 1, &choice));
        assert_int_equal(choice.score, value);
        p5_position next = p5_play(evaluator->rules, root, choice.move);
        assert_int_equal(-minimax(evaluator->rules, next, 1, depth), value);
    }
    return decided;
}

static void search_agrees_with_plain_minimax(void **state) {
    (void)state;
    runs_on_one_thread();
    const plain_game games[] = {{.size = 4},
                                {.size = 4, .no_lock = true},
                                {.size = 4, .no_bar = true, .diagonals = true},
                                {.size = 5}};
    random_state random = random_stream(2, 0);
    for (size_t game = 0; game < sizeof games / sizeof *games; game++) {
        p5_evaluator *evaluator = new_evaluator(games[game]);
        int decided = 0, depth = game < 2 ? 5 : 4;
        for (int i = 0; i < 30; i++)
            decided +=
                check_against_minimax(evaluator, plain_random_position(evaluator->rules, &random),
                                      depth, i % 2 ? CPU_SCALAR : cpu_best_level());
        assert_true(decided > 20);
        free_evaluator(evaluator);
    }
}

static void a_third_occurrence_saves_a_lost_game(void **state) {
    (void)state;
    p5_evaluator *evaluator = new_evaluator((plain_game){.size = 5});
    p5_position lost = plain_position(".so.c/....s/s..../o...o/.o..s");
    p5_move escape = {10, 5};
    p5_repeat repeat = {p5_play(evaluator->rules, lost, escape), false};
    job run = {.cpu = cpu_best_level(), .threads = 1};
    p5_choice choice;

    assert_true(p5_choose(&run, evaluator, lost, &repeat, 1, (p5_limits){4, 0}, 1, &choice));
    assert_int_equal(choice.score, 0);
    assert_memory_equal(&choice.move, &escape, sizeof escape);

    repeat.root_side_to_move = true;
    assert_true(p5_choose(&run, evaluator, lost, &repeat, 1, (p5_limits){4, 0}, 1, &choice));
    assert_int_equal(choice.score, 2 - P5_WIN);
    free_evaluator(evaluator);
}

static void a_cancelled_search_ends_without_false_proofs(void **state) {
    (void)state;
    p5_evaluator *evaluator = new_evaluator((plain_game){.size = 5});
    p5_position drawn = plain_position("s.o../..cs./...oo/...s./s.o..");
    job run = {.cpu = cpu_best_level(), .threads = 1, .cancelled = true};
    p5_proof proof;
    assert_true(p5_prove(&run, evaluator, drawn, (p5_limits){P5_MAX_DEPTH, 0}, &proof));
    assert_true(proof.depth < 10);
    for (int i = 0; i < proof.count; i++)
        assert_true(proof.plies[i] <= 0);
    free_evaluator(evaluator);
}

static void nearer_teams_score_higher(void **state) {
    (void)state;
    p5_evaluator *evaluator = new_evaluator((plain_game){.size = 5});
    p5_prospects row = p5_prospects_of(evaluator, plain_position("sssss").mover);
    p5_prospects near = p5_prospects_of(evaluator, plain_position("ssss./....s").mover);
    p5_prospects column =
        p5_prospects_of(evaluator, plain_position("s..../s..../s..../s..../s....").mover);
    assert_int_equal(row.distance, 0);
    assert_int_equal(near.distance, 1);
    assert_int_equal(column.distance, P5_FAR);
    assert_true(near.score > column.score);
    free_evaluator(evaluator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(search_agrees_with_plain_minimax),
        cmocka_unit_test(a_third_occurrence_saves_a_lost_game),
        cmocka_unit_test(a_cancelled_search_ends_without_false_proofs),
        cmocka_unit_test(nearer_teams_score_higher),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
