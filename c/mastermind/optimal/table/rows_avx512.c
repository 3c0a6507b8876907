#include "support/cpu.h"

#if CPU_X86
#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>

#define TARGET TARGET_AVX512
#define KERNELS avx512_row_kernels
enum { LANES = 64 };
typedef uint8_t lanes __attribute__((vector_size(LANES)));

ALWAYS_INLINE TARGET lanes shuffle(__m128i table, lanes index, bool in_range) {
    __m512i safe =
        in_range ? (__m512i)index : _mm512_adds_epu8((__m512i)index, _mm512_set1_epi8(112));
    return (lanes)_mm512_shuffle_epi8(_mm512_broadcast_i32x4(table), safe);
}

ALWAYS_INLINE TARGET lanes look_up(const uint8_t *table, lanes index) {
    return shuffle(_mm_loadu_si128((const __m128i *)table), index, false);
}

ALWAYS_INLINE TARGET lanes answer_bit(lanes answers, int first, bool last) {
    const long long bits = (long long)0x8040201008040201;
    return shuffle(first & 8 ? _mm_set_epi64x(bits, 0) : _mm_set_epi64x(0, bits),
                   answers - (uint8_t)(first & ~15), last);
}

ALWAYS_INLINE TARGET lanes bit_count(lanes bits) {
    return (lanes)_mm512_popcnt_epi8((__m512i)bits);
}

ALWAYS_INLINE TARGET lanes larger(lanes a, lanes b) {
    return (lanes)_mm512_max_epu8((__m512i)a, (__m512i)b);
}

ALWAYS_INLINE TARGET uint64_t lanes_at_least(lanes values, lanes least) {
    return _mm512_cmpge_epu8_mask((__m512i)values, (__m512i)least);
}

ALWAYS_INLINE TARGET lanes carry_of(lanes a, lanes b, lanes c) {
    return (lanes)_mm512_ternarylogic_epi32((__m512i)a, (__m512i)b, (__m512i)c, 0xe8);
}

ALWAYS_INLINE TARGET lanes sum_of(lanes a, lanes b, lanes c) {
    return (lanes)_mm512_ternarylogic_epi32((__m512i)a, (__m512i)b, (__m512i)c, 0x96);
}

#include "mastermind/optimal/table/rows_body.h"
#endif
