:- module(game_leftovers,
          [ must_be_alone/1             % +Module
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/rules/calls', [reached/4]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/reading', [open_text/2]).
:- use_module(file, [game_file/2]).
:- use_module(purity, [scope_roots/3]).

/** <module> What an earlier game has left at the toplevel

Consulting a second game replaces only the predicates that both define. The first one's weight/3, or
its facts of a dynamic predicate, would silently become part of the second.
*/

%!  must_be_alone(+Module:atom) is det.
%
%   @error bad_input if a consulted game uses a clause from a file whose move/3 it has replaced.

must_be_alone(Module) :-
    (   \+ game_file(Module, _),
        scope_roots(Module, everything, Roots),
        reached(Roots, [], Predicates, _),
        setof(Head, clause_from(Module, Predicates, Head, File), [Left|_]),
        \+ clause_from(Module, [Module:move(_, _, _)], _, File),
        defines_moves(Module, File)
    ->  functor(Left, Name, Arity),
        bad_input("~q is left over from another game, and would count in this one. Type \c
                   unload_file(~q) and consult this game again, or give its file in place of ~q.",
                  [Name/Arity, File, Module])
    ;   true
    ).

clause_from(Module, Predicates, Head, File) :-
    member(Module:Head, Predicates),
    nth_clause(Module:Head, _, Clause),
    clause_property(Clause, source(File)).

defines_moves(Module, File) :-
    exists_file(File),
    setup_call_cleanup(open_text(File, In), reads_move(In, Module), close(In)).

reads_move(In, Module) :-
    repeat,
    read_term(In, Term, [module(Module), syntax_errors(quiet)]),
    forall(Term = (:- encoding(Encoding)), set_stream(In, encoding(Encoding))),
    memberchk(Term, [end_of_file, move(_, _, _), ( move(_, _, _) :- _ )]),
    !,
    Term \== end_of_file.
