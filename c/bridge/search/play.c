// The levels that search, matches between them, and perft.
#include "bridge/search/bridge.h"
#include "bridge/terms.h"
#include "search/alpha_beta.h"
#include "search/match.h"
#include "search/perft.h"
#include "search/tree_search.h"

enum { MAX_SEATS = 100 * 1000 };

// The term is level(Kind, Effort, Microseconds).
static bool get_level(term_t given, level *by) {
    static const char *const kinds[] = {
        [LEVEL_RANDOM] = "random", [LEVEL_MCTS] = "mcts", [LEVEL_ALPHABETA] = "alphabeta"};
    term_t parts;
    int kind;
    int64_t effort;
    if (!get_arguments(given, "level", 3, &parts) ||
        !get_choice(parts, "level", kinds, LEVELS, &kind) ||
        !get_int64_between(parts + 1, 1,
                           kind == LEVEL_ALPHABETA ? ALPHA_BETA_MAX_DEPTH : TREE_MAX_PLAYOUTS,
                           &effort) ||
        !get_int64_between(parts + 2, -1, INT64_MAX / 2, &by->microseconds))
        return false;
    by->kind = kind;
    by->effort = (uint32_t)effort;
    return true;
}

static bool get_count(term_t given, int64_t low, uint64_t *count) {
    int64_t value;
    if (!get_int64_between(given, low, INT64_C(1) << 62, &value))
        return false;
    *count = (uint64_t)value;
    return true;
}

static bool unify_tree_search(mover *m, const node *root, uint32_t playouts, int64_t deadline,
                              uint64_t seed, term_t choice) {
    tree_choice found;
    return tree_search(m, root, playouts, deadline, seed, &found) &&
           PL_unify_term(choice, PL_FUNCTOR_CHARS, "choice", 3, PL_INT64, (int64_t)found.index,
                         PL_FLOAT, found.share, PL_INT64, (int64_t)found.playouts);
}

static bool unify_alpha_beta(mover *m, const node *root, uint32_t depth, int64_t deadline,
                             uint64_t seed, term_t states, term_t choice) {
    alpha_beta_choice found;
    keys draws = {0};
    bool sound = search_get_states(m, states, &draws) &&
                 alpha_beta(m, root, depth, deadline, seed, &draws, &found);
    keys_free(&draws);
    return sound && PL_unify_term(choice, PL_FUNCTOR_CHARS, "choice", 4, PL_INT64,
                                  (int64_t)found.index, PL_FLOAT, found.score, PL_INT64,
                                  (int64_t)found.depth, PL_INT64, (int64_t)found.nodes);
}

// Fails unless a player is to move.
static foreign_t c_choose(term_t team_term, term_t level_term, term_t seed_term, term_t draws,
                          term_t choice) {
    level by;
    uint64_t seed;
    if (!get_level(level_term, &by) || !get_count(seed_term, 0, &seed))
        return FALSE;
    int64_t deadline = level_deadline(&by);
    node root;
    mover *m = search_begin(team_term, &root);
    if (!m)
        return FALSE;
    bool sound = root.kind == STATE_CHOICE && mover_expand(m, &root) &&
                 (by.kind == LEVEL_ALPHABETA
                      ? unify_alpha_beta(m, &root, by.effort, deadline, seed, draws, choice)
                      : unify_tree_search(m, &root, by.effort, deadline, seed, choice));
    return search_end(m, sound);
}

// The list has Name-Level for each player.
static bool get_seats(mover *m, term_t list, match_plan *plan) {
    size_t count;
    term_t rest = PL_copy_term_ref(list), seat = PL_new_term_ref(), parts;
    term *names;
    level *levels;
    if (!rest || !seat || !get_list_length(list, MAX_SEATS, &count) ||
        !(names = mover_allocate(m, count * sizeof *names)) ||
        !(levels = mover_allocate(m, count * sizeof *levels)))
        return false;
    plan->players = (roster){names, (uint32_t)count};
    plan->levels = levels;
    while (PL_get_list(rest, seat, rest))
        if (!get_arguments(seat, "-", 2, &parts) || !search_get(m, parts, names++) ||
            !get_level(parts + 1, levels++))
            return false;
    return true;
}

// It is unseated(Name), or tally(Counts, Endless, Plies) with Winner-Games pairs.
static bool unify_tally(mover *m, const match_tally *tally, term_t result) {
    term_t name = PL_new_term_refs(4), counts = name + 1, rest = name + 2, item = name + 3;
    if (name && tally->has_newcomer)
        return search_unify(m, tally->newcomer, name) &&
               PL_unify_term(result, PL_FUNCTOR_CHARS, "unseated", 1, PL_TERM, name);
    if (!name ||
        !PL_unify_term(result, PL_FUNCTOR_CHARS, "tally", 3, PL_TERM, counts, PL_INT64,
                       (int64_t)tally->endless, PL_INT64, (int64_t)tally->plies) ||
        !PL_get_arg(1, result, rest))
        return false;
    const match_count *count = tally->counts.at;
    for (size_t i = 0; i < tally->counts.size / sizeof *count; i++)
        if (!PL_put_variable(name) || !search_unify(m, count[i].winner, name) ||
            !PL_unify_list(rest, item, rest) ||
            !PL_unify_term(item, PL_FUNCTOR_CHARS, "-", 2, PL_TERM, name, PL_INT64,
                           (int64_t)count[i].games))
            return false;
    return PL_unify_nil(rest);
}

static foreign_t c_match(term_t team_term, term_t seats, term_t games, term_t max_plies,
                         term_t seed, term_t result) {
    match_plan plan;
    int most;
    node root;
    mover *m = get_count(games, 1, &plan.games) && get_count(seed, 0, &plan.seed) &&
                       get_int_between(max_plies, 1, 1000 * 1000, &most)
                   ? search_begin(team_term, &root)
                   : NULL;
    if (!m)
        return FALSE;
    plan.max_plies = (uint32_t)most;
    match_tally tally = {0};
    bool sound = get_seats(m, seats, &plan) && mover_expand(m, &root) &&
                 play_match(m, &root, &plan, &tally) && unify_tally(m, &tally, result);
    array_free(&tally.counts);
    return search_end(m, sound);
}

// Gives the count as a list of digits of 32 bits, the highest first.
static foreign_t c_perft(term_t team_term, term_t plies_term, term_t digits) {
    int plies;
    node root;
    term_t rest = PL_copy_term_ref(digits), digit = PL_new_term_ref();
    mover *m = rest && digit && get_int_between(plies_term, 0, PERFT_MAX_PLIES, &plies)
                   ? search_begin(team_term, &root)
                   : NULL;
    if (!m)
        return FALSE;
    array count = {0};
    bool sound = mover_expand(m, &root) && perft(m, &root, (uint32_t)plies, &count);
    for (size_t i = count.size / sizeof(uint32_t); sound && i > 0; i--)
        sound = PL_unify_list(rest, digit, rest) &&
                PL_unify_int64(digit, ((const uint32_t *)count.at)[i - 1]);
    array_free(&count);
    return search_end(m, sound && PL_unify_nil(rest));
}

const PL_extension search_play_predicates[] = {
    {"c_choose", 5, c_choose, 0}, {"c_match", 6, c_match, 0}, {"c_perft", 3, c_perft, 0}, {0}};
