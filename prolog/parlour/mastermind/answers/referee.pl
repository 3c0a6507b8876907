:- module(mastermind_referee,
          [ answering/1,                % ?Way
            answering/2,                % +Game, ?Way
            answers_edited/2,           % +Game, -Part
            restated_answers/1,         % +Game
            right_answer/2,             % +Game, -Answer
            true_answer/4,              % +Game, +Secret, +Guess, -Answer
            must_answer/3,              % +Game, +Secrets, +Guesses
            answer_case/5,              % +Game, +Secret, +Guess, +Answer, -Case
            must_fit/5,                 % +Game, +Win, +Case, +Answer, +Comparison
            answer_source/2,            % +Game, -Source
            quick_answer/4,             % +Source, +Secret, +Guess, -Answer
            try_each_clause/2           % +Secrets, +Guesses
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, member/2, same_length/2]).
:- use_module('../../core/io/cache', [cached/4]).
:- use_module('../../core/rules/hooks', [covering/2, hook_defined/1, hook_once/1, hook_refused/3]).
:- use_module('../codes/code_table', [first_code/2]).
:- use_module('../hooks', [asked/1, asked/3, must_be_answer/3, quickly/2]).
:- use_module('../kernel', [edited/1]).
:- use_module('../setup/parts', [answer_kind/2]).
:- use_module('../rules', [answer/4, score/4]).

/** <module> Who answers a guess, and the checks on one answer

Where a rule has several answers, the first counts.
*/

%!  answering(?Way:oneof([codes,score,usual])) is semidet.
%!  answering(+Game, ?Way:oneof([codes,score,usual,exact,contained,marks])) is semidet.
%
%   The answer may depend on the two `codes` in any way, or only on their usual `score`, or be one
%   that the kernel knows. Without a Game, this is about the usual kind of answer.

answering(Way) :-
    kind_answering(usual, Way).

answering(Game, Way) :-
    answer_kind(Game, Kind),
    kind_answering(Kind, Way).

kind_answering(Kind, Way) :-
    (   ( hook_defined(mastermind:answer(_, _, _)) ; kind_edited(Kind, _) )
    ->  Way = codes
    ;   Kind == usual, ( hook_defined(mastermind:reveal(_, _, _)) ; edited(revealed) )
    ->  Way = score
    ;   Way = Kind
    ).

%!  restated_answers(+Game) is semidet.
%
%   No hook and no edit touches the answers of Game.

restated_answers(Game) :-
    answer_kind(Game, Kind),
    kind_answering(Kind, Kind).

%!  answers_edited(+Game, ?Part:oneof([scores,marks,told,answers])) is semidet.
%
%   The rule book does the answering, and not as the kernel does.

answers_edited(Game, Part) :-
    answer_kind(Game, Kind),
    kind_edited(Kind, Part).

kind_edited(Kind, Part) :-
    \+ hook_defined(mastermind:answer(_, _, _)),
    kind_parts(Kind, Parts),
    member(Part, Parts),
    edited(Part),
    !.

kind_parts(usual, [scores, answers]).
kind_parts(exact, [scores, told, answers]).
kind_parts(contained, [scores, told, answers]).
kind_parts(marks, [marks, told, answers]).

%!  right_answer(+Game, -Answer:list(nonneg)) is det.
%
%   winning_answer/2, checked: what the first secret answers to itself.

right_answer(Game, Answer) :-
    (   hook_defined(mastermind:valid_code(_))    % the first code may be far off
    ->  cached(mastermind, win(Game), only_win(Game), Win)
    ;   only_win(Game, Win)
    ),
    Answer = Win.

only_win(Game, Win) :-
    Case = mastermind_rules:winning_answer(Game, Win),
    (   edited(winning)
    ->  asked(Case, 1, findall(Win, Case, Wins)),
        ( sort(Wins, [Win]) -> true ; hook_refused(Case, "exactly one answer must win", []) )
    ;   first_code(Game, Code),
        asked(mastermind_rules:answer(Game, Code, Code, Win))
    ),
    must_be_answer(Game, Case, Win).

%!  true_answer(+Game, +Secret:list, +Guess:list, -Answer:list(nonneg)) is det.
%
%   answer/4, guarded and checked.

true_answer(Game, Secret, Guess, Answer) :-
    right_answer(Game, Win),
    asked(mastermind_rules:answer(Game, Secret, Guess, Given)),
    answer_case(Game, Secret, Guess, Given, Case),
    must_fit(Game, Win, Case, Given, Guess == Secret),
    Answer = Given.

