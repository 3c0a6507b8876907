#include "search/team.h"

#include <stdlib.h>
#include <time.h>

#include "support/thread.h"

// Rounds of a tree search follow each other faster than a thread can be woken.
enum { SPIN_MICROSECONDS = 100, NAP_NANOSECONDS = 100 * 1000 };

team *team_new(const compiled_rules *rules, int threads) {
    team *group = calloc(1, sizeof *group);
    if (!group)
        return NULL;
    group->rules = rules;
    group->threads = threads;
    group->symbols.texts = &group->texts;
    pthread_mutex_init(&group->symbols.lock, NULL);
    pthread_mutex_init(&group->lock, NULL);
    pthread_cond_init(&group->changed, NULL);
    return group;
}

void team_free(team *group) {
    keys_free(&group->texts);
    array_free(&group->path);
    pthread_mutex_destroy(&group->symbols.lock);
    pthread_mutex_destroy(&group->lock);
    pthread_cond_destroy(&group->changed);
    free(group);
}

static void wake(team *group) {
    pthread_mutex_lock(&group->lock);
    pthread_cond_broadcast(&group->changed);
    pthread_mutex_unlock(&group->lock);
}

bool team_stop(team *group, team_status why) {
    team_status expected = TEAM_AT_WORK;
    atomic_compare_exchange_strong(&group->status, &expected, why);
    wake(group);
    return false;
}

static bool do_item(mover *m, team_work *work, void *context, uint64_t item) {
    term *mark = mover_mark(m);
    bool done = work(m, context, item);
    mover_release(m, mark);
    return done || team_stop(m->team, TEAM_STOPPED);
}

static void take_items(mover *m) {
    team *group = m->team;
    m->is_busy = true;
    for (uint64_t item;
         group->status == TEAM_AT_WORK && (item = group->next_item++) < group->count;)
        do_item(m, group->work, group->context, item);
    m->is_busy = false;
}

static bool copy_path(team *group, array *to, const array *from) {
    to->size = 0;
    return array_append(to, from->at, from->size) || team_stop(group, TEAM_NO_MEMORY);
}

// The helpers use the leader's stack, so it must wait for them even after an exception.
static void await_helpers(mover *m) {
    int64_t since = clock_microseconds();
    while (m->team->helping)
        if (clock_microseconds() - since > SPIN_MICROSECONDS) {
            nanosleep(&(struct timespec){0, NAP_NANOSECONDS}, NULL);
            mover_poll(m);
        }
}

bool team_split(mover *m, uint64_t count, team_work *work, void *context) {
    team *group = m->team;
    if (team_width(m) == 1 || count == 1) {
        for (uint64_t item = 0; item < count; item++)
            if (!do_item(m, work, context, item))
                return false;
        return true;
    }
    if (!copy_path(group, &group->path, &m->path))
        return false;
    group->work = work;
    group->context = context;
    group->count = count;
    group->next_item = 0;
    group->round++;
    if (group->sleeping)
        wake(group);
    take_items(m);
    group->round++;
    await_helpers(m);
    return group->status == TEAM_AT_WORK;
}

static void await_round(team *group, uint64_t last) {
    int64_t since = clock_microseconds();
    while (group->round == last && clock_microseconds() - since < SPIN_MICROSECONDS)
        continue;
    if (group->round != last)
        return;
    pthread_mutex_lock(&group->lock);
    group->sleeping++;
    while (group->round == last && group->status == TEAM_AT_WORK)
        pthread_cond_wait(&group->changed, &group->lock);
    group->sleeping--;
    pthread_mutex_unlock(&group->lock);
}

void team_serve(mover *m) {
    team *group = m->team;
    for (uint64_t last = 0; group->status == TEAM_AT_WORK; await_round(group, last)) {
        group->helping++;
        last = group->round;
        if (last % 2 && copy_path(group, &m->path, &group->path))
            take_items(m);
        group->helping--;
    }
}
