:- module(parlour_abstract_terms,
          [ is_free/1,                  % @Term
            is_known/1,                 % @Term
            occurs_in/2,                % @Term, @Variable
            held/3,                     % @Term, ?Kind, ?Expression
            hold/3,                     % -Term, +Kind, +Expression
            kind_of/2,                  % @Term, -Kind
            remark/2,                   % @Term, +Remark
            remarked/2,                 % @Term, -Remark
            fresh/2,                    % +Kind, -Variable
            assigned//3,                % +Kind, +Expression, -Term
            expression//2,              % +Term, -Expression
            grounded//1,                % +Term
            unified//2,                 % +One, +Other
            is_small/1,                 % @Term
            term_parts/3                % +Term, -Functor, -Arguments
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3]).
:- use_module(library(lists), [member/2, same_length/2]).
:- use_module(library(occurs), [contains_var/2]).
:- use_module(library(terms), [term_size/2]).

/** <module> What the compiler knows of a term, and unification at compile time

The compiler runs a clause with Prolog's own variables. One that is unbound is *free*: nothing has
been said of it yet, so it needs no memory, and to unify it costs nothing. A variable with an
attribute is *held*: it stands for a term that an expression will give when the rules run. That term
is of kind `i` if it is a small integer, else `g` if it is ground, and else `a`, for anything. A
term is *known* if it has no free variables and none of kind `a`.

So `Next = game(Board, Player)` merely binds Next here, and the compound is built only where it is
needed. The grammar rules give the instructions of code.pl.
*/

%!  is_free(@Term) is semidet.
%!  is_known(@Term) is semidet.

is_free(Term) :-
    var(Term),
    \+ attvar(Term).

is_known(Term) :-
    term_variables(Term, Variables),
    forall(member(Variable, Variables), ( held(Variable, Kind, _), Kind \== a )).

%!  occurs_in(@Term, @Variable) is semidet.

occurs_in(Term, Variable) :-
    contains_var(Variable, Term).

%!  held(@Term, ?Kind:oneof([i,g,a]), ?Expression) is semidet.
%!  hold(-Term, +Kind:oneof([i,g,a]), +Expression) is det.

held(Term, Kind, Expression) :-
    get_attr(Term, parlour_abstract_terms, Kind-Expression).

hold(Term, Kind, Expression) :-
    put_attr(Term, parlour_abstract_terms, Kind-Expression).

%!  kind_of(@Term, -Kind:oneof([i,g,a])) is det.

kind_of(Term, Kind) :-
    (   ( is_small(Term) ; held(Term, i, _) ) -> Kind = i
    ;   is_known(Term) -> Kind = g
    ;   Kind = a
    ).

%!  remark(@Term, +Remark) is det.
%!  remarked(@Term, -Remark) is semidet.
%
%   Only a ground value that is held can have a remark.

remark(Term, Remark) :-
    ( held(Term, g, _) -> put_attr(Term, parlour_remark, Remark) ; true ).

remarked(Term, Remark) :-
    get_attr(Term, parlour_remark, Remark).

% To bind a held variable by mistake would drop a test in silence.
attr_unify_hook(Held, Other) :-
    throw(error(permission_error(bind, held_variable, Held-Other), _)).

%!  fresh(+Kind:oneof([i,g,a]), -Variable) is det.
%
%   It is numbered, since code is copied out of each branch. modes.pl turns numbers into variables.

fresh(Kind, Variable) :-
    flag(parlour_variables, Number, Number + 1),
    ( Kind == a -> Variable = a(Number) ; Variable = g(Number) ).

%!  assigned(+Kind:oneof([i,g,a]), +Expression, -Term)// is det.

assigned(Kind, Expression, Term) -->
    { fresh(Kind, Variable), hold(Term, Kind, Variable) },
    [set(Variable, Expression)].

%!  term_parts(+Term:compound, -Functor, -Arguments:list) is det.
%
%   As the runtime has them. The Functor of a list cell is k([]).

term_parts(Term, Functor, Arguments) :-
    (   Term = [Head|Tail]
    ->  Functor-Arguments = k([])-[Head, Tail]
    ;   is_dict(Term)
    ->  dict_pairs(Term, Tag, Pairs),
        Functor-Arguments = dict-[Tag, Pairs]
    ;   compound_name_arguments(Term, Name, Arguments),
        length(Arguments, Arity),
        Functor = functor(Name, Arity)
    ).

%!  expression(+Term, -Expression)// is det.
%
%   Builds Term. Its free variables get a cell each, and are held from then on.

expression(Term, Expression) -->
    (   { held(Term, _, Held) }
    ->  { Expression = Held }
    ;   { var(Term) }
    ->  assigned(a, new_variable(), Term),
        { held(Term, a, Expression) }
    ;   { ground(Term), is_constant(Term) }
    ->  { Expression = k(Term) }
    ;   { is_structure(Term), term_parts(Term, Functor, Arguments) }
    ->  foldl(expression, Arguments, Parts),
        { construction(Functor, Term, Parts, Expression) }
    ;   [give_up],
        { Expression = k([]) }
    ).

construction(k([]), Term, [Head, Tail], Cell) =>
    ( is_known(Term) -> Cell = cons(Head, Tail) ; Cell = open_cons(Head, Tail) ).
construction(functor(-, 2), Term, [Key, Value], Pair), is_known(Term) =>
    Pair = pair(Key, Value).
construction(Functor, _, Parts, Compound) =>
    Compound = compound(Functor, Parts).

