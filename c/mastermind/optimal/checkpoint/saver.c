#include "mastermind/optimal/checkpoint/saver.h"

#include "mastermind/optimal/checkpoint/file.h"
#include "mastermind/optimal/checkpoint/format.h"
#include "mastermind/optimal/checkpoint/tree_bytes.h"
#include "support/thread.h"

// The pause doubles, so that a short run is saved too and a long one is seldom disturbed.
enum { FIRST_PAUSE_MICROSECONDS = 250 * 1000, LONGEST_PAUSE_MICROSECONDS = 20 * 1000 * 1000 };

static void save(const saver *self) {
    search *shared = self->shared;
    byte_writer tree = {0}, reached = {0}, content = {0};
    pthread_mutex_lock(&shared->tree_lock);
    if (self->limit)
        write_number(&tree, *self->limit, 4);
    tree_write(&tree, *self->tree);
    int lower_bound = (int)shared->run->figures[OPTIMAL_FIGURE_LOWER_BOUND];
    pthread_mutex_unlock(&shared->tree_lock);
    bound_log_write(shared->log, &reached);

    checkpoint_encode(&content, self->identity,
                      &(checkpoint){lower_bound, reader_of(&tree), reader_of(&reached)});
    int error = checkpoint_file_replace(self->path, reader_of(&content));
    if (error)
        stop_for_fault(shared, OPTIMAL_UNWRITABLE, error);
    free(tree.data);
    free(reached.data);
    free(content.data);
}

static void *keep_saving(void *argument) {
    saver *self = argument;
    bool last = false;
    for (int pause = FIRST_PAUSE_MICROSECONDS; !last;
         pause = smaller(2 * pause, LONGEST_PAUSE_MICROSECONDS)) {
        event_wait(&self->pause, pause);
        last = self->ending;
        save(self);
    }
    return NULL;
}

bool saver_start(saver *self) {
    event_create(&self->pause);
    bool started = thread_start(&self->thread, keep_saving, self);
    if (!started)
        event_destroy(&self->pause);
    return started;
}

void saver_finish(saver *self) {
    self->ending = true;
    event_signal(&self->pause);
    pthread_join(self->thread, NULL);
    event_destroy(&self->pause);
}
