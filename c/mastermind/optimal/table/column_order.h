// An order of the guesses in which those that matter at a position come first.
//
// Of equivalent guesses the search plays the lowest, so the symbols that no guess has used yet are
// the highest. They are twins: they can be swapped at will. Only guesses that bring in twins in
// rising order are then worth a look, and here those are the start of every row.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_COLUMN_ORDER_H
#define PARLOUR_MASTERMIND_OPTIMAL_COLUMN_ORDER_H

#include "mastermind/set.h"

typedef struct {
    uint32_t *codes;   // [column]
    uint32_t *places;  // [code]: its column
    uint32_t *columns; // [secret]: that of its code
    // [n]: the columns that matter when the n highest symbols are twins
    uint32_t needed[MM_MAX_SWAPPED + 2];
} column_order;

// For a game with swaps. False when memory runs out. Destroy the order either way.
bool column_order_create(column_order *order, const mm_set *secrets);
void column_order_destroy(column_order *order);

#endif
