#include "bridge/graph/codec.h"

#include <errno.h>
#include <stdlib.h>

static inline void put_symbol(codec *coder, uint32_t number) {
    coder->end = write_symbol(coder->end, number);
}

static inline uint32_t known_number(const codec *coder, uintptr_t handle) {
    for (size_t place = codec_home(handle); coder->slot[place];
         place = (place + 1) % (2 * (size_t)CODEC_KNOWN))
        if (coder->handle[coder->slot[place] - 1] == handle)
            return coder->slot[place] - 1;
    return KEYS_ABSENT;
}

// The number of the symbol that has this head and the term's text, or KEYS_ABSENT.
static uint32_t look_up(codec *coder, symbol_head head, term_t term, unsigned conversion) {
    char *text = NULL;
    size_t length = 0;
    buf_mark_t buffers;
    PL_mark_string_buffers(&buffers);
    coder->text.size = 0;
    bool spelt = (!term || PL_get_nchars(term, &length, &text, conversion | REP_UTF8)) &&
                 length < TERM_MAX_BYTES && array_append(&coder->text, &head, sizeof head) &&
                 array_append(&coder->text, text, length);
    PL_release_string_buffers_from_mark(buffers);
    if (!spelt)
        return KEYS_ABSENT;
    key symbol = {coder->text.at, (uint32_t)coder->text.size};
    uint32_t hash = key_hash(symbol);
    codec_lock(coder);
    uint32_t number = coder->shared ? keys_add(coder->symbols, symbol, hash)
                                    : keys_find(coder->symbols, symbol, hash);
    codec_unlock(coder);
    coder->damaged |= number == KEYS_FAILED;
    return number == KEYS_FAILED ? KEYS_ABSENT : number;
}

static bool put_found(codec *coder, uint32_t number) {
    if (number != KEYS_ABSENT)
        put_symbol(coder, number);
    return number != KEYS_ABSENT;
}

static bool put_new_atom(codec *coder, term_t term, atom_t atom) {
    if (PL_term_type(term) != PL_ATOM)
        return false;
    uint32_t number = look_up(coder, (symbol_head){SYMBOL_ATOM, 0}, term, CVT_ATOM);
    codec_remember(coder, number, atom, 0);
    return put_found(coder, number);
}

static inline bool put_atom(codec *coder, term_t term, atom_t atom) {
    if (atom == coder->nil) {
        *coder->end++ = TOKEN_LIST;
        return true;
    }
    return put_found(coder, known_number(coder, atom)) || put_new_atom(coder, term, atom);
}

static uint32_t new_functor(codec *coder, functor_t functor) {
    term_t name = PL_new_term_ref();
    size_t arity = PL_functor_arity(functor);
    if (!name || arity >= TERM_MAX_BYTES || !PL_put_atom(name, PL_functor_name(functor)))
        return KEYS_ABSENT;
    bool is_nil = PL_get_nil(name);
    if (!is_nil && PL_term_type(name) != PL_ATOM)
        return KEYS_ABSENT;
    symbol_head head = {is_nil ? SYMBOL_NIL_FUNCTOR : SYMBOL_FUNCTOR, (uint32_t)arity};
    uint32_t number = look_up(coder, head, is_nil ? 0 : name, CVT_ATOM);
    codec_remember(coder, number, functor, head.arity + 1);
    return number;
}

static bool put_spelt_number(codec *coder, term_t term) {
    return put_found(coder, look_up(coder, (symbol_head){SYMBOL_NUMBER, 0}, term, CVT_RATIONAL));
}

// Not for a fraction, of which SWI-Prolog 10's PL_get_int64 makes some integer.
static bool put_integer(codec *coder, term_t term) {
    int64_t value;
    if (!PL_get_int64(term, &value))
        return put_spelt_number(coder, term);
    coder->end = write_integer(coder->end, value);
    return true;
}

