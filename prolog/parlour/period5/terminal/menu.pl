:- module(period5_terminal_menu,
          [ period5_menu/1              % +Options
          ]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [selectchk/3]).
:- use_module('../../core/rules/engine', [suggest_native/0]).
:- use_module('../../core/runtime/native', [native_available/0]).
:- use_module('../../terminal/view', [choose_level/4]).
:- use_module('../../terminal/prompt', [choose/3]).
:- use_module('../analysis/levels', [period5_levels/1]).
:- use_module('../setup', [with_history/3]).
:- use_module(play, [play_game/1]).

/** <module> The menu that asks who plays
*/

%!  period5_menu(+Options:list) is det.
%
%   Offers one game after another, inside a dialogue. Options are those of play_game/1.

period5_menu(Options) :-
    with_history(Options, _, true),
    suggest_native,
    findall(Key-Label, mode(Key, Label, _), Modes, [quit-"Quit"]),
    repeat,
    format("~nPeriod 5~n"),
    choose("Who plays? ", Modes, Mode),
    (   mode(Mode, _, Kinds)
    ->  maplist(seat, Kinds, [squares, circles], [Square, Circle]),
        catch(play_game([square(Square), circle(Circle)|Options]), error(bad_input(Why), _),
              format("~w~n", [Why])),
        fail
    ;   !
    ).

mode(pp, "Player against player", [human, human]).
mode(pc, "Player against computer", [human, computer]).
mode(cp, "Computer against player", [computer, human]).
mode(cc, "Computer against computer", [computer, computer]).

seat(human, _, human).
seat(computer, Side, Level) :-
    period5_levels(Levels),
    ( native_available -> Playable = Levels ; selectchk(perfect, Levels, Playable) ),
    format(string(Prompt), "Which level plays the ~w? ", [Side]),
    choose_level(Prompt, description, Playable, Level).

description(easy, "moves at random").
description(hard, "takes a win, and gathers colours").
description(expert, "searches ahead").
description(perfect, "plays from the solution").
