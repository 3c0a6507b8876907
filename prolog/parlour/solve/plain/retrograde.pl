:- module(parlour_plain_retrograde,
          [ retrograde/3                % +Rows, -Values, -Choices
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [member/2]).
:- use_module('../digraph', [attractor/2, rank/3]).
:- use_module(rows, [places/2]).

/** <module> Retrograde analysis of a small game without chance

It goes backwards from the ends, a ply at a time. A state is won with its first move that is found
to win, and lost with its last move that is found to lose. What is left is drawn.
*/

%!  retrograde(+Rows:compound, -Values:compound, -Choices:compound) is det.

retrograde(Rows, Values, Choices) :-
    findall(Name, arg(_, Rows, over(win(Name))), Repeated),
    sort(Repeated, Winners),
    maplist(wins(Rows), Winners, Wins),
    places(Rows, States),
    maplist(value(Wins), States, ValueList),
    Values =.. [values|ValueList],
    maplist(choice(Rows, Values), States, ValueList, ChoiceList),
    Choices =.. [choices|ChoiceList].

% The rank of a state is the number of plies in which Winner can force a win.
wins(Rows, Winner, Winner-Ranks) :-
    findall(State-Ways, ( arg(State, Rows, Row), ways_to_win(Row, Winner, Ways) ), Nodes),
    attractor(Nodes, Ranks).

ways_to_win(over(Result), Winner, any([])) :-
    Result \== win(Winner).
ways_to_win(choice(Player, Targets), Winner, Ways) :-
    ( Player == Winner -> Ways = any(Targets) ; Ways = all(Targets) ).

value(Wins, State, Value) :-
    (   member(Winner-Ranks, Wins), rank(Ranks, State, Plies), Plies \== inf
    ->  Value = win(Winner, Plies)
    ;   Value = draw
    ).

choice(Rows, Values, State, Value, Chosen) :-
    (   arg(State, Rows, choice(_, Targets))
    ->  ( Value = win(Name, Plies) -> Fewer is Plies - 1, After = win(Name, Fewer) ; After = draw ),
        once(( member(Chosen, Targets), arg(Chosen, Values, After) ))
    ;   Chosen = none
    ).
