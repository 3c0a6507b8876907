:- module(parlour_analyse,
          [ analysis/4,                 % +Source, +History, +Options, -Analysis
            best_line/5                 % +Source, +History, +Best, +Options, -Line
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/3]).
:- use_module('../core/runtime/progress', [with_progress/2]).
:- use_module('../solve/history', [advance/3, history_turn/2, open_moves/2]).
:- use_module(fields,
              [ move_name/3, result_fields/2, source_name/2, state_name/2, turn_name/2,
                value_fields/2, valued_moves/3
              ]).
:- use_module(values, [move_value/4, move_values/3, move_values/4, state_value/3]).

/** <module> The analysis of one state: its value, each move's, and the line of best play
*/

%!  analysis(+Source, +History, +Options:list, -Analysis:dict) is det.
%
%   Analysis has the `position`, whose `turn` it is, its `result` and `winner`; its `value` and
%   `plies` or its `odds`, and the same for each of its `moves`, best first; the `line` of best
%   play; the `source` of it all, and the `depth` of a search. Options are those of best_line/5.

analysis(Source, History, Options, Analysis) :-
    with_progress("Analysing",
                  ( move_values(Source, History, Values, Depth),
                    ( Values = [Best|_] -> best_line(Source, History, Best, Options, Line)
                    ; Line = []
                    )
                  )),
    ( Values = [_-Value|_], Value \= odds(_) -> true ; state_value(Source, History, Value) ),
    value_fields(Value, Fields),
    valued_moves(History, Values, Moves),
    state_name(History, Position),
    turn_name(History, Turn),
    source_name(Source, Origin),
    result_fields(History, Result),
    Own = _{position:Position, turn:Turn, moves:Moves, line:Line, source:Origin, depth:Depth},
    Analysis = Own.put(Fields).put(Result).

%!  best_line(+Source, +History, +Best:pair, +Options:list, -Line:list(string)) is det.
%
%   Best play for both sides, from the Move-Value Best. An unknown value has no line, and with
%   chance it is one move long. A drawn game may never end, so its line stops after
%   drawn_plies(Plies), 40 by default.

best_line(Source, History, Move-Value, Options, Line) :-
    (   ( Value == unknown ; history_turn(History, chance) )
    ->  Line = []
    ;   (   Value == draw -> option(drawn_plies(Plies), Options, 40)
        ;   Value = odds(_) -> Plies = 1
        ;   arg(1, Value, Plies)
        ),
        line_from(Move, Plies, Source, History, Value, Line)
    ).

% Worth is that of the whole line, which says only whether it is drawn.
line_from(Move, Plies, Source, History, Worth, [Text|Line]) :-
    move_name(History, Move, Text),
    advance(History, Move, Later),
    Left is Plies - 1,
    (   Left =:= 0
    ->  Line = []
    ;   best_reply(Source, Later, Worth, Left, Reply)
    ->  line_from(Reply, Left, Source, Later, Worth, Line)
    ;   Line = []
    ).

best_reply(Source, History, Worth, Left, Reply) :-
    (   Source = search(_)
    ->  Worth \== draw,
        move_values(search([depth(Left)]), History, [Reply-Value|_]),
        Value \== unknown
    ;   Source = table(_), Worth == draw        % the first will do, and spares the other look-ups
    ->  open_moves(History, Moves),
        member(Reply, Moves),
        move_value(Source, History, Reply, draw)
    ;   move_values(Source, History, [Reply-_|_])
    ).
