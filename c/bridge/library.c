#include "bridge/library.h"

install_t install_parlour(void) {
    install_machine();
    install_graph();
    install_search();
    PL_register_extensions_in_module("mastermind_kernel", mm_game_predicates);
    PL_register_extensions_in_module("mastermind_kernel", mm_set_predicates);
    PL_register_extensions_in_module("mastermind_kernel", mm_guess_predicates);
    PL_register_extensions_in_module("mastermind_optimal", mm_optimal_predicates);
    PL_register_extensions_in_module("mastermind_certificate", mm_certificate_predicates);
    PL_register_extensions_in_module("mastermind_constraints", mm_constraint_predicates);
    install_period5_kernel();
    install_period5_solution();
}
