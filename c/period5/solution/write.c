// Writing a finished draft in the file format.
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "period5/solution/build.h"
#include "support/files.h"

enum { CHUNK_BLOCKS = 1024, CHUNK_BYTES = CHUNK_BLOCKS * P5_BLOCK_BYTES };

typedef struct {
    const p5_draft *draft;
    p5_header header;
    p5_extents extents;
    int descriptor;
    job *run;
    atomic_int cause; // the errno of a write that failed
} writer;

static p5_header header_of(const p5_draft *draft) {
    p5_header header = {.version = P5_FORMAT_VERSION,
                        .size = (uint32_t)draft->layout->rules->size,
                        .fingerprint = draft->layout->fingerprint,
                        .entries = draft->layout->entries,
                        .exceptions = draft->exception_count,
                        .tallies = draft->tallies};
    memcpy(header.magic, P5_MAGIC, sizeof header.magic);
    memcpy(header.values, draft->values, sizeof header.values);
    header.checksum = p5_header_checksum(&header);
    return header;
}

static void write_at(writer *out, uint64_t offset, const void *bytes, uint64_t length) {
    int cause = out->cause ? 0 : file_write_at(out->descriptor, offset, bytes, length);
    if (cause)
        out->cause = cause;
}

// A stretch of the body, at an offset into it.
typedef struct {
    uint64_t offset, length;
    unsigned char *bytes;
} stretch;

static void copy_overlap(stretch to, stretch from) {
    uint64_t begin = to.offset > from.offset ? to.offset : from.offset;
    uint64_t to_end = to.offset + to.length, from_end = from.offset + from.length;
    uint64_t end = to_end < from_end ? to_end : from_end;
    if (begin < end)
        memcpy(to.bytes + (begin - to.offset), from.bytes + (begin - from.offset), end - begin);
}

static void fill_chunk(const writer *out, stretch chunk) {
    const p5_draft *draft = out->draft;
    memset(chunk.bytes, 0, chunk.length);
    copy_overlap(chunk, (stretch){0, out->header.entries, draft->codes});
    copy_overlap(chunk,
                 (stretch){out->extents.exceptions, draft->exception_count * sizeof(p5_exception),
                           (unsigned char *)draft->exceptions});
    copy_overlap(chunk, (stretch){out->extents.tally, draft->tallies * sizeof(p5_tally),
                                  (unsigned char *)draft->tally});
}

static void write_chunk(void *context, int worker, uint64_t number) {
    (void)worker;
    writer *out = context;
    if (out->cause)
        return;
    uint64_t first = number * CHUNK_BLOCKS, left = out->extents.blocks - first;
    uint64_t blocks = left < CHUNK_BLOCKS ? left : CHUNK_BLOCKS;
    unsigned char bytes[CHUNK_BYTES];
    stretch chunk = {first * P5_BLOCK_BYTES, blocks * P5_BLOCK_BYTES, bytes};
    fill_chunk(out, chunk);
    uint64_t checksums[CHUNK_BLOCKS];
    for (uint64_t i = 0; i < blocks; i++)
        checksums[i] = p5_block_checksum(&out->header, first + i, bytes + i * P5_BLOCK_BYTES);

    uint64_t body = sizeof out->header, body_end = body + out->extents.blocks * P5_BLOCK_BYTES;
    write_at(out, body + chunk.offset, bytes, chunk.length);
    write_at(out, body_end + first * sizeof *checksums, checksums, blocks * sizeof *checksums);
    // This leaves less for the fsync that nothing can interrupt.
    file_start_syncing(out->descriptor, body + chunk.offset, chunk.length);
    job_advance(out->run, blocks);
}

p5_fault p5_write_table(const p5_draft *draft, int descriptor, job *run) {
    writer out = {.draft = draft, .header = header_of(draft), .descriptor = descriptor, .run = run};
    out.extents = p5_extents_of(&out.header);
    run->done = 0;
    run->total = out.extents.blocks;
    write_at(&out, 0, &out.header, sizeof out.header);
    job_for_each(run, (out.extents.blocks + CHUNK_BLOCKS - 1) / CHUNK_BLOCKS, write_chunk, &out);
    if (out.cause)
        return (p5_fault){.kind = P5_UNWRITABLE, .cause = out.cause};
    return (p5_fault){.kind = job_cancelled(run) ? P5_CANCELLED : P5_NO_FAULT};
}
