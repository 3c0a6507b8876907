:- module(tempo_states,
          [ fish_kinds/2,               % +Game, -Kinds
            state/3,                    % +Game, +Kinds, -State
            sorting/2,                  % +Kinds, -Sorting
            sorted/4,                   % +Sorting, +Position, -State, -Order
            twins/3,                    % +Sorting, +Places, -Twins
            state_count/3,              % +Game, +Kinds, -Count
            must_be_within_limit/1,     % +Game
            setups/2,                   % +Game, -Positions
            face_counts/2               % +Game, -Faces
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, clumped/2, member/2, nth1/3, nth1/4, numlist/3]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/cache', [stored/4]).
:- use_module('../../core/runtime/progress', [progress/2]).
:- use_module('../checked', [effects/4, sides/2]).
:- use_module('../hooks', [effects_cannot_tell/2]).
:- use_module('../limits', [limit/2]).
:- use_module('../rules', [swimming/3]).
:- use_module('../shortcuts', [usual/1]).

/** <module> The positions that differ by more than the colours of the fish

Fish that the rules treat alike are of one kind, named by the first of them. A state is a position
with the places of each kind in standard order.
*/

:- set_prolog_flag(optimise, true).

%!  fish_kinds(+Game:compound, -Kinds:list(positive_integer)) is det.
%
%   Fish are alike only where that is proved, so under edited moves each is its own kind.
%
%   @error bad_input if the game then has too many states.

fish_kinds(Game, Kinds) :-
    Game = game(_, Count, _),
    numlist(1, Count, Fish),
    sides(Game, Sides),
    ( usual(moves) -> foldl(add_kind(Game, Sides), Fish, [], Kinds) ; Kinds = Fish ),
    must_be_within_limit(Game, Kinds).

add_kind(Game, Sides, Fish, Earlier, Kinds) :-
    (   nth1(Kind, Earlier, Kind),
        alike(Game, Sides, Kind, Fish)
    ->  true
    ;   Kind = Fish
    ),
    append(Earlier, [Kind], Kinds).

one_kind(game(_, Fish, _), Kinds) :-
    length(Kinds, Fish),
    maplist(=(1), Kinds).

alike(Game, Sides, One, Other) :-
    findall(x, member(fish(One), Sides), Copies),
    findall(x, member(fish(Other), Sides), Copies),
    (   effects_cannot_tell(One, Other)
    ->  true
    ;   usual(landing),
        stored(tempo, alike(Game, One, Other), treated_alike(Game, One, Other), true)
    ).

treated_alike(Game, One, Other, Alike) :-
    ( treated_differently(Game, One, Other) -> Alike = false ; Alike = true ).

% An effect sees the rolled fish, its place, and otherwise only what a state of one kind shows.
treated_differently(Game, One, Other) :-
    one_kind(Game, Kinds),
    state(Game, Kinds, position(Boat, Places)),
    once(swimming(position(Boat, Places), _, _)),
    progress(0, 0),
    sort(Places, Distinct),
    member(Place, Distinct),
    once(nth1(_, Places, Place, Rest)),
    maplist(effect_from(Game, Boat, Place, Rest), [One, Other], [Effect, OtherEffect]),
    Effect \== OtherEffect.

effect_from(Game, Boat, Place, Rest, Fish, Effects) :-
    nth1(Fish, Places, Place, Rest),
    effects(Game, position(Boat, Places), fish(Fish), Effects).

%!  state(+Game:compound, +Kinds:list, -State:compound) is multi.

state(game(River, _, _), Kinds, position(Boat, Places)) :-
    between(0, River, Boat),
    findall(Cell, ( between(1, River, Cell), Cell > Boat ), All, [caught, free]),
    places(Kinds, All, [], Places).

% Left holds, for each kind, the places from that of its latest fish on.
places([], _, _, []).
places([Kind|Kinds], All, Left, [Place|Places]) :-
    ( memberchk(Kind-Open, Left) -> true ; Open = All ),
    append(_, [Place|Later], Open),
    places(Kinds, All, [Kind-[Place|Later]|Left], Places).

%!  setups(+Game:compound, -Positions:list) is det.
%
%   Each way to lay the fish on the river, rearmost first.

setups(game(River, Fish, _), Positions) :-
    length(Cells, Fish),
    findall(position(0, Cells), rising(Cells, 1, River), Positions).

rising([], _, _).
rising([Cell|Cells], Low, High) :-
    between(Low, High, Cell),
    rising(Cells, Cell, High).

%!  sorting(+Kinds:list, -Sorting) is det.
%!  sorted(+Sorting, +Position:compound, -State:compound, -Order) is det.
%
%   State is that of Position. Order is `same` if no fish changes its number, and otherwise has for
%   each fish the number of the first in State that has its kind and its place.

sorting(Kinds, Sorting) :-
    sort(Kinds, Distinct),
    (   msort(Kinds, Distinct)
    ->  Sorting = none
    ;   Distinct = [_]
    ->  Sorting = all
    ;   findall(Kind-Fish, nth1(Fish, Kinds, Kind), Pairs),
        keysort(Pairs, ByKind),
        pairs_values(ByKind, Numbers),
        Sorting = within(Kinds, Numbers)
    ).

sorted(Sorting, position(Boat, Places), position(Boat, Sorted), Order) :-
    sorted_places(Sorting, Places, Sorted),
    ( Sorted == Places -> Order = same ; order(Sorting, Places, Sorted, Order) ).

sorted_places(none, Places, Places).
sorted_places(all, Places, Sorted) :-
    msort(Places, Sorted).
sorted_places(within(Kinds, Numbers), Places, Sorted) :-
    pairs_keys_values(Pairs, Kinds, Places),
    msort(Pairs, ByKind),
    pairs_values(ByKind, InTurn),
    pairs_keys_values(Numbered, Numbers, InTurn),
    keysort(Numbered, ByFish),
    pairs_values(ByFish, Sorted).

order(all, Places, Sorted, Order) :-
    numbered(Sorted, 1, Numbers),
    numbers(Places, Numbers, Order).
order(within(Kinds, _), Places, Sorted, Order) :-
    pairs_keys_values(Fish, Kinds, Places),
    pairs_keys_values(SortedFish, Kinds, Sorted),
    order(all, Fish, SortedFish, Order).

numbered([], _, []).
numbered([Place|Places], Number, [Place-Number|Numbers]) :-
    Next is Number + 1,
    numbered(Places, Next, Numbers).

numbers([], _, []).
numbers([Place|Places], Numbers, [Number|Order]) :-
    memberchk(Place-Number, Numbers),
    numbers(Places, Numbers, Order).

%!  twins(+Sorting, +Places:list, -Twins) is det.
%
%   Twins has for each fish the number of the first that has its kind and its place. It is empty if
%   all kinds differ.

twins(Sorting, Places, Twins) :-
    ( Sorting == none -> Twins = [] ; order(Sorting, Places, Places, Twins) ).

%!  state_count(+Game:compound, +Kinds:list, -Count:positive_integer) is det.

state_count(game(River, _, _), Kinds, Count) :-
    msort(Kinds, Sorted),
    clumped(Sorted, Clumps),
    pairs_values(Clumps, Sizes),
    numlist(0, River, Boats),
    foldl(add_states(River, Sizes), Boats, 0, Count).

add_states(River, Sizes, Boat, Count0, Count) :-
    Places is River - Boat + 2,
    foldl(times_multisets(Places), Sizes, 1, Ways),
    Count is Count0 + Ways.

times_multisets(_, 0, Ways, Ways) :-
    !.
times_multisets(Places, Size, Ways0, Ways) :-
    Smaller is Size - 1,
    times_multisets(Places, Smaller, Ways0, Ways1),
    Ways is Ways1 * (Places + Smaller) // Size.

%!  must_be_within_limit(+Game:compound) is det.
%
%   @error bad_input if Game has too many states even when all its fish are alike.

must_be_within_limit(Game) :-
    one_kind(Game, Kinds),
    must_be_within_limit(Game, Kinds).

must_be_within_limit(Game, Kinds) :-
    state_count(Game, Kinds, Count),
    limit(states, Most),
    (   Count =< Most
    ->  true
    ;   Game = game(River, Fish, _),
        (   sort(Kinds, [_])
        ->  Cause = ""
        ;   usual(moves)
        ->  Cause = ", as the rules tell some fish apart"
        ;   Cause = ", as the edited rule book may tell the fish apart"
        ),
        bad_input("~d fish on a river of ~d make ~D states~w, and the limit is ~D. \c
                   Use fewer fish or a shorter river.", [Fish, River, Count, Cause, Most])
    ).

%!  face_counts(+Game:compound, -Faces:list(pair)) is det.
%
%   The die's different faces, each as `Face-Sides` with the number of sides that show it.

face_counts(Game, Faces) :-
    sides(Game, Sides),
    msort(Sides, Sorted),
    clumped(Sorted, Faces).
