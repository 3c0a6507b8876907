:- module(game_plain_perft,
          [ plain_perft/3               % +Node, +Plies, -Count
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module('../../core/runtime/progress', [progress/2]).
:- use_module('../../solve/asking', [pending/3]).
:- use_module('../../solve/interface', [next_state/4]).
:- use_module('../views', [node_moves/2]).

/** <module> Counting sequences of moves without C
*/

max_remembered(2 000 000).

%!  plain_perft(+Node, +Plies:nonneg, -Count:nonneg) is det.
%
%   As count_sequences/4. A state that several sequences pass through is counted once. The
%   choices of a joint turn are one move together.

plain_perft(Node, Plies, Count) :-
    setup_call_cleanup(trie_new(Memo), count(Plies, Memo, Node, Count), trie_destroy(Memo)).

count(0, _, _, 1) :-
    !.
count(Plies, Memo, Node, Count) :-
    node_moves(Node, Moves),
    ( Moves = [_-Place|_], pending(Place, _, [_|_]) -> Below = Plies ; Below is Plies - 1 ),
    (   Below =:= 0
    ->  length(Moves, Count)
    ;   foldl(add_sequences(Below, Memo, Node), Moves, 0, Count)
    ).

add_sequences(Plies, Memo, Node, Move, Before, After) :-
    Move = _-State,
    variant_sha1(Plies-State, Key),
    (   trie_lookup(Memo, Key, Count)
    ->  true
    ;   progress(0, 0),
        next_state(game_interface, Node, Move, Next),
        count(Plies, Memo, Next, Count),
        max_remembered(Most),
        ( trie_property(Memo, value_count(Most)) -> true ; trie_insert(Memo, Key, Count) )
    ),
    After is Before + Count.
