:- module(game_study_workers,
          [ map_on_threads/5            % +Threads, :Goal, +Jobs, +Before/Total, -Results
          ]).
:- use_module(library(apply), [foldl/5, maplist/2, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3, reverse/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../core/runtime/progress', [progress/3]).
:- use_module('../../core/runtime/threads',
              [amid/2, cancel_thread/1, outcome/3, surroundings/1, take_outcome/2]).

/** <module> Sharing the rows of a study among threads, while the caller shows the progress
*/

:- meta_predicate map_on_threads(+, 2, +, +, -).

%!  map_on_threads(+Threads:positive_integer, :Goal, +Jobs:list, +Count:compound,
%!                 -Results:list) is semidet.
%
%   As maplist/3. The last jobs are begun first, since the larger values of a setting tend to make
%   larger games. Count is Before/Total, the rows that are done already and in all. A result
%   row(_, _) adds to them, and their number is the first figure of the progress.

map_on_threads(Threads, Goal, Jobs, Count, Results) :-
    (   current_prolog_flag(threads, true)
    ->  findall(job(Place, Job), nth1(Place, Jobs, Job), Numbered),
        reverse(Numbered, Backwards),
        setup_call_cleanup(maplist(message_queue_create, [Open, Done]),
                           ( forall(member(Job, Backwards), thread_send_message(Open, Job)),
                             surroundings(Surroundings),
                             Work = amid(Surroundings, work(Goal, Open, Done)),
                             with_workers(Threads, Threads, Work,
                                          call_cleanup(collect(Jobs, Done, Count, Found),
                                                       drain(Open)))
                           ),
                           maplist(message_queue_destroy, [Open, Done])),
        keysort(Found, Sorted),
        pairs_values(Sorted, Results)
    ;   foldl(unthreaded(Goal), Jobs, Results, Count, _)
    ).

unthreaded(Goal, Job, Result, Before, After) :-
    show_count(Before),
    call(Goal, Job, Result),
    counting(Result, Before, After).

show_count(Done/Total) :-
    progress(Done, Total, [Done, Total, 0, 0]).

counting(Result, Before/Total, After/Total) :-
    ( Result = row(_, _) -> After is Before + 1 ; After = Before ).

with_workers(0, _, _, Goal) :-
    !,
    once(Goal).
with_workers(Left, Threads, Work, Goal) :-
    % If a rule recurses without end, all the workers fill their stacks at once.
    current_prolog_flag(stack_limit, Limit),
    Share is max(Limit // Threads, min(Limit, 256 000 000)),
    Fewer is Left - 1,
    setup_call_cleanup(thread_create(Work, Thread, [stack_limit(Share), c_stack(16 000 000)]),
                       with_workers(Fewer, Threads, Work, Goal),
                       cancel_thread(Thread)).

% A rule may swallow the exception that stops its worker, which must then find nothing more to do.
drain(Open) :-
    ( thread_get_message(Open, _, [timeout(0)]) -> drain(Open) ; true ).

% Each job is undone by failing, which lets go of its graph. With a megabyte of room, most then need
% no garbage collection.
work(Goal, Open, Done) :-
    set_prolog_stack(global, min_free(131 072)),
    repeat,
    (   thread_get_message(Open, job(Place, Job), [timeout(0)])
    ->  outcome(call(Goal, Job, Result), Result, Outcome),
        thread_send_message(Done, Place-Outcome),
        Outcome \= true(_)
    ;   true
    ),
    !.

collect([], _, _, []).
collect([_|Jobs], Done, Before, [Place-Result|Found]) :-
    repeat,
    show_count(Before),
    thread_get_message(Done, Place-Outcome, [timeout(0.1)]),
    !,
    take_outcome(Outcome, Result),
    counting(Result, Before, After),
    collect(Jobs, Done, After, Found).
