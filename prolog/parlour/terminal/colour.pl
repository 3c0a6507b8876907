:- module(parlour_colour,
          [ colour_enabled/0,
            palette/2,                  % ?Colour, ?Number
            styled/3,                   % +Styles, +Format, +Arguments
            styled_text/3               % +Styles, +Text, -Styled
          ]).
:- use_module(library(apply), [maplist/3]).

/** <module> Colour, on a terminal that wants it

library(ansi_term) is not used: it follows a flag that a saved state fixes at build time and that
ignores `NO_COLOR`, and it cannot style a piece of text for a later line.
*/

%!  colour_enabled is semidet.
%
%   The current output is a terminal, and neither `NO_COLOR` nor `TERM=dumb` objects.

colour_enabled :-
    current_output(Out),
    stream_property(Out, tty(true)),
    \+ ( getenv('NO_COLOR', Value), Value \== '' ),
    \+ getenv('TERM', dumb),
    % Open MPI's mpirun gives each rank a terminal, wherever its own output goes.
    \+ getenv('OMPI_COMM_WORLD_SIZE', _).

%!  styled(+Styles:list, +Format:text, +Arguments:list) is det.
%!  styled_text(+Styles:list, +Text:text, -Styled:string) is det.
%
%   format/2 in a style, or the text that would print. A style is `bold`, `faint`,
%   `fg(Colour)` or `bg(Colour)`; a colour is a name below or a number of the 256-colour palette.

styled(Styles, Format, Arguments) :-
    format(string(Text), Format, Arguments),
    styled_text(Styles, Text, Styled),
    write(Styled).

styled_text(Styles, Text, Styled) :-
    (   colour_enabled
    ->  maplist(style_code, Styles, Codes),
        atomic_list_concat(Codes, ;, Sequence),
        format(string(Styled), "\e[~wm~w\e[0m", [Sequence, Text])
    ;   format(string(Styled), "~w", [Text])
    ).

style_code(bold, 1).
style_code(faint, 2).
style_code(fg(Colour), Code) :- palette_code(38, Colour, Code).
style_code(bg(Colour), Code) :- palette_code(48, Colour, Code).

palette_code(Layer, Colour, Code) :-
    ( palette(Colour, Number) -> true ; Number = Colour ),
    format(atom(Code), "~d;5;~d", [Layer, Number]).

%!  palette(?Colour:atom, ?Number:between(0,255)) is nondet.

palette(black, 16).
palette(white, 231).
palette(grey, 244).
palette(red, 160).
palette(green, 34).
palette(blue, 27).
palette(yellow, 220).
palette(orange, 208).
palette(purple, 129).
palette(cyan, 37).
palette(pink, 205).
