#include "mastermind/cluster/stealing.h"

#include "mastermind/cluster/sharing.h"

// MPI can wait only by spinning, which would take a core from the search. So the scheduler sleeps
// between polls: briefly when its rank is idle, or when others have lately been asking for work.
enum {
    IDLE_MICROSECONDS = 50,
    SERVING_MICROSECONDS = 1000,
    QUIET_MICROSECONDS = 2000,
    LATELY_MICROSECONDS = 10 * 1000,
    SHARING_MICROSECONDS = 1500,
};

// After a task as brief as this, a rank asks for the next but one, so as not to wait for each.
enum { BRIEF_MICROSECONDS = 50 * 1000 };

// A task that another rank is running, and the thread that waits for it.
typedef struct pending_task {
    uint64_t task_id;
    message *result;
    pthread_cond_t returned;
    struct pending_task *next;
} pending_task;

typedef struct {
    search_cluster calls; // first, so that the search's `cluster` points to the whole
    task_runner *run_task;
    search *shared;
    struct team *team;
    mailbox mail;
    bound_sharing sharing;
    wake_event pause;
    pthread_t thread;
    atomic_bool finished;
    atomic_int serving; // threads that serve a request

    pthread_mutex_t lock; // of the pending tasks
    pending_task *pending;
    uint64_t next_task_id;

    bool started, asking, may_ask_ahead;
    atomic_bool had_brief_task;
    message next_task; // waits for a core, if it has storage
    int victim;        // whom to ask next, or -1 for any
    int64_t last_asked_of;
    random_state random;
} scheduler;

typedef struct {
    scheduler *owner;
    message about;
} request;

static scheduler *scheduler_of(worker self) {
    return (scheduler *)self.shared->cluster;
}

bool stealing_delegate(worker self, byte_reader task, message *result) {
    scheduler *owner = scheduler_of(self);
    pending_task out = {.result = result, .returned = PTHREAD_COND_INITIALIZER};
    result->storage = NULL;
    pthread_mutex_lock(&owner->lock);
    out.task_id = owner->next_task_id++;
    out.next = owner->pending;
    owner->pending = &out;
    pthread_mutex_unlock(&owner->lock);

    mailbox_send(&owner->mail, self.mate->thief - 1, MESSAGE_TASK, out.task_id, task);
    self.mate->thief = 0;
    team_count_working(owner->team, -1);
    pthread_mutex_lock(&owner->lock);
    while (!result->storage && !stopped(self))
        pthread_cond_wait(&out.returned, &owner->lock);
    pending_task **link = &owner->pending;
    while (*link != &out)
        link = &(*link)->next;
    *link = out.next;
    pthread_mutex_unlock(&owner->lock);
    team_count_working(owner->team, 1);
    pthread_cond_destroy(&out.returned);
    return result->storage != NULL;
}

// Hands a result to the thread that waits for it. With none, wakes them all.
static void deliver_result(scheduler *self, message *result) {
    pthread_mutex_lock(&self->lock);
    for (pending_task *out = self->pending; out; out = out->next)
        if (!result) {
            pthread_cond_signal(&out->returned);
        } else if (out->task_id == result->task_id) {
            *out->result = *result;
            result->storage = NULL;
            pthread_cond_signal(&out->returned);
        }
    pthread_mutex_unlock(&self->lock);
}

static void serve_thief(scheduler *owner, int thief) {
    teammate mate = {.team = owner->team, .thief = thief + 1};
    team_serve_thief(&mate);
    if (mate.thief)
        mailbox_send(&owner->mail, thief, MESSAGE_NOTHING, 0, (byte_reader){0});
}

static void run_task(scheduler *owner, const message *task) {
    worker self = {owner->shared, &(teammate){.team = owner->team}};
    byte_writer result = {0};
    int64_t started = clock_microseconds();
    owner->run_task(self, task->body, &result);
    owner->had_brief_task = clock_microseconds() - started < BRIEF_MICROSECONDS;
    if (!stopped(self))
        mailbox_send(&owner->mail, task->from, MESSAGE_RESULT, task->task_id, reader_of(&result));
    free(result.data);
}

static void *serve_request(void *context) {
    request *asked = context;
    scheduler *owner = asked->owner;
    if (asked->about.kind == MESSAGE_STEAL)
        serve_thief(owner, asked->about.from);
    else
        run_task(owner, &asked->about);
    team_count_working(owner->team, -1);
    free(asked->about.storage);
    free(asked);
    owner->serving--;
    return NULL;
}

// A request must start at once, and may then wait a long time for another rank.
static void serve_on_new_thread(scheduler *self, message *arrived) {
    request *asked = malloc(sizeof *asked);
    if (asked)
        *asked = (request){self, *arrived};
    team_count_working(self->team, 1);
    pthread_t thread;
    if (asked && thread_start(&thread, serve_request, asked)) {
        self->serving++;
        pthread_detach(thread);
        arrived->storage = NULL;
    } else {
        run_out_of_memory((worker){self->shared, NULL});
        free(asked);
    }
}

