:- module(game_readiness,
          [ readiness/3,                % +Opening, +Options, -Readiness
            make_ready/3                % +Opening, +Options, -Outcome
          ]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/io/output', [aside/1]).
:- use_module('../../core/runtime/progress', [with_progress_listener/2]).
:- use_module('../../core/runtime/settings', [uses_kernels/0]).
:- use_module('../../solve/faults', [too_large_text/3]).
:- autoload(parlour('game/hidden/solving'), [equilibrium/3, new_equilibrium/3]).
:- use_module('../setup', [has_secrets/1]).
:- use_module(solving, [attempt/4, identity/2, state_limit/2, third_player/2]).

/** <module> Whether a page can have the solution of a game file, with or without secrets

A page gets what takes only a moment, and what is in the cache. Readiness is `built`;
unsolved(Identity), with the identity/2 of a game that is too large for the effort made; or
unavailable(Reason), with a sentence for a player.
*/

%!  readiness(+Opening, +Options:list, -Readiness) is det.

readiness(Opening, Options, Readiness) :-
    state_limit(quick, Most),
    solving(Opening, equilibrium(Opening, [effort(quick)|Options]), Most, Options, Readiness).

%!  make_ready(+Opening, +Options:list, -Outcome:pair) is det.
%
%   Solves the game into the cache, within max_states(Count) and memory(Mebibytes). Outcome is
%   Identity-Readiness. Meanwhile each report of progress is printed as a line.

make_ready(Opening, Options, Identity-Readiness) :-
    identity(Opening, Identity),
    option(max_states(Most), Options),
    current_output(Out),
    Solve = solving(Opening, finished_equilibrium(Opening, Options), Most, Options, Found),
    aside(with_progress_listener(print_report(Out), Solve)),
    (   Found == built, \+ readiness(Opening, [], built)
    ->  Readiness = unavailable("The game was solved, but its solution could not be kept.")
    ;   Readiness = Found
    ).

print_report(Out, Report) :-
    format(Out, "~k~n", [Report]).

finished_equilibrium(Opening, Options, _) :-
    new_equilibrium(Opening, Options, solution(_, _, Stop)),
    forall(Stop = exception(Error), throw(Error)).

:- meta_predicate solving(+, 1, +, +, -).

solving(Opening, Equilibrium, Most, Options, Readiness) :-
    (   has_secrets(Opening)
    ->  catch(call(Equilibrium, _), error(bad_input(Why), Context),
              ( nonvar(Context), Context = unsolvable(Obstacle) -> true
              ; throw(error(bad_input(Why), Context))
              ))
    ;   attempt(Opening, Most, Options, Outcome),
        ( Outcome = failed(Error) -> obstacle(Error, Obstacle) ; true )
    ),
    identity(Opening, Identity),
    (   var(Obstacle)
    ->  Readiness = built
    ;   because(Obstacle, Identity, Because)
    ->  format(string(Reason), "This game cannot be solved here, because ~w.", [Because]),
        Readiness = unavailable(Reason)
    ;   Readiness = unsolved(Identity)
    ).

% Obstacle is `size`, or the cause in words.
obstacle(Error, Obstacle) :-
    (   Error = error(game_too_large(Limit, Reached), _)
    ->  (   memberchk(Limit, [states(_), memory(_), unmerged(_)])
        ->  Obstacle = size
        ;   too_large_text(Limit, Reached, Obstacle)
        )
    ;   third_player(Error, Name)
    ->  format(string(Obstacle), "~q is a third side. With three, what is best for one depends on \c
                                  whom the others favour", [Name])
    ;   throw(Error)
    ).

because(Obstacle, Rules-_, Because) :-
    (   Obstacle \== size
    ->  Because = Obstacle
    ;   \+ uses_kernels
    ->  Because = "it is too large for Prolog without Parlour's C library"
    ;   \+ atom(Rules)
    ->  Because = "it is too large to solve for each move, and its solution cannot be kept: its \c
                   rules may depend on more than their own clauses"
    ).
