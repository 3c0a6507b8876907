% Each fault in a game file is found by check, with a way there, and stops the other commands.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/game').
:- use_module('../../support/programs').
:- use_module(game_support).

% Otherwise check would compile each sound game, which the compiler's own tests do.
:- initialization(setenv('PARLOUR_COMPILE', off)).

% The kind, a part of its message, and how the game of sticks is spoilt.
fault("no_move", "no move and no result", [instead(result)-"result(s(-1, _), draw)."]).
fault("no_turn", "who moves", [instead(turn)-"turn(s(N, P), P) :- N =\\= 4."]).
fault("not_ground", "not ground", [move-"move(s(4, _), odd, s(1, _))."]).
fault("not_ground", "the start", [instead(start)-"start(s(10, _))."]).
fault("no_start", "no state", [instead(start)-"start(_) :- fail."]).
fault("throws", "no predicate helper/0", [move-"move(s(4, _), _, _) :- helper."]).
fault("throws", "result/2 throws", [result-"result(s(N, _), draw) :- 1 / (N - 4) > 5."]).
fault("loops", "turn/2 does not end", [turn-"turn(s(4, ann), _) :- repeat, fail."]).
fault("bad_result", "gives bob", [instead(result)-"result(s(0, _), bob)."]).
fault("winner_never_moves", "anne wins", [result-"result(s(0, bob), win(anne))."]).
fault("random", "line 3: this rule is random", [move-"move(s(1, P), pass, s(0, P)) :- maybe."]).
fault("unsteady", "asked again",
      [move-"move(s(4, P), take(K), s(0, P)) :- flag(game_test_count, K, K + 1)."]).
fault("unsteady", "asked again",
      [move-"move(s(4, P), pass, s(0, P)) :- atom_concat(may, be, G), call(G, 0.000001)."]).
fault("unlike", "merges unlike",
      [more-"canonical(s(N, P), s(M, P)) :- ( N =:= 4 -> M = 3 ; M = N )."]).
fault("bad_weight", "0.5",
      [turn-"turn(s(4, _), chance).", more-"weight(_, _, 0.5)."]).
fault("no_weight", "the weight 0", [turn-"turn(s(4, _), chance).", more-"weight(_, _, 0)."]).
fault("bad_weight", "-1", [turn-"turn(s(4, _), chance).", more-"weight(_, _, -1)."]).
fault("bad_result", "each name once", [instead(result)-"result(s(0, _), scores([ann=1, ann=2]))."]).
fault("bad_result", "an integer or a", [instead(result)-"result(s(0, _), scores([ann=0.5]))."]).
fault("bad_result", "as in scores", [instead(result)-"result(s(0, _), scores([ann-1]))."]).
fault("mixed_results", "both scores and wins",
      [result-"result(s(0, ann), scores([ann=1, bob=0]))."]).
fault("bad_answer", "team/2 gives chance", [more-"team(bob, chance)."]).
fault("throws", "team/2 throws", [more-"team(bob, T) :- atom_length(T, _)."]).
fault("credited_player", "bob, who plays for the team blue", [more-"team(bob, blue)."]).
fault("never_called", "weights/3 is never called", [more-"weights(_, _, 2)."]).
fault("never_called", "as canonical(State, Representative)", [more-"cannonical(S, S)."]).
fault("never_called", "wieght/3", [more-"weight(_, a, 2).\nwieght(_, b, 2)."]).
fault("never_called", "evaluate/2", [more-"evaluate(_, 0)."]).
fault("never_called", "showGrid/2", [more-"showGrid(_, [[a]])."]).

% Each is like an optional predicate, and none is a slip for one.
helper("height(_, _, 1).").
helper("weight(_, 1).\nevaluate(S, _, W) :- weight(S, W).").
helper("weight(_, 1).\nevaluate(S, _, W) :- maplist(weight, [S], [W]).").
helper("weight(_, 1).\nevaluate(S, _, W) :- G =.. [weight, S, W], G.").
helper("show(S) :- print(S).\nshow :- start(S), show(S).").

% These spoil no answer, so only check speaks of them.
blemish("show/1 throws", "show(S) :- atom_length(S, _).").
blemish("show_grid/2 gives", "show_grid(S, S).").
blemish("show_cells/3 gives", "show_cells(_, _, [0-0]).").
blemish("evaluate/3 gives", "evaluate(_, _, good).").

other_command(File, game_solve(File, [], _)).
other_command(File, game_solve(File, [engine(prolog)], _)).
other_command(File, game_analyse(File, [], _)).

:- begin_tests(game_faults).

