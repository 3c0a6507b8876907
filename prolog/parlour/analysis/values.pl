:- module(parlour_move_values,
          [ move_values/3,              % +Source, +History, -Values
            move_values/4,              % +Source, +History, -Values, -Depth
            state_value/3,              % +Source, +History, -Value
            seen_by/3,                  % +Player, +Solved, -Value
            search_limits/3             % +Options, +Default, -Limits
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [map_list_to_pairs/3, pairs_values/2]).
:- use_module('../solve/alpha_beta', [proved_values/5]).
:- use_module('../solve/graph', [graph_moves/3, graph_value/3]).
:- use_module('../solve/history',
              [ advance/3, drawing_states/2, history_game/2, history_result/2, history_state/2,
                history_turn/2
              ]).
:- use_module('../solve/interface', [game_defines/2, legal_steps/3, state_key/3, step_state/4]).

/** <module> What each move is worth, in any game

A value is for the player to move: win(Plies), loss(Plies), `draw`, `unknown`, or with chance
odds(Pairs) as graph.pl gives them. The value of a move counts that move among its plies.

Every question in this folder takes a history of history.pl, and most take a source of values,
which the game chooses:

  - graph(Graph): a solution by graph.pl, whose states are the game's, or their search_key/2;
  - table(Lookup): a solution of the game's own. call(Lookup, State, Solved) gives what
    graph_value/3 would, such as win(Name, Plies);
  - search(Limits): what alpha-beta proves within depth(Plies) and time(Milliseconds);
  - `none`: every value is unknown, as it is among three players.

The first two are solutions. solve/interface.pl lists the kernels that a game may add.
*/

%!  search_limits(+Options:list, +Default:list, -Limits:list) is det.
%
%   Those of time(Milliseconds) and depth(Plies) that are given, or else Default.

search_limits(Options, Default, Limits) :-
    findall(Limit,
            ( member(Limit-Most, [time(Value)-2 000 000 000, depth(Value)-64]),
              option(Limit, Options),
              must_be(between(1, Most), Value)
            ),
            Given),
    ( Given == [] -> Limits = Default ; Limits = Given ).

%!  move_values(+Source, +History, -Values:list(pair)) is det.
%!  move_values(+Source, +History, -Values:list(pair), -Depth) is det.
%
%   Move-Value for each legal move, best first. Depth is how far a search looked, or `null`.

move_values(Source, History, Values) :-
    move_values(Source, History, Values, _).

move_values(Source, History, Values, Depth) :-
    (   history_result(History, open)
    ->  history_game(History, Game),
        history_state(History, State),
        history_turn(History, Player),
        valued_moves(Source, Game, State, Player, Found, Depth),
        (   drawing_states(History, [_|_])
        ->  maplist(heeding_repetition(History), Found, Heeded),
            best_first(Game, Source, Player, Heeded, Values)
        ;   Source = graph(_)
        ->  Values = Found
        ;   best_first(Game, Source, Player, Found, Values)
        )
    ;   Values = [],
        ( memberchk(Source, [search(_), none]) -> Depth = 0 ; Depth = null )
    ).

valued_moves(graph(Graph), Game, State, Player, Values, null) :-
    state_key(Game, State, Key),
    graph_moves(Graph, Key, Edges),
    maplist(valued_edge(Game, Player), Edges, Repeated),
    list_to_set(Repeated, Values).
valued_moves(table(Lookup), Game, State, Player, Values, null) :-
    legal_steps(Game, State, Steps),
    maplist(valued_step(Lookup, Game, State, Player), Steps, Values).
valued_moves(search(Limits), Game, State, Player, Values, Depth) :-
    (   Player == chance
    ->  valued_moves(none, Game, State, Player, Values, Depth)
    ;   game_defines(Game, fast_proof/4), Game:fast_proof(State, Limits, Values, Depth)
    ->  true
    ;   proved_values(Game, State, Limits, Values, Depth)
    ).
valued_moves(none, Game, State, _, Values, 0) :-
    legal_steps(Game, State, Steps),
    findall(Move-unknown, member(Move-_, Steps), Values).

valued_edge(Game, Player, move(Label, Next, After), Move-Value) :-
    ( game_defines(Game, graph_move/3) -> Game:graph_move(Label, Next, Move) ; Move = Label ),
    a_ply_before(Player, After, Value).

valued_step(Lookup, Game, State, Player, Move-Reached, Move-Value) :-
    step_state(Game, State, Move-Reached, Next),
    call(Lookup, Next, After),
    a_ply_before(Player, After, Value).

a_ply_before(Player, After, Value) :-
    (   After = win(Name, Later)
    ->  Plies is Later + 1,
        seen_by(Player, win(Name, Plies), Value)
    ;   Value = After
    ).

%!  seen_by(+Player, +Solved, -Value) is det.
%
%   From a solver's value, which names the winner, to Player's.

seen_by(Player, Solved, Value) :-
    (   Solved = win(Name, Plies)
    ->  ( Name == Player -> Value = win(Plies) ; Value = loss(Plies) )
    ;   Value = Solved
    ).

% No source knows the past, but a move that repeats a state once too often is plainly a draw.
heeding_repetition(History, Move-Found, Move-Value) :-
    (   advance(History, Move, Later),
        history_result(Later, repetition)
    ->  Value = draw
    ;   Value = Found
    ).

best_first(Game, Source, Player, Unsorted, Values) :-
    map_list_to_pairs(rank(Game, Source, Player), Unsorted, Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Values).

rank(Game, Source, Player, Move-Value, rank(Class, Within, Place)) :-
    value_rank(Value, Source, Player, Class, Within),
    ( game_defines(Game, move_order/2) -> Game:move_order(Move, Place) ; Place = 0 ).

% A graph's odds stay in its order, since a move that is only as good may never end the game.
value_rank(win(Plies), _, _, 1, Plies).
value_rank(unknown, _, _, 2, 0).
value_rank(odds(Odds), Source, Player, 2, Rank) :-
    ( Source = table(_), memberchk(win(Player)-Chance, Odds) -> Rank is -Chance ; Rank = 0 ).
value_rank(draw, _, _, 3, 0).
value_rank(loss(Plies), _, _, 4, Rank) :-
    Rank is -Plies.

%!  state_value(+Source, +History, -Value) is det.
%
%   What a solution holds for the state, or else what its result says, or else `unknown`. If nobody
%   is to move, a win is over(Plies).

state_value(Source, History, Value) :-
    history_game(History, Game),
    history_state(History, State),
    history_result(History, Result),
    (   Result == repetition -> Solved = draw
    ;   Source = graph(Graph) -> state_key(Game, State, Key), graph_value(Graph, Key, Solved)
    ;   Source = table(Lookup) -> call(Lookup, State, Solved)
    ;   Result = win(Name) -> Solved = win(Name, 0)
    ;   Result == draw -> Solved = draw
    ;   Solved = unknown
    ),
    (   history_turn(History, Player) -> seen_by(Player, Solved, Value)
    ;   Solved = win(_, Plies) -> Value = over(Plies)
    ;   Value = Solved
    ).
