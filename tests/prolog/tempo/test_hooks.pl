:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/core/runtime/progress').
:- use_module('../../../prolog/parlour/core/rules/rule_files').
:- use_module('../../../prolog/parlour/tempo').
:- use_module('../../support/programs').

under(Source, Goal) :-
    with_scratch_folder(Folder,
                        ( directory_file_path(Folder, 'mine.pl', File),
                          write_file(File, Source),
                          with_rules([File], Goal)
                        )).

fault("tempo:dice(U, U).", "Did you mean tempo:die/2?").
fault("tempo:die(_, _) :- fail.", "tempo:die/2").
fault("tempo:die(_, []).", "a die is a list of 1 to 64 sides").
fault("tempo:die(_, _).", "a die is a list of 1 to 64 sides").
fault("tempo:die(U, [fish(9)|U]).", "fish(9) is not a side").
fault("tempo:die(U, [_|U]).", "is not a side").
fault("tempo:die(U, [storm|U]).", "must say what the side storm does").
fault("tempo:die(U, [storm|U]). tempo:effect(_, _, usual).", "storm has no usual effect").
fault("tempo:effect(angler, _, boat(2)).", "end with tempo:effect(_, _, usual).").
fault("tempo:effect(swiming(_, _), _, swim(2)). tempo:effect(_, _, usual).",
      "no roll is written so").
fault("tempo:effect(free(blue), _, nothing). tempo:effect(_, _, usual).", "numbered from 1").
fault("tempo:effect(angler, _{boat:0}, boat(2)). tempo:effect(_, _, usual).", "no view matches").
fault("tempo:effect(_, _, usual). tempo:effect(angler, _, boat(2)).", "is never used").
fault("tempo:die(U, [angler|U]). tempo:die(U, [fish(1)|U]).", "is never used").
fault("tempo:effect(_, _, fly(1)).", "an effect is usual, nothing").
fault("tempo:effect(_, _, boat(1.5)).", "N a whole number").
fault("tempo:effect(_, _, _).", "an effect is usual, nothing").
fault("tempo:effect(_, _, swim(1)).", "not a swimming one").
fault("tempo:effect(_, _, [boat(1), choose(1)]).", "can only be the first").
fault("tempo:effect(R, V, E) :- tempo:effect(R, V, E).", "Does it loop?").
fault("tempo:effect(_, V, boat(N)) :- N is 1 // V.boat.", "it throws an error").
fault("tempo:winner(Free, _, fish) :- Free > 0.", "in the case winner(0, 3, _): it fails").
fault("tempo:winner(_, _, nobody).", "must be boat, fish or tie").
fault("tempo:default_policy(clever).", "there is no such policy").
fault("tempo:policy(random, _, 1).", "that name is taken").
fault("tempo:policy(_, _, 1).", "must be an atom in lower case").
fault("tempo:default_policy(p). tempo:policy(p, _, 99).", "a cell where a fish swims").
fault("tempo:default_policy(p). tempo:policy(p, _, _) :- fail.", "it fails").

% With fractions, the Prolog evaluation comes first and so meets the fault first.
complaint(Source, Fractions, Message) :-
    catch(under(Source, tempo_odds("2,3,4", [river(4), fractions(Fractions)], _)),
          error(bad_input(Message), _), true),
    nonvar(Message).

example(File) :-
    project_file('examples/tempo/*.pl', Pattern),
    expand_file_name(Pattern, Files),
    member(File, Files).

example_odds(Name, Setup, Options, Odds) :-
    atomic_list_concat(['examples/tempo/', Name, '.pl'], Relative),
    project_file(Relative, File),
    with_rules([File], tempo_odds(Setup, Options, Odds)).

change_rules_briefly(_) :-
    under("tempo:die(U, [angler|U]).", true).

same(Found, Expected) :-
    assertion(abs(Found - Expected) < 1.0e-12).

:- begin_tests(hooks).

test(faults, forall(( fault(Source, Part), member(Fractions, [false, true]) ))) :-
    complaint(Source, Fractions, Message),
    assertion(contains(Message, Part)),
    assertion(contains(Message, "mine.pl, line 1")).

test(each_example_changes_the_odds, forall(example(File))) :-
    ( file_base_name(File, 'backward_current.pl') -> Size = [river(5)] ; Size = [] ),
    tempo_odds(default, Size, Usual),
    with_rules([File], tempo_odds(default, Size, Changed)),
    assertion(abs(Usual.fish - Changed.fish) > 0.001),
    tempo_odds(default, Size, Again),
    assertion(Again =@= Usual).

test(third_angler) :-
    example_odds(third_angler, default, [], Odds),
    tempo_odds(default, [anglers(3)], Expected),
    same(Odds.boat, Expected.boat).

test(ties_to_fish) :-
    example_odds(ties_to_fish, default, [], Odds),
    tempo_odds(default, [], Usual),
    same(Odds.fish, Usual.fish + Usual.tie),
    assertion(Odds.rolls.tie == null).

% From cell 1 of 2, one roll decides: the fish's side or one of two anglers'.
test(fast_fish, Fish-Rolls == "1/3"-"1/1") :-
    example_odds(fast_fish, "0100", [fractions(true)], Odds),
    Fish = Odds.fractions.fish,
    Rolls = Odds.fractions.rolls.all.

% Of four sides one does nothing, so the deciding roll takes 4/3 rolls to come.
test(lazy_catch, Tie-Rolls == "1/3"-"4/3") :-
    example_odds(lazy_catch, "010", [caught(1), fractions(true)], Odds),
    Tie = Odds.fractions.tie,
    Rolls = Odds.fractions.rolls.all.

test(the_order_of_fish_counts_when_they_differ) :-
    example_odds(strong_blue, "1,4", [river(5)], Behind),
    example_odds(strong_blue, "4,1", [river(5)], Ahead),
    assertion(abs(Behind.fish - Ahead.fish) > 0.001).

test(play_follows_the_rules, Text == "blue swims to 7 and orange is free") :-
    project_file('examples/tempo/current.pl', File),
    with_rules([File], tempo_roll("6,11", [side(current)], Roll)),
    Text = Roll.text.

% The first report of progress stands in for another thread that loads rules and unloads them. The
% second try would find a table that the first had kept, and so throw nothing.
test(a_table_of_mixed_rules_is_not_kept,
     [forall(between(1, 2, _)), throws(error(bad_input(_), _))]) :-
    sleep(0.11),
    with_progress_listener(user:change_rules_briefly, tempo_odds(default, [river(9)], _)).

test(too_many_states_once_fish_differ, throws(error(bad_input(_), _))) :-
    under("tempo:die(U, [fish(1), fish(2), fish(2)|U]).",
          tempo_odds(default, [river(15), fish(6)], _)).

:- end_tests(hooks).
