% The faults and refusals of games with secrets, and which files count as such games.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/game').
:- use_module('../../support/programs').
:- use_module(game_support).

% Otherwise check would compile each sound game.
:- initialization(setenv('PARLOUR_COMPILE', off)).

% Ann hides a coin, and bob guesses its side.
part(pennies, start, "start(hiding).").
part(pennies, turn, "turn(hiding, ann). turn(hid(_), bob).").
part(pennies, move, "move(hiding, C, hid(C)) :- coin(C).
                     move(hid(C), G, shown(C, G)) :- coin(G).").
part(pennies, result, "result(shown(C, G), win(W)) :- ( C == G -> W = bob ; W = ann ).").
part(pennies, sees, "sees(_, _, nothing).").
part(pennies, coin, "coin(heads). coin(tails).").
% The same on a joint turn.
part(joint, start, "start(ready).").
part(joint, turn, "turn(ready, [ann, bob]).").
part(joint, choice, "choice(_, _, C) :- coin(C).").
part(joint, move, "move(ready, [C, G], shown(C, G)).").
part(joint, Name, Text) :-
    member(Name, [result, coin]),
    part(pennies, Name, Text).

game(Name-Changes, Game) :-
    changed_game(part(Name), Changes, Source),
    game_in_module(Source, Game).

% The coin lies hidden for so many of ann's moves before bob's turn.
late(Plies, [turn-"turn(wait(_, _), ann).", instead(move)-Moves]) :-
    format(string(Moves),
           "move(hiding, C, wait(~d, C)) :- coin(C).
            move(wait(N, C), on, S) :- ( succ(M, N) -> S = wait(M, C) ; S = hid(C) ).
            move(hid(C), G, shown(C, G)) :- coin(G), guessable(C, G).", [Plies]).

% The kind, a part of its message, and the spoilt game.
fault("unlike_moves", "legal moves of bob differ",
      pennies-[move-"move(hid(heads), edge, shown(a, b))."]).
fault("unlike_moves", "legal moves of bob differ",
      pennies-[more-"guessable(C, G) :- C-G \\== tails-tails."|Late]) :-
    late(150, Late).
fault("unlike_moves", "legal moves of ann differ",
      pennies-[ turn-"turn(toss, chance). turn(tossed(_), ann).", instead(start)-"start(toss).",
                move-"move(toss, C, tossed(C)) :- coin(C).  move(tossed(C), C, hid(C))."
              ]).
fault("unlike_moves", "legal moves of bob differ",
      pennies-[ instead(turn)-"turn(hiding, ann). turn(hid(_), [ann, bob]).",
                instead(move)-"move(hiding, C, hid(C)) :- coin(C).
                               move(hid(C), [_, G], shown(C, G)).",
                more-"choice(_, _, heads). choice(hid(tails), bob, tails)."
              ]).
fault("no_view", "sees/3 fails for bob", pennies-[instead(sees)-"sees(_, ann, nothing)."]).
fault("no_view", "sees/3 fails for ann",
      pennies-[instead(sees)-"sees(hiding, _, a). sees(_, bob, b)."]).
fault("no_view", "sees/3 fails for", pennies-[instead(sees)-"sees(_, _, _) :- fail."]).
fault("throws", "sees/3 throws", pennies-[sees-"sees(hid(tails), bob, V) :- V is foo + 1."]).
fault("loops", "sees/3 does not end", pennies-[sees-"sees(hid(tails), bob, _) :- repeat, fail."]).
fault("bad_answer", "a view without variables", pennies-[sees-"sees(hid(_), bob, coin(_))."]).
fault("random", "this rule is random", pennies-[sees-"sees(hid(C), bob, C) :- maybe."]).
fault("ambiguous_move", "leads both to", pennies-[move-"move(hiding, heads, hid(tails))."]).
fault("ambiguous_move", "leads both to", joint-[move-"move(ready, [tails, tails], shown(a, b))."]).
fault("no_joint_result", "[tails,heads] has no result",
      joint-[instead(move)-"move(ready, [C, G], shown(C, G)) :- C-G \\== tails-heads."]).
fault("no_choice", "bob is to choose", joint-[instead(choice)-"choice(_, ann, C) :- coin(C)."]).
fault("no_choice", "ann is to choose", joint-[instead(choice)-"choice(_, bob, C) :- coin(C)."]).
fault("throws", "choice/3 throws", joint-[choice-"choice(_, bob, C) :- C is foo + 1."]).
fault("not_ground", "not ground", joint-[choice-"choice(_, bob, edge(_))."]).
fault("bad_player", "the file needs choice(", joint-[instead(choice)-""]).
fault("throws", "choice/3", pennies-[turn-"turn(hid(_), [ann, bob])."]).
fault("bad_players", "each once, and not chance",
      joint-[ instead(turn)-Turn, instead(start)-"start(first).",
              move-"move(first, [_, _], ready).
                    move(ready, Moves, shown(Moves, a)) :- Moves \\= [_, _]."
            ]) :-
    member(List, ["[ann, ann]", "[ann, chance]", "[]", "[ann, f(x)]", "[ann, _]"]),
    format(string(Turn), "turn(first, [ann, bob]). turn(ready, ~w).", [List]).
fault("winner_never_moves", "bbo wins", Game-[result-"result(shown(C, C), win(bbo))."]) :-
    member(Game, [pennies, joint]).
fault("mixed_results", "both scores and wins",
      joint-[result-"result(shown(C, C), scores([bob=1]))."]).
fault("credited_player", "who plays for the team", pennies-[more-"team(bob, blue)."]).
fault("no_move", "no move and no result",
      pennies-[move-"move(hiding, edge, hid(edge, up)).", turn-"turn(hid(_, _), bob)."]).
fault("unsteady", "asked again",
      pennies-[sees-"sees(hid(_), bob, N) :- flag(game_test_count, N, N + 1)."]).
fault("never_called", "sees(State, Player, View)", pennies-[instead(sees)-"see(_, _, nothing)."]).
fault("never_called", "sees(State, Player, View)", pennies-[instead(sees)-"sees(_, nothing)."]).

% A part of the reason, the options, and a game without a fault.
unsolvable("cat is a third side", [],
           joint-[ instead(turn)-"turn(ready, [ann, bob, cat]).",
                   move-"move(ready, [C, G, _], shown(C, G))."
                 ]).
unsolvable("cat is a third side", [],
           pennies-[turn-"turn(hid(tails), cat).", more-"guessable(_, _)."|Late]) :-
    late(3000, Late).
unsolvable("the state ready can come again", [],
           joint-[instead(move)-"move(ready, [C, G], S) :-
                                     ( C == tails -> S = ready ; S = shown(C, G) )."]).
unsolvable("can come again", [], pennies-[move-"move(hid(_), again, hiding)."]).
unsolvable("or for ever", [],
           pennies-[ turn-"turn(count(_), ann).",
                     move-"move(hiding, wait, count(0)). move(count(_), stop, hid(heads)).
                           move(count(N), wait, count(M)) :- M is N + 1."
                   ]).
unsolvable("limit of 5 states", [max_states(5)], Game-[]) :-
    member(Game, [pennies, joint]).
unsolvable("limit of 800 histories", [max_states(100)],
           pennies-[ turn-"turn(count(_), ann).", instead(start)-"start(count(12)).",
                     move-"move(count(N), C, S) :-
                               coin(C), ( succ(M, N) -> S = count(M) ; S = hiding )."
                   ]).
unsolvable("bob does not know all that a partner", [],
           pennies-[ more-"team(_, us).",
                     instead(result)-"result(shown(C, G), R) :-
                                          ( C == G -> R = win(us) ; R = draw )."
                   ]).

% Each is a game of sticks, with a helper that bears the name of an optional predicate.
helper([ instead(move)-"move(s(N, P), take(K), s(M, Q)) :- choice(N, K, M), other(P, Q).",
         more-"choice(N, K, M) :- between(1, 3, K), K =< N, M is N - K."
       ]).
helper([ instead(move)-"move(s(N, P), take(K), s(M, Q)) :- sees(N, K, M), other(P, Q).",
         more-"sees(N, K, M) :- integer(N), between(1, 3, K), K =< N, M is N - K."
       ]).
helper([more-Clauses]) :-
    member(Name, [choice, sees]),
    format(string(Clauses), "player(any, S, M) :- findall(X, move(S, X, _), L), ~w(any, L, M).
                             ~w(any, L, M) :- random_member(M, L).", [Name, Name]).

% Each is still the game of pennies, which bob would always win if he saw the coin.
fair(pennies-[]).
fair(joint-[]).
fair(pennies-[more-"show(S) :- sees(S, ann, V), print(V)."]).
fair(pennies-[instead(move)-"move(hiding, C, hid(C)) :- coin(C).
                             move(S, G, shown(C, G)) :- S = hid(C), sees(S, bob, _), coin(G)."]).
fair(joint-[instead(move)-"move(S, [C, G], shown(C, G)) :- choice(S, ann, C), choice(S, bob, G)."]).
fair(joint-[ instead(turn)-"turn(_, Both) :- findall(P, member(P, [ann, bob]), Both).",
             more-"player(any, S, C) :- choice(S, _, C)."
           ]).
fair(Game-[instead(coin)-":- dynamic coin/1.  :- assertz(coin(heads)), assertz(coin(tails))."]) :-
    member(Game, [pennies, joint]).
fair(pennies-[instead(sees)-"sees(_, _, nothing) :- flag(game_test_looks, N, N + 1)."]).
fair(pennies-[more-"canonical(S, S).", more-"evaluate(_, _, 0)."]).
fair(pennies-[more-"guessable(_, _)."|Late]) :-
    late(3000, Late).

% After ann has chosen heads, the share of the games that the command gives to bob.
bobs_share(Game, Share) :-
    game_solve(Game, [players([random, perfect])], Solution),
    Share = Solution.odds.bob.
bobs_share(Game, Share) :-
    member(Options, [[], [players([random, perfect])]]),
    game_analyse(Game, [moves("heads")|Options], Analysis),
    member(Move, Analysis.moves),
    Share = Move.odds.bob.
bobs_share(Game, Share) :-
    game_best(Game, [moves("heads")], Choice),
    Share = Choice.odds.bob.
bobs_share(Game, Share) :-
    game_replay(Game, [moves("heads tails")], Replay),
    member(Move, Replay.moves),
    Share = Move.odds.bob.
bobs_share(Game, Share) :-
    (   game_compare([Game, Game], [], Rows)
    ;   member(Options, [[], [players([random, perfect])], [max_states(1)]]),
        game_study(Game, [games(200), seed(1)|Options], Rows)
    ),
    member(Row, Rows),
    Share = Row.odds.bob.
bobs_share(Game, Share) :-
    member(Command, [game_simulate, game_match]),
    member(Options, [[], [players([random, perfect])], [moves("heads")]]),
    call(Command, Game, [games(200), seed(1)|Options], Match),
    Share is Match.results.bob / 200.

:- begin_tests(hidden_faults).

test(check_finds_each_fault_and_solve_stops_at_it, forall(fault(Kind, Part, Spoilt))) :-
    game(Spoilt, Game),
    game_check(Game, [games(2), states(1000)], Report),
    Report.faults = [Fault|_],
    assertion(Fault.kind == Kind),
    assertion(contains(Fault.message, Part)),
    refusal(game_solve(Game, [], _), Message),
    assertion(contains(Message, Part)).

test(random_games_find_unlike_moves_beyond_the_walk, Kind == "unlike_moves") :-
    Changes = [ instead(start)-"start(trail([])).", turn-"turn(trail(_), ann).",
                move-"move(trail(T), C, S) :-
                          coin(C), ( length(T, 14) -> S = hid(C) ; S = trail([C|T]) ).
                      move(hid(heads), edge, shown(a, b))."
              ],
    game(pennies-Changes, Game),
    game_check(Game, [games(5), states(400), seed(1)], Report),
    Report.faults = [Fault],
    Kind = Fault.kind.

test(only_check_needs_a_view_of_the_end, Kind-Value == "no_view"-0.0) :-
    game(pennies-[instead(sees)-"sees(S, _, a) :- S \\= shown(_, _)."], Game),
    game_check(Game, [games(1)], Report),
    game_solve(Game, [], Solution),
    Report.faults = [Fault|_],
    Kind-Value = Fault.kind-Solution.value.

test(a_refusal_says_why_and_what_still_works, forall(unsolvable(Part, Options, Sound))) :-
    game(Sound, Game),
    refusal(game_solve(Game, Options, _), Message),
    assertion(contains(Message, Part)),
    assertion(contains(Message, "What still works: play, match, simulate and study")),
    game_check(Game, [games(1), states(100)], Report),
    assertion(Report.faults == []),
    Few = [games(2), seed(1)|Options],
    forall(member(Command, [game_match, game_simulate]),
           ( call(Command, Game, Few, Match), assertion(Match.games == 2) )),
    game_study(Game, Few, [Row]),
    assertion(_{exact:false, games:2, skill:null, turn_is:"a move"} :< Row).

test(a_helper_hides_nothing, [forall(helper(Changes)), Found == 20-"ann"-5]) :-
    sticks(Changes, Source),
    game_in_module(Source, Game),
    game_solve(Game, [], Solution),
    assertion(\+ get_dict(information_sets, Solution, _)),
    Found = Solution.states-Solution.winner-Solution.plies.

test(the_coin_stays_hidden, forall(fair(Fair))) :-
    game(Fair, Game),
    game_solve(Game, [], Solution),
    assertion(abs(Solution.odds.bob - 0.5) < 1.0e-6).

test(no_command_sees_the_coin, forall(member(Name, [pennies, joint]))) :-
    game(Name-[more-"evaluate(_, _, 0)."], Game),
    forall(bobs_share(Game, Share), assertion(abs(Share - 0.5) < 0.15)),
    forall(member(Goal-Part,
                  [ game_prove(Game, [], _)-"prove is for games in which nothing is hidden",
                    game_best(Game, [level(mcts)], _)-"cannot see",
                    game_match(Game, [players([random, alphabeta])], _)-"cannot see",
                    game_solve(Game, [moves("heads")], _)-"not known to all",
                    game_solve(Game, [fractions(true)], _)-"no exact fractions",
                    game_study(Game, [turn(roll)], _)-"each move as a turn"
                  ]),
           ( refusal(Goal, Message), assertion(contains(Message, Part)) )).

test(a_game_at_the_toplevel_has_its_secrets) :-
    example(kuhn_poker, File),
    format(string(Query), "consult(~q), game_solve(user, [], _S), get_dict(value, _S, _V), \c
                           format('lead ~~4f~~n', [_V]).", [File]),
    consulted(['prolog/parlour/game.pl'], [input([Query])], Run),
    says(Run, "lead -0.1111").

:- end_tests(hidden_faults).
