// A set of secrets to be found within some guesses, what is known of its total, and how a guess
// splits it.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_POSITION_H
#define PARLOUR_MASTERMIND_OPTIMAL_POSITION_H

#include "mastermind/optimal/search/pool.h"

// A small set is often settled by its candidates, and is solved exactly even under a width.
enum { LARGEST_SMALL_SET = 10 };

typedef struct {
    secret_set secrets;
    int guesses_left;
    bound known;
    bool has_key;
    fingerprint key;        // in the transposition table
    const guess_pool *pool; // holds the candidates, and a best guess for each subset
    const hard_rules *hard; // NULL unless in hard mode
} position;

// The most that any guess does to a set, and so to each of its subsets.
typedef struct {
    int parts;    // not counting the winning answer
    int outcomes; // counting it: the most secrets that two guesses can find
} branching;

static inline branching widest_branching(const answer_table *table) {
    return (branching){table->most_parts, table->most_parts + 1};
}

// The least total for `size` secrets, if every guess branched that widely. A total is also the sum,
// over d, of the secrets that d guesses have not yet found.
static inline int size_bound(branching most, int size, int guesses_left) {
    if (size <= most.outcomes)
        return guesses_left >= 1 + (size > 1) ? 2 * size - 1 : IMPOSSIBLE;
    int total = 0, guesses = 0;
    for (int found = 0; found < size; guesses++) {
        total += size - found;
        found = guesses == 1 ? most.outcomes : 1 + most.parts * found;
    }
    return guesses <= guesses_left ? total : IMPOSSIBLE;
}

typedef struct {
    int count;
    int total;        // the size of the set plus the known bounds of its parts
    position parts[]; // smallest first
} split;

// With all parts. NULL when the search has stopped. Release it with free().
split *position_split(worker self, const position *whole, uint32_t guess);

// The same, for a search: it lists only the parts that need one, and none if the total is sure to
// reach the limit. A guess that tells nothing has the total IMPOSSIBLE.
split *position_split_open(worker self, const position *whole, branching most, uint32_t guess,
                           int limit);

// The game's answer that leads from the guess to this part.
static inline int position_answer(const answer_table *table, const position *part, uint32_t guess) {
    return mm_answer(table->game, table->codes[part->secrets.members[0]], guess);
}

// Of exactly these secrets, with no renaming.
fingerprint position_fingerprint(const position *here, uint64_t salt);

// Raises the bound by what the candidates can do, given what any guess does to a superset.
void position_try_candidates(worker self, position *here, branching most);

// Tries the candidates of a small set, and then finds the key if the set needs one.
void position_identify(worker self, position *here);

// Does the same, and raises the bound to what the table holds.
void position_recall(worker self, position *here);

// Raises the bound, here and in the table.
void position_record(worker self, position *here, bound proved);

bool position_has_code(const answer_table *table, const position *here, uint32_t code);

#endif
