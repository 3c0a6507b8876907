// C objects that cross into Prolog as blobs, freed by its garbage collector.
#ifndef PARLOUR_BRIDGE_HANDLE_H
#define PARLOUR_BRIDGE_HANDLE_H

#include <SWI-Prolog.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    // May run on any thread, and must not call Prolog.
    void (*destroy)(void *object);
} handle_type;

// Prolog owns the object from here on, even on failure. A NULL object raises "out of memory".
// `bytes` is its size, so that large objects bring collections forward. `parent` is a handle the
// object points into, kept alive as long as it is, or 0. A handle that has a parent stands for
// that parent, and is not itself kept alive.
bool unify_handle(term_t term, const handle_type *type, void *object, size_t bytes, term_t parent);

// The object, or NULL after raising a type error.
void *get_handle(term_t term, const handle_type *type);

// How many objects have not been freed yet.
size_t live_handles(void);

#endif
