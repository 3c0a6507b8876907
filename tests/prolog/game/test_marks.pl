% The coordinates of a game file's board, its last move, and where a move by column lands.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/game/coordinates').
:- use_module('../../../prolog/parlour/game/marks').
:- use_module('../../../prolog/parlour/game/setup', [with_game/4]).

:- load_files(four:'../../../examples/games/connect_four', []).
:- load_files(eight:'../../../examples/games/eight_puzzle', []).
:- load_files(noughts:'../../../examples/games/noughts_and_crosses', []).
:- load_files(morris:'../../../examples/games/three_mens_morris', []).
:- load_files(lettered:'../../samples/game/cases/served_othello', []).

race:start(at(1, chance)).
race:turn(at(_, Player), Player).
race:result(at(3, _), win(ann)).
race:move(at(Place, chance), roll, at(Place, ann)).
race:move(at(Place, ann), step, at(Next, chance)) :- Next is Place + 1.
race:show_grid(at(Place, _), [Row]) :- nth1(Place, Row, ann, [empty, empty]).

% Ann hides a coin in a cell, and Bob guesses which.
coin:start(hiding).
coin:turn(State, Player) :- ( State == hiding -> Player = ann ; Player = bob ).
coin:result(found, win(bob)).
coin:move(hiding, hide(Name), hidden(Column)) :- nth1(Column, [7, 9], Name).
coin:move(hidden(_), guess, found).
coin:sees(State, Player, View) :- ( Player == ann -> View = State ; View = hiding ).
coin:show_view_grid(View, [Row]) :-
    ( View = hidden(Column) -> nth1(Column, Row, coin, [empty]) ; Row = [empty, empty] ).
coin:show_view_cells(_, hide(Name), [1-Column]) :- nth1(Column, [7, 9], Name).

marks(Module, Moves, Marks) :-
    with_game(module(Module), [moves(Moves)], History, board_marks(History, Marks)).

% The edges are written from the top and from the left, and the named cells row by row.
written(_{rows:Rows, columns:Columns, cells:Cells}, Written) :-
    maplist(get_dict(name), Cells, Names),
    maplist(atomic_list_concat, [Rows, Columns, Names], Written).

:- begin_tests(marks).

test(coordinates_follow_the_moves,
     [ forall(member(Moves-Expected,
                     [ []-['12', '123', ''],
                       ["1-2"-[1-2], "2-3"-[2-3]]-['12', '123', ''],
                       ["put(3,1)"-[1-3], "put(1,2)"-[2-1]]-['12', '123', ''],
                       ["0-1"-[1-2], "1-2"-[2-3]]-['01', '012', ''],
                       ["a1c2"-[2-1, 1-3], "pass"-[]]-['21', abc, ''],
                       ["Nc1"-[1-1, 2-3], "axb2"-[2-1, 1-2]]-['21', abc, ''],
                       ["B3"-[2-3], "A1"-[1-1]]-['AB', '123', ''],
                       ["0"-[_-1], "2"-[_-3]]-['12', '012', ''],
                       ["drop(c)"-[_-3], "drop(a)"-[_-1]]-['12', abc, ''],
                       ["J1"-[2-3], "A2"-[1-1], "B2"-[1-2]]-['21', '', ''],
                       ["c1"-[], "a2"-[]]-['', '', ''],
                       ["left"-[1-1], "right"-[1-3]]-['12', '123', ''],
                       ["pit(1)"-[1-3], "pit(3)"-[1-1], "pit(1)"-[2-1]]-['', '', '311'],
                       ["1"-[1-1], "5"-[1-1], "6"-[2-2]]-['', '', '6']
                     ])),
       Written == Expected
     ]) :-
    findall(sample(Text, Cells, []), member(Text-Cells, Moves), Samples),
    coordinates([["", "", ""], ["", "", ""]], Samples, Coordinates),
    written(Coordinates, Written).

test(games,
     [ forall(member(Game-Moves-Expected-Cells,
                     [ four-"4 4"-['123456', '1234567', '']-[[5, 4]],
                       noughts-"5 1"-['', '', '123456789']-[[1, 1]],
                       eight-"slide(3)"-['123', '123', '']-[[3, 1], [3, 2]],
                       lettered-"b1"-['1234', abcd, '']-[[1, 2]],
                       morris-"place(1-1) place(2-2) place(1-3) place(1-2) place(3-2) place(3-1) \c
                               slide(1-3,2-3)"-['123', '123', '']-[[1, 3], [2, 3]],
                       race-"roll"-['1', '123', '']-[],
                       race-"roll step roll"-['1', '123', '']-[[1, 1], [1, 2]]
                     ])),
       Written-Last == Expected-Cells
     ]) :-
    marks(Game, Moves, Marks),
    _{coordinates:Coordinates, last:Last} :< Marks,
    written(Coordinates, Written).

test(a_disc_lands_on_the_others, Cells == [[[6, 1]], [[4, 2]], [[6, 3]]]) :-
    marks(four, "2 2", Marks),
    get_dict(landings, Marks, [First, Second, Third|_]),
    maplist(get_dict(cells), [First, Second, Third], Cells).

test(marks_keep_a_secret) :-
    marks(coin, "hide(7)", One),
    marks(coin, "hide(9)", Other),
    assertion(One =@= Other),
    assertion(get_dict(last, One, [])).

:- end_tests(marks).
