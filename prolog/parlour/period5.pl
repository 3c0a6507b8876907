:- module(parlour_period5,
          [ period5_analyse/2,          % +Options, -Analysis
            period5_replay/2,           % +Options, -Replay
            period5_best/3,             % +Level, +Options, -Choice
            period5_match/4,            % +Square, +Circle, +Options, -Result
            period5_headline/2          % +Options, -Figures
          ]).
:- reexport('period5/state',
            [ period5_board/2, period5_state/2, period5_move/3, period5_why_illegal/3,
              period5_perft/3, period5_evaluate/2
            ]).
:- reexport('period5/analysis/levels', [period5_levels/1]).
:- reexport('period5/analysis/solution',
            [period5_solved/1, period5_solve/2, period5_check_solution/2]).
:- reexport('period5/analysis/puzzle', [period5_puzzle/2, period5_puzzle_answer/3]).
:- reexport('period5/saved_game',
            [period5_game_text/2, period5_read_game/3, period5_save_game/2, period5_load_game/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module('analysis/analyse', [analysis/4, replay/4]).
:- use_module('analysis/best', [best/4]).
:- use_module('analysis/match', [match/4]).
:- use_module('analysis/statistics', [share_interval/3]).
:- use_module('analysis/values', [search_limits/3, state_name/2]).
:- use_module('core/rules/fingerprint', [may_share_threads/1]).
:- use_module('solve/history', [history_start/2]).
:- use_module('period5/interface', [game_of/2]).
:- use_module('period5/referee', [must_be_open/1]).
:- use_module('period5/setup', [with_history/3]).
:- use_module('period5/tables', [rule_tables/2]).
:- use_module('period5/analysis/levels', [ready_level/3]).
:- use_module('period5/analysis/solution', [affordable_depth/3, solve/4, source/3]).

/** <module> Period 5

Every predicate takes the game as a list of options, and keeps nothing between calls:

  - size(+Size): 5, or 4 for Period 4;
  - board(+Board): `standard` or `iggc`;
  - position(+Position): where play starts, such as `".o.../s.o../.sco./..s.o/...s. s -"`;
  - moves(+Moves): the moves played from there, such as `"a2a1 b1c1"` or `["a2a1", "b1c1"]`;
  - rows_from(+Edge): cells number their rows from the `top`, or from the `bottom`;
  - seed(+Integer), threads(+Count).

    ?- period5_best(expert, [moves("d5d4"), time(100)], Choice).

Those defined here put the questions of analysis/ to Period 5. Each chooses the source of the
values, and gives its answer the fields that docs/library.md lists.
*/

%!  period5_analyse(+Options:list, -Analysis:dict) is det.
%
%   As analysis/4. Without the solution, it searches under time(Milliseconds) and depth(Plies).

period5_analyse(Options, Analysis) :-
    with_history(Options, History,
                 ( options_source(History, Options, [time(500)], Source),
                   analysis(Source, History, [drawn_plies(8)], Answer)
                 )),
    maplist(without_nulls, Answer.moves, Moves),
    without_nulls(Answer.put(moves, Moves), Analysis).

options_source(History, Options, Default, Source) :-
    search_limits(Options, Default, Limits),
    source(History, Limits, Source).

% Period 5 has neither chance nor points, so its answers leave out those fields.
without_nulls(Answer, Plain) :-
    (   is_dict(Answer), select_dict(_{odds:_, scores:_}, Answer, Rest)
    ->  Plain = Rest
    ;   Plain = Answer
    ).

%!  period5_replay(+Options:list, -Replay:dict) is det.
%
%   As replay/4 of the options' moves, with the `start` and the final `position`. Each move also
%   has its `side`, and here its `mistake` is the verdict and `better` the best move with its value.
%   Without the solution, a search looks 8 plies ahead by default, or 3 if the rules run in Prolog.

period5_replay(Options, Replay) :-
    with_history(Options, History,
                 ( affordable_depth(History, 8, Depth),
                   options_source(History, Options, [depth(Depth)], Source),
                   replay(Source, History, [], Answer),
                   history_start(History, Opening),
                   maplist(state_name, [Opening, History], [Start, Position])
                 )),
    maplist(judged_move, Answer.moves, Moves),
    put_dict(_{start:Start, position:Position, moves:Moves}, Answer, Replay).

judged_move(Judged, Move) :-
    select_dict(_{odds:_, scores:_, cost:_}, Judged, Plain),
    without_nulls(Plain.best, Best),
    ( Plain.mistake == true -> Better = Best ; Better = null ),
    put_dict(_{mistake:Plain.verdict, best:Best, better:Better}, Plain, Move).

%!  period5_best(+Level:atom, +Options:list, -Choice:dict) is det.
%
%   As best/4, with the `position`. The expert takes time(Milliseconds) and depth(Plies). Its
%   search leaves out no defence, so a win that it finds is no guess.
%
%   @error bad_input if the game is over.

period5_best(Name, Options, Choice) :-
    with_history(Options, History,
                 ( ready_level(History, Name, Level),
                   must_be_open(History),
                   best(Level, History, Options, Answer),
                   state_name(History, Position)
                 )),
    without_nulls(Answer.put(position, Position), Plain),
    (   get_dict(score, Plain, Found), abs(Found) > 1 000 000
    ->  % Both searches score a win in N plies as a round number less N. The kernel's is 30,000.
        Score is sign(Found) * (30 000 - (-abs(Found)) mod 1000),
        put_dict(score, Plain, Score, Scored)
    ;   Scored = Plain
    ),
    (   get_dict(score, Scored, Final), Final > 29 000
    ->  put_dict(_{value:"win", plies:null, guess:false, caveat:null}, Scored, Choice)
    ;   Choice = Scored
    ).

%!  period5_match(+Square:atom, +Circle:atom, +Options:list, -Result:dict) is det.
%
%   Plays games(Count), 100 by default, between two levels. A game that reaches max_plies(Plies) is
%   a draw. Result counts the wins of `square` and `circle`, `draw` and `games`, and has the
%   `mean_plies` of a game. `intervals` has the 95% intervals of the three shares and of that mean.

period5_match(First, Second, Options, Result) :-
    ( may_share_threads(period5) -> Safe = Options ; Safe = [threads(1)|Options] ),
    with_history(Options, History,
                 ( maplist(ready_level(History), [First, Second], [Square, Circle]),
                   match(History, [square-Square, circle-Circle], Safe, Answer)
                 )),
    _{games:Games, mean_plies:Mean, results:Counts} :< Answer,
    _{square:Squares, circle:Circles} :< Counts,
    Draws is Games - Squares - Circles,
    maplist(share_of(Games), [Squares, Circles, Draws], [OfSquare, OfCircle, OfDraw]),
    Intervals = _{square:OfSquare, circle:OfCircle, draw:OfDraw,
                  mean_plies:Answer.intervals.mean_plies},
    Result = _{square:Squares, circle:Circles, draw:Draws, games:Games, mean_plies:Mean,
               intervals:Intervals}.

share_of(Games, Count, Interval) :-
    share_interval(Count, Games, Interval).

%!  period5_headline(+Options:list, -Figures:dict) is det.
%
%   Solves the game under the rules in force, if that is still to do. Figures has the start as
%   `position`, its `value`, `plies` and number of `first_moves`, the number of `winning_sets`, the
%   solution's `positions`, `wins`, `losses`, `draws`, `longest` and `reachable`, and `draw_share`.

period5_headline(Options, Figures) :-
    with_history(Options, History,
                 ( solve(History, Options, Solution, Summary),
                   analysis(Solution, History, [drawn_plies(1)], Analysis),
                   game_of(History, Game),
                   rule_tables(Game, tables(_, _, _, WinningSets, _, _))
                 )),
    Totals = _{positions:Positions, wins:_, losses:_, draws:Draws, longest:_, reachable:_},
    Totals :< Summary,
    Share is float(Draws / max(1, Positions)),
    _{position:Start, value:Value, plies:Plies, moves:Moves} :< Analysis,
    maplist(length, [Moves, WinningSets], [FirstMoves, Sets]),
    put_dict(_{ position:Start, value:Value, plies:Plies, first_moves:FirstMoves,
                winning_sets:Sets, draw_share:Share
              },
             Totals, Figures).
