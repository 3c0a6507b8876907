#include "mastermind/certificate/lemmas.h"

#include <errno.h>
#include <string.h>

enum { VERSION = 1, SHARDS = 64, FIRST_ROOM = 64 };

// Where sets are renamed, it is followed by the renaming of its set to the canonical form.
typedef struct {
    fingerprint key;
    int bound; // 0 in an empty slot
    uint32_t number;
    uint8_t names[];
} entry;

// A hash table with linear probing. Threads seldom want the same one.
typedef struct {
    _Alignas(64) pthread_mutex_t lock;
    uint8_t *entries;
    size_t count, room;
} shard;

struct lemma_store {
    shard shards[SHARDS];
    const answer_table *table;
    bool renames; // sets are known by their canonical form
    size_t entry_bytes;
    pthread_mutex_t file_lock;
    FILE *file;
    uint32_t written;
    int error;
};

void write_varint(byte_writer *out, uint64_t number) {
    uint8_t bytes[10];
    size_t length = 0;
    for (; number > 127; number >>= 7)
        bytes[length++] = (uint8_t)(number | 128);
    bytes[length++] = (uint8_t)number;
    write_bytes(out, bytes, length);
}

// The digits of the shuffle that makes it.
static void write_permutation(byte_writer *out, int count, const uint32_t *image) {
    uint32_t items[SYMBOL_LANES] = {0};
    uint64_t digits = 0, scale = 1;
    for (int i = 0; i < count; i++)
        items[i] = (uint32_t)i;
    for (int i = 0; i < count - 1; i++) {
        int other = i;
        while (other < count - 1 && items[other] != image[i])
            other++;
        items[other] = items[i];
        digits += scale * (uint64_t)(other - i);
        scale *= (uint64_t)(count - i);
        if (scale > (uint64_t)1 << 48 || i == count - 2) {
            write_varint(out, digits);
            digits = 0;
            scale = 1;
        }
    }
}

void write_renaming(byte_writer *out, const mm_game *game, const renaming *names) {
    write_permutation(out, game->pegs, names->peg);
    write_permutation(out, game->symbols, names->symbol);
}

// Maps each item by `there`, and then back by `back`. False if that moves none.
static bool compose(int count, const uint32_t *there, const uint32_t *back, uint32_t *image) {
    uint32_t inverse[SYMBOL_LANES] = {0};
    bool moves = false;
    for (int i = 0; i < count; i++)
        inverse[back[i]] = (uint32_t)i;
    for (int i = 0; i < count; i++)
        moves |= (image[i] = inverse[there[i]]) != (uint32_t)i;
    return moves;
}

void write_citation(byte_writer *out, const lemma_store *store, const citation *cited) {
    const mm_game *game = store->table->game;
    renaming names;
    bool renames = false;
    if (store->renames) {
        renames = compose(game->pegs, cited->lemma_names.peg, cited->names.peg, names.peg);
        renames |=
            compose(game->symbols, cited->lemma_names.symbol, cited->names.symbol, names.symbol);
    }
    write_varint(out, 2 * (uint64_t)cited->number + renames);
    if (renames)
        write_renaming(out, game, &names);
}

static void put(lemma_store *store, const byte_writer *bytes) {
    if (bytes->failed)
        store->error = ENOMEM;
    else if (!store->error && bytes->length &&
             fwrite(bytes->data, 1, bytes->length, store->file) < bytes->length)
        store->error = errno ? errno : EIO;
}

lemma_store *lemmas_open(const answer_table *table, bool consistent, bool hard, FILE *file) {
    const mm_game *game = table->game;
    lemma_store *store = aligned_alloc(_Alignof(lemma_store), sizeof *store);
    if (!store)
        return NULL;
    bool renames = table->game->has_swaps && !hard;
    size_t names = renames ? (size_t)game->pegs + (size_t)game->symbols : 0;
    *store = (lemma_store){.table = table,
                           .renames = renames,
                           .entry_bytes = sizeof(entry) + (names + 7) / 8 * 8,
                           .file_lock = PTHREAD_MUTEX_INITIALIZER,
                           .file = file};
    for (int i = 0; i < SHARDS; i++)
        pthread_mutex_init(&store->shards[i].lock, NULL);
    static const char title[] = "Parlour certificate\n";
    const uint64_t numbers[] = {VERSION,     (uint64_t)game->pegs, (uint64_t)game->symbols,
                                game->count, table->secrets,       consistent,
                                hard};
    byte_writer head = {0};
    write_bytes(&head, title, sizeof title - 1);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        write_varint(&head, numbers[i]);
    put(store, &head);
    free(head.data);
    return store;
}

int lemmas_close(lemma_store *store, bool complete) {
    uint8_t end = 0;
    if (complete)
        put(store, &(byte_writer){.data = &end, .length = 1});
    int error = store->error;
    for (int i = 0; i < SHARDS; i++) {
        free(store->shards[i].entries);
        pthread_mutex_destroy(&store->shards[i].lock);
    }
    pthread_mutex_destroy(&store->file_lock);
    free(store);
    return error;
}

