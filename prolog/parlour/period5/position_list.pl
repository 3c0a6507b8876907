:- module(period5_position_list,
          [ with_position_list/3        % +File, +Options, :Each
          ]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [at_line/3, bad_input/2]).
:- use_module('../core/runtime/progress', [progress/2]).
:- use_module('../core/io/reading', [fold_text_lines/4]).
:- use_module(lines,
              [ is_decoration/1, note_skipped/2, rows_of_a_position/1, skipped_line/3,
                without_comment/2
              ]).
:- use_module(notation, [words/2]).
:- use_module(setup, [options_history/2]).

/** <module> A file with a position on each line

All the lines are checked first, so that a wrong one comes to light before the work and not after
it. The positions wait in a temporary file, since standard input cannot be read twice.
*/

:- meta_predicate with_position_list(+, +, 2).

max_title_lines(1000).

%!  with_position_list(+File:text, +Options:list, :Each) is det.
%
%   call(Each, Position, Skipped) for each. Skipped has the lines of the title for the first.

with_position_list(File, Options, Each) :-
    (   option(position(_), Options)
    ->  bad_input("Give --position or --positions, but not both.", [])
    ;   setup_call_cleanup(tmp_file_stream(utf8, Waiting, Out),
                           check_and_call(File, Options, Waiting, Out, Each),
                           ( close(Out, [force(true)]), delete_file(Waiting) ))
    ).

check_and_call(File, Options, Waiting, Out, Each) :-
    fold_text_lines(check_line(File, Options, Out), File, 0-[], Count-Title),
    flush_output(Out),
    (   Count =:= 0
    ->  bad_input("~w has no positions. Give one on each line.", [File])
    ;   reverse(Title, Skipped)
    ),
    note_skipped(File, Skipped),
    setup_call_cleanup(open(Waiting, read, In, [encoding(utf8)]),
                       forall(between(1, Count, Number),
                              ( read_string(In, "\n", "", _, Position),
                                ( Number =:= 1 -> Above = Skipped ; Above = [] ),
                                call(Each, Position, Above),
                                progress(Number, Count)
                              )),
                       close(In)).

check_line(File, Options, Out, Number-Line, Count0-Title0, Count-Title) :-
    without_comment(Line, Content),
    (   is_decoration(Content)
    ->  Count-Title = Count0-Title0
    ;   ( without_label(Content, Position) -> true ; Count0 > 0, Position = Content )
    ->  at_line(File, Number, \+ \+ options_history([position(Position)|Options], _)),
        format(Out, "~w~n", [Position]),
        Count is Count0 + 1,
        Title = Title0
    ;   max_title_lines(Most), length(Title0, Most)
    ->  bad_input("~w has no position in its first ~d lines of text, and that is the limit.",
                  [File, Most])
    ;   skipped_line(Number, Line, Skipped),
        Count-Title = 0-[Skipped|Title0]
    ).

% A number or a name may stand before the position, but not a side or a part of its rows.
without_label(Line, Position) :-
    words(Line, Words),
    append(Label, [Rows|Rest], Words),
    rows_of_a_position(Rows),
    !,
    (   member(Word, Label),
        ( split_string(Word, "", "soc./", [""]) ; sub_string(Word, _, _, _, "/") )
    ->  Position = Line
    ;   atomic_list_concat([Rows|Rest], ' ', Joined),
        atom_string(Joined, Position)
    ).
