:- module(game_coordinates,
          [ coordinates/3               % +Grid, +Samples, -Coordinates
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/2, maplist/3]).
:- use_module(library(dcg/basics), [digit//1, digits//1]).
:- use_module(library(lists), [append/2, append/3, max_list/2, member/2, nth1/3, same_length/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).

/** <module> What a game calls its rows, columns and cells, as the names of its moves tell

One file calls the top left cell `1-1`, another `a8` and a third `1`. Edges that are numbered in
another way would send a player to the wrong cell, so a numbering is used only if every move that
has been seen agrees with it.
*/

%!  coordinates(+Grid:list(list), +Samples:list, -Coordinates:dict) is det.
%
%   A sample is sample(Text, Cells, Contents): a move's name, its cells, and what stood on them.
%   Coordinates has the names of the `rows` and the `columns`. If no numbering of those fits, they
%   are empty, and `cells` has a `row`, a `column` and a `name` for each cell whose name is known.

coordinates(Grid, Samples, _{rows:Rows, columns:Columns, cells:Named}) :-
    length(Grid, Height),
    maplist(length, Grid, Lengths),
    max_list(Lengths, Width),
    exclude(without_cells, Samples, Placed),
    include(has_number, Placed, Numbered),
    ( Numbered == [] -> Telling = Placed ; Telling = Numbered ),
    findall(Signs-Cells, ( member(sample(Text, Cells, _), Telling), signs(Text, Signs) ), Moves),
    (   \+ maplist(names_contents, Telling),
        fitting(Height, Width, Moves, Rows, Columns)
    ->  Named = []
    ;   maplist(names_contents, Numbered),
        % Without any cells, there is no telling what the numbers in a name mean.
        \+ ( Placed == [], member(Sample, Samples), has_number(Sample) )
    ->  maplist(line_names(forwards-1), [Height, Width], [Rows, Columns]),
        Named = []
    ;   maplist(line_names(blank), [Height, Width], [Rows, Columns]),
        cell_names(Numbered, Named)
    ).

without_cells(sample(_, [], _)).

has_number(sample(Text, _, _)) :-
    words(Text, [_|_]).

% As in slide(7), which names the tile and not its place.
names_contents(sample(Text, _, Contents)) :-
    words(Text, [Word|Words]),
    forall(member(One, [Word|Words]), memberchk(One, Contents)).

% A name may give all of a move's cells or only one, and of a cell both lines or only one. The
% readings that explain the most are tried first.
fitting(Height, Width, Moves, Rows, Columns) :-
    member(Orders, [[[row, column], [column, row]], [[column], [row]]]),
    member(Extent, [all, one]),
    member(Order, Orders),
    numbering(column, Order, Moves, Width, Columns),
    numbering(row, Order, Moves, Height, Rows),
    forall(member(Signs-Cells, Moves),
           ( ( Extent == all -> Meant = Cells ; member(Cell, Cells), Meant = [Cell] ),
             maplist(cell_signs(Order, Rows, Columns), Meant, Parts),
             append(Parts, [First|Others]),
             append(_, Rest, Signs),
             append([First|Others], _, Rest)
           )).

% Lines that the moves do not name are counted, unless a sign that is left over might name them.
numbering(Line, Order, Moves, Count, Names) :-
    (   memberchk(Line, Order)
    ->  member(Way, [forwards, backwards]),
        member(First, [1, 0, letter(0'a), letter(0'A)]),
        line_names(Way-First, Count, Names)
    ;   memberchk([_, _|_]-_, Moves)
    ->  line_names(blank, Count, Names)
    ;   line_names(forwards-1, Count, Names)
    ).

line_names(Style, Count, Names) :-
    \+ ( Style = _-letter(_), Count > 26 ),
    findall(Name, ( between(1, Count, Place), line_name(Style, Count, Place, Name) ), Names).

line_name(blank, _, _, "").
line_name(Way-First, Count, Place, Name) :-
    ( Way == forwards -> Steps is Place - 1 ; Steps is Count - Place ),
    (   First = letter(Base)
    ->  Code is Base + Steps,
        string_codes(Name, [Code])
    ;   Number is First + Steps,
        number_string(Number, Name)
    ).

% A whole column has no row to name.
cell_signs(Order, Rows, Columns, Row-Column, Signs) :-
    findall(Sign,
            ( member(Line, Order),
              memberchk(Line-Place-Names, [row-Row-Rows, column-Column-Columns]),
              integer(Place),
              ( nth1(Place, Names, Sign) -> true ; Sign = outside )
            ),
            Signs).

cell_names(Samples, Named) :-
    findall(Cell-Word,
            ( member(sample(Text, Cells, _), Samples),
              words(Text, Words),
              same_length(Words, Cells),
              nth1(Place, Cells, Cell),
              ground(Cell),
              nth1(Place, Words, Word)
            ),
            Pairs),
    sort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(_{row:Row, column:Column, name:Name}, member(Row-Column-[Name], Groups), Named).

% Signs are the numbers of a text, and its letters that stand alone or before a number. Words are
% the numbers, each with a lone letter before it. So "put c3" has "c" and "3", and the word "c3".
signs(Text, Signs) :-
    pieces(Text, Pieces),
    findall(Sign, ( member(Piece, Pieces), piece_sign(Piece, Sign) ), Signs).

piece_sign(Letters-Digits, Sign) :-
    (   ( Digits == [] -> Letters = [Last] ; append(_, [Last], Letters) ),
        string_codes(Sign, [Last])
    ;   Digits \== [],
        string_codes(Sign, Digits)
    ).

words(Text, Words) :-
    pieces(Text, Pieces),
    findall(Word,
            ( member(Letters-[Digit|Digits], Pieces),
              ( Letters = [Letter] -> Codes = [Letter, Digit|Digits] ; Codes = [Digit|Digits] ),
              string_codes(Word, Codes)
            ),
            Words).

pieces(Text, Pieces) :-
    string_codes(Text, Codes),
    phrase(pieces(Pieces), Codes).

pieces(Pieces) -->
    (   letters(Letters), digits(Digits), { Letters-Digits \== []-[] }
    ->  { Pieces = [Letters-Digits|Later] }, pieces(Later)
    ;   [_]
    ->  pieces(Pieces)
    ;   { Pieces = [] }
    ).

letters(Letters) -->
    (   \+ digit(_), [Code], { code_type(Code, alnum) }
    ->  { Letters = [Code|Later] }, letters(Later)
    ;   { Letters = [] }
    ).
