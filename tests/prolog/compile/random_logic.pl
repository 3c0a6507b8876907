% Seeded random programs of pure logic. A few variables are shared by every goal, so they are bound,
% aliased and freed again in all orders, and no goal can raise an error.
:- module(random_logic, [logic_program/2]).
% Autoloading could not finish within the limit on inferences.
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- use_module('../../../prolog/parlour/core/runtime/guard', [within_limit/3]).

% As random_program/3. Each answer shows all its variables, with those that are unbound numbered.
logic_program(Cases, Clauses) :-
    findall(Clause,
            (   between(1, Cases, Case),
                once(( repeat, case_clauses(Case, Own), backtracks(Case, Own) )),
                member(Clause, Own)
            ;   numbering(Clause)
            ),
            Clauses).

% Most random programs fail at once, which shows little.
backtracks(Case, Own) :-
    findall(Clause, numbering(Clause), Clauses, Own),
    in_temporary_module(Module,
                        ( set_module(Module:base(random_logic)),
                          forall(member(Clause, Clauses), assertz(Module:Clause))
                        ),
                        ( Move = Module:move(case(Case, 0, 0, 1, [1, 2], a), _, _),
                          within_limit(call_nth(Move, 2), 3000, answered)
                        )).

numbering(( numbered(Term, Number, Next) :- var(Term), !, Term = v(Number), Next is Number + 1 )).
numbering(( numbered(Term, First, Last) :- Term =.. [_|Parts],
            foldl(numbered, Parts, First, Last) )).

case_clauses(Case, [( move(State, Shown, Last) :- Body, numbered(Shown, 0, Last) )|Helpers]) :-
    State = case(Case, _, _, Given, List, _),
    atom_concat(helper_, Case, Helper),
    Shown = shown(A, B, C, D),
    random_between(2, 4, Length),
    goals(Length, 2, place([A, B, C, D, Given], [call(Helper, List)]), Body),
    random_between(1, 3, Count),
    findall(Clause, ( between(1, Count, _), helper_clause(Helper, Clause) ), Helpers).

% Helper(List, X, Y) may call itself on the tail of its list.
helper_clause(Helper, ( Head :- Body )) :-
    random_member(List-Items-Calls, [ []-[]-[], _-[]-[], [Item|Tail]-[Item]-[call(Helper, Tail)],
                                      [Item|Tail]-[Item]-[call(Helper, Tail)]
                                    ]),
    Variables = [_, _, _|Items],
    maplist(term(Variables, 1), [X, Y]),
    Head =.. [Helper, List, X, Y],
    random_between(0, 2, Length),
    goals(Length, 1, place(Variables, Calls), Front),
    ( Calls = [Call], maybe(0.6) -> called(Variables, Call, Last) ; Last = true ),
    Body = ( Front, Last ).

goals(0, _, _, true) :- !.
goals(Count, Depth, Place, ( Goal, Goals )) :-
    goal(Depth, Place, Goal),
    Less is Count - 1,
    goals(Less, Depth, Place, Goals).

goal(Depth, Place, Goal) :-
    Place = place(Variables, Calls),
    maplist(term(Variables, 1), [X, Y, Z]),
    maplist(random_member, [V, W], [Variables, Variables]),
    (   Depth > 0, maybe(0.5)
    ->  Shallower is Depth - 1,
        maplist(part(Shallower, Place), [A, B, C]),
        random_member(Goal,
                      [ ( A ; B ), ( A ; B ), ( A ; true ), ( true ; A ), ( A -> B ; C ),
                        ( A -> B ; true ), ( A *-> B ; C ), ( A *-> B ), \+ A, \+ \+ A, once(A),
                        ignore(A), forall(A, B), call(( A, !, B )), ( A, ! ; B ),
                        ( A, !, fail ; B ),
                        ( findall(X, A, Found), member(V, Found) ),
                        ( findall(X, ( A ; B ), Found), length(Found, Count), V = Count )
                      ])
    ;   Calls = [Call], maybe(0.25)
    ->  called(Variables, Call, Goal)
    ;   random_member(Goal,
                      [ V = X, V = X, V = W, X = Y, ( V = 1 ; V = 2 ), member(V, [X, Y, Z]),
                        ( between(0, 2, Number), V = Number ), memberchk(X, [Y, Z]), V \== X,
                        V == W,
                        V \= X, var(V), nonvar(V), ground(X), copy_term(X, V), !,
                        ( var(V) -> V = X ; true ), select(V, [X, Y], [W]),
                        maplist(=(V), [W, X]), append([V], [X], [W, Y])
                      ])
    ).

part(Depth, Place, Goal) :-
    random_between(1, 2, Length),
    goals(Length, Depth, Place, Goal).

called(Variables, call(Helper, List), Goal) :-
    maplist(term(Variables, 1), [X, Y]),
    Goal =.. [Helper, List, X, Y].

term(Variables, Depth, Term) :-
    (   Depth > 0, maybe(0.25)
    ->  maplist(term(Variables, 0), [X, Y]),
        random_member(Term, [f(X), X-Y, [X, Y]])
    ;   maybe(0.75)
    ->  random_member(Term, Variables)
    ;   random_member(Term, [1, 2, a])
    ).
