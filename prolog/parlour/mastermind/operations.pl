:- module(mastermind_operations,
          [ setting/3,                  % +Options, -Game, -Settings
            with_clue_game/2,           % +Options, -Whole
            saved_setting/4             % +File, +Options, -Game, -Strategy
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2, select/3]).
:- use_module(library(option), [option/2]).
:- use_module('../analysis/compare', [columns/3, rule_sets/3, under_each/3]).
:- use_module('../core/errors', [bad_input/2, in_field/2]).
:- use_module('../core/rules/hooks', [hook_once/1, hook_refused/3, rules_changed/1]).
:- use_module('../core/io/examples', [file_or_example/3]).
:- use_module('../core/io/json', [truth/2]).
:- use_module('../core/rules/rule_changes', [rule_changes/2]).
:- use_module('../core/rules/rule_files', [load_program/1]).
:- use_module('../core/io/values', [typed_value/4]).
:- use_module('../mastermind',
              [ mastermind_answers/2, mastermind_game/2, mastermind_hint/4,
                mastermind_load_strategy/3, mastermind_play/4, mastermind_puzzle/3,
                mastermind_read_clues/4, mastermind_review/5, mastermind_score/4,
                mastermind_solve/3, mastermind_variants/1
              ]).
:- use_module('solver/strategies', [strategy_names/1, strongest_strategy/2]).
:- use_module('solver/tree', [must_have_a_tree/1]).
:- use_module('answers/answer_table', [answering/2]).
:- use_module(clue_game, [clue_game/3]).
:- use_module('codes/code_table', [game_pegs/2]).
:- use_module('codes/sets', [all_codes/2]).
:- use_module(interface, [duel_turn/3]).
:- use_module(kernel, [edited/1]).
:- use_module('notation/answers', [bare_order/2]).
:- use_module('notation/strategy_file', [must_be_for/2, strategy_game/3]).
:- use_module(setup, [game/2, game_choice/2, playable_game/2]).

/** <module> Mastermind's operations, for the command line and the routes

The tables that ../operations.pl describes, and then what each operation runs.
*/

:- public about/1, operation/2, option/3.

about(_{ details: [ "A code is typed as 3591, \"3 5 9 1\", 3,5,9,1 or [3,5,9,1], and in colour \c
                     games also as rgby or \"red green blue yellow\".",
                    "An answer of one exact and two misplaced is typed as [3,1] (contained, \c
                     exact), 1A2B, 1b2w, \"1B 2C\", +1-2 or bww. Two bare numbers are contained \c
                     then exact in digits, and exact then misplaced in other games."
                  ],
         options: [ variant, pegs, symbols, repeats, alphabet, answers, secrets,
                    option(guesses, file, "What may be guessed besides the secrets: a list, or \c
                                           any for every arrangement."),
                    blanks, hard, lies
                  ],
         menu: [ play-"Break the computer's code",
                 crack-"Let the computer break yours",
                 duel-"Duel: who needs fewer guesses?"
               ],
         examples: [ "parlour mastermind play --variant classic",
                     "parlour mastermind hint 1234=1A1B 5612=0A2B",
                     "parlour mastermind solve --variant classic --strategy optimal",
                     "parlour mastermind hint --variant words crane=BBBYB",
                     "parlour mastermind play --secrets words --answers marks"
                   ]
       }).

operation(play,
          _{ command: _{ summary: "Break the computer's code.",
                         options: [ option(secret, text('CODE'),
                                           "Hide this code instead of a random one."),
                                    option(max_guesses, integer(1, 1000),
                                           "End the game after so many guesses."),
                                    evasive
                                  ],
                         examples: ["parlour mastermind play --variant classic --max-guesses 10"]
                       },
             route: _{ options: [ seed, option(guesses, list(text('GUESS')), "So far."), give_up,
                                  evasive
                                ],
                       required: [seed],
                       run: play
                     }
           }).
operation(crack,
          _{ command: _{ summary: "Think of a code, and let the computer break it.",
                         options: [strategy, strategy_file, answer_order],
                         examples: [ "parlour mastermind crack",
                                     "parlour mastermind crack --variant super"
                                   ]
                       }
           }).
operation(duel,
          _{ command: _{ summary: "Guess in turns; whoever needs fewer guesses wins.",
                         options: [players, strategy, strategy_file, answer_order],
                         examples: ["parlour mastermind duel --players 2"]
                       },
             route: _{ options: [ seed,
                                  option(guesses, list(text('GUESS')), "The person's."),
                                  option(clues, list(text('GUESS=ANSWER')), "The computer's.")
                                ],
                       required: [seed],
                       run: duel
                     }
           }).
