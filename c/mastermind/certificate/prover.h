// Writes a certificate for a finished search. The search has found the bounds, and is asked for
// them again from its warm transposition table; the prover keeps only those that the proof needs.
#ifndef PARLOUR_MASTERMIND_CERTIFICATE_PROVER_H
#define PARLOUR_MASTERMIND_CERTIFICATE_PROVER_H

#include <stdio.h>

#include "mastermind/optimal/search/position.h"

typedef struct {
    uint32_t first;   // 1 + the first guess, if that is fixed; else 0
    int total;        // that no strategy beats
    bool none_sooner; // and none keeps to one guess fewer than the root has left
} optimal_claim;

// Gives 0, or an errno: ECANCELED if the search was stopped meanwhile.
int certificate_write(worker self, const position *root, optimal_claim claim, FILE *file);

#endif
