:- module(game_commands, []).
:- use_module(library(option), [option/2]).
:- use_module('../../core/io/text', [counted/3]).
:- use_module('../process/worker', []).     % for the saved state to hold it
:- use_module(display,
              [ show_analysis/1, show_check/1, show_choice/1, show_comparison/1, show_moves/1,
                show_replay/1, show_results/1, show_solution/1, show_state/1
              ]).
:- use_module(play, [game_play/2]).

/** <module> What the commands of `parlour game` print
*/

:- public command/2, show/3.

command(play, Options) :-
    option(file(File), Options),
    atom_string(File, Source),
    game_play(Source, Options).

show(new, _, _{file:File}) :-
    format("Wrote ~w. Try: parlour game play ~w~n", [File, File]).
show(check, _, Report) :-
    show_check(Report).
show(moves, _, State) :-
    show_state(State),
    show_moves(State).
show(perft, _, _{nodes:Nodes, plies:Plies}) :-
    counted(Nodes, sequence, Sequences),
    counted(Plies, move, Moves),
    format("~w of ~w~n", [Sequences, Moves]).
show(solve, _, Solution) :-
    show_solution(Solution).
show(analyse, _, Analysis) :-
    show_analysis(Analysis).
show(best, _, Choice) :-
    show_choice(Choice).
show(replay, _, Replay) :-
    show_replay(Replay).
show(match, _, Result) :-
    show_results(Result).
show(simulate, _, Result) :-
    show_results(Result).
show(compare, _, Columns) :-
    show_comparison(Columns).
