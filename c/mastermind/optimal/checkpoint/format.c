#include "mastermind/optimal/checkpoint/format.h"

#include <string.h>

#include "mastermind/optimal/bounds/bounds.h"

static const char signature[CHECKPOINT_SIGNATURE_BYTES + 1] = "Parlour Mastermind checkpoint\n";

bool checkpoint_has_signature(byte_reader in) {
    return in.left >= CHECKPOINT_SIGNATURE_BYTES &&
           memcmp(in.next, signature, CHECKPOINT_SIGNATURE_BYTES) == 0;
}

static bool has_right_checksum(byte_reader whole) {
    byte_reader body = read_bytes(&whole, whole.left - 8);
    return read_number(&whole, 8) == bytes_hash(0, body.next, body.left);
}

optimal_fault checkpoint_decode(byte_reader in, search_identity expected, checkpoint *saved) {
    byte_reader whole = in;
    if (!checkpoint_has_signature(in))
        return OPTIMAL_NOT_A_CHECKPOINT;
    read_bytes(&in, CHECKPOINT_SIGNATURE_BYTES);
    uint64_t version = read_number(&in, 4);
    if (version > CHECKPOINT_VERSION)
        return OPTIMAL_NEWER_VERSION;
    uint64_t game = read_number(&in, 8), rules = read_number(&in, 8), options = read_number(&in, 8);
    saved->lower_bound = read_up_to(&in, IMPOSSIBLE);
    saved->tree = read_bytes(&in, read_number(&in, 8));
    saved->log = read_bytes(&in, in.left - 8);
    return in.failed || version == 0 || !has_right_checksum(whole) ? OPTIMAL_DAMAGED
           : game != expected.game                                 ? OPTIMAL_OTHER_GAME
           : rules != expected.rules                               ? OPTIMAL_OTHER_RULES
           : options != expected.options                           ? OPTIMAL_OTHER_OPTIONS
                                                                   : OPTIMAL_NO_FAULT;
}

void checkpoint_encode(byte_writer *out, search_identity identity, const checkpoint *saved) {
    write_bytes(out, signature, CHECKPOINT_SIGNATURE_BYTES);
    write_number(out, CHECKPOINT_VERSION, 4);
    write_number(out, identity.game, 8);
    write_number(out, identity.rules, 8);
    write_number(out, identity.options, 8);
    write_number(out, saved->lower_bound, 4);
    write_number(out, saved->tree.left, 8);
    write_bytes(out, saved->tree.next, saved->tree.left);
    write_bytes(out, saved->log.next, saved->log.left);
    out->failed |= saved->tree.failed || saved->log.failed;
    if (!out->failed)
        write_number(out, bytes_hash(0, out->data, out->length), 8);
}
