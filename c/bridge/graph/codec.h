// From Prolog's terms to the bytes of graph/store/tokens.h, and back.
#ifndef PARLOUR_BRIDGE_GRAPH_CODEC_H
#define PARLOUR_BRIDGE_GRAPH_CODEC_H

#include <SWI-Prolog.h>

#include "graph/store/tokens.h"

enum { CODEC_MAX_DEPTH = 1 << 12 };
enum { CODEC_KNOWN = 1 << 10, CODEC_RECENT = 64, CODEC_GUESSES = 256 };

// One thread's view of a table of symbols. It remembers Prolog's handles for the first few.
typedef struct {
    keys *symbols;
    // If not NULL, new symbols are added under its lock. Otherwise a term with one is absent.
    shared_symbols *shared;
    // By number: the atom or functor, or 0; and the arity plus 1 of a functor.
    uintptr_t handle[CODEC_KNOWN];
    uint32_t arguments[CODEC_KNOWN];
    // A hash table from a handle to its number plus 1.
    uint16_t slot[2 * CODEC_KNOWN];
    // Short cuts for encoding.
    struct {
        atom_t atom;
        uint8_t token;
    } recent[CODEC_RECENT];
    uint8_t guesses[CODEC_GUESSES];
    atom_t nil;
    array text;
    bool damaged;
    // The last term encoded, with room for a few tokens too many.
    uint8_t *end, bytes[TERM_MAX_BYTES + 64];
} codec;

// NULL when out of memory.
codec *codec_new(keys *symbols, shared_symbols *shared);
void codec_free(codec *coder);

// The bytes last until the next call. They are NULL if the term is not ground, holds a blob, is too
// large, or is absent. `is_name` only tells players from states, to guess their kind better.
key codec_encode(codec *coder, term_t term, bool is_name);

// Puts the term in the reference. If that fails without an exception, the bytes are damaged.
bool codec_decode(codec *coder, key text, term_t term);

// Enters the `count` symbols of compiled rules in an empty table. The list has each atom, string or
// large number as itself, and each functor as a compound. Raises an error if it returns false.
bool codec_enter_symbols(shared_symbols *shared, term_t list, uint32_t count);

// The rest is what encode.c and decode.c share.
static inline size_t codec_home(uintptr_t handle) {
    return (size_t)(handle * UINT64_C(0x9e3779b97f4a7c15) >> 40) % (2 * (size_t)CODEC_KNOWN);
}

// `arguments` is 0 for an atom, and the arity plus 1 for a functor.
void codec_remember(codec *coder, uint32_t number, uintptr_t handle, uint32_t arguments);

void codec_lock(const codec *coder);
void codec_unlock(const codec *coder);

// dict_pairs/3 on three consecutive references.
bool call_dict_pairs(term_t arguments);

#endif
