% Three men's morris
%
% Place three men, and then slide them until they stand in a line. The players take turns to place a
% man on a free point, and x begins.
%
% Once your three are placed, slide one on each turn to the next free point along a row, a column or
% one of the two long diagonals. Three in such a line win, and so does leaving the other player no
% move. Positions can repeat, and play without end is a draw.

start(men([], [], x)).

turn(men(_, _, Player), Player).

result(men(Own, Other, Player), win(Opponent)) :-
    ( line(Other) ; \+ move(men(Own, Other, Player), _, _) ),
    opponent(Player, Opponent).

move(men(Own, Other, Player), Move, men(Other, Moved, Opponent)) :-
    (   Own = [_, _, _]
    ->  select(From, Own, Staying),
        neighbour(From, To),
        Move = slide(From, To)
    ;   Staying = Own,
        point(To),
        Move = place(To)
    ),
    \+ memberchk(To, Own),
    \+ memberchk(To, Other),
    sort([To|Staying], Moved),
    opponent(Player, Opponent).

opponent(x, o).
opponent(o, x).

point(Row-Column) :- between(1, 3, Row), between(1, 3, Column).

line([Row-1, Row-2, Row-3]).
line([1-Column, 2-Column, 3-Column]).
line([1-1, 2-2, 3-3]).
line([1-3, 2-2, 3-1]).

neighbour(From, To) :-
    point(To),
    once(( line(Line), ( nextto(From, To, Line) ; nextto(To, From, Line) ) )).

show_grid(State, Rows) :-
    findall(Cells,
            ( between(1, 3, Row),
              findall(Man, ( point(Row-Column), man(State, Row-Column, Man) ), Cells)
            ),
            Rows).

man(men(Own, Other, Player), Point, Man) :-
    (   memberchk(Point, Own) -> Man = Player
    ;   memberchk(Point, Other) -> opponent(Player, Man)
    ;   Man = empty
    ).

show_cells(_, place(To), [To]).
show_cells(_, slide(From, To), [From, To]).
