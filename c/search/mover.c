#include "search/team.h"

#include "runtime/order.h"
#include "runtime/questions.h"
#include "support/thread.h"

enum { STATES_BETWEEN_LOOKS = 64, POLL_MICROSECONDS = 20 * 1000, TIDY_BYTES = 256 << 10 };

bool mover_init(mover *m, team *group, const mover_oracle *oracle, int worker) {
    m->team = group;
    m->oracle = oracle;
    m->worker = worker;
    m->now = clock_microseconds();
    m->heap = machine_new(group->rules, &group->symbols);
    return m->heap || team_stop(group, TEAM_NO_MEMORY);
}

void mover_destroy(mover *m) {
    machine_free(m->heap);
    array_free(&m->path);
}

bool mover_poll(mover *m) {
    m->until_look = STATES_BETWEEN_LOOKS;
    m->now = clock_microseconds();
    if (m->team->status != TEAM_AT_WORK)
        return false;
    if (m->now < m->next_poll)
        return true;
    m->next_poll = m->now + POLL_MICROSECONDS;
    return m->oracle->poll(m) || team_stop(m->team, TEAM_STOPPED);
}

void *mover_allocate(mover *m, size_t bytes) {
    void *room = machine_allocate(m->heap, bytes);
    if (!room)
        team_stop(m->team, TEAM_NO_MEMORY);
    return room;
}

// A term that only Prolog can handle stays packed. It has the tag of a variable, as no ground term
// does, and points to its length and its bytes.
static bool is_packed(term t) {
    return tag_of(t) == TAG_VARIABLE;
}

static key packed_text(term t) {
    const term *cells = cells_of(t, TAG_VARIABLE);
    return (key){(const uint8_t *)(cells + 1), (uint32_t)cells[0]};
}

typedef struct {
    term t;
    key text;
    pack_buffer *buffer;
} conversion;

static bool pack_task(machine *heap, void *context) {
    conversion *work = context;
    work->text = pack(heap, work->t, work->buffer);
    return true;
}

static bool unpack_task(machine *heap, void *context) {
    conversion *work = context;
    work->t = unpack(heap, work->text);
    return true;
}

bool mover_pack(mover *m, term t, key *text) {
    conversion work = {.t = t, .buffer = &m->buffer};
    if (is_packed(t)) {
        work.text = packed_text(t);
        work.text.bytes = memcpy(m->buffer.bytes, work.text.bytes, work.text.length);
    } else if (machine_run(m->heap, pack_task, &work) != RULES_ANSWERED) {
        return team_stop(m->team, TEAM_UNSTORABLE);
    }
    *text = work.text;
    return true;
}

bool mover_unpack(mover *m, key text, term *t) {
    conversion work = {.text = text};
    if (machine_run(m->heap, unpack_task, &work) == RULES_ANSWERED) {
        *t = work.t;
        return true;
    }
    term *cells = mover_allocate(m, sizeof *cells + text.length);
    if (!cells)
        return false;
    cells[0] = text.length;
    memcpy(cells + 1, text.bytes, text.length);
    *t = POINTER(TAG_VARIABLE, cells);
    return true;
}

// It reads only the first parts of a large move.
static uint64_t hash_term(term t, int *budget) {
    if (!(t & 1))
        return is_packed(t) ? key_hash(packed_text(t)) : t;
    term_parts parts = parts_of(t);
    uint64_t hash = parts.raw ? parts.cells[0] : 0;
    for (size_t i = 0; i < parts.count && --*budget > 0; i++)
        hash = (random_rotate(hash, 23) ^ hash_term(parts.cells[parts.raw + i], budget)) *
               RANDOM_GOLDEN_RATIO;
    return hash;
}

uint64_t mover_move_hash(const step *taken) {
    return random_mix(hash_term(taken->move, &(int){64}));
}

typedef struct {
    node *at;
    // What is still to do: to build the state from a lazy step, to ask who moves, to list the
    // steps.
    bool build, turn, list;
} question;

