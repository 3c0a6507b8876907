:- module(web_solutions, []).
:- use_module(library(apply), [exclude/3, maplist/2]).
:- use_module(library(lists), [append/3]).
:- use_module(library(option), [option/2]).
:- autoload(library(prolog_stream), [open_prolog_stream/4]).
:- use_module('../core/errors', [error_text/2, interruption/1, refuse/3]).
:- use_module('../core/io/json', [truth/2]).
:- use_module('../core/runtime/native', [machine_free_memory/1]).
:- use_module('../core/runtime/progress', [with_progress_listener/2]).
:- use_module('../core/runtime/settings', [thread_count/1]).
:- use_module('../core/runtime/threads', [interrupt_thread/1]).
:- use_module('../game/analysis/questions', [asked_apart/4]).
:- use_module('../game/process/apart', [apart/3]).
:- use_module('../period5', [period5_solve/2]).
:- use_module('../period5/analysis/solution', [readiness/2]).

/** <module> Solving Period 5 and game files while the server goes on answering

A page starts an `automatic` solve by itself, within a small limit, and a person may start one that
is `asked` for. One of each kind runs at a time, and an automatic one gives way to any newcomer.

A game is known by a key, which holds the fingerprint of a game file's rules. So after an edit,
nothing that was found or begun counts for it.
*/

:- dynamic
    solving/3,                          % Kind, Key, Thread
    running/1,                          % Key of one that may be interrupted, which is done once
    latest/2,                           % Key, a dict of progress
    ending/2.                           % Key, how its last solve ended without a solution
:- thread_local own_key/1.

:- multifile web_api:added_route/3, parlour_home:before_stopping/0.
:- public solve/3, status/3, stream_write/2, stream_close/1.

% The most states of a game file, and the most MiB.
limits(automatic, 2 500 000, 1024).
limits(asked, 100 000 000, 2048).

web_api:added_route(Group, solution, _{run:web_solutions:status(Group)}) :-
    group(Group).
web_api:added_route(Group, solve, _{run:web_solutions:solve(Group), methods:[post], options:All}) :-
    group(Group),
    All = [ option(cancel, switch, "Stop the solve that is under way."),
            option(automatic, switch, "Start only if the game is to be solved unasked.")
          ].

group(period5).
group(game).

parlour_home:before_stopping :-
    stop(_, _).

% If a solve ends meanwhile, its game would seem to be neither solved nor being solved.
status(Group, Options, Status) :-
    repeat,
    get_flag(web_solutions_ended, Ended),
    game(Group, Options, Game),
    game_status(Game, Status),
    get_flag(web_solutions_ended, Ended),
    !.

solve(Group, Options, Status) :-
    game(Group, Options, Game),
    forall(Game = unsolved(Key, _, _), with_mutex(web_solutions_start, obey(Options, Key, Game))),
    status(Group, Options, Status).

obey(Options, Key, Game) :-
    game_status(Game, Status),
    (   option(cancel(true), Options)
    ->  forall(solving(_, Key, _), ( stop(_, Key), end(Key, cancelled) ))
    ;   option(automatic(true), Options)
    ->  forall(get_dict(automatic, Status, true), start(automatic, Game))
    ;   _{building:false, unavailable:null} :< Status
    ->  start(asked, Game)
    ;   true
    ).

% Game is `built`, unavailable(Reason), or unsolved(Key, Work, Manner). Manner is `automatic`,
% `asked` or damaged(Why).
game(period5, Options, Game) :-
    % Here the rules are tabulated, so the build need not ask them beside the next request.
    readiness(Options, Readiness),
    (   Readiness = unsolved(Key, Own, Manner)
    ->  Game = unsolved(period5(Key), period5(Own), Manner)
    ;   Game = Readiness
    ).
game(game, Given, Game) :-
    exclude(subsumes_term(moves(_)), Given, Options),
    option(file(File), Options),
    asked_apart(File, Options, readiness, Readiness),
    (   Readiness = unsolved(Rules-Start)
    ->  Game = unsolved(game(File, Rules, Start), game(File, Rules-Start, Options), automatic),
        forall(( solving(_, game(File, Earlier, _), _), Earlier \== Rules ),
               stop(_, game(File, Earlier, _)))
    ;   Game = Readiness
    ).

game_status(Game, Status) :-
    with_mutex(web_solutions, findall(Fields, once(fields(Game, Fields)), [Own])),
    put_dict(Own, _{ built:false, building:false, progress:null, error:null, unavailable:null,
                     automatic:false, note:null
                   },
             Status).

