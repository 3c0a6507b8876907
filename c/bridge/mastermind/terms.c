#include "bridge/mastermind/terms.h"

#include <stdlib.h>
#include <string.h>

#include "bridge/handle.h"
#include "bridge/terms.h"

static void destroy_game(void *game) {
    mm_game_free(game);
}

static const handle_type game_type = {"mastermind_game", destroy_game};
static const handle_type set_type = {"mastermind_set", free};

const mm_game *get_mm_game(term_t term) {
    return get_handle(term, &game_type);
}

const mm_set *get_mm_set(term_t term) {
    return get_handle(term, &set_type);
}

const mm_set *get_mm_candidates(term_t term) {
    const mm_set *set = get_mm_set(term);
    if (set && !mm_set_can_answer(set)) {
        PL_domain_error("set_of_secrets", term);
        return NULL;
    }
    return set;
}

bool is_atom(term_t term, const char *name) {
    char *text;
    return PL_get_atom_chars(term, &text) && strcmp(text, name) == 0;
}

bool get_mm_code(term_t term, const mm_game *game, uint32_t *code) {
    int number;
    if (!get_int_between(term, 0, (int)game->count - 1, &number))
        return false;
    *code = (uint32_t)number;
    return true;
}

bool unify_mm_game(term_t term, mm_game *game) {
    size_t bytes = game->stride * ((size_t)game->pegs + (game->table ? game->secret_count : 0));
    return unify_handle(term, &game_type, game, bytes, 0);
}

bool unify_mm_set(term_t term, mm_set *set, term_t source) {
    return unify_handle(term, &set_type, set, set ? mm_set_bytes(set->count) : 0, source);
}
