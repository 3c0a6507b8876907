:- module(period5_solution_builds,
          [ start_build/1,              % +Options
            cancel_build/0,
            build_status/2              % +Options, -Status
          ]).
:- use_module('../core/errors', [error_text/2, refuse/3]).
:- use_module('../core/io/json', [truth/2]).
:- use_module('../core/runtime/progress', [with_progress_listener/2]).
:- use_module('../core/runtime/settings', [thread_count/1]).
:- use_module('../core/runtime/threads', [interrupt_thread/1]).
:- use_module('analysis/solving', [period5_solve/2, period5_solved/1]).
:- use_module(state, [period5_board/2]).

/** <module> Building the Period 5 solution while the server goes on answering
*/

:- dynamic
    building/2,                         % Size, Thread; one at a time
    latest/2.                           % Size, dict of progress or error

%!  start_build(+Options:list) is det.
%
%   Starts on the solution of the options' game, unless that is under way.

start_build(Options) :-
    period5_board(Options, Board),
    _{size:Size, board:Name} :< Board,
    thread_count(Threads),
    Game = [size(Size), board(Name), threads(Threads)],
    % Here the rules are tabulated, since impure ones must not be asked beside the next request.
    ignore(catch(period5_solved(Game), error(bad_input(_), _), true)),
    with_mutex(period5_solution_builds, sig_atomic(start(Size, Game))).

start(Size, _) :-
    building(Size, _),
    !.
start(_, _) :-
    building(_, _),
    refuse(409, "Another solution is being built. Try again when it is done.", []).
start(Size, Game) :-
    retractall(latest(Size, _)),
    thread_create(build(Size, Game), Thread, [detached(true), at_exit(ended)]),
    assertz(building(Size, Thread)).

build(Size, Game) :-
    catch(with_progress_listener(record(Size), period5_solve(Game, _)), Error,
          ( error_text(Error, Text), record(Size, _{error:Text}) )).

record(Size, Report) :-
    with_mutex(period5_solution_builds,
               ( retractall(latest(Size, _)), assertz(latest(Size, Report)) )).

ended :-
    with_mutex(period5_solution_builds, retractall(building(_, _))).

%!  cancel_build is det.
%
%   Stops the build that is under way, if any.

cancel_build :-
    stop_building,
    retractall(latest(_, _)).

:- multifile parlour_home:before_stopping/0.

parlour_home:before_stopping :-
    stop_building.

% Interrupts a build and waits until it has removed its partial file.
stop_building :-
    forall(building(_, Thread), interrupt_thread(Thread)),
    thread_wait(\+ building(_, _), [wait_preds([building/2])]).

%!  build_status(+Options:list, -Status:dict) is det.
%
%   Whether the solution is `built` or `building`, the `progress` of a build, and any `error`.

build_status(Options, _{built:Built, building:Building, progress:Progress, error:Error}) :-
    period5_board(Options, Board),
    get_dict(size, Board, Size),
    with_mutex(period5_solution_builds,
               ( truth(building(Size, _), Building),
                 ( latest(Size, Report) -> true ; Report = _{} )
               )),
    ( Building == true, get_dict(total, Report, _) -> Progress = Report ; Progress = null ),
    catch(truth(period5_solved(Options), Built), error(bad_input(Damage), _), Built = false),
    (   Built-Building == false-false,
        ( get_dict(error, Report, Error) ; nonvar(Damage), Error = Damage )
    ->  true
    ;   Error = null
    ).
