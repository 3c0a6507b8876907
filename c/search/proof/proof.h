// Proves what a state, or each of its moves, is worth in a game of one or two sides without chance.
//
// Side 0 is the player to move at the root, and side 1 the first other name that is met. A side
// wins if it can force a win in finitely many plies. If neither can, the game is a draw.
#ifndef PARLOUR_SEARCH_PROOF_H
#define PARLOUR_SEARCH_PROOF_H

#include "search/team.h"

typedef struct {
    // Whether to value every move, or only to find a best one.
    bool each_move;
    // With a depth, only the wins and losses within so many plies are looked for. 0 is no limit.
    int depth;
    // By clock_microseconds.
    int64_t deadline;
    size_t memory;
    // The nodes of the first round. Each later one has twice as many, and uses all threads.
    uint64_t first_round;
    // States that count as draws. The search adds to them.
    keys *barred;
} proof_request;

typedef enum { PROVED_NOTHING, PROVED_WIN, PROVED_DRAW, PROVED_LOSS } proof_value;

typedef struct {
    proof_value value;
    // The length of a win or a loss under best play, this move included. 0 if that is not known.
    uint32_t plies;
} proved_move;

// A state's kind and name, as in a node.
typedef struct {
    bool was_met;
    state_kind kind;
    term name;
} proof_name;

typedef struct {
    // For each step of the root, on the mover's heap. Without each_move, only a best one is valued.
    proved_move *moves;
    // Every win and loss of at most so many plies has been found.
    int depth;
    uint64_t nodes;
    // Where side 1 was first met, and where chance or a third name was. Nothing is proved through
    // such a stranger, and without each_move it ends the search.
    proof_name rival, stranger;
    // For a lone player, the index of each step of a shortest win, in 32 bits. The caller frees it.
    array line;
    bool out_of_memory;
} proof_result;

// A player must be to move at the root, which is expanded. The result begins zeroed.
bool prove(mover *m, node *root, const proof_request *request, proof_result *result);

#endif
