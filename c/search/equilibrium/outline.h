// Reading the graph that game/hidden/outline.pl has the explorer make.
//
// Node 0 leads to a node for each seat, and then to the start. A state leads first to each seat's
// view of it, if the game has views; then to a menu for each player who chooses; and then to the
// next state for each move, or for each joint move, in which the last player's choice varies
// fastest. A menu is the only kind of node where a side chooses. It has an edge to its seat for
// each move, and equal views and menus are the same node.
#ifndef PARLOUR_SEARCH_EQUILIBRIUM_OUTLINE_H
#define PARLOUR_SEARCH_EQUILIBRIUM_OUTLINE_H

#include "search/equilibrium/form.h"

typedef struct {
    const uint32_t *views, *menus, *next;
    // Chance moves if there are no choosers.
    uint32_t choosers, count;
    // NULL if the moves are equally likely. `total` is what they weigh together.
    const real *weights;
    double total;
} position;

typedef struct {
    uint32_t side, seat, count;
} menu;

static inline uint32_t outline_label(const form *game, uint32_t node) {
    return ((const uint32_t *)game->outline->labels.at)[node];
}

static inline bool outline_is_over(const form *game, uint32_t state) {
    return (outline_label(game, state) & LABEL_MASK) == STATE_OVER;
}

static inline bool outline_is_menu(const form *game, uint32_t node) {
    return (outline_label(game, node) & LABEL_MASK) == STATE_CHOICE;
}

static inline uint32_t outline_result(const form *game, uint32_t state) {
    return outline_label(game, state) >> LABEL_BITS;
}

static inline uint32_t outline_start(const form *game) {
    return game->seats + 1;
}

static inline menu outline_menu(const form *game, uint32_t node) {
    digraph edges = graph_moves(game->outline);
    return (menu){.side = outline_result(game, node) != game->outline->summary.players[0],
                  .seat = edges.target[edges.first[node]] - 1,
                  .count = digraph_degree(&edges, node)};
}

static inline const uint32_t *outline_views(const form *game, uint32_t state) {
    digraph edges = graph_moves(game->outline);
    return edges.target + edges.first[state];
}

// For a state that is not over.
static inline position outline_position(const form *game, uint32_t state) {
    digraph edges = graph_moves(game->outline);
    position here = {.views = outline_views(game, state)};
    here.next = here.menus = here.views + (game->has_views ? game->seats : 0);
    while (outline_is_menu(game, *here.next))
        here.next++;
    here.choosers = (uint32_t)(here.next - here.menus);
    here.total = here.count = digraph_degree(&edges, state) - (uint32_t)(here.next - here.views);
    uint32_t die = outline_result(game, state);
    if (die) {
        here.weights = (const real *)keys_at(&game->outline->dice, die - 1).bytes;
        here.weights += here.next - here.views;
        here.total = 0;
        for (uint32_t i = 0; i < here.count; i++)
            here.total += here.weights[i].high;
    }
    return here;
}

static inline double position_chance(const position *here, uint32_t move) {
    return (here->weights ? here->weights[move].high : 1) / here->total;
}

// A joint turn has a ply for each player.
static inline uint32_t position_plies(const position *here) {
    return here->choosers ? here->choosers : 1;
}

#endif
