// A form with one profile of strategies. prolog/parlour/solve/equilibrium.pl is the other side.
#include <stdlib.h>

#include "bridge/graph/bridge.h"
#include "bridge/long_call.h"
#include "bridge/terms.h"
#include "search/equilibrium/outline.h"
#include "search/equilibrium/stages.h"
#include "search/equilibrium/tree.h"

typedef struct {
    graph *outline;
    form game;
    profile play;
} strategies;

static void destroy_strategies(void *object) {
    form_free(&((strategies *)object)->game);
    free(object);
}

static const handle_type strategies_handle = {"strategies", destroy_strategies};

// The arguments and the answer of one long call.
typedef struct {
    strategies *held;
    int is_kept;
    uint32_t replier;
    target aim;
    form_status status;
    bool has_room;
} task;

static void assess(job *run, void *context) {
    task *work = context;
    const form *game = &work->held->game;
    work->has_room = game->methods->assess(run, game, &work->held->play, work->replier);
}

// A graph's file keeps a profile as its `odds`, and the work on that as its `values`. The worth is
// always found afresh.
static void build(job *run, void *context) {
    task *work = context;
    form *game = &work->held->game;
    profile *play = &work->held->play;
    const graph *outline = game->outline;
    work->status = form_build(run, game);
    if (work->status != FORM_DONE ||
        !(play->chances = pool_take(&game->memory, game->moves, sizeof *play->chances)))
        return;
    if (work->is_kept && outline->values.size == sizeof play->work &&
        outline->odds.size == game->moves * sizeof *play->chances) {
        memcpy(&play->work, outline->values.at, sizeof play->work);
        if (game->moves)
            memcpy(play->chances, outline->odds.at, outline->odds.size);
    } else {
        form_mix_evenly(game, play->chances);
    }
    assess(run, work);
}

static foreign_t c_keep(term_t handle) {
    strategies *held = get_handle(handle, &strategies_handle);
    if (!held)
        return FALSE;
    graph *outline = held->outline;
    array_free(&outline->odds);
    array_free(&outline->values);
    return (array_append(&outline->odds, held->play.chances, held->game.moves * sizeof(double)) &&
            array_append(&outline->values, &held->play.work, sizeof held->play.work)) ||
           PL_resource_error("memory");
}

static bool unify_nodes(term_t list, const strategies *held, const array *nodes) {
    return graph_unify_keys(list, &held->outline->symbols, &held->outline->states, nodes->at,
                            nodes->size / sizeof(uint32_t));
}

static bool unify_path(term_t list, const strategies *held, uint32_t state) {
    array path = {0};
    bool unified = (form_trace(&held->game, state, &path) || PL_resource_error("memory")) &&
                   unify_nodes(list, held, &path);
    array_free(&path);
    return unified;
}

static bool unify_refusal(term_t outcome, const strategies *held, form_status status) {
    static const char *const names[] = {[FORM_DONE] = "memory",
                                        [FORM_CANCELLED] = "cancelled",
                                        [FORM_TOO_MUCH_MEMORY] = "memory",
                                        [FORM_TOO_MANY_HISTORIES] = "histories",
                                        [FORM_MISSHAPEN] = "misshapen",
                                        [FORM_ENDLESS] = "endless",
                                        [FORM_UNLIKE_MOVES] = "unlike_moves",
                                        [FORM_FORGETFUL] = "forgetful"};
    term_t paths = PL_new_term_refs(2);
    return unify_path(paths, held, held->game.culprits[0]) &&
           unify_path(paths + 1, held, held->game.culprits[1]) &&
           PL_unify_term(outcome, PL_FUNCTOR_CHARS, "refused", 4, PL_CHARS, names[status], PL_INT,
                         (int)held->game.culprit_seat, PL_TERM, paths, PL_TERM, paths + 1);
}

// The list must have exactly `count` finite numbers, none below `least`.
static bool get_floats(term_t list, size_t count, double least, double *numbers) {
    term_t tail = PL_copy_term_ref(list), head = PL_new_term_ref();
    size_t length;
    if (!get_list_length(list, count, &length))
        return false;
    for (; PL_get_list(tail, head, tail); numbers++)
        if (!PL_get_float_ex(head, numbers) || !(*numbers >= least && *numbers < 1e200))
            return PL_exception(0) ? false : PL_domain_error("number_in_range", head);
    return length == count || PL_domain_error("list_of_every_number", list);
}

