:- module(mastermind_answers,
          [ read_answer/4,              % +Game, +Columns, +Input, -Answer
            answer_order/2,             % +Options, -Columns
            bare_order/2,               % +Game, -Labels
            other_order/3,              % +Game, +Columns, -Name
            answer_text/2,              % +Answer, -Text
            answer_words/3,             % +Game, +Answer, -Text
            answer_sentence/3,          % +Game, +Answer, -Sentence
            answer_dict/3,              % +Game, +Answer, -Dict
            answer_help/3,              % +Game, +Columns, -Text
            winning_word/1,             % +Word
            mark/2,                     % +Typed, -Mark
            notation/2                  % +Game, -Notation
          ]).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, member/2, nth0/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/rules/hooks', [hook_defined/1]).
:- use_module('../../core/io/text',
              [counted/3, fold_case/2, plain_text/2, quoted/2, split_words/4]).
:- use_module('../answers/answer_table', [numbers_tell_win/1, right_answer/2, usual_notation/1]).
:- use_module('../codes/code_table', [game_pegs/2]).
:- use_module('../hooks', [largest_number/1]).
:- use_module('../setup/parts', [answer_kind/2, game_name/2, worded/3]).
:- use_module(counts, [ answer_tokens/2, both_counts/3, counts_text/2, listed_word/2,
                        named_counts/2, no_answer/2, numbers//1, possible/3
                      ]).
:- use_module(sentences, [sentence/4, sentence_counts/2]).

/** <module> Answers as people type them

An answer is bare numbers, counts with their names (counts.pl), a sentence (sentences.pl), or a
mark for each peg. Where a rule file or an edited rule book answers, it is just its numbers.
What has two readings is refused.

Columns say what bare numbers count. They are `[]` for the game's own order, `order(Labels)` for
one that the user chose, the labels of a header, or `doubt(Why)` if a header was not understood.
*/

max_answer_length(300).

%!  notation(+Game, -Notation:oneof([usual,exact,contained,marks,numbers])) is det.

notation(Game, Notation) :-
    (   usual_notation(Game)
    ->  Notation = usual
    ;   answer_kind(Game, Kind), Kind \== usual, \+ answerer("rule file")
    ->  Notation = Kind
    ;   Notation = numbers
    ).

answerer(Source) :-
    (   ( hook_defined(mastermind:answer(_, _, _)) ; hook_defined(mastermind:reveal(_, _, _)) )
    ->  Source = "rule file"
    ;   Source = "rule book"
    ).

%!  answer_order(+Options:list, -Columns) is det.
%!  other_order(+Game, +Columns, -Name:string) is semidet.
%
%   What the option answer_order(Name) says, and the Name of the order that Columns are not.

answer_order(Options, Columns) :-
    (   memberchk(answer_order(Typed), Options)
    ->  format(string(Text), "~w", [Typed]),
        (   answer_tokens(Text, Tokens),
            exclude(atom, Tokens, [word(First), word(Second)]),
            order([One, Other], _),
            maplist(atom_string, [One, Other], [First, Second])
        ->  Columns = order([One, Other])
        ;   quoted(Text, Quoted),
            bad_input("~w is not an order of answers. Choose exact,misplaced or contained,exact.",
                      [Quoted])
        )
    ;   Columns = []
    ).

order([exact, misplaced], "exact,misplaced").
order([contained, exact], "contained,exact").

other_order(Game, Columns, Name) :-
    ( Columns == [] ; Columns = order(_) ),
    bare_labels(Game, Columns, Labels),
    order(Other, Name),
    Other \== Labels,
    !.

%!  bare_order(+Game, -Labels:list(atom)) is semidet.
%
%   What two bare numbers count unless someone says. Fails if the answers are not the usual two.

bare_order(Game, Labels) :-
    notation(Game, usual),
    bare_labels(Game, [], Labels).

