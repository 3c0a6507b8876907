// Entropy in whole numbers.
#include "mastermind/splits.h"

enum { FRACTION_BITS = 32 };

// Squaring a number between 1 and 2 moves the next bit of its logarithm in front of the point.
static uint64_t prime_logarithm(uint32_t prime) {
    int whole = 31 - __builtin_clz(prime);
    uint64_t logarithm = (uint64_t)whole, mantissa = (uint64_t)prime << (31 - whole);
    for (int bit = 0; bit < FRACTION_BITS; bit++) {
        mantissa = mantissa * mantissa >> 31;
        logarithm = logarithm << 1 | mantissa >> 32;
        mantissa >>= mantissa >> 32;
    }
    return logarithm;
}

uint64_t mm_entropy_weight(uint32_t size) {
    uint64_t logarithm = 0;
    uint32_t rest = size;
    for (uint32_t factor = 2; factor * factor <= rest; factor++)
        for (; rest % factor == 0; rest /= factor)
            logarithm += prime_logarithm(factor);
    if (rest > 1)
        logarithm += prime_logarithm(rest);
    return size * logarithm;
}

uint64_t *mm_entropy_weights(uint32_t count) {
    uint64_t *weights = calloc(count, sizeof *weights);
    for (uint32_t prime = 2; weights && prime < count; prime++) {
        if (weights[prime] != 0)
            continue;
        uint64_t logarithm = prime_logarithm(prime);
        for (uint64_t power = prime; power < count; power *= prime)
            for (uint64_t size = power; size < count; size += power)
                weights[size] += size * logarithm;
    }
    return weights;
}
