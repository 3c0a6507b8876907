:- module(parlour_rule_files,
          [ load_rules/1,               % +File
            unload_rules/1,             % +File
            with_rules/2,               % +Files, :Goal
            load_program/1,             % +File
            load_program/3              % +File, +Module:Name, +Options
          ]).
:- use_module(library(error), [must_be/2]).
:- use_module(blame, [clause_refused/3, first_clause/2]).
:- use_module('../errors', [at_line/3, bad_input/2, error_text/2, interruption/1]).
:- use_module('../runtime/guard', [within_limit/3]).
:- use_module(hook_names, [unprefixed_hook/3]).
:- use_module(hooks, [must_be_hooks/1, rule_hook/2]).
:- use_module('../io/examples', [file_or_example/3]).
:- use_module('../io/reading', [with_text/3]).
:- use_module(rule_books, [rule_book/2]).
:- use_module('../runtime/settings', [with_settings/2]).
:- use_module(sources, [noting_sources/2, note_source/2]).

/** <module> Loading a user's rule file

A rule file is consulted into `user`, like any program. Loading it here adds the checks that a
toplevel leaves to the person watching, and keeps nothing of a file that fails them.
*/

:- meta_predicate with_rules(+, 0).
:- thread_local load_error/1.

max_load_inferences(50 000 000).

%!  load_rules(+File:text) is det.
%
%   The rules in File, or in the example of that name, hold from now on, in every thread.
%
%   @error bad_input, naming the file and the line, if the file has an error or a misspelt hook.

load_rules(Given) :-
    file_or_example(rules, Given, File),
    absolute_file_name(File, Path),
    catch(( load_program(File), must_be_rules(Path) ), Error, ( unload_file(Path), throw(Error) )).

%!  unload_rules(+File:text) is det.

unload_rules(Given) :-
    file_or_example(rules, Given, File),
    absolute_file_name(File, Path),
    unload_file(Path).

%!  with_rules(+Files:list(text), :Goal) is semidet.
%
%   Calls Goal once with Files loaded. Other threads see those rules meanwhile.

with_rules(Files, Goal) :-
    must_be(list, Files),
    with_mutex(parlour_rules, with_each_file(Files, Goal)).

with_each_file([], Goal) :-
    once(Goal).
with_each_file([File|Files], Goal) :-
    load_rules(File),
    call_cleanup(with_each_file(Files, Goal), unload_rules(File)).

%!  load_program(+File:text) is det.
%!  load_program(+File:text, +Source:compound, +Options:list) is det.
%
%   Consults any file of a user's: into `user`, or as the Source
%   `Module:Name` with the Options of load_files/2.
%
%   @error bad_input, naming the line, for the first error in it.

load_program(File) :-
    absolute_file_name(File, Path),
    load_program(File, user:Path, []).

% A program may load another, which is then watched by the same listener.
load_program(File, Name, Options) :-
    nb_current(parlour_checked_load, true),
    !,
    load_text(File, Name, Options).
load_program(File, Name, Options) :-
    absolute_file_name(File, Path),
    max_load_inferences(Limit),
    retractall(load_error(_)),
    Listen = ( user:thread_message_hook(Term, Kind, Lines) :-
                   parlour_rule_files:heard(Term, Kind, Lines) ),
    % With this flag, SWI-Prolog 9.0 loses the first goal of p(X, Y) :- Y = g(_), X = f(Y).
    current_prolog_flag(optimise_unify, Optimise),
    Load = noting_sources(Path, load_text(File, Name, Options)),
    setup_call_cleanup(( asserta(Listen, Listening),
                         nb_setval(parlour_checked_load, true),
                         set_prolog_flag(optimise_unify, false)
                       ),
                       catch(with_settings([], within_limit(Load, Limit, End)),
                             error(rules_halt, _),
                             directive_halts(Path)),
                       ( set_prolog_flag(optimise_unify, Optimise),
                         nb_setval(parlour_checked_load, false),
                         erase(Listening)
                       )),
    !,
    (   current_prolog_flag(iso, true)
    ->  set_prolog_flag(iso, false),
        bad_input("~w sets the flag iso, under which Parlour may not read its clauses. Leave that \c
                   directive out.", [Path])
    ;   load_error(Error)
    ->  throw(Error)
    ;   End == endless
    ->  bad_input("~w: a directive does not end. Does it loop?", [Path])
    ;   true
    ).

% The loader has named the line, unless the directive has caught the error.
directive_halts(Path) :-
    ( load_error(_) -> true ; bad_input("~w: a directive calls halt.", [Path]) ).

% Unless the stream has the name of the source, its initialization/1 goals are never run.
load_text(File, Module:Name, Options) :-
    absolute_file_name(File, Path),
    with_text(File, In, ( note_source(Path, In),
                          set_stream(In, file_name(Name)),
                          load_files(Module:Name, [stream(In)|Options])
                        )).

:- public heard/3.

% A warning of bytes that cannot be decoded is left to reading.pl.
heard(Term, Kind, Lines) :-
    Term \= io_warning(_, _),
    (   Kind == error
    ;   Kind == warning, ( Term = goal_failed(_, _) ; load_error(_) )
    ),
    !,
    catch(complain(Term, Lines), Error, assertz(load_error(Error))).

complain(Term, _) :-
    interruption(Term),
    throw(Term).
complain(Term, Lines) :-
    (   Term = error(_, _)
    ->  error_text(Term, Text)
    ;   with_output_to(string(Printed), print_message_lines(current_output, '', Lines)),
        normalize_space(string(Text), Printed)
    ),
    (   error_place(Term, File, Line)
    ->  at_line(File, Line, bad_input("~w", [Text]))
    ;   bad_input("~w", [Text])
    ).

error_place(error(syntax_error(_), Place), File, Line) :-
    nonvar(Place),
    (   Place = file(File, Line, _, _)
    ;   Place = stream(Stream, Line, _, _), stream_property(Stream, file_name(File))
    ).
error_place(_, File, Line) :-
    source_location(File, Line).

must_be_rules(Path) :-
    forall(rule_book(Game, _), ( rule_hook(Game, _) -> must_be_hooks(Game) ; true )),
    forall(( source_file(Module:Head, Path), unprefixed_hook(Module:Head, Clause, Advice) ),
           clause_refused(Clause, "~w", [Advice])),
    (   source_file(Module:Head, Path),
        Module \== system,                      % where consulting another file is recorded
        \+ ( rule_hook(Game, _), source_file(Game:_, Path) )
    ->  functor(Head, Name, Arity),
        first_clause(Module:Head, Clause),
        clause_refused(Clause, "~q is not a hook, and the file has none. A hook is named after \c
                                its game, as in tempo:die(...).", [Name/Arity])
    ;   true
    ).
