#include "mastermind/optimal/search/pool.h"

#include <string.h>

#include "mastermind/score.h"

// Without rows, answers are worked out as they are needed.
typedef struct {
    mm_set *codes;
    mm_secrets *packed;
    mm_parts *parts;
    uint32_t *answers;
} scorer;

static void scorer_close(scorer *open) {
    free(open->answers);
    free(open->parts);
    free(open->packed);
    free(open->codes);
}

static bool scorer_open(worker self, secret_set secrets, scorer *open) {
    const answer_table *table = &self.shared->table;
    *open = (scorer){.codes = mm_set_new(table->game, secrets.size),
                     .parts = mm_parts_new(table->game, secrets.size),
                     .answers = malloc(secrets.size * sizeof *open->answers)};
    for (int i = 0; open->codes && i < secrets.size; i++)
        open->codes->codes[open->codes->count++] = table->codes[secrets.members[i]];
    if (open->codes && open->parts && open->answers && (open->packed = mm_secrets_new(open->codes)))
        return true;
    scorer_close(open);
    run_out_of_memory(self);
    return false;
}

// Labels the parts from 0, in the order of their first members.
static void score_labels(worker self, const scorer *open, uint32_t guess, int win,
                         uint16_t *labels) {
    // The histogram serves as a map from each answer to its label plus 1.
    uint32_t *known = open->parts->sizes, count = open->codes->count, found = 0;
    mm_secrets_answers(open->packed, self.shared->table.cpu, guess, 0, count, open->answers);
    known[open->codes->game->win] = win + 1;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t before = known[open->answers[i]];
        found += before == 0;
        labels[i] = (uint16_t)((known[open->answers[i]] = before ? before : found) - 1);
    }
    for (uint32_t i = 0; i < count; i++)
        known[open->answers[i]] = 0;
}

bool pool_partition(worker self, const guess_pool *pool, secret_set secrets, uint32_t guess,
                    partition *made) {
    uint32_t column;
    if (!pool_column(pool, guess, &column)) {
        pool = &self.shared->table.all;
        pool_column(pool, guess, &column);
    }
    int win = made->win = pool->rows ? pool->win : secrets.size, count = 0;
    memset(made->sizes, 0, (win < 32 ? 32 : win + 1) * sizeof *made->sizes);
    if (pool->rows && self.shared->table.game->answering != MM_BY_MARKS) {
        for (int i = 0; i < secrets.size; i++)
            made->sizes[made->labels[i] = pool->rows[secrets.members[i]][column]]++;
        for (int label = 0; label < win; label++) {
            made->parts[count] = (uint16_t)label;
            count += made->sizes[label] > 0;
        }
        made->count = count;
        return true;
    }
    for (int i = 0; pool->rows && i < secrets.size; i++)
        made->labels[i] = pool->rows[secrets.members[i]][column];
    if (!pool->rows) {
        scorer open;
        if (!scorer_open(self, secrets, &open))
            return false;
        score_labels(self, &open, guess, win, made->labels);
        scorer_close(&open);
    }
    made->sizes[win] = 1;
    for (int i = 0; i < secrets.size; i++) {
        uint16_t label = made->parts[count] = made->labels[i];
        count += made->sizes[label]++ == 0;
    }
    made->sizes[win]--;
    made->count = count;
    return true;
}

bool pool_count_parts(worker self, const guess_pool *pool, secret_set secrets, uint16_t *counts) {
    const answer_table *table = &self.shared->table;
    scorer open;
    if (!scorer_open(self, secrets, &open))
        return false;
    for (uint32_t column = 0; column < pool->count && (column % 256 || !should_stop(self));
         column++) {
        mm_secrets_parts(open.packed, table->cpu, pool_code(pool, column), open.parts);
        counts[column] = (uint16_t)(open.parts->count - open.parts->sizes[table->game->win]);
    }
    scorer_close(&open);
    return !stopped(self);
}

static bool label_cells(worker self, const guess_pool *pool, secret_set secrets, uint8_t *cells) {
    scorer open;
    if (!scorer_open(self, secrets, &open))
        return false;
    for (uint32_t column = 0; column < pool->count; column++) {
        uint16_t labels[MOST_LABELLED] = {0};
        score_labels(self, &open, pool_code(pool, column), pool->win, labels);
        for (int i = 0; i < secrets.size; i++)
            cells[i * pool->stride + column] = (uint8_t)labels[i];
    }
    scorer_close(&open);
    return true;
}

static void gather_row(const uint8_t *restrict from, guess_list columns, uint8_t *restrict row) {
    for (uint32_t i = 0; i < columns.count; i++)
        row[i] = from[columns.codes[i]];
}

static void *carve(uint8_t **block, size_t bytes) {
    *block += bytes;
    return *block - bytes;
}

guess_pool *pool_select(worker self, const guess_pool *source, secret_set secrets,
                        const guess_list *columns) {
    const answer_table *table = &self.shared->table;
    bool has_rows = source->rows || secrets.size <= MOST_LABELLED;
    uint32_t count = columns ? columns->count : source->count;
    size_t stride = row_stride(count), cell_bytes = has_rows ? (secrets.size + 1) * stride : 0;
    uint8_t *block = allocate(self, sizeof(guess_pool) +
                                        table->secrets * (sizeof(uint8_t *) + sizeof(uint32_t)) +
                                        count * sizeof(uint32_t) + ROW_ALIGNMENT + cell_bytes);
    if (!block)
        return NULL;
    guess_pool *pool = carve(&block, sizeof *pool);
    const uint8_t **rows = (const uint8_t **)carve(&block, table->secrets * sizeof *rows);
    uint32_t *own_columns = carve(&block, table->secrets * sizeof *own_columns);
    uint32_t *codes = carve(&block, count * sizeof *codes);
    uint8_t *cells = block + -(uintptr_t)block % ROW_ALIGNMENT;
    for (uint32_t i = 0; i < count; i++)
        codes[i] = pool_code(source, columns ? columns->codes[i] : i);
    *pool = (guess_pool){count,
                         codes,
                         NULL,
                         own_columns,
                         source->rows ? source->win : secrets.size,
                         stride,
                         has_rows ? rows : NULL,
                         has_rows ? cells + secrets.size * stride : NULL};
    for (int i = 0; i < secrets.size; i++) {
        secret_id secret = secrets.members[i];
        pool_column(pool, table->codes[secret], &own_columns[secret]);
        if (!has_rows)
            continue;
        rows[secret] = cells + i * stride;
        memset(cells + i * stride + count, pool->win, stride - count);
        if (source->rows && columns)
            gather_row(source->rows[secret], *columns, cells + i * stride);
    }
    if (has_rows)
        memset(cells + secrets.size * stride, pool->win, stride);
    if (has_rows && !(source->rows && columns) && !label_cells(self, pool, secrets, cells)) {
        free(pool);
        return NULL;
    }
    return pool;
}
