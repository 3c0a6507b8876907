:- module(period5_notation,
          [ with_notation/2,            % +Options, :Goal
            notation_options/1,         % -Options
            written_row/2,              % +Row, -Written
            options_size/2,             % +Options, -Size
            grid_cell/2,                % +Game, ?Cell
            cell_text/2,                % +Cell, -Text
            column_text/2,              % +Column, -Text
            move_text/2,                % +Move, -Text
            position_text/3,            % +Game, +Position, -Text
            parse_position/3,           % +Game, +Text, -Position
            parse_position/4,           % +Game, ?Pieces, +Text, -Position
            cell//1,                    % -Cell
            rows_of_a_position/1        % +Word
          ]).
:- use_module(library(dcg/basics), [digit/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/text', [counted/3, plain_words/2, quoted/2]).
:- use_module('../core/io/values', [typed_value/4]).

/** <module> Cells, moves and positions as text

A cell is `a2`, a move `a2a1` or `pass`, and a position `.o.../s.o../.sco./..s.o/...s. s -`: the
rows from the top, the side to move and the barred cell. Reading ignores case and throws bad input.
Terms always count rows from the top; texts count them as with_notation/2 says.
*/

:- meta_predicate with_notation(+, 0).

% The number that is written for the top row: 1, or the size of the board.
:- create_prolog_flag(period5_top_row, 1, [type(integer), keep(true)]).

%!  with_notation(+Options:list, :Goal) is semidet.
%!  notation_options(-Options:list) is det.
%
%   Calls Goal once, with rows numbered as rows_from(top) or rows_from(bottom) says. The threads
%   that it starts do likewise. notation_options/1 gives the numbering in force as options.

with_notation(Options, Goal) :-
    (   option(rows_from(Given), Options),
        must_be(text, Given),
        typed_value(rows_from, oneof([top, bottom]), Given, Edge),
        Edge == bottom
    ->  options_size(Options, Top)
    ;   Top = 1
    ),
    current_prolog_flag(period5_top_row, Before),
    setup_call_cleanup(set_prolog_flag(period5_top_row, Top),
                       once(Goal),
                       set_prolog_flag(period5_top_row, Before)).

notation_options(Options) :-
    ( current_prolog_flag(period5_top_row, 1) -> Options = [] ; Options = [rows_from(bottom)] ).

%!  written_row(+Row:integer, -Written:integer) is det.
%
%   From a term's row to a text's, and just as well back.

written_row(Row, Written) :-
    current_prolog_flag(period5_top_row, Top),
    ( Top == 1 -> Written = Row ; Written is Top + 1 - Row ).

%!  options_size(+Options:list, -Size:between(4,5)) is det.

options_size(Options, Size) :-
    (   option(size(Given), Options)
    ->  must_be(between(4, 5), Given),
        Size = Given
    ;   option(position(Position), Options),
        small_position(Position)
    ->  Size = 4
    ;   Size = 5
    ).

% Rows of five cells are a position of the full game that has lost a row.
small_position(Position) :-
    (   ( string(Position) ; atom(Position) )
    ->  plain_words(Position, [Rows|_]),
        split_string(Rows, "/", "", [First, _, _, _]),
        string_length(First, 4)
    ;   subsumes_term(position([_, _, _], _, _, _, _), Position)
    ).

%!  grid_cell(+Game, ?Cell) is nondet.
%
%   A cell that a position's text has a place for, whatever the rule book makes of it.

grid_cell(game(Size, _), Row-Column) :-
    between(1, Size, Row),
    between(1, Size, Column).

%!  cell_text(+Cell, -Text:string) is det.
%!  column_text(+Column:positive_integer, -Text:string) is det.

cell_text(Row-Column, Text) :-
    column_text(Column, Letter),
    written_row(Row, Written),
    string_concat(Letter, Written, Text).

column_text(Column, Text) :-
    Code is 0'a + Column - 1,
    string_codes(Text, [Code]).

%!  move_text(+Move, -Text:string) is det.

move_text(pass, "pass").
move_text(move(From, To), Text) :-
    cell_text(From, Origin),
    cell_text(To, Target),
    string_concat(Origin, Target, Text).

%!  position_text(+Game, +Position, -Text:string) is det.

position_text(game(Size, _), Position, Text) :-
    Position = position(_, _, _, Side, Barred),
    findall(Row, row_text(Size, Position, Row), Rows),
    atomic_list_concat(Rows, /, Cells),
    once(side_word(Letter, Side)),
    ( Barred == none -> Bar = "-" ; cell_text(Barred, Bar) ),
    atomics_to_string([Cells, " ", Letter, " ", Bar], Text).

row_text(Size, Position, Text) :-
    between(1, Size, Row),
    findall(Char, ( between(1, Size, Column), cell_char(Position, Row-Column, Char) ), Chars),
    string_chars(Text, Chars).

cell_char(position(Squares, Circles, Cube, _, _), Cell, Char) :-
    (   memberchk(Cell, Squares) -> Char = s
    ;   memberchk(Cell, Circles) -> Char = o
    ;   Cell == Cube -> Char = c
    ;   Char = '.'
    ).

side_word("s", square).    side_word("square", square).    side_word("squares", square).
side_word("o", circle).    side_word("circle", circle).    side_word("circles", circle).

%!  parse_position(+Game, +Text:text, -Position) is det.
%!  parse_position(+Game, ?Pieces:pair, +Text:text, -Position) is det.
%
%   The `-` for no barred cell may be left out. Pieces is Squares-Circles: how many each side must
%   have, by default one less than the size. An unbound count may be any.

parse_position(Game, Text, Position) :-
    Game = game(Size, _),
    Each is Size - 1,
    parse_position(Game, Each-Each, Text, Position).

parse_position(game(Size, _), Pieces, Text, Position) :-
    catch(read_position(Size, Pieces, Text, Read), error(bad_input(Why), _),
          not_a_position(Text, Why)),
    Position = Read.

not_a_position(Text, Why) :-
    quoted(Text, Quoted),
    bad_input("~w is not a position: ~w.", [Quoted, Why]).

read_position(Size, SquareCount-CircleCount, Text,
              position(Squares, Circles, Cube, Side, Barred)) :-
    position_fields(Text, Rows, SideWord, BarredWord),
    read_rows(Size, Rows, Contents),
    cells_holding(s, square, SquareCount, Contents, Squares),
    cells_holding(o, circle, CircleCount, Contents, Circles),
    cells_holding(c, cube, 1, Contents, [Cube]),
    (   side_word(SideWord, Side)
    ->  true
    ;   bad_input("the side to move must be s or o", [])
    ),
    read_barred(BarredWord, Contents, Barred).

position_fields(Text, Rows, Side, Barred) :-
    (   string_length(Text, Length), Length =< 200,
        plain_words(Text, [Rows, Side|Rest]),
        ( Rest = [Barred] ; Rest = [], Barred = "-" )
    ->  true
    ;   bad_input("write the rows, the side to move and the barred cell, as in \c
                   \".o.../s.o../.sco./..s.o/...s. s -\"", [])
    ).

read_rows(Size, Text, Contents) :-
    split_string(Text, "/", "", Rows),
    must_number(Rows, Size, "it", row),
    findall(Cell-Char, row_content(Size, Rows, Cell, Char), Contents).

row_content(Size, Rows, Row-Column, Char) :-
    nth1(Row, Rows, Text),
    string_chars(Text, Chars),
    string_concat("row ", Row, Which),
    must_number(Chars, Size, Which, cell),
    nth1(Column, Chars, Char),
    (   memberchk(Char, [s, o, c, '.'])
    ->  true
    ;   quoted(Char, Quoted),
        bad_input("row ~d has ~w, but a cell is s, o, c or a dot", [Row, Quoted])
    ).

cells_holding(Char, Noun, Count, Contents, Cells) :-
    findall(Cell, member(Cell-Char, Contents), Found),
    must_number(Found, Count, "it", Noun),
    Cells = Found.

must_number(Items, Wanted, Subject, Noun) :-
    length(Items, Count),
    (   Count = Wanted
    ->  true
    ;   counted(Count, Noun, Counted),
        bad_input("~w has ~w and needs ~d", [Subject, Counted, Wanted])
    ).

read_barred("-", _, none) :-
    !.
read_barred(Word, Contents, Cell) :-
    (   string_codes(Word, Codes),
        phrase(cell(Cell), Codes),
        memberchk(Cell-Char, Contents)
    ->  ( Char == '.' -> true ; bad_input("the barred cell ~w is not empty", [Word]) )
    ;   bad_input("the barred cell must be a cell of the board, or -", [])
    ).

%!  rows_of_a_position(+Word:text) is semidet.
%
%   Word, from plain_words/2, is meant as the rows of a position, rightly or not.

rows_of_a_position(Word) :-
    split_string(Word, "/", "", Rows),
    Rows = [_, _|_],
    (   member(Dots, ["..", "./", "/."]), sub_string(Word, _, _, _, Dots)
    ;   Rows = [_, _, _, _|_], \+ sub_string(Word, _, _, _, "//")
    ),
    !.

%!  cell(-Cell)// is semidet.
%
%   The cell need not be on the board: that is for the referee to say.

cell(Row-Column) -->
    [Letter],
    { between(0'a, 0'z, Letter), Column is Letter - 0'a + 1 },
    digit(First), ( digit(Second) -> { Codes = [First, Second] } ; { Codes = [First] } ),
    { number_codes(Written, Codes), written_row(Written, Row) }.