bare_labels(Game, Columns, Labels) :-
    (   Columns == []
    ->  ( game_name(Game, digits) -> Labels = [contained, exact] ; Labels = [exact, misplaced] )
    ;   Columns = order(Chosen)
    ->  Labels = Chosen
    ;   Columns = doubt(Why)
    ->  bad_input("~w Name them, such as exact and misplaced, or give --answer-order.", [Why])
    ;   Labels = Columns
    ).

%!  read_answer(+Game, +Columns, +Input, -Answer) is det.
%
%   Input is text or a list of numbers. Answer is a list of numbers, or `right` for a right guess
%   that its numbers would not tell from a wrong one.
%
%   @error bad_input, with the reason, if Input is not an answer.

read_answer(Game, Columns, Input, Answer) :-
    ( is_list(Input) -> must_be(list(integer), Input) ; must_be(atomic, Input) ),
    format(string(Text), "~w", [Input]),
    notation(Game, Notation),
    (   max_answer_length(Most), string_length(Text, Length), Length =< Most,
        plain_text(Text, Plain),
        catch(meaning(Notation, Game, Columns, Plain, Found), no_answer(Format, Arguments),
              not_an_answer(Game, Text, Format, Arguments))
    ->  Answer = Found
    ;   answer_help(Game, Columns, Help),
        (   Notation \== marks, string_length(Text, Length), Length < 100,
            plain_text(Text, Plain), typed_marks(Game, Plain, _), \+ sub_string(Plain, _, _, _, "0")
        ->  not_an_answer(Game, Text, "For a mark on each peg, give --answers marks.", [])
        ;   not_an_answer(Game, Text, "~w", [Help])
        )
    ).

not_an_answer(Game, Text, Format, Arguments) :-
    quoted(Text, Quoted),
    (   Format = ambiguous(Why)
    ->  Verdict = "is ambiguous:"
    ;   Why-Verdict = Format-"is not an answer."
    ),
    format(string(Plain), Why, Arguments),
    worded(Game, Plain, Reason),
    bad_input("~w ~w ~w", [Quoted, Verdict, Reason]).

meaning(Notation, Game, Columns, Text, Answer) :-
    (   Notation == marks, typed_marks(Game, Text, Marks)
    ->  Answer = Marks
    ;   answer_tokens(Text, Tokens),
        (   Tokens = [word(Word)], winning_word(Word)
        ->  ( numbers_tell_win(Game) -> right_answer(Game, Answer) ; Answer = right )
        ;   tokens_meaning(Notation, Game, Columns, Tokens, Answer)
        )
    ).

%!  winning_word(+Word:string) is semidet.
%
%   Word, in lower case, says that the guess is the secret.

winning_word(Word) :-
    listed_word(Word, " right yes correct solved win ").

tokens_meaning(usual, Game, Columns, Tokens, Answer) :-
    (   Tokens = [open, number(Contained, _), number(Exact, _), close]
    ->  possible(Game, [Contained, Exact], Answer)
    ;   bare_numbers(Game, Columns, Tokens, Numbers)
    ->  catch(bare_answer(Game, Columns, Numbers, Answer), no_answer(Format, Arguments),
              wrong_way_round(Game, Columns, Numbers, Format, Arguments))
    ;   spoken_counts(usual, Game, Tokens, Counts),
        both_counts(Game, Counts, Answer)
    ).
tokens_meaning(Kind, Game, Columns, Tokens, [Count]) :-
    memberchk(Kind, [exact, contained]),
    (   list_of_numbers(Tokens, [Number])
    ->  ( Columns = [Label] -> Counts = [Label-Number] ; Counts = [Kind-Number] )
    ;   spoken_counts(Kind, Game, Tokens, Counts)
    ),
    (   Counts = [Named-Count], ( memberchk(Named, [Kind, correct]) ; Named-Kind = a-exact )
    ->  true
    ;   Kind == contained, Counts = [absent-Absent], game_pegs(Game, Absent)
    ->  Count = 0
    ;   no_answer("This game tells only how many pegs are ~w.", [Kind])
    ),
    game_pegs(Game, Pegs),
    counted(Pegs, peg, Most),
    ( Count =< Pegs -> true ; no_answer("A code has only ~w.", [Most]) ).
