#include "mastermind/constraints/tallies.h"

#include <string.h>

// Conclusions are drawn until a whole round adds none.
typedef struct {
    const mm_network *network;
    mm_knowledge *known;
    bool changed, impossible;
} deduction;

static int lesser(int one, int other) {
    return one < other ? one : other;
}

static int greater(int one, int other) {
    return one > other ? one : other;
}

// The bits from low to high.
static uint64_t span(int low, int high) {
    if (low < 0 || low > high || high > 63)
        return 0;
    return (UINT64_MAX >> (63 - high)) & (UINT64_MAX << low);
}

size_t mm_knowledge_bytes(int tally_count) {
    return sizeof(mm_knowledge) + (size_t)tally_count * sizeof(mm_tally);
}

static void decide_cell(const mm_network *network, mm_knowledge *known, int peg, int symbol,
                        bool has) {
    for (int at = network->first[peg][symbol]; at < network->first[peg][symbol + 1]; at++) {
        mm_tally *tally = &known->tallies[network->members[at]];
        tally->open_pegs &= ~(UINT32_C(1) << peg);
        tally->open--;
        tally->sure = (uint8_t)(tally->sure + has);
    }
}

void mm_place(const mm_network *network, mm_knowledge *known, int peg, int symbol) {
    for (uint64_t left = known->choices[peg]; left; left &= left - 1)
        decide_cell(network, known, peg, __builtin_ctzll(left), __builtin_ctzll(left) == symbol);
    known->choices[peg] = UINT64_C(1) << symbol;
    known->open_pegs &= ~(UINT32_C(1) << peg);
}

void mm_rule_out(const mm_network *network, mm_knowledge *known, int peg, int symbol) {
    decide_cell(network, known, peg, symbol, false);
    uint64_t left = known->choices[peg] &= ~(UINT64_C(1) << symbol);
    if (!(left & (left - 1)))
        mm_place(network, known, peg, __builtin_ctzll(left));
}

static void confine(deduction *work, int number, int least, int most) {
    mm_tally *tally = &work->known->tallies[number];
    if (least <= tally->least && most >= tally->most)
        return;
    least = greater(least, tally->least);
    most = lesser(most, tally->most);
    if (least > most) {
        work->impossible = true;
        return;
    }
    tally->least = (uint8_t)least;
    tally->most = (uint8_t)most;
    work->changed = true;
}

// A tally that is full has no more cells, and one that needs all its open cells has them.
static void settle_tallies(deduction *work) {
    const mm_network *network = work->network;
    for (int number = 0; number < network->tally_count; number++) {
        const mm_tally *tally = &work->known->tallies[number];
        int reach = tally->sure + tally->open;
        if (tally->sure > tally->most || reach < tally->least) {
            work->impossible = true;
            return;
        }
        bool full = tally->sure == tally->most;
        if (!tally->open || (!full && reach > tally->least))
            continue;
        for (uint32_t pegs = tally->open_pegs; pegs; pegs &= pegs - 1) {
            int peg = __builtin_ctz(pegs), symbol = mm_tally_symbol(network, number, peg);
            if (full)
                mm_rule_out(network, work->known, peg, symbol);
            else
                mm_place(network, work->known, peg, symbol);
        }
        work->changed = true;
    }
}

// The symbols' tallies add up to the number of pegs.
static void balance_symbols(deduction *work) {
    const mm_puzzle *puzzle = work->network->puzzle;
    const mm_tally *tallies = work->known->tallies;
    int spare = puzzle->pegs, surplus = -puzzle->pegs;
    for (int symbol = 0; symbol < puzzle->symbols; symbol++) {
        confine(work, symbol, tallies[symbol].sure, tallies[symbol].sure + tallies[symbol].open);
        spare -= tallies[symbol].least;
        surplus += tallies[symbol].most;
    }
    for (int symbol = 0; symbol < puzzle->symbols; symbol++)
        confine(work, symbol, tallies[symbol].most - surplus, tallies[symbol].least + spare);
}

// The contained counts in a range that go with an exact count still possible, as bits.
static uint64_t fitting_contained(deduction *work, int number, int least, int most) {
    const mm_tally *tally = &work->known->tallies[number];
    uint64_t contained = 0, exact = 0;
    for (int count = greater(least, 0); count <= most; count++) {
        uint64_t fitting = work->network->clues[number]->scores[count] &
                           span(tally->least, lesser(tally->most, count));
        contained |= fitting ? span(count, count) : 0;
        exact |= fitting;
    }
    if (exact)
        confine(work, number, __builtin_ctzll(exact), 63 - __builtin_clzll(exact));
    else
        work->impossible = true;
    return contained;
}

// Each peg of the secret is either paired with one of the guess, or in excess of its copies there.
// So both sums over the symbols bound the contained count, and are bounded by it.
static void weigh_contained(deduction *work, int number) {
    const mm_puzzle *puzzle = work->network->puzzle;
    const uint8_t *copies = work->network->copies[number];
    const mm_tally *tallies = work->known->tallies;
    int least_paired = 0, most_paired = 0, least_excess = 0, most_excess = 0;
    for (int symbol = 0; symbol < puzzle->symbols; symbol++) {
        least_paired += lesser(tallies[symbol].least, copies[symbol]);
        most_paired += lesser(tallies[symbol].most, copies[symbol]);
        least_excess += greater(tallies[symbol].least - copies[symbol], 0);
        most_excess += greater(tallies[symbol].most - copies[symbol], 0);
    }
    uint64_t contained =
        fitting_contained(work, number, greater(least_paired, puzzle->pegs - most_excess),
                          lesser(most_paired, puzzle->pegs - least_excess));
    if (!contained)
        return;
    int low = __builtin_ctzll(contained), high = 63 - __builtin_clzll(contained);
    int more_paired = high - least_paired, fewer_paired = most_paired - low;
    int more_excess = puzzle->pegs - low - least_excess;
    int less_excess = most_excess - (puzzle->pegs - high);
    for (int symbol = 0; symbol < puzzle->symbols; symbol++) {
        int least = tallies[symbol].least, most = tallies[symbol].most, copy = copies[symbol];
        int floor =
            most - copy > less_excess ? most - less_excess : lesser(most, copy) - fewer_paired;
        int ceiling =
            copy - least > more_paired ? least + more_paired : greater(least, copy) + more_excess;
        confine(work, symbol, floor, ceiling);
    }
}

