// The value of any position, barred cell included.
//
// The table holds no position with a barred cell. Only a cube move leads to one, and cube moves and
// passes leave the pieces where they are. So the positions with the same pieces form a small game,
// whose exits are piece moves with values in the table, and that game is solved when it is needed.
#ifndef PARLOUR_PERIOD5_SOLUTION_LOOKUP_H
#define PARLOUR_PERIOD5_SOLUTION_LOOKUP_H

#include "period5/solution/table.h"

typedef struct {
    p5_value exit;    // the result if the game is over, else the best piece move if there is one
    p5_cells targets; // where the cube may go if no cell is barred
    // The value with no cell barred, and with `best_target` barred; no other bar matters.
    p5_value value, barred_value;
    int best_target;
} p5_cube_node;

// By the side to move (the first given is 0) and the cube's cell.
typedef struct {
    p5_cube_node nodes[2][P5_MAX_CELLS];
} p5_cube_game;

// Each returns false if it meets damage.

// Solves the game from the table's values for other placements of the pieces alone.
bool p5_solve_cube_game(const p5_table *table, p5_cells first, p5_cells second, p5_cube_game *game);

// The position is on the board of the rules that the layout was made from.
bool p5_look_up(const p5_table *table, p5_position position, p5_value *value);

#endif
