:- module(parlour_rule_books,
          [ declare_rule_book/2,        % +Game, +Module
            rule_book/2,                % ?Game, ?Module
            rule_book_loads/2,          % +Module, -Count
            rule_book_predicate/2,      % +Module, ?Head
            written_fingerprint/2,      % +Module:Head, -Fingerprint
            watch_module/1,             % +Module
            module_fingerprint/2        % +Module, -Fingerprint
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../games', [game/1]).

/** <module> A fingerprint of each predicate of a rule book, as it was loaded

The clauses are noted as the compiler reads them, at every load and so after `make.` too. clause/2
would not do: what it gives back depends on the version of SWI-Prolog and on the libraries loaded.
*/

:- dynamic
    rule_book/2,
    watched/1,                          % Module
    reading/3,                          % Module, Name/Arity, Text of a clause
    loads/2,                            % Module, Count
    written/2.                          % Module, list of Name/Arity-Fingerprint
:- volatile reading/3.

%!  rule_book(?Game:atom, ?Module:atom) is nondet.

:- forall(( game(Game), atom_concat(Game, '_rules', Module), \+ rule_book(Game, Module) ),
          assertz(rule_book(Game, Module))).

%!  declare_rule_book(+Game:atom, +Module:atom) is det.
%!  watch_module(+Module:atom) is det.
%
%   Module gets fingerprints. If it was consulted before this one, it is loaded again to be read.

declare_rule_book(Game, Module) :-
    ( rule_book(Game, Module) -> true ; assertz(rule_book(Game, Module)) ),
    watch_module(Module).

watch_module(Module) :-
    ( watched(Module) -> true ; assertz(watched(Module)) ),
    (   \+ written(Module, _),
        module_property(Module, file(File))
    ->  load_files(File, [if(true), imports([])])
    ;   true
    ).

%!  rule_book_loads(+Module:atom, -Count:nonneg) is det.

rule_book_loads(Module, Count) :-
    ( loads(Module, Loads) -> Count = Loads ; Count = 0 ).

%!  rule_book_predicate(+Module:atom, ?Head:callable) is nondet.

rule_book_predicate(Module, Head) :-
    current_predicate(Name, Module:Head),
    \+ predicate_property(Module:Head, imported_from(_)),
    \+ sub_atom(Name, 0, _, _, $),
    \+ sub_atom(Name, 0, _, _, '__aux').

%!  written_fingerprint(+Predicate:callable, -Fingerprint:atom) is semidet.
%
%   Twelve hexadecimal digits for the clauses of `Module:Head`, the same on every machine. Layout,
%   comments and the names of variables do not count. Fails unless the rule book alone defines it.

written_fingerprint(Module:Head, Fingerprint) :-
    written(Module, Fingerprints),
    functor(Head, Name, Arity),
    memberchk(Name/Arity-Found, Fingerprints),
    module_property(Module, file(File)),
    predicate_property(Module:Head, file(File)),
    \+ predicate_property(Module:Head, dynamic),
    \+ predicate_property(Module:Head, multifile),
    \+ predicate_property(Module:Head, tabled),
    Fingerprint = Found.

%!  module_fingerprint(+Module:atom, -Fingerprint:atom) is det.
%
%   One fingerprint for all the predicates of Module.

module_fingerprint(Module, Fingerprint) :-
    findall(Written,
            ( rule_book_predicate(Module, Head),
              ( written_fingerprint(Module:Head, Written) -> true ; Written = none )
            ),
            Fingerprints),
    msort(Fingerprints, Sorted),
    hash(Sorted, Fingerprint).

notice(Module, end_of_file) :-
    !,
    findall(Indicator-Text, retract(reading(Module, Indicator, Text)), Clauses),
    keysort(Clauses, Sorted),
    group_pairs_by_key(Sorted, Predicates),
    findall(Indicator-Hash, ( member(Indicator-Texts, Predicates), hash(Texts, Hash) ), Hashes),
    retractall(written(Module, _)),
    assertz(written(Module, Hashes)),
    ( retract(loads(Module, Before)) -> Count is Before + 1 ; Count = 1 ),
    assertz(loads(Module, Count)).
notice(Module, Clause) :-
    defines(Clause, Indicator),
    with_output_to(string(Text), \+ \+ ( numbervars(Clause, 0, _), spell(Clause) )),
    assertz(reading(Module, Indicator, Text)).

defines((:- _), _) :- !, fail.
defines((Head :- _), Indicator) :- !, defines(Head, Indicator).
defines((Head => _), Indicator) :- !, defines(Head, Indicator).
defines((Head, _), Indicator) :- !, defines(Head, Indicator).
defines(_:Clause, Indicator) :- !, defines(Clause, Indicator).
defines((Head --> _), Name/Arity) :- !, defines(Head, Name/Own), Arity is Own + 2.
defines(Head, Name/Arity) :- callable(Head), functor(Head, Name, Arity).

% The printed form of operators and the order of a dict's keys differ between versions.
spell(Term) :-
    (   is_dict(Term)
    ->  dict_pairs(Term, Tag, Pairs),
        spell(dict(Tag, Pairs))
    ;   compound(Term)
    ->  compound_name_arguments(Term, Name, Arguments),
        format("~w(", [Name]),
        forall(member(Argument, Arguments), ( spell(Argument), put_char(',') )),
        put_char(')')
    ;   writeq(Term)
    ).

% A polynomial modulo a prime below 2^48. It guards against edits, not against malice.
hash(Texts, Hash) :-
    atomic_list_concat(Texts, Whole),
    atom_codes(Whole, Codes),
    foldl(add_code, Codes, 0, Number),
    format(atom(Hash), "~`0t~16r~12|", [Number]).

add_code(Code, Before, After) :-
    After is (Before * 8191 + Code) mod 281 474 976 710 597.

:- multifile system:term_expansion/2.

system:term_expansion(Term, _) :-
    prolog_load_context(module, Module),
    once(( parlour_rule_books:rule_book(_, Module) ; parlour_rule_books:watched(Module) )),
    nonvar(Term),
    \+ current_prolog_flag(xref, true),
    once(parlour_rule_books:notice(Module, Term)),
    fail.
