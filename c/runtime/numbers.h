// Arithmetic, as SWI-Prolog does it under its default flags.
//
// Small integers take an inline path. Floats, fractions and integers of up to 64 bits go through
// `calculate`. That gives up on any error, and wherever versions of SWI-Prolog might differ.
#ifndef PARLOUR_RUNTIME_NUMBERS_H
#define PARLOUR_RUNTIME_NUMBERS_H

#include <math.h>

#include "runtime/term.h"

// compile/arithmetic.pl says which functions these are.
typedef enum {
    OP_NONE,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_RDIV,
    OP_MIN,
    OP_MAX,
    OP_POWER,
    OP_QUOTIENT,
    OP_DIV,
    OP_MODULO,
    OP_REM,
    OP_GCD,
    OP_LCM,
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_ATAN2,
    // The rest take one argument.
    OP_PLUS,
    OP_NEGATE,
    OP_ABS,
    OP_SIGN,
    OP_TRUNCATE,
    OP_FLOOR,
    OP_CEILING,
    OP_ROUND,
    OP_RATIONAL,
    OP_NUMERATOR,
    OP_DENOMINATOR,
    OP_NOT,
    OP_MSB,
    OP_LSB,
    OP_POPCOUNT,
    OP_FLOAT,
    OP_SQRT,
    OP_EXP,
    OP_LOG,
    OP_SIN,
    OP_COS,
    OP_ATAN,
} operation;

// A float has the denominator 0.
typedef struct {
    int64_t numerator, denominator;
    double real;
} number;

// Up to here, every integer is a float too.
#define EXACT_FLOATS (INT64_C(1) << 53)

INLINE number integer_number(int64_t value) {
    return (number){value, 1, 0};
}

INLINE number real_number(machine *m, double value) {
    require(m, isfinite(value));
    return (number){0, 0, value};
}

// The least integer is left out, so that every result can be negated.
INLINE int64_t sum(machine *m, int64_t a, int64_t b) {
    require(m, !__builtin_add_overflow(a, b, &a) && a != INT64_MIN);
    return a;
}

INLINE int64_t product(machine *m, int64_t a, int64_t b) {
    require(m, !__builtin_mul_overflow(a, b, &a) && a != INT64_MIN);
    return a;
}

INLINE int64_t magnitude(int64_t a) {
    return a < 0 ? -a : a;
}

