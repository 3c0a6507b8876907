// Whether the attacker can force a win: a depth-first search of the AND/OR tree, with a table.
//
// "Within n plies" depends on the state alone, so repetitions need no care. Without a limit, a
// state that is met again on the path is assumed not to be won. A win never rests on that, so it
// always enters the table. But a "no" that rests on it may be wrong if the state is reached by
// another path, so it is only marked with the number of this pass over the tree.
//
// If no state about which that was assumed is then found to be won, the attacker can never leave
// the marked states, and all the marks are true. Otherwise the pass is spoilt, and another begins.
// The wins that spoilt it are pinned in the table, so the passes come to an end.
//
// All threads search the same tree. Each puts off a move that another is searching, as in ABDADA.
// The stack is an array and not C's own, since a path may be millions of plies long.
#include <stdlib.h>

#include "search/proof/ordering.h"
#include "search/proof/prover.h"

enum {
    NODES_BETWEEN_LOOKS = 64,
    // A look asks whether other threads have settled one of the first states of the path.
    WATCHED_PLIES = 32,
    // Beyond this, the threads would only follow each other, each with a large stack.
    SHARED_PLIES = 4096,
    STACK_CLAIM = 1 << 20,
    KILLER_PLIES = 64,
};

// A successor that is still open. Its key is among the searcher's texts.
typedef struct {
    size_t offset;
    uint32_t hash, length, place, index;
    int score;
    history_slots slots;
    uint8_t side;
    bool is_put_off;
} successor;

// What is known of a state. If it is `assumed`, a `least` of NEVER holds only within the pass.
typedef struct {
    bounds plies;
    bool assumed;
} answer;

typedef struct {
    // Among the successors: this state, and its own from `first` to `end`. `next` is in hand.
    size_t self, first, next, end;
    size_t texts_before;
    uint64_t nodes_before;
    // The depth of the previous frame in the same slot of the path, or 0.
    uint32_t same_slot;
    uint16_t plies;
    answer found;
    // A move has decided it. That move ends the game. Something was assumed about this state.
    bool is_decided, wins_at_once, is_relied_on;
} frame;

typedef struct searcher {
    array frames, successors, texts;
    // By hash, the depth of the last frame that has it.
    array path;
    size_t claimed;
    uint64_t nodes;
    // For each side and ply, the hash of the last move that won at once.
    uint64_t killers[2][KILLER_PLIES];
    // For searches with a limit of plies, and for those without.
    history learnt[2];
} searcher;

typedef struct {
    prover *p;
    position start;
    int attacker, plies;
    // 0 in a pass without marks.
    uint32_t pass;
    bool is_shared;
    // The first thread that needs no assumption gives the answer, and the others stop.
    atomic_bool is_answered, stops;
    bounds found;
    atomic_bool is_assumed, is_spoilt, has_pinned, is_too_deep, is_out_of_memory;
} question;

// One thread's work on a question.
typedef struct {
    question *asked;
    prover *p;
    mover *m;
    searcher *own;
    history *learnt;
} search;

static uint16_t a_ply_more(uint16_t plies) {
    return plies + (plies < SOMETIME);
}

static uint16_t plies_below(const frame *at) {
    return at->plies - (at->plies < SOMETIME);
}

static size_t depth_of(const search *s) {
    return s->own->frames.size / sizeof(frame);
}

static frame *frame_of(const search *s, size_t depth) {
    return (frame *)s->own->frames.at + depth - 1;
}

static successor *successor_at(const search *s, size_t place) {
    return (successor *)s->own->successors.at + place;
}

static key text_of(const search *s, const successor *state) {
    return (key){(const uint8_t *)s->own->texts.at + state->offset, state->length};
}

static _Atomic uint32_t *busy_slot(const search *s, uint32_t hash) {
    return &s->p->busy[hash % BUSY_SLOTS];
}

static uint32_t *path_slot(const search *s, uint32_t hash) {
    return (uint32_t *)s->own->path.at + (hash & (s->own->path.size / sizeof(uint32_t) - 1));
}

static void link_to_path(const search *s, size_t depth) {
    uint32_t *slot = path_slot(s, successor_at(s, frame_of(s, depth)->self)->hash);
    frame_of(s, depth)->same_slot = *slot;
    *slot = (uint32_t)depth;
}

