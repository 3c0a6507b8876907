% Noughts and crosses
%
% Be the first with three of your marks in a line. The players take turns to mark a free cell, and x
% begins. The cells are numbered 1 to 9, row by row.
%
% A line may run across, down or from corner to corner. A full board without one is a draw.

start(game([-, -, -, -, -, -, -, -, -], x)).

turn(game(_, Player), Player).

move(game(Cells, Player), Cell, game(Marked, Other)) :-
    nth1(Cell, Cells, -, Rest),
    nth1(Cell, Marked, Player, Rest),
    other(Player, Other).

result(game(Cells, _), win(Player)) :-
    line(Cells, Player),
    Player \== (-).
result(game(Cells, _), draw) :-
    \+ memberchk(-, Cells),
    \+ line(Cells, _).

line([P, P, P, _, _, _, _, _, _], P).
line([_, _, _, P, P, P, _, _, _], P).
line([_, _, _, _, _, _, P, P, P], P).
line([P, _, _, P, _, _, P, _, _], P).
line([_, P, _, _, P, _, _, P, _], P).
line([_, _, P, _, _, P, _, _, P], P).
line([P, _, _, _, P, _, _, _, P], P).
line([_, _, P, _, P, _, P, _, _], P).

other(x, o).
other(o, x).

show_grid(game([A, B, C, D, E, F, G, H, I], _), [[A, B, C], [D, E, F], [G, H, I]]).

show_cells(_, Cell, [Row-Column]) :-
    Row is (Cell + 2) // 3,
    Column is (Cell + 2) mod 3 + 1.
