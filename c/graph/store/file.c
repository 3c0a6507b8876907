#include "graph/store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/checksum.h"
#include "support/files.h"

enum { ALIGNMENT = 16, BYTE_ORDER_MARK = 0x01020304 };
// A thread writes so much of a section at a time.
enum { PIECE = 1 << 22, PIECE_BLOCKS = PIECE / ARRAY_BLOCK };
static const char magic[16] = "Parlour graph";

_Static_assert(sizeof(graph_header) % ALIGNMENT == 0, "the first section must be aligned");

static size_t padded(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static size_t sums_size(const array *section) {
    return padded(array_blocks(section) * sizeof(uint64_t));
}

static uint64_t header_sum(const graph_header *header) {
    return checksum(0, header, offsetof(graph_header, checksum));
}

// Ties each block to its place in this very file.
static uint64_t section_seed(const graph_header *header, int section) {
    return header->checksum + ((uint64_t)section << 48);
}

typedef struct {
    int descriptor;
    // The errno of a failure.
    atomic_int cause;
    const graph_header *header;
    graph_sections all;
    // Where each section begins in the file, and the number of its first piece.
    size_t offsets[GRAPH_SECTIONS + 1], pieces[GRAPH_SECTIONS + 1];
} writer;

static void write_at(writer *out, size_t offset, const void *bytes, size_t length) {
    int cause = file_write_at(out->descriptor, offset, bytes, length);
    if (cause)
        out->cause = cause;
}

static void write_piece(void *context, int worker, uint64_t piece) {
    (void)worker;
    writer *out = context;
    if (out->cause)
        return;
    int i = 0;
    while (piece >= out->pieces[i + 1])
        i++;
    const array *section = out->all.at[i];
    size_t first = (piece - out->pieces[i]) * PIECE_BLOCKS, start = first * ARRAY_BLOCK, blocks = 0;
    size_t length = section->size - start < PIECE ? section->size - start : PIECE;
    uint64_t sums[PIECE_BLOCKS];
    for (; blocks * ARRAY_BLOCK < length; blocks++)
        sums[blocks] = array_block_sum(section, section_seed(out->header, i), first + blocks);
    if (length == PIECE)
        file_prepare(out->descriptor, out->offsets[i] + start, length);
    write_at(out, out->offsets[i] + start, (const char *)section->at + start, length);
    write_at(out, out->offsets[i] + padded(section->size) + first * sizeof *sums, sums,
             blocks * sizeof *sums);
}

int graph_write(const job *run, graph *game, const char identity[GRAPH_IDENTITY],
                const char *path) {
    graph_header header = {
        .version = GRAPH_FILE_VERSION, .byte_order = BYTE_ORDER_MARK, .summary = game->summary};
    memcpy(header.magic, magic, sizeof magic);
    memcpy(header.identity, identity, GRAPH_IDENTITY);
    writer out = {.header = &header, .all = sections_of(game), .offsets = {sizeof header}};
    for (int i = 0; i < GRAPH_SECTIONS; i++) {
        const array *section = out.all.at[i];
        header.sizes[i] = section->size;
        out.offsets[i + 1] = out.offsets[i] + padded(section->size) + sums_size(section);
        out.pieces[i + 1] = out.pieces[i] + (section->size + PIECE - 1) / PIECE;
    }
    header.checksum = header_sum(&header);

    out.descriptor = open(path, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (out.descriptor < 0)
        return errno;
    if (ftruncate(out.descriptor, (off_t)out.offsets[GRAPH_SECTIONS]) != 0)
        out.cause = errno;
    write_at(&out, 0, &header, sizeof header);
    job few = {.threads = 1};
    job_for_each(out.offsets[GRAPH_SECTIONS] < PIECE ? &few : run, out.pieces[GRAPH_SECTIONS],
                 write_piece, &out);
    if (close(out.descriptor) != 0)
        out.cause = errno;
    return job_cancelled(run) ? ECANCELED : out.cause;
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
        size_t end = sums + sums_size(&section);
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
    if (game->states.ends.size / sizeof(uint32_t) > GRAPH_MAX_STATES ||
        game->names.ends.size / sizeof(uint32_t) > GRAPH_MAX_OUTCOMES - OUTCOME_NAMED ||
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
