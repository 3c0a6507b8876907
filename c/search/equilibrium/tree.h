// A game with views, in sequence form (von Stengel, 1996).
//
// A side never forgets, so each of its moves stands for the *sequence* of its moves up to there.
// Numbers 0 and 1 of a profile are the empty sequences of the two sides. A *plan* gives each
// sequence the product of its chances, and the game's worth is then linear in each side's plan. So
// the histories are visited once, and all later work is on a sparse matrix.
#ifndef PARLOUR_SEARCH_EQUILIBRIUM_TREE_H
#define PARLOUR_SEARCH_EQUILIBRIUM_TREE_H

#include "search/equilibrium/form.h"

// What a player knows: what they knew before, their own move since then plus 1 or else 0, and the
// node of their view. Number n, for each seat n, is what that seat knows before the start.
typedef struct {
    uint32_t earlier, move, view;
} knowledge;

typedef struct {
    uint32_t sequences[2];
    ending end;
} leaf;

typedef struct tree {
    keys knowledge;
    // For each of those, its set or NO_NODE.
    array set_of;
    // The chance of a leaf is that of the dice alone.
    lottery leaves;
    // Each side's sets, in layers by the number of its own moves before them.
    digraph layers[2];
    // The worth of a sequence to its side is the product of its row and a *vector*. That has a
    // plan, and after it a value for each set. So a row has the leaves that end the sequence, and a
    // 1 for each set that follows it.
    digraph rows;
    double *entries;
    // So many sets take a thread long enough.
    uint32_t grain;
} tree;

form_status tree_unfold(job *run, form *game);
void tree_free(tree *unfolded);

// The set of the seat after so many steps, or NO_NODE. A step is the `move` and then the `view`.
uint32_t tree_find(const form *game, uint32_t seat, const uint32_t *steps, size_t count);

static inline knowledge tree_knowledge(const tree *unfolded, uint32_t number) {
    knowledge known;
    memcpy(&known, keys_at(&unfolded->knowledge, number).bytes, sizeof known);
    return known;
}

static inline leaf tree_leaf(const tree *unfolded, uint32_t number) {
    leaf end;
    memcpy(&end, keys_at(&unfolded->leaves.items, number).bytes, sizeof end);
    return end;
}

static inline double tree_row(const tree *unfolded, const double *vector, uint32_t sequence) {
    double sum = 0;
    for (uint32_t at = unfolded->rows.first[sequence]; at < unfolded->rows.first[sequence + 1];
         at++)
        sum += unfolded->entries[at] * vector[unfolded->rows.target[at]];
    return sum;
}

// Room for a vector, in which the empty sequences are certain.
double *tree_vector(pool *memory, const form *game);

// Puts the side's plan in the vector. Each move gets at least the chance `slip`.
void tree_plan(const form *game, const double *chances, uint32_t side, double slip, double *vector);

// The most that the side can get against the other's plan, to side 0. Unless `chances` is NULL, it
// gets the moves that do so.
double tree_reply(const job *run, const form *game, uint32_t side, double *vector, double *chances);

// What the two plans are worth.
double tree_value(const form *game, const double *vector);

bool tree_improve(job *run, const form *game, profile *play, target aim);

extern const form_methods tree_methods;

#endif
