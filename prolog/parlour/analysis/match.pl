:- module(parlour_match,
          [ match/4,                    % +History, +Seats, +Options, -Result
            default_max_plies/1         % -Plies
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2, numlist/3, same_length/2]).
:- use_module(library(option), [option/2, option/3]).
:- autoload(library(thread), [concurrent_forall/3]).
:- use_module('../core/io/output', [aside/1]).
:- use_module('../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../core/runtime/settings', [kernel_seed/1, thread_count/1, with_settings/2]).
:- use_module('../core/runtime/threads', [amid/2, cancel_thread/1, stop_thread/1, surroundings/1]).
:- use_module('../solve/history',
              [ advance/3, history_game/2, history_result/2, history_side/2, history_state/2,
                history_turn/2, open_moves/2
              ]).
:- use_module('../solve/interface', [game_defines/2]).
:- use_module('../solve/search', [play_games/6]).
:- use_module(best, [level_move/4, method_limits/3]).
:- use_module(tally, [add_counts/4, match_result/4, seated_sides/3]).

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
%   Count may be up to max_games(Most), a million by default. Result, and the options teams(Pairs),
%   scored(Goal) and details(true), are those of match_result/4.
%
%   @throws unseated(Player) if a player without a seat is to move.

match(History, Seats, Given, Result) :-
    option(games(Games), Given, 100),
    option(max_games(Most), Given, 1 000 000),
    must_be(between(1, Most), Games),
    default_max_plies(Default),
    option(max_plies(Limit), Given, Default),
    must_be(between(1, 100 000), Limit),
    seated_sides(Seats, Given, Sides),
    Options = [games(Games), max_plies(Limit), sides(=(Sides))|Given],
    Match = match(History, Seats, Options, Limit),
    with_settings(Options, with_progress("Playing", play_all(Match, Sides, Games, Tally))),
    findall(Player-Name, member(Player-level(Name, _), Seats), Levels),
    match_result(Levels, Tally, Options, Result).

% C knows only sides, so partners must play alike, and it cannot name a player who has no seat.
play_all(match(History, Seats, Options, _), Sides, _, Tally) :-
    history_game(History, Game),
    \+ game_defines(Game, draws_by_repetition/1),
    maplist(seat_limits(Options), Seats, ByPlayer),
    sort(ByPlayer, Limited),
    same_length(Limited, Sides),
    history_state(History, State),
    catch(play_games(Game, State, Limited, Options, add_counts(Sides), Tally), unseated(Side),
          ( \+ option(teams(_), Options), throw(unseated(Side)) )),
    !.
play_all(Match, Sides, Games, Tally) :-
    current_prolog_flag(threads, false),
    !,
    kernel_seed(First),
    numlist(1, Games, Numbers),
    foldl(play_here(Match, Sides, First, Games), Numbers, [], Tally).
% The games are played on other threads, so that this one can show progress during a long game.
play_all(Match, Sides, Games, Tally) :-
    kernel_seed(First),
    surroundings(Surroundings),
    setup_call_cleanup(
        ( message_queue_create(Endings),
          thread_create(amid(Surroundings, play_each(Match, First, Games, Endings)), Players)
        ),
        tally(0, Games, Sides, Endings, [], Tally),
        ( stop_players(Players), message_queue_destroy(Endings) )).

play_here(Match, Sides, First, Games, Number, Before, After) :-
    Done is Number - 1,
    progress(Done, Games),
    Seed is First + Done,
    findall(Counts, once(play_seeded(Match, Seed, Counts)), [Ending]),
    add_counts(Sides, Ending, Before, After).

seat_limits(Options, Seat, Side-(Method-Limits)) :-
    seated_sides([Seat], Options, [Side]),
    Seat = _-level(_, Given),
    ( Given = limited(Method, Own) -> true ; Method-Own = Given-Options ),
    method_limits(Method, Own, Limits).

% Only on one thread does it ask impure rules, which may catch the first exception.
stop_players(Players) :-
    thread_count(Threads),
    ( Threads =:= 1 -> stop_thread(Players) ; cancel_thread(Players) ).

% Each game has a seed of its own, so the threads change nothing.
play_each(Match, First, Games, Endings) :-
    thread_count(Threads),
    Workers is min(Threads, Games),
    Last is First + Games - 1,
    catch($(concurrent_forall(between(First, Last, Seed),
                              (   play_seeded(Match, Seed, Counts),
                                  thread_send_message(Endings, Counts)
                              ),
                              [threads(Workers)])),
          Error, thread_send_message(Endings, failed(Error))).

play_seeded(Match, Seed, Counts) :-
    Match = match(History, _, Options, _),
    ( option(details(true), Options) -> Course = course([], 0, 0, 0, 0) ; Course = none ),
    with_settings([seed(Seed), threads(1)], aside(play_out(Match, History, 0, Course, Counts))).

% Counts are as play_games/6 has them.
play_out(Match, History, Plies, Course, Counts) :-
    Match = match(_, Seats, Options, Limit),
    history_result(History, Result),
    (   Result \== open
    ->  ( Result == repetition -> Ending = draw ; Ending = Result ),
        course_counts(Course, Details),
        Counts = [result(Ending)-1, plies(Plies)-1|Details]
    ;   Plies >= Limit
    ->  Counts = [endless(Plies)-1]
    ;   history_turn(History, Player),
        (   memberchk(Player-Level, [chance-level(chance, random)|Seats])
        ->  true
        ;   throw(unseated(Player))
        ),
        note_move(Course, History, Further),
        level_move(Level, History, Options, Move),
        advance(History, Move, Later),
        More is Plies + 1,
        play_out(Match, Later, More, Further, Counts)
    ).

note_move(none, _, none).
note_move(course(Last, Runs0, Rolls0, Decisions0, Moves0), History, Course) :-
    history_side(History, Side),
    (   Side == chance
    ->  Rolls is Rolls0 + 1,
        Course = course(Last, Runs0, Rolls, Decisions0, Moves0)
    ;   ( Side == Last -> Runs = Runs0 ; Runs is Runs0 + 1 ),
        open_moves(History, Open),
        ( Open = [_, _|_] -> length(Open, Count) ; Count = 0 ),
        Decisions is Decisions0 + sign(Count),
        Moves is Moves0 + Count,
        Course = course(Side, Runs, Rolls0, Decisions, Moves)
    ).

course_counts(none, []).
course_counts(course(_, Runs, Rolls, Decisions, Moves),
              [runs(Runs)-1, rolls(Rolls)-1, decisions(Decisions, Moves)-1]).

tally(Games, Games, _, _, Tally, Tally) :-
    !.
tally(Done, Games, Sides, Endings, Before, Tally) :-
    next_ending(Done, Games, Endings, Counts),
    add_counts(Sides, Counts, Before, After),
    More is Done + 1,
    tally(More, Games, Sides, Endings, After, Tally).

next_ending(Done, Games, Endings, Ending) :-
    repeat,
    progress(Done, Games),
    thread_get_message(Endings, Message, [timeout(0.1)]),
    !,
    ( Message = failed(Error) -> throw(Error) ; Ending = Message ).