// Prolog gives the parts of a fraction only as text, such as 1r6, or to those who link GMP.
static bool put_fraction(codec *coder, term_t term) {
    char *text;
    if (!PL_get_chars(term, &text, CVT_RATIONAL | BUF_DISCARDABLE))
        return false;
    errno = 0;
    int64_t numerator = strtoll(text, &text, 10), denominator = strtoll(text + 1, NULL, 10);
    if (errno)
        return put_spelt_number(coder, term);
    coder->end = write_fraction(coder->end, numerator, denominator);
    return true;
}

static bool put_float(codec *coder, term_t term) {
    double value;
    if (!PL_get_float(term, &value))
        return false;
    coder->end = write_float(coder->end, value);
    return true;
}

// Each call into Prolog costs as much as all else here, so the kind of a term is guessed from the
// last one in the same place, and a right guess takes no call to ask for it.
enum { GUESS_ATOM, GUESS_LIST, GUESS_COMPOUND, GUESS_INTEGER };

static inline uint8_t *guess_for(codec *coder, int depth, size_t argument) {
    return &coder->guesses[((size_t)depth * 16 + argument) % CODEC_GUESSES];
}

// References for the head and the tail of a list at each depth, made when first needed.
enum { DEPTHS_AT_ONCE = 4 };
typedef struct {
    codec *coder;
    term_t references[CODEC_MAX_DEPTH / DEPTHS_AT_ONCE];
    int depths;
} encoding;

static inline term_t references_at(encoding *work, int depth) {
    if (depth >= work->depths) {
        if (depth >= CODEC_MAX_DEPTH ||
            !(work->references[depth / DEPTHS_AT_ONCE] = PL_new_term_refs(2 * DEPTHS_AT_ONCE)))
            return 0;
        work->depths += DEPTHS_AT_ONCE;
    }
    return work->references[depth / DEPTHS_AT_ONCE] + 2 * (term_t)(depth % DEPTHS_AT_ONCE);
}

static bool put_other(encoding *work, term_t term, int depth, uint8_t *guess);

static inline bool put_term(encoding *work, term_t term, int depth, uint8_t *guess) {
    codec *coder = work->coder;
    atom_t atom;
    if (coder->end > coder->bytes + TERM_MAX_BYTES)
        return false;
    return *guess == GUESS_ATOM && PL_get_atom(term, &atom) ? put_atom(coder, term, atom)
                                                            : put_other(work, term, depth, guess);
}

// The one byte for an atom that has one and was seen lately, or 0. This is the cells' fast path.
static inline uint8_t recent_token(codec *coder, atom_t atom) {
    size_t place = codec_home(atom) % CODEC_RECENT;
    if (coder->recent[place].atom != atom) {
        uint32_t number = known_number(coder, atom);
        if (number >= SMALL_SYMBOLS)
            return 0;
        coder->recent[place].atom = atom;
        coder->recent[place].token = (uint8_t)(TOKEN_SMALL_SYMBOL + number);
    }
    return coder->recent[place].token;
}

// The list has been split into `head` and the reference after it.
static bool put_list(encoding *work, term_t head, int depth) {
    codec *coder = work->coder;
    term_t tail = head + 1;
    uint8_t *guess = guess_for(coder, depth + 1, 0);
    while (coder->end <= coder->bytes + TERM_MAX_BYTES) {
        uint8_t *token = coder->end++, cell;
        int count = 0;
        bool more;
        atom_t atom;
        do {
            if (*guess == GUESS_ATOM && PL_get_atom(head, &atom) &&
                (cell = recent_token(coder, atom)))
                *coder->end++ = cell;
            else if (coder->end > coder->bytes + TERM_MAX_BYTES ||
                     !put_other(work, head, depth + 1, guess))
                return false;
            count++;
        } while ((more = PL_get_list(tail, head, tail)) && count < LIST_RUN);
        if (!more && PL_get_nil(tail)) {
            *token = (uint8_t)(TOKEN_LIST + count);
            return true;
        }
        *token = (uint8_t)(TOKEN_OPEN_LIST + count - 1);
        if (!more)
            return put_term(work, tail, depth + 1, guess);
    }
    return false;
}

