:- module(period5_operations,
          [ match_levels/2              % +Options, -Levels
          ]).
:- use_module(library(lists), [append/3]).
:- use_module(library(option), [option/2, option/3 as option_value]).
:- use_module('../analysis/compare', [columns/3, rule_sets/3, under_each/3]).
:- use_module('../core/errors', [bad_input/2, in_field/2, note/2]).
:- use_module('../core/rules/hooks', [rules_changed/1]).
:- use_module('../core/io/json', [truth/2]).
:- use_module('../core/rules/rule_changes', [rule_changes/2]).
:- use_module('../period5',
              [ period5_analyse/2, period5_best/3, period5_board/2, period5_check_solution/2,
                period5_game_text/2, period5_headline/2, period5_levels/1,
                period5_match/4, period5_perft/3, period5_puzzle/2, period5_puzzle_answer/3,
                period5_read_game/3, period5_replay/2, period5_solve/2, period5_solved/1,
                period5_state/2, period5_why_illegal/3
              ]).
:- use_module('analysis/puzzle', [no_puzzle_reason/2]).
:- use_module(rules, [cube_rule/2, slides/4]).
:- use_module(setup, [options_game/2, options_history/2]).
:- use_module(tables, [usual_rules/1]).

/** <module> Each operation of Period 5, for `parlour period5` and for /api/period5/
*/

:- public about/1, operation/2, option/3, game/2, why/2, perft/2, best/2, solve/2, wrong_values/1,
          match/2, puzzle/2, no_puzzle/1, found_puzzle/2, answer/2, save/2, load/2,
          compare_rules/2.

about(_{ details: [ "A cell is a column a-e and a row 1-5, with row 1 on top. A move is two \c
                     cells, a2a1, or pass. A position is the rows from the top (s square, \c
                     o circle, c cube, . empty), the side to move, and the barred cell or -.",
                    "The levels are easy, hard, expert and perfect. A value is for the side to \c
                     move, and plies count the moves of both sides."
                  ],
         options: [board, position, moves, size, rows_from],
         menu: [play-"Play"],
         examples: ["parlour period5 play --circle hard", "parlour period5 analyse --moves d5d4"]
       }).

operation(play,
          _{ options: [ option(square, name('WHO'), "Who plays the squares: human, or a level."),
                        option(circle, name('WHO'), "Who plays the circles: human, or a level."),
                        option(save, file, "Keep the game in this file, after every move."),
                        option(resume, file, "Go on with the game saved in this file."),
                        time, depth
                      ],
             command: _{ summary: "Play a game. With neither --square nor --circle, a menu asks \c
                                   who plays.",
                         details: [ "At the prompt: a move, hint, undo, moves, board, save FILE, \c
                                     help or quit."
                                  ],
                         examples: [ "parlour period5 play --circle expert --save game.txt",
                                     "parlour period5 play --resume game.txt"
                                   ]
                       }
           }).
operation(moves,
          _{ run: period5_state,
             command: _{ summary: "Show the board and list the legal moves.",
                         examples: ["parlour period5 moves --moves \"a2a1 b1c1\""]
                       }
           }).
operation(perft,
          _{ arguments: [option(plies, integer(0, 10), "How many moves.")],
             run: perft,
             command: _{ summary: "Count the sequences of N moves, ignoring repetition.",
                         examples: ["parlour period5 perft 5"]
                       }
           }).
operation(best,
          _{ options: [option(level, name('LEVEL'), "The default is expert."), time, depth],
             run: best,
             route: _{required: [level], most: [time-10000, depth-60]},
             command: _{ summary: "Show the move that a level would play.",
                         examples: ["parlour period5 best --level expert --time 100"]
                       }
           }).
operation(solve,
          _{ run: solve,
             negative: wrong_values,
             command: _{ summary: "Work out the value of every position, and keep the result in \c
                                   the cache.",
                         details: [ "This takes some minutes, once. The perfect level needs it, \c
                                     and analyse, replay, puzzle and hints use it."
                                  ],
                         options: [force, check, sample, all, max_states],
                         examples: [ "parlour period5 solve --size 4",
                                     "parlour period5 solve --check --sample 1000"
                                   ]
                       }
           }).
