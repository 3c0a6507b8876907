// Gauss-Seidel iteration on the nodes that elimination has left, with bounds on its error.
//
// Each sweep adds an increment to x, and another to the chance of having left the chain. The next
// increments are the same nonnegative map of these. So the least and greatest ratio between the two
// bound all that is still to come, and they close in as fast as the chain mixes, however slowly it
// is left.
#include "graph/markov/reduction.h"

enum { SWEEPS_BETWEEN_CHECKS = 8 };

// Below this an increment has too few digits for a ratio.
#define TINY 1e-250

void iteration_start(iteration *sweeping, reduction *rest) {
    uint32_t count = rest->live_count, edges = 0;
    for (uint32_t i = 0; i < count; i++) {
        reduction_normalise(rest, rest->live[i]);
        edges += rest->rows[rest->live[i]].count;
        rest->place[rest->live[i]] = i;
    }
    *sweeping = (iteration){.rest = rest, .error = INFINITY};
    sweeping->moves = digraph_new(&rest->memory, count, edges);
    sweeping->chance = pool_take(&rest->memory, edges, sizeof(real));
    sweeping->sums = pool_take(&rest->memory, count, rest->width * sizeof(real));
    sweeping->increments = pool_take(&rest->memory, count, rest->width * sizeof(real));
    if (rest->memory.failed)
        return;
    for (uint32_t i = 0, edge = 0; i < count; i++) {
        const equation *row = &rest->rows[rest->live[i]];
        for (uint32_t j = 0; j < row->count; j++, edge++) {
            sweeping->moves.target[edge] = rest->place[row->entries[j].node];
            sweeping->chance[edge] = row->entries[j].chance;
        }
        sweeping->moves.first[i + 1] = edge;
    }
}

static void sweep(iteration *sweeping) {
    const reduction *rest = sweeping->rest;
    const digraph *moves = &sweeping->moves;
    size_t width = rest->width;
    for (uint32_t node = 0; node < moves->count; node++) {
        real *restrict increment = sweeping->increments + node * width;
        for (size_t column = 0; column < width; column++)
            increment[column] =
                sweeping->sweeps ? real_of(0) : rest->constants[rest->live[node] * width + column];
        for (uint32_t edge = moves->first[node]; edge < moves->first[node + 1]; edge++) {
            const real *next = sweeping->increments + moves->target[edge] * width;
            real chance = sweeping->chance[edge];
            for (size_t column = 0; column < width; column++)
                increment[column] = real_add_product(increment[column], chance, next[column]);
        }
        real *sum = sweeping->sums + node * width;
        for (size_t column = 0; column < width; column++)
            sum[column] = real_add(sum[column], increment[column]);
    }
    sweeping->sweeps++;
}

// The middle of the ratios of a column's increments to those of leaving, and half their spread.
static double ratio_spread(const iteration *sweeping, uint32_t column, real *middle) {
    size_t width = sweeping->rest->width;
    real least = real_of(INFINITY), most = real_of(-INFINITY);
    for (uint32_t node = 0; node < sweeping->moves.count; node++) {
        const real *increment = sweeping->increments + node * width;
        if (increment[width - 1].high < TINY) {
            if (increment[width - 1].high != 0 || increment[column].high != 0)
                return INFINITY;
            continue;
        }
        real ratio = real_divide(increment[column], increment[width - 1]);
        least = real_excess(ratio, least) < 0 ? ratio : least;
        most = real_excess(ratio, most) > 0 ? ratio : most;
    }
    *middle = real_multiply(real_add(least, most), real_of(0.5));
    return isfinite(least.high) ? real_excess(most, least) / 2 : INFINITY;
}

// Writes the best guess at a column, and returns its error.
static double estimate(const iteration *sweeping, uint32_t column, double least_left,
                       double most_inside) {
    const reduction *rest = sweeping->rest;
    size_t width = rest->width;
    double largest = 0;
    for (uint32_t node = 0; node < sweeping->moves.count; node++)
        largest = fmax(largest, fabs(sweeping->sums[node * width + column].high));
    // Play that has not left the chain yet is valued by the ratio, and at most by the largest x.
    real worth;
    double doubt = ratio_spread(sweeping, column, &worth);
    if (!(doubt <= largest / least_left)) {
        worth = real_of(0);
        doubt = least_left > 0 ? largest / least_left : INFINITY;
    }
    for (uint32_t node = 0; node < sweeping->moves.count; node++) {
        const real *sum = sweeping->sums + node * width;
        rest->system->x[rest->live[node] * (width - 1) + column] =
            real_add_product(sum[column], real_subtract(real_of(1), sum[width - 1]), worth);
    }
    return most_inside * doubt / fmax(1, fmax(largest, fabs(worth.high) * most_inside));
}

static double check(iteration *sweeping) {
    size_t width = sweeping->rest->width;
    double least_left = 1, most_inside = 0, error = 0;
    for (uint32_t node = 0; node < sweeping->moves.count; node++) {
        real left = sweeping->sums[node * width + width - 1];
        least_left = fmin(least_left, left.high);
        most_inside = fmax(most_inside, real_excess(real_of(1), left));
    }
    if (!(least_left > 0))
        return INFINITY;
    for (uint32_t column = 0; column + 1 < width; column++)
        error = fmax(error, estimate(sweeping, column, least_left, most_inside));
    if (error <= sweeping->rest->system->goal) {
        // A bound on the mean number of moves until the chain is left.
        double moves = 0;
        for (uint32_t node = 0; node < sweeping->moves.count; node++)
            moves += sweeping->rest->rows[sweeping->rest->live[node]].moves;
        for (uint32_t node = 0; node < sweeping->moves.count; node++)
            sweeping->rest->rows[sweeping->rest->live[node]].moves =
                moves * (double)sweeping->sweeps / least_left;
    }
    return error;
}

bool iteration_continue(const job *run, iteration *sweeping, double work) {
    reduction *rest = sweeping->rest;
    uint32_t count = sweeping->moves.count;
    double per_sweep = (double)sweeping->moves.first[count] + count, until = rest->work + work;
    while (rest->work < until && !job_cancelled(run)) {
        sweep(sweeping);
        rest->work += per_sweep;
        if (sweeping->sweeps % SWEEPS_BETWEEN_CHECKS == 0) {
            sweeping->error = check(sweeping);
            if (sweeping->error <= rest->system->goal)
                return true;
        }
    }
    return false;
}
