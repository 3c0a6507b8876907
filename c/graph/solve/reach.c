#include "graph/solve/reach.h"

static graph_status walk(const graph *game, uint32_t *queue, bool *seen, reach *found) {
    for (uint32_t done = 0; done < found->states; done++) {
        graph_row row;
        if (!graph_read_row(game, queue[done], &row))
            return GRAPH_DAMAGED;
        if (row.kind == STATE_OVER)
            found->outcomes |= UINT64_C(1) << row.outcome;
        for (uint32_t i = 0; i < row.count; i++)
            if (!seen[row.targets[i]]) {
                seen[row.targets[i]] = true;
                queue[found->states++] = row.targets[i];
            }
    }
    return GRAPH_DONE;
}

graph_status graph_reach(const graph *game, uint32_t start, reach *found) {
    pool memory = {0};
    uint32_t *queue = pool_take(&memory, graph_states(game), sizeof *queue);
    bool *seen = pool_take(&memory, graph_states(game), sizeof *seen);
    graph_status status = GRAPH_NO_MEMORY;
    if (!memory.failed) {
        queue[0] = start;
        seen[start] = true;
        *found = (reach){.states = 1};
        status = walk(game, queue, seen, found);
    }
    pool_free(&memory);
    return status;
}
