// A depth-first search. If the clues tell of contained symbols, it first settles how often each
// symbol occurs, which leaves only exact counts. Then it tries the cells of the tally that has the
// fewest ways to be met.
#include "mastermind/constraints/search.h"

#include <stdlib.h>
#include <string.h>

#include "mastermind/constraints/tallies.h"
#include "support/random.h"

enum {
    // Each step down adds a peg to a symbol's count, settles that count, or fills a peg.
    DEPTHS = 2 * MM_PUZZLE_PEGS + MM_PUZZLE_SYMBOLS + 2,
    // An unlucky early choice can hide an easy code for hours, so a few short tries come first.
    TRIES = 16,
    NODES_OF_A_TRY = 2000,
    NODES_BETWEEN_CLOCKS = 1024,
};

typedef struct {
    job *run;
    const mm_puzzle *puzzle;
    mm_network network;
    bool disbelieved[MM_PUZZLE_CLUES];
    // What is known at each depth, `stride` bytes apart.
    unsigned char *stack;
    size_t stride;
    random_state random;
    uint64_t nodes, patience;
    int64_t deadline;
    uint8_t *codes;
    size_t count, most;
    // Set to end the search. If the finding is still MM_FOUND_ALL, only this try has ended.
    bool stopped;
    mm_finding finding;
    float ways[MM_PUZZLE_PEGS + 1][MM_PUZZLE_PEGS + 1];
} search;

typedef struct {
    int peg, symbol;
} cell;

static void stop(search *work, mm_finding finding) {
    work->stopped = true;
    work->finding = finding;
}

static bool goes_on(search *work) {
    if (work->stopped)
        return false;
    if (++work->nodes % NODES_BETWEEN_CLOCKS == 0) {
        job_advance(work->run, NODES_BETWEEN_CLOCKS);
        if (job_cancelled(work->run) || job_clock_ms() >= work->deadline)
            stop(work, MM_FOUND_IN_TIME);
    }
    work->stopped |= work->count == 0 && work->nodes > work->patience;
    return !work->stopped;
}

static mm_knowledge *deeper(const search *work, const mm_knowledge *known) {
    void *copy = work->stack + ((const unsigned char *)known - work->stack) + work->stride;
    return memcpy(copy, known, work->stride);
}

// The disbelieved clues must be false, or the code would be found twice.
static void take_code(search *work, const mm_knowledge *known) {
    const mm_puzzle *puzzle = work->puzzle;
    size_t pegs = (size_t)puzzle->pegs;
    uint8_t code[MM_PUZZLE_PEGS];
    for (size_t peg = 0; peg < pegs; peg++)
        code[peg] = (uint8_t)__builtin_ctzll(known->choices[peg]);
    for (int i = 0; i < puzzle->clue_count; i++) {
        const mm_puzzle_clue *clue = &puzzle->clues[i];
        if (mm_clue_holds(puzzle, clue, code) == work->disbelieved[i] ||
            (work->disbelieved[i] && memcmp(code, clue->guess, pegs) == 0))
            return;
    }
    if (work->count == work->most)
        stop(work, MM_FOUND_ENOUGH);
    else
        memcpy(work->codes + pegs * work->count++, code, pegs);
}

// How much a cell would do for the tallies that still need some.
static float usefulness(const search *work, const mm_knowledge *known, cell at) {
    const mm_network *network = &work->network;
    const uint16_t *first = &network->first[at.peg][at.symbol];
    float sum = 0;
    for (int member = first[0]; member < first[1]; member++) {
        const mm_tally *tally = &known->tallies[network->members[member]];
        if (tally->least > tally->sure)
            sum += (float)(tally->least - tally->sure) / (float)tally->open;
    }
    return sum;
}

static int random_bit(search *work, uint64_t bits) {
    uint32_t count = (uint32_t)__builtin_popcountll(bits);
    for (uint32_t skipped = random_below(&work->random, count); skipped; skipped--)
        bits &= bits - 1;
    return __builtin_ctzll(bits);
}

static cell any_cell(search *work, const mm_knowledge *known) {
    int best = 0, fewest = MM_PUZZLE_SYMBOLS + 1;
    for (uint32_t pegs = known->open_pegs; pegs; pegs &= pegs - 1) {
        int peg = __builtin_ctz(pegs), count = __builtin_popcountll(known->choices[peg]);
        if (count < fewest) {
            best = peg;
            fewest = count;
        }
    }
    return (cell){best, random_bit(work, known->choices[best])};
}

static cell next_cell(search *work, const mm_knowledge *known) {
    const mm_network *network = &work->network;
    int tightest = -1;
    float fewest = 0;
    for (int number = 0; number < network->tally_count; number++) {
        const mm_tally *tally = &known->tallies[number];
        if (tally->least <= tally->sure)
            continue;
        float ways = work->ways[tally->open][tally->least - tally->sure];
        if (tightest < 0 || ways < fewest) {
            tightest = number;
            fewest = ways;
        }
    }
    if (tightest < 0)
        return any_cell(work, known);

    cell best = {0, 0};
    float most = -1;
    for (uint32_t pegs = known->tallies[tightest].open_pegs; pegs; pegs &= pegs - 1) {
        int peg = __builtin_ctz(pegs);
        cell at = {peg, mm_tally_symbol(network, tightest, peg)};
        float use = usefulness(work, known, at);
        if (work->patience != UINT64_MAX)
            use *= (float)(16 + random_below(&work->random, 16));
        if (use > most) {
            best = at;
            most = use;
        }
    }
    return best;
}

