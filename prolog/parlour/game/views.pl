:- module(game_views,
          [ move_text/3,                % +Module, +Move, -Text
            move_cells/3,               % +Sight, +Move, -Cells
            node_choices/2,             % +Node, -Choices
            node_moves/2,               % +Node, -Moves
            whole_sight/2,              % +Node, -Sight
            player_sight/3,             % +Node, +Player, -Sight
            node_drawing/2,             % +Node, -Drawn
            sight_fields/2,             % +Sight, -Fields
            sight_grid/2,               % +Sight, -Grid
            view_fault/4                % +Sight, +Moves, ?Rule, -Kind
          ]).
:- use_module(library(apply), [maplist/2, maplist/3, maplist/4]).
:- use_module(library(dcg/basics), [string_without//2]).
:- use_module(library(lists), [member/2]).
:- use_module('../solve/asking', [guarded/3]).
:- use_module('../solve/interface', [game_defines/2, legal_moves/3, state_turn/3]).
:- use_module(interface, [node_module/2, node_secrets/2, node_state/2, node_view/3]).
:- use_module(notation, [distinct_texts/2, state_text/2]).

/** <module> How a state and its moves look, by the optional show predicates of a game file

A fault in one of them never stops a game. Parlour does without it, and view_fault/4 says why.

What is drawn is a sight: state(Module, State), view(Module, View), or `nothing`. A view has show
predicates of its own, which never get the state and so cannot give it away.
*/

of_a_view(show, show_view).
of_a_view(show_grid, show_view_grid).
of_a_view(show_cells, show_view_cells).

%!  whole_sight(+Node, -Sight) is det.
%!  player_sight(+Node, +Player, -Sight) is det.
%!  node_drawing(+Node, -Drawn:pair) is det.
%
%   Drawn is Sight-Moves: what the player to move sees, and the legal moves. After the end, that is
%   the whole state.

whole_sight(Node, state(Module, State)) :-
    node_module(Node, Module),
    node_state(Node, State).

player_sight(Node, Player, Sight) :-
    (   \+ node_secrets(Node, views) -> whole_sight(Node, Sight)
    ;   Player == chance -> Sight = nothing
    ;   node_module(Node, Module), node_view(Node, Player, View), Sight = view(Module, View)
    ).

node_drawing(Node, Sight-Moves) :-
    (   state_turn(game_interface, Node, Player)
    ->  player_sight(Node, Player, Sight)
    ;   whole_sight(Node, Sight)
    ),
    node_moves(Node, Moves).

%!  move_text(+Module:atom, +Move, -Text:string) is det.
%
%   What the game's show_move/2 says, or else the term.

move_text(Module, Move, Text) :-
    (   asked(Module, show_move, show_move(Move, Given), answered),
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
    node_drawing(Node, Sight-Moves),
    node_module(Node, Module),
    findall(Text, ( member(Move-_, Moves), move_text(Module, Move, Text) ), Texts),
    distinct_texts(Texts, Distinct),
    maplist(choice(Sight), Moves, Distinct, Choices).

choice(Sight, Move-Next, Text, choice(Text, Cells, Move-Next)) :-
    move_cells(Sight, Move, Cells).

%!  move_cells(+Sight, +Move, -Cells:list(pair)) is det.
%
%   The cells to click for Move, each Row-Column. A variable stands for any row or any column.

move_cells(Sight, Move, Cells) :-
    ( drawn(Sight, show_cells(_, Move, Given), answered) -> Cells = Given ; Cells = [] ).

% The notation of the game module: see solve/interface.pl.
game_interface:move_names(Node, Moves, Texts) :-
    node_choices(Node, Choices),
    findall(Text, ( member(Move, Moves), memberchk(choice(Text, _, Move), Choices) ), Texts).

% Goal is about Sight, whose term is its first argument.
drawn(Sight, Goal, Outcome) :-
    Sight =.. [Kind, Module, Term],
    functor(Goal, Usual, _),
    ( Kind == view -> of_a_view(Usual, Name) ; Name = Usual ),
    arg(1, Goal, Term),
    asked(Module, Name, Goal, Outcome).

% Asks Goal under this Name. Outcome is `answered` or a fault. Fails if the game does not define it.
asked(Module, Name, Goal, Outcome) :-
    (   Goal = show(Term, Text)
    ->  Rule = Name/1,
        Call = printing(call(Module:Name, Term), Text)
    ;   Goal =.. [_|Arguments],
        Own =.. [Name|Arguments],
        functor(Own, _, Arity),
        Rule = Name/Arity,
        Call = Module:Own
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

%!  sight_fields(+Sight, -Fields:dict) is det.
%
%   Fields has the term as `state`, the `text` that the game prints or else that term, and the
%   `grid` or `null`. A cell is a string, which is empty for an empty cell, or `null` where there is
%   none. Past views are listed by their text, so that of a view with only a grid is the grid's.

sight_fields(Sight, _{state:Term, text:Text, grid:Grid}) :-
    ( Sight == nothing -> Term = "" ; arg(2, Sight, Seen), state_text(Seen, Term) ),
    ( sight_grid(Sight, Grid) -> true ; Grid = null ),
    (   drawn(Sight, show(_, Printed), answered)
    ->  string_codes(Printed, Codes),
        phrase(without_escapes(Plain), Codes),
        split_string(Plain, "", "\n", [Text|_])
    ;   Sight = view(_, _), Grid \== null
    ->  maplist(row_text, Grid, Lines),
        atomic_list_concat(Lines, '\n', Joined),
        atom_string(Joined, Text)
    ;   Text = Term
    ).

%!  sight_grid(+Sight, -Grid:list(list)) is semidet.

sight_grid(Sight, Grid) :-
    drawn(Sight, show_grid(_, Given), answered),
    maplist(maplist(cell_text), Given, Grid).

row_text(Row, Text) :-
    findall(Mark,
            ( member(Cell, Row), once(member(Cell-Mark, [null-" ", ""-".", Cell-Cell])) ),
            Marks),
    atomic_list_concat(Marks, ' ', Text).

% A terminal's codes for colour, or for clearing the screen, mean nothing to a browser or a file.
without_escapes(Plain) -->
    (   "\e[", string_without(`ABCDHJKfhlm`, _), [_]
    ->  without_escapes(Plain)
    ;   [Code]
    ->  { Plain = [Code|Rest] },
        without_escapes(Rest)
    ;   { Plain = [] }
    ).

cell_text(Cell, Text) :-
    (   Cell == none -> Text = null
    ;   memberchk(Cell, [empty, '.', -, ' ', '', []]) -> Text = ""
    ;   format(string(Text), "~w", [Cell])
    ).

%!  view_fault(+Sight, +Moves:list(pair), ?Rule, -Kind) is nondet.
%
%   It is no fault if show_cells/3 or show_move/2 fails for a move. A pass needs no cell, and a move
%   without a name is called by its term.

view_fault(Sight, _, Rule, Kind) :-
    member(Rule-Goal, [show/1-show(_, _), show_grid/2-show_grid(_, _)]),
    drawn(Sight, Goal, Kind),
    Kind \== answered.
view_fault(Sight, Moves, Rule, Kind) :-
    Sight =.. [_, Module, _],
    member(Rule-Ask, [ show_cells/3-drawn(Sight, show_cells(_, Move, _)),
                       show_move/2-asked(Module, show_move, show_move(Move, _))
                     ]),
    once(( member(Move-_, Moves), call(Ask, Kind), \+ memberchk(Kind, [answered, fails(_)]) )).
