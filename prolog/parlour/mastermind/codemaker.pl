:- module(mastermind_codemaker, [codemaker/2]).
:- reexport('../mastermind').
:- reexport('../terminal/programs', [run/0]).
:- use_module('../terminal/programs', [starts/2]).
:- use_module('terminal/play', [play_game/3]).

/** <module> The computer hides a code, and you find it

Consult this file and type `run.`
*/

:- starts(run, codemaker([], [])).

%!  codemaker(+Game, +Options:list) is det.

codemaker(Game, Options) :-
    play_game(play, Game, Options).
