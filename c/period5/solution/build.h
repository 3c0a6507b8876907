// Solving a game and putting its table in place.
#ifndef PARLOUR_PERIOD5_SOLUTION_BUILD_H
#define PARLOUR_PERIOD5_SOLUTION_BUILD_H

#include "period5/solution/draft.h"
#include "period5/solution/table.h"

// What a build tells in its job's figures.
enum { P5_FIGURE_STAGE, P5_FIGURE_PLY };
typedef enum { P5_STAGE_SOLVING, P5_STAGE_WAITING, P5_STAGE_WRITING } p5_stage;

// Makes a finished draft, for the caller to free, unless it would take more than `memory` bytes.
p5_fault p5_solve(const p5_layout *layout, uint64_t memory, job *run, p5_draft **draft);

// Writes from the start of an empty file, counting the job's progress in blocks.
p5_fault p5_write_table(const p5_draft *draft, int descriptor, job *run);

// The table is written to PATH.part and renamed when it is whole, so an older one outlives any
// fault. A build that finds another under way waits for it, and is content with its result.
p5_fault p5_build(const p5_layout *layout, const char *path, job *run);

#endif
