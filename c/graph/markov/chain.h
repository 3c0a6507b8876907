// The Markov chain that a solved game becomes once it is said how the players choose.
#ifndef PARLOUR_GRAPH_CHAIN_H
#define PARLOUR_GRAPH_CHAIN_H

#include "graph/store/graph.h"
#include "support/job.h"

enum { CHAIN_GOES_ON = UINT8_MAX };

// When zeroed: perfect play, in which every move is a step.
typedef struct {
    // A bit for each player, by outcome, who chooses at random.
    uint64_t random_players;
    bool only_chance_counts;
} chain_rules;

typedef struct {
    // A node from which play cannot end has no edges, and the outcome `endless`.
    digraph moves;
    uint32_t outcomes;
    // For each node: its outcome or CHAIN_GOES_ON; whether its move is a step; as in a graph_row.
    uint8_t *outcome;
    bool *counts;
    const real **chances;
    // The node of each start, and its state in the graph.
    uint32_t *starts, *start_states;
} chain;

// The part that the starts reach. Without starts (NULL), all states, each under its own number.
graph_status chain_new(pool *memory, const graph *game, const uint32_t *starts, size_t start_count,
                       chain_rules rules, chain *play);

// Writes the chance of each of the node's edges.
static inline void chain_chances(const chain *play, uint32_t node, real *chances) {
    graph_row row = {.count = digraph_degree(&play->moves, node), .chances = play->chances[node]};
    graph_row_chances(&row, chances);
}

// For each node and outcome, zero at first: its chance, and unless `steps` is NULL, that chance
// times the mean number of steps to it. Adds the error of the chances to `bound`.
graph_status chain_odds(job *run, const chain *play, size_t room, real *odds, real *steps,
                        double *bound);

#endif
