#include "period5/solution/lookup.h"

enum { NO_MOVE = INT32_MIN, NO_CELL = -1 };

static bool find_piece_exits(const p5_table *table, p5_cells mover, p5_cells opponent,
                             p5_cube_node *nodes) {
    const p5_rules *rules = table->layout->rules;
    p5_cells empty = table->layout->board & ~(mover | opponent);
    for (p5_cells pieces = mover; pieces; pieces &= pieces - 1) {
        int from = p5_first(pieces);
        const p5_slides *slides = &rules->slides[P5_PIECE][from];
        for (const p5_way *way = slides->ways; way < slides->ways + slides->way_count; way++) {
            if (way->path & ~empty)
                continue;
            p5_value next[P5_MAX_CELLS];
            if (!p5_table_record(table, opponent, mover ^ p5_bit(from) ^ way->to, next))
                return false;
            p5_cells cubes = empty & ~way->path;
            for (; cubes; cubes &= cubes - 1) {
                p5_value value = p5_value_before(next[p5_first(cubes)]);
                p5_value *best = &nodes[p5_first(cubes)].exit;
                *best = value > *best ? value : *best;
            }
        }
    }
    return true;
}

static bool describe_side(const p5_table *table, p5_cells mover, p5_cells opponent,
                          p5_cube_node *nodes) {
    const p5_rules *rules = table->layout->rules;
    for (int cell = 0; cell < rules->cells; cell++)
        nodes[cell] = (p5_cube_node){.exit = NO_MOVE, .best_target = NO_CELL};
    if (!find_piece_exits(table, mover, opponent, nodes))
        return false;
    for (p5_cells cubes = table->layout->board & ~(mover | opponent); cubes; cubes &= cubes - 1) {
        p5_position position = {mover, opponent, cubes & -cubes, 0};
        p5_outcome outcome = p5_outcome_of(rules, position);
        if (outcome == P5_OPEN)
            nodes[p5_first(cubes)].targets = p5_cube_targets(rules, position, false);
        else
            nodes[p5_first(cubes)].exit = outcome == P5_WON ? p5_win_in(0) : p5_loss_in(0);
    }
    return true;
}

static p5_value value_when_barred(const p5_cube_node *node, int barred) {
    return barred == node->best_target ? node->barred_value : node->value;
}

// Values a node by those of the other side, and says whether that changed it.
static bool revalue(p5_cube_node *node, int cell, const p5_cube_node *others, bool bar) {
    p5_value best = node->exit, second = node->exit;
    int best_target = NO_CELL;
    for (p5_cells targets = node->targets; targets; targets &= targets - 1) {
        int to = p5_first(targets);
        p5_value value = p5_value_before(value_when_barred(&others[to], cell));
        p5_value lesser = value < best ? value : best;
        second = lesser > second ? lesser : second;
        best_target = value > best ? to : best_target;
        best = value > best ? value : best;
    }
    p5_value pass = p5_value_before(others[cell].value);
    best = best == NO_MOVE ? pass : best;
    second = !bar ? best : second == NO_MOVE ? pass : second;

    bool changed = best != node->value || second != node->barred_value ||
                   (best != second && best_target != node->best_target);
    node->value = best;
    node->barred_value = second;
    node->best_target = best_target;
    return changed;
}

// Every node begins as a draw. A value can only turn into a win or a loss and then get shorter.
bool p5_solve_cube_game(const p5_table *table, p5_cells first, p5_cells second,
                        p5_cube_game *game) {
    if (!describe_side(table, first, second, game->nodes[0]) ||
        !describe_side(table, second, first, game->nodes[1]))
        return false;
    p5_cells empty = table->layout->board & ~(first | second);
    bool changed = true;
    for (int turn = 0; changed || turn < 2; turn++) {
        p5_cube_node *own = game->nodes[turn % 2], *others = game->nodes[1 - turn % 2];
        changed = false;
        for (p5_cells cubes = empty; cubes; cubes &= cubes - 1)
            changed |= revalue(&own[p5_first(cubes)], p5_first(cubes), others,
                               table->layout->rules->cube_bar);
    }
    return true;
}

bool p5_look_up(const p5_table *table, p5_position position, p5_value *value) {
    position = p5_oriented(table->layout, position);
    int cube = p5_first(position.cube);
    if (!position.barred) {
        p5_value values[P5_MAX_CELLS];
        if (!p5_table_record(table, position.mover, position.opponent, values))
            return false;
        *value = values[cube];
        return true;
    }
    p5_cube_game game;
    if (!p5_solve_cube_game(table, position.mover, position.opponent, &game))
        return false;
    *value = value_when_barred(&game.nodes[0][cube], p5_first(position.barred));
    return true;
}
