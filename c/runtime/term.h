// The terms of compiled rules, and the machine that holds them.
//
// A term is one word, whose low three bits are its tag. An odd tag marks a pointer into the heap.
// A ground term holds no variable, not even a bound one, and each of its lists ends in [].
//
// Compiled code handles the usual cases. In any other it calls give_up, and Prolog is asked about
// that state instead. To give up is therefore always right, and only ever costs time.
//
// The headers that compiled rules include are installed with Parlour. They include no others.
#ifndef PARLOUR_RUNTIME_TERM_H
#define PARLOUR_RUNTIME_TERM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t term;

enum {
    TAG_INTEGER,
    // Points to a head and a tail.
    TAG_LIST,
    // The number of a symbol, plus 1. With 0 it is [].
    TAG_ATOM,
    // Points to a FUNCTOR and the arguments.
    TAG_COMPOUND,
    // One of the kinds below, which its next bits tell apart.
    TAG_OTHER,
    // Points to a double.
    TAG_FLOAT,
    // Points to the cell of a variable, which holds this same word until the variable is bound.
    TAG_VARIABLE,
    // Points to a numerator and a denominator. That is 1 for an integer too wide for TAG_INTEGER.
    TAG_FRACTION,
    TAG_MASK = 7,
};

// A short pair is A-B for two integers of 28 bits, such as a cell of a board. Their words sort as
// they do. In a ground term, such a pair is never a compound.
enum { SHORT_PAIR = TAG_OTHER, PAIR_MASK = 15, PAIR_BIAS = 1 << 30 };

// With the number of a symbol that is a string, or a number of more than 64 bits.
enum { OPAQUE_NUMBER = TAG_OTHER + 8, OPAQUE_STRING = TAG_OTHER + 24, OPAQUE_MASK = 31 };

#define INT(value) ((term)(value) << 3)
#define ATOM(symbol) (((term)(symbol) + 1) << 3 | TAG_ATOM)
#define NIL ((term)TAG_ATOM)
#define OPAQUE(kind, symbol) ((term)(symbol) << 5 | (kind))
#define PAIR(key, value) ((key) << 32 | ((value) + PAIR_BIAS) << 1 | SHORT_PAIR)
#define FUNCTOR(symbol, arity) ((term)(arity) << 32 | (symbol))
#define POINTER(tag, address) ((term)(uintptr_t)(address) + (tag))
#define LARGEST_INT ((INT64_C(1) << 60) - 1)

// No term is this word, which points to nothing.
#define ABSENT ((term)TAG_VARIABLE)

// A dict is a compound of its tag and its sorted pairs.
#define DICT FUNCTOR(UINT32_MAX, 2)

#ifdef __OPTIMIZE__
#define INLINE static inline __attribute__((always_inline, unused))
#else
#define INLINE static inline
#endif
#define OUT_OF_LINE static __attribute__((noinline, unused))
#define RARELY(condition) __builtin_expect(!!(condition), 0)

typedef struct machine machine;

// What compiled rules can be asked. compile/entries.pl defines each in Prolog.
typedef enum {
    ENTRY_RESULT,
    ENTRY_TURN,
    ENTRY_MOVES,
    ENTRY_STEPS,
    ENTRY_WEIGHT,
    ENTRY_EVALUATE,
    ENTRY_CANONICAL,
    ENTRY_SUCCESSOR,
    ENTRY_ALIKE,
    ENTRY_SORTED,
    ENTRIES,
} rules_entry;

// What a compiled library exports, as `parlour_rules`.
typedef struct {
    // The rules' own symbols are the first in the table, and their numbers follow their order.
    uint32_t symbols;
    // The one that is the functor of a list.
    uint32_t list_symbol;
    // For each of those, the arithmetic operation that it names, or 0.
    const uint8_t *operations;
    // NULL for a predicate that the game does not define, or that is left to Prolog.
    bool (*entries[ENTRIES])(machine *m, term first, term second, term *answer);
} compiled_rules;

