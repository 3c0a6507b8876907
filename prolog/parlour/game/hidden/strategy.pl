:- module(game_strategy,
          [ strategy_row/4,             % +History, +Options, +Profile, -Row
            strategy_rows/4             % +History, +Options, +Profile, -Rows
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../solve/equilibrium', [fix_side/3, profile_facts/2, set_parts/5]).
:- use_module('../notation', [state_text/2]).
:- use_module('../setup', [history_module/2]).
:- use_module('../views', [move_text/3]).
:- use_module(choices, [combination/2]).

/** <module> A whole profile, as a row for each information set
*/

% More do not fit in memory as dicts. A file takes them one at a time.
max_rows(200 000).

%!  strategy_rows(+History, +Options:list, +Profile, -Rows:list(dict)) is det.
%!  strategy_row(+History, +Options:list, +Profile, -Row:dict) is nondet.
%
%   A row has the `player`, their latest `view`, the `history` of their views and own moves, whether
%   that view is `enough` to tell the set from the player's others, and the `mix`, with each `move`
%   and its `chance`. Rows are sorted by player and history, unless there are too many for that.
%   Partners who choose at once share a row, and their names and moves are joined by " + ".
%
%   Under players(_), a side has rows only where its own moves let it come, since a fixed player has
%   not been asked about the rest.

strategy_rows(History, Options, Profile, Rows) :-
    profile_facts(Profile, Facts),
    max_rows(Most),
    (   Facts.sets > Most
    ->  bad_input("The strategy has ~D rows, and the limit for JSON and the library is ~D. \c
                   parlour game solve --out FILE writes them all.", [Facts.sets, Most])
    ;   findall(Row, strategy_row(History, Options, Profile, Row), Rows)
    ).

strategy_row(History, Options, Profile, Row) :-
    history_module(History, Module),
    profile_facts(Profile, Facts),
    (   option(players(_), Options)
    ->  trie_new(Reached),
        forall(member(Side, Facts.sides), fix_side(Profile, Side, noted(Profile, Reached))),
        Listed = trie_gen(Reached)
    ;   Last is Facts.sets - 1,
        Listed = between(0, Last)
    ),
    trie_new(Views),
    forall(set(Profile-Listed, _, Players, _, [view(Seen)|_], _), count(Views, Players-view(Seen))),
    max_rows(Most),
    (   Facts.sets =< Most
    ->  findall(Who-Way-Number,
                ( set(Profile-Listed, Number, Who, _, Back, _), reverse(Back, Way) ), Keyed),
        msort(Keyed, Sorted),
        member(_-Set, Sorted)
    ;   true
    ),
    set(Profile-Listed, Set, Players, Menus, Known, Mix),
    Known = [Latest|_],
    ( trie_lookup(Views, Players-Latest, many) -> Enough = false ; Enough = true ),
    reverse(Known, InOrder),
    maplist(item_text(Module), InOrder, Past),
    item_text(Module, Latest, View),
    findall(Moves, combination(Menus, Moves), Combinations),
    maplist(mix_item(Module), Combinations, Mix, Items),
    joined(Players, Name),
    Row = _{player:Name, view:View, history:Past, enough:Enough, mix:Items}.

noted(Profile, Reached, Set, Mix) :-
    trie_update(Reached, Set, true),
    set_parts(Profile, Set, _, _, Mix).

set(Profile-Listed, Set, Players, Menus, Known, Mix) :-
    call(Listed, Set),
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
