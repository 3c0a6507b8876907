// The graph of a game: its states, their moves and, once it is solved, their values.
//
// States are numbered breadth first. To this kernel a state, like a name, is a string of bytes;
// tokens.h says how they are made from terms.
#ifndef PARLOUR_GRAPH_GRAPH_H
#define PARLOUR_GRAPH_GRAPH_H

#include "graph/store/digraph.h"
#include "graph/store/keys.h"
#include "graph/store/real.h"
#include "support/job.h"

enum { GRAPH_MAX_STATES = (1 << 30) - 1, GRAPH_MAX_MOVES = 100000, GRAPH_MAX_OUTCOMES = 64 };

// Outcome OUTCOME_NAMED + i is a win for name i. A player is known by the outcome of their win.
enum { OUTCOME_DRAW, OUTCOME_ENDLESS, OUTCOME_NAMED };

// A lot is a move of chance that only settles a choice, and so counts as a player's move.
typedef enum { STATE_OVER, STATE_CHOICE, STATE_CHANCE, STATE_LOT } state_kind;
enum { STATE_KINDS = STATE_LOT + 1 };

typedef enum {
    GRAPH_DONE,
    GRAPH_CANCELLED,
    GRAPH_NO_MEMORY,
    GRAPH_DAMAGED,
    // The odds could not be guaranteed to GRAPH_ACCURACY.
    GRAPH_INEXACT,
} graph_status;

#define GRAPH_ACCURACY 1e-9

typedef struct {
    uint32_t has_chance, player_count, players[2];
    // No odds are further than this from the truth.
    double bound;
} graph_summary;

typedef struct {
    graph_summary summary;
    // The atoms and functors in states; the players and winners; each distinct list of chances.
    keys symbols, states, names, dice;
    // 32 bits a state: its kind, and above that its outcome, its player, or its die plus 1.
    array labels;
    // As in a digraph.
    array first, targets;
    // Without chance, 32 bits a state: 0 for a draw, else 1 or 2 for the winner among the players,
    // and above that the plies to the end.
    array values;
    // With chance: the state that each state's chooser moves to, and a double for each outcome.
    array choices, odds;
    // Whether the explorer has seen that every move leads to a later state.
    bool only_forward;
    // A variant (explore/variant.h) has no keys: its states and two players are only numbers.
    bool is_variant;
    // The file that the arrays lie in, if any.
    void *mapping;
    size_t mapping_size;
} graph;

enum { LABEL_BITS = 2, LABEL_MASK = 3, VALUE_BITS = 2, VALUE_MASK = 3 };

// One state. `chances` is NULL where the moves are equally likely. A lot has the kind STATE_CHANCE.
typedef struct {
    state_kind kind;
    bool is_lot;
    uint32_t outcome, count;
    const uint32_t *targets;
    const real *chances;
} graph_row;

static inline uint32_t graph_states(const graph *game) {
    return game->is_variant ? (uint32_t)(game->labels.size / sizeof(uint32_t))
                            : keys_count(&game->states);
}

static inline uint32_t graph_outcomes(const graph *game) {
    return OUTCOME_NAMED + (game->is_variant ? 2 : keys_count(&game->names));
}

// Only for a graph that was explored here, and has not been written to a file.
static inline digraph graph_moves(const graph *game) {
    return (digraph){graph_states(game), game->first.at, game->targets.at};
}

// Each of these returns false, NULL or NO_NODE if it meets damage in a file.
bool graph_read_row(const graph *game, uint32_t state, graph_row *row);
bool graph_read_value(const graph *game, uint32_t state, uint32_t *outcome, uint32_t *plies);
const double *graph_read_odds(const graph *game, uint32_t state);
// Where perfect play goes from a state in which a player chooses.
uint32_t graph_read_choice(const graph *game, uint32_t state, const graph_row *row);

// Writes the chance of each of the row's moves.
void graph_row_chances(const graph_row *row, real *chances);

// Scales the weights to add up to 1. Returns false and leaves them if they are all equal.
bool graph_weights_to_chances(real *weights, uint32_t count);

// All the arrays of a graph, in the order in which its file has them.
enum { GRAPH_SECTIONS = 22 };
typedef struct {
    array *at[GRAPH_SECTIONS];
} graph_sections;
graph_sections sections_of(graph *game);

size_t graph_size(graph *game);
void graph_free(graph *game);

#endif