// The plan is plan(Seats, HasViews, IsKept, MaxHistories, MaxBytes). `worth` is for each outcome of
// the graph, and then for each of its sheets.
static bool get_plan(term_t plan, term_t worth, task *work) {
    form *game = &work->held->game;
    const graph *outline = game->outline;
    term_t parts;
    int seats, has_views;
    int64_t histories, memory;
    if (!get_arguments(plan, "plan", 5, &parts) ||
        !get_int_between(parts, 0, FORM_MAX_SEATS, &seats) ||
        !PL_get_bool_ex(parts + 1, &has_views) || !PL_get_bool_ex(parts + 2, &work->is_kept) ||
        !get_int64_between(parts + 3, 1, 1 << 30, &histories) ||
        !get_int64_between(parts + 4, 1, INT64_MAX, &memory))
        return false;
    if (outline->is_variant || graph_states(outline) < (uint32_t)seats + 2)
        return PL_domain_error("plan_of_the_outline", plan);
    *game = (form){outline, seats, has_views, .max_histories = histories, .max_memory = memory};
    uint32_t outcomes = graph_outcomes(outline), sheets = graph_sheets(outline);
    game->worth = pool_take(&game->memory, FIRST_SHEET + sheets, sizeof *game->worth);
    if (!game->worth)
        return PL_resource_error("memory");
    if (!get_floats(worth, outcomes + sheets, -1e200, game->worth))
        return false;
    memmove(game->worth + FIRST_SHEET, game->worth + outcomes, sheets * sizeof *game->worth);
    return true;
}

// The outcome is a handle, or refused(Why, Seat, Path, OtherPath) with the paths of the culprits.
static foreign_t c_form(term_t graph_term, term_t plan, term_t worth, term_t outcome) {
    graph *outline = get_handle(graph_term, &graph_handle);
    if (!outline)
        return FALSE;
    strategies *held = calloc(1, sizeof *held);
    if (!held)
        return PL_resource_error("memory");
    held->game.outline = held->outline = outline;
    task work = {held, .replier = NO_NODE};
    bool sound = get_plan(plan, worth, &work) && long_call(build, &work);
    if (sound && work.has_room) {
        size_t size = 64 * ((size_t)held->game.moves + held->game.histories);
        return unify_handle(outcome, &strategies_handle, held, size, graph_term);
    }
    sound = sound && unify_refusal(outcome, held, work.status);
    destroy_strategies(held);
    return sound;
}

static foreign_t c_facts(term_t handle, term_t facts) {
    const strategies *held = get_handle(handle, &strategies_handle);
    if (!held)
        return FALSE;
    const form *game = &held->game;
    assessment worth = held->play.worth;
    return PL_unify_term(facts, PL_FUNCTOR_CHARS, "facts", 9, PL_INT64, (int64_t)game->states,
                         PL_INT64, (int64_t)form_sets(game), PL_BOOL, (int)game->has_chance,
                         PL_INT64, (int64_t)held->play.work, PL_FLOAT, form_bound(game, worth),
                         PL_FLOAT, game->rounding, PL_FLOAT, worth.value, PL_FLOAT, worth.best[0],
                         PL_FLOAT, worth.best[1]);
}

static void improve(job *run, void *context) {
    task *work = context;
    const form *game = &work->held->game;
    // The solver starts afresh, and only keeps the old strategies until it has better ones.
    profile *play = &work->held->play;
    uint64_t earlier = play->work;
    play->work = 0;
    work->has_room = game->methods->improve(run, game, play, work->aim);
    play->work = earlier > play->work ? earlier : play->work;
}

// The target is target(Precision, Work, Milliseconds, Fair, Patience). The ending is `unchanged` if
// the profile meets that already.
static foreign_t c_improve(term_t handle, term_t target_term, term_t ending_term) {
    task work = {.held = get_handle(handle, &strategies_handle)};
    term_t parts;
    int64_t steps, time, patience;
    if (!work.held || !get_arguments(target_term, "target", 5, &parts) ||
        !PL_get_float_ex(parts, &work.aim.precision) ||
        !get_int64_between(parts + 1, 1, INT64_MAX, &steps) ||
        !get_int64_between(parts + 2, 0, INT64_MAX / 2, &time) ||
        !PL_get_float_ex(parts + 3, &work.aim.fair) ||
        !get_int64_between(parts + 4, 0, INT64_MAX, &patience))
        return FALSE;
    work.aim.patience = patience;
    work.aim.work = steps;
    work.aim.deadline = job_clock_ms() + time;
    if (form_meets(&work.held->game, &work.held->play, work.aim))
        return PL_unify_atom_chars(ending_term, "unchanged");
    return long_call_catching(improve, &work, ending_term) &&
           (work.has_room || PL_resource_error("memory"));
}

