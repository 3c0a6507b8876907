:- module(parlour_survey,
          [ code_survey/4,              % +Roots, +Programs, -Predicates, -Survey
            survey_impurity/2,          % +Survey, ?Impurity
            survey_fingerprint/2,       % +Survey, -Fingerprint
            survey_signature/2,         % +Survey, -Signature
            unusual_flags/1             % -Flags
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(calls, [reached/4]).
:- use_module('../runtime/home', [parlour_module/1, parlour_version/1]).
:- use_module(rule_books, [written_fingerprint/2]).
:- use_module(sources, [file_hash/2, program_directive/2, program_file/3, users_file/1]).

/** <module> Whether some code is pure, and if so, all that its answers depend on

A survey is survey(Clauses, Texts, Locale, Impurities): a hash of the clauses, one of each file that
they were loaded with, whether they follow the locale, and what reached/4 found impure in them or in
the files' directives.
*/

%!  code_survey(+Roots:list(callable), +Programs:list(atom), -Predicates:list, -Survey) is det.
%
%   Of the Predicates that Roots reach. The programs that define those count, and Programs do too.

code_survey(Roots, Given, Predicates, survey(Clauses, Texts, Locale, Impurities)) :-
    reached(Roots, [], Predicates, Findings),
    maplist(definition, Predicates, Definitions),
    keysort(Definitions, Sorted),
    variant_sha1(Sorted, Clauses),
    all(File, ( member(Predicate, Predicates), defining_file(Predicate, File) ), Files),
    all(Program,
        ( member(Program, Given) ; member(File, Files), program_file(Program, File, _) ),
        Programs),
    all(Hash,
        (   member(Program, Programs), program_file(Program, _, Hash)
        ;   member(File, Files), \+ program_file(_, File, _), file_hash(File, Hash)
        ),
        Texts),
    findall(Goal, ( member(Program, Programs), program_directive(Program, Goal) ), Directives),
    reached([], Directives, _, Loading),
    % What a directive draws at random is fixed from then on, so it makes no rule random.
    findall(impure(none, Name), ( member(Found, Loading), Found =.. [_, _, Name] ), Late),
    exclude(==(locale), Findings, Own),
    append(Own, Late, Impurities),
    ( memberchk(locale, Findings) -> Locale = true ; Locale = false ).

:- meta_predicate all(?, 0, -).

all(Template, Goal, Set) :-
    findall(Template, Goal, List),
    sort(List, Set).

%!  rewritten(?Fingerprint:atom, ?Earlier:atom) is semidet.
%
%   A hook: a rule of a rule book says in new words what it said in an earlier release. It is signed
%   as it was then, so that the files which users have kept still count as made under these rules.

:- multifile rewritten/2.

definition(Module:Head, (Module:Name/Arity)-Definition) :-
    functor(Head, Name, Arity),
    (   written_fingerprint(Module:Head, Written)
    ->  ( rewritten(Written, Earlier) -> Definition = Earlier ; Definition = Written )
    ;   findall(Head-Body, clause(Module:Head, Body), Clauses),
        findall(Flag, predicate_property(Module:Head, tabled(Flag)), Tabling),
        Definition = Clauses-Tabling
    ).

defining_file(Module:Head, File) :-
    \+ parlour_module(Module),
    clause(Module:Head, _, Clause),
    clause_property(Clause, file(File)),
    users_file(File).

%!  survey_impurity(+Survey, ?Impurity) is nondet.
%
%   Impurity is `random(Clause, Name)` or `impure(Clause, Name)`.

survey_impurity(survey(_, _, _, Impurities), Impurity) :-
    member(Impurity, Impurities).

%!  survey_fingerprint(+Survey, -Fingerprint:atom) is semidet.
%
%   For keys of the cache: a hash of the survey, the flags and the locale of this thread, and the
%   versions of Parlour and SWI-Prolog. Fails if the code is impure.

survey_fingerprint(survey(Clauses, Texts, Locale, []), Fingerprint) :-
    unusual_flags(Flags),
    ( Locale == true -> setlocale(ctype, Letters, _) ; Letters = any ),
    parlour_version(Parlour),
    current_prolog_flag(version, Prolog),
    variant_sha1(code(Clauses, Texts, Flags, Letters, Parlour, Prolog), Fingerprint).

%!  survey_signature(+Survey, -Signature:atom) is semidet.
%
%   For files that users keep, so it stays the same in a later release, and when a comment is
%   edited: a hash of the clauses and the flags. Fails if those may not say what the rules are.

survey_signature(survey(Clauses, _, _, Impurities), Signature) :-
    forall(member(Impurity, Impurities), memberchk(Impurity, [impure(none, _), impure(_, catch)])),
    unusual_flags(Flags),
    ( Flags == [] -> Signature = Clauses ; variant_sha1(Clauses-Flags, Signature) ).

%!  unusual_flags(-Flags:list(pair)) is det.
%
%   Flag-Value for each that changes what pure predicates answer in this thread.

unusual_flags(Flags) :-
    findall(Flag-Value,
            ( usual_flag(Flag, Usual),
              current_prolog_flag(Flag, Value),
              \+ memberchk(Value, Usual)
            ),
            Flags).

% The flags that change what a pure predicate answers, with their defaults in any version.
usual_flag(prefer_rationals, [false]).
usual_flag(iso, [false]).
usual_flag(occurs_check, [false]).
usual_flag(float_overflow, [error]).
usual_flag(float_zero_div, [error]).
usual_flag(float_undefined, [error]).
usual_flag(float_underflow, [ignore]).
usual_flag(float_rounding, [to_nearest]).
usual_flag(float_format, ['', '~15|']).
usual_flag(max_rational_size, [infinite]).
usual_flag(max_rational_size_action, [error]).
usual_flag(max_integer_size, [infinite, 0]).            % 9.2 has 0 in all but the main thread
usual_flag(clpfd_monotonic, [false]).
