// Building a game from what the Prolog rules say, and numbering its codes.
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "bridge/library.h"
#include "bridge/mastermind/terms.h"
#include "bridge/terms.h"

// A string of exactly `length` bytes, each below `bound`. It lasts while the term is left alone.
static const uint8_t *get_bytes(term_t term, size_t length, int bound) {
    char *text;
    size_t found;
    if (!PL_get_nchars(term, &found, &text, CVT_STRING | CVT_EXCEPTION | REP_ISO_LATIN_1))
        return NULL;
    const uint8_t *bytes = (const uint8_t *)text;
    uint8_t highest = 0;
    for (size_t i = 0; i < found; i++)
        highest = bytes[i] > highest ? bytes[i] : highest;
    bool fits = found == length && highest < bound;
    if (!fits)
        PL_domain_error("mastermind_bytes", term);
    return fits ? bytes : NULL;
}

// The codes of c_game/6, and the memory that holds their list.
typedef struct {
    mm_codes codes;
    uint8_t *spelled;
} source;

static bool get_shape(term_t shape, int pegs, int symbols, mm_codes *codes) {
    term_t parts;
    int repeats;
    if (!get_arguments(shape, "shape", 3, &parts) ||
        !get_int_between(parts, 1, symbols, &codes->symbols) ||
        !PL_get_bool_ex(parts + 1, &repeats))
        return false;
    codes->repeats = repeats;
    uint32_t size = mm_shape_size(pegs, codes->symbols, codes->repeats);
    if (size == 0 || size > MM_MAX_CODES)
        return PL_domain_error("mastermind_shape", shape);
    return PL_get_nil(parts + 2) || (codes->valid = get_bytes(parts + 2, size, 2));
}

static bool get_spelled(term_t alphabet, term_t text, int pegs, int symbols, source *found) {
    pl_wchar_t letters[MM_MAX_SYMBOLS], *chars;
    size_t length, count = 0;
    if (!PL_get_wchars(alphabet, &length, &chars, CVT_STRING | CVT_EXCEPTION))
        return false;
    if (length != (size_t)symbols)
        return PL_domain_error("mastermind_alphabet", alphabet);
    wmemcpy(letters, chars, length);
    if (!PL_get_wchars(text, &length, &chars, CVT_STRING | CVT_EXCEPTION))
        return false;
    if (!(found->spelled = malloc(length + 1)))
        return PL_resource_error("memory");
    for (size_t i = 0; i <= length; i++) {
        bool ends = i == length || chars[i] == '\n';
        const pl_wchar_t *letter = ends ? NULL : wmemchr(letters, chars[i], (size_t)symbols);
        if (ends ? count % (size_t)pegs != 0 : !letter)
            return PL_domain_error("mastermind_words", text);
        if (letter)
            found->spelled[count++] = (uint8_t)(letter - letters);
    }
    found->codes = (mm_codes){.list = found->spelled, .listed = count / (size_t)pegs};
    return true;
}

static bool get_source(term_t term, int pegs, int symbols, source *found) {
    term_t parts;
    if (!PL_is_functor(term, PL_new_functor(PL_new_atom("spelled"), 2)))
        return get_shape(term, pegs, symbols, &found->codes);
    return get_arguments(term, "spelled", 2, &parts) &&
           get_spelled(parts, parts + 1, pegs, symbols, found);
}

// The searches count on a guess always telling itself apart from every other secret.
static bool wins_only_at(const uint8_t *answers, size_t count, size_t place, int win) {
    return answers[place] == win && !memchr(answers, win, place) &&
           !memchr(answers + place + 1, win, count - place - 1);
}

static bool tell_scores(mm_game *game, int answers, int win, term_t bytes) {
    size_t scores = (size_t)(game->pegs + 1) * (size_t)(game->pegs + 1);
    const uint8_t *told = get_bytes(bytes, scores, answers);
    if (!told)
        return false;
    if (!wins_only_at(told, scores, scores - 1, win))
        return PL_domain_error("one_winning_score", bytes);
    mm_game_tell_scores(game, answers, win, told);
    return true;
}

static bool tell_table(mm_game *game, int answers, int win, term_t rows) {
    size_t size = (size_t)game->secret_count * game->count;
    if (size > MM_MAX_TABLE_BYTES)
        return PL_representation_error("mastermind_table");
    const uint8_t *bytes = get_bytes(rows, size, answers);
    if (!bytes)
        return false;
    uint8_t *table = malloc(size + 1);
    if (!table || !mm_game_tell_table(game, answers, win, memcpy(table, bytes, size)))
        return PL_resource_error("memory");
    for (uint32_t place = 0; place < game->secret_count; place++) {
        uint32_t secret = mm_secret(game, place);
        if (!wins_only_at(mm_table_row(game, secret), game->count, secret, win))
            return PL_domain_error("one_winning_guess", rows);
    }
    return true;
}

