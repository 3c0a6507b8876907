// The optimal search, for optimal.pl.
#include "mastermind/optimal/optimal.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>

#include "bridge/library.h"
#include "bridge/long_call.h"
#include "bridge/mastermind/terms.h"
#include "bridge/terms.h"
#include "mastermind/cluster/cluster.h"

enum { MOST_MEBIBYTES = 1 << 24, MOST_PLAYED = 4096 };

typedef struct {
    optimal_problem problem;
    const link_provider *ranks; // or NULL
    char *checkpoint, *certificate;
    int played[MOST_PLAYED];
    const char *why_no_link;
    optimal_result result;
} solving;

// The terms that stand for a game's symbols and answers, in consecutive references. Marks need
// none.
typedef struct {
    const mm_game *game;
    term_t symbols, answers;
    functor_t guess, pair;
    predicate_t keysort;
} vocabulary;

static bool is_none(term_t term) {
    return is_atom(term, "none");
}

static bool raise_about_mpi(const char *cause) {
    term_t error = PL_new_term_ref();
    return error &&
           PL_unify_term(error, PL_FUNCTOR_CHARS, "error", 2, PL_FUNCTOR_CHARS, "mpi_unavailable",
                         1, PL_MBSTRING, cause, PL_VARIABLE) &&
           PL_raise_exception(error);
}

static bool get_count(term_t term, int most, int *count) {
    return is_none(term) || get_int_between(term, 1, most, count);
}

// name(File). Release the path with PL_free().
static bool get_wrapped_path(term_t term, const char *name, char **path) {
    term_t file;
    size_t length;
    return get_arguments(term, name, 1, &file) &&
           PL_get_nchars(file, &length, path,
                         CVT_ATOM | CVT_STRING | CVT_EXCEPTION | REP_MB | BUF_MALLOC) &&
           (strlen(*path) == length || PL_domain_error("file_name", file));
}

// MPI cannot be unloaded, and its own plug-ins need its symbols.
static bool get_link_provider(term_t term, const link_provider **provider) {
    char *path = NULL;
    if (get_wrapped_path(term, "mpi", &path)) {
        void *library = dlopen(path, RTLD_NOW | RTLD_GLOBAL);
        *provider = library ? dlsym(library, LINK_PROVIDER_SYMBOL) : NULL;
        if (!*provider)
            raise_about_mpi(dlerror());
    }
    if (path)
        PL_free(path);
    return *provider != NULL;
}

// hard(Played), the guesses so far. The secrets must all have given them the same marks.
static bool get_hard(term_t term, solving *work) {
    optimal_problem *problem = &work->problem;
    const mm_game *game = problem->secrets->game;
    term_t list;
    problem->hard = true;
    problem->played = (const uint32_t *)work->played;
    return (game->answering == MM_BY_MARKS || PL_domain_error("game_with_marks", term)) &&
           get_arguments(term, "hard", 1, &list) &&
           get_int_list(list, 0, (int)game->count - 1, MOST_PLAYED, work->played,
                        &problem->played_count) &&
           (optimal_accepts_clues(problem) || PL_domain_error("hard_mode_clues", term));
}

