// Sets of codes: their members, and their parts under a guess. Codes and answers are numbers here.
#include <stdlib.h>

#include "bridge/library.h"
#include "bridge/long_call.h"
#include "bridge/mastermind/terms.h"
#include "bridge/terms.h"

enum { MOST_CLUES = 4096 };

// c_set_size(+Set, -Size)
static foreign_t pl_set_size(term_t handle, term_t size) {
    const mm_set *set = get_mm_set(handle);
    return set && PL_unify_integer(size, set->count);
}

// c_set_nth(+Set, +Place, -Code): Place counts from 0.
static foreign_t pl_set_nth(term_t handle, term_t place, term_t code) {
    const mm_set *set = get_mm_set(handle);
    int index;
    return set && get_int_between(place, 0, (int)set->count - 1, &index) &&
           PL_unify_integer(code, set->codes[index]);
}

// c_subset(+Set, +Codes, -Subset): a set of the same game, from a list in any order.
static foreign_t pl_subset(term_t handle, term_t codes, term_t subset) {
    const mm_set *set = get_mm_set(handle);
    size_t length;
    if (!set || !get_list_length(codes, MM_MAX_CODES, &length))
        return FALSE;
    mm_set *made = mm_set_new(set->game, (uint32_t)length);
    if (!made)
        return PL_resource_error("memory");
    if (!get_int_list(codes, 0, (int)set->game->count - 1, length, (int *)made->codes, &length)) {
        free(made);
        return FALSE;
    }
    made->count = (uint32_t)length;
    mm_set_sort(made);
    return unify_mm_set(subset, made, handle);
}

// c_sample(+Set, +Most, -Sample)
static foreign_t pl_sample(term_t handle, term_t limit, term_t sample) {
    const mm_set *set = get_mm_set(handle);
    int most;
    return set && get_int_between(limit, 0, MM_MAX_CODES, &most) &&
           unify_mm_set(sample, mm_set_sample(set, (uint32_t)most), handle);
}

// c_fitting(+Set, +Clues, +Least, +Most, -Part): the members that make from Least to Most of the
// Guess-Answer pairs false. No secret gives the answer -1.
static foreign_t pl_fitting(term_t handle, term_t list, term_t fewest, term_t limit, term_t part) {
    const mm_set *set = get_mm_candidates(handle);
    mm_clue clues[MOST_CLUES];
    size_t count;
    int least, most;
    if (!set || !get_list_length(list, MOST_CLUES, &count) ||
        !get_int_between(fewest, 0, INT32_MAX, &least) ||
        !get_int_between(limit, 0, INT32_MAX, &most))
        return FALSE;
    term_t tail = PL_copy_term_ref(list), clue = PL_new_term_ref(), pair;
    for (size_t i = 0; i < count; i++)
        if (!PL_get_list(tail, clue, tail) || !get_arguments(clue, "-", 2, &pair) ||
            !get_mm_code(pair, set->game, &clues[i].guess) ||
            !get_int_between(pair + 1, -1, set->game->answers - 1, &clues[i].answer))
            return FALSE;
    return unify_mm_set(part, mm_set_fitting(set, current_cpu(), clues, (int)count, least, most),
                        handle);
}

// c_hard_guesses(+Pool, +Guess, +Answer, -Allowed)
static foreign_t pl_hard_guesses(term_t handle, term_t guess, term_t answer, term_t allowed) {
    const mm_set *pool = get_mm_set(handle);
    mm_clue clue;
    return pool &&
           (pool->game->answering == MM_BY_MARKS || PL_domain_error("game_with_marks", handle)) &&
           get_mm_code(guess, pool->game, &clue.guess) &&
           get_int_between(answer, 0, pool->game->answers - 1, &clue.answer) &&
           unify_mm_set(allowed, mm_set_hard_guesses(pool, clue), handle);
}

static bool add_pair(term_t tail, term_t head, uint32_t answer, term_t value) {
    return PL_unify_list(tail, head, tail) &&
           PL_unify_term(head, PL_FUNCTOR_CHARS, "-", 2, PL_INT, (int)answer, PL_TERM, value);
}

// NULL with an error raised. Release it with free().
static mm_parts *get_parts(const mm_set *set, term_t code, uint32_t *guess) {
    if (!set || !get_mm_code(code, set->game, guess))
        return NULL;
    mm_parts *parts = mm_set_parts(set, current_cpu(), *guess);
    if (!parts)
        PL_resource_error("memory");
    return parts;
}

// c_part_sizes(+Set, +Guess, -Pairs): Answer-Size for each answer that occurs.
static foreign_t pl_part_sizes(term_t handle, term_t code, term_t pairs) {
    uint32_t guess;
    mm_parts *parts = get_parts(get_mm_candidates(handle), code, &guess);
    if (!parts)
        return FALSE;
    term_t tail = PL_copy_term_ref(pairs), head = PL_new_term_ref(), size = PL_new_term_ref();
    bool unified = true;
    for (uint32_t part = 0; unified && part < parts->count; part++)
        unified = PL_put_integer(size, mm_part_size(parts, part)) &&
                  add_pair(tail, head, parts->answers[part], size);
    free(parts);
    return unified && PL_unify_nil(tail);
}

// Takes over the members.
static bool unify_parts(term_t pairs, const mm_parts *parts, mm_set **members, term_t source) {
    term_t tail = PL_copy_term_ref(pairs), head = PL_new_term_ref();
    bool unified = true;
    for (uint32_t part = 0; part < parts->count; part++) {
        term_t set = unified ? PL_new_term_ref() : 0;
        if (!set)
            free(members[part]);
        unified = set && unify_mm_set(set, members[part], source) &&
                  add_pair(tail, head, parts->answers[part], set);
    }
    return unified && PL_unify_nil(tail);
}

// c_split(+Set, +Guess, -Pairs): Answer-Part for each answer that occurs.
static foreign_t pl_split(term_t handle, term_t code, term_t pairs) {
    const mm_set *set = get_mm_candidates(handle);
    uint32_t guess;
    mm_parts *parts = get_parts(set, code, &guess);
    if (!parts)
        return FALSE;
    mm_set **members = (mm_set **)calloc(parts->count + 1, sizeof(mm_set *));
    bool unified = members && mm_set_split(set, current_cpu(), guess, parts, members)
                       ? unify_parts(pairs, parts, members, handle)
                       : PL_resource_error("memory");
    free((void *)members);
    free(parts);
    return unified;
}

const PL_extension mm_set_predicates[] = {{"c_set_size", 2, pl_set_size, 0},
                                          {"c_set_nth", 3, pl_set_nth, 0},
                                          {"c_subset", 3, pl_subset, 0},
                                          {"c_fitting", 5, pl_fitting, 0},
                                          {"c_hard_guesses", 4, pl_hard_guesses, 0},
                                          {"c_sample", 3, pl_sample, 0},
                                          {"c_part_sizes", 3, pl_part_sizes, 0},
                                          {"c_split", 3, pl_split, 0},
                                          {0}};
