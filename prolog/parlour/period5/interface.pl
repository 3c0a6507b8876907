:- module(period5_interface,
          [ history_from/3,             % +Engine, +Position, -History
            game_of/2,                  % +History, -Game
            engine_of/2,                % +History, -Engine
            position_of/2,              % +History, -Position
            record_of/3,                % +History, -Start, -Moves
            steps/2                     % +State, -Successors
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../solve/history',
              [history_start/2, history_state/2, history_steps/2, new_history/3]).
:- use_module(kernel,
              [ engine/2, engine_game/2, moves/3, prove/5, search/5, successor/4, successors/3,
                won_by/3
              ]).
:- use_module(notation, [move_text/2, position_text/3]).
:- use_module(rules, [occurrence/4, team/3, to_move/2]).
:- use_module(tables, [cell_colour/3, must_be_position/3, start_position/2]).

/** <module> Period 5 as a game module, for solve/, analysis/ and the play loop

A state is Position-Engine, so that it carries the rules that it is played by: see kernel.pl. The
exported predicates take such states apart for the rest of Period 5.
*/

:- public start/2, result/2, turn/2, move/3, fast_moves/2, fast_move/3, count_occurrence/4,
          draws_by_repetition/1, search_key/2, evaluate/3, move_names/3, state_name/2, move_order/2,
          fast_search/3, fast_proof/4.

start(Settings, Position-Engine) :-
    option(size(Size), Settings, 5),
    option(board(Board), Settings, standard),
    start_position(game(Size, Board), Position),
    engine(game(Size, Board), Engine).

result(Position-Engine, win(Side)) :-
    won_by(Engine, Position, Side).

turn(Position-_, Side) :-
    to_move(Position, Side).

move(Position-Engine, Move, Next-Engine) :-
    ( Engine = prolog(Game) -> must_be_position(Game, legal_move/4, Position) ; true ),
    steps(Position-Engine, Successors),
    member(Move-Next, Successors).

fast_moves(Position-Engine, Moves) :-
    moves(Engine, Position, Moves).

fast_move(Position-Engine, Move, Next-Engine) :-
    successor(Engine, Position, Move, Next).

count_occurrence(Position-_, Seen0, Seen, Count) :-
    occurrence(Position, Seen0, Seen, Count).

draws_by_repetition(Count) :-
    period5_rules:draws_by_repetition(Count).

search_key(Position-_, Position).

move_names(_, Moves, Texts) :-
    maplist(move_text, Moves, Texts).

move_order(Move, Text) :-
    move_text(Move, Text).

state_name(Position-Engine, Text) :-
    engine_game(Engine, Game),
    position_text(Game, Position, Text).

fast_search(Position-c(Game, _), Options, Choice) :-
    option(draws(States), Options),
    pairs_keys(States, Repeats),
    search(Game, Position, Repeats, Options, Choice).

fast_proof(Position-c(Game, _), Options, Values, Depth) :-
    prove(Game, Position, Options, Values, Depth).

% This serves the rules that no kernel holds.
evaluate(Position-Engine, Side, Score) :-
    engine_game(Engine, Game),
    maplist(team_score(Game, Position), [square, circle], [Squares, Circles]),
    ( Side == square -> Score is Squares - Circles ; Score is Circles - Squares ).

% Columns and colours weigh as in the kernel's evaluation. A piece that is lost outweighs both.
team_score(Game, Position, Side, Score) :-
    ( team(Position, Side, Cells) -> true ; Cells = [] ),
    pairs_values(Cells, Columns),
    maplist(cell_colour(Game), Cells, Colours),
    maplist(different, [Cells, Columns, Colours], [Pieces, ColumnCount, ColourCount]),
    Score is 100 * Pieces + 35 * ColumnCount + 10 * ColourCount.

different(Items, Count) :-
    sort(Items, Set),
    length(Set, Count).

%!  steps(+State, -Successors:list(pair)) is det.
%
%   Move-Position for each move of a game that is not over.
%
%   @error bad_input if there is none, which is a gap that an edit has left in the rule book.

steps(Position-Engine, Successors) :-
    successors(Engine, Position, Successors),
    (   Successors == []
    ->  state_name(Position-Engine, Text),
        bad_input("The rule book gives the side to move no move, and names no winner, in the \c
                   position ~w.", [Text])
    ;   true
    ).

%!  history_from(+Engine, +Position, -History) is det.

history_from(Engine, Position, History) :-
    new_history(period5_interface, Position-Engine, History).

%!  game_of(+History, -Game) is det.
%!  engine_of(+History, ?Engine) is semidet.
%!  position_of(+History, ?Position) is semidet.
%!  record_of(+History, -Start, -Moves:list) is det.

game_of(History, Game) :-
    history_state(History, _-Engine),
    engine_game(Engine, Game).

engine_of(History, Engine) :-
    history_state(History, _-Engine).

position_of(History, Position) :-
    history_state(History, Position-_).

record_of(History, Start, Moves) :-
    history_start(History, Opening),
    position_of(Opening, Start),
    history_steps(History, Steps),
    pairs_values(Steps, Moves).
