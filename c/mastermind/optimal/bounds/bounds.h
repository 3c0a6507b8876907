// Lower bounds on the total of a set of secrets: the guesses it takes to find each, summed.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_BOUNDS_H
#define PARLOUR_MASTERMIND_OPTIMAL_BOUNDS_H

#include "mastermind/optimal/checkpoint/bytes.h"

// The total of a set that cannot be finished within the limit on guesses.
enum { IMPOSSIBLE = 1 << 28 };

static inline int add_totals(int one, int other) {
    return one + other < IMPOSSIBLE ? one + other : IMPOSSIBLE;
}

static inline int smaller(int one, int other) {
    return one < other ? one : other;
}

// How much work a bound reflects, and so which work is not worth doing again.
typedef enum { FROM_SIZE, FROM_CANDIDATES, FROM_GUESSES, EXACT } bound_kind;

// No strategy for the set has a smaller total.
typedef struct {
    int total;
    bound_kind kind;
} bound;

static inline void bound_raise(bound *known, bound other) {
    if (other.total > known->total)
        known->total = other.total;
    if (other.kind > known->kind)
        known->kind = other.kind;
}

// A hash that stands for a set of secrets.
typedef struct {
    uint64_t low, high;
} fingerprint;

static inline fingerprint fingerprint_sum(fingerprint one, fingerprint other) {
    return (fingerprint){one.low + other.low, one.high + other.high};
}

// As bytes: key.low (8), key.high (8), and the kind times 2^29 plus the total (4).
enum { BOUND_BYTES = 20 };
void bound_write(byte_writer *out, fingerprint key, bound proved);
bool bound_read(byte_reader *in, fingerprint *key, bound *proved);

#endif
