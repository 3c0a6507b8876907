// The pieces under the optimal search: row kernels, the transposition table and nested loops.
#include "mastermind/optimal/bounds/transpositions.h"
#include "mastermind/optimal/parallel/team.h"
#include "mastermind/vector/kernels.h"
#include "support/random.h"
#include "testing.h"

enum { LENGTH = 3 * ROW_ALIGNMENT, MOST_ROWS = 400 };

// Columns differ in how many answers they use, so that parts of every size occur.
static row_set random_rows(int count, int answers) {
    static uint8_t cells[MOST_ROWS + ROWS_AT_ONCE][LENGTH];
    static const uint8_t *rows[MOST_ROWS + ROWS_AT_ONCE];
    for (int row = 0; row < count + ROWS_AT_ONCE; row++) {
        for (int at = 0; at < LENGTH; at++)
            cells[row][at] = row < count
                                 ? (at + random_mix(row * LENGTH + at) % (1 + at)) % (answers + 1)
                                 : (uint64_t)answers;
        rows[row] = cells[row];
    }
    return (row_set){rows, count, answers, 0, LENGTH, 0};
}

static int capped_sizes(const row_set *set, int at, int cap) {
    int sizes[256] = {0}, sum = 0;
    for (int row = 0; row < set->count; row++) {
        int answer = set->rows[row][at];
        sum += answer < set->answers && sizes[answer]++ < cap;
    }
    return sum;
}

static void check_selection(const mm_kernels *kernels, const uint8_t *merits, int least) {
    uint32_t guesses[LENGTH], expected = 0;
    int rest, best_of_rest = 0;
    uint32_t count = kernels->select(merits, LENGTH, least, guesses, &rest);
    for (int at = 0; at < LENGTH; at++)
        if (merits[at] >= least)
            assert_int_equal(guesses[expected++], at);
        else if (merits[at] > best_of_rest)
            best_of_rest = merits[at];
    assert_int_equal(count, expected);
    assert_int_equal(rest, best_of_rest);
}

static void check_merits(const mm_kernels *kernels, const row_set *set, int cap) {
    uint8_t merits[LENGTH];
    int most_parts = kernels->count_parts(set, merits), most = 0;
    for (int at = 0; at < LENGTH; at++) {
        assert_int_equal(merits[at], capped_sizes(set, at, 1));
        most = merits[at] > most ? merits[at] : most;
    }
    assert_int_equal(most_parts, most);
    row_set choosy = *set;
    choosy.least_parts = most;
    uint8_t rough[LENGTH];
    assert_int_equal(kernels->count_parts(&choosy, rough), most);
    for (int at = 0; at < LENGTH; at++)
        assert_in_range(rough[at], merits[at], most - (merits[at] < most));
    int floor = most_parts + set->count > UINT8_MAX ? most_parts + set->count - UINT8_MAX : 0;
    if (floor > UINT8_MAX || (floor && set->answers > ROWS_MAX_CAP))
        return;
    static _Alignas(ROW_ALIGNMENT) uint8_t sizes[LENGTH * 32 * COUNTER_BYTES];
    assert_int_equal(kernels->count_sizes(set, sizes, merits), most_parts);
    int best = kernels->add_capped_sizes(set, sizes, cap, floor, merits);
    for (int at = 0; at < LENGTH; at++) {
        int above = capped_sizes(set, at, cap) - floor;
        assert_int_equal(merits[at], capped_sizes(set, at, 1) + (above > 0 ? above : 0));
        most = merits[at] > most ? merits[at] : most;
    }
    assert_int_equal(best, most);
    check_selection(kernels, merits, (best + 1) / 2);
}

static void merits_equal_plain_counts(void **state) {
    (void)state;
    runs_on_one_thread();
    const int answers[] = {1, 8, 13, 15, 16, 19, 33, 249}, counts[] = {1, 7, 8, 45, 200, MOST_ROWS};
    const int caps[] = {1, 7, 15, 16, ROWS_MAX_CAP};
    for (int a = 0; a < 8; a++)
        for (int n = 0; n < 6; n++) {
            row_set set = random_rows(counts[n], answers[a]);
            for (cpu_level cpu = CPU_SCALAR; cpu <= cpu_best_level(); cpu++)
                for (int c = 0; c < 5; c++)
                    check_merits(mm_kernels_for(cpu), &set, caps[c]);
        }
}

