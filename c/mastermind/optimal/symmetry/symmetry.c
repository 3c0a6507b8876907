#include "mastermind/optimal/symmetry/symmetry.h"

#include <stdlib.h>
#include <string.h>

// Past this many orders of the pegs, testing guesses against them costs more than it saves.
enum { MAX_PEG_ORDERS = 720 };

// Fewer guesses are quicker to try than to test.
enum { FEWEST_FILTERED = 4 };

typedef struct {
    uint8_t old_peg[MM_MAX_PEGS], new_symbol[MM_MAX_SWAPPED];
} symmetry;

// The renamings that map a set to itself. Twins are symbols that can be swapped on their own.
struct stabiliser {
    symbol_counts seen;
    renaming canonical;
    fingerprint form;
    uint8_t first_twin[MM_MAX_SWAPPED], next_twin[MM_MAX_SWAPPED];
    bool has_twins;
    int orders_tried, count;
    symmetry found[MAX_PEG_ORDERS]; // the identity first
};

static bool keeps_form(const stabiliser *group, const renaming *names) {
    fingerprint form = canonical_fingerprint(&group->seen, names);
    return form.low == group->form.low && form.high == group->form.high;
}

static bool are_twins(const stabiliser *group, int one, int other) {
    if (group->seen.symbol_key[one] != group->seen.symbol_key[other])
        return false;
    renaming names = group->canonical;
    names.symbol[one] = group->canonical.symbol[other];
    names.symbol[other] = group->canonical.symbol[one];
    return keeps_form(group, &names);
}

static void find_twins(stabiliser *group) {
    uint8_t last_twin[MM_MAX_SWAPPED];
    group->has_twins = false;
    for (int symbol = 0; symbol < group->seen.table->game->symbols; symbol++) {
        int first = 0;
        while (first < symbol &&
               !(group->first_twin[first] == first && are_twins(group, first, symbol)))
            first++;
        group->first_twin[symbol] = group->next_twin[symbol] = (uint8_t)first;
        if (first < symbol) {
            group->next_twin[last_twin[first]] = (uint8_t)symbol;
            group->has_twins = true;
        }
        last_twin[first] = (uint8_t)symbol;
    }
}

// Two renamings that give the same form make a symmetry: one, then the other backwards.
static void try_peg_order(stabiliser *group, const uint8_t *old_peg) {
    const mm_game *game = group->seen.table->game;
    renaming names = {{0}, {0}};
    for (int peg = 0; peg < game->pegs; peg++)
        names.peg[old_peg[peg]] = group->canonical.peg[peg];
    canonical_order_symbols(&group->seen, &names);
    bool identity = group->orders_tried++ == 0;
    if (!identity && !keeps_form(group, &names))
        return;

    uint8_t with_rank[MM_MAX_SWAPPED];
    for (int symbol = 0; symbol < game->symbols; symbol++)
        with_rank[group->canonical.symbol[symbol]] = (uint8_t)symbol;
    symmetry *found = &group->found[group->count++];
    memcpy(found->old_peg, old_peg, game->pegs);
    for (int symbol = 0; symbol < game->symbols; symbol++)
        found->new_symbol[symbol] = with_rank[names.symbol[symbol]];
}

static void try_peg_orders(stabiliser *group, uint8_t *old_peg, int peg, uint32_t used) {
    int pegs = group->seen.table->game->pegs;
    if (peg == pegs) {
        try_peg_order(group, old_peg);
        return;
    }
    for (int old = 0; old < pegs && group->orders_tried < MAX_PEG_ORDERS; old++)
        if (!(used >> old & 1) && group->seen.peg_key[old] == group->seen.peg_key[peg]) {
            old_peg[peg] = (uint8_t)old;
            try_peg_orders(group, old_peg, peg + 1, used | 1U << old);
        }
}

