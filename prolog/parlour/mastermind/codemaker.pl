:- module(mastermind_codemaker,
          [ codemaker/2,                % +Game, +Options
            your_turn/4                 % +Game, +Secret, +Clues, -Now
          ]).
:- reexport('../mastermind').
:- reexport('../terminal/programs', [run/0]).
:- reexport(rules).
:- reexport(setup, [game/2]).
:- reexport(solver).
:- use_module(library(lists), [append/3]).
:- use_module('../terminal/programs', [starts/2]).
:- use_module('terminal/play', [play_game/3]).
:- use_module('terminal/steps',
              [ ask_for_guess/4, ending/2, new_secret/2, plain_game/3, playing/3, show_answer/3,
                solved/2
              ]).

/** <module> The computer hides a code, and you find it

Consult this file and type `run.` To watch it answer, type `trace, run.` The rules are in rules.pl.
*/

:- starts(run, codemaker([], [])).

%!  codemaker(+Game, +Options:list) is det.
%
%   Options, large games and relatives such as word games go to `parlour mastermind play`.

codemaker(Choice, Options) :-
    (   plain_game(Choice, Options, Game)
    ->  new_secret(Game, Secret),
        playing(Game, [side(you, secret(Secret), [])], turns(Game, Secret, []))
    ;   play_game(play, Choice, Options)
    ).

turns(Game, Secret, Clues) :-
    (   solved(Game, Clues)
    ->  ending(Game, [side(you, secret(Secret), Clues)])
    ;   your_turn(Game, Secret, Clues, Now),
        turns(Game, Secret, Now)
    ).

%!  your_turn(+Game, +Secret:list, +Clues:list(pair), -Now:list(pair)) is det.
%
%   You guess, and the computer answers. Kept is Clues, unless you first typed `undo`.

your_turn(Game, Secret, Clues, Now) :-
    ask_for_guess(Game, Clues, Kept, Guess),
    once(answer(Game, Secret, Guess, Answer)),
    show_answer(Game, Guess, Answer),
    ( Guess == Secret -> Clue = Guess-right ; Clue = Guess-Answer ),
    append(Kept, [Clue], Now).
