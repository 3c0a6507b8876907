% The search by constraints, against listing where that is possible, and against known codes.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/mastermind').
:- use_module('../../../prolog/parlour/mastermind/codes/code_table').
:- use_module('../../../prolog/parlour/mastermind/codes/guesses').
:- use_module('../../../prolog/parlour/mastermind/answers/answer_table').
:- use_module('../../../prolog/parlour/mastermind/setup').
:- use_module(fixtures).

% One answer in six is that of another secret, so some clues contradict each other.
random_clues(Game, Count, Clues) :-
    random_code(Game, Secret),
    game_guesses(Game, Guesses),
    findall(Guess-Answer,
            ( between(1, Count, _),
              random_member(Guess, Guesses),
              ( random(6) =:= 0 -> random_code(Game, Source) ; Source = Secret ),
              sound_answer(Game, Source, Guess, Answer)
            ),
            Clues).

agrees_with_listing(Choice) :-
    game(Choice, Game),
    forall(( between(1, 2, _), between(0, 7, Count), random_clues(Game, Count, Clues) ),
           ( Options = [list(true), strategy(first)],
             mastermind_hint(Game, Clues, Options, Listed),
             mastermind_hint(Game, Clues, [search(true)|Options], Searched),
             assertion(Clues-Searched.codes-Searched.complete == Clues-Listed.codes-true),
             (   Listed.codes == [], Searched.mends \== null
             ->  assertion(Clues-Searched.mends =@= Clues-Listed.mends)
             ;   true
             )
           )).

small_game([pegs(Pegs), symbols(Symbols), repeats(Repeats), answers(Kind)|More]) :-
    member(Kind, [usual, exact, contained, marks]),
    member(Pegs-Symbols-Repeats-More,
           [ 4-4-true-[], 4-6-false-[], 5-5-false-[], 7-2-true-[], 1-5-true-[], 3-1-true-[],
             3-5-false-[guesses(any), blanks(true)], 3-5-true-[lies(1)], 4-5-false-[lies(2)]
           ]).

true_clues(Choice, Count, Secret, Clues) :-
    mastermind_secret(Choice, [seed(0)], Secret),
    findall(Guess-Answer,
            ( between(1, Count, Seed),
              mastermind_secret(Choice, [seed(Seed)], Guess),
              mastermind_score(Choice, Secret, Guess, Score),
              Answer = Score.answer
            ),
            Clues).

fits(Choice, Clues, Code) :-
    forall(member(Guess-Answer, Clues),
           ( mastermind_score(Choice, Code, Guess, Score), Score.answer == Answer )).

number_mind(Text) :-
    project_file('tests/samples/mastermind/number-mind.txt', File),
    read_file_to_string(File, Text, []).

:- begin_tests(huge).

test(listing_agrees, [setup(set_random(seed(3))), forall(small_game(Choice))]) :-
    agrees_with_listing(Choice).

test(reveal_is_followed, [setup(set_random(seed(4))), forall(member(Rules,
        [ exact_only, "mastermind:reveal(C, E, [M]) :- M is C - E.",
          "mastermind:reveal(C, E, [P, Q]) :- P is E mod 2, Q is C mod 3."
        ]))]) :-
    under(Rules, agrees_with_listing([pegs(4), symbols(4)])).

test(other_hooks_are_refused, forall(member(Rules-Name,
        [ "mastermind:answer(S, G, [N]) :- ( S == G -> N = 1 ; N = 0 )."-"answer/3",
          "mastermind:valid_code([First|_]) :- First > 0."-"valid_code/1"
        ]))) :-
    under(Rules, ( complains(mastermind_hint([pegs(12), symbols(10)], [], [], _), Name),
                   complains(mastermind_hint([pegs(2), symbols(3)], [], [search(true)], _), Name)
                 )).

test(number_mind) :-
    number_mind(Text),
    mastermind_hint([pegs(16), symbols(10), answers(exact)], [], [text(Text)], Hint),
    assertion(Hint.codes-Hint.complete-Hint.guess == ["4640261571849533"]-true-"4640261571849533").

test(twenty_pegs, forall(member(Kind-Symbols-Repeats-Count,
        [ usual-10-true-34, usual-20-false-70, exact-10-true-45, exact-22-false-80,
          marks-10-true-40, marks-26-false-90, usual-2-true-20
        ]))) :-
    Choice = [pegs(20), symbols(Symbols), repeats(Repeats), answers(Kind)],
    true_clues(Choice, Count, Secret, Clues),
    mastermind_hint(Choice, Clues, [list(true)], Hint),
    assertion(Hint.complete == true),
    assertion(memberchk(Secret, Hint.codes)),
    assertion(fits(Choice, Clues, Hint.guess)).

test(too_many_to_find, forall(member(Kind, [usual, exact, contained, marks]))) :-
    Choice = [pegs(32), symbols(12), answers(Kind)],
    true_clues(Choice, 4, _, Clues),
    mastermind_hint(Choice, Clues, [], Hint),
    assertion(Hint.candidates-Hint.complete-Hint.stopped == 1000-false-"limit"),
    assertion(fits(Choice, Clues, Hint.guess)).

test(out_of_time) :-
    Choice = [pegs(32), symbols(10), answers(exact)],
    true_clues(Choice, 45, _, Clues),
    mastermind_hint(Choice, Clues, [time(20)], Hint),
    assertion(Hint.complete-Hint.stopped == false-"time").

test(a_slip_is_found) :-
    Choice = [pegs(10), symbols(10), answers(exact)],
    true_clues(Choice, 30, Secret, [Guess-Answer|Clues]),
    ( Answer == "[3]" -> Slip = "[2]" ; Slip = "[3]" ),
    mastermind_hint(Choice, [Guess-Slip|Clues], [], Hint),
    assertion(Hint.candidates-Hint.complete-Hint.suspects == 0-true-[1]),
    mastermind_hint([lies(1)|Choice], [Guess-Slip|Clues], [], Lenient),
    assertion(Lenient.codes == [Secret]).

test(what_a_search_cannot_do) :-
    complains(mastermind_hint([pegs(20), symbols(2)], [], [strategy(optimal)], _), "searched"),
    complains(mastermind_solve([pegs(16), symbols(2)], [], _), "limit"),
    complains(mastermind_game([pegs(33), symbols(2)], _), "1 to 32 pegs").

:- end_tests(huge).
