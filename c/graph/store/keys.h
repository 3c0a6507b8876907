// A set of byte strings, numbered from 0 in the order of their arrival. The strings themselves are
// kept and compared: the hash only says where to look.
#ifndef PARLOUR_GRAPH_KEYS_H
#define PARLOUR_GRAPH_KEYS_H

#include "graph/store/memory.h"

#define KEYS_ABSENT UINT32_MAX
// No memory to add the key, or damage on the way to it.
#define KEYS_FAILED (UINT32_MAX - 1)

typedef struct {
    const uint8_t *bytes;
    uint32_t length;
} key;

// Empty when zeroed.
typedef struct {
    // The strings end to end, and where each ends (64 bits).
    array bytes, ends;
    // Linear probing. A slot is 0, or the hash in its high half and the number plus 1 in its low.
    array slots;
} keys;

static inline uint32_t keys_count(const keys *set) {
    return (uint32_t)(set->ends.size / sizeof(uint64_t));
}

static inline size_t keys_size(const keys *set) {
    return set->bytes.size + set->ends.size + set->slots.size;
}

// The top bits of the hash pick the slot, so that doubling the table keeps the order.
static inline size_t keys_home(const keys *set, uint32_t hash) {
    return (size_t)((uint64_t)hash * (set->slots.size / sizeof(uint64_t)) >> 32);
}

static inline void keys_prefetch(const keys *set, uint32_t hash) {
    if (set->slots.at)
        __builtin_prefetch((const uint64_t *)set->slots.at + keys_home(set, hash));
}

uint32_t key_hash(key text);

// The key's number, KEYS_ABSENT or KEYS_FAILED.
uint32_t keys_find(const keys *set, key text, uint32_t hash);

// The key's number, new or old, or KEYS_FAILED.
uint32_t keys_add(keys *set, key text, uint32_t hash);

// Its bytes are NULL if there is no such key or it is damaged. They last until the next keys_add.
key keys_get(const keys *set, uint32_t number);

void keys_free(keys *set);

#endif
