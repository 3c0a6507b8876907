#include "runtime/machine.h"

#include <setjmp.h>

#include "support/pages.h"

// Prolog takes rules to loop after 20 million inferences, of which a step here makes a few.
enum { FUEL = 8 * 1000 * 1000, STACK_BYTES = 512 << 10 };

// In words. The heap is a row of blocks, and each task has at least half a block to itself. Only
// the pages that are touched take memory.
enum { BLOCK_WORDS = 8 << 20, MAX_BLOCKS = 128, FRAME_WORDS = 1 << 17, TRAIL_WORDS = 1 << 17 };

typedef struct {
    symbol_meaning meaning;
    // A copy of an atom's, string's or functor's name, and the last answer of with_arity.
    key name;
    uint32_t asked_arity, with_arity;
} known_symbol;

typedef struct {
    machine shown;
    sigjmp_buf escape;
    shared_symbols *symbols;
    array known;
    pool names;
    uint32_t block;
    term *blocks[MAX_BLOCKS], *trail[TRAIL_WORDS], frames[FRAME_WORDS];
} whole_machine;

static whole_machine *whole(machine *m) {
    return (whole_machine *)m;
}

static __attribute__((noreturn)) void escape(machine *m) {
    siglongjmp(whole(m)->escape, 1);
}

static bool learn_symbol(whole_machine *w, uint32_t number) {
    key text = keys_get(w->symbols->texts, number);
    if (!text.bytes)
        return false;
    symbol_head head;
    memcpy(&head, text.bytes, sizeof head);
    known_symbol symbol = {.asked_arity = UINT32_MAX};
    if (head.kind == SYMBOL_ATOM)
        symbol.meaning.word = ATOM(number);
    else if (head.kind == SYMBOL_STRING || head.kind == SYMBOL_NUMBER)
        symbol.meaning.word =
            OPAQUE(head.kind == SYMBOL_STRING ? OPAQUE_STRING : OPAQUE_NUMBER, number);
    else if (head.kind == SYMBOL_FUNCTOR && head.arity)
        symbol.meaning = (symbol_meaning){FUNCTOR(number, head.arity), true};
    if (head.kind != SYMBOL_NUMBER) {
        uint32_t length = text.length - (uint32_t)sizeof head;
        uint8_t *name = pool_take(&w->names, length + 1, 1);
        if (!name)
            return false;
        symbol.name = (key){memcpy(name, text.bytes + sizeof head, length), length};
    }
    return array_append(&w->known, &symbol, sizeof symbol);
}

// Each thread copies the shared table as far as it needs it, and then reads it without the lock.
static known_symbol *find_symbol(machine *m, uint32_t number) {
    whole_machine *w = whole(m);
    while (number >= w->known.size / sizeof(known_symbol)) {
        symbols_lock(w->symbols);
        bool learnt = learn_symbol(w, (uint32_t)(w->known.size / sizeof(known_symbol)));
        symbols_unlock(w->symbols);
        require(m, learnt);
    }
    return (known_symbol *)w->known.at + number;
}

symbol_meaning machine_symbol(machine *m, uint32_t symbol) {
    return find_symbol(m, symbol)->meaning;
}

// UTF-8 sorts as its characters do.
static int compare_names(machine *m, uint32_t one, uint32_t other) {
    key a = find_symbol(m, one)->name, b = find_symbol(m, other)->name;
    int order = memcmp(a.bytes, b.bytes, a.length < b.length ? a.length : b.length);
    return order ? order : (a.length > b.length) - (a.length < b.length);
}

