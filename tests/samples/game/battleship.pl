% A small Battleship. Both players at once hide a ship of two cells in their own sea of four. Then
% they fire in turn, and whoever sinks the other's ship wins. Your sea is the lower one.

% A sea has the cells of its ship, and those that have been fired at. The mover's comes first.

start(hiding).

turn(hiding, [ann, bob]).
turn(firing(Player, _, _), Player).

choice(hiding, _, ship(Bow, Stern)) :-
    between(1, 3, Bow),
    Stern is Bow + 1.

move(hiding, [ship(A, B), ship(C, D)], firing(ann, [A, B]-[], [C, D]-[])).
move(firing(Player, Own, Ship-Shots), fire(Cell), firing(Other, Ship-[Cell|Shots], Own)) :-
    other(Player, Other),
    between(1, 4, Cell),
    \+ memberchk(Cell, Shots).

result(firing(Loser, Ship-Shots, _), win(Winner)) :-
    subset(Ship, Shots),
    other(Loser, Winner).

other(ann, bob).
other(bob, ann).

sees(hiding, _, [Sea, Sea]) :-
    marks(empty, []-[], Sea).
sees(firing(Mover, One, Two), Player, [Far, Near]) :-
    ( Player == Mover -> Own-Theirs = One-Two ; Own-Theirs = Two-One ),
    marks(empty, Theirs, Far),
    marks(#, Own, Near).

marks(Unhurt, Ship-Shots, Marks) :-
    findall(Mark,
            ( between(1, 4, Cell),
              (   memberchk(Cell, Shots) -> ( memberchk(Cell, Ship) -> Mark = x ; Mark = o )
              ;   memberchk(Cell, Ship) -> Mark = Unhurt
              ;   Mark = empty
              )
            ),
            Marks).

show_view_grid(Seas, Seas).

show_view_cells(_, ship(Bow, Stern), [2-Bow, 2-Stern]).
show_view_cells(_, fire(Cell), [1-Cell]).
