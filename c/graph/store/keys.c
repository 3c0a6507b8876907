#include "graph/store/keys.h"

#include "support/job.h"

enum { FIRST_SLOTS = 1 << 5, MANY_SLOTS = 1 << 23 };
enum { KEYS_PER_TASK = 1 << 16, KEYS_AT_ONCE = 64 };

// A small table grows fourfold, to save time, and a large one twofold, to save memory.
static size_t slots_size(size_t count) {
    size_t slots = FIRST_SLOTS;
    while (count > slots / 4 * 3)
        slots *= slots < MANY_SLOTS ? 4 : 2;
    return slots * sizeof(uint32_t);
}

size_t keys_size(const keys *set) {
    return set->bytes.size + set->ends.size + set->bases.size + slots_size(keys_count(set));
}

key keys_get(const keys *set, uint32_t number) {
    size_t before = number > 0;
    const uint32_t *ends =
        array_read(&set->ends, (number - before) * sizeof *ends, (1 + before) * sizeof *ends);
    const uint64_t *base =
        array_read(&set->bases, number / KEYS_PER_BASE * sizeof *base, sizeof *base);
    if (!ends || !base)
        return (key){0};
    uint32_t start = before ? ends[0] : 0, length = ends[before] - start;
    return (key){array_read(&set->bytes, *base + (uint32_t)(start - *base), length), length};
}

uint32_t keys_find(const keys *set, key text, uint32_t hash) {
    uint32_t mask = keys_mask(set), place = hash & mask;
    for (size_t left = set->slots.size / sizeof place; left; left--, place = (place + 1) & mask) {
        const uint32_t *slot = array_read(&set->slots, place * sizeof *slot, sizeof *slot);
        if (!slot)
            return KEYS_FAILED;
        if (!*slot)
            return KEYS_ABSENT;
        if ((*slot ^ hash) > mask)
            continue;
        key held = keys_get(set, (*slot & mask) - 1);
        if (!held.bytes)
            return KEYS_FAILED;
        if (keys_equal(held, text))
            return (*slot & mask) - 1;
    }
    return KEYS_ABSENT;
}

static void claim_slot(const keys *set, uint32_t hash, uint32_t number) {
    uint32_t *slots = set->slots.at, mask = keys_mask(set);
    for (uint32_t place = hash & mask;; place = (place + 1) & mask)
        if (!__atomic_load_n(&slots[place], __ATOMIC_RELAXED) &&
            __sync_bool_compare_and_swap(&slots[place], 0, (hash & ~mask) | (number + 1)))
            return;
}

// A few keys are hashed before any is placed, so that their cache misses overlap.
static void fill_slots(void *context, int worker, uint64_t task) {
    (void)worker;
    const keys *set = context;
    uint32_t first = (uint32_t)task * KEYS_PER_TASK, hashes[KEYS_AT_ONCE];
    uint32_t end =
        keys_count(set) - first < KEYS_PER_TASK ? keys_count(set) : first + KEYS_PER_TASK;
    for (; first < end; first += KEYS_AT_ONCE) {
        uint32_t count = end - first < KEYS_AT_ONCE ? end - first : KEYS_AT_ONCE;
        for (uint32_t i = 0; i < count; i++) {
            hashes[i] = key_hash(keys_at(set, first + i));
            keys_prefetch(set, hashes[i]);
        }
        for (uint32_t i = 0; i < count; i++)
            claim_slot(set, hashes[i], first + i);
    }
}

// The keys are hashed again, so the old slots are freed before the new ones take any memory.
static bool enlarge_slots(keys *set, size_t size, int threads) {
    array larger = {0};
    if (!array_zeroed(&larger, size))
        return false;
    array_free(&set->slots);
    set->slots = larger;
    job_for_each(&(job){.threads = threads}, (keys_count(set) + KEYS_PER_TASK - 1) / KEYS_PER_TASK,
                 fill_slots, set);
    return true;
}

bool keys_make_room(keys *set, size_t count, size_t bytes, int threads) {
    size_t total = keys_count(set) + count, size = slots_size(total);
    return array_reserve(&set->bytes, set->bytes.size + bytes) &&
           array_reserve(&set->ends, total * sizeof(uint32_t)) &&
           array_reserve(&set->bases, (total / KEYS_PER_BASE + 1) * sizeof(uint64_t)) &&
           (size <= set->slots.size || enlarge_slots(set, size, threads));
}

uint32_t keys_add(keys *set, key text, uint32_t hash) {
    return keys_have_room(set, 1, text.length) || keys_make_room(set, 1, text.length, 1)
               ? keys_insert(set, text, hash)
               : KEYS_FAILED;
}

void keys_free(keys *set) {
    array_free(&set->bytes);
    array_free(&set->ends);
    array_free(&set->bases);
    array_free(&set->slots);
}
