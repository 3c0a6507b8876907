// What the tests of the solution's file share.
#ifndef PARLOUR_TESTS_PERIOD5_SOLUTION_SCRATCH_H
#define PARLOUR_TESTS_PERIOD5_SOLUTION_SCRATCH_H

#include "period5/solution/build.h"
#include "period5/solution/table.h"
#include "scratch.h"

static inline void build_table(const p5_layout *layout, const char *path, cpu_level cpu) {
    job run = {.cpu = cpu, .threads = 2};
    assert_int_equal(p5_build(layout, path, &run).kind, P5_NO_FAULT);
}

#endif
