% Clues as people write them. Every form gives the right clue, or is refused with its line.
:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/mastermind').
:- use_module('../../../prolog/parlour/mastermind/notation/answers').
:- use_module('../../../prolog/parlour/mastermind/setup').
:- use_module(fixtures).

answer_of(Choice, Input, Answer) :- game(Choice, Game), read_answer(Game, [], Input, Answer).

reads(Choice, Text, Expected) :-
    catch(mastermind_read_clues(Choice, Text, Clues), error(bad_input(Clues), _), true),
    assertion(Text-Clues == Text-Expected).

skipped(Choice, Text, Lines) :-
    mastermind_read_clues(Choice, Text, [], Reading),
    findall(Line-Reason, ( member(Skip, Reading.skipped), _{line:Line, reason:Reason} :< Skip ),
            Lines).

lock([pegs(3), symbols(10), repeats(false)]).
word_game([secrets(words([crane, slate, guess, abide, speed])), answers(marks)]).

:- begin_tests(clue_grammar).

test(vocabularies, forall(member(Input,
        [ "1S 2B", "1 strike 2 balls", "2 balls, 1 strike", "1S 2B 1O", "1H2B", "1 hit 2 blows",
          "1스트라이크 2볼", "Fermi Pico Pico", "pico fermi pico", "FPP", "RWW", "1R 2W",
          "1 red, 2 white", "1 black peg and 2 white pegs", "red white white", "⚫⚪⚪", "●○○",
          "🔴⚪️⚪️", "1⚫ 2⚪", "🟢🟡🟡", "1+,2-", "2- 1+", "+1 −2", "１Ａ２Ｂ", "١A٢B",
          "bull cow cow", "1 correct, 2 misplaced", "3 correct, 1 exact", "1 бык 2 коровы",
          "Schwarz: 1 Weiß: 2", "1 right place, 2 wrong place",
          "Correct digits: 3, correct positions: 1", "You have 1 bull and 2 cows",
          "1 bien placé, 2 mal placés",
          "three digits are correct, one is well placed and two are wrongly placed",
          "3 digits are correct — 1 in the right place and 2 in the wrong place.",
          "Three numbers are correct, only one is well-placed",
          "three are right, one is in its place and the others are not in the right place",
          "three are in the code but two of them are misplaced",
          "One digit right and in the right place. Two others right but in wrong place",
          "1 right colour and position, 2 right colour wrong position",
          "one is well placed, two are misplaced and the other isn't in the code"
        ]))) :-
    catch(answer_of(bulls, Input, Answer), error(bad_input(Answer), _), true),
    assertion(Answer == [3,1]).

test(lock_sentences, forall(member(Input-Expected,
        [ "One number is correct and well placed"-[1,1], "one correct and wrong placed"-[1,0],
          "One digit is right and in its place"-[1,1], "One digit right correctly placed."-[1,1],
          "Two digits are right but both are in the wrong place"-[2,0],
          "Two digits correct both wrongly placed"-[2,0], "Nothing is correct!"-[0,0],
          "Three digits are right but all are at wrong positions"-[3,0], "none correct"-[0,0],
          "All digits are wrong"-[0,0], "No digit is right"-[0,0], "Bagels"-[0,0],
          "none of these digits is used"-[0,0], "all three are correct but misplaced"-[3,0],
          "two are correct but not in the right position"-[2,0], "0 correct"-[0,0],
          "two numbers are correct, none is well placed"-[2,0], "solved"-[3,3],
          "One is in the wrong place, and another is in the right place"-[2,1],
          "One number is correct and well placed, the other two are not in the code"-[1,1]
        ]))) :-
    lock(Lock),
    catch(answer_of(Lock, Input, Answer), error(bad_input(Answer), _), true),
    assertion(Answer == Expected).

