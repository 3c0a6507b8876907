:- module(period5_position_list,
          [ with_position_list/3        % +File, +Options, :Each
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [at_line/3, bad_input/2]).
:- use_module('../core/io/lines', [is_decoration/1, note_skipped/2]).
:- use_module('../core/io/reading', [copy_text/2, next_line/2, with_text/3]).
:- use_module('../core/io/typography', [plain_words/2]).
:- use_module('../core/runtime/progress', [progress/2]).
:- use_module(move_list, [without_comment/2]).
:- use_module(notation, [rows_of_a_position/1]).
:- use_module(setup, [options_history/2]).

/** <module> A file with a position on each line

All the lines are checked first, so that a wrong one comes to light before the work and not after
it. They are read from a temporary copy, since standard input cannot be read twice.
*/

:- meta_predicate with_position_list(+, +, 2).

max_title_lines(1000).

%!  with_position_list(+File:text, +Options:list, :Each) is det.
%
%   call(Each, Position, Skipped) for each. Skipped has the lines of the title for the first.

with_position_list(File, Options, Each) :-
    (   option(position(_), Options)
    ->  bad_input("Give --position or --positions, but not both.", [])
    ;   setup_call_cleanup(tmp_file_stream(utf8, Copy, Out),
                           ( call_cleanup(copy_text(File, Out), close(Out)),
                             check_and_call(File, Copy, Options, Each)
                           ),
                           delete_file(Copy))
    ).

check_and_call(File, Copy, Options, Each) :-
    with_text(Copy, In, positions(In, File, check(Options), 0, [], Count)),
    ( Count > 0 -> true ; bad_input("~w has no positions. Give one on each line.", [File]) ),
    with_text(Copy, Again, positions(Again, File, answer(Each, Count), 0, [], _)).

positions(In, File, Pass, Before, Title, Count) :-
    (   next_line(In, Number-Line)
    ->  without_comment(Line, Content),
        (   is_decoration(Content)
        ->  positions(In, File, Pass, Before, Title, Count)
        ;   ( without_label(Content, Position) -> true ; Before > 0, Position = Content )
        ->  succ(Before, Nth),
            visit(Pass, File, Number, Nth, Position, Title),
            positions(In, File, Pass, Nth, [], Count)
        ;   max_title_lines(Most), length(Title, Most)
        ->  bad_input("~w has no position in its first ~d lines of text, and that is the limit.",
                      [File, Most])
        ;   append(Title, [_{line:Number, text:Line}], Longer),
            positions(In, File, Pass, 0, Longer, Count)
        )
    ;   Count = Before
    ).

visit(check(Options), File, Line, _, Position, _) :-
    at_line(File, Line, \+ \+ options_history([position(Position)|Options], _)).
visit(answer(Each, Count), File, _, Nth, Position, Title) :-
    note_skipped(File, Title),
    \+ \+ call(Each, Position, Title),
    progress(Nth, Count).

% A number or a name may stand before the position, but not a side or a part of its rows.
without_label(Line, Position) :-
    plain_words(Line, Words),
    append(Label, [Rows|Rest], Words),
    rows_of_a_position(Rows),
    !,
    (   member(Word, Label),
        ( split_string(Word, "", "soc./", [""]) ; sub_string(Word, _, _, _, "/") )
    ->  Position = Line
    ;   atomic_list_concat([Rows|Rest], ' ', Joined),
        atom_string(Joined, Position)
    ).
