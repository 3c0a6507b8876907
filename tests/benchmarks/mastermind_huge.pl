% Mastermind's search by constraints.
:- use_module(measure).
:- use_module('../../prolog/parlour/core/io/json').

benchmark :-
    with_scratch_folder(Folder, number_mind(Folder)),
    twenty_pegs.

% Without its comments, each of which would be reported on every run.
number_mind(Folder) :-
    section("Project Euler's problem 185, solved and shown to be unique"),
    project_file('tests/samples/mastermind/number-mind.txt', Sample),
    read_file_to_string(Sample, Text, []),
    clue_lines(Text, Lines),
    atomic_list_concat(Lines, '\n', Clues),
    directory_file_path(Folder, 'clues.txt', File),
    write_file(File, Clues),
    Arguments = [ mastermind, hint, '--pegs', 16, '--symbols', 10, '--answers', exact,
                  '--file', File
                ],
    hint(Arguments, Cost, Hint),
    expect("the codes", Hint.codes, ["4640261571849533"]),
    expect("all were found", Hint.complete, true),
    figure("memory", Cost.megabytes, 'MB', at_most(1073)),
    against_start_up("against start-up", Arguments, at_most(100)).

% No clue of a puzzle is spare, which is when the search has most to do.
twenty_pegs :-
    section("Puzzles of 20 pegs and 10 symbols, from seed 1"),
    binary(Binary),
    forall(member(Kind, [usual, exact, marks]),
           ( Game = ['--pegs', 20, '--symbols', 10, '--answers', Kind],
             command_cost(Binary, [mastermind, puzzle, '--seed', 1, '--json'|Game], Setting, Json),
             text_json(Json, Puzzle),
             clue_lines(Puzzle.text, Clues),
             append([mastermind, hint|Game], Clues, Arguments),
             hint(Arguments, Solving, Hint),
             expect(Kind, Hint.complete-Hint.codes, true-[Puzzle.secret]),
             figure("  setting it", Setting.cpu, s, none),
             figure("  solving it", Solving.cpu, s, none)
           )).

clue_lines(Text, Clues) :-
    split_string(Text, "\n", "", Lines),
    findall(Line, ( member(Line, Lines), Line \== "", \+ string_concat("#", _, Line) ), Clues).

hint(Arguments, Cost, Hint) :-
    binary(Binary),
    append(Arguments, ['--json'], All),
    command_cost(Binary, All, Cost, Output),
    text_json(Output, Hint).
