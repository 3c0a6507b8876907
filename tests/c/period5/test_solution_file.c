// The file format, on a board of three by three, where every byte can be tried.
#include <fcntl.h>

#include "period5/plain_solution.h"
#include "period5/solution/build.h"
#include "period5/solution/check.h"
#include "period5/solution/lookup.h"
#include "period5/solution_reseal.h"
#include "period5/solution_scratch.h"

static p5_layout *layout;
static plain_solution *plain;
static contents whole;

// Writes the plain solver's values with so few codes that the longer ones become exceptions, as
// they do on the full board.
static void write_with_exceptions(const char *path) {
    enum { CODES_LEFT = 4 };
    p5_draft *draft = p5_draft_new(layout);
    draft->codes_taken = P5_EXCEPTION_CODE - CODES_LEFT;
    for (int32_t node = 0; node < plain->nodes; node++) {
        p5_position at = p5_oriented(layout, plain->positions[node]);
        int row = p5_row(layout, at.mover);
        if (!at.barred && layout->row_pieces[row] == at.mover)
            p5_draft_enter(draft, p5_draft_find(draft, row, at.opponent), at.cube,
                           p5_draft_verdict(draft, plain->values[node]));
    }
    job run = {.threads = 1};
    assert_true(p5_draft_finish(draft, &run));
    assert_true(draft->exception_count > 0);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    assert_int_equal(p5_write_table(draft, descriptor, &run).kind, P5_NO_FAULT);
    close(descriptor);
    p5_draft_free(draft);
}

static int set_up(void **state) {
    if (enter_scratch_folder(state))
        return -1;
    layout = variant_layout(sample_game);
    plain = plain_solve(sample_game);
    write_with_exceptions("whole");
    whole = read_whole("whole");
    return 0;
}

static int tear_down(void **state) {
    free(whole.bytes);
    plain_solution_free(plain);
    p5_layout_free(layout);
    return remove_scratch_folder(state);
}

// Looks up every `step`th position: each has its true value or none. Returns how many have none.
static int refusals(const p5_table *table, int32_t first, int32_t step) {
    int count = 0;
    for (int32_t node = first; node < plain->nodes; node += step) {
        p5_value value;
        if (p5_look_up(table, plain->positions[node], &value))
            assert_int_equal(value, plain->values[node]);
        else
            count++;
    }
    return count;
}

static p5_fault_kind fault_of(const void *bytes, size_t length) {
    p5_table table;
    return p5_table_from_bytes(&table, layout, bytes, length).kind;
}

// Fails if the format, the order of the entries or the fingerprint changes: users' files would too.
static void the_sample_of_version_1_opens(void **state) {
    (void)state;
    runs_on_one_thread();
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s/../../samples/period5/version-1.solution",
             (int)(strrchr(__FILE__, '/') - __FILE__), __FILE__);
    p5_table table;
    assert_int_equal(p5_table_open(&table, layout, path).kind, P5_NO_FAULT);
    assert_true(table.header.exceptions > 0);
    assert_int_equal(refusals(&table, 0, 1), 0);
    p5_table_close(&table);
}

static void damage_to_any_byte_is_noticed_and_yields_no_value(void **state) {
    (void)state;
    runs_on_one_thread();
    enum { STEP = 211 };
    for (size_t place = 0; place < whole.length; place += THINNING) {
        unsigned char flip = (unsigned char)(1 << place % 8);
        whole.bytes[place] ^= flip;
        p5_table table;
        p5_fault fault = p5_table_from_bytes(&table, layout, whole.bytes, whole.length);
        assert_int_equal(fault.kind != P5_NO_FAULT, place < sizeof table.header);
        if (!fault.kind) {
            refusals(&table, (int32_t)(place % STEP), STEP);
            assert_true(p5_check_sample(&table, 1, 0, &(job){.threads = 1}).damaged);
        }
        whole.bytes[place] ^= flip;
    }
}

static void a_block_in_the_wrong_place_is_damage(void **state) {
    (void)state;
    contents file = read_whole("whole");
    p5_table table;
    assert_int_equal(p5_table_from_bytes(&table, layout, file.bytes, file.length).kind, 0);
    unsigned char *body = file.bytes + sizeof table.header;
    unsigned char *checksums = body + table.extents.blocks * P5_BLOCK_BYTES;
    memcpy(body, body + P5_BLOCK_BYTES, P5_BLOCK_BYTES);
    memcpy(checksums, checksums + sizeof(uint64_t), sizeof(uint64_t));
    assert_in_range(refusals(&table, 0, 1), 1, plain->nodes - 1);
    free(file.bytes);
}

static void a_file_of_any_other_length_is_refused(void **state) {
    (void)state;
    for (size_t length = 0; length < whole.length; length++)
        assert_int_equal(fault_of(whole.bytes, length), P5_TRUNCATED);
    assert_int_equal(fault_of(whole.bytes, whole.length), P5_NO_FAULT);
    assert_int_equal(fault_of(whole.bytes, whole.length + 1), P5_DAMAGED);
}