// The entry with that key, or the empty one where it belongs.
static entry *slot(const lemma_store *store, const shard *table, fingerprint key) {
    for (size_t place = key.low;; place++) {
        entry *found = (entry *)(table->entries + (place & (table->room - 1)) * store->entry_bytes);
        if (!found->bound || (found->key.low == key.low && found->key.high == key.high))
            return found;
    }
}

static bool make_room(const lemma_store *store, shard *table) {
    if (2 * table->count < table->room)
        return true;
    shard larger = {.room = table->room ? 2 * table->room : FIRST_ROOM};
    larger.entries = calloc(larger.room, store->entry_bytes);
    if (!larger.entries)
        return false;
    for (size_t i = 0; i < table->room; i++) {
        const entry *old = (const entry *)(table->entries + i * store->entry_bytes);
        if (old->bound)
            memcpy(slot(store, &larger, old->key), old, store->entry_bytes);
    }
    free(table->entries);
    table->entries = larger.entries;
    table->room = larger.room;
    return true;
}

// No strategy needs more guesses than there are secrets.
static uint64_t limit_of(const position *here) {
    return here->guesses_left < here->secrets.size ? (uint64_t)here->guesses_left : 0;
}

void lemmas_find(lemma_store *store, const position *here, citation *found) {
    const answer_table *table = store->table;
    symbol_counts seen;
    found->key = store->renames ? canonical_form(table, here->secrets, &seen, &found->names)
                                : position_fingerprint(here, 0);
    found->key.low += limit_of(here) * RANDOM_GOLDEN_RATIO;
    found->bound = 0;
    shard *own = &store->shards[found->key.high % SHARDS];
    pthread_mutex_lock(&own->lock);
    const entry *known = own->room ? slot(store, own, found->key) : NULL;
    if (known && known->bound) {
        found->bound = known->bound;
        found->number = known->number;
        for (int i = 0; store->renames && i < table->game->pegs; i++)
            found->lemma_names.peg[i] = known->names[i];
        for (int i = 0; store->renames && i < table->game->symbols; i++)
            found->lemma_names.symbol[i] = known->names[table->game->pegs + i];
    }
    pthread_mutex_unlock(&own->lock);
}

static bool remember(lemma_store *store, const citation *added) {
    const mm_game *game = store->table->game;
    shard *own = &store->shards[added->key.high % SHARDS];
    pthread_mutex_lock(&own->lock);
    bool has_room = make_room(store, own);
    entry *known = has_room ? slot(store, own, added->key) : NULL;
    if (known && added->bound > known->bound) {
        own->count += !known->bound;
        *known = (entry){added->key, added->bound, added->number};
        for (int i = 0; store->renames && i < game->pegs; i++)
            known->names[i] = (uint8_t)added->names.peg[i];
        for (int i = 0; store->renames && i < game->symbols; i++)
            known->names[game->pegs + i] = (uint8_t)added->names.symbol[i];
    }
    pthread_mutex_unlock(&own->lock);
    return has_room;
}

// As bits, among the features of the first secret.
static uint64_t required_features(const answer_table *table, const position *here) {
    const feature *held = features_at(&table->features, table->codes[here->secrets.members[0]]);
    uint64_t bits = 0;
    for (int i = 0; i < table->features.per_code; i++)
        for (int k = 0; k < here->hard->count; k++)
            bits |= (uint64_t)(here->hard->required[k] == held[i]) << i;
    return bits;
}

bool lemmas_add(lemma_store *store, const position *here, uint32_t first, int least,
                const byte_writer *reasons, citation *found) {
    byte_writer claim = {0};
    write_varint(&claim, (uint64_t)here->secrets.size);
    for (int i = 0, next = 0; i < here->secrets.size; next = here->secrets.members[i++] + 1)
        write_varint(&claim, (uint64_t)(here->secrets.members[i] - next));
    // A first guess may tell nothing, and then it does cost a guess.
    write_varint(&claim, first && here->guesses_left == here->secrets.size
                             ? (uint64_t)here->guesses_left
                             : limit_of(here));
    write_varint(&claim, first);
    if (here->hard)
        write_varint(&claim, required_features(store->table, here));
    write_varint(&claim, (uint64_t)least);

    pthread_mutex_lock(&store->file_lock);
    put(store, &claim);
    put(store, reasons);
    uint32_t number = store->written++;
    if (store->written == UINT32_MAX)
        store->error = EFBIG;
    bool written = !store->error;
    pthread_mutex_unlock(&store->file_lock);
    free(claim.data);
    if (!found)
        return written;
    found->bound = least;
    found->number = number;
    found->lemma_names = found->names;
    return written && remember(store, found);
}
