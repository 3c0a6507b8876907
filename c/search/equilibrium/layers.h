// Work on items in layers, where an item depends only on other layers. The threads therefore change
// no result.
#ifndef PARLOUR_SEARCH_EQUILIBRIUM_LAYERS_H
#define PARLOUR_SEARCH_EQUILIBRIUM_LAYERS_H

#include "graph/store/digraph.h"
#include "support/job.h"

// Layer n leads to the items whose level is n. The level NO_NODE leaves an item out.
digraph layers_new(pool *memory, const uint32_t *levels, uint32_t count);

typedef void layer_work(void *context, int worker, const uint32_t *items, uint32_t count);

// Goes through every layer, even if the job is cancelled. A thread takes `grain` items at a time.
void layers_sweep(const job *run, const digraph *layers, bool backwards, uint32_t grain,
                  layer_work *work, void *context);

#endif
