#include "mastermind/optimal/checkpoint/tree_bytes.h"

// Branches are stored in order of their answers, whatever order the search keeps them in.
static int next_by_answer(const optimal_tree *tree, int after) {
    int next = -1;
    for (int i = 0; i < tree->count; i++)
        if ((after < 0 || tree->branches[i].answer > tree->branches[after].answer) &&
            (next < 0 || tree->branches[i].answer < tree->branches[next].answer))
            next = i;
    return next;
}

void tree_write(byte_writer *out, const optimal_tree *tree) {
    write_number(out, tree->guess, 4);
    write_number(out, tree->settled, 1);
    for (int i = -1; (i = next_by_answer(tree, i)) >= 0;)
        tree_write(out, tree->branches[i].tree);
}

static bool read_branches(worker self, byte_reader *in, const split *made, optimal_tree *tree) {
    for (int i = 0; i < made->count; i++)
        tree->branches[i] = (optimal_branch){
            position_answer(&self.shared->table, &made->parts[i], tree->guess), NULL};
    for (int i = -1; (i = next_by_answer(tree, i)) >= 0;)
        if (!(tree->branches[i].tree = tree_read(self, in, &made->parts[i])))
            return false;
    return true;
}

optimal_tree *tree_read(worker self, byte_reader *in, const position *here) {
    uint32_t guess = (uint32_t)read_up_to(in, (int)self.shared->table.game->count - 1);
    bool settled = read_number(in, 1) != 0;
    split *made = in->failed ? NULL : position_split(self, here, guess);
    optimal_tree *tree =
        made ? allocate(self, sizeof *tree + made->count * sizeof *tree->branches) : NULL;
    if (tree) {
        *tree = (optimal_tree){guess, here->secrets.size, made->count, settled};
        if (!read_branches(self, in, made, tree)) {
            optimal_tree_free(tree);
            tree = NULL;
        }
    }
    free(made);
    return tree;
}
