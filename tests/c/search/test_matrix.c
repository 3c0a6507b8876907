#include "search/equilibrium/matrix.h"
#include "support/random.h"
#include "testing.h"

#include <math.h>

enum { MOST = 9 };

static const job run = {.threads = 1};

// From even mixes.
static void solve(const matrix *game, double mixes[2][MOST]) {
    double room[2 * MOST * MATRIX_ROOM];
    for (int side = 0; side < 2; side++)
        for (uint32_t move = 0; move < game->count[side]; move++)
            mixes[side][move] = 1.0 / game->count[side];
    matrix_solve(game, (double *[]){mixes[0], mixes[1]},
                 &(matrix_limits){1e-9, 1000000, &run, INT64_MAX}, room);
}

// Rock, paper, scissors, in which a win with rock counts twice.
static void the_only_equilibrium_is_found(void **state) {
    (void)state;
    double entries[] = {0, -1, 2, 1, 0, -1, -2, 1, 0}, mixes[2][MOST];
    solve(&(matrix){{3, 3}, entries}, mixes);
    for (int side = 0; side < 2; side++)
        for (int move = 0; move < 3; move++)
            assert_true(fabs(mixes[side][move] - (move == 1 ? 0.5 : 0.25)) < 1e-12);
}

// With few different entries, most of these have ties and many equilibria.
static void no_move_gains_against_the_mixes(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        uint32_t rows = 1 + random_mix(3 * seed) % MOST,
                 columns = 1 + random_mix(3 * seed + 1) % MOST;
        uint64_t range = seed % 2 ? 3 : 1000;
        double entries[MOST * MOST] = {0}, mixes[2][MOST], by_row[MOST] = {0},
                              by_column[MOST] = {0};
        for (uint32_t i = 0; i < rows * columns; i++)
            entries[i] = (double)(random_mix((seed << 8) + i + 9999) % range) / (double)range;
        solve(&(matrix){{rows, columns}, entries}, mixes);
        double most = -INFINITY, least = INFINITY, total = 0;
        for (uint32_t i = 0; i < rows * columns; i++) {
            assert_true(mixes[0][i / columns] >= 0 && mixes[1][i % columns] >= 0);
            by_row[i / columns] += entries[i] * mixes[1][i % columns];
            by_column[i % columns] += entries[i] * mixes[0][i / columns];
            total += mixes[0][i / columns] * mixes[1][i % columns];
        }
        for (uint32_t i = 0; i < rows * columns; i++) {
            most = fmax(most, by_row[i / columns]);
            least = fmin(least, by_column[i % columns]);
        }
        assert_true(fabs(total - 1) < 1e-9 && most - least < 2e-9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_only_equilibrium_is_found),
                                       cmocka_unit_test(no_move_gains_against_the_mixes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
