:- module(parlour_toplevel,
          [ toplevel/1                  % +Files
          ]).
:- use_module(library(lists), [member/2]).
:- if(exists_source(library(editline))).
:- autoload(library(editline), [el_wrap/0]).
:- endif.
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/runtime/home', [parlour_version/1]).
:- use_module('../core/runtime/settings', [leave_call/0]).
:- use_module(colour, [colour_enabled/0]).

/** <module> `parlour prolog`
*/

%!  toplevel(+Files:list(atom)) is det.
%
%   Consults Files and answers queries until the end of input, with library(parlour) imported.

toplevel(Files) :-
    leave_call,
    forall(member(File, Files), must_exist(File)),
    set_stream(user_output, buffer(line)),
    forall(member(Signal, [int, term, hup]), on_signal(Signal, _, default)),
    on_signal(int, _, debug),
    user:use_module(library(parlour)),
    (   stream_property(user_input, tty(true))
    ->  prepare_terminal
    ;   true
    ),
    forall(member(File, Files), load_files(user:File)),
    prolog.

must_exist(File) :-
    (   exists_source(File)
    ->  true
    ;   bad_input("cannot read ~w: No such file", [File])
    ).

prepare_terminal :-
    set_prolog_flag(tty_control, true),
    (   colour_enabled
    ->  set_prolog_flag(color_term, true),
        use_module(library(ansi_term), [])
    ;   true
    ),
    enable_line_editing,
    parlour_version(Version),
    format("Parlour ~w, with library(parlour) loaded. Leave with halt. or Ctrl-D.~n~n", [Version]).

enable_line_editing :-
    (   \+ getenv('TERM', dumb),
        exists_source(library(editline))
    ->  el_wrap,
        create_prolog_flag(readline, editline, [type(atom)])
    ;   true
    ).
