:- module(mastermind_answer_hook,
          [ review_answer/3,            % +Secret, +Guess, +Answer
            try_each_clause/2           % +Secrets, +Guesses
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../../core/rules/hooks', [covering/2, hook_once/1]).

/** <module> Finding the cases of the hook answer/3 that deserve a warning

hook_once/1 warns of dropped answers, but is too slow for the millions of cases in a table. It is
given only the telling ones.
*/

%!  review_answer(+Secret:list, +Guess:list, +Answer) is det.
%
%   Warns if the clause that gave Answer has another.

review_answer(Secret, Guess, Answer) :-
    (   \+ \+ ( mastermind:answer(Secret, Guess, Other), Other \== Answer ),
        answering_clause(Secret, Guess, Clause),
        clause_answer(Clause, Secret, Guess, Second), Second \== Answer
    ->  covering([], hook_once(mastermind:answer(Secret, Guess, _)))
    ;   true
    ).

%!  try_each_clause(+Secrets:list, +Guesses:list) is det.
%
%   Asks one case that each clause answers, if there is one.

try_each_clause(Secrets, Guesses) :-
    forall(( clause(mastermind:answer(Secret, Guess, _), _, Clause),
             once(( member(Secret, Secrets), member(Guess, Guesses),
                    answering_clause(Secret, Guess, First), First == Clause
                  ))
           ),
           hook_once(mastermind:answer(Secret, Guess, _))).

answering_clause(Secret, Guess, Clause) :-
    clause(mastermind:answer(Secret, Guess, _), _, Clause),
    clause_answer(Clause, Secret, Guess, _),
    !.

clause_answer(Clause, Secret, Guess, Answer) :-
    clause(mastermind:answer(Secret, Guess, Answer), Body, Clause),
    clause_property(Clause, module(Module)),
    call(Module:Body).
