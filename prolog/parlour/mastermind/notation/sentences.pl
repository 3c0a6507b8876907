:- module(mastermind_sentences,
          [ sentence_counts/2,          % +Tokens, -Counts
            phrase_label/2,             % +Tokens, -Label
            sentence/4                  % +Notation, +Answer, +Noun, -Parts
          ]).
:- encoding(utf8).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [list_to_set/2, member/2, nth0/3, subtract/3, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2, pairs_values/2]).
:- use_module(counts, [count_word/2, listed_word/2]).

/** <module> Answers in English, as lock puzzles give them

A sentence is some statements, and a statement is a quantity and what is true of so many pegs:
`two digits are right` `but both are in the wrong place`. Every word must be known, so that none
that matters is passed over.
*/

%!  sentence_counts(+Tokens:list, -Counts:list(pair)) is semidet.
%
%   Counts are as in counts.pl, but one may be `all`, for every peg. Fails if the sentence has two
%   readings: of `two are correct, one is misplaced`, the one may be among the two, or a third.

sentence_counts(Tokens, Counts) :-
    senses(Tokens, Senses, Kept),
    once(( member(Order, [quantity_first, label_first]), statements(Order, Statements, Kept) )),
    counts(Statements, Senses, Counts).

%!  phrase_label(+Tokens:list, -Label:atom) is semidet.
%
%   What a heading such as `right place` counts.

phrase_label(Tokens, Label) :-
    senses(Tokens, _, Kept),
    once(phrase(label(Label), Kept)).

sense(number(Number, _), quantity(Number)).
sense(-, link).
sense(word(Word), Sense) :-
    (   number_word(Number, Word)
    ->  Sense = quantity(Number)
    ;   words(Found, Words), listed_word(Word, Words)
    ->  Sense = Found
    ;   string_length(Word, Length), Length > 1,
        count_word(Word, Label),
        Sense = named(Label)
    ).

number_word(Number, Word) :-
    nth0(Number, [ "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
                   "ten", "eleven", "twelve" ], Word).

