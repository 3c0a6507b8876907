// The search for the codes that fit some clues.
#include <stdlib.h>

#include "bridge/library.h"
#include "bridge/long_call.h"
#include "bridge/terms.h"
#include "mastermind/constraints/search.h"

enum { MOST_CODES = 1 << 20, MOST_SCORES = (MM_PUZZLE_PEGS + 1) * (MM_PUZZLE_PEGS + 1) };

typedef struct {
    mm_puzzle puzzle;
    int64_t milliseconds;
    size_t most, count;
    uint8_t *codes;
    mm_finding finding;
} request;

static bool get_row(term_t list, int pegs, int highest, uint8_t *row) {
    int values[MM_PUZZLE_PEGS];
    size_t length;
    if (!get_int_list(list, 0, highest, MM_PUZZLE_PEGS, values, &length))
        return false;
    if (length != (size_t)pegs)
        return PL_domain_error("one_for_each_peg", list);
    for (int peg = 0; peg < pegs; peg++)
        row[peg] = (uint8_t)values[peg];
    return true;
}

static bool get_scores(term_t list, int pegs, mm_puzzle_clue *clue) {
    int scores[MOST_SCORES];
    size_t length;
    if (!get_int_list(list, 0, (pegs + 1) * (pegs + 1) - 1, MOST_SCORES, scores, &length))
        return false;
    for (size_t i = 0; i < length; i++)
        clue->scores[scores[i] / (pegs + 1)] |= UINT64_C(1) << scores[i] % (pegs + 1);
    return true;
}

// clue(Guess, scores|marks, Numbers, MayLie)
static bool get_clue(term_t term, const mm_puzzle *puzzle, mm_puzzle_clue *clue) {
    static const char *const kinds[] = {"scores", "marks"};
    term_t parts;
    int marked, may_lie;
    if (!get_arguments(term, "clue", 4, &parts) ||
        !get_row(parts, puzzle->pegs, puzzle->symbols, clue->guess) ||
        !get_choice(parts + 1, "mastermind_clue", kinds, 2, &marked) ||
        !PL_get_bool_ex(parts + 3, &may_lie))
        return false;
    clue->marked = marked;
    clue->may_lie = may_lie;
    return marked ? get_row(parts + 2, puzzle->pegs, MM_EXACT, clue->marks)
                  : get_scores(parts + 2, puzzle->pegs, clue);
}

// puzzle(Pegs, Symbols, Repeats, Lies, Clues). The caller frees the clues, even on failure.
static bool get_puzzle(term_t term, mm_puzzle *puzzle) {
    term_t parts;
    int repeats;
    size_t count;
    if (!get_arguments(term, "puzzle", 5, &parts) ||
        !get_int_between(parts, 1, MM_PUZZLE_PEGS, &puzzle->pegs) ||
        !get_int_between(parts + 1, 1, MM_PUZZLE_SYMBOLS, &puzzle->symbols) ||
        !PL_get_bool_ex(parts + 2, &repeats) ||
        !get_int_between(parts + 3, 0, MM_PUZZLE_CLUES, &puzzle->lies) ||
        !get_list_length(parts + 4, MM_PUZZLE_CLUES, &count))
        return false;
    puzzle->repeats = repeats;
    puzzle->clue_count = (int)count;
    puzzle->clues = calloc(count + 1, sizeof *puzzle->clues);
    if (!puzzle->clues)
        return PL_resource_error("memory");
    term_t clue = PL_new_term_ref();
    for (size_t i = 0; i < count; i++)
        if (!clue || !PL_get_list(parts + 4, clue, parts + 4) ||
            !get_clue(clue, puzzle, &puzzle->clues[i]))
            return false;
    return true;
}

static void find(job *run, void *context) {
    request *work = context;
    work->finding = mm_find_codes(run, &work->puzzle, work->milliseconds, work->most, work->codes,
                                  &work->count);
}

static bool unify_codes(term_t list, const request *work) {
    size_t pegs = (size_t)work->puzzle.pegs;
    term_t rest = PL_copy_term_ref(list), code = PL_new_term_ref();
    for (size_t i = 0; i < work->count; i++)
        if (!rest || !code || !PL_unify_list(rest, code, rest) ||
            !PL_unify_string_nchars(code, pegs, (const char *)work->codes + i * pegs))
            return false;
    return rest && PL_unify_nil(rest);
}

static bool search(request *work, term_t codes, term_t finding, term_t ending) {
    static const char *const findings[] = {"all", "limit", "time"};
    work->codes = malloc(work->most * (size_t)work->puzzle.pegs);
    if (!work->codes)
        return PL_resource_error("memory");
    if (!long_call_catching(find, work, ending))
        return false;
    if (work->finding == MM_FOUND_NO_MEMORY)
        return PL_resource_error("memory");
    return unify_codes(codes, work) && PL_unify_atom_chars(finding, findings[work->finding]);
}

// c_find_codes(+Puzzle, +Most, +Milliseconds, -Codes, -Finding, -Ending)
static foreign_t pl_find_codes(term_t puzzle, term_t most, term_t milliseconds, term_t codes,
                               term_t finding, term_t ending) {
    request work = {0};
    int limit;
    bool done = get_int_between(most, 1, MOST_CODES, &limit) &&
                get_int64_between(milliseconds, 0, INT64_MAX / 2, &work.milliseconds) &&
                get_puzzle(puzzle, &work.puzzle);
    if (done) {
        work.most = (size_t)limit;
        done = search(&work, codes, finding, ending);
    }
    free(work.codes);
    free(work.puzzle.clues);
    return done;
}

const PL_extension mm_constraint_predicates[] = {{"c_find_codes", 6, pl_find_codes, 0}, {0}};
