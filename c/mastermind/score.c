#include "mastermind/score.h"

#include <stdlib.h>

#include "mastermind/vector/kernels.h"

void mm_score_secrets(const mm_game *game, cpu_level cpu, uint32_t guess, const uint32_t *secrets,
                      size_t count, uint32_t *answers) {
    if (!game->table) {
        mm_kernels_for(cpu)->score_secrets(
            game, guess, (mm_spelled){game->planes, game->stride, secrets, count}, answers);
        return;
    }
    for (size_t i = 0; i < count; i++)
        answers[i] = mm_table_row(game, secrets[i])[guess];
}

static void add_outcome(mm_secrets *secrets, int outcome, int answer) {
    secrets->outcome[secrets->outcomes] = (uint8_t)outcome;
    secrets->outcome_answer[secrets->outcomes++] = (uint8_t)answer;
}

static void list_scores(const mm_game *game, mm_secrets *secrets) {
    for (int contained = 0; contained <= game->pegs; contained++)
        for (int exact = 0; exact <= contained; exact++) {
            int score = contained * (game->pegs + 1) + exact;
            add_outcome(secrets, score, game->told[score]);
        }
}

static void list_features(const mm_set *set, uint8_t *feature) {
    const mm_game *game = set->game;
    int pegs = game->pegs, symbols = game->symbols;
    for (uint32_t i = 0; i < set->count; i++) {
        uint8_t earlier[MM_MAX_SYMBOLS] = {0};
        for (int peg = 0; peg < pegs; peg++) {
            int symbol = mm_symbol(game, set->codes[i], peg);
            *feature++ = (uint8_t)(peg * symbols + symbol);
            *feature++ = (uint8_t)(symbol * pegs + earlier[symbol]++);
        }
    }
}

static size_t packed_stride(const mm_set *set) {
    return (size_t)set->count + MM_BLOCK;
}

static void pack_planes(const mm_set *set, uint8_t *planes) {
    for (int peg = 0; peg < set->game->pegs; peg++)
        for (uint32_t i = 0; i < packed_stride(set); i++)
            *planes++ = i < set->count ? mm_symbol(set->game, set->codes[i], peg) : 0;
}

mm_secrets *mm_secrets_new(const mm_set *set) {
    const mm_game *game = set->game;
    mm_secrets *secrets = malloc(sizeof *secrets + packed_stride(set) * 2 * (size_t)game->pegs);
    if (!secrets)
        return NULL;
    *secrets =
        (mm_secrets){.set = set,
                     .in_blocks = game->table || (game->answering == MM_BY_SCORE &&
                                                  game->pegs * game->symbols <= MM_MAX_FEATURES)};
    if (!secrets->in_blocks) {
        pack_planes(set, secrets->features);
    } else if (game->table) {
        for (int answer = 0; answer < game->answers; answer++)
            add_outcome(secrets, answer, answer);
    } else {
        list_scores(game, secrets);
        list_features(set, secrets->features);
    }
    return secrets;
}

void mm_secrets_answers(const mm_secrets *secrets, cpu_level cpu, uint32_t guess, uint32_t start,
                        size_t count, uint32_t *answers) {
    mm_spelled some = {secrets->features + start, packed_stride(secrets->set), NULL, count};
    mm_kernels_for(cpu)->score_secrets(secrets->set->game, guess, some, answers);
}

void mm_secrets_parts(const mm_secrets *secrets, cpu_level cpu, uint32_t guess, mm_parts *parts) {
    enum { CHUNK = 1024 };
    uint32_t answers[CHUNK], size = secrets->set->count;
    mm_parts_clear(parts);
    for (uint32_t start = 0; start < size; start += CHUNK) {
        size_t count = size - start < CHUNK ? size - start : CHUNK;
        mm_secrets_answers(secrets, cpu, guess, start, count, answers);
        mm_parts_add(parts, answers, count);
    }
}
