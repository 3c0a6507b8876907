// Breadth-first exploration by several threads.
//
// Each thread takes a batch from the frontier, asks the rules, and hands it in. Batches enter the
// graph in the order in which they were taken, so the numbering of the states, the first fault and
// the count at a limit are those that one thread would find.
#ifndef PARLOUR_GRAPH_EXPLORE_H
#define PARLOUR_GRAPH_EXPLORE_H

#include "graph/explore/batch.h"
#include "graph/store/tokens.h"
#include "support/thread.h"

typedef enum {
    EXPLORE_RUNNING,
    EXPLORE_DONE,
    EXPLORE_STOPPED,
    EXPLORE_FAULT,
    EXPLORE_TOO_MANY_STATES,
    EXPLORE_TOO_MUCH_MEMORY,
    EXPLORE_TOO_MANY_PLAYERS,
    EXPLORE_TOO_MANY_NAMES,
    // Without chance, someone wins who never moves.
    EXPLORE_STRANGE_WINNER,
} explore_status;

typedef struct {
    uint32_t threads, max_states;
    // For the graph and for solving it.
    uint64_t max_memory;
} explore_limits;

typedef struct {
    graph *game;
    explore_limits limits;
    _Atomic explore_status status;
    // The state at which a fault, a third player or a strange winner was met.
    uint32_t culprit;
    uint32_t starts;
    // States below `taken` have been given out, and those below `entered` have their moves.
    uint32_t taken, entered;
    // A ring of batches, of which those from `oldest` to `newest` are out.
    batch *batches;
    uint64_t ring, oldest, newest;
    // This guards everything but the graph's symbols.
    pthread_mutex_t lock;
    shared_symbols symbols;
    pthread_cond_t more_work;
    wake_event ended;
} explorer;

// NULL when out of memory.
explorer *explorer_new(explore_limits limits, bool has_chance);
void explorer_free(explorer *search);

// Before any batch is taken. Trouble shows in the status.
void explorer_add_start(explorer *search, key state);
void explorer_add_player(explorer *search, key name);

// Hands in a batch, if one is given, and waits for the next. NULL once the exploration has ended.
batch *explorer_exchange(explorer *search, batch *finished);

// For a thread that wants no other batch.
void explorer_hand_in(explorer *search, batch *finished);

void explorer_stop(explorer *search);

// Waits so long at most for the end, and tells how many states have been found and expanded.
explore_status explorer_wait(explorer *search, int milliseconds, uint32_t *found,
                             uint32_t *expanded);

// After the end: a shortest way back from the culprit to a start, both included, as 32-bit numbers.
bool explorer_trace(const explorer *search, array *path);

#endif
