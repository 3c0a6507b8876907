// Parlour's side of a machine: its memory, its view of the symbols, and the calls of compiled
// rules.
#ifndef PARLOUR_RUNTIME_MACHINE_H
#define PARLOUR_RUNTIME_MACHINE_H

#include "graph/store/tokens.h"
#include "runtime/term.h"

// `rules` may be NULL, and otherwise their symbols must be in the table. NULL when out of memory.
machine *machine_new(const compiled_rules *rules, shared_symbols *symbols);
void machine_free(machine *m);

typedef enum { RULES_FAILED, RULES_ANSWERED, RULES_GAVE_UP } rules_reply;

// Calls task(m, context), with fresh fuel and room on the heap. It may call the rules' entries and
// anything else that can give up.
rules_reply machine_run(machine *m, bool (*task)(machine *m, void *context), void *context);

// Room on the heap outside such a task, or NULL if there is none.
void *machine_allocate(machine *m, size_t bytes);

// Frees what has been put on the heap since m->top was `mark`.
void machine_release(machine *m, term *mark);

// What a symbol is, as a term: an atom, an opaque term or a FUNCTOR. It is 0 for the functor of a
// compound that only Prolog can handle, such as f().
typedef struct {
    term word;
    bool is_functor;
} symbol_meaning;

symbol_meaning machine_symbol(machine *m, uint32_t symbol);

#endif
