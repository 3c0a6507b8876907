% The levels, analysis, replay and puzzles: by search, and with Period 4's solution.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/period5').
:- use_module('../../../prolog/parlour/core/runtime/settings').
:- use_module(support).

field(Goal, Key, Value) :-
    call(Goal, Dict),
    get_dict(Key, Dict, Value).

choices(Level, Options, Moves) :-
    findall(Move, ( between(1, 120, Seed),
                    field(period5_best(Level, [seed(Seed)|Options]), move, Move)
                  ), Repeated),
    sort(Repeated, Moves).

small(Value, [position(Position)]) :-
    repeat,
    random_position(game(4, standard), Position),
    period5_analyse([position(Position)], Analysis),
    _{value:Value, moves:[_|_]} :< Analysis,
    !.

losing_replies(Options, Move, Count) :-
    field(period5_analyse([moves([Move])|Options]), moves, Replies),
    aggregate_all(count, ( member(Reply, Replies), get_dict(value, Reply, "loss") ), Count).

line_ends_as_promised(Options, Analysis) :-
    _{value:Value, plies:Plies, line:Line} :< Analysis,
    length(Line, Plies),
    field(period5_state(Options), side, Side),
    field(period5_state([moves(Line)|Options]), winner, Winner),
    Winner \== null,
    ( Value == "win" -> Winner == Side ; Winner \== Side ).

solves(Options, Position, Plies, Verdict) :-
    Puzzle = [position(Position), plies(Plies), depth(Plies)|Options],
    field(period5_analyse(Puzzle), line, [Move|_]),
    period5_puzzle_answer(Move, Puzzle, Step),
    _{correct:true, solved:Solved, position:Next, plies:Left} :< Step,
    ( Solved == true -> Verdict = Step ; Left =:= Plies - 2, solves(Options, Next, Left, Verdict) ).

:- begin_tests(by_search).

test(easy_plays_every_move, Count == 18) :-
    choices(easy, [], Moves),
    length(Moves, Count).

test(hard_takes_a_win, Moves == ["d2d1", "e1e5"]) :-
    choices(hard, [position("sss.c/...s./oo.../oo.../..... s -")], Moves).

% The squares lack green and have red twice. a2d2 gains green too, but d5 holds that column.
test(hard_gains_a_colour_in_a_free_column, Moves == ["b1b4", "b1e1"]) :-
    choices(hard, [position("ss.../s..../...../c..../oooso s -")], Moves).

test(hard_beats_easy, forall(member(Square-Circle-Side, [hard-easy-square, easy-hard-circle]))) :-
    field(period5_match(Square, Circle, [games(150), seed(1)]), Side, Wins),
    assertion(between(128, 149, Wins)).

test(expert_beats_hard,
     forall(member(Square-Circle-Side, [expert-hard-square, hard-expert-circle]))) :-
    field(period5_match(Square, Circle, [games(40), depth(5), seed(1)]), Side, Wins),
    assertion(Wins >= 38).

test(a_seeded_match_ignores_the_threads, One =@= Three) :-
    period5_match(expert, easy, [games(30), depth(2), seed(7), threads(1)], One),
    period5_match(expert, easy, [games(30), depth(2), seed(7), threads(3)], Three).

test(a_match_stops_at_its_limit) :-
    period5_match(easy, easy, [games(5), max_plies(2), seed(1)], Result),
    assertion(_{draw:5, mean_plies:2.0} :< Result).

test(expert_is_the_same_on_each_instruction_set) :-
    cpu_levels(Levels),
    findall(Move-Score-Nodes,
            ( member(Level, Levels),
              period5_best(expert, [depth(6), seed(1), cpu(Level)], Choice),
              _{move:Move, score:Score, nodes:Nodes, depth:6} :< Choice
            ),
            Choices),
    assertion(sort(Choices, [_])).

% Every move loses in 2, but a3a2 brings the first position back for the third time.
test(repetition_saves_a_lost_game) :-
    Options = [ position(".so.c/s...s/...../o...o/.o..s o -"),
                moves("a4b4 a2a3 b4a4 a3a2 a4b4 a2a3 b4a4"), depth(4)
              ],
    field(period5_best(expert, Options), move, "a3a2"),
    field(period5_analyse(Options), moves, [Best, Second|_]),
    assertion(_{move:"a3a2", value:"draw"} :< Best),
    assertion(_{value:"loss", plies:2} :< Second).

test(evaluation_is_for_the_side_to_move, Score =:= -Other) :-
    period5_evaluate([position("sss.c/...s./oo.../oo.../..... s -")], Score),
    period5_evaluate([position("sss.c/...s./oo.../oo.../..... o -")], Other),
    assertion(Score > 0).

test(reference_values, forall(member(Position-Value-Plies,
                                     [ "ooo../s...s/c..../oss../..... s -"-"win"-3,
                                       "..o.o/s..ss/...../sc.o./...o. s -"-"win"-5,
                                       ".so.c/....s/s..../o...o/.o..s s -"-"loss"-2,
                                       "o..../.o.../..sos/..s../oc.s. s b3"-"win"-1,
                                       "o.s.o/.s.os/..c../so.../..... s c2"-"win"-5,
                                       "c.ss./.s.s./....o/o..o./....o s a2"-"win"-7,
                                       "ssco./sso../oo.../...../..... s -"-"loss"-6,
                                       "sssso/ooco./...../...../..... s -"-"loss"-2
                                     ]))) :-
    period5_analyse([position(Position), depth(7)], Analysis),
    assertion(_{value:Value, plies:Plies, source:"search"} :< Analysis),
    assertion(line_ends_as_promised([position(Position)], Analysis)).

