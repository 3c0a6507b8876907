:- module(parlour_fingerprint,
          [ declare_hooks/2,            % +Game, +Hooks
            rule_hook/2,                % ?Game, ?Indicator
            rules_survey/2,             % +Game, -Survey
            rules_fingerprint/2,        % +Game, -Fingerprint
            rules_signature/2,          % +Game, -Signature
            rules_are_pure/1,           % +Game
            may_share_threads/1,        % +Game
            rules_generation/2,         % +Game, -Generation
            watched_survey/5,           % +Modules, +Roots, +Programs, -Watched, -Survey
            until_edited/3,             % +Key, :Find, -Value
            renew_generations/0
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(rule_books, [rule_book/2, rule_book_loads/2, rule_book_predicate/2]).
:- use_module('../runtime/settings', [current_call/1]).
:- use_module(survey,
              [code_survey/4, survey_fingerprint/2, survey_impurity/2, survey_signature/2]).

/** <module> Whether a game's rules are the same as before

A game's rules are its rule book, its hooks, and all that they call.
*/

:- meta_predicate until_edited(+, 2, -).

:- dynamic
    game_hooks/2,                       % Game, list of Name/Arity and player(Name/Arity)
    found/3.                            % Key, what it was found under, Value

%!  declare_hooks(+Game:atom, +Hooks:list) is det.
%!  rule_hook(?Game:atom, ?Indicator) is nondet.

declare_hooks(Game, Hooks) :-
    retractall(game_hooks(Game, _)),
    assertz(game_hooks(Game, Hooks)),
    forall(rule_hook(Game, Indicator), ( multifile(Game:Indicator), dynamic(Game:Indicator) )).

rule_hook(Game, Indicator) :-
    game_hooks(Game, Hooks),
    member(Hook, Hooks),
    ( Hook = player(Player) -> Indicator = Player ; Indicator = Hook ).

%!  rules_fingerprint(+Game:atom, -Fingerprint:atom) is det.
%!  rules_signature(+Game:atom, -Signature:atom) is det.
%
%   Forty hexadecimal digits that change with the rules, as survey.pl describes. Impure rules may
%   answer differently at any time, so theirs change with each call of the library.

rules_fingerprint(Game, Fingerprint) :-
    rules_survey(Game, Survey),
    ( survey_fingerprint(Survey, Lasting) -> Fingerprint = Lasting ; passing(Game, Fingerprint) ).

rules_signature(Game, Signature) :-
    rules_survey(Game, Survey),
    ( survey_signature(Survey, Lasting) -> Signature = Lasting ; passing(Game, Signature) ).

passing(Game, Fingerprint) :-
    current_call(Call),
    rules_generation(Game, Generation),
    variant_sha1(Game-Generation-Call, Fingerprint).

%!  rules_are_pure(+Game:atom) is semidet.
%
%   Their answers are known to rest on their text alone.

rules_are_pure(Game) :-
    rules_survey(Game, Survey),
    \+ survey_impurity(Survey, _).

%!  may_share_threads(+Game:atom) is semidet.
%
%   Several threads may ask the rules and the users' players at once. A player may be random, since
%   each thread has random numbers of its own, and may call Parlour's library.

may_share_threads(Game) :-
    rules_are_pure(Game),
    until_edited(players(Game), players_survey(Game), Survey),
    \+ ( survey_impurity(Survey, impure(_, Name)), Name \== 'the library' ).

players_survey(Game, Watched, Survey) :-
    game_hooks(Game, Hooks),
    findall(Game:Head, ( member(player(Name/Arity), Hooks), functor(Head, Name, Arity) ), Roots),
    watched_survey([Game], Roots, [], Watched, Survey).

%!  rules_survey(+Game:atom, -Survey) is det.
%
%   Survey is as code_survey/4 gives it.

rules_survey(Game, Survey) :-
    until_edited(survey(Game), survey(Game), Survey).

survey(Game, Watched, Survey) :-
    rule_book(Game, Book),
    game_hooks(Game, Hooks),
    findall(Root,
            (   member(Name/Arity, Hooks), functor(Head, Name, Arity), Root = Game:Head
            ;   rule_book_predicate(Book, Head), Root = Book:Head
            ),
            Roots),
    watched_survey([Game], Roots, [], Watched, Survey).

%!  watched_survey(+Modules:list(atom), +Roots:list(callable), +Programs:list(atom), -Watched:list,
%!                 -Survey) is det.
%
%   code_survey/4, with what until_edited/3 must watch: Modules, and all that the Roots reach.

watched_survey(Modules, Roots, Programs, [user|Watched], Survey) :-
    code_survey(Roots, Programs, Predicates, Survey),
    findall(Part, ( member(Predicate, Predicates), watched(Predicate, Part) ), Watched, Modules).

watched(Module:_, Module).
watched(Module:Head, clauses(Module:Head, Count)) :-
    \+ rule_book(_, Module),
    clause_count(Module:Head, Count),
    Count > 0.

clause_count(Predicate, Count) :-
    ( predicate_property(Predicate, number_of_clauses(Clauses)) -> Count = Clauses ; Count = 0 ).

%!  rules_generation(+Game:atom, -Generation) is det.
%
%   Changes whenever a hook or the rule book does, even if it is changed back.

rules_generation(Game, (Hooks-Counts)-Rules) :-
    once(rule_book(Game, Book)),
    maplist(generation, [Game, Book], [Hooks, Rules]),
    findall(Count,
            ( rule_hook(Game, Name/Arity),
              functor(Head, Name, Arity),
              clause_count(Game:Head, Count)
            ),
            Counts).

% A module's generation grows with each new clause, but not when a file's clauses are unloaded.
generation(Module, generation(Module, Last, Loads)) :-
    ( module_property(Module, last_modified_generation(Known)) -> Last = Known ; Last = 0 ),
    rule_book_loads(Module, Loads).

%!  until_edited(+Key, :Find, -Value) is det.
%
%   Value is from call(Find, Watched, Value), which is asked again once something in Watched has
%   changed: a module, or `clauses(Predicate, Count)`.

until_edited(Key, Find, Value) :-
    (   found(Key, Marks, Known),
        maplist(unchanged, Marks)
    ->  Value = Known
    ;   findall(Before, ( current_module(Module), generation(Module, Before) ), Generations),
        once(call(Find, Watched, Found)),
        sort(Watched, Distinct),
        maplist(mark(Generations), Distinct, Marks),
        with_mutex(parlour_fingerprint,
                   ( retractall(found(Key, _, _)), assertz(found(Key, Marks, Found)) )),
        Value = Found
    ).

mark(Generations, Watched, Mark) :-
    (   atom(Watched)
    ->  Mark = generation(Watched, _, _),
        ( memberchk(Mark, Generations) -> true ; generation(Watched, Mark) )
    ;   Mark = Watched
    ).

unchanged(generation(Module, Last, Loads)) :-
    generation(Module, generation(Module, Last, Loads)).
unchanged(clauses(Predicate, Count)) :-
    clause_count(Predicate, Count).

%!  renew_generations is det.
%
%   A saved state holds the same clauses as when it was saved, but counts their generations anew.

renew_generations :-
    forall(retract(found(Key, Saved, Value)),
           ( maplist(renewed, Saved, Marks), assertz(found(Key, Marks, Value)) )).

renewed(Saved, Mark) :-
    ( Saved = generation(Module, _, _) -> generation(Module, Mark) ; Mark = Saved ).
