:- module(parlour_progress,
          [ with_progress/2,            % +Label, :Goal
            with_progress/3,            % +Label, :Describe, :Goal
            progress/2,                 % +Done, +Total
            progress/3,                 % +Done, +Total, +Figures
            with_progress_listener/2    % :Listener, :Goal
          ]).

/** <module> Progress of long work

Work that has lasted a second gets a line on standard error, if that is a terminal, and the line is
wiped when the work ends. Kernels report through their job; Prolog loops call progress/2.
*/

:- meta_predicate
    with_progress(+, 0),
    with_progress(+, 2, 0),
    with_progress_listener(1, 0).

:- thread_local
    task/3,                             % Label, Describe, Started; the innermost first
    listener/1,
    drawn/0.

%!  with_progress(+Label:text, :Goal) is semidet.
%!  with_progress(+Label:text, :Describe, :Goal) is semidet.
%
%   Calls Goal once. call(Describe, Figures, Text) words the four figures of a kernel's job; it
%   may fail when there is nothing to say yet.

with_progress(Label, Goal) :-
    with_progress(Label, no_detail, Goal).

with_progress(Label, Describe, Goal) :-
    get_time(Now),
    setup_call_cleanup(asserta(task(Label, Describe, Now), Task),
                       once(Goal),
                       ( erase(Task), wipe )).

no_detail(_, "").

%!  with_progress_listener(:Listener, :Goal) is semidet.
%
%   While Goal runs, progress goes to call(Listener, _{label, done, total, detail}) instead.

with_progress_listener(Listener, Goal) :-
    setup_call_cleanup(asserta(listener(Listener), Clause), once(Goal), erase(Clause)).

%!  progress(+Done:nonneg, +Total:nonneg) is det.
%!  progress(+Done:nonneg, +Total:nonneg, +Figures:list(integer)) is det.
%
%   Reports to the innermost with_progress/2, if any. A Total of 0 means unknown.

progress(Done, Total) :-
    progress(Done, Total, [0, 0, 0, 0]).

progress(Done, Total, Figures) :-
    (   task(Label, Describe, Started)
    ->  get_time(Now),
        (   due(Now)
        ->  ( call(Describe, Figures, Detail) -> true ; Detail = "" ),
            Seconds is Now - Started,
            show(_{label:Label, done:Done, total:Total, detail:Detail}, Seconds)
        ;   true
        )
    ;   true
    ).

due(Now) :-
    \+ ( nb_current(parlour_progress_due, Due), Now < Due ),
    Next is Now + 0.1,
    nb_setval(parlour_progress_due, Next).

show(Report, Seconds) :-
    (   listener(Listener)
    ->  ignore(call(Listener, Report))
    ;   Seconds >= 1,
        thread_self(main),
        stream_property(user_error, tty(true))
    ->  draw(Report, Seconds)
    ;   true
    ).

draw(_{label:Label, done:Done, total:Total, detail:Detail}, Seconds) :-
    bar(Done, Total, Bar),
    format(string(Line), "~w ~w~0f s  ~w", [Label, Bar, Seconds, Detail]),
    ( catch(tty_size(_, Columns), error(_, _), fail), Columns > 0 -> true ; Columns = 80 ),
    string_length(Line, Length),
    Width is min(Length, Columns - 1),
    sub_string(Line, 0, Width, _, Fitted),
    format(user_error, "\r~w\e[K", [Fitted]),
    ( drawn -> true ; assertz(drawn) ).

bar(_, 0, "") :-
    !.
bar(Done, Total, Bar) :-
    Percent is min(100, 100 * Done // Total),
    Filled is Percent // 5,
    Empty is 20 - Filled,
    format(string(Bar), "[~*c~*c] ~d%  ", [Filled, 0'#, Empty, 0'., Percent]).

wipe :-
    ( retract(drawn) -> format(user_error, "\r\e[K", []) ; true ).
