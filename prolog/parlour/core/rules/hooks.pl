:- module(parlour_hooks,
          [ hooks/3,                    % +Game, +RuleBook, +Hooks
            wrap_rule/3,                % +Module:Head, -Usual, :Body
            usual_answer/2,             % +Usual, ?Answer
            must_be_hooks/1,            % +Game
            rules_changed/1,            % +Game
            hook_defined/1,             % +Game:Head
            hook_holds/1,               % +Game:Goal
            hook_once/1,                % +Game:Goal
            hook_findall/3,             % ?Template, +Game:Goal, -Solutions
            player_move/1,              % +Game:Goal
            player_move/2,              % +Game:Goal, +Game:Case
            without_chance/3            % +Game, :Goal, +Culprit
          ]).
:- use_module(library(lists), [append/3]).
:- use_module(library(prolog_wrap), [current_predicate_wrapper/4, wrap_predicate/4]).
:- reexport(blame, [blaming/2, hook_refused/3, hook_warning/3]).
:- reexport(dropped_answers, [covering/2, hidden_clause/2]).
:- reexport(fingerprint, [rule_hook/2]).
:- use_module(blame, [clause_refused/3, first_clause/2]).
:- use_module(dropped_answers, [review_case/2]).
:- use_module('../errors', [error_text/2, interruption/1]).
:- use_module(fingerprint, [declare_hooks/2, rules_survey/2, until_edited/3]).
:- use_module('../runtime/guard', [within_limit/3]).
:- use_module(hook_names, [must_be_hook_names/1, warn_of_unprefixed_hooks/0]).
:- use_module('../io/output', [aside/1]).
:- use_module(rule_books, [declare_rule_book/2]).
:- use_module(survey, [survey_impurity/2]).

/** <module> Users' rules

A game's hooks are predicates in the module named after the game, such as `tempo:die/2`. Its
hooks.pl wraps them around the rule book, which knows nothing of them, and calls them through this
module. That turns each way a hook can go wrong into a message with the file, the line and the case.
*/

:- set_prolog_flag(generate_debug_info, false).
:- meta_predicate
    wrap_rule(:, -, 0),
    without_chance(+, 0, +).

% Far beyond any rule that a table can afford, and reached in a fraction of a second. A player may
% search, so it gets longer.
max_inferences(rule, 2 000 000).
max_inferences(player, 100 000 000).

%!  chance_advice(?Game:atom, -Advice:text) is semidet.
%
%   A hook, for a game to say how its rules express chance.

:- multifile chance_advice/2.

%!  hooks(+Game:atom, +RuleBook:atom, +Hooks:list) is det.
%
%   A directive that declares a game's hooks, as `Name/Arity`. One that is given as
%   `player(Name/Arity)` is never tabulated, so it may be random.

hooks(Game, RuleBook, Hooks) :-
    declare_rule_book(Game, RuleBook),
    declare_hooks(Game, Hooks),
    warn_of_unprefixed_hooks.

%!  wrap_rule(:Head, -Usual, :Body) is det.
%!  usual_answer(+Usual, ?Answer) is nondet.
%
%   A directive: Body runs in place of the rule Head. In it, call(Usual) runs the rule book's own
%   clauses, and usual_answer/2 runs them with Answer as their last argument.

wrap_rule(Head, Usual, Body) :-
    retractall(wrapper(Head, _, _)),
    assertz(wrapper(Head, Usual, Body)),
    initialization(\+ \+ wrap_predicate(Head, parlour_hook, Usual, Body), now).

:- dynamic wrapper/3.
:- multifile system:term_expansion/2.

% SWI-Prolog 9.0 drops the wrappers of a file that is loaded again, as by `make.`
system:term_expansion(end_of_file, _) :-
    prolog_load_context(module, Book),
    once(parlour_hooks:wrapper(Book:_, _, _)),
    \+ current_prolog_flag(xref, true),
    initialization(parlour_hooks:wrap_again(Book)),
    fail.

:- public wrap_again/1.

wrap_again(Book) :-
    forall(( wrapper(Book:Head, Usual, Body),
             \+ current_predicate_wrapper(Book:Head, parlour_hook, _, _)
           ),
           wrap_predicate(Book:Head, parlour_hook, Usual, Body)).