test(two_readings_are_refused, forall(member(Input-Reason,
        [ "2 correct"-"--answers exact", "two digits are correct"-"how many are in place",
          "none is well placed"-"how many are correct", "1 red 1 black"-"Type",
          "two numbers are correct, one is wrongly placed"-"Type", "1 exact, 1 wrong"-"add up",
          "🟩⬜⬜⬜"-"--answers marks", "GYBB"-"--answers marks", "one is perhaps well placed"-"Type",
          "1 exact, 2 correct"-"ambiguous", "1 right position, 2 right colour"-"Type",
          "+--"-"Type", "one is not correct"-"is not an answer"
        ]))) :-
    complains(answer_of(bulls, Input, _), Reason).

test(a_long_sentence_is_not_tried_in_every_way) :-
    length(Parts, 20),
    maplist(=("one right and "), Parts),
    atomics_to_string(Parts, Start),
    string_concat(Start, "not", Text),
    call_with_inference_limit(complains(answer_of(bulls, Text, _), "Type"), 1 000 000, Outcome),
    assertion(Outcome \== inference_limit_exceeded).

test(one_number, forall(member(Kind-Input-Expected,
        [ exact-"2"-[2], exact-"[2]"-[2], exact-"2 correct"-[2], exact-"2 bulls"-[2],
          exact-"two digits are in the right place"-[2], exact-"nothing is correct"-[0],
          exact-"right"-[4], contained-"3 correct"-[3], contained-"three are in the code"-[3],
          contained-"all digits are wrong"-[0], contained-"4"-[4], contained-"Yes"-right
        ]))) :-
    answer_of([answers(Kind)], Input, Answer),
    assertion(Answer == Expected).

test(a_count_that_the_game_does_not_tell, forall(member(Kind-Input,
        [ exact-"1A2B", exact-"2 misplaced", exact-"none of these digits is used", exact-"5",
          contained-"one is correct but wrongly placed", contained-"1 2"
        ]))) :-
    complains(answer_of([answers(Kind)], Input, _), "is not an answer").

test(marks, forall(member(Text,
        [ "speed BBYBY", "speed=00101", "SPEED: ..y.y", "speed ⬛⬛🟨⬛🟨", "speed ⬜⬜🟨⬜🟨",
          "speed [0,0,1,0,1]", "s p e e d  b b y b y", "speed - bbyby.", "Guess 1: speed → BBYBY",
          "Essai 1 : speed BBYBY", "speed grey grey yellow grey yellow", "speed\n⬛⬛🟨⬛🟨",
          "Wordle 1,234 4/6\n\n1. speed BBYBY", "guess,marks\nspeed,BBYBY", "My words\nspeed 00101"
        ]))) :-
    word_game(Game),
    reads(Game, Text, [[s,p,e,e,d]-[0,0,1,0,1]]).

test(marks_that_are_refused, forall(member(Text,
        [ "speed BBYB\ncrane BBYBG", "sped BBYBY\ncrane BBYBG", "speed\ncrane BBYBG",
          "speed BBYBY crane BBYBG", "⬛⬛🟨⬛🟨\ncrane BBYBG", "speed BBYBYB"
        ]))) :-
    word_game(Game),
    complains(mastermind_read_clues(Game, Text, _), "line 1").

test(signs_as_symbols, forall(member(Text,
        ["9-2=7=GGBYB", "9-2=7 GGBYB", "- 9-2=7: 22010", "1. 9-2=7 -> GG.Y."]))) :-
    reads([secrets(words(['9-2=7', '1+2=3'])), answers(marks)], Text,
          [[9,-,2,=,7]-[2,2,0,1,0]]).

