:- use_module(measure).
:- use_module('../../prolog/parlour/core/rules/rule_files').
:- use_module('../../prolog/parlour/tempo').

benchmark :-
    commands,
    study_sweep,
    backward_current,
    large_game.

commands :-
    section("Tempo: the commands"),
    forall(member(Arguments-Target, [ [odds]-at_most(3), [sweep]-at_most(5),
                                      [sweep, '--format', csv]-at_most(5),
                                      [sweep, '--json']-at_most(5), [study]-none
                                    ]),
           ( atomic_list_concat(Arguments, ' ', Command),
             format(string(Label), "~w, against start-up", [Command]),
             against_start_up(Label, [tempo|Arguments], Target)
           )),
    maplist(peak_memory, [100 000, 1 000 000 000], [Few, Many]),
    figure("Peak memory of simulate", Few, 'MB', none),
    Growth is Many - Few,
    % The peak varies by up to a huge page, with where the heap happens to begin.
    figure("Growth with 10,000 times the games", Growth, 'MB', at_most(2.1)).

peak_memory(Games, Megabytes) :-
    binary(Binary),
    command_cost(Binary, [tempo, simulate, '--games', Games], Cost, _),
    Megabytes = Cost.megabytes.

study_sweep :-
    section("Tempo: 100,000 games from each of 1,001 setups"),
    in_turn([sweep(1), sweep(2)], 31, [OneThread, TwoThreads]),
    ratio("Two threads against one", OneThread, TwoThreads, at_least(1.8)),
    tempo_sweep([games(100 000), seed(1)], Rows),
    foldl(add_rolls, Rows, 0, Rolls),
    Rate is Rolls / 1.0e9 / TwoThreads / 2,
    figure("Rolls per nanosecond per core, start-up included", Rate, '', none),
    (   peer('PARLOUR_FISCHES', Peer)
    ->  command_cost(Peer, [], Cost, _),
        mean_seconds(sweep(2), 20, Mean),
        ratio("Two threads against the study's program", Cost.seconds, Mean, at_least(100))
    ;   true
    ).

sweep(Threads) :-
    binary(Binary),
    run_silently(Binary, [tempo, sweep, '--games', 100000, '--seed', 1, '--threads', Threads]).

add_rolls(Row, Before, After) :-
    After is Before + Row.games * Row.rolls.all.

backward_current :-
    section("Tempo: a backward current, through the general solver"),
    project_file('examples/tempo/backward_current.pl', File),
    binary(Binary),
    Odds = [tempo, odds, '--rules', File],
    command_cost(Binary, Odds, First, _),
    command_cost(Binary, Odds, Later, _),
    ratio("odds on first use, against from the cache", First.seconds, Later.seconds, none),
    forall(member(Policy, [rearmost, optimal]),
           ( least_seconds(billion_rolls(Policy), [[File], []], 3, [Current, Usual]),
             format(string(Label), "A billion rolls, policy ~w, against the usual", [Policy]),
             ratio(Label, Current, Usual, at_most(2))
           )).

% The first call makes the table or the graph, which is no part of a roll.
billion_rolls(Policy, Files, Seconds) :-
    Options = [games(10 000 000), policy(Policy), threads(1), seed(1)],
    with_rules(Files,
               ( tempo_simulate(default, Options, Result),
                 cpu_seconds(tempo_simulate(default, Options, _), Taken)
               )),
    add_rolls(Result, 0, Rolls),
    Seconds is Taken * 1.0e9 / Rolls.

large_game :-
    section("Tempo: 6 fish on a river of 15"),
    binary(Binary),
    Odds = [tempo, odds, '--fish', 6, '--river', 15],
    command_cost(Binary, Odds, First, _),
    command_cost(Binary, Odds, Later, _),
    ratio("odds on first use, against from the cache", First.seconds, Later.seconds, none),
    figure("Peak memory", First.megabytes, 'MB', none).