static void place_symbols(search *work, mm_knowledge *known) {
    const mm_network *network = &work->network;
    while (goes_on(work)) {
        if (!known->open_pegs) {
            take_code(work, known);
            return;
        }
        cell at = next_cell(work, known);
        mm_knowledge *with = deeper(work, known);
        mm_place(network, with, at.peg, at.symbol);
        if (mm_deduce(network, with, false))
            place_symbols(work, with);
        mm_rule_out(network, known, at.peg, at.symbol);
        if (!mm_deduce(network, known, false))
            return;
    }
}

// The unsettled symbol of which one more would count for the clues that are nearest to settled,
// or -1 if there is none.
static int next_symbol(const search *work, const mm_knowledge *known) {
    const mm_network *network = &work->network;
    int symbols = work->puzzle->symbols, best = -1;
    uint8_t open[MM_PUZZLE_SYMBOLS], least[MM_PUZZLE_SYMBOLS], counts[MM_PUZZLE_SYMBOLS];
    float weights[MM_PUZZLE_SYMBOLS] = {0};
    for (int symbol = 0; symbol < symbols; symbol++) {
        least[symbol] = known->tallies[symbol].least;
        open[symbol] = known->tallies[symbol].most > known->tallies[symbol].least;
    }
    for (int number = symbols; number < network->tally_count; number++) {
        int unsettled = 0;
        for (int symbol = 0; symbol < symbols; symbol++) {
            counts[symbol] = open[symbol] & (network->copies[number][symbol] > least[symbol]);
            unsettled += counts[symbol];
        }
        float weight = unsettled ? 1 / (float)(unsettled * unsettled * unsettled) : 0;
        for (int symbol = 0; symbol < symbols; symbol++)
            weights[symbol] += weight * (float)counts[symbol];
    }
    for (int symbol = 0; symbol < symbols; symbol++)
        if (open[symbol] && (best < 0 || weights[symbol] > weights[best]))
            best = symbol;
    return best;
}

// Whether to try one more of a symbol first: as often as the spare pegs make that likely.
static bool likely_more(search *work, const mm_knowledge *known) {
    int unsettled = 0, spare = work->puzzle->pegs;
    for (int symbol = 0; symbol < work->puzzle->symbols; symbol++) {
        spare -= known->tallies[symbol].least;
        unsettled += known->tallies[symbol].most > known->tallies[symbol].least;
    }
    return (int)random_below(&work->random, (uint32_t)(spare + unsettled)) < spare;
}

static bool split_count(const search *work, mm_knowledge *known, int symbol, bool more) {
    mm_tally *tally = &known->tallies[symbol];
    if (more)
        tally->least++;
    else
        tally->most = tally->least;
    return mm_deduce(&work->network, known, true);
}

static void count_symbols(search *work, mm_knowledge *known) {
    while (goes_on(work)) {
        int symbol = next_symbol(work, known);
        if (symbol < 0) {
            place_symbols(work, known);
            return;
        }
        bool more = likely_more(work, known);
        mm_knowledge *with = deeper(work, known);
        if (split_count(work, with, symbol, more))
            count_symbols(work, with);
        if (!split_count(work, known, symbol, !more))
            return;
    }
}

// Searches under each way to disbelieve just so many more clues, from `first` on.
static void disbelieve(search *work, int first, int lies) {
    const mm_puzzle *puzzle = work->puzzle;
    if (lies > 0) {
        for (int i = first; i + lies <= puzzle->clue_count && !work->stopped; i++) {
            if (!puzzle->clues[i].may_lie)
                continue;
            work->disbelieved[i] = true;
            disbelieve(work, i + 1, lies - 1);
            work->disbelieved[i] = false;
        }
        return;
    }
    mm_knowledge *known = (void *)work->stack;
    if (job_cancelled(work->run) || job_clock_ms() > work->deadline)
        stop(work, MM_FOUND_IN_TIME);
    else if (mm_believe(puzzle, work->disbelieved, &work->network, known))
        (work->network.counts_symbols ? count_symbols : place_symbols)(work, known);
}

static void count_ways(search *work) {
    for (int open = 0; open <= MM_PUZZLE_PEGS; open++) {
        work->ways[open][0] = 1;
        for (int needed = 1; needed <= open; needed++)
            work->ways[open][needed] =
                work->ways[open - 1][needed - 1] + work->ways[open - 1][needed];
    }
}

static void try_until_lucky(search *work) {
    for (int attempt = 0; attempt <= TRIES; attempt++) {
        work->random = random_stream(0, (uint64_t)attempt);
        work->patience = attempt < TRIES ? work->nodes + NODES_OF_A_TRY : UINT64_MAX;
        work->stopped = false;
        for (int lies = 0; lies <= work->puzzle->lies && !work->stopped; lies++)
            disbelieve(work, 0, lies);
        if (!work->stopped || work->finding != MM_FOUND_ALL)
            return;
    }
}

mm_finding mm_find_codes(job *run, const mm_puzzle *puzzle, int64_t milliseconds, size_t most,
                         uint8_t *codes, size_t *count) {
    size_t stride = mm_knowledge_bytes(puzzle->symbols + puzzle->clue_count);
    search *work = calloc(1, sizeof *work);
    unsigned char *stack = calloc(DEPTHS, stride);
    mm_finding finding = MM_FOUND_NO_MEMORY;
    *count = 0;
    if (work && stack) {
        work->run = run;
        work->puzzle = puzzle;
        work->stack = stack;
        work->stride = stride;
        work->deadline = job_clock_ms() + milliseconds;
        work->codes = codes;
        work->most = most;
        count_ways(work);
        try_until_lucky(work);
        finding = work->finding;
        *count = work->count;
    }
    free(stack);
    free(work);
    return finding;
}
