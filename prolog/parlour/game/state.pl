:- module(game_state,
          [ state_dict/3,               % +History, +Options, -State
            perft/4                     % +Plies, +History, +Options, -Nodes
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2, sum_list/2]).
:- use_module('../analysis/fields', [move_name/3, result_fields/2, turn_name/2]).
:- use_module('../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../solve/history', [history_state/2, history_steps/2]).
:- use_module('../solve/interface', [legal_moves/3, next_state/4, state_turn/3, weighted_moves/3]).
:- use_module(faults, [view_faults/3]).
:- use_module(file, [game_name/2]).
:- use_module(interface, [node_module/2, node_state/2]).
:- use_module(notation, [state_text/2]).
:- use_module(views, [node_choices/2, node_grid/2, node_text/2]).

/** <module> What the rules say of a state
*/

%!  state_dict(+History, +Options:list, -State:dict) is det.
%
%   State has the game's `name`, the moves `played`, the `state` with its `text` and `grid`, whose
%   `turn` it is, the legal `moves` and their `choices`, the `result` and the `winner`.
%   `show_faults` says why any part of the drawing is missing.

state_dict(History, _, Dict) :-
    history_state(History, Node),
    node_module(Node, Module),
    game_name(Module, Name),
    history_steps(History, Steps),
    maplist(played, Steps, Played),
    node_state(Node, State),
    state_text(State, Term),
    node_text(Node, Text),
    ( node_grid(Node, Grid) -> true ; Grid = null ),
    turn_name(History, Turn),
    node_choices(Node, Choices),
    maplist(arg(1), Choices, Moves),
    ( Turn == "chance" -> weighted_moves(game_interface, Node, Weighted) ; Weighted = [] ),
    maplist(choice_dict(Weighted), Choices, Dicts),
    view_faults([Node], _, Faults),
    result_fields(History, Result),
    put_dict(Result, _{ name:Name, played:Played, state:Term, text:Text, grid:Grid, turn:Turn,
                        moves:Moves, choices:Dicts, show_faults:Faults
                      },
             Dict).

played(Before-Move, _{move:Text, player:Name}) :-
    move_name(Before, Move, Text),
    turn_name(Before, Name).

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

%!  perft(+Plies:nonneg, +History, +Options:list, -Nodes:nonneg) is det.
%
%   Counts the sequences of exactly that many legal moves. A state that several of them pass through
%   is counted once and multiplied.

perft(Plies, History, _, Nodes) :-
    must_be(between(0, 1000), Plies),
    history_state(History, Node),
    setup_call_cleanup(trie_new(Counts),
                       with_progress("Counting", count(Plies, Counts, Node, Nodes)),
                       trie_destroy(Counts)).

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
