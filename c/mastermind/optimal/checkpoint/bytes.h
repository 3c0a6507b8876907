// Little-endian numbers in a row of bytes, for checkpoints and for messages between ranks.
// A failure sticks, so it is enough to look once, at the end.
#ifndef PARLOUR_MASTERMIND_OPTIMAL_BYTES_H
#define PARLOUR_MASTERMIND_OPTIMAL_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "support/random.h"

// Begin with zeros, and release `data` with free().
typedef struct {
    uint8_t *data;
    size_t length, room;
    bool failed; // for lack of memory
} byte_writer;

void write_bytes(byte_writer *out, const void *data, size_t length);
void write_number(byte_writer *out, uint64_t number, int width);

typedef struct {
    const uint8_t *next;
    size_t left;
    bool failed;
} byte_reader;

// Past the end, these fail the reader and give nothing.
byte_reader read_bytes(byte_reader *in, size_t length);
uint64_t read_number(byte_reader *in, int width);

// Four bytes. Fails the reader, and gives 0, if they hold more than `most`.
int read_up_to(byte_reader *in, int most);

static inline byte_reader reader_of(const byte_writer *written) {
    return (byte_reader){written->data, written->length, written->failed};
}

// Every step is a bijection, so damage within one 8-byte word always changes the result.
uint64_t bytes_hash(uint64_t seed, const uint8_t *data, size_t length);

#endif
