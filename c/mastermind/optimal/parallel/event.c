#include "mastermind/optimal/parallel/event.h"

#include <time.h>

enum { MILLION = 1000 * 1000 };

static int64_t microseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * MILLION + now.tv_nsec / 1000;
}

int64_t clock_microseconds(void) {
    return microseconds_on(CLOCK_MONOTONIC);
}

void event_create(wake_event *self) {
    *self = (wake_event){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, false};
}

void event_destroy(wake_event *self) {
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
}

void event_signal(wake_event *self) {
    pthread_mutex_lock(&self->lock);
    self->signalled = true;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
}

void event_wait(wake_event *self, int64_t microseconds) {
    int64_t end = microseconds_on(CLOCK_REALTIME) + microseconds;
    struct timespec until = {end / MILLION, end % MILLION * 1000};
    pthread_mutex_lock(&self->lock);
    while (!self->signalled && pthread_cond_timedwait(&self->changed, &self->lock, &until) == 0)
        continue;
    self->signalled = false;
    pthread_mutex_unlock(&self->lock);
}
