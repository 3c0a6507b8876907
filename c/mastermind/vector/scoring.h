// The kernels that score codes.
//
// To tally, the guesses take the lanes. A score is then a sum of two features per peg of the
// secret, each worked out once for all secrets:
//
//     at[peg][symbol]     1 where the guess has that symbol on that peg
//     has[symbol][k]      pegs + 1 where the guess has that symbol more than k times
//
// where k counts the earlier pegs of the secret that hold the same symbol.
#include "mastermind/vector/lanes.h"

// A lane holds a byte, so the secrets are counted this many at a time.
enum { LONGEST_RUN = 255 };

// row[codes[0]], row[codes[1]] and so on. Spare lanes hold 0.
ALWAYS_INLINE TARGET lanes gather(const uint8_t *row, const uint32_t *codes, size_t count) {
    if (count == LANES && codes[LANES - 1] - codes[0] == LANES - 1)
        return load(row + codes[0]);
    uint8_t bytes[LANES] = {0};
    for (size_t lane = 0; lane < count; lane++)
        bytes[lane] = row[codes[lane]];
    return load(bytes);
}

// `weight` in each lane whose count exceeds `threshold`, else 0.
ALWAYS_INLINE TARGET lanes where_above(lanes counts, int threshold, int weight) {
    return (lanes)(counts > splat(threshold)) & splat(weight);
}

ALWAYS_INLINE TARGET lanes count_symbol(const lanes *pegs, int width, lanes symbol) {
    lanes occurrences = splat(0);
    for (int peg = 0; peg < width; peg++)
        occurrences = count_equal(occurrences, pegs[peg], symbol);
    return occurrences;
}

// A guess, and how many earlier pegs hold the same symbol as each.
typedef struct {
    uint8_t symbols[MM_MAX_PEGS], earlier[MM_MAX_PEGS];
} guess_pegs;

ALWAYS_INLINE TARGET void score_lanes(const mm_game *game, const guess_pegs *guess,
                                      const lanes *pegs, size_t count, uint32_t *answers) {
    lanes score = splat(0);
    for (int peg = 0; peg < game->pegs; peg++) {
        lanes symbol = splat(guess->symbols[peg]);
        score = count_equal(score, pegs[peg], symbol) +
                where_above(count_symbol(pegs, game->pegs, symbol), guess->earlier[peg],
                            game->pegs + 1);
    }
    uint8_t scores[LANES];
    store(scores, score);
    for (size_t lane = 0; lane < count; lane++)
        answers[lane] = game->told[scores[lane]];
}

// A peg that is not exact is present if the secret has a copy of its symbol to spare, after one for
// each earlier peg of the guess with that symbol and one for each later peg that is exact.
ALWAYS_INLINE TARGET lanes mark_of(const guess_pegs *guess, const lanes *pegs, int width, int peg) {
    lanes symbol = splat(guess->symbols[peg]), spare = splat(0);
    for (int other = 0; other < width; other++)
        if (other <= peg || guess->symbols[other] != guess->symbols[peg])
            spare = count_equal(spare, pegs[other], symbol);
    lanes exact = count_equal(splat(0), pegs[peg], symbol);
    return exact + (exact | where_above(spare, guess->earlier[peg], 1));
}

// Five marks fit a byte.
ALWAYS_INLINE TARGET void mark_lanes(const guess_pegs *guess, const lanes *pegs, int width,
                                     size_t count, uint32_t *answers) {
    uint32_t wide[LANES] = {0};
    for (int peg = 0; peg < width;) {
        lanes marks = splat(0);
        uint32_t scale = 1;
        for (; peg < width && scale < 243; peg++, scale *= 3)
            marks = marks + marks + marks + mark_of(guess, pegs, width, peg);
        uint8_t bytes[LANES];
        store(bytes, marks);
        for (int lane = 0; lane < LANES; lane++)
            wide[lane] = wide[lane] * scale + bytes[lane];
    }
    memcpy(answers, wide, count * sizeof *answers);
}