tokens_meaning(numbers, Game, _, Tokens, Answer) :-
    list_of_numbers(Tokens, Numbers),
    right_answer(Game, Win),
    length(Win, Length),
    (   Tokens = [number(_, Digits)], Length > 1, length(Digits, Length)
    ->  maplist(plus(0'0), Answer, Digits)
    ;   Numbers = [_|_],
        Answer = Numbers
    ),
    largest_number(Most),
    (   \+ length(Answer, Length)
    ->  counted(Length, number, Count),
        answerer(Source),
        no_answer("Under this ~w, an answer is ~w.", [Source, Count])
    ;   member(Number, Answer), Number > Most
    ->  no_answer("No number in one is above ~d.", [Most])
    ;   true
    ).

list_of_numbers(Tokens, Numbers) :-
    once(phrase(( [open], numbers(Numbers), [close] ; numbers(Numbers) ), Tokens)).

% In `1-2` the dash may be a sign or a gap, which is all the same only if exact comes first.
bare_numbers(_, _, Tokens, Numbers) :-
    phrase(numbers(Numbers), Tokens),
    Numbers = [_, _|_].
bare_numbers(Game, Columns, [number(Exact, _), -, number(Misplaced, _)], [Exact, Misplaced]) :-
    bare_labels(Game, Columns, [exact, misplaced]).
bare_numbers(_, doubt(_), [number(Number, _)], [Number]).

bare_answer(Game, Columns, Numbers, Answer) :-
    bare_labels(Game, Columns, Labels),
    pairs_keys_values(Counts, Labels, Numbers),
    both_counts(Game, Counts, Answer).

wrong_way_round(Game, Columns, Numbers, Format, Arguments) :-
    (   other_order(Game, Columns, Name),
        order(Labels, Name),
        catch(bare_answer(Game, Labels, Numbers, Answer), no_answer(_, _), fail)
    ->  answer_words(Game, Answer, Words),
        format(string(Reason), Format, Arguments),
        no_answer("~w With --answer-order ~w it would be ~w.", [Reason, Name, Words])
    ;   no_answer(Format, Arguments)
    ).

% `0 bulls` leaves the cows out because there are none, but `none is well placed` does not.
spoken_counts(Notation, Game, Tokens, Counts) :-
    (   named_counts(Tokens, Counts)
    ->  true
    ;   Tokens = [_, _|_],
        sentence_counts(Tokens, Said),
        game_pegs(Game, Pegs),
        maplist(all_pegs(Pegs), Said, Counts),
        (   Notation == usual, Counts = [Label-0], memberchk(Label, [exact, misplaced])
        ->  no_answer("It does not say how many are correct.", [])
        ;   true
        )
    ).

all_pegs(Pegs, Label-Said, Label-Count) :-
    ( Said == all -> Count = Pegs ; Count = Said ).

% A full stop is a mark, unless it is one too many.
typed_marks(Game, Text, Marks) :-
    split_words(Text, " \t,;|[]()\"'", "", Words),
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
%   Mark is 2 for exact, 1 for elsewhere and 0 for absent. Orange and blue are the colours of high
%   contrast, and purple is Nerdle's.

mark(Typed, Mark) :-
    fold_case(Typed, Lower),
    nth0(Mark, [" b 0 . black white grey gray ", " y 1 yellow blue purple ", " g 2 green orange "],
         Words),
    listed_word(Lower, Words),
    !.

mark_letter(Mark, Letter) :-
    nth0(Mark, ['B', 'Y', 'G'], Letter).

%!  answer_text(+Answer, -Text:string) is det.
%!  answer_words(+Game, +Answer, -Text:string) is det.
%
%   `"[3,1]"`, which every game reads back, and `"3 contained, 1 exact (2 misplaced)"`.

answer_text(Answer, Text) :-
    format(string(Text), "~w", [Answer]).

answer_words(Game, Answer, Text) :-
    told(Game, Answer, Text, _).

told(_, right, "right", _{}) :-
    !.
told(Game, Answer, Text, Fields) :-
    notation(Game, Notation),
    (   Notation == usual, Answer = [Contained, Exact], Contained >= Exact
    ->  Misplaced is Contained - Exact,
        counts_text(Answer, Text),
        Fields = _{contained:Contained, exact:Exact, misplaced:Misplaced}
    ;   memberchk(Notation, [exact, contained]), Answer = [Count]
    ->  format(string(Text), "~d ~w", [Count, Notation]),
        dict_pairs(Fields, _, [Notation-Count])
    ;   Notation == marks, maplist(mark_letter, Answer, Letters)
    ->  string_chars(Text, Letters),
        Fields = _{marks:Text}
    ;   atomic_list_concat(Answer, ' ', Numbers),
        atom_string(Numbers, Text),
        Fields = _{}
    ).

%!  answer_sentence(+Game, +Answer:list, -Sentence:string) is det.
%
%   As a lock puzzle words it. Marks, and the numbers of other rules, are left as they are.

answer_sentence(Game, Answer, Sentence) :-
    notation(Game, Notation),
    Game = game(_, _, Symbols, _, _),
    ( maplist(integer, Symbols) -> Noun = digit ; worded(Game, symbol, Noun) ),
    (   sentence(Notation, Answer, Noun, Parts)
    ->  atomics_to_string(Parts, Sentence)
    ;   answer_words(Game, Answer, Sentence)
    ).

%!  answer_dict(+Game, +Answer, -Dict:dict) is det.
%
%   `answer` and `words`, with those of `contained`, `exact`, `misplaced` and `marks` that it tells.

answer_dict(Game, Answer, Dict) :-
    answer_text(Answer, Text),
    told(Game, Answer, Words, Fields),
    put_dict(_{answer:Text, words:Words}, Fields, Dict).

%!  answer_help(+Game, +Columns, -Text:string) is det.
%
%   How to type an answer.

answer_help(Game, Columns, Text) :-
    notation(Game, Notation),
    ( Columns = order(_) -> Order = Columns ; Order = [] ),
    how_to_type(Notation, Game, Order, Format, Arguments),
    ( numbers_tell_win(Game) -> Ending = "" ; Ending = " If the guess is the secret, type right." ),
    worded(Game, Format, Worded),
    format(string(Text), "~@~w", [format(Worded, Arguments), Ending]).

how_to_type(usual, Game, Columns,
            "Type [contained,exact], or a form such as 1A2B, 1b2w, +1-2 or bww. Two bare numbers \c
             are ~w, then ~w.", Labels) :-
    bare_labels(Game, Columns, Labels).
how_to_type(exact, _, _, "Type how many pegs are in the right place.", []).
how_to_type(contained, _, _, "Type how many symbols are in the code, wherever they stand.", []).
how_to_type(marks, Game, _,
            "Type ~w: G or 2 for exact, Y or 1 for elsewhere, B or 0 for absent.", [Count]) :-
    game_pegs(Game, Pegs),
    counted(Pegs, mark, Count).
how_to_type(numbers, Game, _, Format, Arguments) :-
    answerer(Source),
    (   numbers_tell_win(Game)
    ->  right_answer(Game, Win),
        answer_words(Game, Win, Words),
        Format = "Type the numbers that the ~w answers with: ~w for a right guess.",
        Arguments = [Source, Words]
    ;   Format = "Type the numbers that the ~w answers with.",
        Arguments = [Source]
    ).
