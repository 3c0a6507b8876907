% The C kernels against rules.pl and solver.pl, under every rule file and on every instruction set.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/mastermind').
:- use_module('../../../prolog/parlour/mastermind/codes/code_table').
:- use_module('../../../prolog/parlour/mastermind/setup').
:- use_module('../../../prolog/parlour/mastermind/codes/sets').
:- use_module('../../../prolog/parlour/mastermind/rules').
:- use_module('../../../prolog/parlour/mastermind/solver', [best_guess/5, candidates/4]).
:- use_module('../../../prolog/parlour/mastermind/solver/one_step').
:- use_module('../../../prolog/parlour/core/runtime/settings').
:- use_module(fixtures).

rules(usual).
rules(Example) :-
    project_file('examples/mastermind/*.pl', Pattern),
    expand_file_name(Pattern, Files),
    assertion(Files = [_, _|_]),
    member(File, Files),
    file_base_name(File, Base),
    file_name_extension(Example, _, Base),
    Example \== equations.              % it lists its own secrets, so it has no small game
rules("mastermind:valid_code(Code) :- sum_list(Code, Sum), Sum mod 3 > 0.").
rules("mastermind:answer([S|Ss], [G|Gs], [N]) :- ( [S|Ss] == [G|Gs] -> N = 9 ; N is S // (G+1) ).").

small([pegs(3), alphabet("0123"), repeats(true)]).
small([pegs(3), alphabet("01234"), repeats(false)]).

% The hook of secret_sum is asked about every pair of codes, and the default game has nine million.
played(Rules, Choice) :-
    ( Rules == secret_sum -> Choice = [symbols(7)] ; Choice = [] ).

strategy(Name, []) :-
    member(Name, [minimax, expected, entropy, parts]).
strategy(minimax, [consistent(true)]).

second_largest([_, Size|_], Size).

% Each guess of the kernel's tree is that of best_guess/5, with none of the library's shortcuts.
as_defined(Strategy, Game, Codes, Candidates, node(Guess, _, Branches)) :-
    best_guess(Strategy, Game, Codes, Candidates, Best),
    assertion(Guess == Best),
    forall(member(Answer-Tree, Branches),
           ( candidates(Game, [Guess-Answer], Candidates, Left),
             as_defined(Strategy, Game, Codes, Left, Tree)
           )).

on_each_cpu(Goal) :-
    cpu_levels(Levels),
    assertion(Levels \== []),
    forall(member(Level, Levels), with_settings([cpu(Level)], Goal)).

both_sets(Choice, Game, Fast, Plain) :-
    game(Choice, Game),
    all_codes(Game, Fast),
    listed_codes(Game, Plain),
    assertion(set_handle(Fast, _)).

parts(Set, Guess, Parts) :-
    split(Set, Guess, Sets),
    findall(Answer-Codes, ( member(Answer-Part, Sets), set_codes(Part, Codes) ), Parts).

agree(Fast, Plain, Guess) :-
    parts(Plain, Guess, Parts),
    part_sizes(Plain, Guess, Sizes),
    on_each_cpu(( assertion(parts(Fast, Guess, Parts)),
                  assertion(part_sizes(Fast, Guess, Sizes)),
                  forall(member(Answer-Codes, Parts),
                         ( narrow(Fast, Guess, Answer, Part), assertion(set_codes(Part, Codes)) ))
                )).

play_randomly(Game, Secret, Fast, Plain) :-
    random_code(Game, Guess),
    agree(Fast, Plain, Guess),
    answer(Game, Secret, Guess, Answer),
    maplist([Set, Part]>>narrow(Set, Guess, Answer, Part), [Fast, Plain], [Faster, Plainer]),
    ( set_size(Plainer, 1) -> true ; play_randomly(Game, Secret, Faster, Plainer) ).

:- begin_tests(kernel).

test(every_answer_of_a_small_game, forall(( rules(Rules), small(Choice) ))) :-
    under(Rules, ( both_sets(Choice, Game, Fast, Plain),
                   forall(code(Game, Guess), agree(Fast, Plain, Guess))
                 )).

test(every_strategy_of_a_small_game, forall(( rules(Rules), small(Choice) ))) :-
    under(Rules, ( both_sets(Choice, _, Fast, Plain),
                   forall(strategy(Strategy, Options),
                          ( one_step_tree(Strategy, Plain, [], Options, Tree),
                            on_each_cpu(assertion(one_step_tree(Strategy, Fast, [], Options, Tree)))
                          ))
                 )).

test(the_kernel_plays_as_solver_pl_defines,
     forall(( member(Rules-Choice, [ usual-[pegs(3), symbols(4)], exact_only-[pegs(3), symbols(3)],
                                     secret_sum-[pegs(3), symbols(3)]
                                   ]),
              member(Strategy,
                     [first, minimax, expected, entropy, parts, cost(user:second_largest)])
            ))) :-
    under(Rules, ( both_sets(Choice, Game, Fast, _),
                   one_step_tree(Strategy, Fast, [], [], Tree),
                   findall(Code, code(Game, Code), Codes),
                   as_defined(Strategy, Game, Codes, Codes, Tree)
                 )).

test(random_games, [ setup(set_random(seed(7))),
                     forall(( member(Choice, [ digits, classic, bulls, super, [pegs(9), symbols(2)],
                                               [pegs(2), symbols(36)]
                                             ]), Rules = usual
                            ; rules(Rules), Rules \== usual, atom(Rules), played(Rules, Choice)
                            ))
                   ]) :-
    under(Rules, ( both_sets(Choice, Game, Fast, Plain),
                   random_code(Game, Secret),
                   play_randomly(Game, Secret, Fast, Plain)
                 )).

test(an_answer_that_no_code_gives, Size == 0) :-
    both_sets(digits, _, Fast, _),
    narrow(Fast, [1,2,3,4], [4,3], Part),
    set_size(Part, Size).

:- end_tests(kernel).