operation(score,
          _{ arguments: [secret, guess],
             run: score,
             command: _{ summary: "Answer one guess.",
                         examples: ["parlour mastermind score 3591 3456"]
                       },
             route: _{}
           }).
operation(hint,
          _{ arguments: [any(clues)],
             options: [ strategy, consistent, answer_order, lock,
                        option(time, milliseconds, "Stop a search by then, with what it has.")
                      ],
             run: hint,
             command: _{ summary: "Show what the clues leave, and the best next guess.",
                         details: [ "Without clues or --file, clues piped to standard input are \c
                                     read. When no code fits, the clues that could be wrong are \c
                                     named, and the status is 1.",
                                    "A pasted lock puzzle needs no options: its length and \c
                                     symbols are worked out from the clues.",
                                    "A game that is too large to list is searched for the codes \c
                                     that fit, for 30 seconds unless --time is given."
                                  ],
                         options: [file, list, search, strategy_file, cost],
                         examples: [ "parlour mastermind hint 1234=1A1B 5612=0A2B",
                                     "parlour mastermind hint --variant classic rrgb=bw --list",
                                     "parlour mastermind hint --variant words crane=BBBYB"
                                   ]
                       },
             route: _{options: [text], most: [time-15000]}
           }).
operation(clues,
          _{ options: [text, answer_order, lock],
             run: clues,
             route: _{required: [text]}
           }).
operation(puzzle,
          _{ options: [daily, date, option(secret, text('CODE'), "Make this the solution.")],
             run: puzzle,
             command: _{ summary: "Set a lock puzzle with one solution and no spare clue.",
                         options: [solution],
                         examples: [ "parlour mastermind puzzle --pegs 3 --symbols 10 --daily",
                                     "parlour mastermind puzzle --seed 7 --solution"
                                   ]
                       },
             route: _{}
           }).
operation(review,
          _{ arguments: [secret, some(guesses)],
             run: review,
             command: _{ summary: "Grade each guess of a played game against the best one.",
                         options: [strategy],
                         examples: ["parlour mastermind review 3591 1234 3456 3159 3591"]
                       },
             route: _{}
           }).
operation(solve,
          _{ options: [strategy, first, max_guesses, consistent, time],
             run: solve,
             command: _{ summary: "Work out a whole strategy, and how many guesses it takes.",
                         details: [ "Ctrl-C or --time stops the optimal search and keeps its best \c
                                     strategy. With --checkpoint, the same command goes on from \c
                                     there, even after a kill. Under mpirun, the ranks share the \c
                                     search."
                                  ],
                         options: [ cost, width, memory, checkpoint,
                                    option(certificate, file,
                                           "Write a proof that no strategy has a smaller total."),
                                    out, format
                                  ],
                         examples: [ "parlour mastermind solve --variant classic --strategy \c
                                      minimax",
                                     "parlour mastermind solve --pegs 3 --symbols 3 --format tree"
                                   ]
                       },
             route: _{most: [time-15000]}
           }).
operation(verify,
          _{ arguments: [saved],
             command: _{ summary: "Play a saved strategy against every secret, by the Prolog \c
                                   rules alone.",
                         details: [ "CSV and the indented tree do not say their game, so give its \c
                                     options too."
                                  ],
                         options: [ option(certificate, file,
                                           "Check this proof that the total is the least."),
                                    format
                                  ],
                         examples: ["parlour mastermind verify strategy.json"]
                       }
           }).
operation(compare,
          _{ arguments: [one, optional(other)],
             options: [strategy, consistent, time],
             run: comparison,
             command: _{ summary: "Show the guesses needed under a rule file, beside the default \c
                                   or another.",
                         examples: ["parlour mastermind compare exact_only"]
                       }
           }).
operation(variants, _{run: variants, route: _{bare: true}}).
operation(game, _{run: described, route: _{}}).

option(variant, name('NAME'),
       "digits (the default), classic, bulls, super, words, or a rule file's.").
option(pegs, integer(1, inf), "The length of a code.").
option(symbols, integer(1, inf), "How many symbols: 1 to N up to nine, then 0 to 9, then letters.").
option(repeats, switch, "Whether a symbol may repeat. With --symbols and no --variant, it may.").
option(alphabet, text('SYMBOLS'), "Name the symbols (ABCDEF) or the colours (red,green,blue).").
option(answers, oneof([usual, exact, contained, marks]),
       "What the codemaker tells: both counts, one of them, or a mark for each peg.").
