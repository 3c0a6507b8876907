% Seeded random programs that aim at the corners of the compiler. A program is a move/3 with many
% cases, so that one run of the C compiler serves them all.
:- module(random_programs, [random_program/3, random_questions/3]).

:- use_module(random_logic).

:- op(200, fy, ?).

% The clauses of Cases cases of a Kind: `numbers`, `terms`, `control` or `logic`.
random_program(logic, Cases, Clauses) :-
    !,
    logic_program(Cases, Clauses).
random_program(Kind, Cases, Clauses) :-
    findall(Clause, ( between(1, Cases, Case), case_clauses(Kind, Case, Own), member(Clause, Own) ),
            Clauses).

random_questions(Cases, Each, Questions) :-
    findall(case(Case, A, B, Few, List, Term)-[],
            ( between(1, Cases, Case), between(1, Each, _),
              maplist(value, [number, number, small, list, term], [A, B, Few, List, Term])
            ),
            Questions).

case_clauses(Kind, Case, [( move(State, Shown, Next) :- Body, Show )|More]) :-
    State = case(Case, A, B, Few, List, Term),
    atom_concat(helper_, Case, Helper),
    Known = [number-A, number-B, small-Few, list-List, term-Term],
    ( Kind == numbers -> Length = 1 ; random_between(1, 4, Length) ),
    goals(Length, place(Kind, Helper, 2), Known, Scope, Body),
    added(Known, Scope, New),
    pairs_values(New, Variables),
    foldl(showing, Variables, Shows, true, Show),
    ( Shows = [Next|Shown] -> true ; Shown-Next = none-none ),
    ( sub_term(Call, Body), compound(Call), functor(Call, Helper, _) -> helper(Kind, Helper, More)
    ; More = []
    ).

added(Before, After, New) :-
    same_length(Before, Old),
    once(append(New, Old, After)).

showing(Variable, Shown, Before, ( Before, Show )) :-
    (   maybe(0.3)
    ->  Show = ( ground(Variable) -> Shown = Variable ; Shown = open )
    ;   Show = ( var(Variable) -> Shown = free ; ground(Variable) -> Shown = Variable
               ; Variable = [First|_], atomic(First) -> Shown = open(First) ; Shown = open
               )
    ).

% Helper(List, Number, Out), whose clauses overlap, cut and recur.
helper(Kind, Helper, Clauses) :-
    random_between(2, 4, Count),
    findall(( Head :- Body ),
            ( between(1, Count, _), once(helper_clause(Kind, Helper, Head, Body)) ),
            Clauses).

helper_clause(Kind, Helper, Head, ( Guard, Cut, Body, Recursion )) :-
    random_member(Pattern-Items, [[]-[], [X|T]-[term-X, list-T], [X|T]-[term-X, list-T],
                                  [X, Y|T]-[term-X, term-Y, list-T], T-[list-T], [X]-[term-X]]),
    random_member(Number, [N, N, N, 0, 1]),
    Known = [small-Number|Items],
    random_member(Guard, [true, true, Number > 0, Number =< 0, Number =:= 1, Number \== 0]),
    random_member(Cut, [true, true, !]),
    random_between(0, 1, Length),
    goals(Length, place(Kind, none, 1), Known, Scope, Body),
    term(Scope, 1, Item),
    (   Pattern \== T, Items = [_, _|_], maybe(0.8)
    ->  Call =.. [Helper, T, Less, Rest],
        random_member(Out, [Rest, [Item|Rest], [Item|Rest], [Item, X|Rest], f(Rest)]),
        random_member(Step, [Less = Number, Less is Number - 1]),
        random_member(After, [true, true, true, !, Rest \== []]),
        Recursion = ( Step, Call, After )
    ;   random_member(Out, [[], Item, [Item], _]),
        Recursion = true
    ),
    Head =.. [Helper, Pattern, Number, Out].

goals(0, _, Scope, Scope, true) :- !.
goals(Count, Place, Scope0, Scope, ( Goal, Goals )) :-
    goal(Place, Scope0, Scope1, Goal),
    Less is Count - 1,
    goals(Less, Place, Scope1, Scope, Goals).

