:- module(parlour_engine,
          [ restates/4,                 % +Game, +Part, +Restated, +Asked
            as_restated/2,              % +Game, +Part
            engine/3,                   % +Game, +Part, ?Engine
            note_edit/3,                % +Game, +Part, +Instead
            why_prolog/3,               % +Game, +Part, -Reason
            must_have_kernel/3,         % +Game, +Part, +What
            suggest_native/0
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(calls, [clause_call/3]).
:- use_module('../errors', [bad_input/2]).
:- use_module(fingerprint, [rules_generation/2, until_edited/3]).
:- use_module(hooks, [must_be_hooks/1]).
:- use_module('../runtime/native', [must_have_library/1, native_available/0]).
:- use_module('../io/output', [note_once/3]).
:- use_module(rule_books, [rule_book/2, written_fingerprint/2]).
:- use_module('../io/text', [listed/3]).

/** <module> The switch between C and Prolog

A kernel restates some predicates of a rule book, and is used only while those are loaded exactly as
it knows them. Trying it on a sample would miss an edit to one rare case, and a fingerprint that the
build takes would follow the edit, so the fingerprints are committed beside the kernel.
*/

:- dynamic restatement/4, suggested/0.
:- volatile suggested/0.
:- public print_fingerprints/1, restatement/4.

%!  restates(+Game:atom, +Part:atom, +Restated:list(pair), +Asked:list) is det.
%
%   A directive: the kernel Part restates these `Name/Arity-Fingerprint` of the rule book. They
%   call only each other and the predicates Asked, of which Parlour makes tables by asking.

restates(Game, Part, Restated, Asked) :-
    retractall(restatement(Game, Part, _, _)),
    assertz(restatement(Game, Part, Restated, Asked)).

%!  as_restated(+Game:atom, +Part:atom) is semidet.

as_restated(Game, Part) :-
    edits(Game, Part, []).

edits(Game, Part, Edits) :-
    until_edited(edits(Game, Part), find_edits(Game, Part), Edits).

find_edits(Game, Part, [Book], Edits) :-
    rule_book(Game, Book),
    restatement(Game, Part, Restated, Asked),
    findall(Name/Arity,
            ( member(Name/Arity-Fingerprint, Restated),
              functor(Head, Name, Arity),
              \+ ( written_fingerprint(Book:Head, Fingerprint),
                   forall(clause_call(Book:Head, _, own(Called)),
                          known(Called, Book, Restated, Asked))
                 )
            ),
            Edits).

% A predicate of the rule book may also take the place of a library's. Those that a goal expansion
% makes belong to the clause that calls them.
known(Book:Head, Book, Restated, Asked) :-
    functor(Head, Name, Arity),
    (   memberchk(Name/Arity-_, Restated)
    ;   memberchk(Name/Arity, Asked)
    ;   sub_atom(Name, 0, _, _, '__aux')
    ),
    !.

%!  engine(+Game:atom, +Part:atom, ?Engine:oneof([c,prolog])) is semidet.
%
%   Which of the two answers for Part. If it is Prolog because of an edit, that is said once.

engine(Game, Part, Engine) :-
    (   ( \+ native_available ; current_prolog_flag(parlour_engine, prolog) )
    ->  Engine = prolog
    ;   as_restated(Game, Part)
    ->  Engine = c
    ;   note_edit(Game, Part, "Parlour runs the rules without its kernel, which is slower"),
        Engine = prolog
    ).

%!  note_edit(+Game:atom, +Part:atom, +Instead:text) is det.
%
%   Says what is done Instead of the kernel, once for each load of the rule book.

note_edit(Game, Part, Instead) :-
    (   edit_text(Game, Part, Edit)
    ->  rules_generation(Game, _-Generation),
        note_once(edit(Generation), "parlour: ~w, so ~w.", [Edit, Instead])
    ;   true
    ).

edit_text(Game, Part, Text) :-
    edits(Game, Part, Edits),
    ( Edits = [_] -> Verb = is ; Edits = [_, _|_], Verb = are ),
    listed(Edits, and, Listed),
    format(string(Text), "~w in the rule book ~w edited", [Listed, Verb]).

%!  why_prolog(+Game:atom, +Part:atom, -Reason:string) is det.

why_prolog(Game, Part, Reason) :-
    (   edit_text(Game, Part, Edit)
    ->  Reason = Edit
    ;   native_available
    ->  Reason = "the Prolog rules were asked for"
    ;   Reason = "the C library is not built"
    ).

%!  must_have_kernel(+Game:atom, +Part:atom, +What:text) is det.
%
%   @error bad_input, with the reason, if Part's kernel cannot be used. What begins the sentence.

must_have_kernel(Game, Part, What) :-
    (   edit_text(Game, Part, Edit)
    ->  bad_input("~w needs the C kernel, which knows only the usual rules, and ~w.", [What, Edit])
    ;   must_have_library(What)
    ).

%!  suggest_native is det.
%
%   Without the C library, says once how to get it.

suggest_native :-
    (   ( native_available ; suggested )
    ->  true
    ;   assertz(suggested),
        format("Running on the Prolog rules alone. ~w~n",
               ["For the fast path, build the C library with ./run."])
    ).

% For whoever changes a rule and its kernel together.
print_fingerprints(Game) :-
    rule_book(Game, Book),
    forall(restatement(Game, Part, Restated, Asked),
           ( format("~w:~n", [Part]),
             forall(member(Indicator-_, Restated),
                    print_fingerprint(Book, Indicator, Restated, Asked))
           )).

print_fingerprint(Book, Name/Arity, Restated, Asked) :-
    functor(Head, Name, Arity),
    ( written_fingerprint(Book:Head, Fingerprint) -> true ; Fingerprint = undefined ),
    format("    ~q-'~w',~n", [Name/Arity, Fingerprint]),
    forall(( clause_call(Book:Head, _, own(Called)), \+ known(Called, Book, Restated, Asked) ),
           format("    % calls ~q, which is neither restated nor asked~n", [Called])).

:- multifile parlour_home:before_saving_state/0.

parlour_home:before_saving_state :-
    forall(restatement(Game, Part, _, _), edits(Game, Part, _)),
    forall(rule_book(Game, _), catch(must_be_hooks(Game), error(bad_input(_), _), true)).
