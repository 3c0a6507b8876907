// Foreign predicates for moves, the evaluation and the searches.
#include <stdlib.h>

#include "bridge/handle.h"
#include "bridge/library.h"
#include "bridge/long_call.h"
#include "bridge/period5/game_terms.h"
#include "bridge/terms.h"
#include "period5/search.h"

enum { MOST_REPEATS = 1 << 20, MOST_MILLISECONDS = 2000 * 1000 * 1000 };

static const handle_type evaluator_type = {"period5_evaluator", free};

static foreign_t c_rules(term_t tables, term_t handle) {
    return unify_new_p5_rules(tables, handle);
}

static foreign_t c_moves(term_t handle, term_t from, term_t list) {
    const p5_rules *rules = get_p5_rules(handle);
    p5_position position;
    if (!rules || !get_p5_position(from, rules, &position))
        return FALSE;
    p5_move moves[P5_MAX_MOVES];
    return unify_p5_moves(list, rules, moves, p5_moves(rules, current_cpu(), position, moves));
}

// 1 if the side to move has won, -1 if it has lost, else 0.
static foreign_t c_outcome(term_t handle, term_t from, term_t outcome) {
    const p5_rules *rules = get_p5_rules(handle);
    p5_position position;
    return rules && get_p5_position(from, rules, &position) &&
           PL_unify_integer(outcome, p5_outcome_of(rules, position));
}

typedef struct {
    const p5_rules *rules;
    p5_position position;
    int depth;
    uint64_t nodes;
} perft_call;

static void run_perft(job *run, void *context) {
    perft_call *call = context;
    call->nodes = p5_perft(run, call->rules, call->position, call->depth);
}

static foreign_t c_perft(term_t handle, term_t from, term_t depth, term_t nodes) {
    perft_call call = {.rules = get_p5_rules(handle)};
    return call.rules && get_p5_position(from, call.rules, &call.position) &&
           get_int_between(depth, 0, P5_MAX_PERFT_DEPTH, &call.depth) &&
           long_call(run_perft, &call) && PL_unify_uint64(nodes, call.nodes);
}

static foreign_t c_evaluator(term_t rules_handle, term_t colour_list, term_t handle) {
    const p5_rules *rules = get_p5_rules(rules_handle);
    int colours[P5_MAX_CELLS];
    size_t count;
    if (!rules || !get_int_list(colour_list, 0, P5_MAX_SIZE - 1, P5_MAX_CELLS, colours, &count))
        return FALSE;
    if ((int)count != rules->cells)
        return PL_domain_error("period5_colouring", colour_list);
    return unify_handle(handle, &evaluator_type, p5_evaluator_new(rules, colours),
                        sizeof(p5_evaluator), rules_handle);
}

typedef struct {
    const p5_evaluator *evaluator;
    p5_position root;
    p5_limits limits;
    p5_repeat *repeats;
    size_t repeat_count;
    int64_t seed;
    bool had_memory;
    p5_choice choice;
    p5_proof proof;
} search_call;

static bool get_root(term_t handle, term_t position, search_call *call) {
    call->evaluator = get_handle(handle, &evaluator_type);
    return call->evaluator && get_p5_position(position, call->evaluator->rules, &call->root);
}

static bool get_limits(term_t term, p5_limits *limits) {
    term_t parts;
    return get_arguments(term, "limits", 2, &parts) &&
           get_int_between(parts, 1, P5_MAX_DEPTH, &limits->depth) &&
           get_int64_between(parts + 1, 0, MOST_MILLISECONDS, &limits->milliseconds);
}

// The caller frees call->repeats, whatever the result.
static bool get_repeats(term_t list, term_t root, search_call *call) {
    if (!get_list_length(list, MOST_REPEATS, &call->repeat_count))
        return false;
    call->repeats = calloc(call->repeat_count + 1, sizeof *call->repeats);
    if (!call->repeats)
        return PL_resource_error("memory");
    term_t tail = PL_copy_term_ref(list), head = PL_new_term_ref();
    for (p5_repeat *repeat = call->repeats; PL_get_list(tail, head, tail); repeat++) {
        if (!get_p5_position(head, call->evaluator->rules, &repeat->position))
            return false;
        repeat->root_side_to_move = same_side_to_move(head, root);
    }
    return true;
}

static bool run_search(void (*task)(job *run, void *context), search_call *call) {
    return long_call(task, call) && (call->had_memory || PL_resource_error("memory"));
}

static foreign_t c_evaluate(term_t handle, term_t position, term_t score) {
    search_call call;
    return get_root(handle, position, &call) &&
           PL_unify_integer(score, p5_evaluate(call.evaluator, call.root, false));
}

static void choose(job *run, void *context) {
    search_call *call = context;
    call->had_memory = p5_choose(run, call->evaluator, call->root, call->repeats,
                                 call->repeat_count, call->limits, call->seed, &call->choice);
}

static bool unify_choice(term_t term, const search_call *call) {
    term_t move = PL_new_term_ref();
    p5_choice choice = call->choice;
    return unify_p5_move(move, call->evaluator->rules, choice.move) &&
           PL_unify_term(term, PL_FUNCTOR_CHARS, "choice", 4, PL_TERM, move, PL_INT, choice.score,
                         PL_INT, choice.depth, PL_INT64, (int64_t)choice.nodes);
}

// Fails if the game is over.
static foreign_t c_choose(term_t handle, term_t position, term_t repeats, term_t limits,
                          term_t seed, term_t choice) {
    search_call call = {0};
    bool chosen = get_root(handle, position, &call) && get_limits(limits, &call.limits) &&
                  get_int64_between(seed, INT64_MIN, INT64_MAX, &call.seed) &&
                  get_repeats(repeats, position, &call) &&
                  p5_outcome_of(call.evaluator->rules, call.root) == P5_OPEN &&
                  run_search(choose, &call);
    free(call.repeats);
    return chosen && unify_choice(choice, &call);
}

static void prove(job *run, void *context) {
    search_call *call = context;
    call->had_memory = p5_prove(run, call->evaluator, call->root, call->limits, &call->proof);
}

static foreign_t c_prove(term_t handle, term_t position, term_t limits, term_t moves, term_t plies,
                         term_t depth) {
    search_call call = {0};
    const p5_proof *proof = &call.proof;
    return get_root(handle, position, &call) && get_limits(limits, &call.limits) &&
           run_search(prove, &call) &&
           unify_p5_moves(moves, call.evaluator->rules, proof->moves, proof->count) &&
           unify_int_list(plies, proof->plies, (size_t)proof->count) &&
           PL_unify_integer(depth, proof->depth);
}

void install_period5_kernel(void) {
    static const PL_extension predicates[] = {{"c_rules", 2, c_rules, 0},
                                              {"c_moves", 3, c_moves, 0},
                                              {"c_outcome", 3, c_outcome, 0},
                                              {"c_perft", 4, c_perft, 0},
                                              {"c_evaluator", 3, c_evaluator, 0},
                                              {"c_evaluate", 3, c_evaluate, 0},
                                              {"c_choose", 6, c_choose, 0},
                                              {"c_prove", 6, c_prove, 0},
                                              {0}};
    PL_register_extensions_in_module("period5_kernel", predicates);
}
