:- module(game_proving,
          [ proof/3,                    % +History, +Options, -Proof
            proved_move/4               % +History, +Milliseconds, -Move, -Value
          ]).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../../analysis/values',
              [ move_name/3, move_values/4, search_limits/3, state_value/3, turn_name/2,
                value_fields/2
              ]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/runtime/progress', [with_progress/3]).
:- use_module('../../solve/graph', [graph_property/2]).
:- use_module('../../solve/history',
              [advance/3, history_result/2, history_state/2, history_steps/2, history_turn/2]).
:- use_module('../../solve/proof', [best_proof/4]).
:- use_module('../faults', [view_faults/3]).
:- use_module('../setup', [history_module/2, own_state/2]).
:- use_module('../walk', [may_choose/2]).
:- use_module(solving, [roster/4, solution_within/4]).

/** <module> The value of one position of a game file, and a move that keeps it, by a proof search
*/

%!  proof(+History, +Options:list, -Proof:dict) is det.
%
%   Proof has whose `turn` it is, the `value` for that player, the `winner`, a best `move`, and the
%   `plies` if they are known. `line` has a lone player's shortest win. It also has the `players`
%   that were met, the `nodes` that were searched, and the `limit` that left the value unknown:
%   "time" or "memory". The options are time(Milliseconds) and memory(Mebibytes).
%
%   @error bad_input if chance moves, or three players do.

proof(History, Options, Proof) :-
    roster(History, [explore(false)], Choosers, Chance),
    ( Chance == true -> Movers = [chance] ; Movers = Choosers ),
    must_be_provable(Movers),
    with_progress("Proving", nodes_text, found(History, Options, Found)),
    _{value:Value, move:Move, line:Moves, nodes:Nodes, rival:Rival, stranger:Stranger} :< Found,
    players(History, Movers, [Rival, Stranger], Names),
    winner(Value, History, Names, Rival, Winner),
    ( Move == none -> Text = null ; move_name(History, Move, Text) ),
    foldl(named_move, Moves, Line, History, _),
    (   Value \== unknown -> Limit = null
    ;   Found.out_of_memory == true -> Limit = "memory"
    ;   Limit = "time"
    ),
    findall(Player, ( member(Name, Names), atom_string(Name, Player) ), Players),
    turn_name(History, Turn),
    history_state(History, Node),
    view_faults([Node], show_move/2, Faults),
    value_fields(Value, Fields),
    del_dict(odds, Fields, _, Plain),
    Proof = Plain.put(_{ turn:Turn, winner:Winner, move:Text, line:Line, players:Players,
                         nodes:Nodes, limit:Limit, show_faults:Faults
                       }).

nodes_text([Nodes|_], Text) :-
    Nodes > 0,
    format(string(Text), "~D nodes", [Nodes]).

found(History, Options, Found) :-
    findall(Limit, given_limit(Options, Limit), Limits),
    history_state(History, Node),
    Nothing = _{move:none, line:[], nodes:0, rival:none, stranger:none, out_of_memory:false},
    (   \+ history_result(History, open)
    ->  state_value(none, History, Value),
        Found = Nothing.put(value, Value)
    ;   best_proof(game_interface, Node, [long(true)|Limits], Proof)
    ->  Found = Proof
    ;   without_kernel(History, Limits, Fields),
        Found = Nothing.put(Fields)
    ).

given_limit(Options, time(Time)) :-
    option(time(Time), Options),
    search_limits([time(Time)], [], _).
given_limit(Options, max_memory(Bytes)) :-
    option(memory(Mebibytes), Options),
    must_be(positive_integer, Mebibytes),
    Bytes is Mebibytes << 20.

% The search in Prolog finds only wins and losses, so a small game is solved instead.
without_kernel(History, Limits, _{value:Value, move:Move, nodes:Nodes, stranger:Stranger}) :-
    ( option(time(_), Limits) -> Effort = quick ; Effort = thorough ),
    (   solution_within(Effort, History, [], Graph)
    ->  Source = graph(Graph),
        graph_property(Graph, states(Nodes))
    ;   search_limits(Limits, [time(10 000)], Time),
        Source = search(Time),
        Nodes = 0
    ),
    move_values(Source, History, [Best-Value|_], _),
    ( Value == unknown -> Move = none ; Move = Best ),
    ( Value = odds(_) -> Stranger = chance ; Stranger = none ).

must_be_provable(Movers) :-
    (   memberchk(chance, Movers)
    ->  bad_input("prove is for games without chance, and in this one chance moves. solve gives \c
                   its odds, if it is not too large. play, best, match and simulate work for a \c
                   game of any size.", [])
    ;   Movers = [_, _, Third|_]
    ->  bad_input("prove is for one or two players, and ~q is a third. With three, what is best \c
                   for one depends on whom the others favour. play, best, match and simulate \c
                   still work.", [Third])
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

winner(Value, History, Players, Rival, Winner) :-
    (   (   history_result(History, win(Name))
        ;   history_turn(History, Player),
            (   Value = win(_) -> Name = Player
            ;   Value = loss(_),
                ( compound(Rival), arg(1, Rival, Name) ; member(Name, Players), Name \== Player )
            )
        )
    ->  atom_string(Name, Winner)
    ;   Winner = null
    ).

named_move(Move, Text, History, Later) :-
    move_name(History, Move, Text),
    advance(History, Move, Later).

%!  proved_move(+History, +Milliseconds:positive_integer, -Move, -Value) is semidet.
%
%   Move is proved to win, or to draw where nothing wins, within half of the time. To follow such
%   moves in a won position ends the game.

proved_move(History, Time, Move, Value) :-
    get_time(Now),
    Half is Time / 2,
    history_state(History, Node),
    best_proof(game_interface, Node, [time(Half)], Proof),
    _{value:Value, move:First, stranger:none} :< Proof,
    (   Value == win(null)
    ->  Deadline is Now + Time / 1000,
        onward_move(History, Deadline, First, Move)
    ;   memberchk(Value, [win(_), draw]),
        Move = First
    ).

% A win of unknown length might lead round in a circle. So the player's latest positions are barred,
% as many as still leave a win. That stays possible at each later turn, so none comes back for ever.
onward_move(History, Deadline, Any, Move) :-
    history_turn(History, Player),
    history_steps(History, Steps),
    findall(State,
            ( member(Before-_, Steps), history_turn(Before, Player), own_state(Before, State) ),
            Earlier),
    length(Earlier, Count),
    history_state(History, Node),
    bisect(win_without(Node, Deadline, Earlier), 0, Count, Count, Any, Move).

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

win_without(Node, Deadline, Earlier, Count, Move) :-
    length(Barred, Count),
    once(append(_, Barred, Earlier)),
    get_time(Now),
    Time is (Deadline - Now) * 1000,
    Time > 0,
    best_proof(game_interface, Node, [time(Time), barred(Barred)], Proof),
    _{value:win(_), move:Move} :< Proof.
