:- module(mastermind_counts,
          [ answer_tokens/2,            % +Text, -Tokens
            named_counts/2,             % +Tokens, -Counts
            numbers//1,                 % -Numbers
            count_word/2,               % +Word, -Label
            strong_count_word/2,        % +Word, -Label
            letter_code/1,              % +Code
            listed_word/2               % +Word, +List
          ]).
:- encoding(utf8).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(dcg/basics), [digit/3, digits/3]).
:- use_module(library(lists), [append/3, clumped/2]).
:- use_module('../../core/io/text', [fold_case/2]).

/** <module> Counts, in people's own vocabularies

`1A2B`, `1 strike 2 balls`, `+1-2`, `RWW` and `Fermi Pico Pico` each name their counts. A count is
`Label-Number`, where Label is `exact`, `misplaced`, `contained` or `absent`, or else one whose
meaning two_counts.pl takes from its company: `a`, `b`, `correct`, `green` or `yellow`.
*/

%!  answer_tokens(+Text:string, -Tokens:list) is semidet.
%
%   Each of `number(Value, Digits)`, `word(Lower)`, `+`, `-`, `open` and `close`.

answer_tokens(Text, Tokens) :-
    fold_case(Text, Lower),
    split_string(Lower, "", " \t\r\n.,;\"'", [Bare]),
    string_codes(Bare, Codes),
    phrase(tokens(Tokens), Codes).

tokens(Tokens) --> gap, !, tokens(Tokens).
tokens([Token|Tokens]) --> token(Token), !, tokens(Tokens).
tokens([]) --> [].

gap --> [Code], { memberchk(Code, ` \t,;:=/()|"!&*_`) }.
gap --> ". " ; "'s " ; "'re ".

token(number(Number, [First|Rest])) -->
    digit(First), digits(Rest),
    { number_codes(Number, [First|Rest]) }.
token(word("not")) --> "n't".
token(word(Word)) --> letter(First), letters(Rest), { string_codes(Word, [First|Rest]) }.
token(+) --> "+".
token(-) --> "-".
token(open) --> "[".
token(close) --> "]".

letter(Code) --> \+ "n't", [Code], { letter_code(Code) }.

letters([First|Rest]) --> letter(First), !, letters(Rest).
letters([]) --> [].

%!  letter_code(+Code:nonneg) is semidet.
%
%   Code is a letter of any script, whatever the locale.

letter_code(Code) :-
    code_type(Code, prolog_identifier_continue),
    Code \== 0'_,
    \+ between(0'0, 0'9, Code).

%!  numbers(-Numbers:list(nonneg))// is det.

numbers([Number|Numbers]) --> [number(Number, _)], !, numbers(Numbers).
numbers([]) --> [].

%!  named_counts(+Tokens:list, -Counts:list(pair)) is semidet.

named_counts(Tokens, Counts) :-
    once(phrase(counts(Counts), Tokens)).

counts([correct-0]) -->
    ( [number(0, _)] ; [-] ; [word(Word)], { nothing(Word) } ).
counts(Counts) -->
    key_pegs(Pegs),
    { Pegs \== [],
      msort(Pegs, Sorted),
      clumped(Sorted, Clumps),
      maplist(peg_count, Clumps, Counts)
    }.
counts([First|Rest]) -->
    count_then_label(First), more(count_then_label, Rest).
counts([First|Rest]) -->
    label_then_count(First), more(label_then_count, Rest).

nothing(Word) :-
    listed_word(Word, " none nothing zero bagel bagels out nichts rien nada 낫싱 아웃 ").

key_pegs(Pegs) -->
    [word(Word)], { pegs_named(Word, Named) },
    !,
    { append(Named, Rest, Pegs) },
    key_pegs(Rest).
key_pegs([]) --> [].

pegs_named(Word, [Word]) :-
    listed_word(Word, " black white red green yellow bull cow strike ball fermi pico pica ").
pegs_named(Word, Pegs) :-
    string_chars(Word, Chars),
    maplist(peg_initial, Chars, Pegs).

peg_initial(b, "black").
peg_initial(w, "white").
peg_initial(r, "red").
peg_initial(f, "fermi").
peg_initial(p, "pico").

peg_count(Word-Count, Label-Count) :-
    count_word(Word, Label).

more(Item, [Next|Rest]) -->
    ( [word("and")] -> [] ; [] ), call(Item, Next), !, more(Item, Rest).
more(_, []) --> [].

count_then_label(Label-Count) --> [number(Count, _)], label(Label).

label_then_count(Label-Count) --> label(Label), [number(Count, _)].

label(exact) --> [+].
label(misplaced) --> [-].
label(Label) -->
    [word(Word)], { count_word(Word, Label) },
    ( [word(Noun)], { listed_word(Noun, " peg pegs pin pins ") } -> [] ; [] ).

%!  count_word(+Word:string, -Label:atom) is semidet.
%!  strong_count_word(+Word:string, -Label:atom) is semidet.
%
%   What a word in lower case counts. A strong one seldom means anything else, as `right` does.

count_word(Word, Label) :-
    count_words(Label, Words),
    listed_word(Word, Words),
    !.

strong_count_word(Word, Label) :-
    \+ string_length(Word, 1),
    count_word(Word, Label),
    memberchk(Label, [exact, misplaced, contained]).

count_words(exact, " exact e black blacks red reds r bull bulls strike strikes hit hits fermi \c
                    fermis f eat dead schwarz schwarze noir noirs negras taureau taureaux toro \c
                    toros fija fijas бык быка быки быков 스트라이크 ").
count_words(misplaced, " misplaced m white whites w cow cows c ball balls blow blows pico picos p \c
                        bite injured wounded weiss weiß weiße blanc blancs blancas vache vaches \c
                        vaca vacas pica picas корова коровы коров 볼 ").
count_words(contained, " contained ").
count_words(absent, " absent out outs o ").
count_words(correct, " correct right ").
count_words(a, " a s h ").
count_words(b, " b ").
count_words(green, " green greens ").
count_words(yellow, " yellow yellows ").

%!  listed_word(+Word:string, +List:string) is semidet.
%
%   List has a space before and after each word. One string loads sooner than many atoms.

listed_word(Word, List) :-
    atomics_to_string([" ", Word, " "], Spaced),
    sub_string(List, _, _, _, Spaced),
    !.
