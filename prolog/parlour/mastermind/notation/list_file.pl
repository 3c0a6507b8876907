:- module(mastermind_list_file,
          [ text_entries/4,             % +File, +Text, +Base, -Entries
            note_likely_labels/2        % +File, +Words
          ]).
:- use_module(library(apply), [convlist/3, exclude/3, maplist/3]).
:- use_module(library(lists), [append/2, last/2, member/2, nth1/3]).
:- use_module('../../core/errors', [at_line/3, bad_input/2, note/2]).
:- use_module('../../core/io/lines', [cells/3, data_lines/2]).
:- use_module('../../core/io/text', [fold_case/2, text_number/2]).
:- use_module('../codes/alphabet', [composed/2]).
:- use_module('../notation', [code_text/2, read_symbols/3]).

/** <module> A list of words, as people save one

A file may have comments, a heading, quotes, brackets, several words on a line, or a number beside
each word.
*/

%!  text_entries(+File:text, +Text:string, +Base, -Entries:list(pair)) is det.
%
%   Each word with the number of its line. Base is the game that spells the words, or `none`.

text_entries(File, Raw, Base, Entries) :-
    composed(Raw, Text),
    data_lines(Text, All),
    ( table_column(Text, All, Lines) -> true ; convlist(uncommented, All, Lines) ),
    (   Base = game(_, _, _, _, [_|_])
    ->  ( Lines = [_-First|Codes], heading(First) -> true ; Codes = Lines ),
        maplist(coloured_entry(File, Base), Codes, Entries)
    ;   convlist(row, Lines, Rows),
        maplist(row_words(File, Rows), Rows, Groups),
        append(Groups, Found),
        without_heading(Found, Entries)
    ).

uncommented(Number-Line, Number-Bare) :-
    split_string(Line, "", " \t\u00A0\uFEFF\u200B,;\x1A\", [Bare]),
    \+ string_code(1, Bare, 0'#).

% The cells below a heading such as `word`, which a title may precede. Rows of words that happen to
% start with that one are no table.
table_column(Text, Lines, Column) :-
    ( sub_string(Text, 0, 1000, _, Start) -> true ; Start = Text ),
    split_string(Start, "\n", "", Top),
    between(1, 5, Above),
    nth1(Above, Top, Header),
    member(Separator, `\t;,|`),
    cells(Separator, Header, Names),
    Names = [_, _|_],
    nth1(Place, Names, Name),
    heading(Name),
    findall(Number-Cells,
            ( member(Number-Line, Lines), Number > Above, \+ string_code(1, Line, 0'#),
              cells(Separator, Line, Cells)
            ),
            Rows),
    ( Rows == [] -> Sample = [Above-Names] ; Sample = Rows ),
    \+ forall(member(_-Cells, Sample), ( exclude(==(""), [Name|Cells], Full), all_as_long(Full) )),
    !,
    findall(Number-Cell, ( member(Number-Cells, Rows), nth1(Place, Cells, Cell), Cell \== "" ),
            Column).

heading(Cell) :-
    fold_case(Cell, Lower),
    memberchk(Lower, ["word", "words", "secret", "secrets", "guess", "guesses", "code", "codes",
                      "answer", "answers", "solution", "solutions"]).

% `words` above a list of five-letter words is one of them.
without_heading(Entries, Rest) :-
    (   Entries = [_-First|Later], Later = [_|_], heading(First),
        \+ ( member(_-Word, Later), all_as_long([First, Word]) )
    ->  Rest = Later
    ;   Rest = Entries
    ).

coloured_entry(File, Base, Number-Line, Number-Word) :-
    at_line(File, Number, read_symbols(Base, Line, Symbols)),
    code_text(Symbols, Word).

% `1 2 3 4` and `[1,2,3,4]` are one word.
row(Number-Line, Number-Cells) :-
    split_string(Line, " \t,;\u00A0", "\"[]\u201C\u201D", Parts),
    convlist(unquoted, Parts, Found),
    (   Found = [_, _|_], forall(member(Cell, Found), string_length(Cell, 1))
    ->  atomics_to_string(Found, Word),
        Cells = [Word]
    ;   Found \== [],
        Cells = Found
    ).

unquoted(Cell, Bare) :-
    ( sub_string(Cell, 0, _, _, "'") -> split_string(Cell, "", "'", [Bare]) ; Bare = Cell ),
    Bare \== "".

row_words(File, Rows, Number-Cells, Entries) :-
    (   ( Cells = [Word] ; exclude(is_figure, Cells, [Word]) )
    ->  Entries = [Number-Word]
    ;   ( Rows = [_] ; all_as_long(Cells) )
    ->  findall(Number-Word, member(Word, Cells), Entries)
    ;   \+ ( member(Cell, Cells), is_figure(Cell) )
    ->  atomic_list_concat(Cells, ' ', Joined),     % a phrase, which only a dictionary may hold
        atom_string(Joined, Phrase),
        Entries = [Number-Phrase]
    ;   at_line(File, Number,
                bad_input("there are several entries. Put one on each line, or head the column \c
                           with \"word\".", []))
    ).

is_figure(Cell) :-
    split_string(Cell, "", ".)", [Bare]),
    ( text_number(Bare, _) -> true ; catch(number_string(_, Bare), error(_, _), fail) ).

all_as_long(Words) :-
    maplist(string_length, Words, Lengths),
    sort(Lengths, [_]).

%!  note_likely_labels(+File:text, +Words:list(string)) is det.
%
%   A heading, or the label of a sum, that is as long as the words cannot be told from one of them.

note_likely_labels(File, Words) :-
    Words = [First|_],
    last(Words, Last),
    forall(( heading(First), Label = First ; fold_case(Last, "total"), Label = Last ),
           note("parlour: \"~w\" in ~w is read as a word. If it is a label, put # before it.",
                [Label, File])).
