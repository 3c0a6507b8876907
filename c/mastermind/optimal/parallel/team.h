// Nested parallel loops with work stealing. A thread that starts a loop works through it. Idle
// threads, and other ranks, steal from the oldest open loop, whose items are the largest subtrees.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_TEAM_H
#define PARLOUR_MASTERMIND_OPTIMAL_TEAM_H

#include "support/job.h"
#include "support/thread.h"

typedef struct {
    struct team *team;
    struct team_loop *loop; // the innermost loop that this thread is working for
    int thief;              // 1 + the rank that waits for this thread to send it work, or 0
} teammate;

typedef void team_task(teammate *self, void *context, uint32_t item);

// For measuring a search on one thread.
typedef enum { LOOP_BEGINS, OWN_ITEM_ENDS, STEALABLE_ITEM_ENDS, LOOP_ENDS } team_event;
typedef struct team_observer {
    void (*see)(struct team_observer *self, team_event event);
} team_observer;

// Runs the task once, as item 0, with the other threads ready to help. The observer may be NULL.
void team_run(int threads, team_observer *observer, team_task *task, void *context);

// Starts the items below count in order, and returns when all have ended.
void team_for_each(teammate *self, uint32_t count, team_task *task, void *context);

// The same, and the items below `stealable` may be stolen by another rank.
void team_share(teammate *self, uint32_t count, uint32_t stealable, team_task *task, void *context);

// Lets threads from outside take part, or with NULL ends that. The event is signalled when a core
// comes free. Call it while no loop is open.
void team_open(struct team *crew, wake_event *core_free);

// For those threads, as they start and stop working.
void team_count_working(struct team *crew, int change);
bool team_has_free_core(const struct team *crew);

bool team_has_stealable(struct team *crew);

// Runs stealable items until one of them has sent work to self->thief, or none is left.
void team_serve_thief(teammate *self);

#endif
