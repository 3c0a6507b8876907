// What given strategies come to in the sequence form: their worth, best replies and endings.
#include "search/equilibrium/tree.h"

#include "search/equilibrium/layers.h"

double *tree_vector(pool *memory, const form *game) {
    double *vector = pool_take(memory, (size_t)game->moves + form_sets(game), sizeof *vector);
    if (vector)
        vector[0] = vector[1] = 1;
    return vector;
}

static void plan_set(const information_set *set, const double *chances, double slip,
                     double *vector) {
    for (uint32_t move = set->first; move < set->first + set->count; move++)
        vector[move] = vector[set->parent] * (chances[move] > slip ? chances[move] : slip);
}

void tree_plan(const form *game, const double *chances, uint32_t side, double slip,
               double *vector) {
    const digraph *layers = &game->tree->layers[side];
    for (uint32_t at = 0; at < layers->first[layers->count]; at++)
        plan_set(form_set(game, layers->target[at]), chances, slip, vector);
}

typedef struct {
    const form *game;
    double *vector, *chances;
} replying;

static void take_best(void *context, int worker, const uint32_t *sets, uint32_t count) {
    (void)worker;
    const replying *self = context;
    for (uint32_t i = 0; i < count; i++) {
        const information_set *set = form_set(self->game, sets[i]);
        uint32_t chosen = set->first;
        double best = -INFINITY;
        for (uint32_t move = set->first; move < set->first + set->count; move++) {
            double value = tree_row(self->game->tree, self->vector, move);
            chosen = value > best ? move : chosen;
            best = value > best ? value : best;
        }
        self->vector[self->game->moves + sets[i]] = best;
        for (uint32_t move = set->first; self->chances && move < set->first + set->count; move++)
            self->chances[move] = move == chosen;
    }
}

double tree_reply(const job *run, const form *game, uint32_t side, double *vector,
                  double *chances) {
    const tree *unfolded = game->tree;
    layers_sweep(run, &unfolded->layers[side], true, unfolded->grain, take_best,
                 &(replying){game, vector, chances});
    return tree_row(unfolded, vector, side) * (side ? -1 : 1);
}

// The chance of the leaf under the plans of the vector.
static double leaf_chance(const tree *unfolded, uint32_t number, leaf end, const double *vector) {
    return ((const double *)unfolded->leaves.chances.at)[number] * vector[end.sequences[0]] *
           vector[end.sequences[1]];
}

double tree_value(const form *game, const double *vector) {
    double sum = 0;
    for (uint32_t i = 0; i < keys_count(&game->tree->leaves.items); i++) {
        leaf end = tree_leaf(game->tree, i);
        sum += leaf_chance(game->tree, i, end, vector) * game->worth[end.end.result];
    }
    return sum;
}

static bool assess(const job *run, const form *game, profile *play, uint32_t replier) {
    SCOPED_POOL memory = {0};
    double *vector = tree_vector(&memory, game);
    if (!vector)
        return false;
    if (replier != NO_NODE) {
        tree_plan(game, play->chances, !replier, 0, vector);
        tree_reply(run, game, replier, vector, play->chances);
    }
    for (uint32_t side = 0; side < 2; side++) {
        tree_plan(game, play->chances, !side, 0, vector);
        play->worth.best[side] = tree_reply(run, game, side, vector, NULL);
    }
    play->worth.value = tree_value(game, vector);
    return true;
}

static bool endings(const form *game, const double *chances, opening from, lottery *found) {
    SCOPED_POOL memory = {0};
    double *vector = tree_vector(&memory, game);
    if (!vector)
        return false;
    uint32_t side = from.set == NO_NODE ? 0 : form_set(game, from.set)->side;
    tree_plan(game, chances, !side, from.slip, vector);
    if (from.set == NO_NODE) {
        tree_plan(game, chances, side, 0, vector);
    } else {
        // The sets that follow this one have higher numbers, and all other sequences stay at 0.
        vector[side] = 0;
        vector[form_set(game, from.set)->first + from.move] = 1;
        for (uint32_t set = from.set + 1; set < form_sets(game); set++)
            if (form_set(game, set)->side == side)
                plan_set(form_set(game, set), chances, 0, vector);
    }
    for (uint32_t i = 0; i < keys_count(&game->tree->leaves.items); i++) {
        leaf end = tree_leaf(game->tree, i);
        double chance = leaf_chance(game->tree, i, end, vector);
        if (chance > 0 && lottery_add(found, &end.end, sizeof end.end, chance) == KEYS_FAILED)
            return false;
    }
    return true;
}

static bool visit(const form *game, double *chances, uint32_t side, set_visitor *at,
                  void *context) {
    SCOPED_POOL memory = {0};
    bool *played = pool_take(&memory, game->moves, sizeof *played);
    if (!played)
        return false;
    played[side] = true;
    for (uint32_t number = 0; number < form_sets(game); number++) {
        const information_set *set = form_set(game, number);
        if (!played[set->parent])
            continue;
        if (!at(context, number, chances + set->first))
            return false;
        for (uint32_t move = set->first; move < set->first + set->count; move++)
            played[move] = chances[move] > 0;
    }
    return true;
}

const form_methods tree_methods = {assess, tree_improve, endings, visit};
