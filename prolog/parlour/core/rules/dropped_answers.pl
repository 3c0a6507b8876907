:- module(parlour_dropped_answers,
          [ review_case/2,              % +Game:Goal, +Inferences
            covering/2,                 % +Hooks, :Goal
            hidden_clause/2             % +Game, +Hook
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(blame, [case_text/2, clause_warning/3]).
:- use_module('../errors', [interruption/1]).
:- use_module('../runtime/guard', [within_limit/3]).

/** <module> Warnings where "the first answer counts" drops something that the writer meant

A case is asked again here, clause by clause, to see which clause answers and whether it has more.
*/

:- meta_predicate covering(+, 0).

:- dynamic answered/1, settled/1.       % clauses; a settled one is not asked for a second answer
:- volatile answered/1, settled/1.

:- create_prolog_flag(parlour_covering, false, [type(boolean), keep(true)]).

% Outside a tabulation a hook may be asked the same cases without end.
max_reviews(500).

%!  covering(+Hooks:list(callable), :Goal) is semidet.
%
%   Goal asks every case that matches one of Hooks, so a clause for them that has not answered by
%   its end never applies. A last `usual` is good form even then.

covering(Hooks, Goal) :-
    current_prolog_flag(parlour_covering, Before),
    setup_call_cleanup(set_prolog_flag(parlour_covering, true),
                       once(Goal),
                       set_prolog_flag(parlour_covering, Before)),
    forall(( member(Hook, Hooks), clause(Hook, _, Clause), \+ answered(Clause), \+ usual(Hook) ),
           never_applies(Hook, Clause, "in this game, it answers no case")).

usual(_:Head) :-
    functor(Head, _, Arity),
    arg(Arity, Head, Answer),
    Answer == usual.

never_applies(Game:Head, Clause, Reason) :-
    functor(Head, Name, Arity),
    clause_warning(Clause, "this clause of hook ~q never applies: ~w.", [Game:Name/Arity, Reason]).

%!  review_case(+Hook:callable, +Inferences:positive_integer) is det.
%
%   Hook is a case, before it is answered.

review_case(Game:Goal, Limit) :-
    functor(Goal, Name, Arity),
    count_review(Game:Goal, Name, Count),
    (   Count =:= 1, arg(Arity, Goal, Answer), var(Answer)
    ->  functor(Any, Name, Arity),
        forall(( hidden(Game, Any, Clause), \+ usual(Game:Any) ),
               never_applies(Game:Any, Clause, "an earlier one answers first"))
    ;   true
    ),
    (   ( max_reviews(Most), Count =< Most ; current_prolog_flag(parlour_covering, true) ),
        \+ \+ ( clause(Game:Goal, Body, Clause), answers(Game:Goal, Body, Clause, Limit) )
    ->  true
    ;   true
    ).

count_review(Hook, Name, Count) :-
    predicate_property(Hook, last_modified_generation(Generation)),
    atom_concat(parlour_reviews_, Name, Variable),
    ( nb_current(Variable, Generation-Before) -> Count is Before + 1 ; Count = 1 ),
    nb_setval(Variable, Generation-Count).

answers(Hook, Body, Clause, Limit) :-
    (   Body == true
    ->  true
    ;   Found = found([]),
        clause_property(Clause, module(Module)),
        ( ( ground(Hook) ; settled(Clause) ) -> Wanted = [_] ; Wanted = [_, _] ),
        Ask = within_limit(collect(Module:Body, Hook, Wanted, Found), Limit, answered),
        (   catch(with_output_to(string(_), Ask),
                  Error, ( interruption(Error), throw(Error) ))
        ->  true
        ;   remember(settled(Clause))
        ),
        Found = found([First|Others]),
        forall(member(Second, Others), several_answers(Clause, First, Second))
    ),
    remember(answered(Clause)).

collect(Body, Hook, Wanted, Found) :-
    (   call(Body),
        Found = found(Earlier),
        \+ ( Earlier = [First], First =@= Hook ),
        append(Earlier, [Hook], Answers),
        nb_setarg(1, Found, Answers),
        Answers = Wanted
    ->  true
    ;   true
    ).

remember(Fact) :-
    ( call(Fact) -> true ; assertz(Fact) ).

several_answers(Clause, First, _:Second) :-
    remember(settled(Clause)),
    case_text(First, Case),
    functor(Second, _, Arity),
    arg(Arity, Second, Dropped),
    clause_warning(Clause, "~w: this clause gives several answers, and only the first counts. \c
                            The next, ~W, is dropped.",
                   [Case, Dropped, [quoted(true), max_depth(12)]]).

%!  hidden_clause(+Game:atom, ?Hook:callable) is nondet.
%
%   Hook is the head of a clause all of whose cases an earlier fact answers. Two files that each
%   end with a fact for every case do this.

hidden_clause(Game, Hook) :-
    hidden(Game, Hook, _).

hidden(Game, Hook, Clause) :-
    findall(clause(Hook, Body, Reference), clause(Game:Hook, Body, Reference), Clauses),
    append(Earlier, [clause(Hook, _, Clause)|_], Clauses),
    question(Hook, Case),
    once(( member(clause(Fact, Body, _), Earlier),
           memberchk(Body, [true, !]),
           question(Fact, Covered),
           subsumes_term(Covered, Case)
         )).

% The arguments of a head but the last, which is the answer.
question(Head, Question) :-
    Head =.. [_|Arguments],
    once(append(Question, [_], Arguments)).
