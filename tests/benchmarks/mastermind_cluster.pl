% Proofs of 5 pegs on MPI ranks, with checkpoints, and on simulated clusters.
:- use_module(measure).
:- use_module('../support/ranks').
:- use_module('../../prolog/parlour/core/io/json').

% Pegs, symbols, and the total that every way of searching must reach.
contest(5, 6, 36721).
long_contest(5, 7, 85645).

benchmark :-
    ranks_and_checkpoints,
    long_proof,
    simulation.

ranks_and_checkpoints :-
    section("Mastermind, optimal: 5x6 on ranks of one thread"),
    in_turn([on_ranks(1, []), on_ranks(2, []), with_checkpoints(2)], 2, [One, Two, Saving]),
    figure("one rank", One, s, none),
    ratio("one rank against two", One, Two, at_least(1.8)),
    ratio("two ranks with checkpoints, against without", Saving, Two, at_most(1.05)).

long_proof :-
    section("Mastermind, optimal: 5x7 on ranks of one thread"),
    Memory = ['--memory', 4096],
    once_seconds(on_ranks(long_contest, 1, Memory), One),
    once_seconds(on_ranks(long_contest, 2, Memory), Two),
    ratio("one rank against two", One, Two, at_least(1.8)).

with_checkpoints(Ranks) :-
    with_scratch_folder(Folder,
                        ( directory_file_path(Folder, checkpoint, File),
                          on_ranks(Ranks, ['--checkpoint', File])
                        )).

on_ranks(Ranks, Options) :-
    on_ranks(contest, Ranks, Options).

on_ranks(Contest, Ranks, Options) :-
    call(Contest, Pegs, Symbols, Total),
    parlour_on_ranks(Ranks,
                     [ mastermind, solve, '--pegs', Pegs, '--symbols', Symbols,
                       '--strategy', optimal, '--threads', 1, '--json'|Options
                     ],
                     Run),
    text_json(Run.out, Result),
    assertion(Result.total-Result.proven == Total-true).

simulation :-
    section("Mastermind, optimal: 5x6, SIMULATED from the times of its subtrees on one thread"),
    contest(Pegs, Symbols, Total),
    Clusters = [2, 64, 1024],
    binary(Binary),
    file_directory_name(Binary, Build),
    directory_file_path(Build, 'tests/cluster_simulation', Simulator),
    command_cost(Simulator, [Pegs, Symbols, any|Clusters], _, Output),
    split_string(Output, " ", "\n", Words),
    maplist(number_string, [TimedTotal, Measured|Simulated], Words),
    expect("the total of the timed search", TimedTotal, Total),
    maplist(simulated_speed_up(Measured), Clusters, Simulated).

simulated_speed_up(Measured, Cores, Seconds) :-
    format(string(Label), "one core against ~D, simulated", [Cores]),
    ratio(Label, Measured, Seconds, none).
