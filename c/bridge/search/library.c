// Loading a library of compiled rules, and asking it directly.
#include <dlfcn.h>
#include <stdlib.h>

#include "bridge/graph/codec.h"
#include "bridge/handle.h"
#include "bridge/search/bridge.h"
#include "bridge/terms.h"
#include "runtime/questions.h"

// A library stays loaded, so that no search can outlive its code. It is small.
static void keep_loaded(void *rules) {
    (void)rules;
}

static const handle_type rules_handle = {"compiled_rules", keep_loaded};

bool get_compiled_rules(term_t library, const compiled_rules **rules) {
    char *name;
    *rules = NULL;
    if (PL_get_atom_chars(library, &name) && strcmp(name, "none") == 0)
        return true;
    *rules = get_handle(library, &rules_handle);
    return *rules != NULL;
}

// Fails if the system will not load the file.
static foreign_t c_load_rules(term_t file, term_t handle) {
    char *name;
    if (!PL_get_file_name(file, &name, PL_FILE_ABSOLUTE | PL_FILE_OSPATH))
        return FALSE;
    void *library = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    void *rules = library ? dlsym(library, "parlour_rules") : NULL;
    return rules && unify_handle(handle, &rules_handle, rules, 0, 0);
}

typedef struct {
    machine *heap;
    codec *coder;
    int entry;
    key text;
    pack_buffer buffer;
} inquiry;

static bool inquire(machine *m, void *context) {
    inquiry *asked = context;
    term both = unpack(m, asked->text), answer;
    require(m, m->rules->entries[asked->entry]);
    if (!m->rules->entries[asked->entry](m, pair_key(both), pair_value(both), &answer))
        return false;
    bool is_lazy = asked->entry == ENTRY_STEPS;
    for (term rest = answer; (is_lazy || asked->entry == ENTRY_MOVES) && rest != NIL;
         rest = tail(rest)) {
        term next = is_lazy ? ask(m, ENTRY_SUCCESSOR, head(rest), NIL) : argument(head(rest), 2);
        cells_of(rest, TAG_LIST)[0] = pair(m, argument(head(rest), 1), next);
    }
    asked->text = pack(m, answer, &asked->buffer);
    return true;
}

static bool reply_to(inquiry *asked, term_t both, term_t reply) {
    term_t parts;
    if (!get_arguments(both, "-", 2, &parts))
        return false;
    term *mark = asked->heap->top;
    asked->text = codec_encode(asked->coder, both, false);
    rules_reply got = asked->text.bytes ? machine_run(asked->heap, inquire, asked) : RULES_GAVE_UP;
    machine_release(asked->heap, mark);
    if (got != RULES_ANSWERED)
        return PL_unify_atom_chars(reply, got == RULES_FAILED ? "failed" : "gave_up");
    return codec_decode(asked->coder, asked->text, parts) &&
           PL_unify_term(reply, PL_FUNCTOR_CHARS, "answer", 1, PL_TERM, parts);
}

static bool reply_to_all(inquiry *asked, term_t pairs, term_t replies) {
    term_t rest = PL_copy_term_ref(pairs), open = PL_copy_term_ref(replies);
    term_t both = PL_new_term_refs(2), reply = both + 1;
    size_t count;
    bool sound = rest && open && both && get_list_length(pairs, SIZE_MAX, &count);
    while (sound && PL_get_list(rest, both, rest)) {
        fid_t frame = PL_open_foreign_frame();
        sound = frame && PL_unify_list(open, reply, open) && reply_to(asked, both, reply) &&
                PL_handle_signals() >= 0;
        if (frame)
            PL_close_foreign_frame(frame);
    }
    return sound && PL_unify_nil(open);
}

// See compiled_replies/4.
static foreign_t c_replies(term_t library, term_t symbols, term_t entry, term_t pairs,
                           term_t replies) {
    static const char *const names[] = {
        [ENTRY_RESULT] = "result",      [ENTRY_TURN] = "turn",     [ENTRY_MOVES] = "moves",
        [ENTRY_STEPS] = "steps",        [ENTRY_WEIGHT] = "weight", [ENTRY_EVALUATE] = "evaluate",
        [ENTRY_CANONICAL] = "canonical"};
    const compiled_rules *rules = get_handle(library, &rules_handle);
    keys texts = {0};
    shared_symbols shared = {.texts = &texts, .lock = PTHREAD_MUTEX_INITIALIZER};
    inquiry asked = {0};
    if (!rules || !get_choice(entry, "entry", names, ENTRY_CANONICAL + 1, &asked.entry))
        return FALSE;
    bool sound = codec_enter_symbols(&shared, symbols, rules->symbols);
    asked.heap = sound ? machine_new(rules, &shared) : NULL;
    asked.coder = codec_new(&texts, &shared);
    if (sound)
        sound = asked.heap && asked.coder ? reply_to_all(&asked, pairs, replies)
                                          : PL_resource_error("memory");
    machine_free(asked.heap);
    codec_free(asked.coder);
    keys_free(&texts);
    return sound;
}

const PL_extension search_library_predicates[] = {
    {"c_load_rules", 2, c_load_rules, 0}, {"c_replies", 5, c_replies, 0}, {0}};