test(check_finds_each_fault, forall(fault(Kind, Part, Changes))) :-
    sticks(Changes, Source),
    with_game_file(Source, File, found(File, Kind, Part)).

found(File, Kind, Part) :-
    game_check(File, [games(3)], Report),
    Report.faults = [Fault|_],
    assertion(Fault.kind == Kind),
    assertion(contains(Fault.message, Part)),
    (   append(Before, [_], Fault.moves)
    ->  game_moves(File, [moves(Before)], State),
        last(Fault.moves, Last),
        assertion(memberchk(Last, State.moves))
    ;   true
    ),
    forall(( other_command(File, Goal), ( Kind \== "loops" ; Goal = game_solve(_, [], _) ) ),
           ( refusal(Goal, Message), assertion(contains(Message, Part)) )).

test(the_way_to_a_fault_is_the_shortest, Moves-State == ["take(3)", "take(3)"]-"s(4,ann)") :-
    sticks([move-"move(s(4, _), _, _) :- throw(oops)."], Source),
    with_game_file(Source, File, game_check(File, [], Report)),
    Report.faults = [Fault],
    _{moves:Moves, state:State} :< Fault.

test(play_and_search_meet_a_fault_in_the_same_words,
     forall(member(Goal-File, [ game_perft(File, 5, [], _)-File,
                                game_match(File, [players("random"), seed(1)], _)-File,
                                game_best(File, [level(mcts), playouts(200)], _)-File,
                                game_moves(File, [moves("3 3")], _)-File
                              ]))) :-
    sticks([move-"move(s(4, _), _, _) :- throw(oops)."], Source),
    with_game_file(Source, File, refusal(Goal, Message)),
    assertion(contains(Message, "move/3 throws an error: exception oops")),
    assertion(contains(Message, "The moves that lead there: take(")).

test(a_blemish_is_reported_and_stops_nothing, forall(blemish(Part, Clause))) :-
    sticks([more-Clause], Source),
    with_game_file(Source, File,
                   ( game_check(File, [games(1)], Report), game_moves(File, [], State) )),
    Report.faults = [Fault],
    assertion(contains(Fault.message, Part)),
    assertion(State.moves == ["take(1)", "take(2)", "take(3)"]).

test(check_finds_a_misspelt_scorer, Kind == "scorer_never_moves") :-
    sticks([instead(result)-"result(s(0, _), scores([ann=1, bbo=2]))."], Source),
    with_game_file(Source, File, game_check(File, [games(1)], Report)),
    Report.faults = [Fault],
    Kind = Fault.kind.

test(a_helper_is_no_slip, [forall(helper(Clauses)), States == 20]) :-
    sticks([more-Clauses], Source),
    with_game_file(Source, File, game_solve(File, [], Solution)),
    States = Solution.states.

test(the_examples_are_sound, [forall(member(Name, [ noughts_and_crosses, connect_four, pig,
                                                    first_orchard, three_mens_morris, eight_puzzle,
                                                    snakes_and_ladders, shut_the_box, othello
                                                  ])),
                              Faults == []
                             ]) :-
    example(Name, File),
    game_check(File, [states(500), games(2)], Report),
    Faults = Report.faults.

test(a_walk_is_complete_if_it_may_visit_every_state,
     [ forall(member(Most-Expected, [19-(19-false), 20-(20-true), 21-(20-true)])),
       Found == Expected
     ]) :-
    sticks([], Source),
    with_game_file(Source, File, game_check(File, [states(Most), games(0)], Report)),
    Found = Report.states-Report.complete.

% The states that those visited lead to would take ten times the stack.
test(a_game_with_many_moves_is_checked) :-
    Source = "start(0-[]).  turn(_, ann).  result(N-_, draw) :- N > 1000000.
              move(N-_, K, M-Board) :- between(1, 50, K), M is 50 * N + K, numlist(1, 500, Board).",
    with_game_file(Source, File,
                   ( thread_create(( game_check(File, [states(500), games(1)], Report),
                                     _{states:500, faults:[]} :< Report
                                   ),
                                   Thread, [stack_limit(30 000 000)]),
                     thread_join(Thread)
                   )).

test(a_file_that_is_no_game,
     forall(member(Source-Part, [ "start(a).\nturn(a, b"-"my game.pl, line 2: Syntax error",
                                  "start(a).\nturn(a, b)."-"does not define result/2 or move/3"
                                ]))) :-
    with_game_file(Source, File, refusal(game_moves(File, [], _), Message)),
    assertion(contains(Message, Part)).

:- end_tests(game_faults).
