% An edit to the rule book is followed by everything, with the C library and without it.
:- use_module(library(plunit)).
:- use_module('../../support/edited_rules').
:- use_module('../../support/programs').

small([pegs(3), symbols(4), repeats(false)]).

no_contained([(score(Secret, Guess, Exact, Exact) :- usual(score(Secret, Guess, _, Exact)))]).
no_leading_one([(arrangement(Game, Code) :- usual(arrangement(Game, Code)), Code \= [1|_])]).

% A sample of the cases would miss an edit to one of them.
one_score(Clause, [Clause, (score(S, G, C, E) :- usual(score(S, G, C, E)))]).

% edit(Game, Edit), for each way that docs/rules.md says an edit is taken.
edit([pegs(2)], [variant(digits, [pegs(4), symbols(4), repeats(false)])]).
edit([pegs(2)], [default_variant(classic)]).
edit([pegs(3), symbols(3), answers(marks)],
     [(marks(Secret, Guess, Marks) :- usual(marks(Guess, Secret, Marks)))]).
edit([answers(exact)|Game], [(told(_, S, G, Answer) :- usual(told(contained, S, G, Answer)))]) :-
    small(Game).
edit([pegs(2), symbols(6), answers(marks), hard(true)],
     [(keeps_to(Guess, Earlier-_) :- Guess \== Earlier)]).
edit(Game, Edit) :-
    small(Game),
    small_edit(Edit).

small_edit([(code(Game, Code) :- usual(code(Game, Code)), Code \== [2,3,1])]).
small_edit(Edit) :-
    no_leading_one(Edit) ; no_contained(Edit).
% Some codes come twice.
small_edit([(allowed([A,B|_]) :- A < B), (allowed([_,B,C|_]) :- B < C)]).
small_edit([(answer(Game, S, G, [E, C]) :- usual(answer(Game, S, G, [C, E])))]).
small_edit([revealed(_, _, Exact, [Exact])]).
% In the last three, the numbers do not tell a right guess from a wrong one.
small_edit(Edit) :-
    member(Clause, [ score([4,3,2], [1,2,3], 0, 0), score([4,3,2], [1,2,3], 3, 3),
                     score([4,3,2], [4,3,2], 0, 0)
                   ]),
    one_score(Clause, Edit).
small_edit([revealed(_, Contained, _, [Contained])]).

% refusal(Edit, Reason)
refusal([winning_answer(_, [3,0])], "every right guess must get the same answer").
refusal([winning_answer(_, [3,1]), winning_answer(_, [3,3])], "exactly one answer must win").
refusal(Edit, Reason) :-
    member(Clause-Reason,
           [ (score([4,3,2], [1,2,3], _, _) :- !, fail)-"it fails",
             (score([4,3,2], [1,2,3], _, _) :- repeat, fail)-"Does it loop?",
             (score([4,3,2], [1,2,3], C, 0) :- atom_length(_, C))-"not sufficiently instantiated",
             score([4,3,2], [1,2,3], many, 0)-"must be a list of 1 to 16 whole numbers",
             (score(_, _, C, 0) :- maybe, C = 0)-"this rule is random"
           ]),
    one_score(Clause, Edit).
refusal([arrangement(_, [1,2])], "on each of its pegs").
refusal([arrangement(_, [0,1,2])], "one of the game's symbols").
refusal([(allowed(_) :- fail)], "it gives no code").
refusal([default_variant(none)], "no such variant").

probe(load([Probe])) :-
    project_file('tests/cli/mastermind/probe.pl', Probe).

answers(Cases, Native, Answers) :-
    probe(Load),
    answers_by_edit(mastermind, Cases, [native(Native), Load], Answers).

times(Text, Part, Count) :-
    aggregate_all(count, sub_string(Text, _, _, _, Part), Count).

:- begin_tests(edited_mastermind).

test(no_rule_is_overlooked, Overlooked == []) :-
    probe(Load),
    Games = [[pegs(2), symbols(3)], [pegs(2), symbols(3), answers(marks), hard(true)]],
    overlooked_rules(mastermind, Found, maplist(findings, Games, Found), [Load], Overlooked).

test(c_and_prolog_follow_each_edit) :-
    findall(case(Edit, Found, ( by_the_book(Game), findings(Game, Found) )), edit(Game, Edit),
            Cases),
    maplist(answers(Cases), [true, false], [Answers, Plain]),
    maplist([case(Edit, _, _), Fast, Slow]>>assertion(Edit-Fast == Edit-Slow),
            Cases, Answers, Plain),
    setof(Game, Edit^edit(Game, Edit), Games),
    answers([case([], All, maplist(findings, Games, All))], true, [answer(Usual)]),
    forall(( nth1(N, Cases, case(Edit, _, _)), nth1(N, Answers, Answer) ),
           assertion(( Edit-Answer = _-answer(Changed), \+ memberchk(Changed, Usual) ))).

