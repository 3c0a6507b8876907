% Othello
%
% Trap the other colour's discs between your own, and turn them over. The board is {size} by {size},
% and black begins. Its size must be even.
%
% Place a disc so that a straight line of the other colour lies between it and one of your own:
% across, down or slanting. Every such line turns to your colour. If you have no such move, you
% pass. When neither player can move, each scores their discs, and the higher score wins.

% The board is a term with an argument for each cell, row by row.

start(Settings, othello(Size, Board, black)) :-
    option(size(Size), Settings, 8),
    Size >= 2,
    Size mod 2 =:= 0,
    findall(Disc, ( square(Size, Row, Column), opening(Size, Row, Column, Disc) ), Discs),
    Board =.. [board|Discs].

opening(Size, Row, Column, Disc) :-
    (   max(abs(2 * Row - Size - 1), abs(2 * Column - Size - 1)) > 1 -> Disc = empty
    ;   Row =:= Column -> Disc = white
    ;   Disc = black
    ).

turn(othello(_, _, Player), Player).

move(State, Move, othello(Size, After, Other)) :-
    State = othello(Size, Board, Player),
    other(Player, Other),
    (   can_place(State)
    ->  Move = Row-Column,
        disc(State, Row, Column, empty, Cell),
        findall(Turned, ( line(State, Row, Column, Line), member(Turned, Line) ), [First|More]),
        Board =.. [board|Before],
        foldl(paint(Player, [Cell, First|More]), Before, Discs, 1, _),
        After =.. [board|Discs]
    ;   Move = pass,
        After = Board
    ).

result(othello(Size, Board, _), scores([black=Black, white=White])) :-
    \+ can_place(othello(Size, Board, black)),
    \+ can_place(othello(Size, Board, white)),
    aggregate_all(count, arg(_, Board, black), Black),
    aggregate_all(count, arg(_, Board, white), White).

other(black, white).
other(white, black).

square(Size, Row, Column) :-
    between(1, Size, Row),
    between(1, Size, Column).

disc(othello(Size, Board, _), Row, Column, Disc, Cell) :-
    square(Size, Row, Column),
    Cell is (Row - 1) * Size + Column,
    arg(Cell, Board, Disc).

can_place(State) :-
    disc(State, Row, Column, empty, _),
    line(State, Row, Column, _),
    !.

% The cells that a disc here would turn over in one direction.
line(State, Row, Column, [Cell|Cells]) :-
    between(-1, 1, Down),
    between(-1, 1, Right),
    run(State, Row, Column, Down, Right, [Cell|Cells]).

run(State, Row0, Column0, Down, Right, Cells) :-
    Row is Row0 + Down,
    Column is Column0 + Right,
    disc(State, Row, Column, Disc, Cell),
    Disc \== empty,
    (   turn(State, Disc)
    ->  Cells = []
    ;   Cells = [Cell|Further],
        run(State, Row, Column, Down, Right, Further)
    ).

paint(Player, Cells, Old, New, Cell, Next) :-
    ( memberchk(Cell, Cells) -> New = Player ; New = Old ),
    Next is Cell + 1.

% A guess at the final lead. Corners are never turned, and a player with few moves is in trouble.
evaluate(othello(Size, Board, _), Player, Score) :-
    other(Player, Other),
    strength(othello(Size, Board, Player), Own),
    strength(othello(Size, Board, Other), Theirs),
    Score is Own - Theirs.

strength(State, Strength) :-
    State = othello(Size, _, Player),
    aggregate_all(count, ( disc(State, Row, Column, empty, _), \+ \+ line(State, Row, Column, _) ),
                  Moves),
    aggregate_all(count, ( member(Top, [1, Size]), member(Left, [1, Size]),
                           disc(State, Top, Left, Player, _)
                         ),
                  Corners),
    Strength is Moves + Size * Corners.

show_grid(State, Rows) :-
    State = othello(Size, _, _),
    findall(Discs, ( between(1, Size, Row), findall(Disc, disc(State, Row, _, Disc, _), Discs) ),
            Rows).

show_cells(_, Row-Column, [Row-Column]).
