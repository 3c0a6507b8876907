#include "bridge/graph/codec.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    codec *coder;
    const uint8_t *next, *end;
    // References that have been made and not used yet.
    term_t spare, spare_end;
    // The empty list, or 0; and for each token that has a reference, its place in `shared` plus 1.
    term_t nil;
    uint8_t slot_of[256], shared_count;
    term_t *shared;
} decoding;

enum { REFERENCES_AT_ONCE = 16 };

static inline term_t fresh_references(decoding *work, size_t count) {
    if (work->spare + count > work->spare_end) {
        size_t made = count > REFERENCES_AT_ONCE ? count : REFERENCES_AT_ONCE;
        work->spare = work->spare_end = PL_new_term_refs((int)made);
        if (!work->spare)
            return 0;
        work->spare_end += made;
    }
    work->spare += count;
    return work->spare - count;
}

static bool get_other(decoding *work, term_t term, int depth);

static inline bool is_known_atom(const codec *coder, int token) {
    int number = token - TOKEN_SMALL_SYMBOL;
    return number >= 0 && coder->handle[number] && !coder->arguments[number];
}

static inline bool get_term(decoding *work, term_t term, int depth) {
    if (work->next == work->end)
        return false;
    if (is_known_atom(work->coder, *work->next))
        return PL_put_atom(term, work->coder->handle[*work->next++ - TOKEN_SMALL_SYMBOL]);
    return depth <= CODEC_MAX_DEPTH + TERM_MAX_BYTES / LIST_RUN && get_other(work, term, depth + 1);
}

// A reference to the next term, or 0. The cells of a board repeat a few atoms and small integers,
// and each of those is put in a reference only once.
static inline term_t get_element(decoding *work, int depth) {
    if (work->next == work->end)
        return 0;
    int token = *work->next;
    uint8_t slot = work->slot_of[token];
    if (slot) {
        work->next++;
        return work->shared[slot - 1];
    }
    bool repeats = (token >= TOKEN_SMALL_INTEGER && token < TOKEN_SMALL_SYMBOL) ||
                   is_known_atom(work->coder, token);
    term_t term = fresh_references(work, 1);
    if (!term || !get_term(work, term, depth))
        return 0;
    if (repeats) {
        work->shared[work->shared_count] = term;
        work->slot_of[token] = ++work->shared_count;
    }
    return term;
}

static bool get_list(decoding *work, term_t list, size_t count, bool has_tail, int depth) {
    term_t elements[LIST_RUN];
    if (!count)
        return PL_put_nil(list);
    for (size_t i = 0; i < count; i++)
        if (!(elements[i] = get_element(work, depth)))
            return false;
    if (!has_tail && !work->nil &&
        !((work->nil = fresh_references(work, 1)) && PL_put_nil(work->nil)))
        return false;
    for (term_t tail = has_tail ? get_element(work, depth) : work->nil; count--; tail = list)
        if (!tail || !PL_cons_list(list, elements[count], tail))
            return false;
    return true;
}

static bool get_compound(decoding *work, term_t term, functor_t functor, size_t arity, int depth) {
    if (!arity)
        return PL_put_variable(term) && PL_unify_compound(term, functor);
    term_t arguments =
        arity <= (size_t)(work->end - work->next) ? fresh_references(work, arity) : 0;
    for (size_t i = 0; arguments && i < arity; i++)
        if (!get_term(work, arguments + i, depth))
            return false;
    return arguments && PL_cons_functor_v(term, functor, arguments);
}

