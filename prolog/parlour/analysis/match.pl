:- module(parlour_match,
          [ match/4,                    % +History, +Seats, +Options, -Result
            match_result/5,             % +Levels, +Games, +Counts, +MeanPlies, -Result
            default_max_plies/1         % -Plies
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2, selectchk/3]).
:- use_module(library(option), [option/3]).
:- autoload(library(thread), [concurrent_forall/3]).
:- use_module('../core/io/output', [aside/1]).
:- use_module('../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../core/runtime/settings', [kernel_seed/1, thread_count/1, with_settings/2]).
:- use_module('../core/runtime/threads', [amid/2, cancel_thread/1, stop_thread/1, surroundings/1]).
:- use_module('../solve/history',
              [advance/3, history_game/2, history_result/2, history_state/2, history_turn/2]).
:- use_module('../solve/interface', [game_defines/2]).
:- use_module('../solve/search', [play_games/6]).
:- use_module(best, [level_move/4, method_limits/3]).
:- use_module(values, [name_key/2, outcome_dict/3]).

/** <module> Computer against computer, many times, in any game
*/

%!  default_max_plies(-Plies:positive_integer) is det.
%
%   A game between computers is given up after this many moves.

default_max_plies(1000).

%!  match(+History, +Seats:list(pair), +Options:list, -Result:dict) is det.
%
%   Plays on from History games(Count) times, 100 by default, under the settings in Options. Seats
%   has Player-Level for each player but `chance`, with a level of best.pl. A game that reaches
%   max_plies(Plies) is `endless`. Give threads(1) unless the rules and levels are known to be pure.
%   Count may be up to max_games(Most), a million by default.
%
%   @throws unseated(Player) if a player without a seat is to move.

match(History, Seats, Options, Result) :-
    option(games(Games), Options, 100),
    option(max_games(Most), Options, 1 000 000),
    must_be(between(1, Most), Games),
    default_max_plies(Default),
    option(max_plies(Limit), Options, Default),
    must_be(between(1, 100 000), Limit),
    Match = match(History, Seats, Options, Limit),
    with_settings(Options, with_progress("Playing", play_all(Match, Games, Counts-Plies))),
    findall(Player-Name, member(Player-level(Name, _), Seats), Levels),
    Mean is float(Plies / Games),
    match_result(Levels, Games, Counts, Mean, Result).

%!  match_result(+Levels:list(pair), +Games, +Counts:list(pair), +MeanPlies, -Result:dict) is det.
%
%   From Player-Name and Outcome-Count pairs. Result has the `games`, the `players` with their
%   levels, the `mean_plies`, and `results`: a count for each winner, `draw` and `endless`.

match_result(Levels, Games, Counts, Mean, Result) :-
    findall(Key-Text,
            ( member(Player-Name, Levels), name_key(Player, Key), atom_string(Name, Text) ),
            Pairs),
    dict_pairs(Players, _, Pairs),
    findall(Outcome-0,
            ( ( member(Name-_, Levels), Outcome = win(Name) ; member(Outcome, [draw, endless]) ),
              \+ memberchk(Outcome-_, Counts)
            ),
            All, Counts),
    outcome_dict(All, =, Results),
    Result = _{games:Games, players:Players, results:Results, mean_plies:Mean}.

play_all(match(History, Seats, Options, Limit), Games, Tally) :-
    history_game(History, Game),
    \+ game_defines(Game, draws_by_repetition/1),
    maplist(seat_limits(Options), Seats, Limited),
    history_state(History, State),
    play_games(Game, State, Limited, Games, Limit, Tally),
    !.
% The games are played on other threads, so that this one can show progress during a long game.
play_all(Match, Games, Tally) :-
    kernel_seed(First),
    surroundings(Surroundings),
    setup_call_cleanup(
        ( message_queue_create(Endings),
          thread_create(amid(Surroundings, play_each(Match, First, Games, Endings)), Players)
        ),
        tally(0, Games, Endings, []-0, Tally),
        ( stop_players(Players), message_queue_destroy(Endings) )).

seat_limits(Options, Player-level(_, Method), Player-(Method-Limits)) :-
    method_limits(Method, Options, Limits).

% Only on one thread does it ask impure rules, which may catch the first exception.
stop_players(Players) :-
    thread_count(Threads),
    ( Threads =:= 1 -> stop_thread(Players) ; cancel_thread(Players) ).

% Each game has a seed of its own, so the threads change nothing.
play_each(Match, First, Games, Endings) :-
    thread_count(Threads),
    Workers is min(Threads, Games),
    Last is First + Games - 1,
    catch($(concurrent_forall(between(First, Last, Seed), play_seeded(Match, Seed, Endings),
                              [threads(Workers)])),
          Error, thread_send_message(Endings, failed(Error))).

play_seeded(Match, Seed, Endings) :-
    arg(1, Match, History),
    with_settings([seed(Seed), threads(1)], aside(play_out(Match, History, 0, Ending))),
    thread_send_message(Endings, Ending).

play_out(Match, History, Plies, Ending) :-
    Match = match(_, Seats, Options, Limit),
    history_result(History, Result),
    (   Result == open,
        Plies < Limit
    ->  history_turn(History, Player),
        (   memberchk(Player-Level, [chance-level(chance, random)|Seats])
        ->  true
        ;   throw(unseated(Player))
        ),
        level_move(Level, History, Options, Move),
        advance(History, Move, Later),
        More is Plies + 1,
        play_out(Match, Later, More, Ending)
    ;   outcome(Result, Outcome),
        Ending = Outcome-Plies
    ).

outcome(win(Name), win(Name)).
outcome(draw, draw).
outcome(repetition, draw).
outcome(open, endless).

tally(Games, Games, _, Tally, Tally) :-
    !.
tally(Done, Games, Endings, Counts-Plies, Tally) :-
    next_ending(Done, Games, Endings, Outcome-Length),
    ( selectchk(Outcome-Before, Counts, Others) -> true ; Before-Others = 0-Counts ),
    maplist(plus, [Done, Before, Plies], [1, 1, Length], [More, After, Total]),
    tally(More, Games, Endings, [Outcome-After|Others]-Total, Tally).

next_ending(Done, Games, Endings, Ending) :-
    repeat,
    progress(Done, Games),
    thread_get_message(Endings, Message, [timeout(0.1)]),
    !,
    ( Message = failed(Error) -> throw(Error) ; Ending = Message ).
