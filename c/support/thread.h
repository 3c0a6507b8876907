// Threads for kernels, and how they wait for each other.
#ifndef PARLOUR_SUPPORT_THREAD_H
#define PARLOUR_SUPPORT_THREAD_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

// Starts a thread with a deep stack and with signals blocked, so that they reach the caller.
bool thread_start(pthread_t *thread, void *(*body)(void *), void *argument);

// One thread waits for it, with a timeout, and another signals it. Begin with EVENT_INITIALIZER.
typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool signalled;
} wake_event;

#define EVENT_INITIALIZER ((wake_event){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, false})

void event_destroy(wake_event *self);

// A signal ends the present wait, or else the next. A wait gives false if its time runs out first.
void event_signal(wake_event *self);
bool event_wait(wake_event *self, int64_t microseconds);

// On a clock that never goes back.
int64_t clock_microseconds(void);

#endif
