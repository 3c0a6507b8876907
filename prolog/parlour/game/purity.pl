:- module(game_purity,
          [ rules_purity/3,             % +Module, +Scope, -Purity
            must_not_be_random/1,       % +Module
            mentions_chance/1,          % +Module
            scope_roots/3,              % +Module, +Scope, -Roots
            scope_indicator/2,          % ?Scope, ?Indicator
            mentions/2                  % +Roots, ?Name
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/rules/blame', [clause_text/4]).
:- use_module('../core/rules/calls', [name_in/2, reached/4]).
:- use_module('../core/rules/fingerprint', [until_edited/3, watched_survey/5]).
:- use_module('../core/rules/survey', [survey_fingerprint/2, survey_impurity/2]).
:- use_module('../solve/interface', [game_defines/2]).
:- use_module(file, [game_file/2]).

/** <module> Which shortcuts are safe for a game file

Threads, the cache and the reuse of a process are for pure rules only. What must be pure depends on
the scope: solving runs the `rules`, a search also runs evaluate/3, and showing runs everything.
Each includes start/2 and the directives.
*/

%!  scope_indicator(?Scope:oneof([rules,search,everything]), ?Indicator) is nondet.

scope_indicator(rules, Indicator) :-
    member(Indicator, [start/1, start/2, result/2, turn/2, move/3, weight/3, canonical/2]).
scope_indicator(search, Indicator) :-
    ( scope_indicator(rules, Indicator) ; Indicator = evaluate/3 ).
scope_indicator(everything, Indicator) :-
    (   scope_indicator(search, Indicator)
    ;   member(Indicator, [show/1, show_grid/2, show_cells/3, show_move/2])
    ).

%!  rules_purity(+Module:atom, +Scope:atom, -Purity) is det.
%
%   Purity is pure(Fingerprint), or impure(Name) with something that the rules use.

rules_purity(Module, Scope, Purity) :-
    survey(Module, Scope, Survey),
    (   survey_fingerprint(Survey, Fingerprint)
    ->  Purity = pure(Fingerprint)
    ;   once(survey_impurity(Survey, Impurity)),
        arg(2, Impurity, Name),
        Purity = impure(Name)
    ).

survey(Module, Scope, Survey) :-
    until_edited(game_survey(Module, Scope), new_survey(Module, Scope), Survey).

new_survey(Module, Scope, Watched, Survey) :-
    scope_roots(Module, Scope, Roots),
    findall(File, game_file(Module, File), Programs),
    watched_survey([Module], Roots, Programs, Watched, Survey).

%!  scope_roots(+Module:atom, +Scope:atom, -Roots:list(callable)) is det.
%
%   The predicates of Scope that the game defines.

scope_roots(Module, Scope, Roots) :-
    findall(Module:Head,
            ( scope_indicator(Scope, Name/Arity),
              game_defines(Module, Name/Arity),
              functor(Head, Name, Arity)
            ),
            Roots).

%!  must_not_be_random(+Module:atom) is det.
%
%   Throws a fault if the clauses of the rules draw random numbers.

must_not_be_random(Module) :-
    survey(Module, rules, Survey),
    forall(survey_impurity(Survey, random(Clause, Means)), refuse_chance(Clause, Means)).

refuse_chance(Clause, Means) :-
    clause_text(Clause, "this rule is random (it uses ~w), so it answers differently when it is \c
                         asked again. To write chance, let turn/2 give chance, and move/3 each \c
                         thing that may happen.", [Means], Text),
    throw(game_fault(random(Text), _, [])).

%!  mentions_chance(+Module:atom) is semidet.
%!  mentions(+Roots:list(callable), ?Name:atom) is nondet.
%
%   The word stands somewhere in the rules, or in Roots and what they call.

mentions_chance(Game) :-
    scope_roots(Game, rules, Roots),
    once(mentions(Roots, chance)).

mentions(Roots, Name) :-
    reached(Roots, [], Predicates, _),
    member(Module:Head, Predicates),
    clause(Module:Head, Body),
    name_in(Head-Body, Name).
