// Tempo's usual rules written out in C, so that variants and chains can be tested against its known
// odds without Prolog.
#ifndef PARLOUR_TESTS_GRAPH_BOX_RULES_H
#define PARLOUR_TESTS_GRAPH_BOX_RULES_H

#include <stdlib.h>

#include "graph/explore/explore.h"
#include "graph/explore/variant.h"
#include "graph/solve/solve.h"

enum { TIE_GAME = OUTCOME_DRAW, BOAT = OUTCOME_NAMED, FISH, OPEN };
enum { CAUGHT = 254, FREE = 255, MAX_FISH = 6 };
typedef enum { REARMOST, RANDOM, PLAN, OPTIMAL } policy;

typedef struct {
    int river, fish, anglers, blanks;
    // The boat's cell, and then each fish's place in rising order.
    uint8_t start[1 + MAX_FISH];
} box;

typedef struct {
    uint8_t swimming, caught, freed;
} shape;

static int compare_places(const void *one, const void *other) {
    return *(const uint8_t *)one - *(const uint8_t *)other;
}

// Piece 0 is the boat.
static void add_advance(batch *work, box game, const uint8_t *position, int piece) {
    uint8_t next[1 + MAX_FISH];
    memcpy(next, position, sizeof next);
    if (++next[piece] > game.river)
        next[piece] = FREE;
    for (int fish = 1; fish <= game.fish; fish++)
        if (next[fish] == next[0])
            next[fish] = CAUGHT;
    qsort(next + 1, game.fish, 1, compare_places);
    batch_add_move(work, (key){next, sizeof next}, NULL);
}

// After the shape come the moves of the swimming fish from the rear, and then the boat's.
static void outline_state(batch *work, box game) {
    key state = batch_state(work);
    if (state.length == sizeof(shape)) {
        batch_describe(work, STATE_OVER, (key){0});
        return;
    }
    uint8_t position[1 + MAX_FISH];
    memcpy(position, state.bytes, sizeof position);
    shape own = {0};
    for (int fish = 1; fish <= game.fish; fish++)
        ++*(position[fish] == FREE     ? &own.freed
            : position[fish] == CAUGHT ? &own.caught
                                       : &own.swimming);
    batch_describe(work, STATE_CHOICE, (key){(const uint8_t *)"a", 1});
    batch_add_move(work, (key){(const uint8_t *)&own, sizeof own}, NULL);
    for (int piece = 1; own.swimming && piece <= own.swimming + 1; piece++)
        add_advance(work, game, position, piece <= own.swimming ? piece : 0);
}

// The start is state 0.
static graph *box_outline(box game) {
    explorer *search = explorer_new((explore_limits){1, GRAPH_MAX_STATES, UINT64_MAX}, false);
    explorer_add_start(search, (key){game.start, sizeof game.start});
    for (batch *work = NULL; (work = explorer_exchange(search, work));)
        do
            outline_state(work, game);
        while (batch_end_row(work));
    graph *outline = search->game;
    search->game = NULL;
    explorer_free(search);
    return outline;
}

static void add_edge(variant_templates *all, variant_row *row, real *weights, variant_edge edge) {
    if (edge.rank > 0) {
        variant_add_edge(all, edge);
        weights[row->edges++] = real_of(edge.rank);
    }
}

static void add_template(variant_templates *all, uint32_t number, box game, policy how,
                         bool to_the_end) {
    shape own;
    memcpy(&own, keys_get(&all->outline->states, number).bytes, sizeof own);
    uint32_t result = 2 * own.caught > game.fish  ? (how == PLAN ? TIE_GAME : BOAT)
                      : 2 * own.freed > game.fish ? FISH
                      : own.swimming              ? OPEN
                                                  : TIE_GAME;
    variant_add_template(all, number);
    if (!own.swimming || (result != OPEN && !to_the_end)) {
        variant_add_row(all, number, (variant_row){.label = result << LABEL_BITS}, NULL);
        return;
    }
    real weights[MAX_FISH + 3];
    variant_row roll = {.label = STATE_CHANCE};
    for (uint32_t fish = 1; fish <= own.swimming; fish++)
        add_edge(all, &roll, weights, (variant_edge){fish, 0, 1});
    add_edge(all, &roll, weights, (variant_edge){own.swimming + 1, 0, game.anglers + own.caught});
    add_edge(all, &roll, weights, (variant_edge){0, 0, game.blanks});
    add_edge(all, &roll, weights, (variant_edge){0, 1, own.freed});
    variant_add_row(all, number, roll, weights);

    variant_row pick = {.label = how == PLAN ? FISH << LABEL_BITS | STATE_CHOICE : STATE_LOT,
                        .is_planned = how == OPTIMAL,
                        .plan_track = 1};
    for (uint32_t fish = 1; fish <= (how == REARMOST ? 1 : own.swimming); fish++)
        add_edge(all, &pick, weights, (variant_edge){fish, 0, fish});
    variant_add_row(all, number, pick, NULL);
}

static graph *box_variant(const graph *outline, box game, policy how, bool to_the_end) {
    graph *plan = how == OPTIMAL ? box_variant(outline, game, PLAN, to_the_end) : NULL, *made;
    variant_templates all = {.outline = outline, .plan = plan};
    for (uint32_t state = 0; state < graph_states(outline); state++)
        if (keys_get(&outline->states, state).length == sizeof(shape))
            add_template(&all, state, game, how, to_the_end);
    job run = {.threads = 1};
    assert_int_equal(variant_build(&run, &all, &made), GRAPH_DONE);
    assert_int_equal(graph_solve(&run, made, SIZE_MAX), GRAPH_DONE);
    variant_templates_free(&all);
    graph_free(plan);
    return made;
}

#endif
