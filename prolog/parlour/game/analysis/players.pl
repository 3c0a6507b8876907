:- module(game_players,
          [ game_best/3,                % +Game, +Options, -Choice
            best/3,                     % +History, +Options, -Choice
            level_names/1,              % -Levels
            playable_levels/3,          % +History, +Options, -Levels
            seats/4,                    % +History, +Options, +Default, -Seats
            ready_player/4,             % +Level, +History, +Options, -Player
            player_move/4               % +Player, +History, +Options, -Move
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, last/2, list_to_set/2, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/output', [aside/1]).
:- use_module('../../core/runtime/progress', [with_progress/2]).
:- use_module('../../core/io/text', [fold_case/2, listed/3, quoted/2, suggestion/3, trimmed/2]).
:- use_module('../../solve/alpha_beta', [alpha_beta/4]).
:- use_module('../../solve/history', [history_state/2, history_turn/2]).
:- use_module('../../solve/interface', [game_defines/2]).
:- use_module('../../solve/monte_carlo', [random_move/3, tree_search/4]).
:- use_module('../setup', [history_module/2, with_game/4]).
:- use_module('../state', [naming_faults/2]).
:- use_module('../views', [node_move_text/3]).
:- use_module(solution, [value_fields/3]).
:- use_module(solving, [roster/4, solution/3, solution_within/4, trusted/3]).
:- use_module(values, [search_limits/3, solved_values/3]).

/** <module> The computer's levels in a game file, and who sits where

A player is a level that is ready to move: `random`, `mcts`, `alphabeta` or perfect(Graph).
*/

:- predicate_options(game_best/3, 2,
                     [ level(atom), time(positive_integer), depth(positive_integer),
                       playouts(positive_integer), trust_canonical(boolean), set(any), moves(any),
                       seed(integer), threads(positive_integer)
                     ]).

%!  level_names(-Levels:list(atom)) is det.
%!  playable_levels(+History, +Options:list, -Levels:list(atom)) is det.
%
%   Weakest first. Playable are those that can move from here without a wait.

level_names([random, mcts, alphabeta, perfect]).

playable_levels(History, Options, Levels) :-
    level_names(Names),
    include(playable(History, Options), Names, Levels).

playable(History, Options, Level) :-
    (   Level == alphabeta
    ->  history_module(History, Module),
        game_defines(Module, evaluate/3)
    ;   Level == perfect
    ->  solution_within(moment, History, Options, _)
    ;   true
    ).

strongest_level(History, Options, Level) :-
    playable_levels(History, Options, Levels),
    last(Levels, Level).

%!  ready_player(+Level:text, +History, +Options:list, -Player) is det.
%
%   Solves the game for the perfect level, if need be.
%
%   @error bad_input if there is no such level, or the game lacks what it needs.

ready_player(Given, History, Options, Player) :-
    level_names(Levels),
    known_name(Given, Levels, "a level", Level),
    (   Level == perfect
    ->  (   solution_within(moment, History, Options, Graph)
        ->  true
        ;   solution(History, Options, Graph)
        ),
        Player = perfect(Graph)
    ;   playable(History, Options, Level)
    ->  Player = Level
    ;   bad_input("The level alphabeta needs evaluate(State, Player, Score) in the game file. The \c
                   level mcts does not.", [])
    ).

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

%!  game_best(+Game, +Options:list, -Choice:dict) is det.
%!  best(+History, +Options:list, -Choice:dict) is det.
%
%   The `move` of level(Level), by default the strongest that needs no wait. Choice also has the
%   `level` and the `player`; the `value`, `plies` and `odds` if they are known; and the `score`,
%   `depth` and `nodes`, or the `share` and `playouts`, of a search. Chance moves at random.
%
%   @error bad_input if the game is over.

game_best(Game, Options, Choice) :-
    with_game(Game, Options, History, best(History, Options, Found)),
    Choice = Found.

best(History, Options, Choice) :-
    ( history_turn(History, Mover) -> true ; bad_input("The game is over.", []) ),
    (   Mover == chance
    ->  Player = chance
    ;   ( option(level(Level), Options) -> true ; strongest_level(History, Options, Level) ),
        ready_player(Level, History, Options, Player)
    ),
    with_progress("Thinking", aside(choice(Player, History, Options, Move, Details))),
    history_state(History, Node),
    node_move_text(Node, Move, Text),
    functor(Player, Kind, _),
    maplist(atom_string, [Kind, Mover], [Name, Turn]),
    value_fields(Mover, unknown, Unknown),
    ( Kind == perfect -> trusted(History, Options, Trusted) ; Trusted = false ),
    naming_faults([History], Faults),
    Own = _{move:Text, level:Name, player:Turn, trusted:Trusted, show_faults:Faults},
    Choice = Unknown.put(Details).put(Own).

%!  player_move(+Player, +History, +Options:list, -Move) is det.

player_move(Player, History, Options, Move) :-
    aside(choice(Player, History, Options, Move, _)).

choice(Player, History, _, Move, _{}) :-
    memberchk(Player, [random, chance]),
    !,
    history_state(History, Node),
    random_move(game_interface, Node, Move).
choice(mcts, History, Options, Move, _{share:Share, playouts:Playouts}) :-
    (   option(playouts(Most), Options)
    ->  must_be(positive_integer, Most),
        search_limits(Options, [], Given),
        Limits = [playouts(Most)|Given]
    ;   search_limits(Options, [], Given),
        append(Given, [time(500)], Limits)
    ),
    history_state(History, Node),
    tree_search(game_interface, Node, Limits, choice(Move, Share, Playouts)).
choice(alphabeta, History, Options, Move, _{score:Score, depth:Depth, nodes:Nodes}) :-
    search_limits(Options, [time(500)], Limits),
    history_state(History, Node),
    alpha_beta(game_interface, Node, Limits, choice(Move, Found, Depth, Nodes)),
    ( integer(Found) -> Score = Found ; Score is float(Found) ).
choice(perfect(Graph), History, _, Move, Fields) :-
    solved_values(Graph, History, Values),
    Values = [First-Best|_],
    (   Best = odds(_)
    ->  Move = First                    % one that is only as good may never end the game
    ;   findall(Equal, member(Equal-Best, Values), Moves),
        length(Moves, Count),
        Place is random(Count),
        length(Skipped, Place),
        once(append(Skipped, [Move|_], Moves))
    ),
    history_turn(History, Mover),
    value_fields(Mover, Best, Fields).

%!  seats(+History, +Options:list, +Default:list(atom), -Seats:list(pair)) is det.
%
%   Player-Who for each player, from players(Given): a list, or text with commas, of `human` and
%   levels in the order of the first moves, or of `Name=Who`. Those who are left get the Default of
%   their place, or else its last; there `strongest` stands for that level. Where Default seats no
%   person, one level alone plays every seat. Each newcomer(Name) of Options is a player too.

seats(History, Options, Default, Seats) :-
    roster(History, Options, Known, _),
    findall(Name, member(newcomer(Name), Options), Newcomers),
    append(Known, Newcomers, Everyone),
    list_to_set(Everyone, Players),
    findall(Player-_, member(Player, Players), Seats),
    ( option(players(Given), Options) -> seat_words(Given, Words) ; Words = [] ),
    foldl(take_seat(Seats), Words, Seats, _),
    (   Words = [Word], \+ sub_string(Word, _, _, _, "="), \+ memberchk(human, Default)
    ->  Seats = [_-Only|_],
        Others = [Only]
    ;   Others = Default
    ),
    foldl(default_seat(History, Options), Seats, Others, _).

seat_words(Given, Words) :-
    (   is_list(Given)
    ->  findall(Word, ( member(Item, Given), format(string(Word), "~w", [Item]) ), Words)
    ;   split_string(Given, ",", " ", Parts),
        findall(Word,
                ( member(Part, Parts),
                  ( sub_string(Part, _, _, _, "=") -> Word = Part
                  ; split_string(Part, " ", "", Some), member(Word, Some), Word \== ""
                  )
                ),
                Words)
    ).

take_seat(Seats, Word, Free, Left) :-
    level_names(Levels),
    findall(Player, member(Player-_, Seats), Players),
    (   split_string(Word, "=", " ", [Name, Typed])
    ->  known_name(Name, Players, "a player of this game", Player),
        memberchk(Player-Seat, Seats),
        Left = Free
    ;   Typed = Word,
        append(_, [_-Seat|Left], Free),
        var(Seat)
    ->  true
    ;   listed(Players, and, Listed),
        bad_input("There are more levels than players, who are ~w.", [Listed])
    ),
    known_name(Typed, [human|Levels], "human or a level", Who),
    ( Seat = Who -> true ; bad_input("~w is given two seats.", [Name]) ).

default_seat(History, Options, _-Who, [Usual|Others], Left) :-
    ( Others == [] -> Left = [Usual] ; Left = Others ),
    (   nonvar(Who) -> true
    ;   Usual == strongest -> strongest_level(History, Options, Who)
    ;   Who = Usual
    ).
