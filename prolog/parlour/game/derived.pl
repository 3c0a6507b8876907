:- module(game_derived,
          [ derived_game/2              % +Clauses, -Game
          ]).
:- use_module(library(lists), [member/2]).

/** <module> Games that Parlour writes around a game file

Such a game calls the file's rules, and is judged, compiled and explored like any other.
*/

%!  derived_game(+Clauses:list, -Game:atom) is det.
%
%   The module Game has these Clauses, and is named after them.

derived_game(Clauses, Game) :-
    variant_sha1(Clauses, Hash),
    atom_concat(derived_, Hash, Game),
    with_mutex(game_derived, sig_atomic(define(Game, Clauses))).

define(Game, Clauses) :-
    (   current_module(Game), import_module(Game, system)
    ->  true
    ;   set_module(Game:base(system)),
        forall(member(Clause, Clauses), assertz(Game:Clause))
    ).
