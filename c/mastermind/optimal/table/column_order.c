// An order of the guesses in which those that matter at a position come first.
//
// Of equivalent guesses the search plays the lowest, so the symbols that no guess has used yet are
// the highest. They are twins: they can be swapped at will. Only guesses that bring in twins in
// rising order are then worth a look, and here those are the start of every row.
#include <stdlib.h>

#include "mastermind/optimal/table/answer_table.h"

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

bool table_order_columns(answer_table *table) {
    const mm_game *game = table->game;
    uint32_t *codes = table->order = calloc(2 * game->count + table->secrets, sizeof *codes);
    if (!codes)
        return false;
    uint32_t *places = codes + game->count, *columns = places + game->count;
    // A counting sort, in which `places` holds the keys at first.
    for (uint32_t code = 0; code < game->count; code++)
        table->needed[places[code] = (uint32_t)most_twins(game, code)]++;
    uint32_t next[MM_MAX_SWAPPED + 1] = {0};
    for (int twins = game->symbols; twins >= 0; twins--)
        table->needed[twins] += next[twins] = table->needed[twins + 1];
    for (uint32_t code = 0; code < game->count; code++)
        codes[places[code] = next[places[code]]++] = code;
    for (uint32_t secret = 0; secret < table->secrets; secret++)
        columns[secret] = places[table->codes[secret]];
    table->all = (guess_pool){game->count, codes, places, columns, .stride = table->all.stride};
    return true;
}
