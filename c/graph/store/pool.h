// Working memory that is freed all at once.
#ifndef PARLOUR_GRAPH_POOL_H
#define PARLOUR_GRAPH_POOL_H

#include <stdbool.h>
#include <stddef.h>

// Empty when zeroed. Once memory runs out it stays `failed`, so callers may check just once.
typedef struct {
    struct pool_block *last;
    bool failed;
} pool;

// Zeroed room for `count` items, or NULL.
void *pool_take(pool *memory, size_t count, size_t item_size);

void pool_free(pool *memory);

#endif
