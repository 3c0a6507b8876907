// From the templates of prolog/parlour/solve/outline.pl to a variant of an outline.
#include "bridge/graph/bridge.h"
#include "bridge/long_call.h"
#include "bridge/terms.h"
#include "graph/explore/variant.h"
#include "graph/solve/solve.h"
#include "support/resources.h"

typedef struct {
    variant_templates templates;
    // Those of the row that is being read.
    array weights;
    graph *made;
    graph_status status;
} building;

static bool has_memory(bool enough) {
    return enough || graph_succeeded(GRAPH_NO_MEMORY);
}

// Each is to(Move, Track, Weight). In a planned row the weight is a rank.
static bool get_edges(term_t list, building *task, variant_row *row) {
    size_t count;
    if (!get_list_length(list, GRAPH_MAX_MOVES, &count))
        return false;
    row->edges = (uint32_t)count;
    task->weights.size = 0;
    term_t tail = PL_copy_term_ref(list), head = PL_new_term_ref(), parts;
    while (PL_get_list(tail, head, tail)) {
        int move, track;
        real weight = {0};
        if (!get_arguments(head, "to", 3, &parts) ||
            !get_int_between(parts, 0, GRAPH_MAX_MOVES, &move) ||
            !get_int_between(parts + 1, 0, VARIANT_MAX_TRACKS, &track) ||
            !PL_get_float_ex(parts + 2, &weight.high))
            return false;
        if (!(weight.high >= 1 && weight.high < 1e100))
            return PL_domain_error("weight", parts + 2);
        if (!has_memory(
                variant_add_edge(&task->templates, (variant_edge){move, track, weight.high}) &&
                array_append(&task->weights, &weight, sizeof weight)))
            return false;
        PL_reset_term_refs(parts);
    }
    return count || PL_domain_error("non_empty_list", list);
}

// row(Kind, Detail, Edges)
static bool get_row(term_t term, building *task, uint32_t shape) {
    static const char *const kinds[] = {"over", "choice", "chance", "lot", "planned"};
    term_t parts;
    int kind, detail;
    if (!get_arguments(term, "row", 3, &parts) || !get_choice(parts, "kind", kinds, 5, &kind))
        return false;
    variant_row row = {.label = kind, .is_planned = kind > STATE_LOT};
    if (!get_int_between(parts + 1, kind == STATE_CHOICE, row.is_planned ? VARIANT_MAX_TRACKS : 2,
                         &detail) ||
        (kind != STATE_OVER && !get_edges(parts + 2, task, &row)))
        return false;
    if (row.is_planned) {
        row.label = STATE_LOT;
        row.plan_track = detail;
    } else if (kind < STATE_CHANCE && detail) {
        row.label |= (OUTCOME_NAMED + detail - 1) << LABEL_BITS;
    }
    real *weights = kind == STATE_CHANCE || kind == STATE_LOT ? task->weights.at : NULL;
    return has_memory(variant_add_row(&task->templates, shape, row, weights));
}

static bool get_template(term_t number, term_t rows, building *task) {
    int shape;
    size_t count;
    if (!get_int_between(number, 0, (int)graph_states(task->templates.outline) - 1, &shape) ||
        !get_list_length(rows, VARIANT_MAX_TRACKS, &count) ||
        !has_memory(variant_add_template(&task->templates, shape)))
        return false;
    term_t tail = PL_copy_term_ref(rows), head = PL_new_term_ref();
    while (PL_get_list(tail, head, tail))
        if (!get_row(head, task, shape))
            return false;
    return true;
}

// One at a time, since those of a large game would not all fit on Prolog's stacks.
static bool get_templates(term_t goal, building *task) {
    term_t call = PL_new_term_refs(3);
    if (!call || !PL_put_term(call, goal))
        return false;
    qid_t query = PL_open_query(NULL, PL_Q_PASS_EXCEPTION | PL_Q_NODEBUG,
                                PL_predicate("call", 3, "system"), call);
    bool sound = query;
    while (sound && PL_next_solution(query))
        sound = get_template(call + 1, call + 2, task);
    if (query)
        PL_cut_query(query);
    return sound && !PL_exception(0);
}

static void build(job *run, void *context) {
    building *task = context;
    task->status = variant_build(run, &task->templates, &task->made);
    if (task->status == GRAPH_DONE && task->made->summary.player_count)
        task->status = graph_solve(run, task->made, free_memory("") / 4);
}

// `plans` is a list of at most one.
static foreign_t c_variant(term_t outline, term_t goal, term_t plans, term_t tracks,
                           term_t handle) {
    building task = {.templates.outline = get_handle(outline, &graph_handle)};
    term_t plan = PL_new_term_ref();
    if (!task.templates.outline ||
        (PL_get_head(plans, plan) && !(task.templates.plan = get_handle(plan, &graph_handle))))
        return FALSE;
    bool built = get_templates(goal, &task) && long_call(build, &task) &&
                 graph_succeeded(task.status) && PL_unify_uint64(tracks, task.templates.tracks);
    variant_templates_free(&task.templates);
    array_free(&task.weights);
    if (built)
        return unify_handle(handle, &graph_handle, task.made, graph_size(task.made), 0);
    graph_free(task.made);
    return FALSE;
}

const PL_extension graph_variant_predicates[] = {{"c_variant", 5, c_variant, 0}, {0}};