test(one_line, forall(member(Text,
        [ "0123 - 1A2B", "0123 – 1A2B", "0123—1A2B", "0123 --> 1A2B", "0123 ⇒ +1 -2", "0123 -2 +1",
          "0123 - 1+ 2-", "0123 - 1-2", "０１２３　１Ａ２Ｂ", "０１２３：１，２", "#1 0123 1A2B",
          "Guess #1: 0123 1A2B", "Guess # 1: 0123 1A2B", "Guess: 0123 Result: 1 2", "• 0123: bww",
          "Versuch 1: 0123, Antwort: 1A2B", "第1次：0123 结果：1A2B", "Próba 3: 0123 Wynik: 1A2B",
          "- **Clue 1:** `0 1 2 3` - 1 bull, 2 cows", "**Clue 1: Code 0 1 2 3 :** 1A2B",
          "> 1) 0-1-2-3 => 1b2w", "0️⃣1️⃣2️⃣3️⃣ ⚫⚪⚪", "My guess was 0123. Cows, bulls? 2,1",
          "0123 gives 1A2B (120 codes left)", "(0123, 1, 2)", "\"0123\": [3, 1],", "0123 1A2B #2",
          "1. 0123: 3 contained, 1 exact (2 misplaced)", "| 1 | 0 1 2 3 | 1 | 2 |",
          "Guess 1 is 0123 (of 5040 codes)\nReply (cows, bulls)? 2 1", "A : 0123\nB : 1S 2B",
          "\e[1;32m0123 1A2B\e[0m", "Mastermind 2024\nguess,white,red\n0123,2,1",
          "0 1 2 3\nOne is well placed and two are wrongly placed"
        ]))) :-
    reads(bulls, Text, [[0,1,2,3]-[3,1]]).

test(colours, forall(member(Text,
        [ "🔴🔴🟢🔵 ⚫⚪", "🟥🟥🟩🟦: RW", "Row 1: red red green blue - black white",
          "1. 1123 (red red green blue): 2 contained, 1 exact (1 misplaced)", "Bob's game\nrrgb bw",
          "Red, red, gr, 3 bw"
        ]))) :-
    reads(classic, Text, [[1,1,2,3]-[2,1]]).

test(tables, forall(member(Text,
        [ "guess,correct,misplaced\n1234,1,2", "guess,white,red\n1234,2,1", "guess,⚪,⚫\n1234,2,1",
          "turn,guess,bulls,cows\n#1,1234,1,2", "#,guess,cows,bulls\n1,1234,2,1",
          "# guess,cows,bulls\n1234,2,1", "Try;Wrong place;Right place\n1234;2;1",
          "guess,correct digits,correct position\n1234,3,1", ",guess,B,S\n0,1234,2,1",
          "+---+---+\n| # | guess | cows | bulls |\n+===+===+\n| 1 | 1234 | 2 | 1 |\n+---+---+",
          "┌───┬───┐\n│ Zahl │ Weiß │ Schwarz │\n├───┼───┤\n│ 1234 │ 2 │ 1 │\n└───┴───┘",
          "| **Guess** | **+** | **-** |\n|:--|:-:|--:|\n| `1234` | 1 | 2 |",
          "note,guess,bulls,cows\n\"first try,\n\n5678 1A1B next\",1234,1,2",
          "note,guess,bulls,cows\n50% sure,1234,1,2", "\"my\nguess\",bulls,cows\n1234,1,2",
          "turn,guess,bulls,cows\n#N/A,1234,1,2", "turn,guess,bulls,cows\n1.0,1234.0,1.0,2.0",
          "Versuch,Stiere,Kühe\n1234,1A,2B", "guess number,guess,cows,bulls\n1,1234,2,1"
        ]))) :-
    reads(digits, Text, [[1,2,3,4]-[3,1]]).

test(nothing_is_dropped, forall(member(Text-Reason,
        [ "guess,foo,misplaced\n1234,2,1"-"\"foo\"", "Versuch,Stiere,Kühe\n1234,2,1"-"line 1",
          "guess foo bar\n1234 2 1"-"\"foo\"", "guess,bulls\n1234,0"-"only the exact count",
          "guess,score,foo\n1234,0,2"-"\"foo\"", "1234 Stiere, Kühe: 2 1"-"does not say",
          "I tried 1286 and was told 0 and 1\n4357=1A1B"-"line 1",
          "#1 1234 1x1\n4357=1A1B"-"line 1",
          "My guess was 1286\n4357=1A1B"-"line 1", "Nothing is correct: 1286\n4357=1A1B"-"line 1",
          "One digit is correct and well placed\n4357=1A1B"-"line 1", "1234 - 2"-"line 1",
          "1234 1A1B 5678 0A2B"-"line 1", "123 2w 5678 0A2B"-"line 1", "1 2 3 4 1 = 0"-"5 symbols",
          "Essai 1: 12x4 2B\n4357=1A1B"-"line 1", "1234 1A1B (5678 0A2B)"-"line 1",
          "1234 1A1B\nThe code is odd."-"line 2", "guess,bulls,cows\nabcd,x,y\n1234,1,1"-"line 2",
          "guess,bulls,cows\n#REF!,1,2"-"line 2",
          "x1286x is correct and well placed, I think"-"line 1",
          "guess,right place,right colour\n1234,1,2"-"ambiguous",
          "12O4 1x\n4357=1A1B"-"line 1", "4 Twoo are correct but wrong\n4357=1A1B"-"line 1",
          "2. 1123 1A1B"-"1 is repeated", "Guess 2: 123 = 1A1B"-"it has 3 symbols"
        ]))) :-
    complains(mastermind_read_clues(digits, Text, _), Reason).

