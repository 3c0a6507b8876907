// Searches from a position: the expert's move, what can be proved of each move, and perft.
#ifndef PARLOUR_PERIOD5_SEARCH_H
#define PARLOUR_PERIOD5_SEARCH_H

#include "period5/alphabeta.h"

typedef struct {
    int depth;            // from 1 to P5_MAX_DEPTH
    int64_t milliseconds; // or 0 for no limit
} p5_limits;

typedef struct {
    p5_move move;
    int score, depth;
    uint64_t nodes;
} p5_choice;

// The best move in an open position; the seed chooses among equals. Depth 1 is always finished.
// False without memory.
bool p5_choose(job *run, const p5_evaluator *evaluator, p5_position root, const p5_repeat *repeats,
               size_t repeat_count, p5_limits limits, uint64_t seed, p5_choice *choice);

typedef struct {
    p5_move moves[P5_MAX_MOVES];
    // For the mover, counting the move: N for a win in exactly N plies, -N for a loss, else 0.
    int plies[P5_MAX_MOVES];
    int count;
    // Every move left at 0 neither wins nor loses within this many plies.
    int depth;
} p5_proof;

// Ignores repetition, as the solution does. False without memory.
bool p5_prove(job *run, const p5_evaluator *evaluator, p5_position root, p5_limits limits,
              p5_proof *proof);

// With at most P5_MAX_MOVES moves a ply, counts to this depth fit in 64 bits.
enum { P5_MAX_PERFT_DEPTH = 10 };

// The sequences of `depth` legal moves, ignoring repetition. Meaningless if the job is cancelled.
uint64_t p5_perft(job *run, const p5_rules *rules, p5_position position, int depth);

#endif
