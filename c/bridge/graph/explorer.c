// An exploration, as the thread that starts it sees it.
#include "bridge/graph/bridge.h"
#include "bridge/long_call.h"
#include "bridge/search/bridge.h"
#include "bridge/terms.h"
#include "graph/solve/solve.h"

static void destroy_explorer(void *search) {
    explorer_free(search);
}

const handle_type graph_explorer_handle = {"graph_explorer", destroy_explorer};

// One that still has its graph.
static explorer *get_explorer(term_t handle) {
    explorer *search = get_handle(handle, &graph_explorer_handle);
    if (search && !search->game) {
        PL_existence_error("graph", handle);
        return NULL;
    }
    return search;
}

static foreign_t c_explorer(term_t threads_term, term_t states_term, term_t memory_term,
                            term_t chance_term, term_t handle) {
    int threads, states, has_chance;
    int64_t memory;
    if (!get_int_between(threads_term, 1, JOB_MAX_THREADS, &threads) ||
        !get_int_between(states_term, 1, GRAPH_MAX_STATES, &states) ||
        !get_int64_between(memory_term, 1, INT64_MAX, &memory) ||
        !PL_get_bool_ex(chance_term, &has_chance))
        return FALSE;
    explorer *search = explorer_new((explore_limits){threads, states, memory}, has_chance);
    return unify_handle(handle, &graph_explorer_handle, search, sizeof *search, 0);
}

static foreign_t c_enter_symbols(term_t handle, term_t library, term_t symbols) {
    explorer *search = get_explorer(handle);
    const compiled_rules *rules;
    return search && get_compiled_rules(library, &rules) &&
           (!rules || codec_enter_symbols(&search->symbols, symbols, rules->symbols));
}

// Adds the term as a `start`, a `player`, a `scorer` or `nothing`. Fails if it cannot be stored.
static foreign_t c_add(term_t handle, term_t role_term, term_t added) {
    static const char *const roles[] = {"nothing", "start", "player", "scorer"};
    static void (*const add[])(explorer *, key) = {NULL, explorer_add_start, explorer_add_player,
                                                   explorer_add_scorer};
    explorer *search = get_explorer(handle);
    int role;
    if (!search || !get_choice(role_term, "role", roles, 4, &role))
        return FALSE;
    codec *coder = codec_new(&search->game->symbols, &search->symbols);
    if (!coder)
        return PL_resource_error("memory");
    key text = codec_encode(coder, added, false);
    if (text.bytes && role)
        add[role](search, text);
    codec_free(coder);
    return text.bytes != NULL;
}

static foreign_t c_wait(term_t handle, term_t time, term_t status, term_t found_term,
                        term_t expanded_term) {
    static const char *const names[] = {[EXPLORE_RUNNING] = "running",
                                        [EXPLORE_DONE] = "done",
                                        [EXPLORE_STOPPED] = "stopped",
                                        [EXPLORE_FAULT] = "fault",
                                        [EXPLORE_TOO_MANY_STATES] = "too_many_states",
                                        [EXPLORE_TOO_MUCH_MEMORY] = "too_much_memory",
                                        [EXPLORE_TOO_MANY_PLAYERS] = "too_many_players",
                                        [EXPLORE_TOO_MANY_NAMES] = "too_many_names",
                                        [EXPLORE_TOO_MANY_SHEETS] = "too_many_sheets",
                                        [EXPLORE_MIXED_RESULTS] = "mixed_results",
                                        [EXPLORE_STRANGE_WINNER] = "strange_winner"};
    explorer *search = get_explorer(handle);
    int milliseconds;
    uint32_t found, expanded;
    return search && get_int_between(time, 0, 1000, &milliseconds) &&
           PL_unify_atom_chars(status,
                               names[explorer_wait(search, milliseconds, &found, &expanded)]) &&
           PL_unify_uint64(found_term, found) && PL_unify_uint64(expanded_term, expanded);
}

static foreign_t c_trace(term_t handle, term_t states) {
    explorer *search = get_explorer(handle);
    array path = {0};
    bool traced = search && (explorer_trace(search, &path) || PL_resource_error("memory")) &&
                  graph_unify_keys(states, &search->game->symbols, &search->game->states, path.at,
                                   path.size / sizeof(uint32_t));
    array_free(&path);
    return traced;
}

static foreign_t c_stop(term_t handle) {
    explorer *search = get_handle(handle, &graph_explorer_handle);
    if (search)
        explorer_stop(search);
    return search != NULL;
}

