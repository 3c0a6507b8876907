// Registration of the foreign predicates.
#ifndef PARLOUR_BRIDGE_LIBRARY_H
#define PARLOUR_BRIDGE_LIBRARY_H

#include <SWI-Prolog.h>

// Registers them all. It may be called before PL_initialise, so no part of it may create atoms.
__attribute__((visibility("default"))) install_t install_parlour(void);

void install_machine(void);

void install_graph(void);
void install_search(void);

extern const PL_extension mm_game_predicates[], mm_set_predicates[], mm_guess_predicates[],
    mm_optimal_predicates[], mm_certificate_predicates[], mm_constraint_predicates[];

void install_period5_kernel(void);
void install_period5_solution(void);

#endif
