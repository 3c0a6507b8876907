:- module(mastermind_codebreaker, [codebreaker/2]).
:- reexport('../mastermind').
:- reexport('../terminal/programs', [run/0]).
:- use_module('../terminal/programs', [starts/2]).
:- use_module('terminal/play', [play_game/3]).

/** <module> You think of a code, and the computer finds it

Consult this file and type `run.`
*/

:- starts(run, codebreaker([], [])).

%!  codebreaker(+Game, +Options:list) is det.

codebreaker(Game, Options) :-
    play_game(crack, Game, Options).
