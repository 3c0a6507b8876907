// Ground terms as short strings of bytes, equal exactly when the terms are ==.
//
// A term is written in prefix order. Small integers, the lengths of short lists, and the first
// symbols take one byte each. A symbol is an atom, a functor, a string or a large number, and its
// text is kept once, in the graph. So a board costs about a byte a cell.
#ifndef PARLOUR_BRIDGE_GRAPH_CODEC_H
#define PARLOUR_BRIDGE_GRAPH_CODEC_H

#include <SWI-Prolog.h>

#include "graph/explore/explore.h"

enum { CODEC_MAX_BYTES = 1 << 15, CODEC_MAX_DEPTH = 1 << 12 };
enum { CODEC_KNOWN = 1 << 10, CODEC_RECENT = 64, CODEC_GUESSES = 256 };

// One thread's view of a graph's symbols. It remembers Prolog's handles for the first few.
typedef struct {
    keys *symbols;
    // If not NULL, new symbols are added under its lock. Otherwise a term with one is absent.
    explorer *search;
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
    uint8_t *end, bytes[CODEC_MAX_BYTES + 64];
} codec;

// NULL when out of memory.
codec *codec_new(keys *symbols, explorer *search);
void codec_free(codec *coder);

// The bytes last until the next call. They are NULL if the term is not ground, holds a blob, is too
// large, or is absent.
key codec_encode(codec *coder, term_t term);

// The same for an atom or an integer.
key codec_encode_name(codec *coder, term_t name);

// Puts the term in the reference. If that fails without an exception, the bytes are damaged.
bool codec_decode(codec *coder, key text, term_t term);

#endif
