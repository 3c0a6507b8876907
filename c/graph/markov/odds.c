// The odds and mean lengths of a chain, one strongly connected component at a time.
#include "graph/markov/chain.h"
#include "graph/markov/linear.h"

// Errors add up over the components, of which few are large enough to be iterated.
#define GOAL 1e-16

typedef struct {
    job *run;
    const chain *play;
    size_t room;
    components parts;
    // Each node's place in its component, and room for the chances of one node.
    uint32_t *place;
    real *chances;
    double bound;
} pass;

// x is `outcomes` to a node. A step adds the node's `reward`, unless that is NULL.
static void solve_node(pass *all, uint32_t node, const real *reward, real *x) {
    const chain *play = all->play;
    size_t columns = play->outcomes;
    real *own = x + node * columns;
    uint32_t count = digraph_degree(&play->moves, node);
    if (!count) {
        own[play->outcome[node]] = real_of(!reward);
        return;
    }
    if (reward && play->counts[node])
        memcpy(own, reward + node * columns, columns * sizeof *own);
    chain_chances(play, node, all->chances);
    for (uint32_t i = 0; i < count; i++) {
        const real *next = x + play->moves.target[play->moves.first[node] + i] * columns;
        for (size_t column = 0; column < columns; column++)
            if (next[column].high != 0)
                own[column] = real_add_product(own[column], all->chances[i], next[column]);
    }
    all->bound += 4.0 * count * REAL_ROUNDING;
}

static graph_status solve_loop(pass *all, pool *memory, uint32_t part, const real *reward,
                               real *x) {
    const chain *play = all->play;
    const uint32_t *members = all->parts.members.target + all->parts.members.first[part];
    uint32_t count = digraph_degree(&all->parts.members, part), edges = 0, exits = 0;
    size_t columns = play->outcomes, row_size = columns * sizeof *x;
    for (uint32_t i = 0; i < count; i++) {
        all->place[members[i]] = i;
        for (uint32_t edge = play->moves.first[members[i]];
             edge < play->moves.first[members[i] + 1]; edge++, edges++)
            exits += all->parts.of_node[play->moves.target[edge]] != part;
    }
    linear_system system = {.columns = play->outcomes, .goal = GOAL};
    system.moves = digraph_new(memory, count, edges);
    system.x = pool_take(memory, (size_t)count + exits, row_size);
    real *chances = pool_take(memory, edges, sizeof *chances);
    real *rewards = reward ? pool_take(memory, count, row_size) : NULL;
    if (memory->failed)
        return GRAPH_NO_MEMORY;
    system.chance = chances;
    system.reward = rewards;
    for (uint32_t i = 0, own = 0, exit = count; i < count; i++) {
        uint32_t node = members[i];
        chain_chances(play, node, chances + own);
        if (rewards && play->counts[node])
            memcpy(rewards + i * columns, reward + node * columns, row_size);
        for (uint32_t edge = play->moves.first[node]; edge < play->moves.first[node + 1]; edge++) {
            uint32_t next = play->moves.target[edge];
            bool inside = all->parts.of_node[next] == part;
            if (!inside)
                memcpy(system.x + exit * columns, x + next * columns, row_size);
            system.moves.target[own++] = inside ? all->place[next] : exit++;
        }
        system.moves.first[i + 1] = own;
    }
    double error;
    graph_status status = linear_solve(all->run, &system, all->room, &error);
    for (uint32_t i = 0; i < count; i++)
        memcpy(x + members[i] * columns, system.x + i * columns, row_size);
    all->bound += error;
    return status;
}

static graph_status solve_all(pass *all, const real *reward, real *x) {
    const digraph *members = &all->parts.members;
    graph_status status = GRAPH_DONE;
    for (uint32_t part = 0; status == GRAPH_DONE && part < members->count; part++) {
        if (job_cancelled(all->run))
            return GRAPH_CANCELLED;
        if (component_loops(&all->play->moves, &all->parts, part)) {
            pool memory = {0};
            status = solve_loop(all, &memory, part, reward, x);
            pool_free(&memory);
        } else {
            solve_node(all, members->target[members->first[part]], reward, x);
        }
        job_advance(all->run, digraph_degree(members, part));
    }
    return status;
}

graph_status chain_odds(job *run, const chain *play, size_t room, real *odds, real *steps,
                        double *bound) {
    pool memory = {0};
    pass all = {.run = run, .play = play, .room = room};
    all.parts = digraph_components(&memory, &play->moves);
    all.place = pool_take(&memory, play->moves.count, sizeof *all.place);
    all.chances = pool_take(&memory, digraph_widest(&play->moves), sizeof *all.chances);
    graph_status status = memory.failed ? GRAPH_NO_MEMORY : solve_all(&all, NULL, odds);
    *bound += all.bound;
    if (status == GRAPH_DONE && steps)
        status = solve_all(&all, odds, steps);
    pool_free(&memory);
    return status;
}
