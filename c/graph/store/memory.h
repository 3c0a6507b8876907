// The memory of a graph and of its solvers: arrays that grow, and pools that are freed at once.
#ifndef PARLOUR_GRAPH_MEMORY_H
#define PARLOUR_GRAPH_MEMORY_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { ARRAY_BLOCK = 1 << 13 };

// A growing array of bytes, or a checksummed section of a mapped file. Empty when zeroed.
typedef struct {
    void *at;
    size_t size, capacity;
    // The start of the last page that array_next_page gave.
    size_t prepared;
    // Only in a file: a checksum for each block, and whether that has been found right yet.
    const uint64_t *sums;
    atomic_bool *checked;
    uint64_t seed;
} array;

bool array_enlarge(array *items, size_t size);

// Makes room for `size` bytes in all. False when out of memory.
static inline bool array_reserve(array *items, size_t size) {
    return (items->at && size <= items->capacity) || array_enlarge(items, size);
}

// Makes an empty array `size` zero bytes long.
bool array_zeroed(array *items, size_t size);

// The huge page that a large array will grow into next, once for each page, and otherwise NULL.
void *array_next_page(array *items);

void array_free(array *items);

static inline bool array_append(array *items, const void *bytes, size_t length) {
    if (items->size + length > items->capacity && !array_enlarge(items, items->size + length))
        return false;
    if (length)
        memcpy((char *)items->at + items->size, bytes, length);
    items->size += length;
    return true;
}

static inline size_t array_blocks(const array *items) {
    return (items->size + ARRAY_BLOCK - 1) / ARRAY_BLOCK;
}

uint64_t array_block_sum(const array *items, uint64_t seed, size_t block);
bool array_check_blocks(const array *items, size_t offset, size_t length);

// The bytes from `offset` on, or NULL if `length` of them are not there or are damaged. A file is
// checked block by block as it is read, so that a look-up in a large one costs little.
static inline const void *array_read(const array *items, size_t offset, size_t length) {
    if (!items->at || offset > items->size || length > items->size - offset ||
        (items->sums && !array_check_blocks(items, offset, length)))
        return NULL;
    return (const char *)items->at + offset;
}

// Empty when zeroed. Once memory runs out it stays `failed`, so callers may check just once.
typedef struct {
    struct pool_block *last;
    bool failed;
} pool;

// Zeroed room for `count` items, or NULL.
void *pool_take(pool *memory, size_t count, size_t item_size);

void pool_free(pool *memory);

// The type of a local pool that is freed when it goes out of scope.
#define SCOPED_POOL __attribute__((cleanup(pool_free))) pool

#endif
