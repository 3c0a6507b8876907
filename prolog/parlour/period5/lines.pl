:- module(period5_lines,
          [ without_comment/2,          % +Line, -Content
            may_hold_a_move/1,          % +Text
            rows_of_a_position/1,       % +Word
            is_decoration/1,            % +Text
            skipped_line/3,             % +Number, +Line, -Skipped
            note_skipped/2              % +File, +Skipped
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../core/errors', [at_line/3, bad_input/2, note/2]).
:- use_module('../core/io/text', [counted/3, quoted/2]).
:- use_module(notation, [plain_codes/2, words/2]).

/** <module> Which lines of a saved game or a list of positions can be passed over
*/

max_notes(10).

%!  without_comment(+Line:string, -Content:string) is det.
%
%   Line up to any `#` or `%`. The sign in `#1 a2a1` belongs to a number.

without_comment(Line, Content) :-
    (   sub_string(Line, Before, 1, _, Sign),
        memberchk(Sign, ["#", "%", "\uFF03"]),
        sub_string(Line, Before, _, 0, Rest),
        \+ numbered_entry(Rest)
    ->  sub_string(Line, 0, Before, _, Start)
    ;   Start = Line
    ),
    split_string(Start, "", " \t,;\"", [Content|_]).

numbered_entry(Text) :-
    ( sub_string(Text, 0, 80, _, Start) -> true ; Start = Text ),
    plain_codes(Start, [0'#, Digit|Codes]),
    between(0'0, 0'9, Digit),
    string_codes(Rest, Codes),
    ( may_hold_a_move(Rest) -> true ; sub_string(Rest, _, _, _, "pass") ).

%!  may_hold_a_move(+Text:text) is semidet.
%
%   Even a mistyped move or position must not pass for a title.

may_hold_a_move(Text) :-
    words(Text, Words),
    (   Words = [First|_], string_codes(First, Codes), phrase(( figures, "." ), Codes)
    ;   member(Word, Words), ( rows_of_a_position(Word) ; like_a_move(Word) )
    ;   append(_, [A, B, C|_], Words),
        forall(member(Word, [A, B, C]), ( string_codes(Word, [Code|More]), row(Code), signs(More) ))
    ),
    !.

figures --> [Code], { between(0'0, 0'9, Code) }, ( figures ; [] ).

signs(Codes) :-
    forall(member(Code, Codes), Code < 0'0).

% A long word, such as an address, is likely to have a cell in it by chance.
like_a_move(Word) :-
    string_codes(Word, Codes),
    (   ( string_length(Word, Length), Length > 12 -> Before = [] ; true ),
        append(Before, [Column, Row|After], Codes),
        row(Row),
        (   between(0'a, 0'e, Column), \+ ( append(_, [Other, Last], [0' |Before]), letter(Last),
                                            letter(Other) )
        ;   letter(Column), After = [Letter, Digit|_], letter(Letter), row(Digit)
        )
    ;   Codes = [_, _, _, _], forall(member(Code, Codes), row(Code))
    ).

row(Code) :- between(0'1, 0'5, Code).

letter(Code) :- ( between(0'a, 0'z, Code) -> true ; Code > 127 ).

%!  rows_of_a_position(+Word:string) is semidet.
%
%   Word, from words/2, is meant as the rows of a position, rightly or not.

rows_of_a_position(Word) :-
    split_string(Word, "/", "", Rows),
    Rows = [_, _|_],
    (   sub_string(Word, _, _, _, "..") ; sub_string(Word, _, _, _, "./")
    ;   sub_string(Word, _, _, _, "/.")
    ;   Rows = [_, _, _, _|_], \+ sub_string(Word, _, _, _, "//")
    ),
    !.

%!  is_decoration(+Text:string) is semidet.
%
%   Text has nothing to read: it is blank, a table's rule or empty row, or Markdown's fence.

is_decoration(Text) :-
    plain_codes(Text, Codes),
    (   split_string(Codes, "", " \t,;|\"'-=+:*_~`", [""])
    ->  true
    ;   memberchk(Codes, [`\`\`\`text`, `\`\`\`txt`])
    ).

%!  skipped_line(+Number:positive_integer, +Line:string, -Skipped:dict) is det.
%!  note_skipped(+File:text, +Skipped:list(dict)) is det.
%
%   The first few skipped lines are named on standard error.

skipped_line(Number, Line, _{line:Number, text:Line}).

note_skipped(File, Skipped) :-
    max_notes(Most),
    length(First, Most),
    ( append(First, Others, Skipped) -> Shown = First ; Shown = Skipped, Others = [] ),
    forall(member(_{line:Number, text:Line}, Shown),
           ( quoted(Line, Quoted),
             catch(at_line(File, Number, bad_input("skipped ~w", [Quoted])),
                   error(bad_input(Text), _), note("parlour: ~w", [Text]))
           )),
    (   Others == []
    ->  true
    ;   length(Others, Count),
        counted(Count, 'more line', More),
        note("parlour: skipped ~w", [More])
    ).
