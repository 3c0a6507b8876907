:- module(game_sicstus_arithmetic,
          [ arithmetic_goal/2,          % +Goal, -Expanded
            compute/1                   % +Goal
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(prolog_code), [mkconj/3]).

/** <module> SICStus Prolog's arithmetic

An expression is rewritten to one that has the same value in SWI-Prolog. The meanings are those of
"Arithmetic Expressions" in the SICStus Prolog 4 manual.
*/

%!  compute(+Goal:compound) is semidet.
%
%   Goal is is/2 or an arithmetic comparison, and holds in SICStus.

compute(X is B) :- native(B, Y), X is Y.
compute(A =:= B) :- native(A, X), native(B, Y), X =:= Y.
compute(A =\= B) :- native(A, X), native(B, Y), X =\= Y.
compute(A < B) :- native(A, X), native(B, Y), X < Y.
compute(A > B) :- native(A, X), native(B, Y), X > Y.
compute(A =< B) :- native(A, X), native(B, Y), X =< Y.
compute(A >= B) :- native(A, X), native(B, Y), X >= Y.

native(Expression, Native) :-
    (   compound(Expression)
    ->  compound_name_arguments(Expression, Name, Arguments),
        maplist(native, Arguments, Natives),
        compound_name_arguments(Function, Name, Natives),
        ( differs(Function, Meaning) -> Native = Meaning ; Native = Function )
    ;   Native = Expression
    ).

differs(X / Y, float(X) / Y).
differs(X ** Y, float(float(X) ** Y)).
differs(exp(X, Y), float(float(X) ** Y)).
differs(X ^ Y, X ^ Y + 0 * sign(X) * sign(Y)).          % a float if either is, even for 2.0 ^ 0
differs(integer(X), truncate(X)).
differs(round(X), floor(rational(X) + 1 rdiv 2)).       % a half goes up, also below zero
differs(\(X, Y), X xor Y).
differs(log(Base, X), log(X) / log(Base)).
differs([X|Rest], X) :-
    Rest == [].

%!  arithmetic_goal(+Goal:callable, -Expanded:callable) is semidet.
%
%   For goal expansion: Expanded does what compute/1 would. It was rewritten in advance for the
%   usual case, that every variable holds a number and not a further expression.

arithmetic_goal(Goal, Expanded) :-
    operands(Goal, Operands, Natives, Fast),
    maplist(native, Operands, Natives),
    Slow = game_sicstus_arithmetic:compute(Goal),
    (   maplist(evaluable, Natives)
    ->  term_variables(Operands, Variables),
        foldl(and_number, Variables, true, Numbers),
        Expanded = ( Numbers -> system:Fast ; Slow )
    ;   Expanded = Slow
    ).

operands(Value is A, [A], [X], Value is X).
operands(Goal, [A, B], [X, Y], Fast) :-
    compound(Goal),
    compound_name_arguments(Goal, Name, [A, B]),
    memberchk(Name, [=:=, =\=, <, >, =<, >=]),
    compound_name_arguments(Fast, Name, [X, Y]).

evaluable(Expression) :-
    forall(( sub_term(Part, Expression), nonvar(Part), \+ number(Part) ),
           ( callable(Part), current_arithmetic_function(Part) )).

and_number(Variable, Tests, All) :-
    mkconj(Tests, number(Variable), All).

% Compiled code finds for itself whether a variable holds a formula, and gives up on one in which
% the two dialects could differ.
:- multifile parlour_builtins:is_slow_path/1, parlour_builtins:game_expansion/3.

parlour_builtins:is_slow_path(Goal) :-
    subsumes_term(game_sicstus_arithmetic:compute(_), Goal).

parlour_builtins:game_expansion(game_sicstus_arithmetic, compute(Goal), Body) :-
    ( nonvar(Goal), arithmetic_goal(Goal, Body), Body = ( _ ; _ ) -> true ; Body = give_up ).
