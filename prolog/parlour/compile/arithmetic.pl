:- module(parlour_arithmetic,
          [ is_arithmetic/1,            % @Goal
            arithmetic//1,              % +Goal
            formula_operation/3         % +Name, +Arity, -Operation
          ]).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [member/2]).
:- use_module(terms, [assigned//3, expression//2, grounded//1, unified//2]).

/** <module> is/2 and the comparisons, as calls of c/runtime/numbers.h
*/

%!  is_arithmetic(@Goal) is semidet.

is_arithmetic(Goal) :-
    functor(Goal, Name, 2),
    memberchk(Name, [is, <, >, =<, >=, =:=, =\=]).

%!  arithmetic(+Goal:callable)// is semidet.
%
%   Fails if Goal uses a function that the runtime lacks.

arithmetic(Result is Formula) -->
    !,
    value(Formula, Value),
    % A variable may hold a formula, which must be evaluated too.
    { var(Formula) -> Number = number_value(Value) ; Number = Value },
    assigned(g, Number, Term),
    ( unified(Result, Term) -> [] ; [fail] ).
arithmetic(Comparison) -->
    { Comparison =.. [Name, Left, Right] },
    value(Left, A),
    value(Right, B),
    { comparison(Name, A, B, Test) },
    [test(Test)].

comparison(<, A, B, less(A, B)).
comparison(>, A, B, less(B, A)).
comparison(>=, A, B, not(less(A, B))).
comparison(=<, A, B, not(less(B, A))).
comparison(=:=, A, B, same_value(A, B)).
comparison(=\=, A, B, not(same_value(A, B))).

value(Formula, Value) -->
    (   { var(Formula) ; number(Formula) }
    ->  grounded(Formula),
        expression(Formula, Value)
    ;   { memberchk(Formula, [pi, e, epsilon, inf, infinite, nan]) }
    ->  { Number is Formula },
        expression(Number, Value)
    ;   { compound(Formula),
          compound_name_arguments(Formula, Name, Arguments),
          length(Arguments, Arity),
          operation(Name, Arity, Operation)
        }
    ->  foldl(value, Arguments, Values),
        { Values = [A, B] -> true ; Values = [A], B = k(0) },
        {   memberchk(Operation-Own, [add-add, subtract-subtract, multiply-multiply, quotient-quotient, mod-modulo])
        ->  Value =.. [Own, A, B]
        ;   Value = arithmetic(op(Operation), A, B)
        }
    ;   % Most likely this is an error, which Prolog will raise.
        { \+ ( callable(Formula), current_arithmetic_function(Formula) ) },
        [give_up],
        { Value = k(0) }
    ).

%!  formula_operation(+Name:atom, +Arity:nonneg, -Operation:atom) is semidet.
%
%   For a formula that a variable holds at run time. That may belong to a course project in SICStus
%   Prolog, so the functions that mean something else there are left to Prolog.

formula_operation(Name, Arity, Operation) :-
    \+ memberchk(Name, [/, **, ^, integer, round]),
    once(operation(Name, Arity, Operation)).

operation(Name, Arity, Operation) :-
    operations(Arity, Pairs),
    member(Pair, Pairs),
    ( Pair = Name0-Own -> Name-Operation = Name0-Own ; Name-Operation = Pair-Pair ).

operations(2, [ (+)-add, (-)-subtract, (*)-multiply, (/)-divide, (//)-quotient, (**)-power,
                (^)-power, (/\)-and, (\/)-or, (<<)-shift_left, (>>)-shift_right, rdiv, min, max, div,
                mod, rem, gcd, lcm, xor, atan2
              ]).
operations(1, [ (+)-plus, (-)-negate, (\)-not, integer-round, abs, sign, truncate, floor, ceiling,
                round, rational, numerator, denominator, msb, lsb, popcount, float, sqrt, exp, log, sin, cos,
                atan
              ]).
