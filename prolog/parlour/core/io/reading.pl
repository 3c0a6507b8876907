:- module(parlour_reading,
          [ read_text_file/2,           % +File, -Text
            read_text_lines/2,          % +File, -Lines
            fold_text_lines/4,          % :Goal, +File, +V0, -V
            text_lines/2                % +Text, -Lines
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [reverse/2]).
:- autoload(library(utf8), [utf8_codes//1]).
:- use_module('../errors', [bad_input/2]).
:- use_module(text, [trimmed/2]).

/** <module> Text files as people save them

UTF-8, UTF-16 or Latin-1, with or without a byte-order mark, and with any line ending. A file is
read a piece at a time, so that only what the caller keeps takes memory.
*/

:- meta_predicate
    fold_text_lines(3, +, +, -),
    fold_pieces(3, +, +, -).

max_mebibytes(64).
max_listed_lines(1 000 000).
piece_length(8192).

%!  read_text_file(+File:text, -Text:string) is det.
%
%   Text has `\n` for each line ending. The File `-` is standard input.
%
%   @error bad_input if File cannot be read, is too large or is not text.

read_text_file(File, Text) :-
    fold_pieces(keep_piece, File, Pieces, []),
    atomics_to_string(Pieces, Text).

keep_piece(Piece, [Piece|Later], Later).

%!  fold_text_lines(:Goal, +File:text, +V0, -V) is semidet.
%
%   foldl/4 over the `Number-Line` of each line that is not blank, trimmed. Goal is called once for
%   each, as the file is read.
%
%   @error bad_input as read_text_file/2, which may be after some calls of Goal.

fold_text_lines(Goal, File, V0, V) :-
    fold_pieces(lines_of_piece(Goal), File, line(1, [], V0), line(Number, Begun, V1)),
    end_line(Begun, Goal, Number, V1, V).

% The state is the number of the line that has begun, and its parts so far, the latest first.
lines_of_piece(Goal, Piece, line(Number, Begun, V0), State) :-
    split_string(Piece, "\n", "", [First|Later]),
    (   Later \== [], split_string(Piece, "", " \t\n", [""])
    ->  end_line([First|Begun], Goal, Number, V0, V),
        length(Later, Endings),
        Next is Number + Endings,
        State = line(Next, [], V)
    ;   lines_from(Later, [First|Begun], Goal, Number, V0, State)
    ).

lines_from([], Begun, _, Number, V, line(Number, Begun, V)).
lines_from([Part|Parts], Begun, Goal, Number, V0, State) :-
    ( Begun == [""] -> V = V0 ; end_line(Begun, Goal, Number, V0, V) ),
    succ(Number, Next),
    lines_from(Parts, [Part], Goal, Next, V, State).

end_line(Begun, Goal, Number, V0, V) :-
    ( Begun = [Raw] -> true ; reverse(Begun, Parts), atomics_to_string(Parts, Raw) ),
    trimmed(Raw, Line),
    ( Line == "" -> V = V0 ; call(Goal, Number-Line, V0, V) -> true ).

%!  read_text_lines(+File:text, -Lines:list(pair(positive_integer, string))) is det.
%!  text_lines(+Text:text, -Lines:list(pair(positive_integer, string))) is det.
%
%   The lines that are not blank, trimmed, each with its number.
%
%   @error bad_input if there are over a million.

read_text_lines(File, Lines) :-
    source_name(File, Name),
    fold_text_lines(keep_line(Name), File, 0-Found, _-[]),
    Lines = Found.

text_lines(Text, Lines) :-
    Keep = keep_line("the text"),
    setup_call_cleanup(open_string(Text, In),
                       fold_string(In, Keep, line(1, [], 0-Found), line(Number, Begun, V)),
                       close(In)),
    end_line(Begun, Keep, Number, V, _-[]),
    Lines = Found.

fold_string(In, Goal, State0, State) :-
    piece_length(Length),
    read_string(In, Length, Piece),
    (   Piece == ""
    ->  State = State0
    ;   lines_of_piece(Goal, Piece, State0, State1),
        fold_string(In, Goal, State1, State)
    ).

keep_line(Name, Line, Before-[Line|Later], Count-Later) :-
    succ(Before, Count),
    max_listed_lines(Limit),
    (   Count =< Limit
    ->  true
    ;   bad_input("~w has more than the limit of ~D lines", [Name, Limit])
    ).

source_name(File, Name) :-
    ( atom_string(File, "-") -> Name = "standard input" ; Name = File ).

% Each piece is decoded, and has \n for each line ending.
fold_pieces(Goal, File, V0, V) :-
    source_name(File, Name),
    (   Name \== File
    ->  stream_property(user_input, encoding(Encoding)),
        setup_call_cleanup(prompt(Prompt, ''),
                           fold_stream(Name, user_input, Goal, V0, V),
                           ( prompt(_, Prompt), set_stream(user_input, encoding(Encoding)) ))
    ;   setup_call_cleanup(open_text(File, In),
                           ( ( exists_file(File) -> size_file(File, Size) ; Size = 0 ),
                             must_be_small(File, Size),
                             fold_stream(File, In, Goal, V0, V)
                           ),
                           close(In))
    ).

open_text(File, _) :-
    exists_directory(File),
    bad_input("cannot read ~w: it is a folder", [File]).
open_text(File, In) :-
    catch(open(File, read, In, [encoding(octet), bom(false)]), error(_, Context),
          cannot_read(File, Context)).

cannot_read(File, Context) :-
    ( Context = context(_, Cause), atomic(Cause) -> true ; Cause = "not a usable file name" ),
    bad_input("cannot read ~w: ~w", [File, Cause]).

fold_stream(Name, In, Goal, V0, V) :-
    set_stream(In, encoding(octet)),
    catch(peek_string(In, 3, Start), error(Formal, Context), unreadable(Name, Formal, Context)),
    string_codes(Start, Bytes),
    once(encoding(Bytes, Encoding, MarkLength)),
    read_string(In, MarkLength, _),
    set_stream(In, encoding(Encoding)),
    fold_from(0, source(Name, In, Encoding), Goal, V0, V).

encoding([0xEF, 0xBB, 0xBF], octet, 3).
encoding([0xFF, 0xFE|_], utf16le, 2).
encoding([0xFE, 0xFF|_], utf16be, 2).
encoding([Byte, 0|_], utf16le, 0) :- Byte > 0.
encoding([0, Byte|_], utf16be, 0) :- Byte > 0.
encoding(_, octet, 0).

fold_from(Before, Source, Goal, V0, V) :-
    Source = source(Name, In, Encoding),
    catch(read_piece(In, Raw), error(Formal, Context), unreadable(Name, Formal, Context)),
    string_length(Raw, Length),
    Size is Before + Length,
    must_be_small(Name, Size),
    ( sub_string(Raw, _, _, _, "\0\") -> bad_input("~w is not a text file", [Name]) ; true ),
    (   sub_string(Raw, _, _, _, "\r")
    ->  replace("\r\n", "\n", Raw, Mixed),
        replace("\r", "\n", Mixed, Lines)
    ;   Lines = Raw
    ),
    ( Encoding == octet -> decoded(Lines, Piece) ; Piece = Lines ),
    call(Goal, Piece, V0, V1),
    % A terminal would wait for a second Ctrl-D if it were read again.
    ( piece_length(Whole), Length < Whole -> V = V1 ; fold_from(Size, Source, Goal, V1, V) ).

% A piece does not end inside a UTF-8 character, nor between CR and LF.
read_piece(In, Piece) :-
    piece_length(Length),
    read_string(In, Length, Most),
    (   string_length(Most, Length)
    ->  (   string_code(Length, Most, 0'\r)
        ->  ( peek_code(In, 0'\n) -> read_string(In, 1, End) ; End = "" )
        ;   continuation_bytes(3, In, Bytes),
            string_codes(End, Bytes)
        ),
        string_concat(Most, End, Piece)
    ;   Piece = Most
    ).

continuation_bytes(Most, In, Bytes) :-
    (   Most > 0, peek_code(In, Byte), Byte >> 6 =:= 2
    ->  get_code(In, _),
        Bytes = [Byte|Rest],
        Left is Most - 1,
        continuation_bytes(Left, In, Rest)
    ;   Bytes = []
    ).

unreadable(Name, io_error(_, _), Context) :-
    !,
    cannot_read(Name, Context).
unreadable(_, Formal, Context) :-
    throw(error(Formal, Context)).

must_be_small(Name, Size) :-
    max_mebibytes(Mebibytes),
    (   Size =< Mebibytes << 20
    ->  true
    ;   bad_input("~w is larger than the limit of ~d MiB", [Name, Mebibytes])
    ).

% A line that is not UTF-8 is Latin-1.
decoded(Bytes, Text) :-
    (   ascii(Bytes)
    ->  Text = Bytes
    ;   split_string(Bytes, "\n", "", Lines),
        maplist(decoded_line, Lines, Decoded),
        atomic_list_concat(Decoded, "\n", Joined),
        atom_string(Joined, Text)
    ).

ascii(Bytes) :-
    setup_call_cleanup(open_null_stream(Out),
                       ( set_stream(Out, encoding(ascii)),
                         set_stream(Out, representation_errors(error)),
                         catch(write(Out, Bytes), error(io_error(_, _), _), fail)
                       ),
                       close(Out, [force(true)])).

decoded_line(Line, Text) :-
    string_codes(Line, Bytes),
    (   phrase(utf8_codes(Codes), Bytes),
        catch(string_codes(Text, Codes), error(_, _), fail)
    ->  true
    ;   Text = Line
    ).

replace(Old, New, Text, Replaced) :-
    (   sub_string(Text, _, _, _, Old)
    ->  atomic_list_concat(Parts, Old, Text),
        atomic_list_concat(Parts, New, Joined),
        atom_string(Joined, Replaced)
    ;   Replaced = Text
    ).
