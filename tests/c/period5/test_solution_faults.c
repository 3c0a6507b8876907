// Building a table when something goes wrong, or someone else is building it too.
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>

#include "period5/solution/build.h"
#include "period5/solution_games.h"
#include "period5/solution_scratch.h"
#include "support/resources.h"

enum { POLL_MICROSECONDS = 200 };

static p5_layout *layout;
static contents older;

static int set_up(void **state) {
    if (enter_scratch_folder(state))
        return -1;
    layout = variant_layout((variant){.size = 4});
    build_table(layout, "table", cpu_best_level());
    older = read_whole("table");
    return 0;
}

static int tear_down(void **state) {
    free(older.bytes);
    p5_layout_free(layout);
    return remove_scratch_folder(state);
}

static void assert_table_and_no_litter(void) {
    assert_holds("table", older);
    assert_int_equal(access("table.part", F_OK), -1);
}

typedef struct {
    job run;
    pthread_t thread;
    p5_fault fault;
    atomic_bool finished;
} builder;

static void *build(void *argument) {
    builder *self = argument;
    self->fault = p5_build(layout, "table", &self->run);
    self->finished = true;
    return NULL;
}

static void start_builder(builder *self) {
    *self = (builder){.run = {.cpu = cpu_best_level(), .threads = 2}};
    assert_int_equal(pthread_create(&self->thread, NULL, build, self), 0);
}

static p5_fault_kind await_builder(builder *self) {
    pthread_join(self->thread, NULL);
    return self->fault.kind;
}

static void await_figure(builder *self, int figure, int64_t at_least) {
    while (!self->finished && self->run.figures[figure] < at_least)
        usleep(POLL_MICROSECONDS);
}

// Stands in for another process in the middle of its build.
static int hold_lock(void) {
    int descriptor = open("table.part", O_WRONLY | O_CREAT, 0666);
    assert_int_equal(flock(descriptor, LOCK_EX), 0);
    return descriptor;
}

static void an_interrupt_at_any_stage_leaves_a_whole_table(void **state) {
    (void)state;
    const int moments[][2] = {{P5_FIGURE_PLY, 0},
                              {P5_FIGURE_PLY, 2},
                              {P5_FIGURE_PLY, 20},
                              {P5_FIGURE_STAGE, P5_STAGE_WRITING}};
    for (size_t i = 0; i < sizeof moments / sizeof *moments; i++) {
        builder other;
        start_builder(&other);
        await_figure(&other, moments[i][0], moments[i][1]);
        other.run.cancelled = true;
        p5_fault_kind kind = await_builder(&other);
        assert_true(kind == P5_CANCELLED || kind == P5_NO_FAULT);
        assert_table_and_no_litter();
    }
}

static void a_waiting_build_can_be_interrupted(void **state) {
    (void)state;
    int lock = hold_lock();
    builder waiting;
    start_builder(&waiting);
    await_figure(&waiting, P5_FIGURE_STAGE, P5_STAGE_WAITING);
    waiting.run.cancelled = true;
    assert_int_equal(await_builder(&waiting), P5_CANCELLED);
    assert_int_equal(unlink("table.part"), 0);
    close(lock);
}

static void a_waiting_build_takes_the_other_ones_table(void **state) {
    (void)state;
    int lock = hold_lock();
    builder waiting;
    start_builder(&waiting);
    await_figure(&waiting, P5_FIGURE_STAGE, P5_STAGE_WAITING);
    write_whole("table.part", older.bytes, older.length);
    assert_int_equal(rename("table.part", "table"), 0);
    close(lock);
    assert_int_equal(await_builder(&waiting), P5_NO_FAULT);
    assert_int_equal(waiting.run.figures[P5_FIGURE_PLY], 0);
    assert_table_and_no_litter();
}

static void a_waiting_build_takes_over_from_one_that_was_killed(void **state) {
    (void)state;
    assert_int_equal(unlink("table"), 0);
    int lock = hold_lock();
    assert_int_equal(ftruncate(lock, 2 * (off_t)older.length), 0);
    builder waiting;
    start_builder(&waiting);
    await_figure(&waiting, P5_FIGURE_STAGE, P5_STAGE_WAITING);
    close(lock);
    assert_int_equal(await_builder(&waiting), P5_NO_FAULT);
    assert_table_and_no_litter();
}

static void several_builds_at_once_all_succeed(void **state) {
    (void)state;
    assert_int_equal(unlink("table"), 0);
    builder builders[4];
    for (int i = 0; i < 4; i++)
        start_builder(&builders[i]);
    for (int i = 0; i < 4; i++)
        assert_int_equal(await_builder(&builders[i]), P5_NO_FAULT);
    assert_table_and_no_litter();
}

static p5_fault build_with_room_for(rlim_t bytes, job *run) {
    struct rlimit before, limit;
    getrlimit(RLIMIT_FSIZE, &before);
    limit = (struct rlimit){bytes, before.rlim_max};
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    p5_fault fault = p5_build(layout, "table", run);
    setrlimit(RLIMIT_FSIZE, &before);
    return fault;
}

static void too_little_disk_is_reported_before_the_work(void **state) {
    (void)state;
    job run = {.threads = 1};
    p5_fault fault = build_with_room_for(older.length / 2, &run);
    assert_int_equal(fault.kind, P5_NO_DISK);
    assert_int_equal(fault.present, older.length / 2);
    assert_in_range(fault.needed, layout->entries, older.length);
    assert_int_equal(run.figures[P5_FIGURE_PLY], 0);
    assert_table_and_no_litter();
}

// The estimate leaves out the tally, so this is room enough to start and too little to finish.
static void a_disk_that_fills_while_writing_leaves_the_older_table(void **state) {
    (void)state;
    job run = {.cpu = cpu_best_level(), .threads = 1};
    p5_fault fault = build_with_room_for(older.length - 1, &run);
    assert_int_equal(fault.kind, P5_UNWRITABLE);
    assert_int_equal(fault.cause, EFBIG);
    assert_table_and_no_litter();
}

static void a_missing_folder_is_reported(void **state) {
    (void)state;
    p5_fault fault = p5_build(layout, "nowhere/table", &(job){.threads = 1});
    assert_int_equal(fault.kind, P5_UNWRITABLE);
    assert_int_equal(fault.cause, ENOENT);
}

static void too_little_memory_is_reported_before_the_work(void **state) {
    (void)state;
    p5_layout *full = variant_layout((variant){.size = 5});
    job run = {.threads = 1};
    p5_draft *draft;
    p5_fault fault = p5_solve(full, 1 << 30, &run, &draft);
    assert_int_equal(fault.kind, P5_NO_MEMORY);
    assert_int_equal(fault.present, 1 << 30);
    assert_in_range(fault.needed, 1 << 30, UINT64_C(3) << 30);
    assert_null(draft);
    assert_int_equal(run.done, 0);
    p5_layout_free(full);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_interrupt_at_any_stage_leaves_a_whole_table),
        cmocka_unit_test(a_waiting_build_can_be_interrupted),
        cmocka_unit_test(a_waiting_build_takes_the_other_ones_table),
        cmocka_unit_test(a_waiting_build_takes_over_from_one_that_was_killed),
        cmocka_unit_test(several_builds_at_once_all_succeed),
        cmocka_unit_test(too_little_disk_is_reported_before_the_work),
        cmocka_unit_test(a_disk_that_fills_while_writing_leaves_the_older_table),
        cmocka_unit_test(a_missing_folder_is_reported),
        cmocka_unit_test(too_little_memory_is_reported_before_the_work),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
