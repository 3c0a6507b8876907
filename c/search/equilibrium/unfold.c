// From the graph of states to the sequence form, a turn at a time. Histories that are in the same
// state, and in which everyone knows the same, go on as one.
#include <stdlib.h>

#include "search/equilibrium/layers.h"
#include "search/equilibrium/outline.h"
#include "search/equilibrium/tree.h"

enum { HISTORIES_BETWEEN_CHECKS = 1 << 16, ENTRIES_PER_GRAIN = 1 << 16 };

// As a key, it ends with the last seat.
typedef struct {
    uint32_t state, plies, sequences[2], known[FORM_MAX_SEATS];
} history;

typedef struct {
    job *run;
    form *game;
    form_status status;
    lottery next;
    // For each set, the node of its menu.
    array menus;
    // The history in hand, and each seat's move from it, plus 1.
    history now;
    position here;
    uint32_t moved[FORM_MAX_SEATS];
} unfolding;

static bool require(unfolding *self, bool condition, form_status otherwise) {
    if (!condition && self->status == FORM_DONE)
        self->status = otherwise;
    return self->status == FORM_DONE;
}

static uint32_t learn(unfolding *self, knowledge step) {
    tree *made = self->game->tree;
    key text = {(const uint8_t *)&step, sizeof step};
    uint32_t count = keys_count(&made->knowledge), none = NO_NODE;
    uint32_t number = keys_add(&made->knowledge, text, key_hash(text));
    require(self, number < count || (number == count && array_append(&made->set_of, &none, 4)),
            FORM_TOO_MUCH_MEMORY);
    return number;
}

static void check_limits(unfolding *self) {
    const form *game = self->game;
    // The solver has two entries for a leaf, and nine numbers for a move.
    size_t size = keys_size(&game->tree->knowledge) + game->tree->set_of.size + game->sets.size +
                  2 * keys_size(&game->tree->leaves.items) + 3 * keys_size(&self->next.items) +
                  (size_t)game->moves * 9 * sizeof(double);
    self->run->done = game->histories;
    require(self, size <= game->max_memory, FORM_TOO_MUCH_MEMORY);
    require(self, !job_cancelled(self->run), FORM_CANCELLED);
}

// Goes on from the history in hand, whose sequences have the moves that lead to this state.
static void reach(unfolding *self, uint32_t state, uint32_t plies, double chance) {
    form *game = self->game;
    const uint32_t *sequences = self->now.sequences;
    require(self, ++game->histories <= game->max_histories, FORM_TOO_MANY_HISTORIES);
    if (game->histories % HISTORIES_BETWEEN_CHECKS == 0)
        check_limits(self);
    uint32_t number;
    if (outline_is_over(game, state)) {
        leaf end = {{sequences[0], sequences[1]}, {outline_result(game, state), plies}};
        number = lottery_add(&game->tree->leaves, &end, sizeof end, chance);
    } else {
        history later;
        later.state = state;
        later.plies = plies;
        memcpy(later.sequences, sequences, sizeof later.sequences);
        const uint32_t *views = outline_views(game, state);
        for (uint32_t seat = 0; seat < game->seats; seat++)
            later.known[seat] =
                learn(self, (knowledge){self->now.known[seat], self->moved[seat], views[seat]});
        size_t size = offsetof(history, known) + game->seats * sizeof *later.known;
        number = lottery_add(&self->next, &later, size, chance);
    }
    require(self, number != KEYS_FAILED, FORM_TOO_MUCH_MEMORY);
}

