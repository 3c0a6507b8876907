:- module(parlour_clauses,
          [ callee/3,                   % +Goal, -Owner, -Callee
            definition/3,               % +Callee, -Clause, -Body
            unfolding/2,                % +Callee, -Body
            fact_table/2                % +Callee, -Body
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [convlist/3, foldl/5, maplist/3, maplist/4, partition/4]).
:- use_module(library(assoc), [list_to_assoc/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3]).
:- use_module('../core/runtime/home', [parlour_module/1]).
:- use_module(terms, [is_known/1]).

/** <module> The first pass: the clauses that a goal will run

They are read from the running system, so a library predicate is compiled just as this version of
SWI-Prolog defines it. Grammar rules have been translated by then.
*/

%!  callee(+Goal, -Owner, -Callee) is det.
%
%   Goal and Callee are Module:Head, the second with the module that defines it and with its
%   closures qualified. Owner is `system`, `parlour`, `library`, `user`, or `nobody` if it is not
%   defined.

callee(Module:Goal, Owner, Home:Qualified) :-
    functor(Goal, Name, Arity, _),
    functor(Head, Name, Arity),
    (   predicate_property(Module:Head, defined)
    ->  predicate_property(Module:Head, implementation_module(Home)),
        owner(Home, Owner)
    ;   Home-Owner = Module-nobody
    ),
    (   Owner \== nobody, predicate_property(Module:Head, meta_predicate(Spec))
    ->  Spec =.. [_|Modes],
        Goal =.. [_|Arguments],
        maplist(qualified(Module), Modes, Arguments, Closures),
        Qualified =.. [Name|Closures]
    ;   Arity =:= 0
    ->  Qualified = Name
    ;   Qualified = Goal
    ).

owner(Home, Owner) :-
    module_property(Home, class(Class)),
    (   memberchk(Class, [system, library]) -> Owner = Class
    ;   parlour_module(Home) -> Owner = parlour
    ;   Owner = user
    ).

qualified(Module, Mode, Argument, Closure) :-
    (   ( integer(Mode) ; memberchk(Mode, [:, ^, //]) ),
        \+ ( nonvar(Argument), Argument = _:_ )
    ->  Closure = Module:Argument
    ;   Closure = Argument
    ).

%!  definition(+Callee, -Clause, -Body) is nondet.
%
%   For each Clause in turn, a goal that does what it does to Callee's arguments.

definition(Home:Goal, Clause, Body) :-
    functor(Goal, Name, Arity),
    functor(Any, Name, Arity),
    (   nth_clause(Home:Any, _, Clause),
        $(once(clause_body(Home:Any, Clause, Goal, Body)))
    ;   predicate_property(Home:Any, ssu),
        Clause-Body = none-give_up
    ).

% SWI-Prolog moves `List = [_|_]` into the head. In version 9.0, clause/2 may then give a new
% variable for List in the rest of the body. Only the debugger's form of it says which that is.
clause_body(Predicate, Clause, Goal, Body) :-
    '$clause'(Qualified, Own, Clause, Slots),
    strip_module(Qualified, _, Head),
    clause_property(Clause, module(Module)),
    convlist(argument_slot(Goal), Slots, Pairs),
    pairs_keys_values(Pairs, Variables, Arguments),
    (   predicate_property(Predicate, ssu)
    ->  rule(Predicate, Rule, Clause),
        subsuming(Head, Goal, []-Match, _-Commit),
        commitment(Rule, Own, Commit)
    ;   Match = ( Goal = Head )
    ),
    Body = ( Variables = Arguments, Match, Module:Own ).

argument_slot(Goal, Slot=Variable, Variable-Argument) :-
    compound(Goal),
    Place is Slot + 1,
    arg(Place, Goal, Argument).

% In Head, Guard => Body, the cut is in the clause already. Whether a unification that begins the
% guard may bind the call depends on a flag, so what it unifies must be ground.
commitment(Rule, Body, Commit) :-
    strip_module(Rule, _, (Guarded => _)),
    (   Guarded \= (_, _) -> Commit = !
    ;   Body = (Left = _, _) -> Commit = ground_now(Left)
    ;   Commit = true
    ).

% The head of such a rule may bind nothing in the call.
subsuming(Pattern, Term, Seen0-Test, Seen-Rest) :-
    (   var(Pattern), \+ ( member(Earlier, Seen0), Earlier == Pattern )
    ->  Test = (Pattern = Term, Rest),
        Seen = [Pattern|Seen0]
    ;   compound(Pattern)
    ->  compound_name_arguments(Pattern, Name, Patterns),
        length(Patterns, Arity),
        length(Parts, Arity),
        compound_name_arguments(Shape, Name, Parts),
        Test = (nonvar(Term), Term = Shape, More),
        foldl(subsuming, Patterns, Parts, Seen0-More, Seen-Rest)
    ;   Test = (Pattern == Term, Rest),
        Seen = Seen0
    ).

%!  unfolding(+Callee, -Body) is semidet.
%
%   Callee is a predicate of helpers.pl that is small enough to be replaced by its one clause.

unfolding(parlour_helpers:Goal, Body) :-
    functor(Goal, Name, _),
    memberchk(Name, [ must, natural, open_natural, proper, open_list, range, from, successor,
                      sort_order, taken, name_arity, argument
                    ]),
    once(definition(parlour_helpers:Goal, _, Body)).

%!  fact_table(+Callee, -Body) is semidet.
%
%   Callee has many clauses, all of them ground facts. They become data and not code: Body looks up
%   the arguments that are known in a tree, and goes through the rows that it finds.

fact_table(Home:Goal, Body) :-
    Goal =.. [Name|Arguments],
    length(Arguments, Arity),
    functor(Head, Name, Arity),
    predicate_property(Home:Head, number_of_clauses(Count)),
    Count >= 12,
    \+ predicate_property(Home:Head, ssu),
    forall(clause(Home:Head, Rest), ( Rest == true, ground(Head) )),
    findall(Row, ( clause(Home:Head, _), Head =.. [_|Cells], row(Arguments, Cells, Row) ), Rows),
    row(Arguments, Arguments, Key-Value),
    keysort(Rows, Sorted),
    group_pairs_by_key(Sorted, Groups),
    (   length(Groups, Count)
    ->  list_to_assoc(Sorted, Tree),
        Body = tree_value(Tree, Key, Value)
    ;   list_to_assoc(Groups, Tree),
        Body = ( tree_value(Tree, Key, Values), member(Value, Values) )
    ).

row(Arguments, Cells, Key-Value) :-
    pairs_keys_values(Pairs, Arguments, Cells),
    partition(is_given, Pairs, Given, Wanted),
    maplist(tuple, [Given, Wanted], [Key, Value]).

is_given(Argument-_) :-
    is_known(Argument).

tuple(Pairs, Tuple) :-
    pairs_keys_values(Pairs, _, Cells),
    ( Cells = [Only] -> Tuple = Only ; Tuple =.. [row|Cells] ).
