:- module(tempo_tabulate,
          [ table_rows/3                % +Game, -Shape, -Rows
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nth1/3]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2]).
:- use_module('../../core/runtime/progress', [progress/2]).
:- use_module('../checked', [book/1, move_weights/6, moves/5, policy_names/1, stops/4]).
:- use_module(states, [face_counts/2, fish_kinds/2, state/3, state_count/3]).

/** <module> The rules as a table: state by die face, the positions to choose from
*/

%!  table_rows(+Game:compound, -Shape:compound, -Rows:callable) is det.
%
%   Shape is `shape(River, Kinds, SidesPerFace, PolicyCount)`, and call(Rows, State, Row) gives
%   each state's row on backtracking. Where the game has ended, the row is the result. Otherwise
%   it is `row(Result, Choices, Weights, Rolls)`:
%
%     - Result is `open` unless the game is decided;
%     - Choices is the number of fish to choose from, or 0;
%     - Weights has, policy after policy, a weight for each of them;
%     - Rolls has for each face the positions it can lead to, or none if it changes nothing.
%
%   Rows throws `tempo_unfit` unless some roll changes the position, and a choice is among all the
%   swimming fish, in their order. C checks that every position is that of a state, and that none
%   comes back.

table_rows(Game, shape(River, Kinds, Copies, PolicyCount), tempo_tabulate:Rows) :-
    Game = game(River, _, _),
    fish_kinds(Game, Kinds),
    face_counts(Game, Counted),
    pairs_keys_values(Counted, Faces, Copies),
    policy_names(Names),
    once(append(Policies, [optimal], Names)),
    length(Policies, PolicyCount),
    book(Book),
    Rows = state_row(Book, Game, Kinds, Faces, Policies).

:- public state_row/7.

state_row(Book, Game, Kinds, Faces, Policies, State, Row) :-
    state_count(Game, Kinds, Total),
    Done = done(0),
    state(Game, Kinds, State),
    count_state(Done, Total),
    (   stops(Book, end, State, Result)
    ->  Row = Result
    ;   row(Book, Game, Faces, Policies, State, Row)
    ).

count_state(Done, Total) :-
    arg(1, Done, Before),
    succ(Before, Now),
    nb_setarg(1, Done, Now),
    ( Now /\ 255 =:= 0 -> progress(Now, Total) ; true ).

row(Book, Game, Faces, Policies, State, row(Result, Choices, Weights, Rolls)) :-
    ( stops(Book, decided, State, Decided) -> Result = Decided ; Result = open ),
    maplist(changes(Book, Game, State), Faces, Rolls),
    ( memberchk([_|_], Rolls) -> true ; throw(tempo_unfit) ),
    (   member(Nexts, Rolls), Nexts = [_, _|_]
    ->  length(Nexts, Choices),
        every_choice(State, Moves),
        maplist(weights(Book, Game, State, Moves), Policies, WeightLists),
        append(WeightLists, Weights)
    ;   Choices = 0,
        Weights = []
    ).

changes(Book, Game, State, Face, Changes) :-
    moves(Book, Game, State, Face, Moves),
    (   Moves = [_-Next]
    ->  ( Next == State -> Changes = [] ; Changes = [Next] )
    ;   ( Book == usual ; every_choice(State, Moves) )
    ->  pairs_values(Moves, Changes)
    ;   throw(tempo_unfit)
    ).

weights(Book, Game, State, Moves, Policy, Weights) :-
    move_weights(Book, Game, State, Policy, Moves, Weights).

every_choice(position(_, Places), Moves) :-
    findall(Fish-_, ( nth1(Fish, Places, Cell), integer(Cell) ), Choices),
    Moves = Choices.
