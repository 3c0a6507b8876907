// The link between ranks over MPI.
#include "mastermind/cluster/link.h"

#include <mpi.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TAG = 0, CLOSING_PAUSE_NANOSECONDS = 200 * 1000 };

// Requests end in MPI_Test, and this check knows only MPI_Wait.
// NOLINTBEGIN(clang-analyzer-optin.mpi.MPI-Checker)

// A message on its way, which MPI may still read or write.
typedef struct parcel {
    MPI_Request request;
    uint8_t *message;
    int from, bytes; // of one that is arriving
    struct parcel *next;
} parcel;

typedef struct {
    cluster_link link;
    parcel *sent;
    parcel *arriving, **after_arriving; // the oldest first
} mpi_link;

static void *allocate_or_abort(size_t bytes) {
    void *block = malloc(bytes);
    if (!block) {
        fputs("parlour: there is not enough memory for this\n", stderr);
        MPI_Abort(MPI_COMM_WORLD, 2);
        abort();
    }
    return block;
}

static void forget_delivered(mpi_link *self) {
    for (parcel **place = &self->sent; *place;) {
        parcel *sent = *place;
        int delivered;
        MPI_Test(&sent->request, &delivered, MPI_STATUS_IGNORE);
        if (delivered) {
            *place = sent->next;
            free(sent->message);
            free(sent);
        } else {
            place = &sent->next;
        }
    }
}

// A synchronous send ends only once it is received, so close_link can tell when none is left.
static void send_message(cluster_link *link, int to, uint8_t *message, size_t length) {
    mpi_link *self = (mpi_link *)link;
    parcel *sent = allocate_or_abort(sizeof *sent);
    sent->message = message;
    sent->next = self->sent;
    self->sent = sent;
    MPI_Issend(message, (int)length, MPI_BYTE, to, TAG, MPI_COMM_WORLD, &sent->request);
}

// A long message needs its sender's help, and a blocking receive would spin while the sender
// sleeps.
static bool start_receiving(mpi_link *self) {
    MPI_Status status;
    int found = 0;
    // A probe that finds nothing also moves messages along, so a second may find one.
    for (int probes = 0; probes < 2 && !found; probes++)
        MPI_Iprobe(MPI_ANY_SOURCE, TAG, MPI_COMM_WORLD, &found, &status);
    if (!found)
        return false;
    parcel *next = allocate_or_abort(sizeof *next);
    *next = (parcel){.from = status.MPI_SOURCE};
    MPI_Get_count(&status, MPI_BYTE, &next->bytes);
    next->message = allocate_or_abort((size_t)next->bytes + 1);
    *self->after_arriving = next;
    self->after_arriving = &next->next;
    MPI_Irecv(next->message, next->bytes, MPI_BYTE, next->from, TAG, MPI_COMM_WORLD,
              &next->request);
    return true;
}

static uint8_t *receive_message(cluster_link *link, int *from, size_t *length) {
    mpi_link *self = (mpi_link *)link;
    while (start_receiving(self))
        continue;
    parcel *oldest = self->arriving;
    int whole = 0;
    if (oldest)
        MPI_Test(&oldest->request, &whole, MPI_STATUS_IGNORE);
    if (!whole) {
        forget_delivered(self);
        return NULL;
    }
    self->arriving = oldest->next;
    if (!self->arriving)
        self->after_arriving = &self->arriving;
    uint8_t *message = oldest->message;
    *from = oldest->from;
    *length = (size_t)oldest->bytes;
    free(oldest);
    return message;
}

#if defined(OPEN_MPI)
#define FAMILY "Open MPI"
#elif defined(MPICH)
#define FAMILY "MPICH"
#else
#define FAMILY "an MPI"
#endif

static cluster_link *open_link(const char **why) {
    int used, threading, ranks;
    MPI_Initialized(&used);
    if (used) {
        *why = "it has been used before in this process";
        return NULL;
    }
    MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &threading);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    // Under the launcher of another MPI, each process takes itself for the only one.
    if (ranks == 1 || threading < MPI_THREAD_SERIALIZED) {
        *why = ranks > 1 ? "it cannot be called from threads"
                         : "Parlour was built with " FAMILY ", which cannot find the other ranks "
                           "under this launcher. Use that MPI's own mpirun, or build again with "
                           "this launcher's mpicc as MPI_C_COMPILER";
        MPI_Finalize();
        return NULL;
    }
    mpi_link *self = allocate_or_abort(sizeof *self);
    *self = (mpi_link){.link = {.send = send_message, .receive = receive_message},
                       .after_arriving = &self->arriving};
    MPI_Comm_rank(MPI_COMM_WORLD, &self->link.rank);
    self->link.ranks = ranks;
    return &self->link;
}

static void drop_arrivals(cluster_link *link) {
    int from;
    size_t length;
    for (uint8_t *message; (message = receive_message(link, &from, &length));)
        free(message);
    nanosleep(&(struct timespec){.tv_nsec = CLOSING_PAUSE_NANOSECONDS}, NULL);
}

static void close_link(cluster_link *link) {
    mpi_link *self = (mpi_link *)link;
    while (self->sent)
        drop_arrivals(link);
    MPI_Request everyone;
    MPI_Ibarrier(MPI_COMM_WORLD, &everyone);
    for (int arrived = 0; !arrived; MPI_Test(&everyone, &arrived, MPI_STATUS_IGNORE))
        drop_arrivals(link);
    while (self->arriving)
        drop_arrivals(link);
    MPI_Finalize();
    free(self);
}

// NOLINTEND(clang-analyzer-optin.mpi.MPI-Checker)

__attribute__((visibility("default"))) const link_provider parlour_mpi = {open_link, close_link};
