:- module(game_operations, []).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/json', [truth/2]).
:- use_module('../solve/history', [history_start/2]).
:- autoload(parlour('game/analysis/check'), [game_check/3]).
:- autoload(parlour('game/analysis/matches'), [played_match/3, simulation/3]).
:- use_module('analysis/players', [level_patterns/3, playable_levels/3, seats/4, seats_dict/2]).
:- use_module('analysis/questions',
              [ analyse/4, best_move/3, game_compare/3, perft/4, proved/3, review/4, state_dict/3,
                summary/3
              ]).
:- use_module('analysis/solving', [roster/4, sides/4]).
:- use_module(description, [described/4]).
:- use_module(file, [game_comment/3, game_module/2, game_name/2, game_new/1, game_version/3]).
:- autoload(parlour('game/hidden/served'), [play_on/3, sealed_question/4]).
:- use_module(marks, [board_marks/2]).
:- use_module('process/apart', [apart/2]).
:- use_module(requests, [asked_options/3, asking_for/4, must_be_data/3, settings_fields/3]).
:- use_module(saved_game, [leads_elsewhere/2, saved_options/2, saved_text/4, with_saved_game/5]).
:- use_module(setup,
              [has_secrets/1, history_module/2, options_settings/3, own_state/2, with_game/4]).
:- autoload(parlour('game/study/rows'), [study_rows/3]).
:- autoload(parlour('game/study/served'), [served_study/2]).

/** <module> The operations on a game file: `parlour game` and /api/game/

Each is given the file(File). For a route, the server adds that option.
*/

:- public about/1, operation/2, option/3.
:- public of_file/3, check/2, new/2, count/2, compare/2, has_faults/1, served/3.
:- public study/2, study_route/2.
:- public state/3, best_soon/3, prove_soon/3, save/3, load/2.

about(_{ details: [ "The file defines start/1, result/2, turn/2 and move/3. parlour game new \c
                     writes one to start from. It is a program, and runs with your rights.",
                    "sees/3 hides a part of the state from a player, and choice/3 lets several \c
                     choose at once. Such a game has no levels that search.",
                    "In place of FILE, you may name an example, such as pig or connect_four.",
                    "The levels are random; mcts, a Monte Carlo tree search; alphabeta, if the \c
                     file has evaluate/3; and perfect, which solves the game.",
                    "mcts:1000 and alphabeta:4 set the playouts or the depth for one seat. \c
                     player/3, in the game file or under --rules, adds levels of your own."
                  ],
         options: [moves],
         examples: [ "parlour game new sticks.pl", "parlour game play sticks.pl",
                     "parlour game solve connect_four --set columns=4,rows=4"
                   ]
       }).

operation(new,
          _{ arguments: [file],
             run: new,
             command: _{ summary: "Write a small working game to start from.",
                         examples: ["parlour game new sticks.pl"]
                       }
           }).
operation(check,
          _{ arguments: [file],
             options: [ set,
                        option(states, integer(1, inf), "How many states to walk (20,000)."),
                        option(games, integer(0, inf), "How many random games to play (100).")
                      ],
             run: check,
             negative: has_faults,
             command: _{ summary: "Look for faults in the rules.",
                         details: ["Each comes with the moves that lead there. The status is 1."],
                         examples: ["parlour game check pig"]
                       }
           }).
operation(play,
          _{ arguments: [file],
             command: _{ summary: "Play a game, with any mix of people and levels.",
                         options: [ set, players,
                                    option(save, file,
                                           "Keep the game in this file, after every move."),
                                    option(resume, file, "Go on with the game saved in this file."),
                                    time, depth, playouts, trust_canonical
                                  ],
                         details: [ "At the prompt: a move, hint, undo, moves, board, review, \c
                                     save FILE, help or quit."
                                  ],
                         examples: [ "parlour game play connect_four",
                                     "parlour game play sticks.pl --players perfect,human"
                                   ]
                       },
             route: _{ arguments: [],
                       options: [ sealed, option(move, text('MOVE'), "The person's move."),
                                  option(players, list(text(_)), "Who sits where.")
                                ],
                       run: served(play_on)
                     }
           }).
