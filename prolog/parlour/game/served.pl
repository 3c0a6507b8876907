:- module(game_served,
          [ serve_games/1,              % +Options
            served_game/2,              % ?Name, ?File
            served/3                    % :Goal, +Fields, -Result
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [bad_input/2, refuse/3]).
:- use_module('../core/io/text', [quoted/2]).
:- use_module('../solve/history', [history_state/2]).
:- use_module(file, [game_name/2]).
:- use_module(interface, [node_state/2]).
:- use_module('process/apart', [apart/2]).
:- use_module(saved_game, [with_saved_game/5]).
:- use_module(setup, [history_module/2, history_start/2, with_game/4]).

/** <module> The game files that the server offers

A request names one of these, and never a file.
*/

:- meta_predicate served(3, +, -).
:- public served/3.
:- dynamic offer/3.                     % Name, File, Settings

%!  serve_games(+Options:list) is det.
%
%   Offers each game(File), under the settings set(Text).

serve_games(Options) :-
    findall(set(Text), member(set(Text), Options), Settings),
    reverse(Options, InOrder),
    retractall(offer(_, _, _)),
    forall(member(game(File), InOrder), serve_game(File, Settings)),
    ( Settings \== [], \+ offer(_, _, _) -> bad_input("--set needs a --game.", []) ; true ).

serve_game(File, Settings) :-
    atom_string(File, Source),
    apart(Source, playable_name(Source, Settings, Name)),
    absolute_file_name(File, Path),
    (   offer(Name, _, _)
    ->  bad_input("two game files are called ~w. Rename one.", [Name])
    ;   assertz(offer(Name, Path, Settings))
    ).

playable_name(File, Settings, Name) :-
    with_game(File, Settings, History, history_module(History, Module)),
    game_name(Module, Name).

%!  served_game(?Name:string, ?File:atom) is nondet.

served_game(Name, File) :-
    offer(Name, File, _).

%!  served(:Goal, +Fields:list, -Result) is semidet.
%
%   call(Goal, History, Options, Result) in the process of the game that a request's fields name.
%   They may hold the text(Text) of a saved game. Options are the fields with the server's settings.

served(Goal, Fields, Result) :-
    ignore(option(game(Name), Fields)),
    (   offer(Name, File, Settings)
    ->  append(Fields, Settings, Options)
    ;   var(Name)
    ->  refuse(404, "No game file is served. Start the server with --game FILE.", [])
    ;   quoted(Name, Quoted),
        refuse(404, "No game file called ~w is served.", [Quoted])
    ),
    apart(File, answer(File, Goal, Options, Result)).

answer(File, Answer, Options, Result) :-
    Goal = call(Answer, History, Options, Result),
    (   option(text(Text), Options)
    ->  with_game(File, Options, Opening, true),
        with_saved_game(File, text(Text), Options, History, ( same_start(Opening, History), Goal ))
    ;   with_game(File, Options, History, Goal)
    ).

% The page goes on by the moves alone, so they must be of the game that is served.
same_start(Opening, History) :-
    history_start(History, Own),
    maplist(history_state, [Opening, Own], Nodes),
    (   maplist(node_state, Nodes, [Same, Same])
    ->  true
    ;   bad_input("This game was saved under other settings than the server's.", [])
    ).
