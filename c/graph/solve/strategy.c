#include "graph/solve/strategy.h"

#include "graph/solve/equilibrium.h"

typedef struct {
    job *run;
    graph *game;
    size_t room;
    components parts;
    // For each state: its value as arena.h defines it, its outlook, and its place in its component.
    real *value;
    outlook *outlooks;
    uint32_t *place;
    // Room for the chances of one state.
    real *chances;
    double endless, bound;
} pass;

static arena_owner owner_of(const graph *game, const graph_row *row) {
    if (row->kind == STATE_CHANCE || row->count == 1)
        return BY_CHANCE;
    return row->outcome == game->summary.players[0] ? BY_MAX : BY_MIN;
}

// Of the best moves, the first that ends soonest. In a variant, the first that is likeliest to end.
static uint32_t best_target(const pass *all, const graph_row *row) {
    double sign = row->outcome == all->game->summary.players[0] ? 1 : -1;
    real best = all->value[row->targets[0]];
    for (uint32_t i = 1; i < row->count; i++)
        if (sign * real_excess(all->value[row->targets[i]], best) > 0)
            best = all->value[row->targets[i]];
    uint32_t choice = NO_NODE;
    for (const uint32_t *next = row->targets; next < row->targets + row->count; next++)
        if (sign * real_excess(best, all->value[*next]) <= TIE &&
            (choice == NO_NODE ||
             ends_sooner(all->outlooks[*next], all->outlooks[choice], !all->game->is_variant)))
            choice = *next;
    return choice;
}

static void solve_state(pass *all, uint32_t state) {
    const uint32_t *players = all->game->summary.players;
    uint32_t *choice = (uint32_t *)all->game->choices.at + state;
    outlook *own = &all->outlooks[state];
    graph_row row;
    graph_read_row(all->game, state, &row);
    if (row.kind == STATE_OVER) {
        bool second_wins = all->game->summary.player_count == 2 && row.outcome == players[1];
        all->value[state] = real_of(row.outcome == players[0] ? 1 : second_wins ? 0 : all->endless);
        own->ends = real_of(1);
        return;
    }
    if (row.kind == STATE_CHANCE) {
        graph_row_chances(&row, all->chances);
        for (uint32_t i = 0; i < row.count; i++) {
            const outlook *next = &all->outlooks[row.targets[i]];
            all->value[state] =
                real_add_product(all->value[state], all->chances[i], all->value[row.targets[i]]);
            own->ends = real_add_product(own->ends, all->chances[i], next->ends);
            own->plies = real_add_product(own->plies, all->chances[i], next->plies);
        }
        all->bound += 4.0 * row.count * REAL_ROUNDING;
    } else {
        *choice = best_target(all, &row);
        all->value[state] = all->value[*choice];
        *own = all->outlooks[*choice];
        all->bound += TIE;
    }
    if (own->ends.high > 0)
        own->plies = real_add(own->plies, real_of(1));
}

static arena arena_of(pass *all, pool *memory, uint32_t part, const uint32_t *members) {
    digraph moves = graph_moves(all->game);
    uint32_t count = digraph_degree(&all->parts.members, part), edges = 0, exits = 0;
    for (uint32_t i = 0; i < count; i++) {
        all->place[members[i]] = i;
        for (uint32_t edge = moves.first[members[i]]; edge < moves.first[members[i] + 1];
             edge++, edges++)
            exits += all->parts.of_node[moves.target[edge]] != part;
    }
    arena made = arena_new(memory, count, edges, exits);
    made.endless = all->endless;
    for (uint32_t i = 0, edge = 0, exit = count; i < count && !memory->failed; i++) {
        graph_row row;
        graph_read_row(all->game, members[i], &row);
        made.owner[i] = owner_of(all->game, &row);
        if (made.owner[i] == BY_CHANCE)
            graph_row_chances(&row, made.chance + edge);
        for (const uint32_t *next = row.targets; next < row.targets + row.count; next++) {
            bool inside = all->parts.of_node[*next] == part;
            if (!inside)
                made.value[exit] = all->value[*next];
            made.moves.target[edge++] = inside ? all->place[*next] : exit++;
        }
        made.moves.first[i + 1] = edge;
    }
    return made;
}

