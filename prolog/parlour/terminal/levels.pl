:- module(parlour_terminal_levels,
          [ choose_level/4,             % +Prompt, :Describe, +Names, -Name
            think/4                     % +Level, +History, +Options, -Move
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../analysis/best', [level_move/4]).
:- use_module('../core/io/output', [aside/1]).
:- use_module('../core/runtime/progress', [with_progress/2]).
:- use_module(prompt, [choose/3]).

/** <module> The computer's levels at the terminal
*/

:- meta_predicate choose_level(+, 2, +, -).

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
