:- module(period5_state,
          [ period5_board/2,            % +Options, -Board
            period5_state/2,            % +Options, -State
            period5_move/3,             % +Options, ?Move, -Next
            period5_why_illegal/3,      % +Move, +Options, -Reason
            period5_perft/3,            % +Plies, +Options, -Nodes
            period5_evaluate/2,         % +Options, -Score
            state_fields/2              % +History, -State
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [is_set/1, member/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../analysis/values', [result_fields/2, state_name/2]).
:- use_module('../core/io/json', [truth/2]).
:- use_module('../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../core/runtime/settings', [with_settings/2]).
:- use_module('../solve/history', [advance/3, history_result/2, history_state/2, open_moves/2]).
:- use_module('../solve/interface', [legal_steps/3, state_result/3]).
:- use_module('../solve/search', [count_sequences/4]).
:- use_module(hooks, [replaced/1]).
:- use_module(interface, [game_of/2, position_of/2]).
:- use_module(kernel, [c_perft/4, evaluation/2, must_have_kernel/2]).
:- use_module(notation,
              [ cell_text/2, column_text/2, grid_cell/2, move_text/2, position_text/3,
                with_notation/2, written_row/2
              ]).
:- use_module(referee, [illegal/3]).
:- use_module(rules, [colours/2, cube_locked/2, team/3, threat/3]).
:- use_module(setup, [given_move/2, history_options/2, options_game/2, with_history/3]).
:- use_module(tables, [blocked_cells/2, cell_colour/3, rule_tables/2, start_position/2]).

/** <module> What the rules say of a position
*/

%!  period5_board(+Options:list, -Board:dict) is det.
%
%   Board has `size`, `board`, the `start`, and `colours`: the name of each cell's, row by row.
%   It also has the `blocked` cells, whether a rule file gives `own_rays`, and which of `rows`,
%   `columns` and `colours` are all `different` in every winning set.

period5_board(Options, Board) :-
    options_game(Options, Game),
    with_settings(Options, with_notation(Options, board_fields(Game, Board))).

board_fields(Game, Fields) :-
    Fields = _{ size:Size, board:Name, start:Text, colours:Rows, blocked:Blocked, own_rays:Own,
                different:Different
              },
    Game = game(Size, Board),
    atom_string(Board, Name),
    rule_tables(Game, tables(_, _, _, Sets, _, _)),
    different(Game, Sets, Different),
    start_position(Game, Start),
    position_text(Game, Start, Text),
    blocked_cells(Game, Cells),
    maplist(cell_text, Cells, Blocked),
    truth(replaced(ray(Game, _, _, _)), Own),
    findall(Colours,
            ( between(1, Size, Row),
              findall(Colour, ( between(1, Size, Column), colour_text(Game, Row-Column, Colour) ),
                      Colours)
            ),
            Rows).

% Where each row has one colour, the rows say nothing that the colours do not.
different(Game, Sets, Names) :-
    findall(Name,
            ( member(Name, ["rows", "columns", "colours"]),
              forall(member(Cells, Sets),
                     ( maplist(feature(Game, Name), Cells, Values), is_set(Values) )),
              \+ ( Name \== "colours", told_by_colour(Game, Name) )
            ),
            Names).

told_by_colour(Game, Name) :-
    setof(Line-Colour,
          Cell^( grid_cell(Game, Cell), feature(Game, Name, Cell, Line),
                 cell_colour(Game, Cell, Colour)
               ),
          Pairs),
    pairs_keys_values(Pairs, Lines, Colours),
    maplist(is_set, [Lines, Colours]).

feature(_, "rows", Row-_, Text) :- written_row(Row, Number), number_string(Number, Text).
feature(_, "columns", _-Column, Text) :- column_text(Column, Text).
feature(Game, "colours", Cell, Text) :- colour_text(Game, Cell, Text).

colour_text(Game, Cell, Text) :-
    cell_colour(Game, Cell, Colour),
    atom_string(Colour, Text).

%!  period5_state(+Options:list, -State:dict) is det.
%
%   The game after the options' moves: `size`, `board`, `start`, the moves `played`, `position`,
%   `side`, the legal `moves`, `cube_locked`, the opponent's `threats`, the `barred` cell, what each
%   side `holds`, `result` and `winner`.

period5_state(Options, State) :-
    with_history(Options, History, state_fields(History, State)).

%!  state_fields(+History, -State:dict) is det.

state_fields(History, State) :-
    history_options(History, [size(Size), board(Board), position(Start), moves(Played)]),
    game_of(History, Game),
    position_of(History, Position),
    state_name(History, Text),
    Position = position(_, _, _, Side, BarredCell),
    ( BarredCell == none -> Barred = null ; cell_text(BarredCell, Barred) ),
    open_moves(History, Moves),
    sorted_texts(Moves, MoveTexts),
    result_fields(History, _{result:ResultText, winner:Winner}),
    findall(Move, ( history_result(History, open), threat(Game, Position, Move) ), Winning),
    sorted_texts(Winning, Threats),
    truth(( history_result(History, open), cube_locked(Game, Position) ), Locked),
    maplist(holding(Game, Position), [square, circle], [Squares, Circles]),
    maplist(atom_string, [Board, Side], [BoardText, SideText]),
    State = _{ size:Size, board:BoardText, start:Start, played:Played, position:Text,
               side:SideText, moves:MoveTexts, cube_locked:Locked, threats:Threats, barred:Barred,
               holds:_{square:Squares, circle:Circles}, result:ResultText, winner:Winner
             }.

sorted_texts(Moves, Texts) :-
    maplist(move_text, Moves, Unsorted),
    sort(Unsorted, Texts).

holding(Game, Position, Side, _{rows:Rows, columns:Columns, colours:Colours}) :-
    once(team(Position, Side, Cells)),
    maplist(lines_held(Game, Cells), ["rows", "columns"], [Rows, Columns]),
    maplist(cell_colour(Game), Cells, Held),
    colours(Game, All),
    findall(Name, ( member(Colour, All), memberchk(Colour, Held), atom_string(Colour, Name) ),
            Colours).

lines_held(Game, Cells, Name, Lines) :-
    findall(Line, ( member(Cell, Cells), feature(Game, Name, Cell, Line) ), Repeated),
    sort(Repeated, Lines).

%!  period5_move(+Options:list, ?Move:text, -Next:string) is nondet.
%
%   Move is legal, and leads to the position Next.

period5_move(Options, Move, Next) :-
    with_history(Options, History, findall(Move-Text, move_to(History, Move, Text), Moves)),
    member(Move-Next, Moves).

move_to(History, Move, Next) :-
    open_moves(History, Moves),
    (   var(Move)
    ->  member(Chosen, Moves),
        move_text(Chosen, Move)
    ;   given_move(Move, Chosen),
        memberchk(Chosen, Moves)
    ),
    advance(History, Chosen, Later),
    state_name(Later, Next).

%!  period5_why_illegal(+Move:text, +Options:list, -Reason:string) is semidet.
%
%   Reason names the rule that Move breaks. Fails if Move is legal.

period5_why_illegal(Given, Options, Reason) :-
    with_history(Options, History, ( given_move(Given, Move), illegal(History, Move, Reason) )).

%!  period5_perft(+Plies:between(0,10), +Options:list, -Nodes:nonneg) is det.
%
%   Counts the sequences of that many legal moves, ignoring repetition.

period5_perft(Plies, Options, Nodes) :-
    must_be(between(0, 10), Plies),
    with_history(Options, History,
                 ( history_state(History, State),
                   with_progress("Counting", perft(State, Plies, Nodes))
                 )).

% In Prolog this takes some minutes, and each ply more takes nearly twenty times as long.
max_prolog_perft(6).

perft(Position-Engine, Plies, Nodes) :-
    (   Engine = c(_, Handle)
    ->  c_perft(Handle, Position, Plies, Nodes)
    ;   max_prolog_perft(Most), Plies > Most
    ->  format(string(What), "Counting past Prolog's limit of ~d moves", [Most]),
        must_have_kernel(Engine, What)
    ;   count_sequences(period5_interface, Position-Engine, Plies, Count)
    ->  Nodes = Count
    ;   aggregate_all(count, sequence(Position-Engine, Plies), Nodes)
    ).

sequence(State, Plies) :-
    (   succ(Less, Plies)
    ->  progress(0, 0),
        \+ state_result(period5_interface, State, _),
        legal_steps(period5_interface, State, Steps),
        member(_-Next, Steps),
        sequence(Next, Less)
    ;   true
    ).

%!  period5_evaluate(+Options:list, -Score:integer) is det.
%
%   The expert's guess, without any search: positive if the side to move stands better.

period5_evaluate(Options, Score) :-
    with_history(Options, History, ( history_state(History, State), evaluation(State, Score) )).