goal(Place, Scope0, Scope, Goal) :-
    Place = place(Kind, Helper, Depth),
    (   Kind == control, Depth > 0, maybe(0.55)
    ->  Shallower is Depth - 1,
        compound_goal(place(Kind, Helper, Shallower), Scope0, Scope, Goal)
    ;   Kind == control, Helper \== none, maybe(0.3)
    ->  filled(helper(+list, +small, -term), Scope0, Scope, Call),
        Call =.. [_|Arguments],
        Goal =.. [Helper|Arguments]
    ;   ( Kind == control, maybe(0.9) -> Group = simple ; Kind == control -> Group = terms
        ; Group = Kind
        ),
        findall(Form, form(Group, Form), Forms),
        random_member(Form, Forms),
        filled(Form, Scope0, Scope, Goal)
    ).

% The parts share their variables, whether or not each of them binds those.
compound_goal(Place, Scope0, Scope, Goal) :-
    foldl(part(Place, Scope0), [A, B, C], Scope0, Scope2),
    % Variables that only some branches bind are no longer to be taken for numbers or lists.
    added(Scope0, Scope2, Own),
    foldl([_-Variable, Tail, [term-Variable|Tail]]>>true, Own, Scope0, Scope1),
    term(Scope1, 1, Template),
    random_member(_-Bound, Scope1),
    random_member(Goal,
                  [ ( A ; B ), ( A ; B ; C ), ( A -> B ; C ), ( A -> B ), ( A *-> B ; C ), \+ A,
                    ( A, ! ; B ), ( A ; B, !, C ), ( A -> B, ! ; C ), ( A, !, B ), once(( A, B )),
                    ignore(A), forall(A, B), call(( A, !, B )), ( \+ ( A, !, B ) -> C ; true ),
                    findall(Template, ( A, B ), New), findall(Template, ( A ; B ), New, [end]),
                    bagof(Template, A, New), setof(Template, Bound^( A, B ), New),
                    setof(Bound, A, New), aggregate_all(count, A, New),
                    aggregate_all(set(Template), A, New), catch(A, error(type_error(_, _), _), B)
                  ]),
    ( contains_var(New, Goal) -> Scope = [list-New|Scope1] ; Scope = Scope1 ).

part(Place, Outer, Goal, Scope0, Scope) :-
    random_between(1, 2, Length),
    ( maybe(0.3) -> Seen = Scope0 ; Seen = Outer ),
    goals(Length, Place, Seen, Wider, Goal),
    added(Seen, Wider, New),
    append(New, Scope0, Scope).

% In a form, +Type is a term of that type, -Type a new variable, and ?Type either. Now and then the
% mode or the type is wrong.
filled(Form, Scope0, Scope, Goal) :-
    (   compound(Form), Form =.. [Mode, Type], atom(Type), memberchk(Mode, [+, -, ?])
    ->  (   ( Mode == (-), maybe(0.9) ; Mode == (?), maybe(0.5) ; maybe(0.02) )
        ->  Scope = [Type-Goal|Scope0]
        ;   ( maybe(0.02) -> operand(term, Scope0, Goal) ; operand(Type, Scope0, Goal) ),
            Scope = Scope0
        )
    ;   compound(Form)
    ->  Form =.. [Name|Forms],
        foldl(filled_argument, Forms, Arguments, Scope0, Scope),
        Goal =.. [Name|Arguments]
    ;   Goal-Scope = Form-Scope0
    ).

filled_argument(Form, Goal, Scope0, Scope) :-
    filled(Form, Scope0, Scope, Goal).

operand(formula, Scope, Formula) :- !, formula(Scope, 2, Formula).
operand(term, Scope, Term) :- !, term(Scope, 2, Term).
operand(list, Scope, List) :-
    maybe(0.25),
    !,
    maplist(term(Scope, 1), [A, B]),
    variable_or_value(list, Scope, Tail),
    random_member(List, [[A], [A, B], [A|Tail], [A, B|_], [A, _, B]]).
