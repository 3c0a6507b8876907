// Estimates the processor time of a proof, by timing a random sample of its subtrees.
//
//     proof_cost PEGS SYMBOLS SECONDS TOTAL
//
// TOTAL is the best that is known. To prove it, each opening's parts need bounds that add up to it.
// A narrow search gives each part a total, and what those have to spare is taken off them by size.
// A subtree is then one second guess, searched against its part's bound. The dear ones are few, so
// they are drawn more often, and each time is divided by the chance of its draw.
#include <math.h>

#include "frontier.h"
#include "mastermind/optimal/search/strategy.h"
#include "support/random.h"

// A subtree is cut off after this share of the time.
enum { WIDTH = 4, LONGEST_SHARE = 6 };

typedef struct {
    const position *part;
    branching most;
    uint32_t opening, guess;
    int limit;
    double weight;
} subtree;

typedef struct {
    frontier game;
    int total;
    subtree *subtrees;
    size_t count;
    double weight;
} study;

static void list_part(worker self, study *work, uint32_t opening, const position *part, int limit) {
    branching most;
    ranked_guesses list = guesses_at(self, part, limit, &most);
    subtree *all = realloc(work->subtrees, (work->count + list.count + 1) * sizeof *all);
    if (!all)
        abort();
    work->subtrees = all;
    for (uint32_t rank = 0; rank < list.count; rank++) {
        double room = limit - list.items[rank].bound;
        double weight = room * room / sqrt(rank + 1.0);
        all[work->count++] = (subtree){part, most, opening, list.items[rank].guess, limit, weight};
        work->weight += weight;
    }
    free(list.items);
}

// The parts are kept to the end.
static void list_opening(worker self, study *work, uint32_t opening) {
    frontier *game = &work->game;
    optimal_problem narrow = {
        .secrets = game->secrets, .fixes_first = true, .first = opening, .width = WIDTH};
    optimal_result found = optimal_solve(&narrow, &game->run);
    split *made = position_split(self, &game->root, opening);
    if (!found.tree || !made)
        abort();
    double spare = (double)(found.total - work->total) / game->root.secrets.size;
    for (int i = 0; i < made->count; i++) {
        const position *part = &made->parts[i];
        int total = strategy_measure(found.tree->branches[i].tree, part->guesses_left).total;
        list_part(self, work, opening, part, total - (int)(spare * part->secrets.size));
    }
    optimal_tree_free(found.tree);
}

static const subtree *draw(const study *work, random_state *random) {
    double left = work->weight * random_below(random, 1 << 30) / (1 << 30);
    size_t drawn = 0;
    while (drawn + 1 < work->count && (left -= work->subtrees[drawn].weight) >= 0)
        drawn++;
    return &work->subtrees[drawn];
}

static double seconds_for(worker self, const frontier *game, const subtree *drawn) {
    double started = processor_seconds();
    self.shared->stopped = false;
    self.shared->deadline = job_clock_ms() + (int64_t)game->seconds * 1000 / LONGEST_SHARE;
    search_guess(self, drawn->part, drawn->most, drawn->guess, drawn->limit);
    double seconds = processor_seconds() - started;
    print_code(game->secrets->game, drawn->opening);
    printf(", %d left, ", drawn->part->secrets.size);
    print_code(game->secrets->game, drawn->guess);
    printf(": %.3f s%s\n", seconds, stopped(self) ? ", cut off" : "");
    return seconds;
}

static void sample(teammate *mate, void *context, uint32_t item) {
    (void)item;
    study *work = context;
    worker self = {&work->game.shared, mate};
    branching most;
    ranked_guesses openings = guesses_at(self, &work->game.root, work->total, &most);
    for (uint32_t i = 0; i < openings.count; i++)
        list_opening(self, work, openings.items[i].guess);
    free(openings.items);

    // A subtree that is drawn twice is in the table, so the sample stays a small share.
    size_t drawn = 0, most_drawn = work->count / 50;
    int64_t end = job_clock_ms() + (int64_t)work->game.seconds * 1000;
    double sum = 0, squares = 0;
    for (random_state random = random_stream(1, 0); drawn < most_drawn && job_clock_ms() < end;) {
        const subtree *next = draw(work, &random);
        double whole = seconds_for(self, &work->game, next) * work->weight / next->weight;
        sum += whole;
        squares += whole * whole;
        drawn++;
    }
    double mean = sum / (double)drawn;
    printf("%zu of %zu subtrees: %.0f s in all, with a standard error of %.0f s\n", drawn,
           work->count, mean, sqrt((squares / (double)drawn - mean * mean) / (double)drawn));
}

int main(int count, char **words) {
    static study work;
    if (count != 5 || !frontier_open(&work.game, words + 1)) {
        fputs("Give the pegs, symbols, seconds and total, for a game that the search accepts.\n",
              stderr);
        return EXIT_FAILURE;
    }
    work.total = number_in(words[4]);
    setvbuf(stdout, NULL, _IOLBF, 0);
    team_run(work.game.run.threads, NULL, sample, &work);
    return EXIT_SUCCESS;
}
