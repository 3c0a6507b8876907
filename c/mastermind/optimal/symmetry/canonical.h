// Renames the pegs and symbols of a set of secrets to a canonical form, using only swaps that the
// rules allow. Sets with one form have one total.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_CANONICAL_H
#define PARLOUR_MASTERMIND_OPTIMAL_CANONICAL_H

#include "mastermind/optimal/bounds/bounds.h"
#include "mastermind/optimal/table/answer_table.h"

// The new name of each peg and symbol.
typedef struct {
    uint32_t peg[MM_MAX_PEGS], symbol[SYMBOL_LANES];
} renaming;

// How often each symbol stands on each peg, modulo 256, and the keys that put them in order.
// Pegs, or symbols, whose keys differ cannot be swapped without changing the set.
typedef struct {
    const answer_table *table;
    secret_set secrets;
    _Alignas(uint32_t) uint8_t counts[(MM_MAX_PEGS + 3) / 4 * SYMBOL_LANES * 4]; // the secrets' sum
    uint32_t peg_key[MM_MAX_PEGS], symbol_key[SYMBOL_LANES];
} symbol_counts;

// Equal for two sets only if a renaming maps one to the other, and nearly always then.
fingerprint canonical_form(const answer_table *table, secret_set secrets, symbol_counts *seen,
                           renaming *names);

// Completes a renaming whose pegs are given, and sets the symbol keys in `seen` for it.
void canonical_order_symbols(symbol_counts *seen, renaming *names);

fingerprint canonical_fingerprint(const symbol_counts *seen, const renaming *names);

#endif
