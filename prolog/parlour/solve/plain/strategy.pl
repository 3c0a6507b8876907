:- module(parlour_plain_strategy,
          [ best_choices/4,             % +Rows, +Players, +Ties, -Choices
            row_targets/3               % +Rows, +State, -Targets
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../core/runtime/progress', [progress/2]).
:- use_module(arrays, [components/3, new_array/3]).
:- use_module(equations, [played_edges/4, solve_equations/4]).
:- use_module(ties, [break_ties/3, new_outlooks/3]).

/** <module> Best play in a small game with chance, by strategy iteration

A score is the first player's chance of winning less the second's. In each strongly connected
component, the second player improves until nothing is left to gain, then the first improves once,
and so on. A player improves by a move to a better score, or when behind, by holding play in a loop.
Then ties.pl chooses among the best moves.
*/

%!  best_choices(+Rows:compound, +Players:list, +Ties:atom, -Choices:compound) is det.
%
%   Ties is as for new_outlooks/3.

best_choices(Rows, Players, Ties, Choices) :-
    new_array(Rows, none, Choices),
    (   Players == []
    ->  true
    ;   maplist(new_array(Rows), [[0], 0], [Scores, Ranks]),
        components(Rows, row_targets(Rows), Components),
        length(Components, Count),
        new_outlooks(Rows, Ties, Outlooks),
        Game = game(Rows, Players, Scores, Choices, Ranks),
        foldl(solve(Game, Outlooks, Count), Components, 1, _)
    ).

%!  row_targets(+Rows:compound, +State:positive_integer, -Targets:list) is det.

row_targets(Rows, State, Targets) :-
    arg(State, Rows, Row),
    (   ( Row = chance(Edges) ; Row = lot(Edges) )
    ->  pairs_values(Edges, Targets)
    ;   Row = choice(_, Targets)
    ->  true
    ;   Targets = []
    ).

solve(game(Rows, _, _, _, _), _, _, [State], Done, Next) :-
    arg(State, Rows, over(draw)),       % all that is known of it is zero, as at the start
    !,
    Next is Done + 1.
solve(Game, Outlooks, Count, States, Done, Next) :-
    Game = game(Rows, Players, _, Choices, _),
    include(is_choice(Rows), States, Choosing),
    maplist(choose_greedily(Game), Choosing),
    improve(Game, States, Choosing, Players),
    with_ranks(Game, States, [], maplist(tie_node(Game), States, Nodes)),
    break_ties(Nodes, Outlooks, Choices),
    ( Done mod 256 =:= 0 -> progress(Done, Count) ; true ),
    Next is Done + 1.

is_choice(Rows, State) :-
    arg(State, Rows, choice(_, _)).

improve(Game, States, Choosing, Players) :-
    arg(3, Game, Scores),
    solve_equations(States, equation(Game), [0], Scores),
    (   (   Players = [First, Second],
            switch(Game, States, Choosing, Second, [First])
        ;   Players = [First|_],
            switch(Game, States, Choosing, First, [])
        )
    ->  improve(Game, States, Choosing, Players)
    ;   true
    ).

equation(game(Rows, Players, _, Choices, _), State, [Score], Edges) :-
    played_edges(Rows, Choices, State, Edges),
    ( arg(State, Rows, over(win(Name))), sign(Players, Name, Sign) -> Score = Sign ; Score = 0 ).

sign([First|Others], Player, Sign) :-
    ( Player == First -> Sign = 1 ; Others == [Player], Sign = -1 ).

% The score of a state as the player who chooses in another sees it.
worth(game(Rows, Players, Scores, _, _), Chooser, State, Worth) :-
    arg(Chooser, Rows, choice(Player, _)),
    sign(Players, Player, Sign),
    arg(State, Scores, [Score]),
    Worth is Sign * Score.

best_targets(Game, State, Best) :-
    arg(1, Game, Rows),
    arg(State, Rows, choice(_, Targets)),
    maplist(worth(Game, State), Targets, [Worth|Worths]),
    foldl(greater, Worths, Worth, Most),
    include(is_worth(Game, State, Most), Targets, Best).

greater(One, Other, Greater) :-
    Greater is max(One, Other).

is_worth(Game, Chooser, Worth, State) :-
    worth(Game, Chooser, State, Own),
    Own =:= Worth.

choose_greedily(Game, State) :-
    best_targets(Game, State, [Best|_]),
    arg(4, Game, Choices),
    setarg(State, Choices, Best).

% Fails if Player cannot improve. The choices of the players in Fixed are taken as they are.
switch(Game, States, Choosing, Player, Fixed) :-
    arg(1, Game, Rows),
    include(chosen_by(Rows, Player), Choosing, Own),
    (   include(has_better(Game), Own, Switching),
        Switching \== []
    ->  maplist(choose_greedily(Game), Switching)
    ;   include(is_behind(Game), Own, Behind),
        Behind \== [],
        with_ranks(Game, States, Fixed, stall(Game, Fixed, Behind))
    ).

chosen_by(Rows, Player, State) :-
    arg(State, Rows, choice(Player, _)).

has_better(Game, State) :-
    arg(4, Game, Choices),
    arg(State, Choices, Chosen),
    best_targets(Game, State, Best),
    \+ memberchk(Chosen, Best).

is_behind(Game, State) :-
    worth(Game, State, State, Worth),
    Worth < 0.

stall(Game, Fixed, Behind) :-
    include(could_stall(Game), Behind, Switching),
    Switching \== [],
    maplist(choose_progress(Game, Fixed), Switching).

could_stall(game(_, _, _, Choices, Ranks), State) :-
    arg(State, Ranks, waiting(_, _)),
    arg(State, Choices, Chosen),
    \+ arg(Chosen, Ranks, waiting(_, _)).

choose_progress(Game, Fixed, State) :-
    good_targets(Game, Fixed, State, Targets),
    include(advances(Game, State), Targets, [Next|_]),
    arg(4, Game, Choices),
    setarg(State, Choices, Next).

% A move to a lower rank, or from a state without a rank, to another such.
advances(game(_, _, _, _, Ranks), State, Next) :-
    arg(State, Ranks, Own),
    arg(Next, Ranks, Rank),
    ( integer(Own) -> integer(Rank), Rank < Own ; \+ integer(Rank) ).

% A state as break_ties/3 takes it.
tie_node(Game, State, State-Node) :-
    arg(1, Game, Rows),
    (   is_choice(Rows, State)
    ->  best_targets(Game, State, Best),
        include(advances(Game, State), Best, Advancing),
        worth(Game, State, State, Worth),
        ( Worth > 0 -> Standing = ahead ; Worth < 0 -> Standing = behind ; Standing = level ),
        Node = best(Standing, Best, Advancing)
    ;   arg(State, Rows, Node)
    ).

good_targets(Game, Fixed, State, Targets) :-
    Game = game(Rows, _, _, Choices, _),
    (   \+ is_choice(Rows, State)
    ->  row_targets(Rows, State, Targets)
    ;   member(Player, Fixed), chosen_by(Rows, Player, State)
    ->  arg(State, Choices, Chosen),
        Targets = [Chosen]
    ;   best_targets(Game, State, Targets)
    ).

% While Goal runs, a state's rank is the number of best moves in which the component may be left, if
% those who are behind delay and the others hurry. Outside it the rank is 0. A state without a rank
% has waiting(Count, Sources): how many more of its targets need one, and whom it tells of its own.
with_ranks(Game, States, Fixed, Goal) :-
    arg(5, Game, Ranks),
    maplist(start_waiting(Ranks), States),
    maplist(wait_for_targets(Game, Fixed), States),
    include(is_ready(Ranks), States, Ready),
    give_ranks(Ready, 1, Ranks),
    call(Goal),
    maplist(set_rank(Ranks, 0), States).

start_waiting(Ranks, State) :-
    duplicate_term(waiting(0, []), Waiting),
    setarg(State, Ranks, Waiting).

wait_for_targets(Game, Fixed, State) :-
    Game = game(Rows, _, _, _, Ranks),
    good_targets(Game, Fixed, State, Targets),
    partition(is_outside(Ranks), Targets, Exits, Inside),
    (   is_choice(Rows, State), is_behind(Game, State)
    ->  length(Inside, Count)
    ;   ( Exits == [] -> Count = 1 ; Count = 0 )
    ),
    arg(State, Ranks, Waiting),
    setarg(1, Waiting, Count),
    maplist(add_source(Ranks, State), Inside).

is_outside(Ranks, State) :-
    arg(State, Ranks, 0).

add_source(Ranks, Source, State) :-
    arg(State, Ranks, Waiting),
    arg(2, Waiting, Sources),
    setarg(2, Waiting, [Source|Sources]).

is_ready(Ranks, State) :-
    arg(State, Ranks, waiting(0, _)).

give_ranks([], _, _) :-
    !.
give_ranks(Ready, Rank, Ranks) :-
    foldl(give_rank(Ranks, Rank), Ready, Next, []),
    Higher is Rank + 1,
    give_ranks(Next, Higher, Ranks).

give_rank(Ranks, Rank, State, Ready, Later) :-
    arg(State, Ranks, waiting(_, Sources)),
    set_rank(Ranks, Rank, State),
    foldl(tell(Ranks), Sources, Ready, Later).

tell(Ranks, State, Ready, Later) :-
    (   arg(State, Ranks, Waiting),
        Waiting = waiting(Count, _),
        Count > 0
    ->  Fewer is Count - 1,
        setarg(1, Waiting, Fewer),
        ( Fewer =:= 0 -> Ready = [State|Later] ; Ready = Later )
    ;   Ready = Later
    ).

set_rank(Ranks, Rank, State) :-
    setarg(State, Ranks, Rank).
