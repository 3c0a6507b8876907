:- module(parlour_analyse,
          [ analysis/4,                 % +Source, +History, +Options, -Analysis
            best_line/5,                % +Source, +History, +Best, +Options, -Line
            replay/4                    % +Source, +History, +Options, -Replay
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, selectchk/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../solve/graph', [graph_property/2]).
:- use_module('../solve/history',
              [advance/3, history_plies/2, history_side/2, history_steps/2, history_turn/2]).
:- use_module(headline, [review_fields/3]).
:- use_module(values,
              [ move_name/3, move_values/3, move_values/4, points_number/2, result_fields/2,
                source_name/2, state_name/2, state_value/3, turn_name/2, value_fields/2,
                valued_moves/3
              ]).

/** <module> The analysis of one state, and of each move of a game that has been played
*/

%!  analysis(+Source, +History, +Options:list, -Analysis:dict) is det.
%
%   Analysis has the `position`, whose `turn` it is, its `result` and `winner`; its `value` and
%   `plies`, its `odds` or its `scores`, and the same for each of its `moves`, best first; the
%   `line` of best play; the `source` of it all, and the `depth` of a search. Options are those of
%   best_line/5.

analysis(Source, History, Options, Analysis) :-
    with_progress("Analysing",
                  ( move_values(Source, History, Values, Depth),
                    ( Values = [Best|_] -> best_line(Source, History, Best, Options, Line)
                    ; Line = []
                    )
                  )),
    (   Values = [_-Value|_], Value \= odds(_), Value \= points(_, _)
    ->  true
    ;   state_value(Source, History, Value)
    ),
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
%   Best play for both sides, from the Move-Value Best. An unknown value has no line. With
%   chance, or where a search knows no length, it is one move long. A drawn game may never end, so
%   its line stops after drawn_plies(Plies), 40 by default. So does one in which nobody scores.

best_line(Source, History, Move-Value, Options, Line) :-
    (   ( Value == unknown ; history_turn(History, chance) )
    ->  Line = []
    ;   (   Value == draw, Source \= search(_) -> option(drawn_plies(Plies), Options, 40)
        ;   memberchk(Value, [win(Plies), loss(Plies)]), Plies \== null -> true
        ;   Value = points(_, Scores), Source = graph(Graph), graph_property(Graph, chance(false))
        ->  (   member(_-Points, Scores), Points =\= 0
            ->  graph_property(Graph, states(Plies))
            ;   option(drawn_plies(Plies), Options, 40)
            )
        ;   Plies = 1
        ),
        line_from(Move, Plies, Source, History, Line)
    ).

line_from(Move, Plies, Source, History, [Text|Line]) :-
    move_name(History, Move, Text),
    advance(History, Move, Later),
    Left is Plies - 1,
    ( Source = search(_) -> Onward = search([depth(Left)]) ; Onward = Source ),
    (   Left > 0, move_values(Onward, Later, [Reply-Value|_]), Value \== unknown
    ->  line_from(Reply, Left, Source, Later, Line)
    ;   Line = []
    ).

%!  replay(+Source, +History, +Options:list, -Replay:dict) is det.
%
%   Replay has the `result`, the `winner`, the `source`, and the review_fields/3 of the moves. Each
%   has its `ply`, `player`, `side`, `move`, `value`, `plies`, `odds` and `scores`, and with chance
%   or scores its `cost`. Where a search has left moves unknown, the true cost may be higher.
%
%   A move is a `mistake` if another is proved better. It then has a `verdict` in words, the `best`
%   move with its value, and that move's name as `better`. It is `judged` if it is a mistake or is
%   proved to be none; that is `null` for chance's move or a forced one. If it is not judged, it may
%   have a `doubt` in words, and a `best` move that is no worse.
%
%   A slower win is a mistake only under puzzle(true), for a lone side without chance.

replay(Source, History, Options, Replay) :-
    history_steps(History, Steps),
    history_plies(History, Plies),
    option(puzzle(Puzzle), Options, false),
    with_progress("Reviewing", maplist(judged(Source, Puzzle, Plies), Steps, Moves)),
    standard(Moves, Puzzle, Standard),
    review_fields(Moves, Standard, Fields),
    source_name(Source, Origin),
    result_fields(History, Result),
    Replay = Result.put(Fields).put(source, Origin).

standard(Moves, Puzzle, Standard) :-
    (   member(Move, Moves), get_dict(odds, Move, Odds), Odds \== null
    ->  Standard = "lowered the odds"
    ;   member(Move, Moves), get_dict(value, Move, Value), number(Value)
    ->  Standard = "lost points"
    ;   Puzzle == true
    ->  Standard = "gave away a win or lengthened it"
    ;   Standard = "gave away a win or a draw"
    ).

judged(Source, Puzzle, Plies, Before-Move, Dict) :-
    move_values(Source, Before, Values, Depth),
    memberchk(Move-Played, Values),
    history_side(Before, Side),
    findall(Other-Value, ( Side \== chance, member(Other-Value, Values), Other \== Move ), Others),
    once(( member(_-Most, Values), Most \== unknown ; Most = unknown )),
    cost(Source, Side, Most, Played, Cost),
    ( Puzzle == true -> Lengths = within(Depth) ; Lengths = ignored ),
    finding(Others, Played, Cost, Lengths, Finding),
    finding_fields(Finding, Before, Found),
    valued_moves(Before, [Move-Played], [Fields]),
    history_plies(Before, Earlier),
    Ply is Earlier + 1,
    turn_name(Before, Name),
    atom_string(Side, Team),
    Own = _{ ply:Ply, player:Name, side:Team, cost:Cost, judged:false, mistake:false, verdict:null,
             doubt:null, best:null, better:null
           },
    Dict = Fields.put(Own).put(Found),
    progress(Ply, Plies).

% The Others come best first. Lengths is `ignored`, or within(Depth) if they count and every win of
% up to Depth plies is known.
finding(Others, Played, Cost, Lengths, Finding) :-
    (   Others == []
    ->  Finding = no_choice
    ;   member(Move-Value, Others), verdict(Value, Played, Cost, Lengths, Verdict)
    ->  Finding = mistake(Verdict, Move-Value)
    ;   forall(member(_-Value, Others), no_better(Value, Played, Lengths))
    ->  Finding = sound
    ;   Played == unknown, memberchk(Move-win(Plies), Others)
    ->  Finding = doubt("may have missed a win", Move-win(Plies))
    ;   Played = loss(_)
    ->  Finding = doubt("may have allowed a loss")
    ;   Finding = unknown
    ).

finding_fields(no_choice, _, _{judged:null}).
finding_fields(sound, _, _{judged:true}).
finding_fields(unknown, _, _{}).
finding_fields(doubt(Words), _, _{doubt:Words}).
finding_fields(doubt(Words, Other), Before, _{doubt:Words, best:Best}) :-
    valued_moves(Before, [Other], [Best]).
finding_fields(mistake(Words, Other), Before, Fields) :-
    valued_moves(Before, [Other], [Best]),
    Fields = _{judged:true, mistake:true, verdict:Words, best:Best, better:Best.move}.

% The first value is proved to be better than the second, which was played.
verdict(win(_), draw, _, _, "threw away a win").
verdict(win(_), loss(_), _, _, "threw away a win").
verdict(draw, loss(_), _, _, "threw away a draw").
verdict(win(Least), win(Plies), _, within(_), "lengthened the win") :-
    integer(Least), integer(Plies), Least < Plies.
verdict(win(Least), unknown, _, within(Depth), "missed the shortest win") :-
    integer(Least), Least =< Depth.
verdict(odds(_), _, Cost, _, "lowered the odds") :-
    number(Cost),
    Cost > 1.0e-8.
verdict(Possible, _, Cost, _, "lost points") :-
    aim(Possible, _),
    number(Cost),
    Cost > 0.

% There is no verdict/5 between the two values, and none could come of knowing more.
no_better(Other, Played, Lengths) :-
    (   Other = loss(_)
    ->  true
    ;   Played = win(Plies)
    ->  (   ( Lengths == ignored ; Other == draw )
        ->  true
        ;   Lengths = within(Depth),
            integer(Plies),
            ( Other = win(Length), integer(Length) -> true ; Other == unknown, Plies =< Depth + 1 )
        )
    ;   Played \== unknown, Other \== unknown
    ).

aim(points(Aim, _), Aim) :-
    Aim \== null.
aim(margin(Aim), Aim).

% Each of two players wants their own chance less the other's, which moves twice as far.
cost(Source, Player, Possible, Played, Cost) :-
    (   Player \== chance, Possible = odds(Most), Played = odds(Odds)
    ->  ( Source = graph(Graph) -> graph_property(Graph, players(Players)) ; Players = [Player] ),
        selectchk(Player, Players, Others),
        maplist(lead(Player, Others), [Most, Odds], [Could, Did]),
        length(Players, Count),
        Cost is max(0.0, float(Could - Did) / Count)
    ;   aim(Possible, Could), aim(Played, Did)
    ->  ( Source = graph(Graph) -> graph_property(Graph, bound(Bound)) ; Bound = 0 ),
        Loss is Could - Did,
        % A loss that may be only an error of the solution is none.
        ( Loss > 4 * Bound -> points_number(Loss, Cost) ; Cost = 0 )
    ;   Cost = null
    ).

lead(Player, Others, Odds, Lead) :-
    ( memberchk(win(Player)-Own, Odds) -> true ; Own = 0 ),
    ( Others = [Other], memberchk(win(Other)-Theirs, Odds) -> true ; Theirs = 0 ),
    Lead is Own - Theirs.
