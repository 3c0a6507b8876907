:- module(mastermind_list_file,
          [ source_words/5,             % +Source, +Base, +Length, -Pegs, -Words
            source_name/2,              % +Source, -Name
            heading/1,                  % +Cell
            distinct_chars/2,           % +Text, -Chars
            respelt/3                   % +Words, +Changes, -Respelt
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [last/2, member/2]).
:- use_module('../../core/errors', [bad_input/2, note/2]).
:- use_module('../../core/io/examples', [file_or_example/3]).
:- use_module('../../core/io/reading', [read_text_file/2]).
:- use_module('../../core/io/text', [fold_case/2]).
:- use_module('../codes/word_lists', [list_words/2, word_lines/2]).
:- use_module(list_entries, [entry_words/6, text_entries/4]).

/** <module> The words of a list

Most files have one word on each line and nothing else. That is found out from the text as a whole,
and only other lists are read entry by entry, in list_entries.pl.
*/

:- set_prolog_flag(optimise, true).

%!  source_words(+Source, +Base, +Length, -Pegs:positive_integer, -Words:list(string)) is det.
%
%   Source is `file(File)`, `words(Entries)`, `hook(Name)` or a list of word_lists.pl. Base is the
%   game whose symbols the words must have, or `none`. Length is `picked(Pegs)` if words of other
%   lengths are to be left out, `expected(Pegs)`, or `any`.
%
%   @error bad_input if there is no word, or one that does not belong.

source_words(Source, Base, Length, Pegs, Words) :-
    (   Source = list(_, _)
    ->  list_words(Source, Known),
        Given = words(Known)
    ;   Given = Source
    ),
    (   Given = file(File)
    ->  file_or_example(words, File, Path),
        read_text_file(Path, Text),
        (   bare_lines(Text, Base, Lines), equally_long(Lines, Length, Pegs)
        ->  Words = Lines
        ;   text_entries(File, Text, Base, Entries),
            entry_words(Source, Entries, Base, Length, Pegs, Words)
        ),
        note_likely_labels(File, Words)
    ;   Given = words(Entries), maplist(string, Entries), word_lines(Entries, Text),
        bare_lines(Text, Base, Lines), equally_long(Lines, Length, Pegs)
    ->  Words = Lines
    ;   entry_words(Source, Given, Base, Length, Pegs, Words)
    ).

% As long as the other words, a heading or the label of a sum cannot be told from one of them.
note_likely_labels(File, Words) :-
    Words = [First|_],
    last(Words, Last),
    forall(( heading(First), Label = First ; fold_case(Last, "total"), Label = Last ),
           note("parlour: \"~w\" in ~w is read as a word. If it is a label, put # before it.",
                [Label, File])).

%!  heading(+Cell:string) is semidet.
%
%   People put this above a column of words.

heading(Cell) :-
    fold_case(Cell, Lower),
    memberchk(Lower, ["word", "words", "secret", "secrets", "guess", "guesses", "code", "codes",
                      "answer", "answers", "solution", "solutions"]).

bare_lines(Text, Base, Lines) :-
    Base \= game(_, _, _, _, [_|_]),
    split_string(Text, "", "\nabcdefghijklmnopqrstuvwxyz0123456789", [""]),
    split_string(Text, "\n", "\n", Lines),
    Lines \= [""].

equally_long(Lines, Length, Pegs) :-
    Lines = [First|_],
    string_length(First, Pegs),
    ( Length == any -> true ; arg(1, Length, Pegs) ),
    all_as_long(Lines, Pegs).

all_as_long([], _).
all_as_long([Line|Lines], Pegs) :-
    string_length(Line, Pegs),
    all_as_long(Lines, Pegs).

%!  source_name(+Source, -Name:text) is det.
%
%   For messages.

source_name(file(File), File).
source_name(words(_), "the list").
source_name(list(_, _), "the list").
source_name(hook(Name), Text) :-
    format(string(Text), "the hook mastermind:~w/1", [Name]).

%!  distinct_chars(+Text:string, -Chars:list(atom)) is det.
%
%   Its characters but the newline, in order. Each is found by stripping those found before, which
%   is far quicker than a look at every character.

distinct_chars(Text, Chars) :-
    more_chars(Text, ['\n'], Found),
    sort(Found, Chars).

more_chars(Text, Known, Found) :-
    atomics_to_string(Known, Pad),
    split_string(Text, "", Pad, [Rest]),
    (   sub_atom(Rest, 0, 1, _, Char)
    ->  Found = [Char|Later],
        must_be_few(Known),
        more_chars(Rest, [Char|Known], Later)
    ;   Found = []
    ).

must_be_few(Chars) :-
    (   length(Chars, 1000)
    ->  bad_input("The lists have over 1,000 different symbols, and the limit is 254.", [])
    ;   true
    ).

%!  respelt(+Words:list(string), +Changes:list(pair(atom, atom)), -Respelt:list(string)) is det.
%
%   An ordered set of Words, with the characters changed.

respelt(Words, Changes, Respelt) :-
    findall(From-To, ( member(From-To, Changes), From \== To ), Real),
    (   Real == []
    ->  Changed = Words
    ;   dict_pairs(Table, changes, Real),
        maplist(respelt_word(Table), Words, Changed)
    ),
    sort(Changed, Respelt).

respelt_word(Table, Word, Changed) :-
    string_chars(Word, Chars),
    maplist(respelt_char(Table), Chars, Others),
    string_chars(Changed, Others).

respelt_char(Table, Char, Other) :-
    ( get_dict(Char, Table, To) -> Other = To ; Other = Char ).
