:- module(tempo_turns,
          [ tempo_game/2,               % +Options, -Game
            tempo_position/3,           % +Setup, +Options, -Position
            tempo_move/4,               % +Setup, +Options, ?Side, -Next
            tempo_roll/3,               % +Setup, +Options, -Roll
            random_side/2,              % +Game, -Side
            choices/5,                  % +Model, +Position, +Moves, -Choices, -Picked
            position_chances/3,         % +Model, +Position, -Chances
            move_text/3                 % +Position, +Next, -Text
          ]).
:- use_module(library(apply), [maplist/3, maplist/5]).
:- use_module(library(lists), [list_to_set/2, member/2, nth0/3, nth1/3]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3, pairs_values/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/runtime/settings', [with_settings/2]).
:- use_module('../core/io/text', [listed/3]).
:- use_module('../solve/interface', [drawn_move/2]).
:- use_module(checked,
              [book/1, chooser/2, move_weights/6, moves/4, policy_names/1, stops/3, usual_cell/2]).
:- use_module('odds/answers', [answer/2]).
:- use_module(notation, [choice_name/2, fish_name/2, meant_name/3, setup_text/3]).
:- use_module(setup,
              [checked_option/3, named_sides/2, options_model/2, played_situation/4]).
:- use_module('odds/figures', [by_result/2, position_dict/3]).

/** <module> A game roll by roll, with each fish its own colour

Nothing is kept between calls: a position is a dict, and is itself a setup.
*/

:- predicate_options(tempo_game/2, 1, [setup(any), pass_to(tempo_setup:situation/4, 2)]).
:- predicate_options(tempo_position/3, 2, [pass_to(tempo_setup:situation/4, 2)]).
:- predicate_options(tempo_move/4, 2, [pass_to(tempo_setup:situation/4, 2)]).
:- predicate_options(tempo_roll/3, 2, [side(any), pass_to(tempo_setup:situation/4, 2)]).

%!  tempo_game(+Options:list, -Game:dict) is det.
%
%   The game's `river` and number of `anglers`, the names of its `fish`, the sides of its `die`,
%   its `policies`, the `policy` in force and the usual `setup`.

tempo_game(Options, Description) :-
    options_model(Options, model(Game, Policy, _)),
    Game = game(River, Count, Anglers),
    findall(Name, ( between(1, Count, Fish), fish_name(Fish, Name) ), FishNames),
    named_sides(Game, Named),
    maplist(side_dict, Named, Sides),
    policy_names(Names),
    maplist(atom_string, [Policy|Names], [PolicyText|Policies]),
    usual_cell(River, Start),
    findall(Start, between(1, Count, _), Cells),
    setup_text(River, Cells, Setup),
    Description = _{river:River, anglers:Anglers, fish:FishNames, die:Sides, policies:Policies,
                    policy:PolicyText, setup:Setup}.

side_dict(Name-Face, _{name:Name, kind:Kind, fish:Fish}) :-
    (   Face = fish(Fish)
    ->  Kind = "fish"
    ;   Fish = null,
        ( Face == angler -> Kind = "angler" ; Kind = "other" )
    ).

%!  tempo_position(+Setup, +Options:list, -Position:dict) is det.
%
%   Position has the `river`, the `boat`'s cell, each fish's place in `places`, the `setup` of those
%   that swim, how many are `free` and `caught`, the `result` once it is certain, and `over`.

tempo_position(Setup, Options, Dict) :-
    played_situation(Setup, Options, Model, Position),
    position_dict(Model, Position, Dict).

%!  tempo_move(+Setup, +Options:list, ?Side:string, -Next:dict) is nondet.
%
%   Rolling the side of that name can lead to the position Next. Fails when the game is over.

tempo_move(Setup, Options, Side, Dict) :-
    played_situation(Setup, Options, Model, Position),
    Model = model(Game, _, Until),
    \+ stops(Until, Position, _),
    named_sides(Game, Named),
    ( var(Side) -> member(Side-Face, Named) ; given_side([side(Side)], Named, _-Face) ),
    moves(Game, Position, Face, Moves),
    member(_-Next, Moves),
    position_dict(Model, Next, Dict).

%!  tempo_roll(+Setup, +Options:list, -Roll:dict) is det.
%
%   Rolls the die once, or takes side(Name). Roll has the `side`, and the `position` and its `odds`
%   after the move, with what happened as `text`. If there is a fish to choose, that move is the
%   policy's, `chosen` is its fish, and `choices` has those three for each swimming `fish`, with its
%   `name`, its `cell`, its `worth` under the best play afterwards, and whether it is the `best`.
%   Any other choice, which edited rules may offer, is known by its name. The boat's is just made.
%
%   @error bad_input if the game is over.

tempo_roll(Setup, Options, Roll) :-
    played_situation(Setup, Options, Model, Position),
    Model = model(_, _, Until),
    (   stops(Until, Position, _)
    ->  bad_input("the game is over.", [])
    ;   with_settings(Options, rolled(Model, Position, Options, Found)),
        Roll = Found
    ).

rolled(Model, Position, Options, Roll) :-
    Model = model(Game, _, _),
    named_sides(Game, Named),
    ( given_side(Options, Named, Side) -> true ; random_side(Game, Side) ),
    Side = _-Face,
    moves(Game, Position, Face, Moves),
    (   Moves = [_-Next]
    ->  Chosen = null,
        Choices = []
    ;   choices(Model, Position, Moves, Choices, Picked-Next),
        ( chooser(Moves, policy) -> Chosen = Picked ; choice_name(Picked, Chosen) )
    ),
    outcome(Model, Position, Next, Outcome),
    side_dict(Side, SideDict),
    put_dict(_{side:SideDict, chosen:Chosen, choices:Choices}, Outcome, Roll).

%!  random_side(+Game:compound, -Side:pair) is det.

random_side(Game, Side) :-
    named_sides(Game, Named),
    length(Named, Count),
    Place is random(Count),
    nth0(Place, Named, Side).

given_side(Options, Named, Name-Face) :-
    memberchk(side(Given), Options),
    pairs_keys(Named, Names),
    (   ( atom(Given) ; string(Given) ), meant_name(Given, Names, Meant)
    ->  Name = Meant
    ;   list_to_set(Names, Distinct),
        checked_option(side(Name), word(Distinct), Options)
    ),
    memberchk(Name-Face, Named).

%!  choices(+Model:compound, +Position:compound, +Moves:list(pair), -Choices:list(dict),
%!          -Picked:pair) is det.
%
%   Choices are as in tempo_roll/3, in the order of Moves, and none if the boat chooses. Picked is
%   the one of Moves that the policy draws, or the best for the side that chooses.

choices(Model, Position, Moves, Choices, Picked) :-
    Model = model(Game, Policy, Until),
    chooser(Moves, Chooser),
    (   Chooser == boat
    ->  Choices = []
    ;   Optimal = model(Game, optimal, Until),
        answer(best(Position, Moves, Best), Optimal),
        pairs_values(Moves, Nexts),
        answer(chances(Nexts, Chances), Optimal),
        maplist(choice(Model, Position, Chooser), Moves, Chances, Best, Choices)
    ),
    (   Chooser == policy, Policy \== optimal
    ->  book(Book),
        move_weights(Book, Game, Position, Policy, Moves, Weights)
    ;   answer(best(Position, Moves, Weights), Model)
    ),
    pairs_keys_values(Weighted, Weights, Moves),
    drawn_move(Weighted, Picked).

choice(Model, Position, Chooser, Chosen-Next, Chances, Weight, Choice) :-
    (   Chooser == policy
    ->  Fish = Chosen,
        Position = position(_, Places),
        nth1(Fish, Places, Cell),
        fish_name(Fish, Name)
    ;   Fish-Cell = null-null,
        choice_name(Chosen, Name)
    ),
    by_result(Chances, Worth),
    ( Weight > 0 -> Best = true ; Best = false ),
    outcome(Model, Position, Next, Outcome),
    put_dict(_{fish:Fish, name:Name, cell:Cell, worth:Worth, best:Best}, Outcome, Choice).

outcome(Model, Position, Next, _{position:Dict, odds:Odds, text:Text}) :-
    position_dict(Model, Next, Dict),
    position_chances(Model, Next, Odds),
    move_text(Position, Next, Text).

%!  position_chances(+Model:compound, +Position:compound, -Chances:dict) is det.

position_chances(Model, Position, Dict) :-
    answer(chances([Position], [Chances]), Model),
    by_result(Chances, Dict).

%!  move_text(+Position:compound, +Next:compound, -Text:string) is det.

move_text(Position, Next, Text) :-
    findall(Event, event(Position, Next, Event), Events),
    ( Events == [] -> Text = "nothing moves" ; listed(Events, and, Text) ).

event(position(From, _), position(To, _), Event) :-
    From =\= To,
    format(string(Event), "the boat moves to ~d", [To]).
event(position(_, Before), position(_, After), Event) :-
    nth1(Fish, Before, From),
    nth1(Fish, After, To),
    From \== To,
    fish_name(Fish, Name),
    (   integer(To)
    ->  format(string(Event), "~w swims to ~d", [Name, To])
    ;   format(string(Event), "~w is ~w", [Name, To])
    ).
