// Questions about whole games: mean lengths, the distribution of the length, and simulation.
// Each takes play(Starts, RandomPlayers, Counted), with states and players by number. The steps
// that are Counted are `moves`, those of `chance`, or `nothing`.
#include "bridge/graph/bridge.h"
#include "bridge/long_call.h"
#include "bridge/terms.h"
#include "graph/markov/lengths.h"
#include "graph/markov/simulate.h"
#include "support/resources.h"

typedef struct question {
    const graph *game;
    pool memory;
    int *starts;
    size_t count;
    chain_rules rules;
    bool needs_steps;
    chain play;
    graph_status (*answer)(job *run, struct question *asked);
    graph_status status;
    // What the three kinds take and give.
    int64_t games, seed, most;
    real *odds, *steps;
    chain_tally *tallies;
    array lengths;
    double rest;
} question;

static void build_and_answer(job *run, void *context) {
    question *asked = context;
    asked->status = chain_new(&asked->memory, asked->game, (const uint32_t *)asked->starts,
                              asked->count, asked->rules, &asked->play);
    if (asked->status == GRAPH_DONE)
        asked->status = asked->answer(run, asked);
}

static bool ask(term_t handle, term_t play, question *asked) {
    static const char *const counts[] = {"moves", "chance", "nothing"};
    term_t arguments;
    int players[2], counted;
    size_t player_count;
    asked->game = get_handle(handle, &graph_handle);
    if (!asked->game || !get_arguments(play, "play", 3, &arguments) ||
        !get_list_length(arguments, GRAPH_MAX_STATES, &asked->count))
        return false;
    asked->starts = pool_take(&asked->memory, asked->count, sizeof *asked->starts);
    if (!asked->starts)
        return graph_succeeded(GRAPH_NO_MEMORY);
    if (!get_int_list(arguments, 0, (int)graph_states(asked->game) - 1, asked->count, asked->starts,
                      &asked->count) ||
        !get_int_list(arguments + 1, 0, GRAPH_MAX_OUTCOMES - 1, 2, players, &player_count) ||
        !get_choice(arguments + 2, "count", counts, 3, &counted))
        return false;
    asked->rules.only_chance_counts = counted == 1;
    asked->needs_steps = counted != 2;
    for (size_t i = 0; i < player_count; i++)
        asked->rules.random_players |= UINT64_C(1) << players[i];
    return long_call(build_and_answer, asked) && graph_succeeded(asked->status);
}

// A list of `count` rows.
static bool unify_rows(term_t list, const question *asked, size_t count,
                       bool (*unify_row)(term_t row, const question *asked, size_t which)) {
    term_t tail = PL_copy_term_ref(list), head = PL_new_term_ref();
    for (size_t which = 0; which < count; which++)
        if (!PL_unify_list(tail, head, tail) || !unify_row(head, asked, which))
            return false;
    return PL_unify_nil(tail);
}

static graph_status find_means(job *run, question *asked) {
    size_t cells = (size_t)asked->play.moves.count * asked->play.outcomes;
    asked->odds = pool_take(&asked->memory, cells, sizeof(real));
    asked->steps = asked->needs_steps ? pool_take(&asked->memory, cells, sizeof(real)) : NULL;
    if (asked->memory.failed)
        return GRAPH_NO_MEMORY;
    double bound = 0;
    run->total = 2 * (uint64_t)asked->play.moves.count;
    graph_status status =
        chain_odds(run, &asked->play, free_memory("") / 4, asked->odds, asked->steps, &bound);
    return status != GRAPH_DONE || bound <= GRAPH_ACCURACY ? status : GRAPH_INEXACT;
}

// The chance of each outcome, and then, if steps are counted, each chance times the mean number of
// steps.
static bool unify_means(term_t row, const question *asked, size_t which) {
    size_t outcomes = asked->play.outcomes, first = asked->play.starts[which] * outcomes;
    double figures[2 * GRAPH_MAX_OUTCOMES];
    for (size_t i = 0; i < outcomes; i++) {
        figures[i] = fmin(asked->odds[first + i].high, 1);
        figures[outcomes + i] = asked->steps ? asked->steps[first + i].high : 0;
    }
    return unify_float_list(row, figures, asked->steps ? 2 * outcomes : outcomes);
}

static foreign_t c_means(term_t handle, term_t play, term_t rows) {
    question asked = {.answer = find_means};
    bool answered = ask(handle, play, &asked) && unify_rows(rows, &asked, asked.count, unify_means);
    pool_free(&asked.memory);
    return answered;
}

static graph_status find_lengths(job *run, question *asked) {
    return asked->count ? chain_lengths(run, &asked->play, (uint32_t)asked->most, &asked->lengths,
                                        &asked->rest)
                        : GRAPH_DONE;
}

static bool unify_length(term_t row, const question *asked, size_t which) {
    size_t outcomes = asked->play.outcomes;
    return unify_float_list(row, (const double *)asked->lengths.at + which * outcomes, outcomes);
}

static foreign_t c_lengths(term_t handle, term_t play, term_t most, term_t rows, term_t rest) {
    question asked = {.answer = find_lengths};
    bool answered =
        get_int64_between(most, 0, INT32_MAX, &asked.most) && ask(handle, play, &asked) &&
        unify_rows(rows, &asked, asked.lengths.size / sizeof(double) / asked.play.outcomes,
                   unify_length) &&
        PL_unify_float(rest, asked.rest);
    array_free(&asked.lengths);
    pool_free(&asked.memory);
    return answered;
}

static graph_status simulate(job *run, question *asked) {
    asked->tallies =
        pool_take(&asked->memory, asked->count * asked->play.outcomes, sizeof(chain_tally));
    if (!asked->tallies)
        return GRAPH_NO_MEMORY;
    return chain_simulate(run, &asked->play, asked->count, asked->games, asked->seed,
                          asked->tallies);
}

// The games of each outcome, and then the steps of each.
static bool unify_tallies(term_t row, const question *asked, size_t which) {
    size_t outcomes = asked->play.outcomes;
    int64_t figures[2 * GRAPH_MAX_OUTCOMES];
    for (size_t i = 0; i < outcomes; i++) {
        figures[i] = (int64_t)asked->tallies[which * outcomes + i].games;
        figures[outcomes + i] = (int64_t)asked->tallies[which * outcomes + i].steps;
    }
    return unify_int64_list(row, figures, 2 * outcomes);
}

static foreign_t c_simulate(term_t handle, term_t play, term_t games, term_t seed, term_t rows) {
    question asked = {.answer = simulate};
    bool answered = get_int64_between(games, 0, CHAIN_MAX_GAMES, &asked.games) &&
                    get_int64_between(seed, 0, INT64_MAX, &asked.seed) &&
                    ask(handle, play, &asked) &&
                    unify_rows(rows, &asked, asked.count, unify_tallies);
    pool_free(&asked.memory);
    return answered;
}

void install_graph_chains(void) {
    static const PL_extension predicates[] = {{"c_means", 3, c_means, 0},
                                              {"c_lengths", 5, c_lengths, 0},
                                              {"c_simulate", 5, c_simulate, 0},
                                              {0}};
    PL_register_extensions_in_module("parlour_graph_kernel", predicates);
}
