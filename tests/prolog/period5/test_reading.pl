% Games and moves as people write them: read rightly, reported or refused, and never dropped.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/period5').
:- use_module('../../../prolog/parlour/operations').
:- use_module('../../../prolog/parlour/period5/operations').
:- use_module(support).

read_option(Text, Options, Option) :-
    period5_read_game(Text, Options, Game),
    memberchk(Option, Game).

skipped_lines(Text, Numbers) :-
    ( read_option(Text, [], skipped(Lines)) -> true ; Lines = [] ),
    maplist(get_dict(line), Lines, Numbers).

loaded(Text, Options, Fields) :-
    operate(period5, load, [text(Text)|Options], Result),
    assertion(Fields :< Result).

one_line("Square: a2a1, Circle: d3d1, Square: c3e3").
one_line("1. a2->a1 d3 => d1 2. c3 \u2192 e3").
one_line("a2\u2014a1 d3 \u2013 d1 c3\u2212e3").
one_line("a2 to a1; from d3 to d1; cube c3xe3!?").
one_line("\uFF11\uFF0E\uFF21\uFF12\uFF21\uFF11\u3000\uFF44\uFF13\uFF44\uFF11\u3001c3e3").
one_line("**1.** `a2a1` _d3d1_ **2.** *c3e3*").
one_line("#1 a2a1 #2 d3d1 #3 c3e3").
one_line("2 1 1 1 3 4 1 4 3 3 3 5").
one_line("a2a1d3d1c3e3").

several_lines("Square: a2a1\nCircle: d3d1\nSquare: c3e3").
several_lines("Alice: a2a1\nBob: d3d1\nAlice: c3e3").
several_lines("Zug 1: a2a1\nZug 2: d3d1\nZug 3: c3e3").
several_lines("\u7B2C1\u624B\uFF1Aa2a1\n\u7B2C2\u624B\uFF1Ad3d1\n\u7B2C3\u624B\uFF1Ac3e3").
several_lines("Move #1 - a2a1\nMove #2 - d3d1\nMove #3 - c3e3").
several_lines("Squares (hard) play a2a1.\nCircles (easy) play d3d1.\nSquares (hard) play c3e3.").
several_lines("# Our game\n\n```\n- a2a1\n- d3d1\n> c3e3\n```").
several_lines("| # | Square | Circle |\n|--:|---|---|\n| 1 | a2a1 | d3d1 |\n| 2 | c3e3 | |").
several_lines("+--+--+\n\u2502a2\u2502a1\u2502\n\u2500\u2500\n|d3|d1|\n|c3|e3|\n+--+--+").
several_lines("ply,side,from,to\n1,square,a2,a1\n2,circle,d3,d1\n3,square,c3,e3").
several_lines("2. 1. 1. 1.\n(3,4) -> (1,4)\n3: 3 3 3 5").
several_lines("a2a1 d3d1 c3e3\nResult: 1-0").

:- begin_tests(reading).

test(a_game_in_any_spelling,
     [ forall(( one_line(Text) ; several_lines(Text) )),
       true(Moves == ["a2a1", "d3d1", "c3e3"])
     ]) :-
    read_option(Text, [], moves(Moves)).

test(the_option_moves_too, [forall(one_line(Text)), true(Moves == ["a2a1", "d3d1", "c3e3"])]) :-
    period5_state([moves(Text)], State),
    get_dict(played, State, Moves).

test(what_may_hold_a_move_is_refused_with_its_line,
     forall(member(Text-Part,
                   [ "Title\nSquare: a2aq\nd3d1"-"line 2: ", "Square: a2\nd3d1"-"line 1: ",
                     "Opening with d5d4\na2a1"-"line 1: ", "2 1 1\nd3d1"-"line 1: ",
                     "2111\nd3d1"-"line 1: ", "\u04302\u04301\nd3d1"-"line 1: ",
                     "#1 a2aq\nd3d1"-"line 1: ", "a1 <- a2"-"line 1: ", "a1\u2190a2"-"line 1: ",
                     "~~a2a1~~\na2a3"-"line 1: ", "a2a1\nCircle: resigns"-"line 2: ",
                     "Position (start): .o.../s.o../.sco./..s.o/...s. o\na2a1"-"line 1: ",
                     "Circle: a2a1"-"line 1: a2a1 is given to the circles",
                     "a2a1 d3d1\nCircle: c3e3"-"line 2: c3e3 is given to the circles",
                     "a2a1 d3d1\nBetter: c3e3"-"line 2: c3e3 has the label \"better\"",
                     "a2a1\nParlour Period 5 game, version 1\nd3d1"-"line 2: a second game",
                     "square: hard\nsquare: easy\na2a1"-"line 2: an earlier line",
                     "rows: top\nrows: bottom\na2a1"-"given as well"
                   ]))) :-
    refuses(period5_read_game(Text, [], _), Part).

test(numbers_alone_are_no_empty_list, forall(member(Text, ["2 1 1", "21 11", "2111"]))) :-
    refuses(period5_state([moves(Text)], _), "is not a move").

