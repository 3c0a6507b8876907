% Every combination of secrets, guesses and answers, in C and in Prolog, against a brute force.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/mastermind').
:- use_module('../../../prolog/parlour/core/runtime/settings').
:- use_module('../../../prolog/parlour/mastermind/setup', [game/2]).
:- use_module('../../../prolog/parlour/mastermind/answers/tabulation').
:- use_module(fixtures).
:- use_module(relatives_oracle).

secrets([pegs(2), alphabet("abc"), repeats(false)], ["aa", "cc"]).
secrets([pegs(3), alphabet("abcd"), secrets(words(["aab", "bab", "cab", "dab", "bcd", "dcb"]))],
        ["abc", "cda", "ddd", "cab"]).

relative(Options) :-
    secrets(Secrets, Others),
    member(Guesses, [[], [guesses(words(Others))], [guesses(any)]]),
    member(Blanks, [false, true]),
    member(Kind-Hard, [usual-false, exact-false, contained-false, marks-false, marks-true]),
    append([Secrets, Guesses, [blanks(Blanks), answers(Kind), hard(Hard)]], Options).

% Words that differ in one letter, which hard mode must try in turn.
rhymes([ pegs(3), alphabet("abcfhmt"), answers(marks), guesses(words(["cfh", "hmb"])),
         secrets(words(["bat", "cat", "fat", "hat", "mat"]))
       ]).

in_engine(Engine, Goal) :-
    with_settings([engine(Engine)], Goal).

texts(Codes, Texts) :-
    maplist(string_chars, Texts, Codes).

solved_total(Game, Options, Total) :-
    mastermind_solve(Game, [strategy(optimal)|Options], Strategy),
    assertion(Strategy.proven == true),
    (   Strategy.found == true
    ->  mastermind_verify(Strategy, Report),
        assertion(Report.problem == null),
        Total = Report.total
    ;   Total = none
    ).

verified_tree(Game, Engine, Tree) :-
    in_engine(Engine, mastermind_solve(Game, [strategy(expected)], Strategy)),
    mastermind_verify(Strategy, Report),
    assertion(Report.problem == null),
    Tree = Strategy.tree.

% The secrets for which at most so many clues are false, and which were not guessed in vain.
fitting(game(Secrets, _, Kind, _), Lies, Clues, Fitting) :-
    findall(Secret,
            ( member(Secret, Secrets),
              \+ memberchk(Secret-_, Clues),
              aggregate_all(count,
                            ( member(Guess-Given, Clues),
                              plain_answer(Kind, Secret, Guess, Truth), Truth \== Given
                            ),
                            False),
              False =< Lies
            ),
            Fitting).

random_clue(game(Secrets, Guesses, Kind, _), Guess-Answer) :-
    repeat,
    random_member(Guess, Guesses),
    random_member(Secret, Secrets),
    Secret \== Guess,
    !,
    plain_answer(Kind, Secret, Guess, Answer).

% Parlour's hints against its own codemaker.
played_out(Game, Options, Guesses, Played) :-
    mastermind_play(Game, Guesses, Options, SoFar),
    (   SoFar.solved == true
    ->  Played = SoFar
    ;   length(Guesses, Count),
        Count < 30,
        mastermind_hint(Game, SoFar.turns, [], Hint),
        append(Guesses, [Hint.guess], More),
        played_out(Game, Options, More, Played)
    ).