words(quantity(0), " no none nothing neither ").
words(quantity(all), " all every everything each ").
words(quantity(those), " both they ").
words(quantity(rest), " others rest remaining ").
words(other, " other another second third ").
words(among, " them which these those only ").
words(right, " right correct good proper ").
words(wrong, " wrong incorrect bad false ").
words(rightly, " well correctly rightly properly bien ").
words(wrongly, " wrongly incorrectly badly ill poorly mal ").
words(own, " its their own same ").
words(exact, " exact ").
words(different, " different ").
words(place, " place places position positions spot spots location locations slot slots ").
words(placed, " placed positioned located placé placés placée placées ").
words(misplaced, " misplaced elsewhere ").
words(present, " used present included contained appear appears occur occurs ").
words(absent, " absent unused ").
words(code, " code combination secret answer solution password ").
words(not, " not ").
words(in, " in at on ").
words(out, " out ").
words(and, " and ").
words(noun, " digit digits number numbers letter letters symbol symbols colour colours color \c
             colors peg pegs ").
words(verb, " is are was were do does but ").
words(link, " the a an of it also too there has have with just yet exactly contains you got ").

% Kept has the senses that the grammar reads: the others only fill a sentence out.
senses(Tokens, Senses, Kept) :-
    maplist(sense, Tokens, Senses),
    subtract(Senses, [link, noun, verb, among], Kept).

% Of the readings of a statement that end at the same word, only the first is followed up.
statements(Order, [Statement|Statements], Senses) :-
    findall(Later-Found, phrase(statement(Order, Found), Senses, Later), Readings),
    pairs_keys(Readings, Ends),
    list_to_set(Ends, Distinct),
    member(Rest, Distinct),
    memberchk(Rest-Statement, Readings),
    ( Rest == [] -> Statements = [] ; statements(Order, Statements, Rest) ).

statement(quantity_first, Quantity-Label) --> skip(and), quantity(Quantity), label(Label).
statement(label_first, Number-Label) --> label(Label), [quantity(Number)], { integer(Number) }.

% `all three`, `the other two`, `the second one`.
quantity(Number) -->
    skip(quantity(all)), skip(other), [quantity(Number)], { integer(Number) },
    skip(quantity(rest)).
quantity(Quantity) --> [quantity(Quantity)], { atom(Quantity) }, skip(quantity(those)).
quantity(another) --> [other].

skip(Sense) --> [Sense].
skip(_) --> [].

label(Label) --> [named(Label)].
label(Label) --> ( [] ; presence(true), skip(and) ), skip(in), placement(Label).
label(exact) --> [exact] ; [right], skip(and), [place].
label(correct) --> [right].
label(contained) --> presence(true).
label(absent) --> presence(false).

presence(true) --> [right] ; [present], skip(in), skip(code) ; [in, code] ; [right, in, code].
presence(false) --> [wrong] ; [absent] ; [not], presence(true).

placement(exact) --> well_placed.
placement(misplaced) -->
    (   [misplaced]
    ;   ( [wrongly] ; [wrong] ), [placed]
    ;   [placed], ( [wrongly] ; [wrong] ; [in, wrong, place] )
    ;   skip(own), ( [wrong] ; [different] ; [other] ; [out] ), [place]
    ;   [not], skip(in), well_placed
    ).

well_placed -->
    (   ( [rightly] ; [right] ), [placed]
    ;   [placed], ( [rightly] ; [right] ; [in, right, place] )
    ;   skip(own), ( [right] ; [own] ; [exact] ), [place]
    ;   [in, place]
    ).

% A first statement of how many are correct is the whole that the others divide.
counts([Total-Label|Parts], Senses, Counts) :-
    memberchk(Label, [correct, contained]),
    member(_-Part, Parts), memberchk(Part, [exact, misplaced]),
    !,
    (   Label == correct, Parts = [Misplaced-misplaced], integer(Misplaced),
        \+ memberchk(among, Senses)
    ->  \+ ( member(Wordy, [noun, verb]), memberchk(Wordy, Senses) ),
        Counts = [exact-Total, misplaced-Misplaced]
    ;   \+ ( Parts = [_-misplaced], memberchk(other, Senses) ),
        foldl(part(Total), Parts, [], Found),
        summed([contained-Total|Found], Counts)
    ).
counts(Statements, _, Counts) :-
    \+ ( memberchk(_-exact, Statements), memberchk(_-correct, Statements) ),
    foldl(alone, Statements, [], Found),
    summed(Found, Counts).

part(Total, Quantity-Label, Before, After) :-
    (   Label == absent
    ->  alone(Quantity-Label, Before, After)
    ;   memberchk(Quantity, [all, those])
    ->  After = [Label-Total|Before]
    ;   Quantity == rest
    ->  pairs_values(Before, Numbers),
        maplist(integer, [Total|Numbers]),
        sum_list(Numbers, Told),
        Left is Total - Told,
        Left > 0,
        After = [Label-Left|Before]
    ;   alone(Quantity-Label, Before, After)
    ).

% That the others are wrong goes without saying.
alone(Quantity-Label, Before, After) :-
    (   Label == absent, memberchk(Quantity, [rest, another]), Before \== []
    ->  After = Before
    ;   Quantity == another
    ->  After = [Label-1|Before]
    ;   Quantity == those
    ->  After = [Label-2|Before]
    ;   Quantity \== rest,
        After = [Label-Quantity|Before]
    ).

summed(Found, Counts) :-
    keysort(Found, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(total, Groups, Counts).

total(Label-Numbers, Label-Total) :-
    (   Numbers = [Total]
    ->  true
    ;   maplist(==(1), Numbers),
        sum_list(Numbers, Total)
    ).

%!  sentence(+Notation:atom, +Answer:list(nonneg), +Noun:atom, -Parts:list) is nondet.
%
%   The first solution, joined, is Answer in words that sentence_counts/2 reads back.

sentence(usual, [0, 0], _, ["nothing is correct"]).
sentence(usual, [Contained, Contained], Noun, [Subject, " correct and well placed"]) :-
    subject(Contained, Noun, Subject).
sentence(usual, [Contained, 0], Noun, [Subject, " correct but wrongly placed"]) :-
    subject(Contained, Noun, Subject).
sentence(usual, [Contained, Exact], Noun,
         [Subject, " correct, ", Well, " well placed and ", Wrongly, " wrongly placed"]) :-
    Misplaced is Contained - Exact,
    Misplaced > 0,
    subject(Contained, Noun, Subject),
    number_name(Exact, Well),
    number_name(Misplaced, Wrongly).
sentence(exact, [Exact], Noun, [Subject, " in the right place"]) :-
    subject(Exact, Noun, Subject).
sentence(contained, [Contained], Noun, [Subject, " in the code"]) :-
    subject(Contained, Noun, Subject).

subject(Count, Noun, Subject) :-
    number_name(Count, Name),
    ( Count =< 1 -> Verb = " is" ; Verb = "s are" ),
    atomics_to_string([Name, " ", Noun, Verb], Subject).

number_name(Count, Name) :-
    ( Count =:= 0 -> Name = no ; Count =< 10 -> number_word(Count, Name) ; Name = Count ).
