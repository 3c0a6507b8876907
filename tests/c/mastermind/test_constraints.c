// The search by constraints, against trying every code.
#include <stdlib.h>
#include <string.h>

#include "mastermind/constraints/search.h"
#include "support/random.h"
#include "testing.h"

enum { MOST_CLUES = 7, MOST_PEGS = 6, MOST_CODES = 4096, MINUTE = 60000 };

typedef enum { USUAL, EXACT, CONTAINED, ANY_TABLE, MARKS, KINDS } kind;

static bool score_tells(kind told, random_state *random, const int *score, const int *truth) {
    bool contained = score[0] == truth[0], exact = score[1] == truth[1];
    return (contained && exact) || (told == EXACT && exact) || (told == CONTAINED && contained) ||
           (told == ANY_TABLE && random_below(random, 3) == 0);
}

static void tell(const mm_puzzle *puzzle, kind told, random_state *random, const uint8_t *secret,
                 mm_puzzle_clue *clue) {
    int spare[MM_PUZZLE_SYMBOLS + 1] = {0}, truth[2] = {0, 0};
    for (int peg = 0; peg < puzzle->pegs; peg++) {
        clue->guess[peg] = (uint8_t)random_below(random, (uint32_t)puzzle->symbols + 1);
        spare[secret[peg]] += secret[peg] != clue->guess[peg];
    }
    for (int peg = 0; peg < puzzle->pegs; peg++) {
        bool exact = secret[peg] == clue->guess[peg];
        clue->marks[peg] = exact ? MM_EXACT : spare[clue->guess[peg]]-- > 0;
        truth[0] += clue->marks[peg] != MM_ABSENT;
        truth[1] += exact;
    }
    clue->marked = told == MARKS;
    clue->may_lie = random_below(random, 8) > 0;
    for (int contained = 0; contained <= puzzle->pegs; contained++)
        for (int exact = 0; exact <= contained; exact++)
            if (score_tells(told, random, (int[]){contained, exact}, truth))
                clue->scores[contained] |= UINT64_C(1) << exact;
}

static bool fits(const mm_puzzle *puzzle, const uint8_t *code) {
    size_t pegs = (size_t)puzzle->pegs;
    for (size_t peg = 0; peg < pegs && !puzzle->repeats; peg++)
        if (memchr(code, code[peg], peg))
            return false;
    int lies = 0;
    for (int i = 0; i < puzzle->clue_count; i++) {
        const mm_puzzle_clue *clue = &puzzle->clues[i];
        if (!mm_clue_holds(puzzle, clue, code))
            lies += clue->may_lie && memcmp(code, clue->guess, pegs) != 0 ? 1 : MOST_CLUES;
    }
    return lies <= puzzle->lies;
}

static void spell(const mm_puzzle *puzzle, int number, uint8_t *code) {
    for (int peg = puzzle->pegs - 1; peg >= 0; peg--, number /= puzzle->symbols)
        code[peg] = (uint8_t)(number % puzzle->symbols);
}

static void check_puzzle(const mm_puzzle *puzzle, int arrangements) {
    static uint8_t codes[MOST_CODES * MOST_PEGS];
    bool found[MOST_CODES] = {false};
    job run = {.threads = 1};
    size_t count, fewer;
    assert_int_equal(mm_find_codes(&run, puzzle, MINUTE, MOST_CODES, codes, &count), MM_FOUND_ALL);
    for (size_t i = 0; i < count; i++) {
        int number = 0;
        for (size_t peg = 0; peg < (size_t)puzzle->pegs; peg++)
            number = number * puzzle->symbols + codes[i * (size_t)puzzle->pegs + peg];
        assert_false(found[number]);
        found[number] = true;
    }
    for (int number = 0; number < arrangements; number++) {
        uint8_t code[MOST_PEGS] = {0};
        spell(puzzle, number, code);
        assert_int_equal(found[number], fits(puzzle, code));
    }
    if (count > 1) {
        assert_int_equal(mm_find_codes(&run, puzzle, MINUTE, count - 1, codes, &fewer),
                         MM_FOUND_ENOUGH);
        assert_int_equal(fewer, count - 1);
    }
}

static void finds_just_the_codes_that_fit(void **state) {
    (void)state;
    runs_on_one_thread();
    static const int shapes[][3] = {{1, 5, 5},    {3, 1, 1},    {3, 7, 343},
                                    {4, 6, 1296}, {5, 5, 3125}, {6, 3, 729}};
    for (uint64_t round = 0; round < 3000; round++) {
        random_state random = random_stream(1, round);
        const int *shape = shapes[random_below(&random, sizeof shapes / sizeof *shapes)];
        mm_puzzle_clue clues[MOST_CLUES] = {0};
        mm_puzzle puzzle = {.pegs = shape[0], .symbols = shape[1], .clues = clues};
        puzzle.repeats = random_below(&random, 3) > 0;
        puzzle.lies = random_below(&random, 3) ? 0 : (int)random_below(&random, 3);
        puzzle.clue_count = (int)random_below(&random, MOST_CLUES + 1);
        uint8_t secret[MOST_PEGS] = {0};
        for (int i = 0; i < puzzle.clue_count; i++) {
            if (i == 0 || random_below(&random, 8) == 0)
                spell(&puzzle, (int)random_below(&random, (uint32_t)shape[2]), secret);
            tell(&puzzle, (kind)(round % KINDS), &random, secret, &clues[i]);
        }
        check_puzzle(&puzzle, shape[2]);
    }
}

static void the_largest_game_is_searched_until_cancelled(void **state) {
    (void)state;
    mm_puzzle puzzle = {.pegs = MM_PUZZLE_PEGS, .symbols = MM_PUZZLE_SYMBOLS};
    uint8_t code[MM_PUZZLE_PEGS];
    job run = {.threads = 1};
    size_t count;
    assert_int_equal(mm_find_codes(&run, &puzzle, MINUTE, 1, code, &count), MM_FOUND_ENOUGH);
    assert_true(fits(&puzzle, code));
    run.cancelled = true;
    assert_int_equal(mm_find_codes(&run, &puzzle, MINUTE, 1, code, &count), MM_FOUND_IN_TIME);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_just_the_codes_that_fit),
        cmocka_unit_test(the_largest_game_is_searched_until_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
