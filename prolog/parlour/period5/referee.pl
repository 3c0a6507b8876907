:- module(period5_referee,
          [ must_be_legal/2,            % +History, +Move
            must_be_open/1,             % +History
            illegal/3,                  % +History, +Move, -Message
            rows_advice/3,              % +Place, +Move, -Advice
            lock_reason/2,              % +History, -Reason
            result_text/2,              % +Result, -Text
            side_text/2                 % ?Side, ?Text
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module('../core/rules/engine', [as_restated/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/text', [counted/3, listed/3]).
:- use_module('../solve/history', [advance/3, history_result/2, history_start/2, open_moves/2]).
:- use_module(hooks, [replaced/1]).
:- use_module(interface, [game_of/2, position_of/2, record_of/3]).
:- use_module(notation, [cell_text/2, column_text/2, grid_cell/2, move_text/2, notation_options/1]).
:- use_module(rules,
              [ barred/2, cube_locked/2, kind/3, occupant/3, opponent/2, ray/4, slide/4, threat/3,
                to_move/2
              ]).
:- use_module(tables, [blocked_cells/2, repetition_limit/1, usual_rules/1]).

/** <module> Which rule a move breaks

The list of legal moves alone says whether a move is illegal. This only looks for the words, and
explains a rule in its own words only while the rule book still has that rule as it was written.
*/

%!  must_be_legal(+History, +Move) is det.
%
%   @error bad_input, naming the rule, if Move is illegal.

must_be_legal(History, Move) :-
    ( illegal(History, Move, Message) -> bad_input("~w", [Message]) ; true ).

%!  must_be_open(+History) is det.
%
%   @error bad_input if the game is over.

must_be_open(History) :-
    forall(ending(History, Ending), bad_input("There is no move to make: ~w.", [Ending])).

ending(History, Ending) :-
    history_result(History, Result),
    result_text(Result, Text),
    string_concat("the game is over, for ", Text, Ending).

%!  result_text(+Result, -Text:string) is semidet.
%
%   Fails for a game that is still open.

result_text(win(Side), Text) :-
    side_text(Side, Winners),
    string_concat(Winners, " have won", Text).
result_text(repetition, Text) :-
    (   repetition_limit(Count)
    ->  (   nth1(Count, ["once", "twice", "three times"], Times)
        ->  true
        ;   counted(Count, time, Times)
        )
    ;   Times = "too often"
    ),
    string_concat("the same position has occurred ", Times, Text).

%!  side_text(?Side, ?Text:string) is nondet.

side_text(square, "the squares").
side_text(circle, "the circles").

%!  illegal(+History, +Move, -Message:string) is semidet.

illegal(History, Move, Message) :-
    open_moves(History, Moves),
    \+ memberchk(Move, Moves),
    (   ending(History, Reason)
    ->  true
    ;   once(fault(History, Move, Format, Arguments)),
        format(string(Reason), Format, Arguments)
    ),
    move_name(Move, Name),
    format(string(Message), "~w is illegal: ~w.", [Name, Reason]).

move_name(Move, Name) :-
    (   Move = move(_-Column, _-ToColumn),
        \+ ( between(1, 26, Column), between(1, 26, ToColumn) )
    ->  Name = "that move"
    ;   move_text(Move, Name)
    ).

fault(History, Move, Format, Arguments) :-
    game_of(History, Game),
    position_of(History, Position),
    (   misplaced(Game, Position, Move, Format, Arguments)
    ;   as_restated(period5, moves),
        bad_slide(Game, Position, Move, Format, Arguments)
    ;   Move = move(_, _),
        to_move(Position, Side),
        \+ slide(Game, Position, Side, Move),
        Format = "slide/4 in the rule book does not allow it (rule 1)",
        Arguments = []
    ).
fault(History, move(From, _), "the cube is locked, because ~w (rule 4)", [Reason]) :-
    position_of(History, Position),
    kind(Position, From, cube),
    lock_reason(History, Reason).
fault(History, move(From, To), "the cube has just left ~w, which is barred to it for this \c
                                move (rule 3)", [Cell]) :-
    position_of(History, Position),
    Position = position(_, _, From, _, To),
    barred(Position, move(From, To)),
    cell_text(To, Cell).
fault(_, _, "legal_move/4 in the rule book does not allow it", []).

misplaced(Game, _, move(From, To), "it is off the board, whose columns are a to ~w (1 to ~d) and \c
                                    whose rows are 1 to ~d", [Last, Size, Size]) :-
    \+ ( grid_cell(Game, From), grid_cell(Game, To) ),
    Game = game(Size, _),
    column_text(Size, Last).
misplaced(_, Position, move(From, _), "there is no piece on ~w (rule 1)", [Cell]) :-
    \+ occupant(Position, From, _),
    cell_text(From, Cell).

bad_slide(_, _, pass, "only a player with no legal move may pass (rule 5)", []).
bad_slide(_, Position, move(From, _), "~w holds a ~w, and ~w may move only their own pieces and \c
                                       the cube (rule 1)", [Cell, Other, Movers]) :-
    to_move(Position, Side),
    opponent(Side, Other),
    occupant(Position, From, Other),
    cell_text(From, Cell),
    side_text(Side, Movers).
bad_slide(_, _, move(Cell, Cell), "a move must go to another cell (rule 1)", []).
bad_slide(Game, Position, move(From, To), Format, Arguments) :-
    to_move(Position, Side),
    \+ slide(Game, Position, Side, move(From, To)),
    kind(Position, From, Kind),
    (   ray(Game, Kind, From, Cells),
        memberchk(To, Cells)
    ->  (   occupant(Position, To, _), replaced(ray(Game, Kind, From, _))
        ->  obstacle([To], Position, To, Format, Arguments)
        ;   obstacle(Cells, Position, To, Format, Arguments)
        )
    ;   no_such_slide(Game, Kind, move(From, To), Format, Arguments)
    ).

obstacle([Cell|Beyond], Position, To, Format, Arguments) :-
    (   occupant(Position, Cell, _)
    ->  cell_text(Cell, Text),
        Arguments = [Text],
        (   Cell == To
        ->  Format = "~w is occupied, and nothing is captured (rule 1)"
        ;   Format = "the way is blocked at ~w, and nothing may be jumped (rule 1)"
        )
    ;   Cell \== To,
        obstacle(Beyond, Position, To, Format, Arguments)
    ).

no_such_slide(Game, _, move(_, To), "~w is not a cell of this board (rule 1)", [Cell]) :-
    blocked_cells(Game, Blocked),
    memberchk(To, Blocked),
    cell_text(To, Cell).
no_such_slide(Game, _, _, "a slide goes along a row or a column (rule 1)", []) :-
    usual_rules(Game).
no_such_slide(Game, Kind, move(From, _), Format, [Kind, Origin|Arguments]) :-
    cell_text(From, Origin),
    (   setof(Text, Cells^Cell^( ray(Game, Kind, From, Cells), member(Cell, Cells), Cell \== From,
                                 cell_text(Cell, Text)
                               ), Texts)
    ->  listed(Texts, or, Targets),
        Format = "under these rules a ~w on ~w goes only to ~w (rule 1)",
        Arguments = [Targets]
    ;   Format = "under these rules a ~w on ~w does not move (rule 1)",
        Arguments = []
    ).

%!  rows_advice(+Place, +Move, -Advice:string) is det.
%
%   Advice is "", or a sentence to add if the illegal Move would be legal with the rows counted the
%   other way. Place is prompt(History), or list(History) if the earlier moves were written so too.

rows_advice(Place, Move, Advice) :-
    (   legal_upside_down(Place, Move)
    ->  ( notation_options([]) -> Edge = bottom ; Edge = top ),
        format(string(Advice), " It is legal if rows count from the ~w: use --rows-from ~w, or \c
                                the line \"rows: ~w\" in a saved game.", [Edge, Edge, Edge])
    ;   Advice = ""
    ).

legal_upside_down(prompt(History), Move) :-
    play_upside_down(Move, History, _).
legal_upside_down(list(History), Move) :-
    record_of(History, _, Played),
    append(Played, [Move], Moves),
    history_start(History, Opening),
    foldl(play_upside_down, Moves, Opening, _).

play_upside_down(Move, History0, History) :-
    game_of(History0, game(Size, _)),
    (   Move = move(Row-Column, ToRow-ToColumn)
    ->  From is Size + 1 - Row,
        To is Size + 1 - ToRow,
        Turned = move(From-Column, To-ToColumn)
    ;   Turned = Move
    ),
    open_moves(History0, Moves),
    memberchk(Turned, Moves),
    advance(History0, Turned, History).

%!  lock_reason(+History, -Reason:string) is semidet.
%
%   The cube is locked and has no move, and Reason names the threat.

lock_reason(History, Reason) :-
    game_of(History, Game),
    position_of(History, Position),
    once(cube_locked(Game, Position)),
    Position = position(_, _, Cube, Side, _),
    open_moves(History, Moves),
    \+ memberchk(move(Cube, _), Moves),
    (   threat(Game, Position, Move)
    ->  opponent(Side, Other),
        side_text(Other, Others),
        move_text(Move, Text),
        format(string(Reason), "~w threaten to win by ~w", [Others, Text])
    ;   Reason = "cube_locked/2 in the rule book says so"
    ).
