// Retrograde analysis, for games without chance: who wins each state, and in how many plies.
#include "graph/solve/solve.h"

enum { ONE_PLY = 1 << VALUE_BITS, STATES_BETWEEN_LOOKS = 1 << 16, BLOCK = 1 << 13 };

// 1 or 2 for the player who wins or moves in a state with this label, and 0 for a draw.
static uint32_t side_of(const graph *game, uint32_t label) {
    uint32_t outcome = label >> LABEL_BITS;
    return outcome == OUTCOME_DRAW ? 0 : outcome == game->summary.players[0] ? 1 : 2;
}

typedef struct {
    graph *game;
    // For each block of states, the lowest state that a move leads to.
    uint32_t *lowest;
    // Of the blocks that are being valued.
    uint32_t first_block;
} backward_pass;

static uint32_t block_start(const digraph *moves, uint32_t block) {
    return block * BLOCK < moves->count ? block * BLOCK : moves->count;
}

// The values of a block of states, from its last. Every move must lead to a later state.
static void value_block(void *context, int worker, uint64_t item) {
    (void)worker;
    const backward_pass *pass = context;
    digraph moves = graph_moves(pass->game);
    const uint32_t *labels = pass->game->labels.at;
    uint32_t *values = pass->game->values.at, block = pass->first_block + (uint32_t)item;
    for (uint32_t state = block_start(&moves, block + 1); state-- > block * BLOCK;) {
        uint32_t side = side_of(pass->game, labels[state]), fastest_win = UINT32_MAX,
                 slowest_loss = 0;
        bool can_draw = false;
        for (uint32_t edge = moves.first[state]; edge < moves.first[state + 1]; edge++) {
            uint32_t value = values[moves.target[edge]];
            uint32_t win = (value & VALUE_MASK) == side ? value : UINT32_MAX;
            can_draw |= !value;
            fastest_win = win < fastest_win ? win : fastest_win;
            slowest_loss = value > slowest_loss ? value : slowest_loss;
        }
        if ((labels[state] & LABEL_MASK) == STATE_OVER)
            values[state] = side;
        else if (fastest_win != UINT32_MAX)
            values[state] = fastest_win + ONE_PLY;
        else
            values[state] = can_draw ? 0 : slowest_loss + ONE_PLY;
    }
}

static void find_lowest(void *context, int worker, uint64_t block) {
    (void)worker;
    const backward_pass *pass = context;
    digraph moves = graph_moves(pass->game);
    uint32_t lowest = NO_NODE, end = moves.first[block_start(&moves, (uint32_t)block + 1)];
    for (uint32_t edge = moves.first[block * BLOCK]; edge < end; edge++)
        lowest = moves.target[edge] < lowest ? moves.target[edge] : lowest;
    pass->lowest[block] = lowest;
}

// In most games that cannot repeat, every move leads to a later state, and one pass from the last
// state will do. Blocks whose moves lead only to states that have values are done side by side.
static graph_status value_backwards(job *run, graph *game) {
    SCOPED_POOL memory = {0};
    uint32_t blocks = (graph_states(game) + BLOCK - 1) / BLOCK;
    backward_pass pass = {game, pool_take(&memory, blocks, sizeof *pass.lowest), blocks};
    if (memory.failed)
        return GRAPH_NO_MEMORY;
    job_for_each(run, blocks, find_lowest, &pass);
    while (pass.first_block && !job_cancelled(run)) {
        uint32_t end = pass.first_block--;
        while (pass.first_block && pass.lowest[pass.first_block - 1] >= end * BLOCK)
            pass.first_block--;
        job_for_each(run, end - pass.first_block, value_block, &pass);
    }
    return job_cancelled(run) ? GRAPH_CANCELLED : GRAPH_DONE;
}

// Breadth first from the ends. A state is won with its first move that is found to win, and lost
// with its last move that is found to lose: so the winner hurries and the loser delays.
static graph_status value_from_the_ends(job *run, graph *game) {
    SCOPED_POOL memory = {0};
    digraph moves = graph_moves(game), back = digraph_reverse(&memory, &moves);
    uint32_t *open_moves = pool_take(&memory, moves.count, sizeof *open_moves);
    uint32_t *queue = pool_take(&memory, moves.count, sizeof *queue), queued = 0;
    if (memory.failed)
        return GRAPH_NO_MEMORY;
    const uint32_t *labels = game->labels.at;
    uint32_t *values = game->values.at;
    for (uint32_t state = 0; state < moves.count; state++) {
        open_moves[state] = digraph_degree(&moves, state);
        values[state] = open_moves[state] ? 0 : side_of(game, labels[state]);
        if (values[state])
            queue[queued++] = state;
    }
    run->total = moves.count;
    for (uint32_t i = 0; i < queued; i++) {
        if (i % STATES_BETWEEN_LOOKS == 0) {
            run->done = i;
            if (job_cancelled(run))
                return GRAPH_CANCELLED;
        }
        uint32_t state = queue[i], value = values[state];
        for (uint32_t edge = back.first[state]; edge < back.first[state + 1]; edge++) {
            uint32_t before = back.target[edge];
            if (!values[before] &&
                (side_of(game, labels[before]) == (value & VALUE_MASK) || !--open_moves[before])) {
                values[before] = value + ONE_PLY;
                queue[queued++] = before;
            }
        }
    }
    return GRAPH_DONE;
}

graph_status graph_retrograde(job *run, graph *game) {
    if (!array_zeroed(&game->values, graph_states(game) * sizeof(uint32_t)))
        return GRAPH_NO_MEMORY;
    return game->only_forward ? value_backwards(run, game) : value_from_the_ends(run, game);
}
