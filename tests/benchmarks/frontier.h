// What the programs share that study a game too large to prove: a search without a strategy.
#ifndef PARLOUR_TESTS_BENCHMARKS_FRONTIER_H
#define PARLOUR_TESTS_BENCHMARKS_FRONTIER_H

#include <time.h>

#include "mastermind/checkpoints.h"
#include "mastermind/optimal/search/ordering.h"
#include "mastermind/optimal/search/search.h"

typedef struct {
    mm_set *secrets;
    job run;
    search shared;
    secret_id members[OPTIMAL_MAX_SECRETS];
    position root;
    int seconds; // of the clock, that the study may take
} frontier;

static inline int number_in(const char *word) {
    return (int)strtol(word, NULL, 10);
}

// The words are the pegs, the symbols and the seconds.
static inline bool frontier_open(frontier *game, char **words) {
    game->secrets = every_code(usual_game(number_in(words[0]), number_in(words[1])));
    game->seconds = number_in(words[2]);
    game->run = (job){.cpu = cpu_best_level(), .threads = cpu_cores()};
    game->shared = (search){.max_guesses = OPTIMAL_MAX_CODES, .run = &game->run};
    if (!optimal_accepts(game->secrets))
        return false;
    for (uint32_t i = 0; i < game->secrets->count; i++)
        game->members[i] = (secret_id)i;
    game->root = (position){.secrets = {game->members, (int)game->secrets->count},
                            .guesses_left = OPTIMAL_MAX_CODES,
                            .pool = &game->shared.table.all};
    return transpositions_create(&game->shared.transpositions, (size_t)4 << 30) &&
           table_create(&game->shared.table, game->secrets, &game->run);
}

// One of each class of equivalent guesses whose bound is below the limit, the most promising first.
static inline ranked_guesses guesses_at(worker self, const position *here, int limit,
                                        branching *most) {
    guess_bounds bounds;
    if (!guess_bounds_compute(self, here, KEEP_DOMINATED, &bounds))
        abort();
    ranked_guesses list = ordering_take(self, &bounds, limit, NULL);
    *most = bounds.most;
    guess_bounds_release(&bounds);
    return list;
}

static inline void print_code(const mm_game *game, uint32_t code) {
    for (int peg = 0; peg < game->pegs; peg++)
        printf("%d", mm_symbol(game, code, peg) + 1);
}

static inline double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

#endif
