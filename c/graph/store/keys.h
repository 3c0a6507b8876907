// A set of byte strings, numbered from 0 in the order of their arrival. The strings themselves are
// kept and compared: the hash only says where to look.
#ifndef PARLOUR_GRAPH_KEYS_H
#define PARLOUR_GRAPH_KEYS_H

#include "graph/store/memory.h"
#include "support/random.h"

#define KEYS_ABSENT UINT32_MAX
// No memory to add the key, or damage on the way to it.
#define KEYS_FAILED (UINT32_MAX - 1)

typedef struct {
    const uint8_t *bytes;
    uint32_t length;
} key;

enum { KEYS_PER_BASE = 1024 };

// Empty when zeroed.
typedef struct {
    // The strings end to end, and the low 32 bits of where each ends. `bases` has all 64 bits of
    // where every KEYS_PER_BASE-th begins.
    array bytes, ends, bases;
    // Linear probing in a power of two of 32-bit slots. The low bits of the hash pick the slot. In
    // a slot that is not 0, those bits hold the number plus 1, and the others the rest of the hash.
    array slots;
} keys;

static inline uint32_t keys_count(const keys *set) {
    return (uint32_t)(set->ends.size / sizeof(uint32_t));
}

// The memory that the keys need. It does not depend on the room that has been made for more.
size_t keys_size(const keys *set);

static inline uint32_t keys_mask(const keys *set) {
    return (uint32_t)(set->slots.size / sizeof(uint32_t) - 1);
}

// The set must not be empty.
static inline void keys_prefetch(const keys *set, uint32_t hash) {
    __builtin_prefetch((const uint32_t *)set->slots.at + (hash & keys_mask(set)));
}

static inline uint32_t key_hash(key text) {
    uint64_t hash = text.length * RANDOM_GOLDEN_RATIO, word = 0;
    if (text.length < sizeof word) {
        for (uint32_t i = 0; i < text.length; i++)
            word = word << 8 | text.bytes[i];
    } else {
        for (size_t i = 0; i + sizeof word < text.length; i += sizeof word) {
            memcpy(&word, text.bytes + i, sizeof word);
            hash = (hash ^ word) * RANDOM_GOLDEN_RATIO;
            hash ^= hash >> 29;
        }
        memcpy(&word, text.bytes + text.length - sizeof word, sizeof word);
    }
    return (uint32_t)random_mix(hash ^ word);
}

static inline bool keys_equal(key one, key other) {
    return one.length == other.length && memcmp(one.bytes, other.bytes, one.length) == 0;
}

// The key's number, KEYS_ABSENT or KEYS_FAILED.
uint32_t keys_find(const keys *set, key text, uint32_t hash);

// The key's number, new or old, or KEYS_FAILED. `hash` must be the key_hash of the text.
uint32_t keys_add(keys *set, key text, uint32_t hash);

// Its bytes are NULL if there is no such key or it is damaged. They last until the next keys_add.
key keys_get(const keys *set, uint32_t number);

// As keys_get without its checks, for a key that is there, in a set that is not from a file.
static inline key keys_at(const keys *set, uint32_t number) {
    const uint32_t *ends = set->ends.at;
    uint64_t base = ((const uint64_t *)set->bases.at)[number / KEYS_PER_BASE];
    uint32_t start = number ? ends[number - 1] : 0;
    return (key){(const uint8_t *)set->bytes.at + base + (uint32_t)(start - base),
                 ends[number] - start};
}

// Whether so many more keys, of so many bytes in all, can be added without moving an array. While
// that holds, other threads may use keys_at and keys_guess on a copy of the struct, which shows
// them the keys that were there when it was made.
static inline bool keys_have_room(const keys *set, size_t count, size_t bytes) {
    size_t total = keys_count(set) + count;
    return total * sizeof(uint32_t) <= set->slots.size / 4 * 3 &&
           total * sizeof(uint32_t) <= set->ends.capacity &&
           total / KEYS_PER_BASE < set->bases.capacity / sizeof(uint64_t) &&
           set->bytes.size + bytes <= set->bytes.capacity;
}

// False when out of memory.
bool keys_make_room(keys *set, size_t count, size_t bytes, int threads);

// As keys_add, for a set that is known to have room.
static inline uint32_t keys_insert(keys *set, key text, uint32_t hash) {
    uint32_t *slots = set->slots.at, mask = keys_mask(set), place = hash & mask;
    for (uint32_t slot; (slot = slots[place]); place = (place + 1) & mask)
        if ((slot ^ hash) <= mask && keys_equal(keys_at(set, (slot & mask) - 1), text))
            return (slot & mask) - 1;
    uint32_t number = keys_count(set), *ends = set->ends.at;
    uint64_t start = set->bytes.size, end = start + text.length, *bases = set->bases.at;
    if (number % KEYS_PER_BASE == 0)
        array_append(&set->bases, &start, sizeof start);
    else if (end - bases[number / KEYS_PER_BASE] > UINT32_MAX)
        return KEYS_FAILED;
    __atomic_store_n(&slots[place], (hash & ~mask) | (number + 1), __ATOMIC_RELAXED);
    ends[number] = (uint32_t)end;
    set->ends.size += sizeof *ends;
    array_append(&set->bytes, text.bytes, text.length);
    return number;
}

// The number of the likeliest key to have this hash, or KEYS_ABSENT. The set must not be empty.
static inline uint32_t keys_guess(const keys *set, uint32_t hash) {
    const uint32_t *slots = set->slots.at, mask = keys_mask(set);
    for (uint32_t place = hash & mask;; place = (place + 1) & mask) {
        uint32_t slot = __atomic_load_n(&slots[place], __ATOMIC_RELAXED);
        if (!slot || (slot ^ hash) <= mask)
            return (slot & mask) - 1 < keys_count(set) ? (slot & mask) - 1 : KEYS_ABSENT;
    }
}

void keys_free(keys *set);

#endif
