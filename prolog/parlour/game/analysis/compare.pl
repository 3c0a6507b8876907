:- module(game_compare,
          [ game_compare/3              % +Games, +Options, -Columns
          ]).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../process/apart', [apart/2]).
:- use_module('../setup', [with_game/4]).
:- use_module(solution, [game_solve/3]).

/** <module> Two games' solutions side by side
*/

:- predicate_options(game_compare/3, 2, [pass_to(game_solve/3, 2)]).

%!  game_compare(+Games:list, +Options:list, -Columns:list(dict)) is det.
%
%   game_solve/3 of two games, or of one game without the options' settings and with them. Each
%   column also names its `rules`.

game_compare(Games, Options, Columns) :-
    must_be(list, Games),
    sides(Games, Options, Sides),
    % Both are tried before either is solved.
    maplist(must_start, Sides),
    maplist(column, Sides, Columns).

sides([One, Other], Options, [side(One, One, Options), side(Other, Other, Options)]) :-
    !.
sides([Game], Options, [side(default, Game, Plain), side(Label, Game, Options)]) :-
    findall(Text, ( member(set(Given), Options), format(atom(Text), "~w", [Given]) ), [Last|Texts]),
    !,
    reverse([Last|Texts], InOrder),
    atomic_list_concat(InOrder, ', ', Label),
    exclude(is_setting, Options, Plain).
sides(_, _, _) :-
    bad_input("Give two game files to compare, or one and the --set that changes it.", []).

is_setting(set(_)).

must_start(side(_, Game, Options)) :-
    apart(Game, starts(Game, Options)).

starts(Game, Options) :-
    with_game(Game, Options, _, true).

column(side(Label, Game, Options), Column) :-
    apart(Game, game_solve(Game, Options, Solution)),
    format(string(Rules), "~w", [Label]),
    put_dict(rules, Solution, Rules, Column).
