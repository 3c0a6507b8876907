:- module(parlour_plain_ties,
          [ new_outlooks/3,             % +Rows, +Ties, -Outlooks
            break_ties/3                % +Nodes, +Outlooks, +Choices
          ]).
:- use_module(library(apply), [convlist/3, exclude/3, maplist/2, maplist/3]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- use_module('../digraph', [end_components/2]).
:- use_module(equations, [solve_equations/4]).
:- use_module(rows, [cheapest/3, new_array/3, played_edges/4]).

/** <module> The choice among equally good moves in a small game with chance

Every player takes the move with the least chance of endless play, of those the one with the fewest
plies on average, and of those the first. Plies are counted until play ends or no longer can.

Those moves count on the opponent to hurry too. An opponent who is behind might instead hold play in
a loop that they close, which is a trap. The player who is ahead gives up such moves.
*/

% Giving up one trap may lead into another. After so many rounds all that might be traps go.
% c/graph/solve/ties.c has the same number.
trap_rounds(4).

%!  new_outlooks(+Rows:compound, +Ties:oneof([shortest,first]), -Outlooks:compound) is det.
%
%   Room for each state's chance of endless play and its mean number of plies. If Ties is
%   `first`, the plies count only in a loop.

new_outlooks(Rows, Ties, outlooks(Rows, Endless, Plies, Ties)) :-
    maplist(new_array(Rows, [0]), [Endless, Plies]).

%!  break_ties(+Nodes:list(pair), +Outlooks:compound, +Choices:compound) is det.
%
%   Sets the Choices and Outlooks of a strongly connected component, given the Outlooks of the
%   states after it. Nodes has State-Row for each of its states, where the row of a player is
%   best(Standing, Best, Advancing). The player is `ahead`, `level` or `behind`, Best has the
%   targets that keep the score, and Advancing those of them of which no trap can be made.

break_ties(Nodes, Outlooks, Choices) :-
    trap_rounds(Rounds),
    catch(shorten_without_traps(Rounds, Nodes, Outlooks, Choices),
          error(game_too_large(loop(_), _), _),
          maplist(give_up(Outlooks, Choices), Nodes)).

% Lengths that are too much work are no reason to refuse a game. They count as very long.
give_up(outlooks(_, _, Plies, _), Choices, State-Row) :-
    choose_advancing(Choices, State-Row),
    Longest is 10 ^ 100,
    setarg(State, Plies, [Longest]).

shorten_without_traps(0, Nodes, Outlooks, Choices) :-
    !,
    maplist(only_advancing, Nodes, Safe),
    shorten(Safe, Outlooks, Choices).
shorten_without_traps(Rounds, Nodes, Outlooks, Choices) :-
    shorten(Nodes, Outlooks, Choices),
    (   bar_traps(Nodes, Choices, Safer)
    ->  Fewer is Rounds - 1,
        shorten_without_traps(Fewer, Safer, Outlooks, Choices)
    ;   true
    ).

only_advancing(State-Row, State-Safe) :-
    ( Row = best(ahead, _, Advancing) -> Safe = best(ahead, Advancing, Advancing) ; Safe = Row ).

% The traps are the end components that remain when those who are ahead keep to their choices.
% Fails if there are none.
bar_traps(Nodes, Choices, Safer) :-
    memberchk(_-best(behind, [_, _|_], _), Nodes),
    maplist(ways_out(Choices), Nodes, Ways),
    end_components(Ways, Trapped),
    maplist(bar_trap(Choices, Trapped), Nodes, Safer),
    Safer \== Nodes.

ways_out(Choices, State-Row, State-Ways) :-
    (   ( Row = chance(Edges) ; Row = lot(Edges) )
    ->  pairs_values(Edges, Targets),
        Ways = any(Targets)
    ;   Row = best(ahead, _, _)
    ->  arg(State, Choices, Chosen),
        Ways = all([Chosen])
    ;   Row = best(_, Best, _),
        Ways = all(Best)
    ).

bar_trap(Choices, Trapped, State-Row, State-Safer) :-
    (   Row = best(ahead, Best, Advancing),
        arg(State, Choices, Chosen),
        \+ memberchk(Chosen, Advancing),
        memberchk(State, Trapped)
    ->  exclude(==(Chosen), Best, Others),
        Safer = best(ahead, Others, Advancing)
    ;   Safer = Row
    ).

% Policy iteration, once for each measure. It starts from moves that advance, and switches only for
% a gain, so it never closes a loop.
shorten(Nodes, Outlooks, Choices) :-
    Outlooks = outlooks(Rows, Endless, Plies, Ties),
    maplist(choose_advancing(Choices), Nodes),
    pairs_keys(Nodes, States),
    convlist(options, Nodes, Options),
    minimise(States, endless_equation(Rows, Choices), Endless, Choices, Options, Likeliest),
    (   Ties == first, States = [State], Likeliest = [_-[First|_]]
    ->  Left = [State-[First]]
    ;   Left = Likeliest
    ),
    minimise(States, plies_equation(Rows, Choices, Endless), Plies, Choices, Left, Shortest),
    maplist(choose_first(Choices), Shortest).

choose_advancing(Choices, State-Row) :-
    ( Row = best(_, _, Advancing) -> choose_first(Choices, State-Advancing) ; true ).

choose_first(Choices, State-[Target|_]) :-
    setarg(State, Choices, Target).

options(State-best(_, Best, _), State-Best).

% Options and Least are State-Targets pairs. A loop that is never left is endless for sure; that
% value is never needed for plies, whose equations stop at such states.
minimise(States, Equation, Costs, Choices, Options, Least) :-
    solve_equations(Equation, [1], Costs, States),
    maplist(cheapest_options(Costs), Options, Cheapest),
    exclude(is_chosen(Choices), Cheapest, Switching),
    (   Switching == []
    ->  Least = Cheapest
    ;   maplist(choose_first(Choices), Switching),
        minimise(States, Equation, Costs, Choices, Options, Least)
    ).

cheapest_options(Costs, State-Targets, State-Cheapest) :-
    cheapest(cost(Costs), Targets, Cheapest).

cost(Costs, State, Cost) :-
    arg(State, Costs, [Cost]).

is_chosen(Choices, State-Targets) :-
    arg(State, Choices, Chosen),
    memberchk(Chosen, Targets).

endless_equation(Rows, Choices, State, [0], Edges) :-
    played_edges(Rows, Choices, State, Edges).

plies_equation(Rows, Choices, Endless, State, [Ply], Edges) :-
    ( arg(State, Endless, [1]) -> Edges = [] ; played_edges(Rows, Choices, State, Edges) ),
    ( Edges == [] -> Ply = 0 ; Ply = 1 ).
