#include "search/equilibrium/matrix.h"

#include "search/equilibrium/form.h"
#include "search/equilibrium/regret.h"

enum { ROUNDS_BETWEEN_TRIALS = 8 };

// The most that the other side can get against this side's mix.
static double exposure(const matrix *game, uint32_t side, const double *mix, double *values) {
    matrix_values(game, !side, mix, values);
    double most = values[0];
    for (uint32_t move = 1; move < game->count[!side]; move++)
        most = values[move] > most ? values[move] : most;
    return most;
}

// The move whose worst case is best. Of several, it is the one that best punishes mistakes.
static void play_safe(const matrix *game, uint32_t side, double *mix) {
    size_t own_stride = side ? 1 : game->count[1], other_stride = side ? game->count[1] : 1;
    double best_worst = -INFINITY, best_sum = 0;
    uint32_t chosen = 0;
    for (uint32_t move = 0; move < game->count[side]; move++) {
        double worst = INFINITY, sum = 0;
        for (uint32_t reply = 0; reply < game->count[!side]; reply++) {
            double entry = game->entries[move * own_stride + reply * other_stride];
            entry = side ? -entry : entry;
            worst = entry < worst ? entry : worst;
            sum += entry;
        }
        if (worst > best_worst || (worst == best_worst && sum > best_sum))
            chosen = move, best_worst = worst, best_sum = sum;
    }
    for (uint32_t move = 0; move < game->count[side]; move++)
        mix[move] = move == chosen;
}

typedef struct {
    // The best mix so far, and its exposure.
    double *best, exposure;
    double *mix, *regrets, *average, *values;
} learner;

static void offer(const matrix *game, learner sides[2], uint32_t side, const double *mix) {
    double found = exposure(game, side, mix, sides[!side].values);
    if (found <= sides[side].exposure) {
        sides[side].exposure = found;
        memcpy(sides[side].best, mix, game->count[side] * sizeof *mix);
    }
}

uint32_t matrix_solve(const matrix *game, double *const mixes[2], double tolerance, uint32_t rounds,
                      double *room) {
    learner sides[2];
    for (size_t side = 0; side < 2; side++) {
        size_t count = game->count[side];
        memset(room, 0, MATRIX_ROOM * count * sizeof *room);
        sides[side] = (learner){mixes[side], 0, room, room + count, room + 2 * count, room + 3 * count};
        room += MATRIX_ROOM * count;
    }
    for (uint32_t side = 0; side < 2; side++) {
        sides[side].exposure = exposure(game, side, mixes[side], sides[!side].values);
        play_safe(game, side, sides[side].mix);
        offer(game, sides, side, sides[side].mix);
        normalise(sides[side].average, game->count[side]);
        memcpy(sides[side].mix, sides[side].average, game->count[side] * sizeof *room);
    }
    uint32_t round = 0;
    while (round < rounds && sides[0].exposure + sides[1].exposure > tolerance) {
        round++;
        double weight = 6.0 / (round + 5);
        for (uint32_t side = 0; side < 2; side++) {
            learner *self = &sides[side];
            matrix_values(game, side, sides[!side].mix, self->values);
            match_regrets(game->count[side], self->values, 1, self->regrets, self->mix);
            for (uint32_t move = 0; move < game->count[side]; move++)
                self->average[move] += weight * (self->mix[move] - self->average[move]);
        }
        for (uint32_t side = 0; side < 2 && round % ROUNDS_BETWEEN_TRIALS == 0; side++) {
            offer(game, sides, side, sides[side].average);
            offer(game, sides, side, sides[side].mix);
        }
    }
    return round;
}
