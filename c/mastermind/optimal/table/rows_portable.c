// No intrinsics: the compiler maps these vectors to whatever every machine of its target has.
#include <stdbool.h>
#include <stdint.h>

#include "support/cpu.h"

#define TARGET
#define KERNELS portable_row_kernels
enum { LANES = 16 };
typedef uint8_t lanes __attribute__((vector_size(LANES)));

ALWAYS_INLINE lanes look_up(const uint8_t *table, lanes index) {
    lanes found = {0};
    for (uint8_t i = 0; i < 16; i++)
        found |= (lanes)(index == i) & table[i];
    return found;
}

ALWAYS_INLINE lanes answer_bit(lanes answers, int first, bool last) {
    (void)last;
    lanes bit = 1 - (lanes)((answers & 1) == 1);
    lanes up_two = (lanes)((answers & 2) == 2), up_four = (lanes)((answers & 4) == 4);
    bit = (bit & ~up_two) | (bit << 2 & up_two);
    bit = (bit & ~up_four) | (bit << 4 & up_four);
    return bit & (lanes)((answers & 248) == (uint8_t)first);
}

ALWAYS_INLINE lanes bit_count(lanes bits) {
    bits -= bits >> 1 & 0x55;
    bits = (bits & 0x33) + (bits >> 2 & 0x33);
    return (bits + (bits >> 4)) & 15;
}

ALWAYS_INLINE lanes larger(lanes a, lanes b) {
    return b ^ ((a ^ b) & (lanes)(a > b));
}

ALWAYS_INLINE uint64_t lanes_at_least(lanes values, lanes least) {
    uint64_t chosen = 0;
    for (int lane = 0; lane < LANES; lane++)
        chosen |= (uint64_t)(values[lane] >= least[lane]) << lane;
    return chosen;
}

ALWAYS_INLINE lanes carry_of(lanes a, lanes b, lanes c) {
    return (a & b) | ((a ^ b) & c);
}

ALWAYS_INLINE lanes sum_of(lanes a, lanes b, lanes c) {
    return a ^ b ^ c;
}

#include "mastermind/optimal/table/rows_body.h"