static void list_steps(machine *heap, node *at) {
    term closures = ask(heap, ENTRY_STEPS, at->state, NIL);
    step *steps = (step *)heap->top;
    uint32_t count = 0;
    require(heap,
            (size_t)(heap->limit - heap->top) * sizeof(term) > GRAPH_MAX_MOVES * sizeof(step));
    for (; closures != NIL && count < GRAPH_MAX_MOVES; closures = tail(closures), count++)
        steps[count] = (step){argument(head(closures), 1), head(closures), 1, count};
    require(heap, count > 0 && closures == NIL);
    heap->top = (term *)(steps + count);
    for (uint32_t i = 0; at->kind == STATE_CHANCE && i < count; i++)
        steps[i].weight = ask_weight(heap, at->state, steps[i].move).high;
    at->steps = steps;
    at->count = count;
    at->is_lazy = true;
}

static bool question_task(machine *heap, void *context) {
    const question *asked = context;
    node *at = asked->at;
    if (asked->build)
        at->state = ask(heap, ENTRY_SUCCESSOR, at->state, NIL);
    if (asked->turn)
        at->kind = ask_turn(heap, at->state, &at->name);
    if (asked->list && at->kind != STATE_OVER)
        list_steps(heap, at);
    return true;
}

static inline bool note_path(mover *m, const node *at) {
    size_t size = at->ply * sizeof at->place;
    if (RARELY(size > m->path.capacity) && !array_reserve(&m->path, size))
        return team_stop(m->team, TEAM_NO_MEMORY);
    m->path.size = size;
    if (at->ply)
        ((uint32_t *)m->path.at)[at->ply - 1] = at->place;
    return --m->until_look > 0 || mover_poll(m);
}

static bool compiled_answer(mover *m, question asked) {
    return m->team->rules && !is_packed(asked.at->state) &&
           machine_run(m->heap, question_task, &asked) == RULES_ANSWERED;
}

static bool prolog_answer(mover *m, node *at, bool with_steps) {
    at->is_lazy = false;
    return (m->oracle->ask(m, at, with_steps) && mover_poll(m)) || team_stop(m->team, TEAM_STOPPED);
}

// Asks about a node whose state is there.
static bool answer(mover *m, node *at, bool turn, bool list) {
    return note_path(m, at) &&
           (compiled_answer(m, (question){at, false, turn, list}) || prolog_answer(m, at, list));
}

// Gives a lazy node steps that are built, from Prolog if compiled code gives up on one.
static bool build_steps(mover *m, node *at) {
    for (uint32_t i = 0; at->is_lazy && i < at->count; i++) {
        node child = {.state = at->steps[i].next};
        if (!compiled_answer(m, (question){&child, .build = true}))
            return note_path(m, at) && prolog_answer(m, at, true);
        at->steps[i].next = child.state;
    }
    at->is_lazy = false;
    return true;
}

// Gives the child all the answers of move/3, if it is to be listed.
static bool play(mover *m, const node *parent, uint32_t index, bool list, node *child) {
    const step *taken = &parent->steps[index];
    node next = {.state = taken->next, .ply = parent->ply + 1, .place = taken->place};
    if (parent->is_lazy) {
        if (!note_path(m, &next))
            return false;
        if (compiled_answer(m, (question){&next, true, true, list})) {
            *child = next;
            return true;
        }
        node again = *parent;
        next.state = taken->next;
        if (!compiled_answer(m, (question){&next, .build = true})) {
            if (!note_path(m, &again) || !prolog_answer(m, &again, true))
                return false;
            next.state = again.steps[next.place].next;
        }
    }
    *child = next;
    return answer(m, child, true, list);
}

static bool add_text(mover *m, array *both, term t) {
    key text = {0};
    return mover_pack(m, t, &text) &&
           (array_append(both, text.bytes, text.length) || team_stop(m->team, TEAM_NO_MEMORY));
}

static bool merge_repeats(mover *m, node *at) {
    keys seen = {0};
    array both = {0};
    bool sound = build_steps(m, at);
    for (uint32_t i = 0; sound && i < at->count; i++) {
        both.size = 0;
        sound = add_text(m, &both, at->steps[i].move) && add_text(m, &both, at->steps[i].next);
        key text = {both.at, (uint32_t)both.size};
        uint32_t known = keys_count(&seen),
                 first = sound ? keys_add(&seen, text, key_hash(text)) : 0;
        if (first == KEYS_FAILED)
            sound = team_stop(m->team, TEAM_NO_MEMORY);
        else if (first == known)
            at->steps[first] = at->steps[i];
        else if (at->kind == STATE_CHANCE)
            at->steps[first].weight += at->steps[i].weight;
    }
    at->count = keys_count(&seen);
    keys_free(&seen);
    array_free(&both);
    return sound;
}

