:- module(mastermind_hooks,
          [ asked/1,                    % +Case
            asked/3,                    % +Case, +Cases, :Goal
            quickly/2,                  % +Cases, :Goal
            unguarded/1,                % :Goal
            must_be_answer/3,           % +Game, +Case, @Answer
            largest_number/1,           % -Most
            hooks_in_use/1              % -Names
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/rules/fingerprint', [rules_are_pure/1]).
:- use_module('../core/runtime/guard', [within_limit/3]).
:- use_module('../core/rules/hooks',
              [ blaming/2, hook_defined/1, hook_findall/3, hook_holds/1, hook_once/1,
                hook_refused/3, hooks/3, without_chance/3, wrap_rule/3
              ]).
:- use_module('../core/io/output', [aside/1]).
:- use_module(rules, []).

/** <module> What a rule file may replace in Mastermind's rule book

The checks that need every case are made as the tables are: see code_table.pl and answer_table.pl.
*/

:- meta_predicate
    asked(+, +, 0),
    quickly(+, 0),
    unguarded(0).
:- multifile parlour_hooks:chance_advice/2.

parlour_hooks:chance_advice(mastermind, "Only the secret is random, and Parlour draws it.").

:- hooks(mastermind, mastermind_rules,
         [variant/2, default_variant/1, valid_code/1, reveal/3, answer/3, secret/1, guess/1]).

% The tracer shows the rule book and the hooks, and not the wrappers between them.
:- set_prolog_flag(generate_debug_info, false).

:- wrap_rule(mastermind_rules:variant(Name, Options), Usual, any_variant(Usual, Name, Options)).

:- wrap_rule(mastermind_rules:default_variant(Name), Usual,
             (   hook_defined(mastermind:default_variant(_))
             ->  hook_once(mastermind:default_variant(Name))
             ;   Usual
             )).

:- wrap_rule(mastermind_rules:allowed(Code), Usual, ( Usual, valid(Code) )).

:- wrap_rule(mastermind_rules:answer(Game, Secret, Guess, Answer), Usual,
             (   hook_defined(mastermind:answer(_, _, _))
             ->  told(Game, mastermind:answer(Secret, Guess, Told), Told, Answer)
             ;   Usual
             )).

:- wrap_rule(mastermind_rules:revealed(Game, Contained, Exact, Answer), Usual,
             (   hook_defined(mastermind:reveal(_, _, _))
             ->  told(Game, mastermind:reveal(Contained, Exact, Told), Told, Answer)
             ;   Usual
             )).

:- public any_variant/3, valid/1, told/4.
:- meta_predicate any_variant(0, ?, ?).

% A variant in a rule file replaces one of the same name in the rule book.
any_variant(Usual, Name, Options) :-
    (   hook_defined(mastermind:variant(_, _))
    ->  hook_findall(Own-Given, mastermind:variant(Own, Given), Added)
    ;   Added = []
    ),
    (   call(Usual),
        \+ memberchk(Name-_, Added)
    ;   member(Name-Options, Added)
    ).

valid(Code) :-
    ( hook_defined(mastermind:valid_code(_)) -> hook_holds(mastermind:valid_code(Code)) ; true ).

told(Game, Hook, Told, Answer) :-
    (   nb_current(mastermind_unguarded, true)
    ->  once(Hook)
    ;   hook_once(Hook),
        must_be_answer(Game, Hook, Told)
    ),
    Answer = Told.

%!  asked(+Case:callable) is det.
%!  asked(+Case:callable, +Cases:nonneg, :Goal) is semidet.
%
%   The first answer of a rule of the rule book, which may have been edited; or of a Goal that asks
%   it about so many Cases. The limit is above a hook's, so that a hook that loops gets the blame.
%
%   @error bad_input if it throws, does not end or is random. To asked/1, failure is an error too.

asked(Case) :-
    ( asked(Case, 1, Case) -> true ; hook_refused(Case, "it fails", []) ).

asked(Case, Cases, Goal) :-
    Steps is 3 000 000 + 500 * Cases,
    Limited = aside(within_limit(Goal, Steps, End)),
    catch(( rules_are_pure(mastermind) -> Limited ; without_chance(mastermind, Limited, Case) ),
          Error,
          ( Error = error(bad_input(_), _) -> throw(Error) ; blaming(Case, throw(Error)) )),
    (   End == endless
    ->  hook_refused(Case, "it does not end within ~D steps. Does it loop?", [Steps])
    ;   true
    ).

%!  quickly(+Cases:nonneg, :Goal) is semidet.
%
%   Guarding each case costs more than answering it, so Goal first tries them all in one go. It
%   fails on any fault, and the caller then finds the case by asking one at a time.

quickly(Cases, Goal) :-
    catch(asked(mastermind_rules:code(_, _), Cases, unguarded(Goal)), error(bad_input(_), _), fail).

%!  unguarded(:Goal) is semidet.
%
%   In Goal, answer/4 calls a hook with no guard and no check, which is five times as fast. That is
%   for answers that have been checked already, or will be.

unguarded(Goal) :-
    b_setval(mastermind_unguarded, true),
    aside(Goal),
    b_setval(mastermind_unguarded, false).

%!  must_be_answer(+Game, +Case:callable, @Answer) is det.
%
%   Whatever the rules, an answer is a few whole numbers, so that a person can type it.
%
%   @error bad_input about Case, the call that gave Answer.

must_be_answer(Game, Case, Answer) :-
    Game = game(_, Pegs, _, _, _),
    Longest is max(16, Pegs),
    largest_number(Most),
    (   is_list(Answer), length(Answer, Length), between(1, Longest, Length),
        maplist(integer, Answer), maplist(between(0, Most), Answer)
    ->  true
    ;   hook_refused(Case, "an answer must be a list of 1 to 16 whole numbers from 0 to ~D", [Most])
    ).

%!  largest_number(-Most:positive_integer) is det.

largest_number(9999).

%!  hooks_in_use(-Hooks:list(string)) is det.
%
%   Those that change what a strategy must do.

hooks_in_use(Hooks) :-
    findall(Hook,
            ( member(Head, [valid_code(_), reveal(_, _, _), answer(_, _, _), secret(_), guess(_)]),
              hook_defined(mastermind:Head),
              functor(Head, Name, _),
              atom_string(Name, Hook)
            ),
            Hooks).
