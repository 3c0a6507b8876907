#include "testing.h"

#include <stdlib.h>

#include "support/dice.h"

// Every fraction there is: each run of throws must come from as many as any other.
static void the_dice_are_exactly_fair(void **state) {
    (void)state;
    runs_on_one_thread();
    for (uint32_t sides = 6; sides <= 7; sides++) {
        dice cup;
        dice_start(&cup, sides, 0);
        uint32_t *seen = calloc(cup.outcomes, sizeof *seen);
        for (uint32_t fraction = 0; fraction <= FRACTION_MASK; fraction++) {
            uint32_t rest = fraction, outcome = 0;
            for (uint32_t i = 0; i < cup.throws_per_draw; i++)
                outcome = outcome * sides + dice_throw(&rest, sides);
            seen[outcome] += dice_fraction_is_fair(&cup, fraction);
        }
        for (uint32_t outcome = 0; outcome < cup.outcomes; outcome++)
            assert_int_equal(seen[outcome], (FRACTION_MASK + 1) / cup.outcomes);
        free(seen);
    }
}

static void a_draw_leaves_only_fair_fractions(void **state) {
    (void)state;
    dice cup;
    dice_start(&cup, 6, 1);
    for (int draw = 0; draw < 2000; draw++) {
        dice_draw(&cup);
        for (int lane = 0; lane < LANES; lane++)
            assert_true(dice_fraction_is_fair(&cup, cup.fraction[lane]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dice_are_exactly_fair),
        cmocka_unit_test(a_draw_leaves_only_fair_fractions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