static bool widen_path(const search *s) {
    size_t bytes = s->own->path.size ? 4 * s->own->path.size : 1024;
    array_free(&s->own->path);
    if (!array_zeroed(&s->own->path, bytes))
        return false;
    for (size_t depth = 1; depth <= depth_of(s); depth++)
        link_to_path(s, depth);
    return true;
}

static frame *find_on_path(const search *s, const successor *state) {
    for (uint32_t depth = *path_slot(s, state->hash); depth;
         depth = frame_of(s, depth)->same_slot) {
        const successor *other = successor_at(s, frame_of(s, depth)->self);
        if (other->hash == state->hash && keys_equal(text_of(s, other), text_of(s, state)))
            return frame_of(s, depth);
    }
    return NULL;
}

static bool settles(bounds found, int plies) {
    return found.most <= plies || found.least > plies;
}

static bounds bounds_in(table_entry entry, int attacker) {
    return (bounds){entry.least[attacker], entry.least[attacker] == NEVER ? NEVER : entry.most};
}

// False if the state must be searched.
static bool look_up(const search *s, const successor *state, int plies, answer *found) {
    table_entry entry = table_find(&s->p->known, text_of(s, state), state->hash);
    *found = (answer){bounds_in(entry, s->asked->attacker), false};
    if (settles(found->plies, plies) || plies < SOMETIME)
        return settles(found->plies, plies);
    *found = (answer){{NEVER, NEVER}, true};
    if (entry.pass && entry.pass == s->asked->pass)
        return true;
    frame *again = find_on_path(s, state);
    if (again)
        again->is_relied_on = true;
    return again;
}

// Adds what is known of one successor to a frame.
static void take_answer(const search *s, frame *at, answer below) {
    bool attacks = successor_at(s, at->self)->side == s->asked->attacker;
    bounds here = {a_ply_more(below.plies.least), a_ply_more(below.plies.most)},
           *found = &at->found.plies;
    if (attacks == (here.most <= at->plies)) {
        at->is_decided = true;
        at->found =
            (answer){attacks ? (bounds){0, here.most} : (bounds){here.least, NEVER}, below.assumed};
    } else if (attacks) {
        found->least = here.least < found->least ? here.least : found->least;
        at->found.assumed |= below.assumed;
    } else {
        found->most = here.most > found->most ? here.most : found->most;
    }
}

static bool add_successor(const search *s, successor state, key text) {
    state.offset = s->own->texts.size;
    state.length = text.length;
    return (array_append(&s->own->texts, text.bytes, text.length) &&
            array_append(&s->own->successors, &state, sizeof state)) ||
           team_stop(s->m->team, TEAM_NO_MEMORY);
}

// Plays one step. Its successor goes on the stack if it is open, and otherwise into the answer.
static bool try_step(const search *s, frame *at, const node *here, uint32_t index, uint64_t move) {
    node child;
    key text;
    if (!mover_play(s->m, here, index, false, &child))
        return false;
    const successor *self = successor_at(s, at->self);
    int side = side_at(s->p, &child);
    bounds known = {NEVER, NEVER};
    if (child.kind == STATE_OVER) {
        at->wins_at_once = side == self->side;
        known = side == s->asked->attacker ? (bounds){0, 0} : known;
    } else if (at->plies == 1) {
        known.least = 1;
    } else if (side != NOBODY) {
        if (!mover_pack(s->m, child.state, &text))
            return false;
        uint32_t hash = key_hash(text);
        table_prefetch(&s->p->known, hash);
        if (!is_barred(s->p, text, hash)) {
            history_slots slots = slots_of(move + self->side, text_of(s, self), text, self->slots);
            return add_successor(s,
                                 (successor){.hash = hash,
                                             .place = child.place,
                                             .index = index,
                                             .score = history_score(s->learnt, slots),
                                             .slots = slots,
                                             .side = (uint8_t)side},
                                 text);
        }
    }
    take_answer(s, at, (answer){known, false});
    return true;
}

