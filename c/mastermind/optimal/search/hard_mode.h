// Hard mode: a guess keeps the exact pegs of every earlier clue, and holds each symbol as often as
// a clue marked it. That is, it has each feature that an earlier guess shared with the secret.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_HARD_MODE_H
#define PARLOUR_MASTERMIND_OPTIMAL_HARD_MODE_H

#include "mastermind/optimal/search/worker.h"

// The secret has all of these features, so there are at most two for each peg.
typedef struct {
    int count;
    feature required[2 * MM_MAX_PEGS];
} hard_rules;

// What is required once this secret has answered the guess too.
hard_rules hard_rules_after(const feature_index *index, const hard_rules *before, uint32_t guess,
                            uint32_t secret);

// The same for the same features, in any order.
fingerprint hard_rules_fingerprint(const hard_rules *rules);

// The codes that may be guessed; none when the search has stopped.
guess_list hard_rules_allow(worker self, const hard_rules *rules);

#endif
