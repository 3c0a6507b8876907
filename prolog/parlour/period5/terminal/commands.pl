:- module(period5_commands, []).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../core/errors', [at_line/3, bad_input/2, note/2]).
:- use_module('../../core/io/lines', [is_decoration/1, note_skipped/2]).
:- use_module('../../core/io/reading', [copy_text/2, next_line/2, with_text/3]).
:- use_module('../../core/io/text', [plain_words/2, quoted/2]).
:- use_module('../../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../../operations', [operate/4]).
:- use_module('../../terminal/report', [report/2]).
:- use_module('../move_list', [without_comment/2]).
:- use_module('../notation', [rows_of_a_position/1]).
:- use_module('../saved_game', [period5_load_game/3]).
:- use_module('../setup', [options_history/2]).
:- use_module(display, [show/3]).
:- use_module(play, [offer_solution/1, period5_menu/1, play_game/1]).

/** <module> The commands that ask something, or read a file, on the way to their operation
*/

:- public command/2.

max_title_lines(1000).

command(play, Given) :-
    ( option(resume(File), Given) -> with_saved_game(File, Given, Options) ; Options = Given ),
    note_people(Given, Options),
    (   ( option(square(_), Options) ; option(circle(_), Options) )
    ->  play_game(Options)
    ;   period5_menu(Options)
    ).
command(best, Options) :-
    offer_solution(Options),
    answer(best, Options, _{}).
command(match, Options) :-
    offer_solution(Options),
    answer(match, Options, _{}).
command(replay, Given) :-
    option(file(File), Given),
    with_saved_game(File, Given, Options),
    option(skipped(Skipped), Options, []),
    answer(replay, Options, _{skipped:Skipped}).
command(analyse, Options) :-
    (   option(positions(File), Options)
    ->  with_progress("Analysing", analyse_list(File, Options))
    ;   answer(analyse, Options, _{})
    ).

answer(Name, Options, Fields) :-
    operate(period5, Name, Options, Answer),
    put_dict(Fields, Answer, Result),
    report(Result, show(Name, Options)).

% The file has the last word on the game, and Given on who plays it.
with_saved_game(File, Given, Options) :-
    period5_load_game(File, Given, Saved),
    option(skipped(Skipped), Saved, []),
    note_skipped(File, Skipped),
    exclude(sets_up_the_game, Given, Others),
    append(Others, Saved, Options).

sets_up_the_game(Option) :-
    memberchk(Option, [size(_), board(_), position(_), moves(_)]).

% The name may also be a misspelt level, or that of a rule file which is not loaded.
note_people(Given, Options) :-
    forall(( member(Named-Seat, [square_name(Name)-square(_), circle_name(Name)-circle(_)]),
             option(Named, Options),
             \+ option(Seat, Given)
           ),
           ( quoted(Name, Quoted),
             functor(Seat, Side, _),
             note("parlour: ~w is not a level, so a person plays the ~ws.", [Quoted, Side])
           )).

% All the lines are checked first, so that a wrong one comes to light before the work and not after
% it. They are read from a temporary copy, since standard input cannot be read twice.
analyse_list(File, Options) :-
    (   option(position(_), Options)
    ->  bad_input("Give --position or --positions, but not both.", [])
    ;   setup_call_cleanup(tmp_file_stream(utf8, Copy, Out),
                           ( call_cleanup(copy_text(File, Out), close(Out)),
                             check_and_analyse(File, Copy, Options)
                           ),
                           delete_file(Copy))
    ).

check_and_analyse(File, Copy, Options) :-
    with_text(Copy, In, positions(In, File, check(Options), 0, [], Count)),
    ( Count > 0 -> true ; bad_input("~w has no positions. Give one on each line.", [File]) ),
    with_text(Copy, Again, positions(Again, File, analyse(Options, Count), 0, [], _)).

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
visit(analyse(Options, Count), File, _, Nth, Position, Title) :-
    note_skipped(File, Title),
    \+ \+ answer(analyse, [position(Position)|Options], _{skipped:Title}),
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
