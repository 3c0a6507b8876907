:- module(game_marks,
          [ board_marks/2               % +History, -Marks
          ]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module('../solve/history', [history_state/2, history_steps/2, history_turn/2, previous/3]).
:- use_module(coordinates, [coordinates/3]).
:- use_module(interface, [node_module/2]).
:- use_module(setup, [has_secrets/1]).
:- use_module(views,
              [ move_cells/3, move_text/3, node_choices/2, node_moves/2, player_sight/3,
                sight_grid/2, whole_sight/2
              ]).

/** <module> What a page marks on the board of a game file, beyond what stands on its cells

A viewer is `all`, or player(Name) for the player to move while a game with secrets goes on. The
marks follow from what the viewer has seen, and so give nothing away.
*/

%!  board_marks(+History, -Marks) is det.
%
%   Marks is `null` if there is no grid. Otherwise it has the `coordinates` of coordinates/3, the
%   cells of the `last` move, and as `landings` the `cells` in which each legal `move` that names a
%   whole row or column would end. A cell is [Row, Column].

board_marks(History, Marks) :-
    ( has_secrets(History), history_turn(History, Mover) -> Viewer = player(Mover) ; Viewer = all ),
    (   grid(Viewer, History, Grid)
    ->  findall(Sample, sample(Viewer, History, Sample), Samples),
        coordinates(Grid, Samples, Coordinates),
        last_cells(Viewer, History, Grid, Last),
        findall(Landing, landing(History, Grid, Landing), Landings),
        Marks = _{coordinates:Coordinates, last:Last, landings:Landings}
    ;   Marks = null
    ).

sight(Viewer, History, Sight) :-
    history_state(History, Node),
    ( Viewer = player(Name) -> player_sight(Node, Name, Sight) ; whole_sight(Node, Sight) ).

grid(Viewer, History, Grid) :-
    sight(Viewer, History, Sight),
    sight_grid(Sight, Grid).

content(Grid, Row-Column, Content) :-
    nth1(Row, Grid, Cells),
    nth1(Column, Cells, Content).

% The moves whose names a player can read beside the board are those played and those now legal.
% The first choices are added, so that the coordinates do not change as the moves run out.
sample(Viewer, History, sample(Text, Cells, Contents)) :-
    history_steps(History, Steps),
    (   member(Then-(Move-_), Steps)
    ;   once(( member(Then-_, Steps), chooses(Viewer, Then) ))
    ;   Then = History
    ),
    chooses(Viewer, Then),
    history_state(Then, Node),
    history_turn(Then, Player),
    player_sight(Node, Player, Sight),
    sight_grid(Sight, Grid),
    ( var(Move) -> node_moves(Node, Moves), member(Move-_, Moves) ; true ),
    move_cells(Sight, Move, Cells),
    node_module(Node, Module),
    move_text(Module, Move, Text),
    findall(Content, ( member(Cell, Cells), ground(Cell), content(Grid, Cell, Content) ), Contents).

chooses(Viewer, History) :-
    history_turn(History, Player),
    ( Viewer = player(Name) -> Player == Name ; Player \== chance ).

% A roll of the dice that leaves the board as it was does not hide the move before it. With secrets
% a move itself may be one, so only what changed in the viewer's sight is marked.
last_cells(Viewer, History, Grid, Last) :-
    (   previous(History, Move-_, Before),
        grid(Viewer, Before, Earlier)
    ->  (   has_secrets(History)
        ->  Cells = []
        ;   sight(all, Before, Sight),
            move_cells(Sight, Move, Cells)
        ),
        happenings(Cells, Earlier, Grid, Found),
        (   Found == [], ( has_secrets(History) ; history_turn(Before, chance) )
        ->  last_cells(Viewer, Before, Earlier, Last)
        ;   Last = Found
        )
    ;   Last = []
    ).

% A whole line stands for the cells of it that changed. If the move's own cells are left empty, as
% when a tile slides away, what changed elsewhere shows where it went.
happenings(Cells, Before, After, Pairs) :-
    findall(Cell, changed(Before, After, Cell), Changed),
    findall(Cell, ( member(Cell, Cells), ( ground(Cell) -> true ; member(Cell, Changed) ) ), Own),
    (   member(Cell, Own), content(After, Cell, Content), Content \== ""
    ->  Marked = Own
    ;   append(Own, Changed, Marked)
    ),
    findall([Row, Column], member(Row-Column, Marked), Unsorted),
    sort(Unsorted, Pairs).

changed(Before, After, Row-Column) :-
    nth1(Row, After, New),
    ( nth1(Row, Before, Old) -> New \== Old ; Old = [] ),
    nth1(Column, New, Content),
    \+ nth1(Column, Old, Content).

landing(History, Grid, _{move:Text, cells:Pairs}) :-
    \+ has_secrets(History),
    history_state(History, Node),
    node_module(Node, Module),
    node_choices(Node, Choices),
    member(choice(Text, [Line], _-Next), Choices),
    \+ ground(Line),
    sight_grid(state(Module, Next), After),
    findall([Row, Column], ( changed(Grid, After, Row-Column), Line = Row-Column ), Pairs),
    Pairs \== [].
