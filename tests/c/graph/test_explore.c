#include "testing.h"

#include "graph/solve/solve.h"
#include "random_games.h"

static void assert_same_array(const array *one, const array *other) {
    assert_int_equal(one->size, other->size);
    if (one->size)
        assert_memory_equal(one->at, other->at, one->size);
}

static void keys_with_one_hash_stay_apart(void **unused) {
    (void)unused;
    enum { COUNT = KEYS_PER_BASE + 100 };
    keys set = {0};
    // A table that grew would find out that the hashes are not the true ones.
    assert_true(keys_make_room(&set, COUNT + 1, 0, 1));
    for (uint32_t number = 0; number < COUNT; number++)
        assert_int_equal(keys_add(&set, number_key(&number), UINT32_MAX), number);
    for (uint32_t number = 0; number < COUNT; number++) {
        assert_int_equal(keys_add(&set, number_key(&number), UINT32_MAX), number);
        assert_memory_equal(keys_get(&set, number).bytes, &number, sizeof number);
    }
    assert_int_equal(keys_find(&set, number_key(&(uint32_t){COUNT}), UINT32_MAX), KEYS_ABSENT);
    assert_int_equal(keys_find(&set, (key){(const uint8_t *)"\0\0", 2}, UINT32_MAX), KEYS_ABSENT);
    assert_null(keys_get(&set, COUNT).bytes);
    keys_free(&set);
}

// The bytes are never touched, so they take no memory.
static void keys_lie_beyond_32_bits(void **unused) {
    (void)unused;
    uint64_t before = (UINT64_C(1) << 32) - 10;
    keys set = {0};
    if (SIZE_MAX <= UINT32_MAX || !array_reserve(&set.bytes, before + 100))
        skip();
    for (uint32_t number = 0; number < KEYS_PER_BASE + 9; number++) {
        if (number == KEYS_PER_BASE)
            ((uint32_t *)set.ends.at)[number - 1] = (uint32_t)(set.bytes.size = before);
        key text = number_key(&number);
        assert_int_equal(keys_add(&set, text, key_hash(text)), number);
        assert_true(keys_equal(keys_get(&set, number), text) &&
                    keys_equal(keys_at(&set, number), text));
    }
    keys_free(&set);
}

// Explores again in the plainest way, a state at a time, and compares every row.
static void assert_breadth_first(const random_game *rules, const graph *game) {
    static batch work;
    keys seen = {0};
    keys_add(&seen, keys_get(&game->states, 0), key_hash(keys_get(&game->states, 0)));
    for (uint32_t state = 0; state < keys_count(&seen); state++) {
        key text = keys_get(&seen, state);
        assert_int_equal(keys_find(&game->states, text, key_hash(text)), state);
        batch_begin(&work, &seen, state, 1);
        ask_rules(rules, &work);
        batch_end_row(&work);
        graph_row row;
        assert_true(graph_read_row(game, state, &row));
        assert_true(row.kind == work.rows[0].kind && row.count == work.rows[0].moves);
        key detail = batch_text(&work, work.rows[0].detail);
        if (!detail.length)
            assert_int_equal(row.outcome, 0);
        else if (row.kind == STATE_CHANCE)
            assert_memory_equal(row.chances, detail.bytes, detail.length);
        else
            assert_true(keys_equal(keys_get(&game->names, row.outcome - OUTCOME_NAMED), detail));
        for (uint32_t i = 0; i < row.count; i++) {
            key next = batch_text(&work, ((const batch_key *)work.targets.at)[i]);
            assert_int_equal(keys_add(&seen, next, key_hash(next)), row.targets[i]);
        }
    }
    assert_int_equal(keys_count(&seen), graph_states(game));
    keys_free(&seen);
    batch_free(&work);
}

static void threads_make_the_same_graph(void **unused) {
    (void)unused;
    const random_game games[] = {
        {.seed = 1, .size = 60000, .ending = 5, .players = 2, .has_chance = true},
        // Enough for several threads to fill a new table.
        {.seed = 2, .size = 400000, .ending = 9, .players = 2, .width = 10000},
        {.seed = 3, .size = 30000, .ending = 1000, .players = 2, .width = 20}};
    for (const random_game *rules = games; rules < games + 3; rules++) {
        explorer *alone = explored(rules, 1, GRAPH_MAX_STATES);
        assert_int_equal(alone->status, EXPLORE_DONE);
        assert_in_range(graph_states(alone->game), rules->size / 2, rules->size);
        assert_int_equal(alone->game->only_forward, rules->width > 0);
        assert_breadth_first(rules, alone->game);
        for (int threads = 2; threads <= 32; threads = threads * 2 - 1) {
            explorer *team = explored(rules, threads, GRAPH_MAX_STATES);
            assert_int_equal(team->status, EXPLORE_DONE);
            assert_int_equal(team->game->only_forward, alone->game->only_forward);
            for (int i = 0; i < GRAPH_SECTIONS; i++)
                if (sections_of(team->game).at[i] != &team->game->states.slots)
                    assert_same_array(sections_of(alone->game).at[i],
                                      sections_of(team->game).at[i]);
            for (uint32_t state = 0; state < graph_states(team->game); state++) {
                key text = keys_get(&team->game->states, state);
                assert_int_equal(keys_find(&team->game->states, text, key_hash(text)), state);
            }
            explorer_free(team);
        }
        explorer_free(alone);
    }
}

