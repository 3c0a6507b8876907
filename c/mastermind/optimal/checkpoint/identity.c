#include "mastermind/optimal/checkpoint/identity.h"

#include "mastermind/optimal/checkpoint/bytes.h"
#include "support/random.h"

static uint64_t with(uint64_t hash, uint64_t number) {
    return random_mix(hash + RANDOM_GOLDEN_RATIO) ^ number;
}

// Only the order of the answers counts, not their numbers. One peg cannot be alone out of place.
static uint64_t hash_told(uint64_t hash, const mm_game *game) {
    uint8_t told[MM_MAX_ANSWERS];
    int count = 0;
    for (int contained = 0; contained <= game->pegs; contained++)
        for (int exact = 0; exact <= contained; exact++)
            if (contained < game->pegs || exact != game->pegs - 1)
                told[count++] = game->told[contained * (game->pegs + 1) + exact];
    for (int one = 0; one < count; one++)
        for (int other = 0; other < count; other++)
            hash = with(hash, told[one] < told[other]);
    return hash;
}

static uint64_t hash_rules(const mm_set *secrets) {
    const mm_game *game = secrets->game;
    uint64_t hash = game->table
                        ? bytes_hash(0, game->table, (size_t)game->secret_count * game->count)
                    : game->answering == MM_BY_MARKS ? with(0, MM_BY_MARKS)
                                                     : hash_told(0, game);
    for (uint32_t i = 0; game->table && game->secrets && i < game->secret_count; i++)
        hash = with(hash, game->secrets[i]);
    for (int peg = 0; peg < game->pegs; peg++)
        hash = bytes_hash(hash, game->planes + peg * game->stride, game->count);
    for (uint32_t i = 0; i < secrets->count; i++)
        hash = with(hash, secrets->codes[i]);
    return hash;
}

search_identity identity_of(const optimal_problem *problem) {
    const mm_game *game = problem->secrets->game;
    uint64_t first = problem->fixes_first ? problem->first + 1 : 0;
    uint64_t most = problem->least_worst_case ? UINT64_MAX : (uint64_t)problem->max_guesses;
    uint64_t limits = with(with(0, most), problem->width);
    if (problem->hard)
        limits = with(limits, problem->played_count);
    for (size_t i = 0; problem->hard && i < problem->played_count; i++)
        limits = with(limits, problem->played[i]);
    return (search_identity){.game = with(with(with(0, game->pegs), game->symbols), game->repeats),
                             .rules = hash_rules(problem->secrets),
                             .options = with(with(limits, first), problem->consistent)};
}
