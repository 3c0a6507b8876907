// Stolen subtrees as bytes: each function that sends one is followed by the one that runs it.
#include "mastermind/cluster/cluster.h"

#include "mastermind/cluster/stealing.h"
#include "mastermind/optimal/checkpoint/tree_bytes.h"
#include "mastermind/optimal/search/improve.h"
#include "mastermind/optimal/search/search.h"

typedef enum { SEARCH_GUESS, IMPROVE } task_kind;

static byte_writer task_at(task_kind kind, const position *here) {
    byte_writer out = {0};
    write_number(&out, kind, 1);
    write_number(&out, here->guesses_left, 4);
    write_number(&out, here->known.total, 4);
    write_number(&out, here->secrets.size, 4);
    for (int i = 0; i < here->secrets.size; i++)
        write_number(&out, here->secrets.members[i], sizeof(secret_id));
    write_number(&out, here->hard != NULL, 1);
    write_number(&out, here->hard ? here->hard->count : 0, 4);
    for (int i = 0; here->hard && i < here->hard->count; i++)
        write_number(&out, here->hard->required[i], sizeof(feature));
    return out;
}

static int read_int(byte_reader *in) {
    return (int32_t)read_number(in, 4);
}

static int remote_search_guess(worker self, const position *here, branching most, uint32_t guess,
                               int limit) {
    byte_writer task = task_at(SEARCH_GUESS, here);
    write_number(&task, most.parts, 4);
    write_number(&task, most.outcomes, 4);
    write_number(&task, guess, 4);
    write_number(&task, limit, 4);
    message result;
    int total =
        stealing_delegate(self, reader_of(&task), &result) ? read_int(&result.body) : IMPOSSIBLE;
    free(task.data);
    free(result.storage);
    return total;
}

static void run_search_guess(worker self, const position *here, byte_reader *in, byte_writer *out) {
    int parts = read_int(in), outcomes = read_int(in), guess = read_int(in), limit = read_int(in);
    write_number(out, search_guess(self, here, (branching){parts, outcomes}, guess, limit), 4);
}

static optimal_tree *remote_improve(worker self, position *here, const optimal_tree *tree) {
    byte_writer task = task_at(IMPROVE, here);
    tree_write(&task, tree);
    message result;
    optimal_tree *improved = NULL;
    if (stealing_delegate(self, reader_of(&task), &result)) {
        position_record(self, here, (bound){read_int(&result.body), EXACT});
        improved = tree_read(self, &result.body, here);
    }
    free(task.data);
    free(result.storage);
    return improved;
}

static void run_improve(worker self, position *here, byte_reader *in, byte_writer *out) {
    optimal_tree *tree = tree_read(self, in, here);
    if (!tree)
        return;
    position_recall(self, here);
    improve_apart(self, here, &tree);
    write_number(out, here->known.total, 4);
    tree_write(out, tree);
    optimal_tree_free(tree);
}

static void run_task(worker self, byte_reader task, byte_writer *result) {
    task_kind kind = (task_kind)read_number(&task, 1);
    int guesses_left = read_int(&task), total = read_int(&task), size = read_int(&task);
    secret_id *members = allocate(self, size * sizeof *members);
    if (!members)
        return;
    for (int i = 0; i < size; i++)
        members[i] = (secret_id)read_number(&task, sizeof(secret_id));
    bool is_hard = read_number(&task, 1);
    hard_rules hard = {.count = read_up_to(&task, 2 * MM_MAX_PEGS)};
    for (int i = 0; i < hard.count; i++)
        hard.required[i] = (feature)read_number(&task, sizeof(feature));
    position here = {.secrets = {members, size},
                     .guesses_left = guesses_left,
                     .known = {total, FROM_SIZE},
                     .pool = &self.shared->table.all,
                     .hard = is_hard ? &hard : NULL};
    if (kind == SEARCH_GUESS)
        run_search_guess(self, &here, &task, result);
    else
        run_improve(self, &here, &task, result);
    free(members);
}

optimal_result cluster_solve(const optimal_problem *problem, cluster_link *link, job *run) {
    search_cluster remote = {.search_guess = remote_search_guess, .improve = remote_improve};
    return stealing_solve(*problem, link, run, remote, run_task);
}
