// The answers of a game, one at a time.
#include <stdlib.h>
#include <string.h>

#include "mastermind/game.h"

// Exact pegs are matched first, and then the rest of the guess from the left.
int mm_mark_pegs(int pegs, const uint8_t *secret, const uint8_t *guess, uint8_t *marks) {
    int8_t unmatched[MM_MAX_SYMBOLS] = {0};
    int score = 0;
    for (int peg = 0; peg < pegs; peg++)
        if (secret[peg] != guess[peg])
            unmatched[secret[peg]]++;
    for (int peg = 0; peg < pegs; peg++) {
        marks[peg] = secret[peg] == guess[peg]     ? MM_EXACT
                     : unmatched[guess[peg]]-- > 0 ? MM_PRESENT
                                                   : MM_ABSENT;
        score += (marks[peg] != MM_ABSENT) * (pegs + 1) + (marks[peg] == MM_EXACT);
    }
    return score;
}

int mm_answer(const mm_game *game, uint32_t secret, uint32_t guess) {
    if (game->answering == MM_BY_TABLE)
        return mm_table_row(game, secret)[guess];
    uint8_t hidden[MM_MAX_PEGS] = {0}, tried[MM_MAX_PEGS] = {0}, marks[MM_MAX_PEGS];
    mm_code_symbols(game, secret, hidden);
    mm_code_symbols(game, guess, tried);
    int score = mm_mark_pegs(game->pegs, hidden, tried, marks), number = 0;
    for (int peg = 0; peg < game->pegs; peg++)
        number = 3 * number + marks[peg];
    return game->answering == MM_BY_MARKS ? number : game->told[score];
}

void mm_answer_marks(const mm_game *game, int answer, int *marks) {
    for (int peg = game->pegs - 1; peg >= 0; peg--, answer /= 3)
        marks[peg] = answer % 3;
}

bool mm_keeps_clue(const mm_game *game, uint32_t code, mm_clue clue) {
    int marks[MM_MAX_PEGS];
    mm_answer_marks(game, clue.answer, marks);
    for (int peg = 0; peg < game->pegs; peg++) {
        uint8_t symbol = mm_symbol(game, clue.guess, peg);
        int spare = 0;
        for (int other = 0; marks[peg] != MM_ABSENT && other < game->pegs; other++)
            spare += (mm_symbol(game, code, other) == symbol) -
                     (marks[other] != MM_ABSENT && mm_symbol(game, clue.guess, other) == symbol);
        if (spare < 0 || (marks[peg] == MM_EXACT && mm_symbol(game, code, peg) != symbol))
            return false;
    }
    return true;
}

static void tell(mm_game *game, mm_answering answering, int answers, int win) {
    game->answering = answering;
    game->answers = answers;
    game->win = win;
    mm_find_swaps(game);
}

void mm_game_tell_scores(mm_game *game, int answers, int win, const uint8_t *told) {
    memcpy(game->told, told, (size_t)(game->pegs + 1) * (size_t)(game->pegs + 1));
    tell(game, MM_BY_SCORE, answers, win);
}

void mm_game_tell_marks(mm_game *game) {
    int answers = (int)mm_shape_size(game->pegs, 3, true);
    tell(game, MM_BY_MARKS, answers, answers - 1);
}

bool mm_game_tell_table(mm_game *game, int answers, int win, uint8_t *table) {
    game->table = table;
    if (game->secrets) {
        game->table_rows = malloc(game->count * sizeof *game->table_rows);
        if (!game->table_rows)
            return false;
        for (uint32_t code = 0; code < game->count; code++)
            game->table_rows[code] = MM_NO_ROW;
    }
    for (uint32_t place = 0; place < game->secret_count; place++) {
        table[(size_t)place * game->count + mm_secret(game, place)] = (uint8_t)win;
        if (game->secrets)
            game->table_rows[game->secrets[place]] = place;
    }
    tell(game, MM_BY_TABLE, answers, win);
    return true;
}
