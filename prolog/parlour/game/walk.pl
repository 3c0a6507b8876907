:- module(game_walk,
          [ walk/6,                     % +Order, +Start, :Enter, -Visits, -Count, -Complete
            first_trap/2,               % +Visits, -Node
            seen_movers/2,              % +Start, -Movers
            may_choose/2                % +Module, +Name
          ]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(assoc), [del_assoc/4, list_to_assoc/2]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../solve/digraph', [attractor/2, rank/3]).
:- use_module('../solve/interface', [legal_moves/3, next_state/4]).
:- use_module(interface, [node_path/2, node_row/2, node_state/2]).
:- use_module(purity, [rules_purity/3]).

/** <module> What a walk can tell of a game that may be too large to explore

A file does not list its players. One who is seen to move is a player, but only the whole game, or
the text of turn/2, can show that someone is not.
*/

:- meta_predicate walk(+, +, 4, -, -, -).

%!  walk(+Order:oneof([breadth,depth]), +Start, :Enter, -Visits:list, -Count:positive_integer,
%!       -Complete:boolean) is det.
%
%   Goes from the node Start to Count states, and to each new one by call(Enter, SoFar, Node, Move,
%   Next). That gives its node, or `faulty` to pass it over, or fails to leave the walk incomplete.
%   Visits has visit(Key, Keys, Node) for each node, with the keys of the states that it leads to.

walk(Order, Start, Enter, Visits, Count, Complete) :-
    node_state(Start, State),
    variant_sha1(State, Key),
    trie_new(Seen),
    trie_insert(Seen, Key),
    visit(Start, Key, End-End, walk(Order, Enter, Seen, Complete), Visits),
    trie_property(Seen, value_count(Count)).

% The agenda is open at its end. It holds steps, so a state is asked about only when it is visited.
visit(faulty, _, Agenda, Walk, Visits) :-
    !,
    visit_next(Agenda, Walk, Visits).
visit(Node, Key, Agenda-End, Walk, [visit(Key, Keys, Node)|Visits]) :-
    ( node_row(Node, turn(_, _)) -> legal_moves(game_interface, Node, Moves) ; Moves = [] ),
    maplist(step(Node), Moves, Keys, Steps),
    (   arg(1, Walk, depth)
    ->  append(Steps, Agenda, Next), visit_next(Next-End, Walk, Visits)
    ;   append(Steps, Later, End), visit_next(Agenda-Later, Walk, Visits)
    ).

step(Node, Move-State, Key, step(Key, Node, Move-State)) :-
    variant_sha1(State, Key).

visit_next(Agenda-End, Walk, Visits) :-
    Walk = walk(_, Enter, Seen, Complete),
    (   Agenda == End
    ->  Visits-Complete = []-true
    ;   Agenda = [step(Key, _, _)|Rest], trie_lookup(Seen, Key, _)
    ->  visit_next(Rest-End, Walk, Visits)
    ;   Agenda = [step(Key, Node, Move)|Rest],
        trie_property(Seen, value_count(Count)),
        call(Enter, Count, Node, Move, Next)
    ->  trie_insert(Seen, Key),
        visit(Next, Key, Rest-End, Walk, Visits)
    ;   Visits-Complete = []-false
    ).

%!  first_trap(+Visits:list, -Node) is semidet.
%
%   Node leads neither to a result nor to a state that was not visited. It lies where play goes
%   round, since that is where a result is missing.

first_trap(Visits, Node) :-
    findall(Key-any(Keys), ( member(visit(Key, Keys, _), Visits), Keys \== [] ), Nodes),
    attractor(Nodes, Ranks),
    once(( member(First-_, Nodes), rank(Ranks, First, inf) )),
    list_to_assoc(Nodes, Unseen),
    first_repeated(First, Unseen, Repeated),
    memberchk(visit(Repeated, _, Node), Visits).

first_repeated(Key, Unseen, Repeated) :-
    (   del_assoc(Key, Unseen, any([Next|_]), Others)
    ->  first_repeated(Next, Others, Repeated)
    ;   Repeated = Key
    ).

%!  seen_movers(+Start, -Movers:list) is det.
%
%   Those who move near the node Start or along its first lines of play, `chance` included, in the
%   order of their first moves. A fault ends the walk, and is left for whoever meets it.

seen_movers(Start, Movers) :-
    findall(Plies-Mover,
            ( member(Order, [breadth, depth]),
              statistics(inferences, Began),
              walk(Order, Start, glance(Began), Visits, _, _),
              member(visit(_, _, Node), Visits),
              node_row(Node, turn(Mover, _)),
              node_path(Node, Moves),
              length(Moves, Plies)
            ),
            Found),
    keysort(Found, InOrder),
    pairs_values(InOrder, Repeated),
    list_to_set(Repeated, Movers).

% Slow rules get a shorter walk, but never too short for a round of the table.
glance(Began, Visited, Node, Move, Next) :-
    statistics(inferences, Now),
    ( Visited =< 12 -> true ; Visited =< 150, Now - Began < 5 000 000 ),
    catch(next_state(game_interface, Node, Move, Next), game_fault(_, _, _), fail).

%!  may_choose(+Module:atom, +Name) is semidet.
%
%   Fails if the heads of turn/2 show that it is never Name's turn.

may_choose(Module, Name) :-
    ( rules_purity(Module, rules, impure(_)) -> true ; \+ \+ clause(Module:turn(_, Name), _) ).
