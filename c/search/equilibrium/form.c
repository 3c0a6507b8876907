#include "search/equilibrium/form.h"

#include <float.h>

#include "search/equilibrium/layers.h"
#include "search/equilibrium/outline.h"
#include "search/equilibrium/stages.h"
#include "search/equilibrium/tree.h"

static bool is_sound(const form *game, uint32_t state) {
    digraph edges = graph_moves(game->outline);
    uint64_t moves = 0, joint = 1, seated = 0;
    uint32_t edge = edges.first[state] + (game->has_views ? game->seats : 0);
    for (; edge < edges.first[state + 1]; edge++) {
        if (!outline_is_menu(game, edges.target[edge])) {
            moves++;
            continue;
        }
        menu offer = outline_menu(game, edges.target[edge]);
        joint *= offer.count;
        if (moves || offer.seat >= game->seats || seated >> offer.seat & 1 || joint > UINT32_MAX)
            return false;
        seated |= UINT64_C(1) << offer.seat;
    }
    return moves && (!seated || moves == joint) && !outline_is_menu(game, state);
}

// `order` has each node after all that it leads to.
static form_status make_layers(form *game, const uint32_t *order, uint32_t *heights) {
    uint32_t count = graph_states(game->outline);
    // The states are found first, since a view or a seat looks like one that is over.
    memset(heights, 0xff, count * sizeof *heights);
    heights[outline_start(game)] = 0;
    for (uint32_t place = count; place-- > 0;) {
        uint32_t state = order[place];
        if (heights[state] == NO_NODE)
            continue;
        game->states++;
        if (outline_is_over(game, state)) {
            heights[state] = NO_NODE;
            continue;
        }
        if (!is_sound(game, state)) {
            game->culprits[0] = state;
            return FORM_MISSHAPEN;
        }
        position here = outline_position(game, state);
        game->has_chance |= !here.choosers;
        for (uint32_t move = 0; move < here.count; move++)
            heights[here.next[move]] = 0;
    }
    for (uint32_t place = 0; place < count; place++) {
        uint32_t state = order[place];
        position here = heights[state] == NO_NODE ? (position){0} : outline_position(game, state);
        // One more than NO_NODE is 0.
        for (uint32_t move = 0; move < here.count; move++)
            if (heights[here.next[move]] + 1 > heights[state])
                heights[state] = heights[here.next[move]] + 1;
    }
    game->layers = layers_new(&game->memory, heights, count);
    return game->memory.failed ? FORM_TOO_MUCH_MEMORY : FORM_DONE;
}

static form_status sort_states(form *game) {
    SCOPED_POOL memory = {0};
    digraph edges = graph_moves(game->outline);
    components parts = digraph_sort(&memory, &edges);
    uint32_t *heights = pool_take(&memory, edges.count, sizeof *heights);
    if (memory.failed)
        return FORM_TOO_MUCH_MEMORY;
    for (uint32_t part = parts.members.count; !parts.is_acyclic && part-- > 0;)
        if (component_loops(&edges, &parts, part)) {
            game->culprits[0] = parts.members.target[parts.members.first[part + 1] - 1];
            return FORM_ENDLESS;
        }
    return make_layers(game, parts.members.target, heights);
}

form_status form_build(job *run, form *game) {
    form_status status = sort_states(game);
    if (status == FORM_DONE)
        status = game->has_views ? tree_unfold(run, game) : stages_list(game);

    // A sum of n terms, whose sizes add up to at most `largest`, is out by at most n epsilons of
    // that. A gain is the difference of two such sums.
    double largest = 0;
    for (uint32_t result = 0; result < FIRST_SHEET + graph_sheets(game->outline); result++)
        largest = fmax(largest, fabs(game->worth[result]));
    digraph edges = graph_moves(game->outline);
    double terms = (double)game->layers.count * (digraph_widest(&edges) + 4) + 4;
    game->rounding = 4 * (terms + (double)game->histories) * DBL_EPSILON * largest;
    return status;
}

void form_free(form *game) {
    tree_free(game->tree);
    array_free(&game->sets);
    pool_free(&game->memory);
}

void form_mix_evenly(const form *game, double *chances) {
    for (uint32_t number = 0; number < form_sets(game); number++) {
        const information_set *set = form_set(game, number);
        for (uint32_t move = set->first; move < set->first + set->count; move++)
            chances[move] = 1.0 / set->count;
    }
}

// The nodes are numbered breadth first, so the first that leads to one is on a shortest way to it.
bool form_trace(const form *game, uint32_t state, array *path) {
    digraph edges = graph_moves(game->outline);
    while (state > outline_start(game)) {
        if (!array_append(path, &state, sizeof state))
            return false;
        uint32_t edge = 0, before = 0;
        while (edges.target[edge] != state)
            edge++;
        while (edges.first[before + 1] <= edge)
            before++;
        state = before;
    }
    return true;
}

bool form_add_set(form *game, information_set set) {
    set.first = game->moves;
    game->moves += set.count;
    return game->moves < INT32_MAX && array_append(&game->sets, &set, sizeof set);
}

bool form_meets(const form *game, const profile *play, target aim) {
    double bound = form_bound(game, play->worth);
    return bound <= fmax(aim.precision, 2 * game->rounding) || play->work >= aim.work ||
           (bound <= aim.fair && play->work >= aim.patience);
}

bool form_is_finished(job *run, const form *game, const profile *play, target aim) {
    run->figures[0] = (int64_t)(1e6 * log10(form_bound(game, play->worth) + DBL_MIN));
    return form_meets(game, play, aim) || job_cancelled(run) || job_clock_ms() >= aim.deadline;
}

uint32_t lottery_add(lottery *draws, const void *item, size_t size, double chance) {
    key text = {item, (uint32_t)size};
    uint32_t count = keys_count(&draws->items);
    uint32_t number = keys_add(&draws->items, text, key_hash(text));
    if (number < count)
        ((double *)draws->chances.at)[number] += chance;
    else if (!array_append(&draws->chances, &chance, sizeof chance))
        return KEYS_FAILED;
    return number;
}

void lottery_free(lottery *draws) {
    keys_free(&draws->items);
    array_free(&draws->chances);
    *draws = (lottery){0};
}