%!  must_answer(+Game, +Secrets:list, +Guesses:list) is det.
%
%   The checks of true_answer/4 for every pair. Each distinct answer is checked only once, unless
%   there is a fault to find.

must_answer(Game, Secrets, Guesses) :-
    answer_source(Game, Source),
    right_answer(Game, Win),
    maplist(length, [Secrets, Guesses], [Rows, Columns]),
    Cases is Rows * Columns,
    (   quickly(Cases, maplist(outcomes(Source, Secrets), Guesses, Lists)),
        append(Lists, Outcomes),
        sort(Outcomes, Distinct),
        answer_case(Game, _, _, _, Case),
        catch(forall(member(Order-Answer, Distinct),
                     must_fit(Game, Win, Case, Answer, Order == (=))),
              error(bad_input(_), _), fail)
    ->  true
    ;   forall(( member(Guess, Guesses), member(Secret, Secrets) ),
               true_answer(Game, Secret, Guess, _))
    ).

outcomes(Source, Secrets, Guess, Distinct) :-
    maplist(outcome(Source, Guess), Secrets, Outcomes),
    sort(Outcomes, Distinct).

outcome(Source, Guess, Secret, Order-Answer) :-
    compare(Order, Guess, Secret),
    quick_answer(Source, Secret, Guess, Answer),
    !.

%!  answer_case(+Game, +Secret:list, +Guess:list, +Answer, -Case:callable) is det.
%
%   The call to blame for Answer.

answer_case(Game, Secret, Guess, Answer, Case) :-
    (   hook_defined(mastermind:answer(_, _, _))
    ->  Case = mastermind:answer(Secret, Guess, Answer)
    ;   Case = mastermind_rules:answer(Game, Secret, Guess, Answer)
    ).

%!  must_fit(+Game, +Win:list, +Case:callable, @Answer, +Comparison) is det.
%
%   Comparison is `One == Other`, which holds if the guess is right. Were the lengths of answers to
%   differ, `201` could be one number or three. Whoever edits winning_answer/2 expects that answer
%   to end the game, so it must then come from a right guess and from no other.

must_fit(Game, Win, Case, Answer, One == Other) :-
    must_be_answer(Game, Case, Answer),
    (   \+ same_length(Answer, Win)
    ->  hook_refused(Case, "every answer must be as long as ~w, that to a right guess", [Win])
    ;   One == Other, Answer \== Win, edited(winning)
    ->  hook_refused(Case, "every right guess must get the same answer, the winning one: ~w", [Win])
    ;   One \== Other, Answer == Win, edited(winning)
    ->  hook_refused(Case, "that is the answer to a right guess, so a wrong one may not get it", [])
    ;   true
    ).

%!  answer_source(+Game, -Source) is det.
%!  quick_answer(+Source, +Secret:list, +Guess:list, -Answer) is nondet.
%
%   An answer for quickly/2. Source is the `hook` answer/3, or `book(Game)`, or the `score` where
%   that is known to be the answer: the search for hooks takes as long as scoring does.

answer_source(Game, Source) :-
    (   hook_defined(mastermind:answer(_, _, _))
    ->  Source = hook
    ;   answering(Game, usual)
    ->  Source = score
    ;   Source = book(Game)
    ).

% hook_once/1 warns of dropped answers, but is too slow for the millions of cases in a table. It is
% given only the telling ones: a hook that leaves no choice point has no other answer.
quick_answer(hook, Secret, Guess, Answer) :-
    mastermind:answer(Secret, Guess, Answer),
    deterministic(Only),
    !,
    (   Only == false, has_other_answer(Secret, Guess, Answer)
    ->  covering([], hook_once(mastermind:answer(Secret, Guess, _)))
    ;   true
    ).
quick_answer(score, Secret, Guess, [Contained, Exact]) :-
    score(Secret, Guess, Contained, Exact).
quick_answer(book(Game), Secret, Guess, Answer) :-
    answer(Game, Secret, Guess, Answer).

has_other_answer(Secret, Guess, Answer) :-
    \+ \+ ( mastermind:answer(Secret, Guess, Other), Other \== Answer ),
    answering_clause(Secret, Guess, Clause),
    clause_answer(Clause, Secret, Guess, Second),
    Second \== Answer.

%!  try_each_clause(+Secrets:list, +Guesses:list) is det.
%
%   Asks one case that each clause of the hook answer/3 answers, so that it counts as used.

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