static bool get_new_symbol(decoding *work, term_t term, uint32_t number, int depth) {
    codec *coder = work->coder;
    symbol_head head;
    codec_lock(coder);
    key symbol = keys_get(coder->symbols, number);
    coder->text.size = 0;
    bool copied = symbol.bytes && symbol.length >= sizeof head &&
                  array_append(&coder->text, symbol.bytes, symbol.length) &&
                  array_append(&coder->text, "", 1);
    codec_unlock(coder);
    if (!copied)
        return false;
    memcpy(&head, coder->text.at, sizeof head);
    const char *text = (const char *)coder->text.at + sizeof head;
    size_t length = symbol.length - sizeof head;
    if (head.kind == SYMBOL_STRING)
        return PL_put_chars(term, PL_STRING | REP_UTF8, length, text);
    if (head.kind == SYMBOL_NUMBER)
        return PL_put_term_from_chars(term, REP_UTF8, length, text) && PL_is_rational(term);
    atom_t name;
    if (!(head.kind == SYMBOL_NIL_FUNCTOR ? PL_put_nil(term)
                                          : PL_put_chars(term, PL_ATOM | REP_UTF8, length, text)) ||
        !PL_get_atom(term, &name) || head.arity >= TERM_MAX_BYTES)
        return false;
    if (head.kind == SYMBOL_ATOM) {
        codec_remember(coder, number, name, 0);
        return true;
    }
    functor_t functor = PL_new_functor(name, head.arity);
    codec_remember(coder, number, functor, head.arity + 1);
    return get_compound(work, term, functor, head.arity, depth);
}

static bool get_symbol(decoding *work, term_t term, uint64_t number, int depth) {
    const codec *coder = work->coder;
    if (number >= CODEC_KNOWN || !coder->handle[number])
        return number < KEYS_FAILED && get_new_symbol(work, term, (uint32_t)number, depth);
    if (!coder->arguments[number])
        return PL_put_atom(term, coder->handle[number]);
    return get_compound(work, term, coder->handle[number], coder->arguments[number] - 1, depth);
}

static bool get_float(decoding *work, term_t term) {
    double value;
    if ((size_t)(work->end - work->next) < sizeof value)
        return false;
    memcpy(&value, work->next, sizeof value);
    work->next += sizeof value;
    return PL_put_float(term, value);
}

static bool get_fraction(decoding *work, term_t term) {
    int64_t numerator;
    uint64_t denominator;
    char text[48];
    return read_fraction(&work->next, work->end, &numerator, &denominator) &&
           snprintf(text, sizeof text, "%" PRId64 "r%" PRIu64, numerator, denominator) > 0 &&
           PL_put_term_from_chars(term, 0, strlen(text), text);
}

static bool get_dict(decoding *work, term_t term, int depth) {
    term_t arguments = PL_new_term_refs(3);
    return arguments && get_term(work, arguments + 1, depth) &&
           get_term(work, arguments + 2, depth) && call_dict_pairs(arguments) &&
           PL_put_term(term, arguments);
}

static bool get_other(decoding *work, term_t term, int depth) {
    int token = *work->next++;
    uint64_t number;
    int64_t value;
    if (token >= TOKEN_SMALL_SYMBOL)
        return get_symbol(work, term, token - TOKEN_SMALL_SYMBOL, depth);
    if (token >= TOKEN_SMALL_INTEGER)
        return PL_put_integer(term, token - TOKEN_SMALL_INTEGER + LEAST_SMALL);
    if (token < TOKEN_OPEN_LIST)
        return get_list(work, term, token - TOKEN_LIST, false, depth);
    switch (token) {
    case TOKEN_INTEGER:
        return read_integer(&work->next, work->end, &value) && PL_put_int64(term, value);
    case TOKEN_FRACTION:
        return get_fraction(work, term);
    case TOKEN_FLOAT:
        return get_float(work, term);
    case TOKEN_DICT:
        return get_dict(work, term, depth);
    case TOKEN_SYMBOL:
        return read_number(&work->next, work->end, &number) &&
               get_symbol(work, term, number, depth);
    default:
        return get_list(work, term, token - TOKEN_OPEN_LIST + 1, true, depth);
    }
}

bool codec_decode(codec *coder, key text, term_t term) {
    if (!text.bytes)
        return false;
    term_t shared[256 - TOKEN_SMALL_INTEGER];
    decoding work = {
        .coder = coder, .next = text.bytes, .end = text.bytes + text.length, .shared = shared};
    return get_term(&work, term, 0) && work.next == work.end;
}
