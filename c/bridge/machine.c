// What Prolog needs to know of the machine and cannot ask by itself.
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "bridge/handle.h"
#include "bridge/library.h"
#include "support/cpu.h"
#include "support/files.h"
#include "support/resources.h"
#include "support/signals.h"

static foreign_t machine_cpu_levels(term_t list) {
    term_t tail = PL_copy_term_ref(list), head = PL_new_term_ref();
    for (cpu_level level = CPU_SCALAR; level <= cpu_best_level(); level++)
        if (!PL_unify_list(tail, head, tail) || !PL_unify_atom_chars(head, cpu_level_name(level)))
            return FALSE;
    return PL_unify_nil(tail);
}

static foreign_t machine_cores(term_t cores) {
    return PL_unify_integer(cores, cpu_cores());
}

static foreign_t machine_free_memory(term_t bytes) {
    return PL_unify_uint64(bytes, free_memory(""));
}

static foreign_t machine_funnel_signals(void) {
    signals_funnel();
    return TRUE;
}

static foreign_t machine_live_handles(term_t count) {
    return PL_unify_uint64(count, live_handles());
}

static foreign_t raise_write_error(term_t file, int cause) {
    term_t error = PL_new_term_ref();
    return PL_unify_term(error, PL_FUNCTOR_CHARS, "error", 2, PL_FUNCTOR_CHARS, "io_error", 2,
                         PL_CHARS, "write", PL_TERM, file, PL_FUNCTOR_CHARS, "context", 2,
                         PL_VARIABLE, PL_MBCHARS, strerror(cause)) &&
           PL_raise_exception(error);
}

static foreign_t machine_sync_file(term_t file) {
    char *name;
    if (!PL_get_file_name(file, &name, PL_FILE_OSPATH))
        return FALSE;
    int descriptor = open(name, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return raise_write_error(file, errno);
    // EINVAL: this kind of file has nothing to flush.
    int cause = fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
    close(descriptor);
    return cause ? raise_write_error(file, cause) : TRUE;
}

static foreign_t machine_copy_permissions(term_t model, term_t file) {
    char *model_name, *name;
    if (!PL_get_file_name(model, &model_name, PL_FILE_OSPATH) ||
        !PL_get_file_name(file, &name, PL_FILE_OSPATH))
        return FALSE;
    int descriptor = open(name, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return raise_write_error(file, errno);
    file_take_permissions(descriptor, model_name);
    close(descriptor);
    return TRUE;
}

void install_machine(void) {
    static const PL_extension predicates[] = {
        {"machine_cpu_levels", 1, machine_cpu_levels, 0},
        {"machine_cores", 1, machine_cores, 0},
        {"machine_live_handles", 1, machine_live_handles, 0},
        {"machine_sync_file", 1, machine_sync_file, 0},
        {"machine_free_memory", 1, machine_free_memory, 0},
        {"machine_funnel_signals", 0, machine_funnel_signals, 0},
        {"machine_copy_permissions", 2, machine_copy_permissions, 0},
        {0}};
    PL_register_extensions_in_module("parlour_native", predicates);
}
