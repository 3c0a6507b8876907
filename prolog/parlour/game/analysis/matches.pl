:- module(game_matches,
          [ game_match/3,               % +Game, +Options, -Result
            game_simulate/3             % +Game, +Options, -Result
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, member/2, sum_list/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../core/errors', [bad_input/2, note/2]).
:- use_module('../../solve/graph', [graph_property/2, graph_simulate/5]).
:- use_module('../../solve/history', [history_state/2]).
:- use_module('../../solve/match', [play_match/4]).
:- use_module('../interface', [node_state/2]).
:- use_module('../purity', [rules_purity/3]).
:- use_module('../setup', [history_module/2, with_game/4]).
:- use_module(players, [player_move/4, ready_player/4, seats/4]).
:- use_module(solution, [name_key/2, outcome_dict/3]).
:- use_module(solving, [solution/3, solution_within/4, trusted/3]).

/** <module> Many games of a game file, counted by their outcome
*/

:- predicate_options(game_match/3, 2,
                     [ players(any), games(positive_integer), max_plies(positive_integer),
                       time(positive_integer), depth(positive_integer), playouts(positive_integer),
                       trust_canonical(boolean), set(any), moves(any), seed(integer),
                       threads(positive_integer)
                     ]).
:- predicate_options(game_simulate/3, 2, [pass_to(game_match/3, 2)]).

%!  game_match(+Game, +Options:list, -Result:dict) is det.
%
%   Plays games(Count), 100 by default, between players(Levels); by default mcts, at 100 ms a move,
%   against random. Result has the `games`, the `players` with their levels, the `mean_plies`, and
%   `results`: a count for each winner, for `draw`, and for `endless`: cut off at max_plies(N).

game_match(Game, Options, Result) :-
    (   member(Limit, [time(_), depth(_), playouts(_)]), option(Limit, Options)
    ->  Limited = Options
    ;   Limited = [time(100)|Options]
    ),
    with_game(Game, Options, History, match(History, [mcts, random], Limited, Found)),
    Result = Found.

% In a large game a player may first move late in the match, which then starts again with a seat.
match(History, Default, Options, Result) :-
    seats(History, Options, Default, Seats),
    catch(seated_match(History, Seats, Options, Result), game_newcomer(Name),
          ( append(Options, [newcomer(Name)], More), match(History, Default, More, Result) )).

seated_match(History, Seats, Options, Result) :-
    maplist(seated(History, Options), Seats, Players),
    history_module(History, Module),
    ( rules_purity(Module, search, pure(_)) -> Safe = Options ; Safe = [threads(1)|Options] ),
    play_match(History, move(Players, Options), Safe, Tally),
    _{games:Games, mean_plies:Mean, results:Counted} :< Tally,
    findall(Outcome-Count,
            ( member(Ending-Count, Counted),
              ( Ending == open -> Outcome = endless ; Outcome = Ending )
            ),
            Counts),
    result(History, Options, Seats, Games, Counts, Mean, Result).

seated(History, Options, Name-Level, Name-Player) :-
    (   Level == human
    ->  bad_input("A match is between levels. To take part, use parlour game play.", [])
    ;   ready_player(Level, History, Options, Player)
    ).

move(Players, Options, Name, History, Move) :-
    ( memberchk(Name-Player, Players) -> true ; throw(game_newcomer(Name)) ),
    player_move(Player, History, Options, Move).

result(History, Options, Seats, Games, Counts, Mean, Result) :-
    Result = _{games:Games, players:Players, results:Results, mean_plies:Mean, trusted:Trusted},
    trusted(History, Options, Trusted),
    findall(Key-Text,
            ( member(Name-Level, Seats), name_key(Name, Key), atom_string(Level, Text) ),
            Levels),
    dict_pairs(Players, _, Levels),
    findall(Outcome-0,
            ( ( member(Name-_, Seats), Outcome = win(Name) ; member(Outcome, [draw, endless]) ),
              \+ memberchk(Outcome-_, Counts)
            ),
            Missing),
    append(Counts, Missing, All),
    outcome_dict(All, =, Results).

%!  game_simulate(+Game, +Options:list, -Result:dict) is det.
%
%   As game_match/3, for players(Levels) that are `perfect` or `random`, and in C: 100,000 games by
%   default, of perfect play. A game that cannot be solved gets 1,000 games of random play.

game_simulate(Game, Options, Result) :-
    with_game(Game, Options, History, simulation(History, Options, Found)),
    Result = Found.

simulation(History, Options, Result) :-
    (   option(players(_), Options)
    ->  seats(History, Options, [perfect], Seats),
        (   member(_-Level, Seats), \+ memberchk(Level, [perfect, random])
        ->  bad_input("A simulation is of perfect or random play. For ~w, use match.", [Level])
        ;   memberchk(_-perfect, Seats)
        ->  solution(History, Options, Graph)
        ;   ignore(solution_within(moment, History, Options, Graph))
        )
    ;   solution_within(while, History, Options, Graph)
    ->  true
    ;   note("parlour: without a solution, everyone plays at random.", [])
    ),
    (   var(Graph)
    ->  append(Options, [games(1000)], Fewer),
        match(History, [random], Fewer, Result)
    ;   simulated(Graph, History, Options, Result)
    ).

simulated(Graph, History, Options, Result) :-
    graph_property(Graph, players(Choosers)),
    findall(newcomer(Chooser), member(Chooser, Choosers), Seating, Options),
    seats(History, Seating, [perfect], Seats),
    option(games(Games), Options, 100 000),
    must_be(positive_integer, Games),
    history_state(History, Node),
    node_state(Node, State),
    findall(Name, member(Name-random, Seats), Random),
    graph_simulate(Graph, [State], Games, [random(Random)], [Tallies]),
    findall(Outcome-Count, member(Outcome-tally(Count, _), Tallies), Counts),
    findall(Steps, member(_-tally(_, Steps), Tallies), Lengths),
    sum_list(Lengths, Plies),
    memberchk(endless-Endless, Counts),
    ( Endless =:= Games -> Mean = null ; Mean is float(Plies / (Games - Endless)) ),
    result(History, Options, Seats, Games, Counts, Mean, Result).
