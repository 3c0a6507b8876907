% A link's secret is the one that GMP's generator draws, also on a Prolog that has another.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/mastermind').
:- use_module('../../../prolog/parlour/mastermind/codes/twister').

ranges(Counts) :-
    findall(Count, ( between(1, 200, _), member(Count, [1, 2, 6, 8, 535, 4294967295]) ), Counts).

:- begin_tests(twister).

test(draws_as_gmp_does, [ condition(current_prolog_flag(gmp_version, _)), Drawn == Right,
                          forall(member(Seed, [0, 7, 4294967295, 123456789012345678901234567890]))
                        ]) :-
    ranges(Counts),
    set_random(seed(Seed)),
    findall(Number, ( member(Count, Counts), Number is random(Count) ), Right),
    with_twister(Seed, maplist(random_below, Counts, Drawn)).

test(a_seed_keeps_its_secret, Secrets == ["6439", "4564"]) :-
    findall(Secret,
            ( member(Game, [digits, classic]),
              mastermind_play(Game, [], [seed(7), give_up(true)], Played),
              get_dict(secret, Played, Secret)
            ),
            Secrets).

:- end_tests(twister).
