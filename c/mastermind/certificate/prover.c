#include "mastermind/certificate/prover.h"

#include <errno.h>

#include "mastermind/certificate/lemmas.h"
#include "mastermind/optimal/bounds/guess_bounds.h"
#include "mastermind/optimal/search/search.h"

// From this size of set, its guesses go to other threads too.
enum { SMALLEST_SHARED = 40 };

// A lemma in the making: every guess at `here` needs at least `least`.
typedef struct {
    search *shared;
    lemma_store *store;
    const position *here;
    branching most;
    int least;
    guess_list guesses; // that counting their parts does not refute

    pthread_mutex_t lock;
    byte_writer listed;
    uint32_t listed_count;
} lemma_proof;

// What the checker can see of a part by itself, and the lemma that says more.
typedef struct {
    int plain;
    citation lemma;
} evidence;

static void prove(worker self, lemma_store *store, const position *here, uint32_t first, int least,
                  citation *found);

static int shown(const evidence *part) {
    return part->lemma.bound > part->plain ? part->lemma.bound : part->plain;
}

static void raise_part(split *made, int index, int total) {
    bound *known = &made->parts[index].known;
    if (total > known->total) {
        made->total = add_totals(made->total - known->total, total);
        known->total = total;
    }
}

// The search supplies the bounds that the lemmas so far lack. The smallest parts are the cheapest
// to prove, so they give all that they can, and the largest only what is still missing.
static void prove_parts(worker self, const lemma_proof *proof, split *made, evidence *parts) {
    int64_t gap = (int64_t)proof->least - made->total;
    search_refute(self, made, proof->most, proof->least);
    for (int i = 0; i < made->count; i++)
        if (made->parts[i].known.total >= IMPOSSIBLE) {
            prove(self, proof->store, &made->parts[i], 0, IMPOSSIBLE, &parts[i].lemma);
            return;
        }
    for (int i = 0; i < made->count && gap > 0 && !stopped(self); i++) {
        int have = shown(&parts[i]), known = made->parts[i].known.total;
        if (known <= have)
            continue;
        int wanted = known - have > gap ? have + (int)gap : known;
        prove(self, proof->store, &made->parts[i], 0, wanted, &parts[i].lemma);
        gap -= shown(&parts[i]) - have;
    }
}

// Leaves out the lemmas that the total can spare.
static void list_guess(lemma_proof *proof, uint32_t guess, int plain_total, evidence *parts,
                       int count) {
    int64_t spare = (int64_t)plain_total - proof->least;
    for (int i = 0; i < count; i++)
        spare += shown(&parts[i]) - parts[i].plain;
    uint64_t cited = 0;
    for (int i = 0; i < count; i++) {
        int gain = shown(&parts[i]) - parts[i].plain;
        if (gain <= spare || gain == 0) {
            spare -= gain;
            parts[i].lemma.bound = 0;
        }
        cited += parts[i].lemma.bound > 0;
    }
    pthread_mutex_lock(&proof->lock);
    write_varint(&proof->listed, guess);
    write_varint(&proof->listed, cited);
    for (int i = 0; i < count; i++)
        if (parts[i].lemma.bound)
            write_citation(&proof->listed, proof->store, &parts[i].lemma);
    proof->listed_count++;
    pthread_mutex_unlock(&proof->lock);
}

static void cite_lemmas(worker self, lemma_proof *proof, uint32_t guess, split *made) {
    evidence *parts = allocate(self, (size_t)made->count * sizeof *parts);
    int plain_total = made->total, count = 0;
    for (; parts && count < made->count && made->total < proof->least; count++) {
        parts[count].plain = made->parts[count].known.total;
        parts[count].lemma.bound = 0;
        if (made->parts[count].known.kind != EXACT)
            lemmas_find(proof->store, &made->parts[count], &parts[count].lemma);
        raise_part(made, count, parts[count].lemma.bound);
    }
    if (parts && made->total < proof->least)
        prove_parts(self, proof, made, parts);
    if (parts && !stopped(self))
        list_guess(proof, guess, plain_total, parts, count);
    free(parts);
}