// Most states that a search meets are won at once, often by the move that last did so.
static bool try_steps(const search *s, frame *at, const node *here) {
    uint64_t *moves = mover_allocate(s->m, here->count * sizeof *moves),
             *killer = &s->own->killers[successor_at(s, at->self)->side][here->ply % KILLER_PLIES];
    if (!moves)
        return false;
    uint32_t likely = 0;
    for (uint32_t i = 0; i < here->count; i++)
        if ((moves[i] = mover_move_hash(&here->steps[i])) == *killer)
            likely = i;
    for (uint32_t i = 0; i < here->count && !at->is_decided; i++) {
        uint32_t index = i ? i - (i <= likely) : likely;
        if (!try_step(s, at, here, index, moves[index]))
            return false;
        if (at->wins_at_once)
            *killer = moves[index];
    }
    return true;
}

static int by_score(const void *one, const void *other) {
    const successor *a = one, *b = other;
    return a->score != b->score ? (a->score < b->score) - (a->score > b->score)
                                : (a->index > b->index) - (a->index < b->index);
}

static void sort_successors(successor *first, size_t count) {
    if (count > 32)
        qsort(first, count, sizeof *first, by_score);
    for (size_t i = 1; i < count; i++) {
        successor moved = first[i];
        size_t place = i;
        for (; place && by_score(&first[place - 1], &moved) > 0; place--)
            first[place] = first[place - 1];
        first[place] = moved;
    }
}

// Keeps the successors that the table does not settle, the most promising first.
static void sift_successors(const search *s, frame *at) {
    size_t listed = s->own->successors.size / sizeof(successor);
    for (size_t i = at->first; i < listed && !at->is_decided; i++) {
        answer below;
        if (look_up(s, successor_at(s, i), plies_below(at), &below))
            take_answer(s, at, below);
        else
            *successor_at(s, at->end++) = *successor_at(s, i);
    }
    s->own->successors.size = at->end * sizeof(successor);
    if (at->is_decided) {
        at->next = at->end;
        return;
    }
    const successor *self = successor_at(s, at->self);
    uint32_t hint = table_find(&s->p->known, text_of(s, self), self->hash).move;
    for (size_t i = at->first; i < at->end; i++)
        if (successor_at(s, i)->index + 1 == hint)
            successor_at(s, i)->score = INT32_MAX;
    sort_successors(successor_at(s, at->first), at->end - at->first);
}

// Puts a frame for one of the successors on the stack, and expands it.
static bool enter(const search *s, size_t self, int plies) {
    searcher *own = s->own;
    const successor *state = successor_at(s, self);
    size_t first = own->successors.size / sizeof(successor);
    uint16_t worst = state->side == s->asked->attacker ? NEVER : 0;
    frame new = {.self = self,
                 .first = first,
                 .next = first,
                 .end = first,
                 .texts_before = own->texts.size,
                 .nodes_before = own->nodes++,
                 .plies = (uint16_t)plies,
                 .found = {{worst, worst}, false}};
    if ((own->path.size <= depth_of(s) * 2 * sizeof(uint32_t) && !widen_path(s)) ||
        !array_append(&own->frames, &new, sizeof new))
        return team_stop(s->m->team, TEAM_NO_MEMORY);
    link_to_path(s, depth_of(s));
    if (s->asked->is_shared)
        atomic_store_explicit(busy_slot(s, state->hash), state->hash, memory_order_relaxed);
    frame *at = frame_of(s, depth_of(s));
    node here = {.ply = (uint32_t)depth_of(s),
                 .place = state->place,
                 .kind = STATE_CHOICE,
                 .name = s->p->names[state->side]};
    term *mark = mover_mark(s->m);
    if (!mover_unpack(s->m, text_of(s, state), &here.state) || !mover_expand(s->m, &here) ||
        !try_steps(s, at, &here))
        return false;
    mover_release(s->m, mark);
    sift_successors(s, at);
    return true;
}

static void pop(const search *s) {
    const frame *at = frame_of(s, depth_of(s));
    uint32_t hash = successor_at(s, at->self)->hash;
    *path_slot(s, hash) = at->same_slot;
    if (s->asked->is_shared)
        atomic_store_explicit(busy_slot(s, hash), 0, memory_order_relaxed);
    s->own->successors.size = at->first * sizeof(successor);
    s->own->texts.size = at->texts_before;
    s->own->frames.size -= sizeof(frame);
}

static uint8_t work_on(const search *s, const frame *at) {
    return (uint8_t)(64 - __builtin_clzll(s->own->nodes - at->nodes_before));
}

