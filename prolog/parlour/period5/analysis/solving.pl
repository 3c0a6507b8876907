:- module(period5_solving,
          [ period5_solved/1,           % +Options
            period5_solve/2,            % +Options, -Summary
            period5_check_solution/2,   % +Options, -Report
            period5_headline/2,         % +Options, -Figures
            must_be_solved/3            % +History, +Who, -Solution
          ]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/runtime/native', [native_available/0]).
:- use_module('../../core/runtime/settings', [with_settings/2]).
:- use_module('../hooks', [game_replaced/0]).
:- use_module('../interface', [engine_of/2, game_of/2, record_of/3]).
:- use_module('../kernel', [engine/2, why_no_kernel/2]).
:- use_module('../setup', [options_game/2, with_history/3]).
:- use_module('../tables', [rule_tables/2, start_position/2]).
:- use_module(review, [analysis/3]).
:- use_module(solution,
              [ solution_available/1, solution_build/3, solution_check/3, solution_lengths/2,
                solution_summary/2
              ]).
:- use_module(values, [solution/2]).
:- use_module(general_solution, [general_check/4, general_solve/4]).

/** <module> Building, checking and summing up the solution, for a game given by options

The kernel solves every placement of the pieces. Rules that it does not hold go to the general
solver, which solves what the options' position can reach.
*/

:- predicate_options(period5_solved/1, 1, [pass_to(period5_setup:with_history/3, 1)]).
:- predicate_options(period5_solve/2, 1,
                     [ force(boolean), max_states(positive_integer),
                       pass_to(period5_setup:with_history/3, 1)
                     ]).
:- predicate_options(period5_check_solution/2, 1,
                     [sample(positive_integer), pass_to(period5_setup:with_history/3, 1)]).
:- predicate_options(period5_headline/2, 1, [pass_to(period5_solve/2, 1)]).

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
%
%   Builds the solution, unless a sound one is in the cache and force(true) is not given. Summary
%   has `positions`, `wins`, `losses`, `draws`, `longest`, `longest_win`, the `lengths` of the wins
%   and losses, `file`, `bytes`, and whether it counts only the `reachable` positions.
%   max_states(Count) limits the general solver.

period5_solve(Options, Summary) :-
    with_history(Options, History, solve(History, Options, _, Summary)).

solve(History, Options, solution(Table), Summary) :-
    (   engine_of(History, c(Game, _))
    ->  Table = kernel,
        kernel_solve(Game, Options, Summary)
    ;   must_have_library("The solution"),
        general_solve(History, Options, Table, Summary)
    ).

must_have_library(Who) :-
    (   native_available
    ->  true
    ;   bad_input("~w needs Parlour's C library. Build it with ./run, then start again.", [Who])
    ).

kernel_solve(Game, Options, Summary) :-
    (   \+ option(force(true), Options),
        catch(( solution_available(Game), solution_summary(Game, Totals) ),
              error(bad_input(_), _), fail)
    ->  true
    ;   solution_build(Game, Options, Totals)
    ),
    solution_lengths(Game, Lengths),
    put_dict(lengths, Totals, Lengths, Summary).

%!  period5_check_solution(+Options:list, -Report:dict) is det.
%
%   Checks that each value follows from its successors': in the whole table, or in sample(Count)
%   random positions. Report has `checked`, `wrong`, `whole`, `file`, and an `example` or null.

period5_check_solution(Options, Report) :-
    with_history(Options, History, check(History, Options, Report)).

check(History, Options, Report) :-
    must_be_solved(History, "The check", solution(Table)),
    engine_of(History, Engine),
    (   Engine = c(Game, _)
    ->  solution_check(Game, Options, Report)
    ;   general_check(Engine, Table, Options, Report)
    ).

%!  period5_headline(+Options:list, -Figures:dict) is det.
%
%   Solves the game under the rules in force, if that is still to do. Figures has the start as
%   `position`, its `value`, `plies` and number of `first_moves`, the number of `winning_sets`, the
%   solution's `positions`, `wins`, `losses`, `draws`, `longest` and `reachable`, and `draw_share`.

period5_headline(Options, Figures) :-
    with_history(Options, History, headline(History, Options, Figures)).

headline(History, Options, Figures) :-
    game_of(History, Game),
    rule_tables(Game, tables(_, _, _, WinningSets, _, _)),
    length(WinningSets, Sets),
    solve(History, Options, Solution, Summary),
    get_dict(reachable, Summary, Reachable),
    _{positions:Positions, wins:Wins, losses:Losses, draws:Draws, longest:Longest} :< Summary,
    Share is float(Draws / max(1, Positions)),
    analysis(Solution, History, Analysis),
    _{position:Start, value:Value, plies:Plies, moves:Moves} :< Analysis,
    length(Moves, FirstMoves),
    Figures = _{ position:Start, value:Value, plies:Plies, first_moves:FirstMoves,
                 winning_sets:Sets, positions:Positions, wins:Wins, losses:Losses, draws:Draws,
                 draw_share:Share, longest:Longest, reachable:Reachable
               }.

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
