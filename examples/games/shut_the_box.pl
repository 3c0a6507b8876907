% Shut the Box
%
% Roll the dice, and shut tiles that add up to the roll. You play alone, and the tiles 1 to {tiles}
% begin open.
%
% After each roll, choose any open tiles whose sum is the roll. On the board, pick the highest of
% them first. The game ends when no tiles fit, or all are shut. You roll two dice while the open
% tiles add up to more than {one_die}, and otherwise one die.
%
% The aim of this game is "{aim}". With "shut", you win by shutting every tile, and otherwise the
% box wins. With "points", you score the sum of the tiles that you have shut.

start(Settings, box(rules(Aim, OneDie, All), Tiles, rolling)) :-
    option(aim(Aim), Settings, shut),
    memberchk(Aim, [shut, points]),
    option(one_die(OneDie), Settings, 0),
    option(tiles(Count), Settings, 9),
    numlist(1, Count, Tiles),
    sum_list(Tiles, All).

turn(box(_, _, rolling), chance).
turn(box(_, _, rolled(_)), ann).

move(box(Rules, Tiles, rolling), Roll, box(Rules, Tiles, rolled(Roll))) :-
    between(1, 12, Roll).
move(box(Rules, Tiles, rolled(Roll)), shut(Shut), box(Rules, Open, rolling)) :-
    shut(Roll, Tiles, Shut, Open).

% A roll that the dice cannot give has the weight 0.
weight(box(rules(_, OneDie, _), Tiles, _), Roll, Weight) :-
    sum_list(Tiles, Total),
    (   Total > OneDie -> Weight is 6 - abs(7 - Roll)
    ;   Roll =< 6 -> Weight = 1
    ;   Weight = 0
    ).

result(box(rules(Aim, _, All), Tiles, Stage), Result) :-
    ( Tiles == [] -> true ; Stage = rolled(Roll), \+ shut(Roll, Tiles, _, _) ),
    (   Aim == points -> sum_list(Tiles, Open), Points is All - Open, Result = scores([ann=Points])
    ;   Tiles == [] -> Result = win(ann)
    ;   Result = win(box)
    ).

shut(0, Open, [], Open).
shut(Roll, [Tile|Tiles], Shut, Open) :-
    Tile =< Roll,
    (   Shut = [Tile|More], Left is Roll - Tile, shut(Left, Tiles, More, Open)
    ;   Open = [Tile|Others], shut(Roll, Tiles, Shut, Others)
    ).

% A level of this game's own, which shuts the highest tiles that it can.
player(highest, State, shut(Shut)) :-
    findall(Falling, ( move(State, shut(Rising), _), reverse(Rising, Falling) ), Ways),
    max_member(Best, Ways),
    reverse(Best, Shut).

show_move(shut(Tiles), Text) :-
    atomic_list_concat(Tiles, +, Text).

show(box(_, Tiles, Stage)) :-
    ( Tiles == [] -> Open = none ; atomic_list_concat(Tiles, ' ', Open) ),
    ( Stage = rolled(Roll) -> format("The roll is ~d. ", [Roll]) ; true ),
    format("Open tiles: ~w.~n", [Open]).

% The sum of all the tiles tells how many there were.
show_grid(box(rules(_, _, All), Tiles, _), [Cells]) :-
    findall(Cell,
            ( between(1, All, Tile),
              Tile * (Tile + 1) =< 2 * All,
              ( memberchk(Tile, Tiles) -> Cell = Tile ; Cell = empty )
            ),
            Cells).

show_cells(_, shut(Rising), Cells) :-
    reverse(Rising, Falling),
    findall(1-Tile, member(Tile, Falling), Cells).
