:- module(parlour_comparison,
          [ rule_sets/3,                % +Game, +Files, -Sets
            under_each/3,               % +Sets, :Goal, -Results
            columns/3,                  % +Sets, :Figures, -Columns
            note_if_idle/2              % +Game, +File
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [member/2]).
:- use_module(errors, [note/2]).
:- use_module('rules/hooks', [rules_changed/1]).
:- use_module('rules/rule_files', [with_rules/2]).

/** <module> The same question under two sets of rules
*/

:- meta_predicate
    under_each(+, 1, -),
    columns(+, 1, -).

%!  rule_sets(+Game:atom, +Files:list(text), -Sets:list(list(text))) is det.
%
%   One file stands beside the default rules, and two beside each other. Each is loaded once here,
%   so that a fault in the second shows before the work on the first.

rule_sets(Game, Files, Sets) :-
    forall(member(File, Files), with_rules([File], note_if_idle(Game, File))),
    ( Files = [Only] -> Sets = [[], [Only]] ; Files = [One, Other], Sets = [[One], [Other]] ).

%!  note_if_idle(+Game:atom, +File:text) is det.
%
%   Says so if File, which is loaded, is of no effect on Game.

note_if_idle(Game, File) :-
    ( rules_changed(Game) -> true ; note("parlour: ~w changes no rule of ~w.", [File, Game]) ).

%!  under_each(+Sets:list, :Goal, -Results:list) is det.
%!  columns(+Sets:list, :Figures, -Columns:list(dict)) is det.
%
%   What call(Goal, Result) gives under each set of rules. A column also names its `rules`.

under_each(Sets, Goal, Results) :-
    maplist(under(Goal), Sets, Results).

under(Goal, Files, Result) :-
    with_rules(Files, call(Goal, Result)).

columns(Sets, Figures, Columns) :-
    under_each(Sets, Figures, Results),
    maplist(named, Sets, Results, Columns).

named(Files, Result, Column) :-
    ( Files = [File] -> atom_string(File, Name) ; Name = "default" ),
    put_dict(rules, Result, Name, Column).