// Only steps whose moves have the same hash can be repeats, and in most games there are none.
static bool make_distinct(mover *m, node *at) {
    if (at->count < 2)
        return true;
    size_t slots = (size_t)4 << (31 - __builtin_clz(at->count));
    uint64_t *seen = mover_allocate(m, slots * sizeof *seen);
    if (!seen)
        return false;
    memset(seen, 0, slots * sizeof *seen);
    for (uint32_t i = 0; i < at->count; i++) {
        uint64_t hash = mover_move_hash(&at->steps[i]) | 1, slot = hash >> 32;
        for (; seen[slot &= slots - 1]; slot++)
            if (seen[slot] == hash)
                return merge_repeats(m, at);
        seen[slot] = hash;
    }
    m->heap->top = seen;
    return true;
}

bool mover_root(mover *m, key state, node *root) {
    *root = (node){0};
    return mover_unpack(m, state, &root->state) && answer(m, root, true, false);
}

bool mover_play(mover *m, const node *parent, uint32_t index, bool expand, node *child) {
    return note_path(m, parent) && play(m, parent, index, expand, child) && make_distinct(m, child);
}

bool mover_revisit(mover *m, const node *parent, uint32_t index, node *child) {
    const step *taken = &parent->steps[index];
    *child = (node){taken->next, parent->ply + 1, taken->place, .kind = child->kind,
                    .name = child->name};
    if (!note_path(m, parent) || !note_path(m, child))
        return false;
    return parent->is_lazy && compiled_answer(m, (question){child, .build = true, .list = true})
               ? make_distinct(m, child)
               : mover_play(m, parent, index, true, child);
}

bool mover_expand(mover *m, node *at) {
    return at->kind == STATE_OVER || at->count ||
           (answer(m, at, false, true) && make_distinct(m, at));
}

uint32_t mover_draw(const node *at, random_state *random) {
    if (at->kind != STATE_CHANCE)
        return random_below(random, at->count);
    double total = 0;
    for (uint32_t i = 0; i < at->count; i++)
        total += at->steps[i].weight;
    double point = (double)(random_next(random) >> 11) * 0x1p-53 * total;
    uint32_t index = 0;
    while (index + 1 < at->count && (point -= at->steps[index].weight) >= 0)
        index++;
    return index;
}

bool mover_tidy(mover *m, term *mark, node *at) {
    key text = {0};
    if ((uintptr_t)mover_mark(m) - (uintptr_t)mark < TIDY_BYTES)
        return true;
    if (!mover_pack(m, at->state, &text))
        return false;
    mover_release(m, mark);
    at->count = 0;
    return mover_unpack(m, text, &at->state);
}

// False only if two moves are known to differ, as most do in their first argument.
static inline bool may_be_equal(term a, term b, int depth) {
    if (a == b || !(a & b & 1))
        return a == b || is_packed(a);
    if (!same_outside(a, b))
        return false;
    term_parts left = parts_of(a), right = parts_of(b);
    for (size_t i = left.raw; depth > 0 && i < left.raw + left.count; i++) {
        a = left.cells[i];
        b = right.cells[i];
        if (a != b && !(a & b & 1 && may_be_equal(a, b, depth - 1)))
            return false;
    }
    return true;
}

// Draws among all the answers of move/3, which spares most states the search for repeats. A player
// who draws one draws again.
static bool draw_answer(mover *m, node *at, random_state *random, uint32_t *index) {
    uint32_t answers = at->count, drawn = *index = mover_draw(at, random);
    bool in_doubt = false;
    for (uint32_t i = 0; at->kind == STATE_CHOICE && i < drawn && !in_doubt; i++)
        in_doubt = may_be_equal(at->steps[i].move, at->steps[drawn].move, 8);
    if (in_doubt && !merge_repeats(m, at))
        return false;
    for (; in_doubt; drawn = random_below(random, answers))
        for (*index = 0; *index < at->count; ++*index)
            if (at->steps[*index].place == drawn)
                return true;
    return true;
}

