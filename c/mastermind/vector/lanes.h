// A vector of bytes, and the operations on it that C has no operator for. A file that includes this
// one first defines LANES, the number of bytes, and TARGET, the attribute of its functions.
//
//     look_up          table[index] in each lane, for a table of 16; 0 where the index is larger
//     answer_bit       bit (answer - first) in each lane, for the eight answers from `first`;
//                      `last` promises that no answer lies beyond the sixteen that hold `first`
//     lanes_at_least   a bit for each lane
//     count_equal      adds 1 to each lane in which two values agree
//     carry_of, sum_of the two digits of the sum of three bits
#ifndef PARLOUR_MASTERMIND_VECTOR_LANES_H
#define PARLOUR_MASTERMIND_VECTOR_LANES_H

#include <string.h>

#include "mastermind/vector/kernels.h"

typedef uint8_t lanes __attribute__((vector_size(LANES)));

ALWAYS_INLINE TARGET lanes load(const uint8_t *bytes) {
    lanes loaded;
    memcpy(&loaded, bytes, LANES);
    return loaded;
}

ALWAYS_INLINE TARGET void store(uint8_t *bytes, lanes value) {
    memcpy(bytes, &value, LANES);
}

ALWAYS_INLINE TARGET lanes splat(int value) {
    return (lanes){0} + (uint8_t)value;
}

ALWAYS_INLINE TARGET int highest(lanes values) {
    uint8_t bytes[LANES], best = 0;
    store(bytes, values);
    for (int lane = 0; lane < LANES; lane++)
        best = bytes[lane] > best ? bytes[lane] : best;
    return best;
}

#if LANES == 16
// No intrinsics: the compiler maps these vectors to whatever every machine of its target has.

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

#else
#include <immintrin.h>

// AVX2 and AVX-512 name most operations alike.
#if LANES == 32
typedef __m256i x86_lanes;
#define X86(operation) _mm256_##operation
#define REPEATED _mm256_broadcastsi128_si256
#else
typedef __m512i x86_lanes;
#define X86(operation) _mm512_##operation
#define REPEATED _mm512_broadcast_i32x4
#endif

ALWAYS_INLINE TARGET lanes shuffle(__m128i table, lanes index, bool in_range) {
    x86_lanes safe =
        in_range ? (x86_lanes)index : X86(adds_epu8)((x86_lanes)index, X86(set1_epi8)(112));
    return (lanes)X86(shuffle_epi8)(REPEATED(table), safe);
}

ALWAYS_INLINE TARGET lanes look_up(const uint8_t *table, lanes index) {
    return shuffle(_mm_loadu_si128((const __m128i *)table), index, false);
}

ALWAYS_INLINE TARGET lanes answer_bit(lanes answers, int first, bool last) {
    const long long bits = (long long)0x8040201008040201;
    return shuffle(first & 8 ? _mm_set_epi64x(bits, 0) : _mm_set_epi64x(0, bits),
                   answers - (uint8_t)(first & ~15), last);
}

ALWAYS_INLINE TARGET lanes larger(lanes a, lanes b) {
    return (lanes)X86(max_epu8)((x86_lanes)a, (x86_lanes)b);
}

ALWAYS_INLINE TARGET lanes bit_count(lanes bits) {
#if LANES == 32
    __m128i in_nibble = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    return shuffle(in_nibble, bits & 15, true) + shuffle(in_nibble, bits >> 4, true);
#else
    return (lanes)_mm512_popcnt_epi8((__m512i)bits);
#endif
}

ALWAYS_INLINE TARGET uint64_t lanes_at_least(lanes values, lanes least) {
#if LANES == 32
    return (uint32_t)_mm256_movemask_epi8((__m256i)(values >= least));
#else
    return _mm512_cmpge_epu8_mask((__m512i)values, (__m512i)least);
#endif
}
#endif

#if LANES == 64
ALWAYS_INLINE TARGET lanes count_equal(lanes counts, lanes one, lanes other) {
    __mmask64 equal = _mm512_cmpeq_epi8_mask((__m512i)one, (__m512i)other);
    return (lanes)_mm512_mask_add_epi8((__m512i)counts, equal, (__m512i)counts, (__m512i)splat(1));
}

ALWAYS_INLINE TARGET lanes carry_of(lanes a, lanes b, lanes c) {
    return (lanes)_mm512_ternarylogic_epi32((__m512i)a, (__m512i)b, (__m512i)c, 0xe8);
}

ALWAYS_INLINE TARGET lanes sum_of(lanes a, lanes b, lanes c) {
    return (lanes)_mm512_ternarylogic_epi32((__m512i)a, (__m512i)b, (__m512i)c, 0x96);
}
#else
// A comparison that holds gives -1.
ALWAYS_INLINE TARGET lanes count_equal(lanes counts, lanes one, lanes other) {
    return counts - (lanes)(one == other);
}

ALWAYS_INLINE TARGET lanes carry_of(lanes a, lanes b, lanes c) {
    return (a & b) | ((a ^ b) & c);
}

ALWAYS_INLINE TARGET lanes sum_of(lanes a, lanes b, lanes c) {
    return a ^ b ^ c;
}
#endif

#endif
