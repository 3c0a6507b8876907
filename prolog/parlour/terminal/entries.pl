:- module(parlour_entries,
          [ start_entries/0,
            next_entry/3,               % +Prompt, +Blank, -Entry
            drop_entries/0,
            input_line/1                % -Line
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/io/text', [trimmed/2]).

/** <module> Standard input, an entry at a time

An entry is a line, or what a full stop ends: `2. 1. 1. 1.` is four entries, as it is to read/1.
*/

:- thread_local waiting/1.              % entries of the last line that nobody has asked for yet

max_line_length(10000).

%!  start_entries is det.
%
%   Forgets earlier input, and the line ending that a toplevel leaves behind its query.

start_entries :-
    drop_entries,
    (   current_prolog_flag(break_level, _),
        \+ stream_property(user_input, tty(true)),
        % Windows can wait only for sockets.
        catch(wait_for_input([user_input], [_], 0), error(_, _), fail),
        peek_char(user_input, '\n')
    ->  get_char(user_input, _)
    ;   true
    ).

%!  drop_entries is det.
%
%   Forgets the rest of the last line.

drop_entries :-
    retractall(waiting(_)).

%!  next_entry(+Prompt:text, +Blank:oneof([keep,skip]), -Entry:string) is semidet.
%
%   Fails at the end of input.

next_entry(_, _, Entry) :-
    retract(waiting(Waiting)),
    !,
    Entry = Waiting.
next_entry(Prompt, Blank, Entry) :-
    format("~w", [Prompt]),
    (   stream_property(user_input, tty(true))
    ->  typed_line(Line),
        split_entries(Line, Entries)
    ;   piped_entries(Blank, Entries)
    ),
    (   Entries = [Entry|Rest]
    ->  forall(member(Later, Rest), assertz(waiting(Later)))
    ;   Blank == keep
    ->  Entry = ""
    ;   next_entry(Prompt, Blank, Entry)
    ).

%!  input_line(-Line:string) is semidet.
%
%   The next line as it is, for a dialogue in another process. Fails at the end of input.

input_line(Line) :-
    ( stream_property(user_input, tty(true)) -> typed_line(Line) ; read_line(user_input, Line) ).

% A toplevel's line editor is bypassed: under SWI-Prolog 9.0 it sits on a Ctrl-C until the next
% line, and after an abort it takes the toplevel down with it.
typed_line(Line) :-
    (   current_prolog_flag(readline, editline),
        stream_property(user_input, file_no(0)),
        catch(open('/dev/tty', read, Terminal, [bom(false)]), error(_, _), fail)
    ->  call_cleanup(read_line(Terminal, Line), close(Terminal))
    ;   read_line(user_input, Line)
    ),
    current_output(Out),
    set_stream(Out, line_position(0)).

% Piped input is not echoed, so this ends the prompt's line. A skipped blank line gets no prompt.
piped_entries(Blank, Entries) :-
    read_line(user_input, Line),
    split_entries(Line, Found),
    (   Found == [], Blank == skip
    ->  piped_entries(Blank, Entries)
    ;   nl,
        Entries = Found
    ).

read_line(In, Line) :-
    flush_output,
    setup_call_cleanup(prompt(Before, ''), first_line(In, Codes), prompt(_, Before)),
    string_codes(Line, Codes).

first_line(In, Codes) :-
    get_code(In, First),
    (   First == -1
    ->  nl,
        fail
    ;   max_line_length(Room),
        line_codes(First, In, Room, Codes)
    ).

line_codes(Code, In, Room, Codes) :-
    (   ( Code == -1 ; Code == 0'\n )
    ->  Codes = []
    ;   Room =:= 0
    ->  Codes = [],
        skip(In, 0'\n)
    ;   plain_code(Code, Plain),
        Codes = [Plain|Rest],
        get_code(In, Next),
        Left is Room - 1,
        line_codes(Next, In, Left, Rest)
    ).

plain_code(Code, 0' ) :- memberchk(Code, [0'\t, 0'\r, 0xA0, 0xFEFF]), !.
plain_code(0, 0'?) :- !.
plain_code(Code, Code).

split_entries(Line, Entries) :-
    ( string_concat("\xEF\\xBB\\xBF\", Unmarked, Line) -> true ; Unmarked = Line ),
    string_concat(Unmarked, " ", Ended),
    atomic_list_concat(Parts, '. ', Ended),
    maplist(trimmed, Parts, Trimmed),
    exclude(==(""), Trimmed, Entries).
