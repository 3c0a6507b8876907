// One matrix game, in which side 0 picks a row and wants a high entry, and side 1 picks a column.
#ifndef PARLOUR_SEARCH_EQUILIBRIUM_MATRIX_H
#define PARLOUR_SEARCH_EQUILIBRIUM_MATRIX_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t count[2];
    // Row by row.
    double *entries;
} matrix;

// matrix_solve needs room for so many doubles for each row and each column.
enum { MATRIX_ROOM = 4 };

// What each of the side's moves is worth to that side, against the other's mix.
static inline void matrix_values(const matrix *game, uint32_t side, const double *other,
                                 double *values) {
    size_t own_stride = side ? 1 : game->count[1], other_stride = side ? game->count[1] : 1;
    for (uint32_t move = 0; move < game->count[side]; move++) {
        double sum = 0;
        for (uint32_t reply = 0; reply < game->count[!side]; reply++)
            sum += game->entries[move * own_stride + reply * other_stride] * other[reply];
        values[move] = side ? -sum : sum;
    }
}

// Improves the mixes until the two sides together could gain at most `tolerance`, or for so many
// rounds. Returns the rounds that it took.
uint32_t matrix_solve(const matrix *game, double *const mixes[2], double tolerance, uint32_t rounds,
                      double *room);

#endif
