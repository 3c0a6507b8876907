#include "mastermind/optimal/symmetry/canonical.h"

// Eight symbols at a time. A symbol's word has a byte for each of four pegs.
typedef uint32_t words __attribute__((vector_size(32), aligned(4), may_alias));
typedef uint8_t bytes __attribute__((vector_size(32), aligned(4), may_alias));

// When this is known at compile time, every short loop unrolls.
typedef struct {
    int pegs, vectors; // for all the symbols
} shape;

static shape shape_of(const answer_table *table) {
    return (shape){table->game->pegs, table->symbol_lanes / 8};
}

// A key is the class, then a hash, then six spare bits for an index that breaks ties. Keys stay
// below 2^31, so the top bit of a difference tells which is smaller.
#define SORT_KEY(class, hash) ((class) << 25 | (hash) >> 13 << 6)
#define IS_BELOW(one, other) (((one) - (other)) >> 31)

#define COUNTS(seen, size, peg, vector)                                                            \
    (((const words *)(seen)->counts)[(peg) / 4 * (size).vectors + (vector)] >> (peg) % 4 * 8 & 255)

ALWAYS_INLINE void count_symbols(symbol_counts *seen, shape size) {
    int length = (size.pegs + 3) / 4 * size.vectors;
    const bytes *counts = (const bytes *)seen->table->counts;
    bytes sums[sizeof seen->counts / sizeof(bytes)];
    for (int k = 0; k < length; k++)
        sums[k] = (bytes){0};
    for (int i = 0; i < seen->secrets.size; i++)
        for (int k = 0; k < length; k++)
            sums[k] += counts[(size_t)seen->secrets.members[i] * length + k];
    for (int k = 0; k < length; k++)
        ((bytes *)seen->counts)[k] = sums[k];
}

ALWAYS_INLINE void order_pegs(symbol_counts *seen, renaming *names, shape size) {
    words profile[SYMBOL_LANES / 8];
    for (int vector = 0; vector < size.vectors; vector++) {
        words sum = {0};
        for (int peg = 0; peg < size.pegs; peg++)
            sum += COUNTS(seen, size, peg, vector) * (COUNTS(seen, size, peg, vector) + 1021);
        sum *= 0x9e3779b1;
        profile[vector] = sum ^ sum >> 15;
    }
    for (int peg = 0; peg < size.pegs; peg++) {
        words sum = {0};
        for (int vector = 0; vector < size.vectors; vector++)
            sum += COUNTS(seen, size, peg, vector) * profile[vector];
        sum += __builtin_shufflevector(sum, sum, 4, 5, 6, 7, 0, 1, 2, 3);
        sum += __builtin_shufflevector(sum, sum, 2, 3, 0, 1, 6, 7, 4, 5);
        seen->peg_key[peg] = SORT_KEY((uint32_t)seen->table->game->peg_class[peg], sum[0] + sum[1]);
    }
    for (int peg = 0; peg < size.pegs; peg++) {
        uint32_t rank = 0;
        for (int other = 0; other < size.pegs; other++)
            rank += IS_BELOW(seen->peg_key[other] | other, seen->peg_key[peg] | peg);
        names->peg[peg] = rank;
    }
}

ALWAYS_INLINE void order_symbols(symbol_counts *seen, renaming *names, shape size) {
    const answer_table *table = seen->table;
    words keys[SYMBOL_LANES / 8], ranks[SYMBOL_LANES / 8];
    for (int vector = 0; vector < size.vectors; vector++) {
        words hash = {0};
        for (int peg = 0; peg < size.pegs; peg++) {
            uint32_t weight = (uint32_t)(table->places[names->peg[peg]] >> 32);
            hash += COUNTS(seen, size, peg, vector) * (weight * (weight | 1));
        }
        words key = SORT_KEY(((const words *)table->symbol_class)[vector], hash);
        ((words *)seen->symbol_key)[vector] = key;
        keys[vector] = key | ((words){0, 1, 2, 3, 4, 5, 6, 7} + 8 * vector);
        ranks[vector] = (words){0};
    }
    for (int other = 0; other < table->game->symbols; other++)
        for (int vector = 0; vector < size.vectors; vector++)
            ranks[vector] += IS_BELOW(seen->symbol_key[other] | other, keys[vector]);
    for (int vector = 0; vector < size.vectors; vector++)
        ((words *)names->symbol)[vector] = ranks[vector];
}

// The sum of two hashes of each renamed secret.
ALWAYS_INLINE fingerprint hash_renamed(const symbol_counts *seen, const renaming *names,
                                       shape size) {
    uint64_t place[MM_MAX_PEGS];
    for (int peg = 0; peg < size.pegs; peg++)
        place[peg] = seen->table->places[names->peg[peg]];
    fingerprint sum = {0, 0};
    for (int i = 0; i < seen->secrets.size; i++) {
        const uint8_t *code = seen->table->spellings + seen->secrets.members[i] * size.pegs;
        uint64_t hash = 0x2545f4914f6cdd1d;
        for (int peg = 0; peg < size.pegs; peg++)
            hash += place[peg] * names->symbol[code[peg]];
        hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93;
        sum.low += hash ^= hash >> 32;
        hash *= 0xbf58476d1ce4e5b9;
        sum.high += hash ^ hash >> 29;
    }
    return sum;
}

ALWAYS_INLINE fingerprint canonicalise(symbol_counts *seen, renaming *names, shape size) {
    count_symbols(seen, size);
    order_pegs(seen, names, size);
    order_symbols(seen, names, size);
    return hash_renamed(seen, names, size);
}

#if CPU_X86
static TARGET_AVX2 fingerprint canonicalise_avx2(symbol_counts *seen, renaming *names, shape size) {
    if (size.pegs == 4 && size.vectors == 1)
        return canonicalise(seen, names, (shape){4, 1});
    if (size.pegs == 4 && size.vectors == 2)
        return canonicalise(seen, names, (shape){4, 2});
    if (size.pegs == 5 && size.vectors == 1)
        return canonicalise(seen, names, (shape){5, 1});
    return canonicalise(seen, names, size);
}
#endif

fingerprint canonical_form(const answer_table *table, secret_set secrets, symbol_counts *seen,
                           renaming *names) {
    seen->table = table;
    seen->secrets = secrets;
#if CPU_X86
    if (table->cpu >= CPU_AVX2)
        return canonicalise_avx2(seen, names, shape_of(table));
#endif
    return canonicalise(seen, names, shape_of(table));
}

void canonical_order_symbols(symbol_counts *seen, renaming *names) {
    order_symbols(seen, names, shape_of(seen->table));
}

fingerprint canonical_fingerprint(const symbol_counts *seen, const renaming *names) {
    return hash_renamed(seen, names, shape_of(seen->table));
}
