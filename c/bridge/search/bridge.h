// What the searches' foreign predicates share. prolog/parlour/solve/team.pl is the other side.
#ifndef PARLOUR_BRIDGE_SEARCH_BRIDGE_H
#define PARLOUR_BRIDGE_SEARCH_BRIDGE_H

#include <SWI-Prolog.h>

#include "search/team.h"

// The leader's mover for a Team of with_team/4, with the root node. NULL has raised an exception.
mover *search_begin(term_t team_term, node *root);

// Frees that mover. If the search is not `sound`, this raises an exception, unless one is pending.
// Returns `sound`.
bool search_end(mover *m, bool sound);

// Between Prolog's terms and the mover's states, moves and names.
bool search_get(mover *m, term_t from, term *to);
bool search_unify(mover *m, term from, term_t to);

// Adds a list of states to a set.
bool search_get_states(mover *m, term_t states, keys *set);

// The rules of a library that c_load_rules/2 has loaded, or NULL for `none`.
bool get_compiled_rules(term_t library, const compiled_rules **rules);

extern const PL_extension search_team_predicates[], search_library_predicates[];
extern const PL_extension search_play_predicates[];
extern const PL_extension search_proof_predicates[], search_equilibrium_predicates[];

#endif
