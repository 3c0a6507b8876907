% A change to a rule book fails here until its kernel, and then the kernel's fingerprints, follow.
% `parlour_engine:print_fingerprints(Game)` prints the new ones.
:- use_module(library(plunit)).
:- use_module('../../prolog/parlour', []).
:- use_module('../../prolog/parlour/core/rules/engine').
:- use_module('../../prolog/parlour/core/rules/fingerprint').
:- use_module('../../prolog/parlour/core/games').

:- begin_tests(fingerprints).

test(each_kernel_knows_the_rule_book, forall(parlour_engine:restatement(Game, Part, _, _))) :-
    assertion(as_restated(Game, Part)).

test(a_rule_book_rests_on_its_clauses_alone, [forall(game(Game)), Impurities == []]) :-
    rules_survey(Game, survey(_, _, _, Impurities)).

:- end_tests(fingerprints).
