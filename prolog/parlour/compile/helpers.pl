:- module(parlour_helpers, []).
:- set_module(base(system)).
:- use_module(library(lists)).
:- use_module(library(pairs)).

/** <module> What the expansions of builtins.pl call

These predicates are compiled with the rules, and never run. They have a few more goals to use:

  - give_up: leaves the state to Prolog;
  - known(@Term): the compiler knows that Term is ground. It may only be a condition;
  - ground_now(@Term): gives up unless Term is ground, which is then known;
  - small(@Term): the same for an integer that fits in a word;
  - holds(+Call) and gives(+Call, ?Result): call a function of the runtime, as code.pl lists them;
  - remark(@Term, +Remark): tells a later expansion in the same clause how Term was made;
  - as_defined(+Callee): runs the clauses of a library's predicate, and not its replacement;
  - total(:Goal): Goal has one answer and raises no error, so it is not run unless that is needed.
*/

:- dynamic give_up/0, known/1, ground_now/1, small/1, holds/1, gives/2, remark/2,
           as_defined/1, total/1.
:- meta_predicate must(0).
:- public must/1, proper/1, open_list/1, open_natural/1, range/3, from/2, successor/2, summed/3,
          skipped/4, open_length/2, first_member/2, all_pairs/1, sort_order/3, each/2, numbered/5,
          item/3, taken/5, permuted/2, with/3, without/3, tree_value/3, best/4,
          name_arity/3, univ/2, univ_list/1, argument/3.

must(Test) :-
    ( Test -> true ; give_up ).

natural(Number) :- small(Number), ( Number >= 0 -> true ; give_up ).

open_natural(Number) :- ( var(Number) -> true ; natural(Number) ).

proper(List) :- ( is_list(List) -> true ; give_up ).

% It may be a list, as far as its first cell shows.
open_list(List) :-
    ( var(List) -> true ; List == [] -> true ; List = [_|_] -> true ; give_up ).

                 /*******************************
                 *            NUMBERS           *
                 *******************************/

range(Low, High, Number) :-
    small(Low),
    small(High),
    ( var(Number) -> count_up(Low, High, Number) ; small(Number), Number >= Low, Number =< High ).

% The fuel runs out long before.
from(Low, Number) :-
    range(Low, 0xfffffffffffffff, Number).

count_up(Low, High, Number) :-
    Low =< High,
    ( Number = Low ; Next is Low + 1, count_up(Next, High, Number) ).

successor(Number, Next) :-
    (   var(Number)
    ->  natural(Next), Next > 0, Number is Next - 1
    ;   natural(Number), open_natural(Next), Next is Number + 1
    ).

summed(A, B, Sum) :-
    (   var(A) -> small(B), small(Sum), A is Sum - B
    ;   var(B) -> small(A), small(Sum), B is Sum - A
    ;   small(A), small(B), ( var(Sum) -> true ; small(Sum) ), Sum is A + B
    ).

% The first pair with the best number.
best([], _, Best, Best) :-
    Best = Number-_,
    must(number(Number)).
best([Number-Witness|Pairs], Better, Record-Holder, Best) :-
    must(( number(Number), number(Record) )),
    (   ( Better == (>) -> Number > Record ; Number < Record )
    ->  best(Pairs, Better, Number-Witness, Best)
    ;   best(Pairs, Better, Record-Holder, Best)
    ).

                 /*******************************
                 *             LISTS            *
                 *******************************/

% End is what follows the cells of List, of which there are Count less Before.
skipped(List, Before, Count, End) :-
    (   nonvar(List), List = [_|Tail]
    ->  More is Before + 1, skipped(Tail, More, Count, End)
    ;   Count = Before, End = List
    ).

open_length(List, Length) :-
    skipped(List, 0, Count, End),
    (   End == []
    ->  Length = Count
    ;   must(( var(End), End \== Length )),
        ( var(Length) -> from(Count, Total) ; Total = Length, Total >= Count ),
        Missing is Total - Count,
        new_list(Missing, End),
        Length = Total
    ).

new_list(Length, List) :-
    ( Length =:= 0 -> List = [] ; List = [_|Tail], Rest is Length - 1, new_list(Rest, Tail) ).

first_member(List, Item) :-
    (   List = [Head|Tail]
    ->  ( Head = Item -> true ; first_member(Tail, Item) )
    ;   List \== [], give_up
    ).

all_pairs(List) :-
    ( List == [] -> true ; List = [_-_|Tail] -> all_pairs(Tail) ; give_up ).