static TARGET void score_secrets(const mm_game *game, uint32_t code, mm_spelled secrets,
                                 uint32_t *answers) {
    guess_pegs guess = {{0}, {0}};
    mm_code_symbols(game, code, guess.symbols);
    for (int peg = 0; peg < game->pegs; peg++)
        for (int other = 0; other < peg; other++)
            guess.earlier[peg] += guess.symbols[other] == guess.symbols[peg];
    for (size_t start = 0; start < secrets.count; start += LANES) {
        size_t count = secrets.count - start < LANES ? secrets.count - start : LANES;
        lanes pegs[MM_MAX_PEGS];
        for (int peg = 0; peg < game->pegs; peg++) {
            const uint8_t *plane = secrets.planes + (size_t)peg * secrets.stride;
            pegs[peg] =
                secrets.codes ? gather(plane, secrets.codes + start, count) : load(plane + start);
        }
        if (game->answering == MM_BY_SCORE)
            score_lanes(game, &guess, pegs, count, answers + start);
        else if (game->pegs == 5) // the usual width, unrolled
            mark_lanes(&guess, pegs, 5, count, answers + start);
        else
            mark_lanes(&guess, pegs, game->pegs, count, answers + start);
    }
}

typedef struct {
    lanes at[MM_MAX_FEATURES], has[MM_MAX_FEATURES];
} features;

ALWAYS_INLINE TARGET void find_features(const mm_game *game, const uint32_t *guesses, size_t count,
                                        features *found) {
    lanes pegs[MM_MAX_PEGS];
    for (int peg = 0; peg < game->pegs; peg++)
        pegs[peg] = gather(game->planes + (size_t)peg * game->stride, guesses, count);
    int width = game->pegs, symbols = game->symbols, most = game->repeats ? width : 1;
    for (int symbol = 0; symbol < symbols; symbol++) {
        lanes occurrences = splat(0);
        for (int peg = 0; peg < width; peg++) {
            lanes here = count_equal(splat(0), pegs[peg], splat(symbol));
            found->at[peg * symbols + symbol] = here;
            occurrences += here;
        }
        for (int k = 0; k < most; k++)
            found->has[symbol * width + k] = where_above(occurrences, k, width + 1);
    }
}

ALWAYS_INLINE TARGET void sum_features(const features *guesses, const uint8_t *secret, int pegs,
                                       size_t run, lanes *scores) {
    for (size_t i = 0; i < run; i++) {
        lanes score = splat(0);
        for (int peg = 0; peg < pegs; peg++, secret += 2)
            score += guesses->at[secret[0]] + guesses->has[secret[1]];
        scores[i] = score;
    }
}

ALWAYS_INLINE TARGET void score_run(const mm_secrets *secrets, const features *guesses,
                                    size_t start, size_t run, lanes *scores) {
    int pegs = secrets->set->game->pegs;
    const uint8_t *first = secrets->features + start * 2 * (size_t)pegs;
    // The usual widths get a loop without an inner branch.
    if (pegs == 4)
        sum_features(guesses, first, 4, run, scores);
    else if (pegs == 5)
        sum_features(guesses, first, 5, run, scores);
    else
        sum_features(guesses, first, pegs, run, scores);
}

ALWAYS_INLINE TARGET void look_up_run(const mm_set *secrets, const uint32_t *guesses, size_t count,
                                      size_t start, size_t run, lanes *scores) {
    const mm_game *game = secrets->game;
    for (size_t i = 0; i < run; i++)
        scores[i] = gather(mm_table_row(game, secrets->codes[start + i]), guesses, count);
}

ALWAYS_INLINE TARGET void add_lanes(uint32_t *restrict sizes, lanes counted) {
    uint8_t bytes[LANES];
    store(bytes, counted);
    for (int lane = 0; lane < LANES; lane++)
        sizes[lane] += bytes[lane];
}

// Several outcomes share a pass over the scores, which keeps the vector units busy.
enum { TOGETHER = 7 };

// How many of a run of secrets give each outcome.
typedef struct {
    lanes of[MM_MAX_ANSWERS + TOGETHER];
} counts;

