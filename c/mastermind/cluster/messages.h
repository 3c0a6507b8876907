// Messages between ranks. Each has a kind (1 byte), the hash of its search (8), a task id (8) and
// a body. Any thread may send.
#ifndef PARLOUR_MASTERMIND_CLUSTER_MESSAGES_H
#define PARLOUR_MASTERMIND_CLUSTER_MESSAGES_H

#include "mastermind/cluster/link.h"
#include "mastermind/optimal/checkpoint/identity.h"
#include "mastermind/optimal/search/worker.h"

typedef enum {
    MESSAGE_START,   // down the tree of ranks: the checkpoint's log of bounds
    MESSAGE_STEAL,   // asks for work
    MESSAGE_NOTHING, // there is none to steal
    MESSAGE_TASK,    // a subtree to search
    MESSAGE_RESULT,  // of the task with the same id
    MESSAGE_BOUNDS,  // along the tree of ranks, to all
    MESSAGE_LOG,     // up the tree of ranks: bounds for the checkpoint
    MESSAGE_GIVE_UP, // to rank 0; the task id is 1 for lack of memory
    MESSAGE_END,     // from rank 0
} message_kind;

typedef struct {
    message_kind kind;
    int from;
    uint64_t task_id;
    byte_reader body;
    uint8_t *storage; // release it with free()
} message;

typedef struct {
    search *shared; // while it runs, or NULL
    cluster_link *link;
    uint64_t identity;
    pthread_mutex_t lock;
} mailbox;

mailbox mailbox_open(cluster_link *link, search_identity identity);

// Stops the search if memory has run out, now or when the body was written.
void mailbox_send(mailbox *mail, int to, message_kind kind, uint64_t task_id, byte_reader body);

// False if none has come. A message from another search stops this one.
bool mailbox_receive(mailbox *mail, message *arrived);

// Tells the other ranks that this one's search has ended, however that came about.
void mailbox_close(mailbox *mail, bool out_of_memory);

#endif