static bool may_move(const node *at, const roster *players) {
    return at->kind == STATE_CHOICE ? !players || roster_place(players, at->name) < players->count
                                    : at->kind != STATE_OVER;
}

typedef struct {
    mover *m;
    node at;
    uint32_t most;
    const roster *players;
    random_state random;
} playout;

enum { QUICK_MOVES = 512 };

// A move that is one word is compared with them all, since the end of that loop is easy to predict.
static inline bool may_be_repeat(const term *closures, uint32_t count, uint32_t place) {
    term move = argument(closures[place], 1);
    uint32_t alike = 0;
    if (!(move & 1)) {
        for (uint32_t i = 0; i < count; i++)
            alike += argument(closures[i], 1) == move;
        return alike > 1;
    }
    for (uint32_t i = 0; i < place; i++)
        if (may_be_equal(argument(closures[i], 1), move, 8))
            return true;
    return false;
}

// Plays on for as long as nothing needs care: no chance, no repeats, and no look at the clock. It
// draws as draw_answer does, but from the rules' own list.
static bool quick_plies(machine *heap, void *context) {
    playout *game = context;
    node *at = &game->at;
    uint32_t *path = game->m->path.at, room = (uint32_t)(game->m->path.capacity / sizeof *path);
    for (long long fuel = heap->fuel; game->most && at->kind == STATE_CHOICE && at->ply < room &&
                                      may_move(at, game->players) && --game->m->until_look > 0;) {
        heap->fuel = fuel;
        term closures[QUICK_MOVES], rest = ask(heap, ENTRY_STEPS, at->state, NIL);
        uint32_t count = 0;
        for (; rest != NIL && count < QUICK_MOVES; rest = tail(rest))
            closures[count++] = head(rest);
        if (!count || rest != NIL)
            return true;
        random_state random = game->random;
        uint32_t place = random_below(&random, count);
        if (may_be_repeat(closures, count, place))
            return true;
        at->state = ask(heap, ENTRY_SUCCESSOR, closures[place], NIL);
        at->kind = ask_turn(heap, at->state, &at->name);
        path[at->ply++] = at->place = place;
        game->random = random;
        game->most--;
    }
    return true;
}

bool mover_play_out(mover *m, node *at, uint32_t most, const roster *players,
                    random_state *random) {
    term *mark = mover_mark(m);
    playout game = {m, *at, most, players, *random};
    bool sound = note_path(m, at), quick = m->team->rules;
    // Its steps may be distinct already, and shared.
    if (sound && at->count && most && may_move(at, players))
        sound = play(m, at, mover_draw(at, &game.random), --game.most > 0 && !quick, &game.at);
    while (sound && game.most && may_move(&game.at, players)) {
        playout ahead = game;
        if (quick && game.at.kind == STATE_CHOICE && !game.at.count && !is_packed(game.at.state)) {
            quick = machine_run(m->heap, quick_plies, &ahead) == RULES_ANSWERED;
            game = quick ? ahead : game;
        }
        uint32_t index;
        if (game.most && may_move(&game.at, players))
            sound = mover_tidy(m, mark, &game.at) &&
                    (game.at.count || answer(m, &game.at, false, true)) &&
                    draw_answer(m, &game.at, &game.random, &index) &&
                    play(m, &game.at, index, --game.most > 0 && !quick, &game.at);
    }
    *at = game.at;
    *random = game.random;
    mover_release(m, mark);
    return sound;
}

typedef struct {
    term state, player;
    double score;
} evaluation;

static bool evaluate_task(machine *heap, void *context) {
    evaluation *asked = context;
    term score = ask(heap, ENTRY_EVALUATE, asked->state, asked->player);
    asked->score = double_of(heap, value_of(heap, score));
    return true;
}

bool mover_evaluate(mover *m, const node *at, term player, double *score) {
    evaluation asked = {at->state, player, 0};
    if (m->team->rules && !is_packed(at->state) &&
        machine_run(m->heap, evaluate_task, &asked) == RULES_ANSWERED) {
        *score = asked.score;
        return true;
    }
    return (note_path(m, at) && m->oracle->evaluate(m, at, player, score)) ||
           team_stop(m->team, TEAM_STOPPED);
}
