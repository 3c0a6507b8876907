// Numbers of about 31 digits, each the sum of two doubles (Dekker, 1971). A slow game multiplies
// rounding errors by its length, which may be 10^12 moves, and nine digits must be left.
#ifndef PARLOUR_GRAPH_REAL_H
#define PARLOUR_GRAPH_REAL_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    double high, low;
} real;

// No operation below is out by more than this share of its result, or for a sum, of its terms.
#define REAL_ROUNDING 0x1p-101

static inline real real_of(double value) {
    return (real){value, 0};
}

static inline real real_normal(double large, double small) {
    double high = large + small;
    return (real){high, small - (high - large)};
}

static inline real real_add(real a, real b) {
    double high = a.high + b.high, part = high - a.high;
    double lost = (a.high - (high - part)) + (b.high - part);
    return real_normal(high, lost + (a.low + b.low));
}

static inline real real_subtract(real a, real b) {
    return real_add(a, (real){-b.high, -b.low});
}

// What rounding took from the product of a and b. Both ways give the same bits.
static inline double real_product_error(double a, double b, double product) {
#ifdef FP_FAST_FMA
    return fma(a, b, -product);
#else
    double a_split = a * 0x1.0000002p27, a_high = a_split - (a_split - a), a_low = a - a_high;
    double b_split = b * 0x1.0000002p27, b_high = b_split - (b_split - b), b_low = b - b_high;
    return ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low;
#endif
}

static inline real real_multiply(real a, real b) {
    double high = a.high * b.high;
    return real_normal(high, real_product_error(a.high, b.high, high) +
                                 (a.high * b.low + a.low * b.high));
}

static inline real real_divide(real a, real b) {
    double first = a.high / b.high;
    return real_normal(first, real_subtract(a, real_multiply(b, real_of(first))).high / b.high);
}

// sum + a * b
static inline real real_add_product(real sum, real a, real b) {
    return real_add(sum, real_multiply(a, b));
}

// By how much a exceeds b.
static inline double real_excess(real a, real b) {
    return (a.high - b.high) + (a.low - b.low);
}

#endif
