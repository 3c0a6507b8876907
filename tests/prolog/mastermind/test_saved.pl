:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/mastermind').
:- use_module(fixtures).

sample(Strategy) :-
    project_file('tests/samples/mastermind/strategy-1.json', File),
    mastermind_load_strategy(File, Strategy).

with_root(Key, Value, Strategy, Strategy.put(tree/Key, Value)).

tampered(Strategy, Changed, Problem) :-
    [First|Others] = Strategy.tree.next,
    member(Change-Problem,
           [ with_root(guess, "333")-"", with_root(guess, "119")-"is not a code",
             with_root(guess, 112)-"there is no guess", with_root(next, Others)-"is never found",
             with_root(next, [First, First|Others])-"no secret reaches",
             with_root(next, [First.put(guess, "111")|Others])-"After 112=[0,0]",
             with_root(next, [1])-"not a list of answers", with_root(next, none)-"not a list",
             with_root(candidates, 26)-"candidates is 27", claims(total, 1)-"\"total\"",
             claims(worst, 9)-"\"worst\"", claims(distribution, [27])-"\"distribution\"",
             claims(max_guesses, 2)-"claims at most 2", claims(lower_bound, 70)-"lower bound"
           ]),
    call(Change, Strategy, Changed).

claims(Key, Value, Strategy, Strategy.put(Key, Value)).

loads(Text, Strategy) :-
    with_scratch_folder(Folder, ( directory_file_path(Folder, 's.json', File),
                                  write_file(File, Text),
                                  mastermind_load_strategy(File, Strategy)
                                )).

as_text(Format, Strategy, Text) :-
    with_output_to(string(Text), mastermind_write_strategy(current_output, Format, Strategy)).

mutated(Text, Mutant) :-
    string_chars(Text, Chars),
    length(Chars, Length),
    random_between(1, Length, Place),
    random_member(Char, ['1', '3', '0', '-', '"', '[', '}', ',', x, '.']),
    nth1(Place, Chars, _, Others),
    nth1(Place, Changed, Char, Others),
    string_chars(Mutant, Changed).

:- begin_tests(saved).

test(version_one_still_opens) :-
    sample(Strategy),
    mastermind_verify(Strategy, Report),
    assertion(_{valid:true, total:73, worst:4} :< Report).

% Parlour 0.1.0 wrote it, with a hash of the rule book as it was worded then.
test(a_proof_under_a_hook_still_holds) :-
    project_file('tests/samples/mastermind/exact-only-optimal.json', File),
    under(exact_only, mastermind_load_strategy(File, Strategy)),
    assertion(_{proven:true, lower_bound:25} :< Strategy).

test(saving_then_loading, forall(member(Rules-Game, [ usual-classic, usual-[alphabet("xyz")],
                                                      usual-[pegs(2), colours([tan, teal])],
                                                      no_leading_zero-[pegs(3)], marked_pegs-[]
                                                    ]))) :-
    under(Rules, ( mastermind_solve(Game, [strategy(parts)], Strategy),
                   with_scratch_folder(Folder, ( directory_file_path(Folder, 's.json', File),
                                                 mastermind_save_strategy(File, Strategy),
                                                 mastermind_load_strategy(File, Loaded)
                                               )),
                   mastermind_verify(Loaded, Report)
                 )),
    assertion(Loaded.tree =@= Strategy.tree),
    assertion(Report.game =@= Strategy.game),
    assertion(Report.distribution == Strategy.distribution).

test(tampering_is_found) :-
    sample(Strategy),
    forall(tampered(Strategy, Changed, Problem),
           ( mastermind_verify(Changed, Report),
             assertion(Report.valid == false),
             assertion(contains(Report.problem, Problem))
           )).

test(a_false_claim_to_be_consistent) :-
    mastermind_solve(classic, [strategy(minimax)], Strategy),
    mastermind_verify(Strategy.put(consistent, true), Report),
    assertion(contains(Report.problem, "is no candidate")).

test(not_a_strategy, forall(member(Text-Reason,
        [ ""-"not valid JSON", "[1]"-"not a Mastermind strategy",
          "{\"format\":\"parlour-mastermind-strategy\",\"version\":3}"-"only up to version 2",
          "{\"format\":\"parlour-mastermind-strategy\",\"version\":1}"-"which game"
        ]))) :-
    complains(loads(Text, _), Reason).

test(mutants_give_a_verdict_or_a_reason, setup(set_random(seed(5)))) :-
    sample(Strategy),
    as_text(json, Strategy, Text),
    forall(( between(1, 300, _), mutated(Text, Mutant) ),
           assertion(catch(( loads(Mutant, Loaded),
                             mastermind_verify(Loaded, Report),
                             get_dict(total, Report, Total),
                             memberchk(Total, [null, 73])
                           ), error(bad_input(_), _), true))).

test(other_rules_are_named) :-
    under(exact_only, ( mastermind_solve([pegs(2)], [], Strategy), as_text(json, Strategy, Text) )),
    complains(loads(Text, _), "defines \"reveal\". Load the same one with --rules"),
    under(exact_only, complains(sample(_), "for the usual rules")).

test(following) :-
    mastermind_solve(classic, [strategy(minimax)], Strategy),
    mastermind_hint(classic, ["1122=b", "1344=w"], [follow(Strategy)], Hint),
    assertion(_{guess:"3526", strategy:"saved", candidates:44} :< Hint),
    complains(mastermind_hint(classic, ["1123=b"], [follow(Strategy)], _), "strategy plays 1122"),
    complains(mastermind_hint(digits, [], [follow(Strategy)], _), "another game"),
    complains(mastermind_hint(classic, ["1122=b"], [follow(Strategy.put(tree/next, []))], _),
              "has no guess").

test(drawings) :-
    mastermind_solve([pegs(1), symbols(3)], [strategy(first)], Strategy),
    as_text(tree, Strategy, Tree),
    assertion(Tree == "1 (3 codes)\n  [0,0] 2 (2 codes)\n    [0,0] 3\n"),
    as_text(dot, Strategy, Graph),
    assertion(string_concat("digraph strategy {", _, Graph)),
    assertion(contains(Graph, "n1 -> n2 [label=\"[0,0]\"];\n  n2 [label=\"3\"];\n}")).

:- end_tests(saved).
