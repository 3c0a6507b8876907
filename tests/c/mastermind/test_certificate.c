// Certificates against a plain search: sound ones hold, and no damage confirms too high a total.
#include "mastermind/certificates.h"
#include "mastermind/checkpoints.h"
#include "mastermind/games.h"
#include "mastermind/plain_optimal.h"

#include "mastermind/certificate/prover.h"
#include "mastermind/optimal/search/search.h"

static const shape tiny[] = {
    {1, 4, true, USUAL},
    {2, 5, true, USUAL},
    {3, 3, true, USUAL},
    {3, 5, false, USUAL},
    {3, 4, true, USUAL},
    {3, 3, true, EXACT_ONLY},
    {3, 5, false, NO_LEADING_ZERO},
    {3, 3, true, FIRST_PEG_TOLD},
    {5, 2, true, USUAL},
};
enum { TINY = sizeof tiny / sizeof tiny[0] };

static int plain_least(const optimal_problem *problem) {
    const mm_game *game = problem->secrets->game;
    static plain_game plain;
    plain = (plain_game){(int)game->count, game->answers, game->win, problem->consistent, {{0}}};
    plain_set all = {(int)game->count, {0}};
    for (uint32_t secret = 0; secret < game->count; secret++) {
        all.codes[secret] = (uint8_t)secret;
        for (uint32_t guess = 0; guess < game->count; guess++)
            plain.answer[guess][secret] = (uint8_t)mm_answer(game, secret, guess);
    }
    int left = problem->max_guesses ? problem->max_guesses : all.size;
    return problem->fixes_first ? plain_after(&plain, &all, (int)problem->first, left, PLAIN_NONE)
                                : plain_total(&plain, &all, left, PLAIN_NONE);
}

static optimal_problem with_options(const mm_set *secrets, int options) {
    return (optimal_problem){.secrets = secrets,
                             .consistent = options & 1,
                             .fixes_first = options & 2,
                             .first = secrets->count / 3,
                             .max_guesses = options & 4 ? 4 : 0};
}

static void each_certificate_proves_the_plain_total(void **state) {
    (void)state;
    int proved = 0;
    for (int i = 0; i < TINY; i++) {
        mm_game *game = shaped_game(tiny[i]);
        mm_set *secrets = every_code(game);
        for (int options = 0; options < 8; options++) {
            optimal_problem problem = with_options(secrets, options);
            int least = plain_least(&problem);
            certificate made = certified(problem, 1 + options % 3);
            checker_question question = question_of(&problem);
            checker_verdict verdict = verdict_on(&question, made.bytes, made.length);
            assert_int_equal(verdict.bound, least < PLAIN_NONE ? least : 0);
            assert_int_equal(made.total, verdict.bound);
            proved += !verdict.fault;
            question_free(question);
            free(made.bytes);
        }
        free(secrets);
        mm_game_free(game);
    }
    assert_true(proved > 6 * TINY);
}

// A narrower search has a higher total, which its certificate must not prove for a wider one.
static void a_certificate_proves_nothing_of_wider_strategies(void **state) {
    (void)state;
    mm_game *game = shaped_game((shape){4, 4, true, USUAL});
    mm_set *secrets = every_code(game);
    checker_question question = question_of(&(optimal_problem){.secrets = secrets});
    const optimal_problem narrower[] = {{.secrets = secrets, .consistent = true},
                                        {.secrets = secrets, .fixes_first = true},
                                        {.secrets = secrets, .max_guesses = 4}};
    for (size_t i = 0; i < sizeof narrower / sizeof *narrower; i++) {
        certificate made = certified(narrower[i], 1);
        assert_true(made.total >= 905);
        assert_int_equal(verdict_on(&question, made.bytes, made.length).bound, 0);
        free(made.bytes);
    }
    question_free(question);
    free(secrets);
    mm_game_free(game);
}

static void hard_mode_and_the_least_worst_case_are_proved(void **state) {
    (void)state;
    mm_game *game = mm_game_new(3, THINNING > 1 ? 5 : 6, true, NULL);
    mm_game_tell_marks(game);
    mm_set *secrets = every_code(game);
    optimal_problem problem = {.secrets = secrets, .hard = true, .least_worst_case = true};
    certificate hard = certified(problem, 2),
                easy = certified((optimal_problem){.secrets = secrets}, 1);
    assert_true(hard.total > easy.total);
    checker_question question = question_of(&problem);
    checker_verdict verdict = {0};
    while (verdict.bound != hard.total && ++question.max_guesses < 10)
        verdict = verdict_on(&question, hard.bytes, hard.length);
    assert_int_equal(verdict.bound, hard.total);
    assert_int_equal(verdict.bound_sooner, CHECKER_NO_STRATEGY);
    question.hard = false;
    assert_non_null(verdict_on(&question, hard.bytes, hard.length).fault);
    question_free(question);
    free(hard.bytes);
    free(easy.bytes);
    free(secrets);
    mm_game_free(game);
}

