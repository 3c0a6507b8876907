:- module(parlour_builtins,
          [ expansion/3,                % +Library, +Goal, -Body
            is_slow_path/1,             % @Goal
            decided/2                   % +Test, -Truth
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(clauses, [callee/3]).
:- use_module(libraries, [replacement/3]).
:- use_module(terms, [held/3, is_free/1, is_known/1, occurs_in/2]).

/** <module> Built-in predicates, each said in simpler goals

A goal that has an expansion is replaced by it. That may depend on what is known of the arguments,
and calls the predicates of helpers.pl. Wherever Prolog would raise an error, it must give up.

A predicate of a library is compiled from its own clauses, unless libraries.pl replaces it.
*/

%!  game_expansion(+Module:atom, +Goal:callable, -Body:callable) is semidet.
%
%   A hook, for the modules of a built-in game.

:- multifile game_expansion/3.

%!  is_slow_path(@Goal) is semidet.
%
%   A hook. In `( Test -> Then ; Goal )`, Then alone does the same once it is compiled.

:- multifile is_slow_path/1.

%!  expansion(+Library:atom, +Goal:callable, -Body:callable) is semidet.
%
%   Library is `system`, or the module that defines Goal.

expansion(Library, Goal, Body) :-
    (   Library == system
    ->  ( control(Goal, Body) ; comparison(Goal, Body) ; type_test(Goal, Body)
        ; structure(Goal, Body) ; list(Goal, Body) ; other(Goal, Body)
        )
    ;   replacement(Library, Goal, Body)
    ;   game_expansion(Library, Goal, Body)
    ),
    !.

control(false, fail).
control(otherwise, true).
control(repeat, between(0, inf, _)).
control(\+ Goal, ( Goal -> fail ; true )).
control(not(Goal), \+ Goal).
control(once(Goal), ( Goal -> true )).
control(ignore(Goal), ( Goal -> true ; true )).
control(forall(Generator, Test), \+ ( call(Generator), \+ Test )).
control(_^Goal, call(Goal)).
control(findall(Template, Goal, List, Tail), ( findall(Template, Goal, Front),
                                               append(Front, Tail, List)
                                             )).
control(bagof(Template, Goal, Bag), Body) :- grouping(Template, Goal, =, Bag, Body).
control(setof(Template, Goal, Set), Body) :- grouping(Template, Goal, sort, Set, Body).
% An error makes compiled code give up, so it never comes to the handler.
control(catch(Goal, _, _), call(Goal)).
control(throw(_), give_up).
control(phrase(Grammar, List), phrase(Grammar, List, [])).
control(phrase(Module:Grammar, List, Rest),
        ( open_list(List), open_list(Rest), Start-End = List-Rest, call(Module:Goal) )) :-
    callable(Grammar),
    dcg_translate_rule((rule --> Grammar), (rule(Start, End) :- Goal)).
control(Call, call(Module:Goal)) :-
    Call =.. [call, Qualified, Argument|Arguments],
    strip_module(Qualified, Module, Closure),
    callable(Closure),
    Closure \= _:_,
    ( atom(Closure) -> Name-Given = Closure-[] ; compound_name_arguments(Closure, Name, Given) ),
    append(Given, [Argument|Arguments], All),
    Goal =.. [Name|All].

% The free variables of Goal are those of bagof/3, unless a variable of kind `a` hides more.
grouping(Template, Quantified, Order, Result, Body) :-
    unquantified(Quantified, Template, Bound, Goal),
    term_variables(Goal, Variables),
    exclude(occurs_in(Bound), Variables, Outer),
    include(is_free, Outer, Free),
    exclude(is_free, Outer, Held),
    Finish = ( call(Order, Bag, Ordered), Result = Ordered ),
    (   Free == []
    ->  Body = ( ground_now(Held), findall(Template, Goal, Bag), Bag = [_|_], Finish )
    ;   Body = ( ground_now(Held), findall(Free-Template, Goal, Pairs), ground_now(Pairs),
                 keysort(Pairs, Sorted), group_pairs_by_key(Sorted, Groups),
                 member(Free-Bag, Groups), Finish
               )
    ).

unquantified(Qualified, Bound0, Bound, Goal) :-
    strip_module(Qualified, Module, Plain),
    (   nonvar(Plain), Plain = Variables^Inner
    ->  unquantified(Module:Inner, Variables-Bound0, Bound, Goal)
    ;   Bound-Goal = Bound0-(Module:Plain)
    ).

comparison(A \= B, \+ A = B).
comparison(A \== B, \+ A == B).
comparison(A == B, Body) :-
    (   ( A == B ; is_known(A-B) ) -> Body = ( A = B )
    ;   ( is_free(A) ; is_free(B) ) -> Body = fail
    ;   Body = holds(identical(A, B))
    ).
comparison(A @< B, holds(precedes(A, B))).
comparison(A @> B, B @< A).
comparison(A @=< B, \+ B @< A).
comparison(A @>= B, \+ A @< B).
comparison(compare(Order, A, B),
           ( ( var(Order) -> true ; must(( nonvar(Order), memberchk(Order, [<, =, >]) )) ),
             gives(order_of(A, B, <, =, >), Order)
           )).
comparison(A =@= B, ( ground_now(A-B), A = B )).
comparison(A \=@= B, \+ A =@= B).
comparison(subsumes_term(General, Term), ( ground_now(Term), \+ \+ General = Term )).

%!  decided(+Test, -Truth:boolean) is semidet.
%
%   Test is Module:Goal, and what is known says whether it holds.

decided(Module:Test, Truth) :-
    callable(Test),
    (   Test = (First, Second)
    ->  decided(Module:First, Both),
        ( Both == true -> decided(Module:Second, Truth) ; Truth = false )
    ;   Module == parlour_helpers, Test = known(Term)
    ->  ( is_known(Term) -> Truth = true ; Truth = false )
    ;   functor(Test, _, 1), callee(Module:Test, system, _), once(type_test(Test, Body))
    ->  ( Body == true -> Truth = true ; Body == fail -> Truth = false )
    ).

type_test(ground(Term), Body) :-
    term_variables(Term, Variables),
    (   is_known(Term) -> Body = true
    ;   member(Variable, Variables), is_free(Variable) -> Body = fail
    ;   Body = holds(is_ground(Term))
    ).
type_test(is_list(Term), Body) :-
    (   is_list(Term) -> Body = true
    ;   var(Term), is_known(Term) -> Body = holds(is_list(Term))
    ;   nonvar(Term) -> ( Term = [_|Tail] -> Body = is_list(Tail) ; Body = fail )
    ;   Body = ( skipped(Term, 0, _, End), End == [] )
    ).
type_test(Test, Body) :-
    Test =.. [Name, Term],
    held_test(Name, Term, Held),
    (   \+ attvar(Term) -> ( call(Test) -> Body = true ; Body = fail )
    ;   held(Term, i, _) -> ( call(Name, 0) -> Body = true ; Body = fail )
    ;   Name == var -> ( is_known(Term) -> Body = fail ; Body = Held )
    ;   is_known(Term) -> Body = Held
    ;   Body = ( \+ var(Term), Held )
    ).

held_test(var, Term, holds(is_variable(Term))).
held_test(nonvar, _, true).
held_test(atom, Term, holds(is_atom(Term))).
held_test(number, Term, holds(is_number(Term))).
held_test(integer, Term, holds(is_integer(Term))).
held_test(float, Term, holds(is_float(Term))).
held_test(rational, Term, ( holds(is_number(Term)), \+ holds(is_float(Term)) )).
held_test(string, Term, holds(is_string(Term))).
held_test(is_dict, Term, holds(is_dict(Term))).
held_test(compound, Term, holds(is_compound(Term))).
held_test(atomic, Term, \+ holds(is_compound(Term))).
held_test(callable, Term, ( atom(Term) -> true ; compound(Term), must(\+ is_dict(Term)) )).

structure(functor(Term, Name, Arity), Body) :-
    (   is_plain(Term)
    ->  functor(Term, OwnName, OwnArity),
        Body = ( Name-Arity = OwnName-OwnArity )
    ;   is_free(Term), atom(Name), integer(Arity), between(0, 1000, Arity)
    ->  functor(Shape, Name, Arity),
        Body = ( Term = Shape )
    ;   Body = name_arity(Term, Name, Arity)
    ).
structure(Term =.. List, Body) :-
    (   is_plain(Term)
    ->  Term =.. Own,
        Body = ( univ_list(List), List = Own )
    ;   is_list(List), List = [Name|_], atom(Name), is_free(Term)
    ->  Shape =.. List,
        Body = ( Term = Shape )
    ;   Body = univ(Term, List)
    ).
structure(arg(Place, Term, Argument), Body) :-
    (   integer(Place), Place > 0, is_plain(Term), compound(Term), arg(Place, Term, Own)
    ->  Body = ( Argument = Own )
    ;   Body = argument(Place, Term, Argument)
    ).
structure(compound_name_arguments(Term, Name, Arguments),
          ( must(( compound(Term) ; var(Term), Arguments \== [] )), Term =.. [Name|Arguments] )).
structure(compound_name_arity(Term, Name, Arity),
          ( must(( compound(Term) ; var(Term), Arity \== 0 )), functor(Term, Name, Arity) )).
structure(copy_term(Term, Copy),
          ( known(Term) -> Copy = Term ; gives(renamed(Term), Copy) )).
structure(term_variables(Term, Variables),
          ( ground_now(Term), open_list(Variables), Variables = [] )).
structure(get_dict(Key, Dict, Value),
          ( gives(dict_pairs(Dict), Pairs), must(atom(Key)), memberchk(Key-Own, Pairs),
            Value = Own )).
structure('.'(Dict, Key, Value), ( must(get_dict(Key, Dict, Own)), Value = Own )).

is_plain(Term) :-
    nonvar(Term),
    \+ is_dict(Term),
    \+ ( compound(Term), compound_name_arity(Term, _, 0) ).

list(length(List, Length), ( open_natural(Length), Body )) :-
    (   is_list(List) -> length(List, Own), Body = ( Length = Own )
    ;   is_known(List) -> Body = ( proper(List), gives(list_length(List), Length) )
    ;   Body = open_length(List, Length)
    ).
list('$skip_list'(Length, List, End), ( skipped(List, 0, Count, Rest), Length-End = Count-Rest )).
list(memberchk(Item, List),
     ( known(Item-List) -> proper(List), holds(is_member(Item, List)) ; first_member(List, Item) )).
list(msort(List, Sorted), sort(0, @=<, List, Sorted)).
list(sort(List, Sorted), sort(0, @<, List, Sorted)).
list(keysort(Pairs, Sorted), ( ground_now(Pairs), all_pairs(Pairs), sort(1, @=<, Pairs, Sorted) )).
list(sort(Key, Order, List, Sorted),
     ( ground_now(Order), sort_order(Order, Sign, Distinct), open_list(Sorted),
       gives(sorted(List, Key, Sign, Distinct), Sorted)
     )).

other(between(Low, High, Number), Body) :-
    ( ( High == inf ; High == infinite ) -> Body = from(Low, Number)
    ; Body = range(Low, High, Number)
    ).
other(succ(Number, Next), successor(Number, Next)).
other(plus(A, B, Sum), summed(A, B, Sum)).
other(divmod(A, B, Quotient, Rest), ( small(A), small(B), Quotient is A div B, Rest is A mod B )).
% What the rules print must appear, so Prolog runs them there.
other(Goal, give_up) :-
    functor(Goal, Name, _),
    memberchk(Name, [format, write, writeln, writeq, nl, tab, put_char, put_code, flush_output]).
