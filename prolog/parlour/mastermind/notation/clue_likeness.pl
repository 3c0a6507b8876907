:- module(mastermind_clue_likeness,
          [ may_hold_clue/2,            % +Game, +Text
            ends_like_an_answer/2       % +Game, +Text
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module('../../core/errors', [readable/1]).
:- use_module('../../core/io/text', [fold_case/2, split_words/4]).
:- use_module('../codes/code_table', [game_pegs/2]).
:- use_module('../notation', [read_code/3, word_symbols/3]).
:- use_module('../setup/parts', [part/2]).
:- use_module(answers, [mark/2, notation/2]).
:- use_module(clue_line, [has_digit/1, short/1, turn_word/1]).
:- use_module(counts,
              [answer_tokens/2, count_word/2, listed_word/2, named_counts/2, strong_count_word/2]).
:- use_module('../../core/io/typography', [plain_text/2]).
:- use_module(sentences, [sentence_counts/2]).

/** <module> Telling a title from a clue that cannot be read

A mistyped clue must not pass for a title. So a line that has something like a guess, or something
like an answer, is taken for a clue, and is refused if it cannot be read.
*/

%!  may_hold_clue(+Game, +Text:string) is semidet.

may_hold_clue(Game, Text) :-
    (   \+ short(Text)
    ;   words(Text, Words),
        (   spells_words(Game)
        ->  Words = [Word], \+ sub_string(Text, _, _, _, ":"),
            readable(read_code(Game, Word, _))
        ;   unnumbered(Words, Later), starts_like_a_code(Game, Later)
        ;   starts_with_digits(Game, Words)
        ;   spaced_code(Game, Words)
        ;   code_amid_counts(Game, Words)
        ;   digits_and_telling(Game, Text, Words)
        )
    ;   ends_like_an_answer(Game, Text)
    ),
    !.

% A date is one word, and no code.
words(Text, Words) :-
    plain_text(Text, Plain),
    split_words(Plain, " \t,;=:>|[]()\"", "-*`#.?!", Words).

% Any title could be spelt in such a game.
spells_words(Game) :-
    Game = game(_, _, Symbols, _, _),
    include(atom, Symbols, Letters),
    length(Letters, Count),
    ( Count >= 20 ; Count > 5, part(Game, secrets(_)) ),
    !.

unnumbered(Words, Words).
unnumbered([Word|Words], Later) :-
    ( turn_word(Word) ; digits(Word, Count), Count < 3, string_length(Word, Count) ),
    !,
    unnumbered(Words, Later).

digits(Word, Count) :-
    split_string(Word, "0123456789", "", [_|Parts]),
    length(Parts, Count).

starts_like_a_code(Game, Words) :-
    append(Front, _, Words),
    maplist(word_symbols(Game), Front, Groups),
    append(Groups, Symbols),
    length(Symbols, Length),
    game_pegs(Game, Pegs),
    Length >= max(1, Pegs - 1).

% A date or a time has more to it than a mistyped code.
starts_with_digits(Game, [Word|_]) :-
    game_pegs(Game, Pegs),
    digits(Word, Digits),
    between(2, Pegs, Digits),
    Digits >= Pegs - 1,
    \+ ( split_string(Word, "-/.", "", [_, _|_]), Digits > 3 ).

spaced_code(Game, Words) :-
    game_pegs(Game, Pegs),
    Pegs > 2,
    length(Code, Pegs),
    append([_, Code, _], Words),
    forall(member(Word, Code), word_symbols(Game, Word, [_])).

% A year is not enough: something must be counted too, or called a guess.
code_amid_counts(Game, Words) :-
    append(Before, [Word|After], Words),
    game_pegs(Game, Pegs),
    string_length(Word, Length),
    (   digits(Word, Digits), Digits >= max(2, Pegs - 1), Length =< Pegs + 1
    ;   word_symbols(Game, Word, Symbols), length(Symbols, Pegs), Pegs > 2
    ),
    include(small_count, After, Counts),
    (   Counts = [_, _|_]
    ;   Counts = [_], \+ notation(Game, usual)
    ;   member(Other, After), fold_case(Other, Lower), telling_word(Lower)
    ;   After == [], member(Other, Before), fold_case(Other, Lower), telling_word(Lower),
        \+ strong_count_word(Lower, _)
    ;   member(Other, Before), fold_case(Other, Lower),
        listed_word(Lower, " guess guessed tried ")
    ).

digits_and_telling(Game, Text, Words) :-
    game_pegs(Game, Pegs),
    digits(Text, Digits),
    ( Digits >= max(2, Pegs - 1) -> true ; Words = [First|_], has_digit(First) ),
    maplist(fold_case, Words, Lower),
    include(telling_word, Lower, Telling),
    Telling = [_, _|_],
    \+ maplist(strong_count_word, Telling, _).

small_count(Word) :-
    digits(Word, Digits),
    between(1, 2, Digits),
    string_length(Word, Length),
    ( Digits =:= 1 ; Length > 2 ).

telling_word(Word) :-
    (   string_length(Word, Length), Length > 1, count_word(Word, _)
    ;   listed_word(Word, " wrong incorrect place placed position nothing none bagels ")
    ;   split_string(Word, "", "bwr", [""])
    ).

%!  ends_like_an_answer(+Game, +Text:string) is semidet.
%
%   A lone number, letter or common word, as in `Game 3` or `Work it out`, is not enough.

ends_like_an_answer(Game, Text) :-
    notation(Game, marks),
    !,
    words(Text, Words),
    game_pegs(Game, Pegs),
    append(_, Ending, Words),
    (   Ending = [Word|_], string_chars(Word, Typed), length(Typed, Length), Length =< Pegs + 1
    ;   length(Ending, Length), Length =< Pegs + 1, Typed = Ending
    ),
    include(is_mark, Typed, Marks),
    length(Marks, Count),
    Count >= max(2, max(Pegs - 1, Length - 1)),
    !.
ends_like_an_answer(Game, Text) :-
    plain_text(Text, Plain),
    (   Ending = Plain
    ;   sub_string(Plain, _, 1, After, Gap),
        After < 200,
        sub_string(" \t,;=:>|?", _, 1, _, Gap),
        sub_string(Plain, _, After, 0, Ending)
    ),
    answer_tokens(Ending, Tokens),
    game_pegs(Game, Pegs),
    answer_like(Tokens, Plain, Counts),
    forall(member(_-Count, Counts), ( Count == all ; Count =< Pegs )),
    !.

is_mark(Typed) :-
    fold_case(Typed, Lower),
    mark(Lower, _).

answer_like([word(Word)], Line, Counts) :-
    !,
    string_length(Word, Length),
    Length > 1,
    named_counts([word(Word)], Counts),
    ( split_string(Word, "", "bwr", [""]) ; has_digit(Line) ).
answer_like(Tokens, _, Counts) :-
    exclude(bracket, Tokens, Bare),
    Bare = [_, _|_],
    (   maplist(bare_count, Bare, Counts)
    ;   named_counts(Bare, Counts)
    ;   once(( member(word(Word), Bare), telling_word(Word) )),
        sentence_counts(Bare, Counts)
    ).

bracket(open).
bracket(close).

bare_count(number(Count, [_]), bare-Count).
