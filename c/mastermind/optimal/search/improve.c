#include "mastermind/optimal/search/improve.h"

#include "mastermind/optimal/parallel/ranks.h"
#include "mastermind/optimal/search/ordering.h"
#include "mastermind/optimal/search/search.h"

// A smaller branch is solved in one go.
enum { SMALLEST_IMPROVED_IN_STEPS = 128 };

// For the published lower bound: how many of the first guesses get a closer look in advance, and
// how often the bound is worked out again while they are searched.
enum { PREVIEWED = 64, LOWER_BOUND_UPDATES = 64 };

// A branch on another rank shows no progress until it returns, so only a small share of the secrets
// goes in one piece. A tiny branch is not worth the message.
enum { SMALLEST_STOLEN = 24, STOLEN_SHARES = 16 };

// The cost of the strategy that is being improved. The search's tree_lock guards it, and every
// improvement.
typedef struct {
    search *shared;
    bool is_published;
    strategy_cost cost;
} whole_strategy;

// The work on one node of the tree. The branches of its present guess, the incumbent, are made
// optimal first. Then each other guess is searched for a total that beats the incumbent's.
typedef struct {
    whole_strategy *whole;
    position *here;
    optimal_tree **tree;
    bool publishes_lower_bound;
    uint32_t incumbent, first_incumbent;
    split *incumbent_parts;
    int incumbent_total; // a lower bound until its branches are optimal
    guess_bounds bounds;
    ranked_guesses alternatives;
} improvement;

static void improve(worker self, improvement *node);

static void publish_total(const whole_strategy *whole) {
    if (whole->is_published)
        whole->shared->run->figures[OPTIMAL_FIGURE_TOTAL] =
            whole->cost.late ? 0 : whole->cost.total;
}

static void raise_lower_bound(worker self, int least) {
    _Atomic int64_t *figure = &self.shared->run->figures[OPTIMAL_FIGURE_LOWER_BOUND];
    if (least > *figure)
        *figure = least;
}

static void publish_lower_bound(worker self, const improvement *node) {
    if (!node->publishes_lower_bound || stopped(self))
        return;
    int least = node->incumbent_total;
    for (uint32_t i = 0; i < node->alternatives.count; i++)
        least = smaller(least, node->alternatives.items[i].bound);
    raise_lower_bound(self, least);
}

static void replace_tree(const improvement *node, optimal_tree *better) {
    strategy_cost before = strategy_measure(*node->tree, node->here->guesses_left);
    strategy_cost after = strategy_measure(better, node->here->guesses_left);
    node->whole->cost.total += after.total - before.total;
    node->whole->cost.late += after.late - before.late;
    optimal_tree_free(*node->tree);
    *node->tree = better;
    publish_total(node->whole);
}

static bool recall_settled(worker self, const improvement *node) {
    if (!(*node->tree)->settled)
        return false;
    strategy_cost cost = strategy_measure(*node->tree, node->here->guesses_left);
    position_record(self, node->here, (bound){cost.late ? IMPOSSIBLE : cost.total, EXACT});
    return true;
}

// Leaves the total in here->known.
static void settle(worker self, improvement *node) {
    position *here = node->here;
    if (recall_settled(self, node))
        return;
    optimal_tree *best = NULL;
    if (self.mate->thief && here->secrets.size >= SMALLEST_STOLEN) {
        best = self.shared->cluster->improve(self, here, *node->tree);
    } else if (here->secrets.size < SMALLEST_IMPROVED_IN_STEPS) {
        teammate for_itself = {self.mate->team, self.mate->loop, 0};
        best = strategy_optimal((worker){self.shared, &for_itself}, here);
    } else {
        improve(self, node);
    }
    pthread_mutex_lock(&self.shared->tree_lock);
    if (best)
        replace_tree(node, best);
    (*node->tree)->settled = !stopped(self) && here->known.total < IMPOSSIBLE;
    pthread_mutex_unlock(&self.shared->tree_lock);
}

