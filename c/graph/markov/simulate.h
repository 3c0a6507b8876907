// Monte Carlo: games played move by move, on all the job's threads.
#ifndef PARLOUR_GRAPH_SIMULATE_H
#define PARLOUR_GRAPH_SIMULATE_H

#include "graph/markov/chain.h"

#define CHAIN_MAX_GAMES INT64_C(1000000000000)

typedef struct {
    _Atomic uint64_t games, steps;
} chain_tally;

// Plays `games` games from each start, into a tally for each start and outcome, zero at first.
// A random stream belongs to a start and a block of games, so the tallies do not depend on the
// threads or the instruction set.
graph_status chain_simulate(job *run, const chain *play, size_t starts, uint64_t games,
                            uint64_t seed, chain_tally *tallies);

#endif
