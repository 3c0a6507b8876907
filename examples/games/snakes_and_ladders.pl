% Snakes and Ladders
%
% Race to square 100, up the ladders and down the snakes. Nobody has a choice, so luck alone
% decides. In turn, each player rolls a die of {die} sides and goes that many squares.
%
% If you land on a ladder, such as ^14, you climb to that square. On a snake, such as v6, you slide
% down to it. The first to land exactly on 100 wins, and a roll that is too high is lost.
%
% The red piece is ann's, and she begins. The blue one is bob's, with a head start of {head}
% squares.

% Nobody ever chooses, so every move is one of chance. A state has the sides of the die, and each
% player's square, with the player who rolls next in front.

start(Settings, race(Sides, [ann-0, bob-Head])) :-
    option(die(Sides), Settings, 6),
    option(head(Head), Settings, 0),
    between(0, 99, Head).

turn(_, chance).

move(race(Sides, [Player-From, Other]), Roll, race(Sides, [Other, Player-To])) :-
    between(1, Sides, Roll),
    Square is From + Roll,
    ( Square > 100 -> To = From ; jump(Square, End) -> To = End ; To = Square ).

result(race(_, Squares), win(Player)) :-
    memberchk(Player-100, Squares).

% The board of Milton Bradley's Chutes and Ladders: first the ladders, then the snakes.
jump(1, 38).  jump(4, 14).  jump(9, 31).  jump(21, 42). jump(28, 84).
jump(36, 44). jump(51, 67). jump(71, 91). jump(80, 100).
jump(16, 6).  jump(47, 26). jump(49, 11). jump(56, 53). jump(62, 19).
jump(64, 60). jump(87, 24). jump(93, 73). jump(95, 75). jump(98, 78).

show(race(_, [Player-Square, Other-Theirs])) :-
    format("~w is on ~d", [Player, Square]),
    ( Theirs < 100 -> format(", and rolls next") ; true ),
    format(". ~w is on ~d.~n", [Other, Theirs]).

% The squares wind to and fro, from 1 at the bottom left.
show_grid(race(_, Squares), Rows) :-
    findall(Cells,
            ( between(1, 10, Row),
              findall(Cell, ( square(Row, Square), cell(Squares, Square, Cell) ), Cells)
            ),
            Rows).

square(Row, Square) :-
    between(1, 10, Column),
    ( Row mod 2 =:= 0 -> Square is 100 - 10 * Row + Column ; Square is 111 - 10 * Row - Column ).

cell(Squares, Square, Cell) :-
    (   Squares = [_-Square, _-Square] -> Cell = both
    ;   memberchk(ann-Square, Squares) -> Cell = red
    ;   memberchk(bob-Square, Squares) -> Cell = blue
    ;   jump(Square, End), End > Square -> atom_concat(^, End, Cell)
    ;   jump(Square, End) -> atom_concat(v, End, Cell)
    ;   Cell = Square
    ).
