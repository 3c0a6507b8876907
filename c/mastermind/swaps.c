// Finds which swaps of two pegs, or of two symbols, leave a game's rules as they are.
#include <stdlib.h>

#include "mastermind/game.h"

typedef struct {
    mm_game *game;
    int secret_symbols; // if the secrets are all arrangements of the first so many, else 0
    uint32_t *image;    // of each code under the swap, in a game with a table
    bool of_pegs;
    int one, other;
} swap;

static bool find_image(const swap *tried, uint32_t code, uint32_t *image) {
    uint8_t symbols[MM_MAX_PEGS] = {0};
    mm_code_symbols(tried->game, code, symbols);
    if (tried->of_pegs) {
        uint8_t held = symbols[tried->one];
        symbols[tried->one] = symbols[tried->other];
        symbols[tried->other] = held;
    } else {
        for (int peg = 0; peg < tried->game->pegs; peg++)
            if (symbols[peg] == tried->one || symbols[peg] == tried->other)
                symbols[peg] = (uint8_t)(tried->one + tried->other - symbols[peg]);
    }
    return mm_find_code(tried->game, symbols, image);
}

static bool keeps_secrets(const swap *tried) {
    const mm_game *game = tried->game;
    if (tried->secret_symbols)
        return tried->of_pegs ||
               (tried->one < tried->secret_symbols) == (tried->other < tried->secret_symbols);
    for (uint32_t i = 0, image, place; game->secrets && i < game->secret_count; i++)
        if (!find_image(tried, game->secrets[i], &image) ||
            !mm_find_place(game->secrets, game->secret_count, image, &place))
            return false;
    return true;
}

static bool keeps_codes(const swap *tried) {
    for (uint32_t code = 0, image; !tried->game->plain && code < tried->game->count; code++) {
        if (!find_image(tried, code, &image))
            return false;
        if (tried->image)
            tried->image[code] = image;
    }
    return true;
}

static bool keeps_table(const swap *tried) {
    const mm_game *game = tried->game;
    for (uint32_t i = 0; tried->image && i < game->secret_count; i++) {
        const uint8_t *row = mm_table_row(game, mm_secret(game, i));
        const uint8_t *swapped_row = mm_table_row(game, tried->image[mm_secret(game, i)]);
        for (uint32_t guess = 0; guess < game->count; guess++)
            if (row[guess] != swapped_row[tried->image[guess]])
                return false;
    }
    return true;
}

// Being swappable is transitive, so one member speaks for its class.
static void find_classes(swap *tried, int count, uint8_t *classes) {
    for (tried->other = 0; tried->other < count; tried->other++)
        for (tried->one = 0; tried->one < tried->other; tried->one++)
            if (classes[tried->one] == tried->one && keeps_secrets(tried) && keeps_codes(tried) &&
                keeps_table(tried)) {
                classes[tried->other] = (uint8_t)tried->one;
                tried->game->has_swaps = true;
                break;
            }
}

// Spares a game of millions of secrets the test of each one.
static int symbols_of_full_shape(const mm_game *game) {
    int symbols = 0;
    bool repeats = false;
    for (uint32_t i = 0; game->secrets && i < game->secret_count; i++) {
        uint64_t seen = 0;
        for (int peg = 0; peg < game->pegs; peg++) {
            int symbol = mm_symbol(game, game->secrets[i], peg);
            symbols = symbol < symbols ? symbols : symbol + 1;
            repeats |= seen >> symbol & 1;
            seen |= UINT64_C(1) << symbol;
        }
    }
    return game->secret_count == mm_shape_size(game->pegs, symbols, repeats) ? symbols : 0;
}

void mm_find_swaps(mm_game *game) {
    game->has_swaps = false;
    game->plain =
        !game->table && game->count == mm_shape_size(game->pegs, game->symbols, game->repeats);
    for (int peg = 0; peg < game->pegs; peg++)
        game->peg_class[peg] = (uint8_t)peg;
    for (int symbol = 0; symbol < game->symbols; symbol++)
        game->symbol_class[symbol] = (uint8_t)symbol;
    if (game->symbols > MM_MAX_SWAPPED)
        return;
    swap tried = {.game = game, .secret_symbols = symbols_of_full_shape(game)};
    if (game->table && !(tried.image = calloc(game->count, sizeof *tried.image)))
        return;
    find_classes(&tried, game->symbols, game->symbol_class);
    // Marks move with their pegs.
    tried.of_pegs = true;
    if (game->answering != MM_BY_MARKS)
        find_classes(&tried, game->pegs, game->peg_class);
    free(tried.image);
}
