:- module(period5_interface,
          [ history_from/3,             % +Engine, +Position, -History
            game_of/2,                  % +History, -Game
            engine_of/2,                % +History, -Engine
            position_of/2,              % +History, -Position
            record_of/3,                % +History, -Start, -Moves
            rules_program/1,            % -Program
            fault_text/2                % +Kind, -Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../compile/book_program', [book_program/4]).
:- use_module('../core/errors', [bad_input/2, error_text/2]).
:- use_module('../core/io/json', [truth/2]).
:- use_module('../core/rules/fingerprint', [may_share_threads/1]).
:- use_module('../solve/history',
              [history_start/2, history_state/2, history_steps/2, new_history/3]).
:- reexport(kernel, [fast_proof/4, fast_search/3]).
:- use_module(kernel, [c_moves/3, c_outcome/3]).
:- use_module(notation, [grid_cell/2, move_text/2, position_text/3]).
:- use_module(rules,
              [after/3, legal_move/4, occurrence/4, opponent/2, team/3, to_move/2, winner/3]).
:- use_module(tables, [cell_colour/3, must_be_position/3]).

/** <module> Period 5 as a game module, for solve/, analysis/ and the play loop

A state is Position-Engine, so that it carries the rules that it is played by: see kernel.pl. The
exported predicates take such states apart for the rest of Period 5.
*/

:- public result/2, turn/2, move/3, fast_moves/2, fast_move/3, count_occurrence/4,
          draws_by_repetition/1, search_key/2, evaluate/3, move_names/3, state_name/2, move_order/2,
          search_rules/2, search_fault/1.

result(Position-c(_, Handle), win(Side)) :-
    c_outcome(Handle, Position, Outcome),
    Outcome =\= 0,
    to_move(Position, Mover),
    ( Outcome > 0 -> Side = Mover ; opponent(Mover, Side) ).
result(Position-prolog(Game), win(Side)) :-
    once(winner(Game, Position, Winner)),
    (   ( Winner == square ; Winner == circle )
    ->  Side = Winner
    ;   bad_input("winner/3 in the rule book gives ~q, but a side is square or circle.", [Winner])
    ).

turn(Position-_, Side) :-
    to_move(Position, Side).

move(Position-Engine, Move, Next-Engine) :-
    (   Engine = c(_, Handle)
    ->  c_moves(Handle, Position, Moves),
        member(Move, Moves),
        after(Position, Move, Next)
    ;   Engine = prolog(Game),
        must_be_position(Game, legal_move/4, Position),
        successors(Game, Position, Successors),
        member(Move-Next, Successors)
    ).

fast_moves(Position-Engine, Moves) :-
    (   Engine = c(_, Handle)
    ->  c_moves(Handle, Position, Moves)
    ;   findall(Move, move(Position-Engine, Move, _), Moves)
    ).

fast_move(Position-Engine, Move, Next-Engine) :-
    (   Engine = prolog(Game)
    ->  once(( legal_move(Game, Position, Legal, Next), Legal == Move )),
        must_be_position(Game, legal_move/4, Next)
    ;   after(Position, Move, Next)
    ).

% An edit may leave a gap in the rule book: a position with no move and no winner.
successors(Game, Position, Successors) :-
    findall(Move-Next, legal_move(Game, Position, Move, Next), Unsorted),
    sort(1, @<, Unsorted, Successors),
    (   Successors == [], \+ winner(Game, Position, _)
    ->  position_text(Game, Position, Text),
        bad_input("The rule book gives the side to move no move, and names no winner, in the \c
                   position ~w.", [Text])
    ;   forall(member(Move-_, Successors), must_be_move(Game, Move))
    ).

must_be_move(Game, Move) :-
    (   ground(Move),
        ( Move = pass ; Move = move(From, To), grid_cell(Game, From), grid_cell(Game, To) )
    ->  true
    ;   bad_input("legal_move/4 in the rule book gives the move ~q, but a move is pass or \c
                   move(From, To), between two cells of the board.", [Move])
    ).

count_occurrence(Position-_, Seen0, Seen, Count) :-
    occurrence(Position, Seen0, Seen, Count).

draws_by_repetition(Count) :-
    period5_rules:draws_by_repetition(Count).

search_key(Position-_, Position).

% The kernel has searches of its own. Its states hold a handle, which those of c/search/ cannot.
search_rules(State, search(rules(period5_interface, ignore, once), Program, State, [], Alone)) :-
    State = _-prolog(_),
    rules_program(Program),
    truth(\+ may_share_threads(period5), Alone).

%!  rules_program(-Program) is det.
%
%   What may be compiled for the states that no kernel holds, checks and all.

rules_program(Program) :-
    book_program(period5, period5_interface, [result/2, turn/2, move/3, evaluate/3], Program).

:- multifile parlour_builtins:game_expansion/3.

parlour_builtins:game_expansion(period5_kernel, c_moves(_, _, _), give_up).
parlour_builtins:game_expansion(period5_kernel, c_outcome(_, _, _), give_up).
parlour_builtins:game_expansion(period5_notation, position_text(_, _, _), give_up).

search_fault(Kind) :-
    (   Kind = throws(_, Error)
    ->  throw(Error)
    ;   fault_text(Kind, Text),
        bad_input("~w", [Text])
    ).

%!  fault_text(+Kind, -Text:string) is det.
%
%   Words for a fault of solve/asking.pl in the rule book.

fault_text(Kind, Text) :-
    (   Kind = throws(_, Error)
    ->  error_text(Error, Text)
    ;   Kind = loops(_)
    ->  Text = "A rule of the rule book does not end. Does it loop?"
    ;   Kind == unsteady
    ->  Text = "The rule book answers differently when it is asked again."
    ;   format(string(Text), "The rule book is at fault: ~W.", [Kind, [max_depth(12)]])
    ).

move_names(_, Moves, Texts) :-
    maplist(move_text, Moves, Texts).

move_order(Move, Text) :-
    move_text(Move, Text).

state_name(Position-Engine, Text) :-
    arg(1, Engine, Game),
    position_text(Game, Position, Text).

% This serves the rules that no kernel holds.
evaluate(Position-Engine, Side, Score) :-
    arg(1, Engine, Game),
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

%!  history_from(+Engine, +Position, -History) is det.

history_from(Engine, Position, History) :-
    new_history(period5_interface, Position-Engine, History).

%!  game_of(+History, -Game) is det.
%!  engine_of(+History, ?Engine) is semidet.
%!  position_of(+History, ?Position) is semidet.
%!  record_of(+History, -Start, -Moves:list) is det.

game_of(History, Game) :-
    history_state(History, _-Engine),
    arg(1, Engine, Game).

engine_of(History, Engine) :-
    history_state(History, _-Engine).

position_of(History, Position) :-
    history_state(History, Position-_).

record_of(History, Start, Moves) :-
    history_start(History, Opening),
    position_of(Opening, Start),
    history_steps(History, Steps),
    pairs_values(Steps, Moves).
