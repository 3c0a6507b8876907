:- module(period5_quiz,
          [ quiz/2                      % +Options, +Puzzle
          ]).
:- use_module(library(lists), [append/3]).
:- use_module('../../core/io/text', [counted/3]).
:- use_module('../../solve/history', [history_turn/2]).
:- use_module('../analysis/puzzle', [period5_puzzle_answer/3]).
:- use_module('../analysis/questions', [period5_analyse/2]).
:- use_module('../notation', [notation_options/1]).
:- use_module('../referee', [side_text/2]).
:- use_module('../setup', [options_game/2, options_history/2]).
:- use_module(drawing, [show_position/1]).
:- use_module(play, [ask_move/4]).

/** <module> A puzzle at the terminal
*/

%!  quiz(+Options:list, +Puzzle:dict) is det.
%
%   Asks for each move of the win, and plays the longest defence.

quiz(Options, Puzzle) :-
    options_game(Options, game(Size, Board)),
    _{position:Position, plies:Plies} :< Puzzle,
    format("Puzzle: ~w~n", [Position]),
    notation_options(Notation),
    step([size(Size), board(Board), position(Position)|Notation], [], Plies).

step(Game, Played, Plies) :-
    Options = [moves(Played), plies(Plies), depth(Depth)|Game],
    Depth is min(Plies, 64),
    options_history(Options, History),
    show_position(History),
    history_turn(History, Side),
    side_text(Side, Movers),
    counted(Plies, ply/plies, Length),
    Own is (Plies + 1) // 2,
    format("Play ~w and win in ~w (~d of yours).~n", [Movers, Length, Own]),
    repeat,
    ask_move(History, "Your move: ", [hint, solution], Reply),
    respond(Reply, Game, Options),
    !.

% Fails if the question stands.
respond(hint, _, Options) :-
    answer(Options, [Move|_]),
    sub_string(Move, 0, 2, _, From),
    format("Hint: move from ~w.~n", [From]),
    fail.
respond(solution, _, Options) :-
    answer(Options, Line),
    atomic_list_concat(Line, ' ', Text),
    format("The win: ~w~n", [Text]).
respond(value(Move), Game, Options) :-
    period5_puzzle_answer(Move, Options, Verdict),
    _{correct:Correct, solved:Solved, reason:Reason, reply:Reply, plies:Left} :< Verdict,
    (   Solved == true
    ->  format("~w Solved.~n", [Reason])
    ;   Correct == true
    ->  format("~w The reply is ~w.~n", [Reason, Reply]),
        memberchk(moves(Before), Options),
        append(Before, [Move, Reply], Played),
        step(Game, Played, Left)
    ;   format("~w Try again, or type hint or solution.~n", [Reason]),
        fail
    ).

answer(Options, Line) :-
    period5_analyse(Options, Analysis),
    get_dict(line, Analysis, Line).
