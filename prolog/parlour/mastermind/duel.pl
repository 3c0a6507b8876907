:- module(mastermind_duel,
          [ duel/2                      % +Game, +Options
          ]).
:- reexport('../mastermind').
:- reexport('../terminal/programs', [run/0]).
:- reexport(rules).
:- reexport(setup, [game/2]).
:- reexport(solver).
:- use_module('../terminal/programs', [as_dialogue/1, starts/2]).
:- use_module(codebreaker, [my_turn/3]).
:- use_module(codemaker, [your_turn/4]).
:- use_module('terminal/play', [play_game/3]).
:- use_module('terminal/steps',
              [against_computer/0, ending/2, new_secret/2, plain_game/3, playing/3, whose_turn/4]).

/** <module> You and the computer, or two people, each break a code

Consult this file and type `run.` The turns are those of codemaker.pl and codebreaker.pl.
*/

:- starts(run, duel([], [])).

%!  duel(+Game, +Options:list) is det.
%
%   Two people, options, large games and relatives go to `parlour mastermind duel`.

duel(Choice, Options) :-
    (   plain_game(Choice, Options, Game)
    ->  as_dialogue(plain_duel(Game))
    ;   play_game(duel, Choice, Options)
    ).

plain_duel(Game) :-
    (   against_computer
    ->  new_secret(Game, Secret),
        sides(Secret, [], [], Sides),
        playing(Game, Sides, rounds(Game, Secret, [], []))
    ;   play_game(duel, Game, [players(2)])
    ).

sides(Secret, Yours, Mine, [side(you, secret(Secret), Yours), side(computer, person, Mine)]).

rounds(Game, Secret, Yours, Mine) :-
    whose_turn(Game, Yours, Mine, Turn),
    (   Turn == first
    ->  your_turn(Game, Secret, Yours, Now),
        rounds(Game, Secret, Now, Mine)
    ;   Turn == second
    ->  my_turn(Game, Mine, Now),
        rounds(Game, Secret, Yours, Now)
    ;   sides(Secret, Yours, Mine, Sides),
        ending(Game, Sides)
    ).
