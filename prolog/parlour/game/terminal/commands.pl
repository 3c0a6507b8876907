:- module(game_commands,
          [ game_play/2                 % +Game, +Options
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/io/output', [aside/1]).
:- use_module('../../core/rules/engine', [suggest_native/0]).
:- use_module('../../terminal/prompt', [at_terminal/0, dialogue/1]).
:- use_module('../../terminal/report', [negative_answer/0, report/2]).
:- autoload(parlour('terminal/study'), [study_command/2]).
:- use_module('../../terminal/view', [choose_level/4, play_with_levels/4]).
:- use_module('../analysis/players', [playable_levels/3, ready_level/4, seats/4]).
:- use_module('../analysis/questions', [summary/3]).
:- use_module('../analysis/solving', [roster/4, trusted/3]).
:- use_module('../file', [game_comment/3, game_module/2, game_name/2]).
:- use_module('../saved_game', [saved_options/2, with_saved_game/5]).
:- use_module('../setup', [has_secrets/1, history_module/2, with_game/4]).
:- autoload(parlour('game/study/rows'), [study_rows/3]).
:- use_module(display, [show/3, show_trust/1]).
:- autoload(parlour('game/terminal/hidden_play'), [hidden_play/4]).
:- autoload(parlour('game/terminal/hidden_solve'), [hidden_solve/3]).
:- use_module(play, []).

/** <module> The commands of `parlour game` that do more than print a result, as display.pl does
*/

:- public command/2, studied/3.

command(play, Options) :-
    option(file(File), Options),
    atom_string(File, Source),
    game_play(Source, Options).
command(solve, Given) :-
    option(file(File), Given),
    atom_string(File, Source),
    (   ( option(out(_), Given) ; option(format(_), Given) )
    ->  Options = [strategy(true)|Given]
    ;   Options = Given
    ),
    aside(with_game(Source, Options, History,
                    (   has_secrets(History)
                    ->  hidden_solve(History, Options, Print)
                    ;   summary(History, Options, Summary),
                        Print = report(Summary, show(solve, Options))
                    ))),
    call(Print).
command(study, Options) :-
    study_command(Options, game_commands:studied(Options)).

studied(Options, _{name:Name, rules:Rules}, Rows) :-
    option(file(File), Options),
    atom_string(File, Source),
    aside(study_rows(Source, Options, Rows)),
    game_module(Source, Module),
    game_name(Module, Name),
    game_comment(Module, Options, Rules),
    ( member(Row, Rows), get_dict(fault, Row, null) -> true ; negative_answer ).

%!  game_play(+Game, +Options:list) is det.
%
%   Plays one game between players(Who). Without that option a person at a terminal is asked, and
%   otherwise plays first against the computer. save(File) keeps the game; resume(File) goes on.

game_play(Game, Given) :-
    (   option(resume(File), Given)
    ->  saved_options(file(File), Saved),
        findall(Option, ( member(Option, Given), Option \= set(_) ), Others),
        append(Others, Saved, Options),
        dialogue(with_saved_game(Game, file(File), Given, History, play(History, Options)))
    ;   dialogue(with_game(Game, Given, History, play(History, Given)))
    ).

play(History, Options) :-
    suggest_native,
    history_module(History, Module),
    game_comment(Module, Options, Rules),
    forall(Rules \== "", format("~w~n", [Rules])),
    (   \+ option(players(_), Options), at_terminal,
        roster(History, Options, Names, _), Names = [_, _|_]
    ->  playable_levels(History, Options, Playable),
        maplist(ask_seat([human|Playable]), Names, Seats)
    ;   seats(History, Options, [human, strongest], Seats)
    ),
    findall(Level, ( member(_-Level, Seats), Level \== human ), Repeated),
    sort(Repeated, Sitting),
    maplist(ready_level(History, Options), Sitting, Levels),
    trusted(History, Options, Trusted),
    show_trust(_{trusted:Trusted}),
    Table = table(Seats, Levels, Options),
    (   has_secrets(History), memberchk(_-human, Seats)
    ->  hidden_play(Table, [chance-random|Seats], History, Options)
    ;   play_with_levels(game_play:Table, [chance-random|Seats], History, Options)
    ).

ask_seat(Levels, Name, Name-Who) :-
    format(string(Prompt), "Who plays ~w? ", [Name]),
    choose_level(Prompt, description, Levels, Who).

description(human, "a person").
description(random, "moves at random").
description(mcts, "tries many random games").
description(alphabeta, "searches ahead").
description(perfect, "plays from the solution").
description(_, "a player of your own").