// An entry with the move in hand, but no bounds. A move that only holds out for a few plies would
// be poor advice.
static table_entry entry_for(const search *s, const frame *at) {
    bool has_move = at->plies == SOMETIME && at->next < at->end;
    uint32_t move = has_move ? successor_at(s, at->next)->index + 1 : 0;
    return (table_entry){.hash = successor_at(s, at->self)->hash,
                         .most = NEVER,
                         .move = move <= UINT8_MAX ? (uint8_t)move : 0,
                         .work = work_on(s, at)};
}

static void record(const search *s, const frame *at) {
    const successor *self = successor_at(s, at->self);
    question *asked = s->asked;
    table_entry news = entry_for(s, at);
    bool is_won = at->found.plies.most != NEVER, spoils = is_won && at->is_relied_on;
    if (is_won || at->wins_at_once) {
        news.least[1 - (is_won ? asked->attacker : self->side)] = NEVER;
        news.most = is_won ? at->found.plies.most : 1;
    } else if (at->found.assumed) {
        news.pass = asked->pass;
    } else {
        news.least[asked->attacker] = at->found.plies.least;
    }
    news.work = spoils ? PINNED : news.work;
    if (table_store(&s->p->known, text_of(s, self), news) && spoils)
        asked->has_pinned = true;
    if (spoils)
        asked->is_spoilt = true;
}

// Hands the answer about the move in hand to its frame.
static void go_on(const search *s, frame *at, answer below) {
    take_answer(s, at, below);
    for (size_t i = at->first; at->is_decided && i <= at->next; i++)
        history_learn(s->learnt, successor_at(s, i)->slots, i == at->next, work_on(s, at));
    at->next += !at->is_decided;
}

// Leaves the top frame with an answer.
static void leave(const search *s, answer found) {
    pop(s);
    if (depth_of(s)) {
        go_on(s, frame_of(s, depth_of(s)), found);
    } else if (found.assumed) {
        s->asked->is_assumed = true;
    } else if (!atomic_exchange(&s->asked->is_answered, true)) {
        s->asked->found = found.plies;
        s->asked->stops = true;
    }
}

// Leaves the frames that another thread has settled, unless an assumption would go unchecked.
static void leave_settled(const search *s) {
    size_t first = depth_of(s);
    while (first && !frame_of(s, first)->is_relied_on)
        first--;
    for (size_t depth = first + 1; depth <= depth_of(s) && depth <= WATCHED_PLIES; depth++) {
        const successor *self = successor_at(s, frame_of(s, depth)->self);
        bounds known =
            bounds_in(table_find(&s->p->known, text_of(s, self), self->hash), s->asked->attacker);
        if (settles(known, frame_of(s, depth)->plies)) {
            while (depth_of(s) > depth)
                pop(s);
            leave(s, (answer){known, false});
        }
    }
}

// The first claim is free, so that a tiny table still leaves room to search.
static bool stack_fits(const search *s) {
    searcher *own = s->own;
    size_t bytes = own->frames.size + own->successors.size + own->texts.size + own->path.size;
    for (; bytes > own->claimed + STACK_CLAIM; own->claimed += STACK_CLAIM)
        if (!table_claim(&s->p->known, STACK_CLAIM))
            return false;
    return true;
}

static void look_around(const search *s) {
    question *asked = s->asked;
    count_nodes(s->p, s->m, NODES_BETWEEN_LOOKS);
    if (asked->is_shared && depth_of(s) > SHARED_PLIES)
        asked->is_too_deep = true;
    else if (!stack_fits(s))
        asked->is_out_of_memory = true;
    else if (asked->is_shared)
        leave_settled(s);
    if (asked->is_too_deep || asked->is_out_of_memory || s->p->nodes >= s->p->budget)
        asked->stops = true;
}

// The first move is never put off, since it often decides the frame.
static bool put_off(const search *s, frame *at) {
    successor *next = successor_at(s, at->next), moved = *next;
    if (!s->asked->is_shared || at->next == at->first || next->is_put_off ||
        atomic_load_explicit(busy_slot(s, next->hash), memory_order_relaxed) != next->hash)
        return false;
    moved.is_put_off = true;
    memmove(next, next + 1, (at->end - at->next - 1) * sizeof *next);
    *successor_at(s, at->end - 1) = moved;
    return true;
}