test(first_moves_within_8_plies,
     Lost == [ "a2a3"-8, "a2a4"-8, "c4c5"-8, "a2a1"-6, "a2a5"-6, "b3b2"-4, "b3b4"-4, "b3b5"-4]) :-
    period5_analyse([depth(8)], Analysis),
    _{value:"unknown", plies:null, line:[], moves:Moves} :< Analysis,
    findall(Move-Plies, ( member(M, Moves), _{move:Move, value:"loss", plies:Plies} :< M ), Lost).

test(replay_marks_only_what_it_can_prove) :-
    period5_replay([moves("a2a1 d3d1 a1a2")], Replay),
    Replay.moves = [First, Second, Third],
    assertion(_{judged:false, mistake:null, better:null, doubt:"may have allowed a loss"} :< First),
    assertion(_{judged:true, mistake:"threw away a win"} :< Second),
    assertion(_{judged:false, mistake:null, better:null, doubt:"may have missed a win"} :< Third),
    assertion(Replay.headline == "1 mistake, and 2 of 3 choices could not be judged.").

test(the_expert_guesses_unless_it_finds_a_win, Guesses == [true, false]) :-
    findall(Guess,
            ( member(Moves, ["", "a2a1"]),
              field(period5_best(expert, [moves(Moves), depth(6)]), guess, Guess)
            ),
            Guesses).

test(puzzles, forall(member(Plies, [1, 3, 5]))) :-
    field(period5_puzzle([plies(Plies), seed(1)]), position, Position),
    field(period5_analyse([position(Position), depth(Plies)]), moves, [Best, Second|_]),
    assertion(_{value:"win", plies:Plies} :< Best),
    assertion(\+ get_dict(value, Second, "win")),
    get_dict(move, Second, Wrong),
    field(period5_puzzle_answer(Wrong, [position(Position), plies(Plies)]), correct, false),
    solves([], Position, Plies, _).

test(what_needs_the_solution_names_the_command) :-
    refuses(period5_best(perfect, [], _), "parlour period5 solve"),
    refuses(period5_puzzle([plies(21)], _), "parlour period5 solve").

:- end_tests(by_search).

:- begin_tests(by_solution, [setup(( period5_solve([size(4)], _), set_random(seed(1)) ))]).

test(lines_end_as_promised, forall(( member(Value, ["win", "loss"]), between(1, 25, _) ))) :-
    small(Value, Options),
    period5_analyse(Options, Analysis),
    assertion(line_ends_as_promised(Options, Analysis)).

test(expert_agrees_with_the_solution_within_its_depth, forall(between(1, 40, _))) :-
    small("win", Options),
    period5_analyse(Options, Analysis),
    _{plies:Plies, moves:Moves} :< Analysis,
    field(period5_best(expert, [depth(9)|Options]), move, Move),
    assertion(( Plies > 9 ; member(M, Moves), _{move:Move, value:"win", plies:Plies} :< M )).

test(perfect_play_lasts_as_long_as_the_value_says, forall(between(1, 15, _))) :-
    small("win", Options),
    field(period5_analyse(Options), plies, Plies),
    field(period5_match(perfect, perfect, [games(1)|Options]), mean_plies, Played),
    assertion(Played =:= Plies).

test(perfect_sets_the_most_traps, forall(between(1, 15, _))) :-
    small("draw", Options),
    field(period5_analyse(Options), moves, Moves),
    findall(Draw, ( member(M, Moves), _{move:Draw, value:"draw"} :< M ), Draws),
    maplist(losing_replies(Options), Draws, Counts),
    max_list(Counts, Most),
    field(period5_best(perfect, Options), move, Move),
    assertion(( nth1(Place, Draws, Move), nth1(Place, Counts, Most) )).

test(perfect_never_loses_a_draw,
     forall(( member(Other, [easy, hard, expert]), between(1, 4, _) ))) :-
    small("draw", Options),
    field(period5_match(perfect, Other, [games(3), depth(5)|Options]), circle, 0),
    field(period5_match(Other, perfect, [games(3), depth(5)|Options]), square, 0).

test(replay_marks_each_drop_in_value, forall(between(1, 20, _))) :-
    small(_, Options),
    field(period5_analyse(Options), moves, [Best|Others]),
    forall(member(Played, [Best|Others]),
           ( _{move:Move, value:Value} :< Played,
             field(period5_replay([moves([Move])|Options]), moves, [Turn]),
             get_dict(value, Best, Had),
             (   Had == Value
             ->  assertion(_{mistake:null, better:null} :< Turn)
             ;   string_concat("threw away a ", Had, Mistake),
                 assertion(_{mistake:Mistake, better:Best} :< Turn)
             )
           )).

test(only_one_move_wins_a_puzzle, forall(member(Plies, [1, 7, 31]))) :-
    field(period5_puzzle([size(4), plies(Plies), seed(2)]), position, Position),
    field(period5_analyse([position(Position)]), moves, [Best|Others]),
    assertion(_{value:"win", plies:Plies} :< Best),
    assertion(\+ ( member(Other, Others), get_dict(value, Other, "win") )),
    solves([], Position, Plies, _).

:- end_tests(by_solution).
