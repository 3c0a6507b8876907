:- module(game_views,
          [ move_text/3,                % +Module, +Move, -Text
            node_choices/2,             % +Node, -Choices
            node_text/2,                % +Node, -Text
            node_grid/2,                % +Node, -Rows
            view_fault/3                % +Node, ?Rule, -Kind
          ]).
:- use_module(library(apply), [maplist/2, maplist/3, maplist/4]).
:- use_module(library(dcg/basics), [string_without//2]).
:- use_module(library(lists), [member/2]).
:- use_module('../solve/asking', [guarded/3]).
:- use_module('../solve/interface', [game_defines/2, legal_moves/3, state_turn/3]).
:- use_module(interface, [node_module/2, node_state/2]).
:- use_module(notation, [distinct_texts/2, state_text/2]).

/** <module> How a state and its moves look, by the optional show predicates of a game file

A fault in one of them never stops a game. Parlour does without it, and view_fault/3 says why.
*/

%!  move_text(+Module:atom, +Move, -Text:string) is det.
%
%   What the game's show_move/2 says, or else the term.

move_text(Module, Move, Text) :-
    (   named(Module, Move, text(Given)),
        normalize_space(string(Words), Given),
        Words \== ""
    ->  Text = Words
    ;   format(string(Written), "~W", [Move, [priority(999), numbervars(false), module(system)]]),
        normalize_space(string(Text), Written)
    ).

% A move that show_move/2 fails for is called by its term.
named(Module, Move, Outcome) :-
    game_defines(Module, show_move/2),
    guarded(show_move/2, Module:show_move(Move, Text), Ending),
    Ending \= fails(_),
    (   Ending \== answered -> Outcome = Ending
    ;   atomic(Text) -> Outcome = text(Text)
    ;   Outcome = bad_answer(show_move/2, Text, "an atom or a string")
    ).

%!  node_choices(+Node, -Choices:list) is det.
%
%   `choice(Text, Cells, Move)` for each legal move.

node_choices(Node, Choices) :-
    (   state_turn(game_interface, Node, _)
    ->  legal_moves(game_interface, Node, Moves)
    ;   Moves = []
    ),
    node_module(Node, Module),
    maplist(own_text(Module), Moves, Texts),
    distinct_texts(Texts, Distinct),
    maplist(choice(Node), Moves, Distinct, Choices).

own_text(Module, Move-_, Text) :-
    move_text(Module, Move, Text).

choice(Node, Move, Text, choice(Text, Cells, Move)) :-
    ( cells(Node, Move, cells(Given)) -> Cells = Given ; Cells = [] ).

% The notation of the game module: see solve/interface.pl.
game_interface:move_names(Node, Moves, Texts) :-
    node_choices(Node, Choices),
    maplist(choice_text(Choices), Moves, Texts).

choice_text(Choices, Move, Text) :-
    memberchk(choice(Text, _, Move), Choices).

% A move that show_cells/3 fails for needs no cell, as a pass does not.
cells(Node, Move-_, Outcome) :-
    asked(Node, show_cells(_, Move, Cells), Ending),
    Ending \= fails(_),
    (   Ending \== answered -> Outcome = Ending
    ;   is_list(Cells), maplist(cell, Cells) -> Outcome = cells(Cells)
    ;   Outcome = bad_answer(show_cells/3, Cells, "a list of Row-Column, counted from 1")
    ).

cell(Cell) :-
    nonvar(Cell),
    Cell = Row-Column,
    forall(member(Line, [Row, Column]), ( var(Line) ; integer(Line), Line > 0 )).

asked(Node, Goal, Outcome) :-
    node_module(Node, Module),
    functor(Goal, Name, Arity),
    game_defines(Module, Name/Arity),
    node_state(Node, State),
    arg(1, Goal, State),
    (   Name == show
    ->  guarded(show/1, printing(Module:Goal, Text), Ending),
        ( Ending == answered -> Outcome = printed(Text) ; Outcome = Ending )
    ;   guarded(Name/Arity, Module:Goal, Outcome)
    ).

:- meta_predicate printing(0, -).

% What it writes to user_output by name is its drawing too.
printing(Goal, Text) :-
    once(stream_property(Standard, alias(user_output))),
    with_output_to(string(Text),
                   setup_call_cleanup(set_stream(current_output, alias(user_output)),
                                      once(Goal),
                                      set_stream(Standard, alias(user_output)))).

%!  node_text(+Node, -Text:string) is det.
%
%   What show/1 prints, or else the state itself.

node_text(Node, Text) :-
    (   asked(Node, show(_), printed(Printed))
    ->  string_codes(Printed, Codes),
        phrase(without_escapes(Plain), Codes),
        split_string(Plain, "", "\n", [Text|_])
    ;   node_state(Node, State),
        state_text(State, Text)
    ).

% A terminal's codes for colour, or for clearing the screen, mean nothing to a browser or a file.
without_escapes(Plain) -->
    (   "\e[", string_without(`ABCDHJKfhlm`, _), [_]
    ->  without_escapes(Plain)
    ;   [Code]
    ->  { Plain = [Code|Rest] },
        without_escapes(Rest)
    ;   { Plain = [] }
    ).

%!  node_grid(+Node, -Rows:list(list)) is semidet.
%
%   Each cell is a string, which is empty for an empty cell, or `null` where there is none.

node_grid(Node, Rows) :-
    grid(Node, rows(Given)),
    maplist(maplist(cell_text), Given, Rows).

grid(Node, Outcome) :-
    asked(Node, show_grid(_, Rows), Ending),
    (   Ending \== answered -> Outcome = Ending
    ;   ground(Rows), is_list(Rows), Rows \== [], maplist(is_list, Rows) -> Outcome = rows(Rows)
    ;   Outcome = bad_answer(show_grid/2, Rows, "a list of rows, each a list of cells")
    ).

cell_text(Cell, Text) :-
    (   Cell == none -> Text = null
    ;   memberchk(Cell, [empty, '.', -, ' ', '', []]) -> Text = ""
    ;   format(string(Text), "~w", [Cell])
    ).

%!  view_fault(+Node, ?Rule, -Kind) is nondet.

view_fault(Node, show/1, Kind) :-
    asked(Node, show(_), Kind),
    Kind \= printed(_).
view_fault(Node, show_grid/2, Kind) :-
    grid(Node, Kind),
    Kind \= rows(_).
view_fault(Node, show_cells/3, Kind) :-
    once(( node_move(Node, Move), cells(Node, Move, Kind), Kind \= cells(_) )).
view_fault(Node, show_move/2, Kind) :-
    node_module(Node, Module),
    once(( node_move(Node, Move-_), named(Module, Move, Kind), Kind \= text(_) )).

node_move(Node, Move) :-
    state_turn(game_interface, Node, _),
    legal_moves(game_interface, Node, Moves),
    member(Move, Moves).
