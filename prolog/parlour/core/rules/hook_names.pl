:- module(parlour_hook_names,
          [ must_be_hook_names/1,       % +Game
            unprefixed_hook/3,          % ?Module:Head, -Clause, -Advice
            warn_of_unprefixed_hooks/0
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(blame, [clause_refused/3, clause_warning/3, first_clause/2]).
:- use_module(calls, [name_in/2]).
:- use_module(fingerprint, [rule_hook/2]).
:- use_module('../io/text', [listed/3, nearest/3]).

/** <module> Clauses that were meant as hooks and are none: misspelt, or without their game's name
*/

%!  must_be_hook_names(+Game:atom) is det.
%
%   @error bad_input if something is defined for Game that is not one of its hooks.

must_be_hook_names(Game) :-
    forall(( current_predicate(Game:Name/Arity),
             \+ rule_hook(Game, Name/Arity),
             functor(Head, Name, Arity),
             has_clauses(Game:Head)
           ),
           not_a_hook(Game:Head)).

has_clauses(Module:Head) :-
    predicate_property(Module:Head, implementation_module(Module)),
    predicate_property(Module:Head, number_of_clauses(Clauses)),
    Clauses > 0.

not_a_hook(Game:Head) :-
    functor(Head, Name, Arity),
    findall(Indicator, rule_hook(Game, Indicator), Indicators),
    findall(Known, member(Known/_, Indicators), Names),
    (   nearest(Name, Names, Near)
    ->  memberchk(Near/NearArity, Indicators),
        format(string(Advice), "Did you mean ~q?", [Game:Near/NearArity])
    ;   listed(Indicators, and, All),
        format(string(Advice), "The hooks are ~w.", [All])
    ),
    first_clause(Game:Head, Clause),
    clause_refused(Clause, "~q is not a hook. ~w", [Game:Name/Arity, Advice]).

%!  unprefixed_hook(+Predicate:callable, -Clause, -Advice:string) is nondet.
%
%   `Module:Head` has the name of a hook, is not one, and is named in no other clause of the user's.

unprefixed_hook(Module:Head, Clause, Advice) :-
    rule_hook(Game, Name/Arity),
    functor(Head, Name, Arity),
    \+ rule_hook(Module, Name/Arity),
    current_predicate(Module:Name/Arity),
    has_clauses(Module:Head),
    \+ named_elsewhere(Module, Name),
    first_clause(Module:Head, Clause),
    format(string(Advice), "nothing uses ~q. To change the rules, write it as ~q.",
           [Module:Name/Arity, Game:Name/Arity]).

% Any mention counts as a use, so that a closure is not missed.
named_elsewhere(Module, Name) :-
    findall(Game, rule_hook(Game, _), Games),
    sort([user, Module|Games], Modules),
    member(Owner, Modules),
    current_predicate(Other, Owner:Head),
    Owner:Other \== Module:Name,
    has_clauses(Owner:Head),
    \+ ( Owner == user, predicate_property(user:Head, multifile) ),
    clause(Owner:Head, Body),
    name_in(Body, Name).

%!  warn_of_unprefixed_hooks is det.
%
%   For files that are consulted without the checks of load_rules/1. A game file has predicates
%   such as start/2 in its own right.

warn_of_unprefixed_hooks :-
    forall(( \+ current_predicate(user:move/3), unprefixed_hook(user:_, Clause, Advice) ),
           clause_warning(Clause, "~w", [Advice])).

:- multifile system:term_expansion/2.

system:term_expansion(end_of_file, _) :-
    prolog_load_context(module, user),
    \+ nb_current(parlour_checked_load, true),
    \+ current_prolog_flag(xref, true),
    initialization(parlour_hook_names:warn_of_unprefixed_hooks),
    fail.
