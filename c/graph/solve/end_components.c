// Maximal end components: the largest sets of nodes in which a lone player can stay for ever, and
// get from any node to any other for sure. All the nodes of one have the same value.
//
// Edges that no end component can contain are cut until those that are left lie within strongly
// connected components. Chance loses all its edges when it loses one.
#include "graph/solve/arena.h"

enum { SMALL_SET = 32 };

typedef struct {
    const arena *game;
    // The arena's edges with NO_NODE for those that are cut; and the edges into each node.
    digraph kept, into;
    uint32_t *source, *kept_count;
    // Nodes that have lost their last edge, and players' nodes that have lost some.
    uint32_t *dead, *weakened, dead_count, weakened_count, dead_in_all;
    bool *is_weakened;
    uint64_t cuts;
} pruning;

static void cut(pruning *all, uint32_t edge) {
    uint32_t node = all->source[edge];
    if (all->kept.target[edge] == NO_NODE)
        return;
    bool by_chance = all->game->owner[node] == BY_CHANCE;
    uint32_t from = by_chance ? all->kept.first[node] : edge;
    uint32_t to = by_chance ? all->kept.first[node + 1] : edge + 1;
    for (uint32_t i = from; i < to; i++)
        all->kept.target[i] = NO_NODE;
    all->kept_count[node] -= to - from;
    all->cuts++;
    if (!all->kept_count[node]) {
        all->dead[all->dead_count++] = node;
        all->dead_in_all++;
    } else if (!all->is_weakened[node]) {
        all->is_weakened[node] = true;
        all->weakened[all->weakened_count++] = node;
    }
}

static bool has(const uint32_t *set, uint32_t count, uint32_t node) {
    for (uint32_t i = 0; i < count; i++)
        if (set[i] == node)
            return true;
    return false;
}

// A short search from the node. If it finds a small closed set, the edges into that set are cut.
// Without this, a long path with a loop at each node would take one round for each node.
static void close_off(pruning *all, uint32_t node) {
    uint32_t set[SMALL_SET] = {node}, count = 1;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t edge = all->kept.first[set[i]]; edge < all->kept.first[set[i] + 1]; edge++) {
            uint32_t next = all->kept.target[edge];
            if (next == NO_NODE || has(set, count, next))
                continue;
            if (count == SMALL_SET)
                return;
            set[count++] = next;
        }
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = all->into.first[set[i]]; j < all->into.first[set[i] + 1]; j++)
            if (!has(set, count, all->source[all->into.target[j]]))
                cut(all, all->into.target[j]);
}

static void propagate(pruning *all) {
    while (all->dead_count || all->weakened_count) {
        if (all->dead_count) {
            uint32_t node = all->dead[--all->dead_count];
            for (uint32_t i = all->into.first[node]; i < all->into.first[node + 1]; i++)
                cut(all, all->into.target[i]);
        } else {
            uint32_t node = all->weakened[--all->weakened_count];
            all->is_weakened[node] = false;
            if (all->kept_count[node])
                close_off(all, node);
        }
    }
}

static void start_pruning(pool *memory, pruning *all) {
    const digraph *moves = &all->game->moves;
    uint32_t count = moves->count, edges = moves->first[count];
    all->kept = (digraph){count, moves->first, pool_take(memory, edges, sizeof(uint32_t))};
    all->into = digraph_reverse(memory, moves);
    all->source = pool_take(memory, edges, sizeof *all->source);
    all->kept_count = pool_take(memory, count, sizeof *all->kept_count);
    all->dead = pool_take(memory, count, sizeof *all->dead);
    all->weakened = pool_take(memory, count, sizeof *all->weakened);
    all->is_weakened = pool_take(memory, count, sizeof *all->is_weakened);
    uint32_t *filled = pool_take(memory, count, sizeof *filled);
    if (memory->failed)
        return;
    for (uint32_t node = 0; node < count; node++) {
        all->kept_count[node] = digraph_degree(moves, node);
        for (uint32_t edge = moves->first[node]; edge < moves->first[node + 1]; edge++) {
            uint32_t next = all->kept.target[edge] = moves->target[edge];
            all->source[edge] = node;
            if (next < count)
                all->into.target[all->into.first[next] + filled[next]++] = edge;
        }
    }
    for (uint32_t edge = 0; edge < edges; edge++)
        if (moves->target[edge] >= count)
            cut(all, edge);
    propagate(all);
}

// Cuts the edges between components, and names each node's leader. Says whether that is final.
static bool split(pool *memory, pruning *all, uint32_t *leader) {
    SCOPED_POOL round = {0};
    components parts = digraph_components(&round, &all->kept);
    memory->failed |= round.failed;
    if (round.failed)
        return true;
    const digraph *members = &parts.members;
    for (uint32_t part = 0; part < members->count; part++)
        for (uint32_t i = members->first[part]; i < members->first[part + 1]; i++)
            leader[members->target[i]] = members->target[members->first[part]];
    uint64_t before = all->cuts;
    for (uint32_t edge = 0; edge < all->kept.first[all->kept.count]; edge++)
        if (all->kept.target[edge] != NO_NODE &&
            leader[all->kept.target[edge]] != leader[all->source[edge]])
            cut(all, edge);
    propagate(all);
    return all->cuts == before;
}

uint32_t *find_end_components(const job *run, pool *memory, const arena *game) {
    uint32_t count = game->moves.count, *leader = pool_take(memory, count, sizeof *leader);
    SCOPED_POOL scratch = {0};
    pruning all = {.game = game};
    start_pruning(&scratch, &all);
    memory->failed |= scratch.failed;
    for (bool final = memory->failed; !final;)
        final = all.dead_in_all == count || split(memory, &all, leader) || job_cancelled(run);
    for (uint32_t node = 0; !memory->failed && node < count; node++)
        if (!all.kept_count[node])
            leader[node] = NO_NODE;
    return memory->failed ? NULL : leader;
}
