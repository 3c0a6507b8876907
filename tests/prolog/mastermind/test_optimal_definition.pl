% The kernel's whole tree, ties included, against that of solver.pl: under the usual rules and under
% rules that break each assumption a shortcut might make.
:- use_module('../../../prolog/parlour/mastermind/setup').
:- use_module('../../../prolog/parlour/mastermind/codes/sets').
:- use_module('../../../prolog/parlour/mastermind/solver/optimal').
:- use_module('../../../prolog/parlour/core/rules/rule_files').

rules(usual, []).
rules(no_leading_one, [(mastermind:valid_code([First|_]) :- First \== 1)]).
rules(scattered_codes, [(mastermind:valid_code(Code) :- term_hash(Code, Hash), Hash mod 4 > 0)]).
rules(exact_only, [mastermind:reveal(_, Exact, [Exact])]).
rules(first_peg_higher,
      [ (mastermind:answer(Secret, Guess, [Exact, Higher]) :-
            mastermind_rules:score(Secret, Guess, _, Exact),
            ( Secret = [A|_], Guess = [B|_], A > B -> Higher = 1 ; Higher = 0 ))
      ]).
rules(ones_are_silent,
      [ (mastermind:answer(Secret, Guess, Answer) :-
            mastermind_rules:score(Secret, Guess, Contained, Exact),
            (   Secret \== Guess, memberchk(1, Guess)
            ->  Answer = [0, 0]
            ;   Answer = [Contained, Exact]
            ))
      ]).
rules(arbitrary,
      [ (mastermind:answer(Secret, Guess, [Told]) :-
            ( Secret == Guess -> Told = 9 ; term_hash(Secret-Guess, Hash), Told is Hash mod 4 ))
      ]).
rules(many_answers,
      [ (mastermind:answer(Secret, Guess, [A, B]) :-
            (   Secret == Guess
            ->  A = 9, B = 9
            ;   term_hash(Secret-Guess, Hash), A is Hash mod 9, B is Hash // 9 mod 9
            ))
      ]).

rules_name(Name) :-
    rules(Name, _).

under(Rules, Goal) :-
    once(rules(Rules, Clauses)),
    tmp_file_stream(File, Out, [extension(pl)]),
    forall(member(Clause, Clauses), portray_clause(Out, Clause)),
    close(Out),
    with_rules([File], Goal).

start(Pegs/Symbols/Repeats, Game, Set) :-
    game([pegs(Pegs), symbols(Symbols), repeats(Repeats)], Game),
    all_codes(Game, Set).

must_agree(Game, Set, Options) :-
    assertion(set_handle(Set, _)),
    set_codes(Set, Secrets),
    listed_codes(Game, list(Space, _)),
    searched(list(Space, Secrets), Options, Expected),
    searched(Set, Options, Found),
    assertion(Options-Found == Options-Expected).

searched(Set, Options, Found) :-
    (   optimal_strategy(Set, Options, Tree, Outcome)
    ->  Found = Outcome.total-Outcome.lower_bound-Tree
    ;   Found = none
    ).

options(_, []).
options(_, [consistent(true)]).
options(_, [max_guesses(Most)]) :-
    member(Most, [1, 2, 3, 4, least]).
options(_, [consistent(true), max_guesses(3)]).
options(Set, [first(Code)|More]) :-
    every_guess(Set, All),
    lowest_code(All, Code),
    member(More, [[], [consistent(true), max_guesses(4)]]).

must_agree_from_the_start(Shape) :-
    start(Shape, Game, Set),
    forall(options(Set, Options), must_agree(Game, Set, Options)).

% Sets that clues leave, and samples that no clues would.
must_agree_in_mid_game(Shape) :-
    start(Shape, Game, All),
    set_random(seed(1)),
    set_codes(All, Codes),
    forall(( between(1, 2, _), narrowed(Codes, All, Set) ; sample(All, 9, Set) ),
           forall(member(Options, [[], [max_guesses(3)], [consistent(true)]]),
                  must_agree(Game, Set, Options))).

narrowed(Codes, Set, Narrowed) :-
    (   set_size(Set, Size), Size =< 10
    ->  Narrowed = Set
    ;   random_member(Guess, Codes),
        split(Set, Guess, Parts),
        map_list_to_pairs([_-Part, PartSize]>>set_size(Part, PartSize), Parts, Sized),
        max_member(_-(_-Largest), Sized),
        narrowed(Codes, Largest, Narrowed)
    ).

:- begin_tests(optimal_definition).

test(tiny_games, forall(member(Shape, [ 1/1/true, 3/1/true, 1/6/true, 2/2/false, 2/4/true,
                                        4/2/true, 3/3/false ]))) :-
    must_agree_from_the_start(Shape).

test(small_games, forall(member(Shape, [2/5/true, 3/3/true, 3/4/false, 4/4/false]))) :-
    start(Shape, Game, Set),
    must_agree(Game, Set, []).

test(changed_rules,
     forall(( rules_name(Rules), member(Shape, [2/3/true, 2/4/false, 3/2/true]) ))) :-
    under(Rules, must_agree_from_the_start(Shape)).

test(mid_game, forall(( rules_name(Rules), member(Shape, [3/3/true, 3/4/false]) ))) :-
    under(Rules, must_agree_in_mid_game(Shape)).

:- end_tests(optimal_definition).
