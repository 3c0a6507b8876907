:- module(parlour_graph,
          [ solve_graph/4,              % +Game, +Starts, -Graph, +Options
            kept_graph/4,               % +Game, +Starts, -Graph, +Options
            graph_property/2,           % +Graph, +Property
            graph_state/2,              % +Graph, -State
            graph_value/3,              % +Graph, +State, -Value
            graph_aim/4,                % +Graph, +Side, +Value, -Aim
            graph_endless/3,            % +Graph, +State, -Chance
            graph_moves/3,              % +Graph, +State, -Moves
            graph_choice/4,             % +Graph, +State, -Move, -Next
            graph_reach/4,              % +Graph, +State, -Count, -Results
            graph_number/3,             % +Graph, +State, -Number
            by_outcome/3                % +Graph, +Figures, -Pairs
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(error), [domain_error/2, existence_error/2, must_be/2]).
:- use_module(library(lists), [append/3, member/2, select/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [map_list_to_pairs/3, pairs_keys_values/3, pairs_values/2]).
:- use_module('../core/rules/calls', [reached/4]).
:- use_module('../core/runtime/settings', [uses_kernels/0]).
:- use_module(asking, [ask/3, is_name/1, representative/4]).
:- use_module(explore, [explore_only/3]).
:- use_module(faults, [inexact/0, start_classes/3, too_large/2, too_many_players/1]).
:- use_module(interface, [game_defines/2]).
:- use_module(kernel, []).
:- autoload(parlour('solve/packed/engine'), [packed_store/5]).
:- autoload(parlour('solve/points'), [result_aim/4, result_points/3]).
:- autoload(parlour('solve/plain/engine'), [plain_engine/1]).
:- autoload(parlour('solve/plain/explore'), [explore/4]).

/** <module> The general solver: the value of every state of any game that fits in memory

A game is a module, as interface.pl describes. The value of a state is

  - without chance, win(Name, Plies) or `draw`. The winner hurries and the loser delays;
  - with chance, odds([win(Name)-Chance, ..., draw-Chance, endless-Chance]) under best play;
  - with scores, scores([Name-Expected, ...]) under best play, for all who choose or score. Without
    chance they are exact, and the side that is ahead hurries.

Two engines have the same predicates: kernel.pl, in C, and plain/engine.pl, which is exact and
serves small games. Both know a state by the number of its representative. Their rows of figures
follow their own order of outcomes, in which any result in points counts as `draw`. In the rows of
ends/4 and simulate/5, each such result has a place of its own after those, as sheets/2 lists them.
A third, packed/engine.pl, only looks up what one of those has found.
*/

% Figures that the kernel cannot guarantee are worked out as fractions, up to so many states.
max_exact_states(50 000).

%!  solve_graph(+Game:atom, +Starts:list, -Graph, +Options:list) is det.
%
%   Explores all the states that Starts reach, and values them. Options:
%
%     - fingerprint(+Atomic) of the rules: keeps the graph in the cache folder, and finds it there;
%     - pure(+Boolean): whether the rules may be asked on all cores. Others are asked on one, and
%       twice. By default their clauses decide;
%     - program(+Program): the rules may be compiled, as compiled.pl describes;
%     - trust_canonical(true) takes canonical/2 as true. Otherwise a first exploration, which
%       merges nothing, compares every state with its representative;
%     - merge(false) does without canonical/2, and without the cache;
%     - ordered(true) breaks the last ties between moves by the standard order of the states that
%       they lead to, and not by the order of move/3;
%     - players(+Names) count as players even if they never move from these starts;
%     - chance(true) gives odds even if chance never moves from these starts;
%     - fractions(true) makes odds, scores and means exact;
%     - max_states(+Count), max_memory(+Bytes). The default is half the free memory, and in plain
%       Prolog 250,000 states. There a game with chance and large loops is given up after about
%       half a minute.
%
%   @throws game_fault(Kind, State, Moves), as faults.pl describes.
%   @error game_too_large(Limit, Reached) past a limit.
%   @error bad_input if three sides choose, or the odds cannot be guaranteed to 1e-9, or the scores
%   to about that share of the largest.

solve_graph(Game, Starts, Graph, Options) :-
    (   kept_graph(Game, Starts, Kept, Options)
    ->  Graph = Kept
    ;   rules(Game, Options, Rules),
        must_merge_alike(Rules, Starts, Options),
        (   uses_kernel(Options)
        ->  solve_in_c(Rules, Starts, Options, Graph)
        ;   plain_engine(Engine),
            solve(Engine, Rules, Starts, Options, Graph)
        )
    ).

rules(Game, Options, rules(Game, Symmetry, Times)) :-
    (   game_defines(Game, canonical/2), \+ option(merge(false), Options)
    ->  Symmetry = merge
    ;   Symmetry = ignore
    ),
    ( ( option(pure(Pure), Options) -> Pure == true ; pure_clauses(Game) ) -> Times = once
    ; Times = twice
    ).

pure_clauses(Game) :-
    Heads = [ result(_, _), turn(_, _), team(_, _), move(_, _, _), weight(_, _, _),
              canonical(_, _)
            ],
    findall(Game:Head, member(Head, Heads), Roots),
    reached(Roots, [], _, Findings),
    forall(member(Finding, Findings), Finding == locale).

must_merge_alike(rules(Game, Symmetry, Times), Starts, Options) :-
    (   Symmetry == merge, \+ option(trust_canonical(true), Options)
    ->  Rules = rules(Game, check, Times),
        catch(( uses_kernel(Options) -> explore_only(Rules, Starts, Options)
              ; explore(Rules, Starts, Options, _)
              ),
              error(game_too_large(Limit, Reached), _),
              too_large(unmerged(Limit), Reached))
    ;   true
    ).

%!  kept_graph(+Game:atom, +Starts:list, -Graph, +Options:list) is semidet.
%
%   As solve_graph/4, but only if the graph is in the cache folder, or in a packed table.

kept_graph(Game, Starts, Graph, Options) :-
    must_be_problem(Game, Starts, Options),
    option(fingerprint(_), Options),
    (   uses_kernel(Options)
    ->  rules(Game, Options, Rules),
        parlour_graph_kernel:kept(Rules, Starts, Options, Store, Summary),
        new_graph(Rules, parlour_graph_kernel, Store, Summary, true, Graph),
        \+ is_rough(Graph, Starts)
    ;   \+ ( member(Option, [fractions(true), merge(false), players(_)]), option(Option, Options) ),
        packed_store(Game, Starts, Rules, Store, Summary),
        new_graph(Rules, parlour_packed_engine, Store, Summary, true, Graph)
    ).

must_be_problem(Game, Starts, Options) :-
    must_be(atom, Game),
    must_be(list, Starts),
    ( Starts == [] -> domain_error(non_empty_list, Starts) ; true ),
    ( ground(Starts), acyclic_term(Starts) -> true
    ; start_classes(rules(Game, ignore, once), Starts, _)
    ),
    forall(( option(max_states(Most), Options) ; option(max_memory(Most), Options) ),
           must_be(positive_integer, Most)),
    option(players(Players), Options, []),
    must_be(list, Players),
    forall(( member(Player, Players), \+ is_name(Player) ), domain_error(player, Player)),
    ( sort(Players, [_, _, Third|_]) -> too_many_players(Third) ; true ).

uses_kernel(Options) :-
    uses_kernels,
    \+ option(fractions(true), Options).

solve(Engine, Rules, Starts, Options, Graph) :-
    Engine:solve(Rules, Starts, Options, Store, Summary),
    new_graph(Rules, Engine, Store, Summary, false, Graph).

solve_in_c(Rules, Starts, Options, Graph) :-
    catch(solve(parlour_graph_kernel, Rules, Starts, Options, Found), graph_inexact, true),
    (   ( var(Found) -> true ; is_rough(Found, Starts) ),
        solve_exactly(Rules, Starts, Options, Exact)
    ->  Graph = Exact
    ;   ( var(Found) -> inexact ; Graph = Found )
    ).

% The error of scores grows with the largest of them, and may swamp those that are to be expected.
is_rough(Graph, [Start|_]) :-
    maplist(graph_property(Graph), [bound(Bound), states(States)]),
    Bound > 1.0e-9,
    max_exact_states(Most),
    States =< Most,
    graph_value(Graph, Start, scores(Scores)),
    forall(member(_-Points, Scores), Bound > 1.0e-13 * abs(Points)).

solve_exactly(Rules, Starts, Options, Graph) :-
    max_exact_states(Most),
    plain_engine(Engine),
    catch(solve(Engine, Rules, Starts, [max_states(Most)|Options], Graph),
          error(game_too_large(_, _), _),
          fail).

new_graph(Rules, Engine, Store, Summary, Kept, graph(Rules, Engine, Store, Properties)) :-
    Summary = summary(States, Chance, Own, Choosers, Bound, Scored),
    sort(Choosers, Players),
    Own = [draw, endless|Wins],
    sort(Wins, Sorted),
    findall(Name, member(win(Name), Sorted), Names),
    (   Scored == true
    ->  Outcomes = [ended, endless],
        Order = [ended, endless|Wins]
    ;   append(Sorted, [draw, endless], Outcomes),
        Order = Own
    ),
    ( Engine == parlour_graph_kernel -> Language = c ; Language = prolog ),
    Properties = [ states(States), chance(Chance), players(Players), outcomes(Outcomes),
                   bound(Bound), engine(Language), engine_order(Order), kept(Kept),
                   scored(Scored), names(Names), seats(Choosers), summary(Summary)
                 ].

%!  graph_property(+Graph, +Property) is semidet.
%
%   Property is states(Count), chance(Boolean), players(Names), outcomes(List), bound(Error) on all
%   odds or scores, engine(c or prolog), kept(Boolean) if it came from the cache, scored(Boolean) if
%   any result is in points, or names(Names) of all who choose, win or score. seats(Names) has the
%   players in the order of their first moves. With scores, the outcomes are `ended` and `endless`.

graph_property(graph(_, _, _, Properties), Property) :-
    memberchk(Property, Properties).

%!  graph_state(+Graph, -State) is nondet.
%
%   Each state, or the representative of each class, breadth first.

graph_state(graph(_, Engine, Store, _), State) :-
    Engine:numbered(Store, Number),
    Engine:state(Store, Number, State).

%!  graph_value(+Graph, +State, -Value) is semidet.
%
%   Fails if State was not reached.

graph_value(Graph, State, Value) :-
    state_number(Graph, State, _, Number),
    number_value(Graph, Number, Value).

%!  graph_number(+Graph, +State, -Number:nonneg) is det.
%
%   The number by which the engine knows State.

graph_number(Graph, State, Number) :-
    ( state_number(Graph, State, _, Found) -> Number = Found ; existence_error(state, State) ).

state_number(graph(Rules, Engine, Store, _), State, Class, Number) :-
    must_be(ground, State),
    representative(Rules, State, [from(State)], Class),
    Engine:numbers(Store, [Class], [Number]).

fault(Kind, State) :-
    throw(game_fault(Kind, State, [from(State)])).

number_value(Graph, Number, Value) :-
    Graph = graph(_, Engine, Store, _),
    Engine:value(Store, Number, Found),
    (   graph_property(Graph, scored(true))
    ->  graph_property(Graph, names(Names)),
        maplist(expected_score(Graph, Found), Names, Scores),
        Value = scores(Scores)
    ;   is_list(Found)
    ->  by_outcome(Graph, Found, Ordered),
        Value = odds(Ordered)
    ;   Value = Found
    ).

% An engine gives the result that best play ends with, or with chance, in the place of each name's
% win, its expected score.
expected_score(Graph, Found, Name, Name-Points) :-
    (   Found = end(Result)
    ->  result_points(Result, Name, Points)
    ;   graph_property(Graph, engine_order(Own)),
        pairs_keys_values(Pairs, Own, Found),
        memberchk(win(Name)-Points, Pairs)
    ).

%!  graph_aim(+Graph, +Side:atomic, +Value, -Aim:number) is det.
%
%   What Side maximises, in a Value or a result with scores.

graph_aim(Graph, Side, Value, Aim) :-
    graph_property(Graph, players(Sides)),
    result_aim(Sides, Side, Value, Aim).

%!  graph_endless(+Graph, +State, -Chance:number) is semidet.
%
%   The chance that best play never ends. Fails unless the game has scores.

graph_endless(Graph, State, Chance) :-
    Graph = graph(_, Engine, Store, _),
    graph_property(Graph, scored(true)),
    graph_number(Graph, State, Number),
    Engine:value(Store, Number, Found),
    ( Found = [_, Chance|_] -> true ; Found == end(endless) -> Chance = 1 ; Chance = 0 ).

%!  by_outcome(+Graph, +Figures:list, -Pairs:list(pair)) is det.
%
%   From a figure for each outcome in the engine's order, to Outcome-Figure in the graph's.

by_outcome(Graph, Figures, Ordered) :-
    graph_property(Graph, engine_order(Own)),
    pairs_keys_values(Pairs, Own, Figures),
    graph_property(Graph, outcomes(Outcomes)),
    maplist(outcome_pair(Pairs), Outcomes, Ordered).

outcome_pair(Pairs, Outcome, Outcome-Figure) :-
    memberchk(Outcome-Figure, Pairs).

%!  graph_moves(+Graph, +State, -Moves:list) is semidet.
%
%   move(Move, Next, Value) for each move, with the value of Next. A player's are sorted, the best
%   first, and always to play the first is perfect play. Fails if State was not reached.

graph_moves(Graph, State, Moves) :-
    Graph = graph(Rules, Engine, Store, _),
    state_number(Graph, State, Class, Number),
    ask(Rules, State, Row),
    ( State == Class -> Mismatch = unsteady ; Mismatch = unlike(State, Class) ),
    (   Row = fault(Kind)
    ->  fault(Kind, State)
    ;   Row = over(_)
    ->  Moves = []
    ;   Row = turn(Player, Edges),
        maplist(valued_move(Graph), Edges, Numbered),
        (   Player == chance
        ->  pairs_values(Numbered, Sorted)
        ;   Engine:choice(Store, Number, Chosen),
            best_first(Graph, Player, Chosen, Numbered, Sorted)
        )
    ->  Moves = Sorted
    ;   fault(Mismatch, State)
    ).

valued_move(Graph, edge(Move, Next, Class, _), Number-move(Move, Next, Value)) :-
    Graph = graph(_, Engine, Store, _),
    Engine:numbers(Store, [Class], [Number]),
    number_value(Graph, Number, Value).

% Fails unless the solver's choice is among the moves, and none is better.
best_first(Graph, Player, Chosen, Numbered, [Best|Sorted]) :-
    once(select(Chosen-Best, Numbered, Others)),
    pairs_values(Others, Moves),
    graph_property(Graph, players(Players)),
    map_list_to_pairs(merit(Players, Player), Moves, Merits),
    sort(1, @>=, Merits, Ranked),
    merit(Players, Player, Best, Score-Haste),
    graph_property(Graph, bound(Bound)),
    ( graph_property(Graph, scored(true)) -> Slack is 4 * Bound ; Slack = 4.0e-9 ),
    \+ ( Ranked = [Rival-RivalHaste-_|_],
         ( Rival - Score > Slack ; Rival =:= Score, RivalHaste > Haste )
       ),
    pairs_values(Ranked, Sorted).

merit(Players, Player, move(_, _, Value), Merit) :-
    (   Value = win(Winner, Plies)
    ->  ( Winner == Player -> Haste is -Plies, Merit = 1-Haste ; Merit = -1-Plies )
    ;   Value = odds(Odds)
    ->  memberchk(win(Player)-Own, Odds),
        (   member(Other, Players), Other \== Player
        ->  memberchk(win(Other)-Against, Odds)
        ;   Against = 0
        ),
        Lead is Own - Against,
        Merit = Lead-0
    ;   Value = scores(_)
    ->  result_aim(Players, Player, Value, Aim),
        Merit = Aim-0
    ;   Merit = 0-0
    ).

%!  graph_choice(+Graph, +State, -Move, -Next) is nondet.
%
%   Each move that perfect play may make, at a fraction of the cost of graph_moves/3. With chance or
%   scores that is only the first of those. The caller guards the rules.

graph_choice(Graph, State, Move, Next) :-
    Graph = graph(rules(Game, _, _), Engine, Store, _),
    state_number(Graph, State, _, Number),
    Engine:choice(Store, Number, Chosen),
    (   maplist(graph_property(Graph), [chance(false), scored(false)])
    ->  number_value(Graph, Chosen, Best),
        setof(Move-Next, ( Game:move(State, Move, Next), graph_value(Graph, Next, Best) ), Steps),
        member(Move-Next, Steps)
    ;   once(( Game:move(State, Move, Next), state_number(Graph, Next, _, Chosen) ))
    ).

%!  graph_reach(+Graph, +State, -Count:positive_integer, -Results:list) is det.
%
%   By any play, State leads to Count states, itself included, and to these results.

graph_reach(Graph, State, Count, Results) :-
    Graph = graph(_, Engine, Store, _),
    graph_number(Graph, State, Number),
    Engine:reach(Store, Number, Count, Results).
