#include "testing.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "exercise.h"
#include "graph/solve/solve.h"
#include "random_games.h"

static const char identity[GRAPH_IDENTITY] = "a game";

// A copy of the file of a small solved game.
static uint8_t *file_bytes(bool has_chance, size_t *size) {
    char path[] = "/tmp/parlour-graph-XXXXXX";
    close(mkstemp(path));
    random_game rules = {
        .seed = 3, .size = 30, .ending = 4, .players = 2, .has_chance = has_chance};
    explorer *search = explored(&rules, 1, GRAPH_MAX_STATES);
    job run = {.threads = 1};
    assert_int_equal(graph_solve(&run, search->game, SIZE_MAX), GRAPH_DONE);
    assert_int_equal(graph_write(&run, search->game, identity, path), 0);
    assert_int_equal(graph_write(&run, search->game, identity, "/no/such/folder"), ENOENT);
    assert_null(graph_open(path, (char[GRAPH_IDENTITY]){"another game"}));
    graph *opened = graph_open(path, identity);
    unlink(path);
    assert_non_null(opened);
    assert_int_equal(graph_size(opened), graph_size(search->game));
    *size = opened->mapping_size;
    uint8_t *bytes = memcpy(malloc(*size), opened->mapping, *size);
    graph_free(opened);
    explorer_free(search);
    return bytes;
}

// Only the padding is not checked, and it is zero.
static void damage_is_noticed(void **unused) {
    (void)unused;
    for (int has_chance = 0; has_chance < 2; has_chance++) {
        size_t size;
        uint8_t *bytes = file_bytes(has_chance, &size);
        assert_true(exercise_file(bytes, size));
        assert_false(exercise_file(bytes, size - 16));
        for (size_t place = 0; place < size; place++) {
            uint8_t sound = bytes[place];
            bytes[place] ^= 1 << place % 8;
            assert_true(!exercise_file(bytes, size) || sound == 0);
            bytes[place] = sound;
        }
        free(bytes);
    }
}

static void damage_with_right_checksums_does_no_harm(void **unused) {
    (void)unused;
    for (int has_chance = 0; has_chance < 2; has_chance++) {
        size_t size, refused = 0;
        uint8_t *bytes = file_bytes(has_chance, &size), *copy = malloc(size);
        reseal(bytes, size);
        assert_true(exercise_file(bytes, size));
        for (size_t place = 0; place < size; place++) {
            memcpy(copy, bytes, size);
            copy[place] ^= 1 << place % 7;
            reseal(copy, size);
            refused += !exercise_file(copy, size);
        }
        assert_in_range(refused, size / 8, size - 1);
        free(copy);
        free(bytes);
    }
}

static void threads_write_a_large_file_whole(void **unused) {
    (void)unused;
    char path[] = "/tmp/parlour-graph-XXXXXX";
    close(mkstemp(path));
    random_game rules = {.seed = 3, .size = 800000, .ending = 9, .players = 2};
    explorer *search = explored(&rules, 2, GRAPH_MAX_STATES);
    job run = {.threads = 3};
    assert_int_equal(graph_solve(&run, search->game, SIZE_MAX), GRAPH_DONE);
    assert_int_equal(graph_write(&run, search->game, identity, path), 0);
    graph *opened = graph_open(path, identity);
    unlink(path);
    assert_true(opened && graph_is_intact(opened) && opened->targets.size > 1 << 22);
    assert_memory_equal(opened->targets.at, search->game->targets.at, opened->targets.size);
    run.cancelled = true;
    assert_int_equal(graph_write(&run, search->game, identity, path), ECANCELED);
    unlink(path);
    graph_free(opened);
    explorer_free(search);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(damage_is_noticed),
                                       cmocka_unit_test(damage_with_right_checksums_does_no_harm),
                                       cmocka_unit_test(threads_write_a_large_file_whole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
