#include "mastermind/symmetry.h"

#include <string.h>

// Any share of the symmetries is sound, and each further one removes fewer guesses.
enum { MOST_MIRRORS = 64, NONE = 0xff };

// An exchange of pegs, with the exchange of symbols that restores every guess played.
typedef struct {
    uint8_t peg[MM_MAX_PEGS], symbol[MM_MAX_SWAPPED];
} mirror;

// Symbols that are interchangeable, because none was played or all are ruled out, form a chain in
// rising order. The lowest of a class of guesses takes up each chain from its start.
typedef struct {
    const mm_game *game;
    uint8_t start[MM_MAX_SWAPPED], next[MM_MAX_SWAPPED];
    uint64_t needs[MM_MAX_SWAPPED]; // the symbol that must come earlier in the guess, as a bit
    int mirror_count;
    mirror mirrors[MOST_MIRRORS];
} symmetries;

static uint64_t symbols_of(const mm_game *game, const uint32_t *codes, size_t count) {
    uint64_t found = 0, all = (UINT64_C(1) << game->symbols) - 1;
    for (size_t i = 0; i < count && found != all; i++)
        for (int peg = 0; peg < game->pegs; peg++)
            found |= UINT64_C(1) << mm_symbol(game, codes[i], peg);
    return found;
}

static void chain(symmetries *found, uint64_t members, bool as_one) {
    uint8_t last[MM_MAX_SWAPPED];
    memset(last, NONE, sizeof last);
    for (int symbol = 0; symbol < found->game->symbols; symbol++) {
        if (!(members >> symbol & 1))
            continue;
        uint8_t *previous = &last[found->game->symbol_class[symbol]];
        if (*previous != NONE) {
            found->start[symbol] = found->start[*previous];
            found->next[*previous] = (uint8_t)symbol;
            found->needs[symbol] = UINT64_C(1) << (as_one ? MM_MAX_SWAPPED : *previous);
        }
        *previous = (uint8_t)symbol;
    }
}

static void find_chains(symmetries *found, const mm_set *candidates, uint64_t played) {
    const mm_game *game = found->game;
    for (int symbol = 0; symbol < game->symbols; symbol++)
        found->start[symbol] = found->next[symbol] = (uint8_t)symbol;
    uint64_t possible = symbols_of(game, candidates->codes, candidates->count);
    chain(found, possible & ~played, false);
    // Where symbols may repeat, the first that is ruled out can stand for all of them.
    chain(found, ~possible, game->plain && game->repeats);
}

static bool restores(const mm_game *game, mirror *trial, const uint32_t *history, size_t played) {
    memset(trial->symbol, NONE, sizeof trial->symbol);
    for (size_t i = 0; i < played; i++)
        for (int peg = 0; peg < game->pegs; peg++) {
            uint8_t from = mm_symbol(game, history[i], trial->peg[peg]);
            uint8_t to = mm_symbol(game, history[i], peg);
            if (game->symbol_class[from] != game->symbol_class[to] ||
                (trial->symbol[from] != NONE && trial->symbol[from] != to))
                return false;
            trial->symbol[from] = to;
        }
    for (int symbol = 0; symbol < game->symbols; symbol++)
        if (trial->symbol[symbol] == NONE)
            trial->symbol[symbol] = (uint8_t)symbol;
    return true;
}

// Tries each way to add `swaps` more swaps of two pegs to `trial`, among the pegs from `first` on.
static void find_mirrors(symmetries *found, mirror trial, int first, int swaps,
                         const uint32_t *history, size_t played) {
    const mm_game *game = found->game;
    if (swaps == 0) {
        if (found->mirror_count < MOST_MIRRORS && restores(game, &trial, history, played))
            found->mirrors[found->mirror_count++] = trial;
        return;
    }
    for (int one = first; one < game->pegs; one++)
        for (int other = one + 1; other < game->pegs; other++) {
            if (trial.peg[one] != one || trial.peg[other] != other ||
                game->peg_class[one] != game->peg_class[other])
                continue;
            mirror swapped = trial;
            swapped.peg[one] = (uint8_t)other;
            swapped.peg[other] = (uint8_t)one;
            find_mirrors(found, swapped, one + 1, swaps - 1, history, played);
        }
}

static bool follows_chains(const symmetries *found, uint32_t guess) {
    uint64_t seen = 0, missing = 0;
    for (int peg = 0; peg < found->game->pegs; peg++) {
        uint8_t symbol = mm_symbol(found->game, guess, peg);
        missing |= found->needs[symbol] & ~seen;
        seen |= UINT64_C(1) << symbol;
    }
    return !missing;
}

// Whether the mirror image, renamed to take up each chain from its start, is the lower code.
static bool image_is_lower(const symmetries *found, const mirror *glass, const uint8_t *guess) {
    uint8_t renamed[MM_MAX_SWAPPED], unused[MM_MAX_SWAPPED];
    uint64_t seen = 0, begun = 0;
    for (int peg = 0; peg < found->game->pegs; peg++) {
        uint8_t symbol = glass->symbol[guess[glass->peg[peg]]], start = found->start[symbol];
        if (!(seen >> symbol & 1)) {
            renamed[symbol] = begun >> start & 1 ? unused[start] : start;
            unused[start] = found->next[renamed[symbol]];
            seen |= UINT64_C(1) << symbol;
            begun |= UINT64_C(1) << start;
        }
        if (renamed[symbol] != guess[peg])
            return renamed[symbol] < guess[peg];
    }
    return false;
}

static bool has_lower_image(const symmetries *found, uint32_t guess) {
    uint8_t symbols[MM_MAX_PEGS];
    mm_code_symbols(found->game, guess, symbols);
    for (int i = 0; i < found->mirror_count; i++)
        if (image_is_lower(found, &found->mirrors[i], symbols))
            return true;
    return false;
}

mm_set *mm_unlike_guesses(const mm_set *candidates, const mm_set *pool, const uint32_t *history,
                          size_t played) {
    const mm_game *game = candidates->game;
    if (!game->has_swaps)
        return mm_set_sample(pool, pool->count);
    mm_set *kept = mm_set_new(game, pool->count);
    if (!kept)
        return NULL;
    symmetries found = {.game = game};
    find_chains(&found, candidates, symbols_of(game, history, played));
    mirror identity = {0};
    for (int peg = 0; peg < game->pegs; peg++)
        identity.peg[peg] = (uint8_t)peg;
    for (int swaps = 1; swaps <= 2; swaps++)
        find_mirrors(&found, identity, 0, swaps, history, played);

    for (uint32_t i = 0; i < pool->count; i++)
        if (follows_chains(&found, pool->codes[i]) && !has_lower_image(&found, pool->codes[i]))
            kept->codes[kept->count++] = pool->codes[i];
    return mm_set_trim(kept);
}
