% The questions of analysis/ on bare game modules, by each source, against what is known of them.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/analysis/analyse').
:- use_module('../../../prolog/parlour/analysis/best').
:- use_module('../../../prolog/parlour/analysis/match').
:- use_module('../../../prolog/parlour/analysis/values').
:- use_module('../../../prolog/parlour/solve/graph').
:- use_module('../../../prolog/parlour/solve/history').

% Take one or two sticks, and win with the last. The mover loses exactly at a multiple of three.
nim:result(0-[_, Last], win(Last)).
nim:turn(_-[Player, _], Player).
nim:move(Count-[A, B], take(Taken), Left-[B, A]) :-
    between(1, 2, Taken), Left is Count - Taken, Left >= 0.

theory(Count-[Mover, Other], win(Winner, Plies)) :-
    Rounds is Count // 3,
    (   Count mod 3 =:= 0
    ->  Winner = Other, Plies is 2 * Rounds
    ;   Winner = Mover, Plies is 2 * Rounds + 1
    ).

% Bet on a six or on an even number, and roll once.
bet:result(rolled(Won), win(Name)) :- ( Won == true -> Name = me ; Name = bank ).
bet:turn(start, me).
bet:turn(on(_), chance).
bet:move(start, Bet, on(Bet)) :- member(Bet, [six, even]).
bet:move(on(Bet), Face, rolled(Won)) :-
    between(1, 6, Face),
    ( ( Face =:= 6 ; Bet == even, Face mod 2 =:= 0 ) -> Won = true ; Won = false ).

% Count down by one or two, or wait. The quickest way from 6 takes three moves.
down:result(0, win(me)).
down:turn(_, me).
down:move(Count, Step, Left) :- between(0, 2, Step), Left is Count - Step, Left >= 0.

source(graph, Game, Start, graph(Graph)) :- solve_graph(Game, [Start], Graph, []).
source(table, nim, _, table(user:theory)).
source(table, bet, Start, table(parlour_graph:graph_value(Graph))) :-
    solve_graph(bet, [Start], Graph, []).
source(search, Game, _, search([depth(9)])) :- memberchk(Game, [nim, down]).

played(Kind, Game, Start, Moves, Source, History) :-
    once(source(Kind, Game, Start, Source)),
    new_history(Game, Start, Opening),
    foldl([Move, Before, After]>>advance(Before, Move, After), Moves, Opening, History).

:- begin_tests(questions).

test(analysis_follows_the_theory,
     forall(( member(Kind, [graph, (table), search]), between(1, 9, Count) ))) :-
    played(Kind, nim, Count-[ann, bob], [], Source, History),
    analysis(Source, History, [], Analysis),
    theory(Count-[ann, bob], win(Winner, Plies)),
    ( Winner == ann -> Value = "win" ; Value = "loss" ),
    assertion(_{value:Value, plies:Plies, turn:"ann"} :< Analysis),
    assertion(length(Analysis.line, Plies)).

test(replay_blames_only_a_lost_win, forall(member(Kind, [graph, (table), search]))) :-
    played(Kind, nim, 7-[ann, bob], [take(2), take(2), take(1), take(2)], Source, History),
    replay(Source, History, [], Replay),
    assertion(_{mistakes:1, unjudged:0, headline:"1 mistake in 4 choices."} :< Replay),
    [First|_] = Replay.moves,
    assertion(_{ply:1, verdict:"threw away a win", better:"take(1)"} :< First).

% The last move is forced, and a lost player can do no wrong.
test(no_mistake_says_what_was_judged, forall(member(Kind, [graph, (table), search]))) :-
    played(Kind, nim, 4-[ann, bob], [take(1), take(2), take(1)], Source, History),
    replay(Source, History, [], Replay),
    maplist(get_dict(judged), Replay.moves, Judged),
    assertion(Judged == [true, true, null]),
    assertion(Replay.headline == "No mistake in 2 choices: none gave away a win or a draw.").

% Whatever a search of any depth says of any move, the theory says too.
test(a_search_judges_only_as_the_solution_does,
     forall(( member(Game-Start-Move-Puzzle,
                     [nim-(Count-[ann, bob])-take(Step)-false, down-Count-Step-true]),
              between(2, 8, Count), between(1, 2, Step), between(1, 6, Depth)
            ))) :-
    played(graph, Game, Start, [Move], Solution, History),
    replay(Solution, History, [puzzle(Puzzle)], Exact),
    replay(search([depth(Depth)]), History, [puzzle(Puzzle)], Searched),
    Exact.moves = [Truth],
    Searched.moves = [Found],
    assertion(Truth.judged == true),
    (   Found.judged == true
    ->  assertion(Found.mistake == Truth.mistake)
    ;   assertion(_{mistake:false, better:null} :< Found),
        assertion(Searched.headline == "The only choice could not be judged.")
    ).

test(a_slower_win_is_a_mistake_only_in_a_puzzle,
     forall(( member(Kind, [graph, search]), member(Puzzle-Mistakes, [true-2, false-0]) ))) :-
    played(Kind, down, 6, [2, 0, 1, 1, 2], Source, History),
    replay(Source, History, [puzzle(Puzzle)], Replay),
    assertion(_{mistakes:Mistakes, choices:5, unjudged:0} :< Replay).

test(only_a_choice_that_is_not_known_to_be_best_is_a_guess, Guesses == [false, true, false]) :-
    findall(Guess,
            ( member(Count-Method, [5-perfect(Source), 5-random, 1-random]),
              played((table), nim, Count-[ann, bob], [], Source, History),
              best(level(any, Method), History, [], Choice),
              get_dict(guess, Choice, Guess)
            ),
            Guesses).

test(a_search_leaves_unknown_what_is_too_deep, Values == [take(1)-unknown, take(2)-unknown]) :-
    new_history(nim, 9-[ann, bob], History),
    move_values(search([depth(3)]), History, Values).

test(perfect_play_wins_every_won_game, forall(member(Kind, [graph, (table)]))) :-
    played(Kind, nim, 10-[ann, bob], [], Source, History),
    match(History, [ann-level(a, perfect(Source)), bob-level(b, random)], [games(20)], Result),
    assertion(Result.results.ann == 20).

test(a_worse_bet_costs_a_third, forall(member(Kind, [graph, (table)]))) :-
    played(Kind, bet, start, [six, 3], Source, History),
    replay(Source, History, [], Replay),
    [Bet, Roll] = Replay.moves,
    assertion(( Bet.better == "even", abs(Bet.cost - 1 / 3) < 1.0e-9 )),
    assertion(_{mistake:false, judged:null, cost:null} :< Roll),
    history_start(History, Opening),
    assertion(level_move(level(perfect, perfect(Source)), Opening, [], even)).

:- end_tests(questions).
