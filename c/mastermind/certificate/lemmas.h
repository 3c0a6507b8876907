// The lemmas of a certificate so far: written to its file as they are proved, and found again by
// the canonical form of their set. docs/certificates.md has the format.
#ifndef PARLOUR_MASTERMIND_CERTIFICATE_LEMMAS_H
#define PARLOUR_MASTERMIND_CERTIFICATE_LEMMAS_H

#include <stdio.h>

#include "mastermind/optimal/search/position.h"
#include "mastermind/optimal/symmetry/canonical.h"

typedef struct lemma_store lemma_store;

// A set as the store knows it, and the lemma with the highest bound that it has for it.
typedef struct {
    fingerprint key;
    renaming names; // to the canonical form
    int bound;      // 0 if there is no lemma
    uint32_t number;
    renaming lemma_names;
} citation;

// Writes the head of the file. NULL when memory runs out.
lemma_store *lemmas_open(const answer_table *table, bool consistent, bool hard, FILE *file);

// Writes the end of the file. Gives 0 or the errno of a failed write.
int lemmas_close(lemma_store *store, bool complete);

void lemmas_find(lemma_store *store, const position *here, citation *found);

// Appends a lemma about `here`, whose proof is `reasons`, and cites it in `found`. That comes from
// lemmas_find; or is NULL for a lemma about the one guess `first` - 1. False if the lemma is lost.
bool lemmas_add(lemma_store *store, const position *here, uint32_t first, int least,
                const byte_writer *reasons, citation *found);

void write_varint(byte_writer *out, uint64_t number);
void write_renaming(byte_writer *out, const mm_game *game, const renaming *names);
void write_citation(byte_writer *out, const lemma_store *store, const citation *cited);

#endif
