:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/mastermind').
:- use_module('../../../prolog/parlour/core/io/files').
:- use_module(fixtures).

fault("mastermind:valid_cod(_).", "line 1: mastermind:valid_cod/1 is not a hook").
fault("\nmastermind:valid_code(_) :- fail.", "line 2: hook mastermind:valid_code/1").
fault("mastermind:valid_code([_, X]) :- 1 / (X - 2) > 0.", "valid_code([1, 2]): it throws").
fault("mastermind:valid_code(C) :- mastermind:valid_code(C).", "Does it loop?").
fault("mastermind:reveal(_, E, [E]) :- E > 0.", "reveal(0, 0, _): it fails").
fault("mastermind:reveal(_, E, E).", "must be a list").
fault("mastermind:reveal(_, E, [N]) :- N is E - 1.", "reveal(0, 0, [-1])").
fault("mastermind:reveal(C, E, A) :- ( C = 1 -> A = [1] ; A = [C, E] ).", "as long as").
fault("mastermind:answer([S, _], [G, _], [S, G]) :- S \\== 3.", "mastermind:answer/3").
fault("mastermind:answer(S, G, [N]) :- ( S == G, S == [3,2] -> N = x ; N = 0 ).", "must be a list").
fault("mastermind:answer(S, G, [N]) :- ( S == G -> N = 1 ; S == [3,2] -> repeat, fail ; N = 0 ).",
      "answer([3, 2], [1, 1], _): it does not end").
fault("mastermind:answer(S, G, [N]) :- ( S == G -> N = 1 ; S == [3,2] -> throw(x) ; N = 0 ).",
      "answer([3, 2], [1, 1], _): it throws").
fault("mastermind:answer(S, G, [N]) :- ( S == G -> N = 1 ; S == [3,2] -> true ; N = 0 ).",
      "must be a list").
fault("mastermind:answer(_, _, [1]).\nmastermind:reveal(_, E, [E]).", "only one of them").
fault("mastermind:variant(mini, [pegs(3)]).", "it needs symbols(N)").
fault("mastermind:variant(mini, [peg(3), symbols(3)]).", "peg(3)").
fault("mastermind:variant(mini, [pegs(40), symbols(3)]).", "from 1 to 32 pegs").
fault("mastermind:variant(_, [symbols(3)]).", "name is an atom").
fault("mastermind:secret(_).", "a code is a list of symbols").
fault("mastermind:secret(_) :- fail.", "it gives no code").
fault("mastermind:guess([1, X]) :- X is 1 / 0.", "hook mastermind:guess/1").
fault("mastermind:default_variant(nothing).", "there is no such variant").

table_files(Files) :-
    cache_file('mastermind-*.table', Pattern),
    expand_file_name(Pattern, Files).

% A game is remembered in memory too, so asking for others makes the next call read the file.
junior_total(Total) :-
    forall(between(1, 9, Symbols), mastermind_hint([pegs(1), symbols(Symbols)], [], [], _)),
    under(marked_pegs, mastermind_solve([], [strategy(minimax)], Result)),
    Total = Result.total.

:- begin_tests(hooks).

test(fault, forall(fault(Source, Reason))) :-
    complains(under(Source, mastermind_solve([pegs(2), symbols(3)], [], _)), "mine.pl, line "),
    complains(under(Source, mastermind_solve([pegs(2), symbols(3)], [], _)), Reason).

test(only_a_right_guess_wins_whatever_its_answer, Solved == [false, true]) :-
    under("mastermind:answer(_, _, [0]).",
          maplist(mastermind_score([], 1234), [5678, 1234], Scores)),
    maplist(get_dict(solved), Scores, Solved).

test(too_large_for_a_table) :-
    under(marked_pegs, complains(mastermind_hint(super, [], [], _), "limit with the hook")),
    under(no_leading_zero, complains(mastermind_hint([pegs(7), symbols(9)], [], [], _), "limit")).

test(too_many_answers) :-
    under("mastermind:answer(S, G, A) :- ( S == G -> A = [0,0,0,0] ; append(S, G, A) ).",
          complains(mastermind_hint([pegs(2), symbols(5)], [], [], _), "more than 256")).

test(no_leading_zero) :-
    under(no_leading_zero, ( mastermind_game([], Game),
                             mastermind_hint([], ["1023=3A0B"], [], Hint),
                             complains(mastermind_score([], "0123", "1234", _), "does not allow")
                           )),
    assertion(_{variant:"bulls", codes:4536} :< Game),
    assertion(Hint.candidates == 24).

test(exact_only) :-
    under(exact_only, ( mastermind_score([], 3591, 3159, Score),
                        mastermind_hint([], ["1234=3"], [], Hint),
                        mastermind_answers([], Answers)
                      )),
    assertion(( Score.answer == "[1]", \+ get_dict(contained, Score, _) )),
    assertion(Hint.candidates == 20),
    assertion(length(Answers, 5)).

test(padlock_puzzle, Codes == ["042"]) :-
    under(padlock, mastermind_hint([], ["682=1A0B", "614=0A1B", "206=0A2B", "738=0", "780=0A1B"],
                                   [], Hint)),
    Codes = Hint.codes.

test(marked_pegs) :-
    under(marked_pegs, mastermind_score([], "rgb", "ryg", Score)),
    assertion(Score.answer == "[2,0,1]").

test(a_variant_can_be_replaced) :-
    under("mastermind:variant(classic, [pegs(2), symbols(3)]).", mastermind_game(classic, Changed)),
    mastermind_game(classic, Usual),
    assertion(Changed.codes-Usual.codes == 9-1296).

test(a_rare_code_is_still_drawn, Secret == "9876") :-
    under("mastermind:valid_code([9, 8, 7, 6]).", mastermind_secret([], [seed(1)], Secret)).

test(a_damaged_table_is_made_again) :-
    table_files(Old),
    maplist(delete_file, Old),
    junior_total(Total),
    table_files([File]),
    size_file(File, Size),
    assertion(junior_total(Total)),
    setup_call_cleanup(open(File, update, Out), ( seek(Out, 9000, bof, _), write(Out, xyz) ),
                       close(Out)),
    assertion(junior_total(Total)),
    write_file(File, "short"),
    assertion(junior_total(Total)),
    assertion(size_file(File, Size)).

:- end_tests(hooks).
