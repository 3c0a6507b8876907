% The general solver, on Connect Four written plainly with lists.
:- use_module('../support/json').
:- use_module(measure).
:- use_module('../../prolog/parlour/core/runtime/settings').
:- use_module('../../prolog/parlour/solve/graph').
:- load_files(connect_four:'../../examples/games/connect_four', []).

small_board(Start) :-
    connect_four:start([columns(4), rows(4)], Start).

benchmark :-
    speed,
    memory,
    large_boards,
    tree_search.

speed :-
    section("Any game: Connect Four, 4 columns of 4"),
    small_board(Start),
    solve_graph(connect_four, [Start], Graph, []),
    findall(State, graph_state(Graph, State), States),
    in_turn([ask_each(States), solve_on(1), solve_on(2), tabled_negamax], 5,
            [Asking, OneThread, TwoThreads, Negamax]),
    ratio("One thread, against asking the rules once of every state", OneThread, Asking,
          at_most(1.3)),
    ratio("Two threads against one", OneThread, TwoThreads, at_least(1.8)),
    ratio("Two threads against a tabled negamax", Negamax, TwoThreads, at_least(3)).

% The states are given, and the answers thrown away.
ask_each(States) :-
    (   member(State, States),
        \+ connect_four:result(State, _),
        connect_four:turn(State, _),
        connect_four:move(State, _, _),
        fail
    ;   true
    ).

solve_on(Threads) :-
    small_board(Start),
    with_settings([threads(Threads)], solve_graph(connect_four, [Start], Graph, [])),
    graph_value(Graph, Start, draw).

% Its tables go with its thread, and are not freed on the clock of the next goal.
tabled_negamax :-
    small_board(Start),
    thread_create(negamax(Start, 0), Thread),
    thread_join(Thread).

:- table negamax/2.

negamax(State, Value) :-
    (   connect_four:result(State, Result)
    ->  ( Result == draw -> Value = 0 ; Value = -1 )
    ;   findall(Reply, ( connect_four:move(State, _, Next), negamax(Next, Reply) ), Replies),
        min_list(Replies, Least),
        Value is -Least
    ).

memory :-
    maplist(peak_megabytes, ["true", "solve_on(2)", "tabled_negamax"], [StartUp, Solver, Negamax]),
    Share is (Solver - StartUp) / (Negamax - StartUp),
    format(string(Unit), "(~0f MB / ~0f MB)", [Solver - StartUp, Negamax - StartUp]),
    figure("Memory beyond start-up, against the tabled negamax", Share, Unit, at_most(0.1)).

peak_megabytes(Goal, Megabytes) :-
    source_file(benchmark, File),
    current_prolog_flag(executable, Prolog),
    command_cost(Prolog, ['-q', '-f', none, '-g', Goal, '-t', halt, File], Cost, _),
    Megabytes = Cost.megabytes.

large_boards :-
    section("Any game: the commands, on larger boards"),
    binary(Binary),
    project_file('examples/games/connect_four.pl', File),
    forall(member(Columns-Rows-States-Target, [ 4-4-161029-none, 4-5-1706255-none,
                                                5-4-3945711-at_most(400)
                                              ]),
           ( format(atom(Size), "columns=~d,rows=~d", [Columns, Rows]),
             Game = [File, '--set', Size],
             command_cost(Binary, [game, solve, '--json'|Game], Cost, Output),
             atom_json_dict(Output, Solved, []),
             format(string(Label), "~d columns of ~d", [Columns, Rows]),
             expect(Label, Solved.states-Solved.value, States-"draw"),
             figure("  solve", Cost.seconds, s, none),
             figure("  peak memory", Cost.megabytes, 'MB', Target),
             against_start_up("  analyse from the cache, against start-up", [game, analyse|Game],
                              at_most(3))
           )).

tree_search :-
    section("Any game: Monte Carlo tree search at 100 ms a move, on the full board"),
    project_file('examples/games/connect_four.pl', File),
    foldl(add_wins(File), [red-'mcts,random', yellow-'random,mcts'], 0, Won),
    figure("Games won against random play, of 50 on each side", Won, '%', at_least(95)).

add_wins(File, Side-Players, Before, After) :-
    binary(Binary),
    Match = [game, match, File, '--players', Players, '--games', 50, '--time', 100, '--json'],
    command_cost(Binary, Match, _, Output),
    atom_json_dict(Output, Played, []),
    After is Before + Played.results.Side.
