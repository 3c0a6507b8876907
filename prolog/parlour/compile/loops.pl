:- module(parlour_loops,
          [ with_loops/2                % +Procedures0, -Procedures
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(occurs), [contains_var/2]).
:- use_module(code, [is_harmless/1]).
:- use_module(determinism, [is_semidet/2, nondeterministic/2]).

/** <module> Recursion becomes iteration

A procedure's call of itself can be a jump, if it leaves no choice behind and its outputs are the
procedure's own. Most recursions over a list put an item before each such output, as maplist/3 does.
If the procedure has only one answer, that list is built from the front, and grows at its end.
*/

%!  with_loops(+Procedures0:list, -Procedures:list) is det.

with_loops(Procedures0, Procedures) :-
    nondeterministic(Procedures0, Names),
    maplist(procedure(Names), Procedures0, Procedures).

procedure(Names, Procedure0, Procedure) :-
    Procedure0 = procedure(Name, Inputs, Outputs, Code0),
    phrase(tail(Code0, Outputs, self(Name, Names), Body), Jumps),
    (   Jumps == []
    ->  Procedure = Procedure0
    ;   lists(Outputs, Jumps, Ends, Results, Before, After),
        append(Inputs, Ends, Variables),
        append([Before, [loop(Variables, Body)], After], Code),
        Procedure = procedure(Name, Inputs, Results, Code)
    ).

% Results say what each output will be, in terms of the variables at the end of Code. The grammar
% lists jump(Items, More): for each output the items before it, and room for more new values.
tail(Code0, Results0, Self, Code) -->
    { Self = self(Name, Names) },
    (   { append(Front, [Last0], Code0) }
    ->  (   { Last0 = set(Variable, Expression), is_harmless(Expression) }
        ->  { maplist(substituted(Variable, Expression), Results0, Results) },
            tail(Front, Results, Self, Earlier),
            { append(Earlier, [Last0], Code) }
        ;   { is_semidet(Names, Front) },
            last_instruction(Last0, Results0, Self, Name, Last)
        ->  { append(Front, [Last], Code) }
        ;   { Code = Code0 }
        )
    ;   { Code = [] }
    ).

last_instruction(call(Name, Arguments, Outputs), Results, self(_, Names), Name, again(Values)) -->
    { maplist(items_before(Outputs), Outputs, Results, Items),
      ( memberchk(Name, Names) -> append(Items, []) ; true ),
      append(Arguments, More, Values)
    },
    [jump(Items, More)].
last_instruction(if(Test, Then0, Else0), Results, Self, _, if(Test, Then, Else)) -->
    tail(Then0, Results, Self, Then),
    tail(Else0, Results, Self, Else).
last_instruction(or(First, Second0), Results, Self, _, or(First, Second)) -->
    tail(Second0, Results, Self, Second).
last_instruction(scope(Code0), Results, Self, _, scope(Code)) -->
    tail(Code0, Results, Self, Code).

items_before(Outputs, Output, Result, Items) :-
    (   Result == Output
    ->  Items = []
    ;   Result = cons(Item, Rest),
        \+ ( term_variables(Outputs, Later), member(Variable, Later),
             contains_var(Variable, Item)
           ),
        items_before(Outputs, Output, Rest, Others),
        Items = [Item|Others]
    ).

substituted(Variable, Expression, Term0, Term) :-
    (   Term0 == Variable
    ->  Term = Expression
    ;   compound(Term0), \+ ground(Term0)
    ->  compound_name_arguments(Term0, Name, Arguments0),
        maplist(substituted(Variable, Expression), Arguments0, Arguments),
        compound_name_arguments(Term, Name, Arguments)
    ;   Term = Term0
    ).

% An output that gets items has a first cell, which is no part of it, and a last one.
lists([], Jumps, [], [], [], []) :-
    maplist(=(jump([], [])), Jumps).
lists([Output|Outputs], Jumps, Ends, [Result|Results], Before, After) :-
    (   member(jump([[_|_]|_], _), Jumps)
    ->  Ends = [g(End)|OtherEnds],
        Result = g(_),
        Before = [set(g(Start), open_cons(k([]), k([]))), set(g(End), g(Start))|Earlier],
        After = [set(Result, finished(g(Start), g(End), Output))|Later],
        maplist(grown(g(End)), Jumps, Rest)
    ;   Ends-Result-Before-After = OtherEnds-Output-Earlier-Later,
        maplist(unchanged, Jumps, Rest)
    ),
    lists(Outputs, Rest, OtherEnds, Results, Earlier, Later).

grown(End, jump([Items|Others], [Value|More]), jump(Others, More)) :-
    foldl(appended, Items, End, Value).

appended(Item, End, appended(End, Item)).

unchanged(jump([_|Others], More), jump(Others, More)).
