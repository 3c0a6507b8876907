:- module(game_sicstus_do_loops,
          [ do_loop/3,                  % +Iterators, +Body, -Goal
            auxiliary_goal/3            % +Shared, +Body, -Goal
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, append/3]).
:- use_module(library(prolog_code), [comma_list/2]).

/** <module> SICStus Prolog's `( Iterators do Body )`, which SWI-Prolog's emulation of it lacks

A loop becomes a predicate of two clauses, one that stops and one that takes a step, as in Joachim
Schimpf's "Logical Loops" (2002). So the body sees only the variables that an iterator names.
*/

%!  do_loop(+Iterators:callable, +Body:callable, -Goal:callable) is semidet.
%
%   For goal expansion: compiles the loop's predicate, which Goal calls.

do_loop(Iterators, Body, Goal) :-
    nonvar(Iterators),
    comma_list(Iterators, List),
    maplist(nonvar, List),
    maplist(iterator, List, Parts),
    maplist(part(Parts), [1, 2, 3, 4, 5, 6], [Before, First, Last, This, Step, Next]),
    auxiliary_name(do(Iterators, Body), Name),
    maplist(named(Name), [First, Last, This, Next], [Call, Stop, Head, Again]),
    append(Before, [Call], Calls),
    append(Step, [Body, Again], Steps),
    maplist(comma_list, [Start, Whole], [Calls, Steps]),
    compile_auxiliary(Name, [(Stop :- !), (Head :- Whole)]),
    maplist(outer, List, Outer),
    auxiliary_goal(Outer, Start, Goal).

% What an iterator takes from the clause around the loop.
outer(fromto(First, _, _, Last), First-Last) :- !.
outer(foreacharg(_, Term, _), Term) :- !.
outer(Iterator, Outer) :-
    Iterator =.. [Name, Local|Others],
    ( Name == param -> Outer = [Local|Others] ; Outer = Others ).

part(Parts, Place, All) :-
    maplist(arg(Place), Parts, Lists),
    append(Lists, All).

named(Name, Arguments, Goal) :-
    Goal =.. [Name|Arguments].

% loop(Goals before, Arguments at first, at the end, in a step, Goals of a step, Arguments next).
iterator(fromto(First, In, Out, Last), loop([], [First, Last], [L, L], [In, M], [], [Out, M])).
iterator(foreach(Item, List), loop([], [List], [[]], [[Item|Rest]], [], [Rest])).
iterator(foreacharg(Item, Term), Loop) :-
    iterator(foreacharg(Item, Term, _), Loop).
iterator(foreacharg(Item, Term, Index),
         loop([Term =.. [_|List]], [List, 1], [[], _], [[Item|Rest], Index],
              [Next is Index + 1], [Rest, Next])).
iterator(count(Index, From, To),
         loop([Zero is integer(From) - 1], [Zero, To], [L, L], [Old, M],
              [Index is Old + 1], [Index, M])).
iterator(for(Index, From, To),
         loop([First is integer(From), Stop is max(First, integer(To) + 1)], [First, Stop], [L, L],
              [Index, M], [Next is Index + 1], [Next, M])).
iterator(Shared, loop([], [Shared], [_], [Shared], [], [Shared])) :-
    functor(Shared, param, _).

%!  auxiliary_goal(+Shared, +Body:callable, -Goal:callable) is det.
%
%   For goal expansion: Goal calls Body through a new predicate, and so hides all its variables but
%   those of Shared.

auxiliary_goal(Shared, Body, Goal) :-
    term_variables(Shared, Variables),
    auxiliary_name(Variables-Body, Name),
    Goal =.. [Name|Variables],
    compile_auxiliary(Name, [(Goal :- Body)]).

% Name is the same for every variant of Term in one file. Another file gets a predicate of its own,
% since this one goes when its file is unloaded.
auxiliary_name(Term, Name) :-
    prolog_load_context(source, File),
    copy_term_nat(File-Term, Plain),
    variant_sha1(Plain, Hash),
    atom_concat('__aux_', Hash, Name).

% Clauses define Name, unless the file has done so already.
compile_auxiliary(Name, Clauses) :-
    prolog_load_context(module, Module),
    (   current_predicate(Name, Module:Head),
        clause(Module:Head, _)
    ->  true
    ;   maplist(expanded, Clauses, Expanded),
        compile_aux_clauses(Expanded)
    ).

expanded(Clause, Expanded) :-
    copy_term_nat(Clause, Plain),
    expand_term(Plain, Expanded).