test(skipped_lines_are_reported,
     [ forall(member(Text-Expected,
                     [ "Friday's game\nDate: 2025-01-03\n\na2a1\nResult: 1-0"-[1, 2, 5],
                       "# A comment on a2a1\n# 1. a2a3\na2a1 # good"-[2],
                       "| Square | Circle |\n|---|---|\n| a2a1 | d3d1 |"-[1],
                       "board: iggc\n\na2a1"-[]
                     ])),
       true(Numbers == Expected)
     ]) :-
    skipped_lines(Text, Numbers).

test(settings_in_any_spelling,
     forall(member(Text, [ "**Board:** iggc\na2a1", "- Board\uFF1A IGGC\na2a1", "a2a1\nboard: iggc",
                           "| Board | iggc |\n| a2a1 |", "[Board \"iggc\"]\na2a1"
                         ]))) :-
    read_option(Text, [], board(iggc)).

test(a_position_in_any_spelling,
     forall(member(Text, [ "`.o.../s.o../.sco./..s.o/...s. s -`",
                           ".\uFF2F...\uFF0Fs.o../.sco./..s.o/...s.\u3000s \u2014"
                         ]))) :-
    period5_state([position(Text)], State),
    get_dict(position, State, ".o.../s.o../.sco./..s.o/...s. s -").

test(a_name_is_a_person_and_not_a_level) :-
    loaded("Square: Alice Smith\nCircle: Hard\na2a1", [],
           _{square:human, square_name:"Alice Smith", circle:hard, circle_name:null}).

test(the_load_route_reports_what_it_skips) :-
    loaded("Our game\na2a1", [], _{skipped:[_{line:1, text:"Our game"}], played:["a2a1"]}).

test(bare_moves_keep_the_chosen_board) :-
    Chosen = [board(iggc), size(4), fallback(true)],
    loaded("a2a1", Chosen, _{board:"iggc", size:4}),
    loaded("board: standard\nstart: .o.../s.o../.sco./..s.o/...s. s\na2a1", Chosen,
           _{board:"standard", size:5}).

:- end_tests(reading).

:- begin_tests(rows_from_the_bottom).

test(typing_and_output_alike, forall(member(Moves, ["a4a5 d3d5 c3e3", "4 1 5 1 d3d5 c3e3"]))) :-
    period5_state([rows_from(bottom), moves(Moves)], State),
    period5_state([moves("a2a1 d3d1 c3e3")], Usual),
    get_dict(position, Usual, Position),
    assertion(_{position:Position, played:["a4a5", "d3d5", "c3e3"]} :< State).

test(the_barred_cell_and_the_small_board) :-
    Options = [rows_from(bottom), position("o..o/.s.s/.so./...c s d2")],
    period5_state(Options, State),
    assertion(_{barred:"d2", position:"o..o/.s.s/.so./...c s d2"} :< State),
    period5_why_illegal(d1d2, Options, Reason),
    assertion(contains(Reason, "has just left d2")),
    assertion(period5_move(Options, "d1c1", "o..o/.s.s/.so./..c. o d1")).

test(an_analysis, Move == "a4c4") :-
    period5_analyse([rows_from(bottom), position("ooo../s...s/c..../oss../..... s -"), depth(3)],
                    Analysis),
    get_dict(line, Analysis, [Move|_]).

test(a_saved_game_means_the_same_with_and_without_the_option) :-
    period5_game_text([rows_from(bottom), moves("b3b4")], Text),
    assertion(contains(Text, "1. b3b2")),
    assertion(read_option(Text, [], moves(["b3b2"]))),
    assertion(read_option(Text, [rows_from(bottom)], moves(["b3b4"]))).

test(an_older_saved_game_counts_from_the_top, Moves == ["a4a5", "d3d5", "c3e3"]) :-
    project_file('tests/samples/period5/game-v1.txt', File),
    period5_load_game(File, [rows_from(bottom)], Game),
    memberchk(moves(Moves), Game).

test(a_file_or_the_option_says_so) :-
    period5_read_game("Rows: from the bottom\nb3b4", [], Game),
    assertion(period5_read_game("b3b4", [rows_from(bottom)], Game)),
    period5_state(Game, State),
    assertion(get_dict(position, State, ".o.../sso../..co./..s.o/...s. o -")),
    loaded("rows: bottom\nb3b4", [], _{played:["b3b2"]}).

test(it_is_suggested_where_it_would_help) :-
    refuses(period5_state([moves("a4a5")], _), "--rows-from bottom"),
    refuses(period5_read_game("b3b4\nb5c5", [], _), "--rows-from bottom"),
    refuses(period5_state([rows_from(bottom), moves("a2a1")], _), "--rows-from top"),
    catch(period5_state([moves("a2a1 b5c5")], _), error(bad_input(Message), _), true),
    assertion(( string(Message), \+ contains(Message, "rows-from") )).

test(rule_files_count_from_the_top) :-
    with_source("period5:player(me, _, a2a1).
                 period5:start(_, \".o.../s.o../.sco./..s.o/...s. s e1\").",
                period5_best(me, [rows_from(bottom)], Choice)),
    assertion(_{move:"a4a5", position:".o.../s.o../.sco./..s.o/...s. s e5"} :< Choice).

:- end_tests(rows_from_the_bottom).
