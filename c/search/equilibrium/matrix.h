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

// What the side gets for its move against the other's reply.
static inline double matrix_entry(const matrix *game, uint32_t side, size_t move, size_t reply) {
    return side ? -game->entries[reply * game->count[1] + move]
                : game->entries[move * game->count[1] + reply];
}

// What each of the side's moves is worth to that side, against the other's mix.
static inline void matrix_values(const matrix *game, uint32_t side, const double *other,
                                 double *values) {
    for (uint32_t move = 0; move < game->count[side]; move++) {
        double sum = 0;
        for (uint32_t reply = 0; reply < game->count[!side]; reply++)
            sum += matrix_entry(game, side, move, reply) * other[reply];
        values[move] = sum;
    }
}

// Improves the mixes until the two sides together could gain at most `tolerance`, or for so many
// rounds. Returns the rounds that it took.
uint32_t matrix_solve(const matrix *game, double *const mixes[2], double tolerance, uint32_t rounds,
                      double *room);

#endif