// With the side -1, this only assesses the profile.
static foreign_t c_reply(term_t handle, term_t side_term) {
    task work = {.held = get_handle(handle, &strategies_handle)};
    int side;
    if (!work.held || !get_int_between(side_term, -1, 1, &side))
        return FALSE;
    work.replier = side < 0 ? NO_NODE : (uint32_t)side;
    return long_call(assess, &work) && (work.has_room || PL_resource_error("memory"));
}

typedef struct {
    const form *game;
    term_t goal;
} fixing;

static bool ask_mix(void *context, uint32_t set, double *mix) {
    const fixing *self = context;
    uint32_t count = form_set(self->game, set)->count;
    fid_t frame = PL_open_foreign_frame();
    term_t call = frame ? PL_new_term_refs(3) : 0;
    bool answered = call && PL_put_term(call, self->goal) && PL_put_uint64(call + 1, set) &&
                    PL_call_predicate(NULL, PL_Q_PASS_EXCEPTION | PL_Q_NODEBUG,
                                      PL_predicate("call", 3, "system"), call) &&
                    get_floats(call + 2, count, 0, mix);
    normalise(mix, count);
    if (frame && answered)
        PL_discard_foreign_frame(frame);
    else if (frame)
        PL_close_foreign_frame(frame);
    return answered;
}

// call(Goal, Set, Weights) gives the mix of each set that the side reaches by those mixes.
static foreign_t c_fix(term_t handle, term_t side_term, term_t goal) {
    strategies *held = get_handle(handle, &strategies_handle);
    int side;
    return held && get_int_between(side_term, 0, 1, &side) &&
           (held->game.methods->visit(&held->game, held->play.chances, side, ask_mix,
                                      &(fixing){&held->game, goal}) ||
            (!PL_exception(0) && PL_resource_error("memory")));
}

static const information_set *get_set(const strategies *held, term_t number, uint32_t *set) {
    int given;
    if (!held || !get_int_between(number, 0, (int)form_sets(&held->game) - 1, &given))
        return NULL;
    *set = given;
    return form_set(&held->game, given);
}

// `start`, or opening(Set, Move, Slip).
static bool get_opening(const strategies *held, term_t given, opening *from) {
    term_t parts;
    int move;
    *from = (opening){.set = NO_NODE};
    if (PL_is_atom(given))
        return true;
    const information_set *set =
        get_arguments(given, "opening", 3, &parts) ? get_set(held, parts, &from->set) : NULL;
    if (!set || !get_int_between(parts + 1, 0, (int)set->count - 1, &move))
        return false;
    from->move = move;
    return PL_get_float_ex(parts + 2, &from->slip);
}

// Each is ending(Result, Plies, Chance), where the results are numbered as for c_form/4.
static foreign_t c_endings(term_t handle, term_t opening_term, term_t list) {
    const strategies *held = get_handle(handle, &strategies_handle);
    opening from;
    if (!held || !get_opening(held, opening_term, &from))
        return FALSE;
    lottery found = {0};
    term_t tail = PL_copy_term_ref(list), head = PL_new_term_ref();
    bool sound = held->game.methods->endings(&held->game, held->play.chances, from, &found) ||
                 PL_resource_error("memory");
    for (uint32_t i = 0; sound && i < keys_count(&found.items); i++) {
        ending end;
        memcpy(&end, keys_at(&found.items, i).bytes, sizeof end);
        end.result -= end.result < FIRST_SHEET ? 0 : FIRST_SHEET - graph_outcomes(held->outline);
        sound = PL_unify_list(tail, head, tail) &&
                PL_unify_term(head, PL_FUNCTOR_CHARS, "ending", 3, PL_INT64, (int64_t)end.result,
                              PL_INT64, (int64_t)end.plies, PL_FLOAT,
                              ((const double *)found.chances.at)[i]);
    }
    lottery_free(&found);
    return sound && PL_unify_nil(tail);
}