typedef struct {
    search shared;
    int mistake, total;
    FILE *file;
} miscount;

static void search_with_wrong_bounds(teammate *mate, void *context, uint32_t item) {
    (void)item;
    miscount *work = context;
    worker self = {&work->shared, mate};
    const answer_table *table = &work->shared.table;
    secret_id members[PLAIN_MAX_CODES];
    for (uint32_t i = 0; i < table->secrets; i++)
        members[i] = (secret_id)i;
    position root = {.secrets = {members, (int)table->secrets},
                     .guesses_left = work->shared.max_guesses,
                     .pool = &table->all};
    for (uint32_t guess = 0; work->mistake && guess < table->secrets; guess++) {
        split *made = position_split(self, &root, guess);
        position *largest = &made->parts[made->count - 1];
        int total = search_position(self, largest, IMPOSSIBLE);
        position_record(self, largest, (bound){total + work->mistake, EXACT});
        free(made);
    }
    work->total = search_position(self, &root, IMPOSSIBLE);
    optimal_claim claim = {.total = work->total + !work->mistake};
    assert_int_equal(certificate_write(self, &root, claim, work->file), 0);
    work->total = claim.total;
}

// With a mistake, the search's own table is spoilt. Without, only the final claim is too high.
static certificate miscounted(const mm_set *secrets, int mistake) {
    certificate made = {0};
    job run = {.threads = 1};
    miscount work = {.shared = {.max_guesses = 1000, .run = &run},
                     .mistake = mistake,
                     .file = open_memstream(&made.bytes, &made.length)};
    assert_true(transpositions_create(&work.shared.transpositions, 1 << 20));
    assert_true(table_create(&work.shared.table, secrets, &run));
    team_run(1, NULL, search_with_wrong_bounds, &work);
    assert_int_equal(fclose(work.file), 0);
    table_destroy(&work.shared.table);
    transpositions_destroy(&work.shared.transpositions);
    made.total = work.total;
    return made;
}

static void a_search_with_a_wrong_bound_is_caught(void **state) {
    (void)state;
    mm_game *game = shaped_game((shape){4, 4, true, USUAL});
    mm_set *secrets = every_code(game);
    checker_question question = question_of(&(optimal_problem){.secrets = secrets});
    certificate made = miscounted(secrets, 1);
    assert_true(made.total > 905);
    assert_string_equal(verdict_on(&question, made.bytes, made.length).fault,
                        "a guess may do better than a lemma claims");
    question_free(question);
    free(made.bytes);
    free(secrets);
    mm_game_free(game);
}

static size_t mutate(random_state *random, uint8_t *bytes, size_t length) {
    enum { HEADER = 21 };
    for (uint32_t changes = 1 + random_below(random, 3); changes > 0 && length > HEADER;
         changes--) {
        size_t place = HEADER + random_below(random, (uint32_t)length - HEADER);
        uint32_t kind = random_below(random, 8);
        if (kind == 0)
            memmove(bytes + place, bytes + place + 1, --length - place);
        else if (kind == 1)
            bytes[place] = (uint8_t)random_below(random, 256);
        else if (kind == 2)
            bytes[place] = bytes[HEADER + random_below(random, (uint32_t)length - HEADER)];
        else
            bytes[place] += kind < 6 ? 1 : -1;
    }
    return length;
}

static void no_mutation_confirms_more_than_the_plain_total(void **state) {
    (void)state;
    runs_on_one_thread();
    random_state random = random_stream(17, 0);
    int rejected = 0, accepted = 0;
    for (int i = 0; i < 2 * TINY; i++) {
        mm_game *game = shaped_game(tiny[i / 2]);
        mm_set *secrets = every_code(game);
        optimal_problem problem = {.secrets = secrets};
        checker_question question = question_of(&problem);
        certificate made = i % 2 ? miscounted(secrets, 0) : certified(problem, 1);
        int least = plain_least(&problem);
        uint8_t *copy = malloc(made.length);
        assert_non_null(copy);
        for (int turn = 0; turn < 1500; turn++) {
            memcpy(copy, made.bytes, made.length);
            size_t length = mutate(&random, copy, made.length);
            checker_verdict verdict = verdict_on(&question, copy, length);
            assert_true(verdict.bound <= least);
            rejected += verdict.fault != NULL;
            accepted += verdict.bound > 0;
        }
        free(copy);
        free(made.bytes);
        question_free(question);
        free(secrets);
        mm_game_free(game);
    }
    assert_true(rejected > 10000 && accepted > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_certificate_proves_the_plain_total),
        cmocka_unit_test(a_certificate_proves_nothing_of_wider_strategies),
        cmocka_unit_test(hard_mode_and_the_least_worst_case_are_proved),
        cmocka_unit_test(a_search_with_a_wrong_bound_is_caught),
        cmocka_unit_test(no_mutation_confirms_more_than_the_plain_total),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
