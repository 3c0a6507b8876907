:- module(parlour_guard,
          [ within_limit/3,             % :Goal, +Steps, -Ending
            too_slow/2                  % +Seconds, +Steps
          ]).
:- use_module(library(prolog_wrap), []).
:- use_module('../errors', [interruption/1]).
:- use_module(threads, [interrupt_thread/2, thread_effort/3]).

/** <module> Calling a user's code, which may never end, or may call halt

A limit on inferences stops most loops at the same point on any machine. It misses arithmetic on
huge integers, where one inference may take seconds, so a watchdog thread looks at the processor
time too. Each thread has a flag for it to read: 0 outside a guarded call, and within one the count
of inferences at which it must end.
*/

:- meta_predicate within_limit(0, +, -).

:- dynamic watched/3.                   % Thread, its flag, what the watchdog saw last
:- volatile watched/3.
:- thread_local own_flag/1.

:- multifile prolog:error_message//1.

prolog:error_message(rules_halt) -->
    [ 'it calls halt, which would end Parlour' ].

%!  within_limit(:Goal, +Steps:positive_integer, -Ending:oneof([answered,endless])) is semidet.
%
%   Calls Goal once. It is `endless` if it takes more than Steps inferences or is too_slow/2, even
%   if it catches the exception that stops it.
%
%   @error rules_halt if Goal calls halt.

within_limit(Goal, Steps, Ending) :-
    ( own_flag(Flag) -> true ; begin_watching(Flag) ),
    get_flag(Flag, Outer),
    statistics(inferences, Before),
    Last is Before + Steps,
    setup_call_cleanup(( open_bag(Last), set_flag(Flag, Last) ),
                       ( outcome(Goal, Steps, Outcome), get_flag(Flag, Mark) ),
                       ( set_flag(Flag, Outer), close_bags(Last) )),
    statistics(inferences, After),
    (   Outcome = error(Error), interruption(Error)
    ->  throw(Error)
    ;   Mark == halted
    ->  throw(error(rules_halt, _))
    ;   ( Outcome == inference_limit_exceeded ; Mark == stopped ; After > Last )
    ->  Ending = endless
    ;   Outcome = error(Error)
    ->  throw(Error)
    ;   Outcome \== failed,
        Ending = answered
    ).

outcome(Goal, Steps, Outcome) :-
    (   catch(call_with_inference_limit(Goal, Steps, Outcome), Error, Outcome = error(Error))
    ->  true
    ;   Outcome = failed
    ).

% SWI-Prolog keeps the answers of findall/3 on a stack of bags. If the limit strikes just as a bag
% is to be closed, it stays open, and the caller's findall/3 would take it for its own. So a bag
% with a label goes underneath, and all are closed down to that one.
open_bag(Label) :-
    '$new_findall_bag',
    \+ '$add_findall_bag'(guarded_until(Label)).

close_bags(Label) :-
    '$collect_findall_bag'(Answers, []),
    '$destroy_findall_bag',
    ( Answers == [guarded_until(Label)] -> true ; close_bags(Label) ).

%!  too_slow(+Seconds:number, +Steps:nonneg) is semidet.
%
%   A call that has used so much processor time for so few inferences is taken to run away.

too_slow(Seconds, Steps) :-
    Seconds > 3 + Steps / 1.0e6.

begin_watching(Flag) :-
    thread_self(Self),
    ( current_prolog_flag(threads, true) -> thread_property(Self, id(Id)) ; Id = 1 ),
    atom_concat(parlour_guard_, Id, Flag),
    set_flag(Flag, 0),
    assertz(own_flag(Flag)),
    forall(current_prolog_flag(threads, true), with_mutex(parlour_guard, enrol(Self, Flag))).

enrol(Thread, Flag) :-
    retractall(watched(_, Flag, _)),
    assertz(watched(Thread, Flag, nothing)),
    (   is_thread(parlour_watchdog)
    ->  true
    ;   thread_create(watch, _, [alias(parlour_watchdog)])
    ).

watch :-
    repeat,
    (   thread_get_message(parlour_watchdog, stop, [timeout(0.5)])
    ->  !
    ;   with_mutex(parlour_guard,
                   forall(retract(watched(Thread, Flag, Seen)), ignore(look(Thread, Flag, Seen)))),
        fail
    ).

% If halt/1 has to abort a thread, SWI-Prolog 9.0 drops the output that is not yet flushed.
:- at_halt(stop_watching).

stop_watching :-
    (   current_prolog_flag(threads, true), is_thread(parlour_watchdog)
    ->  thread_send_message(parlour_watchdog, stop),
        thread_join(parlour_watchdog, _)
    ;   true
    ).

% A thread that has ended fails here, and so is forgotten.
look(Thread, Flag, Seen) :-
    thread_effort(Thread, Seconds, Steps),
    get_flag(Flag, Mark),
    (   Mark \== 0, Seen = seen(Mark, Then, Done)
    ->  assertz(watched(Thread, Flag, Seen)),
        (   ( atom(Mark) ; Steps > Mark ; too_slow(Seconds - Then, Steps - Done) )
        ->  ( integer(Mark) -> set_flag(Flag, stopped) ; true ),
            interrupt_thread(Thread, inference_limit_exceeded)
        ;   true
        )
    ;   assertz(watched(Thread, Flag, seen(Mark, Seconds, Steps)))
    ).

% The flag parlour_call passes to the threads that a rule starts, so they cannot halt either.
refuse_halt :-
    (   current_prolog_flag(parlour_call, Call), Call > 0
    ->  forall(( own_flag(Flag), \+ get_flag(Flag, 0) ), set_flag(Flag, halted)),
        throw(error(rules_halt, _))
    ;   true
    ).

:- public refuse_halt/0.

% A saved state runs this before it has restored the imports.
wrap_halt :-
    prolog_wrap:wrap_predicate(system:halt(_), parlour_guard, Halt,
                               ( parlour_guard:refuse_halt, Halt )).

:- initialization(wrap_halt, now).
