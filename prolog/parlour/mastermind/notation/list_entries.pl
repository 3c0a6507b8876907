:- module(mastermind_list_entries,
          [ text_entries/4,             % +File, +Text, +Base, -Entries
            entry_words/6               % +Source, +Entries, +Base, +Length, -Pegs, -Words
          ]).
:- use_module(library(apply), [exclude/3, foldl/5, include/3, maplist/2, maplist/3, partition/4]).
:- autoload(library(csv), [csv//2]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/2, clumped/2, member/2, nth1/3, same_length/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../core/io/cache', [cached/4]).
:- use_module('../../core/errors', [at_line/3, bad_input/2, note/2]).
:- use_module('../../core/rules/hooks', [hook_refused/3]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../../core/io/text', [counted/3, quoted/2, text_number/2, trimmed/2]).
:- use_module('../codes/alphabet', [casing/2, composed/2, folded/3, is_symbol/1]).
:- use_module('../hooks', [asked/3]).
:- use_module('../notation', [code_text/2, read_symbols/3]).
:- use_module('../codes/word_lists', [word_lines/2]).
:- use_module(list_file, [distinct_chars/2, heading/1, source_name/2]).

/** <module> Lists as people save them, and as hooks give them

A file may have comments, a heading, quotes, brackets, several words on a line, or a number beside
each word. A dictionary has words of every length, and some with apostrophes. An entry is
`Line-Word`, where Line is 0 if there is no file.
*/

max_hook_codes(1 048 576).

% asked/3 allows 500 steps for each of these, since a hook may find its codes by trial.
hook_cases(400 000).

%!  text_entries(+File:text, +Text:string, +Base, -Entries:list(pair)) is det.

text_entries(File, Raw, Base, Entries) :-
    composed(Raw, Text),
    (   table_lines(Text, Lines)
    ->  Bare = false
    ;   split_string(Text, "\n", " \t\u00A0\uFEFF\u200B,;\x1A\", Trimmed),
        foldl(numbered, Trimmed, Numbered, 1, _),
        exclude(says_nothing, Numbered, Lines),
        truth(split_string(Text, " \t,;\u00A0\"[]\u201C\u201D", "", [_]), Bare)
    ),
    (   Base = game(_, _, _, _, [_|_])
    ->  ( Lines = [_-First|Codes], heading(First) -> true ; Codes = Lines ),
        maplist(coloured_entry(File, Base), Codes, Entries)
    ;   Bare == true, \+ ( member(_-Line, Lines), string_code(1, Line, 0'\') )
    ->  without_heading(Lines, Entries)
    ;   maplist(row, Lines, All),
        exclude(empty_row, All, Rows),
        maplist(row_words(File, Rows), Rows, Groups),
        append(Groups, Found),
        without_heading(Found, Entries)
    ).

% The cells below a heading such as `word`, which a title may precede. Rows of words that happen to
% start with that one are no table.
table_lines(Text, Lines) :-
    ( sub_string(Text, 0, 1000, _, Start) -> true ; Start = Text ),
    split_string(Start, "\n", "", Top),
    between(1, 5, Place),
    nth1(Place, Top, Header),
    member(Separator, `\t;,|`),
    cells(Separator, Header, Names),
    Names = [_, _|_],
    nth1(Column, Names, Name),
    heading(Name),
    split_string(Text, "\n", "", All),
    findall(Number-Cells,
            ( nth1(Number, All, Line), Number > Place, \+ says_nothing(Number-Line),
              cells(Separator, Line, Cells)
            ),
            Rows),
    \+ forall(member(_-Cells, Rows), ( exclude(==(""), [Name|Cells], Full), all_as_long(Full) )),
    !,
    findall(Number-Cell, ( member(Number-Cells, Rows), nth1(Column, Cells, Cell), Cell \== "" ),
            Lines).

cells(Separator, Line, Cells) :-
    string_codes(Line, Codes),
    (   memberchk(0'", Codes),
        phrase(csv([Row], [separator(Separator), convert(false)]), Codes)
    ->  Row =.. [_|Atoms],
        maplist(trimmed, Atoms, Cells)
    ;   string_codes(Sign, [Separator]),
        split_string(Line, Sign, " \u00A0", Cells)
    ).

numbered(Line, Number-Line, Number, Next) :-
    Next is Number + 1.

says_nothing(_-Line) :-
    (   string_code(1, Line, First)
    ->  memberchk(First-Start, [0'#-"#", 0'%-"% ", 0'/-"// ", 0's-"sep="]),
        string_concat(Start, _, Line)
    ;   true
    ).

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
    (   Parts = [Only], \+ sub_string(Only, 0, _, _, "'"), Only \== ""
    ->  Cells = Parts
    ;   maplist(unquoted, Parts, Bare),
        exclude(==(""), Bare, Found),
        (   Found = [_, _|_], forall(member(Cell, Found), string_length(Cell, 1))
        ->  atomics_to_string(Found, Word),
            Cells = [Word]
        ;   Cells = Found
        )
    ).

unquoted(Cell, Bare) :-
    ( sub_string(Cell, 0, _, _, "'") -> split_string(Cell, "", "'", [Bare]) ; Bare = Cell ).

empty_row(_-[]).

row_words(File, Rows, Number-Cells, Entries) :-
    (   Cells = [Word]
    ->  Entries = [Number-Word]
    ;   exclude(is_figure, Cells, [Word])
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

%!  entry_words(+Source, +Entries, +Base, +Length, -Pegs, -Words:list(string)) is det.
%
%   source_words/5, for Entries from text_entries/4, `words(Items)` or `hook(Name)`.

entry_words(Source, Given, Base, Length, Pegs, Words) :-
    entries(Given, Base, Entries),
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

entries(words(Items), Base, Entries) :-
    !,
    must_be(list, Items),
    maplist(item_entry(Base), Items, Entries).
entries(hook(Name), Base, Entries) :-
    !,
    cached(mastermind, enumerated(Name, Base), hook_entries(Name, Base), Entries).
entries(Entries, _, Entries).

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
        include(is_letter, Chars, Letters),
        length(Letters, Count),
        length(Chars, All),
        2 * Count > All
    ).

is_letter(Char) :-
    char_type(Char, csymf).

has_any(Chars, _-Word) :-
    member(Char, Chars),
    sub_string(Word, _, _, _, Char),
    !.
