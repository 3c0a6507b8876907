:- module(mastermind_word_sources,
          [ source_words/5,             % +Source, +Base, +Length, -Pegs, -Words
            source_name/2,              % +Source, -Name
            distinct_chars/2,           % +Text, -Chars
            respelt/3                   % +Changes, +Words, -Respelt
          ]).
:- use_module(library(apply),
              [convlist/3, exclude/3, include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/2, clumped/2, last/2, member/2, nth1/3, same_length/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../core/errors', [at_line/3, bad_input/2, note/2]).
:- use_module('../../core/io/cache', [cached/4]).
:- use_module('../../core/io/examples', [file_or_example/3]).
:- use_module('../../core/io/lines', [cells/3, data_lines/2]).
:- use_module('../../core/io/reading', [read_text_file/2]).
:- use_module('../../core/io/text', [counted/3, fold_case/2, quoted/2, text_number/2]).
:- use_module('../../core/rules/hooks', [hook_refused/3]).
:- use_module('../codes/alphabet', [casing/2, composed/2, folded/3, is_symbol/1]).
:- use_module('../codes/word_lists', [list_words/2, word_lines/2]).
:- use_module('../hooks', [asked/3]).
:- use_module('../notation', [code_text/2, read_symbols/3]).

/** <module> The words of a list, from a file, a hook or a caller

A dictionary has words of every length, and some with apostrophes, so not every entry is kept. An
entry is `Line-Word`, where Line is 0 if there is no file.
*/

max_hook_codes(1 048 576).

% asked/3 allows 500 steps for each of these, since a hook may find its codes by trial.
hook_cases(400 000).

%!  source_words(+Source, +Base, +Length, -Pegs:positive_integer, -Words:list(string)) is det.
%
%   Source is `file(File)`, `words(Entries)`, `hook(Name)` or a list of word_lists.pl. Base is the
%   game whose symbols the words must have, or `none`. Length is `picked(Pegs)` if words of other
%   lengths are to be left out, `expected(Pegs)`, or `any`.
%
%   @error bad_input if there is no word, or one that does not belong.

source_words(Source, Base, Length, Pegs, Words) :-
    (   Source = file(File)
    ->  file_or_example(words, File, Path),
        read_text_file(Path, Text),
        Given = text(File, Text)
    ;   Source = list(_, _)
    ->  list_words(Source, Known),
        Given = words(Known)
    ;   Given = Source
    ),
    entries(Given, Base, Entries),
    entry_words(Source, Entries, Base, Length, Pegs, Words),
    forall(Source = file(File), note_likely_labels(File, Words)).

entry_words(Source, Entries, Base, Length, Pegs, Words) :-
    source_name(Source, Name),
    ( Entries == [] -> bad_input("There is no word in ~w.", [Name]) ; true ),
    commonest_length(Entries, Commonest, Dictionary),
    ( Length == any -> Pegs = Commonest ; arg(1, Length, Pegs) ),
    partition(has_length(Pegs), Entries, Fitting, Others),
    (   Fitting == []
    ->  counted(Pegs, symbol, Symbols),
        bad_input("No word in ~w has ~w.", [Name, Symbols])
    ;   Others = [_|_], Length == any, Dictionary == true
    ->  bad_input("The words in ~w differ in length. To pick those of one length, give --pegs.",
                  [Name])
    ;   Others = [Odd|_], Length \= picked(_), Dictionary == false
    ->  wrong_length(Source, Odd, Pegs)
    ;   true
    ),
    spellable(Source, Base, Others, Fitting, Kept),
    (   Kept == []
    ->  bad_input("No word of that length in ~w has only symbols of the game.", [Name])
    ;   pairs_values(Kept, Words)
    ).

entries(text(File, Text), Base, Entries) :-
    text_entries(File, Text, Base, Entries).
entries(words(Items), Base, Entries) :-
    must_be(list, Items),
    maplist(item_entry(Base), Items, Entries).
entries(hook(Name), Base, Entries) :-
    cached(mastermind, enumerated(Name, Base), hook_entries(Name, Base), Entries).

hook_entries(Name, Base, Entries) :-
    Head =.. [Name, Code],
    max_hook_codes(Most),
    Excess is Most + 1,
    hook_cases(Cases),
    asked(mastermind:Head, Cases, once(findnsols(Excess, Code, mastermind:Head, Codes))),
    (   length(Codes, Excess)
    ->  hook_refused(mastermind:Head, "it gives more codes than the limit of ~D", [Most])
    ;   Codes == []
    ->  hook_refused(mastermind:Head, "it gives no code", [])
    ;   maplist(hook_entry(Name, Base), Codes, Entries)
    ).

hook_entry(Name, Base, Code, Entry) :-
    Case =.. [Name, Code],
    (   ( atomic(Code) ; is_list(Code), maplist(atomic, Code) ), Code \== []
    ->  catch(item_entry(Base, Code, Entry), error(bad_input(Message), _),
              hook_refused(mastermind:Case, "~w", [Message]))
    ;   hook_refused(mastermind:Case, "a code is a list of symbols, or a word", [])
    ).

item_entry(Base, Item, 0-Word) :-
    (   Base = game(_, _, _, _, [_|_])
    ->  read_symbols(Base, Item, Symbols),
        code_text(Symbols, Word)
    ;   is_list(Item)
    ->  must_be(list(atomic), Item),
        code_text(Item, Word),
        string_chars(Word, Chars),
        (   same_length(Item, Chars)
        ->  true
        ;   bad_input("Each symbol of ~w must be one character. For colours, name a variant.",
                      [Item])
        )
    ;   must_be(atomic, Item),
        atom_string(Item, Text),
        composed(Text, Word)
    ).

% In a dictionary, no length has most of the words.
commonest_length(Entries, Commonest, Dictionary) :-
    findall(Length, ( member(_-Word, Entries), string_length(Word, Length) ), Lengths),
    msort(Lengths, Sorted),
    clumped(Sorted, Counts),
    sort(2, @>=, Counts, [Commonest-Most|_]),
    length(Entries, Count),
    ( 2 * Most > Count -> Dictionary = false ; Dictionary = true ).

has_length(Pegs, _-Word) :-
    string_length(Word, Pegs).

wrong_length(Source, Line-Word, Pegs) :-
    quoted(Word, Quoted),
    string_length(Word, Length),
    counted(Length, symbol, Symbols),
    wrong_entry(Source, Line, "~w has ~w, where others have ~d. To pick the words of one length, \c
                               give --pegs.", [Quoted, Symbols, Pegs]).

wrong_entry(Source, Line, Format, Arguments) :-
    (   Source = file(File)
    ->  at_line(File, Line, bad_input(Format, Arguments))
    ;   source_name(Source, Name),
        bad_input("In ~w, ~@", [Name, format(Format, Arguments)])
    ).

% Words picked from among Others lose those that cannot be spelt. Of any other list, only those
% with an apostrophe may go, and that is said.
spellable(Source, Base, Others, Entries, Kept) :-
    pairs_values(Entries, Words),
    word_lines(Words, Text),
    distinct_chars(Text, Chars),
    include(foreign(Base, Others, Chars), Chars, Foreign),
    partition(has_any(Foreign), Entries, Lost, Kept),
    (   ( Lost == [] ; Others \== [] )
    ->  true
    ;   member(Line-Word, Lost), member(Char, Foreign), \+ memberchk(Char, ['\'', '\u2019']),
        sub_string(Word, _, _, _, Char)
    ->  maplist(quoted, [Char, Word], Quoted),
        wrong_entry(Source, Line, "~w, in ~w, cannot be a symbol of this game.", Quoted)
    ;   source_name(Source, Name),
        length(Lost, Count),
        counted(Count, word, Left),
        note("parlour: leaving out ~w with an apostrophe in ~w.", [Left, Name])
    ).

foreign(game(_, _, Symbols, _, _), _, _, Char) :-
    casing(Symbols, Casing),
    folded(Casing, Char, Lower),
    \+ ( member(Symbol, Symbols), folded(Casing, Symbol, Lower) ).
foreign(none, Others, Chars, Char) :-
    (   \+ is_symbol(Char)
    ->  true
    ;   Others \== [],                  % `e.g.` and `x-ray` in a dictionary, but not `12+3=15`
        \+ char_type(Char, alpha),
        findall(Letter, ( member(Letter, Chars), char_type(Letter, csymf) ), Letters),
        length(Letters, Count),
        length(Chars, All),
        2 * Count > All
    ).

has_any(Chars, _-Word) :-
    member(Char, Chars),
    sub_string(Word, _, _, _, Char),
    !.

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
        (   length(Known, 1000)
        ->  bad_input("The lists have over 1,000 different symbols, and the limit is 254.", [])
        ;   more_chars(Rest, [Char|Known], Later)
        )
    ;   Found = []
    ).

%!  respelt(+Changes:list(pair(atom, atom)), +Words:list(string), -Respelt:list(string)) is det.
%
%   An ordered set of Words, with the characters changed.

respelt(Changes, Words, Respelt) :-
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

% Each word with the number of its line. A file may have comments, a heading, quotes, brackets,
% several words on a line, or a number beside each word. Most have only letters, which is quick.
text_entries(_, Text, Base, Entries) :-
    Base \= game(_, _, _, _, [_|_]),
    split_string(Text, "", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ\n", [""]),
    !,
    split_string(Text, "\n", "", Lines),
    findall(Number-Word, ( nth1(Number, Lines, Word), Word \== "" ), Found),
    without_heading(Found, Entries).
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

% A heading, or the label of a sum, that is as long as the words cannot be told from one of them.
note_likely_labels(File, Words) :-
    Words = [First|_],
    last(Words, Last),
    forall(( heading(First), Label = First ; fold_case(Last, "total"), Label = Last ),
           note("parlour: \"~w\" in ~w is read as a word. If it is a label, put # before it.",
                [Label, File])).
