:- module(game_commands, []).
:- use_module(library(option), [option/2]).
:- use_module('../process/worker', []).     % for the saved state to hold it
:- use_module(display, [show/3]).
:- use_module(play, [game_play/2]).

/** <module> What the commands of `parlour game` print
*/

:- public command/2.

command(play, Options) :-
    option(file(File), Options),
    atom_string(File, Source),
    game_play(Source, Options).
