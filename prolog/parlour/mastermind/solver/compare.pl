:- module(mastermind_compare,
          [ compare_rules/4             % +Files, +Game, +Options, -Sides
          ]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/comparison', [columns/3, rule_sets/3, under_each/3]).
:- use_module('../codes/sets', [all_codes/2]).
:- use_module('../setup', [playable_game/2]).
:- use_module(solve, [solve/4]).
:- use_module(strategies, [finished/1, strongest_strategy/2]).
:- use_module(tree, [must_have_a_tree/1]).

/** <module> What a rule file does to the number of guesses
*/

%!  compare_rules(+Files:list(text), +Game, +Options:list, -Sides:list(dict)) is det.
%
%   What mastermind_solve/3 finds under each set of rules. Unless Options names a strategy, both
%   get the strongest that is quick for both, so that only the rules differ.

compare_rules(Files, Choice, Options, Sides) :-
    rule_sets(mastermind, Files, Sets),
    under_each(Sets, quick_strategy(Choice), Strategies),
    (   option(strategy(_), Options)
    ->  Settled = Options
    ;   Strategies == [optimal, optimal]
    ->  Settled = [strategy(optimal)|Options]
    ;   Settled = [strategy(entropy)|Options]
    ),
    columns(Sets, side(Choice, [tree(false)|Settled]), Sides).

quick_strategy(Choice, Strategy) :-
    playable_game(Choice, Game),
    must_have_a_tree(Game),
    all_codes(Game, All),
    strongest_strategy(All, Strategy).

side(Choice, Options, Side) :-
    playable_game(Choice, Game),
    solve(Game, Options, Side, Outcome),
    finished(Outcome).
