// The kernels on whole rows of the optimal search's answer table.
//
// Answers are taken eight at a time, one to a bit. The parts of a guess are then an OR over the
// secrets, and their sizes are eight binary counters whose digits lie in separate vectors.
#include "mastermind/vector/lanes.h"

static TARGET void look_up_sums(const uint8_t *const *terms, int count, size_t length,
                                const uint8_t *values, int size, uint8_t *out) {
    for (size_t at = 0; at < length; at += LANES) {
        lanes sum = splat(0), found = splat(0);
        for (int i = 0; i < count; i++)
            sum += load(terms[i] + at);
        for (int first = 0; first < size; first += 16)
            found |= look_up(values + first, sum - splat(first));
        store(out + at, size ? found : sum);
    }
}

// How many answers of a group of eight stand for parts, and their bits.
ALWAYS_INLINE int group_size(int answers, int first) {
    int left = answers - first;
    return left >= 8 ? 8 : left > 0 ? left : 0;
}

ALWAYS_INLINE TARGET lanes group_mask(int answers, int first) {
    return splat((1 << group_size(answers, first)) - 1);
}

// Rows are read a few at a time, along a strip whose sums stay in the first-level cache. Reading
// all rows abreast would outrun the processor's prefetching.
enum { STRIP = 1024, OR_AT_ONCE = 4 };

// The usual games have their loops over the answers unrolled: up to 16 answers, the blank included,
// make two groups of eight, and up to 32 make three or four. Other games take two groups at a time.
ALWAYS_INLINE TARGET void add_parts_among(const row_set *set, size_t start, size_t length,
                                          int first, int groups, bool last, uint8_t *merits) {
    lanes seen[STRIP / LANES][4];
    for (int i = 0; i < set->count; i += OR_AT_ONCE) {
        const uint8_t *rows[OR_AT_ONCE];
        for (int k = 0; k < OR_AT_ONCE; k++)
            rows[k] = set->rows[i + k] + start;
        for (size_t at = 0; at < length; at += LANES) {
            lanes answers[OR_AT_ONCE], parts = first ? load(merits + start + at) : splat(0);
            for (int k = 0; k < OR_AT_ONCE; k++)
                answers[k] = load(rows[k] + at);
            for (int group = 0; group < groups; group++) {
                lanes bits = i ? seen[at / LANES][group] : splat(0);
                for (int k = 0; k < OR_AT_ONCE; k++)
                    bits |= answer_bit(answers[k], first + 8 * group, last || group >= 2);
                seen[at / LANES][group] = bits;
            }
            if (i + OR_AT_ONCE < set->count)
                continue;
            for (int group = 0; group < groups; group++)
                parts += bit_count(seen[at / LANES][group] &
                                   group_mask(set->answers, first + 8 * group));
            store(merits + start + at, parts);
        }
    }
}

ALWAYS_INLINE TARGET int highest_merit(const row_set *set, const uint8_t *merits) {
    lanes best = splat(0);
    for (size_t at = set->start; at < set->end; at += LANES)
        best = larger(best, load(merits + at));
    return highest(best);
}

ALWAYS_INLINE TARGET int count_parts_with(row_set set, uint8_t *merits, int groups) {
    for (size_t start = set.start; start < set.end; start += STRIP) {
        size_t length = set.end - start < STRIP ? set.end - start : STRIP;
        add_parts_among(&set, start, length, 0, groups ? groups : 2, groups == 2, merits);
        for (int first = 16; !groups && first < set.answers; first += 16)
            add_parts_among(&set, start, length, first, 2, false, merits);
    }
    return highest_merit(&set, merits);
}

// With many answers and few secrets, it is quicker to compare the secrets with each other: one
// begins a part unless an earlier one has its answer.
enum { MOST_PAIRED = 96, PAIRED_AT_ONCE = 4 };

ALWAYS_INLINE TARGET lanes parts_by_pairs(const row_set *set, size_t at) {
    lanes earlier[MOST_PAIRED], parts = splat(0), blank = splat(set->answers);
    for (int i = 0; i < set->count; i += PAIRED_AT_ONCE) {
        lanes answers[PAIRED_AT_ONCE], repeated[PAIRED_AT_ONCE];
        for (int k = 0; k < PAIRED_AT_ONCE; k++) {
            answers[k] = load(set->rows[i + k] + at);
            repeated[k] = (lanes)(answers[k] == blank);
            for (int j = 0; j < k; j++)
                repeated[k] |= (lanes)(answers[k] == answers[j]);
        }
        for (int j = 0; j < i; j += 2)
            for (int k = 0; k < PAIRED_AT_ONCE; k++)
                repeated[k] |=
                    (lanes)(answers[k] == earlier[j]) | (lanes)(answers[k] == earlier[j + 1]);
        for (int k = 0; k < PAIRED_AT_ONCE; k++) {
            earlier[i + k] = answers[k];
            parts += repeated[k];
        }
        parts += splat(PAIRED_AT_ONCE);
        int left = set->count - i - PAIRED_AT_ONCE;
        if (left > 0 && left < set->least_parts &&
            !lanes_at_least(parts, splat(set->least_parts - left)))
            return splat(set->least_parts - 1);
    }
    return parts;
}

