:- module(game_beliefs,
          [ check_views/5               % +Node, +Player, +Most, +Games, -Complete
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2, nextto/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2, pairs_values/2]).
:- use_module(library(random), [random_member/2, random_permutation/2]).
:- use_module('../../core/runtime/progress', [progress/2]).
:- use_module('../interface', [node_beside/4, node_path/2, node_state/2, place_view/4]).
:- use_module(knowledge, [turn_outcome/3]).
:- use_module(refusals, [unlike_moves/3]).

/** <module> Checking what a player sees

A *belief* is the set of states that a player, by all that they know, might be in. Their legal moves
must be the same in each. A game has far fewer beliefs than histories, so a small one can be checked
whole, even if it has three sides or no end.
*/

% A random game follows so many states of its belief, for at most so many turns.
max_followed(6).
max_turns(200).

%!  check_views(+Node, +Player, +Most:positive_integer, +Games:nonneg, -Complete:boolean) is det.
%
%   Visits beliefs of Player from Node on, breadth first, with about Most states in all. If those
%   are not Complete, it follows Games random games too, for up to as many states again.
%
%   @throws game_fault(Kind, State, Moves) for the first fault.

check_views(Node, Player, Most, Games, Complete) :-
    node_state(Node, State),
    node_path(Node, Path),
    place_view(Node, State-Path, Player, _),
    trie_new(Seen),
    Walk = walk(Node, Player, Seen, count(Most)),
    (   breadth_first([[State-Path]], Walk)
    ->  Complete = true
    ;   Complete = false,
        max_turns(Turns),
        Later = walk(Node, Player, Seen, count(Most)),
        ignore(forall(between(1, Games, _), follow(Turns, [State-Path], Later)))
    ).

breadth_first([], _) :-
    !.
breadth_first(Beliefs, Walk) :-
    foldl(add_new(Walk), Beliefs, Next, []),
    breadth_first(Next, Walk).

add_new(Walk, Belief, New, Rest) :-
    successors(Walk, Belief, Beliefs),
    arg(3, Walk, Seen),
    include(is_new(Seen), Beliefs, Unseen),
    append(Unseen, Rest, New).

is_new(Seen, Belief) :-
    pairs_keys(Belief, States),
    variant_sha1(States, Key),
    trie_insert(Seen, Key).

follow(Turns, Belief, Walk) :-
    successors(Walk, Belief, Beliefs),
    (   succ(Left, Turns), random_member(Next, Beliefs)
    ->  random_permutation(Next, Shuffled),
        max_followed(Most),
        length(Few, Most),
        ( append(Few, _, Shuffled) -> follow(Left, Few, Walk) ; follow(Left, Shuffled, Walk) )
    ;   true
    ).

% Each state of a belief comes with the moves that lead there. Fails once the states are used up.
successors(walk(Start, Player, _, Count), Belief, Beliefs) :-
    length(Belief, Size),
    Count = count(Before),
    Left is Before - Size,
    Left >= 0,
    nb_setarg(1, Count, Left),
    progress(0, 0),
    findall(Legal-Place-((Own-View)-(Next-Longer)),
            ( member(Place, Belief),
              Place = State-Path,
              node_beside(Start, State, Path, Node),
              turn_outcome(Node, Choices, Next),
              ( memberchk(chose(Player, Move, Legal), Choices) -> Own = [Move]
              ; Own-Legal = []-[]
              ),
              maplist(arg(2), Choices, Moves),
              append(Path, Moves, Longer),
              place_view(Start, Next-Longer, Player, View)
            ),
            Found),
    pairs_keys(Found, Menus),
    sort(1, @<, Menus, Distinct),
    forall(nextto([_|_]-(One-Way), _-(Other-OtherWay), Distinct),
           ( maplist(node_beside(Start), [One, Other], [Way, OtherWay], [Here, There]),
             unlike_moves(Player, Here, There)
           )),
    pairs_values(Found, Steps),
    keysort(Steps, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, Repeated),
    maplist(sort(1, @<), Repeated, Beliefs).