sort_order(Order, Sign, Distinct) :-
    (   Order == (@=<) -> Sign = 1, Distinct = 0
    ;   Order == (@<) -> Sign = 1, Distinct = 1
    ;   Order == (@>=) -> Sign = -1, Distinct = 0
    ;   Order == (@>) -> Sign = -1, Distinct = 1
    ;   give_up
    ).

each(List, Item) :-
    List = [Head|Tail],
    ( Item = Head ; each(Tail, Item) ).

% Item has that Place, if the first has the number First, and the items After follow it.
numbered([Head|Tail], First, Place, Item, After) :-
    (   Item = Head, Place = First, After = Tail
    ;   Next is First + 1, numbered(Tail, Next, Place, Item, After)
    ).

item(List, Index, Item) :-
    (   known(List)
    ->  gives(nth_item(List, Index), Own), holds(is_present(Own)), Item = Own
    ;   open_list(List),
        List = [Head|Tail],
        ( Index =:= 0 -> Item = Head ; Less is Index - 1, item(Tail, Less, Item) )
    ).

% As nth1/4. The rest is made in one piece, so that it need not be made at all.
taken(List, Base, Place, Item, Rest) :-
    (   var(Place)
    ->  numbered(List, Base, Place, Item, Tail)
    ;   proper(List), small(Place), must(Place >= Base), Index is Place - Base,
        gives(suffix_at(List, Index), [Item|Tail])
    ),
    gives(spliced(List, Base, Place, Tail), Rest),
    remark(Rest, taken(List, Base, Place, Tail)).

permuted([], []).
permuted([Head|Tail], [First|Permuted]) :-
    taken([Head|Tail], 0, _, First, Rest),
    permuted(Rest, Permuted).

with(Set, Item, Larger) :-
    (   Set = [Head|Tail], Head @< Item
    ->  Larger = [Head|Rest], with(Tail, Item, Rest)
    ;   Set = [Item|_]
    ->  Larger = Set
    ;   Larger = [Item|Set]
    ).

without(Set, Item, Smaller) :-
    (   Set = [Head|Tail], Head @< Item
    ->  Smaller = [Head|Rest], without(Tail, Item, Rest)
    ;   Set = [Item|Tail]
    ->  Smaller = Tail
    ;   Smaller = Set
    ).

% In a tree of library(assoc).
tree_value(Tree, Key, Value) :-
    (   nonvar(Tree), Tree = t(Own, Found, _, Left, Right)
    ->  compare(Order, Key, Own),
        (   Order == (=) -> Value = Found
        ;   Order == (<) -> tree_value(Left, Key, Value)
        ;   tree_value(Right, Key, Value)
        )
    ;   Tree \== t, give_up
    ).

                 /*******************************
                 *           COMPOUNDS          *
                 *******************************/

name_arity(Term, Name, Arity) :-
    (   compound(Term)
    ->  gives(argument_count(Term), Arity), gives(name_of(Term), Name)
    ;   nonvar(Term)
    ->  Name = Term, Arity = 0
    ;   natural(Arity), must(atomic(Name)),
        ( Arity =:= 0 -> Term = Name ; gives(named_skeleton(Name, Arity), Term) )
    ).

univ(Term, List) :-
    univ_list(List),
    (   compound(Term)
    ->  gives(name_of(Term), Name), gives(arguments_of(Term), Arguments), List = [Name|Arguments]
    ;   nonvar(Term)
    ->  List = [Term]
    ;   must(( is_list(List), List = [Name|Arguments], atomic(Name) )),
        (   Arguments == [] -> Term = Name
        ;   known(List) -> gives(applied(Name, Arguments), Term)
        ;   length(Arguments, Arity), name_arity(Term, Name, Arity),
            gives(arguments_of(Term), Arguments)
        )
    ).

univ_list(List) :-
    (   var(List)
    ->  true
    ;   must(\+ \+ ( List = [_|Tail], skipped(Tail, 0, _, End), ( var(End) ; End == [] ) ))
    ).

% SWI-Prolog stops early if a match with an argument binds Place.
argument(Place, Term, Argument) :-
    must(compound(Term)),
    gives(argument_count(Term), Arity),
    (   var(Place)
    ->  count_up(1, Arity, Own), gives(argument_at(Term, Own), Argument),
        must(var(Place)), Place = Own
    ;   natural(Place), Place > 0, Place =< Arity, gives(argument_at(Term, Place), Argument)
    ).
