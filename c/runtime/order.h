// The equality and the standard order of ground terms, and sorting.
#ifndef PARLOUR_RUNTIME_ORDER_H
#define PARLOUR_RUNTIME_ORDER_H

#include "runtime/numbers.h"

// Terms that share their parts can be exponentially larger than their memory, so this takes fuel.
OUT_OF_LINE bool equal_pointers(machine *m, term a, term b) {
    for (descend(m); same_outside(a, b); tick(m)) {
        term_parts parts = parts_of(a);
        if (!parts.count)
            return true;
        const term *left = parts.cells + parts.raw, *right = parts_of(b).cells + parts.raw;
        for (; --parts.count; left++, right++)
            if (*left != *right && !(*left & *right & 1 && equal_pointers(m, *left, *right)))
                return false;
        a = *left;
        b = *right;
        if (a == b || !(a & b & 1))
            return a == b;
    }
    return false;
}

INLINE bool equal(machine *m, term a, term b) {
    return a == b || (a & b & 1 && equal_pointers(m, a, b));
}

// These two take no branch. Where the first is 0, the terms may differ all the same.
INLINE term differ(term a, term b) {
    return (a ^ b) & ((a & b & 1) - 1);
}

INLINE term either(term a, term b) {
    return a | b;
}

enum { RANK_NUMBER, RANK_STRING, RANK_NIL, RANK_ATOM, RANK_COMPOUND };

INLINE int rank_of(term t) {
    switch (tag_of(t)) {
    case TAG_ATOM:
        return t == NIL ? RANK_NIL : RANK_ATOM;
    case TAG_LIST:
    case TAG_COMPOUND:
        return RANK_COMPOUND;
    default:
        if (is_short_pair(t))
            return RANK_COMPOUND;
        return (t & OPAQUE_MASK) == OPAQUE_STRING ? RANK_STRING : RANK_NUMBER;
    }
}

INLINE int compare_symbols(machine *m, uint32_t a, uint32_t b) {
    if (a < m->rules->symbols && b < m->rules->symbols)
        return (a > b) - (a < b);
    return m->services->compare_symbols(m, a, b);
}

// Dicts are ordered by where their keys happen to lie in memory, so they are left to Prolog.
INLINE term principal_functor(machine *m, term t) {
    if (is_short_pair(t))
        return m->pair_functor;
    term functor = is_cons(t) ? FUNCTOR(m->rules->list_symbol, 2) : functor_of(t);
    require(m, functor != DICT);
    return functor;
}

// Compares all but the arguments.
OUT_OF_LINE int compare_outsides(machine *m, term a, term b) {
    int rank = rank_of(a);
    if (rank != rank_of(b))
        return rank - rank_of(b);
    if (rank == RANK_ATOM)
        return compare_symbols(m, symbol_of(a), symbol_of(b));
    if (rank == RANK_STRING)
        return compare_symbols(m, (uint32_t)(a >> 5), (uint32_t)(b >> 5));
    if (rank == RANK_COMPOUND) {
        term left = principal_functor(m, a), right = principal_functor(m, b);
        if (left == right || arity_of(left) != arity_of(right))
            return (left > right) - (left < right);
        return compare_symbols(m, (uint32_t)left, (uint32_t)right);
    }
    int order = compare_evaluated(m, a, b);
    if (order || equal(m, a, b))
        return order;
    // A float comes before the integer of the same value. Versions differ on 0.0 and -0.0.
    require(m, tag_of(a) != tag_of(b));
    return tag_of(a) == TAG_FLOAT ? -1 : 1;
}

INLINE int compare(machine *m, term a, term b);

OUT_OF_LINE int compare_terms(machine *m, term a, term b) {
    for (descend(m); a != b; tick(m)) {
        int order = is_cons(a) && is_cons(b) ? 0 : compare_outsides(m, a, b);
        if (order || rank_of(a) != RANK_COMPOUND)
            return order;
        term_parts parts = parts_of(spread(m, a));
        const term *left = parts.cells + parts.raw,
                   *right = parts_of(spread(m, b)).cells + parts.raw;
        for (; --parts.count; left++, right++)
            if ((order = compare(m, *left, *right)))
                return order;
        a = *left;
        b = *right;
    }
    return 0;
}

// Less than 0, 0 or more than 0.
INLINE int compare(machine *m, term a, term b) {
    if (is_small(a | b) || (is_short_pair(a) && is_short_pair(b)))
        return (int64_t)a < (int64_t)b ? -1 : a != b;
    return compare_terms(m, a, b);
}

INLINE bool precedes(machine *m, term a, term b) {
    return compare(m, a, b) < 0;
}

// For compare/3, whose three atoms are given.
INLINE term order_of(machine *m, term a, term b, term before, term level, term after) {
    int order = compare(m, a, b);
    return order < 0 ? before : order == 0 ? level : after;
}

// Of any compound, list cell or short pair.
INLINE term argument_at(term t, term place) {
    if (is_short_pair(t))
        return place == INT(1) ? pair_key(t) : pair_value(t);
    return parts_of(t).cells[parts_of(t).raw + (size_t)int_of(place) - 1];
}

typedef struct {
    term key, item;
} keyed_item;

// A stable merge sort of `from` into `to`, which begin as copies of each other.
OUT_OF_LINE void merge_sort(machine *m, keyed_item *from, keyed_item *to, size_t count, int sign) {
    if (count < 2)
        return;
    size_t half = count / 2, left = 0, right = half;
    merge_sort(m, to, from, half, sign);
    merge_sort(m, to + half, from + half, count - half, sign);
    for (size_t i = 0; i < count; i++)
        to[i] = right == count ||
                        (left < half && sign * compare(m, from[left].key, from[right].key) <= 0)
                    ? from[left++]
                    : from[right++];
}

// As sort/4. `sign` is 1 to ascend and -1 to descend, and `distinct` is 1 to keep only the first
// item with each key.
OUT_OF_LINE term sorted(machine *m, term list, term place, term sign, term distinct) {
    require(m, is_list(list) && is_small(place) && int_of(place) >= 0);
    keyed_item *items = (keyed_item *)m->top;
    size_t count = 0;
    for (; list != NIL; list = tail(list), count++) {
        term item = head(list), by = item;
        if (place) {
            require(m, rank_of(item) == RANK_COMPOUND &&
                           int_of(place) <= arity_of(principal_functor(m, item)));
            by = argument_at(item, place);
        }
        *(keyed_item *)allocate(m, 2) = (keyed_item){by, item};
    }
    keyed_item *copy = memcpy(allocate(m, 2 * count), items, count * sizeof *items);
    merge_sort(m, copy, items, count, (int)int_of(sign));
    term result = NIL, *end = &result;
    for (size_t i = 0; i < count; i++)
        if (!distinct || !i || !equal(m, items[i - 1].key, items[i].key))
            end = extend(m, end, items[i].item);
    return result;
}

#endif
