// Ground terms as short strings of bytes, equal exactly when the terms are ==.
//
// A term is written in prefix order. Small integers, the lengths of short lists, and the first
// symbols take one byte each. A symbol is an atom, a functor, a string or a large number, and its
// text is kept once, in a table. So a board costs about a byte a cell.
//
// bridge/graph/codec.h converts Prolog's terms, and runtime/pack.h those of compiled rules. To
// change anything here is to change the format of a graph's file.
#ifndef PARLOUR_GRAPH_TOKENS_H
#define PARLOUR_GRAPH_TOKENS_H

#include <pthread.h>

#include "graph/store/keys.h"

enum { TERM_MAX_BYTES = 1 << 15, LIST_RUN = 24, SMALL_INTEGERS = 104, LEAST_SMALL = -3 };

// The first byte of a term. Counts and numbers after it take seven bits a byte, the lowest first.
enum {
    // Plus n: a list of the n terms that follow, up to LIST_RUN.
    TOKEN_LIST = 0,
    // Plus n - 1: the same, and then its tail.
    TOKEN_OPEN_LIST = LIST_RUN + 1,
    // Followed by twice the integer, or twice its complement plus 1.
    TOKEN_INTEGER = TOKEN_OPEN_LIST + LIST_RUN,
    // Followed by the denominator, and then the numerator as a TOKEN_INTEGER. Both have 64 bits.
    TOKEN_FRACTION,
    // Followed by its eight bytes.
    TOKEN_FLOAT,
    // Followed by the tag and the sorted pairs.
    TOKEN_DICT,
    // Followed by its number, and a functor by its arguments.
    TOKEN_SYMBOL,
    // Plus an integer less LEAST_SMALL, or a symbol's number.
    TOKEN_SMALL_INTEGER,
    TOKEN_SMALL_SYMBOL = TOKEN_SMALL_INTEGER + SMALL_INTEGERS,
    SMALL_SYMBOLS = 256 - TOKEN_SMALL_SYMBOL,
};

// Each of these writes at `at`, and gives the end of what it wrote.
static inline uint8_t *write_token(uint8_t *at, uint8_t token, uint64_t number) {
    *at++ = token;
    for (; number >= 0x80; number >>= 7)
        *at++ = (uint8_t)(number | 0x80);
    *at++ = (uint8_t)number;
    return at;
}

static inline uint8_t *write_symbol(uint8_t *at, uint32_t number) {
    if (number >= SMALL_SYMBOLS)
        return write_token(at, TOKEN_SYMBOL, number);
    *at = (uint8_t)(TOKEN_SMALL_SYMBOL + number);
    return at + 1;
}

static inline uint8_t *write_wide_integer(uint8_t *at, int64_t value) {
    uint64_t twice = (uint64_t)value << 1;
    return write_token(at, TOKEN_INTEGER, value < 0 ? ~twice : twice);
}

static inline uint8_t *write_integer(uint8_t *at, int64_t value) {
    if (value < LEAST_SMALL || value >= LEAST_SMALL + SMALL_INTEGERS)
        return write_wide_integer(at, value);
    *at = (uint8_t)(TOKEN_SMALL_INTEGER + value - LEAST_SMALL);
    return at + 1;
}

static inline uint8_t *write_fraction(uint8_t *at, int64_t numerator, int64_t denominator) {
    return write_wide_integer(write_token(at, TOKEN_FRACTION, (uint64_t)denominator), numerator);
}

static inline uint8_t *write_float(uint8_t *at, double value) {
    *at++ = TOKEN_FLOAT;
    memcpy(at, &value, sizeof value);
    return at + sizeof value;
}

// Reads the number after a token. False if the bytes end first.
static inline bool read_number(const uint8_t **next, const uint8_t *end, uint64_t *number) {
    *number = 0;
    for (int shift = 0; shift < 64 && *next < end; shift += 7) {
        *number |= (uint64_t)(**next & 0x7f) << shift;
        if (*(*next)++ < 0x80)
            return true;
    }
    return false;
}

static inline bool read_integer(const uint8_t **next, const uint8_t *end, int64_t *value) {
    uint64_t number;
    bool whole = read_number(next, end, &number);
    *value = (int64_t)(number & 1 ? ~(number >> 1) : number >> 1);
    return whole;
}

static inline bool read_fraction(const uint8_t **next, const uint8_t *end, int64_t *numerator,
                                 uint64_t *denominator) {
    return read_number(next, end, denominator) && *next < end && *(*next)++ == TOKEN_INTEGER &&
           read_integer(next, end, numerator);
}

// A symbol is this, and then its text in UTF-8. SYMBOL_NIL_FUNCTOR is named [], which is no atom.
typedef struct {
    uint32_t kind, arity;
} symbol_head;

enum { SYMBOL_ATOM, SYMBOL_FUNCTOR, SYMBOL_NIL_FUNCTOR, SYMBOL_STRING, SYMBOL_NUMBER };

// A table of symbols to which several threads add.
typedef struct {
    keys *texts;
    pthread_mutex_t lock;
    // In bytes, for threads that do not hold the lock.
    _Atomic size_t size;
} shared_symbols;

static inline void symbols_lock(shared_symbols *symbols) {
    pthread_mutex_lock(&symbols->lock);
}

static inline void symbols_unlock(shared_symbols *symbols) {
    symbols->size = keys_size(symbols->texts);
    pthread_mutex_unlock(&symbols->lock);
}

#endif
