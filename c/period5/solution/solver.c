// Retrograde analysis: from the finished games backwards, a ply at a time, until nothing changes.
#include "period5/solution/build.h"
#include "period5/solution/sweep.h"

static const p5_sweeps *sweeps_for(const job *run) {
    static const p5_sweeps *const by_cpu[CPU_LEVELS] = {&p5_sweeps_scalar, &p5_sweeps_avx2,
                                                        &p5_sweeps_avx512};
    return by_cpu[run->cpu];
}

static void sweep_blocks(p5_sweep *sweep, p5_block_sweep *work) {
    job_for_each(sweep->run, (uint64_t)sweep->sides->block_count, work, sweep);
}

// Finds who loses within first_ply, first_ply + 2... plies, and who wins within one more.
static void search_backwards(p5_sweep *sweep, int first_ply) {
    const p5_sweeps *sweeps = sweeps_for(sweep->run);
    sweep->run->done = 0;
    sweep->win = p5_draft_verdict(sweep->draft, p5_win_in(0));
    sweep_blocks(sweep, sweeps->start);
    for (int ply = first_ply; !job_cancelled(sweep->run); ply += 2) {
        sweep->run->figures[P5_FIGURE_PLY] = ply;
        sweep->loss = p5_draft_verdict(sweep->draft, p5_loss_in(ply));
        sweep->win = p5_draft_verdict(sweep->draft, p5_win_in(ply + 1));
        sweep->losses_found = false;
        sweep->first_defences = ply <= 2;
        if (ply > 0)
            sweep_blocks(sweep, sweeps->defences);
        sweep_blocks(sweep, sweeps->attacks);
        if (ply > 0 && !sweep->losses_found)
            return;
    }
}

// Under the lock the winner makes the last move, so losses take an even number of plies. Without
// it a player can be forced to complete the other's set. The odd plies then need a search of their
// own, which ends at once if that never happens; of two results the draft keeps the shorter.
static bool fill_draft(p5_sweep *sweep) {
    int searches = sweep->draft->layout->rules->cube_lock ? 1 : 2;
    for (int first_ply = 0; first_ply < searches && !job_cancelled(sweep->run); first_ply++) {
        sweep->planes = p5_planes_new(sweep->sides, sweep->cube_moves->shape.label_bits);
        if (!sweep->planes)
            return false;
        sweep->draft->revising = first_ply > 0;
        search_backwards(sweep, first_ply);
        p5_planes_free(sweep->planes);
    }
    return p5_draft_finish(sweep->draft, sweep->run);
}

p5_fault p5_solve(const p5_layout *layout, uint64_t memory, job *run, p5_draft **draft) {
    *draft = NULL;
    p5_sides *sides = p5_sides_new(layout, sweeps_for(run)->lanes);
    if (!sides)
        return (p5_fault){.kind = P5_NO_MEMORY};
    p5_cube_moves cube_moves;
    p5_cube_moves_init(&cube_moves, layout->rules);
    p5_sweep sweep = {.sides = sides, .cube_moves = &cube_moves, .run = run};
    run->total = layout->entries;

    p5_fault fault = {.kind = P5_NO_FAULT};
    uint64_t needed = layout->entries + p5_planes_bytes(sides, cube_moves.shape.label_bits);
    if (needed > memory) {
        fault = (p5_fault){.kind = P5_NO_MEMORY, .needed = needed, .present = memory};
    } else {
        sweep.draft = p5_draft_new(layout);
        if (!sweep.draft || !fill_draft(&sweep))
            fault.kind = P5_NO_MEMORY;
        else if (job_cancelled(run))
            fault.kind = P5_CANCELLED;
    }
    p5_sides_free(sides);
    if (fault.kind)
        p5_draft_free(sweep.draft);
    else
        *draft = sweep.draft;
    return fault;
}
