:- module(game_notation,
          [ state_text/2,               % +Term, -Text
            distinct_texts/2,           % +Texts, -Distinct
            matching_move/3,            % +Choices, +Typed, -Move
            numbers_name_moves/1,       % +Choices
            outer_words/3,              % +Text, +Separators, -Words
            move_words/2                % +Text, -Words
          ]).
:- use_module(library(apply), [exclude/3, foldl/5, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [member/2, same_length/2]).
:- use_module('../core/io/text', [fold_case/2, trimmed/2]).

/** <module> Moves as people type them

A typed move is never read as a term: it is compared with the texts of the legal moves. A choice is
`choice(Text, Cells, Move)`.
*/

%!  state_text(+Term, -Text:string) is det.

state_text(Term, Text) :-
    copy_term(Term, Copy, _),
    numbervars(Copy, 0, _, [singletons(true)]),
    format(string(Text), "~W",
           [Copy, [quoted(true), numbervars(true), cycles(true), module(system)]]).

%!  distinct_texts(+Texts:list(string), -Distinct:list(string)) is det.
%
%   Moves that have the same text are told apart as `roll#1` and `roll#2`.

distinct_texts(Texts, Distinct) :-
    (   sort(Texts, Sorted), same_length(Sorted, Texts)
    ->  Distinct = Texts
    ;   foldl(numbered(Texts), Texts, Distinct, [], _)
    ).

numbered(Texts, Text, Distinct, Earlier, [Text|Earlier]) :-
    (   include(==(Text), Texts, [_])
    ->  Distinct = Text
    ;   include(==(Text), [Text|Earlier], Same),
        length(Same, Number),
        format(string(Distinct), "~w#~d", [Text, Number])
    ).

%!  matching_move(+Choices:list, +Typed:text, -Move) is semidet.
%
%   Typed is a move's text; or that in any case and with other punctuation, as `take 2` for
%   `take(2)`; or the numbers of its cells, or else its arguments alone. It must fit one move only.

matching_move(Choices, Typed, Move) :-
    trimmed(Typed, Text),
    tokens(Text, Tokens),
    member(Likeness, [text(Text), tokens(Tokens), part(Tokens)]),
    include(alike(Likeness), Choices, [choice(_, _, Found)|Others]),
    !,
    Others == [],
    Move = Found.

alike(text(Text), choice(Text, _, _)).
alike(tokens([Token|Tokens]), choice(Text, _, _)) :-
    tokens(Text, [Token|Tokens]).
alike(part([Token|Tokens]), Choice) :-
    short_form(Choice, [Token|Tokens]).

% The drawing numbers the cells, so where both could be meant, they are.
short_form(choice(Text, Cells, _), Tokens) :-
    findall(Token,
            ( member(Cell, Cells), arg(_, Cell, Number), integer(Number),
              number_codes(Number, Token)
            ),
            Numbers),
    (   Tokens = Numbers
    ;   tokens(Text, [[First|_]|Arguments]),
        letter(First),
        \+ same_length(Arguments, Numbers),
        Tokens = Arguments
    ).

%!  numbers_name_moves(+Choices:list) is semidet.
%
%   A bare number may be taken for a move, and so cannot also be its place in a list.

numbers_name_moves(Choices) :-
    member(Choice, Choices),
    Choice = choice(Text, _, _),
    ( tokens(Text, [Token]) ; short_form(Choice, [Token]) ),
    maplist(digit, Token),
    !.

digit(Code) :-
    between(0'0, 0'9, Code).

tokens(Text, Tokens) :-
    fold_case(Text, Lower),
    string_codes(Lower, Codes),
    phrase(tokens(start, Tokens), Codes).

% A hyphen joins in 2-3, but is a sign in step(-1).
tokens(Before, Tokens) -->
    (   { Before == start }, "-", [Digit], { digit(Digit) }
    ->  run(digit, Rest), { Tokens = [[0'-, Digit|Rest]|Later] }, tokens(word, Later)
    ;   { Before == word }, "-"
    ->  tokens(start, Tokens)
    ;   [Code]
    ->  (   { memberchk(Code, ` \t,()[]'"`) }
        ->  { memberchk(Code, `)]`) -> After = word ; After = start },
            tokens(After, Tokens)
        ;   { member(Kind, [digit, letter]), call(Kind, Code) }
        ->  run(Kind, Rest), { Tokens = [[Code|Rest]|Later] }, tokens(word, Later)
        ;   { Tokens = [[Code]|Later] }, tokens(start, Later)
        )
    ;   { Tokens = [] }
    ).

letter(Code) :-
    code_type(Code, csymf).

run(Kind, [Code|Codes]) --> [Code], { call(Kind, Code) }, !, run(Kind, Codes).
run(_, []) --> [].

%!  move_words(+Text:text, -Words:list(string)) is det.
%!  outer_words(+Text:text, +Separators:codes, -Words:list(string)) is det.
%
%   Text, split at each separator that is not within brackets: for moves, a space, comma or
%   semicolon.

move_words(Text, Words) :-
    outer_words(Text, ` \t,;`, Words).

outer_words(Text, Separators, Words) :-
    string_codes(Text, Codes),
    foldl(outer_break(Separators), Codes, Broken, 0, _),
    string_codes(Lines, Broken),
    split_string(Lines, "\n", " \t\r", Parts),
    exclude(==(""), Parts, Words).

outer_break(Separators, Code, Out, Depth0, Depth) :-
    (   memberchk(Code, `([{`) -> Depth is Depth0 + 1
    ;   memberchk(Code, `)]}`) -> Depth is max(0, Depth0 - 1)
    ;   Depth = Depth0
    ),
    ( Depth =:= 0, memberchk(Code, Separators) -> [Out] = `\n` ; Out = Code ).
