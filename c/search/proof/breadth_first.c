// A shortest win for a lone player. The threads expand a batch of states, and the leader adds their
// successors to the queue in order, so the line does not depend on the threads.
#include <stdlib.h>

#include "search/proof/prover.h"

enum { ITEM_STATES = 64, BATCH_ITEMS = 256 };

// How a state was first reached. `ply` is its own.
typedef struct {
    uint32_t parent, index, place, ply;
} arrival;

typedef struct {
    arrival from;
    uint32_t hash, length;
} new_state;

// What one item of a batch has found: new states, their keys, and perhaps the end of the search.
typedef struct {
    array states, texts;
    lone_outcome outcome;
    arrival win;
    bool is_whole;
} findings;

typedef struct {
    prover *p;
    // The queue is every state that has been seen, from `first` on. The batch ends before `end`.
    keys seen;
    array arrivals;
    uint32_t first, end;
    // The state to which the leader's path leads.
    uint32_t leader_at;
    findings items[BATCH_ITEMS];
} queue;

static const arrival *arrival_at(const queue *q, uint32_t state) {
    return (const arrival *)q->arrivals.at + state;
}

static bool expand(const queue *q, mover *m, uint32_t state, findings *found) {
    arrival from = *arrival_at(q, state);
    node at = {.ply = from.ply, .place = from.place, .kind = STATE_CHOICE, .name = q->p->names[0]};
    if (!mover_unpack(m, keys_at(&q->seen, state), &at.state) || !mover_expand(m, &at))
        return false;
    for (uint32_t i = 0; i < at.count && found->outcome == LONE_UNFINISHED; i++) {
        node child;
        key text;
        if (!mover_play(m, &at, i, false, &child))
            return false;
        arrival to = {state, i, child.place, child.ply};
        int side = side_at(q->p, &child);
        if (child.kind == STATE_OVER) {
            found->outcome = side == 0 ? LONE_WIN : LONE_UNFINISHED;
            found->win = to;
        } else if (side != 0) {
            found->outcome = LONE_NOT_ALONE;
        } else if (!mover_pack(m, child.state, &text)) {
            return false;
        } else {
            new_state next = {to, key_hash(text), text.length};
            if (keys_find(&q->seen, text, next.hash) == KEYS_ABSENT &&
                !(array_append(&found->states, &next, sizeof next) &&
                  array_append(&found->texts, text.bytes, text.length)))
                return team_stop(m->team, TEAM_NO_MEMORY);
        }
    }
    return true;
}

// A fault is described by the mover's path. It changes only below the last common ancestor.
static bool move_path(const queue *q, mover *m, uint32_t from, uint32_t to) {
    if (!array_reserve(&m->path, arrival_at(q, to)->ply * sizeof(uint32_t)))
        return team_stop(m->team, TEAM_NO_MEMORY);
    while (from != to) {
        if (from > to) {
            from = arrival_at(q, from)->parent;
        } else {
            ((uint32_t *)m->path.at)[arrival_at(q, to)->ply - 1] = arrival_at(q, to)->place;
            to = arrival_at(q, to)->parent;
        }
    }
    return true;
}

static bool expand_item(mover *m, void *context, uint64_t item) {
    queue *q = context;
    findings *found = &q->items[item];
    found->states.size = found->texts.size = 0;
    found->outcome = LONE_UNFINISHED;
    uint32_t first = q->first + (uint32_t)item * ITEM_STATES, state = first, helper_at = 0,
             *last = m->worker ? &helper_at : &q->leader_at;
    for (term *mark = mover_mark(m); state < q->end && state < first + ITEM_STATES &&
                                     found->outcome == LONE_UNFINISHED && !must_end(q->p, m);
         mover_release(m, mark)) {
        if (!move_path(q, m, *last, state) || !expand(q, m, state, found))
            return false;
        *last = state++;
    }
    count_nodes(q->p, m, state - first);
    // Once an item is cut short, what the later ones find may not be the shortest.
    found->is_whole =
        found->outcome != LONE_UNFINISHED || state == q->end || state == first + ITEM_STATES;
    return true;
}

static bool enqueue(queue *q, key text, new_state next) {
    uint32_t count = keys_count(&q->seen), number = keys_add(&q->seen, text, next.hash);
    return number < count ||
           (number == count && array_append(&q->arrivals, &next.from, sizeof next.from));
}

// False if the memory is full. The slots of the keys need room to double.
static bool enqueue_all(queue *q, const findings *found) {
    const new_state *states = found->states.at;
    const uint8_t *text = found->texts.at;
    for (size_t i = 0; i < found->states.size / sizeof *states; text += states[i++].length)
        if (!enqueue(q, (key){text, states[i].length}, states[i]))
            return false;
    return keys_size(&q->seen) + 2 * q->seen.slots.size + q->arrivals.size <=
               q->p->request->memory &&
           keys_count(&q->seen) < INT32_MAX;
}

static bool give_line(const queue *q, mover *m, arrival last) {
    array *line = &q->p->result->line;
    if (!array_zeroed(line, last.ply * sizeof(uint32_t)))
        return team_stop(m->team, TEAM_NO_MEMORY);
    for (; last.ply; last = *arrival_at(q, last.parent))
        ((uint32_t *)line->at)[last.ply - 1] = last.index;
    return true;
}

static bool search(queue *q, mover *m, lone_outcome *outcome) {
    for (; q->first < keys_count(&q->seen); q->first = q->end) {
        uint32_t waiting = keys_count(&q->seen) - q->first;
        q->end =
            q->first + (waiting < ITEM_STATES * BATCH_ITEMS ? waiting : ITEM_STATES * BATCH_ITEMS);
        uint32_t items = (q->end - q->first + ITEM_STATES - 1) / ITEM_STATES;
        if (!team_split(m, items, expand_item, q))
            return false;
        for (const findings *found = q->items; found < q->items + items; found++) {
            *outcome = found->outcome;
            if (*outcome == LONE_WIN)
                return give_line(q, m, found->win);
            if (*outcome == LONE_NOT_ALONE || !found->is_whole || !enqueue_all(q, found))
                return true;
        }
    }
    *outcome = LONE_NO_WIN;
    return true;
}

bool breadth_first(prover *p, mover *m, key root, lone_outcome *outcome) {
    queue *q = calloc(1, sizeof *q);
    if (!q)
        return team_stop(m->team, TEAM_NO_MEMORY);
    q->p = p;
    bool sound = enqueue(q, root, (new_state){.hash = key_hash(root)})
                     ? search(q, m, outcome)
                     : team_stop(m->team, TEAM_NO_MEMORY);
    for (int i = 0; i < BATCH_ITEMS; i++) {
        array_free(&q->items[i].states);
        array_free(&q->items[i].texts);
    }
    keys_free(&q->seen);
    array_free(&q->arrivals);
    free(q);
    return sound;
}
