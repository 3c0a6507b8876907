:- module(game_views,
          [ move_text/3,                % +Module, +Move, -Text
            node_choices/2,             % +Node, -Choices
            node_text/2,                % +Node, -Text
            node_grid/2,                % +Node, -Rows
            view_fault/3,               % +Node, ?Rule, -Kind
            node_moves/2                % +Node, -Moves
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
    (   asked(Module, show_move(Move, Given), answered),
        normalize_space(string(Words), Given),
        Words \== ""
    ->  Text = Words
    ;   format(string(Written), "~W", [Move, [priority(999), numbervars(false), module(system)]]),
        normalize_space(string(Text), Written)
    ).

%!  node_moves(+Node, -Moves:list) is det.
%!  node_choices(+Node, -Choices:list) is det.
%
%   The legal moves, which are none once the game is over; and `choice(Text, Cells, Move)` for each.

node_moves(Node, Moves) :-
    (   state_turn(game_interface, Node, _)
    ->  legal_moves(game_interface, Node, Moves)
    ;   Moves = []
    ).

node_choices(Node, Choices) :-
    node_moves(Node, Moves),
    node_module(Node, Module),
    findall(Text, ( member(Move-_, Moves), move_text(Module, Move, Text) ), Texts),
    distinct_texts(Texts, Distinct),
    maplist(choice(Node), Moves, Distinct, Choices).

choice(Node, Move-Next, Text, choice(Text, Cells, Move-Next)) :-
    ( drawn(Node, show_cells(_, Move, Given), answered) -> Cells = Given ; Cells = [] ).

% The notation of the game module: see solve/interface.pl.
game_interface:move_names(Node, Moves, Texts) :-
    node_choices(Node, Choices),
    findall(Text, ( member(Move, Moves), memberchk(choice(Text, _, Move), Choices) ), Texts).

% Goal is about the state of Node, which is its first argument.
drawn(Node, Goal, Outcome) :-
    node_module(Node, Module),
    node_state(Node, State),
    arg(1, Goal, State),
    asked(Module, Goal, Outcome).

% Outcome is `answered` or a fault. Fails if the game does not define Goal.
asked(Module, Goal, Outcome) :-
    (   Goal = show(State, Text)
    ->  Rule = show/1,
        Call = printing(Module:show(State), Text)
    ;   functor(Goal, Name, Arity),
        Rule = Name/Arity,
        Call = Module:Goal
    ),
    game_defines(Module, Rule),
    guarded(Rule, Call, Ending),
    (   Ending == answered, misshapen(Goal, Answer, Wanted)
    ->  Outcome = bad_answer(Rule, Answer, Wanted)
    ;   Outcome = Ending
    ).

misshapen(show_move(_, Text), Text, "an atom or a string") :-
    \+ atomic(Text).
misshapen(show_cells(_, _, Cells), Cells, "a list of Row-Column, counted from 1") :-
    \+ ( is_list(Cells), maplist(cell, Cells) ).
misshapen(show_grid(_, Rows), Rows, "a list of rows, each a list of cells") :-
    \+ ( ground(Rows), is_list(Rows), Rows \== [], maplist(is_list, Rows) ).

cell(Cell) :-
    nonvar(Cell),
    Cell = Row-Column,
    forall(member(Line, [Row, Column]), ( var(Line) ; integer(Line), Line > 0 )).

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
    (   drawn(Node, show(_, Printed), answered)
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
    drawn(Node, show_grid(_, Given), answered),
    maplist(maplist(cell_text), Given, Rows).

cell_text(Cell, Text) :-
    (   Cell == none -> Text = null
    ;   memberchk(Cell, [empty, '.', -, ' ', '', []]) -> Text = ""
    ;   format(string(Text), "~w", [Cell])
    ).

%!  view_fault(+Node, ?Rule, -Kind) is nondet.
%
%   It is no fault if show_cells/3 or show_move/2 fails for a move. A pass needs no cell, and a move
%   without a name is called by its term.

view_fault(Node, Rule, Kind) :-
    member(Rule-Goal, [show/1-show(_, _), show_grid/2-show_grid(_, _)]),
    drawn(Node, Goal, Kind),
    Kind \== answered.
view_fault(Node, Rule, Kind) :-
    node_module(Node, Module),
    node_moves(Node, Moves),
    member(Rule-Ask, [ show_cells/3-drawn(Node, show_cells(_, Move, _)),
                       show_move/2-asked(Module, show_move(Move, _))
                     ]),
    once(( member(Move-_, Moves), call(Ask, Kind), \+ memberchk(Kind, [answered, fails(_)]) )).
