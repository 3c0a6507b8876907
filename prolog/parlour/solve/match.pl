:- module(parlour_match,
          [ play_match/4,               % +History, :Choose, +Options, -Tally
            tally_count/3,              % +Tally, +Result, -Count
            default_max_plies/1         % -Plies
          ]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [selectchk/4]).
:- use_module(library(option), [option/3]).
:- autoload(library(thread), [concurrent_forall/3]).
:- use_module('../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../core/runtime/settings', [kernel_seed/1, thread_count/1, with_settings/2]).
:- use_module('../core/runtime/threads', [amid/2, cancel_thread/1, stop_thread/1, surroundings/1]).
:- use_module(history,
              [advance/3, history_game/2, history_result/2, history_state/2, history_turn/2]).
:- use_module(interface, [chance_move/3]).

/** <module> Computer against computer, many times, in any game
*/

:- meta_predicate play_match(+, 3, +, -).

%!  default_max_plies(-Plies:positive_integer) is det.
%
%   A game between computers is given up after this many moves.

default_max_plies(1000).

%!  play_match(+History, :Choose, +Options:list, -Tally:dict) is det.
%
%   Plays on from History games(Count) times, 100 by default, under the settings in Options.
%   call(Choose, Player, History, Move) moves for every player but `chance`. Tally has the number of
%   `games`, their `mean_plies`, and their `results` as ordered pairs Result-Count. The Result is
%   `open` for a game that reached max_plies(Plies). Give threads(1) unless the rules and Choose are
%   known to be pure.

play_match(History, Choose, Options, _{games:Games, mean_plies:Mean, results:Results}) :-
    option(games(Games), Options, 100),
    must_be(between(1, 1 000 000), Games),
    default_max_plies(Default),
    option(max_plies(Limit), Options, Default),
    must_be(between(1, 100 000), Limit),
    Match = match(History, Choose, Limit),
    with_settings(Options, with_progress("Playing", play_all(Match, Games, Counts-Plies))),
    keysort(Counts, Results),
    Mean is float(Plies / Games).

%!  tally_count(+Tally:dict, +Result, -Count:nonneg) is det.

tally_count(Tally, Result, Count) :-
    get_dict(results, Tally, Results),
    ( memberchk(Result-Counted, Results) -> Count = Counted ; Count = 0 ).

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

% Only on one thread does it ask impure rules, which may catch the first exception.
stop_players(Players) :-
    thread_count(Threads),
    ( Threads =:= 1 -> stop_thread(Players) ; cancel_thread(Players) ).

% Each game has a seed of its own, so the threads change nothing.
play_each(Match, First, Games, Endings) :-
    thread_count(Threads),
    Workers is min(Threads, Games),
    Last is First + Games - 1,
    catch($(each(Workers, between(First, Last, Seed), play_seeded(Match, Seed, Endings))), Error,
          thread_send_message(Endings, failed(Error))).

each(1, Generate, Goal) :-
    !,
    forall(Generate, Goal).
each(Workers, Generate, Goal) :-
    concurrent_forall(Generate, Goal, [threads(Workers)]).

play_seeded(match(History, Choose, Limit), Seed, Endings) :-
    with_settings([seed(Seed)], play_out(History, Choose, Limit, 0, Ending)),
    thread_send_message(Endings, Ending).

play_out(History, Choose, Limit, Plies, Ending) :-
    history_result(History, Result),
    (   Result == open,
        Plies < Limit
    ->  history_turn(History, Player),
        chosen_move(Player, Choose, History, Move),
        advance(History, Move, Later),
        More is Plies + 1,
        play_out(Later, Choose, Limit, More, Ending)
    ;   Ending = Result-Plies
    ).

chosen_move(chance, _, History, Move) :-
    !,
    history_game(History, Game),
    history_state(History, State),
    chance_move(Game, State, Move).
chosen_move(Player, Choose, History, Move) :-
    call(Choose, Player, History, Move).

tally(Games, Games, _, Tally, Tally) :-
    !.
tally(Done, Games, Endings, Counts0-Plies0, Tally) :-
    next_ending(Done, Games, Endings, Result-Length),
    (   selectchk(Result-Count0, Counts0, Result-Count, Counts)
    ->  Count is Count0 + 1
    ;   Counts = [Result-1|Counts0]
    ),
    Plies is Plies0 + Length,
    More is Done + 1,
    tally(More, Games, Endings, Counts-Plies, Tally).

next_ending(Done, Games, Endings, Ending) :-
    repeat,
    progress(Done, Games),
    thread_get_message(Endings, Message, [timeout(0.1)]),
    !,
    ( Message = failed(Error) -> throw(Error) ; Ending = Message ).
