:- module(tempo_notation,
          [ read_setup/3,               % +Text, -River, -Places
            read_place/2,               % +Item, -Place
            setup_text/3,               % +River, +Cells, -Text
            fish_name/2,                % +Number, -Name
            side_names/2,               % +Sides, -Named
            choice_name/2,              % +Chosen, -Name
            meant_name/3                % +Entry, +Names, -Name
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/text', [fold_case/2, quoted/2, text_integer/2, trimmed/2]).

/** <module> Setups and colours, as people write them

A setup is one digit per cell, boat and sea included, such as `0000002200000`, or the place of each
fish, such as `6,6,7,7`.
*/

:- set_prolog_flag(optimise, true).

%!  read_setup(+Text:text, -River:positive_integer, -Places:list) is det.
%
%   River stays unbound unless Text is in digits.
%
%   @error bad_input if Text is neither form, or has digits for the boat's cell or the sea.

read_setup(Text, River, Places) :-
    string_length(Text, Length),
    ( Length =< 5000 -> true ; bad_input("the setup is too long: ~d characters.", [Length]) ),
    trimmed(Text, Trimmed),
    string_codes(Trimmed, Codes),
    (   Codes = [_, _, _|_],
        maplist(digit_value, Codes, Counts)
    ->  counted_cells(Trimmed, Counts, River, Places)
    ;   split_string(Trimmed, " \t,;", " \t[]()", Parts),
        exclude(==(""), Parts, Items),
        maplist(read_place, Items, Places)
    ).

digit_value(Code, Value) :-
    Code >= 0'0,
    Code =< 0'9,
    Value is Code - 0'0.

counted_cells(Text, [OnBoat|Counts], River, Cells) :-
    once(append(InRiver, [InSea], Counts)),
    length(InRiver, River),
    (   OnBoat > 0
    ->  quoted(Text, Quoted),
        bad_input("the setup ~w has fish on the boat: its first digit must be 0. Count caught \c
                   fish apart (--caught), and put commas between cells, as in 6,6,7,7.", [Quoted])
    ;   InSea > 0
    ->  quoted(Text, Quoted),
        bad_input("the setup ~w has fish in the sea: its last digit must be 0. Count free fish \c
                   apart (--free).", [Quoted])
    ;   cells(InRiver, 1, Cells)
    ).

cells([], _, []).
cells([Count|Counts], Cell, Cells) :-
    (   Count > 0
    ->  Cells = [Cell|Others],
        Fewer is Count - 1,
        cells([Fewer|Counts], Cell, Others)
    ;   Next is Cell + 1,
        cells(Counts, Next, Cells)
    ).

%!  read_place(+Item:atomic, -Place) is det.
%
%   A cell, `free` or `caught`, from a number or from text.

read_place(Item, Place) :-
    (   integer(Item)
    ->  Place = Item
    ;   \+ number(Item), text_integer(Item, Cell)
    ->  Place = Cell
    ;   fold_case(Item, Word), memberchk(Word-Fate, ["free"-free, "caught"-caught])
    ->  Place = Fate
    ;   quoted(Item, Quoted),
        bad_input("~w is not a cell. A setup is a digit for each cell, as in 0000002200000, or \c
                   the cell of each fish, as in 6,6,7,7.", [Quoted])
    ).

%!  setup_text(+River:positive_integer, +Cells:list(integer), -Text:string) is det.
%
%   Cells are in rising order. Ten fish on one cell have no digit, nor has a fish that edited rules
%   let swim off the river, so then Text lists the cells.

setup_text(River, Cells, Text) :-
    Sea is River + 1,
    (   Cells \= [0|_],
        cell_digits(0, Sea, Cells, 0'0, Codes)
    ->  string_codes(Text, Codes)
    ;   atomic_list_concat(Cells, ' ', Listed),
        atom_string(Listed, Text)
    ).

cell_digits(Sea, Sea, Cells, _, [0'0]) :-
    !,
    Cells == [].
cell_digits(Cell, Sea, [Cell|Cells], Digit, Codes) :-
    !,
    Digit < 0'9,
    Higher is Digit + 1,
    cell_digits(Cell, Sea, Cells, Higher, Codes).
cell_digits(Cell, Sea, Cells, Digit, [Digit|Codes]) :-
    Next is Cell + 1,
    cell_digits(Next, Sea, Cells, 0'0, Codes).

%!  fish_name(+Number:positive_integer, -Name:string) is det.

fish_name(Number, Name) :-
    numbered(Number, ["blue", "orange", "yellow", "pink", "purple", "cyan", "grey"], fish, Name).

angler_name(Number, Name) :-
    numbered(Number, ["red", "green", "black"], angler, Name).

numbered(Number, Colours, Word, Name) :-
    ( nth1(Number, Colours, Colour) -> Name = Colour ; atomics_to_string([Word, Number], Name) ).

%!  side_names(+Sides:list, -Named:list(pair(string, term))) is det.
%
%   Each side of a die as `Name-Face`. The anglers are told apart by their colours alone.

side_names(Sides, Named) :-
    foldl(side_name, Sides, Named, 1, _).

side_name(Face, Name-Face, Angler, NextAngler) :-
    (   Face == angler
    ->  angler_name(Angler, Name),
        NextAngler is Angler + 1
    ;   choice_name(Face, Name),
        NextAngler = Angler
    ).

%!  choice_name(+Term, -Name:string) is det.
%
%   A side or a choice as it is written, but with a colour for each fish(Number) in it.

choice_name(Term, Name) :-
    in_colours(Term, Coloured),
    format(string(Name), "~w", [Coloured]).

in_colours(Term, Coloured) :-
    (   Term = fish(Number), integer(Number), Number > 0
    ->  fish_name(Number, Coloured)
    ;   compound(Term)
    ->  compound_name_arguments(Term, Functor, Parts),
        maplist(in_colours, Parts, ColouredParts),
        compound_name_arguments(Coloured, Functor, ColouredParts)
    ;   Coloured = Term
    ).

%!  meant_name(+Entry:text, +Names:list(string), -Name:string) is semidet.
%
%   Entry has the words of Name, in any case. A colour may be German, as on the box, and an angler's
%   may stand for `angler`, which is all that a side of two dice says of it.

meant_name(Entry, Names, Name) :-
    fold_case(Entry, Typed),
    (   member(Name, Names), fold_case(Name, Typed)
    ->  true
    ;   words(Typed, Given),
        Given \== [],
        member(Name, Names),
        fold_case(Name, Lower),
        words(Lower, Own),
        maplist(means, Given, Own)
    ->  true
    ).

words(Text, Words) :-
    split_string(Text, " \t,;+-/()[]", "", Parts),
    exclude(==(""), Parts, Words).

means(Word, Word).
means(Word, Meant) :-
    foldl(plain_u, ['\xFC\', '\xDC\', 'u\x308\', ue], Word, Plain),
    ( german(Plain, English) -> true ; English = Word ),
    ( Meant = English ; memberchk(English, ["red", "green", "black"]), Meant = "angler" ).

plain_u(Umlaut, Word, Plain) :-
    atomic_list_concat(Parts, Umlaut, Word),
    atomic_list_concat(Parts, u, Joined),
    atom_string(Joined, Plain).

german("blau", "blue").
german("gelb", "yellow").
german("rosa", "pink").
german("lila", "purple").
german("violett", "purple").
german("turkis", "cyan").
german("grau", "grey").
german("rot", "red").
german("grun", "green").
german("schwarz", "black").
