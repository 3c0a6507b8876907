// How the ranks of one search reach each other. c/mpi/ has the link over MPI.
//
// Neither function waits for another rank, and they are never called at the same time. Messages
// from one rank to another arrive in order. A link that breaks ends the process.
#ifndef PARLOUR_MASTERMIND_CLUSTER_LINK_H
#define PARLOUR_MASTERMIND_CLUSTER_LINK_H

#include <stddef.h>
#include <stdint.h>

typedef struct cluster_link {
    int rank, ranks;
    // Takes over the message, which comes from malloc.
    void (*send)(struct cluster_link *self, int to, uint8_t *message, size_t length);
    // NULL if none has come. Release it with free().
    uint8_t *(*receive)(struct cluster_link *self, int *from, size_t *length);
} cluster_link;

// The link over MPI is a shared object of its own, parlour_mpi.so, so that only a search under
// mpirun pays for loading MPI. It exports one of these.
typedef struct {
    // Once in a process, which a launcher started as one of several. NULL, with a phrase that says
    // why, if it cannot be linked to the others.
    cluster_link *(*open)(const char **why);
    // On the thread that opened it. Waits for every rank, and drops what was not received.
    void (*close)(cluster_link *link);
} link_provider;

#define LINK_PROVIDER_SYMBOL "parlour_mpi"

#endif