operation(analyse,
          _{ options: [time, depth],
             run: period5_analyse,
             route: _{most: [time-10000, depth-60]},
             command: _{ summary: "Show the value of a position and of each move, and the line of \c
                                   best play.",
                         details: [ "Without the solution, a search proves what it can and the \c
                                     rest is unknown."
                                  ],
                         options: [positions],
                         examples: [ "parlour period5 analyse \c
                                      --position \"ooo../s...s/c..../oss../..... s -\""
                                   ]
                       }
           }).
operation(match,
          _{ options: [ option(square, name('LEVEL'), "The squares' level. The default is hard."),
                        option(circle, name('LEVEL'), "The circles' level. The default is hard."),
                        option(games, integer(1, 1 000 000), "How many games. The default is 100."),
                        option(max_plies, integer(1, 100 000),
                               "A game that lasts this long is a draw. The default is 1,000."),
                        time, depth
                      ],
             run: match,
             command: _{ summary: "Play many games between two levels.",
                         examples: ["parlour period5 match --square hard --circle easy --games 200"]
                       }
           }).
operation(puzzle,
          _{ options: [plies],
             run: puzzle,
             negative: no_puzzle,
             route: _{run: found_puzzle},
             command: _{ summary: "Set a position to win in so many plies, with only one first \c
                                   move.",
                         details: [ "It checks your answers; --json prints the puzzle with its \c
                                     answer. With --position or --moves, that position is the \c
                                     puzzle."
                                  ],
                         examples: ["parlour period5 puzzle --plies 5"]
                       }
           }).
operation(replay,
          _{ arguments: [option(file, file, "The saved game.")],
             run: period5_replay,
             route: _{},
             command: _{ summary: "Go through a saved game, and mark each move that threw away a \c
                                   win or a draw.",
                         details: [ "Without the solution, it marks what a search of 8 plies can \c
                                     prove."
                                  ],
                         options: [time, depth],
                         examples: ["parlour period5 replay game.txt"]
                       }
           }).
operation(compare,
          _{ arguments: [ option(a, text('A.pl'), "A rule file."),
                          optional(option(b, text('B.pl'), "Another, in place of the default."))
                        ],
             run: compare_rules,
             command: _{ summary: "Put a rule file's figures beside the default rules', or \c
                                   another file's.",
                         details: [ "It solves both games, which takes some minutes each, or a \c
                                     moment at size 4."
                                  ],
                         options: [max_states],
                         examples: ["parlour period5 compare no_lock --size 4"]
                       }
           }).
operation(game, _{run: game, route: _{}}).
operation(state, _{run: period5_state, route: _{}}).
operation(why, _{arguments: [move], run: why, route: _{}}).
operation(answer, _{arguments: [move, plies], run: answer, route: _{}}).
operation(save,
          _{ options: [ option(square, name('WHO'), "Who plays the squares."),
                        option(circle, name('WHO'), "Who plays the circles."),
                        option(square_name, text('NAME'), "The person who plays the squares."),
                        option(circle_name, text('NAME'), "The person who plays the circles.")
                      ],
             run: save,
             route: _{}
           }).
operation(load,
          _{ arguments: [option(text, text('TEXT'), "A saved game.")],
             options: [option(fallback, flag, "The text may overrule the size and the board.")],
             run: load,
             route: _{}
           }).

option(board, oneof([standard, iggc]), "Which way the stripes lean. The default is standard.").
option(position, text('POSITION'), "Start here, as in \".o.../s.o../.sco./..s.o/...s. s -\".").
option(moves, texts('MOVES'), "Play these moves first, as in \"a2a1 b1c1\".").
option(size, integer(4, 5), "4 is Period 4, with three pieces each. The default is 5.").
option(rows_from, oneof([top, bottom]),
       "Where row 1 is. The default is top; diagrams of the iggc board count from the bottom.").
option(max_states, integer(1, 4 000 000 000),
       "For an edited rule book: give up after this many positions.").
option(time, milliseconds, "How long a search may take for one position. The default is 500.").
option(depth, integer(1, 64), "How many plies a search looks ahead, however long that takes.").
option(move, text('MOVE'), "A move, as in a2a1.").
option(plies, integer(1, 999), "An odd number of plies. The default is 3.").
option(positions, file, "Analyse the position on each line of this file, or of - for input.").
option(force, flag, "Solve again even if the solution is in the cache.").
option(check, flag, "Check that values follow from their successors'.").
option(sample, integer(1, 1 000 000 000),
       "Check this many random positions. The default is 100,000.").
