:- module(parlour_view,
          [ play_with_levels/4,         % :View, +Seats, +History, +Options
            choose_level/4,             % +Prompt, :Describe, +Names, -Name
            think/4,                    % +Level, +History, +Options, -Move
            say_undo/1,                 % +Event
            announce/2                  % +Ending, +State
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../analysis/best', [level_move/4]).
:- use_module('../analysis/match', [default_max_plies/1]).
:- use_module('../core/io/output', [aside/1]).
:- use_module('../core/runtime/progress', [with_progress/2]).
:- use_module(colour, [styled/3]).
:- use_module(play, [play_loop/4]).
:- use_module(prompt, [choose/3]).
:- use_module(report, [report/2]).

/** <module> What the views of play.pl share, in games between people and the computer's levels
*/

:- meta_predicate play_with_levels(:, +, +, +), choose_level(+, 2, +, -).

%!  play_with_levels(:View, +Seats:list(pair), +History, +Options:list) is det.
%
%   play_loop/4, which gives up a game between computers when a match would.

play_with_levels(View, Seats, History, Options) :-
    default_max_plies(Limit),
    play_loop(View, Seats, History, [max_plies(Limit)|Options]).

%!  choose_level(+Prompt:text, :Describe, +Names:list(atom), -Name:atom) is det.

choose_level(Prompt, Describe, Names, Chosen) :-
    findall(Name-Label,
            ( member(Name, Names),
              ( call(Describe, Name, Text) -> true ; Text = "from your rule file" ),
              format(string(Label), "~w: ~w", [Name, Text])
            ),
            Choices),
    nl,
    choose(Prompt, Choices, Chosen).

%!  think(+Level, +History, +Options:list, -Move) is det.

think(Level, History, Options, Move) :-
    with_progress("Thinking", aside(level_move(Level, History, Options, Move))).

%!  say_undo(+Event) is semidet.

say_undo(taken_back(_)) :-
    format("Taken back.~n").
say_undo(nothing_to_undo) :-
    format("There is no move of yours to take back.~n").

%!  announce(+Ending:text, +State:dict) is det.
%
%   The end of a game in words, or under --json its last state.

announce(Ending, State) :-
    report(State, show_ending(Ending)).

show_ending(Ending, _) :-
    styled([bold], "~w", [Ending]),
    nl.
