// Clues about a code, in a game that may be far too large to list.
#ifndef PARLOUR_MASTERMIND_CONSTRAINTS_PUZZLE_H
#define PARLOUR_MASTERMIND_CONSTRAINTS_PUZZLE_H

#include <string.h>

#include "mastermind/game.h"

enum { MM_PUZZLE_PEGS = 32, MM_PUZZLE_SYMBOLS = 64, MM_PUZZLE_CLUES = 1000 };

typedef struct {
    // The scores that get this answer: for each contained count, a bit for each exact one.
    uint64_t scores[MM_PUZZLE_PEGS + 1];
    // In their place, if marked, an mm_mark for each peg.
    uint8_t marks[MM_PUZZLE_PEGS];
    // Symbols count from 0. A blank is the number of symbols.
    uint8_t guess[MM_PUZZLE_PEGS];
    bool marked, may_lie;
} mm_puzzle_clue;

typedef struct {
    int pegs, symbols;
    bool repeats;
    // The most clues that may be false. A right guess is never lied about.
    int lies;
    int clue_count;
    mm_puzzle_clue *clues;
} mm_puzzle;

// Whether the secret gives the clue's answer to its guess.
static inline bool mm_clue_holds(const mm_puzzle *puzzle, const mm_puzzle_clue *clue,
                                 const uint8_t *secret) {
    uint8_t marks[MM_PUZZLE_PEGS];
    int pegs = puzzle->pegs, score = mm_mark_pegs(pegs, secret, clue->guess, marks);
    return clue->marked ? memcmp(marks, clue->marks, (size_t)pegs) == 0
                        : clue->scores[score / (pegs + 1)] >> score % (pegs + 1) & 1;
}

#endif