operand(Type, Scope, Operand) :- variable_or_value(Type, Scope, Operand).

variable_or_value(Type, Scope, Operand) :-
    include(has_type(Type), Scope, Fitting),
    ( Fitting \== [], maybe(0.8) -> random_member(_-Operand, Fitting) ; value(Type, Operand) ).

has_type(Type, Own-_) :-
    ( Own == Type ; Own-Type == small-number ).

term(Scope, Depth, Term) :-
    (   Depth > 0, maybe(0.3)
    ->  Shallower is Depth - 1,
        maplist(term(Scope, Shallower), [A, B]),
        ( maybe(0.03) -> Term = [A|B] ; random_member(Term, [A-B, f(A), [A, B], g(A, _), f(A, A)]) )
    ;   maybe(0.8) -> random_member(_-Term, Scope)
    ;   value(term, Term)
    ).

formula(Scope, Depth, Formula) :-
    (   Depth > 0, maybe(0.8)
    ->  Shallower is Depth - 1,
        maplist(formula(Scope, Shallower), [A, B]),
        random_between(-2, 66, Few),
        random_member(Small, [-1, 0, 1, 2, 3, 0.5, 2.0]),
        random_member(Formula,
                      [ A + B, A - B, A * B, A / B, A // B, A mod B, A rem B, A div B, A rdiv B,
                        min(A, B), max(A, B), A ** Small, A ^ Small, 2 ** Few, A << Few, A >> Few,
                        A /\ B, A \/ B, A xor B, gcd(A, B), lcm(A, B), atan2(A, B), -A, +A, \A,
                        abs(A), sign(A), truncate(A), integer(A), round(A), floor(A), ceiling(A),
                        float(A), rational(A), numerator(A), denominator(A), msb(A), lsb(A),
                        popcount(A), sqrt(A), exp(A), log(A), sin(A), cos(A), atan(A), A * pi
                      ])
    ;   variable_or_value(number, Scope, Formula)
    ).

value(small, Value) :- random_between(-1, 4, Value).
value(number, Value) :-
    (   maybe(0.5)
    ->  random_between(-4, 7, Value)
    ;   maybe(0.4)
    ->  random_member(Bits, [30, 31, 32, 53, 59, 60, 61, 62, 63, 64]),
        random_between(-1, 1, Offset),
        random_member(Sign, [-1, 1]),
        Value is Sign * (1 << Bits) + Offset
    ;   random_member(Value, [ 0.0, -0.0, 0.5, -0.5, 1.0, 1.5, 2.5, -2.5, 0.1, 3.0, 1.0e16, 1.0e308,
                               0.49999999999999994, 5.0e-324, 9007199254740992.0, 1r2, -7r2, 2r3
                             ])
    ).
value(list, List) :-
    random_between(0, 5, Length),
    length(List, Length),
    random_member(Type, [small, small, term, pair]),
    maplist(value(Type), List).
value(pair, Key-Value) :-
    random_member(Key, [1, 2, 1.0, a, b]),
    value(small, Value).
value(term, Term) :-
    random_member(Term, [ 0, 1, 2, 1.0, 0.5, 1r2, -1, a, b, 'B', '', [], '[]', {}, 'é', '語', zz,
                          "a", "", f(a), f(b), g(a, b), 1-2, 1-a, 1+2, [a], [1, 2], [[]], '[|]'(1),
                          a(1, 1), 1152921504606846976, 18446744073709551616, d{a:1}, [a|b]
                        ]).

form(numbers, Form) :-
    member(Form, [ -number is +formula, -number is +formula, -number is +formula,
                   +formula < +formula, +formula =:= +formula, +formula >= +formula,
                   +number is +formula, ( -term = +number + +number, -number is +term * 2 ),
                   compare(-term, +number, +number), msort([+number, +number, +number], -list),
                   succ(?number, ?number), plus(?number, ?number, ?number),
                   divmod(+number, +number, -number, -number)
                 ]).
