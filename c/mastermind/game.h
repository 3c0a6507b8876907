// A game of Mastermind as the Prolog rules describe it, in three independent parts: the codes that
// may be guessed, those among them that may be the secret, and the answers.
//
// Symbols count from 0. Codes are numbered from 0, lowest first, and stored one plane per peg, so
// that a vector load takes the same peg of many codes:
//
//     code     0 1 2 3 4 5 ...
//     peg 0    0 0 0 1 1 1
//     peg 1    0 1 2 0 1 2
//
// The score of a guess is contained * (pegs + 1) + exact. The answer is what the codemaker tells,
// numbered from 0.
#ifndef PARLOUR_MASTERMIND_GAME_H
#define PARLOUR_MASTERMIND_GAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MM_MAX_PEGS = 15, // so that a score fits a byte
    MM_MAX_SYMBOLS = 255,
    MM_MAX_SWAPPED = 40,  // a game with more symbols is taken to have no symmetries
    MM_MAX_ANSWERS = 256, // marks apart
    MM_MAX_CODES = 1 << 24,
    MM_MAX_TABLE_BYTES = 1 << 28,
};

typedef enum {
    MM_BY_SCORE,
    MM_BY_MARKS, // an mm_mark for each peg, as the digits of a number in base 3, the first highest
    MM_BY_TABLE,
} mm_answering;

typedef enum { MM_ABSENT, MM_PRESENT, MM_EXACT } mm_mark;

// Never changed once its answers are set, so threads may share it.
typedef struct {
    int pegs, symbols;
    bool repeats; // some code may hold a symbol twice
    uint32_t count;
    uint8_t *planes; // [peg][code]
    size_t stride;   // of the planes

    uint32_t secret_count;
    uint32_t *secrets; // lowest first; NULL if every code is one

    mm_answering answering;
    int answers, win;             // only the secret itself gets the answer `win`
    uint8_t told[MM_MAX_ANSWERS]; // the answer to each score
    uint8_t *table;               // [secret][guess]
    uint32_t *table_rows;         // of each code, where not all are secrets; MM_NO_ROW for the rest

    // Every arrangement of the symbols may be guessed, and no table gives the answers.
    bool plain;
    // Swapping two pegs, or two symbols, of one class changes neither the codes, nor the secrets,
    // nor any answer. A class is named by its lowest member.
    uint8_t peg_class[MM_MAX_PEGS], symbol_class[MM_MAX_SYMBOLS];
    bool has_swaps; // some class has two members
} mm_game;

#define MM_NO_ROW UINT32_MAX

// Some codes: a list of them or, where `list` is NULL, those of a shape.
typedef struct {
    const uint8_t *list; // a byte for each peg of each code, in any order
    size_t listed;

    int symbols;
    bool repeats;
    const uint8_t *valid; // a byte for each code of the shape, or NULL for all of them
} mm_codes;

// How many codes have this shape, or MM_MAX_CODES + 1 if there are more than that.
uint32_t mm_shape_size(int pegs, int symbols, bool repeats);

// `guesses` are what may be guessed besides the secrets, or NULL. The result is NULL when memory
// runs out. One of the three functions mm_game_tell_... completes it.
mm_game *mm_game_of(int pegs, int symbols, const mm_codes *secrets, const mm_codes *guesses);

// `told` has an answer for each score below (pegs + 1)^2.
void mm_game_tell_scores(mm_game *game, int answers, int win, const uint8_t *told);

void mm_game_tell_marks(mm_game *game);

// The game takes over `table`, which comes from malloc and has an answer for each secret and code.
// A right guess gets `win`, whatever the table says. False when memory runs out.
bool mm_game_tell_table(mm_game *game, int answers, int win, uint8_t *table);

// Those three end with this, which sets `plain` and the classes.
void mm_find_swaps(mm_game *game);

void mm_game_free(mm_game *game);

static inline uint8_t mm_symbol(const mm_game *game, uint32_t code, int peg) {
    return game->planes[(size_t)peg * game->stride + code];
}

static inline void mm_code_symbols(const mm_game *game, uint32_t code, uint8_t *symbols) {
    for (int peg = 0; peg < game->pegs; peg++)
        symbols[peg] = mm_symbol(game, code, peg);
}

// The code of the secret at this place among them.
static inline uint32_t mm_secret(const mm_game *game, uint32_t place) {
    return game->secrets ? game->secrets[place] : place;
}

static inline const uint8_t *mm_table_row(const mm_game *game, uint32_t secret) {
    return game->table +
           (size_t)(game->table_rows ? game->table_rows[secret] : secret) * game->count;
}

// The number of the code with these symbols; false if it may not be guessed.
bool mm_find_code(const mm_game *game, const uint8_t *symbols, uint32_t *code);

// The place of a code in an ascending list; false if it is not there.
bool mm_find_place(const uint32_t *codes, uint32_t count, uint32_t code, uint32_t *place);

// Writes the mm_mark of each peg of the guess, and gives its score.
int mm_mark_pegs(int pegs, const uint8_t *secret, const uint8_t *guess, uint8_t *marks);

// One answer. For many, see score.h.
int mm_answer(const mm_game *game, uint32_t secret, uint32_t guess);

// The mm_mark of each peg in an answer by marks.
void mm_answer_marks(const mm_game *game, int answer, int *marks);

typedef struct {
    uint32_t guess;
    int answer;
} mm_clue;

// Whether hard mode allows the code after a clue in marks: it keeps the exact pegs, and holds each
// symbol at least as often as it is marked.
bool mm_keeps_clue(const mm_game *game, uint32_t code, mm_clue clue);

#endif
