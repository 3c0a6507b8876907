// Elimination of nodes from a linear_system, after Grassmann, Taksar and Heyman (1985).
//
// An edge from a node to itself is dropped, and the others are divided by their sum. Nothing is
// ever subtracted, so the result is accurate however slowly the chain is left.
#include "graph/markov/reduction.h"

enum { SPARE_BYTES = 1 << 12, FEW_NODES = 100 };

// The error of a product whose low half underflows.
#define UNDERFLOW 1e-290

static real *constants_of(const reduction *rest, uint32_t node) {
    return rest->constants + (size_t)node * rest->width;
}

// A copy of the `count` items with room for more. The old ones are freed with the pool.
static void *grow(reduction *rest, const void *items, uint32_t count, uint32_t *capacity,
                  size_t item_size) {
    uint32_t larger = (count + count / 2 + 4) & ~1U;
    size_t size = larger * item_size;
    if (size > rest->spare_size) {
        size_t chunk = size + SPARE_BYTES + rest->grown / 4;
        rest->spare = pool_take(&rest->memory, chunk, 1);
        rest->spare_size = rest->spare ? chunk : 0;
        rest->grown += chunk;
    }
    void *copy = rest->spare;
    if (!copy)
        return NULL;
    rest->spare += size;
    rest->spare_size -= size;
    *capacity = larger;
    return count ? memcpy(copy, items, count * item_size) : copy;
}

// Adds to the entry for `target` in the row whose places are marked.
static void add_entry(reduction *rest, uint32_t node, uint32_t target, real chance) {
    equation *row = &rest->rows[node], *used = &rest->rows[target];
    if (rest->place[target]) {
        entry *old = &row->entries[rest->place[target] - 1];
        old->chance = real_add(old->chance, chance);
        return;
    }
    entry *entries = row->count < row->capacity
                         ? row->entries
                         : grow(rest, row->entries, row->count, &row->capacity, sizeof *entries);
    if (!entries)
        return;
    row->entries = entries;
    uint32_t *users =
        used->user_count < used->user_capacity
            ? used->users
            : grow(rest, used->users, used->user_count, &used->user_capacity, sizeof *users);
    if (!users)
        return;
    used->users = users;
    entries[row->count++] = (entry){chance, target};
    users[used->user_count++] = node;
    used->in_degree++;
    rest->place[target] = row->count;
}

static void unmark_places(reduction *rest, const equation *row) {
    for (uint32_t i = 0; i < row->count; i++)
        rest->place[row->entries[i].node] = 0;
}

static void start_row(reduction *rest, uint32_t node) {
    const linear_system *system = rest->system;
    uint32_t columns = system->columns;
    real *constants = constants_of(rest, node);
    if (system->reward)
        memcpy(constants, system->reward + (size_t)node * columns, columns * sizeof *constants);
    for (uint32_t edge = system->moves.first[node]; edge < system->moves.first[node + 1]; edge++) {
        uint32_t target = system->moves.target[edge];
        real chance = system->chance[edge];
        if (target >= system->moves.count) {
            const real *given = system->x + (size_t)target * columns;
            for (uint32_t column = 0; column < columns; column++)
                constants[column] = real_add_product(constants[column], chance, given[column]);
            constants[columns] = real_add(constants[columns], chance);
        } else if (target != node) {
            add_entry(rest, node, target, chance);
        }
    }
    unmark_places(rest, &rest->rows[node]);
    rest->rows[node].moves = 1;
    rest->live[node] = node;
}

void reduction_start(reduction *rest, const linear_system *system) {
    uint32_t count = system->moves.count;
    *rest = (reduction){.system = system, .width = system->columns + 1, .live_count = count};
    rest->rows = pool_take(&rest->memory, count, sizeof *rest->rows);
    rest->constants = pool_take(&rest->memory, count, rest->width * sizeof(real));
    rest->live = pool_take(&rest->memory, count, sizeof *rest->live);
    rest->gone = pool_take(&rest->memory, count, sizeof *rest->gone);
    rest->place = pool_take(&rest->memory, count, sizeof *rest->place);
    for (uint32_t node = 0; node < count && !rest->memory.failed; node++)
        start_row(rest, node);
    rest->work = system->moves.first[count];
}

void reduction_normalise(reduction *rest, uint32_t node) {
    equation *row = &rest->rows[node];
    real *constants = constants_of(rest, node), total = constants[rest->width - 1];
    for (uint32_t i = 0; i < row->count; i++)
        total = real_add(total, row->entries[i].chance);
    rest->work += row->count + rest->width;
    if (fabs(real_excess(total, real_of(1))) <= REAL_ROUNDING)
        return;
    real scale = real_divide(real_of(1), total);
    for (uint32_t i = 0; i < row->count; i++)
        row->entries[i].chance = real_multiply(row->entries[i].chance, scale);
    for (uint32_t column = 0; column < rest->width; column++)
        constants[column] = real_multiply(constants[column], scale);
    row->moves *= scale.high;
}

