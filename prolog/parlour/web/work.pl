:- module(web_work,
          [ prepare_work/0,
            heavy_places/3,             % +Cores, +FreeBytes, -Places
            work_for/3                  % +Request, +Class, :Goal
          ]).
:- use_module('../core/errors', [refuse/3]).
:- use_module('../core/runtime/native', [machine_free_memory/1, native_available/0]).
:- use_module('../core/io/output', [aside/1]).
:- use_module('../core/runtime/settings', [thread_count/1]).
:- use_module('../core/runtime/threads',
              [amid/2, outcome/3, stop_thread/1, surroundings/1, take_outcome/2]).
:- use_module('../game/process/apart', [seconds_apart/2]).
:- use_module(connection, [client_has_gone/1, client_has_stopped_sending/1]).
:- use_module(places, [change_place/1, open_places/1, places_taken/1, with_place/3]).
:- use_module(reply, [refuse/4]).

/** <module> How much work the server does at once, and for whom

No route knows what a request will cost, so each starts as light, and moves up a class when it has
used up its allowance. If that class has no free place, it stops, which frees its memory, and starts
again when there is one: a route keeps nothing, so that is safe. Light requests therefore never
queue behind heavy ones.

The work runs on a new thread, which the request's own thread watches. It is signalled only to stop
it. Kernels stop on that exception as on Ctrl-C, and a game's process is ended.
*/

:- meta_predicate work_for(+, +, 0).

:- dynamic
    loaded_amid/1,                      % what the rule files left in the thread that loaded them
    stopping/0.

max_seconds(20).

% Seconds of processor time, and the next class.
allowance(light, 0.03, medium).
allowance(medium, 0.5, heavy).

check_every_seconds(Class, Seconds) :-
    ( Class == light -> Seconds = 0.01 ; Seconds = 0.05 ).

%!  prepare_work is det.

prepare_work :-
    surroundings(Surroundings),
    retractall(stopping),
    retractall(loaded_amid(_)),
    assertz(loaded_amid(Surroundings)),
    thread_count(Cores),
    ( native_available -> machine_free_memory(Bytes) ; Bytes = 0 ),
    heavy_places(Cores, Bytes, Places),
    Light is 2 + Places,
    open_places([light-Light, medium-Places, heavy-Places, alone-1]).

:- multifile parlour_home:before_stopping/0.

% SWI-Prolog may crash if a request joins its thread while halt/1 does, so all work ends first.
parlour_home:before_stopping :-
    assertz(stopping),
    once(( between(1, 500, _), ( places_taken(0) -> true ; sleep(0.01), fail ) )).

%!  heavy_places(+Cores:positive_integer, +FreeBytes:nonneg, -Places:positive_integer) is det.
%
%   One request may use every core, so more than a few at once would only slow each other.

heavy_places(Cores, FreeBytes, Places) :-
    Places is max(1, min(min(4, Cores), FreeBytes >> 30)).

%!  work_for(+Request:list, +Class:oneof([light,alone]), :Goal) is semidet.
%
%   Calls Goal once to its end, perhaps after some false starts. Work that is `alone` is for rules
%   that use scratch space: it runs one request at a time, and is not stopped before its time is up.
%
%   @error bad_input if it takes too long, the server is too busy, or the client has gone.

work_for(Request, Class, Goal) :-
    catch(work_as(Class, Request, Goal), no_place,
          refuse(503, ["Retry-After: 1"], "The server is too busy. Try again soon.", [])).

work_as(Class, Request, Goal) :-
    with_place(Class, still_wanted(Request), watched(Class, Request, Goal, Ending)),
    ended(Ending, Request, Goal).

% A client that cannot be asked may keep a place that it has, but not wait for one.
still_wanted(Request) :-
    \+ client_has_gone(Request),
    \+ ( memberchk(http_version(1-0), Request), client_has_stopped_sending(Request) ).

ended(done(Outcome), _, Goal) => take_outcome(Outcome, Goal).
ended(needs_place(Class), Request, Goal) => work_as(Class, Request, Goal).
ended(unwanted, _, _) => throw(no_place).
ended(too_long, _, _) =>
    max_seconds(Limit),
    refuse(422, "This takes over ~d seconds. The command line has no such limit.", [Limit]).

watched(_, _, _, unwanted) :-
    stopping,
    !.
watched(Class, Request, Goal, Ending) :-
    get_time(Now),
    statistics(process_cputime, All),
    max_seconds(Limit),
    Deadline is Now + Limit,
    current_prolog_flag(stack_limit, Stacks),
    Job = job(Thread, Queue, Request, Deadline),
    setup_call_cleanup(( message_queue_create(Queue),
                         aside(thread_create(run(Goal, Queue), Thread, [stack_limit(Stacks)]))
                       ),
                       watch(Job, Class, used(0, Now, All), Ending),
                       ( dismiss(Thread, Ending), message_queue_destroy(Queue) )).

dismiss(Thread, Ending) :-
    ( subsumes_term(done(_), Ending) -> thread_join(Thread, _) ; stop_thread(Thread) ).

run(Goal, Queue) :-
    loaded_amid(Surroundings),
    outcome(amid(Surroundings, Goal), Goal, Outcome),
    thread_send_message(Queue, Outcome).

watch(Job, Class, Before, Ending) :-
    Job = job(Thread, Queue, Request, Deadline),
    check_every_seconds(Class, Seconds),
    (   thread_get_message(Queue, Message, [timeout(Seconds)])
    ->  Ending = done(Message)
    ;   charge(Before, After),
        After = used(Here, Now, _),
        seconds_apart(Thread, Apart),
        (   Now > Deadline
        ->  Ending = too_long
        ;   ( stopping ; Class \== alone, client_has_gone(Request) )
        ->  Ending = unwanted
        ;   allowance(Class, Most, Next), ( Apart > 0 -> Apart > Most ; Here > Most )
        ->  ( change_place(Next) -> watch(Job, Next, After, Ending) ; Ending = needs_place(Next) )
        ;   watch(Job, Class, After, Ending)
        )
    ).

% Kernels work on threads of their own, so a request is charged an even share of what the whole
% process uses. By the clock, a light request would be heavy on a busy machine.
charge(used(Before, Then, AllThen), used(Used, Now, All)) :-
    get_time(Now),
    statistics(process_cputime, All),
    places_taken(Sharers),
    Used is Before + max((All - AllThen) / Sharers, (Now - Then) / 50).
