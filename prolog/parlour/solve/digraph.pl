:- module(parlour_digraph,
          [ components/3,               % +Roots, :Targets, -Components
            attractor/2,                % +Nodes, -Ranks
            rank/3,                     % +Ranks, +Node, ?Rank
            end_components/2            % +Nodes, -Members
          ]).
:- use_module(library(apply), [convlist/3, foldl/4, include/3, maplist/2, maplist/3, maplist/4]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [member/2, same_length/2]).

/** <module> Walks over a small directed graph, whose nodes are integers or atoms
*/

:- set_prolog_flag(optimise, true).

:- meta_predicate components(+, 2, -).

%!  components(+Roots:list, :Targets, -Components:list(list)) is det.
%
%   The strongly connected components that Roots reach, by Tarjan's algorithm, where
%   call(Targets, Node, Nodes) gives the edges. They lead only to the same component or an earlier
%   one, and within one, mostly to earlier members.

components(Roots, Targets, Components) :-
    trie_new(Low),
    foldl(visit(Targets, Low), Roots, search(0, [], Components), search(_, [], [])),
    trie_destroy(Low).

% Low has the lowest number that each node reaches, and `inf` once it is in a component.
visit(Targets, Low, Node, Search0, Search) :-
    (   \+ trie_lookup(Low, Node, _)
    ->  Search0 = search(Count, Waiting0, Found0),
        Number is Count + 1,
        trie_update(Low, Node, Number),
        call(Targets, Node, Nexts),
        foldl(follow(Targets, Low, Node), Nexts, search(Number, Waiting0, Found0), Search1),
        Search1 = search(Last, Waiting1, Found1),
        (   trie_lookup(Low, Node, Number)
        ->  take_component([Node|Waiting1], Low, Number, [], Component, Waiting),
            Found1 = [Component|Found],
            Search = search(Last, Waiting, Found)
        ;   Search = search(Last, [Node|Waiting1], Found1)
        )
    ;   Search = Search0
    ).

follow(Targets, Low, Node, Next, Search0, Search) :-
    visit(Targets, Low, Next, Search0, Search),
    trie_lookup(Low, Next, Reached),
    trie_lookup(Low, Node, Own),
    ( Reached \== inf, Reached < Own -> trie_update(Low, Node, Reached) ; true ).

take_component(Waiting0, Low, Number, Taken, Component, Waiting) :-
    (   Waiting0 = [Node|Rest],
        trie_lookup(Low, Node, Reached),
        Reached >= Number
    ->  trie_update(Low, Node, inf),
        take_component(Rest, Low, Number, [Node|Taken], Component, Waiting)
    ;   Component = Taken,
        Waiting = Waiting0
    ).

%!  attractor(+Nodes:list(pair), -Ranks) is det.
%!  rank(+Ranks, +Node, ?Rank) is semidet.
%
%   Goes backwards from the exits, which are the targets that are not among the Nodes, and have the
%   rank 0. A Node-any(Targets) gets its rank, which is one higher, with the first of its targets,
%   and a Node-all(Targets) with the last. The nodes that are left have the rank `inf`.

attractor(Nodes, Ranks) :-
    maplist(new_cell, Nodes, Cells, Pairs),
    list_to_assoc(Pairs, Ranks),
    maplist(wait_for_targets(Ranks), Nodes, Cells),
    include(is_ready, Cells, Ready),
    give_ranks(Ready, 1).

rank(Ranks, Node, Rank) :-
    ( get_assoc(Node, Ranks, Cell) -> arg(3, Cell, Rank) ; Rank = 0 ).

% A cell has how many more targets need a rank, the cells that wait for its own, and that rank.
new_cell(Node-_, Cell, Node-Cell) :-
    Cell = cell(_, [], inf).

wait_for_targets(Ranks, _-Ways, Cell) :-
    arg(1, Ways, Targets),
    convlist(entry(Ranks), Targets, Inside),
    (   Ways = all(_) -> length(Inside, Needed)
    ;   same_length(Inside, Targets) -> Needed = 1
    ;   Needed = 0
    ),
    setarg(1, Cell, Needed),
    maplist(add_source(Cell), Inside).

entry(Assoc, Key, Value) :-
    get_assoc(Key, Assoc, Value).

add_source(Source, Cell) :-
    arg(2, Cell, Sources),
    setarg(2, Cell, [Source|Sources]).

is_ready(cell(0, _, _)).

give_ranks([], _) :-
    !.
give_ranks(Ready, Rank) :-
    foldl(give_rank(Rank), Ready, Next, []),
    Higher is Rank + 1,
    give_ranks(Next, Higher).

give_rank(Rank, Cell, Ready, Later) :-
    setarg(3, Cell, Rank),
    arg(2, Cell, Sources),
    foldl(tell, Sources, Ready, Later).

tell(Cell, Ready, Later) :-
    arg(1, Cell, Needed),
    Fewer is Needed - 1,
    setarg(1, Cell, Fewer),
    ( Fewer =:= 0 -> Ready = [Cell|Later] ; Ready = Later ).

%!  end_components(+Nodes:list(pair), -Members:list) is det.
%
%   The nodes that lie in a set in which a lone player can go round for ever. Nodes say what forces
%   play out, as for attractor/2: all of the player's moves, or any move of chance. What is forced
%   out is dropped, and the rest is split into strongly connected components, until one is left.

end_components(Nodes, Members) :-
    attractor(Nodes, Ranks),
    findall(Node, ( member(Node-_, Nodes), rank(Ranks, Node, inf) ), Kept),
    list_to_assoc(Nodes, Ways),
    components(Kept, kept_targets(Ways, Ranks), Parts),
    (   Parts = [Members]
    ->  true
    ;   findall(Member,
                ( member(Part, Parts),
                  findall(Node-Own, ( member(Node, Part), get_assoc(Node, Ways, Own) ), Fewer),
                  end_components(Fewer, Found),
                  member(Member, Found)
                ),
                Members)
    ).

kept_targets(Ways, Ranks, Node, Kept) :-
    get_assoc(Node, Ways, Own),
    arg(1, Own, Targets),
    findall(Target, ( member(Target, Targets), rank(Ranks, Target, inf) ), Kept).