// The set in which the history in hand puts the player of this menu, or NULL.
static const information_set *enter_set(unfolding *self, uint32_t node, menu offer) {
    form *game = self->game;
    uint32_t known = self->now.known[offer.seat], parent = self->now.sequences[offer.side];
    uint32_t *number = (uint32_t *)game->tree->set_of.at + known;
    if (*number == NO_NODE) {
        *number = form_sets(game);
        information_set set = {0, offer.count, offer.side, self->now.state, parent, known};
        if (!require(self, form_add_set(game, set) && array_append(&self->menus, &node, 4),
                     FORM_TOO_MUCH_MEMORY))
            return NULL;
    }
    const information_set *set = form_set(game, *number);
    require(self, ((const uint32_t *)self->menus.at)[*number] == node, FORM_UNLIKE_MOVES);
    if (require(self, set->parent == parent, FORM_FORGETFUL))
        return set;
    game->culprits[0] = self->now.state;
    game->culprits[1] = set->state;
    game->culprit_seat = offer.seat;
    return NULL;
}

// Tries each move of this chooser and of the later ones. `joint` numbers those of the earlier ones.
static void choose(unfolding *self, uint32_t chooser, uint32_t joint, double chance) {
    if (chooser == self->here.choosers) {
        reach(self, self->here.next[joint], self->now.plies + chooser, chance);
        return;
    }
    menu offer = outline_menu(self->game, self->here.menus[chooser]);
    const information_set *set = enter_set(self, self->here.menus[chooser], offer);
    if (!set)
        return;
    uint32_t first = set->first, parent = set->parent;
    for (uint32_t move = 0; move < offer.count && self->status == FORM_DONE; move++) {
        self->moved[offer.seat] = move + 1;
        self->now.sequences[offer.side] = first + move;
        choose(self, chooser + 1, joint * offer.count + move, chance);
    }
    self->moved[offer.seat] = 0;
    self->now.sequences[offer.side] = parent;
}

static void take_turn(unfolding *self, const lottery *histories) {
    for (uint32_t i = 0; i < keys_count(&histories->items) && self->status == FORM_DONE; i++) {
        key text = keys_at(&histories->items, i);
        double chance = ((const double *)histories->chances.at)[i];
        memcpy(&self->now, text.bytes, text.length);
        self->here = outline_position(self->game, self->now.state);
        if (self->here.choosers)
            choose(self, 0, 0, chance);
        else
            for (uint32_t move = 0; move < self->here.count && self->status == FORM_DONE; move++)
                reach(self, self->here.next[move], self->now.plies + 1,
                      chance * position_chance(&self->here, move));
    }
}

// The first pass counts the entries of each row, and the second puts them in from its end.
static void put_entry(tree *made, bool counting, uint32_t row, uint32_t column, double entry) {
    if (counting) {
        made->rows.first[row]++;
    } else {
        made->rows.target[--made->rows.first[row]] = column;
        made->entries[made->rows.first[row]] = entry;
    }
}

static void put_entries(const form *game, bool counting) {
    tree *made = game->tree;
    for (uint32_t i = keys_count(&made->leaves.items); i-- > 0;) {
        leaf end = tree_leaf(made, i);
        double worth = ((const double *)made->leaves.chances.at)[i] * game->worth[end.end.result];
        for (uint32_t side = 0; side < 2 && worth != 0; side++)
            put_entry(made, counting, end.sequences[side], end.sequences[!side],
                      side ? -worth : worth);
    }
    for (uint32_t set = form_sets(game); set-- > 0;)
        put_entry(made, counting, form_set(game, set)->parent, game->moves + set, 1);
}

static void make_matrix(form *game) {
    tree *made = game->tree;
    size_t most = 2 * (size_t)keys_count(&made->leaves.items) + form_sets(game);
    made->rows = digraph_new(&game->memory, game->moves, most);
    made->entries = pool_take(&game->memory, most, sizeof *made->entries);
    if (game->memory.failed)
        return;
    put_entries(game, true);
    for (uint32_t row = 0; row < game->moves; row++)
        made->rows.first[row + 1] += made->rows.first[row];
    put_entries(game, false);
    made->grain =
        1 + (uint32_t)(ENTRIES_PER_GRAIN * (size_t)form_sets(game) / (most + game->moves));
}

