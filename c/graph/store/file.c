#include "graph/store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/checksum.h"

enum { ALIGNMENT = 16, BYTE_ORDER_MARK = 0x01020304, BYTES_AT_ONCE = 1 << 24 };
static const char magic[16] = "Parlour graph";

_Static_assert(sizeof(graph_header) % ALIGNMENT == 0, "the first section must be aligned");

static size_t padded(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static uint64_t header_sum(const graph_header *header) {
    return checksum(0, header, offsetof(graph_header, checksum));
}

// Ties each block to its place in this very file.
static uint64_t section_seed(const graph_header *header, int section) {
    return header->checksum + ((uint64_t)section << 48);
}

static bool pad(FILE *file, size_t size) {
    static const char zeros[ALIGNMENT];
    return fwrite(zeros, 1, padded(size) - size, file) == padded(size) - size;
}

static bool write_section(const job *run, FILE *file, const array *section, uint64_t seed) {
    for (size_t offset = 0; offset < section->size; offset += BYTES_AT_ONCE) {
        size_t left = section->size - offset, length = left < BYTES_AT_ONCE ? left : BYTES_AT_ONCE;
        if (job_cancelled(run) || !fwrite((const char *)section->at + offset, length, 1, file))
            return false;
    }
    if (!pad(file, section->size))
        return false;
    for (size_t block = 0; block < array_blocks(section); block++) {
        uint64_t sum = array_block_sum(section, seed, block);
        if (!fwrite(&sum, sizeof sum, 1, file))
            return false;
    }
    return pad(file, array_blocks(section) * sizeof(uint64_t));
}

int graph_write(const job *run, graph *game, const char identity[GRAPH_IDENTITY],
                const char *path) {
    graph_header header = {
        .version = GRAPH_FILE_VERSION, .byte_order = BYTE_ORDER_MARK, .summary = game->summary};
    memcpy(header.magic, magic, sizeof magic);
    memcpy(header.identity, identity, GRAPH_IDENTITY);
    graph_sections all = sections_of(game);
    for (int i = 0; i < GRAPH_SECTIONS; i++)
        header.sizes[i] = all.at[i]->size;
    header.checksum = header_sum(&header);

    FILE *file = fopen(path, "wbe");
    if (!file)
        return errno;
    errno = ECANCELED;
    bool written = fwrite(&header, sizeof header, 1, file);
    for (int i = 0; written && i < GRAPH_SECTIONS; i++)
        written = write_section(run, file, all.at[i], section_seed(&header, i));
    int cause = written ? 0 : errno;
    return fclose(file) != 0 && !cause ? errno : cause;
}

static bool place_sections(graph *game, const graph_header *header, size_t size) {
    graph_sections all = sections_of(game);
    char *bytes = (char *)header;
    size_t offset = sizeof *header;
    for (int i = 0; i < GRAPH_SECTIONS; i++) {
        array section = {.size = header->sizes[i], .seed = section_seed(header, i)};
        if (section.size > size)
            return false;
        size_t sums = offset + padded(section.size);
        size_t end = sums + padded(array_blocks(&section) * sizeof(uint64_t));
        if (end > size)
            return false;
        section.at = bytes + offset;
        section.sums = (const uint64_t *)(bytes + sums);
        section.checked = calloc(array_blocks(&section) + 1, sizeof *section.checked);
        *all.at[i] = section;
        if (!section.checked)
            return false;
        offset = end;
    }
    return offset == size;
}

static bool summary_is_sound(const graph *game) {
    const graph_summary *summary = &game->summary;
    if (game->states.ends.size / sizeof(uint64_t) > GRAPH_MAX_STATES ||
        game->names.ends.size / sizeof(uint64_t) > GRAPH_MAX_OUTCOMES - OUTCOME_NAMED ||
        summary->player_count > 2 || !(summary->bound >= 0 && summary->bound <= GRAPH_ACCURACY))
        return false;
    for (uint32_t i = 0; i < summary->player_count; i++)
        if (summary->players[i] < OUTCOME_NAMED || summary->players[i] >= graph_outcomes(game))
            return false;
    return true;
}

graph *graph_from_bytes(const void *bytes, size_t size, const char identity[GRAPH_IDENTITY]) {
    const graph_header *header = bytes;
    if (size < sizeof *header || memcmp(header->magic, magic, sizeof magic) != 0 ||
        header->version != GRAPH_FILE_VERSION || header->byte_order != BYTE_ORDER_MARK ||
        header->checksum != header_sum(header) ||
        memcmp(header->identity, identity, GRAPH_IDENTITY) != 0)
        return NULL;
    graph *game = calloc(1, sizeof *game);
    if (!game)
        return NULL;
    game->summary = header->summary;
    if (place_sections(game, header, size) && summary_is_sound(game))
        return game;
    graph_free(game);
    return NULL;
}

bool graph_is_intact(graph *game) {
    graph_sections all = sections_of(game);
    for (int i = 0; i < GRAPH_SECTIONS; i++)
        if (all.at[i]->size && !array_read(all.at[i], 0, all.at[i]->size))
            return false;
    return true;
}

graph *graph_open(const char *path, const char identity[GRAPH_IDENTITY]) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return NULL;
    struct stat about;
    size_t size = fstat(descriptor, &about) == 0 && S_ISREG(about.st_mode) ? about.st_size : 0;
    void *mapping = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0) : MAP_FAILED;
    close(descriptor);
    if (mapping == MAP_FAILED)
        return NULL;
    graph *game = graph_from_bytes(mapping, size, identity);
    if (!game) {
        munmap(mapping, size);
        return NULL;
    }
    game->mapping = mapping;
    game->mapping_size = size;
    return game;
}