ALWAYS_INLINE TARGET void count_scores(const mm_secrets *secrets, const lanes *scores, size_t run,
                                       counts *found) {
    for (int first = 0; first < secrets->outcomes; first += TOGETHER) {
        lanes wanted[TOGETHER], counted[TOGETHER];
        for (int k = 0; k < TOGETHER; k++) {
            wanted[k] = splat(secrets->outcome[(first + k) % MM_MAX_ANSWERS]);
            counted[k] = splat(0);
        }
        for (size_t i = 0; i < run; i++)
            for (int k = 0; k < TOGETHER; k++)
                counted[k] = count_equal(counted[k], scores[i], wanted[k]);
        for (int k = 0; k < TOGETHER; k++)
            found->of[first + k] = counted[k];
    }
}

ALWAYS_INLINE TARGET void add_counts(const mm_secrets *secrets, const counts *found,
                                     mm_tally *tally, int first_lane) {
    for (int i = 0; i < secrets->outcomes; i++)
        add_lanes(tally->sizes[secrets->outcome_answer[i]] + first_lane, found->of[i]);
}

// No guess has more parts than outcomes.
ALWAYS_INLINE TARGET int most_outcomes(const mm_secrets *secrets, const counts *found) {
    lanes missing = splat(0);
    for (int i = 0; i < secrets->outcomes; i++)
        missing = count_equal(missing, found->of[i], splat(0));
    return secrets->outcomes - (UINT8_MAX - highest(~missing));
}

// Adds each run but the last to the tally, and leaves the last in `found`.
ALWAYS_INLINE TARGET void count_lanes(const mm_secrets *secrets, const uint32_t *guesses,
                                      size_t count, mm_tally *tally, int first_lane,
                                      counts *found) {
    const mm_set *set = secrets->set;
    bool tabulated = set->game->table != NULL;
    features known;
    lanes scores[LONGEST_RUN];
    if (!tabulated)
        find_features(set->game, guesses, count, &known);
    for (size_t start = 0;; start += LONGEST_RUN) {
        size_t run = set->count - start < LONGEST_RUN ? set->count - start : LONGEST_RUN;
        if (tabulated)
            look_up_run(set, guesses, count, start, run, scores);
        else
            score_run(secrets, &known, start, run, scores);
        count_scores(secrets, scores, run, found);
        if (start + run == set->count)
            return;
        add_counts(secrets, found, tally, first_lane);
    }
}

ALWAYS_INLINE TARGET void summarise(mm_tally *tally, int answers) {
    uint32_t largest[MM_BLOCK] = {0}, parts[MM_BLOCK] = {0}, squares[MM_BLOCK] = {0};
    for (int answer = 0; answer < answers; answer++)
        for (int lane = 0; lane < MM_BLOCK; lane++) {
            uint32_t size = tally->sizes[answer][lane];
            largest[lane] = size > largest[lane] ? size : largest[lane];
            parts[lane] += size != 0;
            squares[lane] += size * size;
        }
    memcpy(tally->largest, largest, sizeof largest);
    memcpy(tally->parts, parts, sizeof parts);
    memcpy(tally->squares, squares, sizeof squares);
}

// Widening the bytes is most of the work for a small set, so it waits for a guess that may be
// wanted.
static TARGET bool tally_guesses(const mm_secrets *secrets, const uint32_t *guesses, int count,
                                 int least_parts, mm_tally *tally) {
    int answers = secrets->set->game->answers;
    size_t size_bytes = (size_t)answers * sizeof tally->sizes[0];
    bool one_run = secrets->set->count <= LONGEST_RUN, wanted = !one_run;
    counts last[MM_BLOCK / LANES];
    if (!one_run)
        memset(tally->sizes, 0, size_bytes);
    for (int lane = 0; lane < count; lane += LANES) {
        count_lanes(secrets, guesses + lane, count - lane < LANES ? (size_t)(count - lane) : LANES,
                    tally, lane, &last[lane / LANES]);
        wanted = wanted || most_outcomes(secrets, &last[lane / LANES]) >= least_parts;
    }
    if (!wanted)
        return false;
    if (one_run)
        memset(tally->sizes, 0, size_bytes);
    for (int lane = 0; lane < count; lane += LANES)
        add_counts(secrets, &last[lane / LANES], tally, lane);
    summarise(tally, answers);
    return true;
}
