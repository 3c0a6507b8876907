:- module(period5_values,
          [ source/3,                   % +History, +Limits, -Source
            solution/2,                 % +History, -Solution
            affordable_depth/3,         % +Game, +Wanted, -Depth
            move_values/4,              % +Source, +History, -Values, -Depth
            position_value/3,           % +History, +Values, -Value
            solved_value/4,             % +Solution, +History, +Move, -Value
            solved_position/4,          % +Solution, +Engine, +Position, -Value
            value_left/4,               % +History, +Later, +Value, -Left
            value_fields/2,             % +Value, -Fields
            value_text/2,               % +Fields, -Text
            best_line/5                 % +Source, +History, +Move, +Value, -Line
          ]).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [map_list_to_pairs/3, pairs_values/2]).
:- use_module('../../core/runtime/native', [native_available/0]).
:- use_module('../../solve/history',
              [advance/3, drawing_states/2, history_result/2, history_turn/2, open_moves/2]).
:- use_module('../interface', [engine_of/2, game_of/2, position_of/2]).
:- use_module('../kernel', [engine/2, must_have_kernel/2, prove/5, successor/4]).
:- use_module('../notation', [move_text/2]).
:- use_module('../referee', [no_move_and_no_winner/0]).
:- use_module('../rules', [after/3, kind/3, to_move/2]).
:- use_module(solution, [engine_value/3, solution_available/1, solution_line/3]).
:- use_module(general_search, [general_proof/4]).
:- use_module(general_solution, [general_value/3, kept_solution/2]).

/** <module> What moves and positions are worth

A value is win(Plies), loss(Plies), `draw` or `unknown`, for the side to move. A move's value counts
that move. Values come from a source: solution(kernel), the general solver's solution(Graph), or
else search(Limits).
*/

% A drawn game need never end, so its line stops here.
drawn_line_plies(8).

% In Prolog this takes seconds, and each two plies more take some twenty times as long.
max_prolog_plies(5).

%!  source(+History, +Limits, -Source) is det.
%
%   @error bad_input if the search would be too deep for Prolog.

source(History, Limits, Source) :-
    game_of(History, Game),
    (   solution(History, Solution)
    ->  Source = Solution
    ;   Limits = limits(Depth, 0),
        max_prolog_plies(Most),
        Depth > Most
    ->  format(string(What), "A search past Prolog's limit of ~d plies", [Most]),
        must_have_kernel(Game, What),
        Source = search(Limits)
    ;   Source = search(Limits)
    ).

%!  solution(+History, -Solution) is semidet.
%
%   The cache has a solution for this game, under the rules in force.

solution(History, solution(Table)) :-
    (   engine_of(History, c(Game, _))
    ->  solution_available(Game),
        Table = kernel
    ;   native_available,
        kept_solution(History, Table)
    ).

%!  affordable_depth(+Game, +Wanted:positive_integer, -Depth:positive_integer) is det.
%
%   A default for the depth of a search: Wanted in C, and what takes a moment in Prolog.

affordable_depth(Game, Wanted, Depth) :-
    ( engine(Game, c(_, _)) -> Depth = Wanted ; Depth is min(Wanted, 3) ).

%!  move_values(+Source, +History, -Values:list(pair), -Depth) is det.
%
%   Move-Value for each legal move, best first. Depth is how far a search looked, or `null`.

move_values(Source, History, Values, Depth) :-
    unsorted_values(Source, History, Unsorted, Depth),
    map_list_to_pairs(ranking, Unsorted, Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Values).

unsorted_values(solution(Table), History, Values, null) :-
    open_moves(History, Moves),
    findall(Move-Value,
            ( member(Move, Moves), solved_value(solution(Table), History, Move, Value) ),
            Values).
unsorted_values(search(Limits), History, Values, Depth) :-
    (   open_moves(History, [_|_])
    ->  engine_of(History, Engine),
        position_of(History, Position),
        (   Engine = c(Game, _)
        ->  prove(Game, Position, Limits, Proved, Depth)
        ;   general_proof(History, Limits, Proved, Depth)
        ),
        maplist(heeding_repetition(History), Proved, Values)
    ;   Values = [],
        Depth = 0
    ).

heeding_repetition(History, Move-Proved, Move-Value) :-
    ( repeats(History, Move) -> Value = draw ; Value = Proved ).

repeats(History, Move) :-
    \+ ( engine_of(History, c(_, _)), drawing_states(History, []) ),
    advance(History, Move, Later),
    history_result(Later, repetition).

ranking(Move-Value, rank(Class, Order, Text)) :-
    value_rank(Value, Class, Order),
    move_text(Move, Text).

