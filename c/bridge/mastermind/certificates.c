// The checker of certificates, for certificate.pl. It is given the game as the Prolog rules have
// stated it, and none of the kernels' objects.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "bridge/library.h"
#include "bridge/long_call.h"
#include "bridge/terms.h"
#include "checker/checker.h"

enum { MOST_CODES = 1 << 20, MOST_GUESSES = 1000 };

typedef struct {
    checker_question question;
    int secrets[CHECKER_MAX_SECRETS];
    FILE *file;
    checker_verdict verdict;
} checking;

// Copied, since the stacks may move while progress is shown.
static bool get_bytes(term_t term, size_t *length, const uint8_t **bytes) {
    char *text;
    if (!PL_get_nchars(term, length, &text, CVT_STRING | CVT_EXCEPTION | BUF_MALLOC))
        return false;
    *bytes = (const uint8_t *)text;
    return true;
}

static bool is_game(const checker_question *game, size_t code_bytes, size_t answer_bytes) {
    size_t pegs = (size_t)game->pegs;
    bool sound = code_bytes % pegs == 0 && game->secret_count > 0 &&
                 answer_bytes == (size_t)game->secret_count * game->code_count;
    for (size_t i = 0; i < code_bytes; i++)
        sound &= game->codes[i] < game->symbols;
    for (size_t code = 1; code < game->code_count; code++)
        sound &= memcmp(game->codes + (code - 1) * pegs, game->codes + code * pegs, pegs) < 0;
    for (size_t i = 0; i < game->secret_count; i++)
        sound &= game->secrets[i] < game->code_count &&
                 (i == 0 || game->secrets[i - 1] < game->secrets[i]);
    return sound;
}

// game(Pegs, Symbols, Codes, Secrets, Answers)
static bool get_game(term_t term, checking *work) {
    checker_question *game = &work->question;
    term_t given;
    size_t code_bytes, answer_bytes, secrets;
    if (!get_arguments(term, "game", 5, &given) ||
        !get_int_between(given, 1, CHECKER_MAX_PEGS, &game->pegs) ||
        !get_int_between(given + 1, 1, CHECKER_MAX_SYMBOLS, &game->symbols) ||
        !get_bytes(given + 2, &code_bytes, &game->codes) ||
        !get_int_list(given + 3, 0, MOST_CODES, CHECKER_MAX_SECRETS, work->secrets, &secrets) ||
        !get_bytes(given + 4, &answer_bytes, &game->answers))
        return false;
    game->code_count = (uint32_t)(code_bytes / (size_t)game->pegs);
    game->secret_count = (uint32_t)secrets;
    game->secrets = (const uint32_t *)work->secrets;
    return (code_bytes / (size_t)game->pegs <= MOST_CODES &&
            is_game(game, code_bytes, answer_bytes)) ||
           PL_domain_error("tabulated_game", term);
}

// strategies(Consistent, Hard, First, MaxGuesses), where First may be -1 and MaxGuesses 0.
static bool get_strategies(term_t term, checker_question *question) {
    term_t given;
    int consistent, hard, first, most;
    if (!get_arguments(term, "strategies", 4, &given) || !PL_get_bool_ex(given, &consistent) ||
        !PL_get_bool_ex(given + 1, &hard) ||
        !get_int_between(given + 2, -1, (int)question->code_count - 1, &first) ||
        !get_int_between(given + 3, 0, MOST_GUESSES, &most))
        return false;
    question->consistent = consistent;
    question->hard = hard;
    question->has_first = first >= 0;
    question->first = first >= 0 ? (uint32_t)first : 0;
    question->max_guesses = (uint32_t)most;
    return true;
}

static void check(job *run, void *context) {
    checking *work = context;
    if (fseek(work->file, 0, SEEK_END) == 0) {
        long size = ftell(work->file);
        run->total = size > 0 ? (uint64_t)size : 0;
        (void)fseek(work->file, 0, SEEK_SET);
    }
    work->question.cancelled = &run->cancelled;
    work->question.bytes_read = &run->done;
    work->verdict = check_certificate(&work->question, work->file);
}

// proves(Bound, NoneSooner, Lemmas), or fault(Text, Lemmas).
static bool unify_verdict(term_t term, const checker_verdict *verdict) {
    if (verdict->fault)
        return PL_unify_term(term, PL_FUNCTOR_CHARS, "fault", 2, PL_STRING, verdict->fault,
                             PL_INT64, (int64_t)verdict->lemmas);
    return PL_unify_term(term, PL_FUNCTOR_CHARS, "proves", 3, PL_INT, verdict->bound, PL_BOOL,
                         verdict->bound_sooner == CHECKER_NO_STRATEGY, PL_INT64,
                         (int64_t)verdict->lemmas);
}

static foreign_t pl_check_certificate(term_t file, term_t game, term_t strategies, term_t verdict) {
    checking *work = calloc(1, sizeof *work);
    if (!work)
        return PL_resource_error("memory");
    char *name;
    bool unified = get_game(game, work) && get_strategies(strategies, &work->question) &&
                   PL_get_file_name(file, &name, PL_FILE_OSPATH);
    if (unified && !(work->file = fopen(name, "rb")))
        work->verdict.fault = strerror(errno);
    unified = unified && (!work->file || long_call(check, work)) &&
              unify_verdict(verdict, &work->verdict);
    if (work->file)
        (void)fclose(work->file);
    if (work->question.codes)
        PL_free((void *)work->question.codes);
    if (work->question.answers)
        PL_free((void *)work->question.answers);
    free(work);
    return unified;
}

const PL_extension mm_certificate_predicates[] = {
    {"c_check_certificate", 4, pl_check_certificate, 0}, {0}};
