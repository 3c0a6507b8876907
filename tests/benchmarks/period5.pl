% Period 5's move generation and search, and how well each level plays.
:- use_module(measure).
:- use_module('../../prolog/parlour/period5').
:- use_module('../../prolog/parlour/period5/rules').
:- use_module('../../prolog/parlour/core/runtime/settings').
:- use_module('../prolog/period5/support', [random_position/2]).

benchmark :-
    speed,
    levels,
    period5_solve([], _),
    perfect_play,
    expert_judged.

speed :-
    section("Period 5: move generation and search"),
    period5_perft(7, [], Nodes),
    cpu_seconds(period5_perft(7, [threads(1)], Nodes), Seconds),
    Millions is round(Nodes / Seconds / 1.0e6),
    figure("perft 7, on one thread", Millions, "million a second", none),
    period5_best(expert, [], Choice),
    get_dict(depth, Choice, Depth),
    figure("expert from the start, in half a second", Depth, "plies", none).

levels :-
    section("Period 5: games won from the start"),
    wins(hard, easy, [games(1000)], at_least(85)),
    wins(expert, hard, [games(200), time(50)], at_least(95)).

wins(Level, Other, Options, Target) :-
    forall(member(Side-Square-Circle, [square-Level-Other, circle-Other-Level]),
           ( period5_match(Square, Circle, [seed(1)|Options], Result),
             get_dict(Side, Result, Wins),
             get_dict(games, Result, Games),
             Percent is 100.0 * Wins / Games,
             format(string(Label), "~w as the ~ws against ~w, of ~D", [Level, Side, Other, Games]),
             figure(Label, Percent, "%", Target)
           )).

perfect_play :-
    section("Period 5: the perfect level"),
    wins(perfect, expert, [games(20), time(50)], none),
    sample(60, not_lost, Positions),
    aggregate_all(sum(Losses),
                  ( member(Position, Positions),
                    member(Other, [easy, hard, expert]),
                    losses(Position, Other, Losses)
                  ),
                  Total),
    expect("losses in 180 games from positions not lost", Total, 0).

losses(Position, Other, Losses) :-
    to_move(Position, Side),
    opponent(Side, Opponent),
    memberchk(Side-Square-Circle, [square-perfect-Other, circle-Other-perfect]),
    period5_match(Square, Circle, [position(Position), games(1), depth(6), seed(1)], Result),
    get_dict(Opponent, Result, Losses).

expert_judged :-
    section("Period 5: how often the expert keeps the value of a random position"),
    forall(member(Kind-Label-Time-Count, [ not_lost-"won or drawn"-50-400, won-"won"-50-200,
                                           drawn-"drawn"-50-200, not_lost-"won or drawn"-500-100
                                         ]),
           ( sample(Count, Kind, Positions),
             include(keeps_value(Time), Positions, Kept),
             length(Kept, Keeps),
             Percent is 100.0 * Keeps / Count,
             format(string(Text), "~w, at ~d ms, of ~d", [Label, Time, Count]),
             figure(Text, Percent, "%", none)
           )).

keeps_value(Time, Position) :-
    period5_best(expert, [position(Position), time(Time), seed(1)], Choice),
    get_dict(move, Choice, Move),
    period5_replay([position(Position), moves([Move])], Replay),
    get_dict(mistakes, Replay, 0).

sample(Count, Kind, Positions) :-
    length(Positions, Count),
    with_settings([seed(1)], maplist(position_of_kind(Kind), Positions)).

position_of_kind(Kind, Position) :-
    repeat,
    random_position(game(5, standard), Position),
    period5_analyse([position(Position)], Analysis),
    _{value:Value, moves:[_|_]} :< Analysis,
    memberchk(Kind-Value, [not_lost-"win", not_lost-"draw", won-"win", drawn-"draw"]),
    !.
