:- module(game_usual_settings,
          [ usual_settings/2            % +Module, -Usual
          ]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../solve/interface', [game_defines/2]).

/** <module> Which settings a game has, as the text of its start/2 shows

A setting is found where start/2, or a predicate to which it hands its list, looks one up by name.
*/

%!  usual_settings(+Module:atom, -Usual:list(pair)) is det.
%
%   Name-Values for each setting, in the order of the file. Values has the default, or is empty if
%   the file does not spell out a single one.

usual_settings(Module, Usual) :-
    findall(Found, ( game_defines(Module, start/2), lookup(Module, start/2-1, [], Found) ), All),
    findall(Name, member(Name-_, All), Repeated),
    list_to_set(Repeated, Names),
    findall(Name-Values,
            ( member(Name, Names),
              findall(Default, member(Name-Default, All), Defaults),
              ( sort(Defaults, Values), Values = [_], ground(Values) -> true ; Values = [] )
            ),
            Usual).

% The predicate gets the settings as its argument number Place.
lookup(Module, Name/Arity-Place, Callers, Found) :-
    \+ memberchk(Name/Arity-Place, Callers),
    functor(Head, Name, Arity),
    clause(Module:Head, Body),
    arg(Place, Head, Settings),
    sub_term(Goal, Body),
    compound(Goal),
    arg(Inner, Goal, Argument),
    Argument == Settings,
    compound_name_arity(Goal, Called, Count),
    (   Inner =:= 2, looks_up(Goal, Setting, Default)
    ->  compound(Setting),
        ( Setting = (Key=_) -> atom(Key) ; compound_name_arity(Setting, Key, 1) ),
        Found = Key-Default
    ;   functor(Own, Called, Count),
        current_predicate(_, Module:Own),
        \+ predicate_property(Module:Own, imported_from(_)),
        lookup(Module, Called/Count-Inner, [Name/Arity-Place|Callers], Found)
    ).

looks_up(option(Setting, _, Default), Setting, Default).
looks_up(option(Setting, _), Setting, _).
looks_up(memberchk(Setting, _), Setting, _).
looks_up(member(Setting, _), Setting, _).
