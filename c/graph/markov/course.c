// Flattening a chain into one table of throws of a die.
#include "graph/markov/chain.h"

// A larger course would miss the cache at every roll, and gain nothing for its memory.
enum { MAX_ENTRIES = 1 << 26 };

// How many sides of the die go to one edge, or 0 if that is not a whole number.
static uint32_t sides_of(const chain *play, uint32_t node, uint32_t edge, uint32_t width) {
    uint32_t count = digraph_degree(&play->moves, node);
    if (!play->chances[node])
        return width % count ? 0 : width / count;
    real sides = real_multiply(play->chances[node][edge], real_of(width));
    double whole = nearbyint(sides.high);
    return fabs(real_excess(sides, real_of(whole))) < 1e-25 ? (uint32_t)whole : 0;
}

static bool die_serves(const chain *play, uint32_t node, uint32_t width) {
    uint32_t count = digraph_degree(&play->moves, node), total = 0;
    for (uint32_t edge = 0; edge < count; edge++) {
        uint32_t sides = sides_of(play, node, edge, width);
        if (!sides)
            return false;
        total += sides;
    }
    return !count || total == width;
}

// How many sides of the die the node's edges share, or 0 if the die does not serve it. A move that
// is not a step may leave sides over, which mean "throw again".
static uint32_t sides_used(const chain *play, uint32_t node, uint32_t width) {
    for (uint32_t sides = width; sides >= (play->counts[node] ? width : 1); sides--)
        if (die_serves(play, node, sides))
            return sides;
    return 0;
}

// The smallest die that serves every node, or 0.
static uint32_t find_width(const chain *play) {
    uint32_t width = 1;
    for (uint32_t node = 0; node < play->moves.count; node++)
        for (uint32_t step = width; !sides_used(play, node, width);)
            if ((width += step) > LANES_MAX_WIDTH)
                return 0;
    return width > 1 ? width : 2;
}

// A single move that is not a step needs no row.
static bool is_skipped(const chain *play, uint32_t node) {
    return !play->counts[node] && digraph_degree(&play->moves, node) == 1;
}

static uint32_t only_move(const chain *play, uint32_t node) {
    return play->moves.target[play->moves.first[node]];
}

static bool number_results(const chain *play, chain_course *course) {
    for (uint32_t node = 0; node < play->moves.count; node++) {
        course->node_of[node] = NO_NODE;
        if (play->outcome[node] == CHAIN_GOES_ON)
            continue;
        uint32_t result = 0;
        while (result < course->results && course->outcome[result] != play->outcome[node])
            result++;
        if (result == LANES_MAX_RESULTS)
            return false;
        course->outcome[result] = play->outcome[node];
        course->results += result == course->results;
        course->node_of[node] = result * course->lanes.width;
    }
    return true;
}

// Gives rows, from `entries` on, to the nodes whose moves are steps, or to the others.
static size_t number_rows(const chain *play, chain_course *course, bool steps, size_t entries) {
    for (uint32_t node = 0; node < play->moves.count; node++)
        if (play->outcome[node] == CHAIN_GOES_ON && play->counts[node] == steps &&
            !is_skipped(play, node)) {
            course->node_of[node] = (uint32_t)entries;
            entries += course->lanes.width;
        }
    return entries;
}

static void number_skipped(const chain *play, uint32_t *node_of) {
    for (uint32_t node = 0; node < play->moves.count; node++) {
        uint32_t end = node;
        while (node_of[end] == NO_NODE)
            end = only_move(play, end);
        for (uint32_t on = node; on != end; on = only_move(play, on))
            node_of[on] = node_of[end];
    }
}

static void fill_rows(const chain *play, const chain_course *course, uint32_t *next) {
    uint32_t width = course->lanes.width;
    for (uint32_t entry = 0; entry < course->lanes.first_state; entry++)
        next[entry] = entry / width * width;
    for (uint32_t node = 0; node < play->moves.count; node++) {
        uint32_t entry = course->node_of[node];
        uint32_t count = is_skipped(play, node) ? 0 : digraph_degree(&play->moves, node);
        uint32_t used = count ? sides_used(play, node, width) : width;
        for (uint32_t edge = 0; edge < count; edge++)
            for (uint32_t side = sides_of(play, node, edge, used); side > 0; side--)
                next[entry++] = course->node_of[play->moves.target[play->moves.first[node] + edge]];
        for (; used < width; used++)
            next[entry++] = course->node_of[node];
    }
}

bool chain_flatten(pool *memory, const chain *play, chain_course *course) {
    *course = (chain_course){.lanes.width = find_width(play)};
    lanes_course *lanes = &course->lanes;
    course->node_of = pool_take(memory, play->moves.count, sizeof *course->node_of);
    if (!lanes->width || !course->node_of || !number_results(play, course))
        return false;
    lanes->first_state = lanes->width * (course->results <= LANES_FEW_RESULTS ? LANES_FEW_RESULTS
                                                                              : LANES_MAX_RESULTS);
    size_t first_lot = number_rows(play, course, true, lanes->first_state);
    size_t entries = number_rows(play, course, false, first_lot);
    uint32_t *next = entries <= MAX_ENTRIES ? pool_take(memory, entries, sizeof *next) : NULL;
    if (!next)
        return false;
    lanes->first_lot = (uint32_t)first_lot;
    lanes->next = next;
    number_skipped(play, course->node_of);
    fill_rows(play, course, next);
    uint16_t *narrow = entries <= UINT16_MAX ? pool_take(memory, entries, sizeof *narrow) : NULL;
    for (size_t i = 0; narrow && i < entries; i++)
        narrow[i] = (uint16_t)next[i];
    lanes->next_narrow = narrow;
    return true;
}
