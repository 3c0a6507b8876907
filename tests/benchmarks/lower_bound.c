// Raises the lower bound of a game's optimum for a time, and prints each bound that it proves.
//
//     lower_bound PEGS SYMBOLS SECONDS
//
// A proof works depth first, so its own lower bound hardly moves until the end. This refutes every
// opening against a limit that rises in steps.
#include "frontier.h"

enum { SECRETS_PER_STEP = 100 };

static void raise_in_steps(teammate *mate, void *context, uint32_t item) {
    (void)item;
    frontier *game = context;
    worker self = {&game->shared, mate};
    branching most;
    ranked_guesses openings = guesses_at(self, &game->root, IMPOSSIBLE, &most);
    game->shared.deadline = job_clock_ms() + (int64_t)game->seconds * 1000;
    for (int limit = 0, least = 0; least >= limit;) {
        limit = least + game->root.secrets.size / SECRETS_PER_STEP + 1;
        least = IMPOSSIBLE;
        for (uint32_t i = 0; i < openings.count; i++) {
            ranked_guess *opening = &openings.items[i];
            if (opening->bound < limit)
                opening->bound = search_guess(self, &game->root, most, opening->guess, limit);
            least = smaller(least, opening->bound);
        }
        if (stopped(self))
            break;
        printf("%s %d, after %.0f s of processor time\n", least < limit ? "exactly" : "at least",
               least, processor_seconds());
        fflush(stdout);
    }
    free(openings.items);
}

int main(int count, char **words) {
    static frontier game;
    if (count != 4 || !frontier_open(&game, words + 1)) {
        fputs("Give the pegs, symbols and seconds, for a game that the search accepts.\n", stderr);
        return EXIT_FAILURE;
    }
    team_run(game.run.threads, NULL, raise_in_steps, &game);
    return EXIT_SUCCESS;
}
