// A strategy as bytes: for each node, parents first, its guess (4) and whether it is settled (1).
// The branches follow from the guesses, so whatever is read finds every secret.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_TREE_BYTES_H
#define PARLOUR_MASTERMIND_OPTIMAL_TREE_BYTES_H

#include "mastermind/optimal/checkpoint/bytes.h"
#include "mastermind/optimal/search/strategy.h"

void tree_write(byte_writer *out, const optimal_tree *tree);

// NULL if the reader has failed or memory has run out.
optimal_tree *tree_read(worker self, byte_reader *in, const position *here);

#endif
