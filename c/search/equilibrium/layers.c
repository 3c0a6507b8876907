#include "search/equilibrium/layers.h"

digraph layers_new(pool *memory, const uint32_t *levels, uint32_t count) {
    uint32_t height = 0;
    for (uint32_t item = 0; item < count; item++)
        if (levels[item] != NO_NODE && levels[item] >= height)
            height = levels[item] + 1;
    digraph layers = digraph_new(memory, height, count);
    if (memory->failed)
        return layers;
    for (uint32_t item = 0; item < count; item++)
        if (levels[item] != NO_NODE)
            layers.first[levels[item]]++;
    for (uint32_t level = 0; level < height; level++)
        layers.first[level + 1] += layers.first[level];
    for (uint32_t item = count; item-- > 0;)
        if (levels[item] != NO_NODE)
            layers.target[--layers.first[levels[item]]] = item;
    return layers;
}

typedef struct {
    const uint32_t *items;
    uint32_t count, grain;
    layer_work *work;
    void *context;
} layer;

static void work_on_part(void *context, int worker, uint64_t part) {
    const layer *whole = context;
    uint32_t first = (uint32_t)part * whole->grain, left = whole->count - first;
    whole->work(whole->context, worker, whole->items + first,
                left < whole->grain ? left : whole->grain);
}

void layers_sweep(const job *run, const digraph *layers, bool backwards, uint32_t grain,
                  layer_work *work, void *context) {
    for (uint32_t step = 0; step < layers->count; step++) {
        uint32_t level = backwards ? layers->count - 1 - step : step;
        layer whole = {layers->target + layers->first[level], digraph_degree(layers, level), grain,
                       work, context};
        // To start a thread is worth it only for several parts.
        if (run->threads == 1 || whole.count < 4 * grain)
            work(context, 0, whole.items, whole.count);
        else
            job_for_each(&(job){.threads = run->threads}, (whole.count + grain - 1) / grain,
                         work_on_part, &whole);
    }
}
