:- module(period5_move_list,
          [ parse_move/2,               % +Text, -Move
            parse_entries/2,            % +Text, -Entries
            parse_coordinates/2,        % +Text, -Numbers
            coordinates_move/2          % +Numbers, -Move
          ]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module(library(dcg/basics), [digit/3, digits/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/text', [quoted/2]).
:- use_module(notation, [cell//1, plain_codes/2, small_number//1, words/2, written_row/2]).

/** <module> Moves as people write them

A list is cut into tokens: cells, numbers, words and colons. Dashes, arrows and the signs of
Markdown and of tables only separate them. Then every token must be part of an entry:

    entry --> [number], [label], move
    label --> words and numbers, ":"  |  a side
    move  --> cell, cell  |  four numbers  |  "pass"
*/

%!  parse_move(+Text:text, -Move) is det.

parse_move(Text, Move) :-
    (   parse_coordinates(Text, Numbers), coordinates_move(Numbers, Found)
    ->  Move = Found
    ;   catch(parse_entries(Text, [_-Only]), error(bad_input(_), _), fail)
    ->  Move = Only
    ;   not_a_move(Text)
    ).

not_a_move(Text) :-
    quoted(Text, Quoted),
    bad_input("~w is not a move. A move is two cells, as in a2a1, or pass.", [Quoted]).

%!  parse_entries(+Text:text, -Entries:list(pair)) is det.
%
%   Label-Move for each move. The Label is side(Side), name(Words) for any other, or `none`.

parse_entries(Text, Entries) :-
    plain_codes(Text, Codes),
    split_string(Codes, " \t\r\n,;|", "", Words),
    foldl(word_tokens, Words, Tokens, []),
    phrase(entries(none, Entries), Tokens).

% Each token is paired with the word that it stands in, for messages.
word_tokens(Word, Tokens, Later) :-
    string_codes(Word, Codes),
    ( phrase(tokens(Word, Tokens, Later), Codes) -> true ; not_a_move(Word) ).

tokens(_, Tokens, Tokens, [], []) :-
    !.
tokens(Word, Tokens, Later) -->
    (   [Code], { memberchk(Code, `.-=>/()[]{}"'*_\`#!?+`) }
    ->  { Tokens = Rest }
    ;   token(Token)
    ->  { Tokens = [Token-Word|Rest] }
    ),
    tokens(Word, Rest, Later).

token(colon) --> ":".
token(cell(Cell)) --> ( "x" ; [] ), cell(Cell), \+ digit(_).
token(number(Number)) -->
    digit(First), digits(Rest),
    { Rest \= [_, _, _, _, _, _|_], number_codes(Number, [First|Rest]) }.
token(word(Word)) --> letters([First|Rest]), { atom_codes(Word, [First|Rest]) }.

% Arrows that point back, and signs for the pieces, must not pass for a part of a word.
letters([Code|Codes]) -->
    [Code], { between(0'a, 0'z, Code) ; Code > 0xBF, \+ between(0x2190, 0x21FF, Code) }, !,
    letters(Codes).
letters([]) --> [].

% A side's label holds until the next label or number.
entries(Label, Entries) -->
    (   move(Move)
    ->  { Entries = [Label-Move|Later], ( Label = side(_) -> Next = Label ; Next = none ) },
        entries(Next, Later)
    ;   label(New)
    ->  { New == none -> Next = Label ; Next = New },
        entries(Next, Entries)
    ;   [word(Word)-_], { filler(Word) }
    ->  entries(Label, Entries)
    ;   move_number
    ->  { Label = side(_) -> Next = none ; Next = Label },
        entries(Next, Entries)
    ;   [_-Word]
    ->  { not_a_move(Word) }
    ;   { Entries = [] }
    ).

move(pass) --> [word(Word)-_], { memberchk(Word, [pass, passes, passed]) }.
move(move(From, To)) --> [cell(From)-_], ( [word(to)-_] ; [word(x)-_] ; [] ), [cell(To)-_].
move(Move) --> four_numbers(Move), \+ ( [number(_)-_], \+ ( three_numbers ; [colon-_] ) ).

four_numbers(Move) -->
    [number(A)-_, number(B)-_, number(C)-_, number(D)-_],
    { forall(member(Number, [A, B, C, D]), between(1, 9, Number)),
      coordinates_move([A, B, C, D], Move)
    }.

three_numbers --> [number(_)-_, number(_)-_, number(_)-_].

% Two or three numbers in a row, or a last one such as 2111, may be a move that is mistyped.
move_number -->
    [number(Number)-_], ( [colon-_] -> [] ; [] ),
    (   [number(_)-_], \+ three_numbers
    ->  { fail }
    ;   { Number < 1000 }
    ->  []
    ;   \+ \+ [_]
    ).

label(Label) -->
    [word(First)-_], label_words(8, Others), [colon-_],
    !,
    { exclude(filler, [First|Others], Words),
      (   member(Word, Words), side_label(Word, Side) -> Label = side(Side)
      ;   Words == [] -> Label = none
      ;   Label = name(Words)
      )
    }.
label(side(Side)) -->
    [word(Word)-_], { side_label(Word, Side) }.

label_words(Room, Words) -->
    (   { succ(Less, Room) },
        ( [word(Word)-_] -> { Words = [Word|Later] } ; [number(_)-_], { Words = Later } )
    ->  label_words(Less, Later)
    ;   { Words = [] }
    ).

side_label(square, square).    side_label(squares, square).
side_label(circle, circle).    side_label(circles, circle).

filler(Word) :-
    memberchk(Word, [ move, moves, moved, turn, ply, round, no, play, plays, played, from, to, cube,
                      piece, human, easy, hard, expert, perfect
                    ]).

%!  parse_coordinates(+Text:text, -Numbers:list(nonneg)) is semidet.
%!  coordinates_move(+Numbers:list(nonneg), -Move) is semidet.
%
%   Rows and columns as they are written, from a whole move or a part of one: `2`, `2 1`, `a2`,
%   `2,1,1,1` or `a2a1`. Four of them are a move.

parse_coordinates(Text, Numbers) :-
    string_length(Text, Length),
    Length =< 40,
    words(Text, Words),
    atomic_list_concat(Words, ' ', Joined),
    atom_codes(Joined, Codes),
    once(( phrase(cell_coordinates(Found), Codes) ; phrase(numbers(Found), Codes) )),
    Numbers = Found.

coordinates_move([Written, Column, ToWritten, ToColumn], move(Row-Column, ToRow-ToColumn)) :-
    written_row(Written, Row),
    written_row(ToWritten, ToRow).

cell_coordinates([Written, Column|More]) -->
    cell(Row-Column), { written_row(Row, Written) },
    gap, ( cell_coordinates(More) ; { More = [] } ).

numbers([Number|More]) -->
    small_number(Number), ( separator, gap, numbers(More) ; gap, { More = [] } ).

gap --> separator, !, gap.
gap --> [].

separator --> " " ; "-" ; ".".
