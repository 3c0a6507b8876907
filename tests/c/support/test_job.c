#include "testing.h"

#include "support/job.h"
#include "support/thread.h"

enum { ITEMS = 1000, WORKERS = 7 };

static void count_item(void *context, int worker, uint64_t item) {
    atomic_int *visits = context;
    visits[item] += worker < WORKERS;
}

static void each_item_is_handed_out_once(void **state) {
    (void)state;
    atomic_int visits[ITEMS] = {0};
    job run = {.threads = WORKERS};
    job_for_each(&run, ITEMS, count_item, visits);
    for (int item = 0; item < ITEMS; item++)
        assert_int_equal(visits[item], 1);
}

static void a_signal_ends_one_wait(void **state) {
    (void)state;
    wake_event event = EVENT_INITIALIZER;
    event_signal(&event);
    assert_true(event_wait(&event, 1));
    assert_false(event_wait(&event, 1));
    event_destroy(&event);
}

static void cancel_at_tenth(void *context, int worker, uint64_t item) {
    (void)worker;
    job *run = context;
    job_advance(run, 1);
    run->cancelled = item == 9;
}

static void cancelling_stops_the_items(void **state) {
    (void)state;
    job run = {.threads = 1};
    job_for_each(&run, ITEMS, cancel_at_tenth, &run);
    assert_int_equal(run.done, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_item_is_handed_out_once),
                                       cmocka_unit_test(a_signal_ends_one_wait),
                                       cmocka_unit_test(cancelling_stops_the_items)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
