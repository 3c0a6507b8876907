:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/core/rules/rule_changes').
:- use_module(toy).

comment("% Eight\r\n%% sides.\n\n% Not this.\n", "Eight sides.").
comment("\n/* Eight\n * sides. */ /* Not this. */\n", "Eight sides.").
comment(":- encoding(utf8).\n\n/* Eight sides. */\n", "Eight sides.").
comment("", "").

:- begin_tests(rule_changes).

test(none_without_a_rule_file, Files-Clauses == []-[]) :-
    rule_changes(toy, _{files:Files, clauses:Clauses}).

test(the_comment_and_the_clauses, [forall(comment(Comment, Words)), About == Words]) :-
    string_concat(Comment, "toy:sides(N) :- eight(N).\neight(8). % Nor this.", Source),
    under(Source, rule_changes(toy, _{files:[File], clauses:[Clause]})),
    assertion(Clause = _{hook:sides, clause:"toy:sides(A) :-\n    eight(A).\n"}),
    _{name:'mine.pl', about:About} :< File.

:- end_tests(rule_changes).