form(simple, Form) :-
    member(Form, [ member(-term, +list), member(-small, [0, 1]), between(1, 3, -small),
                   -term = +term, ?term = +term, +small =< +small, +term \== +term, +term \= +term,
                   nonvar(+term), -small is +small + 1, +list = [-term| -list],
                   append(-list, -list, +list), true, member(+term, [1, 2, _]), ?small = +small
                 ]).
form(terms, Form) :-
    member(Form,
           [ ?term = +term, +term = +term, +term \= +term, +term == +term, +term \== +term,
             +term @< +term, +term @>= +term, compare(?term, +term, +term), atom(+term),
             atomic(+term), number(+term), integer(+term), float(+term), compound(+term),
             callable(+term), string(+term), rational(+term), is_list(+term), ground(+term),
             nonvar(+term), functor(+term, -term, -small), functor(-term, +term, +small),
             arg(?small, +term, ?term), +term =.. -list, -term =.. [f| +list], -term =.. +list,
             copy_term(+term, -term), compound_name_arguments(+term, -term, -list),
             subsumes_term(+term, +term), length(+list, ?small), length(-list, +small),
             msort(+list, -list), sort(+list, -list), keysort(+list, -list),
             sort(1, @>=, +list, -list), sort(0, @>, +list, -list), sort(1, @<, +list, -list),
             sort(1, @>, +list, -list), predsort(compare, +list, -list),
             between(+small, +small, ?small), numlist(+small, +small, -list), member(?term, +list),
             memberchk(?term, +list), append(+list, +list, -list), append(-list, ?list, +list),
             append([+list, +list], -list), select(?term, +list, -list),
             select(+term, -list, +list), select(?term, +list, +term, -list),
             selectchk(+term, +list, -list), nth0(?small, +list, ?term), nth1(?small, +list, ?term),
             nth1(?small, +list, ?term, -list), nth0(+small, -list, +term, +list),
             last(+list, -term), reverse(+list, -list), permutation(+list, -list),
             flatten([+list, +term], -list), delete(+list, +term, -list),
             subtract(+list, +list, -list), union(+list, +list, -list),
             intersection(+list, +list, -list), list_to_set(+list, -list), sum_list(+list, -number),
             max_list(+list, -number), max_member(-term, +list), min_member(-term, +list),
             nextto(-term, -term, +list), same_length(+list, -list), clumped(+list, -list),
             pairs_keys_values(+list, -list, -list), transpose_pairs(+list, -list),
             group_pairs_by_key(+list, -list), ord_add_element(+list, +term, -list),
             ord_del_element(+list, +term, -list), ord_memberchk(+term, +list),
             ( sort(+list, S), select(?term, S, R), member(-term, +list), ord_memberchk(+term, R) ),
             ord_union(+list, +list, -list), ord_subtract(+list, +list, -list),
             ord_subset(+list, +list), maplist(succ, +list, -list), maplist(=(?term), +list),
             include(integer, +list, -list), exclude(==(+term), +list, -list),
             partition(@<(+term), +list, -list, -list), foldl(plus, +list, 0, -number),
             maplist([X, X - +term]>>true, +list, -list),
             foldl([X, Y, Z]>>( Z = [X|Y] ), +list, +list, -list),
             maplist({?term}/[X]>>( X @=< +term ), +list),
             ( list_to_assoc(+list, A), get_assoc(+term, A, -term) ),
             ( put_assoc(+term, t, 1, A), put_assoc(b, A, +term, B),
               put_assoc(+term, B, 0, -term)
             ),
             aggregate_all(sum(X), member(X, +list), -number),
             aggregate_all(max(X), member(X, +list), -number),
             aggregate_all(min(X, Y), nth1(Y, +list, X), -term),
             bagof(X, member(-term-X, +list), -list), setof(X, Y^member(X-Y, +list), -list),
             phrase(( [?term], ( [1] ; [] ) ), +list, -list), phrase(( [+term], [a] ), -list),
             get_dict(a, +term, -term), must_be(list, +term)
           ]).
