:- module(period5_move_list,
          [ parse_move/2,               % +Text, -Move
            parse_entries/2,            % +Text, -Entries
            parse_coordinates/2,        % +Text, -Numbers
            coordinates_move/2,         % +Numbers, -Move
            without_comment/2,          % +Line, -Content
            may_hold_a_move/1           % +Text
          ]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module(library(dcg/basics), [digit/3, digits/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../core/errors', [bad_input/2, readable/1]).
:- use_module('../core/io/lines', [before_comment/4]).
:- use_module('../core/io/text', [plain_lower/2, plain_words/2, quoted/2]).
:- use_module(notation, [cell//1, rows_of_a_position/1, written_row/2]).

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
    ;   readable(parse_entries(Text, [_-Only]))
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
    text_tokens(Text, Tokens),
    phrase(entries(none, Entries), Tokens).

text_tokens(Text, Tokens) :-
    plain_lower(Text, Plain),
    split_string(Plain, " \t\r\n,;|", "", Words),
    foldl(word_tokens, Words, Tokens, []).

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
    readable(text_tokens(Text, [First|Rest])),
    once(( member(Kind, [cell, number]), foldl(coordinates(Kind), [First|Rest], Found, []) )),
    Numbers = Found.

coordinates(number, number(Number)-_, [Number|Later], Later) :-
    Number < 100.
coordinates(cell, cell(Row-Column)-_, [Written, Column|Later], Later) :-
    written_row(Row, Written).

coordinates_move([Written, Column, ToWritten, ToColumn], move(Row-Column, ToRow-ToColumn)) :-
    written_row(Written, Row),
    written_row(ToWritten, ToRow).

%!  without_comment(+Line:string, -Content:string) is det.
%
%   Line up to any `#` or `%`. The sign in `#1 a2a1` belongs to a number.

without_comment(Line, Content) :-
    before_comment(Line, ["#", "%", "\uFF03"], numbers_a_move, Front),
    split_string(Front, "", " \t,;\"", [Content|_]).

numbers_a_move(_, Text) :-
    ( sub_string(Text, 0, 80, _, Start) -> true ; Start = Text ),
    plain_lower(Start, Plain),
    string_codes(Plain, Codes),
    phrase(( "#", digit(_) ), Codes, Rest),
    ( may_hold_a_move(Rest) -> true ; sub_string(Plain, _, _, _, "pass") ).

%!  may_hold_a_move(+Text:text) is semidet.
%
%   Text has something like a move or a position. One that is mistyped must not pass for a title.

may_hold_a_move(Text) :-
    plain_words(Text, Words),
    (   Words = [First|_], string_codes(First, Codes), phrase(( digit(_), digits(_), "." ), Codes)
    ;   member(Word, Words), ( rows_of_a_position(Word) ; like_a_move(Word) )
    ;   append(_, [A, B, C|_], Words),
        forall(member(Word, [A, B, C]), ( string_codes(Word, [Code|More]), row(Code), signs(More) ))
    ),
    !.

signs(Codes) :-
    forall(member(Code, Codes), Code < 0'0).

% A long word, such as an address, is likely to have a cell in it by chance.
like_a_move(Word) :-
    string_codes(Word, Codes),
    (   ( string_length(Word, Length), Length > 12 -> Before = [] ; true ),
        append(Before, [Column, Row|After], Codes),
        row(Row),
        (   between(0'a, 0'e, Column), \+ ( append(_, [Other, Last], [0' |Before]), letter(Last),
                                            letter(Other) )
        ;   letter(Column), After = [Letter, Digit|_], letter(Letter), row(Digit)
        )
    ;   Codes = [_, _, _, _], forall(member(Code, Codes), row(Code))
    ).

row(Code) :- between(0'1, 0'5, Code).

letter(Code) :- ( between(0'a, 0'z, Code) -> true ; Code > 127 ).
