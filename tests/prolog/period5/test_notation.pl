:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/period5').
:- use_module('../../../prolog/parlour/period5/move_list').
:- use_module('../../../prolog/parlour/period5/notation').
:- use_module(support).

mutated(Text, Mutant) :-
    string_codes(Text, Codes),
    length(Codes, Length),
    random_between(0, Length, Place),
    length(Before, Place),
    append(Before, After, Codes),
    string_codes("socab159./-:#, \n\"~(\u00E9", Alphabet),
    random_member(Code, Alphabet),
    ( After = [_|Rest] -> true ; Rest = [] ),
    random_member(Changed, [Rest, [Code|Rest], [Code|After], []]),
    append(Before, Changed, New),
    string_codes(Mutant, New).

value_or_clean_error(Goal) :-
    assertion(catch(Goal, error(bad_input(_), _), true)).

random_game(Options, Plies, Game) :-
    period5_state([moves([])|Options], State),
    length(Steps, Plies),
    foldl(random_step(Options), Steps, [], Moves),
    _{size:Size, board:Name, start:Start} :< State,
    atom_string(Board, Name),
    Game = [size(Size), board(Board), position(Start), moves(Moves)].

random_step(Options, _, Moves0, Moves) :-
    period5_state([moves(Moves0)|Options], State),
    get_dict(moves, State, Legal),
    ( random_member(Move, Legal) -> append(Moves0, [Move], Moves) ; Moves = Moves0 ).

sample(File) :-
    project_file('tests/samples/period5/game-v1.txt', File).

:- begin_tests(notation, [setup(set_random(seed(1)))]).

test(positions_round_trip) :-
    forall(( member(Size, [4, 5]), between(1, 300, _), Game = game(Size, standard),
             random_position(Game, Position)
           ),
           ( position_text(Game, Position, Text),
             assertion(parse_position(Game, Text, Position))
           )).

test(spellings_of_a_position,
     forall(member(Text, [ "  .O.../S.O../.SCO./..S.O/...S.\tS\t-  ",
                           ".o.../s.o../.sco./..s.o/...s.;squares",
                           "\".o.../s.o../.sco./..s.o/...s. s -\""
                         ]))) :-
    period5_state([position(Text)], State),
    get_dict(position, State, ".o.../s.o../.sco./..s.o/...s. s -").

test(wrong_positions,
     forall(member(Text-Part,
                   [ ""-"write the rows", ".o.../s.o../.sco./..s.o/...s."-"side to move",
                     ".o.../s.o../.sco./..s.o s -"-"4 rows and needs 5",
                     ".o../s.o../.sco./..s.o/...s. s -"-"row 1 has 4 cells",
                     ".x.../s.o../.sco./..s.o/...s. s -"-"row 1 has \"x\"",
                     "...../s.o../.sco./..s.o/...s. s -"-"3 circles and needs 4",
                     "co.../s.o../.sco./..s.o/...s. s -"-"2 cubes",
                     ".o.../s.o../.sco./..s.o/...s. c -"-"s or o",
                     ".o.../s.o../.sco./..s.o/...s. s b3"-"b3 is not empty",
                     ".o.../s.o../.sco./..s.o/...s. s f1"-"a cell of the board"
                   ]))) :-
    refuses(period5_state([position(Text)], _), Part).

test(spellings_of_a_move,
     [ forall(member(Text, [a2a1, "A2A1", "a2-a1", "a2 a1", "2 1 1 1", "(2,1,1,1)", "1. a2a1"])),
       true(Move == move(2-1, 1-1))
     ]) :-
    parse_move(Text, Move).

test(wrong_moves,
     forall(member(Text, ["", "a2", "a2a1a3", "halt(0)", "X", "2 1 1", "a2a1 b1c1"]))) :-
    refuses(parse_move(Text, _), "is not a move").

test(mutated_text_gives_a_value_or_a_clean_error) :-
    sample(File),
    read_file_to_string(File, Saved, []),
    random_trials(700, Count),
    forall(between(1, Count, _),
           ( mutated("o..../.o.../..sos/..s../oc.s. s b3", Position),
             value_or_clean_error(period5_state([position(Position)], _)),
             mutated("1. a2a1 d3-d1 2. c3e3", Moves),
             value_or_clean_error(period5_state([moves(Moves)], _)),
             mutated(Saved, Game),
             value_or_clean_error(period5_read_game(Game, [], _))
           )).

