:- module(game_worker,
          [ work/0
          ]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [member/2]).
:- autoload(library(prolog_stream), [open_prolog_stream/4]).
:- use_module('../../core/errors', [error_text/2]).
:- use_module('../../core/rules/sources', [program_file/3]).
:- use_module('../../core/runtime/threads', [outcome/3, take_outcome/2]).
:- use_module('../file', [game_module/2, is_edited/1]).
:- use_module('../operations', []).
:- use_module('../terminal/commands', []).
:- use_module(apart, [receive/2, send/2]).
:- use_module(reuse, [leaves_no_trace/0]).

/** <module> The process that holds one game file, and answers the questions of apart.pl
*/

:- dynamic channel/1.

%!  work is det.
%
%   Answers until its input ends. Each reply says whether this process may be asked again.

work :-
    stream_property(In, alias(user_input)),
    stream_property(Out, alias(user_output)),
    forall(member(Stream, [In, Out]), set_stream(Stream, type(binary))),
    set_stream(Out, buffer(full)),
    assertz(channel(Out)),
    prompt(_, ''),
    open_string("", Nothing),
    use_streams(Nothing, user_error),
    thread_create(listen(In), _, [detached(true)]),
    catch(answer_all, time_limit_exceeded(unwanted), true).

use_streams(In, Out) :-
    set_stream(In, alias(user_input)),
    set_stream(Out, alias(user_output)),
    set_input(In),
    set_output(Out).

% A rule may catch the exception, and the process must not outlive the one that started it.
listen(In) :-
    (   receive(In, Message)
    ->  thread_send_message(main, Message),
        listen(In)
    ;   thread_signal(main, throw(time_limit_exceeded(unwanted))),
        sleep(2),
        halt(2)
    ).

answer_all :-
    repeat,
    thread_get_message(question(Game, Context, Terminal, Goal)),
    (   program_file(File, File, _), is_edited(File)
    ->  Reply = edited
    ;   outcome(answer(Game, Context, Terminal, Goal), Goal, Outcome),
        forall(Outcome == error(time_limit_exceeded(unwanted)), take_outcome(Outcome, _)),
        ( Terminal == none, leaves_no_trace -> Reusable = true ; Reusable = false ),
        Reply = answer(Outcome, Reusable)
    ),
    reply(Reply),
    fail.

answer(Game, context(Loading, Seed, Flags), Terminal, Goal) :-
    forall(member(Flag-Value, Flags), set_prolog_flag(Flag, Value)),
    set_random(seed(Loading)),
    game_module(Game, _),
    set_random(seed(Seed)),
    ( Terminal == none -> call(Goal) ; relaying(Terminal, Goal) ).

% An error may hold a stream, which means nothing in another process.
reply(Reply) :-
    (   Reply = answer(error(Error), Reusable),
        \+ catch(fast_term_serialized(Error, _), error(_, _), fail)
    ->  error_text(Error, Text),
        tell_asker(answer(error(error(bad_input(Text), _)), Reusable))
    ;   tell_asker(Reply)
    ).

tell_asker(Message) :-
    channel(Out),
    catch(send(Out, Message), error(io_error(_, _), _), throw(time_limit_exceeded(unwanted))).

:- public stream_read/2, stream_write/2, stream_close/1.

relaying(Terminal, Goal) :-
    maplist(relay, [read, write], Terminal, [In, Out]),
    set_stream(Out, buffer(line)),
    use_streams(In, Out),
    call_cleanup(once(Goal), flush_output(Out)).

relay(Mode, Tty, Stream) :-
    open_prolog_stream(game_worker, Mode, Stream, []),
    set_stream(Stream, Tty).

stream_read(_, Text) :-
    tell_asker(input),
    thread_get_message(input(Text)).

stream_write(_, Text) :-
    tell_asker(output(Text)).

stream_close(_).
