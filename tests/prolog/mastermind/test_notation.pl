:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/mastermind').
:- use_module('../../../prolog/parlour/mastermind/notation/clues').
:- use_module('../../../prolog/parlour/mastermind/codes/code_table').
:- use_module('../../../prolog/parlour/mastermind/setup').
:- use_module('../../../prolog/parlour/mastermind/notation').
:- use_module('../../../prolog/parlour/mastermind/notation/answers').
:- use_module('../../../prolog/parlour/mastermind/rules').
:- use_module(fixtures).

code_of(Choice, Input, Code) :- game(Choice, Game), read_code(Game, Input, Code).
answer_of(Choice, Input, Answer) :- game(Choice, Game), read_answer(Game, [], Input, Answer).

written_code(Code, Text) :-
    random_member(Gap, ["", " ", ",", ", "]),
    atomic_list_concat(Code, Gap, Bare),
    random_member(Format, ["~w", "[~w]", " ~w.", "(~w)"]),
    format(string(Text), Format, [Bare]).

written_answer([Contained, Exact], Text) :-
    Misplaced is Contained - Exact,
    answer_words(_, [Contained, Exact], Words),
    random_member(Format-Arguments,
                  [ "[~d,~d]"-[Contained, Exact], "~dA~dB"-[Exact, Misplaced],
                    "~db~dw"-[Exact, Misplaced], "~dB ~dC"-[Exact, Misplaced],
                    "+~d-~d"-[Exact, Misplaced], "~w"-[Words],
                    "~d white, ~d black"-[Misplaced, Exact]
                  ]),
    format(string(Text), Format, Arguments).

random_clue(Game, Guess-Answer, Text) :-
    random_code(Game, Secret),
    random_code(Game, Guess),
    answer(Game, Secret, Guess, Answer),
    written_code(Guess, Front),
    written_answer(Answer, Back),
    random_member(Sign, ["=", " = ", ":", ": ", " -> ", "\t", " ", ";"]),
    atomics_to_string([Front, Sign, Back], Text).

mutated(Text, Mutant) :-
    string_chars(Text, Chars),
    random_select(_, Chars, Fewer),
    string_chars(" 0129ab[],=:-+.~'\"%\\(\u00e9\u0130\u0663", Odd),
    random_member(Char, Odd),
    random_select(Char, More, Chars),
    random_select(Char, Swapped, Fewer),
    random_member(Changed, [Fewer, More, Swapped]),
    string_chars(Mutant, Changed).

sample_game(Game) :-
    member(Choice, [digits, classic, bulls, super, [pegs(3), alphabet("ABCDEF")], [pegs(1)]]),
    game(Choice, Game).

:- begin_tests(notation).

test(code, forall(member(Choice-Input-Expected,
        [ digits-"3591"-[3,5,9,1], digits-"3 5 9 1"-[3,5,9,1], digits-"3,5,9,1"-[3,5,9,1],
          digits-"[3,5,9,1]."-[3,5,9,1], digits-[3,5,9,1]-[3,5,9,1], digits-3591-[3,5,9,1],
          bulls-'0123'-[0,1,2,3], classic-"RGby"-[1,2,3,4], classic-"r r o p"-[1,1,5,6],
          classic-"Red, GREEN, blu, 6"-[1,2,3,6], classic-[red, red, orange, purple]-[1,1,5,6],
          super-"cwrgb"-[7,8,1,2,3], [alphabet("ABCDEF")]-"face"-['F','A','C','E'],
          [pegs(2), alphabet("blue,black,red")]-"black r"-[2,3]
        ]))) :-
    code_of(Choice, Input, Code),
    assertion(Code == Expected).

test(not_a_code, forall(member(Choice-Input-Reason,
        [ digits-"1123"-"1 is repeated", digits-"123"-"it has 3 symbols", digits-""-"0 symbols",
          digits-"0123"-"\"0\" is not one of the symbols 1 to 9", digits-"[X,2,3,4]"-"\"X\"",
          digits-"halt(0)"-"is not a code", digits-"~w~n"-"\"~w~n\"", classic-"1237"-"\"7\"",
          classic-"red red gr"-"it has 3 symbols", classic-"red red pink red"-"\"pink\"",
          [pegs(2), alphabet("blue,black,red")]-"br"-"\"b\" could be blue or black",
          [pegs(2), alphabet("blue,black,red")]-"bl red"-"\"bl\" could be blue or black"
        ]))) :-
    complains(code_of(Choice, Input, _), Reason).

test(one_exact_two_misplaced,
     forall(( member(Choice, [digits, classic]),
              member(Input, [ "[3,1]", "[3, 1].", [3,1], "1A2B", "1a 2b", "2B1A", "A1B2", "1b2w",
                              "2w1b", "1B 2C", "+1-2", "+1 -2", "bww", "W B W", "1 bull and 2 cows",
                              "exact: 1, misplaced: 2", "3 contained, 1 exact"
                            ])
            ))) :-
    answer_of(Choice, Input, [3,1]).

