// An event that one thread waits for, with a timeout, and another signals.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_EVENT_H
#define PARLOUR_MASTERMIND_OPTIMAL_EVENT_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool signalled;
} wake_event;

void event_create(wake_event *self);
void event_destroy(wake_event *self);

// Ends the present wait, or else the next.
void event_signal(wake_event *self);
void event_wait(wake_event *self, int64_t microseconds);

// On a clock that never goes back.
int64_t clock_microseconds(void);

#endif
