// Which search a checkpoint, or another rank, belongs to. Threads, memory and time are no part of
// it. Checkpoints hold these hashes, so how they are made is part of the file format.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_IDENTITY_H
#define PARLOUR_MASTERMIND_OPTIMAL_IDENTITY_H

#include "mastermind/optimal/optimal.h"

typedef struct {
    uint64_t game;    // pegs, symbols and repeats
    uint64_t rules;   // the valid codes, their answers, and the secrets among them
    uint64_t options; // first, max_guesses, consistent, width and hard mode
} search_identity;

search_identity identity_of(const optimal_problem *problem);

#endif
