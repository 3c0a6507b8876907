% The full solve from an empty cache: its cost, and every value that the reference gives.
:- use_module('../support/json').
:- use_module('../../prolog/parlour/period5').
:- use_module('../prolog/period5/solution_support').
:- use_module(measure).
:- use_module(period5_reference).

benchmark :-
    in_empty_cache(( solve(Summary),
                     counts(Summary),
                     values,
                     look_up_cost,
                     whole_check
                   )).

timed_json(Arguments, Cost, Result) :-
    binary(Binary),
    command_cost(Binary, [period5, '--json'|Arguments], Cost, Output),
    atom_json_dict(Output, Result, []).

solve(Summary) :-
    section("Period 5: the solution"),
    timed_json([solve], Cost, Summary),
    figure("solve", Cost.seconds, s, at_most(180)),
    figure("solve, processor time", Cost.cpu, s, none),
    Gibibytes is Cost.megabytes * 1.0e6 / 2^30,
    figure("peak memory", Gibibytes, 'GiB', at_most(4)),
    size_file(Summary.file, Bytes),
    Megabytes is Bytes / 1.0e6,
    figure("file", Megabytes, 'MB', at_most(700)).

counts(Summary) :-
    forall(count(Key, Count), ( get_dict(Key, Summary, Found), expect(Key, Found, Count) )),
    get_dict(lengths, Summary, Lengths),
    forall(ending(Outcome, Plies, Count),
           ( nth1(Plies, Lengths, Length),
             get_dict(Outcome, Length, Found),
             format(string(Label), "~w in ~d", [Outcome, Plies]),
             expect(Label, Found, Count)
           )).

values :-
    findall(Move-Value, first_move(Move, Value, _), Standard),
    findall(Move-Value, first_move(Move, _, Value), Iggc),
    opening(standard, Standard),
    opening(iggc, Iggc),
    findall(Position-Value, position_value(Position, Value), Expected),
    findall(Position-Value,
            ( member(Position-_, Expected), analysed([position(Position)], Value, _) ),
            Found),
    all_as_expected("positions", Found, Expected).

opening(Board, Expected) :-
    analysed([board(Board)], Start, Moves),
    format(string(Label), "~w: the start", [Board]),
    expect(Label, Start, draw),
    format(string(Noun), "first moves on ~w", [Board]),
    all_as_expected(Noun, Moves, Expected).

all_as_expected(Noun, Found, Expected) :-
    length(Expected, Count),
    format(string(Label), "wrong values among ~d ~w", [Count, Noun]),
    maplist(sort, [Found, Expected], [FoundSet, ExpectedSet]),
    ord_symdiff(FoundSet, ExpectedSet, Differences),
    expect(Label, Differences, []).

analysed(Options, Value, Moves) :-
    period5_analyse(Options, Analysis),
    value_term(Analysis, Value),
    get_dict(moves, Analysis, Valued),
    maplist(move_value, Valued, Moves).

move_value(Valued, Move-Value) :-
    atom_string(Move, Valued.move),
    value_term(Valued, Value).

value_term(Dict, Value) :-
    atom_string(Outcome, Dict.value),
    ( Dict.plies == null -> Value = Outcome ; Value =.. [Outcome, Dict.plies] ).

look_up_cost :-
    once(position_value(Position, win(353))),
    against_start_up("analyse the start, against start-up", [period5, analyse], at_most(2)),
    against_start_up("analyse a win in 353, against start-up",
                     [period5, analyse, '--position', Position], none).

whole_check :-
    timed_json([solve, '--check', '--all'], Cost, Summary),
    figure("check the whole table", Cost.seconds, s, none),
    expect("positions checked", Summary.check.checked, 1 287 074 250),
    expect("values that do not follow from their successors'", Summary.check.wrong, 0).
