#include "testing.h"

#include "graph/markov/chain.h"
#include "graph/markov/linear.h"
#include "graph/solve/solve.h"
#include "random_games.h"

static void reals_keep_thirty_digits(void **unused) {
    (void)unused;
    real third = real_divide(real_of(1), real_of(3));
    assert_true(third.high == 0x1.5555555555555p-2 && third.low == 0x1.5555555555555p-56);
    real square = real_multiply(real_of(1 + 0x1p-40), real_of(1 - 0x1p-40));
    assert_true(square.high == 1 && square.low == -0x1p-80);
    assert_true(real_excess(real_add(square, real_of(0x1p-90)), square) == 0x1p-90);
}

// The answer is chosen first, and each node's reward made to fit it.
static void check_known_answer(uint32_t count, double leak, size_t room, double most_error) {
    enum { DEGREE = 4 };
    pool memory = {0};
    random_state random = random_stream(count, 0);
    linear_system system = {.columns = 1, .goal = 1e-20};
    system.moves = digraph_new(&memory, count, (size_t)count * DEGREE);
    system.x = pool_take(&memory, count + 1, sizeof(real));
    real *chance = pool_take(&memory, (size_t)count * DEGREE, sizeof *chance);
    real *reward = pool_take(&memory, count, sizeof *reward);
    double *answer = pool_take(&memory, count + 1, sizeof *answer);
    for (uint32_t node = 0; node < count; node++)
        answer[node] = 0.5 + leak * random_below(&random, 8) / 32;
    for (uint32_t node = 0, edge = 0; node < count; node++) {
        const double chances[DEGREE] = {leak, 0.5 - leak, 0.25, 0.25};
        reward[node] = real_of(answer[node]);
        for (int i = 0; i < DEGREE; i++, edge++) {
            uint32_t target = system.moves.target[edge] = i == 0   ? count
                                                          : i == 1 ? (node + 1) % count
                                                                   : random_below(&random, count);
            chance[edge] = real_of(chances[i]);
            reward[node] = real_add_product(reward[node], chance[edge], real_of(-answer[target]));
        }
        system.moves.first[node + 1] = edge;
    }
    system.chance = chance;
    system.reward = reward;
    double error;
    assert_int_equal(linear_solve(&(job){0}, &system, room, &error), GRAPH_DONE);
    assert_true(error <= most_error);
    for (uint32_t node = 0; node < count; node++)
        assert_true(fabs(real_excess(system.x[node], real_of(answer[node]))) <= error);
    pool_free(&memory);
}

static void the_stated_error_holds(void **unused) {
    (void)unused;
    for (int bits = 2; bits <= 42; bits += 10) {
        check_known_answer(1, ldexp(1, -bits), SIZE_MAX, 1e-27);
        check_known_answer(90, ldexp(1, -bits), SIZE_MAX, 1e-24);
        check_known_answer(400, ldexp(1, -bits), SIZE_MAX, 2e-20);
        check_known_answer(2000, ldexp(1, -bits), 0, 2e-20);
    }
}

static double lead(const graph *game, uint32_t state, uint32_t player) {
    const double *odds = graph_read_odds(game, state);
    uint32_t other = game->summary.players[game->summary.players[0] == player];
    return odds[player] - (other ? odds[other] : 0);
}

static void check_state(const graph *game, uint32_t state) {
    graph_row row;
    real chances[3];
    assert_true(graph_read_row(game, state, &row));
    for (uint32_t i = 0; row.kind == STATE_CHOICE && i < row.count; i++)
        assert_true(lead(game, row.targets[i], row.outcome) <=
                    lead(game, state, row.outcome) + 1e-14);
    graph_row_chances(&row, chances);
    double total = 0;
    for (uint32_t outcome = 0; outcome < graph_outcomes(game); outcome++) {
        double expected = row.kind == STATE_OVER && row.outcome == outcome;
        if (row.kind == STATE_CHOICE)
            expected = graph_read_odds(game, graph_read_choice(game, state, &row))[outcome];
        for (uint32_t i = 0; row.kind == STATE_CHANCE && i < row.count; i++)
            expected += chances[i].high * graph_read_odds(game, row.targets[i])[outcome];
        assert_true(fabs(graph_read_odds(game, state)[outcome] - expected) < 1e-14);
        total += expected;
    }
    assert_true(fabs(total - 1) < 1e-14);
}

static void large_random_games_satisfy_their_equations(void **unused) {
    (void)unused;
    for (uint32_t seed = 1; seed <= 24; seed++) {
        random_game rules = {.seed = seed,
                             .size = 5 * seed * seed,
                             .ending = 3 + seed % 5 * 9,
                             .players = 1 + seed % 2,
                             .has_chance = true};
        explorer *search = explored(&rules, 1, GRAPH_MAX_STATES);
        assert_int_equal(graph_solve(&(job){.threads = 1}, search->game, SIZE_MAX), GRAPH_DONE);
        for (uint32_t state = 0; state < graph_states(search->game); state++)
            check_state(search->game, state);
        explorer_free(search);
    }
}

static void simulation_is_the_same_on_any_threads(void **unused) {
    (void)unused;
    enum { GAMES = 300000 };
    // The first has few enough kinds of die for the lanes.
    for (uint32_t size = 4; size <= 400; size *= 100) {
        random_game rules = {
            .seed = 5, .size = size, .ending = 3, .players = 2, .has_chance = true};
        explorer *search = explored(&rules, 1, GRAPH_MAX_STATES);
        assert_int_equal(graph_solve(&(job){.threads = 1}, search->game, SIZE_MAX), GRAPH_DONE);
        pool memory = {0};
        chain play;
        assert_int_equal(
            chain_new(&memory, search->game, &(uint32_t){0}, 1, (chain_rules){0}, &play),
            GRAPH_DONE);
        chain_tally alone[4] = {0}, team[4] = {0};
        chain_simulate(&(job){.threads = 1}, &play, 1, GAMES, 7, alone);
        chain_simulate(&(job){.threads = 3, .cpu = cpu_best_level()}, &play, 1, GAMES, 7, team);
        assert_memory_equal(alone, team, sizeof alone);
        for (int outcome = 0; outcome < 4; outcome++)
            assert_true(fabs((double)alone[outcome].games / GAMES -
                             graph_read_odds(search->game, 0)[outcome]) < 0.005);
        pool_free(&memory);
        explorer_free(search);
    }
}

static void solving_can_be_cancelled(void **unused) {
    (void)unused;
    for (int has_chance = 0; has_chance < 2; has_chance++) {
        random_game rules = {
            .seed = 1, .size = 300, .ending = 5, .players = 2, .has_chance = has_chance};
        explorer *search = explored(&rules, 1, GRAPH_MAX_STATES);
        assert_int_equal(graph_solve(&(job){.cancelled = true}, search->game, SIZE_MAX),
                         GRAPH_CANCELLED);
        explorer_free(search);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(reals_keep_thirty_digits),
                                       cmocka_unit_test(the_stated_error_holds),
                                       cmocka_unit_test(large_random_games_satisfy_their_equations),
                                       cmocka_unit_test(simulation_is_the_same_on_any_threads),
                                       cmocka_unit_test(solving_can_be_cancelled)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
