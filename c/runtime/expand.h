// Exploring by compiled rules: the row of one state, for graph/explore/.
#ifndef PARLOUR_RUNTIME_EXPAND_H
#define PARLOUR_RUNTIME_EXPAND_H

#include "graph/explore/batch.h"
#include "runtime/pack.h"

// What becomes of canonical/2, as solve/asking.pl describes.
typedef enum { SYMMETRY_IGNORE, SYMMETRY_MERGE, SYMMETRY_CHECK } symmetry_use;

typedef struct {
    machine *heap;
    symmetry_use symmetry;
    // Whether a player's moves are to be in the standard order of the states that they lead to.
    bool ordered;
    pack_buffer buffer;
} expander;

// Writes the row of the batch's state in hand. If the rules give up, it writes nothing.
bool expand_state(expander *by, batch *work);

#endif
