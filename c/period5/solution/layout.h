// Where each position stands in the table.
//
// The table has a row for each set of the mover's pieces. A row has a record for each set of the
// opponent's pieces on the other cells, and a record has an entry for each cell left to the cube.
// All three are in rising order. If the rules survive a half turn of the board, only the larger of
// a set and its image has a row.
#ifndef PARLOUR_PERIOD5_SOLUTION_LAYOUT_H
#define PARLOUR_PERIOD5_SOLUTION_LAYOUT_H

#include "period5/moves.h"
#include "period5/solution/symmetry.h"

typedef struct {
    // Of the given rules and their mirror image, those with the smaller fingerprint: that is how
    // two boards come to share a table. Everything in this folder works on this board.
    p5_rules *rules;
    bool mirrored, half_turn;
    uint64_t fingerprint;

    p5_cells board;
    int rows, record_length;
    uint64_t row_length, entries;
    p5_ranking opponents;
    p5_cells row_pieces[P5_MAX_SHORT_TEAMS];
    uint16_t row_by_rank[P5_MAX_SHORT_TEAMS];
} p5_layout;

// NULL without memory.
p5_layout *p5_layout_new(const p5_rules *rules);
void p5_layout_free(p5_layout *layout);

// From the board of the given rules to the table's, or back.
p5_position p5_oriented(const p5_layout *layout, p5_position position);

// How many positions without a barred cell the table stands for, finished games included.
static inline uint64_t p5_positions(const p5_layout *layout) {
    return (uint64_t)layout->rules->short_teams.count * layout->row_length;
}

// The row of a set, or of its image.
static inline int p5_row(const p5_layout *layout, p5_cells pieces) {
    return layout->row_by_rank[p5_rank(&layout->rules->short_teams, pieces)];
}

// How many positions each entry of the row stands for.
static inline int p5_row_weight(const p5_layout *layout, int row) {
    p5_cells pieces = layout->row_pieces[row];
    return layout->half_turn && p5_turned(pieces, layout->rules->cells) != pieces ? 2 : 1;
}

// The opponent's cells, renumbered as if the mover's were not on the board.
ALWAYS_INLINE p5_cells p5_among_others(p5_cells opponent, p5_cells mover) {
    // As each gap closes, those still to come move down with the rest.
    for (p5_cells gaps = mover; gaps; gaps = (gaps & (gaps - 1)) >> 1) {
        p5_cells below = (gaps & -gaps) - 1;
        opponent = (opponent & below) | (opponent >> 1 & ~below);
    }
    return opponent;
}

// The first entry of a record, given p5_among_others of the opponent.
ALWAYS_INLINE uint64_t p5_record(const p5_layout *layout, int row, p5_cells renumbered) {
    return (uint64_t)row * layout->row_length +
           (uint64_t)(p5_rank(&layout->opponents, renumbered) * layout->record_length);
}

#endif
