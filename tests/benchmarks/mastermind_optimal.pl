:- use_module('../support/json').
:- use_module(measure).
:- use_module('../../prolog/parlour/mastermind/setup').
:- use_module('../../prolog/parlour/mastermind/codes/sets').
:- use_module('../../prolog/parlour/mastermind/solver/optimal').
:- use_module('../../prolog/parlour/core/runtime/settings').

% Name, pegs, symbols, repeats, and the optimal total according to mmstrat.
contest("digits", 4, 9, false, 14914).
contest("4x7 with repeats", 4, 7, true, 11228).
contest("bulls", 4, 10, false, 26274).

benchmark :-
    forall(contest(Name, Pegs, Symbols, Repeats, Total),
           ( format(string(Title), "Mastermind, optimal: ~w", [Name]),
             section(Title),
             whole_command(shape(Pegs, Symbols, Repeats), Total),
             search_alone([pegs(Pegs), symbols(Symbols), repeats(Repeats)])
           )).

whole_command(Shape, Total) :-
    binary(Binary),
    maplist(solve_arguments(Shape), [1, 2], [OneThread, TwoThreads]),
    command_cost(Binary, TwoThreads, Cost, Output),
    atom_json_dict(Output, Result, []),
    expect("total, and whether it is proven", Result.total-Result.proven, Total-true),
    figure("peak memory", Cost.megabytes, 'MB', at_most(1073)),
    in_turn([run_silently(Binary, OneThread), run_silently(Binary, TwoThreads)], 31, [One, Two]),
    (   peer('PARLOUR_MMSTRAT', Peer)
    ->  peer_seconds(Peer, Shape, Total, PeerSeconds),
        mean_seconds(run_silently(Binary, OneThread), 10, Mean),
        ratio("mmstrat against the whole command, one thread each", PeerSeconds, Mean, at_least(10))
    ;   figure("the whole command, one thread", One, s, none)
    ),
    ratio("the whole command, one thread against two", One, Two, none).

solve_arguments(shape(Pegs, Symbols, Repeats), Threads,
                [ mastermind, solve, '--strategy', optimal, '--json', '--pegs', Pegs,
                  '--symbols', Symbols, Flag, '--threads', Threads
                ]) :-
    ( Repeats == true -> Flag = '--repeats' ; Flag = '--no-repeats' ).

% It prints total:worst:count.
peer_seconds(Peer, shape(Pegs, Symbols, Repeats), Total, Seconds) :-
    ( Repeats == true -> Letter = r ; Letter = n ),
    format(atom(Rules), "p~dc~d~w", [Pegs, Symbols, Letter]),
    command_cost(Peer, ['-r', Rules, '-s', optimal, '-S', '-q'], Cost, Output),
    split_string(Output, ":", "\n", [Printed|_]),
    number_string(PeerTotal, Printed),
    expect("mmstrat's total", PeerTotal, Total),
    Seconds = Cost.seconds.

% Without start-up and printing, which take as long as the shortest search and use one thread.
search_alone(Choice) :-
    game(Choice, Game),
    all_codes(Game, All),
    in_turn([search(All, 1), search(All, 2)], 31, [One, Two]),
    ratio("the search, one thread against two", One, Two, at_least(1.7)).

search(All, Threads) :-
    with_settings([threads(Threads)], optimal_strategy(All, [], _, _)).
