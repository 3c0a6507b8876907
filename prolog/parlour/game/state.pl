:- module(game_state,
          [ game_moves/3,               % +Game, +Options, -State
            game_perft/4,               % +Game, +Plies, +Options, -Nodes
            history_dict/2,             % +History, -State
            naming_faults/2,            % +Histories, -Messages
            result_fields/2             % +History, -Fields
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2, sum_list/2]).
:- use_module('../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../solve/history', [history_result/2, history_state/2, history_turn/2]).
:- use_module('../solve/interface', [legal_moves/3, next_state/4, state_turn/3, weighted_moves/3]).
:- use_module(faults, [view_faults/3]).
:- use_module(file, [game_name/2]).
:- use_module(interface, [node_module/2, node_state/2]).
:- use_module(notation, [state_text/2]).
:- use_module(setup, [history_steps/2, with_game/4]).
:- use_module(views, [node_choices/2, node_grid/2, node_move_text/3, node_text/2]).

/** <module> What the rules say of a state
*/

:- predicate_options(game_moves/3, 2,
                     [set(any), moves(any), seed(integer), threads(positive_integer)]).
:- predicate_options(game_perft/4, 3, [pass_to(game_moves/3, 2)]).

%!  game_moves(+Game, +Options:list, -State:dict) is det.
%!  history_dict(+History, -State:dict) is det.
%
%   State has the game's `name`, the moves `played`, the `state` with its `text` and `grid`, whose
%   `turn` it is, the legal `moves` and their `choices`, the `result` and the `winner`.
%   `show_faults` says why any part of the drawing is missing.

game_moves(Game, Options, State) :-
    with_game(Game, Options, History, history_dict(History, Found)),
    State = Found.

history_dict(History, Dict) :-
    history_state(History, Node),
    node_module(Node, Module),
    game_name(Module, Name),
    history_steps(History, Steps),
    maplist(played, Steps, Played),
    node_state(Node, State),
    state_text(State, Term),
    node_text(Node, Text),
    ( node_grid(Node, Grid) -> true ; Grid = null ),
    ( history_turn(History, Player) -> atom_string(Player, Turn) ; Turn = null ),
    node_choices(Node, Choices),
    maplist(arg(1), Choices, Moves),
    ( Player == chance -> weighted_moves(game_interface, Node, Weighted) ; Weighted = [] ),
    maplist(choice_dict(Weighted), Choices, Dicts),
    view_faults([Node], _, Faults),
    result_fields(History, Result),
    put_dict(Result, _{ name:Name, played:Played, state:Term, text:Text, grid:Grid, turn:Turn,
                        moves:Moves, choices:Dicts, show_faults:Faults
                      },
             Dict).

played(Before-Move, _{move:Text, player:Name}) :-
    history_state(Before, Node),
    node_move_text(Node, Move, Text),
    history_turn(Before, Player),
    atom_string(Player, Name).

choice_dict(Weighted, choice(Text, Cells, Move), _{move:Text, cells:Pairs, chance:Chance}) :-
    maplist(cell_pair, Cells, Pairs),
    (   memberchk(Weight-Move, Weighted)
    ->  findall(Each, member(Each-_, Weighted), Weights),
        sum_list(Weights, Total),
        Chance is float(Weight rdiv Total)
    ;   Chance = null
    ).

cell_pair(Row-Column, Pair) :-
    maplist(line, [Row, Column], Pair).

line(Given, Number) :-
    ( var(Given) -> Number = null ; Number = Given ).

%!  naming_faults(+Histories:list, -Messages:list(string)) is det.
%
%   The `show_faults` of a result that names their moves, and draws nothing.

naming_faults(Histories, Messages) :-
    maplist(history_state, Histories, Nodes),
    view_faults(Nodes, show_move/2, Messages).

%!  result_fields(+History, -Fields:dict) is det.

result_fields(History, _{result:Kind, winner:Winner}) :-
    history_result(History, Result),
    (   Result = win(Name)
    ->  Kind = "win",
        atom_string(Name, Winner)
    ;   atom_string(Result, Kind),
        Winner = null
    ).

%!  game_perft(+Game, +Plies:nonneg, +Options:list, -Nodes:nonneg) is det.
%
%   Counts the sequences of exactly that many legal moves. A state that several of them pass through
%   is counted once and multiplied.

game_perft(Game, Plies, Options, Nodes) :-
    must_be(between(0, 1000), Plies),
    with_game(Game, Options, History,
              ( history_state(History, Node),
                setup_call_cleanup(trie_new(Counts),
                                   with_progress("Counting", count(Plies, Counts, Node, Found)),
                                   trie_destroy(Counts))
              )),
    Nodes = Found.

count(0, _, _, 1) :-
    !.
count(Plies, Counts, Node, Nodes) :-
    (   state_turn(game_interface, Node, _)
    ->  legal_moves(game_interface, Node, Moves),
        Below is Plies - 1,
        foldl(add_sequences(Below, Counts, Node), Moves, 0, Nodes)
    ;   Nodes = 0
    ).

add_sequences(0, _, _, _, Before, After) :-
    !,
    After is Before + 1.
add_sequences(Plies, Counts, Node, Move, Before, After) :-
    Move = _-State,
    variant_sha1(Plies-State, Key),
    (   trie_lookup(Counts, Key, Nodes)
    ->  true
    ;   progress(0, 0),
        next_state(game_interface, Node, Move, Next),
        count(Plies, Counts, Next, Nodes),
        max_remembered(Most),
        ( trie_property(Counts, value_count(Most)) -> true ; trie_insert(Counts, Key, Nodes) )
    ),
    After is Before + Nodes.

max_remembered(2 000 000).