static TARGET int count_parts_by_pairs(row_set set, uint8_t *merits) {
    lanes best = splat(0);
    for (size_t at = set.start; at < set.end; at += LANES) {
        lanes parts = parts_by_pairs(&set, at);
        store(merits + at, parts);
        best = larger(best, parts);
    }
    return highest(best);
}

static TARGET int count_parts(const row_set *set, uint8_t *merits) {
    if (set->answers >= 32 && set->count <= MOST_PAIRED && 5 * set->count <= 2 * set->answers)
        return count_parts_by_pairs(*set, merits);
    return set->answers < 16   ? count_parts_with(*set, merits, 2)
           : set->answers < 24 ? count_parts_with(*set, merits, 3)
           : set->answers < 32 ? count_parts_with(*set, merits, 4)
                               : count_parts_with(*set, merits, 0);
}

// The sizes of eight parts for each guess of a vector. They stop mattering once they overflow.
enum { DIGITS = COUNTER_BYTES - 1 };
typedef struct {
    lanes digit[DIGITS], overflowed;
} counters;

ALWAYS_INLINE TARGET lanes add_two(lanes *digit, lanes one, lanes two) {
    lanes carry = carry_of(*digit, one, two);
    *digit = sum_of(*digit, one, two);
    return carry;
}

ALWAYS_INLINE TARGET lanes add_four(counters *sizes, const lanes *answers, int first, bool last) {
    lanes bits[4];
    for (int i = 0; i < 4; i++)
        bits[i] = answer_bit(answers[i], first, last);
    lanes one = add_two(&sizes->digit[0], bits[0], bits[1]);
    lanes two = add_two(&sizes->digit[0], bits[2], bits[3]);
    return add_two(&sizes->digit[1], one, two);
}

ALWAYS_INLINE TARGET void add_eight(counters *sizes, const lanes *answers, int first, bool last) {
    lanes one = add_four(sizes, answers, first, last);
    lanes two = add_four(sizes, answers + 4, first, last);
    lanes carry = add_two(&sizes->digit[2], one, two);
    for (int k = 3; k < DIGITS; k++) {
        lanes next = sizes->digit[k] & carry;
        sizes->digit[k] ^= carry;
        carry = next;
    }
    sizes->overflowed |= carry;
}

ALWAYS_INLINE TARGET void count_strip(const row_set *set, size_t start, size_t end, int groups,
                                      bool unrolled, counters *all) {
    for (int i = 0; i < set->count; i += ROWS_AT_ONCE) {
        const uint8_t *rows[ROWS_AT_ONCE];
        for (int k = 0; k < ROWS_AT_ONCE; k++)
            rows[k] = set->rows[i + k];
        for (size_t at = start; at < end; at += LANES) {
            lanes answers[ROWS_AT_ONCE];
            for (int k = 0; k < ROWS_AT_ONCE; k++)
                answers[k] = load(rows[k] + at);
            for (int group = 0; group < groups; group++) {
                counters sizes = all[at / LANES * groups + group];
                add_eight(&sizes, answers, 8 * group, unrolled && group >= 2 * (groups - 2));
                all[at / LANES * groups + group] = sizes;
            }
        }
    }
}

ALWAYS_INLINE TARGET int count_sizes_with(row_set set, counters *all, uint8_t *merits, int groups,
                                          bool unrolled) {
    for (size_t start = set.start; start < set.end; start += STRIP) {
        size_t end = set.end - start < STRIP ? set.end : start + STRIP;
        memset(all + start / LANES * groups, 0, (end - start) * groups * COUNTER_BYTES);
        count_strip(&set, start, end, groups, unrolled, all);
        for (size_t at = start; at < end; at += LANES) {
            lanes parts = splat(0);
            for (int group = 0; group < groups; group++) {
                const counters *sizes = &all[at / LANES * groups + group];
                lanes any = sizes->overflowed;
                for (int k = 0; k < DIGITS; k++)
                    any |= sizes->digit[k];
                parts += bit_count(any & group_mask(set.answers, 8 * group));
            }
            store(merits + at, parts);
        }
    }
    return highest_merit(&set, merits);
}