// Room for the outlooks of the arena's nodes, then those of its exits. NULL when out of memory.
static outlook *outlooks_of(const pass *all, pool *memory, const arena *loop,
                            const uint32_t *members) {
    digraph moves = graph_moves(all->game);
    uint32_t count = loop->moves.count;
    outlook *made = pool_take(memory, (size_t)count + loop->exits, sizeof *made);
    for (uint32_t i = 0; i < count && !memory->failed; i++) {
        const uint32_t *next = moves.target + moves.first[members[i]];
        for (uint32_t edge = loop->moves.first[i]; edge < loop->moves.first[i + 1]; edge++, next++)
            if (loop->moves.target[edge] >= count)
                made[loop->moves.target[edge]] = all->outlooks[*next];
    }
    return made;
}

static graph_status solve_loop(pass *all, pool *memory, uint32_t part) {
    const uint32_t *members = all->parts.members.target + all->parts.members.first[part];
    arena loop = arena_of(all, memory, part, members);
    outlook *outlooks = outlooks_of(all, memory, &loop, members);
    uint32_t *edge = pool_take(memory, loop.moves.count, sizeof *edge);
    if (memory->failed)
        return GRAPH_NO_MEMORY;
    double bound;
    graph_status status = find_equilibrium(all->run, all->room, &loop, outlooks, edge, &bound);
    if (status != GRAPH_DONE)
        return status;
    digraph moves = graph_moves(all->game);
    uint32_t *choices = all->game->choices.at;
    for (uint32_t i = 0; i < loop.moves.count; i++) {
        uint32_t move = loop.owner[i] == BY_CHANCE ? 0 : edge[i] - loop.moves.first[i];
        choices[members[i]] = moves.target[moves.first[members[i]] + move];
        all->value[members[i]] = loop.value[i];
        all->outlooks[members[i]] = outlooks[i];
    }
    all->bound += bound;
    return all->bound <= GRAPH_ACCURACY ? GRAPH_DONE : GRAPH_INEXACT;
}

graph_status graph_find_choices(job *run, graph *game, size_t room) {
    digraph moves = graph_moves(game);
    pool memory = {0};
    pass all = {.run = run, .game = game, .room = room};
    all.endless = game->summary.player_count == 2 ? 0.5 : 0;
    all.parts = digraph_components(&memory, &moves);
    all.value = pool_take(&memory, moves.count, sizeof *all.value);
    all.outlooks = pool_take(&memory, moves.count, sizeof *all.outlooks);
    all.place = pool_take(&memory, moves.count, sizeof *all.place);
    all.chances = pool_take(&memory, digraph_widest(&moves), sizeof *all.chances);
    graph_status status =
        !memory.failed && array_zeroed(&game->choices, moves.count * sizeof(uint32_t))
            ? GRAPH_DONE
            : GRAPH_NO_MEMORY;
    const digraph *members = &all.parts.members;
    for (uint32_t part = 0; status == GRAPH_DONE && part < members->count; part++) {
        if (job_cancelled(run)) {
            status = GRAPH_CANCELLED;
        } else if (component_loops(&moves, &all.parts, part)) {
            pool scratch = {0};
            status = solve_loop(&all, &scratch, part);
            pool_free(&scratch);
        } else {
            solve_state(&all, members->target[members->first[part]]);
        }
        job_advance(run, digraph_degree(members, part));
    }
    // The best play and the chosen one are each within the bound of the scores, and a score is half
    // the difference between the players' chances.
    game->summary.bound += 4 * all.bound;
    pool_free(&memory);
    return status;
}
