:- module(parlour_arithmetic,
          [ is_arithmetic/1,            % @Goal
            arithmetic//1,              % +Goal
            formula_operation/3         % +Name, +Arity, -Operation
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [member/2]).
:- use_module(terms, [assigned//3, expression//2, grounded//1, kind_of/2, unified//2]).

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
    value(Formula, Kind-Value),
    % A variable may hold a formula, which must be evaluated too.
    { var(Formula), Kind == g -> Number = number_value(Value) ; Number = Value },
    assigned(Kind, Number, Term),
    ( unified(Result, Term) -> [] ; [fail] ).
arithmetic(Comparison) -->
    { Comparison =.. [Name, Left, Right] },
    value(Left, LeftKind-A),
    value(Right, RightKind-B),
    {   LeftKind-RightKind == i-i
    ->  comparison(Name, small_less(A, B), small_less(B, A), same(A, B), Test)
    ;   comparison(Name, less(A, B), less(B, A), same_value(A, B), Test)
    },
    [test(Test)].

comparison(<, Less, _, _, Less).
comparison(>, _, Greater, _, Greater).
comparison(>=, Less, _, _, not(Less)).
comparison(=<, _, Greater, _, not(Greater)).
comparison(=:=, _, _, Equal, Equal).
comparison(=\=, _, _, Equal, not(Equal)).

% Gives Kind-Expression, where Kind is `i` or `g`.
value(Formula, Value) -->
    (   { var(Formula) ; number(Formula) }
    ->  grounded(Formula),
        expression(Formula, Expression),
        { kind_of(Formula, Kind), Value = Kind-Expression }
    ;   { memberchk(Formula, [pi, e, epsilon, inf, infinite, nan]) }
    ->  { Number is Formula },
        value(Number, Value)
    ;   { compound(Formula),
          compound_name_arguments(Formula, Name, Arguments),
          length(Arguments, Arity),
          operation(Name, Arity, Operation)
        }
    ->  foldl(value, Arguments, Values),
        { Values = [A, B] -> true ; Values = [A], B = i-k(0) },
        { applied(Operation, A, B, Value) }
    ;   % Most likely this is an error, which Prolog will raise.
        { \+ ( callable(Formula), current_arithmetic_function(Formula) ) },
        [give_up],
        { Value = i-k(0) }
    ).

% A function on small integers gives up if its result is not small.
applied(Operation, LeftKind-A, RightKind-B, Kind-Call) :-
    (   LeftKind-RightKind == i-i,
        memberchk(Operation-Name, [add-small_add, subtract-small_subtract, multiply-small_multiply])
    ->  Kind = i,
        Call =.. [Name, A, B]
    ;   memberchk(Operation-Kind, [add-g, subtract-g, multiply-g, quotient-i, modulo-i])
    ->  Call =.. [Operation, A, B]
    ;   Call = arithmetic(op(Operation), A, B),
        ( LeftKind-RightKind == i-i, memberchk(Operation, [min, max, sign]) -> Kind = i ; Kind = g )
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
                (^)-power, (/\)-and, (\/)-or, (<<)-shift_left, (>>)-shift_right, rdiv, min, max,
                div, (mod)-modulo, rem, gcd, lcm, xor, atan2
              ]).
operations(1, [ (+)-plus, (-)-negate, (\)-not, integer-round, abs, sign, truncate, floor, ceiling,
                round, rational, numerator, denominator, msb, lsb, popcount, float, sqrt, exp, log,
                sin, cos, atan
              ]).
