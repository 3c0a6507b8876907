:- module(parlour_libraries,
          [ replacement/3               % +Library, +Goal, -Body
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3, nth1/3]).
:- use_module(terms, [is_free/1, is_known/1, occurs_in/2, remarked/2]).

/** <module> Library predicates that are not compiled from their own clauses

Either those need more than the compiler knows, or in some mode another way is much faster.
*/

%!  replacement(+Library:atom, +Goal:callable, -Body:callable) is nondet.
%
%   As expansion/3 of builtins.pl, for a Goal that the module Library defines.

replacement(lists, nth0(Place, List, Item), Body) :- nth(nth0, 0, Place, List, Item, Body).
replacement(lists, nth1(Place, List, Item), Body) :- nth(nth1, 1, Place, List, Item, Body).
replacement(lists, nth0(Place, List, Item, Rest), Body) :-
    with_rest(0, Place, List, Item, Rest, Body).
replacement(lists, nth1(Place, List, Item, Rest), Body) :-
    with_rest(1, Place, List, Item, Rest, Body).
replacement(lists, select(Item, List, Rest), taken(List, 0, _, Item, Rest)) :-
    is_known(List).
replacement(lists, member(Item, List), each(List, Item)).
replacement(lists, append(Front, Back, List),
            ( proper(Front), proper(Back), gives(spliced(Front, 0, -1, Back), List) )) :-
    is_known(Front-Back), is_free(List).
replacement(lists, permutation(List, Permuted), ( proper(List), permuted(List, Permuted) )) :-
    is_known(List), is_free(Permuted).
replacement(ordsets, ord_add_element(Set, Item, Larger),
            ( proper(Whole), total(( Making, with(Own, Item, Larger) )) )) :-
    is_known(Set-Item), is_free(Larger),
    source(Set, Whole, _, Making, Own).
replacement(ordsets, ord_del_element(Set, Item, Rest),
            ( proper(Whole), total(( Making, without(Own, Item, Rest) )) )) :-
    is_known(Set-Item), is_free(Rest),
    source(Set, Whole, _, Making, Own).
replacement(ordsets, ord_memberchk(Item, Set),
            ( Skipped is Index,
              gives(set_member(Item, Whole, Skipped), Found),
              (   holds(is_present(Found)) -> Found == 1
              ;   Making, as_defined(ordsets:ord_memberchk(Item, Own))
              )
            )) :-
    is_known(Set-Item),
    source(Set, Whole, Index, Making, Own).
replacement(assoc, get_assoc(Key, Tree, Value), ( ground_now(Key), tree_value(Tree, Key, Value) )).
replacement(error, must_be(Type, Term), Body) :-
    ( type(Type, Term, Test) -> Body = must(Test) ; Body = give_up ).
replacement(error, is_of_type(Type, Term), Test) :-
    type(Type, Term, Test).
replacement(error, Goal, give_up) :-
    functor(Goal, Name, _),
    sub_atom(Name, _, _, 0, '_error').
replacement(aggregate, aggregate_all(Kind, Goal, Result), Body) :-
    nonvar(Kind),
    aggregation(Kind, Goal, Result, Body).
% A lambda's variables are renamed for each call, but for those before a slash.
replacement(yall, Lambda, ( ground_now(Held), Parameters = Given, Call )) :-
    Lambda =.. [>>, Head, Module:Plain|Arguments],
    Body = Module:Plain,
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
              ( catch(\+ call(Name, Wrong, [a], _), error(_, _), fail) -> Then = fail
              ; Then = give_up
              )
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

% List is Whole without the item at Index, if any. Making gives it again as Own. If every goal does
% that only when it needs to, what select/3 leaves over is never built for a move that is not
% played.
source(List, Whole, Index, Making, Own) :-
    (   remarked(List, taken(Whole, Base, Place, After))
    ->  Index = Place - Base,
        Making = gives(spliced(Whole, Base, Place, After), Own)
    ;   Whole-Index-Making-Own = List-(-1)-true-List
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
            ( findall(Value, ( call(Goal), Value is Formula ), All), sum_list(All, Own),
              Sum = Own )).
aggregation(bag(Template), Goal, Bag, findall(Template, Goal, Bag)).
aggregation(set(Template), Goal, Set, ( findall(Template, Goal, All), sort(All, Set) )).
aggregation(max(Number), Goal, Most, Body) :- extreme(max, Number, Goal, Most, Body).
aggregation(min(Number), Goal, Least, Body) :- extreme(min, Number, Goal, Least, Body).
aggregation(max(Number, Witness), Goal, Best,
            ( findall(Number-Witness, Goal, [First|All]), best(All, >, First, N-W),
              Best = max(N, W) )).
aggregation(min(Number, Witness), Goal, Best,
            ( findall(Number-Witness, Goal, [First|All]), best(All, <, First, N-W),
              Best = min(N, W) )).

% Versions of the library differ on anything but numbers.
extreme(Name, Number, Goal, Result,
        ( findall(Number, ( call(Goal), must(number(Number)) ), All),
          must(( All \== [] ; var(Result) )), Fold, Result = Own
        )) :-
    is_free(Number),
    atom_concat(Name, '_list', Predicate),
    Fold =.. [Predicate, All, Own].
