#include "search/equilibrium/matrix.h"

#include "search/equilibrium/form.h"
#include "search/equilibrium/regret.h"

enum { MAX_SUPPORT = 24, ENTRIES_BETWEEN_CHECKS = 1 << 22 };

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
    double best_worst = -INFINITY, best_sum = 0;
    uint32_t chosen = 0;
    for (uint32_t move = 0; move < game->count[side]; move++) {
        double worst = INFINITY, sum = 0;
        for (uint32_t reply = 0; reply < game->count[!side]; reply++) {
            double entry = matrix_entry(game, side, move, reply);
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

static double gap(const learner sides[2]) {
    return sides[0].exposure + sides[1].exposure;
}

static void offer(const matrix *game, learner sides[2], uint32_t side, const double *mix) {
    double found = exposure(game, side, mix, sides[!side].values);
    if (found <= sides[side].exposure) {
        sides[side].exposure = found;
        memcpy(sides[side].best, mix, game->count[side] * sizeof *mix);
    }
}

// The moves that rate highest, in order.
static void rank_moves(const double *rating, uint32_t count, uint32_t *ranked, uint32_t wanted) {
    for (uint32_t move = 0; move < count; move++) {
        uint32_t place = move < wanted ? move : wanted;
        for (; place > 0 && rating[ranked[place - 1]] < rating[move]; place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = move;
    }
}

// The mix of `size` of the side's moves against which as many replies are equally good, by Gauss
// and Jordan's elimination. False if there is none.
static bool equalise(const matrix *game, uint32_t side, const uint32_t *own,
                     const uint32_t *replies, uint32_t size, double *mix) {
    double rows[MAX_SUPPORT][MAX_SUPPORT + 1], *equations[MAX_SUPPORT];
    for (uint32_t i = 0; i < size; i++) {
        equations[i] = rows[i];
        for (uint32_t j = 0; j < size; j++)
            rows[i][j] = i ? matrix_entry(game, side, own[j], replies[i]) -
                                 matrix_entry(game, side, own[j], replies[0])
                           : 1;
        rows[i][size] = !i;
    }
    for (uint32_t j = 0; j < size; j++) {
        uint32_t largest = j;
        for (uint32_t i = j + 1; i < size; i++)
            largest = fabs(equations[i][j]) > fabs(equations[largest][j]) ? i : largest;
        double *pivot = equations[largest];
        equations[largest] = equations[j];
        equations[j] = pivot;
        if (pivot[j] == 0)
            return false;
        for (uint32_t i = 0; i < size; i++) {
            double factor = i == j ? 0 : equations[i][j] / pivot[j];
            for (uint32_t k = j + 1; k <= size; k++)
                equations[i][k] -= factor * pivot[k];
        }
    }
    memset(mix, 0, game->count[side] * sizeof *mix);
    for (uint32_t j = 0; j < size; j++) {
        double chance = equations[j][size] / equations[j][j];
        if (!(chance > -1e-9 && chance < 2))
            return false;
        mix[own[j]] = chance > 1e-12 ? chance : 0;
    }
    normalise(mix, game->count[side]);
    return true;
}

// Regrets soon show which moves matter, but are slow to find their exact chances. Some equilibrium
// equalises a square of the matrix (Shapley and Snow, 1950), so the likeliest squares are tried: of
// the moves that are played most, and then of those that do best against the other's average.
static void try_squares(const matrix *game, learner sides[2], double tolerance) {
    uint32_t ranked[2][2][MAX_SUPPORT + 1], most = MAX_SUPPORT;
    for (uint32_t side = 0; side < 2; side++)
        most = game->count[side] < most ? game->count[side] : most;
    for (uint32_t side = 0; side < 2; side++) {
        matrix_values(game, side, sides[!side].average, sides[side].values);
        rank_moves(sides[side].average, game->count[side], ranked[0][side], most);
        rank_moves(sides[side].values, game->count[side], ranked[1][side], most);
    }
    for (uint32_t way = 0; way < 3; way++)
        for (uint32_t size = 2; size <= most && gap(sides) > tolerance; size++)
            for (uint32_t side = 0; side < 2; side++)
                if (equalise(game, side, ranked[way > 1][side], ranked[way > 0][!side], size,
                             sides[side].values))
                    offer(game, sides, side, sides[side].values);
}

uint32_t matrix_solve(const matrix *game, double *const mixes[2], const matrix_limits *limits,
                      double *room) {
    double tolerance = limits->tolerance;
    uint32_t rounds_between_checks = 1 + ENTRIES_BETWEEN_CHECKS / (game->count[0] * game->count[1]);
    learner sides[2];
    for (size_t side = 0; side < 2; side++) {
        size_t count = game->count[side];
        memset(room, 0, MATRIX_ROOM * count * sizeof *room);
        sides[side] =
            (learner){mixes[side], 0, room, room + count, room + 2 * count, room + 3 * count};
        room += MATRIX_ROOM * count;
    }
    for (uint32_t side = 0; side < 2; side++) {
        sides[side].exposure = exposure(game, side, mixes[side], sides[!side].values);
        play_safe(game, side, sides[side].mix);
        offer(game, sides, side, sides[side].mix);
        normalise(sides[side].average, game->count[side]);
        memcpy(sides[side].mix, sides[side].average, game->count[side] * sizeof *room);
    }
    uint32_t round = 0, next_trial = 4;
    while (round < limits->rounds && gap(sides) > tolerance) {
        if (++round % rounds_between_checks == 0 && matrix_is_late(limits))
            break;
        double weight = 6.0 / (round + 5);
        for (uint32_t side = 0; side < 2; side++) {
            learner *self = &sides[side];
            matrix_values(game, side, sides[!side].mix, self->values);
            match_regrets(game->count[side], self->values, (regret_shares){1, 1}, self->regrets,
                          self->mix);
            for (uint32_t move = 0; move < game->count[side]; move++)
                self->average[move] += weight * (self->mix[move] - self->average[move]);
        }
        if (round < next_trial && round < limits->rounds)
            continue;
        next_trial += 4 + round / 4;
        try_squares(game, sides, tolerance);
        for (uint32_t side = 0; side < 2 && gap(sides) > tolerance; side++) {
            offer(game, sides, side, sides[side].average);
            offer(game, sides, side, sides[side].mix);
        }
    }
    return round;
}
