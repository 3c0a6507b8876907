:- module(game_interface,
          [ start_node/3,               % +Module, +Settings, -Node
            node_at/4,                  % +Module, +State, +Moves, -Node
            node_beside/4,              % +Node, +State, +Moves, -Other
            node_state/2,               % +Node, -State
            node_pending/2,             % +Node, -Chosen
            node_secrets/2,             % +Node, ?Secrets
            node_view/3,                % +Node, +Player, -View
            node_module/2,              % +Node, -Module
            node_path/2,                % +Node, -Moves
            place_view/4,               % +Node, +Place, +Player, -View
            node_row/2,                 % +Node, -Row
            node_fault/2,               % +Node, +Kind
            without_moves/2             % +Node, -Bare
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [nth0/3, reverse/2]).
:- use_module('../core/io/json', [truth/2]).
:- use_module('../core/io/output', [aside/1]).
:- use_module('../solve/asking', [ask/3, ask_score/4, guarded/3, pending/3, size_fault/2]).
:- use_module('../solve/interface', [distinct_steps/2, game_defines/2, state_turn/3]).
:- use_module(notation, [state_text/2]).
:- use_module(purity,
              [ must_have_no_slips/1, must_not_be_random/1, note_helpers/2, rules_program/2,
                rules_purity/3
              ]).
:- autoload(parlour('game/hidden/secrets'), [game_secrets/3]).

/** <module> A game file behind the game interface, with every answer checked

Play and search go through this module, so that a faulty rule is a `game_fault/3` wherever it is
met. A state here is a node,

    node(Rules, Place, Path, Row)

in which Rules and Place are as ask/3 takes them, Path has the moves from the start, last first, and
Row is what the rules say of the state. A move is `Move-Next`, since a file may give one name to
several moves. Nothing here asks canonical/2, which only the solver can check.
*/

:- public result/2, turn/2, side/2, fast_moves/2, fast_move/3, weight/3, evaluate/3,
          search_key/2, graph_move/3, state_name/2, search_rules/2.

% views.pl, which is built on this module, names the moves, and solving.pl finds the sides.
:- multifile move_names/3, game_sides/3.

% A module of Parlour's own may have '$stands_for'/1. It then answers as that module does, and
% also where that one throws, which is where its compiled rules leave a state to Prolog.
judged_module(Module, Judged) :-
    ( game_defines(Module, '$stands_for'/1) -> Module:'$stands_for'(Judged) ; Judged = Module ).

%!  start_node(+Module:atom, +Settings:list, -Node) is det.

start_node(Module, Settings, Node) :-
    must_have_no_slips(Module),
    ( game_defines(Module, start/2) -> Start = start(Settings, State) ; Start = start(State) ),
    functor(Start, Name, Arity),
    guarded(Name/Arity, Module:Start, Outcome),
    ( Outcome == answered, ground(State) -> asking_way(Module, State, Way) ; true ),
    must_not_be_random(Module),
    (   Outcome = fails(_) -> throw(game_fault(no_start, _, []))
    ;   Outcome \== answered -> throw(game_fault(Outcome, _, []))
    ;   size_fault(State, Kind) -> throw(game_fault(Kind, _, []))
    ;   \+ ground(State) -> throw(game_fault(not_ground(start), State, []))
    ;   first_node(Module, Way, State, [], Node)
    ).

asking_way(Module, Start, Way) :-
    (   ( game_defines(Module, sees/3) ; game_defines(Module, choice/3) )
    ->  ( game_secrets(Module, Start, Secrets) -> Way = secret(Secrets) ; Way = ignore ),
        truth(Way == ignore, Helpers),
        note_helpers(Module, Helpers)
    ;   Way = ignore
    ).

%!  node_at(+Module:atom, +State, +Moves:list, -Node) is det.
%!  node_beside(+Node, +State, +Moves:list, -Other) is det.
%
%   Moves have led from the start to State. The first is for a game without secrets, and the second
%   for the game of Node.

node_at(Module, State, Moves, Node) :-
    first_node(Module, ignore, State, Moves, Node).

node_beside(node(Rules, _, _, _), State, Moves, Other) :-
    reverse(Moves, Path),
    node(Rules, State, Path, Other).

first_node(Module, Way, State, Moves, Node) :-
    judged_module(Module, Judged),
    ( rules_purity(Judged, rules, pure(_)) -> Times = once ; Times = twice ),
    node_beside(node(rules(Module, Way, Times), _, _, _), State, Moves, Node).

node(Rules, State, Path, Node) :-
    Node = node(Rules, State, Path, Row),
    ask(Rules, State, Row),
    ( Row = fault(Kind) -> node_fault(Node, Kind) ; true ).

%!  node_state(+Node, -State) is det.
%!  node_module(+Node, -Module:atom) is det.
%!  node_path(+Node, -Moves:list) is det.
%!  node_row(+Node, -Row) is det.
%!  node_fault(+Node, +Kind) is det.
%
%   The last throws a fault of that kind, here.

node_state(node(_, Place, _, _), State) :-
    pending(Place, State, _).

node_module(node(rules(Module, _, _), _, _, _), Module).

node_path(node(_, _, Path, _), Moves) :-
    reverse(Path, Moves).

node_row(node(_, _, _, Row), Row).

node_fault(Node, Kind) :-
    node_state(Node, State),
    node_path(Node, Moves),
    throw(game_fault(Kind, State, Moves)).

%!  node_secrets(+Node, ?Secrets:oneof([views,choices])) is semidet.
%!  node_pending(+Node, -Chosen:list(pair)) is det.
%!  node_view(+Node, +Player, -View) is det.
%!  place_view(+Node, +Place:pair, +Player, -View) is det.
%
%   A game with secrets has sees/3, or else hides only the choices of a joint turn. Chosen has
%   Player-Move for those that have been made on this turn. View is what sees/3 says, of Node or of
%   another State-Moves of its game.

node_secrets(node(rules(_, secret(Secrets), _), _, _, _), Secrets).

node_pending(node(_, Place, _, _), Chosen) :-
    pending(Place, _, Chosen).

place_view(node(Rules, _, _, _), State-Moves, Player, View) :-
    reverse(Moves, Path),
    node_view(node(Rules, State, Path, _), Player, View).

node_view(Node, Player, View) :-
    asked_view(Node, Player, View),
    (   Node = node(rules(_, _, twice), _, _, _), \+ asked_view(Node, Player, View)
    ->  node_fault(Node, unsteady)
    ;   true
    ).

asked_view(Node, Player, View) :-
    node_module(Node, Module),
    node_state(Node, State),
    guarded(sees/3, Module:sees(State, Player, Seen), Outcome),
    (   Outcome = fails(_) -> node_fault(Node, no_view(Player))
    ;   Outcome \== answered -> node_fault(Node, Outcome)
    ;   ground(Seen), acyclic_term(Seen) -> View = Seen
    ;   node_fault(Node, bad_answer(sees/3, Seen, "a view without variables"))
    ).

%!  without_moves(+Node, -Bare) is det.
%
%   Bare is cheap to keep, since it lacks the states that Node leads to. Play cannot go on from it.

without_moves(node(Rules, State, Path, Row), node(Rules, State, Path, Bare)) :-
    ( Row = turn(Side, _) -> Bare = turn(Side, []) ; Bare = Row ).

result(node(_, _, _, over(Result)), Result).

side(node(_, _, _, turn(Side, _)), Side).

turn(node(rules(Module, _, _), Place, _, turn(Side, _)), Player) :-
    (   game_defines(Module, team/2)
    ->  pending(Place, State, Chosen),
        aside(state_turn(Module, State, Turn)),
        ( is_list(Turn) -> length(Chosen, Count), nth0(Count, Turn, Player) ; Player = Turn )
    ;   Player = Side
    ).

search_key(node(_, State, _, _), State).

graph_move(Move, Next, Move-Next).

state_name(Node, Text) :-
    node_state(Node, State),
    state_text(State, Text).

% A move that is given twice is one move, and for chance twice as likely.
fast_moves(node(_, _, _, turn(_, Edges)), Moves) :-
    edge_moves(Edges, All),
    distinct_steps(All, Moves).

edge_moves([], []).
edge_moves([edge(Move, Next, _, _)|Edges], [Move-Next|Moves]) :-
    edge_moves(Edges, Moves).

weight(node(_, _, _, turn(_, Edges)), Move, Weight) :-
    foldl(add_weight(Move), Edges, 0, Weight).

add_weight(Wanted, edge(Move, Next, _, Weight), Before, After) :-
    ( Move-Next == Wanted -> After is Before + Weight ; After = Before ).

fast_move(node(Rules, _, Path, _), Move-Next, Node) :-
    node(Rules, Next, [Move|Path], Node).

evaluate(Node, Player, Score) :-
    arg(1, Node, Rules),
    node_state(Node, State),
    ask_score(Rules, State, Player, Row),
    ( Row = fault(Kind) -> node_fault(Node, Kind) ; Row = score(Score) ).

% C knows nothing of joint turns. With views it is given only random play, which looks at nothing.
search_rules(Node, search(rules(Asked, ignore, Times), Program, State, Before, Alone)) :-
    Node = node(rules(Asked, _, Times), State, _, _),
    \+ ( node_secrets(Node, _), game_defines(Asked, choice/3) ),
    judged_module(Asked, Module),
    node_path(Node, Before),
    rules_program(Module, Program),
    truth(\+ rules_purity(Module, search, pure(_)), Alone).
