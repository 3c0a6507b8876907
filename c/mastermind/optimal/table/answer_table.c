#include "mastermind/optimal/table/answer_table.h"

#include <stdlib.h>
#include <string.h>

#include "support/pages.h"

// A thread fills about one huge page at a time.
enum { BATCH_BYTES = 2 << 20 };

// Marks on more pegs have too many answers for a byte.
enum { MOST_MARKED_PEGS = 5 };

typedef struct {
    answer_table *table;
    uint32_t batch;
    uint8_t renumbered[MM_MAX_ANSWERS]; // by score or, where the game has a table, by its answer
    int outcomes;
    uint8_t *features;
} filling;

// One peg cannot be the only one out of place.
static bool score_occurs(int pegs, int contained, int exact) {
    return exact <= contained && !(contained == pegs && exact == pegs - 1);
}

// The answers that occur are labelled from 0, with the winning one last.
static void renumber_answers(filling *fill) {
    answer_table *table = fill->table;
    const mm_game *game = table->game;
    int base = game->pegs + 1;
    fill->outcomes = game->table ? game->answers : base * base;

    bool occurs[MM_MAX_ANSWERS] = {false};
    for (int outcome = 0; outcome < fill->outcomes; outcome++)
        if (game->table)
            occurs[outcome] = true;
        else if (score_occurs(game->pegs, outcome / base, outcome % base))
            occurs[game->told[outcome]] = true;

    uint8_t number[MM_MAX_ANSWERS] = {0};
    for (int answer = 0; answer < game->answers; answer++)
        if (occurs[answer] && answer != game->win)
            number[answer] = (uint8_t)table->all.win++;
    number[game->win] = (uint8_t)table->all.win;
    for (int outcome = 0; outcome < fill->outcomes; outcome++)
        fill->renumbered[outcome] = number[game->table ? outcome : game->told[outcome]];
}

// Under marks each feature of the guess has a weight, so that different marks give different sums.
// A symbol that the guess holds m times takes one digit, of base m * 2^m + 1: the number of copies
// that the secret has, plus m times the exact ones as bits. Only a right guess can reach 3^pegs
// - 1.
static void weigh_marks(const mm_game *game, uint32_t guess, uint8_t *weights) {
    int scale = 1;
    for (int first = 0; first < game->pegs; first++) {
        if (weights[2 * first + 1])
            continue;
        int copies = 0, pegs[MM_MAX_PEGS];
        for (int peg = first; peg < game->pegs; peg++)
            if (mm_symbol(game, guess, peg) == mm_symbol(game, guess, first))
                pegs[copies++] = peg;
        for (int copy = 0; copy < copies; copy++) {
            weights[(size_t)2 * pegs[copy]] = (uint8_t)(scale * copies << copy);
            weights[2 * pegs[copy] + 1] = (uint8_t)scale;
        }
        scale *= (copies << copies) + 1;
    }
}

// Each feature has a row with its weight in the guesses that have it. The row of a secret is then
// the sum of the rows of its features.
static bool weigh_features(filling *fill) {
    const mm_game *game = fill->table->game;
    size_t stride = fill->table->all.stride;
    fill->features = calloc(feature_count(game), stride);
    for (uint32_t column = 0; fill->features && column < game->count; column++) {
        uint32_t guess = pool_code(&fill->table->all, column);
        feature found[2 * MM_MAX_PEGS];
        uint8_t weights[2 * MM_MAX_PEGS] = {0};
        features_of(game, guess, found);
        if (game->answering == MM_BY_MARKS)
            weigh_marks(game, guess, weights);
        for (int i = 0; i < 2 * game->pegs; i++)
            fill->features[found[i] * stride + column] = weights[i] ? weights[i]
                                                         : i % 2    ? (uint8_t)(game->pegs + 1)
                                                                    : 1;
    }
    return fill->features != NULL;
}

static void copy_answers(const guess_pool *all, const uint8_t *by_code, uint8_t *row) {
    if (!all->codes)
        memcpy(row, by_code, all->count);
    for (uint32_t column = 0; all->codes && column < all->count; column++)
        row[column] = by_code[all->codes[column]];
}

