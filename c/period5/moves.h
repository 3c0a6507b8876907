// Positions and their legal moves.
//
// Functions that take `bmi2` are compiled into their callers: pass a constant, true only inside a
// function marked TARGET_AVX2 or above, and only for rules that p5_can_use_bmi2.
#ifndef PARLOUR_PERIOD5_MOVES_H
#define PARLOUR_PERIOD5_MOVES_H

#include "period5/rules.h"
#include "support/cpu.h"

// Seen from the side to move. The cube is one cell; barred is one cell or none.
typedef struct {
    p5_cells mover, opponent, cube, barred;
} p5_position;

// A pass has from == to.
typedef struct {
    uint8_t from, to;
} p5_move;

enum { P5_MAX_MOVES = P5_MAX_SIZE * (P5_MAX_CELLS - 2 * P5_MAX_SIZE + 1) };

// For the side to move.
typedef enum { P5_LOST = -1, P5_OPEN = 0, P5_WON = 1 } p5_outcome;

static inline bool p5_is_pass(p5_move move) {
    return move.from == move.to;
}

static inline p5_cells p5_occupied(p5_position position) {
    return position.mover | position.opponent | position.cube;
}

// If both sides hold a winning set, the one that has just moved has won.
static inline p5_outcome p5_outcome_of(const p5_rules *rules, p5_position position) {
    if (p5_is_winning(rules, position.opponent | position.cube))
        return P5_LOST;
    return p5_is_winning(rules, position.mover | position.cube) ? P5_WON : P5_OPEN;
}

static inline bool p5_can_use_bmi2(const p5_rules *rules, cpu_level cpu) {
    return cpu >= CPU_AVX2 && !rules->many_blockers;
}

// The cells that a slide from `from` can end on.
ALWAYS_INLINE p5_cells p5_targets(const p5_rules *rules, p5_kind kind, int from, p5_cells occupied,
                                  bool bmi2) {
    const p5_slides *slides = &rules->slides[kind][from];
#if CPU_X86
    if (bmi2) {
        // The intrinsic cannot be named in a function that is also compiled without BMI2.
        p5_cells packed;
        __asm__("pext %2, %1, %0" : "=r"(packed) : "r"(occupied), "rm"(slides->blockers));
        return slides->visible[packed] & ~occupied;
    }
#endif
    (void)bmi2;
    if (slides->detours)
        return p5_open_targets(slides, occupied);
    p5_cells targets = slides->reach & ~occupied;
    for (p5_cells rest = slides->blockers & occupied; rest; rest &= rest - 1)
        targets &= ~slides->behind[p5_first(rest)];
    return targets;
}

// Whether a slide of one of `pieces` would complete their set.
ALWAYS_INLINE bool p5_piece_can_win(const p5_rules *rules, p5_cells pieces, p5_cells cube,
                                    p5_cells occupied, bool bmi2) {
    for (p5_cells rest = pieces; rest; rest &= rest - 1) {
        p5_cells wanted = p5_completions(rules, (pieces | cube) ^ (rest & -rest));
        if (wanted && (wanted & p5_targets(rules, P5_PIECE, p5_first(rest), occupied, bmi2)))
            return true;
    }
    return false;
}

// Whether a slide of one of `pieces` or of the cube would complete their set, whatever the lock
// and the bar say.
ALWAYS_INLINE bool p5_threatens(const p5_rules *rules, p5_cells pieces, p5_cells cube,
                                p5_cells occupied, bool bmi2) {
    return (p5_completions(rules, pieces) &
            p5_targets(rules, P5_CUBE, p5_first(cube), occupied, bmi2)) ||
           p5_piece_can_win(rules, pieces, cube, occupied, bmi2);
}

ALWAYS_INLINE bool p5_cube_locked(const p5_rules *rules, p5_position position, bool bmi2) {
    return rules->cube_lock &&
           p5_threatens(rules, position.opponent, position.cube, p5_occupied(position), bmi2);
}

// Where the mover may take the cube.
ALWAYS_INLINE p5_cells p5_cube_targets(const p5_rules *rules, p5_position position, bool bmi2) {
    if (p5_cube_locked(rules, position, bmi2))
        return 0;
    return p5_targets(rules, P5_CUBE, p5_first(position.cube), p5_occupied(position), bmi2) &
           ~position.barred;
}

// Lists the moves of an open position, by origin and then target, or else the pass.
ALWAYS_INLINE int p5_generate(const p5_rules *rules, p5_position position,
                              p5_move moves[P5_MAX_MOVES], bool bmi2) {
    int count = 0;
    for (p5_cells rest = position.mover | position.cube; rest; rest &= rest - 1) {
        int from = p5_first(rest);
        p5_cells targets = p5_bit(from) == position.cube
                               ? p5_cube_targets(rules, position, bmi2)
                               : p5_targets(rules, P5_PIECE, from, p5_occupied(position), bmi2);
        for (; targets; targets &= targets - 1)
            moves[count++] = (p5_move){(uint8_t)from, (uint8_t)p5_first(targets)};
    }
    if (count == 0)
        moves[count++] = (p5_move){0, 0};
    return count;
}

// The position after a legal move, seen from the other side.
static inline p5_position p5_play(const p5_rules *rules, p5_position position, p5_move move) {
    p5_cells change = p5_bit(move.from) ^ p5_bit(move.to);
    if (change & position.cube)
        return (p5_position){position.opponent, position.mover, p5_bit(move.to),
                             rules->cube_bar ? position.cube : 0};
    return (p5_position){position.opponent, position.mover ^ change, position.cube, 0};
}

// The legal moves of any position: none if the game is over.
int p5_moves(const p5_rules *rules, cpu_level cpu, p5_position position,
             p5_move moves[P5_MAX_MOVES]);

#endif