// Replaces the entry for `node` in the row of `user` by the row of `node`.
static void replace_entry(reduction *rest, uint32_t user, uint32_t node) {
    equation *row = &rest->rows[user];
    const equation *source = &rest->rows[node];
    real share = {0};
    for (uint32_t i = 0; i < row->count; i++) {
        if (row->entries[i].node == node) {
            share = row->entries[i].chance;
            row->entries[i] = row->entries[--row->count];
        }
        if (i < row->count)
            rest->place[row->entries[i].node] = i + 1;
    }
    for (uint32_t i = 0; i < source->count; i++) {
        const entry *next = &source->entries[i];
        if (next->node != user)
            add_entry(rest, user, next->node, real_multiply(share, next->chance));
    }
    unmark_places(rest, row);
    real *constants = constants_of(rest, user);
    const real *added = constants_of(rest, node);
    for (uint32_t column = 0; column < rest->width; column++)
        constants[column] = real_add_product(constants[column], share, added[column]);
    row->moves += share.high * source->moves;
    rest->work += source->count + rest->width + row->count / 8.0;
}

static void eliminate(reduction *rest, uint32_t node) {
    equation *row = &rest->rows[node];
    reduction_normalise(rest, node);
    row->eliminated = true;
    rest->gone[rest->gone_count++] = node;
    for (uint32_t i = 0; i < row->count; i++)
        rest->rows[row->entries[i].node].in_degree--;
    for (uint32_t i = 0; i < row->user_count; i++)
        if (!rest->rows[row->users[i]].eliminated)
            replace_entry(rest, row->users[i], node);
}

// The Markowitz bound on the fill: how many entries the rows gain if this node is eliminated.
static double fill(const reduction *rest, uint32_t node) {
    const equation *row = &rest->rows[node];
    return (double)row->in_degree * row->count - row->in_degree - row->count;
}

// One pass over the live nodes. Returns the least fill among those that it leaves.
static double eliminate_up_to(const job *run, reduction *rest, double most_fill, size_t room) {
    uint32_t kept = 0;
    double least = INFINITY;
    for (uint32_t i = 0; i < rest->live_count; i++) {
        uint32_t node = rest->live[i];
        double cost = fill(rest, node);
        if (cost <= most_fill && rest->grown <= room && !rest->memory.failed &&
            !job_cancelled(run)) {
            eliminate(rest, node);
        } else {
            rest->live[kept++] = node;
            least = cost < least ? cost : least;
        }
    }
    rest->live_count = kept;
    return least;
}

void reduction_trim(const job *run, reduction *rest) {
    uint32_t before;
    do {
        before = rest->live_count;
        eliminate_up_to(run, rest, 0, SIZE_MAX);
    } while (rest->live_count < before - before / 16);
    if (rest->live_count <= FEW_NODES)
        reduction_finish(run, rest, INFINITY, SIZE_MAX);
}

void reduction_finish(const job *run, reduction *rest, double work, size_t room) {
    double most_fill = 0, slack = 2;
    while (rest->live_count && rest->grown <= room && !rest->memory.failed && !job_cancelled(run)) {
        uint32_t before = rest->live_count;
        double least = fmax(eliminate_up_to(run, rest, most_fill, room), 0);
        // The fill only grows as nodes are eliminated, so the least fill predicts a failure.
        if (rest->live_count && rest->work + least * rest->live_count / 4 > work)
            return;
        // If a pass eliminated few nodes, the next one allows more fill.
        slack = before - rest->live_count <= before / 256 ? 2 * slack : 2;
        most_fill = 1.25 * least + slack;
    }
}

double reduction_substitute(reduction *rest, double live_error) {
    const linear_system *system = rest->system;
    uint32_t columns = system->columns;
    for (uint32_t i = rest->gone_count; i-- > 0;) {
        equation *row = &rest->rows[rest->gone[i]];
        real *x = system->x + (size_t)rest->gone[i] * columns;
        memcpy(x, constants_of(rest, rest->gone[i]), columns * sizeof *x);
        for (uint32_t j = 0; j < row->count; j++) {
            const entry *next = &row->entries[j];
            const real *known = system->x + (size_t)next->node * columns;
            for (uint32_t column = 0; column < columns; column++)
                x[column] = real_add_product(x[column], next->chance, known[column]);
            row->moves += next->chance.high * rest->rows[next->node].moves;
        }
    }
    double largest = 1, longest = 0;
    for (uint32_t node = 0; node < system->moves.count; node++) {
        longest += rest->rows[node].moves;
        for (uint32_t column = 0; column < columns; column++) {
            double size = fabs(system->x[(size_t)node * columns + column].high);
            if (!isfinite(size))
                return INFINITY;
            largest = size > largest ? size : largest;
        }
    }
    // By the Markov chain tree theorem, a relative error in one row makes at most twice that in any
    // x (O'Cinneide, 1993). What underflows is lost once a move.
    double error = largest * (live_error + rest->work * (8 * REAL_ROUNDING + UNDERFLOW * longest));
    return isfinite(error) ? error : INFINITY;
}