// The order of a dict's keys differs from one process to the next.
static bool put_dict(encoding *work, term_t term, int depth, uint8_t *guess) {
    term_t arguments = PL_new_term_refs(3);
    *work->coder->end++ = TOKEN_DICT;
    return arguments && PL_put_term(arguments, term) && call_dict_pairs(arguments) &&
           put_term(work, arguments + 1, depth + 1, guess) &&
           put_term(work, arguments + 2, depth + 1, guess);
}

static bool put_arguments(encoding *work, term_t term, size_t arity, term_t part, int depth) {
    for (size_t i = 1; i <= arity; i++)
        if (!_PL_get_arg(i, term, part) ||
            !put_term(work, part, depth + 1, guess_for(work->coder, depth + 1, i)))
            return false;
    return true;
}

static bool put_unforeseen(encoding *work, term_t term, term_t part, int depth, uint8_t *guess) {
    codec *coder = work->coder;
    atom_t atom;
    functor_t functor;
    switch (PL_term_type(term)) {
    case PL_NIL:
        return put_atom(coder, term, coder->nil);
    case PL_ATOM:
        *guess = GUESS_ATOM;
        return PL_get_atom(term, &atom) && put_atom(coder, term, atom);
    case PL_LIST_PAIR:
        *guess = GUESS_LIST;
        return PL_get_list(term, part, part + 1) && put_list(work, part, depth);
    case PL_TERM:
        *guess = GUESS_COMPOUND;
        return PL_get_functor(term, &functor) &&
               (put_found(coder, known_number(coder, functor)) ||
                put_found(coder, new_functor(coder, functor))) &&
               put_arguments(work, term, PL_functor_arity(functor), part, depth);
    case PL_INTEGER:
        *guess = GUESS_INTEGER;
        return put_integer(coder, term);
    case PL_RATIONAL:
        return put_fraction(coder, term);
    case PL_FLOAT:
        return put_float(coder, term);
    case PL_STRING:
        return put_found(coder, look_up(coder, (symbol_head){SYMBOL_STRING, 0}, term, CVT_STRING));
    case PL_DICT:
        return put_dict(work, term, depth, guess);
    default:
        return false;
    }
}

static bool put_other(encoding *work, term_t term, int depth, uint8_t *guess) {
    codec *coder = work->coder;
    term_t part = references_at(work, depth);
    functor_t functor;
    if (!part)
        return false;
    if (*guess == GUESS_LIST && PL_get_list(term, part, part + 1))
        return put_list(work, part, depth);
    if (*guess == GUESS_INTEGER && PL_is_integer(term))
        return put_integer(coder, term);
    if (*guess == GUESS_COMPOUND && PL_get_functor(term, &functor)) {
        // An atom has a functor too, which is that of a compound without arguments.
        uint32_t number = known_number(coder, functor);
        if (number != KEYS_ABSENT && coder->arguments[number] > 1) {
            put_symbol(coder, number);
            return put_arguments(work, term, coder->arguments[number] - 1, part, depth);
        }
    }
    return put_unforeseen(work, term, part, depth, guess);
}

key codec_encode(codec *coder, term_t term, bool is_name) {
    encoding work;
    work.coder = coder;
    work.depths = 0;
    coder->end = coder->bytes;
    if (!put_term(&work, term, 0, guess_for(coder, 0, is_name)))
        return (key){0};
    return (key){coder->bytes, (uint32_t)(coder->end - coder->bytes)};
}

bool codec_enter_symbols(shared_symbols *shared, term_t list, uint32_t count) {
    codec *coder = codec_new(shared->texts, shared);
    term_t rest = PL_copy_term_ref(list), symbol = PL_new_term_ref();
    functor_t functor;
    bool entered = coder && rest && symbol;
    for (uint32_t number = 0; entered && number < count; number++)
        entered = PL_get_list(rest, symbol, rest) &&
                  (PL_is_compound(symbol) && PL_get_functor(symbol, &functor)
                       ? new_functor(coder, functor) != KEYS_ABSENT
                       : codec_encode(coder, symbol, false).bytes != NULL) &&
                  keys_count(shared->texts) == number + 1;
    codec_free(coder);
    return entered || PL_domain_error("symbols", list);
}
