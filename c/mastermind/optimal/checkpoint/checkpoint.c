#include "mastermind/optimal/checkpoint/checkpoint.h"

#include <errno.h>
#include <string.h>

#include "mastermind/optimal/checkpoint/tree_bytes.h"
#include "mastermind/optimal/parallel/ranks.h"
#include "support/files.h"

// Bounds logged in each grade. More cores have more subtrees open at once, so they keep more.
enum { FEWEST_LOGGED = 1 << 16, LOGGED_PER_CORE = 1 << 10 };

// The pause doubles, so that a short run is saved too and a long one is seldom disturbed.
enum { FIRST_PAUSE_MICROSECONDS = 250 * 1000, LONGEST_PAUSE_MICROSECONDS = 20 * 1000 * 1000 };

static const char signature[CHECKPOINT_SIGNATURE_BYTES + 1] = "Parlour Mastermind checkpoint\n";

static bool has_signature(byte_reader in) {
    return in.left >= CHECKPOINT_SIGNATURE_BYTES &&
           memcmp(in.next, signature, CHECKPOINT_SIGNATURE_BYTES) == 0;
}

// Gives 0 or an errno. A missing file reads as empty. Of a file that is no checkpoint, only the
// beginning is read.
static int read_file(const char *path, byte_writer *content) {
    FILE *in = fopen(path, "rbe");
    if (!in)
        return errno == ENOENT ? 0 : errno;
    uint8_t block[1 << 16];
    size_t length;
    do {
        length = fread(block, 1, sizeof block, in);
        write_bytes(content, block, length);
    } while (length == sizeof block && has_signature(reader_of(content)));
    int error = ferror(in) ? errno : content->failed ? ENOMEM : 0;
    fclose(in);
    return error;
}

static bool has_right_checksum(byte_reader whole) {
    byte_reader body = read_bytes(&whole, whole.left - 8);
    return read_number(&whole, 8) == bytes_hash(0, body.next, body.left);
}

static optimal_fault decode(checkpoint *self) {
    byte_reader whole = reader_of(&self->file), in = whole;
    if (!has_signature(in))
        return OPTIMAL_NOT_A_CHECKPOINT;
    read_bytes(&in, CHECKPOINT_SIGNATURE_BYTES);
    uint64_t version = read_number(&in, 4);
    if (version > CHECKPOINT_VERSION)
        return OPTIMAL_NEWER_VERSION;
    uint64_t game = read_number(&in, 8), rules = read_number(&in, 8), options = read_number(&in, 8);
    self->lower_bound = read_up_to(&in, IMPOSSIBLE);
    self->tree = read_bytes(&in, read_number(&in, 8));
    self->log = read_bytes(&in, in.left - 8);
    return in.failed || version == 0 || !has_right_checksum(whole) ? OPTIMAL_DAMAGED
           : game != self->identity.game                           ? OPTIMAL_OTHER_GAME
           : rules != self->identity.rules                         ? OPTIMAL_OTHER_RULES
           : options != self->identity.options                     ? OPTIMAL_OTHER_OPTIONS
           : !bound_log_read(self->shared->log, self->log)         ? OPTIMAL_DAMAGED
                                                                   : OPTIMAL_NO_FAULT;
}

bool checkpoint_open(checkpoint *self, search *shared, const optimal_problem *problem) {
    *self = (checkpoint){.shared = shared, .problem = problem, .identity = identity_of(problem)};
    size_t cores = (size_t)shared->run->threads * (problem->cluster ? problem->cluster->ranks : 1);
    size_t most = cores * LOGGED_PER_CORE;
    shared->log = bound_log_create(most > FEWEST_LOGGED ? most : FEWEST_LOGGED);
    if (!shared->log || is_helper(problem))
        return shared->log != NULL;
    shared->error = read_file(problem->checkpoint, &self->file);
    shared->fault = shared->error       ? OPTIMAL_UNREADABLE
                    : self->file.length ? decode(self)
                                        : OPTIMAL_NO_FAULT;
    return !shared->fault && bound_log_resume(shared->log, self->log, &shared->transpositions);
}

optimal_tree *checkpoint_resume(checkpoint *self, worker leader, position *root) {
    if (self->problem->least_worst_case)
        root->guesses_left = read_up_to(&self->tree, root->secrets.size + 1);
    optimal_tree *tree = tree_read(leader, &self->tree, root);
    if (self->tree.failed || (tree && self->tree.left > 0)) {
        stop_for_fault(self->shared, OPTIMAL_DAMAGED, 0);
        optimal_tree_free(tree);
        return NULL;
    }
    self->shared->run->figures[OPTIMAL_FIGURE_LOWER_BOUND] = self->lower_bound;
    return tree;
}

static void encode(const checkpoint *self, byte_writer *out) {
    search *shared = self->shared;
    byte_writer tree = {0};
    write_bytes(out, signature, CHECKPOINT_SIGNATURE_BYTES);
    write_number(out, CHECKPOINT_VERSION, 4);
    write_number(out, self->identity.game, 8);
    write_number(out, self->identity.rules, 8);
    write_number(out, self->identity.options, 8);
    pthread_mutex_lock(&shared->tree_lock);
    write_number(out, shared->run->figures[OPTIMAL_FIGURE_LOWER_BOUND], 4);
    if (self->problem->least_worst_case)
        write_number(&tree, self->root->guesses_left, 4);
    tree_write(&tree, *self->strategy);
    pthread_mutex_unlock(&shared->tree_lock);
    write_number(out, tree.length, 8);
    write_bytes(out, tree.data, tree.length);
    bound_log_write(shared->log, out, false);
    write_number(out, bytes_hash(0, out->data, out->length), 8);
    out->failed |= tree.failed;
    free(tree.data);
}

static void *keep_saving(void *argument) {
    checkpoint *self = argument;
    bool last = false;
    for (int pause = FIRST_PAUSE_MICROSECONDS; !last;
         pause = smaller(2 * pause, LONGEST_PAUSE_MICROSECONDS)) {
        last = event_wait(&self->search_ended, pause);
        byte_writer content = {0};
        encode(self, &content);
        int error = content.failed
                        ? ENOMEM
                        : file_replace(self->problem->checkpoint, content.data, content.length);
        if (error)
            stop_for_fault(self->shared, OPTIMAL_UNWRITABLE, error);
        free(content.data);
    }
    return NULL;
}

bool checkpoint_start_saving(checkpoint *self, const position *root,
                             optimal_tree *const *strategy) {
    self->root = root;
    self->strategy = strategy;
    self->search_ended = EVENT_INITIALIZER;
    return thread_start(&self->saver, keep_saving, self);
}

void checkpoint_stop_saving(checkpoint *self) {
    event_signal(&self->search_ended);
    pthread_join(self->saver, NULL);
    event_destroy(&self->search_ended);
}
