:- module(parlour_modes,
          [ specialised/2               % +Entries, -Procedures
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(prolog_code), [comma_list/2]).
:- use_module(library(terms), [same_functor/2]).
:- use_module(arithmetic, [arithmetic//1, is_arithmetic/1]).
:- use_module(builtins, [decided/2, expansion/3, is_slow_path/1]).
:- use_module(clauses, [callee/3, definition/3, fact_table/2, unfolding/2]).
:- use_module(code, [cuts/1, function/2, is_harmless/1, is_open/1, never_exits/1]).
:- use_module(helpers, []).
:- use_module(patterns,
              [arrived//3, call_pattern//4, covers/2, joined/6, open_variables/2, pattern_goal/4]).
:- use_module(terms,
              [ assigned//3, expression//2, fresh/2, grounded//1, held/3, hold/3, is_free/1,
                is_known/1,
                kind_of/2, occurs_in/2, remark/2, unified//2
              ]).

/** <module> The second pass: a procedure for each way in which a predicate is called

States are ground, so the modes of every call follow from the entries. This pass runs the rules on
the abstract terms of terms.pl, and writes down what is left to do at run time.

A recursive call needs the exit of a procedure that is not finished yet. It is taken at first never
to exit, and the whole pass is repeated until each such exit is what it was taken to be.

A goal is compiled in(Module, Origin, Callers). Origin is origin(Clause, Name/Arity), the user's
goal that has led here, and Callers are the patterns under way.
*/

:- thread_local
    exit/2,                             % Name, Exit
    begun/3,                            % Hash of the goal, Pattern, Name
    assumed/1,                          % Name
    finished/2,                         % Name, Procedure
    revised/0.

max_procedures(1500).

%!  specialised(+Entries:list, -Procedures:list) is det.
%
%   Each entry is entry(Name, First, Second, Answer, Goal), with two ground inputs and an answer.
%
%   @throws cannot_compile(Origin)

specialised(Entries, Procedures) :-
    call_cleanup(rounds(Entries, Numbered), ( forget_round, retractall(exit(_, _)) )),
    maplist(with_variables, Numbered, Procedures).

rounds(Entries, Procedures) :-
    maplist(entry_procedure, Entries, Own),
    (   revised
    ->  forget_round,
        rounds(Entries, Procedures)
    ;   findall(Procedure, finished(_, Procedure), Called),
        append(Own, Called, Procedures)
    ).

forget_round :-
    forall(member(Fact, [begun(_, _, _), assumed(_), finished(_, _), revised]), retractall(Fact)).

entry_procedure(Entry, procedure(entry(Name), [One, Other], [Output], Code)) :-
    copy_term(Entry, entry(Name, First, Second, Answer, Goal)),
    maplist(fresh(g), [One, Other, Output]),
    hold(First, g, One),
    hold(Second, g, Other),
    phrase(( goal((Goal, ground_now(Answer)), in(parlour_helpers, none, [])),
             expression(Answer, Expression),
             [set(Output, Expression)]
           ),
           Code).

goal(Goal, Context) -->
    (   { \+ callable(Goal) }
    ->  { refuse(Context) }
    ;   control(Goal, Context)
    ->  []
    ;   { Context = in(Module, Origin0, Callers),
          callee(Module:Goal, Owner, Callee),
          origin(Origin0, Module, Goal, Origin)
        },
        called(Owner, Callee, in(Module, Origin, Callers))
    ).

% Within findall/3, a failure of the compiler would drop a clause in silence.
compiled(Goal, Code) :-
    $(once(phrase(Goal, Code))).

refuse(in(_, Origin, _)) :-
    throw(cannot_compile(Origin)).

% The goals of libraries and of expansions are blamed on the user's goal that has called them.
origin(Origin0, Module, Goal, Origin) :-
    (   Origin0 = origin(Clause, _), clause_property(Clause, module(Module))
    ->  functor(Goal, Name, Arity, _),
        Origin = origin(Clause, Name/Arity)
    ;   Origin = Origin0
    ).

control(true, _) --> [].
control(fail, _) --> [fail].
control(!, _) --> [cut].
control(Module:Goal, in(_, Origin, Callers)) -->
    { atom(Module) -> true ; refuse(in(_, Origin, _)) },
    goal(Goal, in(Module, Origin, Callers)).
control(One = Other, _) -->
    ( unified(One, Other) -> [] ; [fail] ).
control((First, Second), Context) -->
    { distributed(First, Second, Branching) },
    !,
    goal(Branching, Context).
control((First, Second), Context) -->
    { compiled(goal(First, Context), Code) },
    emitted(Code),
    ( { never_exits(Code) } -> [] ; goal(Second, Context) ).
control((Test -> Then), Context) -->
    conditional(if, Test, Then, fail, Context).
control((Test *-> Then), Context) -->
    conditional(soft, Test, Then, fail, Context).
control((Either ; Or), Context) -->
    (   { subsumes_term((_ -> _), Either) }
    ->  { Either = (Test -> Then) }, conditional(if, Test, Then, Or, Context)
    ;   { subsumes_term((_ *-> _), Either) }
    ->  { Either = (Test *-> Then) }, conditional(soft, Test, Then, Or, Context)
    ;   { branches(Either-Or, [goal(Either, Context), goal(Or, Context)], [A, B], After) },
        [or(A, B)],
        emitted(After)
    ).

% In ( keep(X) -> Ys = [X|Zs] ; Ys = Zs ), kept(Xs, Zs), the branches would meet while Ys is only a
% partial list. If each has its own copy of the goals after them, they meet when it is ground.
distributed(Branching, After, Distributed) :-
    subsumes_term((_ ; _), Branching),
    comma_list(After, Goals),
    length(Goals, Count),
    Count =< 3,
    \+ ( member(Goal, Goals), subsumes_term((_ ; _), Goal) ),
    once(( sub_term(Equation, Branching),
           nonvar(Equation),
           Equation = (Left = Right),
           is_free(Left),
           term_variables(Right, Variables),
           member(Variable, Variables),
           is_free(Variable),
           occurs_in(After, Variable)
         )),
    followed(Branching, After, Distributed).

followed((Either ; Or), After, Both) =>
    followed(Either, After, First),
    followed(Or, After, Second),
    Both = (First ; Second).
followed((Test -> Then), After, Goal) => Goal = (Test -> Then, After).
followed((Test *-> Then), After, Goal) => Goal = (Test *-> Then, After).
followed(Branch, After, Goal) => Goal = (Branch, After).

conditional(Kind, Test, Then, Else, Context) -->
    (   { is_slow_path(Else) }
    ->  goal(Then, Context)
    ;   { Context = in(Module, _, _), decided(Module:Test, Truth) }
    ->  ( { Truth == true } -> goal(Then, Context) ; goal(Else, Context) )
    ;   { branches(Test-Then-Else, [tested(Test, Then, Context), goal(Else, Context)],
                   [[scope(Guard)|Yes], No], After),
          simplified(Kind, Guard, Yes, No, Instruction)
        },
        [Instruction],
        emitted(After)
    ).

tested(Test, Then, Context) -->
    { compiled(goal(Test, Context), Guard) },
    [scope(Guard)],
    ( { never_exits(Guard) } -> [] ; goal(Then, Context) ).

simplified(_, [test(Test)], [fail], [], Instruction), \+ is_open(Test) =>
    ( Test = not(Positive) -> Instruction = test(Positive) ; Instruction = test(not(Test)) ).
simplified(_, [test(Test)], [], [give_up], Instruction), is_harmless(Test) =>
    Instruction = require(Test).
simplified(Kind, Guard, Yes, No, Instruction) =>
    scoped(Guard, Local),
    Instruction =.. [Kind, Local, Yes, No].

emitted(Code, Start, Rest) :-
    append(Code, Rest, Start).

scoped(Code, Local) :-
    ( cuts(Code) -> Local = [scope(Code)] ; Local = Code ).

% Compiles each branch from the same knowledge. The code After follows them all.
branches(Goals, Branches, Codes, After) :-
    open_variables(Goals, Variables),
    findall(Own-Variables, ( member(Branch, Branches), compiled(Branch, Own) ), Ends),
    joined(Variables, Ends, none, Exit, Outputs, Codes),
    phrase(arrived(Variables, Exit, Outputs), After).

called(nobody, _, _) -->
    !,
    [give_up].
called(Owner, Home:Goal, Context) -->
    (   { Home == parlour_helpers ; Owner == system },
        primitive(Goal, Context)
    ->  []
    ;   { Owner \== user, \+ calls_itself(Home:Goal, Context),
          ( Owner == system -> Library = system ; Library = Home ),
          expansion(Library, Goal, Body)
        ;   Owner \== system, ( unfolding(Home:Goal, Body) ; fact_table(Home:Goal, Body) )
        }
    ->  goal(parlour_helpers:Body, Context)
    ;   { Owner \== system, \+ predicate_property(Home:Goal, foreign) }
    ->  procedure_call(Home:Goal, Owner, Context)
    ;   { refuse(Context) }
    ).

% Once a library's predicate is compiled from its own clauses, its recursion stays within them.
calls_itself(Home:Goal, in(_, _, [pattern(Home:Caller, _)|_])) :-
    same_functor(Goal, Caller).

% What helpers.pl takes as given, and the built-ins that are more than an expansion.
primitive(give_up, _) --> [give_up].
primitive(ground_now(Term), _) --> grounded(Term).
primitive(small(Number), _) -->
    grounded(Number),
    (   { held(Number, g, Expression) }
    ->  [require(is_small(Expression))], { hold(Number, i, Expression) }
    ;   { kind_of(Number, i) }
    ->  []
    ;   [give_up]
    ).
primitive(holds(Call), _) -->
    applied(Call, Expression, _),
    [test(Expression)].
primitive(gives(Call, Result), Context) -->
    applied(Call, Expression, Kind),
    assigned(Kind, Expression, Value),
    goal(Result = Value, Context).
primitive(remark(Term, Remark), _) --> { remark(Term, Remark) }.
primitive(as_defined(Callee), Context) --> procedure_call(Callee, library, Context).
primitive(total(Goal), Context) -->
    { compiled(goal(Goal, Context), Code) },
    [total(Code)].
primitive(call(Goal), Context) -->
    { compiled(goal(Goal, Context), Code), scoped(Code, Local) },
    emitted(Local).
primitive(findall(Template, Goal, List), Context) -->
    { findall(Found, collected(Template, Goal, Context, Found), [collect(Kind, Item, Code)]),
      fresh(Kind, Variable),
      hold(Items, Kind, Variable)
    },
    [collect(Variable, Item, Code)],
    goal(List = Items, Context).
primitive(Goal, Context) -->
    { is_arithmetic(Goal) },
    ( arithmetic(Goal) -> [] ; { refuse(Context) } ).

collected(Template, Goal, Context, collect(Kind, Item, Code)) :-
    compiled(( primitive(call(Goal), Context), expression(Template, Built) ), Code),
    (   is_known(Template) -> Kind-Item = g-Built
    ;   never_exits(Code) -> Kind-Item = g-k([])
    ;   Kind-Item = a-renamed(Built)
    ).

applied(Call, Expression, Kind) -->
    { compound_name_arguments(Call, Name, Arguments), once(function(Name, Properties)) },
    ( { memberchk(open, Properties) } -> [] ; grounded(Arguments) ),
    foldl(operand, Arguments, Operands),
    { compound_name_arguments(Expression, Name, Operands),
      (   memberchk(counts, Properties) -> Kind = i
      ;   is_known(Arguments), \+ memberchk(opens, Properties) -> Kind = g
      ;   Kind = a
      )
    }.

operand(Term, Operand) -->
    expression(Term, Expression),
    { held(Term, a, _) -> Operand = resolve(Expression) ; Operand = Expression }.

procedure_call(Goal, Owner, Context) -->
    { Context = in(_, _, Callers) },
    ( call_pattern(Goal, Callers, Pattern, Variables) -> [] ; { refuse(Context) } ),
    { procedure(Pattern, Owner, Context, Name, Exit),
      findall(Input, ( member(Variable, Variables), held(Variable, _, Input) ), Inputs),
      open_variables(Variables, Open)
    },
    [call(Name, Inputs, Outputs)],
    arrived(Open, Exit, Outputs).

% A procedure that knows of fewer integers is good enough, and keeps the code small.
procedure(Pattern, Owner, Context, Name, Exit) :-
    Pattern = pattern(Goal, _),
    variant_sha1(Goal, Key),
    (   begun(Key, General, Name), covers(General, Pattern)
    ->  ( finished(Name, _) -> true ; assertz(assumed(Name)) )
    ;   max_procedures(Most), predicate_property(begun(_, _, _), number_of_clauses(Most))
    ->  refuse(Context)
    ;   variant_sha1(Pattern, Name),
        assertz(begun(Key, Pattern, Name)),
        new_procedure(Pattern, Owner, Context, Name)
    ),
    exit_so_far(Name, Exit).

exit_so_far(Name, Exit) :-
    ( exit(Name, Known) -> Exit = Known ; Exit = none ).

new_procedure(Pattern, Owner, in(_, Origin0, Callers), Name) :-
    pattern_goal(Pattern, Goal, All, Inputs),
    open_variables(All, Variables),
    findall(Code-Variables,
            ( definition(Goal, Clause, Body),
              ( Owner == user, Clause \== none -> Origin = origin(Clause, _) ; Origin = Origin0 ),
              compiled(goal(Body, in(parlour_helpers, Origin, [Pattern|Callers])), Code)
            ),
            Clauses),
    exit_so_far(Name, Before),
    joined(Variables, Clauses, Before, Exit, Outputs, Codes),
    alternatives(Codes, Whole),
    asserta(exit(Name, Exit)),
    assertz(finished(Name, procedure(Name, Inputs, Outputs, [scope(Whole)]))),
    ( Exit \== Before, assumed(Name) -> assertz(revised) ; true ).

alternatives([], [fail]).
alternatives([First|Others], Code) :-
    ( Others == [] -> Code = First ; alternatives(Others, Rest), Code = [or(First, Rest)] ).

% The later passes copy code and rename its variables as Prolog does.
with_variables(procedure(Name, Inputs0, Outputs0, Code0), procedure(Name, Inputs, Outputs, Code)) :-
    empty_assoc(None),
    unnumbered(Inputs0-Outputs0-Code0, Inputs-Outputs-Code, None, _).

unnumbered(Term0, Term, Known0, Known) :-
    (   ( \+ compound(Term0) ; Term0 = k(_) )
    ->  Term-Known = Term0-Known0
    ;   memberchk(Term0-Term, [g(_)-g(_), a(_)-a(_)])
    ->  ( get_assoc(Term0, Known0, Term) -> Known = Known0 ; put_assoc(Term0, Known0, Term, Known) )
    ;   compound_name_arguments(Term0, Name, Arguments0),
        foldl(unnumbered, Arguments0, Arguments, Known0, Known),
        compound_name_arguments(Term, Name, Arguments)
    ).
