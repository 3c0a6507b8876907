:- module(parlour_book_program,
          [ book_program/4              % +Game, +Module, +Defined, -Program
          ]).
:- use_module('../core/rules/fingerprint', [rules_are_pure/1, rules_fingerprint/2, rule_hook/2]).

/** <module> When the rule book of a built-in game may be compiled

The compiler reads a rule book's own clauses, and does not see the hooks that are wrapped round
them. So a game with a rule file stays in Prolog, unless that file only adds players.
*/

:- multifile parlour_builtins:game_expansion/3.

% Prolog is then asked about the state, and finds the words.
parlour_builtins:game_expansion(parlour_errors, bad_input(_, _), give_up).

%!  book_program(+Game:atom, +Module:atom, +Defined:list, -Program) is det.
%
%   Program is for compiled.pl, or `none`. The predicates Defined of Module ask Game's rule book.

book_program(Game, Module, Defined, Program) :-
    (   fingerprint(Game, Module, Fingerprint)
    ->  Check = parlour_book_program:fingerprint(Game, Module),
        Program = program(Module, Defined, Fingerprint, Check)
    ;   Program = none
    ).

% The build must not wait for a C compiler.
fingerprint(Game, Module, Fingerprint) :-
    \+ current_prolog_flag(parlour_saving, true),
    \+ is_hooked(Game),
    rules_are_pure(Game),
    rules_fingerprint(Game, Rules),
    variant_sha1(Module-Rules, Fingerprint).

is_hooked(Game) :-
    rule_hook(Game, Name/Arity),
    Name \== player,
    functor(Head, Name, Arity),
    clause(Game:Head, _).
