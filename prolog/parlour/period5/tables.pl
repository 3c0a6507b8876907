:- module(period5_tables,
          [ rule_tables/2,              % +Game, -Tables
            tables_misfit/2,            % +Game, -Reason
            start_position/2,           % +Game, -Position
            blocked_cells/2,            % +Game, -Cells
            cell_colour/3,              % +Game, +Cell, -Colour
            repetition_limit/1,         % -Count
            must_be_position/3,         % +Game, +Rule, +Position
            rules_mark/2,               % +Game, ?Mark
            usual_rules/1               % +Game
          ]).
:- use_module(library(apply), [convlist/3, foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, is_set/1, last/2, member/2, same_length/2]).
:- use_module(library(ordsets), [is_ordset/1]).
:- use_module('../core/io/cache', [cached/4, cached/5]).
:- use_module('../core/rules/engine', [as_restated/2, restates/4]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/rules/hooks', [hook_refused/3]).
:- use_module('../core/rules/rule_books', [rule_book_predicate/2, written_fingerprint/2]).
:- use_module(hooks,
              [ described_cell/3, hooks_must_apply/0, replaced/1, tabulated_win/1, try_every_case/0
              ]).
:- use_module(notation, [grid_cell/2]).
:- use_module(rules,
              [ cell/2, colour/3, cube_rule/2, draws_by_repetition/1, occupant/3, ray/4, start/2,
                winning_set/2
              ]).

/** <module> What Parlour learns by asking the rule book

The rays, the winning sets and the cube's two switches are tabulated, so that the kernels follow any
change to them. Each is asked in just the way that the other rules ask it. A saved game names its
rules by a checksum of these tables, its mark.
*/

% While these rules stand, a set wins if the hook wins/1 says so, and winning_sets/2 can ask it
% directly. Through the rule book, the 53,130 sets of five cells take over a second.
:- restates(period5, wins, [winning_set/2-'ae7c6a2e9917', cells_in_order/3-'a279bce23a18'],
            [cell/2, wins/2]).

:- multifile parlour_home:before_saving_state/0.

% What is wrong with an edited rule book is said when it is played, and must not stop the build.
parlour_home:before_saving_state :-
    forall(( member(Size, [4, 5]), member(Board, [standard, iggc]) ),
           catch(ignore(rule_tables(game(Size, Board), _)), error(_, _), true)).

%!  rule_tables(+Game, -Tables) is det.
%
%   Tables is tables(Size, PieceRays, CubeRays, WinningSets, Lock, Bar), all that the kernels know
%   of a game. A ray is the list of its origin and the cells it passes.

rule_tables(Game, Tables) :-
    cached(period5, tables(Game), tabulate(Game), Tables, [built(true)]).

%!  tables_misfit(+Game, -Reason:string) is semidet.
%
%   The kernels take something for granted that is not so in Game.

tables_misfit(Game, Reason) :-
    rule_tables(Game, Tables),
    once(misfit(Game, Tables, Reason)).

tabulate(Game, tables(Size, PieceRays, CubeRays, WinningSets, Lock, Bar)) :-
    Game = game(Size, _),
    hooks_must_apply,
    maplist(rays(Game), [piece, cube], [PieceRays, CubeRays]),
    maplist(switch, [lock, bar], [Lock, Bar]),
    winning_sets(Game, WinningSets),
    must_be_winnable(Game, WinningSets),
    try_every_case.

rays(Game, Kind, Rays) :-
    findall([From, First|Others],
            ( grid_cell(Game, From),
              ray(Game, Kind, From, Cells),
              must_be_on_grid(Game, ray/4, Cells),
              new_cells(Cells, From, [], [First|Others])
            ),
            Unsorted),
    sort(Unsorted, Rays).

% What slides is in its own way if its ray comes round, and a cell passed before adds nothing.
new_cells([], _, _, []).
new_cells([Cell|Cells], From, Passed, New) :-
    (   Cell == From
    ->  New = []
    ;   memberchk(Cell, Passed)
    ->  new_cells(Cells, From, Passed, New)
    ;   New = [Cell|Later],
        new_cells(Cells, From, [Cell|Passed], Later)
    ).

switch(Rule, Switch) :-
    ( cube_rule(Rule, on) -> Switch = on ; Switch = off ).

winning_sets(Game, Sets) :-
    Game = game(Size, _),
    findall(Cell, grid_cell(Game, Cell), Grid),
    length(Chosen, Size),
    (   replaced(wins(_)), as_restated(period5, wins)
    ->  include(cell(Game), Grid, Board),
        convlist(described_cell(Game), Board, Described),
        findall(Cells, ( some_of(Chosen, Described), tabulated_win(Chosen),
                         findall(Row-Column, member(cell(Row, Column, _), Chosen), Cells)
                       ), Sets)
    ;   findall(Chosen, ( some_of(Chosen, Grid), once(winning_set(Game, Chosen)) ), Sets)
    ).

some_of([], _).
some_of([Cell|Cells], [First|Others]) :-
    (   Cell = First,
        some_of(Cells, Others)
    ;   some_of([Cell|Cells], Others)
    ).

must_be_winnable(Game, WinningSets) :-
    (   WinningSets == [],
        member(Hook, [wins(_), colour(Game, _, _)]),
        replaced(Hook)
    ->  hook_refused(period5:Hook, "no set of cells wins, so nobody ever could", [])
    ;   true
    ).

% P5_MAX_WAYS of c/period5/rules.h, and then what the solver takes for granted.
misfit(_, tables(_, PieceRays, CubeRays, _, _, _), Reason) :-
    member(Rays, [PieceRays, CubeRays]),
    bagof(Cells, member([From|Cells], Rays), Fan),
    (   setof(Way, way(Fan, Way), Ways), length(Ways, Count)
    ;   length(Fan, Count)
    ),
    Count > 64,
    format(string(Reason), "the rays from ~w have ~d ways to go, past the kernel's limit of 64",
           [From, Count]).
misfit(Game, _, "the rule book's start has other numbers of pieces") :-
    \+ replaced(start(Game, _)),
    once(start(Game, position(Squares, Circles, _, _, _))),
    Game = game(Size, _),
    \+ ( same_length(Squares, Circles), length([_Cube|Squares], Size) ).
misfit(_, tables(_, _, _, [], _, _), "the rule book has no winning set").
misfit(_, _, "the rule book draws every game at once") :-
    repetition_limit(1).

way(Fan, To-Path) :-
    member(Cells, Fan),
    append(Passed, _, Cells),
    last(Passed, To),
    sort(Passed, Path).

%!  start_position(+Game, -Position) is det.

start_position(Game, Position) :-
    (   start(Game, Start)
    ->  must_be_position(Game, start/2, Start),
        Position = Start
    ;   bad_input("start/2 in the rule book fails for ~q.", [Game])
    ).

%!  blocked_cells(+Game, -Cells:ordset) is det.
%
%   The cells that are not on the board, or that start empty and lie on none of a user's rays.

blocked_cells(Game, Cells) :-
    findall(Cell, ( grid_cell(Game, Cell), once(blocked(Game, Cell)) ), Cells).

blocked(Game, Cell) :-
    \+ cell(Game, Cell).
blocked(Game, Cell) :-
    replaced(ray(Game, _, _, _)),
    as_restated(period5, moves),
    rule_tables(Game, tables(_, PieceRays, CubeRays, _, _, _)),
    \+ ( member(Rays, [PieceRays, CubeRays]), member([_|Cells], Rays), memberchk(Cell, Cells) ),
    start_position(Game, Start),
    \+ occupant(Start, Cell, _).

%!  cell_colour(+Game, +Cell, -Colour:atom) is det.
%
%   For showing and for judging moves. A cell that the rule book gives no colour has `none`.

cell_colour(Game, Cell, Colour) :-
    ( colour(Game, Cell, First) -> Colour = First ; Colour = none ).

%!  repetition_limit(-Count:positive_integer) is semidet.
%
%   A position's Count-th occurrence is a draw. Fails if none is in the longest game allowed.

repetition_limit(Count) :-
    between(1, 100 000, Least),
    draws_by_repetition(Least),
    !,
    Count = Least.

%!  must_be_position(+Game, +Rule, +Position) is det.
%
%   @error bad_input, blaming the predicate Rule, if Position has no text that means the same.

must_be_position(Game, Rule, Position) :-
    (   ground(Position),
        Position = position(Squares, Circles, Cube, Side, Barred),
        is_ordset(Squares),
        is_ordset(Circles),
        memberchk(Side, [square, circle]),
        ( Barred == none -> Single = [Cube] ; Single = [Cube, Barred] ),
        append([Single, Squares, Circles], Cells),
        is_set(Cells)
    ->  must_be_on_grid(Game, Rule, Cells)
    ;   bad_input("~w in the rule book gives ~q, which is not a position: it needs two ordered \c
                   sets of cells, the cube's cell, square or circle, and an empty cell or none, \c
                   with no cell twice.", [Rule, Position])
    ).

must_be_on_grid(game(Size, _), Rule, Cells) :-
    (   member(Cell, Cells),
        \+ ( Cell = Row-Column, integer(Row), integer(Column),
             Row >= 1, Row =< Size, Column >= 1, Column =< Size
           )
    ->  bad_input("~w in the rule book gives the cell ~q, but Parlour's board has ~d rows of ~d.",
                  [Rule, Cell, Size, Size])
    ;   true
    ).

                 /*******************************
                 *   THE MARK OF A SAVED GAME   *
                 *******************************/

% The marks of the rules as they are shipped. A game played by those is saved without one.
usual_mark(game(4, standard), 'b02aefb6').
usual_mark(game(4, iggc), 'a809fdde').
usual_mark(game(5, standard), 'b1f89ae5').
usual_mark(game(5, iggc), '5fabe381').

%!  usual_rules(+Game) is semidet.
%
%   No hook or edit has changed how Game goes.

usual_rules(Game) :-
    rules_mark(Game, Mark),
    usual_mark(Game, Mark).

%!  rules_mark(+Game, ?Mark:atom) is semidet.
%
%   FNV-1a of the tables' numbers and switches, which no release of Prolog can change, and then of
%   any change to the rules that the tables do not show.

rules_mark(Game, Mark) :-
    cached(period5, mark(Game), new_mark(Game), Known),
    Mark = Known.

new_mark(Game, Mark) :-
    rule_tables(Game, tables(Size, PieceRays, CubeRays, WinningSets, Lock, Bar)),
    foldl(hash_lists, [PieceRays, CubeRays, WinningSets], 0x811c9dc5, Hash0),
    findall(Change, untabulated_change(Change), Changes),
    atomic_list_concat([Size, Lock, Bar|Changes], Words),
    atom_codes(Words, Codes),
    foldl(hash_byte, Codes, Hash0, Hash),
    format(atom(Mark), "~|~`0t~16r~8+", [Hash]).

untabulated_change(Count) :-
    ( repetition_limit(Count) -> Count =\= 3 ; Count = never ).
untabulated_change(Fingerprint) :-
    \+ as_restated(period5, moves),
    setof(Written, Head^( rule_book_predicate(period5_rules, Head),
                          written_fingerprint(period5_rules:Head, Written)
                        ),
          Fingerprints),
    member(Fingerprint, Fingerprints).

hash_lists(Lists, Hash0, Hash) :-
    foldl(hash_cells, Lists, Hash0, Hash1),
    hash_byte(1, Hash1, Hash).

hash_cells([], Hash0, Hash) :-
    hash_byte(0, Hash0, Hash).
hash_cells([Row-Column|Cells], Hash0, Hash) :-
    hash_byte(10 * Row + Column, Hash0, Hash1),
    hash_cells(Cells, Hash1, Hash).

hash_byte(Byte, Hash0, Hash) :-
    Hash is ((Hash0 xor Byte) * 0x01000193) /\ 0xffffffff.
