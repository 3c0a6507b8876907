#include "mastermind/set.h"

#include <stdlib.h>
#include <string.h>

#include "mastermind/score.h"
#include "support/random.h"

// Members are scored this many at a time, so that their answers stay in the first-level cache.
enum { CHUNK = 2048 };

mm_set *mm_set_new(const mm_game *game, uint32_t capacity) {
    mm_set *set = malloc(mm_set_bytes(capacity));
    if (set) {
        set->game = game;
        set->count = 0;
    }
    return set;
}

mm_set *mm_set_trim(mm_set *set) {
    mm_set *trimmed = realloc(set, mm_set_bytes(set->count));
    return trimmed ? trimmed : set;
}

mm_set *mm_set_all(const mm_game *game) {
    mm_set *set = mm_set_new(game, game->count);
    if (!set)
        return NULL;
    uint32_t count = set->count = game->count;
    for (uint32_t code = 0; code < count; code++)
        set->codes[code] = code;
    return set;
}

mm_set *mm_set_secrets(const mm_game *game) {
    mm_set *set = mm_set_new(game, game->secret_count);
    for (; set && set->count < game->secret_count; set->count++)
        set->codes[set->count] = mm_secret(game, set->count);
    return set;
}

static int by_number(const void *one, const void *other) {
    uint32_t a = *(const uint32_t *)one, b = *(const uint32_t *)other;
    return (a > b) - (a < b);
}

void mm_sort_codes(uint32_t *codes, uint32_t count) {
    qsort(codes, count, sizeof *codes, by_number);
}

void mm_set_sort(mm_set *set) {
    mm_sort_codes(set->codes, set->count);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < set->count; i++)
        if (kept == 0 || set->codes[i] != set->codes[kept - 1])
            set->codes[kept++] = set->codes[i];
    set->count = kept;
}

bool mm_set_can_answer(const mm_set *set) {
    for (uint32_t i = 0; set->game->table_rows && i < set->count; i++)
        if (set->game->table_rows[set->codes[i]] == MM_NO_ROW)
            return false;
    return true;
}

static uint32_t score_chunk(const mm_set *set, cpu_level cpu, uint32_t guess, uint32_t start,
                            uint32_t *answers) {
    uint32_t count = set->count - start < CHUNK ? set->count - start : CHUNK;
    mm_score_secrets(set->game, cpu, guess, set->codes + start, count, answers);
    return count;
}

mm_set *mm_set_fitting(const mm_set *set, cpu_level cpu, const mm_clue *clues, int count, int least,
                       int most) {
    mm_set *kept = mm_set_new(set->game, set->count);
    for (uint32_t start = 0; kept && start < set->count; start += CHUNK) {
        uint32_t answers[CHUNK];
        int lies[CHUNK] = {0};
        for (const mm_clue *clue = clues; clue < clues + count; clue++) {
            uint32_t scored = score_chunk(set, cpu, clue->guess, start, answers);
            for (uint32_t i = 0; i < scored; i++)
                lies[i] += answers[i] != (uint32_t)clue->answer;
        }
        uint32_t size = kept->count;
        for (uint32_t i = 0; i < CHUNK && start + i < set->count; i++) {
            kept->codes[size] = set->codes[start + i];
            size += lies[i] >= least && lies[i] <= most;
        }
        kept->count = size;
    }
    return kept ? mm_set_trim(kept) : NULL;
}

mm_set *mm_set_hard_guesses(const mm_set *pool, mm_clue clue) {
    mm_set *kept = mm_set_new(pool->game, pool->count);
    for (uint32_t i = 0; kept && i < pool->count; i++)
        if (mm_keeps_clue(pool->game, pool->codes[i], clue))
            kept->codes[kept->count++] = pool->codes[i];
    return kept ? mm_set_trim(kept) : NULL;
}

mm_parts *mm_set_parts(const mm_set *set, cpu_level cpu, uint32_t guess) {
    mm_parts *parts = mm_parts_new(set->game, set->count);
    if (!parts)
        return NULL;
    uint32_t answers[CHUNK];
    for (uint32_t start = 0; start < set->count; start += CHUNK)
        mm_parts_add(parts, answers, score_chunk(set, cpu, guess, start, answers));
    qsort(parts->answers, parts->count, sizeof *parts->answers, by_number);
    return parts;
}

bool mm_set_split(const mm_set *set, cpu_level cpu, uint32_t guess, const mm_parts *parts,
                  mm_set **members) {
    for (uint32_t part = 0; part < parts->count; part++)
        if (!(members[part] = mm_set_new(set->game, mm_part_size(parts, part)))) {
            while (part > 0)
                free(members[--part]);
            return false;
        }
    uint32_t answers[CHUNK], place;
    for (uint32_t start = 0; start < set->count; start += CHUNK) {
        uint32_t count = score_chunk(set, cpu, guess, start, answers);
        for (uint32_t i = 0; i < count; i++) {
            mm_find_place(parts->answers, parts->count, answers[i], &place);
            members[place]->codes[members[place]->count++] = set->codes[start + i];
        }
    }
    return true;
}

mm_set *mm_set_sample(const mm_set *set, uint32_t most) {
    uint32_t count = most < set->count ? most : set->count;
    mm_set *sample = mm_set_new(set->game, count);
    if (!sample)
        return NULL;
    // One member from each of `count` equal stretches.
    random_state random = random_stream(0, 0);
    for (uint64_t i = 0; i < count; i++) {
        uint32_t start = (uint32_t)(i * set->count / count);
        uint32_t end = (uint32_t)((i + 1) * set->count / count);
        sample->codes[sample->count++] = set->codes[start + random_below(&random, end - start)];
    }
    return sample;
}
