% Mastermind's one-step strategies and its hints.
%
% PARLOUR_MMSTRAT names mmstrat, of widmaN/mastermind-strategy. PARLOUR_MIKEMAG names the CPU solver
% of mikemag/Mastermind, compiled to play 5 pins and 8 colours with its four algorithms, and lying
% beside its ACReduced.json and valid_solutions.json.
:- use_module(library(dcg/basics)).
:- use_module(measure).
:- use_module('../../prolog/parlour/core/io/json').

benchmark :-
    trees,
    hints,
    large_hints.

labelled_ratio(Format, Arguments, Slower, Faster, Target) :-
    format(string(Label), Format, Arguments),
    ratio(Label, Slower, Faster, Target).

% A strategy; its names in mmstrat and in mikemag/Mastermind; the total that the latter records
% for the opening 11223; and how far ours may be from that, where ties can fall differently.
strategy(minimax, minmax, "Knuth", 183775, 0).
strategy(expected, minavg, "Expected Size", 180215, 100).
strategy(entropy, entropy, "Entropy", 179751, 100).
strategy(parts, parts, "Most Parts", 181834, 0).

% Each program's time is its best of three rounds.
trees :-
    section("The whole super tree, on one thread"),
    ( peer('PARLOUR_MMSTRAT', Mmstrat) -> true ; Mmstrat = none ),
    ( peer('PARLOUR_MIKEMAG', Mikemag) -> true ; Mikemag = none ),
    findall(Timing, ( between(1, 3, _), timing(Mmstrat, Mikemag, Timing) ), Timings),
    forall(strategy(Strategy, _, _, _, _), ( tree_total(Strategy), tree_speed(Strategy, Timings) )).

timing(Mmstrat, Mikemag, timed(Strategy, Who, Seconds)) :-
    ( Mikemag == none -> Log = "" ; mikemag_log(Mikemag, Log) ),
    strategy(Strategy, _, _, _, _),
    (   Who = peer(Peer),
        peer_seconds(Strategy, Mmstrat, Log, Peer, Seconds)
    ;   member(Who-Options, [opened-['--first', 11223], free-[]]),
        solved(Strategy, Options, Cost, _),
        get_dict(seconds, Cost, Seconds)
    ).

tree_total(Strategy) :-
    strategy(Strategy, _, _, Recorded, Slack),
    solved(Strategy, ['--first', 11223], Cost, Total),
    format(string(Label), "~w from 11223: total, recorded as ~D", [Strategy, Recorded]),
    (   Slack =:= 0
    ->  expect(Label, Total, Recorded)
    ;   figure(Label, Total, guesses, none),
        ( abs(Total - Recorded) =< Slack -> true ; expect(Label, Total, Recorded) )
    ),
    format(string(Memory), "~w: memory", [Strategy]),
    figure(Memory, Cost.megabytes, 'MB', at_most(1073)).

% mmstrat finds its own first guess and the other peer is given one, so take our slower way.
tree_speed(Strategy, Timings) :-
    aggregate_all(min(Time), member(timed(Strategy, opened, Time), Timings), Opened),
    aggregate_all(min(Time), member(timed(Strategy, free, Time), Timings), Free),
    Seconds is max(Opened, Free),
    (   aggregate_all(min(Time, Name), member(timed(Strategy, peer(Name), Time), Timings),
                      min(Fastest, Peer))
    ->  labelled_ratio("~w: the faster peer, ~w, against Parlour", [Strategy, Peer], Fastest,
                       Seconds, at_least(2))
    ;   figure(Strategy, Seconds, s, none)
    ).

solved(Strategy, Options, Cost, Total) :-
    binary(Binary),
    command_cost(Binary, [ mastermind, solve, '--variant', super, '--strategy', Strategy,
                           '--threads', 1, '--json'|Options
                         ], Cost, Output),
    text_json(Output, Result),
    Total = Result.total.

peer_seconds(Strategy, Mmstrat, _, mmstrat, Seconds) :-
    Mmstrat \== none,
    strategy(Strategy, Name, _, _, _),
    command_cost(Mmstrat, ['-r', p5c8r, '-s', Name, '-S', '-q'], Cost, _),
    Seconds = Cost.seconds.
peer_seconds(Strategy, _, Log, mikemag, Seconds) :-
    strategy(Strategy, _, Name, _, _),
    format(codes(Heading), "5 pin 8 color games using algorithm '~w'", [Name]),
    string_codes(Log, Codes),
    once(phrase((string(_), Heading, string(_), "Elapsed time ", number(Seconds)), Codes, _)).

% It reads two files from its working folder, and writes one there.
mikemag_log(Peer, Log) :-
    absolute_file_name(Peer, Program),
    file_directory_name(Program, Home),
    with_scratch_folder(Folder,
                        ( forall(member(Name, ['ACReduced.json', 'valid_solutions.json']),
                                 ( directory_file_path(Home, Name, File),
                                   copy_file(File, Folder)
                                 )),
                          run_program(Program, [], [cwd(Folder)], Run)
                        )),
    Log = Run.out.

hints :-
    section("A minimax hint after one clue, against start-up"),
    forall(member(Variant-Clue, [ digits-'1234=[2,0]', classic-'1122=[1,0]', bulls-'0123=[1,0]',
                                  super-'11223=[1,0]', super-'12345=[2,0]', super-'11111=[0,0]'
                                ]),
           ( format(string(Label), "~w ~w", [Variant, Clue]),
             against_start_up(Label,
                              [mastermind, hint, '--variant', Variant, '--strategy', minimax, Clue],
                              at_most(5))
           )).

large_hints :-
    section("The default hint with 8 pegs of 8 symbols, 16,777,216 codes"),
    binary(Binary),
    Clues = ['11223344=1A2B', '15263748=2A3B', '87654321=0A5B'],
    forall(append(Given, _, Clues),
           ( command_cost(Binary, [mastermind, hint, '--pegs', 8, '--symbols', 8|Given], Cost, _),
             length(Given, Count),
             format(string(Label), "after ~d of 3 clues", [Count]),
             figure(Label, Cost.seconds, s, none),
             figure(Label, Cost.megabytes, 'MB', at_most(1073))
           )).
