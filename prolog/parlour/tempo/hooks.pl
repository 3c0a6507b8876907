:- module(tempo_hooks,
          [ must_not_hide_clauses/0,
            must_be_usable_hooks/1,     % +Sides
            effects_cannot_tell/2,      % +Fish, +OtherFish
            asking_every_case/1,        % :Goal
            recalling_answers/1         % :Goal
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/rules/hooks',
              [ covering/2, hidden_clause/2, hook_defined/1, hook_findall/3, hook_holds/1,
                hook_once/1, hook_refused/3, hooks/3, usual_answer/2, wrap_rule/3
              ]).
:- use_module('../core/io/text', [fold_case/2]).
:- use_module(limits, [limit/2]).
:- use_module(rules, []).

/** <module> What a rule file may replace in Tempo, and the checks on its answers
*/

:- hooks(tempo, tempo_rules, [die/2, effect/3, winner/3, policy/3, default_policy/1]).

:- multifile parlour_hooks:chance_advice/2.

parlour_hooks:chance_advice(tempo,
    "To write chance, give the die more sides with tempo:die/2 and each its own effect, or let a \c
     policy give several answers, which are equally likely.").

:- wrap_rule(tempo_rules:die(Game, Sides), Usual, die(Usual, Game, Sides)).
:- wrap_rule(tempo_rules:face_effect(Game, Position, Face, Actions), Usual,
             (   \+ clause(tempo:effect(_, _, _), _)
             ->  call(Usual)
             ;   face_effect(Usual, Game, Position, Face, Actions)
             )).
:- wrap_rule(tempo_rules:winner(Free, Caught, Result), Usual,
             (   \+ clause(tempo:winner(_, _, _), _)
             ->  call(Usual)
             ;   recalled(winner(Free, Caught), winner(Free, Caught), Result)
             )).
:- wrap_rule(tempo_rules:policy(Name), Usual, ( call(Usual) ; added_policy(Name) )).
:- wrap_rule(tempo_rules:default_policy(Name), Usual,
             ( hook_defined(tempo:default_policy(_)) -> default_policy(Name) ; call(Usual) )).
:- wrap_rule(tempo_rules:picks(Name, View, Cells), Usual,
             ( hook_defined(tempo:policy(Name, _, _)) -> picks(Name, View, Cells) ; call(Usual) )).

:- public die/3, face_effect/5, recalled/3, winner/3, added_policy/1, default_policy/1, picks/3.

:- meta_predicate
    asking_every_case(0),
    recalling_answers(0),
    recalled(+, 1, -),
    demand(0, +, +, +).

demand(Condition, Case, Format, Arguments) :-
    ( call(Condition) -> true ; hook_refused(tempo:Case, Format, Arguments) ).

die(Usual, _, _) :-
    \+ hook_defined(tempo:die(_, _)),
    !,
    call(Usual).
die(Usual, game(_, Fish, _), Answer) :-
    once(usual_answer(Usual, UsualSides)),
    Case = die(UsualSides, Sides),
    hook_once(tempo:Case),
    limit(sides, Most),
    demand(list_of_at_most(Most, Sides), Case, "a die is a list of 1 to ~d sides", [Most]),
    forall(member(Side, Sides),
           demand(( side(Side, Fish) ; ground(Side), memberchk(Side, UsualSides) ), Case,
                  "~q is not a side. Use fish(1) to fish(~d), angler, or an atom of your own",
                  [Side, Fish])),
    Answer = Sides.

list_of_at_most(Most, List) :-
    is_list(List),
    length(List, Length),
    between(1, Most, Length).

side(Side, _) :-
    atom(Side).
side(Side, Fish) :-
    ground(Side),
    Side = fish(Number),
    integer(Number),
    between(1, Fish, Number).

face_effect(Usual, Game, Position, Face, Actions) :-
    tempo_rules:rolled(Face, Position, Rolled),
    recalled(effect(Rolled), effect(Game, Position, Rolled), Case-Given),
    (   Given \== usual
    ->  Actions = Given
    ;   call(Usual)
    *-> true
    ;   demand(fail, Case, "the side ~q has no usual effect", [Rolled])
    ).

effect(Game, Position, Rolled, Case-Actions) :-
    tempo_rules:view(Game, Position, View),
    Case = effect(Rolled, View, Effect),
    (   hook_holds(tempo:Case)
    ->  true
    ;   hook_refused(tempo:Case, "it fails. To keep the other rules, end with ~w",
                     ['tempo:effect(_, _, usual).'])
    ),
    (   Effect == usual
    ->  Actions = usual
    ;   effect_actions(Effect, Actions),
        must_be_actions(Actions, Rolled, Case)
    ).

usual_roll(swimming(Fish, Cell)) :- any_number(Fish), any_number(Cell).
usual_roll(free(Fish)) :- any_number(Fish).
usual_roll(caught(Fish)) :- any_number(Fish).
usual_roll(angler).

any_number(Number) :-
    ( var(Number) -> true ; integer(Number), Number > 0 ).

effect_actions(Effect, Actions) :-
    (   Effect == nothing
    ->  Actions = []
    ;   is_list(Effect)
    ->  Actions = Effect
    ;   Actions = [Effect]
    ).

must_be_actions(Actions, Rolled, Case) :-
    demand(maplist(action, Actions), Case,
           "an effect is usual, nothing, swim(N), choose(N), shoal(N), boat(N) or a list of \c
            the last four, with N a whole number", []),
    demand(\+ ( Actions = [_|Later], memberchk(choose(_), Later) ), Case,
           "choose(N) can only be the first action", []),
    demand(( \+ memberchk(swim(_), Actions) ; Rolled = swimming(_, _) ; Actions = [choose(_)|_] ),
           Case, "swim(N) moves the fish that was rolled, and that is not a swimming one", []).

action(Action) :-
    compound(Action),
    compound_name_arguments(Action, Name, [Cells]),
    memberchk(Name, [swim, choose, shoal, boat]),
    integer(Cells).

%!  effects_cannot_tell(+One:positive_integer, +Other:positive_integer) is semidet.
%
%   Each clause for an effect, in a rule file or the rule book, either ignores which fish was
%   rolled or is about a third.

effects_cannot_tell(One, Other) :-
    forall(( member(Module:Head, [tempo:effect(Rolled, _, _), tempo_rules:effect(Rolled, _)]),
             clause(Module:Head, Body)
           ),
           (   atom(Rolled)
           ;   ( var(Rolled) -> Fish = Rolled ; arg(1, Rolled, Fish) ),
               ( Fish \= One, Fish \= Other ; unused(Fish, Head-Body) )
           )).

unused(Argument, Clause) :-
    term_singletons(Clause, Variables),
    member(Variable, Variables),
    Variable == Argument,
    !.

%!  asking_every_case(:Goal) is semidet.
%
%   Goal asks the rules about every state of a game, so a clause that never answers is warned of.

asking_every_case(Goal) :-
    recalling_answers(covering([tempo:effect(_, _, _), tempo:winner(_, _, _)], Goal)).

%!  recalling_answers(:Goal) is semidet.
%
%   Most states put the same few cases to the winner hook, and to an effect hook that ignores the
%   view. A guarded call is dear, so within Goal each thread asks them once.

recalling_answers(Goal) :-
    (   forall(clause(tempo:effect(Rolled, View, Effect), Body),
               unused(View, Rolled-View-Effect-Body))
    ->  Repeated = [effect, winner]
    ;   Repeated = [winner]
    ),
    trie_new(Answers),
    b_setval(tempo_answers, Repeated-Answers),
    once(Goal),
    b_setval(tempo_answers, none).

recalled(Case, Ask, Answer) :-
    (   nb_current(tempo_answers, Repeated-Answers),
        functor(Case, Hook, _),
        memberchk(Hook, Repeated)
    ->  thread_self(Thread),
        (   trie_lookup(Answers, Thread-Case, Found)
        ->  true
        ;   call(Ask, Found),
            trie_insert(Answers, Thread-Case, Found)
        )
    ;   call(Ask, Found)
    ),
    Answer = Found.

winner(Free, Caught, Result) :-
    Case = winner(Free, Caught, Result),
    hook_once(tempo:Case),
    demand(( atom(Result), memberchk(Result, [boat, fish, tie]) ), Case,
           "the result must be boat, fish or tie", []).

added_policy(Name) :-
    added_policies(Names),
    member(Name, Names).

added_policies(Names) :-
    findall(Name, clause(tempo:policy(Name, _, _), _), Repeated),
    sort(Repeated, Names).

default_policy(Answer) :-
    Case = default_policy(Name),
    hook_once(tempo:Case),
    demand(( atom(Name), ( Name == optimal ; tempo_rules:policy(Name) ) ), Case,
           "there is no such policy", []),
    Answer = Name.

picks(Name, View, Cells) :-
    Case = policy(Name, View, Cell),
    hook_findall(Cell, tempo:Case, Cells),
    demand(Cells \== [], Case, "it fails", []),
    limit(picks, Most),
    demand(list_of_at_most(Most, Cells), Case, "it has more than ~d answers", [Most]),
    get_dict(swimming, View, Swimming),
    forall(member(Cell, Cells),
           demand(( integer(Cell), memberchk(Cell, Swimming) ), Case,
                  "the answer must be a cell where a fish swims", [])).

%!  must_not_hide_clauses is det.
%!  must_be_usable_hooks(+Sides:list) is det.
%
%   Refuse the clauses that would otherwise never be used, at all or with a die of these Sides.

must_not_hide_clauses :-
    forall(( member(Case, [die(_, _), effect(_, _, _), winner(_, _, _), default_policy(_)]),
             \+ clause(tempo:Case, !),          % what a cut hides is only warned of
             hidden_clause(tempo, Case)
           ),
           demand(fail, Case, "an earlier clause answers first, so this one is never used", [])).

must_be_usable_hooks(Sides) :-
    forall(clause(tempo:effect(Rolled, View, _), _), must_be_usable(Sides, Rolled, View)),
    forall(( hook_defined(tempo:die(_, _)), member(Side, Sides), atom(Side) ),
           demand(( hook_defined(tempo:effect(_, _, _)) ; clause(tempo_rules:effect(Side, _), _) ),
                  die(_, Sides), "tempo:effect/3 must say what the side ~q does", [Side])),
    added_policies(Names),
    maplist(must_be_policy_name, Names),
    limit(policies, Most),
    demand(( length(Names, Count), Count =< Most ), policy(_, _, _),
           "there are more than ~d policies", [Most]),
    forall(hook_defined(tempo:default_policy(_)), default_policy(_)).

must_be_usable(Sides, Rolled, View) :-
    Case = effect(Rolled, View, _),
    demand(( usual_roll(Rolled) ; atom(Rolled), memberchk(Rolled, Sides) ), Case,
           "no roll is written so. A roll is swimming(Fish, Cell), free(Fish), caught(Fish), \c
            angler, or a side that tempo:die/2 adds. Fish are numbered from 1", []),
    demand(View = view{river:_, boat:_, swimming:_, free:_, caught:_}, Case,
           "no view matches this. Take it apart in the body, as in View.boat > 3", []).

must_be_policy_name(Name) :-
    Case = policy(Name, _, _),
    demand(( atom(Name), fold_case(Name, Lower), atom_string(Name, Lower) ), Case,
           "a policy's name must be an atom in lower case", []),
    demand(( Name \== optimal, findall(x, tempo_rules:policy(Name), [_]) ), Case,
           "that name is taken", []).
