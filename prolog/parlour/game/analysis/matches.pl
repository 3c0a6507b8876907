:- module(game_matches,
          [ played_match/3,             % +History, +Options, -Result
            simulation/3                % +History, +Options, -Result
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, member/2, nextto/3, selectchk/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../analysis/match', [match/4]).
:- use_module('../../analysis/tally', [add_counts/4, match_result/4, seated_sides/3]).
:- use_module('../../core/errors', [bad_input/2, note/2]).
:- use_module('../../core/runtime/settings', [uses_kernels/0]).
:- use_module('../../solve/graph', [graph_property/2]).
:- use_module('../../solve/graph_play', [graph_simulate/5]).
:- use_module('../../solve/interface', [game_defines/2, player_side/3]).
:- use_module('../purity', [mentions_chance/1]).
:- use_module('../setup', [has_secrets/1, history_module/2, own_state/2]).
:- autoload(parlour('game/analysis/fixed_seats'), [all_fixed/3, why_inexact/4, with_fixed_seats/5]).
:- use_module(players,
              [playable_levels/3, ready_level/4, search_seat/1, seat_options/4, seats/4]).
:- use_module(solving, [sides/4, solution/3, solution_within/4, trusted/3]).

/** <module> Matches and simulations of a game file
*/

%!  played_match(+History, +Options:list, -Result:dict) is det.
%
%   match/4 between players(Levels); by default mcts, at 100 ms a move, against random, and with
%   secrets the strongest level. Result also says whether canonical/2 was `trusted`.

played_match(History, Options, Result) :-
    (   member(Limit, [time(_), depth(_), playouts(_)]), option(Limit, Options)
    ->  Limited = Options
    ;   Limited = [time(100)|Options]
    ),
    ( has_secrets(History) -> Better = strongest ; Better = mcts ),
    seated_match(History, [Better, random], Limited, Result).

% In a large game a player may first move late in the match, which then starts again with a seat.
seated_match(History, Default, Options, Result) :-
    match_seats(History, Options, Default, Seats),
    maplist(seated(History, Options), Seats, Levels),
    seat_options(History, Options, Seats, Seated),
    with_teams(History, Seats, [scored(game_matches:is_scored(History, Levels))|Seated], Safe),
    Plain = match(History, Levels, Safe, Answer),
    (   memberchk(_-level(_, own(_)), Levels),
        \+ has_secrets(History),
        \+ why_inexact(History, Options, Seats, _),
        with_solution(Levels, Safe, Fixing)
    ->  Match = catch(fixed_match(History, Seats, Levels, Fixing, Answer),
                      game_fault(slow_player(_), _, _), Plain)
    ;   Match = Plain
    ),
    catch(( Match, with_trust(History, Options, Answer, Result) ),
          unseated(Name),
          ( append(Options, [newcomer(Name)], More),
            seated_match(History, Default, More, Result)
          )).

% A solution in Prolog is a large term, which a clause would build anew for each move.
with_solution(Levels, Options, All) :-
    (   perfect_graph(Levels, Graph)
    ->  graph_property(Graph, engine(c)),
        All = [solution(Graph)|Options]
    ;   All = Options
    ).

:- public is_scored/2.

is_scored(History, Levels) :-
    (   perfect_graph(Levels, Graph)
    ->  true
    ;   catch(solution_within(quick, History, [], Graph), game_fault(_, _, _), fail)
    ),
    graph_property(Graph, scored(true)).

perfect_graph(Levels, Graph) :-
    memberchk(_-level(_, perfect(graph(Graph))), Levels).

% In the game of fixed seats a player has only the moves that it may make. So the choices that the
% rules gave it come from a few games of the real one.
fixed_match(History, Seats, Levels, Options, Result) :-
    findall(Player-level(Who, random), member(Player-Who, Seats), Idle),
    option(details(Details), Options, false),
    with_fixed_seats(History, [keep_turns(Details)|Options], Seats, Fixed,
                     match(Fixed, Idle, Options, Answer)),
    (   Details == true
    ->  Games is min(200, Answer.games),
        match(History, Levels, [games(Games)|Options], Few),
        Lengths = _{plies:_, turns:_, rolls:_},
        Lengths :< Answer.details,
        Result = Answer.put(details, Few.details.put(Lengths))
    ;   Result = Answer
    ).

with_teams(History, Seats, Options, All) :-
    history_module(History, Module),
    (   game_defines(Module, team/2)
    ->  findall(Player-Side, ( member(Player-_, Seats), player_side(Module, Player, Side) ), Teams),
        All = [teams(Teams)|Options]
    ;   All = Options
    ).

% A match explores the game to find its players only if the options seat one who has not been seen,
% or if there is chance, and so perhaps no player who can win.
match_seats(History, Options, Default, Seats) :-
    history_module(History, Module),
    (   \+ mentions_chance(Module),
        catch(seats(History, [explore(false)|Options], Default, Seats),
              error(bad_input(_), _), fail)
    ->  true
    ;   seats(History, Options, Default, Seats)
    ).

seated(History, Options, Player-Who, Player-Level) :-
    (   Who == human
    ->  bad_input("A match is between levels. To take part, use parlour game play.", [])
    ;   ready_level(History, Options, Who, Level)
    ).

with_trust(History, Options, Answer, Result) :-
    trusted(History, Options, Trusted),
    put_dict(trusted, Answer, Trusted, Result).

%!  simulation(+History, +Options:list, -Result:dict) is det.
%
%   The same for players(Levels) that do not search: by default 100,000 games of perfect play. Games
%   that cannot be played on a solved graph are 10,000, or 1,000 where any move is made in Prolog.
%   Without a solution, the default level is `random`.

simulation(History, Options, Result) :-
    (   option(players(_), Options)
    ->  ( sides(History, Options, [_, _, _|_], _) -> Default = random ; Default = perfect ),
        seats(History, Options, [Default], Seats),
        forall(( member(_-Level, Seats), ( Level == human ; search_seat(Level) ) ),
               bad_input("A simulation is of perfect or random play, or of your own players. For \c
                          ~w, use match.", [Level])),
        ignore(seats_graph(History, Options, Seats, Graph))
    ;   solution_within(thorough, History, Options, Graph)
    ->  true
    ;   has_secrets(History), playable_levels(History, Options, Levels), memberchk(perfect, Levels)
    ->  Default = perfect,
        seats(History, Options, [Default], Seats)
    ;   note("parlour: without a solution, everyone plays at random.", []),
        Seats = []
    ),
    (   nonvar(Graph)
    ->  simulated(Graph, History, Options, Result)
    ;   ( uses_kernels, all_fixed(History, Options, Seats) -> Games = 10 000 ; Games = 1000 ),
        ( forall(member(_-Level, Seats), Level == random) -> Others = random ; Others = Default ),
        append(Options, [games(Games), max_games(1 000 000 000)], Fewer),
        seated_match(History, [Others], Fewer, Result)
    ).

% A solved graph knows only sides, so partners must play alike. States that canonical/2 merges are
% alike to best play but not to random play, since they may differ in how many moves lead where.
seats_graph(History, Options, Seats, Graph) :-
    \+ has_secrets(History),
    history_module(History, Module),
    findall(Side-Level, ( member(Player-Level, Seats), player_side(Module, Player, Side) ), Pairs),
    sort(Pairs, Distinct),
    \+ nextto(Side-_, Side-_, Distinct),
    forall(member(_-Level, Seats), memberchk(Level, [perfect, random])),
    \+ ( memberchk(_-random, Seats), game_defines(Module, canonical/2) ),
    (   memberchk(_-perfect, Seats)
    ->  solution(History, Options, Graph)
    ;   solution_within(quick, History, Options, Graph)
    ).

simulated(Graph, History, Options, Result) :-
    graph_seats(Graph, History, Options, Seats),
    option(games(Games), Options, 100 000),
    must_be(positive_integer, Games),
    Scored = parlour_graph:graph_property(Graph, scored(true)),
    with_teams(History, Seats, [games(Games), scored(Scored)|Options], Played),
    findall(Player-random, member(Player-random, Seats), Idle),
    maplist(seated_sides, [Seats, Idle], [Played, Played], [Sides, Random]),
    own_state(History, State),
    graph_simulate(Graph, [State], Games, [random(Random)], [Tallies]),
    selectchk(endless-tally(Endless, _, _), Tallies, Ends),
    findall(result(Outcome)-Count, member(Outcome-tally(Count, _, _), Ends), Counts),
    aggregate_all(lengths(sum(Steps), sum(Squares)), member(_-tally(_, Steps, Squares), Ends),
                  Sums),
    Ended is Games - Endless,
    add_counts(Sides, [endless(unknown)-Endless, Sums-Ended|Counts], [], Tally),
    match_result(Seats, Tally, Played, Answer),
    with_trust(History, Options, Answer, Result).

% A side that only the solver has met gets a seat under its own name.
graph_seats(Graph, History, Options, Seats) :-
    graph_property(Graph, players(Choosers)),
    sides(History, Options, Known, _),
    findall(newcomer(Side), ( member(Side, Choosers), \+ memberchk(Side, Known) ), Seating,
            Options),
    seats(History, Seating, [perfect], Seats).
