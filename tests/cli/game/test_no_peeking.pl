:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/game').
:- use_module('../../support/json').
:- use_module('../../support/programs').
:- use_module('../../support/terminal').

% After the moves One and Same, the player to move knows the same. After Other, they do not. Seats
% has that player as the only person.
alike('examples/games/kuhn_poker.pl', 'honest,human',
      "king/jack bet", "queen/jack bet", "queen/king bet").
alike('examples/games/goofspiel.pl', 'matching,human', "5 5 5 1 1", "5 5 5 1 4", "5 5 5 4 1").
alike('tests/samples/game/battleship.pl', 'random,human',
      "ship(1,2)", "ship(3,4)", "ship(1,2) ship(1,2) fire(1)").
alike('tests/samples/game/tricks.pl', 'highest,human,random',
      "1 2 3 4 5 6 play(1)", "1 6 3 4 2 5 play(1)", "1 2 3 5 4 6 play(1)").

sample(Name, File) :-
    atom_concat('tests/samples/game/', Name, Relative),
    project_file(Relative, File).

% All that a person gets without making a move. A seal is never the same twice, but its length is.
screen(Game, Seats, Moves, Run-Size) :-
    Input = [hint, seen, board, moves, review, undo, help, nonsense, 'save kept.txt', quit],
    with_scratch_folder(Folder,
        ( parlour([game, play, Game, '--players', Seats, '--moves', Moves, '--seed', 1],
                  [input(Input), cwd(Folder)], Whole),
          directory_file_path(Folder, 'kept.txt', Kept),
          size_file(Kept, Size)
        )),
    Run = Whole.status-Whole.out-Whole.err.

% The choices of every level under several seeds, with all that it says about them.
choices(Game, Moves, Choices) :-
    findall(Level-Text,
            ( level(Game, Level), between(1, 6, Seed),
              game_best(Game, [moves(Moves), level(Level), seed(Seed)], Choice),
              atom_json_dict(Text, Choice, [as(string)])
            ),
            Choices).

level(_, random).
level(Game, Level) :-
    file_base_name(Game, Name),
    member(Name-Level, [ 'kuhn_poker.pl'-honest, 'kuhn_poker.pl'-perfect, 'tricks.pl'-highest,
                         'goofspiel.pl'-matching, 'goofspiel.pl'-perfect, 'battleship.pl'-perfect
                       ]).

% What a level of one's own is given, as it prints it.
given(Game, Moves, Given) :-
    game_moves(Game, [moves(Moves)], State),
    State.moves = [Move|_],
    format(string(Rules), "player(loud, Given, ~w) :- print(Given).", [Move]),
    with_scratch_folder(Folder,
        ( directory_file_path(Folder, 'loud.pl', File),
          write_file(File, Rules),
          parlour([game, best, Game, '--moves', Moves, '--rules', File, '--level', loud], Run)
        )),
    assertion(Run.status == 0),
    Given = Run.err.

:- meta_predicate only_what_is_seen(2, +).

only_what_is_seen(Observe, Lines) :-
    maplist(Observe, Lines, [One, Same, Other]),
    assertion(One == Same),
    assertion(One \== Other).

% Kuhn poker, with a fault that only bob's queen brings out.
fault("sees(dealt(_, queen, [_]), _, _) :- throw(queen).", random).
fault("player(odd, [Card-_|_], Card).", odd).
fault("player(odd, Views, _) :- throw(Views).", odd).

% A change to the kept saved game, and why it is then refused.
damage("game: battleship\n", "player: bob=human\n", "only game: and set:").
damage("W0g\n", "W0g\nmove: fire(1)\nmove: nonsense\n", "only game: and set:").
damage("sealed: ", "# ", "cut short").
damage("W0g", "", "damaged").
damage("1xqy", "1xQy", "damaged").
damage("1xqy", "1x\u20ACy", "damaged").
damage("1xqy", "2xqy", "newer Parlour").

edited(Folder, Source, Old, New, File) :-
    read_file_to_string(Source, Text, []),
    atomic_list_concat([Before, After], Old, Text),
    atomic_list_concat([Before, After], New, Changed),
    file_base_name(Source, Name),
    directory_file_path(Folder, Name, File),
    write_file(File, Changed).

resumed(Game, Saved, More, Run) :-
    parlour([game, play, Game, '--resume', Saved|More], [input([quit])], Run).