test(answer, forall(member(Choice-Input-Expected,
        [ digits-"3,1"-[3,1], digits-"3 1"-[3,1], classic-"3,1"-[4,3], bulls-"1 2"-[3,1],
          digits-"2A"-[2,2], digits-"2w"-[2,0], digits-"bb"-[2,2], digits-"-2"-[2,0],
          digits-"none"-[0,0], digits-"0"-[0,0], digits-"0B"-[0,0]
        ]))) :-
    answer_of(Choice, Input, Answer),
    assertion(Answer == Expected).

test(not_an_answer, forall(member(Choice-Input-Reason,
        [ digits-"2B"-"ambiguous", digits-"[1,2]"-"contained includes exact",
          digits-"1,2"-"contained includes exact", digits-"[5,0]"-"only 4 pegs",
          classic-"3,2"-"only 4 pegs", digits-"31"-"Two bare numbers", digits-"1A1A"-"Type",
          digits-"[X,1]"-"Type", digits-"3 contained 1 exact 1 misplaced"-"add up",
          digits-""-"Type", digits-"[3,1,0]"-"Type", digits-"1.5"-"Type"
        ]))) :-
    complains(answer_of(Choice, Input, _), Reason).

test(clue_file, forall(member(Text,
        [ "0123=1A1B\n4567=0A2B", "My game\n\nguess answer\n0123 1a1b # lucky\n\n4567\t0A2B\n",
          "% notes\n1. 0 1 2 3 -> bw\n2. 4,5,6,7 : ww", "guess,bulls,cows\n0123,1,1\n4567,0,2\n,,",
          "Guess;Cows;Bulls\n\"0123\";1;1\n\"4567\";2;0",
          "guess contained exact\n0123 2 1\n4567 2 0",
          "guess,bulls,cows\n0123,1.0,1.0\n4567,0.0,2.0", "guess,bulls,cows\n0123=1A1B\n4567,ww",
          "Game 3: Tuesday\n-----\n[0,1,2,3] [2,1].\n[4,5,6,7]=[2,0].", "0 1 2 3 1 1\n4 5 6 7 0 2",
          "2026-03-14\nGuess 1: 0123 = +1-1\nGuess 2: 4567 = +0-2",
          "| guess | answer |\n|---|---|\n| 0123 | 1A1B |\n| 4567 | 0A2B |",
          "turn,guess,bulls,cows\n1,0123,1,1\n2,4567,0,2", "1 0123 1 1\n2 4567 0 2",
          "Bulls and Cows\ncows,bulls,guess,note\n1,1,0123,\"so, so\"\n2,0,4567,",
          "```\nanswer\tguess\n1b1w\t0 1 2 3\n2w\t4 5 6 7\n```"
        ]))) :-
    mastermind_read_clues(bulls, Text, Clues),
    assertion(Clues == [[0,1,2,3]-[2,1], [4,5,6,7]-[2,0]]).

test(a_mistyped_clue_is_never_a_title, forall(member(Text-Reason,
        [ "123 1A1B\n4567 0A2B"-"line 1", "O123 1 1\n4567 0 2"-"line 1", "0123\n4567 0A2B"-"line 1",
          "0123 1x1\n4567 0A2B"-"line 1", "0123 1A1B\nnonsense\n"-"line 2", "1 2 3 1 0"-"line 1",
          "Title\n\n0123=2B"-"line 3: \"2B\" is ambiguous", "just a title"-"line 1",
          "guess answer\nbw 0123"-"line 2",
          "guess,bulls,cows\n0123,,0"-"line 2: one of the counts is missing",
          "guess,bulls,cows\n0123,0,"-"line 2: one of the counts is missing"
        ]))) :-
    complains(mastermind_read_clues(bulls, Text, _), Reason).

test(too_many_clues) :-
    length(Clues, 1001),
    maplist(=("1234=1A1B"), Clues),
    complains(mastermind_hint(digits, Clues, [], _), "the limit is 1,000").

test(written_clues_read_back, [setup(set_random(seed(1))), forall(sample_game(Game))]) :-
    random_trials(300, Count),
    forall(between(1, Count, _),
           ( random_clue(Game, Clue, Text),
             assertion(read_clues(Game, [], [Text], [Clue])),
             assertion(mastermind_read_clues(Game, Text, [Clue]))
           )).

test(mutants_give_a_clue_or_a_reason, [setup(set_random(seed(2))), forall(sample_game(Game))]) :-
    random_trials(500, Count),
    forall(between(1, Count, _),
           ( random_clue(Game, _, Text),
             mutated(Text, Once),
             mutated(Once, Twice),
             assertion(catch(( read_clues(Game, [], [Twice], [Guess-[Contained, Exact]]),
                               code(Game, Guess),
                               between(0, Contained, Exact)
                             ), error(bad_input(_), _), true)),
             assertion(catch(mastermind_read_clues(Game, Twice, _), error(bad_input(_), _), true))
           )).

test(answers_of_a_rule_file) :-
    under(marked_pegs, forall(member(Input, ["201", "2 0 1", "[2,0,1]"]),
                              answer_of([], Input, [2,0,1]))),
    under(marked_pegs, complains(answer_of([], "2 0", _), "3 numbers")),
    under(exact_only, ( answer_of([], "2", [2]),
                        mastermind_read_clues([], "1234 0\n1 2 3 5 = 1", [_-[0], _-[1]]),
                        complains(answer_of([], "1A1B", _), "4 for a right guess")
                      )).

:- end_tests(notation).
