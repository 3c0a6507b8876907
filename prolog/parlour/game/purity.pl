:- module(game_purity,
          [ rules_purity/3,             % +Module, +Scope, -Purity
            rules_impurity/4,           % +Module, +Scope, -Clause, -Name
            level_impurity/4,           % +Module, +Level, -Clause, -Use
            may_share_threads/2,        % +Module, +Scope
            is_helper/2,                % +Module, +Predicate
            note_helpers/2,             % +Module, +Helpers
            rules_program/2,            % +Module, -Program
            must_not_be_random/1,       % +Module
            mentions_chance/1,          % +Module
            mentions/2,                 % +Roots, ?Name
            must_have_no_slips/1        % +Module
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/json', [truth/2]).
:- use_module('../core/io/reading', [open_text/2]).
:- use_module('../core/io/text', [edit_distance/3, fold_case/2]).
:- use_module('../core/rules/blame', [clause_text/4, first_clause/2]).
:- use_module('../core/rules/calls', [name_in/2, reached/4]).
:- use_module('../core/rules/fingerprint', [until_edited/3, watched_survey/5]).
:- use_module('../core/rules/sources', [program_directive/2]).
:- use_module('../core/rules/survey', [survey_fingerprint/2, survey_impurity/2]).
:- use_module('../solve/interface', [game_defines/2]).
:- use_module(file, [game_file/2]).

/** <module> What the text of a game's rules shows: which shortcuts are safe, and any slips

Threads, the cache and the reuse of a process are for pure rules only. What must be pure depends on
the scope: solving runs the `rules`, a search also runs evaluate/3, and showing runs everything.
Each includes start/2 and the directives. level(Owner:Name) is the rules and one of the users'
players, and levels(Owner) has all those of that module.

A slip would make Parlour solve another game than the one that was meant. One is an optional
predicate that is misspelt or has the wrong arity, which Parlour would do without. The other is a
clause that an earlier game has left at the toplevel: consulting a second game replaces only the
predicates that both define, so the first one's weight/3 would stay.
*/

:- dynamic has_mere_helpers/1.

%!  note_helpers(+Module:atom, +Helpers:boolean) is det.
%
%   Whether the game's sees/3 and choice/3 are mere helpers, which only its start can show. They
%   then count only where they are called, so one that serves a player of the user's may be random.

note_helpers(Module, Helpers) :-
    (   Helpers == false -> retractall(has_mere_helpers(Module))
    ;   has_mere_helpers(Module) -> true
    ;   assertz(has_mere_helpers(Module))
    ).

defined_in_scope(Module, Scope, Indicator) :-
    (   scope_indicator(Scope, Indicator)
    ;   \+ has_mere_helpers(Module), member(Indicator, [choice/3, sees/3])
    ),
    game_defines(Module, Indicator).

scope_indicator(rules, Indicator) :-
    member(Indicator, [start/1, start/2, result/2, turn/2, team/2, move/3, weight/3, canonical/2]).
scope_indicator(search, Indicator) :-
    ( scope_indicator(rules, Indicator) ; Indicator = evaluate/3 ).
scope_indicator(everything, Indicator) :-
    (   scope_indicator(search, Indicator)
    ;   member(Indicator, [ show/1, show_grid/2, show_cells/3, show_move/2, show_view/1,
                            show_view_grid/2, show_view_cells/3
                          ])
    ).

%!  rules_purity(+Module:atom, +Scope, -Purity) is det.
%
%   Purity is pure(Fingerprint), or impure(Name) with something that the rules use.

rules_purity(Module, Scope, Purity) :-
    survey(Module, Scope, Survey),
    (   survey_fingerprint(Survey, Fingerprint)
    ->  Purity = pure(Fingerprint)
    ;   rules_impurity(Module, Scope, _, Name),
        Purity = impure(Name)
    ).

%!  rules_impurity(+Module:atom, +Scope, -Clause, -Name:atom) is semidet.
%
%   The first thing that makes them impure. The Clause of a directive is `none`.

rules_impurity(Module, Scope, Clause, Name) :-
    survey(Module, Scope, Survey),
    once(survey_impurity(Survey, Impurity)),
    Impurity =.. [_, Clause, Name].

%!  level_impurity(+Module:atom, +Level, -Clause, -Use) is semidet.
%
%   Use is random(Name) or impure(Name), and may make a user's player depend on more than the state
%   and the rules. A table does not: it only saves the player some work.

level_impurity(Module, Level, Clause, Use) :-
    survey(Module, level(Level), Survey),
    survey(Module, rules, Rules),
    member(Kind, [random, impure]),
    Impurity =.. [Kind, Clause, Name],
    survey_impurity(Survey, Impurity),
    Clause \== none,
    Name \== tabling,
    \+ survey_impurity(Rules, Impurity),
    !,
    Use =.. [Kind, Name].

%!  may_share_threads(+Module:atom, +Scope) is semidet.
%
%   Scope is pure but for random numbers, of which each thread and each question has its own.

may_share_threads(Module, Scope) :-
    survey(Module, Scope, Survey),
    \+ survey_impurity(Survey, impure(_, _)).

%!  rules_program(+Module:atom, -Program) is det.
%
%   What may be compiled, as compiled.pl takes it: the pure predicates of a search, or `none`.

rules_program(Module, Program) :-
    (   member(Scope, [search, rules]), rules_purity(Module, Scope, pure(Fingerprint))
    ->  findall(Indicator, defined_in_scope(Module, Scope, Indicator), Defined),
        Program = program(Module, Defined, Fingerprint, game_purity:is_current(Module, Scope))
    ;   Program = none
    ).

:- public is_current/3.

is_current(Module, Scope, Fingerprint) :-
    rules_purity(Module, Scope, pure(Fingerprint)).

survey(Module, Scope, Survey) :-
    truth(has_mere_helpers(Module), Helpers),
    until_edited(game_survey(Module, Scope, Helpers), new_survey(Module, Scope), Survey).

new_survey(Module, Scope, Watched, Survey) :-
    scope_roots(Module, Scope, Roots),
    findall(File, game_file(Module, File), Programs),
    watched_survey([Module], Roots, Programs, Watched, Survey).

% The predicates of Scope that the game defines.
scope_roots(Module, Scope, [Owner:player(Name, _, _)|Roots]) :-
    memberchk(Scope, [level(Owner:Name), levels(Owner)]),
    !,
    scope_roots(Module, rules, Roots).
scope_roots(Module, Scope, Roots) :-
    findall(Module:Head,
            ( defined_in_scope(Module, Scope, Name/Arity), functor(Head, Name, Arity) ),
            Roots).

%!  must_not_be_random(+Module:atom) is det.
%
%   Throws a fault if the clauses of the rules draw random numbers.

must_not_be_random(Module) :-
    survey(Module, rules, Survey),
    forall(survey_impurity(Survey, random(Clause, Means)), refuse_chance(Clause, Means)).

refuse_chance(Clause, Means) :-
    clause_text(Clause, "this rule is random (it uses ~w), so it answers differently when it is \c
                         asked again. To write chance, let turn/2 give chance, and move/3 each \c
                         thing that may happen.", [Means], Text),
    throw(game_fault(random(Text), _, [])).

%!  mentions_chance(+Module:atom) is semidet.
%!  mentions(+Roots:list(callable), ?Name:atom) is nondet.
%
%   The word stands somewhere in the rules, or in Roots and what they call.

mentions_chance(Game) :-
    scope_roots(Game, rules, Roots),
    once(mentions(Roots, chance)).

mentions(Roots, Name) :-
    reached(Roots, [], Predicates, _),
    member(Module:Head, Predicates),
    clause(Module:Head, Body),
    name_in(Head-Body, Name).

optional(weight(_, _, _), "weight(State, Move, Weight)").
optional(canonical(_, _), "canonical(State, Representative)").
optional(evaluate(_, _, _), "evaluate(State, Player, Score)").
optional(show(_), "show(State)").
optional(show_grid(_, _), "show_grid(State, Rows)").
optional(show_cells(_, _, _), "show_cells(State, Move, Cells)").
optional(show_move(_, _), "show_move(Move, Text)").
optional(sees(_, _, _), "sees(State, Player, View)").
optional(show_view(_), "show_view(View)").
optional(show_view_grid(_, _), "show_view_grid(View, Rows)").
optional(show_view_cells(_, _, _), "show_view_cells(View, Move, Cells)").

%!  must_have_no_slips(+Module:atom) is det.
%
%   Throws a fault for a predicate that is like an optional one, and that nothing calls.
%
%   @error bad_input if a consulted game uses a clause from a file whose move/3 it has replaced.

must_have_no_slips(Module) :-
    must_be_alone(Module),
    findall(Module:Head, own_predicate(Module, Head), Own),
    forall(( member(Module:Head, Own),
             meant_as(Module, Head, Meant, Spelling),
             \+ called(Module:Head, Own),
             \+ builds_on(Module:Head, Meant)
           ),
           refuse(Module, Module:Head, Spelling)),
    forall(( in_another_module(Module, Predicate, Spelling), \+ called(Predicate, Own) ),
           refuse(Module, Predicate, Spelling)).

% Such as user:weight/3, written like a hook in a rule file.
in_another_module(Module, Other:Head, Spelling) :-
    game_file(Module, File),
    source_file(Other:Head, File),
    Other \== Module,
    optional(Head, Spelling).

% At the toplevel, `user` may hold other programs beside the game.
own_predicate(Module, Head) :-
    current_predicate(_, Module:Head),
    \+ predicate_property(Module:Head, imported_from(_)),
    predicate_property(Module:Head, file(File)),
    ( Module == user -> predicate_property(user:move(_, _, _), file(File)) ; true ).

meant_as(Module, Head, Meant, Spelling) :-
    functor(Head, Name, Arity),
    \+ scope_indicator(everything, Name/Arity),
    optional(Meant, Spelling),
    functor(Meant, Right, RightArity),
    (   Name == Right
    ->  true
    ;   misspelt(Name, Right),
        (   Arity == RightArity
        ->  true
        ;   % Many a good name, such as seen/1 or seed/1, is one letter from sees.
            Right \== sees,
            \+ game_defines(Module, Right/RightArity)
        )
    ),
    !.

% The first letter must be right, since height is no slip for weight. A short name allows fewer.
misspelt(Name, Right) :-
    fold_case(Name, Lower),
    sub_atom(Right, 0, 1, _, First),
    sub_atom(Lower, 0, 1, _, First),
    edit_distance(Lower, Right, Distance),
    atom_length(Right, Length),
    (   Distance =< Length // 3
    ->  true
    ;   maplist(letters, [Lower, Right], [Same, Same])
    ->  true
    ;   memberchk(Lower-Right, ["evaluation"-evaluate, "eval"-evaluate])
    ).

letters(Text, Sorted) :-
    string_codes(Text, Codes),
    msort(Codes, Sorted).

%!  is_helper(+Module:atom, +Predicate:callable) is semidet.
%
%   The game calls Predicate, and not only from what Predicate itself calls.

is_helper(Module, Predicate) :-
    reached([Predicate], [], Below, _),
    scope_roots(Module, everything, All),
    exclude(subsumes_term(Predicate), All, Roots),
    findall(Module:Head, ( own_predicate(Module, Head), \+ memberchk(Module:Head, Below) ), Callers,
            Roots),
    findall(Directive, ( game_file(Module, File), program_directive(File, Directive) ), Directives),
    \+ \+ may_call(Callers, Directives, Predicate).

called(Predicate, Own) :-
    exclude(=(Predicate), Own, Others),
    findall(Directive, program_directive(_, Directive), Directives),
    may_call(Others, Directives, Predicate).

% Where a goal is built at run time, any mention may be a call.
may_call(Callers, Directives, Predicate) :-
    reached(Callers, Directives, Reached, Findings),
    (   memberchk(Predicate, Reached)
    ;   memberchk(impure(_, _), Findings),
        Predicate = _:Head,
        functor(Head, Name, _),
        member(Module:Other, Reached),
        clause(Module:Other, Body),
        name_in(Other-Body, Name),
        \+ functor(Other, Name, _)
    ),
    !.

% Such as show/0, which shows the start for someone at the toplevel.
builds_on(Module:Head, Meant) :-
    reached([Module:Head], [], Reached, _),
    memberchk(Module:Meant, Reached).

refuse(Game, Module:Head, Spelling) :-
    functor(Head, Name, Arity),
    ( Module == Game -> Indicator = Name/Arity ; Indicator = Module:Name/Arity ),
    first_clause(Module:Head, Clause),
    clause_text(Clause, "~q is never called. For Parlour to use it, write it as ~w. Otherwise \c
                         delete it, or give it another name.", [Indicator, Spelling], Text),
    throw(game_fault(never_called(Text), _, [])).

must_be_alone(Module) :-
    (   \+ game_file(Module, _),
        scope_roots(Module, everything, Roots),
        reached(Roots, [], Predicates, _),
        setof(Head, clause_from(Module, Predicates, Head, File), [Left|_]),
        \+ clause_from(Module, [Module:move(_, _, _)], _, File),
        defines_moves(Module, File)
    ->  functor(Left, Name, Arity),
        bad_input("~q is left over from another game, and would count in this one. Type \c
                   unload_file(~q) and consult this game again, or give its file in place of ~q.",
                  [Name/Arity, File, Module])
    ;   true
    ).

clause_from(Module, Predicates, Head, File) :-
    member(Module:Head, Predicates),
    nth_clause(Module:Head, _, Clause),
    clause_property(Clause, source(File)).

defines_moves(Module, File) :-
    exists_file(File),
    setup_call_cleanup(open_text(File, In), reads_move(In, Module), close(In)).

reads_move(In, Module) :-
    repeat,
    read_term(In, Term, [module(Module), syntax_errors(quiet)]),
    forall(Term = (:- encoding(Encoding)), set_stream(In, encoding(Encoding))),
    memberchk(Term, [end_of_file, move(_, _, _), ( move(_, _, _) :- _ )]),
    !,
    Term \== end_of_file.