// A graph that has hit the limit is too large to leave to the garbage collector.
static foreign_t c_discard(term_t handle) {
    explorer *search = get_handle(handle, &graph_explorer_handle);
    if (!search)
        return FALSE;
    explorer_stop(search);
    graph_free(search->game);
    search->game = NULL;
    return TRUE;
}

// One that has explored the whole game.
static explorer *get_finished(term_t handle) {
    explorer *search = get_explorer(handle);
    if (search && search->status != EXPLORE_DONE) {
        PL_permission_error("solve", "unfinished_graph", handle);
        return NULL;
    }
    return search;
}

// Fails if there are no score sheets. Otherwise nobody wins, so the first names are the players'.
static foreign_t c_scored(term_t handle, term_t chance, term_t players, term_t sheets) {
    explorer *search = get_finished(handle);
    graph *game = search ? search->game : NULL;
    return game && graph_sheets(game) && PL_unify_bool(chance, game->summary.has_chance != 0) &&
           graph_unify_keys(players, &game->symbols, &game->names, NULL,
                            game->summary.player_count) &&
           graph_unify_keys(sheets, &game->symbols, &game->sheets, NULL, graph_sheets(game));
}

typedef struct {
    graph *game;
    size_t room;
    // In a game with scores, one of these, as graph/solve/solve.h describes them.
    real *points;
    int *ranks;
    graph_status status;
} solving;

static void solve(job *run, void *context) {
    solving *task = context;
    task->status = task->points  ? graph_solve_scores(run, task->game, task->points, task->room)
                   : task->ranks ? graph_retrograde_scores(run, task->game, task->ranks)
                                 : graph_solve(run, task->game, task->room);
}

// Each number of points is two floats, whose sum it is.
static bool get_points(term_t list, real *numbers) {
    term_t tail = PL_copy_term_ref(list), head = PL_new_term_ref();
    for (size_t i = 0; PL_get_list(tail, head, tail); i++) {
        double *half = i % 2 ? &numbers[i / 2].low : &numbers[i / 2].high;
        if (!PL_get_float_ex(head, half))
            return false;
        if (!(fabs(*half) < 1e200))
            return PL_domain_error("points", head);
    }
    return true;
}

// The list has the points of every sheet, or without chance the rank of each.
static bool get_worth(pool *memory, term_t list, solving *task) {
    size_t sheets = graph_sheets(task->game), length;
    bool has_chance = task->game->summary.has_chance;
    size_t count = has_chance ? 2 * sheets * keys_count(&task->game->names) : sheets;
    if (!get_list_length(list, count, &length))
        return false;
    if (length != count)
        return PL_domain_error("worth_of_every_sheet", list);
    if (!sheets)
        return true;
    void *room = pool_take(memory, count, has_chance ? sizeof(double) : sizeof(int));
    if (!room)
        return graph_succeeded(GRAPH_NO_MEMORY);
    return has_chance
               ? get_points(list, task->points = room)
               : get_int_list(list, -(int)sheets, (int)sheets, count, task->ranks = room, &length);
}

// Hands the graph over as it is.
static foreign_t c_graph(term_t handle, term_t taken) {
    explorer *search = get_finished(handle);
    if (!search)
        return FALSE;
    graph *game = search->game;
    search->game = NULL;
    return unify_handle(taken, &graph_handle, game, graph_size(game), 0);
}

static foreign_t c_solve(term_t handle, term_t worth, term_t solved) {
    explorer *search = get_finished(handle);
    if (!search)
        return FALSE;
    graph *game = search->game;
    size_t used = graph_size(game) + graph_solving_size(game), most = search->limits.max_memory;
    solving task = {.game = game, .room = most > used ? (most - used) / 2 : 0};
    SCOPED_POOL memory = {0};
    return get_worth(&memory, worth, &task) && long_call(solve, &task) &&
           graph_succeeded(task.status) && c_graph(handle, solved);
}

const PL_extension graph_explorer_predicates[] = {{"c_explorer", 5, c_explorer, 0},
                                                  {"c_add", 3, c_add, 0},
                                                  {"c_wait", 5, c_wait, 0},
                                                  {"c_trace", 2, c_trace, 0},
                                                  {"c_stop", 1, c_stop, 0},
                                                  {"c_discard", 1, c_discard, 0},
                                                  {"c_scored", 4, c_scored, 0},
                                                  {"c_solve", 3, c_solve, 0},
                                                  {"c_graph", 2, c_graph, 0},
                                                  {"c_enter_symbols", 3, c_enter_symbols, 0},
                                                  {0}};
