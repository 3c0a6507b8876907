:- module(tempo_setup,
          [ situation/4,                % +Setup, +Options, -Model, -Position
            played_situation/4,         % +Setup, +Options, -Model, -Position
            options_model/2,            % +Options, -Model
            named_sides/2,              % +Game, -Sides
            checked_option/3            % ?Option, +Type, +Options
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(error), [must_be/2, type_error/2]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/rules/hooks', [must_be_hooks/1]).
:- use_module('../core/io/values', [typed_value/4]).
:- use_module('odds/states', [must_be_within_limit/1]).
:- use_module(checked,
              [policy_names/1, sides/2, stays/3, usual_cell/2, usual_game/1, usual_policy/1]).
:- use_module(hooks, [must_be_usable_hooks/1, must_not_hide_clauses/0]).
:- use_module(limits, [limit/2]).
:- use_module(notation, [read_place/2, read_setup/3, side_names/2]).

/** <module> Which game and which position a setup and its options mean
*/

%!  situation(+Setup, +Options:list, -Model:compound, -Position:compound) is det.
%
%   Setup and Options are as prolog/parlour/tempo.pl describes them.
%
%   @error bad_input if they contradict each other or the rules, or pass a limit.

situation(Setup, Options, model(Game, Policy, Until), position(Boat, Places)) :-
    must_be(list, Options),
    must_be_hooks(tempo),
    must_not_hide_clauses,
    given_setup(Setup, SetupRiver, SetupBoat, Given),
    usual_game(game(BoxRiver, BoxFish, BoxAnglers)),
    river(SetupRiver, BoxRiver, Options, River),
    count_option(anglers, 0, BoxAnglers, Options, Anglers),
    count_option(boat, 0, SetupBoat, Options, Boat),
    places(Given, River, BoxFish, Options, Places),
    length(Places, Fish),
    must_be_within(fish, 1, Fish),
    must_be_placed(River, Boat, Places),
    Game = game(River, Fish, Anglers),
    must_be_within_limit(Game),
    sides(Game, Sides),
    must_be_usable_hooks(Sides),
    policy_names(Names),
    ( checked_option(policy(Policy), word(Names), Options) -> true ; usual_policy(Policy) ),
    ( checked_option(until(Until), word([end, decided]), Options) -> true ; Until = decided ).

%!  played_situation(+Setup, +Options:list, -Model:compound, -Position:compound) is det.
%
%   Unlike the odds, a game that is played goes on to the end unless told otherwise.

played_situation(Setup, Options, Model, Position) :-
    must_be(list, Options),
    append(Options, [until(end)], ToTheEnd),
    situation(Setup, ToTheEnd, Model, Position).

%!  options_model(+Options:list, -Model:compound) is det.
%
%   Of a setup(Setup) among Options, only the size counts.

options_model(Options, Model) :-
    must_be(list, Options),
    ( memberchk(setup(Setup), Options) -> true ; Setup = default ),
    situation(Setup, Options, Model, _).

%!  named_sides(+Game:compound, -Sides:list(pair)) is det.
%
%   The die, as side_names/2 gives it.

named_sides(Game, Named) :-
    sides(Game, Sides),
    side_names(Sides, Named).

given_setup(Setup, River, Boat, Places) :-
    must_be(nonvar, Setup),
    (   is_dict(Setup)
    ->  given_position(Setup, River, Boat, Places)
    ;   Boat = 0,
        given_places(Setup, River, Places)
    ).

given_position(Position, River, Boat, Places) :-
    (   _{river:River, boat:Boat, places:Items} :< Position,
        integer(River), integer(Boat), is_list(Items), maplist(atomic, Items)
    ->  maplist(read_place, Items, Places)
    ;   bad_input("a position has a whole number for river and for boat, and a list of places.", [])
    ).

given_places(default, _, default) :-
    !.
given_places(Setup, River, Places) :-
    (   ( string(Setup) ; atom(Setup) )
    ->  read_setup(Setup, River, Places)
    ;   is_list(Setup)
    ->  must_be(list(atomic), Setup),
        maplist(read_place, Setup, Places)
    ;   integer(Setup)
    ->  bad_input("write the setup in quotes: as the number ~d it has lost its first digits.",
                  [Setup])
    ;   type_error(tempo_setup, Setup)
    ).

river(SetupRiver, BoxRiver, Options, River) :-
    ( var(SetupRiver) -> Default = BoxRiver ; Default = SetupRiver ),
    count_option(river, 1, Default, Options, River),
    (   SetupRiver = River
    ->  true
    ;   Needed is River + 2,
        Digits is SetupRiver + 2,
        bad_input("the setup has the wrong length: a river of ~d needs ~d digits, with the boat \c
                   and the sea, and it has ~d.", [River, Needed, Digits])
    ).

% The fish of the setup come first, then the free ones, then the caught ones.
places(Given, River, BoxFish, Options, Places) :-
    fated(free, Options, Free),
    fated(caught, Options, Caught),
    (   Given == default
    ->  count_option(fish, 1, BoxFish, Options, Fish),
        usual_places(River, Fish, Free, Caught, InSetup)
    ;   InSetup = Given
    ),
    append([InSetup, Free, Caught], Places),
    length(Places, Count),
    (   Count =:= 0
    ->  bad_input("the setup has no fish.", [])
    ;   checked_option(fish(Wanted), integer, Options), Wanted =\= Count
    ->  ( Places == InSetup -> With = "" ; With = " with the free and caught ones" ),
        bad_input("the setup has the wrong number of fish: ~d~w, not ~d.", [Count, With, Wanted])
    ;   true
    ).

fated(Fate, Options, Places) :-
    count_option(Fate, 0, 0, Options, Count),
    findall(Fate, between(1, Count, _), Places).

usual_places(River, Fish, Free, Caught, Cells) :-
    maplist(length, [Free, Caught], [FreeCount, CaughtCount]),
    Swimming is Fish - FreeCount - CaughtCount,
    (   Swimming >= 0
    ->  usual_cell(River, Cell),
        findall(Cell, between(1, Swimming, _), Cells)
    ;   bad_input("~d free and ~d caught are more than the ~d fish there are.",
                  [FreeCount, CaughtCount, Fish])
    ).

must_be_placed(River, Boat, Places) :-
    (   Boat =< River
    ->  forall(( member(Cell, Places), integer(Cell) ), must_swim(River, Boat, Cell))
    ;   bad_input("the boat cannot be on cell ~d: the river ends at cell ~d.", [Boat, River])
    ).

must_swim(River, Boat, Cell) :-
    (   stays(River, Boat, Cell)
    ->  true
    ;   Cell > River
    ->  bad_input("a fish on cell ~d would be in the sea: the river ends at cell ~d. Count free \c
                   fish apart (--free), or give a longer river.", [Cell, River])
    ;   Cell =< Boat
    ->  ( Cell =:= Boat -> Where = on ; Where = behind ),
        bad_input("a fish on cell ~d would be ~w the boat, which is on cell ~d. Count caught fish \c
                   apart (--caught).", [Cell, Where, Boat])
    ;   true
    ).

count_option(Name, Least, Default, Options, Count) :-
    Option =.. [Name, Given],
    ( checked_option(Option, integer, Options) -> Count = Given ; Count = Default ),
    must_be_within(Name, Least, Count).

must_be_within(Name, Least, Count) :-
    count(Name, What, Limit),
    limit(Limit, Most),
    (   between(Least, Most, Count)
    ->  true
    ;   bad_input("~w must be from ~d to ~d, not ~d.", [What, Least, Most, Count])
    ).

count(river, "the length of the river", river).
count(boat, "the boat's cell", river).
count(fish, "the number of fish", fish).
count(free, "the number of free fish", fish).
count(caught, "the number of caught fish", fish).
count(anglers, "the number of anglers", anglers).

%!  checked_option(?Option:compound, +Type, +Options:list) is semidet.
%
%   Option is among Options. Type is one of must_be/2, or `word(Atoms)` for text in any case.

checked_option(Option, Type, Options) :-
    Option =.. [Name, Value],
    Found =.. [Name, Given],
    memberchk(Found, Options),
    (   Type = word(Words)
    ->  ( string(Given) -> true ; must_be(atom, Given) ),
        typed_value(Name, oneof(Words), Given, Value)
    ;   must_be(Type, Given),
        Value = Given
    ).
