:- module(period5_commands, []).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../core/errors', [note/2]).
:- use_module('../../operations', [operate/4]).
:- use_module('../../core/runtime/progress', [with_progress/2]).
:- use_module('../../core/io/text', [quoted/2]).
:- use_module('../../terminal/report', [report/2]).
:- use_module('../operations', [best_level/2, match_levels/2, with_saved_game/3]).
:- use_module('../setup', [options_game/2]).
:- use_module(display, [show/3]).
:- use_module(play, [offer_solution/2, period5_menu/1, play_game/1]).
:- use_module('../position_list', [with_position_list/3]).

/** <module> The commands that ask something, or read a file, on the way to their operation
*/

:- public command/2, analyse_listed/3.

command(play, Given) :-
    ( option(resume(File), Given) -> with_saved_game(File, Given, Options) ; Options = Given ),
    note_people(Given, Options),
    (   ( option(square(_), Options) ; option(circle(_), Options) )
    ->  play_game(Options)
    ;   period5_menu(Options)
    ).
command(best, Options) :-
    best_level(Options, Level),
    options_game(Options, Game),
    offer_solution(Game, [Level]),
    answer(best, Options).
command(match, Options) :-
    match_levels(Options, Levels),
    options_game(Options, Game),
    offer_solution(Game, Levels),
    answer(match, Options).
command(replay, Given) :-
    option(file(File), Given),
    with_saved_game(File, Given, Options),
    option(skipped(Skipped), Options, []),
    answer_from_file(replay, Options, Skipped).
command(analyse, Options) :-
    (   option(positions(File), Options)
    ->  Each = period5_commands:analyse_listed(Options),
        with_progress("Analysing", with_position_list(File, Options, Each))
    ;   answer(analyse, Options)
    ).

% The name may also be a misspelt level, or that of a rule file which is not loaded.
note_people(Given, Options) :-
    forall(( member(Named-Seat, [square_name(Name)-square(_), circle_name(Name)-circle(_)]),
             option(Named, Options),
             \+ option(Seat, Given)
           ),
           ( quoted(Name, Quoted),
             functor(Seat, Side, _),
             note("parlour: ~w is not a level, so a person plays the ~ws.", [Quoted, Side])
           )).

answer(Name, Options) :-
    operate(period5, Name, Options, Result),
    report(Result, show(Name, Options)).

answer_from_file(Name, Options, Skipped) :-
    operate(period5, Name, Options, Answer),
    put_dict(skipped, Answer, Skipped, Result),
    report(Result, show(Name, Options)).

analyse_listed(Options, Position, Skipped) :-
    answer_from_file(analyse, [position(Position)|Options], Skipped).