// What compiled rules need from Parlour.
typedef struct {
    void (*give_up)(machine *m) __attribute__((noreturn));
    // Compares the names of two atoms, strings or functors.
    int (*compare_symbols)(machine *m, uint32_t one, uint32_t other);
    // The symbol that has the same name as this one, and that arity. An atom's is 0.
    uint32_t (*with_arity)(machine *m, uint32_t symbol, uint32_t arity);
} machine_services;

enum { INDEXED_ITEMS = 512, HASHED_ITEMS = 64, HASHED_SETS = 4 };

// An ordered set as a hash table. A slot has 0, or the place of an item counted from 1.
typedef struct {
    term list;
    enum { SET_UNFIT, SET_SEEN, SET_HASHED } state;
    uint8_t slots[256];
    term items[1 + HASHED_ITEMS];
} hashed_set;

// One thread's memory. Backtracking frees nothing of the heap, so findall/3 need not copy a ground
// answer, and a successor can share its parts with the state. The caller frees it between states.
struct machine {
    term *top, *limit;
    // How many more loops and calls may begin, before the rules are taken to run away.
    long long fuel;
    const char *stack_limit;
    // The frames of nondeterministic procedures, and the cells of the variables that are bound.
    term *frames, *frames_limit, **trail, **trail_limit;
    const compiled_rules *rules;
    const machine_services *services;
    // That of A-B.
    term pair_functor;
    // The first items of the list that nth_item saw last, and the rest of that list.
    term indexed, unindexed, items[INDEXED_ITEMS];
    uint32_t item_count;
    // The set that each call of set_member saw last.
    hashed_set sets[HASHED_SETS];
    // Which of the symbols that take one byte are known to be atoms.
    bool small_atoms[128];
};

static __attribute__((noinline, noreturn, cold, unused)) void give_up(machine *m) {
    m->services->give_up(m);
}

INLINE void require(machine *m, bool condition) {
    if (RARELY(!condition))
        give_up(m);
}

INLINE void tick(machine *m) {
    require(m, --m->fuel >= 0);
}

// For a walk over so many cells of a list. The next tick sees whether that was too much.
INLINE void charge(machine *m, size_t cells) {
    m->fuel -= (long long)(cells / 16);
}

// Before a recursive call. The stack grows downwards on every machine that Parlour runs on.
INLINE void descend(machine *m) {
    require(m, (const char *)__builtin_frame_address(0) > m->stack_limit);
    tick(m);
}

INLINE term *allocate(machine *m, size_t words) {
    term *cells = m->top;
    require(m, (uintptr_t)cells + words * sizeof *cells <= (uintptr_t)m->limit);
    m->top = cells + words;
    return cells;
}

INLINE int tag_of(term t) {
    return (int)(t & TAG_MASK);
}

INLINE term *cells_of(term t, int tag) {
    return (term *)(uintptr_t)(t - (term)tag); // NOLINT(performance-no-int-to-ptr)
}

INLINE int64_t int_of(term t) {
    return (int64_t)t >> 3;
}

INLINE uint32_t symbol_of(term atom) {
    return (uint32_t)(atom >> 3) - 1;
}

INLINE bool same(term a, term b) {
    return a == b;
}

INLINE bool is_small(term t) {
    return tag_of(t) == TAG_INTEGER;
}

INLINE bool is_cons(term t) {
    return ((t - TAG_LIST) & TAG_MASK) == 0;
}

INLINE bool is_list(term ground) {
    return is_cons(ground) || ground == NIL;
}

INLINE term head(term list) {
    return cells_of(list, TAG_LIST)[0];
}

INLINE term tail(term list) {
    return cells_of(list, TAG_LIST)[1];
}

// Its tail may be anything.
INLINE term open_cons(machine *m, term first, term rest) {
    term *cells = allocate(m, 2);
    cells[0] = first;
    cells[1] = rest;
    return POINTER(TAG_LIST, cells);
}

INLINE term cons(machine *m, term first, term rest) {
    require(m, is_list(rest));
    return open_cons(m, first, rest);
}

// Adds an item at the open end of a list, and gives the new end.
INLINE term *extend(machine *m, term *end, term item) {
    term cell = open_cons(m, item, NIL);
    *end = cell;
    return cells_of(cell, TAG_LIST) + 1;
}

