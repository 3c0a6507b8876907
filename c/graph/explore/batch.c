#include "graph/explore/batch.h"

static inline batch_key keep(batch *work, key text, uint32_t hash) {
    batch_key place = {(uint32_t)work->bytes.size, text.length, hash};
    if (work->bytes.size + text.length <= UINT32_MAX &&
        array_append(&work->bytes, text.bytes, text.length))
        return place;
    work->out_of_memory = true;
    return (batch_key){0};
}

void batch_begin(batch *work, const keys *states, uint32_t first_state, uint32_t count) {
    work->first_state = first_state;
    work->count = count;
    work->done = work->unknown_count = 0;
    work->bytes.size = work->targets.size = work->weights.size = 0;
    work->out_of_memory = work->handed_in = false;
    memset(work->names, 0, sizeof work->names);
    const uint8_t *start = keys_at(states, first_state).bytes;
    uint32_t length = 0;
    for (uint32_t i = 0; i < count; i++) {
        work->rows[i] = (batch_row){.state = {length, keys_at(states, first_state + i).length, 0}};
        length += work->rows[i].state.length;
    }
    keep(work, (key){start, length}, 0);
}

void batch_describe(batch *work, state_kind kind, key name) {
    batch_row *row = &work->rows[work->done];
    row->described = true;
    row->kind = kind;
    if (!name.length)
        return;
    if (!keys_equal(name, batch_text(work, work->names[kind])))
        work->names[kind] = keep(work, name, key_hash(name));
    row->detail = work->names[kind];
}

bool batch_add_move(batch *work, key next, const real *weight) {
    batch_row *row = &work->rows[work->done];
    row->faulty |= !row->described || row->kind == STATE_OVER || row->moves == GRAPH_MAX_MOVES;
    if (row->faulty)
        return false;
    size_t size = work->targets.size + sizeof(batch_key);
    work->out_of_memory |= !array_reserve(&work->targets, size) ||
                           (weight && !array_append(&work->weights, weight, sizeof *weight));
    if (work->out_of_memory)
        return false;
    *(batch_key *)((char *)work->targets.at + work->targets.size) = keep(work, next, 0);
    work->targets.size = size;
    row->moves++;
    return !work->out_of_memory;
}

static void keep_chances(batch *work, batch_row *row) {
    if (!graph_weights_to_chances(work->weights.at, row->moves))
        return;
    key die = {work->weights.at, (uint32_t)work->weights.size};
    row->detail = keep(work, die, key_hash(die));
}

bool batch_end_row(batch *work) {
    batch_row *row = &work->rows[work->done++];
    row->faulty |= !row->described || (row->kind != STATE_OVER && !row->moves);
    if (work->weights.size) {
        row->faulty |= row->kind != STATE_CHANCE || work->weights.size != row->moves * sizeof(real);
        if (!row->faulty)
            keep_chances(work, row);
        work->weights.size = 0;
    }
    return !row->faulty && !work->out_of_memory && work->done < work->count;
}

// Each loop prefetches what the next one reads, so that the cache misses of many moves overlap.
void batch_look_up(batch *work, keys known) {
    batch_key *targets = work->targets.at;
    uint32_t moves = batch_moves(work), missing = 0;
    work->out_of_memory |= !array_reserve(&work->numbers, moves * sizeof(uint32_t)) ||
                           !array_reserve(&work->unknown, moves * sizeof(uint32_t));
    if (work->out_of_memory)
        return;
    uint32_t *numbers = work->numbers.at, *unknown = work->unknown.at, guessed = 0;
    for (uint32_t move = 0; move < moves; move++) {
        targets[move].hash = key_hash(batch_text(work, targets[move]));
        keys_prefetch(&known, targets[move].hash);
    }
    // Until the last loop, `unknown` lists the moves that have a guess.
    for (uint32_t move = 0; move < moves; move++) {
        numbers[move] = keys_guess(&known, targets[move].hash);
        unknown[guessed] = move;
        guessed += numbers[move] != KEYS_ABSENT;
    }
    for (uint32_t i = 0; i < guessed; i++)
        __builtin_prefetch((const uint32_t *)known.ends.at + numbers[unknown[i]]);
    for (uint32_t i = 0; i < guessed; i++) {
        key held = keys_at(&known, numbers[unknown[i]]);
        __builtin_prefetch(held.bytes);
        __builtin_prefetch(held.bytes + held.length);
    }
    for (uint32_t i = 0; i < guessed; i++)
        if (!keys_equal(keys_at(&known, numbers[unknown[i]]),
                        batch_text(work, targets[unknown[i]])))
            numbers[unknown[i]] = KEYS_ABSENT;
    for (uint32_t move = 0; move < moves; move++) {
        unknown[missing] = move;
        missing += numbers[move] == KEYS_ABSENT;
    }
    work->unknown_count = missing;
}

void batch_free(batch *work) {
    array_free(&work->numbers);
    array_free(&work->unknown);
    array_free(&work->bytes);
    array_free(&work->targets);
    array_free(&work->weights);
}
