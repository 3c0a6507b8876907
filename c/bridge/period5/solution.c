// Building, opening, reading and checking Period 5's solution.
//
// What goes wrong with a file is no error here: it comes back as fault(Kind, Cause, Needed,
// Present), for Prolog to put into words.
#include <string.h>

#include "bridge/handle.h"
#include "bridge/library.h"
#include "bridge/long_call.h"
#include "bridge/period5/game_terms.h"
#include "bridge/terms.h"
#include "period5/solution/build.h"
#include "period5/solution/check.h"
#include "period5/solution/lookup.h"

typedef struct {
    p5_table table;
    char path[];
} table_file;

static void free_layout(void *layout) {
    p5_layout_free(layout);
}

static void free_table(void *object) {
    table_file *file = object;
    p5_table_close(&file->table);
    free(file);
}

static const handle_type layout_type = {"period5_layout", free_layout};
static const handle_type table_type = {"period5_table", free_table};

static bool unify_fault(term_t term, p5_fault fault) {
    static const char *const kinds[P5_FAULT_KINDS] = {[P5_NO_FAULT] = "none",
                                                      [P5_MISSING] = "missing",
                                                      [P5_UNREADABLE] = "unreadable",
                                                      [P5_FOREIGN] = "foreign",
                                                      [P5_OTHER_VERSION] = "other_version",
                                                      [P5_OTHER_RULES] = "other_rules",
                                                      [P5_TRUNCATED] = "truncated",
                                                      [P5_DAMAGED] = "damaged",
                                                      [P5_UNWRITABLE] = "unwritable",
                                                      [P5_NO_MEMORY] = "no_memory",
                                                      [P5_NO_DISK] = "no_disk",
                                                      [P5_CANCELLED] = "cancelled"};
    return PL_unify_term(term, PL_FUNCTOR_CHARS, "fault", 4, PL_CHARS, kinds[fault.kind],
                         PL_MBCHARS, fault.cause ? strerror(fault.cause) : "", PL_INT64,
                         (int64_t)fault.needed, PL_INT64, (int64_t)fault.present);
}

static bool unify_damage(term_t term) {
    return unify_fault(term, (p5_fault){.kind = P5_DAMAGED});
}

static bool unify_value(term_t term, p5_value value) {
    if (value == P5_DRAW)
        return PL_unify_atom_chars(term, "draw");
    return PL_unify_term(term, PL_FUNCTOR_CHARS, value > 0 ? "win" : "loss", 1, PL_INT,
                         p5_plies(value));
}

// NULL with an error for anything but a table, and without one if its file has changed.
static const p5_table *get_current_table(term_t handle) {
    const table_file *file = get_handle(handle, &table_type);
    return file && p5_table_current(&file->table, file->path) ? &file->table : NULL;
}

static foreign_t c_layout(term_t rules_handle, term_t handle, term_t fingerprint,
                          term_t positions) {
    const p5_rules *rules = get_p5_rules(rules_handle);
    if (!rules)
        return FALSE;
    p5_layout *layout = p5_layout_new(rules);
    return unify_handle(handle, &layout_type, layout, sizeof *layout + sizeof *rules, 0) &&
           PL_unify_uint64(fingerprint, layout->fingerprint) &&
           PL_unify_uint64(positions, p5_positions(layout));
}

typedef struct {
    const p5_layout *layout;
    const char *path;
    p5_fault fault;
} build_call;

static void build(job *run, void *context) {
    build_call *call = context;
    call->fault = p5_build(call->layout, call->path, run);
}

static foreign_t c_build(term_t layout, term_t file, term_t result) {
    build_call call = {.layout = get_handle(layout, &layout_type)};
    char *name;
    if (!call.layout || !PL_get_file_name(file, &name, PL_FILE_OSPATH))
        return FALSE;
    // Prolog runs during the call, and may reuse its buffer.
    char *path = strdup(name);
    if (!path)
        return PL_resource_error("memory");
    call.path = path;
    bool finished = long_call(build, &call);
    free(path);
    return finished && (call.fault.kind ? unify_fault(result, call.fault)
                                        : PL_unify_atom_chars(result, "built"));
}