// Adds the menus from which the set's moves are made: in a tree, only that of its seat.
static bool add_menus(const form *game, const information_set *set, array *nodes) {
    position here = outline_position(game, set->state);
    uint32_t seat = set->knowledge;
    while (game->tree && seat >= game->seats)
        seat = tree_knowledge(game->tree, seat).earlier;
    for (uint32_t i = 0; i < here.choosers; i++) {
        menu offer = outline_menu(game, here.menus[i]);
        if ((game->tree ? offer.seat == seat : offer.side == set->side) &&
            !array_append(nodes, &here.menus[i], sizeof *here.menus))
            return false;
    }
    return true;
}

// Adds what the set's player knows, the latest first: the state, or else each view, and between two
// views the menu of any own move. `moves` gets the place of each such move in its menu.
static bool add_past(const form *game, const information_set *set, array *nodes, array *moves) {
    if (!game->tree)
        return array_append(nodes, &set->state, sizeof set->state);
    const uint32_t *set_of = game->tree->set_of.at;
    for (uint32_t known = set->knowledge; known >= game->seats;) {
        knowledge step = tree_knowledge(game->tree, known);
        known = step.earlier;
        if (!array_append(nodes, &step.view, sizeof step.view) ||
            (step.move && !(add_menus(game, form_set(game, set_of[known]), nodes) &&
                            array_append(moves, &step.move, sizeof step.move))))
            return false;
    }
    return true;
}

// Gives set(Menus, Past, Moves, Mix).
static foreign_t c_set(term_t handle, term_t number, term_t described) {
    const strategies *held = get_handle(handle, &strategies_handle);
    uint32_t unused;
    const information_set *set = get_set(held, number, &unused);
    if (!set)
        return FALSE;
    array menus = {0}, past = {0}, moves = {0};
    term_t parts = PL_new_term_refs(4);
    bool sound =
        ((add_menus(&held->game, set, &menus) && add_past(&held->game, set, &past, &moves)) ||
         PL_resource_error("memory")) &&
        unify_nodes(parts, held, &menus) && unify_nodes(parts + 1, held, &past) &&
        unify_int_list(parts + 2, moves.at, moves.size / sizeof(int)) &&
        unify_float_list(parts + 3, held->play.chances + set->first, set->count) &&
        PL_unify_term(described, PL_FUNCTOR_CHARS, "set", 4, PL_TERM, parts, PL_TERM, parts + 1,
                      PL_TERM, parts + 2, PL_TERM, parts + 3);
    array_free(&menus);
    array_free(&past);
    array_free(&moves);
    return sound;
}

static foreign_t c_path(term_t handle, term_t number, term_t path) {
    const strategies *held = get_handle(handle, &strategies_handle);
    uint32_t unused;
    const information_set *set = get_set(held, number, &unused);
    return set && unify_path(path, held, set->state);
}

// In a tree, `who` is a seat, and the list has the own move and the view of each step in turn.
// Otherwise it is a side, and the list has the state. Fails if there is no such set.
static foreign_t c_find(term_t handle, term_t who_term, term_t list, term_t number) {
    const strategies *held = get_handle(handle, &strategies_handle);
    SCOPED_POOL memory = {0};
    size_t count;
    int who;
    if (!held || !get_list_length(list, INT32_MAX, &count))
        return FALSE;
    const form *game = &held->game;
    int *numbers = pool_take(&memory, count, sizeof *numbers);
    if (!numbers)
        return PL_resource_error("memory");
    if (!get_int_between(who_term, 0, game->tree ? (int)game->seats - 1 : 1, &who) ||
        !get_int_list(list, 0, INT32_MAX, count, numbers, &count))
        return FALSE;
    uint32_t set = game->tree ? tree_find(game, who, (const uint32_t *)numbers, count / 2)
                   : count && (uint32_t)numbers[0] < graph_states(game->outline)
                       ? stages_find(game, numbers[0], who)
                       : NO_NODE;
    return set != NO_NODE && PL_unify_uint64(number, set);
}

const PL_extension search_equilibrium_predicates[] = {{"c_form", 4, c_form, 0},
                                                      {"c_facts", 2, c_facts, 0},
                                                      {"c_improve", 3, c_improve, 0},
                                                      {"c_keep", 1, c_keep, 0},
                                                      {"c_reply", 2, c_reply, 0},
                                                      {"c_fix", 3, c_fix, 0},
                                                      {"c_endings", 3, c_endings, 0},
                                                      {"c_set", 3, c_set, 0},
                                                      {"c_path", 3, c_path, 0},
                                                      {"c_find", 4, c_find, 0},
                                                      {0}};