static bool tell_answers(mm_game *game, term_t term) {
    static const char *const kinds[] = {"scores", "table"};
    term_t parts;
    int kind, answers, win;
    if (is_atom(term, "marks")) {
        mm_game_tell_marks(game);
        return true;
    }
    return get_arguments(term, "answers", 4, &parts) &&
           get_choice(parts, "mastermind_answers", kinds, 2, &kind) &&
           get_int_between(parts + 1, 1, MM_MAX_ANSWERS, &answers) &&
           get_int_between(parts + 2, 0, answers - 1, &win) &&
           (kind == 0 ? tell_scores : tell_table)(game, answers, win, parts + 3);
}

// Takes over the game, which is NULL if memory ran out.
static bool complete_game(mm_game *game, term_t secrets, term_t answers, term_t handle) {
    if (!game)
        return PL_resource_error("memory");
    if ((game->secret_count > 0 || PL_domain_error("some_valid_code", secrets)) &&
        (game->count <= MM_MAX_CODES || PL_representation_error("mastermind_codes")) &&
        tell_answers(game, answers))
        return unify_mm_game(handle, game);
    mm_game_free(game);
    return false;
}

// c_game(+Pegs, +Symbols, +Secrets, +Guesses, +Answers, -Game)
//
// Secrets, and the further Guesses unless they are `none`, are one of:
//   - shape(Symbols, Repeats, Valid), where Valid is [] or a byte for each code of the shape;
//   - spelled(Alphabet, Text), two strings; newlines may part the words.
//
// Answers is `marks` or answers(Kind, Count, Win, Bytes). For the Kind `scores`, Bytes has an
// answer for each score. For `table` it has one for each secret and code.
static foreign_t pl_game(term_t width, term_t alphabet, term_t secrets, term_t guesses,
                         term_t answers, term_t handle) {
    int pegs, symbols;
    source hidden = {0}, further = {0};
    bool has_further = !is_atom(guesses, "none");
    bool made =
        get_int_between(width, 1, MM_MAX_PEGS, &pegs) &&
        get_int_between(alphabet, 1, MM_MAX_SYMBOLS, &symbols) &&
        get_source(secrets, pegs, symbols, &hidden) &&
        (!has_further || get_source(guesses, pegs, symbols, &further)) &&
        complete_game(mm_game_of(pegs, symbols, &hidden.codes, has_further ? &further.codes : NULL),
                      secrets, answers, handle);
    free(hidden.spelled);
    free(further.spelled);
    return made;
}

// c_all_codes(+Game, -Set): all that may be guessed.
static foreign_t pl_all_codes(term_t handle, term_t set) {
    const mm_game *game = get_mm_game(handle);
    return game && unify_mm_set(set, mm_set_all(game), handle);
}

// c_secrets(+Game, -Set)
static foreign_t pl_secrets(term_t handle, term_t set) {
    const mm_game *game = get_mm_game(handle);
    return game && unify_mm_set(set, mm_set_secrets(game), handle);
}

// c_code_places(+Set, +Number, -Places): a code as places in the alphabet, from 1.
static foreign_t pl_code_places(term_t handle, term_t number, term_t places) {
    const mm_set *set = get_mm_set(handle);
    uint32_t code;
    if (!set || !get_mm_code(number, set->game, &code))
        return FALSE;
    int symbols[MM_MAX_PEGS];
    for (int peg = 0; peg < set->game->pegs; peg++)
        symbols[peg] = mm_symbol(set->game, code, peg) + 1;
    return unify_int_list(places, symbols, (size_t)set->game->pegs);
}

// c_code_number(+Set, +Places, -Number): fails on a code that is not valid.
static foreign_t pl_code_number(term_t handle, term_t places, term_t number) {
    const mm_set *set = get_mm_set(handle);
    int values[MM_MAX_PEGS];
    size_t length;
    if (!set || !get_int_list(places, 1, set->game->symbols, MM_MAX_PEGS, values, &length))
        return FALSE;
    if (length != (size_t)set->game->pegs)
        return PL_domain_error("mastermind_code", places);
    uint8_t symbols[MM_MAX_PEGS];
    for (size_t peg = 0; peg < length; peg++)
        symbols[peg] = (uint8_t)(values[peg] - 1);
    uint32_t code;
    return mm_find_code(set->game, symbols, &code) && PL_unify_integer(number, code);
}

const PL_extension mm_game_predicates[] = {{"c_game", 6, pl_game, 0},
                                           {"c_secrets", 2, pl_secrets, 0},
                                           {"c_all_codes", 2, pl_all_codes, 0},
                                           {"c_code_places", 3, pl_code_places, 0},
                                           {"c_code_number", 3, pl_code_number, 0},
                                           {0}};
