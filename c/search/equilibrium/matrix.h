// One matrix game, in which side 0 picks a row and wants a high entry, and side 1 picks a column.
#ifndef PARLOUR_SEARCH_EQUILIBRIUM_MATRIX_H
#define PARLOUR_SEARCH_EQUILIBRIUM_MATRIX_H

#include <stddef.h>

#include "support/job.h"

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

// The solver stops once the two sides together could gain at most `tolerance`, or after so many
// rounds. In a long solve it also heeds the job and the deadline, which is by job_clock_ms.
typedef struct {
    double tolerance;
    uint32_t rounds;
    const job *run;
    int64_t deadline;
} matrix_limits;

static inline bool matrix_is_late(const matrix_limits *limits) {
    return job_cancelled(limits->run) || job_clock_ms() >= limits->deadline;
}

// Improves the mixes, and returns the rounds that it took.
uint32_t matrix_solve(const matrix *game, double *const mixes[2], const matrix_limits *limits,
                      double *room);

#endif
