:- module(period5_review,
          [ period5_analyse/2,          % +Options, -Analysis
            analysis/3,                 % +Source, +History, -Analysis
            period5_replay/2            % +Options, -Replay
          ]).
:- use_module(library(apply), [foldl/5, include/3, maplist/3]).
:- use_module('../../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../../solve/history', [advance/3, history_plies/2, history_turn/2]).
:- use_module('../interface', [engine_of/2, game_of/2, history_from/3, record_of/3]).
:- use_module('../notation', [move_text/2]).
:- use_module('../setup', [search_limits/3, with_history/3]).
:- use_module('../state', [history_position_text/2, state_fields/2]).
:- use_module(values,
              [ affordable_depth/3, best_line/5, move_values/4, position_value/3, source/3,
                value_fields/2
              ]).

/** <module> The worth of each move, in a position or through a whole game
*/

:- predicate_options(period5_analyse/2, 1,
                     [ time(positive_integer), depth(between(1, 64)),
                       pass_to(period5_setup:with_history/3, 1)
                     ]).
:- predicate_options(period5_replay/2, 1,
                     [ time(positive_integer), depth(between(1, 64)),
                       pass_to(period5_setup:with_history/3, 1)
                     ]).

%!  period5_analyse(+Options:list, -Analysis:dict) is det.
%
%   Analysis has the `position`, its `value` and `plies`, its `moves` best first, the `line` of best
%   play, and the `source` of it all. Without the solution, that is a search under
%   time(Milliseconds) and depth(Plies), which proves what it can within `depth` plies.

period5_analyse(Options, Analysis) :-
    with_history(Options, History,
                 ( options_source(Options, limits(64, 500), History, Source),
                   with_progress("Analysing", analysis(Source, History, Analysis))
                 )).

options_source(Options, DefaultLimits, History, Source) :-
    search_limits(Options, DefaultLimits, Limits),
    source(History, Limits, Source).

source_text(solution(_), "solution").
source_text(search(_), "search").

%!  analysis(+Source, +History, -Analysis:dict) is det.

analysis(Source, History, Analysis) :-
    move_values(Source, History, Values, Depth),
    position_value(History, Values, Value),
    ( Values = [Best-_|_] -> best_line(Source, History, Best, Value, Line) ; Line = [] ),
    maplist(move_fields, Values, Moves),
    maplist(move_text, Line, LineTexts),
    history_position_text(History, Position),
    source_text(Source, Origin),
    value_fields(Value, Fields),
    put_dict(_{position:Position, moves:Moves, line:LineTexts, source:Origin, depth:Depth},
             Fields, Analysis).

move_fields(Move-Value, Fields) :-
    move_text(Move, Text),
    value_fields(Value, Worth),
    put_dict(move, Worth, Text, Fields).

%!  period5_replay(+Options:list, -Replay:dict) is det.
%
%   Judges each of the options' moves. Replay has `start`, the final `position`, `result`, `winner`,
%   `source`, a count of `mistakes`, and `moves`, each with `ply`, `side`, `move`, `value`, `plies`,
%   `mistake` and the `better` move. Without the solution, a search looks 8 plies ahead by default,
%   or 3 if the rules run in Prolog.

period5_replay(Options, Replay) :-
    with_history(Options, History, replay(History, Options, Replay)).

replay(History, Options, Replay) :-
    game_of(History, Game),
    affordable_depth(Game, 8, Depth),
    options_source(Options, limits(Depth, 0), History, Source),
    record_of(History, Start, Moves),
    history_plies(History, Plies),
    engine_of(History, Engine),
    history_from(Engine, Start, Opening),
    with_progress("Judging", foldl(judge(Source, Plies), Moves, Turns, Opening, _)),
    include(is_mistake, Turns, Mistakes),
    length(Mistakes, Count),
    source_text(Source, Origin),
    state_fields(History, State),
    _{start:From, position:To, result:Result, winner:Winner} :< State,
    Replay = _{ start:From, position:To, result:Result, winner:Winner, source:Origin,
                moves:Turns, mistakes:Count
              }.

is_mistake(Turn) :-
    \+ get_dict(mistake, Turn, null).

judge(Source, Plies, Move, Turn, History, Later) :-
    move_values(Source, History, Values, _),
    Values = [Best-BestValue|_],
    memberchk(Move-Value, Values),
    (   mistake(BestValue, Value, Mistake)
    ->  move_fields(Best-BestValue, Better)
    ;   Mistake = null,
        Better = null
    ),
    advance(History, Move, Later),
    history_plies(Later, Ply),
    history_turn(History, Side),
    atom_string(Side, SideText),
    move_fields(Move-Value, Fields),
    put_dict(_{ply:Ply, side:SideText, mistake:Mistake, better:Better}, Fields, Turn),
    progress(Ply, Plies).

% What search leaves unknown may be worth anything, so the last two claim less.
mistake(win(_), draw, "threw away a win").
mistake(win(_), loss(_), "threw away a win").
mistake(draw, loss(_), "threw away a draw").
mistake(win(_), unknown, "missed a win").
mistake(unknown, loss(_), "allowed a loss").