refusal(Run, Why) :-
    assertion(Run.status-Run.out == 2-""),
    assertion(contains(Run.err, Why)),
    assertion(\+ contains(Run.err, "ship(")).

:- begin_tests(no_peeking).

test(the_screen, forall(alike(Name, Seats, One, Same, Other))) :-
    project_file(Name, Game),
    only_what_is_seen(screen(Game, Seats), [One, Same, Other]).

test(each_levels_choice, forall(alike(Name, _, One, Same, Other))) :-
    project_file(Name, Game),
    only_what_is_seen(choices(Game), [One, Same, Other]).

test(what_a_level_is_given, forall(alike(Name, _, One, Same, Other))) :-
    project_file(Name, Game),
    only_what_is_seen(given(Game), [One, Same, Other]).

test(no_level_searches, forall(member(Level, [mcts, 'alphabeta:2']))) :-
    refused([game, best, rock_paper_scissors, '--level', Level], "cannot see").

test(a_fault_gives_nothing_away, forall(fault(Clause, Level))) :-
    project_file('examples/games/kuhn_poker.pl', Poker),
    ( Level == odd -> Place = "% A level of" ; Place = "% Each player sees" ),
    atomic_list_concat([Clause, Place], '\n', New),
    with_scratch_folder(Folder,
        ( edited(Folder, Poker, Place, New, Game),
          atom_concat('human,', Level, Seats),
          parlour([game, play, Game, '--moves', 'king/queen', '--players', Seats], [input([bet])],
                  Run)
        )),
    assertion(Run.status == 2),
    assertion(contains(Run.err, "has a fault")),
    assertion(\+ contains(Run.err, "queen")).

test(a_game_without_an_equilibrium_ends_well) :-
    sample('tricks.pl', Game),
    parlour([game, play, Game, '--moves', '5 6 1 2 3 4', '--players', 'human,highest,highest'],
            [input([hint, 'play 5', 'play 6'])], Run),
    assertion(Run.status == 0),
    says(Run, "There is no hint"),
    says(Run, "Game over: ann 2, bob 0, cat 0."),
    assertion(\+ contains(Run.out, "Review")).

test(the_kept_record_resumes_to_the_same_view) :-
    maplist(sample, ['battleship.pl', 'record-2.txt'], [Game, Saved]),
    resumed(Game, Saved, [], Run),
    parlour([ game, play, Game, '--players', 'human,random',
              '--moves', "ship(1,2) ship(2,3) fire(2) fire(4)"
            ], [input([quit])], Direct),
    says(Run, " 1  . x . .\n 2  # # . o\n"),
    assertion(Run.out == Direct.out).

test(a_changed_record_is_refused, forall(damage(Old, New, Why))) :-
    maplist(sample, ['battleship.pl', 'record-2.txt'], [Game, Kept]),
    with_scratch_folder(Folder,
                        ( edited(Folder, Kept, Old, New, Saved), resumed(Game, Saved, [], Run) )),
    refusal(Run, Why).

test(so_are_other_rules,
     forall(member(Old-New-Why, [ "[C, D]-[]"-"[D, C]-[]"-"another state",
                                  "between(1, 3, Bow)"-"member(Bow, [1, 3])"-"not legal"
                                ]))) :-
    maplist(sample, ['battleship.pl', 'record-2.txt'], [Kept, Saved]),
    with_scratch_folder(Folder,
                        ( edited(Folder, Kept, Old, New, Game), resumed(Game, Saved, [], Run) )),
    refusal(Run, Why).

test(and_other_seats_or_an_early_review) :-
    maplist(sample, ['battleship.pl', 'record-2.txt'], [Game, Saved]),
    resumed(Game, Saved, ['--players', 'random,human'], Run),
    refusal(Run, "keeps its players"),
    refused([game, replay, Game, Saved], "until the game is over").

% The first view is made to scroll off the screen, and ann presses Enter once too often.
test(two_people_share_a_terminal) :-
    findall(type(seen), between(1, 20, _), Scroll),
    append([ [see("type go"), lack("You hold"), type(go), see("You hold the king")],
             Scroll,
             [ type(check), type(""), see("Pass the screen to bob"), type(hint), see("no hint"),
               lack("You hold"), lack("check"), type(go), see("You hold the jack. ann: check."),
               lack("king"), type(check), see("ann holds the king, and bob the jack"), type(y),
               see("exit 0")
             ]
           ], Steps),
    in_terminal("parlour game play kuhn_poker --players human,human --moves king/jack", Steps).

:- end_tests(no_peeking).
