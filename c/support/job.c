#include "support/job.h"

#include "support/thread.h"

typedef struct {
    const job *run;
    void (*work)(void *context, int worker, uint64_t item);
    void *context;
    uint64_t count;
    _Atomic uint64_t next_item;
    atomic_int next_worker;
} queue;

static void *take_items(void *argument) {
    queue *items = argument;
    int worker = items->next_worker++;
    while (!job_cancelled(items->run)) {
        uint64_t item = atomic_fetch_add_explicit(&items->next_item, 1, memory_order_relaxed);
        if (item >= items->count)
            break;
        items->work(items->context, worker, item);
    }
    return NULL;
}

void job_for_each(const job *run, uint64_t count,
                  void (*work)(void *context, int worker, uint64_t item), void *context) {
    queue items = {.run = run, .work = work, .context = context, .count = count};
    pthread_t threads[JOB_MAX_THREADS];
    int started = 0, workers = count < (uint64_t)run->threads ? (int)count : run->threads;
    while (started < workers - 1 && thread_start(&threads[started], take_items, &items))
        started++;
    take_items(&items);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
}

int64_t job_clock_ms(void) {
    return clock_microseconds() / 1000;
}
