:- module(game_proving,
          [ proof/3,                    % +History, +Options, -Proof
            proved_move/4,              % +History, +Milliseconds, -Move, -Value
            proof_options/3             % +History, +Sides, -Options
          ]).
:- use_module(library(apply), [foldl/5, maplist/2, maplist/3]).
:- autoload(library(dif), [dif/2]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../../analysis/values',
              [ fraction_text/2, move_name/3, move_values/4, points_number/2, result_fields/2,
                search_limits/3, state_value/3, turn_name/2, value_fields/2
              ]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../../core/runtime/progress', [with_progress/3]).
:- use_module('../../solve/graph', [graph_property/2]).
:- use_module('../../solve/history',
              [ advance/3, history_result/2, history_side/2, history_start/2, history_state/2,
                history_steps/2
              ]).
:- use_module('../../solve/proof', [best_proof/4]).
:- use_module('../faults', [view_faults/3]).
:- use_module('../views', [node_drawing/2]).
:- use_module('../purity', [mentions/2]).
:- use_module('../setup', [history_module/2, own_state/2]).
:- use_module('../walk', [may_choose/2]).
:- use_module(solving, [sides/4, solution_within/4]).

/** <module> The value of one position of a game file, and a move that keeps it, by a proof search
*/

%!  proof(+History, +Options:list, -Proof:dict) is det.
%
%   Proof has whose `turn` it is, that player's `side`, the `value` for it, the `winner`, a best
%   `move`, and the `plies` if they are known. `line` has a lone side's shortest win. It also has
%   the sides that were met (`players`), the `nodes` that were searched, and the `limit` that left
%   the value unknown: "time" or "memory". With scores the value is a margin. Even if that is
%   unknown, it may be proved to be `at_least` or `at_most` so much. If it is no integer, `fraction`
%   gives it exactly. A game that is over has its `result`. The options are time(Milliseconds) and
%   memory(Mebibytes).
%
%   @error bad_input if chance moves, or three sides do, or if a margin needs C and cannot have it.

proof(History, Options, Proof) :-
    sides(History, [explore(false)], Choosers, Chance),
    ( Chance == true -> Movers = [chance] ; Movers = Choosers ),
    must_be_provable(Movers),
    with_progress("Proving", nodes_text, found(History, Choosers, Options, Found)),
    _{ value:Value, move:Move, line:Moves, nodes:Nodes, rival:Rival, stranger:Stranger,
       bounds:Bounds
     } :< Found,
    players(History, Movers, [Rival, Stranger], Names),
    result_fields(History, Result),
    ( winner(Value, Bounds, History, Names, Rival, Winner) -> true ; Winner = Result.winner ),
    ( Move == none -> Text = null ; move_name(History, Move, Text) ),
    foldl(named_move, Moves, Line, History, _),
    (   Value \== unknown -> Limit = null
    ;   Found.out_of_memory == true -> Limit = "memory"
    ;   Limit = "time"
    ),
    findall(Player, ( member(Name, Names), atom_string(Name, Player) ), Players),
    turn_name(History, Turn),
    ( history_side(History, Mover) -> atom_string(Mover, Side) ; Side = null ),
    history_state(History, Node),
    node_drawing(Node, Drawn),
    view_faults([Drawn], show_move/2, Faults),
    value_fields(Value, Fields),
    del_dict(odds, Fields, _, Plain),
    margin_fields(Value, Bounds, Margin),
    Own = _{ turn:Turn, side:Side, winner:Winner, move:Text, line:Line, players:Players,
             nodes:Nodes, limit:Limit, show_faults:Faults
           },
    Proof = Plain.put(Result).put(Margin).put(Own).

margin_fields(Value, range(Low, High), _{at_least:Least, at_most:Most, fraction:Fraction}) :-
    maplist(bound_number, [Low, High], [Least, Most]),
    ( Value = margin(Aim), \+ integer(Aim) -> fraction_text(Aim, Fraction) ; Fraction = null ).

bound_number(Bound, Number) :-
    ( Bound == null -> Number = null ; points_number(Bound, Number) ).

%!  proof_options(+History, +Sides:list, -Options:list) is det.
%
%   What solve/proof.pl should know of the whole game, in which Sides have been seen to choose.

proof_options(History, Sides, [sides(Sides), alone(Alone), scores(Scores)]) :-
    history_module(History, Module),
    truth(( Sides = [Side], dif(Other, Side), \+ may_choose(Module, Other) ), Alone),
    Result = [Module:result(_, _)],
    truth(( mentions(Result, scores), \+ mentions(Result, win) ), Scores).

nodes_text([Nodes|_], Text) :-
    Nodes > 0,
    format(string(Text), "~D nodes", [Nodes]).

found(History, Sides, Options, Found) :-
    findall(Limit, given_limit(Options, Limit), Limits),
    proof_options(History, Sides, Known),
    Nothing = _{ move:none, line:[], nodes:0, rival:none, stranger:none, out_of_memory:false,
                 bounds:range(null, null)
               },
    (   \+ history_result(History, open)
    ->  state_value(none, History, Value),
        Found = Nothing.put(value, Value)
    ;   with_kernel(History, Known, Limits, Proof)
    ->  Found = Proof
    ;   without_kernel(History, Known, Limits, Fields),
        Found = Nothing.put(Fields)
    ).

given_limit(Options, time(Time)) :-
    option(time(Time), Options),
    search_limits([time(Time)], [], _).
given_limit(Options, max_memory(Bytes)) :-
    option(memory(Mebibytes), Options),
    must_be(positive_integer, Mebibytes),
    Bytes is Mebibytes << 20.

% A name that has points but no turn from here on may choose elsewhere in the game, and then its
% points count. A proof from the start meets that turn, or shows that there is none.
with_kernel(History, Known, Limits, Proof) :-
    get_time(Began),
    Search = search_from(Began, Limits),
    call(Search, History, Known, First),
    (   _{doubt:true, stranger:none, out_of_memory:false} :< First,
        history_steps(History, [_|_])
    ->  history_start(History, Opening),
        call(Search, Opening, Known, Whole),
        (   (   Whole.rival = player(Rival) -> Learnt = sides([Rival])
            ;   Whole.value \== unknown, Learnt = alone(true)
            )
        ->  call(Search, History, [Learnt|Known], Last)
        ;   Last = First.put(_{nodes:0, stranger:Whole.stranger, out_of_memory:Whole.out_of_memory})
        ),
        Nodes is First.nodes + Whole.nodes + Last.nodes,
        Proof = Last.put(nodes, Nodes)
    ;   Proof = First
    ).

search_from(Began, Limits, History, Known, Proof) :-
    get_time(Now),
    findall(time(Left), ( option(time(Time), Limits), Left is Time - (Now - Began) * 1000 ), Rest),
    append([[long(true)], Rest, Limits, Known], Options),
    history_state(History, Node),
    best_proof(game_interface, Node, Options, Proof).

% The search in Prolog proves only wins within a few plies, so a small game is solved instead.
without_kernel(History, Known, Limits, Fields) :-
    ( option(time(_), Limits) -> Effort = quick ; Effort = thorough ),
    (   solution_within(Effort, History, [], Graph)
    ->  Source = graph(Graph),
        maplist(graph_property(Graph), [states(Nodes), chance(Chance), players(Sides)])
    ;   option(scores(true), Known)
    ->  bad_input("This game is too large to solve here, and its margin cannot be proved without \c
                   the search in C. That needs the C library, and states and points within its \c
                   limits.", [])
    ;   search_limits(Limits, [time(10 000)], Time),
        Source = search(Time),
        Nodes-Chance-Sides = 0-false-[]
    ),
    move_values(Source, History, [Best-Found|_], _),
    (   Found = points(Aim, _)
    ->  Value = margin(Aim), Bounds = range(Aim, Aim)
    ;   Value = Found, Bounds = range(null, null)
    ),
    ( Value == unknown -> Move = none ; Move = Best ),
    history_side(History, Side),
    ( member(Other, Sides), Other \== Side -> Rival = player(Other) ; Rival = none ),
    ( Chance == true -> Stranger = chance ; Stranger = none ),
    Fields = _{value:Value, move:Move, nodes:Nodes, rival:Rival, stranger:Stranger, bounds:Bounds}.

must_be_provable(Movers) :-
    (   memberchk(chance, Movers)
    ->  bad_input("prove is for games without chance, and in this one chance moves. solve gives \c
                   its odds, if it is not too large. play, best, match and simulate work for a \c
                   game of any size.", [])
    ;   Movers = [_, _, Third|_]
    ->  bad_input("prove is for one or two players or teams, and ~q is a third. With three, \c
                   what is best for one depends on whom the others favour. If some play together, \c
                   say so with team/2. play, best, match and simulate still work.", [Third])
    ;   true
    ).

% The search may have met someone whom the first look at the game did not.
players(History, Known, Met, Players) :-
    findall(Name, ( member(Who, Met), ( Who = player(Name) ; Who = chance, Name = Who ) ), New),
    append(Known, New, All),
    list_to_set(All, Players),
    must_be_provable(Players),
    history_module(History, Module),
    forall(( member(winner(Name), Met), \+ memberchk(Name, Players) ),
           (   \+ may_choose(Module, Name) -> throw(game_fault(winner_never_moves(Name), _, []))
           ;   Met = [_, none], Players = [_] -> true
           ;   throw(game_fault(winner_never_moves(Name, so_far), _, []))
           )).

% With scores it is the one of two sides that is ahead, which the bounds may be enough to show.
winner(Value, range(Low, High), History, Sides, Rival, Winner) :-
    history_side(History, Side),
    (   ( Value = win(_) ; Sides = [_, _], Low \== null, Low > 0 )
    ->  Name = Side
    ;   ( Value = loss(_) ; High \== null, High < 0 ),
        ( compound(Rival), arg(1, Rival, Name) ; member(Name, Sides), Name \== Side )
    ),
    atom_string(Name, Winner).

named_move(Move, Text, History, Later) :-
    move_name(History, Move, Text),
    advance(History, Move, Later).

%!  proved_move(+History, +Milliseconds:positive_integer, -Move, -Value) is semidet.
%
%   Move is proved to win, to draw where nothing wins, or to keep the best margin, within half of
%   the time. To follow such moves in a won position, or with a positive margin, ends the game.

proved_move(History, Time, Move, Value) :-
    get_time(Now),
    Half is Time / 2,
    history_state(History, Node),
    sides(History, [explore(false)], Sides, _),
    proof_options(History, Sides, Known),
    best_proof(game_interface, Node, [time(Half)|Known], Proof),
    _{value:Value, move:First, stranger:none} :< Proof,
    (   ( Value == win(null) -> Kept = win(_) ; Value = margin(Margin), Margin > 0, Kept = Value )
    ->  Deadline is Now + Time / 1000,
        ( Proof.rival = player(Rival) -> Both = [sides([Rival])|Known] ; Both = Known ),
        onward_move(History, keeps(Kept, Node, Both, Deadline), First, Move)
    ;   memberchk(Value, [win(_), draw, margin(_)]),
        Move = First
    ).

% A win of unknown length might lead round in a circle. So the side's latest positions are barred,
% as many as keep the value. That stays possible at each later turn, so none comes back for ever.
onward_move(History, Keeps, Any, Move) :-
    history_side(History, Side),
    history_steps(History, Steps),
    findall(State,
            ( member(Before-_, Steps), history_side(Before, Side), own_state(Before, State) ),
            Earlier),
    length(Earlier, Count),
    bisect(win_without(Keeps, Earlier), 0, Count, Count, Any, Move).

% Known wins with the last Low states barred, and no move does with more than High.
bisect(Win, Low, High, Try, Known, Move) :-
    (   Low >= High
    ->  Move = Known
    ;   call(Win, Try, Better)
    ->  Next is (Try + High + 1) // 2,
        bisect(Win, Try, High, Next, Better, Move)
    ;   Fewer is Try - 1,
        Next is (Low + Try) // 2,
        bisect(Win, Low, Fewer, Next, Known, Move)
    ).

win_without(keeps(Value, Node, Known, Deadline), Earlier, Count, Move) :-
    length(Barred, Count),
    once(append(_, Barred, Earlier)),
    get_time(Now),
    Time is (Deadline - Now) * 1000,
    Time > 0,
    best_proof(game_interface, Node, [time(Time), barred(Barred)|Known], Proof),
    subsumes_term(Value, Proof.value),
    Move = Proof.move.
