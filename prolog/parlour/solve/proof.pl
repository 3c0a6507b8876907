:- module(parlour_proof,
          [ move_proofs/5,              % +Game, +State, +Options, -Values, -Depth
            best_proof/4                % +Game, +State, +Options, -Proof
          ]).
:- use_module(library(apply), [foldl/5, maplist/4]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../core/runtime/native', [machine_free_memory/1, native_predicates/1]).
:- use_module(interface, [legal_moves/3, next_state/4]).
:- use_module(team, [with_team/5]).

/** <module> Proving values without listing every state

c/search/proof/ does the work. A value is for the player to move: win(Plies), loss(Plies), `draw` or
`unknown`. Plies is exact, or else `null`. Both predicates need a player to be to move, and fail if
the game cannot be searched in C. Their options are:

  - time(Milliseconds), by default without limit;
  - max_memory(Bytes), by default 256 MiB, or with long(true) 1.5 GiB, but at most half of what is
    free;
  - first_round(Nodes): how much one thread searches before the others join it.
*/

:- native_predicates([c_prove/4]).

%!  move_proofs(+Game:atom, +State, +Options:list, -Values:list(pair), -Depth:nonneg) is semidet.
%
%   Move-Value for each legal move. Every win and loss within Depth plies is found. With the option
%   depth(Plies) no longer one is, and only a move that ends the game is called a draw.

move_proofs(Game, State, Options, Values, Depth) :-
    searched(each_move, Game, State, Options, Values, proof(_, _, Depth, _, _, _, _)).

%!  best_proof(+Game:atom, +State, +Options:list, -Proof:dict) is semidet.
%
%   Proof has the `value` of State, and a `move` that has that value, or `none`. It is the first in
%   the rules' order that does, and is not known to win more slowly or lose sooner. Also:
%
%     - `line`: every move of a lone player's shortest win, or else [];
%     - `nodes`, and `depth`: there is no other win or loss within so many plies;
%     - `rival`: the other side, as it was first met: player(Name), winner(Name) or `none`;
%     - `stranger`: the same for a third name, or `chance`. To meet one ends the search;
%     - `out_of_memory`: whether a line of play grew too long to follow.
%
%   The option barred(States) makes draws of these states, given as the rules know them.

best_proof(Game, State, Options, Proof) :-
    searched(best_move, Game, State, Options, Values,
             proof(_, Indices, Depth, Nodes, Rival, Stranger, Full)),
    (   member(Move-Value, Values), Value \== unknown -> true ; Move-Value = none-unknown ),
    foldl(indexed_move(Game), Indices, Line, State, _),
    Proof = _{ value:Value, move:Move, line:Line, nodes:Nodes, depth:Depth, rival:Rival,
               stranger:Stranger, out_of_memory:Full
             }.

indexed_move(Game, Index, Move, State, Next) :-
    legal_moves(Game, State, Moves),
    nth0(Index, Moves, Move),
    next_state(Game, State, Move, Next).

searched(Aim, Game, State, Options, Values, Proof) :-
    get_time(Now),
    option(time(Time), Options, 1.0e15),
    Deadline is Now + Time / 1000,
    with_team(Game, State, Deadline, Team, search(Team, Aim, Deadline, Options, Proof)),
    legal_moves(Game, State, Moves),
    arg(1, Proof, Found),
    maplist(move_value, Moves, Found, Values).

search(Team, Aim, Deadline, Options, Proof) :-
    option(depth(Depth), Options, 0),
    option(first_round(Nodes), Options, 1000),
    option(barred(Barred), Options, []),
    (   option(max_memory(Given), Options)
    ->  Memory is min(Given, 1 << 62)
    ;   machine_free_memory(Free),
        ( option(long(true), Options) -> Mebibytes = 1536 ; Mebibytes = 256 ),
        Memory is min(Mebibytes << 20, Free // 2)
    ),
    get_time(Now),
    Left is max(0, round((Deadline - Now) * 1000)),
    c_prove(Team, request(Aim, Depth, Left, Memory, Nodes), Barred, Proof).

move_value(Move, Kind-Length, Move-Value) :-
    (   memberchk(Kind, [win, loss])
    ->  ( Length =:= 0 -> Plies = null ; Plies = Length ),
        Value =.. [Kind, Plies]
    ;   Value = Kind
    ).