static void foreign_files_are_named(void **state) {
    (void)state;
    p5_table table;
    assert_int_equal(p5_table_open(&table, layout, "absent").kind, P5_MISSING);
    assert_int_equal(p5_table_open(&table, layout, ".").kind, P5_FOREIGN);
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_int_equal(p5_table_open(&table, layout, "pipe").kind, P5_FOREIGN);
    write_whole("text", "Dear diary", 10);
    assert_int_equal(p5_table_open(&table, layout, "text").kind, P5_FOREIGN);
    write_whole("empty", "", 0);
    assert_int_equal(p5_table_open(&table, layout, "empty").kind, P5_TRUNCATED);

    variant other_game = sample_game;
    other_game.no_bar = true;
    p5_layout *other = variant_layout(other_game);
    assert_int_equal(p5_table_open(&table, other, "whole").kind, P5_OTHER_RULES);
    p5_layout_free(other);
}

static p5_fault_kind fault_with_header(p5_header header) {
    contents file = read_whole("whole");
    memcpy(file.bytes, &header, sizeof header);
    reseal(file.bytes, file.length);
    p5_fault_kind kind = fault_of(file.bytes, file.length);
    free(file.bytes);
    return kind;
}

static void a_header_with_a_true_checksum_is_still_judged(void **state) {
    (void)state;
    p5_header sound, header;
    memcpy(&sound, whole.bytes, sizeof sound);
    assert_int_equal(fault_with_header(sound), P5_NO_FAULT);
    header = sound, header.version++;
    assert_int_equal(fault_with_header(header), P5_OTHER_VERSION);
    header = sound, header.entries--;
    assert_int_equal(fault_with_header(header), P5_DAMAGED);
    // These counts overflow to the file's true length.
    header = sound, header.exceptions += UINT64_C(1) << 61;
    assert_int_equal(fault_with_header(header), P5_DAMAGED);
    header = sound, header.tallies += UINT64_C(1) << 60;
    assert_int_equal(fault_with_header(header), P5_DAMAGED);
    header = sound, header.values[1] = INT32_MIN;
    assert_int_equal(fault_with_header(header), P5_DAMAGED);
}

static void the_check_finds_a_wrong_value_wherever_it_is(void **state) {
    (void)state;
    runs_on_one_thread();
    contents file = read_whole("whole");
    unsigned char *codes = file.bytes + sizeof(p5_header);
    for (uint64_t entry = 0; entry < layout->entries; entry += 3 * THINNING) {
        unsigned char code = codes[entry];
        codes[entry] = code == P5_DRAW_CODE ? P5_EXCEPTION_CODE - 1 : P5_DRAW_CODE;
        reseal(file.bytes, file.length);
        p5_table table;
        assert_int_equal(p5_table_from_bytes(&table, layout, file.bytes, file.length).kind, 0);
        p5_check_report report = p5_check_whole(&table, &(job){.threads = 1});
        assert_false(report.damaged);
        assert_true(report.wrong > 0);
        p5_value stored = 0;
        assert_true(p5_look_up(&table, report.example, &stored));
        assert_int_equal(report.stored, stored);
        assert_int_not_equal(report.derived, stored);
        codes[entry] = code;
    }
    free(file.bytes);
}

static void a_sample_depends_on_its_seed_and_not_on_the_threads(void **state) {
    (void)state;
    enum { SAMPLE = 5000 };
    contents file = read_whole("whole");
    memset(file.bytes + sizeof(p5_header), P5_DRAW_CODE, layout->entries / 4);
    reseal(file.bytes, file.length);
    p5_table table;
    assert_int_equal(p5_table_from_bytes(&table, layout, file.bytes, file.length).kind, 0);
    p5_check_report alone = p5_check_sample(&table, SAMPLE, 1, &(job){.threads = 1});
    p5_check_report shared = p5_check_sample(&table, SAMPLE, 1, &(job){.threads = 4});
    assert_int_equal(alone.checked, SAMPLE);
    assert_in_range(alone.wrong, 1, SAMPLE - 1);
    assert_int_equal(shared.wrong, alone.wrong);
    assert_memory_equal(&shared.example, &alone.example, sizeof alone.example);
    assert_int_not_equal(p5_check_sample(&table, SAMPLE, 2, &(job){.threads = 1}).wrong,
                         alone.wrong);
    free(file.bytes);
}

static void a_table_knows_when_its_file_has_changed(void **state) {
    (void)state;
    p5_table table;
    write_whole("changing", whole.bytes, whole.length);
    assert_int_equal(p5_table_open(&table, layout, "changing").kind, P5_NO_FAULT);
    assert_true(p5_table_current(&table, "changing"));
    assert_false(p5_table_current(&table, "whole"));
    assert_int_equal(truncate("changing", 100), 0);
    assert_false(p5_table_current(&table, "changing"));
    p5_table_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_version_1_opens),
        cmocka_unit_test(damage_to_any_byte_is_noticed_and_yields_no_value),
        cmocka_unit_test(a_block_in_the_wrong_place_is_damage),
        cmocka_unit_test(a_file_of_any_other_length_is_refused),
        cmocka_unit_test(foreign_files_are_named),
        cmocka_unit_test(a_header_with_a_true_checksum_is_still_judged),
        cmocka_unit_test(the_check_finds_a_wrong_value_wherever_it_is),
        cmocka_unit_test(a_sample_depends_on_its_seed_and_not_on_the_threads),
        cmocka_unit_test(a_table_knows_when_its_file_has_changed),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