static bool make_layers(form *game, uint32_t side) {
    SCOPED_POOL memory = {0};
    uint32_t *levels = pool_take(&memory, form_sets(game), sizeof *levels);
    uint32_t *lengths = pool_take(&memory, game->moves, sizeof *lengths);
    if (memory.failed)
        return false;
    for (uint32_t number = 0; number < form_sets(game); number++) {
        const information_set *set = form_set(game, number);
        levels[number] = set->side == side ? lengths[set->parent] : NO_NODE;
        for (uint32_t move = set->first; move < set->first + set->count; move++)
            lengths[move] = lengths[set->parent] + 1;
    }
    game->tree->layers[side] = layers_new(&game->memory, levels, form_sets(game));
    return !game->memory.failed;
}

// At least so many histories follow the state, given that for the later ones. Those after different
// choices or views never merge, and of the others the most numerous count.
static double least_after(const form *game, uint32_t state, const double *least) {
    position here = outline_position(game, state);
    lottery groups = {0};
    double sum = here.count;
    for (uint32_t move = 0; move < here.count; move++) {
        uint32_t next = here.next[move], group = KEYS_FAILED;
        if (here.choosers)
            sum += least[next];
        else if (least[next] > 0)
            group = lottery_add(&groups, outline_views(game, next), game->seats * sizeof next, 0);
        if (group != KEYS_FAILED) {
            double *most = (double *)groups.chances.at + group;
            sum += fmax(0, least[next] - *most);
            *most = fmax(*most, least[next]);
        }
    }
    lottery_free(&groups);
    return fmin(sum, 1e18);
}

// To find that out by unfolding would take many seconds.
static bool is_surely_too_large(const form *game) {
    SCOPED_POOL memory = {0};
    double *least = pool_take(&memory, graph_states(game->outline), sizeof *least);
    const digraph *layers = &game->layers;
    for (uint32_t i = 0; least && i < layers->first[layers->count]; i++)
        least[layers->target[i]] = least_after(game, layers->target[i], least);
    return least && least[outline_start(game)] > (double)game->max_histories;
}

form_status tree_unfold(job *run, form *game) {
    if (game->seats && is_surely_too_large(game))
        return FORM_TOO_MANY_HISTORIES;
    game->tree = calloc(1, sizeof *game->tree);
    if (!game->tree)
        return FORM_TOO_MUCH_MEMORY;
    game->methods = &tree_methods;
    game->moves = 2;
    unfolding self = {run, game, .now.sequences = {0, 1}};
    for (uint32_t seat = 0; seat < game->seats; seat++)
        self.now.known[seat] = learn(&self, (knowledge){NO_NODE, seat, NO_NODE});
    reach(&self, outline_start(game), 0, 1);
    while (keys_count(&self.next.items) && self.status == FORM_DONE) {
        lottery histories = self.next;
        self.next = (lottery){0};
        take_turn(&self, &histories);
        lottery_free(&histories);
    }
    lottery_free(&self.next);
    array_free(&self.menus);
    if (self.status == FORM_DONE) {
        make_matrix(game);
        require(&self, make_layers(game, 0) && make_layers(game, 1), FORM_TOO_MUCH_MEMORY);
    }
    return self.status;
}

void tree_free(tree *unfolded) {
    if (!unfolded)
        return;
    keys_free(&unfolded->knowledge);
    array_free(&unfolded->set_of);
    lottery_free(&unfolded->leaves);
    free(unfolded);
}

uint32_t tree_find(const form *game, uint32_t seat, const uint32_t *steps, size_t count) {
    uint32_t known = seat;
    for (size_t i = 0; i < count && known != KEYS_ABSENT; i++) {
        knowledge step = {known, steps[2 * i], steps[2 * i + 1]};
        key text = {(const uint8_t *)&step, sizeof step};
        known = keys_find(&game->tree->knowledge, text, key_hash(text));
    }
    return known == KEYS_ABSENT ? NO_NODE : ((const uint32_t *)game->tree->set_of.at)[known];
}
