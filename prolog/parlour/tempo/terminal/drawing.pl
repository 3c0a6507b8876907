:- module(tempo_drawing,
          [ draw_position/1,            % +Position
            draw_setup/1,               % +Setup
            in_colour/2                 % +Name, +Text
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [clumped/2, max_list/2, member/2, nth1/3]).
:- use_module('../../terminal/colour', [palette/2, styled/3]).
:- use_module('../notation', [fish_name/2, read_setup/3]).

/** <module> The river, in the terminal

A cell is four columns wide. A river too long for that gets a column a cell, and one longer still
is not drawn.
*/

scale(River, Scale) :-
    ( River =< 15 -> Scale = wide ; River =< 60 -> Scale = narrow ; Scale = none ).

glyph(wide, boat, " \\_/").
glyph(wide, fish, " ><>").
glyph(wide, water, "  ~ ").
glyph(wide, gone, "    ").
glyph(narrow, boat, "U").
glyph(narrow, fish, ">").
glyph(narrow, water, "~").
glyph(narrow, gone, " ").
glyph(none, _, "").

%!  draw_position(+Position:dict) is det.
%
%   A lane for the boat and one for each fish, each with its name and its place in words.

draw_position(Position) :-
    _{river:River, boat:Boat, places:Places} :< Position,
    scale(River, Scale),
    draw_numbers(Scale, 7, River),
    draw_lane(Scale, River, Boat, "boat", boat-Boat, Boat),
    forall(nth1(Fish, Places, Place),
           ( fish_name(Fish, Name),
             place_cell(Place, River, Boat, Cell),
             draw_lane(Scale, River, Boat, Name, fish-Cell, Place)
           )).

place_cell(Place, River, Boat, Cell) :-
    ( integer(Place) -> Cell = Place ; Place == "free" -> Cell is River + 1 ; Cell = Boat ).

draw_numbers(Scale, Indent, River) :-
    (   Scale == wide
    ->  tab(Indent),
        forall(between(0, River, Cell), format("~|~t~d ~4+", [Cell])),
        format(" sea~n")
    ;   true
    ).

draw_lane(Scale, River, Boat, Name, Piece-At, Place) :-
    format(string(Label), "~w~t~7|", [Name]),
    in_colour(Name, Label),
    Sea is River + 1,
    forall(between(0, Sea, Cell),
           (   Cell =:= At
           ->  glyph(Scale, Piece, Glyph),
               in_colour(Name, Glyph)
           ;   ( Cell > Boat, Cell < Sea -> Kind = water ; Kind = gone ),
               glyph(Scale, Kind, Glyph),
               write(Glyph)
           )),
    format("  ~w~n", [Place]).

%!  in_colour(+Name:string, +Text:text) is det.
%
%   Writes Text in the colour of a fish or an angler. Black would vanish on a dark terminal.

in_colour(Name, Text) :-
    atom_string(Colour, Name),
    ( palette(Colour, _), Colour \== black -> Styles = [bold, fg(Colour)] ; Styles = [bold] ),
    styled(Styles, "~w", [Text]).

%!  draw_setup(+Setup:string) is det.
%
%   The fish stacked on their cells, to be copied onto the table.

draw_setup(Setup) :-
    read_setup(Setup, River, Cells),
    (   nonvar(River),
        scale(River, Scale),
        Scale \== none
    ->  clumped(Cells, Stacks),
        aggregate_all(max(Height), member(_-Height, Stacks), Highest),
        forall(between(1, Highest, FromTop),
               ( Level is Highest + 1 - FromTop, draw_level(Scale, River, Stacks, Level) )),
        draw_numbers(Scale, 1, River)
    ;   true
    ).

draw_level(Scale, River, Stacks, Level) :-
    findall(Cell, ( member(Cell-Height, Stacks), Height >= Level ), Filled),
    ( Level =:= 1 -> Last = River ; max_list(Filled, Last) ),
    write(" "),
    forall(between(0, Last, Cell),
           ( level_piece(Level, Cell, Filled, Piece), glyph(Scale, Piece, Glyph), write(Glyph) )),
    nl.

level_piece(_, Cell, Filled, fish) :- memberchk(Cell, Filled), !.
level_piece(1, 0, _, boat) :- !.
level_piece(1, _, _, water) :- !.
level_piece(_, _, _, gone).
