// What is known of the secret, and what follows from it.
//
// A cell is one symbol on one peg. A tally counts the cells of some set that the secret has, and
// lies in a range. Each symbol has a tally, of how often it occurs, and so has each clue, of its
// exact pegs. A contained count depends on the symbols' tallies alone.
#ifndef PARLOUR_MASTERMIND_CONSTRAINTS_TALLIES_H
#define PARLOUR_MASTERMIND_CONSTRAINTS_TALLIES_H

#include <stddef.h>

#include "mastermind/constraints/puzzle.h"

// What the believed clues say, laid out for the search. The symbols' tallies come first.
typedef struct {
    const mm_puzzle *puzzle;
    int tally_count;
    // The clue of each tally, and how often its guess has each symbol.
    const mm_puzzle_clue *clues[MM_PUZZLE_SYMBOLS + MM_PUZZLE_CLUES];
    uint8_t copies[MM_PUZZLE_SYMBOLS + MM_PUZZLE_CLUES][MM_PUZZLE_SYMBOLS + 1];
    // The tallies that count a cell are members[first[peg][symbol]] up to the next symbol's.
    uint16_t first[MM_PUZZLE_PEGS][MM_PUZZLE_SYMBOLS + 1];
    uint16_t members[MM_PUZZLE_PEGS * (MM_PUZZLE_SYMBOLS + MM_PUZZLE_CLUES)];
    // Whether some clue tells anything about its contained count.
    bool counts_symbols;
} mm_network;

typedef struct {
    // The pegs whose cell is undecided, and how many they are.
    uint32_t open_pegs;
    uint8_t open;
    // The cells that the secret is known to have, and the range of the whole tally.
    uint8_t sure, least, most;
} mm_tally;

typedef struct {
    // A bit for each symbol that the peg may have.
    uint64_t choices[MM_PUZZLE_PEGS];
    uint32_t open_pegs;
    mm_tally tallies[];
} mm_knowledge;

size_t mm_knowledge_bytes(int tally_count);

// Believes each clue that is not `disbelieved`, and fills in the network and what is known at the
// start. Like those below, it returns false if no code can fit.
bool mm_believe(const mm_puzzle *puzzle, const bool *disbelieved, mm_network *network,
                mm_knowledge *known);

// The peg has this symbol, or does not. The cell must be undecided.
void mm_place(const mm_network *network, mm_knowledge *known, int peg, int symbol);
void mm_rule_out(const mm_network *network, mm_knowledge *known, int peg, int symbol);

// Draws the conclusions, by way of the contained counts too if `recount`. They may miss a
// contradiction, so a whole code must still be checked against the clues.
bool mm_deduce(const mm_network *network, mm_knowledge *known, bool recount);

static inline int mm_tally_symbol(const mm_network *network, int tally, int peg) {
    return tally < network->puzzle->symbols ? tally : network->clues[tally]->guess[peg];
}

#endif
