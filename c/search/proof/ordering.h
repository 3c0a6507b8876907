// Which move to try first: the history heuristic. A move gains when it decides a state, and loses
// when it is tried in vain. It has one score of its own, and one as a reply to the move before.
#ifndef PARLOUR_SEARCH_PROOF_ORDERING_H
#define PARLOUR_SEARCH_PROOF_ORDERING_H

#include "graph/store/keys.h"
#include "support/random.h"

// Scores tend to this size, so that old ones fade.
enum { HISTORY_SLOTS = 1 << 16, HISTORY_LIMIT = 2000 };

typedef struct {
    int16_t scores[HISTORY_SLOTS];
} history;

typedef struct {
    uint16_t alone, in_reply;
} history_slots;

// One name may stand for many moves, as a column does for each of its cells. So the first two bytes
// that a move changes in the state count as a part of it.
static inline history_slots slots_of(uint64_t move, key before, key after, history_slots last) {
    uint32_t shorter = before.length < after.length ? before.length : after.length, changes = 1;
    for (uint32_t at = 0; at < shorter && changes < 1 << 16; at++)
        if (before.bytes[at] != after.bytes[at])
            changes = changes << 8 | after.bytes[at];
    uint64_t hash = (move + changes) * RANDOM_GOLDEN_RATIO;
    return (history_slots){(uint16_t)(hash >> 48), (uint16_t)((hash >> 32) + last.alone)};
}

static inline int history_score(const history *learnt, history_slots move) {
    return learnt->scores[move.alone] + learnt->scores[move.in_reply];
}

static inline void shift_score(int16_t *score, int change) {
    *score = (int16_t)(*score + change - *score * (change < 0 ? -change : change) / HISTORY_LIMIT);
}

// The more work a state took, the more its lesson weighs. `work` is as in a table's entry.
static inline void history_learn(history *learnt, history_slots move, bool decided, int work) {
    int weight = work < 32 ? work * work : 32 * 32;
    shift_score(&learnt->scores[move.alone], decided ? weight : -weight);
    shift_score(&learnt->scores[move.in_reply], decided ? weight : -weight);
}

#endif
