:- module(game_players,
          [ playable_levels/3,          % +History, +Options, -Names
            strongest_level/3,          % +History, +Options, -Name
            ready_level/4,              % +History, +Options, +Name, -Level
            seats/4,                    % +History, +Options, +Default, -Seats
            played_match/3,             % +History, +Options, -Result
            simulation/3                % +History, +Options, -Result
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, last/2, list_to_set/2, member/2, sum_list/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../analysis/best', [known_name/4]).
:- use_module('../../analysis/match', [match/4, match_result/5]).
:- use_module('../../core/errors', [bad_input/2, note/2]).
:- use_module('../../core/io/text', [listed/3]).
:- use_module('../../core/runtime/settings', [uses_kernels/0]).
:- use_module('../../solve/graph', [graph_property/2, graph_simulate/5]).
:- use_module('../../solve/interface', [game_defines/2]).
:- use_module('../purity', [mentions_chance/1, rules_purity/3]).
:- use_module('../setup', [history_module/2, own_state/2]).
:- use_module(solving, [roster/4, solution/3, solution_within/4, trusted/3]).

/** <module> The computer's levels in a game file: who sits where, and matches between them
*/

% Weakest first.
level_names([random, mcts, alphabeta, perfect]).

%!  playable_levels(+History, +Options:list, -Names:list(atom)) is det.
%!  strongest_level(+History, +Options:list, -Name:atom) is det.
%
%   The levels that can move from here without a wait, and the last of them.

playable_levels(History, Options, Levels) :-
    level_names(Names),
    include(playable(History, Options), Names, Levels).

playable(History, Options, Level) :-
    (   Level == alphabeta
    ->  history_module(History, Module),
        game_defines(Module, evaluate/3)
    ;   Level == perfect
    ->  solution_within(quick, History, Options, _)
    ;   true
    ).

strongest_level(History, Options, Level) :-
    playable_levels(History, Options, Levels),
    last(Levels, Level).

%!  ready_level(+History, +Options:list, +Name:text, -Level) is det.
%
%   Level is as analysis/best.pl takes it. This solves the game for the perfect level, if need be.
%
%   @error bad_input if there is no such level, or the game lacks what it needs.

ready_level(History, Options, Given, level(Level, Method)) :-
    level_names(Levels),
    known_name(Given, Levels, "a level", Level),
    (   Level == perfect
    ->  (   solution_within(quick, History, Options, Graph)
        ->  true
        ;   solution(History, Options, Graph)
        ),
        Method = perfect(graph(Graph))
    ;   playable(History, Options, Level)
    ->  Method = Level
    ;   bad_input("The level alphabeta needs evaluate(State, Player, Score) in the game file. The \c
                   level mcts does not.", [])
    ).

%!  seats(+History, +Options:list, +Default:list(atom), -Seats:list(pair)) is det.
%
%   Player-Who for each player, from players(Given): a list, or text with commas, of `human` and
%   levels in the order of the first moves, or of `Name=Who`. Those who are left get the Default of
%   their place, or else its last; there `strongest` stands for that level. Where Default seats no
%   person, one level alone plays every seat. Each newcomer(Name) of Options is a player too.

seats(History, Options, Default, Seats) :-
    roster(History, Options, Known, _),
    findall(Name, member(newcomer(Name), Options), Newcomers),
    append(Known, Newcomers, Everyone),
    list_to_set(Everyone, Players),
    findall(Player-_, member(Player, Players), Seats),
    ( option(players(Given), Options) -> seat_words(Given, Words) ; Words = [] ),
    foldl(take_seat(Seats), Words, Seats, _),
    (   Words = [Word], \+ sub_string(Word, _, _, _, "="), \+ memberchk(human, Default)
    ->  Seats = [_-Only|_],
        Others = [Only]
    ;   Others = Default
    ),
    foldl(default_seat(History, Options), Seats, Others, _).

seat_words(Given, Words) :-
    (   is_list(Given)
    ->  findall(Word, ( member(Item, Given), format(string(Word), "~w", [Item]) ), Words)
    ;   split_string(Given, ",", " ", Parts),
        findall(Word,
                ( member(Part, Parts),
                  ( sub_string(Part, _, _, _, "=") -> Word = Part
                  ; split_string(Part, " ", "", Some), member(Word, Some), Word \== ""
                  )
                ),
                Words)
    ).

take_seat(Seats, Word, Free, Left) :-
    level_names(Levels),
    findall(Player, member(Player-_, Seats), Players),
    (   split_string(Word, "=", " ", [Name, Typed])
    ->  known_name(Name, Players, "a player of this game", Player),
        memberchk(Player-Seat, Seats),
        Left = Free
    ;   Typed = Word,
        append(_, [_-Seat|Left], Free),
        var(Seat)
    ->  true
    ;   listed(Players, and, Listed),
        bad_input("There are more levels than players, who are ~w.", [Listed])
    ),
    known_name(Typed, [human|Levels], "human or a level", Who),
    ( Seat = Who -> true ; bad_input("~w is given two seats.", [Name]) ).

default_seat(History, Options, _-Who, [Usual|Others], Left) :-
    ( Others == [] -> Left = [Usual] ; Left = Others ),
    (   nonvar(Who) -> true
    ;   Usual == strongest -> strongest_level(History, Options, Who)
    ;   Who = Usual
    ).

%!  played_match(+History, +Options:list, -Result:dict) is det.
%
%   match/4 between players(Levels); by default mcts, at 100 ms a move, against random. Result also
%   says whether canonical/2 was `trusted`.

played_match(History, Options, Result) :-
    (   member(Limit, [time(_), depth(_), playouts(_)]), option(Limit, Options)
    ->  Limited = Options
    ;   Limited = [time(100)|Options]
    ),
    seated_match(History, [mcts, random], Limited, Result).

% In a large game a player may first move late in the match, which then starts again with a seat.
seated_match(History, Default, Options, Result) :-
    match_seats(History, Options, Default, Seats),
    maplist(seated(History, Options), Seats, Levels),
    history_module(History, Module),
    ( rules_purity(Module, search, pure(_)) -> Safe = Options ; Safe = [threads(1)|Options] ),
    catch(( match(History, Levels, Safe, Answer), with_trust(History, Options, Answer, Result) ),
          unseated(Name),
          ( append(Options, [newcomer(Name)], More),
            seated_match(History, Default, More, Result)
          )).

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
%   The same for players(Levels) that are `perfect` or `random`: by default 100,000 games of perfect
%   play. A game that cannot be solved gets 10,000 games of random play, or 1,000 without C.

simulation(History, Options, Result) :-
    (   option(players(_), Options)
    ->  seats(History, Options, [perfect], Seats),
        (   member(_-Level, Seats), \+ memberchk(Level, [perfect, random])
        ->  bad_input("A simulation is of perfect or random play. For ~w, use match.", [Level])
        ;   memberchk(_-perfect, Seats)
        ->  solution(History, Options, Graph)
        ;   ignore(solution_within(quick, History, Options, Graph))
        )
    ;   solution_within(thorough, History, Options, Graph)
    ->  true
    ;   note("parlour: without a solution, everyone plays at random.", [])
    ),
    (   var(Graph)
    ->  ( uses_kernels -> Games = 10 000 ; Games = 1000 ),
        append(Options, [games(Games), max_games(1 000 000 000)], Fewer),
        seated_match(History, [random], Fewer, Result)
    ;   simulated(Graph, History, Options, Result)
    ).

simulated(Graph, History, Options, Result) :-
    graph_property(Graph, players(Choosers)),
    findall(newcomer(Chooser), member(Chooser, Choosers), Seating, Options),
    seats(History, Seating, [perfect], Seats),
    option(games(Games), Options, 100 000),
    must_be(positive_integer, Games),
    own_state(History, State),
    findall(Name, member(Name-random, Seats), Random),
    graph_simulate(Graph, [State], Games, [random(Random)], [Tallies]),
    findall(Outcome-Count, member(Outcome-tally(Count, _), Tallies), Counts),
    findall(Steps, member(_-tally(_, Steps), Tallies), Lengths),
    sum_list(Lengths, Plies),
    memberchk(endless-Endless, Counts),
    ( Endless =:= Games -> Mean = null ; Mean is float(Plies / (Games - Endless)) ),
    match_result(Seats, Games, Counts, Mean, Answer),
    with_trust(History, Options, Answer, Result).
