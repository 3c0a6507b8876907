:- module(mastermind_duel, [duel/2]).
:- reexport('../mastermind').
:- reexport('../terminal/programs', [run/0]).
:- use_module('../terminal/programs', [starts/2]).
:- use_module('terminal/play', [play_game/3]).

/** <module> You and the computer, or two people, each break a code

Consult this file and type `run.`
*/

:- starts(run, duel([], [])).

%!  duel(+Game, +Options:list) is det.

duel(Game, Options) :-
    play_game(duel, Game, Options).