test(games_round_trip) :-
    random_trials(41, Longest),
    forall(( member(Options, [ [], [board(iggc)], [size(4)],
                               [position("sssso/cooo./...../...../..... s -")],
                               [position("o..../.o.../..sos/..s../oc.s. o b3")]
                             ]),
             member(Plies, [0, 1, 8, Longest])
           ),
           ( random_game(Options, Plies, Game),
             period5_game_text(Game, Text),
             assertion(period5_read_game(Text, [], Game))
           )).

test(version_1_still_opens,
     Game == [ size(5), board(standard), position(".o.../s.o../.sco./..s.o/...s. s -"),
               moves(["a2a1", "d3d1", "c3e3"]), square(human), circle(hard)
             ]) :-
    sample(File),
    period5_load_game(File, [], Game).

test(games_as_people_type_them,
     forall(member(Text, [ "a2a1 d3d1 c3e3", "1.a2a1 d3d1 2.c3e3", "1) A2-A1, D3-D1\n2) C3-E3\n",
                           "Friday's game 2\nDate: 2025-01-03\n\na2a1;d3d1\t# hmm\nc3e3",
                           "Board = Standard\n1. a2a1\n1... d3d1\n2. c3 e3",
                           ".o.../s.o../.sco./..s.o/...s. s -\nmoves: a2a1 d3d1 c3e3"
                         ]))) :-
    period5_read_game(Text, [], Game),
    assertion(memberchk(moves(["a2a1", "d3d1", "c3e3"]), Game)).

test(options_fill_in_what_a_game_leaves_out) :-
    period5_read_game("board: iggc\na2a1", [board("IGGC"), size(4), moves(b2a2)], Game),
    assertion(Game = [size(4), board(iggc), _, moves(["a2a1", "b2a2"])]).

test(wrong_games,
     forall(member(Text-Options-Part,
                   [ "a2a1\n\nd3d1 c3c1"-[]-"line 3: c3c1 is illegal: the way is blocked",
                     "a2a9 d3d1"-[]-"line 1: a2a9 is illegal", "a2aq\nd3d1"-[]-"line 1: \"a2aq\"",
                     "a2a1\nresigns"-[]-"line 2", "Dear diary"-[]-"not a saved game",
                     "bord: iggc\na2a1"-[]-"Did you mean board?",
                     "board: round"-[]-"line 1: board cannot be",
                     "title\nstart: ..."-[]-"line 2: \"...\" is not a position",
                     "board: iggc\na2a1"-[board(standard)]-"is given as well",
                     "Parlour Period 5 game, version 2\na2a1"-[]-"needs a newer Parlour"
                   ]))) :-
    refuses(period5_read_game(Text, Options, _), Part).

test(large_texts_are_refused_unread,
     forall(member(Line-Count-Part, [ "d5d4 b1a1 d4d5 a1b1"-200000-"more than 2,000,000",
                                      "Dear diary"-1001-"first 1000 lines"
                                    ]))) :-
    length(Lines, Count),
    maplist(=(Line), Lines),
    atomic_list_concat(Lines, '\n', Text),
    refuses(period5_read_game(Text, [], _), Part).

test(a_game_remembers_its_rules) :-
    with_example(no_lock,
                 ( period5_game_text([moves(a2a1)], Text), period5_read_game(Text, [], _) )),
    refuses(period5_read_game(Text, [], _), "other rules"),
    refuses(with_example(diagonal, period5_read_game(Text, [], _)), "other rules").

test(a_game_by_the_usual_rules_has_no_mark,
     forall(( member(Size, [4, 5]), member(Board, [standard, iggc]) ))) :-
    period5_game_text([size(Size), board(Board)], Text),
    assertion(\+ contains(Text, "rules:")).

test(the_mark_of_a_set_of_rules_never_changes) :-
    project_file('tests/samples/period5/game-v1-no-lock.txt', File),
    with_example(no_lock, period5_load_game(File, [], Game)),
    assertion(memberchk(moves([_|_]), Game)).

:- end_tests(notation).
