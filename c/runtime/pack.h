// From the ground terms of compiled rules to the bytes of graph/store/tokens.h, and back. These are
// for use within a task of machine_run.
#ifndef PARLOUR_RUNTIME_PACK_H
#define PARLOUR_RUNTIME_PACK_H

#include "runtime/machine.h"

// With room for a few tokens too many.
typedef struct {
    uint8_t bytes[TERM_MAX_BYTES + 64];
} pack_buffer;

// Gives up on a term that is too large or too deep.
key pack(machine *m, term t, pack_buffer *buffer);

// Gives up on a term that only Prolog can handle, such as a list that does not end in [].
term unpack(machine *m, key text);

#endif
