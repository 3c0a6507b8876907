#include "graph/explore/batch.h"

static batch_key keep(batch *work, key text, uint32_t hash) {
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
    work->done = 0;
    work->bytes.size = work->targets.size = work->weights.size = 0;
    work->out_of_memory = work->handed_in = false;
    for (uint32_t i = 0; i < count; i++)
        work->rows[i] = (batch_row){.state = keep(work, keys_get(states, first_state + i), 0)};
}

void batch_describe(batch *work, state_kind kind, key name) {
    batch_row *row = &work->rows[work->done];
    row->described = true;
    row->kind = kind;
    if (name.length)
        row->detail = keep(work, name, key_hash(name));
}

bool batch_add_move(batch *work, key next, const real *weight) {
    batch_row *row = &work->rows[work->done];
    row->faulty |= !row->described || row->kind == STATE_OVER || row->moves == GRAPH_MAX_MOVES;
    if (row->faulty)
        return false;
    batch_key place = keep(work, next, key_hash(next));
    work->out_of_memory |= !array_append(&work->targets, &place, sizeof place) ||
                           (weight && !array_append(&work->weights, weight, sizeof *weight));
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

void batch_free(batch *work) {
    array_free(&work->bytes);
    array_free(&work->targets);
    array_free(&work->weights);
}
