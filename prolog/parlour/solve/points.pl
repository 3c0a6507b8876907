:- module(parlour_points,
          [ result_points/3,            % +Result, +Name, -Points
            result_aim/4,               % +Sides, +Side, +Result, -Aim
            result_lead/4,              % +Sides, +Side, +Result, -Lead
            scorers/2                   % +Results, -Names
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(faults, [too_large/2]).

/** <module> Results in points, and what a side makes of them

A result in points is scores([Name=Points, ...]), and a solver's value is
scores([Name-Expected, ...]). Any other result, and play without end, is 0 for everyone.
*/

%!  result_points(+Result, +Name:atomic, -Points:number) is det.
%
%   Result may also be a value.

result_points(Result, Name, Points) :-
    (   Result = scores(Pairs), ( memberchk(Name=Found, Pairs) ; memberchk(Name-Found, Pairs) )
    ->  Points = Found
    ;   Points = 0
    ).

%!  result_aim(+Sides:list, +Side:atomic, +Result, -Aim:number) is det.
%
%   What Side maximises: its own points, less those of the other side if there is one.

result_aim(Sides, Side, Result, Aim) :-
    result_points(Result, Side, Own),
    (   member(Other, Sides), Other \== Side
    ->  result_points(Result, Other, Against),
        Aim is Own - Against
    ;   Aim = Own
    ).

%!  result_lead(+Sides:list, +Side:atomic, +Result, -Lead:number) is det.
%
%   As result_aim/4, where a win counts as a point.

result_lead(Sides, Side, Result, Lead) :-
    ( Result = win(Name) -> Points = scores([Name=1]) ; Points = Result ),
    result_aim(Sides, Side, Points, Lead).

%!  scorers(+Results:list, -Names:list) is det.
%
%   The names in any of the results, sorted.
%
%   @error game_too_large(points, 0) for a score beyond 1e100. That keeps their sums within floats.

scorers(Results, Names) :-
    findall(Name,
            ( member(scores(Pairs), Results),
              member(Name=Points, Pairs),
              ( abs(Points) > 1.0e100 -> too_large(points, 0) ; true )
            ),
            Repeated),
    sort(Repeated, Names).
