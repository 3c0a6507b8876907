% The C kernels against the Prolog rules, and their vector forms against their plain ones. Both
% sides of a ratio get the same input and one thread, and are measured in processor time.
%
% Mastermind's best guess and Period 5's search have no ratio against Prolog: the kernels cut their
% work short in ways that the Prolog does not.
:- use_module(measure).
:- use_module('../../prolog/parlour').
:- use_module('../../prolog/parlour/core/runtime/settings', [cpu_levels/1, with_settings/2]).
:- use_module('../../prolog/parlour/mastermind/setup', [game/2]).
:- use_module('../../prolog/parlour/mastermind/codes/sets',
              [all_codes/2, cheapest_guess/4, listed_codes/2, narrow/4, part_sizes/3, sample/3]).
:- use_module('../../prolog/parlour/period5/rules', [legal_move/3, legal_move/4, start/2]).

benchmark :-
    game(super, Game),
    all_codes(Game, Codes),
    listed_codes(Game, Listed),
    against_prolog(Codes, Listed),
    against_plain_c(Codes).

against_prolog(Codes, Listed) :-
    section("The Prolog rules against the kernels"),
    repeated("Mastermind: filtering super by one clue", filter(Listed), filter(Codes)),
    repeated("Mastermind: the parts of one guess", parts(Listed), parts(Codes)),
    repeated("Tempo: 100,000 games", games(100 000), games(100 000)),
    first_call("Period 5: perft 4, from the rule book", rules_perft(4, 119126),
               period5_perft(4, [], 119126)),
    % The build has a table for the box's river, which would spare one side its tabulation.
    Sweep = tempo_sweep([river(10)], _),
    first_call("Tempo: all setups' odds, river 10, from the rule book", Sweep, Sweep).

repeated(Label, InProlog, InC) :-
    least_seconds(one_thread, [[engine(prolog)]-InProlog, []-InC], 3, [Prolog, C]),
    ratio(Label, Prolog, C, none).

one_thread(Settings-Goal, Seconds) :-
    with_settings([threads(1)|Settings], cpu_seconds(Goal, Seconds)).

% A kernel that works from tables pays here for making them: each side is a new process.
first_call(Label, InProlog, InC) :-
    least_seconds(in_new_process, [[engine(prolog)]-InProlog, []-InC], 3, [Prolog, C]),
    ratio(Label, Prolog, C, none).

in_new_process(Side, Seconds) :-
    project_file('tests/benchmarks/kernels.pl', Here),
    term_to_atom(print_seconds(Side), Goal),
    current_prolog_flag(executable, Swipl),
    with_scratch_folder(Cache,
                        run_program(Swipl, ['-q', '-f', none, '-g', Goal, '-t', halt, Here],
                                    [env(['XDG_CACHE_HOME'=Cache])], Run)),
    ( Run.status == 0 -> true ; throw(error(process_error(Swipl, Run), _)) ),
    number_string(Seconds, Run.out).

print_seconds(Settings-Goal) :-
    statistics(process_cputime, Start),
    with_settings([threads(1)|Settings], Goal),
    statistics(process_cputime, End),
    format("~f", [End - Start]).

against_plain_c(Codes) :-
    sample(Codes, 4096, Pool),
    cpu_levels([scalar|Levels]),
    forall(member(Level, Levels),
           ( format(string(Title), "Plain C against ~w", [Level]),
             section(Title),
             forall(kernel(Codes, Pool, Label, Goal),
                    ( least_seconds(one_thread, [[cpu(scalar)]-Goal, [cpu(Level)]-Goal], 3,
                                    [Plain, Vector]),
                      ratio(Label, Plain, Vector, none)
                    ))
           )).

kernel(Codes, _, "Mastermind: filtering super by one clue", filter(Codes)).
kernel(Codes, _, "Mastermind: the parts of one guess", parts(Codes)).
kernel(Codes, Pool, "Mastermind: the best of 4,096 guesses",
       cheapest_guess(Codes, Pool, expected, _)).
kernel(_, _, "Period 5: perft 6", period5_perft(6, [], _)).
kernel(_, _, "Period 5: the expert to 9 plies", period5_best(expert, [depth(9), seed(1)], _)).
kernel(_, _, "Tempo: 5,000,000 games", games(5 000 000)).

filter(Codes) :-
    narrow(Codes, [1,1,2,2,3], [2,1], _).

parts(Codes) :-
    part_sizes(Codes, [1,1,2,2,3], _).

games(Count) :-
    tempo_simulate(default, [games(Count)], _).

rules_perft(Depth, Nodes) :-
    Game = game(5, standard),
    start(Game, Start),
    aggregate_all(count, sequence(Game, Start, Depth), Nodes).

% Like the kernel, it counts the last moves without making them.
sequence(Game, Position, 1) :-
    !,
    legal_move(Game, Position, _).
sequence(Game, Position, Depth) :-
    Less is Depth - 1,
    legal_move(Game, Position, _, Next),
    sequence(Game, Next, Less).
