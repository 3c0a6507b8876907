// Mirroring and turning the board, and the rules with it.
#ifndef PARLOUR_PERIOD5_SOLUTION_SYMMETRY_H
#define PARLOUR_PERIOD5_SOLUTION_SYMMETRY_H

#include "period5/rules.h"

typedef enum { P5_UNCHANGED, P5_MIRROR, P5_HALF_TURN } p5_transform;

// A half turn reverses the order of the cells.
static inline p5_cells p5_turned(p5_cells set, int cells) {
    set = __builtin_bswap32(set);
    set = (set & 0x0f0f0f0f) << 4 | (set >> 4 & 0x0f0f0f0f);
    set = (set & 0x33333333) << 2 | (set >> 2 & 0x33333333);
    set = (set & 0x55555555) << 1 | (set >> 1 & 0x55555555);
    return set >> (32 - cells);
}

p5_cells p5_transformed(p5_cells set, p5_transform transform, int size);

// The same game on the transformed board, to be released with free(). NULL without memory.
p5_rules *p5_transformed_rules(const p5_rules *rules, p5_transform transform);

bool p5_same_rules(const p5_rules *first, const p5_rules *second);

// A hash of all that values depend on, whatever the order in which the rules were filled.
uint64_t p5_fingerprint(const p5_rules *rules);

#endif