value_rank(win(Plies), 1, Plies).
value_rank(unknown, 2, 0).
value_rank(draw, 3, 0).
value_rank(loss(Plies), 4, Order) :- Order is -Plies.

%!  solved_value(+Solution, +History, +Move, -Value) is det.
%!  solved_position(+Solution, +Engine, +Position, -Value) is det.
%
%   The value of a legal move, and of a position that the solution has.

solved_value(Solution, History, Move, Value) :-
    (   repeats(History, Move)
    ->  Value = draw
    ;   engine_of(History, Engine),
        position_of(History, Position),
        successor(Engine, Position, Move, Next),
        solved_position(Solution, Engine, Next, After),
        (   history_turn(History, Side), once(to_move(Next, Mover)), Mover == Side
        ->  once(reversed(After, Opponents))
        ;   Opponents = After
        ),
        once(step_back(Opponents, Before)),
        Value = Before
    ).

solved_position(solution(Table), Engine, Position, Value) :-
    (   Table == kernel
    ->  engine_value(Engine, Position, Value)
    ;   general_value(Table, Position, Value)
    ).

% The value of a position for the opponent, and of the move that leads to it.
step_back(loss(Plies), win(More)) :- succ(Plies, More).
step_back(win(Plies), loss(More)) :- succ(Plies, More).
step_back(draw, draw).

%!  position_value(+History, +Values:list(pair), -Value) is det.
%
%   Values are from move_values/4.

position_value(History, Values, Value) :-
    (   Values = [_-Best|_]
    ->  Value = Best
    ;   history_result(History, win(Winner))
    ->  ( history_turn(History, Winner) -> Value = win(0) ; Value = loss(0) )
    ;   history_result(History, open)
    ->  no_move_and_no_winner
    ;   Value = draw
    ).

%!  value_fields(+Value, -Fields:dict) is det.
%!  value_text(+Fields:dict, -Text:string) is det.

value_fields(win(Plies), _{value:"win", plies:Plies}).
value_fields(loss(Plies), _{value:"loss", plies:Plies}).
value_fields(draw, _{value:"draw", plies:null}).
value_fields(unknown, _{value:"unknown", plies:null}).

value_text(Fields, Text) :-
    _{value:Value, plies:Plies} :< Fields,
    ( Plies == null -> Text = Value ; format(string(Text), "~w in ~d", [Value, Plies]) ).

%!  best_line(+Source, +History, +Move, +Value, -Line:list) is det.
%
%   Best play for both sides from Move, which is worth Value. An unknown value has no line.

best_line(Source, History, Move, Value, Line) :-
    (   Value == unknown
    ->  Line = []
    ;   Source == solution(kernel), Value \== draw, drawing_states(History, [])
    ->  game_of(History, Game),
        position_of(History, Position),
        after(Position, Move, Next),
        solution_line(Game, Next, Rest),
        Line = [Move|Rest]
    ;   drawn_line_plies(Room),
        line_from(Source, History, Move, Value, Room, Line)
    ).

line_from(Source, History, Move, Value, Room, [Move|Line]) :-
    advance(History, Move, Later),
    Left is Room - 1,
    (   history_result(Later, open),
        ( Value == draw -> Left > 0 ; true ),
        value_left(History, Later, Value, Next),
        move_worth(Source, Later, Next, Reply)
    ->  line_from(Source, Later, Reply, Next, Left, Line)
    ;   Line = []
    ).

%!  value_left(+History, +Later, +Value, -Left) is semidet.
%
%   A move worth Value leads from History to Later, which is worth Left. Under an edited rule book,
%   a side may move twice in a row.

value_left(History, Later, Value, Left) :-
    once(step_back(Opponents, Value)),
    (   history_turn(History, Side),
        history_turn(Later, Side)
    ->  once(reversed(Opponents, Left))
    ;   Left = Opponents
    ).

reversed(win(Plies), loss(Plies)).
reversed(loss(Plies), win(Plies)).
reversed(draw, draw).

move_worth(solution(Table), History, Value, Move) :-
    open_moves(History, Moves),
    position_of(History, Position),
    % A cube move leaves a barred cell, which takes far longer to look up.
    partition(moves_the_cube(Position), Moves, CubeMoves, Others),
    ( member(Move, Others) ; member(Move, CubeMoves) ),
    solved_value(solution(Table), History, Move, Value).
move_worth(search(_), History, Value, Move) :-
    Value =.. [_, Plies],
    move_values(search(limits(Plies, 0)), History, Values, _),
    memberchk(Move-Value, Values).

moves_the_cube(Position, move(From, _)) :-
    kind(Position, From, cube).