static void improve_branch(teammate *mate, void *context, uint32_t item) {
    improvement *node = context;
    worker self = {node->whole->shared, mate};
    position *part = &node->incumbent_parts->parts[item];
    int before = part->known.total;
    improvement branch = {
        .whole = node->whole, .here = part, .tree = &(*node->tree)->branches[item].tree};
    settle(self, &branch);

    pthread_mutex_lock(&self.shared->tree_lock);
    int rise = part->known.total == IMPOSSIBLE ? IMPOSSIBLE : part->known.total - before;
    node->incumbent_total = add_totals(node->incumbent_total, rise);
    publish_lower_bound(self, node);
    pthread_mutex_unlock(&self.shared->tree_lock);
}

// A guess that would win a tie need only equal the incumbent.
static int total_to_beat(const improvement *node, uint32_t guess) {
    if (guess == node->incumbent)
        return 0;
    const answer_table *table = &node->whole->shared->table;
    return add_totals(node->incumbent_total,
                      strategy_prefers(table, node->here, guess, node->incumbent));
}

// Whether a dominated guess, which is not among the alternatives, could win a tie.
static bool hides_ties(const improvement *node) {
    return node->bounds.lacks_dominated &&
           !position_has_code(&node->whole->shared->table, node->here, node->incumbent);
}

static void replace_incumbent(improvement *node, optimal_tree *better, int total) {
    for (int i = 0; i < better->count; i++)
        better->branches[i].tree->settled = true;
    replace_tree(node, better);
    node->incumbent = better->guess;
    node->incumbent_total = total;
}

static void try_alternative(teammate *mate, void *context, uint32_t item) {
    improvement *node = context;
    worker self = {node->whole->shared, mate};
    ranked_guess *other = &node->alternatives.items[item];
    pthread_mutex_lock(&self.shared->tree_lock);
    int to_beat = total_to_beat(node, other->guess);
    int limit = to_beat && hides_ties(node) ? add_totals(node->incumbent_total, 1) : to_beat;
    pthread_mutex_unlock(&self.shared->tree_lock);
    if (other->bound >= limit || stopped(self))
        return;

    int total = search_guess(self, &node->bounds.at, node->bounds.most, other->guess, limit);
    optimal_tree *tree = total < to_beat && !stopped(self)
                             ? strategy_optimal_after(self, node->here, other->guess)
                             : NULL;
    pthread_mutex_lock(&self.shared->tree_lock);
    if (tree && total < total_to_beat(node, other->guess))
        replace_incumbent(node, tree, total);
    else
        optimal_tree_free(tree);
    other->bound = total;
    if (item % (node->alternatives.count / LOWER_BOUND_UPDATES + 1) == 0)
        publish_lower_bound(self, node);
    pthread_mutex_unlock(&self.shared->tree_lock);
}

static int look_ahead(worker self, split *made) {
    int total = made->total;
    for (int i = 0; i < made->count; i++) {
        int before = made->parts[i].known.total;
        search_one_step(self, &made->parts[i]);
        total =
            total == IMPOSSIBLE ? total : add_totals(total - before, made->parts[i].known.total);
    }
    return total;
}

static bool bound_incumbent(worker self, improvement *node) {
    node->incumbent = node->first_incumbent = (*node->tree)->guess;
    node->incumbent_parts =
        stopped(self) ? NULL : position_split(self, node->here, node->incumbent);
    if (node->incumbent_parts)
        node->incumbent_total = look_ahead(self, node->incumbent_parts);
    return node->incumbent_parts != NULL;
}

static void improve_incumbent(worker self, improvement *node) {
    const split *made = node->incumbent_parts;
    int stealable = 0, largest = (int)self.shared->table.secrets / STOLEN_SHARES;
    while (stealable < made->count && made->parts[stealable].secrets.size <= largest)
        stealable++;
    if (node->incumbent_total < IMPOSSIBLE)
        team_share(self.mate, made->count, stealable, improve_branch, node);
    free(node->incumbent_parts);
}

typedef enum { WITHIN_WIDTH, OF_ANY_WIDTH } breadth;

static void list_alternatives(worker self, improvement *node, int total, breadth which) {
    if (!guess_bounds_compute(self, node->here, DROP_DOMINATED, &node->bounds))
        return;
    if (which == WITHIN_WIDTH)
        ordering_narrow(self, &node->bounds);
    node->alternatives = ordering_take(self, &node->bounds, add_totals(total, 1), NULL);
}

