// The value of a position for the side to move, as a number that is larger when it is better.
#ifndef PARLOUR_PERIOD5_SOLUTION_VALUE_H
#define PARLOUR_PERIOD5_SOLUTION_VALUE_H

#include <stdint.h>
#include <stdlib.h>

// Positive for a win and negative for a loss, and nearer to zero the longer the game lasts.
typedef int32_t p5_value;

enum { P5_DRAW = 0, P5_WIN_NOW = 1 << 30 };

static inline p5_value p5_win_in(int plies) {
    return P5_WIN_NOW - plies;
}

static inline p5_value p5_loss_in(int plies) {
    return plies - P5_WIN_NOW;
}

// Not for a draw.
static inline int p5_plies(p5_value value) {
    return P5_WIN_NOW - abs(value);
}

// The value of a move to a position that has this value for the opponent.
static inline p5_value p5_value_before(p5_value value) {
    return (value > 0) - (value < 0) - value;
}

#endif
