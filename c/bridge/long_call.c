#include "bridge/long_call.h"

#include <string.h>

#include "bridge/terms.h"
#include "support/thread.h"

enum { POLL_MICROSECONDS = 20 * 1000 };

typedef struct {
    job run;
    void (*task)(job *run, void *context);
    void *context;
    wake_event ended;
} call;

static bool read_flag(const char *name, int type, void *value) {
    atom_t flag = PL_new_atom(name);
    bool found = PL_current_prolog_flag(flag, type, value);
    PL_unregister_atom(flag);
    return found;
}

cpu_level current_cpu(void) {
    cpu_level best = cpu_best_level();
    atom_t chosen;
    const char *name =
        read_flag("parlour_cpu", PL_ATOM, &chosen) ? PL_atom_nchars(chosen, NULL) : NULL;
    for (cpu_level level = CPU_SCALAR; name && level < best; level++)
        if (strcmp(name, cpu_level_name(level)) == 0)
            return level;
    return best;
}

static int current_threads(void) {
    int64_t threads;
    if (!read_flag("parlour_threads", PL_INTEGER, &threads) || threads < 1)
        threads = cpu_cores();
    return threads < JOB_MAX_THREADS ? (int)threads : JOB_MAX_THREADS;
}

static void *run_task(void *argument) {
    call *running = argument;
    running->task(&running->run, running->context);
    event_signal(&running->ended);
    return NULL;
}

static bool report_progress(const job *run) {
    int64_t figures[JOB_FIGURES];
    for (int i = 0; i < JOB_FIGURES; i++)
        figures[i] = run->figures[i];

    fid_t frame = PL_open_foreign_frame();
    if (!frame)
        return false;
    term_t arguments = PL_new_term_refs(3);
    bool reported = arguments && PL_put_uint64(arguments, run->done) &&
                    PL_put_uint64(arguments + 1, run->total) &&
                    unify_int64_list(arguments + 2, figures, JOB_FIGURES) &&
                    PL_call_predicate(NULL, PL_Q_PASS_EXCEPTION | PL_Q_NODEBUG,
                                      PL_predicate("progress", 3, "parlour_progress"), arguments);
    PL_close_foreign_frame(frame);
    return reported;
}

bool long_call(void (*task)(job *run, void *context), void *context) {
    call running = {.run = {.cpu = current_cpu(), .threads = current_threads()},
                    .task = task,
                    .context = context,
                    .ended = EVENT_INITIALIZER};
    pthread_t thread;
    if (!thread_start(&thread, run_task, &running)) {
        PL_resource_error("threads");
        return false;
    }
    bool undisturbed = true;
    while (undisturbed && !event_wait(&running.ended, POLL_MICROSECONDS))
        undisturbed = PL_handle_signals() >= 0 && report_progress(&running.run);
    running.run.cancelled = !undisturbed;
    pthread_join(thread, NULL);
    event_destroy(&running.ended);
    return undisturbed;
}

bool long_call_catching(void (*task)(job *run, void *context), void *context, term_t ending) {
    if (long_call(task, context))
        return PL_unify_atom_chars(ending, "finished");
    term_t pending = PL_exception(0);
    term_t exception = pending ? PL_copy_term_ref(pending) : 0;
    if (!exception)
        return false;
    PL_clear_exception();
    return PL_unify_term(ending, PL_FUNCTOR_CHARS, "exception", 1, PL_TERM, exception);
}
