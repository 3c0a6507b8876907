#include "graph/explore/explore.h"

#include <stdlib.h>

#include "graph/solve/solve.h"

// Fewer states than this are not worth waking a thread for.
enum { FEW_STATES = 8 };
// How far the others may run ahead of a thread that is held up.
enum { SPARE_BATCHES = 64 };
enum { PREFETCH_DISTANCE = 8 };

explorer *explorer_new(explore_limits limits, bool has_chance) {
    explorer *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->limits = limits;
    search->ring = SPARE_BATCHES + 2 * (uint64_t)limits.threads;
    search->batches = calloc(search->ring, sizeof *search->batches);
    search->game = calloc(1, sizeof *search->game);
    pthread_mutex_init(&search->lock, NULL);
    pthread_mutex_init(&search->symbols.lock, NULL);
    pthread_cond_init(&search->more_work, NULL);
    search->ended = EVENT_INITIALIZER;
    if (!search->batches || !search->game ||
        !array_zeroed(&search->game->first, sizeof(uint32_t))) {
        explorer_free(search);
        return NULL;
    }
    search->symbols.texts = &search->game->symbols;
    search->game->summary.has_chance = has_chance;
    return search;
}

void explorer_free(explorer *search) {
    for (uint64_t i = 0; search->batches && i < search->ring; i++)
        batch_free(&search->batches[i]);
    free(search->batches);
    graph_free(search->game);
    pthread_mutex_destroy(&search->lock);
    pthread_mutex_destroy(&search->symbols.lock);
    pthread_cond_destroy(&search->more_work);
    event_destroy(&search->ended);
    free(search);
}

// The first reason to end is the one that counts. Returns false, for the callers' convenience.
static bool end_with(explorer *search, explore_status status) {
    if (search->status == EXPLORE_RUNNING) {
        search->status = status;
        search->culprit = search->entered;
        pthread_cond_broadcast(&search->more_work);
        event_signal(&search->ended);
    }
    return false;
}

static bool add_state(explorer *search, key text, uint32_t hash, uint32_t *state) {
    *state = keys_add(&search->game->states, text, hash);
    if (*state == KEYS_FAILED)
        return end_with(search, EXPLORE_TOO_MUCH_MEMORY);
    return *state < search->limits.max_states || end_with(search, EXPLORE_TOO_MANY_STATES);
}

static bool add_name(explorer *search, key text, uint32_t hash, uint32_t *outcome) {
    uint32_t name = keys_add(&search->game->names, text, hash);
    if (name == KEYS_FAILED)
        return end_with(search, EXPLORE_TOO_MUCH_MEMORY);
    *outcome = OUTCOME_NAMED + name;
    return *outcome < GRAPH_MAX_OUTCOMES || end_with(search, EXPLORE_TOO_MANY_NAMES);
}

static bool is_player(const graph_summary *summary, uint32_t outcome) {
    return outcome == summary->players[0] || outcome == summary->players[1];
}

static bool add_player(explorer *search, key text, uint32_t hash, uint32_t *outcome) {
    graph_summary *summary = &search->game->summary;
    if (!add_name(search, text, hash, outcome))
        return false;
    if (is_player(summary, *outcome))
        return true;
    if (summary->player_count == 2)
        return end_with(search, EXPLORE_TOO_MANY_PLAYERS);
    summary->players[summary->player_count++] = *outcome;
    return true;
}

void explorer_add_start(explorer *search, key state) {
    uint32_t number;
    add_state(search, state, key_hash(state), &number);
    search->starts = graph_states(search->game);
}

void explorer_add_player(explorer *search, key name) {
    uint32_t outcome;
    add_player(search, name, key_hash(name), &outcome);
}

static bool find_detail(explorer *search, const batch *work, const batch_row *row,
                        uint32_t *detail) {
    key text = batch_text(work, row->detail);
    search->game->summary.has_chance |= row->kind == STATE_CHANCE;
    *detail = 0;
    if (!text.length)
        return true;
    if (row->kind == STATE_OVER)
        return add_name(search, text, row->detail.hash, detail);
    if (row->kind == STATE_CHOICE)
        return add_player(search, text, row->detail.hash, detail);
    uint32_t die = keys_add(&search->game->dice, text, row->detail.hash);
    *detail = die + 1;
    return die != KEYS_FAILED || end_with(search, EXPLORE_TOO_MUCH_MEMORY);
}

static bool fits(const explorer *search) {
    const graph *game = search->game;
    // The old table of slots lives beside the new one while that is filled.
    size_t size = search->symbols.size + keys_size(&game->states) + game->states.slots.size / 2 +
                  keys_size(&game->dice) + game->labels.size + game->first.size +
                  game->targets.size;
    return size + graph_solving_size(game) <= search->limits.max_memory &&
           game->targets.size / sizeof(uint32_t) < INT32_MAX - GRAPH_MAX_MOVES;
}

// `move` is the place of the row's first move among the batch's.
static bool enter_row(explorer *search, const batch *work, const batch_row *row, size_t move) {
    graph *game = search->game;
    uint32_t detail;
    if (row->faulty)
        return end_with(search, EXPLORE_FAULT);
    if (!find_detail(search, work, row, &detail))
        return false;
    const batch_key *targets = work->targets.at;
    for (size_t i = move; i < move + row->moves; i++) {
        if (i + PREFETCH_DISTANCE < work->targets.size / sizeof *targets)
            keys_prefetch(&game->states, targets[i + PREFETCH_DISTANCE].hash);
        uint32_t next;
        if (!add_state(search, batch_text(work, targets[i]), targets[i].hash, &next))
            return false;
        if (!array_append(&game->targets, &next, sizeof next))
            return end_with(search, EXPLORE_TOO_MUCH_MEMORY);
    }
    uint32_t label = detail << LABEL_BITS | row->kind;
    uint32_t end = (uint32_t)(game->targets.size / sizeof end);
    if (!array_append(&game->labels, &label, sizeof label) ||
        !array_append(&game->first, &end, sizeof end) || !fits(search))
        return end_with(search, EXPLORE_TOO_MUCH_MEMORY);
    search->entered++;
    return true;
}