option(secrets, file, "The possible secrets, one on a line. They imply the pegs and the alphabet.").
option(blanks, switch, "Let a guess leave pegs empty, written _.").
option(hard, switch, "With marks: a guess must keep what the earlier ones found.").
option(lies, integer(0, 9), "Up to so many answers may be false.").
option(evasive, switch, "Never commit to a secret: keep as many codes alive as possible.").
option(strategy, oneof(Names), "The default is the strongest that answers in about a second.") :-
    strategy_names(Names).
option(strategy_file, file, "Follow a strategy saved by solve --out, in the game it records.").
option(cost, file, "Choose guesses by the predicate cost(Sizes, Cost) in this Prolog file.").
option(consistent, flag, "Guess only codes that could be the secret.").
option(time, milliseconds, "Stop the optimal search after this long, with the best found.").
option(format, oneof([tree, dot, csv]),
       "Give the strategy as an indented tree, for Graphviz, or as each secret's line of guesses.").
option(secret, text('SECRET'), "The hidden code.").
option(guess, text('GUESS'), "The code to answer.").
option(guesses, text('GUESS'), "The guesses so far.").
option(clues, text('GUESS=ANSWER'), "The guesses so far, each with its answer.").
option(seed, integer(0, inf), "Names the secret.").
option(give_up, switch, "Show the secret.").
option(players, integer(1, 2), "1 to play the computer, 2 to play another person.").
option(file, file, "Read clues from a file; - is standard input.").
option(list, flag, "List the codes that remain, however many.").
option(text, text('TEXT'), "Clues, as a file holds them.").
option(answer_order, text('ORDER'), "Read two bare numbers as exact,misplaced or contained,exact.").
option(lock, flag, "Work out the game from the clues, though the default game could read them.").
option(search, flag, "Search for the codes that fit, though the game could be listed.").
option(daily, flag, "The puzzle of the day in UTC, which is the same for everyone.").
option(date, text('YYYY-MM-DD'), "The puzzle of that day.").
option(solution, flag, "Show the code too.").
option(first, text('CODE'), "Open with this guess.").
option(max_guesses, text('N|least'),
       "The most guesses that any secret may take; least finds the smallest that will do.").
option(width, integer(1, inf),
       "Search only so many promising guesses at each turn, without proof.").
option(memory, integer(1, inf), "The most MiB for the optimal search's transposition table (256).").
option(checkpoint, file, "Save the optimal search here as it goes, and resume from here.").
option(out, file, "Save the strategy, as JSON unless --format is given.").
option(saved, text('FILE'), "A strategy as solve --out saves it: JSON, CSV or a tree.").
option(one, text('A.pl'), "A rule file.").
option(other, text('B.pl'), "The rule file to compare it with, instead of the default rules.").

:- public variants/2, described/2, score/2, play/2, duel/2, hint/2, review/2, solve/2,
          comparison/2, clues/2, puzzle/2.

variants(_, _{variants:Games}) :-
    mastermind_variants(Games).

described(Options, Result) :-
    setting(Options, Game, _),
    mastermind_game(Game, Description),
    game_pegs(Game, Pegs),
    ( answering(Game, marks), Pegs > 6 -> Answers = [] ; mastermind_answers(Game, Answers) ),
    strategy_names(Strategies),
    truth(( rules_changed(mastermind) ; edited(_) ), Changed),
    rule_changes(mastermind, Changes),
    ( bare_order(Game, Labels) -> maplist(atom_string, Labels, Bare) ; Bare = null ),
    Fields = _{ answers:Answers, bare_numbers:Bare, strategies:Strategies, rules_changed:Changed,
                rule_changes:Changes
              },
    put_dict(Fields, Description, Result).

score(Options, Score) :-
    setting(Options, Game, _),
    option(secret(Secret), Options),
    option(guess(Guess), Options),
    mastermind_score(Game, Secret, Guess, Score).

% The seed names the secret, so a page need not hold it and the server need not remember it.
play(Options, Played) :-
    setting(Options, Game, _),
    guesses_so_far(Options, Guesses),
    in_field(guesses, mastermind_play(Game, Guesses, Options, Played)).

% The game's option guesses(File) has the same name, but its value is never a list.
guesses_so_far(Options, Guesses) :-
    ( member(guesses(Given), Options), is_list(Given) -> Guesses = Given ; Guesses = [] ).

duel(Options, _{person:Person, computer:Computer, turn:Turn, winner:Winner}) :-
    play(Options, Played),
    hint(Options, Computer),
    maplist(duellist, [turns, clues], [Played, Computer], [First, Second]),
    duel_turn(First, Second, Stage),
    memberchk(Stage-Turn-Winner,
              [ first-person-null, second-computer-null,
                over(first)-null-person, over(second)-null-computer, over(draw)-null-draw
              ]),
    ( Turn == null -> play([give_up(true)|Options], Person) ; Person = Played ).