static void start(scheduler *self, byte_reader resumed) {
    search *shared = self->shared;
    sharing_start(&self->sharing, resumed);
    if (self->mail.link->rank > 0 && shared->log &&
        !bound_log_resume(shared->log, resumed, &shared->transpositions))
        run_out_of_memory((worker){shared, NULL});
    self->started = true;
}

static void handle(scheduler *self, message *arrived) {
    search *shared = self->shared;
    switch (arrived->kind) {
    case MESSAGE_START:
        start(self, arrived->body);
        break;
    case MESSAGE_STEAL:
        self->last_asked_of = clock_microseconds();
        if (team_has_stealable(self->team))
            serve_on_new_thread(self, arrived);
        else
            mailbox_send(&self->mail, arrived->from, MESSAGE_NOTHING, 0, (byte_reader){0});
        break;
    case MESSAGE_NOTHING:
        self->asking = false;
        self->victim = -1;
        break;
    case MESSAGE_TASK:
        self->asking = false;
        self->next_task = *arrived;
        arrived->storage = NULL;
        break;
    case MESSAGE_RESULT:
        deliver_result(self, arrived);
        break;
    case MESSAGE_BOUNDS:
        sharing_receive(&self->sharing, arrived);
        break;
    case MESSAGE_LOG:
        if (shared->log)
            bound_log_read(shared->log, arrived->body);
        break;
    case MESSAGE_GIVE_UP:
    case MESSAGE_END:
        shared->out_of_memory |= arrived->task_id != 0;
        shared->stopped = true;
    }
    free(arrived->storage);
}

// A rank that had work to spare is likely to have more.
static void ask_for_work(scheduler *self) {
    const cluster_link *link = self->mail.link;
    if (self->victim < 0)
        self->victim =
            (link->rank + 1 + (int)random_below(&self->random, link->ranks - 1)) % link->ranks;
    self->asking = true;
    self->may_ask_ahead = false;
    mailbox_send(&self->mail, self->victim, MESSAGE_STEAL, 0, (byte_reader){0});
}

static void keep_busy(scheduler *self) {
    if (self->next_task.storage && team_has_free_core(self->team)) {
        serve_on_new_thread(self, &self->next_task);
        self->may_ask_ahead = self->had_brief_task;
    }
    if (self->started && !self->asking && !self->next_task.storage &&
        (self->may_ask_ahead || team_has_free_core(self->team)))
        ask_for_work(self);
}

static void *poll_messages(void *argument) {
    scheduler *self = argument;
    int64_t sharing_due = 0;
    while (!self->finished && !should_stop((worker){self->shared, NULL})) {
        for (message arrived; !self->shared->stopped && mailbox_receive(&self->mail, &arrived);)
            handle(self, &arrived);
        keep_busy(self);
        bool idle = team_has_free_core(self->team);
        int64_t now = clock_microseconds();
        if (now >= sharing_due) {
            sharing_send(&self->sharing);
            sharing_due = now + SHARING_MICROSECONDS;
        }
        event_wait(&self->pause, idle ? IDLE_MICROSECONDS
                                 : now - self->last_asked_of < LATELY_MICROSECONDS
                                     ? SERVING_MICROSECONDS
                                     : QUIET_MICROSECONDS);
    }
    deliver_result(self, NULL);
    while (self->serving)
        event_wait(&self->pause, IDLE_MICROSECONDS);
    return NULL;
}

static void leave_search(scheduler *self) {
    team_open(self->team, NULL);
    sharing_close(&self->sharing);
    self->mail.shared = NULL;
}

static bool start_polling(worker self, byte_reader resumed) {
    scheduler *own = scheduler_of(self);
    own->shared = own->mail.shared = self.shared;
    own->team = self.mate->team;
    sharing_open(&own->sharing, &own->mail);
    team_open(own->team, &own->pause);
    if (own->calls.rank == 0)
        start(own, resumed);
    if (thread_start(&own->thread, poll_messages, own))
        return true;
    run_out_of_memory(self);
    leave_search(own);
    return false;
}

static void finish_polling(worker self) {
    scheduler *own = scheduler_of(self);
    own->finished = own->calls.rank == 0;
    team_count_working(own->team, -1);
    pthread_join(own->thread, NULL);
    team_count_working(own->team, 1);
    leave_search(own);
}

optimal_result stealing_solve(optimal_problem problem, cluster_link *link, job *run,
                              search_cluster remote, task_runner *runner) {
    scheduler self = {.calls = {link->rank, link->ranks, start_polling, finish_polling,
                                remote.search_guess, remote.improve},
                      .run_task = runner,
                      .mail = mailbox_open(link, identity_of(&problem)),
                      .pause = EVENT_INITIALIZER,
                      .lock = PTHREAD_MUTEX_INITIALIZER,
                      .random = random_stream(0, link->rank)};
    problem.cluster = &self.calls;
    optimal_result result = optimal_solve(&problem, run);
    mailbox_close(&self.mail, result.ending == OPTIMAL_OUT_OF_MEMORY);
    free(self.next_task.storage);
    event_destroy(&self.pause);
    pthread_mutex_destroy(&self.lock);
    return link->rank > 0 ? (optimal_result){.ending = OPTIMAL_FINISHED} : result;
}
