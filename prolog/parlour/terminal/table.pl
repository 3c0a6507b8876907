:- module(parlour_table,
          [ show_table/2,               % +Sides, +Rows
            show_columns/2              % +Columns, +Rows
          ]).
:- use_module(library(apply), [maplist/3, maplist/5]).
:- use_module(library(lists), [max_list/2, member/2, nth1/3]).

/** <module> Text in columns as wide as their contents
*/

%!  show_table(+Sides:list(oneof([left,right])), +Rows:list(list(atomic))) is det.

show_table(Sides, Rows) :-
    findall(Width,
            ( nth1(Column, Sides, _),
              findall(Length, ( member(Row, Rows), nth1(Column, Row, Cell),
                                atom_length(Cell, Length)
                              ), Lengths),
              max_list(Lengths, Width)
            ),
            Widths),
    forall(member(Row, Rows),
           ( maplist(padded, Sides, Widths, Row, Cells),
             atomic_list_concat(Cells, '  ', Line),
             print_trimmed(Line)
           )).

print_trimmed(Line) :-
    ( atom_concat(Shorter, ' ', Line) -> print_trimmed(Shorter) ; format("~w~n", [Line]) ).

padded(left, Width, Cell, Text) :-
    format(string(Text), "~w~t~*|", [Cell, Width]).
padded(right, Width, Cell, Text) :-
    format(string(Text), "~t~w~*|", [Cell, Width]).

%!  show_columns(+Columns:list(dict), +Rows:list(list(atomic))) is det.
%
%   Columns are those of analysis/compare.pl. Each row is a label and a figure for each.

show_columns(Columns, Rows) :-
    maplist(get_dict(rules), Columns, Paths),
    maplist(file_base_name, Paths, Names),
    ( Names = [Same, Same] -> Titles = Paths ; Titles = Names ),
    show_table([left, right, right], [[""|Titles]|Rows]).