test(a_clue_in_colours_is_no_header) :-
    Text = "Try1) red, green, blue, 6, w, hm\n1122=b",
    complains(mastermind_read_clues(classic, Text, _), "line 1").

test(real_titles, forall(member(Title,
        [ "Crack the code", "A numeric lock has a 4 digit key", "Mastermind 2024", "Puzzle #12",
          "2026-03-14", "14.03.2026 18:30", "Game 3: Tuesday", "Can you work it out?",
          "Top 10 hits", "Code breaker notes", "Black box puzzle", "Guess my number",
          "4 digit lock: find the correct code", "18:30",
          "Tuesday, 3 March, 2026", "Rätsel der Woche", "猜数字", "Find the correct code", "sep=,",
          "Exported 2026-03-14 by Ann,,", "#1 is my favourite", "## Clues", "# 5678 0A2B",
          "#5678 0A2B", "% he said, \"hm", "// 100 points"
        ]))) :-
    string_concat(Title, "\n1234,3,1", Text),
    reads(digits, Text, [[1,2,3,4]-[3,1]]),
    skipped(digits, Text, [1-_]).

test(skipped_lines_are_listed) :-
    Text = "Monday\n\n# easy\n-----\nguess,answer\n1234,1A1B # ah\nWhat is the code?",
    skipped(digits, Text, Lines),
    assertion(Lines == [1-"title", 3-"comment", 7-"title"]).

test(answer_order, forall(member(Choice-Order-Text-Answer,
        [ digits-"exact,misplaced"-"1234 2,1"-"[3,2]", bulls-'Contained, Exact'-"1234 2 1"-"[2,1]",
          digits-[exact, misplaced]-"1234 [2,1]"-"[2,1]",
          digits-"exact,misplaced"-"Versuch,Stiere,Kühe\n1234,2,1"-"[3,2]",
          digits-"exact,misplaced"-"guess,cows,bulls\n1234,2,1"-"[3,1]"
        ]))) :-
    mastermind_read_clues(Choice, Text, [answer_order(Order)], Reading),
    Reading.clues = [Clue],
    assertion(Clue.answer == Answer).

test(the_other_order_is_offered) :-
    complains(answer_of(digits, "1,2", _), "With --answer-order exact,misplaced it would be 3 co"),
    complains(answer_of(bulls, "4 2", _), "With --answer-order contained,exact it would be 4 co"),
    complains(mastermind_read_clues(digits, "", [answer_order(up)], _), "Choose exact,misplaced"),
    mastermind_hint(classic, ["1122 3 1"], [], Hint),
    assertion(Hint.candidates-Hint.other_order == 0-"contained,exact"),
    mastermind_hint(digits, ["1234 0 0", "5678 0 0"], [], Neither),
    assertion(\+ get_dict(other_order, Neither, _)).

test(a_pasted_lock) :-
    lock(Lock),
    Text = "Open the lock!\n\n682: One number is correct and well placed\n\c
            614: One number is correct but wrongly placed\n\c
            206: Two numbers are correct but wrongly placed\n738: Nothing is correct\n\c
            780: One number is correct but wrongly placed\n",
    mastermind_hint(Lock, [], [text(Text)], Hint),
    assertion(Hint.codes == ["042"]),
    Hint.skipped = [Title],
    assertion(Title.text == "Open the lock!").

:- end_tests(clue_grammar).
