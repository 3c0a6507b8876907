#include "mastermind/optimal/search/strategy.h"

#include "mastermind/optimal/bounds/dominance.h"
#include "mastermind/optimal/search/ordering.h"
#include "mastermind/optimal/search/search.h"

// The size of set from which branches go to other threads.
enum { SMALLEST_SHARED = 32 };

// A quick strategy plays the guess with the best bound or, for a larger set, the best estimate
// among those within a margin of it.
enum { SMALLEST_ASSESSED = 16, SECRETS_PER_MARGIN = 64 };

typedef optimal_tree *grower(worker self, position *here);

typedef struct {
    search *shared;
    split *made;
    grower *grow;
    optimal_tree *tree;
} growth;

void optimal_tree_free(optimal_tree *tree) {
    for (int i = 0; tree && i < tree->count; i++)
        optimal_tree_free(tree->branches[i].tree);
    free(tree);
}

strategy_cost strategy_measure(const optimal_tree *tree, int guesses_left) {
    strategy_cost cost = {tree->secrets, guesses_left == 0 ? tree->secrets : 0};
    for (int i = 0; i < tree->count; i++) {
        strategy_cost branch = strategy_measure(tree->branches[i].tree, guesses_left - 1);
        cost.total += branch.total;
        cost.late += branch.late;
    }
    return cost;
}

// The largest part goes first, so that threads finish together.
static void grow_branch(teammate *mate, void *context, uint32_t item) {
    growth *work = context;
    int index = work->made->count - 1 - (int)item;
    position *part = &work->made->parts[index];
    work->tree->branches[index] =
        (optimal_branch){position_answer(&work->shared->table, part, work->tree->guess),
                         work->grow((worker){work->shared, mate}, part)};
}

static optimal_tree *grow_after(worker self, const position *here, uint32_t guess, grower *grow) {
    split *made = position_split(self, here, guess);
    optimal_tree *tree =
        made ? allocate(self, sizeof *tree + made->count * sizeof *tree->branches) : NULL;
    if (tree) {
        *tree = (optimal_tree){.guess = guess, .secrets = here->secrets.size, .count = made->count};
        growth work = {self.shared, made, grow, tree};
        if (here->secrets.size >= SMALLEST_SHARED)
            team_for_each(self.mate, made->count, grow_branch, &work);
        else
            for (int i = 0; i < made->count; i++)
                grow_branch(self.mate, &work, i);
    }
    free(made);
    for (int i = 0; tree && i < tree->count; i++)
        if (!tree->branches[i].tree) {
            optimal_tree_free(tree);
            return NULL;
        }
    return tree;
}

static uint32_t lowest_candidate(worker self, const position *here) {
    return self.shared->table.codes[here->secrets.members[0]];
}

static uint32_t promising_guess(worker self, const position *here) {
    uint32_t guess = lowest_candidate(self, here);
    guess_bounds bounds;
    bool hurries = self.shared->hurry_after && job_clock_ms() >= self.shared->hurry_after;
    if (here->secrets.size <= 2 || hurries ||
        !guess_bounds_compute(self, here, KEEP_DOMINATED, &bounds))
        return guess;
    ordering_narrow(self, &bounds);
    int limit = guess_bounds_least(&bounds) + 1 + here->secrets.size / SECRETS_PER_MARGIN;
    if (here->secrets.size < SMALLEST_ASSESSED) {
        guess_list best = guess_bounds_take(self, &bounds, limit);
        guess = best.count > 0 ? best.codes[0] : guess;
        free(best.codes);
    } else {
        ranked_guesses best = ordering_take(self, &bounds, limit, NULL);
        guess = best.count > 0 ? best.items[0].guess : guess;
        free(best.items);
    }
    guess_bounds_release(&bounds);
    return guess;
}

optimal_tree *strategy_quick(worker self, position *here) {
    uint32_t guess = promising_guess(self, here);
    return stopped(self) ? NULL : strategy_quick_after(self, here, guess);
}

optimal_tree *strategy_quick_after(worker self, const position *here, uint32_t guess) {
    return grow_after(self, here, guess, strategy_quick);
}

bool strategy_prefers(const answer_table *table, const position *here, uint32_t one,
                      uint32_t other) {
    bool first = position_has_code(table, here, one);
    return first == position_has_code(table, here, other) ? one < other : first;
}

static bool reaches(worker self, const guess_bounds *bounds, uint32_t guess, int total) {
    return !stopped(self) &&
           search_guess(self, &bounds->at, bounds->most, guess, total + 1) == total;
}

void strategy_lower_tie(worker self, const guess_bounds *bounds, uint32_t guess, int total,
                        uint32_t *lowest) {
    if (!reaches(self, bounds, guess, total))
        return;
    guess_list lower = dominated_by(self, bounds->at.secrets, guess, *lowest);
    for (uint32_t i = 0; i < lower.count && lower.codes[i] < *lowest; i++)
        if (reaches(self, bounds, lower.codes[i], total))
            *lowest = lower.codes[i];
    free(lower.codes);
}

static bool find_reaching(worker self, const guess_bounds *bounds, guess_list taken, bool candidate,
                          uint32_t *guess) {
    const answer_table *table = &self.shared->table;
    int total = bounds->at.known.total;
    *guess = table->game->count;
    for (uint32_t i = 0; i < taken.count; i++) {
        if (position_has_code(table, &bounds->at, taken.codes[i]) != candidate)
            continue;
        if (bounds->lacks_dominated && !candidate) {
            strategy_lower_tie(self, bounds, taken.codes[i], total, guess);
        } else if (reaches(self, bounds, taken.codes[i], total)) {
            *guess = taken.codes[i];
            break;
        }
    }
    return *guess < table->game->count;
}

// The total must be known exactly.
static bool find_optimal_guess(worker self, const position *here, uint32_t *guess) {
    guess_bounds bounds;
    *guess = lowest_candidate(self, here);
    if (here->secrets.size <= 2)
        return true;
    if (!guess_bounds_compute(self, here, DROP_DOMINATED, &bounds))
        return false;
    ordering_narrow(self, &bounds);
    guess_list taken = guess_bounds_take(self, &bounds, here->known.total + 1);
    bool found = find_reaching(self, &bounds, taken, true, guess) ||
                 find_reaching(self, &bounds, taken, false, guess);
    free(taken.codes);
    guess_bounds_release(&bounds);
    return found && !stopped(self);
}

optimal_tree *strategy_optimal(worker self, position *here) {
    uint32_t guess;
    if (search_position(self, here, IMPOSSIBLE) == IMPOSSIBLE || stopped(self) ||
        !find_optimal_guess(self, here, &guess))
        return NULL;
    return strategy_optimal_after(self, here, guess);
}

optimal_tree *strategy_optimal_after(worker self, const position *here, uint32_t guess) {
    return grow_after(self, here, guess, strategy_optimal);
}
