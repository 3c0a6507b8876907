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

// Adds the term as a `start`, as a `player` or as `nothing`. Fails if it cannot be stored.
static foreign_t c_add(term_t handle, term_t role_term, term_t added) {
    static const char *const roles[] = {"nothing", "start", "player"};
    explorer *search = get_explorer(handle);
    int role;
    if (!search || !get_choice(role_term, "role", roles, 3, &role))
        return FALSE;
    codec *coder = codec_new(&search->game->symbols, &search->symbols);
    if (!coder)
        return PL_resource_error("memory");
    key text = codec_encode(coder, added, false);
    if (text.bytes && role)
        (role == 1 ? explorer_add_start : explorer_add_player)(search, text);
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

typedef struct {
    graph *game;
    size_t room;
    graph_status status;
} solving;

static void solve(job *run, void *context) {
    solving *task = context;
    task->status = graph_solve(run, task->game, task->room);
}

static foreign_t c_solve(term_t handle, term_t solved) {
    explorer *search = get_explorer(handle);
    if (!search)
        return FALSE;
    if (search->status != EXPLORE_DONE)
        return PL_permission_error("solve", "unfinished_graph", handle);
    graph *game = search->game;
    size_t used = graph_size(game) + graph_solving_size(game), most = search->limits.max_memory;
    solving task = {.game = game, .room = most > used ? (most - used) / 2 : 0};
    if (!long_call(solve, &task) || !graph_succeeded(task.status))
        return FALSE;
    search->game = NULL;
    return unify_handle(solved, &graph_handle, game, graph_size(game), 0);
}

const PL_extension graph_explorer_predicates[] = {{"c_explorer", 5, c_explorer, 0},
                                                  {"c_add", 3, c_add, 0},
                                                  {"c_wait", 5, c_wait, 0},
                                                  {"c_trace", 2, c_trace, 0},
                                                  {"c_stop", 1, c_stop, 0},
                                                  {"c_discard", 1, c_discard, 0},
                                                  {"c_solve", 2, c_solve, 0},
                                                  {"c_enter_symbols", 3, c_enter_symbols, 0},
                                                  {0}};
