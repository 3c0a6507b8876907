% `prove`, and what analysis, hints and reviews make of proofs in a game that is not solved.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/game').
:- use_module('../../support/programs').
:- use_module(game_support).

% Ann's first move goes back a place, which keeps her win but gets her no nearer. It is too long for
% its length to be found. If she strays, Bob can draw. The game has no end of states.
long_walk("start(at(2, ann)).
           turn(at(_, Player), Player).
           turn(astray, bob).
           turn(beyond(_), ann).
           result(at(200, _), win(ann)).
           result(stopped, draw).
           move(at(Place, ann), back, at(Back, bob)) :- Place > 0, Back is Place - 1.
           move(at(Place, ann), on, at(Next, bob)) :- Next is Place + 1.
           move(at(1, ann), leap, at(10, bob)).
           move(at(2, ann), stray, astray).
           move(at(Place, bob), pass, at(Place, ann)).
           move(astray, stop, stopped).
           move(astray, on, beyond(0)).
           move(beyond(_), win, at(200, ann)).
           move(beyond(Far), on, beyond(Further)) :- Further is Far + 1.").

analysed(Game) :-
    game_analyse(Game, [time(60 000)], Analysis),
    assertion(_{source:"search", value:"win", plies:null, line:[_], depth:64} :< Analysis),
    findall(Move-Value,
            ( member(Fields, Analysis.moves), _{move:Move, value:Value, plies:null} :< Fields ),
            Values),
    assertion(Values == ["back"-"win", "on"-"win", "stray"-"draw"]).

reviewed(Game) :-
    game_replay(Game, [moves("stray"), time(60 000)], Replay),
    Replay.moves = [Only],
    assertion(Only.verdict == "threw away a win").

% To go back and leap would win too, but the next hint might undo it. After the second detour, every
% win leads through a position that has been seen before.
hinted(Game) :-
    forall(member(Moves, ["on pass", "on pass on pass back pass back pass on pass"]),
           ( game_best(Game, [moves(Moves), time(60 000)], Choice),
             assertion(_{move:"on", level:"perfect", value:"win", plies:null} :< Choice)
           )).

:- begin_tests(proving).

test(examples, forall(member(Name-Options-Expected,
                             [ noughts_and_crosses-[]-_{value:"draw", winner:null, plies:null},
                               three_mens_morris-[]-_{winner:"x", plies:9, move:"place(2-2)"},
                               three_mens_morris-[moves("place(1-2) place(2-2) place(3-2)")]-
                               _{winner:"o"},
                               three_mens_morris-[moves("place(1-1)")]-_{value:"draw"},
                               connect_four-[set(columns=4), set(rows=4)]-_{value:"draw"},
                               connect_four-[moves("4 4 5 5 3")]-
                               _{value:"loss", winner:"red", turn:"yellow", plies:2},
                               connect_four-[time(20)]-_{value:"unknown", move:null, limit:"time"},
                               eight_puzzle-[set(tiles=[1, 2, 3, 4, empty, 6, 7, 5, 8])]-
                               _{value:"win", plies:2, line:["slide(5)", "slide(8)"]}
                             ]))) :-
    example(Name, File),
    game_prove(File, Options, Proof),
    assertion(Expected :< Proof).

test(what_cannot_be_proved_is_refused,
     forall(member(Change-Part,
                   [ (turn-"turn(s(4, _), chance).")-"chance moves",
                     (turn-"turn(s(4, _), cat).")-"cat is a third",
                     (result-"result(s(0, bob), win(anne)).")-"anne wins, but",
                     (instead(result)-"result(s(20, _), draw).")-"no move and no result"
                   ]))) :-
    sticks([Change], Source),
    with_game_file(Source, File, refusal(game_prove(File, [], _), Message)),
    assertion(contains(Message, Part)).

test(chance_is_refused_however_late_it_moves) :-
    with_game_file("start(0). result(end, draw). turn(500, chance). turn(_, ann).
                    move(N, on, M) :- N < 500, M is N + 1. move(500, on, end).",
                   File, refusal(game_prove(File, [], _), Message)),
    assertion(contains(Message, "chance moves")).

test(without_the_c_library_a_small_game_is_solved, Found == "win"-5-"take(2)") :-
    sticks([], Source),
    with_game_file(Source, File, game_prove(File, [engine(prolog)], Proof)),
    Found = Proof.value-Proof.plies-Proof.move.

test(a_long_win_is_analysed_reviewed_and_hinted) :-
    long_walk(Source),
    with_game_file(Source, File, ( analysed(File), reviewed(File), hinted(File) )).

test(a_puzzle_is_solved_for_a_hint) :-
    example(eight_puzzle, File),
    game_best(File, [], Choice),
    assertion(_{value:"win", plies:31, guess:false, caveat:null} :< Choice).

test(a_review_catches_a_trap_four_plies_deep) :-
    example(connect_four, File),
    game_replay(File, [moves("4 4 5 5"), max_states(5)], Replay),
    last(Replay.moves, Last),
    assertion(_{value:"loss", plies:4, doubt:"may have allowed a loss"} :< Last),
    % No other move is proved to hold, so none is called better.
    assertion(_{judged:false, mistake:false, better:null, best:null} :< Last),
    assertion(Replay.headline == "4 of 4 choices could not be judged.").

:- end_tests(proving).
