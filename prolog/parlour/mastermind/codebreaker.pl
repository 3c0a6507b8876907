:- module(mastermind_codebreaker,
          [ codebreaker/2,              % +Game, +Options
            my_turn/3                   % +Game, +Clues, -Now
          ]).
:- reexport('../mastermind').
:- reexport('../terminal/programs', [run/0]).
:- reexport(rules).
:- reexport(setup, [game/2]).
:- reexport(solver).
:- use_module('../terminal/programs', [starts/2]).
:- use_module('terminal/play', [play_game/3]).
:- use_module('terminal/steps',
              [ ask_for_answer/4, codes/2, ending/2, plain_game/3, playing/3, shortlist/4,
                solved/2
              ]).

/** <module> You think of a code, and the computer finds it

Consult this file and type `run.` To watch it think, type `trace, run.` The rules are in rules.pl,
and the thinking is in solver.pl.
*/

:- starts(run, codebreaker([], [])).

% A strategy of cost/3 in solver.pl.
strategy(minimax).

%!  codebreaker(+Game, +Options:list) is det.
%
%   Options, large games and relatives such as word games go to `parlour mastermind crack`.

codebreaker(Choice, Options) :-
    (   plain_game(Choice, Options, Game)
    ->  playing(Game, [side(computer, person, [])], turns(Game, []))
    ;   play_game(crack, Choice, Options)
    ).

turns(Game, Clues) :-
    (   solved(Game, Clues)
    ->  ending(Game, [side(computer, person, Clues)])
    ;   my_turn(Game, Clues, Now),
        turns(Game, Now)
    ).

%!  my_turn(+Game, +Clues:list(pair), -Now:list(pair)) is det.
%
%   The computer guesses, and you answer. Prolog would need half a minute to weigh each of 3,024
%   guesses against 3,024 candidates, so while many are left it weighs a shortlist.

my_turn(Game, Clues, Now) :-
    codes(Game, Codes),
    candidates(Game, Clues, Codes, Candidates),
    strategy(Strategy),
    shortlist(Strategy, Game, Clues, Guesses),
    best_guess(Strategy, Game, Guesses, Candidates, Guess),
    ask_for_answer(Game, Clues, Guess, Now).
