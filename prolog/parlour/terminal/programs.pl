:- module(parlour_programs,
          [ run/0,
            play/0,
            as_dialogue/1,              % :Goal
            starts/2                    % +Word, :Goal
          ]).
:- use_module('../core/runtime/settings', [with_settings/2]).
:- use_module(prompt, [dialogue/1]).

/** <module> What `run.` and `play.` start

Several programs may be consulted at one toplevel, so they share these two predicates, and the last
one consulted wins. A program's file has, after its other imports:

    :- reexport('../terminal/programs', [run/0]).
    :- use_module('../terminal/programs', [starts/2]).
    :- starts(run, codemaker([])).
*/

:- set_prolog_flag(generate_debug_info, false).
:- meta_predicate as_dialogue(0), starts(+, 0).
:- dynamic program/2.                   % Word, Goal; the latest first

%!  starts(+Word:oneof([run,play]), :Goal) is det.
%
%   From now on Word starts Goal, as a dialogue.

starts(Word, Module:Goal) :-
    retractall(program(Word, Module:_)),
    asserta(program(Word, Module:Goal)).

:- multifile parlour_home:reused/1.

parlour_home:reused(Module) :-
    forall(program(Word, Module:Goal), starts(Word, Module:Goal)).

%!  run is det.
%!  play is det.
%
%   Starts the program that was consulted last.

run :-
    start(run).

play :-
    start(play).

start(Word) :-
    once(program(Word, Goal)),
    catch(as_dialogue(Goal), error(bad_input(Message), _), format(user_error, "~w~n", [Message])).

%!  as_dialogue(:Goal) is semidet.
%
%   Calls Goal inside with_settings/2 and dialogue/1. A trace goes straight to Goal.

as_dialogue(Goal) :-
    ( tracing -> notrace, Shown = traced(Goal) ; Shown = Goal ),
    with_settings([], dialogue(Shown)).

traced(Goal) :-
    trace,
    call(Goal).
