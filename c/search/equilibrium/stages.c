#include "search/equilibrium/stages.h"

#include "search/equilibrium/layers.h"
#include "search/equilibrium/matrix.h"
#include "search/equilibrium/outline.h"

enum { STATES_PER_GRAIN = 256, FIRST_ROUNDS = 1024 };

uint32_t stages_find(const form *game, uint32_t state, uint32_t side) {
    uint32_t set = game->first_set[state];
    for (; set < form_sets(game) && form_set(game, set)->state == state; set++)
        if (form_set(game, set)->side == side)
            return set;
    return NO_NODE;
}

// One state. A side that does not choose has one move, and chance's moves are those of side 0.
typedef struct {
    position here;
    uint32_t sets[2], count[2];
    // Two moves lead to the sum of their offsets among the next states.
    uint32_t *offsets[2];
    double *mixes[2];
    // Room for the mixes that are in no profile, for a matrix, and for its solver.
    double *own_mixes[2], *entries, *room;
} stage;

static stage *new_stages(pool *memory, const form *game, int count) {
    digraph edges = graph_moves(game->outline);
    size_t widest = digraph_widest(&edges);
    stage *stages = pool_take(memory, count, sizeof *stages);
    // Each array has a cache line or two to spare, so that threads share none.
    for (int i = 0; stages && i < count; i++) {
        for (int side = 0; side < 2; side++) {
            stages[i].offsets[side] = pool_take(memory, widest + 32, sizeof(uint32_t));
            stages[i].own_mixes[side] = pool_take(memory, widest + 16, sizeof(double));
        }
        stages[i].entries = pool_take(memory, widest + 16, sizeof(double));
        stages[i].room = pool_take(memory, MATRIX_ROOM * (widest + 16), sizeof(double));
    }
    return stages;
}

static void enter(stage *at, const form *game, const double *chances, uint32_t state) {
    at->here = outline_position(game, state);
    for (uint32_t side = 0; side < 2; side++) {
        at->sets[side] = stages_find(game, state, side);
        at->mixes[side] = at->sets[side] == NO_NODE
                              ? at->own_mixes[side]
                              : (double *)chances + form_set(game, at->sets[side])->first;
        at->count[side] = 1;
        at->own_mixes[side][0] = 1;
        at->offsets[side][0] = 0;
    }
    for (uint32_t i = at->here.choosers, stride = 1; i-- > 0;) {
        menu offer = outline_menu(game, at->here.menus[i]);
        uint32_t *offsets = at->offsets[offer.side], later = at->count[offer.side];
        for (uint32_t move = later; move < later * offer.count; move++)
            offsets[move] = offsets[move - later] + stride;
        at->count[offer.side] *= offer.count;
        stride *= offer.count;
    }
    for (uint32_t move = 0; !at->here.choosers && move < at->here.count; move++) {
        at->offsets[0][move] = move;
        at->mixes[0][move] = position_chance(&at->here, move);
        at->count[0] = move + 1;
    }
}

static uint32_t next_state(const stage *at, uint32_t row, uint32_t column) {
    return at->here.next[at->offsets[0][row] + at->offsets[1][column]];
}

typedef struct {
    const job *run;
    const form *game;
    profile *play;
    assessment *worth;
    stage *stages;
    uint32_t replier;
    // With 0 rounds the mixes stay.
    matrix_limits limits;
    _Atomic uint64_t work;
} sweep;

// The matrix of the next states' values, or for `side` 0 and 1, of that side's best replies.
static matrix entries(const sweep *self, stage *at, uint32_t side) {
    double *entry = at->entries;
    for (uint32_t row = 0; row < at->count[0]; row++)
        for (uint32_t column = 0; column < at->count[1]; column++) {
            const assessment *next = &self->worth[next_state(at, row, column)];
            *entry++ = side == NO_NODE ? next->value : next->best[side];
        }
    return (matrix){{at->count[0], at->count[1]}, at->entries};
}

