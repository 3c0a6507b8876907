:- module(game_strategy,
          [ strategy_row/3,             % +History, +Profile, -Row
            strategy_rows/3             % +History, +Profile, -Rows
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../solve/equilibrium', [profile_facts/2, set_parts/5]).
:- use_module('../notation', [state_text/2]).
:- use_module('../setup', [history_module/2]).
:- use_module('../views', [move_text/3]).
:- use_module(choices, [combination/2]).

/** <module> A whole profile, as a row for each information set
*/

% More do not fit in memory as dicts. A file takes them one at a time.
max_rows(200 000).

%!  strategy_rows(+History, +Profile, -Rows:list(dict)) is det.
%!  strategy_row(+History, +Profile, -Row:dict) is nondet.
%
%   A row has the `player`, their latest `view`, the `history` of their views and own moves, whether
%   that view is `enough` to tell the set from the player's others, and the `mix`, with each `move`
%   and its `chance`. Rows are sorted by player and history, unless there are too many for that.
%   Partners who choose at once share a row, and their names and moves are joined by " + ".

strategy_rows(History, Profile, Rows) :-
    profile_facts(Profile, Facts),
    max_rows(Most),
    (   Facts.sets > Most
    ->  bad_input("The strategy has ~D rows, and the limit for JSON and the library is ~D. \c
                   parlour game solve --out FILE writes them all.", [Facts.sets, Most])
    ;   findall(Row, strategy_row(History, Profile, Row), Rows)
    ).

strategy_row(History, Profile, Row) :-
    history_module(History, Module),
    trie_new(Views),
    forall(set(Profile, _, Players, _, [view(Last)|_], _), count(Views, Players-view(Last))),
    profile_facts(Profile, Facts),
    max_rows(Most),
    (   Facts.sets =< Most
    ->  findall(Who-Way-Number, ( set(Profile, Number, Who, _, Back, _), reverse(Back, Way) ),
                Keyed),
        msort(Keyed, Sorted),
        member(_-Set, Sorted)
    ;   true
    ),
    set(Profile, Set, Players, Menus, Known, Mix),
    Known = [Latest|_],
    ( trie_lookup(Views, Players-Latest, many) -> Enough = false ; Enough = true ),
    reverse(Known, InOrder),
    maplist(item_text(Module), InOrder, Past),
    item_text(Module, Latest, View),
    findall(Moves, combination(Menus, Moves), Combinations),
    maplist(mix_item(Module), Combinations, Mix, Items),
    joined(Players, Name),
    Row = _{player:Name, view:View, history:Past, enough:Enough, mix:Items}.

set(Profile, Set, Players, Menus, Known, Mix) :-
    profile_facts(Profile, Facts),
    Last is Facts.sets - 1,
    between(0, Last, Set),
    set_parts(Profile, Set, Menus, Known, Mix),
    pairs_keys(Menus, Players).

count(Views, Key) :-
    ( trie_lookup(Views, Key, _) -> trie_update(Views, Key, many) ; trie_insert(Views, Key, one) ).

item_text(Module, Item, Text) :-
    (   Item = move(Move)
    ->  move_text(Module, Move, Name),
        string_concat("plays ", Name, Text)
    ;   arg(1, Item, Term),
        state_text(Term, Text)
    ).

mix_item(Module, Combination, Chance, _{move:Text, chance:Chance}) :-
    pairs_values(Combination, Moves),
    maplist(move_text(Module), Moves, Texts),
    joined(Texts, Text).

joined(Items, Text) :-
    atomic_list_concat(Items, ' + ', Atom),
    atom_string(Atom, Text).