static uint32_t intern(machine *m, key name, uint32_t arity) {
    symbol_head head = {arity ? SYMBOL_FUNCTOR : SYMBOL_ATOM, arity};
    uint8_t *bytes = (uint8_t *)allocate(m, 2 + name.length / sizeof(term));
    memcpy(bytes, &head, sizeof head);
    memcpy(bytes + sizeof head, name.bytes, name.length);
    key text = {bytes, (uint32_t)sizeof head + name.length};
    symbols_lock(whole(m)->symbols);
    uint32_t number = keys_add(whole(m)->symbols->texts, text, key_hash(text));
    symbols_unlock(whole(m)->symbols);
    require(m, number != KEYS_FAILED);
    return number;
}

static uint32_t with_arity(machine *m, uint32_t number, uint32_t arity) {
    known_symbol *symbol = find_symbol(m, number);
    if (symbol->asked_arity != arity) {
        symbol->with_arity = intern(m, symbol->name, arity);
        symbol->asked_arity = arity;
    }
    return symbol->with_arity;
}

static const machine_services services = {escape, compare_names, with_arity};

static bool enter_block(whole_machine *w, uint32_t block) {
    if (block == MAX_BLOCKS ||
        (!w->blocks[block] && !(w->blocks[block] = pages_allocate(BLOCK_WORDS * sizeof(term)))))
        return false;
    w->block = block;
    w->shown.top = w->blocks[block];
    w->shown.limit = w->shown.top + BLOCK_WORDS;
    return true;
}

static bool find_pair_functor(machine *m, void *context) {
    (void)context;
    m->pair_functor = FUNCTOR(intern(m, (key){(const uint8_t *)"-", 1}, 2), 2);
    return true;
}

machine *machine_new(const compiled_rules *rules, shared_symbols *symbols) {
    whole_machine *w = pages_allocate(sizeof *w);
    if (!w || !enter_block(w, 0)) {
        pages_release(w, sizeof *w);
        return NULL;
    }
    w->symbols = symbols;
    w->shown.rules = rules;
    w->shown.services = &services;
    w->shown.frames_limit = w->frames + FRAME_WORDS;
    w->shown.trail_limit = w->trail + TRAIL_WORDS;
    if (machine_run(&w->shown, find_pair_functor, NULL) == RULES_ANSWERED)
        return &w->shown;
    machine_free(&w->shown);
    return NULL;
}

void machine_free(machine *m) {
    if (!m)
        return;
    for (int block = 0; block < MAX_BLOCKS; block++)
        pages_release(whole(m)->blocks[block], BLOCK_WORDS * sizeof(term));
    array_free(&whole(m)->known);
    pool_free(&whole(m)->names);
    pages_release(m, sizeof(whole_machine));
}

static bool make_room(machine *m) {
    return m->limit - m->top >= BLOCK_WORDS / 2 || enter_block(whole(m), whole(m)->block + 1);
}

void *machine_allocate(machine *m, size_t bytes) {
    size_t words = (bytes + sizeof(term) - 1) / sizeof(term);
    return words <= BLOCK_WORDS / 2 && make_room(m) ? allocate(m, words) : NULL;
}

void machine_release(machine *m, term *mark) {
    whole_machine *w = whole(m);
    while ((uintptr_t)mark - (uintptr_t)w->blocks[w->block] > BLOCK_WORDS * sizeof(term))
        enter_block(w, w->block - 1);
    m->top = mark;
    m->indexed = NIL;
    m->unindexed = NIL;
    m->item_count = 0;
    for (int i = 0; i < HASHED_SETS; i++)
        m->sets[i].list = ABSENT;
}

rules_reply machine_run(machine *m, bool (*task)(machine *m, void *context), void *context) {
    whole_machine *w = whole(m);
    term *mark = m->top;
    if (!make_room(m))
        return RULES_GAVE_UP;
    m->fuel = FUEL;
    m->stack_limit = (const char *)__builtin_frame_address(0) - STACK_BYTES;
    m->frames = w->frames;
    m->trail = w->trail;
    if (sigsetjmp(w->escape, 0)) {
        machine_release(m, mark);
        return RULES_GAVE_UP;
    }
    return task(m, context) ? RULES_ANSWERED : RULES_FAILED;
}
