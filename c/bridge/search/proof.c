// The proof search. solve/proof.pl describes the terms.
#include "search/proof/proof.h"

#include "bridge/search/bridge.h"
#include "bridge/terms.h"
#include "support/thread.h"

static bool get_request(term_t from, proof_request *request) {
    static const char *const aims[] = {"best_move", "each_move"};
    term_t parts;
    int aim;
    int64_t milliseconds, memory, first_round;
    if (!get_arguments(from, "request", 5, &parts) || !get_choice(parts, "aim", aims, 2, &aim) ||
        !get_int_between(parts + 1, 0, 64, &request->depth) ||
        !get_int64_between(parts + 2, 0, INT64_C(1) << 50, &milliseconds) ||
        !get_int64_between(parts + 3, 0, INT64_C(1) << 62, &memory) ||
        !get_int64_between(parts + 4, 1, INT32_MAX, &first_round))
        return false;
    request->each_move = aim;
    request->deadline = clock_microseconds() + milliseconds * 1000;
    request->memory = (size_t)memory;
    request->first_round = (uint64_t)first_round;
    return true;
}

static bool unify_values(const proved_move *moves, uint32_t count, term_t values) {
    static const char *const names[] = {[PROVED_NOTHING] = "unknown",
                                        [PROVED_WIN] = "win",
                                        [PROVED_DRAW] = "draw",
                                        [PROVED_LOSS] = "loss"};
    term_t list = PL_copy_term_ref(values), item = PL_new_term_ref();
    for (uint32_t i = 0; list && item && i < count; i++)
        if (!PL_unify_list(list, item, list) ||
            !PL_unify_term(item, PL_FUNCTOR_CHARS, "-", 2, PL_CHARS, names[moves[i].value],
                           PL_INT64, (int64_t)moves[i].plies))
            return false;
    return list && item && PL_unify_nil(list);
}

static bool unify_name(mover *m, proof_name met, term_t to) {
    if (!met.was_met || met.kind == STATE_CHANCE)
        return PL_unify_atom_chars(to, met.was_met ? "chance" : "none");
    term_t name = PL_new_term_ref();
    return name && search_unify(m, met.name, name) &&
           PL_unify_term(to, PL_FUNCTOR_CHARS, met.kind == STATE_OVER ? "winner" : "player", 1,
                         PL_TERM, name);
}

static bool unify_result(mover *m, const node *root, const proof_result *result, term_t to) {
    term_t parts = PL_new_term_refs(4);
    return parts && unify_values(result->moves, root->count, parts) &&
           unify_int_list(parts + 1, result->line.at, result->line.size / sizeof(int)) &&
           unify_name(m, result->rival, parts + 2) && unify_name(m, result->stranger, parts + 3) &&
           PL_unify_term(to, PL_FUNCTOR_CHARS, "proof", 7, PL_TERM, parts, PL_TERM, parts + 1,
                         PL_INT, result->depth, PL_INT64, (int64_t)result->nodes, PL_TERM,
                         parts + 2, PL_TERM, parts + 3, PL_BOOL, (int)result->out_of_memory);
}

static foreign_t c_prove(term_t team_term, term_t request_term, term_t barred_term, term_t proof) {
    keys barred = {0};
    proof_request request = {.barred = &barred};
    proof_result result = {0};
    node root;
    mover *m = get_request(request_term, &request) ? search_begin(team_term, &root) : NULL;
    if (!m)
        return FALSE;
    bool sound = (root.kind == STATE_CHOICE || PL_domain_error("choice", team_term)) &&
                 search_get_states(m, barred_term, &barred) && mover_expand(m, &root) &&
                 prove(m, &root, &request, &result) && unify_result(m, &root, &result, proof);
    keys_free(&barred);
    array_free(&result.line);
    return search_end(m, sound);
}

const PL_extension search_proof_predicates[] = {{"c_prove", 4, c_prove, 0}, {0}};
