% First Orchard
%
% Pick all the fruit together, before the raven reaches the gate. There are four trees with four
% fruit each, and the raven is {ravens} steps away.
%
% The die has a side for each tree, a basket and a raven. A tree gives you one of its fruit, if it
% has any left. With the basket, you choose the tree. With the raven, it comes a step nearer. The
% children win with the last fruit, and the raven wins at the gate.

start(Settings, rolling([4, 4, 4, 4], Ravens)) :-
    option(ravens(Ravens), Settings, 5),
    between(1, 100, Ravens).

turn(rolling(_, _), chance).
turn(basket(_, _), children).

move(rolling(Trees, Ravens), tree(Tree), rolling(Left, Ravens)) :-
    between(1, 4, Tree),
    ( pick(Tree, Trees, Picked) -> Left = Picked ; Left = Trees ).
move(rolling(Trees, Ravens), raven, rolling(Trees, Fewer)) :-
    Fewer is Ravens - 1.
move(rolling(Trees, Ravens), basket, basket(Trees, Ravens)).
move(basket(Trees, Ravens), pick(Tree), rolling(Left, Ravens)) :-
    pick(Tree, Trees, Left).

result(rolling([0, 0, 0, 0], _), win(children)).
result(rolling(_, 0), win(raven)).

pick(Tree, Trees, Left) :-
    nth1(Tree, Trees, Fruit, Others),
    Fruit > 0,
    Less is Fruit - 1,
    nth1(Tree, Left, Less, Others).

show(State) :-
    State =.. [Stage, _, Ravens],
    ( Stage == basket -> format("The basket! Choose a tree. ") ; true ),
    format("Steps for the raven to go: ~d.~n", [Ravens]).

% A row of fruit for each tree, and below them the raven's path.
show_grid(State, Rows) :-
    State =.. [_, Trees, Ravens],
    maplist(fruit, [red, yellow, green, blue], Trees, Fruit),
    Last is max(Ravens, 5),
    findall(Cell, ( between(0, Last, Step), path(Step, Ravens, Cell) ), Path),
    append(Fruit, [Path], Rows).

fruit(Colour, Count, Cells) :-
    findall(Cell, ( between(1, 4, Place), ( Place =< Count -> Cell = Colour ; Cell = empty ) ),
            Cells).

path(Step, Ravens, Cell) :-
    ( Step =:= Ravens -> Cell = raven ; Step =:= 0 -> Cell = gate ; Cell = empty ).

show_cells(_, pick(Tree), [Tree-_]).