// search(First, MaxGuesses, Consistent, Milliseconds, Width, Mebibytes, file(Checkpoint),
// mpi(Library), hard(Played), file(Certificate)), with `none` for what is not given. MaxGuesses may
// be `least`.
static bool get_problem(term_t set, term_t settings, solving *work) {
    optimal_problem *problem = &work->problem;
    const mm_set *secrets = problem->secrets = get_mm_candidates(set);
    term_t given;
    int consistent, mebibytes = 0;
    if (!secrets || !get_arguments(settings, "search", 10, &given) ||
        !PL_get_bool_ex(given + 2, &consistent) ||
        !get_count(given + 5, MOST_MEBIBYTES, &mebibytes))
        return false;
    if (!optimal_accepts(secrets))
        return PL_domain_error("set_within_search_limits", set);
    problem->consistent = consistent;
    problem->table_bytes = (size_t)mebibytes << 20;
    problem->fixes_first = !is_none(given);
    problem->least_worst_case = is_atom(given + 1, "least");
    problem->timed = !is_none(given + 3);
    return (!problem->fixes_first || get_mm_code(given, secrets->game, &problem->first)) &&
           (problem->least_worst_case ||
            get_count(given + 1, OPTIMAL_MAX_CODES, &problem->max_guesses)) &&
           (is_none(given + 8) || get_hard(given + 8, work)) &&
           (is_none(given + 9) || get_wrapped_path(given + 9, "file", &work->certificate)) &&
           get_count(given + 4, OPTIMAL_MAX_CODES, &problem->width) &&
           (!problem->timed || get_int64_between(given + 3, 0, INT64_MAX / 2, &problem->time_ms)) &&
           (is_none(given + 6) || get_wrapped_path(given + 6, "file", &work->checkpoint)) &&
           (is_none(given + 7) || get_link_provider(given + 7, &work->ranks));
}

static bool get_vocabulary(term_t symbols, term_t answers, const mm_game *game, vocabulary *words) {
    *words = (vocabulary){.game = game,
                          .guess = PL_new_functor(PL_new_atom("guess"), 2),
                          .pair = PL_new_functor(PL_new_atom("-"), 2),
                          .keysort = PL_predicate("keysort", 2, "system")};
    if (!get_arguments(symbols, "symbols", game->symbols, &words->symbols))
        return false;
    if (game->answering == MM_BY_MARKS)
        return is_atom(answers, "marks") || PL_domain_error("marks", answers);
    return get_arguments(answers, "answers", game->answers, &words->answers);
}

static bool put_code(term_t list, const vocabulary *words, uint32_t code) {
    bool built = PL_put_nil(list);
    for (int peg = words->game->pegs - 1; built && peg >= 0; peg--)
        built = PL_cons_list(list, words->symbols + mm_symbol(words->game, code, peg), list);
    return built;
}

static bool put_answer(term_t term, const vocabulary *words, int answer) {
    if (words->game->answering != MM_BY_MARKS)
        return PL_put_term(term, words->answers + answer);
    int marks[MM_MAX_PEGS];
    mm_answer_marks(words->game, answer, marks);
    return PL_put_variable(term) && unify_int_list(term, marks, (size_t)words->game->pegs);
}

// guess(Code, [Answer-Tree, ...]), with the answers in the standard order of terms.
static bool put_tree(term_t term, const vocabulary *words, const optimal_tree *tree) {
    term_t item = PL_new_term_refs(4), branches = item + 1, sorted = item + 2, answer = item + 3;
    if (!item)
        return false;
    bool built = PL_put_nil(branches);
    for (int i = tree->count - 1; built && i >= 0; i--)
        built = put_tree(item, words, tree->branches[i].tree) &&
                put_answer(answer, words, tree->branches[i].answer) &&
                PL_cons_functor(item, words->pair, answer, item) &&
                PL_cons_list(branches, item, branches);
    if (built && tree->count > 1)
        built =
            PL_call_predicate(NULL, PL_Q_PASS_EXCEPTION | PL_Q_NODEBUG, words->keysort, branches) &&
            PL_put_term(branches, sorted);
    if (!built || !put_code(item, words, tree->guess) ||
        !PL_cons_functor(term, words->guess, item, branches))
        return false;
    PL_reset_term_refs(item);
    return true;
}

