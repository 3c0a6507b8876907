:- module(parlour_output,
          [ aside/1,                    % :Goal
            note_once/3                 % +Key, +Format, +Arguments
          ]).
:- use_module('../errors', [note/2]).

/** <module> Keeping standard output for results
*/

:- meta_predicate aside(0).

:- dynamic said/1.
:- volatile said/1.

%!  aside(:Goal) is semidet.
%
%   Calls Goal once. Whatever it prints goes to standard error, even if it names `user_output`, so
%   that a user's rules cannot spoil JSON, CSV or a reply of the server.
%
%   A thread must end with the current output that it began with, as it does after this. SWI-Prolog
%   9 otherwise loses count of the stream's users, and crashes later.

aside(Goal) :-
    current_output(Current),
    (   stream_property(Current, alias(user_error)),
        stream_property(Current, alias(user_output))
    ->  once(Goal)
    ;   stream_property(Standard, alias(user_output))
    ->  setup_call_cleanup(print_to(user_error, user_error),
                           once(Goal),
                           print_to(Standard, Current))
    ).

print_to(Standard, Current) :-
    set_stream(Standard, alias(user_output)),
    set_output(Current).

%!  note_once(+Key, +Format:text, +Arguments:list) is det.
%
%   A line on standard error, unless this process has given one for Key.

note_once(Key, Format, Arguments) :-
    variant_sha1(Key, Hash),
    (   with_mutex(parlour_output, ( \+ said(Hash), assertz(said(Hash)) ))
    ->  note(Format, Arguments)
    ;   true
    ).
