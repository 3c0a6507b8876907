#include "bridge/library.h"

install_t install_parlour(void) {
    install_machine();
    install_graph();
    install_mastermind();
    install_period5_kernel();
    install_period5_solution();
}
