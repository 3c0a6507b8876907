// Counterfactual regret minimisation on the sequence form, with the two sides in turn.
//
// Nothing rests on its convergence. Now and then its mixes are set against exact best replies, and
// each side keeps the strategy that has stood up best.
#include "search/equilibrium/layers.h"
#include "search/equilibrium/regret.h"
#include "search/equilibrium/tree.h"

// The least chance that the other side is taken to give a move, for play off the equilibrium.
#define SLIP 1e-4

typedef struct {
    job *run;
    const form *game;
    profile *best;
    double *vector, *regrets, *mixes, *average;
    // For this round. `memory` is how much of the average is kept.
    regret_shares shares;
    double memory;
    // For trying a strategy.
    double *trial, *trial_vector;
} learner;

static void learn(void *context, int worker, const uint32_t *sets, uint32_t count) {
    (void)worker;
    const learner *self = context;
    const form *game = self->game;
    // The side's own plan is made again afterwards, so its place holds the values meanwhile.
    double *vector = self->vector;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t first = form_set(game, sets[i])->first, moves = form_set(game, sets[i])->count;
        for (uint32_t move = first; move < first + moves; move++)
            vector[move] = tree_row(game->tree, vector, move);
        vector[game->moves + sets[i]] = match_regrets(moves, vector + first, self->shares,
                                                      self->regrets + first, self->mixes + first);
    }
}

static void follow(void *context, int worker, const uint32_t *sets, uint32_t count) {
    (void)worker;
    const learner *self = context;
    for (uint32_t i = 0; i < count; i++) {
        const information_set *set = form_set(self->game, sets[i]);
        double reach = self->vector[set->parent];
        for (uint32_t move = set->first; move < set->first + set->count; move++) {
            self->vector[move] = reach * self->mixes[move];
            self->average[move] = self->average[move] * self->memory + self->vector[move];
        }
    }
}

// The discounts are those of Brown and Sandholm, 2019. Full foresight is far faster on small games
// and three times slower on poker and dice, and a little of it has most of the gain.
static void play_round(learner *self, double round) {
    const tree *unfolded = self->game->tree;
    double age = round * sqrt(round), earlier = (round - 1) / round;
    self->shares = (regret_shares){age / (age + 1), 0.15};
    self->memory = earlier * earlier;
    for (uint32_t side = 0; side < 2; side++) {
        layers_sweep(self->run, &unfolded->layers[side], true, unfolded->grain, learn, self);
        layers_sweep(self->run, &unfolded->layers[side], false, 4 * unfolded->grain, follow, self);
    }
    self->best->work += unfolded->rows.first[self->game->moves] + 4 * (uint64_t)self->game->moves;
}

// Makes the side's trial strategy from these weights, without the moves whose chance is below
// `least`, and returns what the best reply to it leaves.
static double try_strategy(learner *self, uint32_t side, const double *weights, double least) {
    for (uint32_t number = 0; number < form_sets(self->game); number++) {
        const information_set *set = form_set(self->game, number);
        if (set->side != side)
            continue;
        double *mix =
            memcpy(self->trial + set->first, weights + set->first, set->count * sizeof *weights);
        normalise(mix, set->count);
        if (least == 0)
            continue;
        for (uint32_t move = 0; move < set->count; move++)
            mix[move] = mix[move] * set->count < least ? 0 : mix[move];
        normalise(mix, set->count);
    }
    tree_plan(self->game, self->trial, side, 0, self->trial_vector);
    return tree_reply(self->run, self->game, !side, self->trial_vector, NULL);
}

// Takes the trial's mixes for the side's sets whose parent has the chance 0 in `plan`, or for all.
static void adopt(learner *self, uint32_t side, const double *plan) {
    for (uint32_t number = 0; number < form_sets(self->game); number++) {
        const information_set *set = form_set(self->game, number);
        if (set->side == side && (!plan || plan[set->parent] == 0))
            memcpy(self->best->chances + set->first, self->trial + set->first,
                   set->count * sizeof(double));
    }
}

// Keeps the strategy unless the other side gains more than `allowance` by it.
static void offer(learner *self, uint32_t side, const double *weights, double least,
                  double allowance) {
    double *held = &self->best->worth.best[!side];
    double found = try_strategy(self, side, weights, least);
    if ((side ? found - *held : *held - found) > allowance)
        return;
    *held = found;
    adopt(self, side, NULL);
}

static void update_value(learner *self) {
    for (uint32_t side = 0; side < 2; side++)
        tree_plan(self->game, self->best->chances, side, 0, self->trial_vector);
    self->best->worth.value = tree_value(self->game, self->trial_vector);
}

// An average keeps a trace of every early mistake, which would clutter the table and have `perfect`
// blunder once in a while. So the rarest moves go, as far as the bound allows.
static void drop_rare_moves(learner *self, double precision) {
    profile *best = self->best;
    double allowed = fmax(precision, form_bound(self->game, best->worth));
    for (uint32_t side = 0; side < 2; side++)
        for (int digits = 2; digits <= 10; digits++) {
            assessment before = best->worth;
            memcpy(self->mixes, best->chances, self->game->moves * sizeof *self->mixes);
            offer(self, side, self->mixes, pow(10, -digits), INFINITY);
            update_value(self);
            if (form_bound(self->game, best->worth) <= allowed)
                break;
            memcpy(best->chances, self->mixes, self->game->moves * sizeof *self->mixes);
            best->worth = before;
        }
}

// A person may ask for a hint where their own strategy would never have led. Nothing has been
// learnt there, and the bound does not depend on it, so such a set gets the best reply.
static void fill_unreached(learner *self) {
    for (uint32_t side = 0; side < 2; side++) {
        tree_plan(self->game, self->best->chances, side, 0, self->trial_vector);
        tree_plan(self->game, self->best->chances, !side, SLIP, self->trial_vector);
        tree_reply(self->run, self->game, side, self->trial_vector, self->trial);
        adopt(self, side, self->trial_vector);
    }
}

bool tree_improve(job *run, const form *game, profile *play, target aim) {
    SCOPED_POOL memory = {0};
    learner self = {run, game, play, tree_vector(&memory, game),
                    .trial_vector = tree_vector(&memory, game)};
    double **arrays[] = {&self.regrets, &self.mixes, &self.average, &self.trial};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        *arrays[i] = pool_take(&memory, game->moves, sizeof(double));
    if (memory.failed)
        return false;
    form_mix_evenly(game, self.mixes);
    tree_plan(game, self.mixes, 1, 0, self.vector);

    uint64_t next_trial = 8;
    bool finished = form_is_finished(run, game, play, aim);
    for (uint64_t round = 1; !finished; round++) {
        play_round(&self, (double)round);
        run->done = round;
        if (round < next_trial && !form_is_finished(run, game, play, aim))
            continue;
        next_trial = round + 8 + round / 32;
        // The latest mixes are often better than the average, though only that is sure to converge.
        for (uint32_t side = 0; side < 2; side++) {
            offer(&self, side, self.average, 0, 0);
            offer(&self, side, self.mixes, 0, 0);
        }
        update_value(&self);
        finished = form_is_finished(run, game, play, aim);
    }
    drop_rare_moves(&self, aim.precision);
    fill_unreached(&self);
    return game->methods->assess(run, game, play, NO_NODE);
}