// fault(Name, Cause), uncertified(Cause), `finished`, `stopped` or `out_of_memory`.
static bool unify_ending(term_t term, const optimal_result *result, bool certifies) {
    static const char *const endings[] = {[OPTIMAL_FINISHED] = "finished",
                                          [OPTIMAL_STOPPED] = "stopped",
                                          [OPTIMAL_OUT_OF_MEMORY] = "out_of_memory"};
    static const char *const faults[] = {[OPTIMAL_NOT_A_CHECKPOINT] = "not_a_checkpoint",
                                         [OPTIMAL_NEWER_VERSION] = "newer_version",
                                         [OPTIMAL_DAMAGED] = "damaged",
                                         [OPTIMAL_OTHER_GAME] = "other_game",
                                         [OPTIMAL_OTHER_RULES] = "other_rules",
                                         [OPTIMAL_OTHER_OPTIONS] = "other_options",
                                         [OPTIMAL_UNREADABLE] = "unreadable",
                                         [OPTIMAL_UNWRITABLE] = "unwritable",
                                         [OPTIMAL_RANKS_DIFFER] = "ranks_differ"};
    if (!result->fault && certifies && result->ending == OPTIMAL_FINISHED && result->tree &&
        result->certificate_error)
        return PL_unify_term(term, PL_FUNCTOR_CHARS, "uncertified", 1, PL_MBSTRING,
                             strerror(result->certificate_error));
    if (!result->fault)
        return PL_unify_atom_chars(term, endings[result->ending]);
    return PL_unify_term(term, PL_FUNCTOR_CHARS, "fault", 2, PL_CHARS, faults[result->fault],
                         PL_MBSTRING, strerror(result->error));
}

// result(Tree, Total, LowerBound, Ending), where Tree may be `none`.
static bool unify_result(term_t term, const vocabulary *words, const solving *work) {
    const optimal_result *result = &work->result;
    if (result->ending == OPTIMAL_OUT_OF_MEMORY && !result->tree)
        return PL_resource_error("memory");
    term_t tree = PL_new_term_refs(2), ending = tree + 1;
    return tree && unify_ending(ending, result, work->certificate) &&
           (result->tree ? put_tree(tree, words, result->tree) : PL_put_atom_chars(tree, "none")) &&
           PL_unify_term(term, PL_FUNCTOR_CHARS, "result", 4, PL_TERM, tree, PL_INT, result->total,
                         PL_INT, result->lower_bound, PL_TERM, ending);
}

static void solve(job *run, void *context) {
    solving *work = context;
    cluster_link *link = work->ranks ? work->ranks->open(&work->why_no_link) : NULL;
    work->problem.checkpoint = work->checkpoint;
    FILE *certificate = work->certificate ? fopen(work->certificate, "wb") : NULL;
    int error = errno;
    work->problem.certificate = certificate;
    if (!work->why_no_link)
        work->result =
            link ? cluster_solve(&work->problem, link, run) : optimal_solve(&work->problem, run);
    if (!certificate)
        work->result.certificate_error = error ? error : EIO;
    else if (fclose(certificate) != 0 && !work->result.certificate_error)
        work->result.certificate_error = errno;
    if (link)
        work->ranks->close(link);
}

static foreign_t pl_optimal(term_t set, term_t settings, term_t symbols, term_t answers,
                            term_t result, term_t ending) {
    solving work = {0};
    vocabulary words;
    bool unified = get_problem(set, settings, &work) &&
                   get_vocabulary(symbols, answers, work.problem.secrets->game, &words) &&
                   long_call_catching(solve, &work, ending) &&
                   (!work.why_no_link || raise_about_mpi(work.why_no_link)) &&
                   unify_result(result, &words, &work);
    optimal_tree_free(work.result.tree);
    if (work.checkpoint)
        PL_free(work.checkpoint);
    if (work.certificate)
        PL_free(work.certificate);
    return unified;
}

static foreign_t pl_optimal_limits(term_t codes, term_t pairs, term_t answers) {
    return PL_unify_integer(codes, OPTIMAL_MAX_CODES) &&
           PL_unify_integer(pairs, OPTIMAL_MAX_PAIRS) &&
           PL_unify_integer(answers, OPTIMAL_MAX_ANSWERS);
}

const PL_extension mm_optimal_predicates[] = {
    {"c_optimal", 6, pl_optimal, 0}, {"c_optimal_limits", 3, pl_optimal_limits, 0}, {0}};
