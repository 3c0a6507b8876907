#include "graph/store/pool.h"

#include "graph/store/array.h"

struct pool_block {
    _Alignas(max_align_t) struct pool_block *before;
    // The array that this header stands at the head of.
    array own;
};

void *pool_take(pool *memory, size_t count, size_t item_size) {
    array own = {0};
    if (!array_zeroed(&own, sizeof(struct pool_block) + count * item_size)) {
        memory->failed = true;
        return NULL;
    }
    struct pool_block *block = own.at;
    *block = (struct pool_block){memory->last, own};
    memory->last = block;
    return block + 1;
}

void pool_free(pool *memory) {
    while (memory->last) {
        struct pool_block block = *memory->last;
        memory->last = block.before;
        array_free(&block.own);
    }
}