static void drop_alternatives(improvement *node) {
    free(node->alternatives.items);
    node->alternatives = (ranked_guesses){0};
    guess_bounds_release(&node->bounds);
}

static void break_hidden_ties(worker self, improvement *node) {
    uint32_t lowest = node->incumbent;
    int total = node->incumbent_total;
    strategy_lower_tie(self, &node->bounds, node->first_incumbent, total, &lowest);
    for (uint32_t i = 0; i < node->alternatives.count; i++) {
        const ranked_guess *other = &node->alternatives.items[i];
        if (other->bound <= total)
            strategy_lower_tie(self, &node->bounds, other->guess, total, &lowest);
    }
    optimal_tree *tree =
        lowest != node->incumbent ? strategy_optimal_after(self, node->here, lowest) : NULL;
    pthread_mutex_lock(&self.shared->tree_lock);
    if (tree)
        replace_incumbent(node, tree, total);
    pthread_mutex_unlock(&self.shared->tree_lock);
}

static void try_alternatives(worker self, improvement *node) {
    team_share(self.mate, node->alternatives.count, node->alternatives.count, try_alternative,
               node);
    if (hides_ties(node) && node->incumbent_total < IMPOSSIBLE)
        break_hidden_ties(self, node);
    publish_lower_bound(self, node);
    drop_alternatives(node);
}

static void improve(worker self, improvement *node) {
    if (!bound_incumbent(self, node))
        return;
    improve_incumbent(self, node);
    list_alternatives(self, node, node->incumbent_total, WITHIN_WIDTH);
    try_alternatives(self, node);
    position_record(self, node->here, (bound){node->incumbent_total, EXACT});
}

static void preview_alternatives(worker self, improvement *node) {
    int least = node->incumbent_total;
    for (uint32_t i = 0; i < node->alternatives.count && i < PREVIEWED && !stopped(self); i++) {
        ranked_guess *other = &node->alternatives.items[i];
        split *made = NULL;
        if (other->guess == node->incumbent)
            other->bound = IMPOSSIBLE;
        else if (other->bound < least)
            made = position_split_open(self, &node->bounds.at, node->bounds.most, other->guess,
                                       IMPOSSIBLE);
        if (made)
            other->bound = look_ahead(self, made);
        least = smaller(least, other->bound);
        free(made);
    }
}

// A bound found under a width holds only for strategies within that width. So the lower bound is
// published once, at full width, before the transposition table holds any such bound.
static void open_root(worker self, improvement *node, bool keep_first_guess) {
    const search *shared = self.shared;
    int total = node->whole->cost.late ? IMPOSSIBLE : node->whole->cost.total;
    node->publishes_lower_bound =
        !(shared->width && shared->log && bound_log_has_resumed(shared->log));
    if (!keep_first_guess)
        list_alternatives(self, node, total, OF_ANY_WIDTH);
    preview_alternatives(self, node);
    publish_lower_bound(self, node);
    if (!shared->width)
        return;
    node->publishes_lower_bound = false;
    drop_alternatives(node);
    if (!keep_first_guess)
        list_alternatives(self, node, total, WITHIN_WIDTH);
}

void improve_apart(worker self, position *here, optimal_tree **tree) {
    whole_strategy apart = {.shared = self.shared};
    settle(self, &(improvement){.whole = &apart, .here = here, .tree = tree});
}

// As improve, but the alternatives are listed at the outset, so that there is a lower bound to
// publish.
void improve_strategy(worker self, position *root, bool keep_first_guess, optimal_tree **tree) {
    whole_strategy whole = {self.shared, true, strategy_measure(*tree, root->guesses_left)};
    improvement node = {.whole = &whole, .here = root, .tree = tree};
    raise_lower_bound(self, size_bound(widest_branching(&self.shared->table), root->secrets.size,
                                       root->guesses_left));
    publish_total(&whole);
    if (!(*tree)->settled && bound_incumbent(self, &node)) {
        open_root(self, &node, keep_first_guess);
        improve_incumbent(self, &node);
        try_alternatives(self, &node);
        pthread_mutex_lock(&self.shared->tree_lock);
        (*tree)->settled = !stopped(self) && !whole.cost.late;
        pthread_mutex_unlock(&self.shared->tree_lock);
    }
}
