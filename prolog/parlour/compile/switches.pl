:- module(parlour_switches,
          [ with_switches/2             % +Procedures0, -Procedures
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2, subtract/3]).
:- use_module(code, [cuts/1, is_harmless/1, is_open/1, map_blocks/3, map_code/3]).

/** <module> The third pass: alternatives that exclude each other become if-then-else

Most predicates choose one clause, by a cut or by what their heads and first tests say. Once that is
plain, no choice is left to come back to, and the procedure can be an ordinary C function.
*/

%!  with_switches(+Procedures0:list, -Procedures:list) is det.

with_switches(Procedures0, Procedures) :-
    maplist(map_code(block), Procedures0, Procedures).

block(Code0, Code) :-
    foldl(instruction, Code0, Code, []).

instruction(scope(Code0), Start, Rest) =>
    block(Code0, Code1),
    committed(Code1, Code),
    ( cuts(Code) -> Start = [scope(Code)|Rest] ; append(Code, Rest, Start) ).
instruction(or(First0, Second0), Start, Rest) =>
    block(First0, First),
    block(Second0, Second),
    (   guard(First, Second, Guard, Then)
    ->  Start = [if(Guard, Then, Second)|Rest]
    ;   Start = [or(First, Second)|Rest]
    ).
instruction(Instruction0, Start, Rest) =>
    map_blocks(block, Instruction0, Instruction),
    Start = [Instruction|Rest].

% Nothing before Code, within its scope, has left a choice.
committed([or(First, Second0)], Code) =>
    committed(Second0, Second),
    (   before_cut(First, Guard, Then0)
    ->  committed(Then0, Then),
        Code = [if(Guard, Then, Second)]
    ;   Code = [or(First, Second)]
    ).
committed([if(Guard, Then0, Else0)], Code) =>
    committed(Then0, Then),
    committed(Else0, Else),
    Code = [if(Guard, Then, Else)].
committed(Code0, Code) =>
    (   before_cut(Code0, Guard, Then0)
    ->  committed(Then0, Then),
        ( Guard == [] -> Code = Then ; Code = [if(Guard, Then, [fail])] )
    ;   Code = Code0
    ).

before_cut(Code, Guard, Then) :-
    append(Guard, [Cut|Then], Code),
    Cut == cut,
    !,
    \+ cuts(Guard).

% Guard is the shortest start of First after which Second is sure to fail, and without an error.
guard(First, Second, Guard, Then) :-
    append(Guard, Then, First),
    (   \+ ( member(Instruction, Guard),
             \+ memberchk(Instruction, [test(_), set(_, _), require(_)])
           )
    ->  excluded(Second, Guard)
    ;   !,
        fail
    ),
    !.

excluded([Instruction|Code], Guard) :-
    (   Instruction = test(Test)
    ->  (   \+ is_open(Test), member(test(Passed), Guard), contradicts(Passed, Test)
        ->  true
        ;   is_harmless(Test), excluded(Code, Guard)
        )
    ;   Instruction = set(_, Expression)
    ->  is_harmless(Expression), excluded(Code, Guard)
    ;   Instruction = or(First, Second)
    ->  excluded(First, Guard), excluded(Second, Guard)
    ;   Instruction = if(Test, _, Else)
    ->  excluded(Test, Guard), excluded(Else, Guard)
    ;   Instruction == fail
    ).

contradicts(One, Other) :-
    (   ( One == not(Other) ; Other == not(One) )
    ;   shape(One, Term, Shape), shape(Other, Same, OtherShape), Term == Same, Shape \== OtherShape
    ;   relation(One, A, B, Orders), relation(Other, C, D, Others), A-B == C-D,
        \+ ( member(Order, Orders), memberchk(Order, Others) )
    ;   member(Equal-Test, [One-Other, Other-One]),
        Equal = same(A, B), relation(Test, C, D, Orders), A-B == C-D, \+ memberchk(=, Orders),
        ( Test == One ; is_harmless(Test) )
    ;   member(Equal-Test, [One-Other, Other-One]),
        Equal = same(Term, k(Number)), integer(Number),
        relation(Test, Same, k(Limit), Orders), Same == Term, integer(Limit),
        compare(Order, Number, Limit),
        \+ memberchk(Order, Orders)
    ),
    !.

shape(same(Term, k(Constant)), Term, constant(Constant)).
shape(is_cons(Term), Term, list).
shape(is_pair(Term), Term, functor(-, 2)).
shape(has_functor(Term, Functor), Term, Functor).

% The test holds if the first number is in one of these Orders to the second.
relation(Test, A, B, Orders) :-
    relation_(Test, X, Y, Forwards, Backwards),
    ( A-B-Orders = X-Y-Forwards ; A-B-Orders = Y-X-Backwards ).

relation_(less(A, B), A, B, [<], [>]).
relation_(small_less(A, B), A, B, [<], [>]).
relation_(same_value(A, B), A, B, [=], [=]).
relation_(not(Test), A, B, Forwards, Backwards) :-
    relation_(Test, A, B, Orders, Reversed),
    subtract([<, =, >], Orders, Forwards),
    subtract([<, =, >], Reversed, Backwards).