static double expected(const stage *at, uint32_t side) {
    double sum = 0;
    for (uint32_t move = 0; move < at->count[side]; move++)
        sum += at->mixes[side][move] * at->room[move];
    return side ? -sum : sum;
}

static double best_reply(const sweep *self, stage *at, uint32_t side) {
    matrix game = entries(self, at, side);
    matrix_values(&game, side, at->mixes[!side], at->room);
    if (at->sets[side] == NO_NODE)
        return expected(at, side);
    uint32_t chosen = 0;
    for (uint32_t move = 1; move < at->count[side]; move++)
        chosen = at->room[move] > at->room[chosen] ? move : chosen;
    for (uint32_t move = 0; side == self->replier && move < at->count[side]; move++)
        at->mixes[side][move] = move == chosen;
    return side ? -at->room[chosen] : at->room[chosen];
}

static void settle(void *context, int worker, const uint32_t *states, uint32_t count) {
    sweep *self = context;
    stage at = self->stages[worker];
    uint64_t work = 0, checked = 0;
    bool solving = self->limits.rounds;
    for (uint32_t i = 0; i < count; i++) {
        if (solving && work >= checked) {
            checked = work + (1 << 16);
            solving = !matrix_is_late(&self->limits);
        }
        enter(&at, self->game, self->play->chances, states[i]);
        assessment *worth = &self->worth[states[i]];
        if (solving && at.here.choosers) {
            matrix game = entries(self, &at, NO_NODE);
            uint64_t taken = matrix_solve(&game, at.mixes, &self->limits, at.room);
            work += (taken + 8) * 2 * (at.here.count + 8 * (at.count[0] + at.count[1]));
        }
        for (uint32_t side = 0; side < 2; side++)
            worth->best[side] = best_reply(self, &at, side);
        matrix game = entries(self, &at, NO_NODE);
        matrix_values(&game, 0, at.mixes[1], at.room);
        worth->value = expected(&at, 0);
        worth->later_gain = 0;
        for (uint32_t move = 0; move < at.here.count; move++)
            worth->later_gain =
                fmax(worth->later_gain, assessment_gain(self->worth[at.here.next[move]]));
    }
    self->work += work;
}

static bool begin(pool *memory, sweep *self) {
    const form *game = self->game;
    self->stages = new_stages(memory, game, self->run->threads);
    self->worth = pool_take(memory, graph_states(game->outline), sizeof *self->worth);
    for (uint32_t state = 0; self->worth && state < graph_states(game->outline); state++)
        if (outline_is_over(game, state)) {
            double worth = game->worth[outline_result(game, state)];
            self->worth[state] = (assessment){worth, {worth, worth}, 0};
        }
    return !memory->failed;
}

static void sweep_back(sweep *self) {
    layers_sweep(self->run, &self->game->layers, false, STATES_PER_GRAIN, settle, self);
    self->play->worth = self->worth[outline_start(self->game)];
}

static bool assess(const job *run, const form *game, profile *play, uint32_t replier) {
    SCOPED_POOL memory = {0};
    sweep self = {run, game, play, .replier = replier};
    if (!begin(&memory, &self))
        return false;
    sweep_back(&self);
    return true;
}

// Each sweep spends more rounds on the few matrices that need them, so there is soon a good answer.
static bool improve(job *run, const form *game, profile *play, target aim) {
    SCOPED_POOL memory = {0};
    double tolerance = aim.precision / (game->layers.count + 1);
    sweep self = {run, game, play, .replier = NO_NODE,
                  .limits = {tolerance, FIRST_ROUNDS, run, aim.deadline}};
    if (!begin(&memory, &self))
        return false;
    while (!form_is_finished(run, game, play, aim)) {
        sweep_back(&self);
        play->work = self.work;
        run->done++;
        self.limits.rounds *= self.limits.rounds < 1 << 24 ? 4 : 1;
        self.limits.tolerance /= 2;
    }
    return true;
}

// How far play has come.
typedef struct {
    uint32_t state, plies;
} place;

