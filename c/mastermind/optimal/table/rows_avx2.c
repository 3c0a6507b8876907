#include "support/cpu.h"

#if CPU_X86
#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>

#define TARGET TARGET_AVX2
#define KERNELS avx2_row_kernels
enum { LANES = 32 };
typedef uint8_t lanes __attribute__((vector_size(LANES)));

ALWAYS_INLINE TARGET lanes shuffle(__m128i table, lanes index, bool in_range) {
    __m256i safe =
        in_range ? (__m256i)index : _mm256_adds_epu8((__m256i)index, _mm256_set1_epi8(112));
    return (lanes)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), safe);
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
    __m128i in_nibble = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    return shuffle(in_nibble, bits & 15, true) + shuffle(in_nibble, bits >> 4, true);
}

ALWAYS_INLINE TARGET lanes larger(lanes a, lanes b) {
    return (lanes)_mm256_max_epu8((__m256i)a, (__m256i)b);
}

ALWAYS_INLINE TARGET uint64_t lanes_at_least(lanes values, lanes least) {
    return (uint32_t)_mm256_movemask_epi8((__m256i)(values >= least));
}

ALWAYS_INLINE TARGET lanes carry_of(lanes a, lanes b, lanes c) {
    return (a & b) | ((a ^ b) & c);
}

ALWAYS_INLINE TARGET lanes sum_of(lanes a, lanes b, lanes c) {
    return a ^ b ^ c;
}

#include "mastermind/optimal/table/rows_body.h"
#endif
