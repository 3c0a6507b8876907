// Membership of an ordered set. Rules often ask one set of pieces about many cells, so a list that
// comes to the same goal twice is made into a hash table.
#ifndef PARLOUR_RUNTIME_SETS_H
#define PARLOUR_RUNTIME_SETS_H

#include "runtime/order.h"

INLINE uint8_t first_slot(term item) {
    return (uint8_t)(item * UINT64_C(0x9e3779b97f4a7c15) >> 56);
}

// Only items of one word are hashed. In a list that is out of order, Prolog may overlook an item.
OUT_OF_LINE bool hash_set(machine *m, hashed_set *set) {
    set->state = SET_UNFIT;
    // One memset would become a string instruction, for which the first reads then have to wait.
#pragma GCC unroll 16
    for (size_t i = 0; i < sizeof set->slots; i += 16)
        memset(set->slots + i, 0, 16);
    uint8_t count = 0;
    for (term rest = set->list; rest != NIL; rest = tail(rest)) {
        term item = head(rest);
        if (count == HASHED_ITEMS || item & 1 || (count && !precedes(m, set->items[count], item)))
            return false;
        uint8_t slot = first_slot(item);
        while (set->slots[slot])
            slot++;
        set->slots[slot] = ++count;
        set->items[count] = item;
    }
    set->state = SET_HASHED;
    return true;
}

// 1 if the item is in the list, but not at the place `skipped`, and otherwise 0. Without a table
// the answer is ABSENT, and the caller must search the list.
INLINE term hashed_member(machine *m, hashed_set *set, term item, term list, term skipped) {
    if (RARELY(set->list != list)) {
        set->list = list;
        set->state = is_cons(list) ? SET_SEEN : SET_UNFIT;
        return ABSENT;
    }
    if (RARELY(set->state != SET_HASHED) && (set->state == SET_UNFIT || !hash_set(m, set)))
        return ABSENT;
    for (uint8_t slot = first_slot(item); set->slots[slot]; slot++)
        if (set->items[set->slots[slot]] == item)
            return INT(INT(set->slots[slot] - 1) != skipped);
    return INT(0);
}

// Goals that are near each other in the source get different tables.
#define set_member(m, ...) hashed_member(m, &(m)->sets[__COUNTER__ % HASHED_SETS], __VA_ARGS__)

#endif
