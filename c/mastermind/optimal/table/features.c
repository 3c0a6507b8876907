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

hard_rules hard_rules_after(const feature_index *index, const hard_rules *before, uint32_t guess,
                            uint32_t secret) {
    hard_rules after = *before;
    for (int i = 0; i < index->per_code; i++) {
        feature held = features_at(index, secret)[i];
        bool is_new = index->holders[held * index->words + guess / 64] >> guess % 64 & 1;
        for (int k = 0; is_new && k < before->count; k++)
            is_new = before->required[k] != held;
        if (is_new)
            after.required[after.count++] = held;
    }
    return after;
}

uint32_t hard_rules_allow(const feature_index *index, const hard_rules *rules, uint32_t codes,
                          uint32_t *allowed) {
    uint32_t count = 0;
    for (uint32_t first = 0; first < codes; first += 64) {
        uint64_t bits = codes - first < 64 ? ((uint64_t)1 << (codes - first)) - 1 : UINT64_MAX;
        for (int i = 0; i < rules->count; i++)
            bits &= index->holders[rules->required[i] * index->words + first / 64];
        for (; bits; bits &= bits - 1)
            allowed[count++] = first + __builtin_ctzll(bits);
    }
    return count;
}