test(the_optimum_is_that_of_the_edited_rules) :-
    findall(case(Edit, Fast-Plain, ( optimal_total(Game, Fast), brute_force_total(Game, Plain) )),
            ( small(Game), small_edit(Edit) ),
            Cases),
    answers(Cases, true, Answers),
    forall(member(Answer, Answers), assertion(Answer = answer(Total-Total))).

test(rules_that_make_no_game_are_refused, forall(member(Native, [true, false]))) :-
    small(Game),
    findall(case(Edit, _, mastermind_solve(Game, [strategy(minimax)], _))-Reason,
            refusal(Edit, Reason), Pairs),
    pairs_keys_values(Pairs, Cases, Reasons),
    answers(Cases, Native, Answers),
    maplist([Answer, Reason]>>assertion(( Answer = refused(Text), contains(Text, Reason) )),
            Answers, Reasons).

test(what_only_a_kernel_can_do_is_refused_with_the_rule) :-
    no_contained(Score),
    no_leading_one(Codes),
    Hard = [_, _, _, hard(true)],
    once(edit(Hard, Keeps)),
    Huge = mastermind_hint([pegs(20), symbols(3)], [], [], _),
    pairs_keys_values(
        [ case(Score, _, mastermind_solve(super, [strategy(optimal)], _))-"score/4",
          case(Score, _, mastermind_hint([pegs(6), symbols(10)], [], [], _))-"score/4",
          case(Score, _, Huge)-"score/4",
          case([(allowed([First|_]) :- First > 0)], _, Huge)-"allowed/1",
          case(Codes, _, mastermind_game([pegs(7), symbols(10)], _))-"arrangement/2",
          case(Keeps, _, mastermind_solve(Hard, [strategy(optimal)], _))-"keeps_to/2"
        ], Cases, Rules),
    answers(Cases, true, Answers),
    maplist([Answer, Rule]>>assertion(( Answer = refused(Text), contains(Text, Rule) )),
            Answers, Rules).

% Under the last edit, the answer 20 says that every symbol is right.
test(large_games_follow, Answers == [answer(1909), answer(2688), answer(19)]) :-
    no_contained(Score),
    no_leading_one(Codes),
    findall(case(Edit, Left, ( mastermind_hint(Game, Clues, [], Hint),
                               get_dict(candidates, Hint, Left)
                             )),
            member(Edit-Game-Clues,
                   [ Score-[]-["1234=[0,0]"], Codes-[]-[],
                     [revealed(_, Contained, _, [Contained])]-[pegs(20), symbols(3)]-
                     ["11111111111111111112=20"]
                   ]),
            Cases),
    answers(Cases, true, Answers).

test(a_proof_holds_only_under_its_own_rules) :-
    small(Game),
    one_score(score([4,3,2], [1,2,3], 0, 0), Edit),
    with_scratch_folder(Folder,
        ( maplist(directory_file_path(Folder), [usual, edited, search], [Usual, Edited, Search]),
          findall(case(Edits, Proven, ( Goal, get_dict(proven, S, Proven) )),
                  member(Edits-Goal,
                         [ []-( mastermind_solve(Game, [checkpoint(Search)], S),
                                mastermind_save_strategy(Usual, S) ),
                           Edit-( mastermind_solve(Game, [strategy(optimal)], S),
                                  mastermind_save_strategy(Edited, S) ),
                           Edit-mastermind_load_strategy(Edited, S),
                           Edit-mastermind_load_strategy(Usual, S),
                           []-mastermind_load_strategy(Edited, S),
                           []-mastermind_load_strategy(Usual, S),
                           Edit-mastermind_solve(Game, [checkpoint(Search)], S)
                         ]),
                  Cases),
          answers(Cases, true, Answers)
        )),
    once(append(Loaded, [refused(Text)], Answers)),
    assertion(maplist(arg(1), Loaded, [true, true, true, false, false, true])),
    assertion(contains(Text, "made under other rules")).

test(a_hint_in_the_codemaker_after_make) :-
    no_contained(Edit),
    Count = "mastermind_hint([], ['1234=[0,0]'], [strategy(first)], H), \c
             get_dict(candidates, H, N), format('~d left~n', [N]), fail.",
    with_edited_copy(mastermind, [], Folder,
                     ( edit_query(Folder, mastermind, Edit, Make),
                       in_copy(Folder, ['prolog/parlour/mastermind/codemaker.pl'],
                               [ input([ Count, Make, Count, "codemaker([], [secret(5678)]).", 1234,
                                         hint, 5678, no
                                       ])
                               ], Run)
                     )),
    forall(member(Part, ["120 left", "1909 left", "1,909 codes remain", "You found 5678"]),
           assertion(contains(Run.out, Part))),
    assertion(times(Run.err, "score/4 in the rule book is edited", 1)).

test(the_computer_breaks_a_code_of_the_edited_game) :-
    no_leading_one(Edit),
    with_edited_copy(mastermind, Edit, Folder,
                     in_copy(Folder, ['prolog/parlour/mastermind/codebreaker.pl'],
                             [input(["run.", "[4,4]"])], Run)),
    assertion(contains(Run.out, "I found your code, 2134")).

:- end_tests(edited_mastermind).