usual_answer(call(Wrapped), Answer) :-
    compound_name_arguments(Wrapped, Clauses, Arguments),
    once(append(Question, [_], Arguments)),
    append(Question, [Answer], Asked),
    compound_name_arguments(Goal, Clauses, Asked),
    call(Goal).

%!  must_be_hooks(+Game:atom) is det.
%
%   @error bad_input for a misspelt hook, or a rule that draws random numbers.

must_be_hooks(Game) :-
    until_edited(names(Game), checked_names(Game), _),
    rules_survey(Game, Survey),
    forall(survey_impurity(Survey, random(Clause, Name)), refuse_chance(Game, Clause, Name)).

checked_names(Game, [Game], checked) :-
    must_be_hook_names(Game).

refuse_chance(Game, Clause, Means) :-
    (   chance_advice(Game, Advice)
    ->  true
    ;   Advice = "For a game with chance, write a game file in which turn(State, chance) holds."
    ),
    clause_refused(Clause, "this rule is random (it uses ~w), but a rule must give the same \c
                            answer to the same case every time. ~w", [Means, Advice]).

%!  without_chance(+Game:atom, :Goal, +Culprit:callable) is semidet.
%
%   Calls Goal once. This finds the chance that reading the clauses cannot, such as that behind a
%   call through a variable.
%
%   @error bad_input, about the predicate Culprit, if Goal draws a random number.

without_chance(Game, Goal, Culprit) :-
    random_state(Before),
    ( call(Goal) -> Succeeded = true ; Succeeded = false ),
    (   random_state(Before)
    ->  Succeeded == true
    ;   first_clause(Culprit, Clause),
        refuse_chance(Game, Clause, 'random numbers')
    ).

random_state(State) :-
    ( random_property(state(Now)) -> State = Now ; State = unknown ).

%!  rules_changed(+Game:atom) is semidet.
%
%   Some hook of Game has a clause.

rules_changed(Game) :-
    must_be_hooks(Game),
    rule_hook(Game, Name/Arity),
    functor(Head, Name, Arity),
    hook_defined(Game:Head),
    !.

%!  hook_defined(+Hook:callable) is semidet.
%
%   Some clause of the hook matches, as in `hook_defined(tempo:die(_, _))`. Nothing is bound or run.

hook_defined(Hook) :-
    \+ \+ clause(Hook, _).

%!  hook_holds(+Hook:callable) is semidet.
%!  hook_once(+Hook:callable) is det.
%!  hook_findall(?Template, +Hook:callable, -Solutions:list) is det.
%!  player_move(+Hook:callable) is det.
%!  player_move(+Hook:callable, +Case:callable) is det.
%
%   once/1 and findall/3 for a hook. To hook_once/1 and player_move/1, failure is an error too.
%   Messages show Case in place of a Hook that is too large to read.
%
%   @error bad_input if the hook throws, does not end, or is a rule and random.

hook_holds(Hook) :-
    copy_term(Hook, Case),
    rule_call(Hook, Hook),
    max_inferences(rule, Limit),
    aside(review_case(Case, Limit)).

hook_once(Hook) :-
    ( hook_holds(Hook) -> true ; hook_refused(Hook, "it fails", []) ).

hook_findall(Template, Hook, Solutions) :-
    rule_call(Hook, findall(Template, Hook, Found)),
    Solutions = Found.

player_move(Hook) :-
    player_move(Hook, Hook).

player_move(Hook, Case) :-
    ( guarded(player, Case, Hook) -> true ; hook_refused(Case, "it fails", []) ).

rule_call(Hook, Goal) :-
    Hook = Game:_,
    without_chance(Game, guarded(rule, Hook, Goal), Hook).

guarded(Kind, Hook, Goal) :-
    max_inferences(Kind, Limit),
    catch(aside(within_limit(Goal, Limit, Ending)), Error, hook_threw(Hook, Error)),
    (   Ending == endless
    ->  hook_refused(Hook, "it does not end within ~D steps. Does it loop?", [Limit])
    ;   true
    ).

hook_threw(_, Error) :-
    interruption(Error),
    throw(Error).
hook_threw(Hook, Error) :-
    error_text(Error, Text),
    hook_refused(Hook, "it throws an error: ~w", [Text]).
