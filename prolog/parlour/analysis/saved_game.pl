:- module(analysis_saved_game,
          [ saved_text/3,               % +Format, +Lines, -Text
            saved_text/4,               % +Format, +Version, +Lines, -Text
            write_saved/2,              % +File, +Text
            read_record/3,              % +Format, +Saved, -Record
            record_part/2,              % +Record, ?Part
            replay_record/4,            % :Step, +Record, +Game0, -Game
            line_field/3                % +Line, -Key, -Value
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../core/errors', [at_line/3, bad_input/2]).
:- use_module('../core/io/files', [write_atomically/2]).
:- use_module('../core/io/lines', [is_decoration/1]).
:- use_module('../core/io/reading', [read_text_lines/2, text_lines/2]).
:- use_module('../core/io/text', [plain_words/2, text_integer/2, trimmed/2]).
:- use_module('../solve/interface', [game_defines/2]).

/** <module> Saved games, of any game

    Parlour TITLE, version 1
    setting: value
    the moves, in the game's notation

A Format is a module that defines two predicates:

  - title(-Title) is the text between `Parlour` and the version.
  - line_part(+Stage, +Line, -Part) reads any other line that is more than decoration. Stage is
    `header` until the first move, and then `moves`. Part is `setting(Setting)`, `moves(Text)`,
    `comment`, or `other` for a line that is skipped and reported.

It may also define latest_version(-Version), which is otherwise 1.
*/

:- meta_predicate replay_record(3, +, +, -).

max_header_lines(1000).

%!  saved_text(+Format:atom, +Lines:list, -Text:string) is det.
%!  saved_text(+Format:atom, +Version:positive_integer, +Lines:list, -Text:string) is det.
%!  write_saved(+File:text, +Text:string) is det.
%
%   Each of Lines is `Key-Value`, or a text that is written as it is.

saved_text(Format, Lines, Text) :-
    saved_text(Format, 1, Lines, Text).

saved_text(Format, Version, Lines, Text) :-
    Format:title(Title),
    with_output_to(string(Text), ( format("Parlour ~w, version ~d~n", [Title, Version]),
                                   forall(member(Line, Lines), write_line(Line))
                                 )).

write_line(Line) :-
    ( Line = Key-Value -> format("~w: ~w~n", [Key, Value]) ; format("~w~n", [Line]) ).

write_saved(File, Text) :-
    write_atomically(File, write_text(Text)).

write_text(Text, Out) :-
    write(Out, Text).

%!  read_record(+Format:atom, +Saved, -Record) is det.
%!  record_part(+Record, ?Part) is nondet.
%
%   Saved is `file(File)` or `text(Text)`. The parts of its Record are the settings and moves of
%   line_part/3, the `title`, and `skipped(_{line, text})`.
%
%   @error bad_input, naming the line, if one cannot be read.

read_record(Format, Saved, record(Name, Parts)) :-
    (   Saved = file(Name)
    ->  read_text_lines(Name, Lines)
    ;   Saved = text(Text),
        Name = (-),
        text_lines(Text, Lines)
    ),
    parts(Lines, Format, Name, header, Parts).

record_part(record(_, Parts), Part) :-
    member(_-Part, Parts).

parts([], _, _, _, []).
parts([Number-Line|Lines], Format, Name, Stage, Parts) :-
    at_line(Name, Number, part(Format, Stage, Number, Line, Part)),
    ( Part == comment -> Parts = Later ; Parts = [Number-Part|Later] ),
    ( Part = moves(_) -> Next = moves ; Next = Stage ),
    parts(Lines, Format, Name, Next, Later).

part(Format, Stage, Number, Line, Part) :-
    (   is_decoration(Line)
    ->  Part = comment
    ;   title_line(Line, Title, Version)
    ->  must_be_own_title(Format, Stage, Title, Version),
        Part = title
    ;   Format:line_part(Stage, Line, Found), Found \== other
    ->  Part = Found
    ;   Stage == header, max_header_lines(Most), Number >= Most
    ->  bad_input("this is not a saved game: its first ~d lines have no moves, and that is the \c
                   limit.", [Most])
    ;   Part = skipped(_{line:Number, text:Line})
    ).

title_line(Line, Title, Version) :-
    \+ sub_string(Line, 200, _, _, _),
    plain_words(Line, ["parlour"|Words]),
    append(Title, ["version", Number|_], Words),
    text_integer(Number, Version).

must_be_own_title(Format, Stage, Title, Version) :-
    Format:title(Own),
    ( game_defines(Format, latest_version/1) -> Format:latest_version(Latest) ; Latest = 1 ),
    (   Stage == moves
    ->  bad_input("a second game begins here, but a file holds only one", [])
    ;   \+ plain_words(Own, Title)
    ->  bad_input("this is another kind of saved game, and not a Parlour ~w", [Own])
    ;   Version > Latest
    ->  bad_input("this game is in version ~d of the format, which needs a newer Parlour",
                  [Version])
    ;   true
    ).

%!  line_field(+Line:string, -Key:atom, -Value:string) is semidet.
%
%   Line is `Key: Value` or `Key = Value`. Key is one word, in lower case, and Value is as written.

line_field(Line, Key, Value) :-
    split_string(Line, ":=\uFF1A\uFF1D", "", [Before, _|_]),
    split_string(Before, "", "-+> ", [Bare]),
    plain_words(Bare, [Word]),
    atom_string(Key, Word),
    string_length(Before, Length),
    succ(Length, Start),
    sub_string(Line, Start, _, 0, Rest),
    trimmed(Rest, Value).

%!  replay_record(:Step, +Record, +Game0, -Game) is det.
%
%   foldl/4 over the parts of Record. Any bad input in Step is blamed on the line of its part.

replay_record(Step, record(Name, Parts), Game0, Game) :-
    foldl(replay_part(Step, Name), Parts, Game0, Game).

replay_part(Step, Name, Number-Part, Game0, Game) :-
    at_line(Name, Number, call(Step, Part, Game0, Game)).
