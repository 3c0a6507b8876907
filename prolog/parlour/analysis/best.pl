:- module(parlour_best,
          [ best/4,                     % +Level, +History, +Options, -Choice
            level_move/4,               % +Level, +History, +Options, -Move
            method_limits/3,            % +Method, +Options, -Limits
            any_of_the_lowest/3,        % :Rank, +Moves, -Move
            known_name/4                % +Given, +Names, +What, -Name
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, map_list_to_pairs/3]).
:- autoload(library(random), [random_member/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/output', [aside/1]).
:- use_module('../core/io/text', [fold_case/2, quoted/2, suggestion/3, trimmed/2]).
:- use_module('../core/runtime/progress', [with_progress/2]).
:- use_module('../solve/history',
              [ advance/3, drawing_states/2, history_game/2, history_state/2, history_turn/2,
                open_moves/2
              ]).
:- use_module('../solve/interface', [game_defines/2, random_move/3]).
:- use_module('../solve/search', [alpha_beta/4, tree_search/4]).
:- use_module(values, [move_name/3, move_values/3, search_limits/3, turn_name/2, value_fields/2]).

/** <module> The computer's levels, and the move that each would play

A level is level(Name, Method). The game chooses the names, and the method is one of these:

  - `random`: any legal move, or for `chance` one by its weight;
  - `mcts`: Monte Carlo tree search, within playouts(Count) or time(Milliseconds);
  - `alphabeta`: by the game's evaluate/3, within depth(Plies) or time(Milliseconds);
  - limited(Search, Limits): one of those two, within its own Limits and not those of the options;
  - perfect(Solution): any of the best moves, by a solution of values.pl;
  - trapping(Solution): the same, but of the draws one that leaves the most losing replies;
  - proved(Move, Value): a move that a proof has found;
  - own(Goal): the game's own, as call(Goal, History, Move).
*/

:- meta_predicate any_of_the_lowest(2, +, -).

default_time(time(500)).

%!  best(+Level, +History, +Options:list, -Choice:dict) is det.
%
%   Choice has the `move`, the `level` and the `player`. A solution adds the fields of the value,
%   alpha-beta its `score`, `depth` and `nodes`, and a tree search its `playouts` and its rating:
%   the `share` of a win, or the `score` in a game for points. The search steers its playouts, so
%   they are no fair sample, and the rating has no interval. The game must be open.
%
%   A choice that is neither solved nor proved is a `guess`, and its `caveat` says so in words.

best(level(Name, Method), History, Options, Choice) :-
    with_progress("Thinking", aside(choice(Method, History, Options, Move, Details))),
    move_name(History, Move, Text),
    atom_string(Name, Level),
    turn_name(History, Player),
    (   ( Player == "chance" ; get_dict(value, Details, _) ; open_moves(History, [_]) )
    ->  Guess-Caveat = false-null
    ;   Guess-Caveat = true-"This is a guess: the move is not proved to be best."
    ),
    put_dict(_{move:Text, level:Level, player:Player, guess:Guess, caveat:Caveat}, Details, Choice).

%!  level_move(+Level, +History, +Options:list, -Move) is det.

level_move(level(_, Method), History, Options, Move) :-
    choice(Method, History, Options, Move, _).

choice(random, History, _, Move, _{}) :-
    history_game(History, Game),
    history_state(History, State),
    random_move(Game, State, Move).
choice(mcts, History, Options, Move, Details) :-
    method_limits(mcts, Options, Limits),
    history_game(History, Game),
    history_state(History, State),
    sides_option(History, Options, Sides),
    tree_search(Game, State, [Sides|Limits], choice(Move, Worth, Playouts)),
    (   Worth = points(Aim)
    ->  Details = _{score:Aim, playouts:Playouts}
    ;   Details = _{share:Worth, playouts:Playouts}
    ).
choice(alphabeta, History, Options, Move, _{score:Score, depth:Depth, nodes:Nodes}) :-
    method_limits(alphabeta, Options, Limits),
    history_game(History, Game),
    history_state(History, State),
    drawing_states(History, Draws),
    Choice = choice(Move, Found, Depth, Nodes),
    (   game_defines(Game, fast_search/3), Game:fast_search(State, [draws(Draws)|Limits], Choice)
    ->  true
    ;   sides_option(History, Options, Sides),
        alpha_beta(Game, State, [Sides, draws(Draws)|Limits], Choice)
    ),
    ( integer(Found) -> Score = Found ; Score is float(Found) ).
choice(limited(Search, Limits), History, Options, Move, Fields) :-
    sides_option(History, Options, Sides),
    choice(Search, History, [Sides|Limits], Move, Fields).
choice(perfect(Solution), History, _, Move, Fields) :-
    best_moves(Solution, History, Moves, _, Fields),
    random_member(Move, Moves).
choice(trapping(Solution), History, _, Move, Fields) :-
    best_moves(Solution, History, Moves, Value, Fields),
    (   Value == draw
    ->  any_of_the_lowest(trap_rank(Solution, History), Moves, Move)
    ;   random_member(Move, Moves)
    ).
choice(proved(Move, Value), _, _, Move, Fields) :-
    value_fields(Value, Fields).
choice(own(Goal), History, _, Move, _{}) :-
    call(Goal, History, Move).

% A match has found the sides already.
sides_option(History, Options, sides(Find)) :-
    history_game(History, Game),
    option(sides(Find), Options, Game:game_sides(History, Options)).

%!  method_limits(+Method, +Options:list, -Limits:list) is semidet.
%
%   The limits on one move. Fails unless Method is `random`, `mcts` or `alphabeta`.

method_limits(random, _, []).
method_limits(mcts, Options, Limits) :-
    search_limits(Options, [], Given),
    (   option(playouts(Most), Options)
    ->  must_be(positive_integer, Most),
        Limits = [playouts(Most)|Given]
    ;   default_time(Time),
        append(Given, [Time], Limits)
    ).
method_limits(alphabeta, Options, Limits) :-
    default_time(Time),
    search_limits(Options, [Time], Limits).

% With chance or scores only the first is safe: a move that is just as good may never end the game.
best_moves(Solution, History, Moves, Value, Fields) :-
    move_values(Solution, History, Values),
    Values = [First-Value|_],
    (   ( Value = odds(_) ; Value = points(_, _) )
    ->  Moves = [First]
    ;   findall(Move, member(Move-Value, Values), Moves)
    ),
    value_fields(Value, Fields).

trap_rank(Solution, History, Move, Rank) :-
    advance(History, Move, Later),
    history_turn(History, Player),
    ( history_turn(Later, Player) -> Replies = [] ; move_values(Solution, Later, Replies) ),
    aggregate_all(count, member(_-loss(_), Replies), Traps),
    Rank is -Traps.

%!  any_of_the_lowest(:Rank, +Moves:list, -Move) is det.
%
%   At random, one of the Moves for which call(Rank, Move, Key) gives the lowest Key.

any_of_the_lowest(Rank, Moves, Move) :-
    map_list_to_pairs(Rank, Moves, Ranked),
    keysort(Ranked, Sorted),
    group_pairs_by_key(Sorted, [_-Lowest|_]),
    random_member(Move, Lowest).

%!  known_name(+Given:text, +Names:list, +What:text, -Name) is det.
%
%   The level, player or command that someone has typed, in any case.
%
%   @error bad_input, which says that Given is not What.

known_name(Given, Names, What, Name) :-
    trimmed(Given, Typed),
    fold_case(Typed, Lower),
    (   (   member(Name, Names), atom_string(Name, Typed)
        ;   member(Name, Names), fold_case(Name, Lower)
        )
    ->  true
    ;   quoted(Given, Quoted),
        suggestion(Given, Names, Suggestion),
        bad_input("~w is not ~w. ~w", [Quoted, What, Suggestion])
    ).