operation(moves,
          _{ arguments: [file],
             options: [ set,
                        option(reveal, flag, "Show all of a state, even what is hidden from the \c
                                              player to move.")
                      ],
             run: of_file(state_dict),
             command: _{ summary: "Show the state and list the legal moves.",
                         examples: ["parlour game moves sticks.pl --moves \"take(1) take(3)\""]
                       }
           }).
operation(perft,
          _{ arguments: [file, option(plies, integer(0, 1000), "The length of a sequence.")],
             options: [set],
             run: count,
             command: _{ summary: "Count the sequences of exactly N moves.",
                         examples: ["parlour game perft noughts_and_crosses 9"]
                       }
           }).
operation(solve,
          _{ arguments: [file],
             options: [ set, fractions,
                        option(precision, precision,
                               "With something hidden: stop once no side could gain more."),
                        option(time, milliseconds, "With something hidden: stop after so long."),
                        option(strategy, flag, "With something hidden: give the whole strategy."),
                        option(players, text('WHO'),
                               "Give the exact outcome between these: random, your own, and \c
                                perfect, which is the best reply to the others."),
                        option(lengths, flag, "Give the distribution of the game's length too."),
                        distribution, max_states, memory, trust_canonical
                      ],
             run: of_file(summary),
             command: _{ summary: "Value every state, and keep the result in the cache.",
                         details: [ "With hidden information or joint turns, it finds an \c
                                     equilibrium and proves a bound on what a side could still \c
                                     gain. Ctrl-C then gives the best so far."
                                  ],
                         options: [ option(format, oneof([text, csv]), "How to give the strategy."),
                                    option(out, file, "Write it to this file.")
                                  ],
                         examples: [ "parlour game solve first_orchard --lengths",
                                     "parlour game solve kuhn_poker --strategy",
                                     "parlour game solve pig --set target=30 --players \c
                                      \"hold(10),perfect\""
                                   ]
                       }
           }).
operation(prove,
          _{ arguments: [file],
             options: [option(time, milliseconds, "Give up after so long, and say unknown.")],
             run: of_file(proved),
             command: _{ summary: "Prove the value of a state without listing every other.",
                         details: [ "For one or two players or teams without chance. It goes \c
                                     further than solve, but keeps nothing. A lone player gets a \c
                                     shortest win. With scores, the value is the exact margin."
                                  ],
                         options: [ set,
                                    option(memory, integer(1, inf),
                                           "Use at most so many MiB for the search (1,536).")
                                  ],
                         examples: ["parlour game prove connect_four --set columns=4,rows=4"]
                       },
             route: _{most:[time-10000], run:served(prove_soon)}
           }).
operation(analyse,
          _{ arguments: [file],
             options: [time, depth],
             run: of_file(analyse(thorough)),
             command: _{ summary: "Show the value of a state and of each move, best first.",
                         details: [ "It solves a game of up to 2.5 million states. Beyond that, \c
                                     or with --time or --depth, a search proves what it can."
                                  ],
                         options: [ set, max_states, trust_canonical,
                                    option(players, text('WHO'),
                                           "Value the moves against these players, as solve does.")
                                  ],
                         examples: ["parlour game analyse sticks.pl --moves \"take(1)\""]
                       },
             route: _{options:[sealed], most:[time-10000], run:served(analyse(quick))}
           }).
operation(best,
          _{ arguments: [file],
             options: [ option(level, text('LEVEL'),
                               "Such as mcts or alphabeta:4. The default is the strongest that \c
                                needs no wait."),
                        time, depth, playouts
                      ],
             run: of_file(best_move),
             command: _{ summary: "Show the move that a level would play.",
                         options: [set, trust_canonical],
                         examples: ["parlour game best connect_four --time 100"]
                       },
             route: _{options:[sealed], most:[time-10000], run:served(best_soon)}
           }).
operation(replay,
          _{ arguments: [file, optional(option(saved, file, "A saved game."))],
             options: [time, depth],
             run: of_file(review(thorough)),
             command: _{ summary: "Go through a saved game, or --moves, and mark each mistake.",
                         options: [set, max_states, trust_canonical],
                         examples: ["parlour game replay sticks.pl game.txt"]
                       },
             route: _{options:[sealed], most:[time-10000], run:served(review(quick))}
           }).
operation(match,
          _{ arguments: [file],
             options: [ set, players,
                        option(games, integer(1, 1 000 000), "How many games (100)."),
                        option(max_plies, integer(1, 100 000),
                               "Give up a game after so many moves (1,000)."),
                        time, depth, playouts, distribution, trust_canonical
                      ],
             run: of_file(played_match),
             command: _{ summary: "Play many games between levels.",
                         details: ["The default is mcts against random, at 100 ms a move."],
                         examples: ["parlour game match sticks.pl --players perfect,random"]
                       }
           }).
operation(simulate,
          _{ arguments: [file],
             options: [ set, players,
                        option(games, integer(1, 1 000 000 000), "How many games (100,000)."),
                        distribution, max_states, trust_canonical
                      ],
             run: of_file(simulation),
             command: _{ summary: "Play very many games of perfect or random play.",
                         details: ["A game that cannot be solved gets 10,000 random games."],
                         examples: ["parlour game simulate first_orchard"]
                       }
           }).
operation(compare,
          _{ arguments: [file, any(option(others, file, "The games to set beside it."))],
             options: [set, fractions, max_states, memory, trust_canonical],
             run: compare,
             command: _{ summary: "Solve several games, or one without and with --set.",
                         examples: ["parlour game compare first_orchard --set ravens=6"]
                       }
           }).
operation(study,
          _{ arguments: [file],
             options: [ option(players, text('WHO'), "Study play between these levels."),
                        option(games, integer(1, 1 000 000), "How many games for a simulated row."),
                        option(turn, oneof([roll, player, move]),
                               "What begins a turn: each roll, another player, or each move."),
                        playouts, depth,
                        option(quick, flag, "Give each row a tenth of the usual work."),
                        option(max_states, integer(1, inf), "Simulate a game with more states.")
                      ],
             run: study,
             command: _{ summary: "Try every combination of some settings, and rank them by \c
                                   fairness.",
                         details: [ "A row is exact if the game can be solved, and otherwise \c
                                     simulated. The status is 1 if every row is faulty."
                                  ],
                         options: [ option(set, text('NAME=VALUES'),
                                           "Such as die=4,6 or head=0..10, or 0..100..5 for \c
                                            steps of 5. May be given more than once."),
                                    option(format, oneof([text, csv, json]),
                                           "How to print the rows."),
                                    option(out, file, "Write a report with charts, as HTML."),
                                    memory, trust_canonical
                                  ],
                         examples: [ "parlour game study pig --set target=20 --set head=0..5",
                                     "parlour game study first_orchard --set ravens=3..6 \c
                                      --out report.html"
                                   ]
                       },
             route: _{ options: [ option(set, texts('NAME=VALUES'), "The settings to go through."),
                                  option(format, oneof([json, csv, report]), "What to send.")
                                ],
                       most: [ games-10 000, playouts-1000, depth-6, max_states-2 500 000 ],
                       run: study_route
                     }
           }).
operation(state, _{run:served(state), route:_{options:[sealed]}}).
operation(save,
          _{ run: served(save),
             route: _{ options: [ sealed, option(players, list(text(_)), "Who sits where."),
                                  option(chance, oneof([human]), "A person rolls the dice.")
                                ]
                     }
           }).
operation(load,
          _{ arguments: [option(text, text('TEXT'), "A saved game.")],
             run: load,
             route: _{}
           }).

option(file, file, "The game file.").
option(moves, texts('MOVES'), "Play these moves first, as in \"take(1) take(3)\".").
option(sealed, text('TEXT'), "A game with secrets, as the route play has sealed it.").
option(set, text('NAME=VALUE'), "A setting for start/2. May be given more than once.").
option(players, text('WHO'),
       "Who plays, in the order of their first moves or by name: human,mcts or bob=perfect.").
option(time, milliseconds, "How long a search may take for one move. The default is 500.").
option(distribution, flag, "Give the distribution of the final score too.").
option(depth, integer(1, 64), "How many plies alpha-beta looks ahead, however long that takes.").
option(playouts, integer(1, inf),
       "How many games mcts tries for one move, however long that takes.").
option(fractions, flag, "Give the odds or scores as exact fractions too. For small games.").
option(trust_canonical, flag, "Take canonical/2 as true, for a game too large to check it.").
option(max_states, integer(1, inf), "Explore at most so many states.").
option(memory, integer(1, inf), "Use at most so many MiB. The default is half of what is free.").

:- meta_predicate of_file(3, +, -), served(3, +, -).

% Asks after the moves of Options, or after their saved game: saved(File) or sealed(Text).
of_file(Question, Options, Result) :-
    source(Options, Source),
    Goal = call(Question, History, Options, Result),
    (   option(saved(Saved), Options)
    ->  with_saved_game(Source, file(Saved), Options, History, Goal)
    ;   option(sealed(_), Options)
    ->  with_game(Source, Options, Opening, sealed_question(Question, Opening, Options, Result))
    ;   with_game(Source, Options, History, Goal)
    ).

% The same in the game's own process, for a route.
served(Question, Options, Result) :-
    option(file(File), Options),
    apart(File, of_file(Question, [effort(quick)|Options], Result)).

% As a string, since a file may be called user.
source(Options, Source) :-
    option(file(File), Options),
    atom_string(File, Source).

check(Options, Report) :-
    source(Options, Source),
    game_check(Source, Options, Report).

new(Options, _{file:Name}) :-
    option(file(File), Options),
    game_new(File),
    atom_string(File, Name).

has_faults(Report) :-
    get_dict(faults, Report, [_|_]).

count(Options, _{nodes:Nodes, plies:Plies}) :-
    option(plies(Plies), Options),
    of_file(perft(Plies), Options, Nodes).

compare(Options, Columns) :-
    option(file(File), Options),
    option(others(Others), Options),
    maplist(atom_string, [File|Others], Sources),
    game_compare(Sources, Options, Columns).

study(Options, Rows) :-
    source(Options, Source),
    study_rows(Source, Options, Rows).

study_route(Fields, Result) :-
    served_study(Fields, Result).

state(History, Options, State) :-
    state_dict(History, Options, Dict),
    history_module(History, Module),
    game_comment(Module, Options, Comment),
    get_dict(name, Dict, Name),
    described(Name, Comment, Title, About),
    settings_fields(Module, Options, Settings),
    game_version(Module, Options, Version),
    roster(History, Options, Names, Chance),
    history_start(History, Opening),
    playable_levels(Opening, Options, Playable),
    truth(memberchk(perfect, Playable), Solved),
    sides(History, Options, Teams, _),
    level_patterns(History, Options, Open),
    maplist(maplist(atom_string), [Names, Teams, Playable, Open],
            [Players, Sides, Levels, Patterns]),
    board_marks(History, Marks),
    put_dict(_{ about:About, players:Players, sides:Sides, chance:Chance, levels:Levels,
                level_patterns:Patterns, solved:Solved, marks:Marks, title:Title,
                settings:Settings, version:Version
              },
             Dict, Whole),
    (   option(seats(Seats), Options)
    ->  seats_dict(Seats, Who),
        put_dict(seats, Whole, Who, State)
    ;   State = Whole
    ).

% One request among many must not explore for long.
best_soon(History, Fields, Choice) :-
    (   option(level(_), Fields), \+ has_secrets(History)
    ->  Options = [max_states(200 000)|Fields]
    ;   Options = Fields
    ),
    best_move(History, Options, Choice).

prove_soon(History, Fields, Proof) :-
    ( option(time(Time), Fields) -> true ; Time = 10 000 ),
    proved(History, [time(Time), memory(256)|Fields], Proof).

save(History, Options, _{text:Text}) :-
    ( option(seats(Seats), Options) -> true ; seats(History, Options, [human], Seats) ),
    saved_text(History, Seats, Options, Text).

load(Fields, Result) :-
    source(Fields, Source),
    apart(Source, loaded(Source, [effort(quick)|Fields], Result)).

% Play goes on by the moves and the field `set` alone, so that must give the saved game's start.
loaded(Source, Fields, Result) :-
    option(text(Text), Fields),
    saved_options(text(Text), Saved),
    game_module(Source, Module),
    options_settings(Module, Saved, Settings),
    maplist(must_be_data(Source, Fields), Settings),
    asking_for(Module, Fields, Settings, Set),
    exclude(subsumes_term(set(_)), Fields, Others),
    findall(set(Set), Set \== "", Asked, Others),
    asked_options(Source, Asked, Options),
    with_game(Source, Options, Opening, true),
    with_saved_game(Source, text(Text), Options, History,
                    ( must_start_at(Opening, History), seated(History, Saved, Options, Game) )),
    game_name(Module, Name),
    truth(leads_elsewhere(text(Text), History), Changed),
    truth(option(chance(human), Saved), Rolls),
    put_dict(_{name:Name, set:Set, changed:Changed, person_rolls:Rolls}, Game, Result).

must_start_at(Opening, History) :-
    history_start(History, Own),
    (   maplist(own_state, [Opening, Own], [Same, Same])
    ->  true
    ;   bad_input("This game was saved without a setting that the server has.", [])
    ).

seated(History, Saved, Options, Game) :-
    findall(players(Who), member(players(Who), Saved), Seating, Options),
    seats(History, Seating, [human], Seats),
    (   has_secrets(History)
    ->  play_on(History, [seats(Seats)|Options], Game)
    ;   state(History, [seats(Seats)|Options], Game)
    ).