static foreign_t c_open(term_t layout_handle, term_t name, term_t result) {
    const p5_layout *layout = get_handle(layout_handle, &layout_type);
    char *path;
    if (!layout || !PL_get_file_name(name, &path, PL_FILE_OSPATH))
        return FALSE;
    size_t path_bytes = strlen(path) + 1;
    table_file *file = malloc(sizeof *file + path_bytes);
    if (!file)
        return PL_resource_error("memory");
    memcpy(file->path, path, path_bytes);
    p5_fault fault = p5_table_open(&file->table, layout, path);
    if (fault.kind) {
        free(file);
        return unify_fault(result, fault);
    }
    // The mapping is not counted: the system can drop its pages, and a collection slows start-up.
    return unify_handle(result, &table_type, file, sizeof *file, layout_handle);
}

static foreign_t c_current(term_t handle) {
    return get_current_table(handle) != NULL;
}

static foreign_t c_value(term_t handle, term_t position_term, term_t result) {
    const p5_table *table = get_current_table(handle);
    p5_position position;
    if (!table || !get_p5_position(position_term, table->layout->rules, &position))
        return FALSE;
    p5_value value;
    return p5_look_up(table, position, &value) ? unify_value(result, value) : unify_damage(result);
}

// A list of Wins-Losses by plies.
static foreign_t c_tally(term_t handle, term_t result) {
    const p5_table *table = get_current_table(handle);
    if (!table)
        return FALSE;
    term_t list = PL_new_term_ref(), tail = PL_copy_term_ref(list), head = PL_new_term_ref();
    for (uint64_t plies = 0; plies < table->header.tallies; plies++) {
        p5_tally tally;
        if (!p5_table_tally(table, plies, &tally))
            return unify_damage(result);
        if (!PL_unify_list(tail, head, tail) ||
            !PL_unify_term(head, PL_FUNCTOR_CHARS, "-", 2, PL_INT64, (int64_t)tally.wins, PL_INT64,
                           (int64_t)tally.losses))
            return FALSE;
    }
    return PL_unify_nil(tail) && PL_unify(result, list);
}

typedef struct {
    const p5_table *table;
    int64_t sample, seed;
    p5_check_report report;
} check_call;

static void check(job *run, void *context) {
    check_call *call = context;
    call->report = call->sample ? p5_check_sample(call->table, (uint64_t)call->sample,
                                                  (uint64_t)call->seed, run)
                                : p5_check_whole(call->table, run);
}

static bool unify_example(term_t term, const p5_rules *rules, const p5_check_report *report) {
    if (!report->wrong)
        return PL_unify_atom_chars(term, "none");
    term_t parts = PL_new_term_refs(3);
    return unify_p5_position(parts, rules, report->example) &&
           unify_value(parts + 1, report->stored) && unify_value(parts + 2, report->derived) &&
           PL_unify_term(term, PL_FUNCTOR_CHARS, "example", 3, PL_TERM, parts, PL_TERM, parts + 1,
                         PL_TERM, parts + 2);
}

// A sample of 0 is the whole table. The result is checked(Positions, Wrong, Example).
static foreign_t c_check(term_t handle, term_t sample, term_t seed, term_t result) {
    check_call call = {.table = get_current_table(handle)};
    if (!call.table || !get_int64_between(sample, 0, INT64_MAX, &call.sample) ||
        !get_int64_between(seed, 0, INT64_MAX, &call.seed) || !long_call(check, &call))
        return FALSE;
    if (call.report.damaged)
        return unify_damage(result);
    term_t example = PL_new_term_ref();
    return unify_example(example, call.table->layout->rules, &call.report) &&
           PL_unify_term(result, PL_FUNCTOR_CHARS, "checked", 3, PL_INT64,
                         (int64_t)call.report.checked, PL_INT64, (int64_t)call.report.wrong,
                         PL_TERM, example);
}

void install_period5_solution(void) {
    static const PL_extension predicates[] = {
        {"c_layout", 4, c_layout, 0}, {"c_build", 3, c_build, 0},
        {"c_open", 3, c_open, 0},     {"c_current", 1, c_current, 0},
        {"c_value", 3, c_value, 0},   {"c_tally", 2, c_tally, 0},
        {"c_check", 4, c_check, 0},   {0}};
    PL_register_extensions_in_module("period5_solution", predicates);
}
