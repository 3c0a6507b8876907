#include "support/thread.h"

#include <signal.h>
#include <time.h>

enum { STACK_BYTES = 16 << 20, MILLION = 1000 * 1000 };

bool thread_start(pthread_t *thread, void *(*body)(void *), void *argument) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);

    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(thread, &attributes, body, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);

    pthread_attr_destroy(&attributes);
    return started;
}

static int64_t microseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * MILLION + now.tv_nsec / 1000;
}

int64_t clock_microseconds(void) {
    return microseconds_on(CLOCK_MONOTONIC);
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

bool event_wait(wake_event *self, int64_t microseconds) {
    int64_t end = microseconds_on(CLOCK_REALTIME) + microseconds;
    struct timespec until = {end / MILLION, end % MILLION * 1000};
    pthread_mutex_lock(&self->lock);
    while (!self->signalled && pthread_cond_timedwait(&self->changed, &self->lock, &until) == 0)
        continue;
    bool signalled = self->signalled;
    self->signalled = false;
    pthread_mutex_unlock(&self->lock);
    return signalled;
}
