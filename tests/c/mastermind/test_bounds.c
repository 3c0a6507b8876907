// The bounds that the optimal search gives many guesses at once, against counting for each one.
#include "games.h"
#include "mastermind/optimal/bounds/guess_bounds.h"
#include "mastermind/optimal/bounds/sieve.h"

typedef struct {
    mm_set *all;
    search shared;
    job run;
    secret_id members[OPTIMAL_MAX_SECRETS];
    position here;
} fixture;

static fixture *open_fixture(shape form, cpu_level cpu) {
    fixture *made = calloc(1, sizeof *made);
    assert_non_null(made);
    made->all = mm_set_all(shaped_game(form));
    made->run = (job){.cpu = cpu, .threads = 1};
    made->shared.run = &made->run;
    assert_true(table_create(&made->shared.table, made->all, &made->run));
    made->here = (position){
        .secrets = {made->members, 0}, .guesses_left = 99, .pool = &made->shared.table.all};
    return made;
}

static void close_fixture(fixture *made) {
    table_destroy(&made->shared.table);
    mm_game_free((mm_game *)made->all->game);
    free(made->all);
    free(made);
}

static int answer_of(const fixture *at, int member, uint32_t guess) {
    return mm_answer(at->all->game, at->all->codes[at->members[member]], guess);
}

// Of the candidate, among the members that answer the guess as it does.
static int outcomes_within_part(const fixture *at, int candidate, uint32_t guess) {
    bool seen[MM_MAX_ANSWERS] = {0};
    int outcomes = 0, own = answer_of(at, candidate, guess);
    for (int i = 0; i < at->here.secrets.size; i++) {
        if (answer_of(at, i, guess) != own)
            continue;
        int answer = answer_of(at, i, at->all->codes[at->members[candidate]]);
        outcomes += !seen[answer];
        seen[answer] = true;
    }
    return outcomes;
}

static int counted_bound(const fixture *at, branching most, uint32_t guess, bool with_candidates) {
    int sizes[MM_MAX_ANSWERS] = {0}, outcomes[MM_MAX_ANSWERS] = {0}, total = at->here.secrets.size;
    for (int i = 0; i < at->here.secrets.size; i++) {
        int answer = answer_of(at, i, guess);
        int own = with_candidates ? outcomes_within_part(at, i, guess) : most.outcomes;
        sizes[answer]++;
        outcomes[answer] = own > outcomes[answer] ? own : outcomes[answer];
    }
    for (int answer = 0; answer < at->all->game->answers; answer++) {
        int size = sizes[answer];
        if (size == 0 || answer == at->all->game->win)
            continue;
        int by_size = size_bound(most, size, at->here.guesses_left - 1);
        int by_guess = 3 * size - smaller(size, most.parts);
        by_guess = smaller(by_guess, 3 * size - 1 - outcomes[answer]);
        total += with_candidates && by_guess > by_size ? by_guess : by_size;
    }
    return total;
}

static void sample_members(fixture *at, int size) {
    at->here.secrets.size = smaller(size, (int)at->all->count);
    for (int i = 0; i < at->here.secrets.size; i++)
        at->members[i] = (secret_id)((uint32_t)i * at->all->count / at->here.secrets.size);
}

static void check_sieve(fixture *at, int size, uint32_t guess_count) {
    uint32_t codes[600];
    for (uint32_t i = 0; i < guess_count; i++)
        codes[i] = i * at->all->count / guess_count;
    sample_members(at, size);
    assert_true(sieve_fits(&at->here));
    branching most = {7, 8};
    int *bounds = sieve_bounds((worker){&at->shared, NULL}, &at->here, most,
                               (guess_list){codes, guess_count});
    for (uint32_t i = 0; i < guess_count; i++)
        assert_int_equal(bounds[i], counted_bound(at, most, codes[i], true));
    free(bounds);
}

static void the_sieve_equals_counting(void **state) {
    (void)state;
    runs_on_one_thread();
    const shape forms[] = {{4, 6, true, USUAL}, {5, 4, true, USUAL}, {3, 6, true, FIRST_PEG_TOLD}};
    for (int i = 0; i < 3; i++)
        for (cpu_level cpu = CPU_SCALAR; cpu <= cpu_best_level(); cpu++) {
            fixture *at = open_fixture(forms[i], cpu);
            check_sieve(at, 1, 3);
            check_sieve(at, 37, 600);
            check_sieve(at, BLOCK_MAX_SECRETS, 65);
            close_fixture(at);
        }
}

// No guess is given too high a bound, and what symmetry leaves out has an equal among the rest.
static void check_guess_bounds(teammate *mate, void *context, uint32_t item) {
    (void)item;
    fixture *at = context;
    worker self = {&at->shared, mate};
    guess_bounds bounds;
    assert_true(guess_bounds_compute(self, &at->here, KEEP_DOMINATED, &bounds));
    enum { LARGEST_TOTAL = 10000 };
    bool is_taken[LARGEST_TOTAL] = {0};
    for (int least; (least = guess_bounds_least(&bounds)) < IMPOSSIBLE;) {
        guess_list taken = guess_bounds_take(self, &bounds, least + 1);
        for (uint32_t i = 0; i < taken.count; i++) {
            int counted = counted_bound(at, bounds.most, taken.codes[i], false);
            assert_in_range(counted, least, LARGEST_TOTAL - 1);
            is_taken[counted] = true;
        }
        free(taken.codes);
    }
    for (uint32_t guess = 0; guess < at->all->game->count; guess++)
        assert_true(is_taken[counted_bound(at, bounds.most, guess, false)]);
    guess_bounds_release(&bounds);
}

static void bounds_hold_where_symbols_are_twins_and_sets_are_large(void **state) {
    (void)state;
    runs_on_one_thread();
    fixture *at = open_fixture((shape){5, 4, true, USUAL}, cpu_best_level());
    const uint32_t openings[] = {0, 1, 5, 6, 27};
    for (int i = 0; i < 5; i++)
        for (int answer = 0; answer < at->all->game->win; answer++) {
            at->here.secrets.size = 0;
            for (uint32_t secret = 0; secret < at->all->count; secret++)
                if (mm_answer(at->all->game, secret, openings[i]) == answer)
                    at->members[at->here.secrets.size++] = (secret_id)secret;
            if (at->here.secrets.size > 1)
                team_run(1, NULL, check_guess_bounds, at);
        }
    for (int size = 230; size < 1000; size += 190) {
        sample_members(at, size);
        team_run(1, NULL, check_guess_bounds, at);
    }
    close_fixture(at);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sieve_equals_counting),
        cmocka_unit_test(bounds_hold_where_symbols_are_twins_and_sets_are_large)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