static bool add_place(const form *game, place at, double chance, lottery *next, lottery *found) {
    if (!outline_is_over(game, at.state))
        return lottery_add(next, &at, sizeof at, chance) != KEYS_FAILED;
    ending end = {outline_result(game, at.state), at.plies};
    return lottery_add(found, &end, sizeof end, chance) != KEYS_FAILED;
}

static bool endings(const form *game, const double *chances, opening from, lottery *found) {
    SCOPED_POOL memory = {0};
    stage *at = new_stages(&memory, game, 1);
    const information_set *set = from.set == NO_NODE ? NULL : form_set(game, from.set);
    lottery next = {0};
    bool sound =
        !memory.failed &&
        add_place(game, (place){set ? set->state : outline_start(game), 0}, 1, &next, found);
    for (; sound && keys_count(&next.items); set = NULL) {
        lottery places = next;
        next = (lottery){0};
        for (uint32_t i = 0; sound && i < keys_count(&places.items); i++) {
            place now;
            memcpy(&now, keys_at(&places.items, i).bytes, sizeof now);
            enter(at, game, chances, now.state);
            for (uint32_t move = 0; set && move < set->count; move++)
                (at->mixes[set->side] = at->own_mixes[set->side])[move] = move == from.move;
            for (uint32_t move = 0; sound && move < at->here.count; move++) {
                uint32_t row = move / at->count[1], column = move % at->count[1];
                double chance = ((const double *)places.chances.at)[i] * at->mixes[0][row] *
                                at->mixes[1][column];
                place later = {next_state(at, row, column), now.plies + position_plies(&at->here)};
                sound = chance == 0 || add_place(game, later, chance, &next, found);
            }
        }
        lottery_free(&places);
    }
    lottery_free(&next);
    return sound;
}

static bool visit(const form *game, double *chances, uint32_t side, set_visitor *visitor,
                  void *context) {
    SCOPED_POOL memory = {0};
    stage *at = new_stages(&memory, game, 1);
    bool *reached = pool_take(&memory, graph_states(game->outline), sizeof *reached);
    if (memory.failed)
        return false;
    reached[outline_start(game)] = true;
    for (uint32_t i = game->layers.first[game->layers.count]; i-- > 0;) {
        if (!reached[game->layers.target[i]])
            continue;
        enter(at, game, chances, game->layers.target[i]);
        if (at->sets[side] != NO_NODE && !visitor(context, at->sets[side], at->mixes[side]))
            return false;
        for (uint32_t move = 0; move < at->here.count; move++) {
            uint32_t moves[] = {move / at->count[1], move % at->count[1]};
            reached[next_state(at, moves[0], moves[1])] |= at->mixes[side][moves[side]] > 0;
        }
    }
    return true;
}

form_status stages_list(form *game) {
    static const form_methods methods = {assess, improve, endings, visit};
    game->methods = &methods;
    game->first_set = pool_take(&game->memory, graph_states(game->outline), sizeof(uint32_t));
    if (!game->first_set)
        return FORM_TOO_MUCH_MEMORY;
    for (uint32_t level = game->layers.count; level-- > 0;)
        for (uint32_t i = game->layers.first[level]; i < game->layers.first[level + 1]; i++) {
            uint32_t state = game->layers.target[i], counts[] = {0, 0};
            position here = outline_position(game, state);
            for (uint32_t chooser = 0; chooser < here.choosers; chooser++) {
                menu offer = outline_menu(game, here.menus[chooser]);
                counts[offer.side] = (counts[offer.side] ? counts[offer.side] : 1) * offer.count;
            }
            game->first_set[state] = form_sets(game);
            for (uint32_t side = 0; side < 2; side++)
                if (counts[side] &&
                    !form_add_set(game, (information_set){0, counts[side], side, .state = state}))
                    return FORM_TOO_MUCH_MEMORY;
        }
    // A solver has two profiles, and the assessment of each state.
    size_t size = game->sets.size + 2 * sizeof(double) * game->moves +
                  sizeof(assessment) * graph_states(game->outline);
    return size <= game->max_memory ? FORM_DONE : FORM_TOO_MUCH_MEMORY;
}
