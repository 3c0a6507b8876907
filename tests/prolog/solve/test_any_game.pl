% History, matches and the play loop, on two toy games.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/solve/history').
:- use_module('../../../prolog/parlour/solve/interface').
:- use_module('../../../prolog/parlour/analysis/match').
:- use_module('../../../prolog/parlour/terminal/play').

% Three players take one or two sticks, or wait. Whoever takes the last stick wins.
sticks:start(Settings, Count-[ann, bob, cy]) :- option(sticks(Count), Settings, 5).
sticks:result(0-[_, _, Last], win(Last)).
sticks:turn(_-[Player|_], Player).
sticks:move(Count-[A, B, C], take(Taken), Left-[B, C, A]) :-
    between(0, 2, Taken), Left is Count - Taken, Left >= 0.
sticks:draws_by_repetition(3).
sticks:count_occurrence(State, Seen0, Seen, Count) :-
    ( get_assoc(State, Seen0, Earlier) -> Count is Earlier + 1 ; Count = 1 ),
    put_assoc(State, Seen0, Count, Seen).

% One toss of a coin that shows heads three times in four.
coin:start(_, tossing).
coin:result(fallen(Face), win(Face)).
coin:turn(tossing, chance).
coin:move(tossing, Face, fallen(Face)) :- member(Face, [heads, tails]).
coin:weight(_, Side, Weight) :- memberchk(Side-Weight, [heads-1r2, tails-1r6]).

% Its data is the replies still to give, and it prints the events.
script:ask_player(Script, _, Reply) :-
    Script = replies([Reply|Rest]),
    nb_setarg(1, Script, Rest).
script:computer_move(_, _, _, take(1)).
script:say(_, Event) :-
    (   Event = moved(Who, take(Taken), _, _) -> format("~w:~w ", [Who, Taken])
    ;   Event = ended(Why, _) -> format("~w", [Why])
    ;   functor(Event, Name, _), memberchk(Name, [taken_back, nothing_to_undo, asked]),
        format("~w ", [Name])
    ).

after_moves(Game, Settings, Moves, History) :-
    Game:start(Settings, Start),
    new_history(Game, Start, Opening),
    foldl([Move, Before, After]>>advance(Before, Move, After), Moves, Opening, History).

taking(Taken, _, take(Taken)).

played(Seats, Replies, Options, Events) :-
    after_moves(sticks, [sticks(7)], [], History),
    with_output_to(string(Events), play_loop(script:replies(Replies), Seats, History, Options)).

:- begin_tests(any_game).

test(a_history_knows_its_moves_and_its_result) :-
    after_moves(sticks, [], [take(2), take(2)], History),
    assertion(open_moves(History, [take(0), take(1)])),
    assertion(( history_steps(History, [Opening-take(2), _-take(2)]),
                history_start(History, Opening), history_state(Opening, 5-_)
              )),
    advance(History, take(1), Over),
    assertion(history_result(Over, win(cy))),
    assertion(open_moves(Over, [])),
    assertion(previous(Over, take(1), History)).

test(repetition) :-
    length(Waits, 5),
    maplist(=(take(0)), Waits),
    after_moves(sticks, [], Waits, History),
    assertion(history_result(History, open)),
    drawing_states(History, States),
    assertion(length(States, 3)),
    advance(History, take(0), Drawn),
    assertion(history_result(Drawn, repetition)).

test(a_game_does_not_inherit_from_user,
     [setup(assertz(user:fast_moves(_, []), Clause)), cleanup(erase(Clause))]) :-
    legal_moves(coin, tossing, [heads, tails]).

test(a_match_tallies_results_and_stops_long_games) :-
    after_moves(sticks, [], [], History),
    findall(Name-level(one, own(user:taking(1))), member(Name, [ann, bob, cy]), Seats),
    match(History, Seats, [games(3)], Finished),
    assertion(_{games:3, mean_plies:5.0, results:_{ann:0, bob:3, cy:0, draw:0, endless:0}}
              :< Finished),
    match(History, Seats, [games(2), max_plies(4)], Stopped),
    assertion(_{mean_plies:4.0, results:_{ann:0, bob:0, cy:0, draw:0, endless:2}} :< Stopped).

% 3,000 heads are expected, with a standard deviation of 27.
test(chance_goes_by_weight_on_any_number_of_threads) :-
    after_moves(coin, [], [], History),
    match(History, [], [games(4000), seed(1), threads(1)], Result),
    assertion(abs(Result.results.heads - 3000) < 110),
    assertion(match(History, [], [games(4000), seed(1), threads(3)], Result)).

test(undo_goes_back_to_a_person_and_auto_plays_on,
     Events == "nothing_to_undo human:2 one:1 one:1 asked taken_back human:0 one:1 one:1 \c
                auto:1 one:1 one:1 auto:1 one:1 win(bob)") :-
    played([ann-human, bob-one, cy-one], [undo, value(take(2)), hint, undo, value(take(0)), auto],
           [], Events).

test(computers_alone_are_stopped, Events == "one:1 one:1 max_plies(2)") :-
    played([ann-one, bob-one, cy-one], [], [max_plies(2)], Events).

:- end_tests(any_game).