option(all, flag, "Check the whole table.").

game(Options, Game) :-
    period5_board(Options, Board),
    period5_levels(Levels),
    options_game(Options, Played),
    truth(( rules_changed(period5) ; \+ usual_rules(Played) ), Changed),
    rule_changes(period5, Changes),
    slide_fields(Played, piece, Piece),
    slide_fields(Played, cube, Cube),
    truth(cube_rule(bar, on), Bar),
    truth(cube_rule(lock, on), Lock),
    put_dict(_{ levels:Levels, rules_changed:Changed, rule_changes:Changes,
                slides:_{piece:Piece, cube:Cube}, cube_rules:_{bar:Bar, lock:Lock}
              },
             Board, Game).

slide_fields(Game, Kind, _{directions:Directions, reach:Reach}) :-
    once(slides(Game, Kind, Directions, Reach)).

why(Options, _{legal:Legal, reason:Reason}) :-
    option(move(Move), Options),
    ( period5_why_illegal(Move, Options, Reason) -> Legal = false ; Legal = true, Reason = null ).

perft(Options, _{nodes:Nodes, plies:Plies}) :-
    option(plies(Plies), Options),
    period5_perft(Plies, Options, Nodes).

best(Options, Choice) :-
    option_value(level(Level), Options, expert),
    period5_best(Level, Options, Choice).

solve(Options, Result) :-
    options_history(Options, _),
    (   option(all(true), Options), option(sample(_), Options)
    ->  bad_input("Give --all or --sample, but not both.", [])
    ;   option(all(true), Options)
    ->  checked_solution(Options, Result)
    ;   ( option(check(true), Options) ; option(sample(_), Options) )
    ->  option_value(sample(Sample), Options, 100 000),
        checked_solution([sample(Sample)|Options], Result)
    ;   catch(ignore(period5_solved(Options)), error(bad_input(Flaw), _),
              note("parlour: ~w~nSolving it again.", [Flaw])),
        period5_solve(Options, Result)
    ).

% A damaged file is what a check is asked to find, so it is reported and not rebuilt.
checked_solution(Options, Result) :-
    ( option(force(true), Options) -> true ; ignore(period5_solved(Options)) ),
    period5_solve(Options, Summary),
    period5_check_solution(Options, Report),
    put_dict(check, Summary, Report, Result).

wrong_values(Result) :-
    get_dict(check, Result, Report),
    \+ get_dict(wrong, Report, 0).

%!  match_levels(+Options:list, -Levels:list(atom)) is det.

match_levels(Options, [Square, Circle]) :-
    option_value(square(Square), Options, hard),
    option_value(circle(Circle), Options, hard).

match(Options, Result) :-
    match_levels(Options, [Square, Circle]),
    period5_match(Square, Circle, Options, Result).

puzzle(Options, Puzzle) :-
    ( period5_puzzle(Options, Puzzle) -> true ; Puzzle = _{position:null, move:null, plies:null} ).

no_puzzle(Puzzle) :-
    get_dict(position, Puzzle, null).

found_puzzle(Options, Puzzle) :-
    in_field(plies, puzzle(Options, Puzzle)),
    (   no_puzzle(Puzzle)
    ->  no_puzzle_reason(Options, Reason),
        bad_input("~w", [Reason])
    ;   true
    ).

answer(Options, Verdict) :-
    option(move(Move), Options),
    period5_puzzle_answer(Move, Options, Verdict).

save(Options, _{text:Text}) :-
    period5_game_text(Options, Text).

load(Options, Result) :-
    option(text(Text), Options),
    append(Options, [rows_from(top)], Reading),
    period5_read_game(Text, Reading, Game),
    period5_state(Game, State),
    option_value(square(Square), Game, null),
    option_value(circle(Circle), Game, null),
    option_value(square_name(SquareName), Game, null),
    option_value(circle_name(CircleName), Game, null),
    option_value(skipped(Skipped), Game, []),
    put_dict(_{ square:Square, circle:Circle, square_name:SquareName, circle_name:CircleName,
                skipped:Skipped
              }, State, Result).

compare_rules(Options, Columns) :-
    findall(File, ( option(a(File), Options) ; option(b(File), Options) ), Files),
    rule_sets(period5, Files, Sets),
    % Both are tried before either is solved.
    under_each(Sets, options_history(Options), _),
    columns(Sets, period5_headline(Options), Columns).
