:- module(tempo_interface,
          [ outlining/4                 % +Game, +Kinds, +Policies, -Expand
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [list_to_set/2, member/2, nth1/3]).
:- use_module(library(option), [option/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(checked, [book/1, chooser/2, move_weights/6, moves/4, moves/5, stops/3, stops/4]).
:- use_module('odds/states', [face_counts/2, sorted/4, sorting/2, twins/3]).
:- use_module(setup, [named_sides/2, played_situation/4]).

/** <module> Tempo as a game module: played move by move, or outlined for its odds

To play, it is a game of solve/interface.pl. A state is `state(Game, Until, Position, Turn)`. While
Turn is `roll`, `chance` rolls a side of the die, written `Name-Face`. If that leaves a choice, Turn
becomes `choose(Face)`, and the player `fish` moves by naming a fish's number. Edited rules may
offer other choices, to `boat` too.

For the odds, solve/outline.pl is told the shape of each position, in which fish that are alike are
sorted by their places. A shape is one of:

  - ended(Result, Free), where Free has 1 for each fish that is free and 0 for any other;
  - open(Decided, Twins, Rolls). Decided is the result if it is certain, and otherwise `open`. Twins
    is as twins/3 gives it, and Rolls has Sides-Roll for each different thing that the die can do.

A roll is a way, or choice(Chooser, Options, Weights) with Rank-Way for each option and
Policy-Numbers for each policy. Among equally good options, the lowest rank is preferred. A way is
way(Move, Order): it leads to the Move-th next position, with the Order of sorted/4.
*/

:- set_prolog_flag(optimise, true).

:- public start/2, result/2, turn/2, move/3, weight/3, outline/4.

% Settings are the options of tempo_position/3, with setup(Setup).
start(Settings, state(Game, Until, Position, roll)) :-
    option(setup(Setup), Settings, default),
    played_situation(Setup, Settings, model(Game, _, Until), Position).

result(state(_, Until, Position, roll), Result) :-
    stops(Until, Position, Winner),
    ( Winner == tie -> Result = draw ; Result = win(Winner) ).

turn(state(Game, _, Position, Turn), Player) :-
    (   Turn = choose(Face)
    ->  moves(Game, Position, Face, Moves),
        ( chooser(Moves, boat) -> Player = boat ; Player = fish )
    ;   Player = chance
    ).

move(state(Game, Until, Position, roll), Name-Face, Next) :-
    named_sides(Game, Sides),
    list_to_set(Sides, Distinct),
    member(Name-Face, Distinct),
    moves(Game, Position, Face, Moves),
    (   Moves = [_-Only]
    ->  Next = state(Game, Until, Only, roll)
    ;   Next = state(Game, Until, Position, choose(Face))
    ).
move(state(Game, Until, Position, choose(Face)), Chosen, state(Game, Until, Next, roll)) :-
    moves(Game, Position, Face, Moves),
    member(Chosen-Next, Moves).

weight(state(Game, _, _, roll), Side, Weight) :-
    named_sides(Game, Sides),
    findall(Side, member(Side, Sides), Copies),
    length(Copies, Weight).

%!  outlining(+Game:compound, +Kinds:list, +Policies:list(atom), -Expand:callable) is det.
%
%   Expand is for new_outline/4.

outlining(Game, Kinds, Policies, tempo_interface:outline(Rules)) :-
    book(Book),
    face_counts(Game, Faces),
    sorting(Kinds, Sorting),
    Rules = rules(Book, Game, Faces, Sorting, Policies).

outline(Rules, Position, Shape, Nexts) :-
    Rules = rules(Book, Game, Faces, Sorting, _),
    Position = position(_, Places),
    (   stops(Book, end, Position, Result)
    ->  maplist(one_if_free, Places, Free),
        Shape = ended(Result, Free),
        Nexts = []
    ;   ( stops(Book, decided, Position, Result) -> Decided = Result ; Decided = open ),
        twins(Sorting, Places, Twins),
        Firsts =.. [twins|Twins],
        without_twins(Faces, Firsts, Distinct),
        face_moves(Distinct, Book, Game, Position, ByFace),
        keysort(ByFace, Sorted),
        rolls(Sorted, Rules, Position, Numbering, Rolls),
        numbered(Numbering, 1, Nexts),
        Shape = open(Decided, Twins, Rolls)
    ).

one_if_free(Place, Count) :-
    ( Place == free -> Count = 1 ; Count = 0 ).

% To roll a fish's twin is as good as to roll that fish, so the rules need not be asked again.
without_twins([], _, []).
without_twins([Face-Sides|Faces], Firsts, Distinct) :-
    (   Face = fish(Fish),
        Faces = [fish(Next)-More|Later],
        compound(Firsts),
        arg(Next, Firsts, Fish)
    ->  Both is Sides + More,
        without_twins([Face-Both|Later], Firsts, Distinct)
    ;   Distinct = [Face-Sides|Rest],
        without_twins(Faces, Firsts, Rest)
    ).

face_moves([], _, _, _, []).
face_moves([Face-Sides|Faces], Book, Game, Position, [Moves-Sides|ByFace]) :-
    moves(Book, Game, Position, Face, Moves),
    face_moves(Faces, Book, Game, Position, ByFace).

% Faces that have the same moves make one roll.
rolls([], _, _, _, []).
rolls([Moves-Sides|Others], Rules, Position, Numbering, Rolls) :-
    (   Others = [Moves-More|Later]
    ->  Both is Sides + More,
        rolls([Moves-Both|Later], Rules, Position, Numbering, Rolls)
    ;   roll(Moves, Rules, Position, Numbering, Roll),
        Rolls = [Sides-Roll|Rest],
        rolls(Others, Rules, Position, Numbering, Rest)
    ).

roll([Only], Rules, _, Numbering, Way) :-
    !,
    way(Rules, Numbering, Only, Way).
roll(Moves, Rules, Position, Numbering, choice(Chooser, Options, Weights)) :-
    Rules = rules(Book, Game, _, _, Policies),
    chooser(Moves, Chooser),
    (   Chooser == policy
    ->  Position = position(_, Places),
        maplist(chosen_cell(Places), Moves, Preferences),
        sort(Preferences, InOrder),
        maplist(policy_weights(Book, Game, Position, Moves), Policies, Weights)
    ;   Preferences = Moves,
        InOrder = Moves,
        Weights = []
    ),
    maplist(rank(InOrder), Preferences, Ranks),
    maplist(way(Rules, Numbering), Moves, Ways),
    pairs_keys_values(Options, Ranks, Ways).

chosen_cell(Places, Fish-_, Cell) :-
    nth1(Fish, Places, Cell).

policy_weights(Book, Game, Position, Moves, Policy, Policy-Weights) :-
    move_weights(Book, Game, Position, Policy, Moves, Weights).

rank(InOrder, Preference, Rank) :-
    once(nth1(Rank, InOrder, Preference)).

% Numbering is an open list of Position-Move, which memberchk/2 extends by each new position.
way(rules(_, _, _, Sorting, _), Numbering, _-Next, way(Move, Order)) :-
    sorted(Sorting, Next, State, Order),
    memberchk(State-Move, Numbering).

numbered([], _, []) :-
    !.
numbered([State-Move|Others], Move, [State|States]) :-
    Next is Move + 1,
    numbered(Others, Next, States).