// A quotient that is rounded down, where C's is rounded towards zero.
INLINE int64_t floor_quotient(int64_t a, int64_t b) {
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static inline int64_t common_divisor(int64_t a, int64_t b) {
    return b ? common_divisor(b, a % b) : magnitude(a);
}

OUT_OF_LINE number fraction(machine *m, int64_t numerator, int64_t denominator) {
    require(m, denominator != 0);
    int64_t divisor = common_divisor(numerator, denominator) * (denominator < 0 ? -1 : 1);
    return (number){numerator / divisor, denominator / divisor, 0};
}

OUT_OF_LINE double double_of(machine *m, number a) {
    if (!a.denominator)
        return a.real;
    require(m, magnitude(a.numerator) <= EXACT_FLOATS && a.denominator <= EXACT_FLOATS);
    return (double)a.numerator / (double)a.denominator;
}

OUT_OF_LINE int compare_values(machine *m, number a, number b) {
    if (a.denominator && b.denominator) {
        int64_t left = product(m, a.numerator, b.denominator);
        int64_t right = product(m, b.numerator, a.denominator);
        return (left > right) - (left < right);
    }
    double left = double_of(m, a), right = double_of(m, b);
    // A fraction that is rounded to a float may only seem to be equal to it.
    require(m, left != right || (a.denominator < 2 && b.denominator < 2));
    return (left > right) - (left < right);
}

OUT_OF_LINE int64_t power(machine *m, int64_t base, int64_t exponent) {
    require(m, exponent >= 0);
    if (!exponent)
        return 1;
    int64_t root = power(m, base, exponent / 2);
    return product(m, product(m, root, root), exponent % 2 ? base : 1);
}

OUT_OF_LINE int64_t of_integers(machine *m, operation op, int64_t a, int64_t b) {
    require(m, op < OP_SHIFT_LEFT || op > OP_SHIFT_RIGHT || (b >= 0 && b < 63));
    require(m, op < OP_MSB || a > 0 || (op == OP_POPCOUNT && a == 0));
    switch (op) {
    case OP_POWER:
        return power(m, a, b);
    case OP_QUOTIENT:
    case OP_DIV:
    case OP_MODULO:
    case OP_REM:
        if (b == 0)
            give_up(m);
        if (op == OP_QUOTIENT || op == OP_REM)
            return op == OP_REM ? a % b : a / b;
        return op == OP_DIV ? floor_quotient(a, b) : a % b + (floor_quotient(a, b) < a / b ? b : 0);
    case OP_GCD:
        return common_divisor(a, b);
    case OP_LCM:
        return a && b ? magnitude(product(m, a / common_divisor(a, b), b)) : 0;
    case OP_AND:
        return a & b;
    case OP_OR:
        return a | b;
    case OP_XOR:
        return a ^ b;
    case OP_SHIFT_LEFT:
        return product(m, a, INT64_C(1) << b);
    case OP_SHIFT_RIGHT:
        return a >> b;
    case OP_NOT:
        return ~a;
    case OP_MSB:
        return 63 - __builtin_clzll((uint64_t)a);
    case OP_LSB:
        return __builtin_ctzll((uint64_t)a);
    case OP_POPCOUNT:
        return __builtin_popcountll((uint64_t)a);
    default:
        give_up(m);
    }
}

OUT_OF_LINE number of_fractions(machine *m, operation op, number a, number b) {
    int64_t top = a.numerator, bottom = a.denominator;
    bool integers = bottom == 1 && b.denominator == 1;
    switch (op) {
    case OP_ADD:
    case OP_SUBTRACT:
        top = sum(m, product(m, top, b.denominator),
                  product(m, op == OP_ADD ? b.numerator : -b.numerator, bottom));
        return fraction(m, top, product(m, bottom, b.denominator));
    case OP_MULTIPLY:
        return fraction(m, product(m, top, b.numerator), product(m, bottom, b.denominator));
    case OP_DIVIDE:
    case OP_RDIV:
        if (op == OP_DIVIDE && integers && b.numerator && top % b.numerator)
            return real_number(m, double_of(m, a) / double_of(m, b));
        return fraction(m, product(m, top, b.denominator), product(m, bottom, b.numerator));
    case OP_NEGATE:
    case OP_ABS:
        return (number){op == OP_ABS ? magnitude(top) : -top, bottom, 0};
    case OP_SIGN:
        return integer_number((top > 0) - (top < 0));
    case OP_TRUNCATE:
        return integer_number(top / bottom);
    case OP_FLOOR:
        return integer_number(floor_quotient(top, bottom));
    case OP_CEILING:
        return integer_number(-floor_quotient(-top, bottom));
    case OP_ROUND:
        return integer_number(sum(m, product(m, top, 2), top < 0 ? -bottom : bottom) /
                              product(m, bottom, 2));
    case OP_RATIONAL:
        return a;
    case OP_NUMERATOR:
    case OP_DENOMINATOR:
        return integer_number(op == OP_NUMERATOR ? top : bottom);
    default:
        require(m, integers);
        return integer_number(sum(m, of_integers(m, op, top, b.numerator), 0));
    }
}

INLINE number rounded(machine *m, double whole) {
    require(m, fabs(whole) <= (double)EXACT_FLOATS);
    return integer_number((int64_t)whole);
}

OUT_OF_LINE number of_floats(machine *m, operation op, double a, double b) {
    switch (op) {
    case OP_ADD:
        return real_number(m, a + b);
    case OP_SUBTRACT:
        return real_number(m, a - b);
    case OP_MULTIPLY:
        return real_number(m, a * b);
    case OP_DIVIDE:
        require(m, b != 0);
        return real_number(m, a / b);
    case OP_POWER:
        // Some of these are integers in SWI-Prolog, such as 2.0 ** 0.
        require(m, b != 0 && a != 0 && fabs(a) != 1);
        return real_number(m, pow(a, b));
    case OP_ATAN2:
        require(m, a != 0 || b != 0);
        return real_number(m, atan2(a, b));
    case OP_NEGATE:
        return real_number(m, -a);
    case OP_ABS:
        return real_number(m, fabs(a));
    case OP_SIGN:
        require(m, a != 0);
        return real_number(m, a < 0 ? -1 : 1);
    case OP_TRUNCATE:
        return rounded(m, trunc(a));
    case OP_FLOOR:
        return rounded(m, floor(a));
    case OP_CEILING:
        return rounded(m, ceil(a));
    case OP_ROUND:
        return rounded(m, round(a));
    case OP_RATIONAL:
        for (int64_t scale = 1;; scale = product(m, scale, 2))
            if (a * (double)scale == trunc(a * (double)scale))
                return fraction(m, rounded(m, a * (double)scale).numerator, scale);
    case OP_FLOAT:
        return real_number(m, a);
    case OP_SQRT:
        return real_number(m, sqrt(a));
    case OP_EXP:
        return real_number(m, exp(a));
    case OP_LOG:
        return real_number(m, log(a));
    case OP_SIN:
        return real_number(m, sin(a));
    case OP_COS:
        return real_number(m, cos(a));
    case OP_ATAN:
        return real_number(m, atan(a));
    default:
        give_up(m);
    }
}

OUT_OF_LINE number operate(machine *m, operation op, number a, number b) {
    if (op == OP_PLUS)
        return a;
    if (op == OP_MIN || op == OP_MAX) {
        int order = compare_values(m, a, b);
        // Versions differ on which of 1 and 1.0 is the greater, and of 0.0 and -0.0.
        require(m, order || (a.denominator == b.denominator && signbit(a.real) == signbit(b.real)));
        return (order < 0) == (op == OP_MIN) ? a : b;
    }
    if (a.denominator && b.denominator && op < OP_FLOAT && op != OP_ATAN2)
        return of_fractions(m, op, a, b);
    require(m, op != OP_POWER || (a.denominator < 2 && b.denominator < 2));
    return of_floats(m, op, double_of(m, a), double_of(m, b));
}

// A variable may stand for a whole expression, such as X + 1.
OUT_OF_LINE number value_of(machine *m, term t) {
    if (is_small(t))
        return integer_number(int_of(t));
    t = spread(m, t);
    require(m, t & 1 && !is_cons(t));
    term *cells = cells_of(t, tag_of(t));
    if (tag_of(t) == TAG_FRACTION)
        return (number){(int64_t)cells[0], (int64_t)cells[1], 0};
    if (tag_of(t) == TAG_FLOAT) {
        double value;
        memcpy(&value, cells, sizeof value);
        return (number){0, 0, value};
    }
    uint32_t symbol = (uint32_t)cells[0];
    require(m, symbol < m->rules->symbols && m->rules->operations[symbol]);
    descend(m);
    operation op = m->rules->operations[symbol];
    number first = value_of(m, cells[1]);
    return operate(m, op, first, op < OP_PLUS ? value_of(m, cells[2]) : integer_number(0));
}

OUT_OF_LINE term number_term(machine *m, number a) {
    if (a.denominator == 1 && magnitude(a.numerator) <= LARGEST_INT)
        return INT(a.numerator);
    if (a.denominator == 1 && a.numerator == -LARGEST_INT - 1)
        return INT(a.numerator);
    term *cells = allocate(m, 2);
    cells[0] = (term)a.numerator;
    cells[1] = (term)a.denominator;
    if (!a.denominator)
        memcpy(cells, &a.real, sizeof a.real);
    return POINTER(a.denominator ? TAG_FRACTION : TAG_FLOAT, cells);
}

OUT_OF_LINE __attribute__((cold)) term calculate(machine *m, operation op, term a, term b) {
    number first = value_of(m, a);
    return number_term(m, operate(m, op, first, value_of(m, b)));
}

// The commonest operations have a function each, which the C compiler inlines in little time.
INLINE term add(machine *m, term a, term b) {
    int64_t result;
    return RARELY(!is_small(a | b) || __builtin_add_overflow((int64_t)a, (int64_t)b, &result))
               ? calculate(m, OP_ADD, a, b)
               : (term)result;
}

INLINE term subtract(machine *m, term a, term b) {
    int64_t result;
    return RARELY(!is_small(a | b) || __builtin_sub_overflow((int64_t)a, (int64_t)b, &result))
               ? calculate(m, OP_SUBTRACT, a, b)
               : (term)result;
}

INLINE term multiply(machine *m, term a, term b) {
    int64_t result;
    return RARELY(!is_small(a | b) || __builtin_mul_overflow((int64_t)a, int_of(b), &result))
               ? calculate(m, OP_MULTIPLY, a, b)
               : (term)result;
}

INLINE term small_add(machine *m, term a, term b) {
    int64_t result;
    require(m, !__builtin_add_overflow((int64_t)a, (int64_t)b, &result));
    return (term)result;
}

INLINE term small_subtract(machine *m, term a, term b) {
    int64_t result;
    require(m, !__builtin_sub_overflow((int64_t)a, (int64_t)b, &result));
    return (term)result;
}

INLINE term small_multiply(machine *m, term a, term b) {
    int64_t result;
    require(m, !__builtin_mul_overflow((int64_t)a, int_of(b), &result));
    return (term)result;
}

INLINE bool small_less(term a, term b) {
    return (int64_t)a < (int64_t)b;
}

OUT_OF_LINE __attribute__((cold)) term calculate_small(machine *m, operation op, term a, term b) {
    term result = calculate(m, op, a, b);
    require(m, is_small(result));
    return result;
}

INLINE term quotient(machine *m, term a, term b) {
    return RARELY(!is_small(a | b) || (int64_t)b <= 0) ? calculate_small(m, OP_QUOTIENT, a, b)
                                                       : INT((int64_t)a / (int64_t)b);
}

INLINE term modulo(machine *m, term a, term b) {
    if (RARELY(!is_small(a | b) || (int64_t)b <= 0))
        return calculate_small(m, OP_MODULO, a, b);
    int64_t rest = (int64_t)a % (int64_t)b;
    return (term)rest + (rest < 0 ? b : 0);
}

INLINE term number_value(machine *m, term a) {
    return RARELY(!is_small(a)) ? calculate(m, OP_PLUS, a, 0) : a;
}

// Any other. One that takes one argument is given 0 for the second.
static inline term arithmetic(machine *m, operation op, term a, term b) {
    int64_t x = (int64_t)a, y = (int64_t)b, result;
    if (is_small(a | b) && x != INT64_MIN) {
        if (op == OP_MIN || op == OP_MAX)
            return (x < y) == (op == OP_MIN) ? a : b;
        if (op == OP_AND || op == OP_OR || op == OP_XOR)
            return op == OP_AND ? a & b : op == OP_OR ? a | b : a ^ b;
        if (op == OP_NEGATE || op == OP_ABS)
            return (term)(op == OP_ABS ? magnitude(x) : -x);
        if (op == OP_SIGN)
            return INT((x > 0) - (x < 0));
        if (op == OP_SHIFT_LEFT && b < INT(60) &&
            !__builtin_mul_overflow(x, INT64_C(1) << int_of(b), &result))
            return (term)result;
        if (op == OP_SHIFT_RIGHT && b < INT(60))
            return INT(int_of(a) >> int_of(b));
        if ((op == OP_DIV || op == OP_REM) && y > 0)
            return op == OP_DIV ? INT(floor_quotient(x, y)) : (term)(x % y);
    }
    return calculate(m, op, a, b);
}

OUT_OF_LINE __attribute__((cold)) int compare_evaluated(machine *m, term a, term b) {
    number first = value_of(m, a);
    return compare_values(m, first, value_of(m, b));
}

INLINE bool less(machine *m, term a, term b) {
    return RARELY(!is_small(a | b)) ? compare_evaluated(m, a, b) < 0 : (int64_t)a < (int64_t)b;
}

INLINE bool same_value(machine *m, term a, term b) {
    return RARELY(!is_small(a | b)) ? compare_evaluated(m, a, b) == 0 : a == b;
}

#endif
