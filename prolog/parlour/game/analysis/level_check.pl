:- module(game_level_check,
          [ level_faults/5              % +History, +Players, +Options, -Names, -Faults
          ]).
:- use_module(library(apply), [convlist/3, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(random), [random_member/2]).
:- use_module('../../solve/history', [advance/3, history_state/2, history_turn/2]).
:- use_module('../../solve/interface', [random_move/3]).
:- use_module('../own_levels', [level_moves/3, level_text/2, must_be_built_in/2, own_levels/3]).
:- use_module('../setup', [history_module/2]).

/** <module> Looking for faults in the users' own players

A player need only answer in the states that its own play leads to, and may be written for one seat.
So it is tried in games against random play, and a seat in which it never answers is not its own.
*/

games_per_seat(10).
max_plies(200).

% A slow player gets fewer moves.
max_inferences(20 000 000).

%!  level_faults(+History, +Players:list, +Options:list, -Names:list(string),
%!               -Faults:list) is det.
%
%   Names are the own_levels/3, and Faults has the first fault of each, in the seats of Players.

level_faults(History, Players, Options, Names, Faults) :-
    history_module(History, Module),
    must_be_built_in(Module, _),
    own_levels(History, Options, Levels),
    maplist(level_text, Levels, Texts),
    maplist(atom_string, Texts, Names),
    convlist(level_fault(History, Players), Levels, Faults).

level_fault(History, Players, Level, Fault) :-
    games_per_seat(Games),
    max_inferences(Most),
    statistics(inferences, Began),
    Last is Began + Most,
    Fault = game_fault(Kind, _, _),
    findall(Player-Event,
            ( between(1, Games, _),
              member(Player, Players),
              catch(( answered(trial(Level, Player, Last), History, 0), Event = answer ), Fault,
                    Event = Fault)
            ),
            Events),
    member(Seat-Fault, Events),
    \+ ( Kind = no_answer(_), memberchk(_-answer, Events), \+ memberchk(Seat-answer, Events) ),
    !.

% Succeeds for each move of the level's in one game.
answered(Trial, History, Plies) :-
    Trial = trial(Level, Player, Last),
    max_plies(Most),
    Plies < Most,
    statistics(inferences, Now),
    Now < Last,
    history_turn(History, Mover),
    (   Mover == Player
    ->  level_moves(Level, History, Moves), random_member(Move, Moves)
    ;   history_state(History, Node), random_move(game_interface, Node, Move)
    ),
    (   Mover == Player
    ;   advance(History, Move, Later),
        More is Plies + 1,
        answered(Trial, Later, More)
    ).
