:- module(period5_solving,
          [ period5_solved/1,           % +Options
            period5_solve/2,            % +Options, -Summary
            period5_check_solution/2,   % +Options, -Report
            solve/4,                    % +History, +Options, -Solution, -Summary
            solution/2,                 % +History, -Solution
            must_be_solved/3,           % +History, +Who, -Solution
            source/3,                   % +History, +Limits, -Source
            affordable_depth/3          % +History, +Wanted, -Depth
          ]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/runtime/native', [native_available/0]).
:- use_module('../../core/runtime/settings', [with_settings/2]).
:- use_module('../hooks', [game_replaced/0]).
:- use_module('../interface', [engine_of/2, game_of/2, record_of/3]).
:- use_module('../kernel', [engine/2, must_have_kernel/2, why_no_kernel/2]).
:- use_module('../setup', [options_game/2, with_history/3]).
:- use_module('../tables', [start_position/2]).
:- use_module(solution,
              [solution_available/1, solution_build/3, solution_check/3, solution_summary/2]).
:- use_module(general_solution, [general_check/3, general_solve/4, kept_solution/2]).

/** <module> Building, finding and checking the solution, and what serves without it

The kernel solves every placement of the pieces. Rules that it does not hold go to the general
solver, which solves what the options' position can reach.
*/

% In Prolog this takes seconds, and each two plies more take some twenty times as long.
max_prolog_plies(5).

%!  period5_solved(+Options:list) is semidet.
%
%   The solution of the options' game, under the rules in force, is in the cache.
%
%   @error bad_input if its file is damaged.

period5_solved(Options) :-
    options_game(Options, Game),
    with_settings(Options,
                  (   engine(Game, c(_, _))
                  ->  solution_available(Game)
                  ;   with_history(Options, History, solution(History, _))
                  )).

%!  period5_solve(+Options:list, -Summary:dict) is det.
%!  solve(+History, +Options:list, -Solution, -Summary:dict) is det.
%
%   Builds the solution, unless a sound one is in the cache and force(true) is not given. Summary
%   has `positions`, `wins`, `losses`, `draws`, `longest`, `longest_win`, the `lengths` of the wins
%   and losses, `file`, `bytes`, and whether it counts only the `reachable` positions.
%   max_states(Count) limits the general solver.

period5_solve(Options, Summary) :-
    with_history(Options, History, solve(History, Options, _, Summary)).

solve(History, Options, table(Lookup), Summary) :-
    (   engine_of(History, c(Game, _))
    ->  Lookup = period5_solution:table_value,
        kernel_solve(Game, Options, Summary)
    ;   must_have_library("The solution"),
        general_solve(History, Options, Graph, Summary),
        Lookup = period5_general_solution:general_value(Graph)
    ).

must_have_library(Who) :-
    (   native_available
    ->  true
    ;   bad_input("~w needs Parlour's C library. Build it with ./run, then start again.", [Who])
    ).

kernel_solve(Game, Options, Summary) :-
    (   \+ option(force(true), Options),
        catch(( solution_available(Game), solution_summary(Game, Summary) ),
              error(bad_input(_), _), fail)
    ->  true
    ;   solution_build(Game, Options, Summary)
    ).

%!  period5_check_solution(+Options:list, -Report:dict) is det.
%
%   Checks that each value follows from its successors': in the whole table, or in sample(Count)
%   random positions. Report has `checked`, `wrong`, `whole`, `file`, and an `example` or null.

period5_check_solution(Options, Report) :-
    with_history(Options, History, check(History, Options, Report)).

check(History, Options, Report) :-
    must_be_solved(History, "The check", Solution),
    (   Solution = table(_:general_value(Graph))
    ->  general_check(Graph, Options, Report)
    ;   game_of(History, Game),
        solution_check(Game, Options, Report)
    ).

%!  solution(+History, -Solution) is semidet.
%
%   The cache has a solution for this game under the rules in force, as a source of values.

solution(History, table(Lookup)) :-
    (   engine_of(History, c(Game, _))
    ->  solution_available(Game),
        Lookup = period5_solution:table_value
    ;   native_available,
        kept_solution(History, Graph),
        Lookup = period5_general_solution:general_value(Graph)
    ).

%!  source(+History, +Limits:list, -Source) is det.
%
%   The solution, or else a search.
%
%   @error bad_input if the search would be too deep for Prolog.

source(History, Limits, Source) :-
    (   solution(History, Solution)
    ->  Source = Solution
    ;   Source = search(Limits),
        max_prolog_plies(Most),
        game_of(History, Game),
        format(string(What), "A search past Prolog's limit of ~d plies", [Most]),
        forall(( Limits = [depth(Depth)], Depth > Most ), must_have_kernel(Game, What))
    ).

%!  affordable_depth(+History, +Wanted:positive_integer, -Depth:positive_integer) is det.
%
%   A default for the depth of a search: Wanted in C, and what takes a moment in Prolog.

affordable_depth(History, Wanted, Depth) :-
    ( engine_of(History, c(_, _)) -> Depth = Wanted ; Depth is min(Wanted, 3) ).

%!  must_be_solved(+History, +Who:text, -Solution) is det.
%
%   @error bad_input, naming the command that builds it, if the solution is not there.

must_be_solved(History, Who, Solution) :-
    (   solution(History, Found)
    ->  Solution = Found
    ;   must_have_library(Who),
        game_of(History, Game),
        ( Game = game(4, _) -> Size = " --size 4" ; Size = "" ),
        (   engine_of(History, prolog(_))
        ->  why_no_kernel(Game, Reason),
            record_of(History, Start, _),
            ( start_position(Game, Start) -> Same = "--board" ; Same = "--board and --position" ),
            format(string(More), ", with the same ~w. Only a small game fits, because ~w.",
                   [Same, Reason])
        ;   game_replaced
        ->  More = ", with the same --rules and --board"
        ;   More = ""
        ),
        bad_input("~w needs the solution, which is not built. Build it with: \c
                   parlour period5 solve~w~w", [Who, Size, More])
    ).
