// The built-in predicates that compiled rules call, on ground terms. This is the header that they
// include. compile/builtins.pl says which function serves which predicate in which mode.
#ifndef PARLOUR_RUNTIME_BUILTINS_H
#define PARLOUR_RUNTIME_BUILTINS_H

#include "runtime/order.h"
#include "runtime/sets.h"
#include "runtime/variables.h"

INLINE bool is_atom(term t) {
    return rank_of(t) == RANK_ATOM;
}

INLINE bool is_string(term t) {
    return rank_of(t) == RANK_STRING;
}

INLINE bool is_number(term t) {
    return rank_of(t) == RANK_NUMBER;
}

INLINE bool is_compound(term t) {
    return rank_of(t) == RANK_COMPOUND;
}

INLINE bool is_float(term t) {
    return tag_of(t) == TAG_FLOAT;
}

INLINE bool is_dict(term t) {
    return has_functor(t, DICT);
}

INLINE bool is_integer(machine *m, term t) {
    require(m, (t & OPAQUE_MASK) != OPAQUE_NUMBER);
    return is_small(t) || (tag_of(t) == TAG_FRACTION && cells_of(t, TAG_FRACTION)[1] == 1);
}

INLINE term list_length(machine *m, term list) {
    size_t count = 0;
    for (; list != NIL; list = tail(list))
        count++;
    charge(m, count);
    return INT(count);
}

INLINE bool is_member(machine *m, term item, term list) {
    size_t count = 0;
    for (; list != NIL && !equal(m, item, head(list)); list = tail(list))
        count++;
    charge(m, count);
    return list != NIL;
}

// A list that is built from the front has a first cell that is no part of it, and a last one.
INLINE term appended(machine *m, term last, term item) {
    return cells_of(last, TAG_LIST)[1] = open_cons(m, item, NIL);
}

INLINE term finished(machine *m, term first, term last, term rest) {
    require(m, is_list(rest) || first == last);
    cells_of(last, TAG_LIST)[1] = rest;
    return tail(first);
}

// The items of `list` that come before a place, followed by `rest`. They are numbered from `first`.
INLINE term spliced(machine *m, term list, term first, term place, term rest) {
    term result, *end = &result;
    for (; first != place && list != NIL; first += INT(1), list = tail(list))
        end = extend(m, end, head(list));
    *end = rest;
    return result;
}

// The list without its first `count` items, or [] if it has no more.
INLINE term suffix_at(machine *m, term list, term count) {
    term left = count;
    for (; left && list != NIL; left -= INT(1))
        list = tail(list);
    charge(m, (size_t)int_of(count - left));
    return list;
}

OUT_OF_LINE term index_up_to(machine *m, term list, term place) {
    if (place >= INT(INDEXED_ITEMS)) {
        list = suffix_at(m, list, place);
        return list == NIL ? ABSENT : head(list);
    }
    uint32_t count = m->indexed == list ? m->item_count : 0;
    term rest = m->indexed == list ? m->unindexed : list;
    for (; INT(count) <= place && rest != NIL; rest = tail(rest))
        m->items[count++] = head(rest);
    charge(m, count);
    m->indexed = list;
    m->unindexed = rest;
    m->item_count = count;
    return INT(count) > place ? m->items[count - 1] : ABSENT;
}

// The item at a place that is counted from 0, or ABSENT. A board is often one long list, in which
// a rule looks up many cells, so the list that was used last is kept as an array.
INLINE term nth_item(machine *m, term list, term place) {
    if (m->indexed == list && place < INT(m->item_count))
        return m->items[int_of(place)];
    require(m, is_list(list));
    if (place >= INT(12))
        return index_up_to(m, list, place);
    list = suffix_at(m, list, place);
    return list == NIL ? ABSENT : head(list);
}

INLINE bool is_present(term t) {
    return t != ABSENT;
}

INLINE term name_of(machine *m, term t) {
    return ATOM(m->services->with_arity(m, (uint32_t)principal_functor(m, t), 0));
}

INLINE term argument_count(machine *m, term t) {
    return INT(arity_of(principal_functor(m, t)));
}

OUT_OF_LINE term arguments_of(machine *m, term t) {
    term arguments = NIL;
    for (term place = argument_count(m, t); place; place -= INT(1))
        arguments = open_cons(m, argument_at(t, place), arguments);
    return arguments;
}

// A compound of that name, whose arguments are new variables.
OUT_OF_LINE term named_skeleton(machine *m, term name, term arity) {
    require(m, is_atom(name) && arity > 0 && arity < INT(1 << 14));
    uint32_t symbol = m->services->with_arity(m, symbol_of(name), (uint32_t)int_of(arity));
    require(m, symbol != m->rules->list_symbol);
    return skeleton(m, FUNCTOR(symbol, int_of(arity)));
}

// As =.. does it, from a list of one argument or more.
OUT_OF_LINE term applied(machine *m, term name, term arguments) {
    term t = named_skeleton(m, name, list_length(m, arguments));
    for (term *cell = cells_of(t, TAG_COMPOUND); arguments != NIL; arguments = tail(arguments))
        *++cell = head(arguments);
    return functor_of(t) == m->pair_functor ? pair(m, argument(t, 1), argument(t, 2)) : t;
}

INLINE term dict_pairs(machine *m, term dict) {
    require(m, is_dict(dict));
    return argument(dict, 2);
}

#endif
