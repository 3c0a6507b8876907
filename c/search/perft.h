// Counting the sequences of exactly so many moves, which tests a game's rules against another's.
#ifndef PARLOUR_SEARCH_PERFT_H
#define PARLOUR_SEARCH_PERFT_H

#include "search/team.h"

enum { PERFT_MAX_PLIES = 1000 };

// Counts from an expanded root. The empty array `count` gets digits of 32 bits, the lowest first.
bool perft(mover *m, const node *root, uint32_t plies, array *count);

#endif
