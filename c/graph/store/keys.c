#include "graph/store/keys.h"

#include "support/random.h"

enum { FIRST_SLOTS = 16 };

uint32_t key_hash(key text) {
    uint64_t hash = text.length, word = 0;
    if (text.length < sizeof word) {
        for (uint32_t i = 0; i < text.length; i++)
            word = word << 8 | text.bytes[i];
    } else {
        for (uint32_t i = 0; i + sizeof word < text.length; i += sizeof word) {
            memcpy(&word, text.bytes + i, sizeof word);
            hash = random_mix(hash ^ word);
        }
        memcpy(&word, text.bytes + text.length - sizeof word, sizeof word);
    }
    return (uint32_t)(random_mix(hash * RANDOM_GOLDEN_RATIO ^ word) >> 32);
}

key keys_get(const keys *set, uint32_t number) {
    size_t before = number > 0;
    const uint64_t *ends =
        array_read(&set->ends, (number - before) * sizeof *ends, (1 + before) * sizeof *ends);
    if (!ends)
        return (key){0};
    uint64_t start = before ? ends[0] : 0, length = ends[before] - start;
    return (key){array_read(&set->bytes, start, length), (uint32_t)length};
}

// Leaves `place` at the empty slot that ended the search.
static uint32_t probe(const keys *set, key text, uint32_t hash, size_t *place) {
    size_t slots = set->slots.size / sizeof(uint64_t);
    *place = keys_home(set, hash);
    for (size_t tried = 0; tried < slots; tried++, *place = *place + 1 < slots ? *place + 1 : 0) {
        const uint64_t *slot = array_read(&set->slots, *place * sizeof *slot, sizeof *slot);
        if (!slot)
            return KEYS_FAILED;
        if (!*slot)
            return KEYS_ABSENT;
        if (*slot >> 32 != hash)
            continue;
        uint32_t number = (uint32_t)*slot - 1;
        key held = keys_get(set, number);
        if (!held.bytes)
            return KEYS_FAILED;
        if (held.length == text.length && memcmp(held.bytes, text.bytes, text.length) == 0)
            return number;
    }
    return KEYS_ABSENT;
}

uint32_t keys_find(const keys *set, key text, uint32_t hash) {
    size_t place;
    return probe(set, text, hash, &place);
}

static bool double_slots(keys *set) {
    size_t before = set->slots.size / sizeof(uint64_t), slots = before ? 2 * before : FIRST_SLOTS;
    keys larger = {0};
    if (!array_zeroed(&larger.slots, slots * sizeof(uint64_t)))
        return false;
    const uint64_t *from = set->slots.at;
    uint64_t *to = larger.slots.at;
    for (size_t i = 0; i < before; i++) {
        if (!from[i])
            continue;
        size_t place = keys_home(&larger, (uint32_t)(from[i] >> 32));
        while (to[place])
            place = (place + 1) & (slots - 1);
        to[place] = from[i];
    }
    array_free(&set->slots);
    set->slots = larger.slots;
    return true;
}

uint32_t keys_add(keys *set, key text, uint32_t hash) {
    uint32_t count = keys_count(set);
    if (count >= set->slots.size / sizeof(uint64_t) / 4 * 3 && !double_slots(set))
        return KEYS_FAILED;
    size_t place;
    uint32_t found = probe(set, text, hash, &place);
    if (found != KEYS_ABSENT)
        return found;
    uint64_t end = set->bytes.size + text.length;
    if (!array_reserve(&set->bytes, end) || !array_append(&set->ends, &end, sizeof end))
        return KEYS_FAILED;
    array_append(&set->bytes, text.bytes, text.length);
    ((uint64_t *)set->slots.at)[place] = (uint64_t)hash << 32 | (count + 1);
    return count;
}

void keys_free(keys *set) {
    array_free(&set->bytes);
    array_free(&set->ends);
    array_free(&set->slots);
}
