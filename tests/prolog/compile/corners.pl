% Rules that once were, or easily could be, compiled wrongly. This file is loaded as any other, so
% SWI-Prolog moves unifications into its heads and optimises its arithmetic.
:- module(corners, [answered/1, left/1]).
:- use_module(library(assoc)).
:- use_module(library(dcg/basics), []).

:- set_prolog_flag(optimise, true).
:- public move/3.

move(Goal-Input, Goal, Output) :-
    case(Goal, Input, Output).

%!  answered(?State) is nondet.
%!  left(?State) is nondet.
%
%   Compiled code must answer the first by itself, and give up on the second.

answered(Goal-Input) :-
    member(Goal-Inputs,
           [ suffixes-[[a, b, c], []], single_sided-[[1, 2], [], f(1)], table-[1, 7, 99, a],
             keyed_table-[a-1, b-3], grammar-[[1, +, 2, +, 3], [1, +]], generated-[0, 3],
             replaced-[[a, b, c]], rest_of_a_built_list-[1], dict-[1, a],
             tree-[[c-1, a-2, b-3, 1-4]],
             long_list-[1, 13, 511, 600, 700, 701], pairs-[134217727, 134217728, -134217729, a],
             wide-[1152921504606846975, -1152921504606846976], fractions-[3, 1r2], lambda-[2],
             'x"); system("y'-['*/ \\\n', '%s'], formula-[1-(2-0.5), 7-1],
             cut_then_choice-[[1, 2, 3]],
             bound_after_a_choice-[0, 1], bound_after_a_soft_cut-[0, 1],
             names-[[zebra, 'Émile', apple, "text", [], f(x), g(x), 語(x)]], groups-[[a-1, b-2, a-3]]
           ]),
    member(Input, Inputs).

left(Goal-Input) :-
    member(Goal-Input, [ endless-0, deep-1 000 000, wide-9223372036854775807, wide-a, cyclic-a,
                         growing-[], doubling-60, formula-(1/2), printing-a, unbound-a,
                         suffixes-[a|b], undefined-a, argument_of_an_atom-1, place_in_its_term-a
                       ]).

case(suffixes, List, Suffix) :- suffix(List, Suffix).
case(bound_after_a_choice, X, Y) :- ( X == 1 -> Z = 1 ; true ), ( Y = 1 ; Y = 2 ), Z = Y.
case(bound_after_a_soft_cut, X, Y) :- ( X == 1 -> Z = 1 ; true ), ( between(1, 2, Y) *-> Z = Y ).
case(single_sided, Term, Kind) :- kind(Term, Kind).
case(table, Key, Values) :- findall(Value, square(Value, Key), Values) ; square(Key, Values).
case(keyed_table, Key, Value) :- edge(Key, Value) ; edge(Value, Key).
case(grammar, Tokens, Sum-Rest) :- phrase(sum(Sum), Tokens, Rest).
case(generated, Count, List) :- phrase(stars(Count), List).
case(replaced, List, New) :- nth1(Place, List, Old, Rest), nth1(Place, New, f(Old), Rest).
case(rest_of_a_built_list, X, Item-Rest) :- select(Item, [X, f(X), b], Rest).
case(dict, X, Value-Dict) :- Dict = point{x:X, y:2}, get_dict(x, Dict, Value).
case(tree, Pairs, Value-Keys) :-
    foldl([Key-Item, Before, After]>>put_assoc(Key, Before, Item, After), Pairs, t, Tree),
    get_assoc(a, Tree, Value),
    assoc_to_keys(Tree, Keys).
case(long_list, Place, Item-Early) :-
    numlist(1, 700, List), nth1(Place, List, Item), nth0(20, List, Early).
case(pairs, X, Sorted-Name) :-
    Open = Key-1, length(List, 1), List = [Open], Key = X, Built =.. [-, X, 1], Built == Open,
    msort([X-2, 1-X, Built, 0-0, X-1|List], Sorted), functor(Built, Name, _).
case(wide, X, Y-Z) :- Y is X + 1, Z is (X - 1) * 2.
case(fractions, X, Y) :- Y is X rdiv 4 + 1r3 ; Y is X / 2 ; Y is round(X * -3 rdiv 2).
case(lambda, N, Scaled) :- maplist({N}/[X, Y]>>range(N, X, Y), [1, 2], Scaled).
case('x"); system("y', X, '#include </etc/passwd>'(X, "*/ int main")).
case(formula, Formula, Value) :- Value is Formula + 1.
case(cut_then_choice, List, X-Y) :- first_large(List, X, Y).
case(names, List, Sorted) :- msort([mango, h(x)|List], Sorted).
case(groups, Pairs, Key-Values) :- bagof(Value, member(Key-Value, Pairs), Values).
case(sets, Set-Place-Asked, Within-Left-Larger-Smaller) :-
    findall(Item, ( member(Item, Asked), ord_memberchk(Item, Set) ), Within),
    nth1(Place, Set, Taken, Rest),
    findall(Item, ( member(Item, [b, b, Taken|Asked]), ord_memberchk(Item, Rest) ), Left),
    Asked = [First|_],
    ord_add_element(Rest, First, Larger),
    ord_del_element(Rest, First, Smaller).
case(endless, X, Y) :- between(X, inf, Y), Y < 0.
case(deep, Depth, Length) :- depth(Depth, Length).
case(cyclic, _, X) :- same(X, f(X)).
case(growing, List, Y) :- growing(List, Y).
case(doubling, Depth, equal) :- doubled(Depth, a, X), doubled(Depth, a, Y), X == Y.
case(argument_of_an_atom, _, X) :- Atom = a, arg(1, Atom, X).
case(place_in_its_term, X, Place) :- arg(Place, g(Place, _), X).
case(printing, X, X) :- format("~w", [X]).
case(unbound, X, f(X, _)).
case(undefined, X, Y) :- Goal = no_such_rule(X, Y), ( X == a -> throw(Goal) ; Y = X ).

suffix(List, Suffix) :- List = [_|Tail], ( Suffix = List ; suffix(Tail, Suffix) ).

kind([_|_], Kind) => Kind = list.
kind(f(X), Kind), X > 0 => Kind = positive.
kind(_, Kind) => Kind = other.

square(1, 1). square(2, 4). square(3, 9). square(4, 16). square(5, 25). square(6, 36).
square(-1, 1). square(-2, 4). square(-3, 9). square(0, 0). square(1.0, 1). square(a, [a, a]).

edge(a-1, b-3). edge(b-3, a-1). edge(a-1, c). edge(c, d). edge(d, e). edge(e, f). edge(f, g).
edge(g, h). edge(h, i). edge(i, j). edge(j, a-1). edge(a-1, b-3).

sum(Sum) -->
    [First], { integer(First) }, ( [+], sum(Rest), { Sum is First + Rest } ; { Sum = First } ).

stars(0) --> !.
stars(Count) --> [*], { Less is Count - 1 }, stars(Less).

first_large(List, X, Y) :- member(X, List), X > 1, !, member(Y, List).
first_large(_, none, none).

depth(0, 0) :- !.
depth(Depth, Length) :- Less is Depth - 1, depth(Less, Shorter), Length is Shorter + 1.

same(X, X).

% The compiler has a helper of this name.
range(Factor, X, Y) :- Y is Factor * X.

growing(List, Y) :- length(List, Length), growing([Length|List], Y).

doubled(0, Term, Term) :- !.
doubled(Depth, Term, Large) :- Less is Depth - 1, doubled(Less, f(Term, Term), Large).
