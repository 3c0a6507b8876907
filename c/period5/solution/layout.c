#include "period5/solution/layout.h"

#include <stdlib.h>

static bool choose_board(p5_layout *layout, const p5_rules *rules) {
    p5_rules *mirror = p5_transformed_rules(rules, P5_MIRROR);
    if (!mirror)
        return false;
    layout->mirrored = p5_fingerprint(mirror) < p5_fingerprint(rules);
    if (layout->mirrored) {
        layout->rules = mirror;
    } else {
        free(mirror);
        layout->rules = p5_transformed_rules(rules, P5_UNCHANGED);
    }
    return layout->rules;
}

static bool try_half_turn(p5_layout *layout) {
    p5_rules *turned = p5_transformed_rules(layout->rules, P5_HALF_TURN);
    if (!turned)
        return false;
    layout->half_turn = p5_same_rules(turned, layout->rules);
    free(turned);
    return true;
}

static void number_rows(p5_layout *layout) {
    const p5_rules *rules = layout->rules;
    for (p5_cells set = p5_bit(rules->size - 1) - 1; set <= layout->board; set = p5_next_set(set)) {
        p5_cells image = layout->half_turn ? p5_turned(set, rules->cells) : set;
        if (set < image)
            continue;
        layout->row_by_rank[p5_rank(&rules->short_teams, set)] = (uint16_t)layout->rows;
        layout->row_by_rank[p5_rank(&rules->short_teams, image)] = (uint16_t)layout->rows;
        layout->row_pieces[layout->rows++] = set;
    }
}

p5_layout *p5_layout_new(const p5_rules *rules) {
    p5_layout *layout = calloc(1, sizeof *layout);
    if (!layout || !choose_board(layout, rules) || !try_half_turn(layout)) {
        p5_layout_free(layout);
        return NULL;
    }
    int pieces = rules->size - 1;
    layout->fingerprint = p5_fingerprint(layout->rules);
    layout->board = p5_bit(rules->cells) - 1;
    number_rows(layout);
    p5_ranking_init(&layout->opponents, rules->cells - pieces, pieces);
    layout->record_length = rules->cells - 2 * pieces;
    layout->row_length = (uint64_t)layout->opponents.count * (uint64_t)layout->record_length;
    layout->entries = (uint64_t)layout->rows * layout->row_length;
    return layout;
}

void p5_layout_free(p5_layout *layout) {
    if (layout)
        free(layout->rules);
    free(layout);
}

p5_position p5_oriented(const p5_layout *layout, p5_position position) {
    if (!layout->mirrored)
        return position;
    int size = layout->rules->size;
    return (p5_position){p5_transformed(position.mover, P5_MIRROR, size),
                         p5_transformed(position.opponent, P5_MIRROR, size),
                         p5_transformed(position.cube, P5_MIRROR, size),
                         p5_transformed(position.barred, P5_MIRROR, size)};
}
