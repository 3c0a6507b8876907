% The eight puzzle
%
% Slide the tiles until they stand in order. On each move, choose a tile beside the gap, and it
% slides into the gap.
%
% You win with 1 2 3 in the top row, 4 5 6 in the middle, and 7 8 and the gap at the bottom. Try to
% do it in few moves. Row by row, the tiles begin as {tiles}.
% Only half of all such starts can be solved.

start(Settings, Tiles) :-
    option(tiles(Tiles), Settings, [8, 6, 7, 2, 5, 4, 3, empty, 1]),
    selectchk(empty, Tiles, Numbers),
    length(Numbers, Count),
    numlist(1, Count, InOrder),
    msort(Numbers, InOrder).

turn(_, you).

result([1, 2, 3, 4, 5, 6, 7, 8, empty], win(you)).

move(Tiles, slide(Tile), Next) :-
    nth0(Gap, Tiles, empty),
    nth0(Place, Tiles, Tile),
    abs(Gap // 3 - Place // 3) + abs(Gap mod 3 - Place mod 3) =:= 1,
    maplist(swapped(Tile), Tiles, Next).

swapped(Tile, Old, New) :-
    (   Old == Tile -> New = empty
    ;   Old == empty -> New = Tile
    ;   New = Old
    ).

show_grid([A, B, C, D, E, F, G, H, I], [[A, B, C], [D, E, F], [G, H, I]]).

show_cells(Tiles, slide(Tile), [Row-Column]) :-
    nth0(Place, Tiles, Tile),
    Row is Place // 3 + 1,
    Column is Place mod 3 + 1.
