% Equilibria: against OpenSpiel's CFR+, and a large game of joint turns.
:- use_module('../support/json').
:- use_module(measure).

% The rounds after which CFR+ first has that exploitability, which is the mean of the two sides'
% gains. Parlour is given the same number as its precision. That is stricter, since its bound is the
% larger gain, and in Leduc poker counts each chip twice.
game(leduc, leduc_poker, 1816, 0.0001, 50).
game(liars_dice, liars_dice, 337, 0.001, 30).

benchmark :-
    forall(game(Name, Theirs, Rounds, Precision, Target),
           against_peer(Name, Theirs, Rounds, Precision, Target)),
    threads,
    goofspiel.

% A whole command, from an empty cache.
solve(Arguments, Cost, Solved) :-
    binary(Binary),
    command_cost(Binary, [cache, clear], _, _),
    command_cost(Binary, [game, solve, '--json'|Arguments], Cost, Output),
    atom_json_dict(Output, Solved, []).

against_peer(Name, Theirs, Rounds, Precision, Target) :-
    format(string(Title), "Equilibria: ~w to ~w, on one thread", [Name, Precision]),
    section(Title),
    atomic_list_concat(['tests/samples/games/', Name, '.pl'], Relative),
    project_file(Relative, File),
    findall(Cost,
            ( between(1, 9, _),
              solve([File, '--precision', Precision, '--threads', 1], Cost, Solved),
              assertion(( _{bound:Bound, cached:false} :< Solved, Bound =< Precision ))
            ),
            Costs),
    aggregate_all(r(sum(Each / 9), max(Peak)),
                  ( member(One, Costs), _{seconds:Each, megabytes:Peak} :< One ),
                  r(Seconds, Megabytes)),
    figure("Time", Seconds, s, none),
    figure("Peak memory", Megabytes, 'MB', at_most(200)),
    forall(peer('PARLOUR_OPEN_SPIEL', Peer),
           ( command_cost(Peer, [cfr, Theirs, Rounds], _, Output),
             split_string(Output, " ", "\n", Words),
             maplist(number_string, [Taken, Exploitability], Words),
             assertion(Exploitability =< Precision),
             ratio("Against OpenSpiel's CFR+", Taken, Seconds, at_least(Target))
           )).

threads :-
    section("Equilibria: Liar's Dice with seven faces, to 0.001"),
    Game = [liars_dice, '--set', 'faces=7', '--precision', 0.001, '--threads'],
    least_seconds(on_threads(Game), [1, 2], 2, [One, Two]),
    ratio("Two threads against one", One, Two, none).

on_threads(Game, Threads, Seconds) :-
    append(Game, [Threads], Arguments),
    solve(Arguments, Cost, _),
    get_dict(seconds, Cost, Seconds).

% The game is symmetric, so its value is 0.
goofspiel :-
    section("Equilibria: Goofspiel with seven cards, on all cores"),
    Game = [goofspiel, '--set', 'cards=7'],
    solve(Game, Cost, Solved),
    _{states:States, value:Value, bound:Bound} :< Solved,
    assertion(abs(Value) =< Bound),
    _{seconds:Seconds, megabytes:Megabytes} :< Cost,
    figure("States", States, "", none),
    figure("Bound", Bound * 1.0e6, "millionths of a point", none),
    figure("Time", Seconds, s, none),
    figure("Peak memory", Megabytes, 'MB', none),
    binary(Binary),
    command_cost(Binary, [game, analyse, '--moves', 'prize(7)'|Game], Again, _),
    get_dict(seconds, Again, Analysing),
    figure("analyse the first bid, from the cache", Analysing, s, none).
