// One step of regret matching, for a tree's information set and for a side of a matrix game.
//
// This is the predictive and discounted kind (Xu, Li, Liu, Fu, Xing and Cheng, 2024): regrets never
// fall below 0, old ones fade, and the next mix expects the last round's regrets to come again.
#ifndef PARLOUR_SEARCH_EQUILIBRIUM_REGRET_H
#define PARLOUR_SEARCH_EQUILIBRIUM_REGRET_H

#include <stdint.h>

// Each move has been found to have its value. Returns that of the old mix.
static inline double match_regrets(uint32_t count, const double *values, double fading,
                                   double *regrets, double *mix) {
    double expected = 0, sum = 0;
    for (uint32_t move = 0; move < count; move++)
        expected += mix[move] * values[move];
    for (uint32_t move = 0; move < count; move++) {
        double regret = values[move] - expected, kept = regrets[move] * fading + regret;
        regrets[move] = kept > 0 ? kept : 0;
        double foreseen = regrets[move] * fading + regret;
        mix[move] = foreseen > 0 ? foreseen : 0;
        sum += mix[move];
    }
    // To divide by a sum too small for a normal double could overflow.
    double scale = sum > 1e-300 ? 1 / sum : 0, even = sum > 1e-300 ? 0 : 1.0 / count;
    for (uint32_t move = 0; move < count; move++)
        mix[move] = mix[move] * scale + even;
    return expected;
}

#endif
