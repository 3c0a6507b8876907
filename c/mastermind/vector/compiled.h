// One instruction set's table of kernels, under the name KERNELS.
#include "mastermind/vector/rows.h"
#include "mastermind/vector/scoring.h"

const mm_kernels KERNELS = {score_secrets, tally_guesses,    look_up_sums,   count_parts,
                            count_sizes,   add_capped_sizes, select_guesses, try_candidates};
