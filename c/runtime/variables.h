// Logic variables, for terms that the compiler cannot show to be ground, such as partial lists.
#ifndef PARLOUR_RUNTIME_VARIABLES_H
#define PARLOUR_RUNTIME_VARIABLES_H

#include "runtime/term.h"

INLINE bool is_variable(term t) {
    return tag_of(t) == TAG_VARIABLE;
}

INLINE term new_variable(machine *m) {
    term *cell = allocate(m, 1);
    return *cell = POINTER(TAG_VARIABLE, cell);
}

// Follows the bindings, to a term that is no variable or to one that is unbound.
INLINE term resolve(term t) {
    while (is_variable(t) && *cells_of(t, TAG_VARIABLE) != t)
        t = *cells_of(t, TAG_VARIABLE);
    return t;
}

INLINE void bind(machine *m, term variable, term value) {
    require(m, m->trail < m->trail_limit);
    *m->trail++ = cells_of(variable, TAG_VARIABLE);
    *cells_of(variable, TAG_VARIABLE) = value;
}

// Backtracking frees the variables that have been bound since a mark was taken.
INLINE term trail_mark(const machine *m) {
    return POINTER(0, m->trail);
}

INLINE void undo(machine *m, term mark) {
    while (trail_mark(m) != mark) {
        term *cell = *--m->trail;
        *cell = POINTER(TAG_VARIABLE, cell);
    }
}

// Unifies two terms, or only tests that they are identical. A cyclic term runs out of fuel.
OUT_OF_LINE bool match(machine *m, term a, term b, bool binding) {
    for (;;) {
        descend(m);
        a = resolve(a);
        b = resolve(b);
        if (a != b && binding && (is_variable(a) || is_variable(b))) {
            bind(m, is_variable(a) ? a : b, is_variable(a) ? b : a);
            return true;
        }
        if (tag_of(a) == TAG_COMPOUND || tag_of(b) == TAG_COMPOUND) {
            a = spread(m, a);
            b = spread(m, b);
        }
        if (a == b || !(a & 1) || !same_outside(a, b))
            return a == b;
        term_parts parts = parts_of(a);
        if (!parts.count)
            return true;
        const term *left = parts.cells + parts.raw, *right = parts_of(b).cells + parts.raw;
        for (; --parts.count; left++, right++)
            if (*left != *right && !match(m, *left, *right, binding))
                return false;
        a = *left;
        b = *right;
    }
}

INLINE bool unify(machine *m, term a, term b) {
    return a == b || match(m, a, b, true);
}

INLINE bool identical(machine *m, term a, term b) {
    return a == b || match(m, a, b, false);
}

// A list cell if `functor` is NIL, and otherwise a compound, with new variables as its arguments.
OUT_OF_LINE term skeleton(machine *m, term functor) {
    size_t raw = functor != NIL, words = raw ? 1 + (size_t)arity_of(functor) : 2;
    term *cells = allocate(m, words);
    for (size_t i = 0; i < words; i++)
        cells[i] = i < raw ? functor : POINTER(TAG_VARIABLE, cells + i);
    return POINTER(raw ? TAG_COMPOUND : TAG_LIST, cells);
}

// Resolves a term that is to be taken apart. A variable is first bound to a skeleton.
INLINE term shaped(machine *m, term t, term functor) {
    t = resolve(t);
    if (is_variable(t))
        bind(m, t, skeleton(m, functor));
    return functor == NIL ? resolve(t) : spread(m, resolve(t));
}

// Copies a term without its bound variables. Those that are unbound give way to new ones, or if
// `mark` is NULL, there must be none. New variables lie above the mark.
OUT_OF_LINE term copy_parts(machine *m, term t, const term *mark) {
    term copy, *place = &copy;
    for (bool is_tail = false;;) {
        descend(m);
        t = resolve(t);
        require(m, mark || (!is_variable(t) && (!is_tail || is_list(t))));
        if (is_variable(t) && cells_of(t, TAG_VARIABLE) < mark)
            bind(m, t, new_variable(m));
        if (tag_of(t) != TAG_LIST && tag_of(t) != TAG_COMPOUND) {
            *place = resolve(t);
            return copy;
        }
        if (has_functor(t, m->pair_functor)) {
            term left = copy_parts(m, argument(t, 1), mark);
            *place = pair(m, left, copy_parts(m, argument(t, 2), mark));
            return copy;
        }
        term_parts parts = parts_of(t);
        size_t last = parts.raw + parts.count - 1;
        term *cells = allocate(m, last + 1);
        for (size_t i = 0; i < last; i++)
            cells[i] = i < parts.raw ? parts.cells[i] : copy_parts(m, parts.cells[i], mark);
        *place = POINTER(tag_of(t), cells);
        place = cells + last;
        is_tail = is_cons(t);
        t = parts.cells[last];
    }
}

// The same term as a ground one. Gives up if it is not.
INLINE term grounded(machine *m, term t) {
    t = resolve(t);
    return t & 1 || is_variable(t) ? copy_parts(m, t, NULL) : t;
}

// For a term that the compiler has shown to be ground. This call may be left out, unlike the other.
INLINE term known_ground(machine *m, term t) {
    return grounded(m, t);
}

// As copy_term/2.
OUT_OF_LINE term renamed(machine *m, term t) {
    term mark = trail_mark(m), copy = copy_parts(m, t, m->top);
    undo(m, mark);
    return copy;
}

OUT_OF_LINE bool is_ground(machine *m, term t) {
    term mark = trail_mark(m);
    copy_parts(m, t, m->top);
    bool ground = trail_mark(m) == mark;
    undo(m, mark);
    return ground;
}

#endif
