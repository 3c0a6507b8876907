#include "bridge/graph/bridge.h"
#include "bridge/library.h"

void install_graph(void) {
    install_graph_explorer();
    install_graph_workers();
    install_graph_values();
    install_graph_chains();
    install_graph_variants();
}