static void enter_batch(explorer *search, const batch *work) {
    if (work->out_of_memory) {
        end_with(search, EXPLORE_TOO_MUCH_MEMORY);
        return;
    }
    size_t move = 0;
    for (uint32_t i = 0; i < work->done && enter_row(search, work, &work->rows[i], move); i++)
        move += work->rows[i].moves;
}

static void finish(explorer *search) {
    graph_summary *summary = &search->game->summary;
    const uint32_t *labels = search->game->labels.at;
    uint32_t names = keys_count(&search->game->names);
    if (summary->has_chance || names == summary->player_count) {
        end_with(search, EXPLORE_DONE);
    } else if (!summary->player_count && names <= 2) {
        // Every start is over, so nobody has had the chance to move.
        for (; summary->player_count < names; summary->player_count++)
            summary->players[summary->player_count] = OUTCOME_NAMED + summary->player_count;
        end_with(search, EXPLORE_DONE);
    } else {
        end_with(search, EXPLORE_STRANGE_WINNER);
        uint32_t state = 0;
        while (labels[state] >> LABEL_BITS == OUTCOME_DRAW ||
               is_player(summary, labels[state] >> LABEL_BITS))
            state++;
        search->culprit = state;
    }
}

static uint32_t frontier(const explorer *search) {
    return search->newest - search->oldest < search->ring
               ? graph_states(search->game) - search->taken
               : 0;
}

static batch *take_batch(explorer *search) {
    // A share of the frontier, so that a narrow one is spread over the threads.
    uint32_t waiting = frontier(search), count = waiting / search->limits.threads;
    if (count < FEW_STATES)
        count = waiting < FEW_STATES ? waiting : FEW_STATES;
    if (count > BATCH_MAX_STATES)
        count = BATCH_MAX_STATES;
    // The first batch is the likeliest to be in the processor's cache.
    if (search->oldest == search->newest)
        search->oldest = search->newest = 0;
    batch *work = &search->batches[search->newest++ % search->ring];
    batch_begin(work, &search->game->states, search->taken, count);
    search->taken += count;
    if (work->out_of_memory)
        end_with(search, EXPLORE_TOO_MUCH_MEMORY);
    if (frontier(search) >= FEW_STATES)
        pthread_cond_signal(&search->more_work);
    return work;
}

static void hand_in(explorer *search, batch *finished) {
    if (finished)
        finished->handed_in = true;
    while (search->status == EXPLORE_RUNNING && search->oldest < search->newest &&
           search->batches[search->oldest % search->ring].handed_in)
        enter_batch(search, &search->batches[search->oldest++ % search->ring]);
    if (search->status == EXPLORE_RUNNING && search->entered == graph_states(search->game))
        finish(search);
}

void explorer_hand_in(explorer *search, batch *finished) {
    pthread_mutex_lock(&search->lock);
    hand_in(search, finished);
    pthread_mutex_unlock(&search->lock);
}

batch *explorer_exchange(explorer *search, batch *finished) {
    pthread_mutex_lock(&search->lock);
    hand_in(search, finished);
    while (search->status == EXPLORE_RUNNING && !frontier(search))
        pthread_cond_wait(&search->more_work, &search->lock);
    batch *work = search->status == EXPLORE_RUNNING ? take_batch(search) : NULL;
    if (search->status != EXPLORE_RUNNING)
        work = NULL;
    pthread_mutex_unlock(&search->lock);
    return work;
}

void explorer_stop(explorer *search) {
    pthread_mutex_lock(&search->lock);
    end_with(search, EXPLORE_STOPPED);
    pthread_mutex_unlock(&search->lock);
}

explore_status explorer_wait(explorer *search, int milliseconds, uint32_t *found,
                             uint32_t *expanded) {
    if (search->status == EXPLORE_RUNNING)
        event_wait(&search->ended, milliseconds * INT64_C(1000));
    pthread_mutex_lock(&search->lock);
    *found = graph_states(search->game);
    *expanded = search->entered;
    explore_status status = search->status;
    pthread_mutex_unlock(&search->lock);
    return status;
}

// New states got their numbers in the order of the moves, so one pass finds each one's parent.
bool explorer_trace(const explorer *search, array *path) {
    array parents = {0};
    if (!array_zeroed(&parents, ((size_t)search->culprit + 1) * sizeof(uint32_t)))
        return false;
    uint32_t *parent = parents.at, fresh = search->starts;
    digraph moves = graph_moves(search->game);
    for (uint32_t state = 0; fresh <= search->culprit && state < search->entered; state++)
        for (uint32_t edge = moves.first[state]; edge < moves.first[state + 1]; edge++)
            if (moves.target[edge] == fresh && fresh <= search->culprit)
                parent[fresh++] = state;
    uint32_t state = search->culprit;
    bool traced = array_append(path, &state, sizeof state);
    while (traced && state >= search->starts) {
        state = parent[state];
        traced = array_append(path, &state, sizeof state);
    }
    array_free(&parents);
    return traced;
}
