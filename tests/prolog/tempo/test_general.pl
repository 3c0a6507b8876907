% Tempo forced through the general solver, against its own kernel.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/core/rules/rule_files').
:- use_module('../../../prolog/parlour/core/runtime/settings').
:- use_module('../../../prolog/parlour/tempo').
:- use_module('../../../prolog/parlour/tempo/analysis/general').
:- use_module('../../../prolog/parlour/tempo/analysis/states').
:- use_module('../../../prolog/parlour/tempo/kernel', []).
:- use_module('../../support/programs').

both(Model, Question, ByKernel, ByGeneral) :-
    maplist(copy_term(Question), [ByKernel, ByGeneral]),
    tempo_kernel:in_one_pass(ByKernel, Model),
    general_answer(ByGeneral, Model).

alike(Found, Expected) :-
    (   number(Found)
    ->  abs(Found - Expected) < 1.0e-9
    ;   Found =.. [Name|Parts],
        Expected =.. [Name|ExpectedParts],
        maplist(alike, Parts, ExpectedParts)
    ).

% The states of the table include all that can be reached.
same_values(Model) :-
    Model = model(Game, _, _),
    fish_kinds(Game, Kinds),
    findall(State, state(Game, Kinds, State), States),
    both(Model, values(States, _), values(_, Expected), values(_, Found)),
    maplist([State, A, B]>>assertion(alike(State-A, State-B)), States, Found, Expected).

under(Example, Goal) :-
    atomic_list_concat(['examples/tempo/', Example, '.pl'], Relative),
    project_file(Relative, File),
    with_rules([File], user:Goal).

small(model(game(4, 4, 2), Policy, Until)) :-
    member(Policy-Until,
           [rearmost-end, foremost-decided, random-end, optimal-decided, optimal-end]).

:- begin_tests(general).

test(every_state_of_the_box) :-
    same_values(model(game(11, 4, 2), rearmost, decided)).

test(every_policy, forall(small(Model))) :-
    same_values(Model).

test(fish_that_differ, forall(member(Example, [strong_blue, lazy_catch]))) :-
    under(Example, same_values(model(game(4, 3, 2), rearmost, end))).

test(lengths, forall(small(Model))) :-
    both(Model, lengths(position(0, [3, 1, 2, 3]), _), Expected, Found),
    assertion(alike(Found, Expected)).

test(fractions, Found == Expected) :-
    both(model(game(4, 3, 2), optimal, decided), fractions(position(0, [3, 1, 2]), _, _),
         Expected, Found).

test(one_seed_on_any_threads, One == Two) :-
    Options = [river(5), games(200 000), seed(1)],
    under(backward_current, ( tempo_simulate(default, [threads(1)|Options], A),
                              tempo_simulate(default, [threads(2)|Options], B)
                            )),
    dict_pairs(A.counts, _, One),
    dict_pairs(B.counts, _, Two).

test(hints_follow, Best == ["yellow"]) :-
    under(backward_current, tempo_roll("free,1,4", [river(4), side(blue)], Roll)),
    findall(Name, ( member(Choice, Roll.choices), _{best:true, name:Name} :< Choice ), Best),
    Roll.choices = [Rear, Front],
    assertion(Front.worth.fish =:= 1),
    assertion(Rear.worth.fish < 1).

test(a_game_too_large_for_fractions_is_refused,
     true(contains(Message, "leave out the fractions"))) :-
    catch(under(backward_current, tempo_odds(default, [fractions(true)], _)),
          error(bad_input(Message), _), true).

:- end_tests(general).
