:- module(period5_levels,
          [ period5_levels/1,           % -Levels
            period5_best/3,             % +Level, +Options, -Choice
            period5_match/4,            % +Square, +Circle, +Options, -Result
            playable_level/3,           % +History, +Given, -Level
            level_move/4,               % +Level, +History, +Options, -Move
            colour_change/4             % +Game, +Position, +Move, -Change
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [member/2, nth0/3, selectchk/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, map_list_to_pairs/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/rules/fingerprint', [may_share_threads/1]).
:- use_module('../../core/runtime/progress', [with_progress/2]).
:- use_module('../../core/io/text', [quoted/2, suggestion/3]).
:- use_module('../../solve/history', [advance/3, history_turn/2, open_moves/2]).
:- use_module('../../solve/match', [play_match/4, tally_count/3]).
:- use_module('../hooks', [hooks_must_apply/0, users_move/4, users_player/1]).
:- use_module('../interface', [drawing_positions/2, engine_of/2, position_of/2]).
:- use_module('../kernel', [engine_game/2, search/5, successors/3, won_by/3]).
:- use_module('../notation', [move_text/2, with_notation/2]).
:- use_module('../referee', [must_be_legal/2, must_be_open/1, no_move_and_no_winner/0]).
:- use_module('../rules', [team/3, to_move/2]).
:- use_module('../setup', [given_move/2, given_name/2, search_limits/3, with_history/3]).
:- use_module('../state', [history_position_text/2, state_fields/2]).
:- use_module('../tables', [cell_colour/3]).
:- use_module(solving, [must_be_solved/3]).
:- use_module(values, [move_values/4, solved_value/4, value_fields/2]).
:- use_module(general_search, [general_choice/3]).

/** <module> The computer's levels
*/

:- predicate_options(period5_best/3, 2,
                     [ time(positive_integer), depth(between(1, 64)),
                       pass_to(period5_setup:with_history/3, 1)
                     ]).
:- predicate_options(period5_match/4, 3,
                     [ games(positive_integer), max_plies(positive_integer),
                       time(positive_integer), depth(between(1, 64)),
                       pass_to(period5_setup:with_history/3, 1)
                     ]).

%!  period5_levels(-Levels:list(atom)) is det.
%
%   `easy`, `hard`, `expert`, `perfect`, and the players that rule files have added.

period5_levels([easy, hard, expert, perfect|Added]) :-
    hooks_must_apply,
    findall(Name, users_player(Name), Added).

%!  playable_level(+History, +Given:text, -Level:atom) is det.
%
%   @error bad_input if there is no such level, or if it needs a solution that is not built.

playable_level(History, Given, Level) :-
    given_name(Given, Level),
    period5_levels(Levels),
    (   \+ memberchk(Level, Levels)
    ->  quoted(Level, Quoted),
        suggestion(Level, Levels, Suggestion),
        bad_input("~w is not a level. ~w", [Quoted, Suggestion])
    ;   Level == perfect
    ->  must_be_solved(History, "The perfect level", _)
    ;   true
    ).

%!  period5_best(+Level:atom, +Options:list, -Choice:dict) is det.
%
%   Choice has `move`, `level` and `position`. The expert takes time(Milliseconds) and depth(Plies)
%   and adds `score`, `depth` and `nodes`; the perfect level adds `value` and `plies`.
%
%   @error bad_input if the game is over.

period5_best(Given, Options, Choice) :-
    with_history(Options, History, best(Given, History, Options, Choice)).

best(Given, History, Options, Choice) :-
    playable_level(History, Given, Level),
    must_be_open(History),
    with_progress("Thinking", choice(Level, History, Options, Move, Details)),
    move_text(Move, Text),
    atom_string(Level, Name),
    history_position_text(History, Position),
    put_dict(_{move:Text, level:Name, position:Position}, Details, Choice).

%!  period5_match(+Square:atom, +Circle:atom, +Options:list, -Result:dict) is det.
%
%   Plays games(Count), 100 by default, between two levels. A game that reaches max_plies(Plies) is
%   a draw. Result counts the wins of `square` and `circle`, `draw` and `games`, and has the
%   `mean_plies` of a game.

period5_match(First, Second, Options, Result) :-
    ( may_share_threads(period5) -> Safe = Options ; Safe = [threads(1)|Options] ),
    with_history(Options, History,
                 ( maplist(playable_level(History), [First, Second], [Square, Circle]),
                   play_match(History, seated_move(Square, Circle, Options), Safe, Tally)
                 )),
    maplist(tally_count(Tally), [win(square), win(circle)], [Squares, Circles]),
    _{games:Games, mean_plies:Mean} :< Tally,
    Draws is Games - Squares - Circles,
    Result = _{square:Squares, circle:Circles, draw:Draws, games:Games, mean_plies:Mean}.

seated_move(Square, Circle, Options, Side, History, Move) :-
    ( Side == square -> Level = Square ; Level = Circle ),
    level_move(Level, History, Options, Move).

%!  level_move(+Level:atom, +History, +Options:list, -Move) is det.
%
%   The game must be open.

level_move(Level, History, Options, Move) :-
    choice(Level, History, Options, Move, _).

choice(easy, History, _, Move, _{}) :-
    !,
    open_moves(History, Moves),
    any_of(Moves, Move).
choice(hard, History, _, Move, _{}) :-
    !,
    engine_of(History, Engine),
    position_of(History, Position),
    engine_game(Engine, Game),
    held_colours(Game, Position, Held),
    successors(Engine, Position, Successors),
    to_move(Position, Side),
    any_of_the_lowest(greedy_rank(Engine, Side, Held), Successors, Move-_).
choice(expert, History, Options, Move, _{score:Score, depth:Depth, nodes:Nodes}) :-
    !,
    search_limits(Options, limits(64, 500), Limits),
    (   engine_of(History, c(Game, _))
    ->  position_of(History, Position),
        drawing_positions(History, Drawing),
        search(Game, Position, Drawing, Limits, choice(Move, Score, Depth, Nodes))
    ;   general_choice(History, Limits, choice(Move, Score, Depth, Nodes))
    ).
choice(perfect, History, _, Move, Fields) :-
    !,
    must_be_solved(History, "The perfect level", Solution),
    move_values(Solution, History, Values, _),
    Values = [_-Best|_],
    findall(Equal, member(Equal-Best, Values), Moves),
    (   Best == draw
    ->  any_of_the_lowest(trap_rank(Solution, History), Moves, Move)
    ;   any_of(Moves, Move)
    ),
    value_fields(Best, Fields).
choice(Name, History, _, Move, _{}) :-
    with_notation([], ( state_fields(History, State),
                        users_move(Name, State, legal_answer(History), Move)
                      )).

legal_answer(History, Answer, Move) :-
    given_move(Answer, Move),
    must_be_legal(History, Move).

any_of(Moves, Move) :-
    length(Moves, Count),
    ( Count > 0 -> true ; no_move_and_no_winner ),
    Index is random(Count),
    nth0(Index, Moves, Move).

any_of_the_lowest(Rank, Moves, Move) :-
    map_list_to_pairs(Rank, Moves, Ranked),
    keysort(Ranked, Sorted),
    ( group_pairs_by_key(Sorted, [_-Lowest|_]) -> true ; Lowest = [] ),
    any_of(Lowest, Move).

% A win; then more colours, as many, or fewer; and within those, a column of its own.
greedy_rank(Engine, Side, Held, Move-Next, Rank) :-
    (   won_by(Engine, Next, Side)
    ->  Rank = 0-0
    ;   engine_game(Engine, Game),
        change(Game, Held, Move, Change),
        memberchk(Change-Class, [gain-1, kept-2, lost-3]),
        ( shares_column(Held, Move) -> Rank = Class-1 ; Rank = Class-0 )
    ).

shares_column(Held, move(From, _-Column)) :-
    selectchk(From-_, Held, Others),
    memberchk((_-Column)-_, Others).

%!  colour_change(+Game, +Position, +Move, -Change) is det.
%
%   The different colours under the mover's pieces and the cube: `gain`, `kept` or `lost`.

colour_change(Game, Position, Move, Change) :-
    held_colours(Game, Position, Held),
    change(Game, Held, Move, Change).

held_colours(Game, Position, Held) :-
    to_move(Position, Side),
    team(Position, Side, Cells),
    findall(Cell-Colour, ( member(Cell, Cells), cell_colour(Game, Cell, Colour) ), Held).

change(Game, Held, Move, Change) :-
    (   Move = move(From, To),
        selectchk(From-_, Held, Others)
    ->  cell_colour(Game, To, Colour),
        different(Held, Before),
        different([To-Colour|Others], After),
        compare(Order, After, Before),
        memberchk(Order-Change, [(>)-gain, (=)-kept, (<)-lost])
    ;   Change = kept
    ).

different(Held, Count) :-
    sort(2, @<, Held, Different),
    length(Different, Count).

% The more replies lose, the better.
trap_rank(Solution, History, Move, Rank) :-
    advance(History, Move, Later),
    history_turn(History, Side),
    ( history_turn(Later, Side) -> Replies = [] ; open_moves(Later, Replies) ),
    include(loses(Solution, Later), Replies, Losing),
    length(Losing, Count),
    Rank is -Count.

loses(Solution, History, Move) :-
    solved_value(Solution, History, Move, loss(_)).
