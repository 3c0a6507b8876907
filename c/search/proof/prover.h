// What the parts of one proof share.
#ifndef PARLOUR_SEARCH_PROOF_PROVER_H
#define PARLOUR_SEARCH_PROOF_PROVER_H

#include "search/proof/proof.h"
#include "search/proof/table.h"

// The plies in which one side, the attacker, can force a win are within these bounds.
typedef struct {
    uint16_t least, most;
} bounds;

// A state in which a player is to move, and the place of the step that led to it.
typedef struct {
    key text;
    uint32_t place;
    int side;
} position;

enum { NOBODY = 2, BUSY_SLOTS = 1 << 12 };

typedef struct {
    const proof_request *request;
    proof_result *result;
    table known;
    // The names of the sides. The second is NIL until it is met.
    _Atomic term names[2];
    atomic_bool met_stranger;
    // The searches stop when the count of nodes reaches the budget.
    _Atomic uint64_t nodes;
    uint64_t budget;

    // For depth_first.c: each thread's own, the number of the pass for each attacker, the last such
    // number, and the hashes of some states that are being searched.
    struct searcher **searchers;
    uint32_t passes[2], last_pass;
    _Atomic uint32_t busy[BUSY_SLOTS];
    // Whether one thread does every search, or at least those without a limit of plies.
    bool goes_alone, is_deep;
} prover;

// The side that has won or is to move, or NOBODY for a draw or a stranger.
static inline int side_at(prover *p, const node *at) {
    if (at->name == p->names[0])
        return 0;
    if (at->name != NIL) {
        term rival = p->names[1];
        if (rival == NIL && atomic_compare_exchange_strong(&p->names[1], &rival, at->name))
            p->result->rival = (proof_name){true, at->kind, at->name};
        if (rival == NIL || rival == at->name)
            return 1;
    }
    if ((at->name != NIL || at->kind == STATE_CHANCE) && !atomic_exchange(&p->met_stranger, true))
        p->result->stranger = (proof_name){true, at->kind, at->name};
    return NOBODY;
}

static inline bool is_barred(const prover *p, key text, uint32_t hash) {
    return keys_count(p->request->barred) &&
           keys_find(p->request->barred, text, hash) < KEYS_FAILED;
}

static inline bool must_end(const prover *p, const mover *m) {
    return m->now > p->request->deadline || (p->met_stranger && !p->request->each_move);
}

static inline void count_nodes(prover *p, mover *m, uint64_t nodes) {
    m->team->done = atomic_fetch_add(&p->nodes, nodes) + nodes;
}

// Asks whether the attacker wins within `plies` from a position after the root, and narrows
// `found`. That settles it, unless the budget, the time or the memory has run out.
bool depth_first(prover *p, mover *m, position start, int attacker, int plies, bounds *found);
void free_searchers(prover *p, int threads);

typedef enum { LONE_WIN, LONE_NO_WIN, LONE_NOT_ALONE, LONE_UNFINISHED } lone_outcome;

// Looks for a shortest win for as long as only side 0 moves, and gives its line to the result.
bool breadth_first(prover *p, mover *m, key root, lone_outcome *outcome);

#endif
