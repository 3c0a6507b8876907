:- module(parlour_reading,
          [ with_text/3,                % +File, -In, :Goal
            open_text/2,                % +File, -In
            must_be_text/3,             % +File, +Size, +Text
            copy_text/2,                % +File, +Out
            read_text_file/2,           % +File, -Text
            read_text_lines/2,          % +File, -Lines
            text_lines/2,               % +Text, -Lines
            next_line/2                 % +In, -Line
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../errors', [bad_input/2]).
:- use_module(text, [trimmed/2]).

/** <module> Reading text files

A file is UTF-8, or what its byte-order mark says. Any other is refused, since its bytes do not tell
whether it is Russian, Turkish or French. The file `-` is standard input.
*/

:- meta_predicate with_text(+, -, 0).
:- thread_local decoding/2, undecodable/2.      % In, the name of a file

max_mebibytes(64).
max_lines(1 000 000).

%!  with_text(+File:text, -In:stream, :Goal) is semidet.
%
%   Calls Goal once, with In open on File.
%
%   @error bad_input if File cannot be read, or if Goal reads bytes that cannot be decoded.

with_text(File, In, Goal) :-
    Read = catch(strictly(File, In, Goal), error(io_error(read, In), Why), cannot_read(File, Why)),
    (   atom_string(File, "-")
    ->  In = user_input,
        stream_property(In, encoding(Before)),
        setup_call_cleanup(( prompt(Prompt, ''), set_stream(In, encoding(utf8)) ),
                           ( ignore(set_stream(In, encoding(bom))), Read ),
                           ( prompt(_, Prompt), set_stream(In, encoding(Before)) ))
    ;   setup_call_cleanup(open_text(File, In), Read, close(In))
    ).

%!  open_text(+File:text, -In:stream) is det.

open_text(File, In) :-
    ( exists_directory(File) -> cannot_read(File, context(_, "it is a folder")) ; true ),
    catch(open(File, read, In, [encoding(utf8), bom(true)]), error(_, Why), cannot_read(File, Why)).

cannot_read(File, Why) :-
    ( Why = context(_, Cause), atomic(Cause) -> true ; Cause = "not a usable file name" ),
    source_name(File, Name),
    bad_input("cannot read ~w: ~w", [Name, Cause]).

source_name(File, Name) :-
    ( atom_string(File, "-") -> Name = "standard input" ; Name = File ).

% SWI-Prolog only warns of bytes that it cannot decode, and reads on with U+FFFD in their place.
strictly(File, In, Goal) :-
    setup_call_cleanup(asserta(decoding(In, File), Decoding),
                       ( once(Goal), forall(undecodable(In, Name), not_utf8(Name)) ),
                       ( erase(Decoding), retractall(undecodable(In, _)) )).

:- multifile user:message_hook/3.

user:message_hook(io_warning(Stream, _), warning, _) :-
    once(decoding(In, File)),
    ( Stream == In -> Name = File ; stream_property(Stream, file_name(Name)) ),
    ( undecodable(In, _) -> true ; assertz(undecodable(In, Name)) ).

not_utf8(File) :-
    source_name(File, Name),
    bad_input("~w is not UTF-8 text. Save it as UTF-8.", [Name]).

%!  must_be_text(+File:text, +Size:nonneg, +Text:string) is det.
%
%   Text is the latest part of the Size characters read from File. It has NULs if the file is
%   binary, or is UTF-16 without a byte-order mark.

must_be_text(File, Size, Text) :-
    max_mebibytes(Most),
    (   sub_string(Text, _, _, _, "\0\")
    ->  not_utf8(File)
    ;   Size > Most << 20
    ->  source_name(File, Name),
        bad_input("~w is larger than the limit of ~d MiB", [Name, Most])
    ;   true
    ).

%!  copy_text(+File:text, +Out:stream) is det.
%!  read_text_file(+File:text, -Text:string) is det.
%
%   The text of File, with `\n` for each line ending. Copying it takes constant memory.
%
%   @error bad_input if File cannot be read, is too large, or is not UTF-8.

copy_text(File, Out) :-
    with_text(File, In, copy_pieces(File, In, Out, 0)).

read_text_file(File, Text) :-
    with_output_to(string(Text), copy_text(File, current_output)).

copy_pieces(File, In, Out, Before) :-
    Whole = 8192,
    read_string(In, Whole, Piece),
    string_length(Piece, Length),
    Size is Before + Length,
    must_be_text(File, Size, Piece),
    % Standard input forgets its warning when it comes to its end, so only the U+FFFD tells.
    ( In == user_input, sub_string(Piece, _, _, _, "\uFFFD") -> not_utf8(File) ; true ),
    ( string_code(Whole, Piece, 0'\r), peek_char(In, '\n') -> get_char(In, _) ; true ),
    split_string(Piece, "\r", "", [First|Later]),
    write(Out, First),
    forall(member(Part, Later),
           ( string_code(1, Part, 0'\n) -> write(Out, Part) ; format(Out, "~n~w", [Part]) )),
    % A terminal would wait for a second Ctrl-D if it were read again.
    ( Length < Whole -> true ; copy_pieces(File, In, Out, Size) ).

%!  read_text_lines(+File:text, -Lines:list(pair(positive_integer, string))) is det.
%!  text_lines(+Text:text, -Lines:list(pair(positive_integer, string))) is det.
%!  next_line(+In:stream, -Line:pair(positive_integer, string)) is semidet.
%
%   The lines that are not blank, trimmed, each with its number.
%
%   @error bad_input if a list would have over a million.

read_text_lines(File, Lines) :-
    read_text_file(File, Text),
    text_lines(Text, Lines).

text_lines(Text, Lines) :-
    max_lines(Most),
    setup_call_cleanup(open_string(Text, In), stream_lines(In, Most, Lines), close(In)).

stream_lines(In, Room, Lines) :-
    (   next_line(In, Line)
    ->  (   succ(Left, Room)
        ->  Lines = [Line|Later],
            stream_lines(In, Left, Later)
        ;   max_lines(Most),
            bad_input("the text has more than the limit of ~D lines", [Most])
        )
    ;   Lines = []
    ).

next_line(In, Line) :-
    read_string(In, "\n", " \t\n", End, Raw),
    trimmed(Raw, Text),
    (   Text \== ""
    ->  line_count(In, Count),
        ( End == 0'\n -> Number is Count - 1 ; Number = Count ),
        Line = Number-Text
    ;   End \== -1,
        next_line(In, Line)
    ).