static TARGET int count_sizes(const row_set *set, void *sizes, uint8_t *merits) {
    int groups = counter_groups(set->answers);
    return groups == 2   ? count_sizes_with(*set, sizes, merits, 2, true)
           : groups == 3 ? count_sizes_with(*set, sizes, merits, 3, true)
                         : count_sizes_with(*set, sizes, merits, groups, false);
}

// Finds the parts that pass the cap, digit by digit from the lowest, and gives them the cap's
// digits.
ALWAYS_INLINE TARGET lanes capped_sum(const counters *sizes, int cap, lanes mask) {
    lanes passes = splat(0), sum = splat(0);
    for (int k = 0; k < DIGITS; k++)
        passes = cap >> k & 1 ? passes & sizes->digit[k] : passes | sizes->digit[k];
    passes |= sizes->overflowed;
    for (int k = DIGITS - 1; k >= 0; k--)
        sum +=
            sum +
            bit_count((cap >> k & 1 ? sizes->digit[k] | passes : sizes->digit[k] & ~passes) & mask);
    return sum;
}

static TARGET int add_capped_sizes(const row_set *set, const void *sizes, int cap, int floor,
                                   uint8_t *merits) {
    int groups = counter_groups(set->answers), answers = set->answers;
    for (size_t at = set->start, end = set->end; at < end; at += LANES) {
        lanes merit = load(merits + at), lacking = splat(floor);
        for (int group = 0; group < groups; group++) {
            lanes sum = capped_sum((const counters *)sizes + at / LANES * groups + group, cap,
                                   group_mask(answers, 8 * group));
            lanes reached = larger(sum, lacking);
            merit += reached - lacking;
            lacking = reached - sum;
        }
        store(merits + at, merit);
    }
    return highest_merit(set, merits);
}

static TARGET uint32_t select_guesses(const uint8_t *merits, size_t length, int least,
                                      uint32_t *guesses, int *best_of_rest) {
    uint32_t count = 0;
    lanes rest = splat(0);
    for (size_t at = 0; at < length; at += LANES) {
        lanes merit = load(merits + at);
        rest = larger(rest, merit & (lanes)(merit < splat(least)));
        for (uint64_t chosen = lanes_at_least(merit, splat(least)); chosen; chosen &= chosen - 1)
            guesses[count++] = (uint32_t)at + __builtin_ctzll(chosen);
    }
    *best_of_rest = highest(rest);
    return count;
}

// For each guess, how many of the candidate's own parts meet the guess's part that holds it.
ALWAYS_INLINE TARGET lanes outcomes_within_part(const candidate_parts *set, const uint8_t *cells,
                                                int candidate) {
    lanes opposite = ~load(cells + (size_t)candidate * BLOCK_GUESSES);
    lanes outcomes = splat(0), counted = splat(0);
    for (int run = set->starts[candidate]; run < set->starts[candidate + 1]; run++) {
        lanes likeness[RUN]; // all bits where the labels are equal
        for (int k = 0; k < RUN; k++)
            likeness[k] = load(cells + (size_t)set->members[run][k] * BLOCK_GUESSES) ^ opposite;
        lanes best = larger(larger(likeness[0], likeness[1]), larger(likeness[2], likeness[3]));
        lanes meets = (lanes)(best == splat(UINT8_MAX));
        counted &= ~splat(set->begins_part[run]);
        outcomes -= meets & ~counted;
        counted |= meets;
    }
    return outcomes;
}

static TARGET void try_candidates(const candidate_parts *set, const uint8_t *cells,
                                  block_parts *found) {
    for (size_t at = 0; at < BLOCK_GUESSES; at += LANES) {
        lanes outcomes[BLOCK_MAX_SECRETS];
        for (int i = 0; i < set->count; i++)
            outcomes[i] = outcomes_within_part(set, cells + at, i);
        for (int label = 0; label < set->win; label++) {
            lanes size = splat(0), most = splat(0);
            for (int i = 0; i < set->count; i++) {
                lanes labels = load(cells + at + (size_t)i * BLOCK_GUESSES);
                lanes is_member = (lanes)(labels == splat(label));
                size -= is_member;
                most = larger(most, outcomes[i] & is_member);
            }
            store(found->sizes[label] + at, size);
            store(found->outcomes[label] + at, most);
        }
    }
}
