:- module(game_hidden_packing,
          [ equilibrium_text/3          % +Opening, +Profile, -Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [nth0/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../../solve/equilibrium', [profile_facts/2, set_knowledge/3, set_parts/5]).
:- use_module('../../solve/history', [history_state/2]).
:- use_module('../../solve/interface', [player_side/3]).
:- use_module('../../solve/packed/table', [table_text/3]).
:- use_module('../interface', [node_module/2, node_secrets/2, node_state/2]).
:- use_module(choices, [footing/4, move_worth/6]).

/** <module> An equilibrium as a table of solve/packed/table.pl

The table has each information set under Chooser-Known, as find_set/4 takes them. An entry is
set(Menus, Mix, Footing, Worths), with what set_parts/5, footing/4 and move_worth/6 give.
*/

% The worth of a move takes a pass over the whole tree, so a larger game gets only its mixes.
max_valued_sets(5000).

%!  equilibrium_text(+Opening, +Profile, -Text:string) is semidet.
%
%   Fails as table_text/3 does.
%
%   @error bad_input if partners with views of their own choose at once.

equilibrium_text(Opening, Profile, Text) :-
    history_state(Opening, Node),
    profile_facts(Profile, Facts),
    get_dict(sets, Facts, Sets),
    Last is Sets - 1,
    with_progress("Packing",
                  findall(Pair,
                          ( between(0, Last, Set),
                            progress(Set, Sets),
                            entry(Node, Profile-Facts, Set, Pair)
                          ),
                          Pairs)),
    node_state(Node, Start),
    dict_pairs(Facts, _, Fields),
    table_text(equilibrium(Start, Fields), Pairs, Text).

entry(Node, Profile-Facts, Set, (Chooser-Known)-Entry) :-
    set_parts(Profile, Set, Menus, _, Mix),
    set_knowledge(Profile, Set, Known),
    Menus = [Player-_|Partners],
    node_module(Node, Module),
    player_side(Module, Player, Side),
    (   \+ node_secrets(Node, views) -> Chooser = Side
    ;   Partners == [] -> Chooser = Player
    ;   bad_input("Partners choose at once by views of their own, which a site cannot hold.", [])
    ),
    max_valued_sets(Most),
    (   Facts.sets =< Most
    ->  footing(Profile, Node, Set, Footing),
        findall(Worth,
                ( nth0(Number, Mix, _),
                  move_worth(Profile-Facts, Side, Set, Footing, Number, Worth)
                ),
                Worths),
        Entry = set(Menus, Mix, Footing, Worths)
    ;   maplist(rounded, Mix, Short),
        Entry = set(Menus, Short, unvalued, [])
    ).

rounded(Chance, Short) :-
    Short is round(Chance * 1.0e7) / 1.0e7.
