#include "runtime/pack.h"

#include "runtime/numbers.h"

// Prolog's codec goes deeper, and takes over.
enum { MAX_DEPTH = 1000 };

typedef struct {
    machine *m;
    const uint8_t *limit;
} packing;

static uint8_t *put_pointer(const packing *work, uint8_t *at, term t, int depth);

INLINE uint8_t *put(const packing *work, uint8_t *at, term t, int depth) {
    require(work->m, at <= work->limit);
    if (t == NIL) {
        *at = TOKEN_LIST;
        return at + 1;
    }
    if (tag_of(t) == TAG_ATOM)
        return write_symbol(at, symbol_of(t));
    return is_small(t) ? write_integer(at, int_of(t)) : put_pointer(work, at, t, depth + 1);
}

static uint8_t *put_pointer(const packing *work, uint8_t *at, term t, int depth) {
    require(work->m, depth < MAX_DEPTH);
    while (is_cons(t)) {
        uint8_t *token = at++, count = 0;
        for (; t != NIL && count < LIST_RUN; t = tail(t), count++)
            at = put(work, at, head(t), depth);
        *token = t == NIL ? TOKEN_LIST + count : TOKEN_OPEN_LIST + count - 1;
        if (t == NIL)
            return at;
    }
    if (tag_of(t) == TAG_COMPOUND) {
        if (functor_of(t) == DICT)
            *at++ = TOKEN_DICT;
        else
            at = write_symbol(at, (uint32_t)functor_of(t));
        for (uint32_t i = 1, arity = arity_of(functor_of(t)); i <= arity; i++)
            at = put(work, at, argument(t, i), depth);
        return at;
    }
    if (is_short_pair(t)) {
        at = write_symbol(at, (uint32_t)work->m->pair_functor);
        return write_integer(write_integer(at, int_of(pair_key(t))), int_of(pair_value(t)));
    }
    if (tag_of(t) == TAG_OTHER)
        return write_symbol(at, (uint32_t)(t >> 5));
    number value = value_of(work->m, t);
    if (value.denominator > 1)
        return write_fraction(at, value.numerator, value.denominator);
    return value.denominator ? write_integer(at, value.numerator) : write_float(at, value.real);
}

key pack(machine *m, term t, pack_buffer *buffer) {
    packing work = {m, buffer->bytes + TERM_MAX_BYTES - 64};
    return (key){buffer->bytes, (uint32_t)(put(&work, buffer->bytes, t, 0) - buffer->bytes)};
}

typedef struct {
    machine *m;
    const uint8_t *next, *end;
} unpacking;

static term get_other(unpacking *work, int token, int depth);

// The bytes were made in this process, so they are whole.
INLINE term get(unpacking *work, int depth) {
    int token = *work->next++;
    if (token >= TOKEN_SMALL_SYMBOL && work->m->small_atoms[token - TOKEN_SMALL_SYMBOL])
        return ATOM(token - TOKEN_SMALL_SYMBOL);
    if (token >= TOKEN_SMALL_INTEGER && token < TOKEN_SMALL_SYMBOL)
        return INT(token - TOKEN_SMALL_INTEGER + LEAST_SMALL);
    return token == TOKEN_LIST ? NIL : get_other(work, token, depth + 1);
}

static term get_compound(unpacking *work, term functor, int depth) {
    if (functor == work->m->pair_functor) {
        term first = get(work, depth);
        return pair(work->m, first, get(work, depth));
    }
    term *cells = allocate(work->m, 1 + (size_t)arity_of(functor));
    cells[0] = functor;
    for (uint32_t i = 1; i <= arity_of(functor); i++)
        cells[i] = get(work, depth);
    return POINTER(TAG_COMPOUND, cells);
}

static term get_list(unpacking *work, size_t count, bool is_open, int depth) {
    term *cells = allocate(work->m, 2 * count);
    for (size_t i = 0; i < 2 * count; i += 2) {
        cells[i] = get(work, depth);
        cells[i + 1] = POINTER(TAG_LIST, cells + i + 2);
    }
    cells[2 * count - 1] = is_open ? get(work, depth) : NIL;
    require(work->m, is_list(cells[2 * count - 1]));
    return POINTER(TAG_LIST, cells);
}

static term get_number(unpacking *work, int token) {
    number value = integer_number(0);
    uint64_t denominator = 1;
    if (token == TOKEN_FLOAT) {
        memcpy(&value.real, work->next, sizeof value.real);
        work->next += sizeof value.real;
        return number_term(work->m, real_number(work->m, value.real));
    }
    if (token == TOKEN_FRACTION)
        read_fraction(&work->next, work->end, &value.numerator, &denominator);
    else
        read_integer(&work->next, work->end, &value.numerator);
    value.denominator = (int64_t)denominator;
    require(work->m, value.numerator != INT64_MIN);
    return number_term(work->m, value);
}

static term get_other(unpacking *work, int token, int depth) {
    require(work->m, depth < MAX_DEPTH);
    if (token < TOKEN_OPEN_LIST)
        return get_list(work, (size_t)token - TOKEN_LIST, false, depth);
    if (token < TOKEN_INTEGER)
        return get_list(work, (size_t)token - TOKEN_OPEN_LIST + 1, true, depth);
    if (token < TOKEN_DICT)
        return get_number(work, token);
    if (token == TOKEN_DICT) {
        term dict = get_compound(work, DICT, depth);
        require(work->m, tag_of(argument(dict, 1)) == TAG_ATOM);
        return dict;
    }
    uint64_t symbol = (uint64_t)token - TOKEN_SMALL_SYMBOL;
    if (token == TOKEN_SYMBOL)
        read_number(&work->next, work->end, &symbol);
    symbol_meaning meaning = machine_symbol(work->m, (uint32_t)symbol);
    require(work->m, meaning.word);
    if (symbol < SMALL_SYMBOLS)
        work->m->small_atoms[symbol] = !meaning.is_functor && tag_of(meaning.word) == TAG_ATOM;
    return meaning.is_functor ? get_compound(work, meaning.word, depth) : meaning.word;
}

term unpack(machine *m, key text) {
    unpacking work = {m, text.bytes, text.bytes + text.length};
    return get(&work, 0);
}
