#include "mastermind/optimal/checkpoint/bytes.h"

#include <stdlib.h>
#include <string.h>

void write_bytes(byte_writer *out, const void *data, size_t length) {
    if (out->failed || length == 0)
        return;
    if (length > out->room - out->length) {
        size_t room = 2 * (out->length + length) + 64;
        uint8_t *larger = realloc(out->data, room);
        out->failed = !larger;
        if (!larger)
            return;
        out->data = larger;
        out->room = room;
    }
    memcpy(out->data + out->length, data, length);
    out->length += length;
}

void write_number(byte_writer *out, uint64_t number, int width) {
    uint8_t digits[sizeof number];
    for (size_t i = 0; i < sizeof number; i++)
        digits[i] = (uint8_t)(number >> 8 * i);
    write_bytes(out, digits, width);
}

byte_reader read_bytes(byte_reader *in, size_t length) {
    in->failed |= length > in->left;
    if (in->failed || length == 0)
        return (byte_reader){.failed = in->failed};
    byte_reader part = {in->next, length, false};
    in->next += length;
    in->left -= length;
    return part;
}

static uint64_t number_at(const uint8_t *digits, size_t width) {
    uint64_t number = 0;
    for (size_t i = 0; i < width; i++)
        number |= (uint64_t)digits[i] << 8 * i;
    return number;
}

uint64_t read_number(byte_reader *in, int width) {
    byte_reader digits = read_bytes(in, width);
    return number_at(digits.next, digits.left);
}

int read_up_to(byte_reader *in, int most) {
    uint64_t number = read_number(in, 4);
    in->failed |= number > (uint64_t)most;
    return in->failed ? 0 : (int)number;
}

uint64_t bytes_hash(uint64_t seed, const uint8_t *data, size_t length) {
    uint64_t hash = random_mix(seed + RANDOM_GOLDEN_RATIO) + length;
    for (; length > sizeof hash; length -= sizeof hash, data += sizeof hash)
        hash = random_mix(hash ^ number_at(data, sizeof hash));
    return random_mix(hash ^ number_at(data, length));
}
