// One run of a kernel: what it may use, how far it has come, and whether to stop.
#ifndef PARLOUR_SUPPORT_JOB_H
#define PARLOUR_SUPPORT_JOB_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "support/cpu.h"

enum { JOB_MAX_THREADS = 1024, JOB_FIGURES = 4 };

typedef struct {
    cpu_level cpu;
    int threads;
    atomic_bool cancelled;
    // Written by the kernel and read by whoever shows progress. A total of 0 means unknown.
    _Atomic uint64_t done, total;
    // Whatever else the kernel has to tell while it runs, such as its best result so far.
    _Atomic int64_t figures[JOB_FIGURES];
} job;

static inline bool job_cancelled(const job *run) {
    return atomic_load_explicit(&run->cancelled, memory_order_relaxed);
}

static inline void job_advance(job *run, uint64_t steps) {
    atomic_fetch_add_explicit(&run->done, steps, memory_order_relaxed);
}

// Hands the items below count to the workers as they come free, until the job is cancelled.
// There may be fewer workers than run->threads, so no item may wait for another to start.
void job_for_each(const job *run, uint64_t count,
                  void (*work)(void *context, int worker, uint64_t item), void *context);

// Milliseconds on a clock that never goes back.
int64_t job_clock_ms(void);

#endif
