:- module(tempo_turns,
          [ tempo_game/2,               % +Options, -Game
            tempo_position/3,           % +Setup, +Options, -Position
            tempo_move/4,               % +Setup, +Options, ?Side, -Next
            tempo_roll/3,               % +Setup, +Options, -Roll
            begun/3,                    % +Model, +Position, -History
            policy_move/3,              % +Model, +History, -Move
            choices/3,                  % +Model, +History, -Choices
            position_chances/3,         % +Model, +Position, -Chances
            move_text/3                 % +Position, +Next, -Text
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [list_to_set/2, member/2, nth1/3, sum_list/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3]).
:- use_module('../analysis/best', [level_move/4]).
:- use_module('../analysis/values', [move_values/3]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/runtime/settings', [with_settings/2]).
:- use_module('../core/io/json', [truth/2]).
:- use_module('../core/io/text', [listed/3]).
:- use_module('../solve/history', [advance/3, history_result/2, history_state/2, new_history/3]).
:- use_module('../solve/interface', [drawn_move/2]).
:- use_module(checked,
              [book/1, chooser/2, move_weights/6, moves/4, policy_names/1, stops/3, usual_cell/2]).
:- use_module('odds/answers', [best_weights/4, chances/3]).
:- use_module(interface, []).
:- use_module(notation, [choice_name/2, fish_name/2, meant_name/3, setup_text/3]).
:- use_module(setup, [checked_option/3, named_sides/2, options_model/2, played_situation/4]).
:- use_module('odds/figures', [by_result/2, position_dict/3]).

/** <module> A game roll by roll, with each fish its own colour

Nothing is kept between calls: a position is a dict, and is itself a setup.
*/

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
    begun(Model, Position, History),
    (   history_result(History, open)
    ->  with_settings(Options, rolled(Model, History, Options, Found)),
        Roll = Found
    ;   bad_input("the game is over.", [])
    ).

rolled(Model, History, Options, Roll) :-
    history_state(History, state(Game, _, Position, _)),
    named_sides(Game, Named),
    ( given_side(Options, Named, Side) -> true ; policy_move(Model, History, Side) ),
    advance(History, Side, Rolled),
    (   offer(Rolled, _, _, Chooser)
    ->  choices(Model, Rolled, Choices),
        policy_move(Model, Rolled, Picked),
        ( Chooser == policy -> Chosen = Picked ; choice_name(Picked, Chosen) ),
        advance(Rolled, Picked, After)
    ;   Choices-Chosen-After = []-null-Rolled
    ),
    history_state(After, state(_, _, Next, _)),
    outcome(Model, Position, Next, Outcome),
    side_dict(Side, SideDict),
    put_dict(_{side:SideDict, chosen:Chosen, choices:Choices}, Outcome, Roll).

%!  begun(+Model:compound, +Position:compound, -History) is det.

begun(model(Game, _, Until), Position, History) :-
    new_history(tempo_interface, state(Game, Until, Position, roll), History).

offer(History, Position, Moves, Chooser) :-
    history_state(History, state(Game, _, Position, choose(Face))),
    moves(Game, Position, Face, Moves),
    chooser(Moves, Chooser).

given_side(Options, Named, Name-Face) :-
    memberchk(side(Given), Options),
    pairs_keys(Named, Names),
    (   ( atom(Given) ; string(Given) ), meant_name(Given, Names, Meant)
    ->  Name = Meant
    ;   list_to_set(Names, Distinct),
        checked_option(side(Name), word(Distinct), Options)
    ),
    memberchk(Name-Face, Named).

%!  policy_move(+Model:compound, +History, -Move) is det.
%
%   A roll of the die, the fish that the policy draws, or the best for the side that chooses.

policy_move(Model, History, Move) :-
    (   offer(History, Position, Moves, Chooser)
    ->  Model = model(Game, Policy, _),
        (   Chooser == policy, Policy \== optimal
        ->  book(Book),
            move_weights(Book, Game, Position, Policy, Moves, Weights)
        ;   best_weights(Model, Position, Moves, Weights)
        ),
        pairs_keys_values(Weighted, Weights, Moves),
        drawn_move(Weighted, Move-_)
    ;   level_move(level(die, random), History, [], Move)
    ).

%!  choices(+Model:compound, +History, -Choices:list(dict)) is det.
%
%   Choices are as in tempo_roll/3, in the order of the legal moves, and none if the boat chooses.

choices(Model, History, Choices) :-
    offer(History, Position, Moves, Chooser),
    (   Chooser == boat
    ->  Choices = []
    ;   Model = model(Game, _, Until),
        Optimal = model(Game, optimal, Until),
        best_weights(Optimal, Position, Moves, Best),
        move_values(table(tempo_turns:state_odds(Optimal)), History, Values),
        maplist(choice(Model, Position, Chooser, Values), Moves, Best, Choices)
    ).

:- public state_odds/3.

state_odds(Model, state(_, _, Position, roll), odds(Odds)) :-
    chances(Model, Position, [Boat, Fish, Tie|More]),
    sum_list(More, Endless),
    Odds = [win(boat)-Boat, win(fish)-Fish, draw-Tie, endless-Endless].

choice(Model, Position, Chooser, Values, Chosen-Next, Weight, Choice) :-
    (   Chooser == policy
    ->  Fish = Chosen,
        Position = position(_, Places),
        nth1(Fish, Places, Cell),
        fish_name(Fish, Name)
    ;   Fish-Cell = null-null,
        choice_name(Chosen, Name)
    ),
    memberchk(Chosen-odds([_-Boat, _-Won, _-Tie, _-Endless]), Values),
    (   member(_-odds([_, _, _, endless-Any]), Values), Any > 0
    ->  Chance is float(Endless),
        by_result([Boat, Won, Tie, Chance], Worth)
    ;   by_result([Boat, Won, Tie], Worth)
    ),
    truth(Weight > 0, Best),
    outcome(Model, Position, Next, Outcome),
    put_dict(_{fish:Fish, name:Name, cell:Cell, worth:Worth, best:Best}, Outcome, Choice).

outcome(Model, Position, Next, _{position:Dict, odds:Odds, text:Text}) :-
    position_dict(Model, Next, Dict),
    position_chances(Model, Next, Odds),
    move_text(Position, Next, Text).

%!  position_chances(+Model:compound, +Position:compound, -Chances:dict) is det.

position_chances(Model, Position, Dict) :-
    chances(Model, Position, Chances),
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
