#include "bridge/graph/codec.h"

#include <stdlib.h>

codec *codec_new(keys *symbols, shared_symbols *shared) {
    codec *coder = malloc(sizeof *coder);
    if (!coder)
        return NULL;
    memset(coder, 0, offsetof(codec, bytes));
    coder->symbols = symbols;
    coder->shared = shared;
    coder->nil = ATOM_nil;
    return coder;
}

void codec_free(codec *coder) {
    if (!coder)
        return;
    for (int number = 0; number < CODEC_KNOWN; number++)
        if (coder->handle[number] && !coder->arguments[number])
            PL_unregister_atom(coder->handle[number]);
    array_free(&coder->text);
    free(coder);
}

void codec_remember(codec *coder, uint32_t number, uintptr_t handle, uint32_t arguments) {
    if (number >= CODEC_KNOWN || coder->handle[number])
        return;
    // Or the garbage collector could give this handle to another atom.
    if (!arguments)
        PL_register_atom(handle);
    coder->handle[number] = handle;
    coder->arguments[number] = arguments;
    size_t place = codec_home(handle);
    while (coder->slot[place])
        place = (place + 1) % (2 * (size_t)CODEC_KNOWN);
    coder->slot[place] = (uint16_t)(number + 1);
}

void codec_lock(const codec *coder) {
    if (coder->shared)
        symbols_lock(coder->shared);
}

void codec_unlock(const codec *coder) {
    if (coder->shared)
        symbols_unlock(coder->shared);
}

bool call_dict_pairs(term_t arguments) {
    return PL_call_predicate(NULL, PL_Q_NODEBUG | PL_Q_PASS_EXCEPTION,
                             PL_predicate("dict_pairs", 3, "system"), arguments);
}