static void sums_are_looked_up(void **state) {
    (void)state;
    row_set terms = random_rows(3, 85);
    uint8_t values[256], out[LENGTH];
    for (int i = 0; i < 256; i++)
        values[i] = (uint8_t)random_mix(i);
    for (cpu_level cpu = CPU_SCALAR; cpu <= cpu_best_level(); cpu++) {
        mm_kernels_for(cpu)->look_up_sums(terms.rows, 3, LENGTH, values, 256, out);
        for (int at = 0; at < LENGTH; at++)
            assert_int_equal(out[at],
                             values[terms.rows[0][at] + terms.rows[1][at] + terms.rows[2][at]]);
    }
}

enum { KEYS = 100000 };

static fingerprint key_of(uint64_t number) {
    return (fingerprint){random_mix(number), random_mix(~number)};
}

static bound recalled(const transposition_table *table, uint64_t number) {
    bound known = {0, FROM_SIZE};
    transpositions_probe(table, key_of(number), &known);
    return known;
}

static void bounds_only_rise(void **state) {
    (void)state;
    transposition_table table;
    assert_true(transpositions_create(&table, 1 << 20));
    transpositions_store(&table, key_of(1), (bound){50, EXACT});
    transpositions_store(&table, key_of(1), (bound){40, FROM_GUESSES});
    transpositions_store(&table, key_of(2), (bound){IMPOSSIBLE, FROM_GUESSES});
    assert_int_equal(recalled(&table, 1).total, 50);
    assert_int_equal(recalled(&table, 1).kind, EXACT);
    assert_int_equal(recalled(&table, 2).total, IMPOSSIBLE);
    assert_int_equal(recalled(&table, 3).total, 0);
    transpositions_destroy(&table);
}

static void record_number(void *table, int worker, uint64_t number) {
    (void)worker;
    transpositions_store(table, key_of(number), (bound){(int)number + 1, EXACT});
}

static int kept_within(size_t bytes) {
    transposition_table table;
    assert_true(transpositions_create(&table, bytes));
    job_for_each(&(job){.threads = 4}, KEYS, record_number, &table);
    int kept = 0;
    for (int number = 0; number < KEYS; number++) {
        int total = recalled(&table, number).total;
        assert_true(total == 0 || total == number + 1);
        kept += total != 0;
    }
    transpositions_destroy(&table);
    return kept;
}

static void the_table_grows_to_its_cap_and_never_lies(void **state) {
    (void)state;
    assert_in_range(kept_within(64 << 20), KEYS / 2, KEYS);
    assert_in_range(kept_within(4096), 1, 4096 / 16);
}

enum { FAN = 12 };

typedef struct {
    atomic_int *visits;
    int first, span;
} range;

static void visit_range(teammate *self, void *context, uint32_t item) {
    const range *outer = context;
    range inner = {outer->visits, outer->first + (int)item * outer->span, outer->span / FAN};
    if (outer->span == 1) {
        outer->visits[inner.first]++;
        return;
    }
    team_for_each(self, FAN, visit_range, &inner);
    for (int i = 0; i < outer->span; i++)
        outer->visits[inner.first + i] = 2 * outer->visits[inner.first + i];
}

// Each of the three levels doubles the counts below it, which shows that it waited for them.
static void nested_loops_run_each_item_once_and_wait(void **state) {
    (void)state;
    for (int threads = 1; threads <= 9; threads += 4) {
        atomic_int visits[FAN * FAN * FAN] = {0};
        team_run(threads, NULL, visit_range, &(range){visits, 0, FAN * FAN * FAN});
        for (int i = 0; i < FAN * FAN * FAN; i++)
            assert_int_equal(visits[i], 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(merits_equal_plain_counts),
                                       cmocka_unit_test(sums_are_looked_up),
                                       cmocka_unit_test(bounds_only_rise),
                                       cmocka_unit_test(the_table_grows_to_its_cap_and_never_lies),
                                       cmocka_unit_test(nested_loops_run_each_item_once_and_wait)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
