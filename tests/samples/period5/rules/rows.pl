% A set wins in different rows, not columns, and still on different colours.

period5:wins(Cells) :-
    findall(Row, member(cell(Row, _, _), Cells), Rows),
    findall(Colour, member(cell(_, _, Colour), Cells), Colours),
    is_set(Rows),
    is_set(Colours).
