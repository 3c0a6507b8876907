:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/mastermind').
:- use_module('../../../prolog/parlour/core/runtime/settings').
:- use_module('../../../prolog/parlour/mastermind/kernel', [solver_edited/0]).
:- use_module('../../../prolog/parlour/mastermind/setup', [game/2]).
:- use_module('../../../prolog/parlour/mastermind/solver', [best_guess/5, candidates/4]).
:- use_module(fixtures).

% The totals for classic are those of Knuth (1977) and Kooi (2005).
reference(classic, first, 7471, [1, 4, 25, 108, 305, 602, 196, 49, 6]).
reference(classic, minimax, 5801, [1, 6, 62, 533, 694]).
reference(classic, expected, 5696, [1, 10, 54, 645, 583, 3]).
reference(classic, parts, 5668, [1, 12, 72, 635, 569, 7]).
reference(digits, first, 15730, [1, 13, 103, 525, 1234, 918, 224, 6]).
reference(digits, minimax, 15311, [1, 2, 52, 515, 1661, 766, 27]).
reference(digits, expected, 15029, [1, 2, 62, 612, 1703, 633, 11]).
reference(digits, parts, 15154, [1, 11, 76, 546, 1642, 728, 19, 1]).

largest([Size|_], Size).
more_parts(Sizes, Cost) :- length(Sizes, Count), Cost is -Count.
fewer_parts(Sizes, Count) :- length(Sizes, Count).
wordy(_, much).
never(_, _) :- fail.

% mmstrat's entropy gives a guess a bonus for being a candidate, which the sizes do not show.
% Without one, and with ties exact, digits takes 15,004 guesses.
entropy_product(Sizes, Product) :-
    foldl([Size, Before, After]>>(After is Before * Size ^ Size), Sizes, 1, Product).

% The guesses that the default hints take, over all secrets that fit the clues, and the most.
hinted(Game, Clues, Total, Worst) :-
    mastermind_hint(Game, Clues, [list(true)], Hint),
    _{guess:Guess, codes:Codes, candidates:Count} :< Hint,
    assertion(Hint.strategy == "optimal"),
    maplist([Text, Code]>>( string_chars(Text, Chars), maplist(atom_number, Chars, Code) ),
            [Guess|Codes], [Played|Secrets]),
    findall(Answer, ( member(Secret, Secrets), Secret \== Played,
                      mastermind_rules:answer(_, Secret, Played, Answer)
                    ), Repeated),
    sort(Repeated, Answers),
    findall(Sum-Most,
            ( member(Answer, Answers),
              append(Clues, [Played-Answer], Longer),
              hinted(Game, Longer, Sum, Most)
            ),
            Pairs),
    pairs_keys_values(Pairs, Sums, Mosts),
    sum_list([Count|Sums], Total),
    max_list([0|Mosts], Deepest),
    Worst is Deepest + 1.

:- begin_tests(solver).

test(reference, forall(reference(Variant, Strategy, Total, Distribution))) :-
    cpu_levels(Levels),
    forall(member(Level, Levels),
           ( mastermind_solve(Variant, [strategy(Strategy), cpu(Level), tree(false)], Result),
             length(Distribution, Worst),
             assertion(_{total:Total, worst:Worst, distribution:Distribution, proven:false}
                       :< Result)
           )).

% If this fails, make the kernels agree with solver.pl, and renew restated_solver/1 in kernel.pl.
test(the_kernel_knows_the_solver, fail) :-
    solver_edited.

% The game in Knuth's paper, after its opening.
test(prolog_plays_knuths_example, forall(between(1, 3, Turn))) :-
    length(Clues, Turn),
    append(Clues, [Expected-_|_],
           [[1,1,2,2]-[1,1], [1,3,4,4]-[1,0], [3,5,2,6]-[3,1], [1,4,6,2]-[2,1]]),
    game(classic, Game),
    findall(Code, mastermind_code(classic, Code), Codes),
    candidates(Game, Clues, Codes, Candidates),
    best_guess(minimax, Game, Codes, Candidates, Best),
    assertion(Best == Expected).

test(the_optimal_search_in_prolog, Total == 73) :-
    mastermind_solve([pegs(3), symbols(3)], [strategy(optimal), engine(prolog)], Strategy),
    mastermind_verify(Strategy, Report),
    assertion(Strategy.proven-Report.valid == true-true),
    Total = Report.total.

test(what_prolog_cannot_search,
     forall(member(Game-Options-Reason,
                   [ classic-[]-"1,296 candidates: the limit",
                     [pegs(2)]-[width(3)]-"cannot take --width",
                     [pegs(2), answers(marks), hard(true)]-[]-"cannot take --hard",
                     [pegs(2), symbols(10)]-[time(1)]-"Time ran out"
                   ]))) :-
    complains(mastermind_solve(Game, [strategy(optimal), engine(prolog)|Options], _), Reason).

test(entropy_ties_are_exact, Total == 15004) :-
    mastermind_solve(digits, [strategy(entropy)], Kernel),
    mastermind_solve(digits, [cost(entropy_product)], Exact),
    assertion(Kernel.tree =@= Exact.tree),
    Total = Kernel.total.

test(super_minimax, Total == 183775) :-
    mastermind_solve(super, [strategy(minimax), first("11223"), tree(false)], Result),
    Total = Result.total.

test(the_default_play_is_optimal, forall(member(Game-Expected, [digits-14914, classic-5625]))) :-
    hinted(Game, [], Total, Worst),
    assertion(Total == Expected),
    assertion(Worst =< 7).

test(a_cost_can_rebuild_a_strategy, forall(member(Cost-Total, [largest-5801, more_parts-5668]))) :-
    mastermind_solve(classic, [cost(Cost)], Result),
    assertion(_{total:Total, strategy:"cost"} :< Result).

test(the_worst_cost_still_ends) :-
    mastermind_solve([pegs(3), symbols(4)], [cost(fewer_parts)], Result),
    mastermind_verify(Result, Report),
    Report.valid == true.

test(a_wrong_cost, forall(member(Cost-Reason, [ wordy-"does not give a number", never-"fails",
                                                missing-"no cost predicate missing/2"
                                              ]))) :-
    complains(mastermind_solve(classic, [cost(Cost)], _), Reason).

test(options, forall(member(Strategy, [first, minimax, expected, entropy, parts, optimal]))) :-
    Game = [pegs(3), symbols(5)],
    mastermind_solve(Game, [strategy(Strategy), first("554"), consistent(true)], Result),
    mastermind_verify(Result, Report),
    assertion(_{first:"554", consistent:true} :< Result),
    assertion(Report.valid == true),
    mastermind_solve(Game, [strategy(Strategy), max_guesses(2)], None),
    assertion(_{found:false, total:null} :< None).

test(a_limit_that_a_strategy_keeps) :-
    mastermind_solve(classic, [strategy(minimax), max_guesses(5)], Within),
    mastermind_solve(classic, [strategy(parts), max_guesses(5)], Beyond),
    assertion(Within.total == 5801),
    assertion(_{found:false, needs:6, proven:false} :< Beyond).

test(too_large) :-
    complains(mastermind_solve([pegs(7), symbols(8)], [], _), "2,097,152 codes, and the limit").

:- end_tests(solver).
