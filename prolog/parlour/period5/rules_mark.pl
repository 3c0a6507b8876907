:- module(period5_rules_mark,
          [ rules_mark/2,               % +Game, ?Mark
            unusual_rules_mark/2,       % +Game, -Mark
            usual_rules/1               % +Game
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/io/cache', [cached/4]).
:- use_module('../core/rules/engine', [as_restated/2]).
:- use_module('../core/rules/rule_books', [rule_book_predicate/2, written_fingerprint/2]).
:- use_module(hooks, [game_replaced/0]).
:- use_module(tables, [repetition_limit/1, rule_tables/2]).

/** <module> The checksum by which a saved game names its rules
*/

% The marks of the rules as they are shipped. A game played by those is saved without one.
usual_mark(game(4, standard), 'b02aefb6').
usual_mark(game(4, iggc), 'a809fdde').
usual_mark(game(5, standard), 'b1f89ae5').
usual_mark(game(5, iggc), '5fabe381').

%!  usual_rules(+Game) is semidet.
%!  unusual_rules_mark(+Game, -Mark:atom) is semidet.
%
%   A game is marked if a hook or an edit may change how it goes.

usual_rules(Game) :-
    rules_mark(Game, Mark),
    usual_mark(Game, Mark).

unusual_rules_mark(Game, Mark) :-
    ( game_replaced -> true ; \+ usual_rules(Game) ),
    rules_mark(Game, Mark).

%!  rules_mark(+Game, ?Mark:atom) is semidet.
%
%   FNV-1a of the tables' numbers and switches, which no release of Prolog can change, and then of
%   any change to the rules that the tables do not show.

rules_mark(Game, Mark) :-
    cached(period5, mark(Game), new_mark(Game), Known),
    Mark = Known.

new_mark(Game, Mark) :-
    rule_tables(Game, tables(Size, PieceRays, CubeRays, WinningSets, Lock, Bar)),
    foldl(hash_lists, [PieceRays, CubeRays, WinningSets], 0x811c9dc5, Hash0),
    findall(Change, untabulated_change(Change), Changes),
    atomic_list_concat([Size, Lock, Bar|Changes], Words),
    atom_codes(Words, Codes),
    foldl(hash_byte, Codes, Hash0, Hash),
    format(atom(Mark), "~|~`0t~16r~8+", [Hash]).

untabulated_change(Count) :-
    ( repetition_limit(Count) -> Count =\= 3 ; Count = never ).
untabulated_change(Fingerprint) :-
    \+ as_restated(period5, moves),
    setof(Written, Head^( rule_book_predicate(period5_rules, Head),
                          written_fingerprint(period5_rules:Head, Written)
                        ),
          Fingerprints),
    member(Fingerprint, Fingerprints).

hash_lists(Lists, Hash0, Hash) :-
    foldl(hash_cells, Lists, Hash0, Hash1),
    hash_byte(1, Hash1, Hash).

hash_cells([], Hash0, Hash) :-
    hash_byte(0, Hash0, Hash).
hash_cells([Row-Column|Cells], Hash0, Hash) :-
    hash_byte(10 * Row + Column, Hash0, Hash1),
    hash_cells(Cells, Hash1, Hash).

hash_byte(Byte, Hash0, Hash) :-
    Hash is ((Hash0 xor Byte) * 0x01000193) /\ 0xffffffff.