// A guess that the checker can refute by counting need not be listed.
static void refute_split(worker self, lemma_proof *proof, uint32_t guess, split *made) {
    for (int i = 0; made && i < made->count && made->total < proof->least; i++) {
        int others = made->total - made->parts[i].known.total;
        position_try_candidates(self, &made->parts[i], proof->most);
        made->total = add_totals(others, made->parts[i].known.total);
    }
    if (made && made->total < proof->least)
        cite_lemmas(self, proof, guess, made);
    free(made);
}

static void refute_guess(teammate *mate, void *context, uint32_t item) {
    lemma_proof *proof = context;
    worker self = {proof->shared, mate};
    uint32_t guess = proof->guesses.codes[item];
    if (!stopped(self))
        refute_split(self, proof, guess,
                     position_split_open(self, proof->here, proof->most, guess, proof->least));
}

static void refute_all(worker self, lemma_proof *proof, guess_bounds *bounds) {
    proof->guesses = guess_bounds_take(self, bounds, proof->least);
    if (proof->here->secrets.size >= SMALLEST_SHARED)
        team_for_each(self.mate, proof->guesses.count, refute_guess, proof);
    else
        for (uint32_t i = 0; i < proof->guesses.count; i++)
            refute_guess(self.mate, proof, i);
    free(proof->guesses.codes);
}

static void write_symmetries(byte_writer *out, const mm_game *game, const stabiliser *group) {
    renaming names;
    int count = 0;
    while (group && symmetry_generator(group, count, &names))
        count++;
    write_varint(out, (uint64_t)count);
    for (int i = 0; i < count && symmetry_generator(group, i, &names); i++)
        write_renaming(out, game, &names);
}

static void prove(worker self, lemma_store *store, const position *here, uint32_t first, int least,
                  citation *found) {
    if (found)
        lemmas_find(store, here, found);
    guess_bounds bounds;
    if ((found && found->bound >= least) ||
        !guess_bounds_compute(self, here, KEEP_DOMINATED, &bounds))
        return;
    lemma_proof proof = {.shared = self.shared,
                         .store = store,
                         .here = &bounds.at,
                         .most = bounds.most,
                         .least = least,
                         .lock = PTHREAD_MUTEX_INITIALIZER};
    if (first)
        refute_split(self, &proof, first - 1, position_split(self, &bounds.at, first - 1));
    else
        refute_all(self, &proof, &bounds);

    byte_writer reasons = {.failed = proof.listed.failed};
    write_symmetries(&reasons, self.shared->table.game,
                     proof.listed_count ? bounds.symmetries : NULL);
    write_varint(&reasons, proof.listed_count);
    if (proof.listed_count)
        write_bytes(&reasons, proof.listed.data, proof.listed.length);
    if (!stopped(self) && !lemmas_add(store, here, first, least, &reasons, found))
        run_out_of_memory(self);
    free(reasons.data);
    free(proof.listed.data);
    pthread_mutex_destroy(&proof.lock);
    guess_bounds_release(&bounds);
}

int certificate_write(worker self, const position *root, optimal_claim claim, FILE *file) {
    lemma_store *store =
        lemmas_open(&self.shared->table, self.shared->consistent, root->hard, file);
    if (!store)
        return ENOMEM;
    position whole = {.secrets = root->secrets,
                      .guesses_left = root->guesses_left,
                      .pool = root->pool,
                      .hard = root->hard};
    prove(self, store, &whole, claim.first, claim.total, NULL);
    if (claim.none_sooner && --whole.guesses_left > 0)
        prove(self, store, &whole, claim.first, IMPOSSIBLE, NULL);
    int error = lemmas_close(store, !stopped(self));
    return error ? error : self.shared->out_of_memory ? ENOMEM : stopped(self) ? ECANCELED : 0;
}