duellist(Key, Result, Side) :-
    get_dict(Key, Result, Guesses),
    length(Guesses, Count),
    ( get_dict(solved, Result, true) -> Side = found(Count) ; Side = searching(Count) ).

hint(Given, Hint) :-
    with_clue_game(Given, Options),
    setting(Options, Game, Settings),
    ( option(clues(Clues), Options) -> true ; Clues = [] ),
    mastermind_hint(Game, Clues, Settings, Hint).

clues(Given, Reading) :-
    with_clue_game(Given, Options),
    setting(Options, Game, _),
    option(text(Text), Options),
    mastermind_read_clues(Game, Text, Options, Reading).

puzzle(Options, Puzzle) :-
    setting(Options, Game, _),
    mastermind_puzzle(Game, Options, Puzzle).

review(Options, Review) :-
    setting(Options, Game, Settings),
    option(secret(Secret), Options),
    guesses_so_far(Options, Guesses),
    mastermind_review(Game, Secret, Guesses, Settings, Review).

solve(Options, Strategy) :-
    setting(Options, Game, Settings),
    mastermind_solve(Game, Settings, Strategy).

% Both sides play one strategy, so that only the rules differ.
comparison(Options, Sides) :-
    findall(File, ( option(one(File), Options) ; option(other(File), Options) ), Files),
    game_choice(Options, Choice),
    rule_sets(mastermind, Files, Sets),
    under_each(Sets, quick_strategy(Choice), Strategies),
    ( Strategies == [optimal, optimal] -> Quick = optimal ; Quick = entropy ),
    append(Options, [strategy(Quick), tree(false)], Settled),
    columns(Sets, mastermind_solve(Choice, Settled), Sides).

quick_strategy(Choice, Strategy) :-
    playable_game(Choice, Game),
    must_have_a_tree(Game),
    all_codes(Game, All),
    strongest_strategy(All, Strategy).

%!  with_clue_game(+Options:list, -Whole:list) is det.
%
%   Options, and those that clue_game/3 adds.

with_clue_game(Options, Whole) :-
    game_choice(Options, Choice),
    clue_game(Choice, Options, Added),
    append(Options, Added, Whole).

%!  setting(+Options:list, -Game, -Settings:list) is det.
%
%   The game that Options choose, and the options as the library takes them.

setting(Typed, Game, Settings) :-
    with_guess_limit(Typed, Options),
    findall(Flag, ( member(Flag-Option, [ strategy-strategy(_), 'strategy-file'-strategy_file(_),
                                          cost-cost(_)
                                        ]),
                    memberchk(Option, Options)
                  ), Ways),
    (   Ways = [One, Other|_]
    ->  bad_input("--~w and --~w each choose the guesses. Leave one out.", [One, Other])
    ;   option(strategy_file(File), Options)
    ->  saved_setting(File, Options, Game, Strategy),
        Settings = [follow(Strategy)|Options]
    ;   game_choice(Options, Choice),
        playable_game(Choice, Game),
        (   option(cost(File), Options)
        ->  load_cost(File, Goal),
            Settings = [cost(Goal)|Options]
        ;   Settings = Options
        )
    ).

with_guess_limit(Typed, Options) :-
    (   select(max_guesses(Text), Typed, Others), string(Text)
    ->  (   typed_value('', name(_), Text, Word), Word == least
        ->  Most = least
        ;   Flag = "--max-guesses, unless it is least,",
            in_field(max_guesses, typed_value(Flag, integer(1, 1000), Text, Most))
        ),
        Options = [max_guesses(Most)|Others]
    ;   Options = Typed
    ).

% The cost is called as a hook is, so that a fault names its line.
load_cost(Given, mastermind_operations:checked_cost(user)) :-
    file_or_example(cost, Given, File),
    load_program(File),
    (   current_predicate(user:cost/2)
    ->  true
    ;   bad_input("~w does not define cost(Sizes, Cost).", [File])
    ).

:- public checked_cost/3.

checked_cost(Module, Sizes, Cost) :-
    Call = Module:cost(Sizes, Cost),
    hook_once(Call),
    ( number(Cost) -> true ; hook_refused(Call, "a cost must be a number", []) ).

%!  saved_setting(+File:text, +Options:list, -Game, -Strategy:dict) is det.
%
%   @error bad_input if Options choose a game, and the strategy in File is for another.

saved_setting(File, Options, Game, Strategy) :-
    game_choice(Options, Choice),
    mastermind_load_strategy(File, Choice, Strategy),
    strategy_game(Strategy, Game, _),
    (   Choice == []
    ->  true
    ;   game(Choice, Asked),
        must_be_for(Game, Asked)
    ).
