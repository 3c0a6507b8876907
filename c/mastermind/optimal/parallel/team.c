#include "mastermind/optimal/parallel/team.h"

typedef struct team_loop {
    team_task *task;
    void *context;
    uint32_t count, stealable;
    _Atomic uint32_t next_item;
    int helpers;
    struct team_loop *outer, *younger;
} loop;

typedef struct team {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    loop *oldest;
    int threads;
    atomic_int working;
    wake_event *core_free;
    team_observer *observer;
    bool started, finished;
    team_task *task;
    void *context;
} team;

static void tell(const team *crew, team_event event) {
    if (crew->observer)
        crew->observer->see(crew->observer, event);
}

static void take_items(teammate *self, loop *work) {
    loop *before = self->loop;
    self->loop = work;
    for (uint32_t item; (item = atomic_fetch_add(&work->next_item, 1)) < work->count;) {
        work->task(self, work->context, item);
        tell(self->team, item < work->stealable ? STEALABLE_ITEM_ENDS : OWN_ITEM_ENDS);
    }
    self->loop = before;
}

static bool is_inside(const loop *inner, const loop *outer) {
    while (inner && inner != outer)
        inner = inner->outer;
    return inner == outer;
}

// Called with the lock held. Helps a loop inside `within` (any, for NULL), or waits for a change.
static void help_or_wait(teammate *self, const loop *within) {
    team *crew = self->team;
    loop *work = crew->oldest;
    while (work && (work->next_item >= work->count || !is_inside(work, within)))
        work = work->younger;
    if (!work) {
        team_count_working(crew, -1);
        pthread_cond_wait(&crew->changed, &crew->lock);
        team_count_working(crew, 1);
        return;
    }
    work->helpers++;
    pthread_mutex_unlock(&crew->lock);
    take_items(self, work);
    pthread_mutex_lock(&crew->lock);
    if (--work->helpers == 0)
        pthread_cond_broadcast(&crew->changed);
}

static loop **link_to(team *crew, const loop *work) {
    loop **link = &crew->oldest;
    while (*link != work)
        link = &(*link)->younger;
    return link;
}

void team_for_each(teammate *self, uint32_t count, team_task *task, void *context) {
    team_share(self, count, 0, task, context);
}

void team_share(teammate *self, uint32_t count, uint32_t stealable, team_task *task,
                void *context) {
    team *crew = self->team;
    loop work = {task, context, count, stealable, .outer = self->loop};
    if ((crew->threads == 1 && !(crew->core_free && stealable)) || count < 2) {
        tell(crew, LOOP_BEGINS);
        take_items(self, &work);
        tell(crew, LOOP_ENDS);
        return;
    }
    pthread_mutex_lock(&crew->lock);
    *link_to(crew, NULL) = &work;
    pthread_mutex_unlock(&crew->lock);
    pthread_cond_broadcast(&crew->changed);

    take_items(self, &work);

    pthread_mutex_lock(&crew->lock);
    *link_to(crew, &work) = work.younger;
    while (work.helpers > 0)
        help_or_wait(self, &work);
    pthread_mutex_unlock(&crew->lock);
}

void team_open(team *crew, wake_event *core_free) {
    pthread_mutex_lock(&crew->lock);
    crew->core_free = core_free;
    pthread_mutex_unlock(&crew->lock);
}

void team_count_working(team *crew, int change) {
    if (atomic_fetch_add(&crew->working, change) + change < crew->threads && change < 0 &&
        crew->core_free)
        event_signal(crew->core_free);
}

bool team_has_free_core(const team *crew) {
    return crew->working < crew->threads;
}

static loop *oldest_stealable(const team *crew) {
    loop *work = crew->oldest;
    while (work && work->next_item >= work->stealable)
        work = work->younger;
    return work;
}

bool team_has_stealable(team *crew) {
    pthread_mutex_lock(&crew->lock);
    bool can = oldest_stealable(crew) != NULL;
    pthread_mutex_unlock(&crew->lock);
    return can;
}

void team_serve_thief(teammate *self) {
    team *crew = self->team;
    pthread_mutex_lock(&crew->lock);
    for (loop *work; self->thief && (work = self->loop = oldest_stealable(crew));) {
        work->helpers++;
        pthread_mutex_unlock(&crew->lock);
        for (uint32_t item; self->thief && (item = work->next_item) < work->stealable;)
            if (atomic_compare_exchange_weak(&work->next_item, &item, item + 1))
                work->task(self, work->context, item);
        pthread_mutex_lock(&crew->lock);
        if (--work->helpers == 0)
            pthread_cond_broadcast(&crew->changed);
    }
    pthread_mutex_unlock(&crew->lock);
}

// The first thread to arrive leads, so no thread waits for one that has yet to start.
static void join_team(void *context, int worker, uint64_t item) {
    team *crew = context;
    (void)worker, (void)item;
    teammate self = {.team = crew};
    crew->working++;
    pthread_mutex_lock(&crew->lock);
    if (!crew->started) {
        crew->started = true;
        pthread_mutex_unlock(&crew->lock);
        crew->task(&self, crew->context, 0);
        pthread_mutex_lock(&crew->lock);
        crew->finished = true;
        pthread_cond_broadcast(&crew->changed);
    }
    while (!crew->finished)
        help_or_wait(&self, NULL);
    pthread_mutex_unlock(&crew->lock);
}

void team_run(int threads, team_observer *observer, team_task *task, void *context) {
    team crew = {.lock = PTHREAD_MUTEX_INITIALIZER,
                 .changed = PTHREAD_COND_INITIALIZER,
                 .threads = threads,
                 .observer = observer,
                 .task = task,
                 .context = context};
    job_for_each(&(job){.threads = threads}, threads, join_team, &crew);
    pthread_cond_destroy(&crew.changed);
    pthread_mutex_destroy(&crew.lock);
}
