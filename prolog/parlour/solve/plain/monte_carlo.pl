:- module(parlour_monte_carlo,
          [ plain_tree_search/4         % +Game, +State, +Options, -Choice
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [map_list_to_pairs/3]).
:- use_module(library(random), [random_permutation/2]).
:- use_module('../../core/runtime/progress', [progress/2]).
:- use_module('../interface',
              [legal_moves/3, next_state/4, random_move/3, state_result/3, state_turn/3]).

/** <module> Monte Carlo tree search without C

It needs no evaluation: it plays random games, more of them after the moves that have done well
(UCT). Results that are certain are backed up as such, so it takes a win and blocks a loss at once.

    node(Move, State, Visits, Reward, Certain, Children)

Reward is summed for the player who made Move. Certain is a result, or `open`. Children is
`unexpanded` until the second visit. Nodes are changed in place.
*/

:- set_prolog_flag(optimise, true).

exploration(0.9).
max_playout_plies(400).

% The tree lives on the stack, so a long search must not grow it without end.
max_expansions(20 000).

%!  plain_tree_search(+Game:atom, +State, +Options:list, -Choice) is det.
%
%   As tree_search/4, until the time stamp deadline(Deadline).

plain_tree_search(Game, State, Options, choice(Move, Share, Playouts)) :-
    option(playouts(Most), Options, inf),
    option(deadline(Deadline), Options),
    Root = node(none, State, 1, 0, open, unexpanded),
    state_turn(Game, State, Player),
    expand(Game, Player, Root),
    grow(0, Most, Deadline, Game, Root, Playouts),
    arg(6, Root, Children),
    highest(Children, merit(Player), node(Move, _, Visits, Reward, Certain, _)),
    ( Certain == open -> Share is Reward / max(1, Visits) ; reward(Certain, Player, 0, Share) ).

grow(Done, Most, Deadline, Game, Root, Playouts) :-
    (   Root = node(_, _, _, _, open, [_, _|_]),
        Done < Most,
        get_time(Now), Now < Deadline
    ->  max_expansions(Room),
        ( Done < Room -> Growth = grow ; Growth = stay ),
        visit(Game, Growth, Root, _, _),
        progress(0, 0),
        More is Done + 1,
        grow(More, Most, Deadline, Game, Root, Playouts)
    ;   Playouts = Done
    ).

% Plays one game through Node. It ends in Result, Plies later.
visit(Game, Growth, Node, Result, Plies) :-
    Node = node(_, State, Visits, _, Certain, Children),
    (   Certain \== open
    ->  Result = Certain,
        Plies = 0
    ;   Children == unexpanded, ( Visits =:= 0 ; Growth == stay )
    ->  findall(End-Length, playout(Game, State, 0, End, Length), [Result-Plies])
    ;   state_turn(Game, State, Player),
        ( Children == unexpanded -> expand(Game, Player, Node) ; true ),
        selected(Player, Game, Node, Child),
        visit(Game, Growth, Child, Result, Below),
        Plies is Below + 1,
        reward(Result, Player, Plies, Reward),
        add(4, Child, Reward),
        settle(Player, Node)
    ),
    add(3, Node, 1).

add(Place, Node, Amount) :-
    arg(Place, Node, Before),
    After is Before + Amount,
    setarg(Place, Node, After).

expand(Game, Player, Node) :-
    arg(2, Node, State),
    legal_moves(Game, State, Legal),
    random_permutation(Legal, Moves),
    maplist(child(Game, State), Moves, Children),
    setarg(6, Node, Children),
    settle(Player, Node).

child(Game, State, Move, node(Move, Next, 0, 0, Certain, unexpanded)) :-
    next_state(Game, State, Move, Next),
    ( state_result(Game, Next, Result) -> Certain = Result ; Certain = open ).

settle(Player, Node) :-
    arg(6, Node, Children),
    maplist(arg(5), Children, Results),
    (   certain(Player, Results, Result)
    ->  setarg(5, Node, Result)
    ;   true
    ).

certain(Player, Results, Result) :-
    (   sort(Results, [Only])
    ->  Result = Only
    ;   Player \== chance,
        member(Result, [win(Player), open, draw]),
        memberchk(Result, Results)
    ),
    !.

selected(chance, Game, Node, Child) :-
    !,
    Node = node(_, State, _, _, _, Children),
    random_move(Game, State, Move),
    once(( member(Child, Children), arg(1, Child, Own), Own == Move )).
selected(Player, _, node(_, _, Visits, _, _, Children), Child) :-
    exploration(Weight),
    Spread is Weight * sqrt(log(Visits + 1)),
    highest(Children, promise(Player, Spread), Child).

promise(Player, Spread, node(_, _, Visits, Reward, Certain, _), Promise) :-
    (   Certain = win(Name)
    ->  ( Name == Player -> Promise = 2000 ; Promise = -1 )
    ;   Visits =:= 0
    ->  Promise = 1000
    ;   Promise is Reward / Visits + Spread / sqrt(Visits)
    ).

% In the end: a certain win, else the most tried move that is not certain to lose. Of certain wins
% the least tried is the nearest, and of certain losses the most tried is the farthest.
merit(Player, node(_, _, Visits, Reward, Certain, _), Merit) :-
    (   Certain = win(Name)
    ->  ( Name == Player -> Merit is 1.0e12 - Visits ; Merit is Visits - 1.0e12 )
    ;   Merit is Visits + Reward
    ).

highest(Nodes, Measure, Best) :-
    map_list_to_pairs(Measure, Nodes, Measured),
    sort(1, @>=, Measured, [_-Best|_]).

% A far result counts a little less, so that a winner hurries.
reward(Result, Player, Plies, Reward) :-
    (   Result = win(Name)
    ->  Half is 0.5 * 0.998 ** Plies,
        ( Name == Player -> Reward is 0.5 + Half ; Reward is 0.5 - Half )
    ;   Reward = 0.5
    ).

playout(Game, State, Played, Result, Plies) :-
    (   state_result(Game, State, Ended)
    ->  Result-Plies = Ended-Played
    ;   max_playout_plies(Played)
    ->  Result-Plies = draw-Played
    ;   random_move(Game, State, Move),
        next_state(Game, State, Move, Next),
        More is Played + 1,
        playout(Game, Next, More, Result, Plies)
    ).
