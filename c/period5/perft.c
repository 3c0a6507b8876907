// Counting sequences of moves, to check and to time move generation.
#include "period5/search.h"

enum { DEPTH_WORTH_SHARING = 5, DEPTH_WORTH_A_CHECK = 4 };

typedef uint64_t counter(const job *run, const p5_rules *rules, p5_position position, int depth);

ALWAYS_INLINE uint64_t count_last_moves(const p5_rules *rules, p5_position position, bool bmi2) {
    if (p5_outcome_of(rules, position) != P5_OPEN)
        return 0;
    int count = p5_count(p5_cube_targets(rules, position, bmi2));
    for (p5_cells rest = position.mover; rest; rest &= rest - 1)
        count += p5_count(p5_targets(rules, P5_PIECE, p5_first(rest), p5_occupied(position), bmi2));
    return count ? count : 1;
}

ALWAYS_INLINE uint64_t count_sequences(const job *run, const p5_rules *rules, p5_position position,
                                       int depth, counter *recurse, bool bmi2) {
    if (depth == 0)
        return 1;
    if (p5_outcome_of(rules, position) != P5_OPEN ||
        (depth >= DEPTH_WORTH_A_CHECK && job_cancelled(run)))
        return 0;
    p5_move moves[P5_MAX_MOVES];
    int count = p5_generate(rules, position, moves, bmi2);
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        p5_position next = p5_play(rules, position, moves[i]);
        total +=
            depth == 2 ? count_last_moves(rules, next, bmi2) : recurse(run, rules, next, depth - 1);
    }
    return total;
}

static uint64_t count_scalar(const job *run, const p5_rules *rules, p5_position position,
                             int depth) {
    return count_sequences(run, rules, position, depth, count_scalar, false);
}

#if CPU_X86
TARGET_AVX2 static uint64_t count_bmi2(const job *run, const p5_rules *rules, p5_position position,
                                       int depth) {
    return count_sequences(run, rules, position, depth, count_bmi2, true);
}
#endif

static counter *choose_counter(const p5_rules *rules, cpu_level cpu) {
#if CPU_X86
    if (p5_can_use_bmi2(rules, cpu))
        return count_bmi2;
#endif
    (void)rules;
    (void)cpu;
    return count_scalar;
}

// The positions two plies on, each counted by whichever thread comes free.
typedef struct {
    job *run;
    const p5_rules *rules;
    int depth;
    p5_position starts[P5_MAX_MOVES * P5_MAX_MOVES];
    _Atomic uint64_t total;
} shared_count;

static void count_start(void *context, int worker, uint64_t item) {
    (void)worker;
    shared_count *shared = context;
    counter *count = choose_counter(shared->rules, shared->run->cpu);
    shared->total += count(shared->run, shared->rules, shared->starts[item], shared->depth);
    job_advance(shared->run, 1);
}

uint64_t p5_perft(job *run, const p5_rules *rules, p5_position position, int depth) {
    if (depth < DEPTH_WORTH_SHARING)
        return choose_counter(rules, run->cpu)(run, rules, position, depth);

    shared_count shared = {.run = run, .rules = rules, .depth = depth - 2};
    uint64_t starts = 0;
    p5_move moves[P5_MAX_MOVES], replies[P5_MAX_MOVES];
    for (int move = p5_moves(rules, run->cpu, position, moves); move-- > 0;) {
        p5_position next = p5_play(rules, position, moves[move]);
        for (int reply = p5_moves(rules, run->cpu, next, replies); reply-- > 0;)
            shared.starts[starts++] = p5_play(rules, next, replies[reply]);
    }
    run->total = starts;
    job_for_each(run, starts, count_start, &shared);
    return shared.total;
}