bool mm_deduce(const mm_network *network, mm_knowledge *known, bool recount) {
    deduction work = {.network = network, .known = known, .changed = true};
    while (work.changed && !work.impossible) {
        work.changed = false;
        settle_tallies(&work);
        if (!recount || work.changed || work.impossible)
            continue;
        balance_symbols(&work);
        for (int number = network->puzzle->symbols;
             number < network->tally_count && !work.impossible; number++)
            weigh_contained(&work, number);
    }
    return !work.impossible;
}

static void insist(deduction *work, int peg, int symbol, bool has) {
    mm_knowledge *known = work->known;
    bool possible = symbol < work->network->puzzle->symbols && (known->choices[peg] >> symbol & 1);
    if (!possible || !(known->open_pegs >> peg & 1))
        work->impossible |= possible != has;
    else if (has)
        mm_place(work->network, known, peg, symbol);
    else
        mm_rule_out(work->network, known, peg, symbol);
}

// Marks need no tally of their own: they decide cells, and bound the symbols' tallies.
static void apply_marks(deduction *work, const mm_puzzle_clue *clue) {
    const mm_puzzle *puzzle = work->network->puzzle;
    int found[MM_PUZZLE_SYMBOLS + 1] = {0};
    bool exhausted[MM_PUZZLE_SYMBOLS + 1] = {false};
    for (int peg = 0; peg < puzzle->pegs; peg++) {
        int symbol = clue->guess[peg];
        insist(work, peg, symbol, clue->marks[peg] == MM_EXACT);
        work->impossible |= clue->marks[peg] == MM_PRESENT && exhausted[symbol];
        found[symbol] += clue->marks[peg] != MM_ABSENT;
        exhausted[symbol] |= clue->marks[peg] == MM_ABSENT;
    }
    work->impossible |= found[puzzle->symbols] > 0;
    for (int symbol = 0; symbol < puzzle->symbols; symbol++)
        confine(work, symbol, found[symbol], exhausted[symbol] ? found[symbol] : puzzle->pegs);
}

// Whether an exact count of this answer rules out a contained count that could go with it.
static bool tells_contained(const mm_puzzle_clue *clue, int pegs) {
    uint64_t exact = 0;
    for (int count = 0; count <= pegs; count++)
        exact |= clue->scores[count];
    for (int count = 0; count <= pegs; count++) {
        uint64_t possible = span(0, count) & ~(count == pegs ? span(pegs - 1, pegs - 1) : 0);
        if (exact & possible & ~clue->scores[count])
            return true;
    }
    return false;
}

static void add_clue(mm_network *network, const mm_puzzle_clue *clue) {
    int number = network->tally_count++;
    network->clues[number] = clue;
    memset(network->copies[number], 0, sizeof network->copies[number]);
    for (int peg = 0; peg < network->puzzle->pegs; peg++)
        network->copies[number][clue->guess[peg]]++;
    network->counts_symbols |= tells_contained(clue, network->puzzle->pegs);
}

static void open_cells(mm_network *network, mm_knowledge *known) {
    const mm_puzzle *puzzle = network->puzzle;
    for (int number = 0; number < network->tally_count; number++) {
        bool once = number < puzzle->symbols && !puzzle->repeats;
        known->tallies[number] = (mm_tally){.most = (uint8_t)(once ? 1 : puzzle->pegs)};
    }
    known->open_pegs = (uint32_t)span(0, puzzle->pegs - 1);
    uint16_t at = 0;
    for (int peg = 0; peg < puzzle->pegs; peg++) {
        known->choices[peg] = span(0, puzzle->symbols - 1);
        for (int symbol = 0; symbol < puzzle->symbols; symbol++) {
            network->first[peg][symbol] = at;
            for (int number = 0; number < network->tally_count; number++) {
                if (mm_tally_symbol(network, number, peg) != symbol)
                    continue;
                network->members[at++] = (uint16_t)number;
                known->tallies[number].open_pegs |= UINT32_C(1) << peg;
                known->tallies[number].open++;
            }
        }
        network->first[peg][puzzle->symbols] = at;
        if (puzzle->symbols == 1)
            mm_place(network, known, peg, 0);
    }
}

bool mm_believe(const mm_puzzle *puzzle, const bool *disbelieved, mm_network *network,
                mm_knowledge *known) {
    network->puzzle = puzzle;
    network->tally_count = puzzle->symbols;
    network->counts_symbols = false;
    for (int i = 0; i < puzzle->clue_count; i++)
        if (!disbelieved[i] && !puzzle->clues[i].marked)
            add_clue(network, &puzzle->clues[i]);
    open_cells(network, known);

    deduction work = {.network = network, .known = known};
    for (int i = 0; i < puzzle->clue_count; i++)
        if (!disbelieved[i] && puzzle->clues[i].marked)
            apply_marks(&work, &puzzle->clues[i]);
    return !work.impossible && mm_deduce(network, known, true);
}
