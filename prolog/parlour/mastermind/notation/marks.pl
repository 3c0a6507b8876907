:- module(mastermind_marks,
          [ typed_marks/3,              % +Game, +Text, -Marks
            mark/2,                     % +Typed, -Mark
            marks_text/2                % +Marks, -Text
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, nth0/3]).
:- use_module('../../core/io/text', [fold_case/2]).
:- use_module('../codes/code_table', [game_pegs/2]).
:- use_module(counts, [listed_word/2]).

/** <module> A mark for each peg: 2 for exact, 1 for elsewhere and 0 for absent
*/

%!  typed_marks(+Game, +Text:string, -Marks:list) is semidet.
%
%   A full stop is a mark, unless it is one too many.

typed_marks(Game, Text, Marks) :-
    fold_case(Text, Lower),
    split_string(Lower, " \t,;|[]()\"'", "", Parts),
    exclude(==(""), Parts, Words),
    (   Words = [Word], \+ mark(Word, _)
    ->  string_chars(Word, Typed)
    ;   Typed = Words
    ),
    maplist(mark, Typed, Found),
    game_pegs(Game, Pegs),
    length(Marks, Pegs),
    (   Found = Marks
    ;   append(Marks, [0], Found), sub_string(Text, _, 1, 0, "."),
        \+ ( sub_string(Text, _, 1, After, "."), After > 0 )
    ),
    !.

%!  mark(+Typed:text, -Mark:between(0,2)) is semidet.
%
%   Typed is in lower case. Orange and blue are the colours of high contrast.

mark(Typed, Mark) :-
    nth0(Mark, [" b 0 . black white grey gray ", " y 1 yellow blue ", " g 2 green orange "], Words),
    listed_word(Typed, Words),
    !.

%!  marks_text(+Marks:list, -Text:string) is semidet.

marks_text(Marks, Text) :-
    maplist(mark_letter, Marks, Letters),
    string_chars(Text, Letters).

mark_letter(0, 'B').
mark_letter(1, 'Y').
mark_letter(2, 'G').
