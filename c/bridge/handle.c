#include "bridge/handle.h"

#include <SWI-Stream.h>
#include <stdatomic.h>
#include <stdlib.h>

// Prolog collects blobs by their number, whatever their size, so we keep count of the bytes.
enum { BYTES_BETWEEN_COLLECTIONS = 128 << 20 };

typedef struct {
    const handle_type *type;
    void *object;
    atom_t parent;
} handle;

static atomic_size_t live_count, bytes_since_collection;

static int release_handle(atom_t blob) {
    handle *held = PL_blob_data(blob, NULL, NULL);
    held->type->destroy(held->object);
    if (held->parent)
        PL_unregister_atom(held->parent);
    free(held);
    live_count--;
    return TRUE;
}

static int write_handle(IOSTREAM *out, atom_t blob, int flags) {
    (void)flags;
    const handle *held = PL_blob_data(blob, NULL, NULL);
    return Sfprintf(out, "<%s>(%p)", held->type->name, held->object) >= 0;
}

static PL_blob_t handle_blob = {.magic = PL_BLOB_MAGIC,
                                .flags = PL_BLOB_NOCOPY,
                                .name = "parlour_handle",
                                .release = release_handle,
                                .write = write_handle};

static bool collect_if_due(size_t bytes) {
    if (atomic_fetch_add(&bytes_since_collection, bytes) + bytes < BYTES_BETWEEN_COLLECTIONS)
        return true;
    bytes_since_collection = 0;
    int flags = PL_Q_PASS_EXCEPTION | PL_Q_NODEBUG;
    return PL_call_predicate(NULL, flags, PL_predicate("garbage_collect", 0, "system"), 0) &&
           PL_call_predicate(NULL, flags, PL_predicate("garbage_collect_atoms", 0, "system"), 0);
}

bool unify_handle(term_t term, const handle_type *type, void *object, size_t bytes, term_t parent) {
    handle *held = object ? malloc(sizeof *held) : NULL;
    if (!held) {
        if (object)
            type->destroy(object);
        return PL_resource_error("memory");
    }
    *held = (handle){.type = type, .object = object};
    if (parent && PL_get_atom(parent, &held->parent)) {
        const handle *given = PL_blob_data(held->parent, NULL, NULL);
        held->parent = given->parent ? given->parent : held->parent;
        PL_register_atom(held->parent);
    }
    live_count++;
    return PL_unify_blob(term, held, sizeof *held, &handle_blob) && collect_if_due(bytes);
}

void *get_handle(term_t term, const handle_type *type) {
    void *data;
    PL_blob_t *blob_type;
    if (PL_get_blob(term, &data, NULL, &blob_type) && blob_type == &handle_blob) {
        const handle *held = data;
        if (held->type == type)
            return held->object;
    }
    PL_type_error(type->name, term);
    return NULL;
}

size_t live_handles(void) {
    return live_count;
}
