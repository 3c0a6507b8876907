:- module(parlour_search,
          [ tree_search/4,              % +Game, +State, +Options, -Choice
            alpha_beta/4,               % +Game, +State, +Options, -Choice
            play_games/6,               % +Game, +State, +Seats, +Games, +MaxPlies, -Tally
            count_sequences/4           % +Game, +State, +Plies, -Count
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../core/runtime/native', [native_predicates/1]).
:- use_module('../core/runtime/settings', [kernel_seed/1]).
:- use_module(interface, [game_defines/2, legal_moves/3]).
:- use_module(team, [with_team/4, with_team/5]).
:- autoload(parlour('solve/plain/alpha_beta'), [plain_alpha_beta/4]).
:- autoload(parlour('solve/plain/monte_carlo'), [plain_tree_search/4]).

/** <module> The searches of any game

They run in c/search/, on all cores. If team.pl cannot hand a game over, the levels of plain/ serve.
*/

:- native_predicates([c_choose/5, c_match/6, c_perft/3]).

%!  tree_search(+Game:atom, +State, +Options:list, -Choice) is det.
%
%   Choice is choice(Move, Share, Playouts), where Share is the mean reward of the move: 1 for a
%   win and a half for a draw. One of playouts(Count) and time(Milliseconds) must be given.

tree_search(Game, State, Options, Choice) :-
    deadline(Options, Deadline),
    (   choose(mcts, Game, State, Options, Deadline, choice(Index, Share, Playouts))
    ->  nth_move(Game, State, Index, Move),
        Choice = choice(Move, Share, Playouts)
    ;   plain_tree_search(Game, State, [deadline(Deadline)|Options], Choice)
    ).

%!  alpha_beta(+Game:atom, +State, +Options:list, -Choice) is det.
%
%   Choice is choice(Move, Score, Depth, Nodes), by Game's evaluate/3. Equal moves are chosen at
%   random. The options are depth(Plies) and time(Milliseconds), of which one must be given, and
%   draws(States), which end the game in a draw when reached. One ply is searched in any case.

alpha_beta(Game, State, Options, Choice) :-
    deadline(Options, Deadline),
    (   choose(alphabeta, Game, State, Options, Deadline, choice(Index, Float, Depth, Nodes))
    ->  nth_move(Game, State, Index, Move),
        ( Float =:= truncate(Float) -> Score is truncate(Float) ; Score = Float ),
        Choice = choice(Move, Score, Depth, Nodes)
    ;   plain_alpha_beta(Game, State, [deadline(Deadline)|Options], Choice)
    ).

deadline(Options, Deadline) :-
    get_time(Now),
    ( option(time(Time), Options) -> Deadline is Now + Time / 1000 ; Deadline is inf ).

choose(Method, Game, State, Options, Deadline, Choice) :-
    kernel_seed(Seed),
    effort(Method, Options, Effort),
    option(draws(States), Options, []),
    maplist(own_state(Game), States, Draws),
    Choose = c_choose(Team, level(Method, Effort, Left), Seed, Draws, Choice),
    (   Deadline =:= inf
    ->  Left = -1,
        with_team(Game, State, Team, Choose)
    ;   with_team(Game, State, Deadline, Team,
                  ( get_time(Now), Left is max(0, round((Deadline - Now) * 1.0e6)), Choose ))
    ).

effort(random, _, 1).
effort(mcts, Options, Playouts) :-
    option(playouts(Given), Options, inf),
    ( Given < 4 000 000 000 -> Playouts = Given ; Playouts = 4 000 000 000 ).
effort(alphabeta, Options, Depth) :-
    option(depth(Depth), Options, 64).

own_state(Game, State, Own) :-
    game_defines(Game, search_rules/2),
    Game:search_rules(State, search(_, _, Own, _, _)).

nth_move(Game, State, Index, Move) :-
    legal_moves(Game, State, Moves),
    nth0(Index, Moves, Move).

%!  play_games(+Game:atom, +State, +Seats:list(pair), +Games:positive_integer,
%!             +MaxPlies:positive_integer, -Tally:pair) is semidet.
%
%   Seats has Player-(Method-Limits), where Method is `random`, `mcts` or `alphabeta`, and Limits
%   are its options. Tally is Counts-Plies, with a count for each win(Name), `draw` and `endless`.
%   Fails if the game cannot be searched in C.
%
%   @throws unseated(Player) if a player without a seat is to move.

play_games(Game, State, Seats, Games, MaxPlies, [endless-Endless|Counts]-Plies) :-
    kernel_seed(Seed),
    maplist(seat_level, Seats, Levels),
    Match = c_match(Team, Levels, Games, MaxPlies, Seed, Tally),
    (   forall(member(_-(_-Limits), Seats), \+ option(time(_), Limits))
    ->  with_team(Game, State, Team, Match)
    ;   Never is inf,
        with_team(Game, State, Never, Team, Match)
    ),
    ( Tally = tally(Winners, Endless, Plies) -> true ; throw(Tally) ),
    maplist(outcome_count, Winners, Counts).

seat_level(Player-(Method-Limits), Player-level(Method, Effort, Microseconds)) :-
    effort(Method, Limits, Effort),
    ( option(time(Time), Limits) -> Microseconds is Time * 1000 ; Microseconds = -1 ).

outcome_count(Winner-Count, Outcome-Count) :-
    ( Winner == [] -> Outcome = draw ; Outcome = win(Winner) ).

%!  count_sequences(+Game:atom, +State, +Plies:between(0,1000), -Count:nonneg) is semidet.
%
%   How many sequences of exactly that many legal moves there are. Fails as play_games/6 does.

count_sequences(Game, State, Plies, Count) :-
    with_team(Game, State, Team, c_perft(Team, Plies, Digits)),
    foldl(add_digit, Digits, 0, Count).

add_digit(Digit, Before, After) :-
    After is (Before << 32) + Digit.