sum_hook("mastermind:answer(Secret, Guess, [Sum, Exact]) :- sum_list(Secret, Sum), \c
          mastermind_rules:score(Secret, Guess, _, Exact).").

:- begin_tests(relatives).

test(marks_of_the_manual, Answer == [0,0,1,0,1]) :-
    mastermind_answer([secrets(words([abide, speed])), answers(marks)], [a,b,i,d,e], [s,p,e,e,d],
                      Answer).

test(the_rule_book_marks_as_the_oracle_does) :-
    Game = [pegs(4), alphabet("abc"), answers(marks)],
    forall(mastermind_answer(Game, [a,B,C,D], Guess, Marks),
           assertion(plain_answer(marks, [a,B,C,D], Guess, Marks))).

test(the_optimum, forall(relative(Game))) :-
    plain_game(Game, Plain),
    Plain = game(Secrets, Guesses, _, _),
    maplist(length, [Secrets, Guesses], [Codes, Count]),
    mastermind_game(Game, Description),
    ( get_dict(guess_count, Description, Counted) -> true ; Counted = Description.codes ),
    assertion(Description.codes-Counted == Codes-Count),
    once(( between(1, 7, Worst), least_total(Plain, any, Worst, Within), Within \== none )),
    mastermind_solve(Game, [max_guesses(least)], Least),
    assertion(Least.worst-Least.total-Least.proven == Worst-Within-true),
    last(Guesses, First),
    Fewer is Worst - 1,
    forall(member(Options-Opening-Most,
                  [[]-any-7, [max_guesses(Fewer)]-any-Fewer, [first(First)]-First-8]),
           ( solved_total(Game, Options, Total),
             least_total(Plain, Opening, Most, Expected),
             assertion(Options-Total == Options-Expected)
           )).

test(one_step_trees_are_the_same_in_prolog, forall(relative(Game))) :-
    maplist(verified_tree(Game), [c, prolog], [Fast, Plain]),
    assertion(Fast =@= Plain).

test(candidates, [setup(set_random(seed(3))), forall(( relative(Base), member(Lies, [0, 1]) ))]) :-
    (   Lies > 0, memberchk(hard(true), Base)
    ->  complains(mastermind_game([lies(Lies)|Base], _), "do not go together")
    ;   plain_game(Base, Plain),
        Count is 1 + 2 * Lies,
        length(Clues, Count),
        maplist(random_clue(Plain), Clues),
        fitting(Plain, Lies, Clues, Codes),
        texts(Codes, Expected),
        forall(member(Engine, [c, prolog]),
               ( in_engine(Engine, mastermind_hint([lies(Lies)|Base], Clues, [], Hint)),
                 assertion(Hint.codes == Expected)
               ))
    ).

test(hard_mode_costs_guesses, Worsts == [3, 5]) :-
    rhymes(Game),
    findall(Worst, ( member(Hard, [false, true]),
                     mastermind_solve([hard(Hard)|Game], [first(bat), max_guesses(least)], S),
                     get_dict(worst, S, Worst)
                   ), Worsts).

test(hard_mode_is_enforced) :-
    rhymes(Game),
    Hard = [hard(true)|Game],
    complains(mastermind_play(Hard, [bat, cfh], [secret(mat)], _), "place 2 must hold a"),
    complains(mastermind_review(Hard, mat, [hmb, bat], [], _), "must contain m"),
    mastermind_solve(Game, [first(bat)], Easy),
    mastermind_verify(Easy.put(game/hard, true), Report),
    assertion(contains(Report.problem, "Hard mode does not allow")),
    complains(mastermind_game([hard(true)], _), "needs --answers marks").

test(a_further_guess_is_no_secret) :-
    rhymes(Game),
    complains(mastermind_score(Game, cfh, bat, _), "cannot be the secret"),
    complains(mastermind_score(Game, bat, tab, _), "not in the list"),
    complains(mastermind_score([blanks(true)], "12_4", 1234, _), "cannot be the secret"),
    complains(mastermind_score([], 1234, "12_4", _), "not one of the symbols").

test(contained_needs_a_word_for_a_right_guess, Left == [23, 1]) :-
    Game = [answers(contained)],
    findall(Count, ( member(Clue, ["1234=4", "1234=right"]),
                     mastermind_hint(Game, [Clue], [strategy(first)], Hint),
                     get_dict(candidates, Hint, Count)
                   ), Left),
    mastermind_play(Game, [4321, 1234], [secret(1234)], Played),
    assertion(Played.turns = [_{answer:"[4]", contained:4, guess:_, solved:false, words:_}, _]),
    assertion(Played.solved == true).

test(a_clue_may_be_the_sum, Sum == "[17,0]") :-
    sum_hook(Hook),
    Game = [pegs(2), symbols(9)],
    under(Hook, ( mastermind_score(Game, 89, 11, Score),
                  mastermind_hint(Game, ["11=[17,0]"], [], Hint),
                  solved_total(Game, [], _)
                )),
    Sum = Score.answer,
    assertion(Hint.codes == ["89", "98"]).

% The first guess tells the sum, and the others try the codes with that sum in turn. At best it has
% the sum 4, and leaves groups of 1, 2, 2, 2 and 1 codes: 9 + (1 + 3 + 3 + 3 + 1).
test(only_the_sum, Total == 20) :-
    under("mastermind:answer(Secret, _, [Sum]) :- sum_list(Secret, Sum).",
          solved_total([pegs(2), symbols(3)], [], Total)).

test(only_right_or_wrong) :-
    under("mastermind:reveal(_, Exact, [Right]) :- Right is Exact // 2.",
          maplist(verified_tree([pegs(2), symbols(4), blanks(true)]), [c, prolog], [Fast, Plain])),
    assertion(Fast =@= Plain).

test(a_table_is_the_same_on_any_threads, One == Many) :-
    sum_hook(Hook),
    under(Hook, ( game([pegs(3), symbols(8)], Game),
                  with_settings([threads(1)], tabulate(Game, right, One)),
                  with_settings([threads(3)], tabulate(Game, right, Many))
                )).

test(a_hook_and_a_kind_of_answer) :-
    under(exact_only, complains(mastermind_game([answers(marks)], _), "only one of them")).

test(lies_are_few_and_overcome, Lied == true) :-
    findall(Numbers,
            ( member(Kind-Lies, [usual-1, marks-2, contained-1]),
              between(1, 4, Seed),
              Game = [pegs(3), alphabet("abcd"), answers(Kind), lies(Lies)],
              ( played_out(Game, [seed(Seed)], [], Played) -> true ; throw(unsolved(Game)) ),
              findall(Number,
                      ( nth1(Number, Played.turns, Turn),
                        mastermind_score(Game, Played.secret, Turn.guess, Truth),
                        Truth.answer \== Turn.answer
                      ),
                      Numbers),
              length(Numbers, Count),
              assertion(( Count =< Lies, Played.lied == Numbers ))
            ),
            All),
    ( memberchk([_|_], All) -> Lied = true ; Lied = false ).

test(what_a_guess_leaves_under_lies) :-
    Game = [pegs(2), alphabet("abc"), lies(1)],
    Clues = ["ab=[1,0]"],
    mastermind_hint(Game, Clues, [], Hint),
    mastermind_answers(Game, Answers),
    Guess = Hint.guess,
    aggregate_all(max(Left), ( member(Answer, Answers), get_dict(answer, Answer, Told),
                               mastermind_hint(Game, [Guess-Told|Clues], [], After),
                               get_dict(candidates, After, Left)
                             ), Worst),
    assertion(Hint.worst == Worst).

test(whole_strategies_refuse_lies) :-
    complains(mastermind_solve([lies(1)], [], _), "--lies"),
    complains(mastermind_hint([lies(1)], [], [strategy(optimal)], _), "--lies"),
    complains(mastermind_review([lies(1)], 1234, [1234], [], _), "--lies").

% Knuth's opening leaves at most 256 codes, and his strategy needs five guesses at worst.
test(the_evasive_codemaker_keeps_the_most) :-
    mastermind_play(classic, [1122], [evasive(true)], Opened),
    mastermind_hint(classic, Opened.turns, [strategy(first)], Hint),
    assertion(Hint.candidates == 256),
    forall(member(Game, [classic, [variant(classic), lies(1)]]),
           ( played_out(Game, [evasive(true)], [], Played),
             length(Played.turns, Count),
             assertion(Count >= 5),
             mastermind_hint(Game, Played.turns, [], End),
             assertion(End.codes == [Played.secret])
           )).

test(the_least_worst_case_of_classic, Found == 5-5626-true) :-
    mastermind_solve(classic, [max_guesses(least), tree(false)], Strategy),
    Found = Strategy.worst-Strategy.total-Strategy.proven.

:- end_tests(relatives).
