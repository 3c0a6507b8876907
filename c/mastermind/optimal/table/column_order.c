#include "mastermind/optimal/table/column_order.h"

#include <stdlib.h>

static bool brings_in_rising(const uint8_t *symbols, int pegs, int lowest_twin) {
    for (int peg = 0, next = lowest_twin; peg < pegs; peg++) {
        if (symbols[peg] > next)
            return false;
        next += symbols[peg] == next;
    }
    return true;
}

// The most twins with which the guess still matters. It then matters with fewer too.
static int most_twins(const mm_game *game, uint32_t code) {
    uint8_t symbols[MM_MAX_PEGS];
    mm_code_symbols(game, code, symbols);
    int twins = 1;
    while (twins < game->symbols &&
           brings_in_rising(symbols, game->pegs, game->symbols - twins - 1))
        twins++;
    return twins;
}

bool column_order_create(column_order *order, const mm_set *secrets) {
    const mm_game *game = secrets->game;
    *order = (column_order){.codes = malloc(game->count * sizeof *order->codes),
                            .places = malloc(game->count * sizeof *order->places),
                            .columns = malloc(secrets->count * sizeof *order->columns)};
    if (!order->codes || !order->places || !order->columns)
        return false;
    // A counting sort, in which `places` holds the keys at first.
    for (uint32_t code = 0; code < game->count; code++)
        order->needed[order->places[code] = (uint32_t)most_twins(game, code)]++;
    uint32_t next[MM_MAX_SWAPPED + 1] = {0};
    for (int twins = game->symbols; twins >= 0; twins--)
        order->needed[twins] += next[twins] = order->needed[twins + 1];
    for (uint32_t code = 0; code < game->count; code++)
        order->codes[order->places[code] = next[order->places[code]]++] = code;
    for (uint32_t secret = 0; secret < secrets->count; secret++)
        order->columns[secret] = order->places[secrets->codes[secret]];
    return true;
}

void column_order_destroy(column_order *order) {
    free(order->codes);
    free(order->places);
    free(order->columns);
}
