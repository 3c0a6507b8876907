:- module(web_work,
          [ prepare_work/0,
            work_for/3                  % +Request, +Class, :Goal
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [last/2]).
:- use_module('../core/errors', [refuse/3]).
:- use_module('../core/io/output', [aside/1]).
:- use_module('../core/runtime/native', [machine_free_memory/1, native_available/0]).
:- use_module('../core/runtime/settings', [thread_count/1]).
:- use_module('../core/runtime/threads',
              [amid/2, outcome/3, stop_thread/1, surroundings/1, take_outcome/2]).
:- use_module(connection, [client_has_gone/1, client_may_wait/1]).
:- use_module(reply, [refuse/4]).

/** <module> How much work the server does at once, and for whom

Each class of work has a few places and a queue. No route knows what a request will cost, so it
starts as light, and moves up a class when it has used up its processor time. If that class is full,
it stops, which frees its memory, and starts again when there is a place. A route keeps nothing, so
that is safe. Light requests therefore never queue behind heavy ones.

The work runs on a new thread, which the request's own thread watches, and signals only to stop it.
Kernels stop on that exception as on Ctrl-C, and a game's process is ended. library(thread_pool)
would not do: a thread cannot change its pool, and a request cannot leave a pool's queue.
*/

:- meta_predicate work_for(+, +, 0).

:- dynamic
    started/2,                          % heavy places, what the rule files left in their thread
    holder/2,                           % Thread, Class
    queued/2,                           % Thread, Class; the oldest first
    newest_is_next/1,                   % Class
    stopping/0.

max_seconds(20).
max_queued(256).

% Seconds of processor time, and the next class.
allowance(light, 0.03, medium).
allowance(medium, 0.5, heavy).

places(alone, _, Places) => Places = 1.
places(Class, Heavy, Places), memberchk(Class, [medium, heavy]) => Places = Heavy.
places(_, Heavy, Places) => Places is Heavy + 2.

%!  prepare_work is det.
%
%   One request may use every core, so more than a few at once would only slow each other.

prepare_work :-
    surroundings(Surroundings),
    thread_count(Cores),
    ( native_available -> machine_free_memory(Bytes) ; Bytes = 0 ),
    Places is max(1, min(min(4, Cores), Bytes >> 30)),
    assertz(started(Places, Surroundings)).

:- multifile parlour_home:before_stopping/0.

% SWI-Prolog may crash if a request joins its thread while halt/1 does, so all work ends first.
parlour_home:before_stopping :-
    assertz(stopping),
    once(( between(1, 500, _), ( holder(_, _) -> sleep(0.01), fail ; true ) )).

%!  work_for(+Request:list, +Class:oneof([light,alone,game,game_search]), :Goal) is semidet.
%
%   Calls Goal once to its end, perhaps after some false starts. Work that is `alone` is for rules
%   that use scratch space: it runs one request at a time, and is not stopped before its time is up.
%   The last two classes are for work in a game file's process, which is too costly to start again.
%
%   @error bad_input if it takes too long, the server is too busy, or the client has gone.

work_for(Request, Class, Goal) :-
    thread_self(Self),
    setup_call_cleanup(with_mutex(web_work, join(Self, Class)),
                       ( wait(Self, Request), watched(Class, Request, Goal, Ending) ),
                       with_mutex(web_work, leave(Self))),
    (   Ending = needs_place(Next)
    ->  work_for(Request, Next, Goal)
    ;   Ending = done(Outcome),
        take_outcome(Outcome, Goal)
    ).

turn_away :-
    refuse(503, ["Retry-After: 1"], "The server is too busy. Try again soon.", []).

has_room(Class) :-
    started(Heavy, _),
    places(Class, Heavy, Places),
    aggregate_all(count, holder(_, Class), Taken),
    Taken < Places.

join(Thread, Class) :-
    (   has_room(Class)
    ->  assertz(holder(Thread, Class))
    ;   aggregate_all(count, queued(_, Class), Queued),
        max_queued(Most),
        ( Queued < Most -> assertz(queued(Thread, Class)) ; turn_away )
    ).

wait(Self, Request) :-
    (   holder(Self, _)
    ->  ( stopping -> turn_away ; true )
    ;   client_may_wait(Request)
    ->  ignore(thread_get_message(Self, your_place, [timeout(0.1)])),
        wait(Self, Request)
    ;   turn_away
    ).

% A freed place goes to the oldest and to the newest in its queue by turns. So nobody starves, and
% a newcomer need not wait for a whole burst of earlier requests.
leave(Thread) :-
    retractall(queued(Thread, _)),
    (   retract(holder(Thread, Class)),
        findall(Other, queued(Other, Class), [Oldest|Others])
    ->  (   retract(newest_is_next(Class))
        ->  last([Oldest|Others], Next)
        ;   Next = Oldest,
            assertz(newest_is_next(Class))
        ),
        retractall(queued(Next, _)),
        assertz(holder(Next, Class)),
        thread_send_message(Next, your_place)
    ;   true
    ).

watched(Class, Request, Goal, Ending) :-
    get_time(Now),
    statistics(process_cputime, All),
    current_prolog_flag(stack_limit, Stacks),
    setup_call_cleanup(( message_queue_create(Queue),
                         aside(thread_create(run(Goal, Queue), Thread, [stack_limit(Stacks)]))
                       ),
                       watch(job(Queue, Request, Now), Class, used(0, Now, All), Ending),
                       ( dismiss(Thread, Ending), message_queue_destroy(Queue) )).

dismiss(Thread, Ending) :-
    ( subsumes_term(done(_), Ending) -> thread_join(Thread, _) ; stop_thread(Thread) ).

run(Goal, Queue) :-
    started(_, Surroundings),
    outcome(amid(Surroundings, Goal), Goal, Outcome),
    thread_send_message(Queue, Outcome).

watch(Job, Class, Before, Ending) :-
    Job = job(Queue, Request, Began),
    ( Class == light -> Pause = 0.01 ; Pause = 0.05 ),
    (   thread_get_message(Queue, Outcome, [timeout(Pause)])
    ->  Ending = done(Outcome)
    ;   charge(Before, After),
        After = used(Used, Now, _),
        (   max_seconds(Limit), Now - Began > Limit
        ->  refuse(422, "This takes over ~d seconds. The command line has no such limit.", [Limit])
        ;   ( stopping ; Class \== alone, client_has_gone(Request) )
        ->  turn_away
        ;   allowance(Class, Allowance, Next), Used > Allowance
        ->  ( move_up(Next) -> watch(Job, Next, After, Ending) ; Ending = needs_place(Next) )
        ;   watch(Job, Class, After, Ending)
        )
    ).

move_up(Class) :-
    thread_self(Self),
    with_mutex(web_work, ( has_room(Class), leave(Self), join(Self, Class) )).

% Kernels work on threads of their own, so a request is charged an even share of what the whole
% process uses. By the clock, a light request would be heavy on a busy machine.
charge(used(Before, Then, AllThen), used(Used, Now, All)) :-
    get_time(Now),
    statistics(process_cputime, All),
    aggregate_all(count, holder(_, _), Sharers),
    Used is Before + max((All - AllThen) / max(1, Sharers), (Now - Then) / 50).
