// Work stealing between ranks. Each rank has a scheduler thread that polls for messages. When its
// rank has a free core, it asks another rank for work; when asked, it hands over an item of its
// team's oldest loop. Any rank can be stolen from, so a large subtree is divided again wherever it
// is.
#ifndef PARLOUR_MASTERMIND_CLUSTER_STEALING_H
#define PARLOUR_MASTERMIND_CLUSTER_STEALING_H

#include "mastermind/cluster/messages.h"
#include "mastermind/optimal/parallel/ranks.h"

typedef void task_runner(worker self, byte_reader task, byte_writer *result);

// As cluster_solve. `remote` has the two calls that send tasks, and `runner` runs those tasks.
optimal_result stealing_solve(optimal_problem problem, cluster_link *link, job *run,
                              search_cluster remote, task_runner *runner);

// Sends a task to the rank self.mate->thief, and waits for its result. False if the search stops
// first. Otherwise release result->storage with free().
bool stealing_delegate(worker self, byte_reader task, message *result);

#endif
