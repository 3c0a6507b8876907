#include "bridge/library.h"
#include "bridge/search/bridge.h"

void install_search(void) {
    PL_register_extensions_in_module("parlour_compiled", search_library_predicates);
    PL_register_extensions_in_module("parlour_team", search_team_predicates);
    PL_register_extensions_in_module("parlour_search", search_play_predicates);
    PL_register_extensions_in_module("parlour_proof", search_proof_predicates);
    PL_register_extensions_in_module("parlour_equilibrium", search_equilibrium_predicates);
}
