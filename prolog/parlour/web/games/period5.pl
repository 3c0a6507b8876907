:- module(web_period5, []).
:- use_module('../../core/errors', [error_text/2, refuse/3]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../../core/runtime/progress', [with_progress_listener/2]).
:- use_module('../../core/runtime/settings', [thread_count/1]).
:- use_module('../../core/runtime/threads', [interrupt_thread/1]).
:- use_module('../../period5', [period5_board/2, period5_solve/2, period5_solved/1]).

/** <module> Building the Period 5 solution while the server goes on answering
*/

:- dynamic
    building/2,                         % Size, Thread; one at a time
    latest/2.                           % Size, dict of progress or error

:- multifile web_api:added_route/3, parlour_home:before_stopping/0.
:- public solve/2, build_status/2.

web_api:added_route(period5, solution, _{run:web_period5:build_status}).
web_api:added_route(period5, solve,
                    _{ run:web_period5:solve, methods:[post],
                       options:[option(cancel, switch, "Stop the build that is under way.")]
                     }).

parlour_home:before_stopping :-
    stop_building.

solve(Options, Status) :-
    (   memberchk(cancel(true), Options)
    ->  stop_building,
        retractall(latest(_, _))
    ;   start_build(Options)
    ),
    build_status(Options, Status).

% Starts on the solution of the options' game, unless that is under way.
start_build(Options) :-
    period5_board(Options, Board),
    _{size:Size, board:Name} :< Board,
    thread_count(Threads),
    Game = [size(Size), board(Name), threads(Threads)],
    % Here the rules are tabulated, since impure ones must not be asked beside the next request.
    ignore(catch(period5_solved(Game), error(bad_input(_), _), true)),
    with_mutex(web_period5, sig_atomic(start(Size, Game))).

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
    with_mutex(web_period5,
               ( retractall(latest(Size, _)), assertz(latest(Size, Report)) )).

ended :-
    with_mutex(web_period5, retractall(building(_, _))).

% Interrupts a build and waits until it has removed its partial file.
stop_building :-
    forall(building(_, Thread), interrupt_thread(Thread)),
    thread_wait(\+ building(_, _), [wait_preds([building/2])]).

% Whether the solution is `built` or `building`, the `progress` of a build, and any `error`.
build_status(Options, _{built:Built, building:Building, progress:Progress, error:Error}) :-
    period5_board(Options, Board),
    get_dict(size, Board, Size),
    with_mutex(web_period5,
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