fields(built, _{built:true}).
fields(unavailable(Reason), _{unavailable:Reason}).
fields(unsolved(Key, _, Manner), Fields) :-
    (   solving(_, Key, _)
    ->  ( latest(Key, Progress) -> true ; Progress = null ),
        Fields = _{building:true, progress:Progress}
    ;   ending(Key, Ending)
    ->  ending_fields(Ending, Fields)
    ;   Manner = damaged(Why)
    ->  Fields = _{error:Why}
    ;   truth(Manner == automatic, Automatic),
        Fields = _{automatic:Automatic}
    ).

ending_fields(cancelled, _{}).
ending_fields(error(Text), _{error:Text}).
ending_fields(unavailable(Reason), _{unavailable:Reason}).
ending_fields(too_large(automatic, States, _), _{note:Note}) :-
    format(string(Note), "This game is too large to solve unasked, which stops at ~D states. To \c
                          go further may take minutes, and it may still be too large.", [States]).
ending_fields(too_large(asked, States, Memory), _{unavailable:Reason}) :-
    format(string(Reason), "This game is too large to solve here: it needs more than ~D states or \c
                            ~D MiB.", [States, Memory]).

start(Kind, unsolved(Key, Work, _)) :-
    (   Kind == asked, solving(asked, Other, _)
    ->  ( Other = game(File, _, _) -> file_base_name(File, Name) ; Name = "Period 5" ),
        refuse(409, "Another solution is being built, for ~w. Cancel that, or try again when it \c
                     is done.", [Name])
    ;   stop(automatic, _),
        thread_count(Cores),
        % Play goes on meanwhile, and nobody has chosen to slow it.
        ( Kind == automatic -> Threads is max(1, Cores - 1) ; Threads = Cores ),
        with_mutex(web_solutions, sig_atomic(launch(Kind, Key, work(Work, Kind, Threads))))
    ).

launch(Kind, Key, Work) :-
    retractall(ending(Key, _)),
    thread_create(run(Key, Work), Thread, [detached(true), at_exit(ended(Key))]),
    assertz(solving(Kind, Key, Thread)).

run(Key, Work) :-
    assertz(own_key(Key)),
    catch(( assertz(running(Key)), call(Work, Ending), retractall(running(Key)) ), Error,
          ( interruption(Error) -> Ending = none ; error_text(Error, Text), Ending = error(Text) )),
    ( memberchk(Ending, [none, built]) -> true ; end(Key, Ending) ).

work(period5(Options), _, Threads, Ending) :-
    catch(( with_progress_listener(record, period5_solve([threads(Threads)|Options], _)),
            Ending = built
          ),
          error(bad_input(Why), Context),
          ( Context == too_large -> Ending = unavailable(Why) ; Ending = error(Why) )).
work(game(File, Identity, Given), Kind, Threads, Ending) :-
    limits(Kind, States, Most),
    machine_free_memory(Free),
    Memory is max(1, min(Most, Free >> 21)),
    append([max_states(States), memory(Memory), threads(Threads)], Given, Options),
    % As a dialogue, it prints its progress here, and its process ends and frees its memory.
    Goal = game_setup:with_game(File, Options, Opening,
                                game_questions:make_ready(Opening, Options, Solved-Readiness)),
    current_output(Out),
    open_prolog_stream(web_solutions, write, Reports, []),
    setup_call_cleanup(set_output(Reports),
                       apart(File, =(""), Goal),
                       ( set_output(Out), close(Reports, [force(true)]) )),
    (   Solved \== Identity -> Ending = none
    ;   Readiness = unsolved(_) -> Ending = too_large(Kind, States, Memory)
    ;   Ending = Readiness
    ).

stream_write(_, Line) :-
    forall(( catch(term_string(Report, Line), error(syntax_error(_), _), fail), is_dict(Report) ),
           record(Report)).

stream_close(_).

record(Report) :-
    own_key(Key),
    with_mutex(web_solutions, ( retractall(latest(Key, _)), assertz(latest(Key, Report)) )).

end(Key, Ending) :-
    with_mutex(web_solutions, ( retractall(ending(Key, _)), assertz(ending(Key, Ending)) )).

ended(Key) :-
    with_mutex(web_solutions,
               ( flag(web_solutions_ended, Count, Count + 1),
                 maplist(retractall, [running(Key), latest(Key, _), solving(_, Key, _)])
               )).

% Interrupts those solves, and waits until they have removed their partial files.
stop(Kind, Key) :-
    forall(solving(Kind, Key, Thread),
           once(( repeat,
                  sig_atomic(forall(retract(running(Key)), interrupt_thread(Thread))),
                  ( solving(_, _, Thread) -> sleep(0.01), fail ; true )
                ))).