INLINE term functor_of(term t) {
    return cells_of(t, TAG_COMPOUND)[0];
}

INLINE uint32_t arity_of(term functor) {
    return (uint32_t)(functor >> 32);
}

INLINE bool has_functor(term t, term functor) {
    return ((t - TAG_COMPOUND) & TAG_MASK) == 0 && functor_of(t) == functor;
}

// Counted from 1.
INLINE term argument(term t, size_t place) {
    return cells_of(t, TAG_COMPOUND)[place];
}

INLINE term compound(machine *m, term functor, const term *arguments) {
    term *cells = allocate(m, 1 + (size_t)arity_of(functor));
    cells[0] = functor;
#pragma GCC unroll 16
    for (uint32_t i = 0; i < arity_of(functor); i++)
        cells[1 + i] = arguments[i];
    return POINTER(TAG_COMPOUND, cells);
}

#define COMPOUND(m, functor, ...) compound(m, functor, (const term[]){__VA_ARGS__})

INLINE bool is_short_pair(term t) {
    return ((t - SHORT_PAIR) & PAIR_MASK) == 0;
}

INLINE term long_pair(machine *m, term left, term right) {
    term *cells = allocate(m, 3);
    cells[0] = m->pair_functor;
    cells[1] = left;
    cells[2] = right;
    return POINTER(TAG_COMPOUND, cells);
}

INLINE term pair(machine *m, term left, term right) {
    if (((left + PAIR_BIAS) | (right + PAIR_BIAS)) & ~(2 * (term)PAIR_BIAS - INT(1)))
        return long_pair(m, left, right);
    return PAIR(left, right);
}

INLINE bool is_pair(const machine *m, term t) {
    return is_short_pair(t) || has_functor(t, m->pair_functor);
}

INLINE term pair_key(term t) {
    return is_short_pair(t) ? (term)((int64_t)t >> 32) & ~(term)TAG_MASK : argument(t, 1);
}

INLINE term pair_value(term t) {
    return is_short_pair(t) ? ((uint32_t)t >> 1 & ~(term)TAG_MASK) - PAIR_BIAS : argument(t, 2);
}

// A short pair as a compound, for code that treats all compounds alike.
static inline term spread(machine *m, term t) {
    return is_short_pair(t) ? long_pair(m, pair_key(t), pair_value(t)) : t;
}

// The words that a pointer leads to. The last `count` of them are terms, and the others raw bits.
typedef struct {
    term *cells;
    size_t raw, count;
} term_parts;

INLINE term_parts parts_of(term pointer) {
    term *cells = cells_of(pointer, tag_of(pointer));
    switch (tag_of(pointer)) {
    case TAG_LIST:
        return (term_parts){cells, 0, 2};
    case TAG_COMPOUND:
        return (term_parts){cells, 1, arity_of(cells[0])};
    default:
        return (term_parts){cells, tag_of(pointer) == TAG_FLOAT ? 1 : 2, 0};
    }
}

// Whether two pointers lead to the same functor, or to the same number.
INLINE bool same_outside(term one, term other) {
    if (tag_of(one) != tag_of(other))
        return false;
    term_parts a = parts_of(one), b = parts_of(other);
    return (a.raw < 1 || a.cells[0] == b.cells[0]) && (a.raw < 2 || a.cells[1] == b.cells[1]);
}

// The frame of a call that can be resumed. Its first word says whether it has begun.
INLINE term new_frame(machine *m, size_t words) {
    term *frame = m->frames;
    require(m, (size_t)(m->frames_limit - frame) >= words);
    m->frames = frame + words;
    frame[0] = false;
    return POINTER(0, frame);
}

INLINE term *frame_at(term frame) {
    return cells_of(frame, 0);
}

INLINE bool first_call(term *frame) {
    return !frame[0]++;
}

INLINE term frames_mark(const machine *m) {
    return POINTER(0, m->frames);
}

INLINE void drop_frames(machine *m, term mark) {
    m->frames = frame_at(mark);
}

#endif
