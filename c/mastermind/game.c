// The codes of a game. answers.c has the rest.
#include "mastermind/game.h"

#include <stdlib.h>
#include <string.h>

uint32_t mm_shape_size(int pegs, int symbols, bool repeats) {
    if (!repeats && pegs > symbols)
        return 0;
    uint64_t size = 1;
    for (int peg = 0; peg < pegs; peg++) {
        size *= (uint64_t)(repeats ? symbols : symbols - peg);
        if (size > MM_MAX_CODES)
            return MM_MAX_CODES + 1;
    }
    return (uint32_t)size;
}

static mm_game *empty_game(int pegs, int symbols, size_t room) {
    mm_game *game = malloc(sizeof *game);
    if (!game)
        return NULL;
    // The odd cache line keeps the planes of 2^n codes out of each other's cache sets.
    *game = (mm_game){.pegs = pegs, .symbols = symbols, .stride = room + 64};
    game->planes = malloc(game->stride * (size_t)pegs);
    if (game->planes)
        return game;
    free(game);
    return NULL;
}

void mm_game_free(mm_game *game) {
    if (!game)
        return;
    free(game->planes);
    free(game->secrets);
    free(game->table);
    free(game->table_rows);
    free(game);
}

// Writes the pegs from `peg` on of all codes that avoid `used`, and returns the next code's number.
static uint32_t enumerate(mm_game *game, int symbols, int peg, bool *used, uint32_t next) {
    uint8_t *plane = game->planes + (size_t)peg * game->stride;
    for (int symbol = 0; symbol < symbols; symbol++) {
        if (used[symbol])
            continue;
        if (peg == game->pegs - 1) {
            plane[next++] = (uint8_t)symbol;
            continue;
        }
        uint32_t first = next;
        used[symbol] = !game->repeats;
        next = enumerate(game, symbols, peg + 1, used, first);
        used[symbol] = false;
        memset(plane + first, symbol, next - first);
    }
    return next;
}

static void keep_valid(mm_game *game, const uint8_t *valid) {
    uint32_t kept = 0;
    for (int peg = 0; peg < game->pegs; peg++) {
        uint8_t *plane = game->planes + (size_t)peg * game->stride;
        kept = 0;
        for (uint32_t code = 0; code < game->count; code++)
            if (valid[code])
                plane[kept++] = plane[code];
    }
    game->count = kept;
}

static int compare_code(const mm_game *game, uint32_t code, const uint8_t *symbols) {
    for (int peg = 0; peg < game->pegs; peg++)
        if (mm_symbol(game, code, peg) != symbols[peg])
            return mm_symbol(game, code, peg) - symbols[peg];
    return 0;
}

// Adds a code that is higher than all the game has.
static void append(mm_game *game, const uint8_t *symbols) {
    for (int peg = 0; peg < game->pegs; peg++)
        game->planes[(size_t)peg * game->stride + game->count] = symbols[peg];
    game->count++;
}

static bool has_repeats(const uint8_t *symbols, int pegs) {
    for (int peg = 1; peg < pegs; peg++)
        if (memchr(symbols, symbols[peg], (size_t)peg))
            return true;
    return false;
}

typedef struct {
    uint8_t symbols[MM_MAX_PEGS + 1];
} spelling;

static int by_symbols(const void *one, const void *other) {
    return memcmp(one, other, sizeof(spelling));
}

static bool add_listed(mm_game *game, const mm_codes *codes) {
    size_t pegs = (size_t)game->pegs;
    spelling *sorted = calloc(codes->listed + 1, sizeof *sorted);
    if (!sorted)
        return false;
    for (size_t i = 0; i < codes->listed; i++)
        memcpy(sorted[i].symbols, codes->list + i * pegs, pegs);
    qsort(sorted, codes->listed, sizeof *sorted, by_symbols);
    for (size_t i = 0; i < codes->listed; i++)
        if (i == 0 || by_symbols(&sorted[i - 1], &sorted[i]) != 0) {
            append(game, sorted[i].symbols);
            game->repeats = game->repeats || has_repeats(sorted[i].symbols, game->pegs);
        }
    free(sorted);
    return true;
}

// A game in which each of these codes is a secret.
static mm_game *game_of_codes(int pegs, int symbols, const mm_codes *codes) {
    mm_game *game = empty_game(pegs, symbols,
                               codes->list ? codes->listed
                                           : mm_shape_size(pegs, codes->symbols, codes->repeats));
    if (!game || (codes->list && !add_listed(game, codes))) {
        mm_game_free(game);
        return NULL;
    }
    if (!codes->list) {
        game->repeats = codes->repeats;
        game->count = enumerate(game, codes->symbols, 0, (bool[MM_MAX_SYMBOLS]){false}, 0);
        if (codes->valid)
            keep_valid(game, codes->valid);
    }
    game->secret_count = game->count;
    return game;
}

static void merge(mm_game *game, const mm_game *secrets, const mm_game *guesses) {
    uint8_t symbols[MM_MAX_PEGS] = {0};
    for (uint32_t secret = 0, guess = 0; secret < secrets->count || guess < guesses->count;) {
        if (guess < guesses->count)
            mm_code_symbols(guesses, guess, symbols);
        int order = secret == secrets->count  ? 1
                    : guess == guesses->count ? -1
                                              : compare_code(secrets, secret, symbols);
        guess += order >= 0;
        if (order <= 0) {
            mm_code_symbols(secrets, secret++, symbols);
            game->secrets[game->secret_count++] = game->count;
        }
        append(game, symbols);
    }
    game->repeats = secrets->repeats || guesses->repeats;
}

mm_game *mm_game_of(int pegs, int symbols, const mm_codes *secrets, const mm_codes *guesses) {
    mm_game *hidden = game_of_codes(pegs, symbols, secrets);
    if (!hidden || !guesses)
        return hidden;
    mm_game *further = game_of_codes(pegs, symbols, guesses);
    mm_game *game =
        further ? empty_game(pegs, symbols, (size_t)hidden->count + further->count) : NULL;
    if (game && (game->secrets = malloc(((size_t)hidden->count + 1) * sizeof *game->secrets))) {
        merge(game, hidden, further);
    } else {
        mm_game_free(game);
        game = NULL;
    }
    mm_game_free(hidden);
    mm_game_free(further);
    return game;
}

bool mm_find_code(const mm_game *game, const uint8_t *symbols, uint32_t *code) {
    for (uint32_t low = 0, high = game->count; low < high;) {
        *code = low + (high - low) / 2;
        int order = compare_code(game, *code, symbols);
        if (order == 0)
            return true;
        if (order < 0)
            low = *code + 1;
        else
            high = *code;
    }
    return false;
}

bool mm_find_place(const uint32_t *codes, uint32_t count, uint32_t code, uint32_t *place) {
    uint32_t low = 0;
    for (uint32_t left = count; left > 1; left -= left / 2)
        low += codes[low + left / 2] <= code ? left / 2 : 0;
    *place = low;
    return count > 0 && codes[low] == code;
}
