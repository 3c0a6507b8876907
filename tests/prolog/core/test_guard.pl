% A user's code that is stopped leaves the work of its caller as it was.
:- use_module(library(lists)).
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/core/runtime/guard').

endless_findall :-
    findall(X, ( member(X, [a, b]), setof(Y, member(Y, [2, 1]), _) ), _),
    endless_findall.

:- begin_tests(guard).

% Among so many limits, one strikes at each step of a findall/3, its cleanup included.
test(a_stopped_findall_is_not_mixed_with_the_callers, Mixed == []) :-
    numlist(1, 300, Limits),
    exclude(keeps_answers, Limits, Mixed).

keeps_answers(Limit) :-
    findall(N-Ending, ( member(N, [1, 2]), within_limit(endless_findall, Limit, Ending) ), Answers),
    Answers == [1-endless, 2-endless].

test(a_limit_within_a_limit_is_no_different, Mixed == []) :-
    numlist(1, 300, Limits),
    exclude(keeps_answers_when_nested, Limits, Mixed).

keeps_answers_when_nested(Limit) :-
    Nested = ( repeat, within_limit(endless_findall, 40, _), fail ),
    findall(N, ( member(N, [1, 2]), within_limit(Nested, Limit, endless) ), Answers),
    Answers == [1, 2].

:- end_tests(guard).
