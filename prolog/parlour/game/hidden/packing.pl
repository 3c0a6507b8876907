:- module(game_hidden_packing,
          [ equilibrium_text/3          % +Opening, +Profile, -Text
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../../solve/equilibrium', [profile_facts/2, set_path/3]).
:- use_module('../../solve/history', [advance/3, history_state/2, open_moves/2]).
:- use_module('../../solve/packed/table', [table_text/3]).
:- use_module('../interface', [node_path/2, node_pending/2]).
:- use_module('../setup', [own_state/2]).
:- use_module(choices, [choice_key/2, choice_shares/3, choice_values/4]).
:- use_module(outline, [node_after/3]).

/** <module> An equilibrium as a table of solve/packed/table.pl

The table has what choices.pl would say to each player, by what that player knows. An entry is
Footing-Values, as choice_values/4 gives them, with each move's place in place of the move.
*/

% The value of a move takes a pass over the whole tree, so a larger game gets only its mixes.
max_valued_sets(5000).

%!  equilibrium_text(+Opening, +Profile, -Text:string) is semidet.
%
%   Fails as table_text/3 does.

equilibrium_text(Opening, Profile, Text) :-
    profile_facts(Profile, Facts),
    get_dict(sets, Facts, Sets),
    max_valued_sets(Most),
    ( Sets =< Most -> Detail = values ; Detail = mixes ),
    trie_new(Seen),
    Last is Sets - 1,
    with_progress("Packing",
                  findall(Key-Entry,
                          ( between(0, Last, Set),
                            progress(Set, Sets),
                            at_set(Opening, Profile, Set, Turn),
                            within_turn(Turn, History),
                            choice_key(History, Key),
                            trie_insert(Seen, Key),
                            entry(Detail, Profile, History, Entry)
                          ),
                          Pairs)),
    own_state(Opening, Start),
    dict_pairs(Facts, _, Fields),
    table_text(equilibrium(Start, Fields), Pairs, Text).

at_set(Opening, Profile, Set, History) :-
    set_path(Profile, Set, Path),
    history_state(Opening, Node),
    node_after(Node, Path, There),
    node_path(There, Moves),
    foldl(play, Moves, Opening, History).

play(Move, History, Later) :-
    open_moves(History, Open),
    memberchk(Move-Next, Open),
    advance(History, Move-Next, Later).

within_turn(History, History).
within_turn(History, Within) :-
    open_moves(History, Open),
    member(Move, Open),
    advance(History, Move, Later),
    history_state(Later, Node),
    node_pending(Node, [_|_]),
    within_turn(Later, Within).

entry(values, Profile, History, Footing-Placed) :-
    choice_values(Profile, History, Values, Footing),
    open_moves(History, Open),
    maplist(placed(Open), Values, Placed).
entry(mixes, Profile, History, unvalued-Placed) :-
    choice_shares(Profile, History, Shares),
    findall(Place-choice(Share, 0, unknown),
            ( nth1(Place, Shares, Exact), Share is round(Exact * 1.0e7) / 1.0e7 ),
            Unsorted),
    sort(2, @>=, Unsorted, Placed).

placed(Open, Move-Value, Place-Value) :-
    once(nth1(Place, Open, Move)).
