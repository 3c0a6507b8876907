// Mastermind's games, sets and codes as Prolog passes them. Each function raises a Prolog error
// when it returns false or NULL.
#ifndef PARLOUR_BRIDGE_MASTERMIND_TERMS_H
#define PARLOUR_BRIDGE_MASTERMIND_TERMS_H

#include <SWI-Prolog.h>

#include "mastermind/set.h"

const mm_game *get_mm_game(term_t term);

// A set knows its game, and keeps it alive.
const mm_set *get_mm_set(term_t term);

// The same, for a set whose members are to answer guesses.
const mm_set *get_mm_candidates(term_t term);

// This one raises nothing.
bool is_atom(term_t term, const char *name);

// A code, by its number.
bool get_mm_code(term_t term, const mm_game *game, uint32_t *code);

// Prolog owns the object from here on, even on failure. A NULL set raises "out of memory". `source`
// is the handle of the set's game, or of another of its sets.
bool unify_mm_game(term_t term, mm_game *game);
bool unify_mm_set(term_t term, mm_set *set, term_t source);

#endif