static void the_backward_pass_agrees_with_retrograde_analysis(void **unused) {
    (void)unused;
    for (uint32_t width = 500; width <= 50000; width *= 10) {
        random_game rules = {
            .seed = 4, .size = 60000 + 16 * width, .ending = 9, .players = 2, .width = width};
        explorer *search = explored(&rules, 2, GRAPH_MAX_STATES);
        graph *game = search->game;
        assert_true(game->only_forward);
        assert_int_equal(graph_retrograde(&(job){.threads = 4}, game), GRAPH_DONE);
        array values = game->values;
        game->values = (array){0};
        game->only_forward = false;
        assert_int_equal(graph_retrograde(&(job){.threads = 1}, game), GRAPH_DONE);
        assert_same_array(&values, &game->values);
        array_free(&values);
        explorer_free(search);
    }
}

static bool has_move(const digraph *moves, uint32_t from, uint32_t to) {
    for (uint32_t edge = moves->first[from]; edge < moves->first[from + 1]; edge++)
        if (moves->target[edge] == to)
            return true;
    return false;
}

static void threads_find_the_same_fault_and_the_way_there(void **unused) {
    (void)unused;
    random_game rules = {
        .seed = 1, .size = 60000, .ending = 9, .players = 2, .first_faulty = 59980};
    uint32_t culprit = 0;
    for (int threads = 1; threads <= 4; threads++) {
        explorer *search = explored(&rules, threads, GRAPH_MAX_STATES);
        assert_int_equal(search->status, EXPLORE_FAULT);
        culprit = threads == 1 ? search->culprit : culprit;
        assert_int_equal(search->culprit, culprit);
        array path = {0};
        assert_true(explorer_trace(search, &path));
        const uint32_t *states = path.at;
        size_t last = path.size / sizeof *states - 1;
        assert_true(last > 3 && states[0] == culprit && states[last] == 0);
        digraph moves = graph_moves(search->game);
        for (size_t i = 0; i < last; i++)
            assert_true(has_move(&moves, states[i + 1], states[i]));
        array_free(&path);
        explorer_free(search);
    }
}

static void limits_end_it(void **unused) {
    (void)unused;
    random_game rules = {.seed = 1, .size = 60000, .ending = 9, .players = 2};
    explorer *search = explored(&rules, 3, 5000);
    assert_int_equal(search->status, EXPLORE_TOO_MANY_STATES);
    assert_int_equal(graph_states(search->game), 5001);
    explorer_free(search);
    rules.players = 3;
    search = explored(&rules, 3, GRAPH_MAX_STATES);
    assert_int_equal(search->status, EXPLORE_TOO_MANY_PLAYERS);
    explorer_free(search);
}

static void threads_reach_the_limit_on_memory_at_the_same_state(void **unused) {
    (void)unused;
    random_game rules = {.seed = 1, .size = 60000, .ending = 9, .players = 2};
    for (rules.max_memory = 100; rules.max_memory < 2000000; rules.max_memory *= 5) {
        uint32_t found = 0;
        for (int threads = 1; threads <= 9; threads += 2) {
            explorer *search = explored(&rules, threads, GRAPH_MAX_STATES);
            assert_int_equal(search->status, EXPLORE_TOO_MUCH_MEMORY);
            found = threads == 1 ? graph_states(search->game) : found;
            assert_int_equal(graph_states(search->game), found);
            explorer_free(search);
        }
    }
}

static void the_earlier_of_a_limit_and_a_fault_counts(void **unused) {
    (void)unused;
    random_game rules = {
        .seed = 1, .size = 60000, .ending = 9, .players = 2, .first_faulty = 59980};
    explorer *free_run = explored(&rules, 1, GRAPH_MAX_STATES);
    uint32_t found = graph_states(free_run->game);
    explorer_free(free_run);
    for (int threads = 1; threads <= 3; threads++)
        for (uint32_t most = found - 1; most <= found; most++) {
            explorer *search = explored(&rules, threads, most);
            assert_int_equal(search->status,
                             most < found ? EXPLORE_TOO_MANY_STATES : EXPLORE_FAULT);
            explorer_free(search);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_with_one_hash_stay_apart),
        cmocka_unit_test(keys_lie_beyond_32_bits),
        cmocka_unit_test(threads_make_the_same_graph),
        cmocka_unit_test(the_backward_pass_agrees_with_retrograde_analysis),
        cmocka_unit_test(threads_find_the_same_fault_and_the_way_there),
        cmocka_unit_test(limits_end_it),
        cmocka_unit_test(threads_reach_the_limit_on_memory_at_the_same_state),
        cmocka_unit_test(the_earlier_of_a_limit_and_a_fault_counts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
