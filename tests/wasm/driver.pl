% Runs a plunit file under WebAssembly. A test that calls for a process, a thread, a time limit or
% the C library is skipped; any other failure, error or warning counts.
:- module(wasm_driver, [run_file/1]).
:- use_module(library(aggregate)).
:- use_module(library(lists)).
:- use_module(library(plunit)).
:- use_module(library(prolog_wrap)).
:- use_module('../../prolog/parlour/core/rules/engine', []).

:- dynamic lacked/0.

absent_library(process, [process_create/3, process_wait/2, process_kill/2]).
absent_library(time, [call_with_time_limit/2]).
absent_library(thread, [concurrent/3, concurrent_forall/2, concurrent_forall/3,
                        concurrent_maplist/2, concurrent_maplist/3]).

needs_more(system:thread_create(_, _, _)).
needs_more(parlour_native:missing_library).
needs_more(parlour_engine:must_have_kernel(_, _, _)).

lack :-
    assertz(lacked),
    throw(unavailable).

stand_in_for_libraries :-
    tmp_file(library, Folder),
    make_directory(Folder),
    forall(absent_library(Name, Exports), write_stand_in(Folder, Name, Exports)),
    asserta(user:file_search_path(library, Folder)).

write_stand_in(Folder, Name, Exports) :-
    format(atom(File), "~w/~w.pl", [Folder, Name]),
    setup_call_cleanup(
        open(File, write, Out),
        ( portray_clause(Out, (:- module(Name, Exports))),
          forall(( member(Predicate/Arity, Exports), functor(Head, Predicate, Arity) ),
                 portray_clause(Out, (Head :- wasm_driver:lack)))
        ),
        close(Out)).

:- multifile user:exception/3, user:message_hook/3.

user:exception(undefined_predicate, Predicate, _) :-
    strip_module(Predicate, _, Name/_),
    member(Prefix, [thread_, message_queue_]),
    sub_atom(Name, 0, _, _, Prefix),
    lack.

user:message_hook(Message, Kind, _) :-
    ( lacked ; Message = plunit(_), \+ memberchk(Kind, [error, warning]) ),
    !.

run_file(File) :-
    stand_in_for_libraries,
    forall(needs_more(Head), wrap_predicate(Head, wasm_driver, _, wasm_driver:lack)),
    load_files(user:File),
    statistics(errors, 0),
    findall(Unit:Name, listed_test(Unit, Name), Listed),
    list_to_set(Listed, Tests),
    findall(Outcome, ( member(Test, Tests), outcome(Test, Outcome) ), Outcomes),
    maplist(count_in(Outcomes), [passed, skipped, failed], [Passed, Skipped, Failed]),
    current_prolog_flag(version_data, swi(Major, Minor, Patch, _)),
    format("SWI-Prolog ~d.~d.~d: ~d passed, ~d skipped, ~d failed~n",
           [Major, Minor, Patch, Passed, Skipped, Failed]),
    Passed > 0,
    Failed =:= 0,
    statistics(warnings, 0).

% plunit has this from 9.1 on, and the linter may run on 9.0.
listed_test(Unit, Test) :-
    Listing =.. [current_test, Unit, Test, _, _, _],
    call(plunit:Listing).

outcome(Test, Outcome) :-
    retractall(lacked),
    (   catch(run_tests(Test), unavailable, fail), \+ lacked
    ->  Outcome = passed
    ;   lacked
    ->  Outcome = skipped
    ;   Outcome = failed
    ).

count_in(Outcomes, Outcome, Count) :-
    aggregate_all(count, member(Outcome, Outcomes), Count).
