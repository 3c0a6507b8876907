#include "mastermind/optimal/table/features.h"

#include <stdlib.h>

void features_of(const mm_game *game, uint32_t code, feature *found) {
    uint8_t symbols[MM_MAX_PEGS];
    mm_code_symbols(game, code, symbols);
    for (int peg = 0; peg < game->pegs; peg++) {
        int earlier = 0;
        for (int other = 0; other < peg; other++)
            earlier += symbols[other] == symbols[peg];
        *found++ = (feature)(2 * (symbols[peg] * game->pegs + peg));
        *found++ = (feature)(2 * (symbols[peg] * game->pegs + earlier) + 1);
    }
}

bool feature_index_create(feature_index *index, const mm_game *game) {
    *index = (feature_index){.per_code = 2 * game->pegs, .words = (game->count + 63) / 64};
    index->by_code = calloc(game->count, index->per_code * sizeof *index->by_code);
    index->holders = calloc(feature_count(game), index->words * sizeof *index->holders);
    if (!index->by_code || !index->holders)
        return false;
    for (uint32_t code = 0; code < game->count; code++) {
        feature *found = index->by_code + (size_t)code * index->per_code;
        features_of(game, code, found);
        for (int i = 0; i < index->per_code; i++)
            index->holders[found[i] * index->words + code / 64] |= (uint64_t)1 << code % 64;
    }
    return true;
}

void feature_index_destroy(feature_index *index) {
    free(index->by_code);
    free(index->holders);
}
