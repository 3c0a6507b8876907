// A game with hidden information or joint turns, in the form in which it is solved.
//
// A side chooses at *information sets*: all the situations that it cannot tell apart. A *profile*
// gives each move of each set its chance. All worth is for side 0, and side 1 wants it low.
#ifndef PARLOUR_SEARCH_EQUILIBRIUM_FORM_H
#define PARLOUR_SEARCH_EQUILIBRIUM_FORM_H

#include "graph/store/graph.h"

typedef struct {
    // The set's moves are a profile's numbers from `first` on. `state` is one of its states.
    uint32_t first, count, side, state;
    // Only in a tree: the side's last move before the set, and what its player knows.
    uint32_t parent, knowledge;
} information_set;

// What a profile is worth, and what it would be worth if either side made its best reply.
typedef struct {
    double value, best[2];
    // Without views, the most that a side could gain from any later state, however unlikely.
    double later_gain;
} assessment;

static inline double assessment_gain(assessment worth) {
    return fmax(worth.later_gain, fmax(worth.best[0] - worth.value, worth.value - worth.best[1]));
}

typedef struct {
    double *chances;
    assessment worth;
    // The steps that the solver has spent on it.
    uint64_t work;
} profile;

// The solver stops at the first of these that it reaches, or at the `fair` precision once its work
// has used up its `patience`. The deadline is by job_clock_ms.
typedef struct {
    double precision, fair;
    uint64_t work, patience;
    int64_t deadline;
} target;

// Play begins with this move of this set, or at the start if `set` is NO_NODE. The other side gives
// each of its moves at least the chance `slip`.
typedef struct {
    uint32_t set, move;
    double slip;
} opening;

// The result is the detail of a graph's label.
typedef struct {
    uint32_t result, plies;
} ending;

// A set of keys, each with a chance.
typedef struct {
    keys items;
    array chances;
} lottery;

// May rewrite the mix of the set. False stops the visit.
typedef bool set_visitor(void *context, uint32_t set, double *mix);

typedef struct form form;

enum { FORM_MAX_SEATS = 64 };

// A tree and a graph of matrix games each do these in their own way. False means out of memory.
typedef struct {
    // Sets the profile's worth. Unless `replier` is NO_NODE, that side first takes its best reply.
    bool (*assess)(const job *run, const form *game, profile *play, uint32_t replier);
    // Moves an assessed profile towards an equilibrium. If the job is cancelled, it keeps the best
    // so far. The job's first figure is a million times the bound's logarithm to base 10.
    bool (*improve)(job *run, const form *game, profile *play, target aim);
    // Adds each ending with its chance. After an opening in a tree, those add up to the chance that
    // the other side and the dice let play reach the set.
    bool (*endings)(const form *game, const double *chances, opening from, lottery *found);
    // Visits the sets that the side's own mixes let it reach, each after those that lead to it.
    bool (*visit)(const form *game, double *chances, uint32_t side, set_visitor *at, void *context);
} form_methods;

typedef enum {
    FORM_DONE,
    FORM_CANCELLED,
    FORM_TOO_MUCH_MEMORY,
    FORM_TOO_MANY_HISTORIES,
    // The rest have culprits. The first has no move, or is otherwise not as an outline has it.
    FORM_MISSHAPEN,
    // Play can come back to the first.
    FORM_ENDLESS,
    // The two look the same to a player, who has other moves in each.
    FORM_UNLIKE_MOVES,
    // The two look the same to a player, whose partner has chosen differently on the way to each.
    FORM_FORGETFUL,
} form_status;

struct form {
    // As outline.h describes. `worth` is by the detail of a result's label.
    const graph *outline;
    uint32_t seats;
    bool has_views;
    double *worth;
    uint64_t max_histories, max_memory;

    const form_methods *methods;
    // The states that are not over, in layers by the longest play that is left from them.
    digraph layers;
    uint32_t states, moves;
    uint64_t histories;
    bool has_chance;
    array sets;
    // No assessment is further from the truth than this, for all its rounding.
    double rounding;
    uint32_t culprits[2], culprit_seat;

    // Only with views.
    struct tree *tree;
    // Only without: the first set of each state.
    uint32_t *first_set;
    pool memory;
};

// Fills in a form of which the first part is set, and the rest is zero.
form_status form_build(job *run, form *game);
void form_free(form *game);

static inline uint32_t form_sets(const form *game) {
    return (uint32_t)(game->sets.size / sizeof(information_set));
}

static inline const information_set *form_set(const form *game, uint32_t set) {
    return (const information_set *)game->sets.at + set;
}

// Every move of a set gets the same chance.
void form_mix_evenly(const form *game, double *chances);

// A shortest way back from the state, without the start, as 32-bit numbers. False when out of
// memory.
bool form_trace(const form *game, uint32_t state, array *path);

// Gives the set its moves. False when out of memory.
bool form_add_set(form *game, information_set set);

// The most that either side could gain by another strategy.
static inline double form_bound(const form *game, assessment worth) {
    return assessment_gain(worth) + game->rounding;
}

// The second also heeds the deadline and the job, and shows the bound there.
bool form_meets(const form *game, const profile *play, target aim);
bool form_is_finished(job *run, const form *game, const profile *play, target aim);

// Scales weights that are not negative to add up to 1. If all are 0, they become equal.
static inline void normalise(double *mix, uint32_t count) {
    double sum = 0;
    for (uint32_t i = 0; i < count; i++)
        sum += mix[i];
    for (uint32_t i = 0; i < count; i++)
        mix[i] = sum > 0 ? mix[i] / sum : 1.0 / count;
}

// The number of the key, or KEYS_FAILED.
uint32_t lottery_add(lottery *draws, const void *item, size_t size, double chance);
void lottery_free(lottery *draws);

#endif
