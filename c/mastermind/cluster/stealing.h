// Work stealing between ranks. Each rank has a scheduler thread that polls for messages. When its
// rank has a free core, it asks another rank for work; when asked, it hands over an item of its
// team's oldest loop. Any rank can be stolen from, so a large subtree is divided again wherever it
// is.
#ifndef PARLOUR_MASTERMIND_CLUSTER_STEALING_H
#define PARLOUR_MASTERMIND_CLUSTER_STEALING_H

#include "mastermind/cluster/messages.h"
#include "mastermind/optimal/parallel/ranks.h"

// What a search's `cluster` must point to, for the functions below.
typedef struct {
    search_cluster calls;
    mailbox mail;
    void (*run_task)(worker self, byte_reader task, byte_writer *result);
    struct scheduler *scheduler; // while the search runs
} stealing_cluster;

// As ranks.h describes them.
bool stealing_start(worker self, byte_reader resumed);
void stealing_finish(worker self);
void stealing_serve(worker self);

// Sends a task to the rank self.mate->thief, and waits for its result. False if the search stops
// first. Otherwise release result->storage with free().
bool stealing_delegate(worker self, byte_reader task, message *result);

#endif
