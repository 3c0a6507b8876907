// Counts are remembered by the whole state, so a small game can be counted to any length. They all
// have the same number of digits. If one needs more, the counting starts again with twice as many.
//
// Every thread walks the first few plies, and counts on from those of their ends that it claims.
#include "search/perft.h"

enum { MAX_MEMO_BYTES = 512 << 20, SHELVES = 64 };
enum { SHARES_PER_THREAD = 64, MAX_SHARED_PLIES = 16 };

// A part of the memo, with a lock of its own. A key is a state and a number of plies.
typedef struct {
    pthread_mutex_t lock;
    keys known;
    array counts;
} shelf;

typedef struct {
    const node *root;
    uint32_t plies, shared_plies, digits;
    atomic_bool overflows;
    _Atomic uint64_t claimed;
    pthread_mutex_t lock;
    uint32_t *total;
    shelf memo[SHELVES];
} counter;

// A function that returns false has met an overflow or a fault.
static bool add(counter *c, uint32_t *sum, const uint32_t *more, uint32_t more_digits) {
    uint64_t carry = 0;
    for (uint32_t i = 0; i < c->digits; i++, carry >>= 32) {
        carry += (uint64_t)sum[i] + (i < more_digits ? more[i] : 0);
        sum[i] = (uint32_t)carry;
    }
    if (carry)
        c->overflows = true;
    return !c->overflows;
}

static uint32_t *new_count(mover *m, const counter *c) {
    uint32_t *count = mover_allocate(m, c->digits * sizeof *count);
    return count ? memset(count, 0, c->digits * sizeof *count) : NULL;
}

static bool recall(counter *c, key text, uint32_t hash, uint32_t *count) {
    shelf *part = &c->memo[hash % SHELVES];
    size_t size = c->digits * sizeof *count;
    pthread_mutex_lock(&part->lock);
    uint32_t number = keys_find(&part->known, text, hash);
    if (number < KEYS_FAILED)
        memcpy(count, (const char *)part->counts.at + number * size, size);
    pthread_mutex_unlock(&part->lock);
    return number < KEYS_FAILED;
}

static void remember(counter *c, key text, uint32_t hash, const uint32_t *count) {
    shelf *part = &c->memo[hash % SHELVES];
    size_t size = c->digits * sizeof *count;
    pthread_mutex_lock(&part->lock);
    uint32_t next = keys_count(&part->known);
    if (keys_size(&part->known) + part->counts.size < MAX_MEMO_BYTES / SHELVES &&
        array_reserve(&part->counts, part->counts.size + size) &&
        keys_add(&part->known, text, hash) == next)
        array_append(&part->counts, count, size);
    pthread_mutex_unlock(&part->lock);
}

static bool memo_key(mover *m, term state, uint16_t plies, key *text) {
    uint8_t *bytes;
    if (!mover_pack(m, state, text) || !(bytes = mover_allocate(m, text->length + sizeof plies)))
        return false;
    memcpy(bytes, text->bytes, text->length);
    memcpy(bytes + text->length, &plies, sizeof plies);
    *text = (key){bytes, text->length + (uint32_t)sizeof plies};
    return true;
}

static bool add_sequences(mover *m, counter *c, const node *at, uint32_t plies, uint32_t *sum);

// Adds the sequences of `plies` moves that follow a step. A lazy step is from compiled rules, which
// list the last moves faster than the memo finds them. Any other is looked up before it is played.
static bool add_after(mover *m, counter *c, const node *at, uint32_t index, uint32_t plies,
                      uint32_t *sum) {
    node next = {.state = at->steps[index].next};
    if (at->is_lazy && !mover_play(m, at, index, plies == 1, &next))
        return false;
    if (at->is_lazy && (plies == 1 || next.kind == STATE_OVER))
        return add(c, sum, &next.count, 1);
    key text;
    uint32_t *count = new_count(m, c);
    if (!count || !memo_key(m, next.state, (uint16_t)plies, &text))
        return false;
    uint32_t hash = key_hash(text);
    if (!recall(c, text, hash, count)) {
        if (!(at->is_lazy ? mover_expand(m, &next) : mover_play(m, at, index, true, &next)) ||
            !add_sequences(m, c, &next, plies, count))
            return false;
        remember(c, text, hash, count);
    }
    return add(c, sum, count, c->digits);
}

static bool add_sequences(mover *m, counter *c, const node *at, uint32_t plies, uint32_t *sum) {
    if (plies < 2)
        return add(c, sum, plies ? &at->count : &(uint32_t){1}, 1);
    term *mark = mover_mark(m);
    for (uint32_t i = 0; i < at->count; i++) {
        if (!add_after(m, c, at, i, plies - 1, sum))
            return false;
        mover_release(m, mark);
    }
    return true;
}

typedef struct {
    // How many ends of the shared plies the thread has passed, and which it has claimed.
    uint64_t passed, claimed;
    uint32_t *sum;
} walker;

static bool walk(mover *m, counter *c, const node *at, uint32_t ply, walker *w) {
    term *mark = mover_mark(m);
    for (uint32_t i = 0; i < at->count; i++) {
        node next;
        if (ply < c->shared_plies) {
            if (!mover_play(m, at, i, true, &next) || !walk(m, c, &next, ply + 1, w))
                return false;
        } else if (w->passed++ == w->claimed) {
            if (!add_after(m, c, at, i, c->plies - ply, w->sum))
                return false;
            w->claimed = c->claimed++;
            m->team->done++;
        }
        mover_release(m, mark);
    }
    return true;
}

static bool count_share(mover *m, void *context, uint64_t item) {
    (void)item;
    counter *c = context;
    walker w = {0, c->claimed++, new_count(m, c)};
    if (w.claimed < m->team->total && w.sum && walk(m, c, c->root, 1, &w)) {
        pthread_mutex_lock(&c->lock);
        add(c, c->total, w.sum, c->digits);
        pthread_mutex_unlock(&c->lock);
    }
    return m->team->status == TEAM_AT_WORK;
}

static bool count_all(mover *m, counter *c) {
    if (c->plies < 2)
        return add_sequences(m, c, c->root, c->plies, c->total);
    uint64_t ends = 0, enough = (uint64_t)team_width(m) * SHARES_PER_THREAD;
    while (ends < enough && c->shared_plies + 1 < c->plies && c->shared_plies < MAX_SHARED_PLIES) {
        uint32_t *count = new_count(m, c);
        if (!count || !add_sequences(m, c, c->root, ++c->shared_plies, count))
            return false;
        ends = (uint64_t)count[1] << 32 | count[0];
    }
    m->team->done = 0;
    m->team->total = ends;
    return team_split(m, (uint64_t)team_width(m), count_share, c);
}

bool perft(mover *m, const node *root, uint32_t plies, array *count) {
    for (uint32_t digits = 2;; digits *= 2) {
        if (!array_zeroed(count, digits * sizeof(uint32_t)))
            return team_stop(m->team, TEAM_NO_MEMORY);
        counter c = {root, plies, 0, digits, .lock = PTHREAD_MUTEX_INITIALIZER, .total = count->at};
        for (int i = 0; i < SHELVES; i++)
            pthread_mutex_init(&c.memo[i].lock, NULL);
        bool sound = count_all(m, &c);
        for (int i = 0; i < SHELVES; i++) {
            pthread_mutex_destroy(&c.memo[i].lock);
            keys_free(&c.memo[i].known);
            array_free(&c.memo[i].counts);
        }
        pthread_mutex_destroy(&c.lock);
        if (!sound || !c.overflows)
            return sound;
        array_free(count);
    }
}