static bool visit(const search *s, size_t self, int plies) {
    if (!enter(s, self, plies))
        return false;
    if (s->own->nodes % NODES_BETWEEN_LOOKS == 0)
        look_around(s);
    if (must_end(s->p, s->m))
        s->asked->stops = true;
    return true;
}

static bool run(const search *s) {
    question *asked = s->asked;
    position start = asked->start;
    successor root = {
        .hash = key_hash(start.text), .place = start.place, .side = (uint8_t)start.side};
    s->own->successors.size = s->own->texts.size = 0;
    bool sound = add_successor(s, root, start.text) && visit(s, 0, asked->plies);
    while (sound && depth_of(s) && !asked->stops) {
        frame *at = frame_of(s, depth_of(s));
        answer below;
        if (at->is_decided || at->next == at->end) {
            record(s, at);
            leave(s, at->found);
        } else if (at->next > at->first &&
                   look_up(s, successor_at(s, at->next), plies_below(at), &below)) {
            go_on(s, at, below);
        } else if (!put_off(s, at)) {
            sound = visit(s, at->next, plies_below(at));
        }
    }
    return sound;
}

// After a stop. The moves in hand are kept, so that the next round takes up the same lines.
static void unwind(const search *s) {
    for (; depth_of(s); pop(s)) {
        const frame *at = frame_of(s, depth_of(s));
        if (at->is_relied_on)
            s->asked->is_spoilt = true;
        if (depth_of(s) <= SHARED_PLIES)
            table_store(&s->p->known, text_of(s, successor_at(s, at->self)), entry_for(s, at));
    }
}

static void free_stack(prover *p, searcher *own) {
    array_free(&own->frames);
    array_free(&own->successors);
    array_free(&own->texts);
    array_free(&own->path);
    p->known.used -= own->claimed;
    own->claimed = 0;
}

static bool take_part(mover *m, void *context, uint64_t item) {
    (void)item;
    question *asked = context;
    searcher **own = &asked->p->searchers[m->worker];
    if (asked->stops || asked->is_assumed)
        return true;
    if (!*own && !(*own = calloc(1, sizeof **own)))
        return team_stop(m->team, TEAM_NO_MEMORY);
    search s = {asked, asked->p, m, *own, &(*own)->learnt[asked->plies == SOMETIME]};
    if (!run(&s))
        return false;
    unwind(&s);
    if ((*own)->claimed)
        free_stack(asked->p, *own);
    return true;
}

bool depth_first(prover *p, mover *m, position start, int attacker, int plies, bounds *found) {
    bool has_marks = true;
    while (!settles(*found, plies) && p->nodes < p->budget && !must_end(p, m)) {
        bool alone = p->goes_alone || (plies == SOMETIME && p->is_deep);
        uint32_t *pass = &p->passes[attacker];
        *pass = *pass ? *pass : ++p->last_pass;
        question asked = {p,
                          start,
                          attacker,
                          plies,
                          .pass = has_marks ? *pass : 0,
                          .is_shared = !alone && team_width(m) > 1};
        if (!team_split(m, asked.is_shared ? (uint64_t)team_width(m) : 1, take_part, &asked))
            return false;
        *pass = asked.is_spoilt ? 0 : *pass;
        if (asked.is_answered) {
            found->least = asked.found.least > found->least ? asked.found.least : found->least;
            found->most = asked.found.most < found->most ? asked.found.most : found->most;
        } else if (asked.is_assumed && !(has_marks && asked.is_spoilt)) {
            found->least = NEVER;
        } else if (asked.is_out_of_memory) {
            p->result->out_of_memory = true;
            break;
        } else if (asked.is_too_deep) {
            p->is_deep = true;
            p->goes_alone |= plies < SOMETIME;
        } else if (!asked.stops && !asked.has_pinned) {
            // The table is full of pinned wins. Without marks, a single pass is right.
            has_marks = false;
        }
    }
    return true;
}

void free_searchers(prover *p, int threads) {
    for (int i = 0; p->searchers && i < threads; i++) {
        if (p->searchers[i]) {
            p->nodes += p->searchers[i]->nodes % NODES_BETWEEN_LOOKS;
            free_stack(p, p->searchers[i]);
        }
        free(p->searchers[i]);
    }
    free(p->searchers);
}
