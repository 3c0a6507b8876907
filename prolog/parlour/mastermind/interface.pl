:- module(mastermind_interface,
          [ side_in_play/2,             % +Board, -Side
            standing/3,                 % +Game, +Side, -Standing
            duel_turn/3                 % +First, +Second, -Turn
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, selectchk/4]).
:- use_module('answers/answer_table', [found/2]).

/** <module> Mastermind as a game module, for the play loop

    board(Game, Limit, Sides, Waiting)

A side is `side(Breaker, Maker, Clues)`: the player who guesses, the codemaker who answers, and the
clues so far. A duel has two sides. Maker is `person`, or one of the computer's codemakers. Limit is
the most guesses allowed, or `none`. Waiting is the guess that has no answer yet, or `none`.

The moves are guess(Code), answer(Answer), and corrected(Clues) for an answer that changes earlier
ones. They cannot be listed, as a person may give any answer, so the general solvers do not apply.
*/

:- public result/2, turn/2, fast_move/3.

result(board(Game, Limit, Sides, none), Result) :-
    stage(Game, Limit, Sides, over(Outcome)),
    (   Outcome == draw
    ->  Result = draw
    ;   side(Outcome, Sides, side(Breaker, _, _))
    ->  Result = win(Breaker)
    ;   Result = win(codemaker)
    ).

turn(Board, Player) :-
    side_in_play(Board, side(Breaker, Maker, _)),
    (   Board = board(_, _, _, none)
    ->  Player = Breaker
    ;   Maker == person
    ->  Player = you
    ;   Player = computer
    ).

fast_move(board(Game, Limit, Sides, none), guess(Guess), board(Game, Limit, Sides, Guess)) :-
    !.
fast_move(board(Game, Limit, Sides, Guess), Move, board(Game, Limit, Next, none)) :-
    side_in_play(board(Game, Limit, Sides, Guess), side(Breaker, Maker, Clues)),
    ( Move = answer(Answer) -> append(Clues, [Guess-Answer], Now) ; Move = corrected(Now) ),
    selectchk(side(Breaker, _, _), Sides, side(Breaker, Maker, Now), Next).

%!  side_in_play(+Board, -Side) is semidet.
%
%   The side whose guess is to be made or answered.

side_in_play(board(Game, Limit, Sides, _), Side) :-
    stage(Game, Limit, Sides, Place),
    once(side(Place, Sides, Side)).

side(first, [Side|_], Side).
side(second, [_, Side], Side).

% Stage is as the Turn of duel_turn/3. A lone codebreaker who runs out of guesses is beaten.
stage(Game, Limit, Sides, Stage) :-
    maplist(standing(Game), Sides, Standings),
    (   Standings = [First, Second]
    ->  duel_turn(First, Second, Found)
    ;   Standings = [found(_)]
    ->  Found = over(first)
    ;   Standings = [searching(Limit)]
    ->  Found = over(second)
    ;   Found = first
    ),
    Stage = Found.

%!  standing(+Game, +Side, -Standing) is det.

standing(Game, side(_, _, Clues), Standing) :-
    length(Clues, Count),
    ( found(Game, Clues) -> Standing = found(Count) ; Standing = searching(Count) ).

%!  duel_turn(+First, +Second, -Turn) is det.
%
%   Each side is `searching(Guesses)` or `found(Guesses)`, with the count of its guesses. Turn is
%   `first` or `second`, or `over(Winner)` where Winner is one of those or `draw`.

duel_turn(First, Second, Turn) :-
    (   due(First, Second)
    ->  Turn = first
    ;   due(Second, First)
    ->  Turn = second
    ;   winner(First, Second, Winner),
        Turn = over(Winner)
    ).

% A side guesses if it is not ahead; once the other has its code, only while it can still draw.
due(searching(Own), searching(Theirs)) :- Own =< Theirs.
due(searching(Own), found(Theirs)) :- Own < Theirs.

winner(found(Same), found(Same), draw) :- !.
winner(found(Own), found(Theirs), second) :- Own > Theirs, !.
winner(found(_), _, first) :- !.
winner(_, _, second).
