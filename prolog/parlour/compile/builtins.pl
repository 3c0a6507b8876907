:- module(parlour_builtins,
          [ expansion/3,                % +Library, +Goal, -Body
            is_slow_path/1,             % @Goal
            decided/2                   % +Test, -Truth
          ]).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3, nth1/3]).
:- use_module(library(occurs), [contains_var/2]).
:- use_module(clauses, [callee/3]).
:- use_module(terms, [held/3, is_free/1, is_known/1, remarked/2]).

/** <module> Built-in predicates, each said in simpler goals

A goal that has an expansion is replaced by it. That may depend on what is known of the arguments,
and calls the predicates of library.pl. Wherever Prolog would raise an error, it must give up.

Any other predicate of a library is compiled from its own clauses. Some have an expansion all the
same, because their clauses need more than the compiler knows, or because it is much faster.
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
    ;   library(Library, Goal, Body)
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

occurs_in(Term, Variable) :-
    contains_var(Variable, Term).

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
    ;   Module == parlour_library, Test = known(Term)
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
    (   integer(Place), Place > 0, is_plain(Term), arg(Place, Term, Own)
    ->  Body = ( Argument = Own )
    ;   Body = argument(Place, Term, Argument)
    ).
structure(compound_name_arguments(Term, Name, Arguments),
          ( must(( compound(Term) ; var(Term), Arguments \== [] )), Term =.. [Name|Arguments] )).
structure(compound_name_arity(Term, Name, Arity),
          ( must(( compound(Term) ; var(Term), Arity \== 0 )), functor(Term, Name, Arity) )).
structure(copy_term(Term, Copy),
          ( known(Term) -> Copy = Term ; gives(renamed(Term), Copy) )).
structure(term_variables(Term, Variables), ( ground_now(Term), open_list(Variables), Variables = [] )).
structure(get_dict(Key, Dict, Value),
          ( gives(dict_pairs(Dict), Pairs), must(atom(Key)), memberchk(Key-Own, Pairs), Value = Own )).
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
    ( ( High == inf ; High == infinite ) -> Body = from(Low, Number) ; Body = range(Low, High, Number) ).
other(succ(Number, Next), successor(Number, Next)).
other(plus(A, B, Sum), summed(A, B, Sum)).
other(divmod(A, B, Quotient, Rest), ( small(A), small(B), Quotient is A div B, Rest is A mod B )).
% What the rules print must appear, so Prolog runs them there.
other(Goal, give_up) :-
    functor(Goal, Name, _),
    memberchk(Name, [format, write, writeln, writeq, nl, tab, put_char, put_code, flush_output]).

library(lists, nth0(Place, List, Item), Body) :- nth(nth0, 0, Place, List, Item, Body).
library(lists, nth1(Place, List, Item), Body) :- nth(nth1, 1, Place, List, Item, Body).
library(lists, nth0(Place, List, Item, Rest), Body) :- with_rest(0, Place, List, Item, Rest, Body).
library(lists, nth1(Place, List, Item, Rest), Body) :- with_rest(1, Place, List, Item, Rest, Body).
library(lists, select(Item, List, Rest), taken(List, 0, _, Item, Rest)) :-
    is_known(List).
library(lists, member(Item, List), each(List, Item)).
library(lists, append(Front, Back, List),
        ( proper(Front), proper(Back), gives(spliced(Front, 0, -1, Back), List) )) :-
    is_known(Front-Back), is_free(List).
library(lists, permutation(List, Permuted), ( proper(List), permuted(List, Permuted) )) :-
    is_known(List), is_free(Permuted).
library(ordsets, ord_add_element(Set, Item, Larger), ( proper(Set), total(with(Set, Item, Larger)) )) :-
    is_known(Set-Item), is_free(Larger).
library(ordsets, ord_del_element(Set, Item, Rest), ( proper(Set), total(without(Set, Item, Rest)) )) :-
    is_known(Set-Item), is_free(Rest).
library(assoc, get_assoc(Key, Tree, Value), ( ground_now(Key), tree_value(Tree, Key, Value) )).
library(error, must_be(Type, Term), Body) :-
    ( type(Type, Term, Test) -> Body = must(Test) ; Body = give_up ).
library(error, is_of_type(Type, Term), Test) :-
    type(Type, Term, Test).
library(error, Goal, give_up) :-
    functor(Goal, Name, _),
    sub_atom(Name, _, _, 0, '_error').
library(aggregate, aggregate_all(Kind, Goal, Result), Body) :-
    nonvar(Kind),
    aggregation(Kind, Goal, Result, Body).
% A lambda's variables are renamed for each call, but for those before a slash.
library(yall, Lambda, ( ground_now(Held), Parameters = Given, Call )) :-
    Lambda =.. [>>, Head, Body|Arguments],
    nonvar(Head),
    ( Head = Shared/List -> nonvar(Shared), functor(Shared, {}, _) ; Shared-List = {}-Head ),
    is_list(List),
    term_variables(List-Body, Variables),
    exclude(occurs_in(Shared), Variables, Own),
    exclude(is_free, Own, Held),
    copy_term_nat(Shared-Held-List-Body, Shared-Held-Parameters-Goal),
    length(Parameters, Count),
    length(Given, Count),
    append(Given, Extra, Arguments),
    Call =.. [call, Goal|Extra].

% Whether a place before the first is an error depends on the version of SWI-Prolog.
nth(Name, Base, Place, List, Item, Body) :-
    Before is Base - 1,
    findall(Then,
            ( member(Wrong, [Before, -2]),
              ( catch(\+ call(Name, Wrong, [a], _), error(_, _), fail) -> Then = fail ; Then = give_up )
            ),
            [Next, Further]),
    Body = (   var(Place) -> numbered(List, Base, Place, Item, _)
           ;   small(Place),
               (   Place >= Base -> Index is Place - Base, item(List, Index, Item)
               ;   Place == Before -> Next
               ;   Further
               )
           ).

% To take an item out and put another in its place is to copy the list once, which cannot fail.
with_rest(Base, Place, List, Item, Rest, Body) :-
    (   is_known(List)
    ->  Body = taken(List, Base, Place, Item, Rest)
    ;   is_known(Item),
        remarked(Rest, taken(Before, Base, Same, After)),
        Same == Place,
        Body = gives(spliced(Before, Base, Place, [Item|After]), List)
    ).

type(Type, Term, Test) :-
    nonvar(Type),
    (   Type = list(Item)
    ->  type(Item, Each, Inner),
        Test = ( is_list(Term), forall(member(Each, Term), Inner) )
    ;   memberchk(Type, [atom, atomic, callable, compound, float, ground, integer, nonvar, number])
    ->  Test =.. [Type, Term]
    ;   memberchk(Type-Test,
                  [ list-is_list(Term), nonneg-( integer(Term), Term >= 0 ),
                    positive_integer-( integer(Term), Term > 0 ),
                    boolean-( Term == true ; Term == false ),
                    oneof(Options)-( nonvar(Term), \+ \+ memberchk(Term, Options) ),
                    between(Low, High)-( small(Low), small(High), integer(Term),
                                         Term >= Low, Term =< High
                                       ),
                    assoc-( Term == t ; nonvar(Term), Term = t(_, _, _, _, _) )
                  ])
    ).

aggregation(count, Goal, Count, ( findall(x, Goal, All), length(All, Own), Count = Own )).
aggregation(sum(Formula), Goal, Sum,
            ( findall(Value, ( call(Goal), Value is Formula ), All), sum_list(All, Own), Sum = Own )).
aggregation(bag(Template), Goal, Bag, findall(Template, Goal, Bag)).
aggregation(set(Template), Goal, Set, ( findall(Template, Goal, All), sort(All, Set) )).
aggregation(max(Number), Goal, Most, Body) :- extreme(max, Number, Goal, Most, Body).
aggregation(min(Number), Goal, Least, Body) :- extreme(min, Number, Goal, Least, Body).
aggregation(max(Number, Witness), Goal, Best,
            ( findall(Number-Witness, Goal, [First|All]), best(All, >, First, N-W), Best = max(N, W) )).
aggregation(min(Number, Witness), Goal, Best,
            ( findall(Number-Witness, Goal, [First|All]), best(All, <, First, N-W), Best = min(N, W) )).

% Versions of the library differ on anything but numbers.
extreme(Name, Number, Goal, Result,
        ( findall(Number, ( call(Goal), must(number(Number)) ), All),
          must(( All \== [] ; var(Result) )), Fold, Result = Own
        )) :-
    is_free(Number),
    atom_concat(Name, '_list', Predicate),
    Fold =.. [Predicate, All, Own].
