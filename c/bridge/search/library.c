// Loading a library of compiled rules.
#include <dlfcn.h>

#include "bridge/handle.h"
#include "bridge/search/bridge.h"

// A library stays loaded, so that no search can outlive its code. It is small.
static void keep_loaded(void *rules) {
    (void)rules;
}

static const handle_type rules_handle = {"compiled_rules", keep_loaded};

bool get_compiled_rules(term_t library, const compiled_rules **rules) {
    char *name;
    *rules = NULL;
    return (PL_get_atom_chars(library, &name) && strcmp(name, "none") == 0) ||
           (*rules = get_handle(library, &rules_handle));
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

const PL_extension search_library_predicates[] = {{"c_load_rules", 2, c_load_rules, 0}, {0}};