% The runtime has no infinite floats, no streams, no f(), and no ground list with another end.
is_constant(Term) :-
    (   compound(Term)
    ->  is_structure(Term),
        term_parts(Term, Functor, Arguments),
        ( Functor == k([]) -> Term = [_|Tail], ( Tail == [] -> true ; Tail = [_|_] ) ; true ),
        maplist(is_constant, Arguments)
    ;   float(Term)
    ->  abs(Term) < inf
    ;   ( atom(Term) ; Term == [] ; string(Term) ; rational(Term), Term =\= -(1 << 63) )
    ->  true
    ).

is_structure(Term) :-
    compound(Term),
    compound_name_arity(Term, Name, Arity),
    Arity > 0,
    ( atom(Name) -> true ; is_dict(Term) ).

%!  is_small(@Term) is semidet.
%
%   Term is an integer that fits in a word beside its tag.

is_small(Term) :-
    integer(Term),
    Term >= -(1 << 60),
    Term < 1 << 60.

%!  grounded(+Term)// is det.
%
%   Makes Term known, by code that gives up unless it is ground.

grounded(Term) -->
    { term_variables(Term, Variables) },
    foldl(grounded_variable, Variables).

grounded_variable(Variable) -->
    (   { held(Variable, a, Open) }
    ->  assigned(g, grounded(Open), Variable)
    ;   { is_free(Variable) }
    ->  [give_up],
        { hold(Variable, g, k([])) }
    ;   []
    ).

%!  unified(+One, +Other)// is semidet.
%
%   Fails if the two can never be unified.

unified(One, Other) -->
    (   { One == Other }
    ->  []
    ;   { member(X-Y, [One-Other, Other-One]), var(X), compound(Y), contains_var(X, Y) }
    ->  [give_up]
    ;   { is_free(One) ; is_free(Other) }
    ->  { One = Other }
    ;   { member(Kind, [a, i, g]), member(X-Y, [One-Other, Other-One]), held(X, Kind, Expression) }
    ->  matched(Kind, X, Expression, Y)
    ;   { compound(One), compound(Other),
          term_parts(One, Functor, Parts), term_parts(Other, OtherFunctor, OtherParts),
          Functor == OtherFunctor
        },
        all_unified(Parts, OtherParts)
    ).

% Free variables go first, so that p([X|_], [X|_], X) compares each head with the last argument.
all_unified(Ones, Others) -->
    { maplist(unified_freely, Ones, Others) },
    foldl(unified, Ones, Others).

unified_freely(One, Other) :-
    ( var(One), var(Other), ( is_free(One) ; is_free(Other) ) -> One = Other ; true ).

% A large constant is compared whole, and a small one part by part, which tells clauses apart.
matched(i, _, Expression, Other) -->
    { var(Other) ; is_small(Other) },
    expression(Other, Second),
    [test(same(Expression, Second))].
matched(g, _, Expression, Other) -->
    (   { compound(Other), \+ ( ground(Other), term_size(Other, Size), Size > 12 ) }
    ->  taken_apart(g, Expression, Other)
    ;   expression(Other, Second),
        (   { member(k(Word), [Expression, Second]), ( atom(Word) ; Word == [] ; is_small(Word) ) }
        ->  [test(same(Expression, Second))]
        ;   [test(equal(Expression, Second))]
        )
    ).
% Afterwards the variable is the other term, of which more may be known.
matched(a, Variable, Expression, Other) -->
    (   { compound(Other), \+ is_known(Other), is_structure(Other), \+ is_dict(Other) }
    ->  { term_parts(Other, Functor, _) },
        assigned(a, shaped(Expression, Functor), Shaped),
        { held(Shaped, a, Resolved), del_attr(Variable, parlour_abstract_terms), Variable = Other },
        taken_apart(a, Resolved, Other)
    ;   expression(Other, Second),
        [test(unify(Expression, Second))],
        { del_attr(Variable, parlour_abstract_terms), Variable = Other }
    ).

taken_apart(Kind, Path, Pattern) -->
    (   { is_structure(Pattern) }
    ->  shortened(Kind, Path, Whole),
        { term_parts(Pattern, Functor, Arguments), same_length(Arguments, Parts) },
        (   { Functor == k([]) }
        ->  % The tail of a ground list is a list.
            ( { Kind-Path = g-tail(_) } -> [test(not(same(Whole, k([]))))]
            ; [test(is_cons(Whole))]
            ),
            { Parts = [Head, Tail], hold(Head, Kind, head(Whole)), hold(Tail, Kind, tail(Whole)) }
        ;   { Kind-Functor == g-functor(-, 2) }
        ->  [test(is_pair(Whole))],
            assigned(g, pair_key(Whole), Key),
            assigned(g, pair_value(Whole), Value),
            { Parts = [Key, Value] }
        ;   [test(has_functor(Whole, Functor))],
            { foldl(hold_argument(Kind, Whole), Parts, 1, _) }
        ),
        all_unified(Parts, Arguments)
    ;   [give_up]
    ).

hold_argument(Kind, Whole, Part, Place, Next) :-
    hold(Part, Kind, argument(Whole, Place)),
    Next is Place + 1.

% A path such as head(tail(X)) is written out where it is used, unless it has grown long.
shortened(Kind, Path, Short) -->
    (   { arg(1, Path, Inner), compound(Inner), arg(1, Inner, Base), compound(Base) }
    ->  assigned(Kind, Path, Term),
        { held(Term, Kind, Short) }
    ;   { Short = Path }
    ).
