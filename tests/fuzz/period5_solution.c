// A libFuzzer harness for the reader of Period 5's solution.
//
// Each input is read as it is, and again with its checksums made right, since no mutation would
// otherwise get past them.
#include "period5/solution/check.h"
#include "period5/solution/lookup.h"
#include "period5/solution_games.h"
#include "period5/solution_reseal.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void read_everything(const p5_layout *layout, const unsigned char *bytes, size_t length) {
    p5_table table;
    if (p5_table_from_bytes(&table, layout, bytes, length).kind)
        return;
    p5_tally tally;
    for (uint64_t plies = 0; plies < table.header.tallies; plies++)
        p5_table_tally(&table, plies, &tally);

    random_state random = random_stream(table.header.checksum, 0);
    for (int i = 0; i < 8; i++) {
        p5_position at = plain_random_position(layout->rules, &random);
        at.barred =
            p5_bit((int)random_below(&random, (uint32_t)layout->rules->cells)) & ~p5_occupied(at);
        p5_value value;
        if (p5_look_up(&table, at, &value) && value != P5_DRAW && p5_plies(value) < 0)
            abort();
    }
    p5_check_sample(&table, 8, table.header.checksum, &(job){.threads = 1});
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    static p5_layout *layout;
    if (!layout)
        layout = variant_layout(sample_game);
    read_everything(layout, bytes, length);
    unsigned char *resealed = malloc(length ? length : 1);
    memcpy(resealed, bytes, length);
    reseal(resealed, length);
    read_everything(layout, resealed, length);
    free(resealed);
    return 0;
}