// Whether the renamed code is lower, once its symbols are swapped for the lowest twins.
static bool lowers(const stabiliser *group, const symmetry *map, const uint8_t *code) {
    uint64_t used = 0;
    uint8_t source[MM_MAX_PEGS];
    for (int peg = 0; peg < group->seen.table->game->pegs; peg++) {
        source[peg] = code[map->old_peg[peg]];
        int earlier = 0, symbol;
        while (source[earlier] != source[peg])
            earlier++;
        if (earlier < peg) {
            symbol = code[earlier];
        } else {
            symbol = group->first_twin[map->new_symbol[source[peg]]];
            while (used >> symbol & 1)
                symbol = group->next_twin[symbol];
            used |= (uint64_t)1 << symbol;
        }
        if (symbol != code[peg])
            return symbol < code[peg];
    }
    return false;
}

static bool is_lowest(const stabiliser *group, uint32_t guess) {
    uint8_t code[MM_MAX_PEGS];
    mm_code_symbols(group->seen.table->game, guess, code);
    for (int i = group->has_twins ? 0 : 1; i < group->count; i++)
        if (lowers(group, &group->found[i], code))
            return false;
    return true;
}

static const stabiliser *stabiliser_of(const answer_table *table, secret_set secrets,
                                       stabiliser **found) {
    if (*found || !(*found = malloc(sizeof **found)))
        return *found;
    stabiliser *group = *found;
    uint8_t old_peg[MM_MAX_PEGS] = {0};
    group->form = canonical_form(table, secrets, &group->seen, &group->canonical);
    group->orders_tried = group->count = 0;
    find_twins(group);
    try_peg_orders(group, old_peg, 0, 0);
    return group;
}

void symmetry_filter(const answer_table *table, secret_set secrets, stabiliser **found,
                     guess_list *guesses) {
    if (guesses->count < FEWEST_FILTERED || !table->game->has_swaps)
        return;
    const stabiliser *group = stabiliser_of(table, secrets, found);
    if (!group || (group->count == 1 && !group->has_twins))
        return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < guesses->count; i++)
        if (is_lowest(group, guesses->codes[i]))
            guesses->codes[kept++] = guesses->codes[i];
    guesses->count = kept;
}

// A quick test that twins must pass.
static bool occur_alike(const answer_table *table, secret_set secrets, int one, int other) {
    size_t words = (size_t)(table->game->pegs + 3) / 4 * table->symbol_lanes;
    uint32_t difference = 0;
    for (int i = 0; i < secrets.size; i++) {
        const uint32_t *counts = table->counts + secrets.members[i] * words;
        difference += counts[one] - counts[other];
    }
    return difference == 0;
}

int symmetry_highest_twins(const answer_table *table, secret_set secrets, stabiliser **found) {
    int highest = table->game->symbols - 1, twins = 1;
    if (highest == 0 || !occur_alike(table, secrets, highest, highest - 1))
        return twins;
    const stabiliser *group = stabiliser_of(table, secrets, found);
    while (group && twins <= highest &&
           group->first_twin[highest - twins] == group->first_twin[highest])
        twins++;
    return twins;
}

// First those that move pegs, and then the swap of each symbol with its first twin.
bool symmetry_generator(const stabiliser *group, int index, renaming *names) {
    const mm_game *game = group->seen.table->game;
    int twin = index - (group->count - 1);
    const symmetry *map = &group->found[twin < 0 ? index + 1 : 0];
    for (int peg = 0; peg < game->pegs; peg++)
        names->peg[map->old_peg[peg]] = (uint32_t)peg;
    for (int symbol = 0; symbol < game->symbols; symbol++)
        names->symbol[symbol] = twin < 0 ? map->new_symbol[symbol] : (uint32_t)symbol;
    for (int symbol = 0; twin >= 0 && symbol < game->symbols; symbol++)
        if (group->first_twin[symbol] != symbol && twin-- == 0) {
            names->symbol[symbol] = group->first_twin[symbol];
            names->symbol[group->first_twin[symbol]] = (uint32_t)symbol;
        }
    return twin < 0;
}