static void fill_row(const filling *fill, secret_id secret) {
    answer_table *table = fill->table;
    const mm_game *game = table->game;
    size_t stride = table->all.stride;
    uint32_t code = table->codes[secret];
    uint8_t *row = table->cells + secret * stride;
    const uint8_t *terms[2 * MM_MAX_PEGS] = {row};
    int count = 0;
    if (game->table) {
        copy_answers(&table->all, mm_table_row(game, code), row);
        count = 1;
    } else {
        feature found[2 * MM_MAX_PEGS];
        features_of(game, code, found);
        for (; count < 2 * game->pegs; count++)
            terms[count] = fill->features + found[count] * stride;
    }
    table->kernels->look_up_sums(terms, count, stride, fill->renumbered, fill->outcomes, row);
    row[table->all.columns[secret]] = (uint8_t)table->all.win;
    memset(row + game->count, table->all.win, stride - game->count);
    table->all.rows[secret] = row;
}

static void fill_batch(void *context, int worker, uint64_t batch) {
    (void)worker;
    const filling *fill = context;
    uint64_t end = (batch + 1) * fill->batch;
    for (uint64_t secret = batch * fill->batch; secret < end && secret < fill->table->secrets;
         secret++)
        fill_row(fill, (secret_id)secret);
}

static bool spell_secrets(answer_table *table) {
    const mm_game *game = table->game;
    table->symbol_lanes = (game->symbols + 7) / 8 * 8;
    table->spellings = malloc((size_t)table->secrets * game->pegs);
    size_t words = (size_t)(game->pegs + 3) / 4 * table->symbol_lanes;
    table->counts = aligned_alloc(64, (table->secrets * words * sizeof(uint32_t) + 63) / 64 * 64);
    if (!table->spellings || !table->counts)
        return false;
    memset(table->counts, 0, table->secrets * words * sizeof(uint32_t));
    for (size_t i = 0; i < table->secrets; i++) {
        uint8_t *code = table->spellings + i * game->pegs;
        mm_code_symbols(game, table->codes[i], code);
        for (int peg = 0; peg < game->pegs; peg++)
            table->counts[i * words + peg / 4 * table->symbol_lanes + code[peg]] |= 1U
                                                                                    << peg % 4 * 8;
    }
    for (int symbol = 0; symbol < game->symbols; symbol++)
        table->symbol_class[symbol] = game->symbol_class[symbol];
    // A code read as a number, times an odd constant: no two codes give the same product.
    for (int peg = 0; peg < game->pegs; peg++)
        table->places[peg] = peg ? table->places[peg - 1] * game->symbols : 0x9e3779b97f4a7c15;
    return true;
}

static size_t bytes_of_cells(const answer_table *table) {
    return (table->secrets + 1) * table->all.stride;
}

static bool fill_rows(answer_table *table, const job *run) {
    guess_pool *all = &table->all;
    filling fill = {.table = table, .batch = (uint32_t)(BATCH_BYTES / all->stride + 1)};
    table->cells = pages_allocate(bytes_of_cells(table));
    all->rows = (const uint8_t **)malloc(table->secrets * sizeof *all->rows);
    if (!table->cells || !all->rows || !(table->game->table || weigh_features(&fill)))
        return false;
    if (table->game->answering == MM_BY_MARKS)
        all->win = table->game->win;
    else
        renumber_answers(&fill);
    table->most_parts = all->win;
    all->blank = memset(table->cells + table->secrets * all->stride, all->win, all->stride);
    job_for_each(run, (table->secrets + fill.batch - 1) / fill.batch, fill_batch, &fill);
    free(fill.features);
    return !job_cancelled(run);
}

bool table_create(answer_table *table, const mm_set *secrets, const job *run) {
    const mm_game *game = secrets->game;
    bool marks = game->answering == MM_BY_MARKS;
    *table = (answer_table){.game = game,
                            .cpu = run->cpu,
                            .kernels = mm_kernels_for(run->cpu),
                            .codes = secrets->codes,
                            .secrets = secrets->count,
                            .most_parts = smaller(game->answers - 1, (int)secrets->count),
                            .keys = malloc(secrets->count * sizeof *table->keys),
                            .all = {.count = game->count,
                                    .columns = secrets->codes,
                                    .stride = row_stride(game->count)}};
    for (uint32_t i = 0; table->keys && i < secrets->count; i++)
        table->keys[i] = secret_key((secret_id)i, 0);
    return table->keys && (!game->has_swaps || spell_secrets(table)) &&
           (!game->has_swaps || marks || table_order_columns(table)) &&
           (!marks || feature_index_create(&table->features, game)) &&
           ((marks && game->pegs > MOST_MARKED_PEGS) || fill_rows(table, run));
}

void table_destroy(answer_table *table) {
    free(table->keys);
    free(table->spellings);
    free(table->counts);
    free((void *)table->all.rows);
    free(table->order);
    feature_index_destroy(&table->features);
    pages_release(table->cells, bytes_of_cells(table));
}
