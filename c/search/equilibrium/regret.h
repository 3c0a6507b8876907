// One step of regret matching, for a tree's information set and for a side of a matrix game.
//
// This is the predictive and discounted kind (Xu, Li, Liu, Fu, Xing and Cheng, 2024): regrets never
// fall below 0, old ones fade, and the next mix expects some of the last round's to come again.
#ifndef PARLOUR_SEARCH_EQUILIBRIUM_REGRET_H
#define PARLOUR_SEARCH_EQUILIBRIUM_REGRET_H

#include <stdint.h>

typedef struct {
    // The shares of the old regrets that are kept, and of the new ones that are expected again.
    double kept, foreseen;
} regret_shares;

// Each move has been found to have its value. Returns that of the old mix, and spoils the values.
static inline double match_regrets(uint32_t count, double *values, regret_shares shares,
                                   double *regrets, double *mix) {
    double expected = 0, sum = 0;
    for (uint32_t move = 0; move < count; move++)
        expected += mix[move] * values[move];
    for (uint32_t move = 0; move < count; move++) {
        double regret = values[move] - expected, total = regrets[move] * shares.kept + regret;
        regrets[move] = total > 0 ? total : 0;
        double weight = regrets[move] + shares.foreseen * regret;
        values[move] = weight > 0 ? weight : 0;
        sum += values[move];
    }
    // Without regrets the mix stays. The inverse of a smaller sum could overflow.
    if (sum > 1e-300) {
        double scale = 1 / sum;
        for (uint32_t move = 0; move < count; move++)
            mix[move] = values[move] * scale;
    }
    return expected;
}

#endif
