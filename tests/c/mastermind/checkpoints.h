// What the fuzzer and the tests of checkpoints, ranks and widths share.
#ifndef PARLOUR_TESTS_MASTERMIND_CHECKPOINTS_H
#define PARLOUR_TESTS_MASTERMIND_CHECKPOINTS_H

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "mastermind/optimal/checkpoint/bytes.h"
#include "mastermind/optimal/optimal.h"
#include "mastermind/shapes.h"

static inline mm_game *usual_game(int pegs, int symbols) {
    mm_game *game = mm_game_new(pegs, symbols, true, NULL);
    uint8_t told[MM_MAX_ANSWERS] = {0};
    int answers = 0;
    for (int contained = 0; contained <= pegs; contained++)
        for (int exact = 0; exact <= contained; exact++)
            told[contained * (pegs + 1) + exact] = (uint8_t)answers++;
    mm_game_tell_scores(game, answers, answers - 1, told);
    return game;
}

static inline mm_set *every_code(const mm_game *game) {
    mm_set *set = mm_set_new(game, game->count);
    for (uint32_t code = 0; code < game->count; code++)
        set->codes[set->count++] = code;
    return set;
}

// As the state of a group of tests.
static inline int make_classic(void **state) {
    *state = every_code(usual_game(4, 6));
    return 0;
}

static inline int free_classic(void **state) {
    mm_set *all = *state;
    mm_game_free((mm_game *)all->game);
    free(all);
    return 0;
}

static inline bool same_tree(const optimal_tree *one, const optimal_tree *other) {
    if (!one || !other)
        return one == other;
    bool same = one->guess == other->guess && one->count == other->count;
    for (int i = 0; same && i < one->count; i++)
        same = one->branches[i].answer == other->branches[i].answer &&
               same_tree(one->branches[i].tree, other->branches[i].tree);
    return same;
}

// An empty file of this process's own.
static inline const char *scratch_file(void) {
    static char path[4096];
    const char *folder = getenv("TMPDIR");
    snprintf(path, sizeof path, "%s/parlour-checkpoint-XXXXXX", folder ? folder : "/tmp");
    close(mkstemp(path));
    return path;
}

static inline void put_file(const char *path, const uint8_t *bytes, size_t length) {
    FILE *out = fopen(path, "wb");
    if (!out || fwrite(bytes, 1, length, out) != length || fclose(out) != 0)
        abort();
}

static inline byte_writer file_bytes(const char *path) {
    byte_writer content = {0};
    FILE *in = fopen(path, "rb");
    if (!in)
        abort();
    for (int byte; (byte = getc(in)) != EOF;)
        write_number(&content, (uint64_t)byte, 1);
    if (fclose(in) != 0 || !content.data)
        abort();
    return content;
}

// Makes the checksum right again.
static inline void reseal(uint8_t *bytes, size_t length) {
    if (length < 8)
        return;
    uint64_t checksum = bytes_hash(0, bytes, length - 8);
    for (int i = 0; i < 8; i++)
        bytes[length - 8 + i] = (uint8_t)(checksum >> 8 * i);
}

#endif
