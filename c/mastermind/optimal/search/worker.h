// What the threads of one search share, and what each has to itself.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_WORKER_H
#define PARLOUR_MASTERMIND_OPTIMAL_WORKER_H

#include <stdlib.h>

#include "mastermind/optimal/bounds/transpositions.h"
#include "mastermind/optimal/checkpoint/bound_log.h"
#include "mastermind/optimal/optimal.h"
#include "mastermind/optimal/parallel/team.h"
#include "mastermind/optimal/table/answer_table.h"

typedef struct {
    answer_table table;
    transposition_table transpositions;
    bool consistent;
    int max_guesses; // at the root, or 0 while the least is sought
    int width;       // 0 for all
    job *run;
    _Atomic int64_t deadline; // on job_clock_ms, or 0
    int64_t hurry_after;      // likewise: the first strategy then weighs no more guesses
    atomic_bool stopped, out_of_memory;
    _Atomic optimal_fault fault;
    atomic_int error;

    pthread_mutex_t tree_lock;      // guards every change to a strategy and to the job's figures
    bound_log *log;                 // NULL without a checkpoint
    struct search_cluster *cluster; // NULL without other ranks
} search;

typedef struct {
    search *shared;
    teammate *mate;
} worker;

// Once this is true, results mean nothing and nothing more is recorded.
static inline bool stopped(worker self) {
    return atomic_load_explicit(&self.shared->stopped, memory_order_relaxed);
}

static inline bool should_stop(worker self) {
    int64_t deadline = atomic_load_explicit(&self.shared->deadline, memory_order_relaxed);
    if (job_cancelled(self.shared->run) || (deadline && job_clock_ms() >= deadline))
        self.shared->stopped = true;
    return stopped(self);
}

static inline void run_out_of_memory(worker self) {
    self.shared->stopped = self.shared->out_of_memory = true;
}

static inline void stop_for_fault(search *shared, optimal_fault fault, int error) {
    shared->error = error;
    shared->fault = fault;
    shared->stopped = true;
}

// NULL only when the search has stopped.
static inline void *allocate(worker self, size_t bytes) {
    void *block = malloc(bytes ? bytes : 1);
    if (!block)
        run_out_of_memory(self);
    return block;
}

#endif
