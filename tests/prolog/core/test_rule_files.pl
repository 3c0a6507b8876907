:- use_module(library(plunit)).
:- use_module(library(time)).
:- use_module('../../../prolog/parlour/core/rules/hooks').
:- use_module('../../../prolog/parlour/core/rules/fingerprint').
:- use_module('../../support/programs').
:- use_module(toy).

complaint("\ntoy:sides(6", true, "mine.pl, line 2: Syntax error").
complaint("\n\ntoy:sdies(6).", true, "line 3: toy:sdies/1 is not a hook. Did you mean toy:sides").
complaint("toy:sides(6, 7).", true, "Did you mean toy:sides/1?").
complaint("sides(6).", true, "write it as toy:sides/1").
complaint("tyo:sides(6).", true, "write it as toy:sides/1").
complaint("sdies(6).", true, "the file has none").
complaint(":- fail.", true, "line 1").
complaint(":- atom_length(_, _).", true, "line 1").
complaint("toy:worth(1, 1).", hook_once(toy:worth(2, _)), "in the case worth(2, _): it fails").
complaint("toy:worth(X, Y) :- Y is 1 / X.", hook_once(toy:worth(0, _)), "line 1: hook toy:worth/2").
complaint("toy:sides(X) :- throw(X-oops).", hook_holds(toy:sides(1)), "1-oops").
complaint("toy:sides(X) :- toy:sides(X).", hook_holds(toy:sides(_)), "Does it loop?").
complaint("toy:sides(_) :- repeat, fail.", hook_holds(toy:sides(_)), "Does it loop?").
complaint("toy:sides(X) :- between(1, inf, X).", hook_findall(X, toy:sides(X), _), "Does it loop?").

:- begin_tests(rule_files).

test(rules_hold_only_inside, Sides == 8) :-
    under("\uFEFFtoy:sides(N) :- eight(N).\r\neight(8).", hook_once(toy:sides(Sides))),
    assertion(\+ rules_changed(toy)).

test(faults_are_named_and_nothing_stays, forall(complaint(Source, Goal, Part))) :-
    catch(( under(Source, Goal), Message = "" ), error(bad_input(Message), _), true),
    assertion(contains(Message, Part)),
    assertion(\+ rules_changed(toy)).

test(a_time_limit_is_not_blamed_on_the_hook, Error == time_limit_exceeded) :-
    catch(under("toy:sides(_) :- sleep(100).", call_with_time_limit(0.01, hook_once(toy:sides(_)))),
          Error, true).

test(the_fingerprint_follows_helpers) :-
    Hook = "toy:sides(N) :- maplist(helper, [N]).\n",
    findall(Fingerprint,
            ( member(Helper, ["helper(6).", "helper(7).", "helper(6)."]),
              string_concat(Hook, Helper, Source),
              under(Source, rules_fingerprint(toy, Fingerprint))
            ),
            [Six, Seven, SixAgain]),
    rules_fingerprint(toy, Default),
    assertion(Six == SixAgain),
    assertion(is_set([Six, Seven, Default])).

:- end_tests(rule_files).
