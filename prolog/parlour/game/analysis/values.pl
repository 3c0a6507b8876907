:- module(game_values,
          [ game_analyse/3,             % +Game, +Options, -Analysis
            game_replay/3,              % +Game, +Options, -Replay
            analysis/4,                 % +Effort, +History, +Options, -Analysis
            replay/4,                   % +Effort, +History, +Options, -Replay
            solved_values/3,            % +Graph, +History, -Values
            search_limits/3             % +Options, +Default, -Limits
          ]).
:- use_module(library(apply), [foldl/5, include/3, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [list_to_set/2, member/2, selectchk/3]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [map_list_to_pairs/3, pairs_keys/2, pairs_values/2]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../../core/runtime/progress', [with_progress/2]).
:- use_module('../../solve/alpha_beta', [proved_values/5]).
:- use_module('../../solve/graph', [graph_moves/3, graph_property/2, graph_value/3]).
:- use_module('../../solve/history',
              [advance/3, history_result/2, history_state/2, history_turn/2, open_moves/2]).
:- use_module('../interface', [node_state/2]).
:- use_module('../notation', [state_text/2]).
:- use_module('../setup', [history_start/2, history_steps/2, with_game/4]).
:- use_module('../state', [naming_faults/2, result_fields/2]).
:- use_module('../views', [node_choices/2, node_move_text/3]).
:- use_module(solution, [value_fields/3]).
:- use_module(solving, [roster/4, solution_within/4, trusted/3]).

/** <module> The worth of each move, in one state or through a whole game

The source of the values is solution(Graph); search(Limits), which proves what it can; or
search(none), since among three choosers nothing is proved.
*/

:- predicate_options(game_analyse/3, 2,
                     [ time(positive_integer), depth(positive_integer),
                       max_states(positive_integer), trust_canonical(boolean), set(any), moves(any),
                       seed(integer), threads(positive_integer)
                     ]).
:- predicate_options(game_replay/3, 2, [pass_to(game_analyse/3, 2)]).

% A drawn game may go on for ever.
max_drawn_line(40).

%!  game_analyse(+Game, +Options:list, -Analysis:dict) is det.
%!  analysis(+Effort:atom, +History, +Options:list, -Analysis:dict) is det.
%
%   Analysis has the `position`, whose `turn` it is, its `value` and `plies` or its `odds`, the same
%   for each of its `moves`, best first, the `line` of best play and the `source` of it all. The
%   game is solved if it is not too large; time(Milliseconds) or depth(Plies) ask for a search.

game_analyse(Game, Options, Analysis) :-
    with_game(Game, Options, History, analysis(while, History, Options, Found)),
    Analysis = Found.

analysis(Effort, History, Options, Analysis) :-
    source(Effort, History, Options, [time(500)], Source),
    with_progress("Analysing", move_values(Source, History, Values, Depth)),
    history_state(History, Node),
    node_state(Node, State),
    state_text(State, Position),
    ( history_turn(History, Player) -> atom_string(Player, Turn) ; Player-Turn = []-null ),
    node_choices(Node, Choices),
    maplist(move_dict(Choices, Player), Values, Moves),
    state_value(Source, History, Values, Value),
    value_fields(Player, Value, Fields),
    best_line(Source, History, Values, Line),
    source_fields(Source, History, Options, Origin),
    result_fields(History, Result),
    naming_faults([History], Faults),
    Analysis = _{position:Position, turn:Turn, moves:Moves, line:Line, depth:Depth}
               .put(Fields).put(Origin).put(Result).put(show_faults, Faults).

source(Effort, History, Options, Default, Source) :-
    search_limits(Options, [], Given),
    ( Given == [] -> Allowed = Effort, Limits = Default ; Allowed = moment, Limits = Given ),
    (   solution_within(Allowed, History, Options, Graph)
    ->  Source = solution(Graph)
    ;   roster(History, Options, [_, _, _|_], _)
    ->  Source = search(none)
    ;   Source = search(Limits)
    ).

source_fields(solution(_), History, Options, _{source:"solution", trusted:Trusted}) :-
    trusted(History, Options, Trusted).
source_fields(search(_), _, _, _{source:"search", trusted:false}).

%!  search_limits(+Options:list, +Default:list, -Limits:list) is det.
%
%   Those of time(Milliseconds) and depth(Plies) that are given, or else Default.

search_limits(Options, Default, Limits) :-
    findall(Limit,
            ( member(Limit, [time(Most), depth(Most)]),
              option(Limit, Options),
              must_be(positive_integer, Most)
            ),
            Given),
    ( Given == [] -> Limits = Default ; Limits = Given ).

move_dict(Choices, Player, Move-Value, Dict) :-
    memberchk(choice(Text, _, Move), Choices),
    value_fields(Player, Value, Fields),
    put_dict(move, Fields, Text, Dict).

move_values(solution(Graph), History, Values, null) :-
    solved_values(Graph, History, Values).
move_values(search(Limits), History, Values, Depth) :-
    (   history_turn(History, Player), Player \== chance, Limits \== none
    ->  history_state(History, Node),
        proved_values(game_interface, Node, Limits, Proved, Depth),
        map_list_to_pairs(rank, Proved, Ranked),
        keysort(Ranked, Sorted),
        pairs_values(Sorted, InOrder),
        maplist(named_value(Player), InOrder, Values)
    ;   open_moves(History, Moves),
        findall(Move-unknown, member(Move, Moves), Values),
        Depth = 0
    ).

rank(_-win(Plies), 0-Plies).
rank(_-unknown, 1-0).
rank(_-draw, 2-0).
rank(_-loss(Plies), 3-Sooner) :- Sooner is -Plies.

% A search does not say who wins when the player loses, and value_fields/3 need not know.
named_value(Player, Move-Proved, Move-Value) :-
    (   Proved = win(Plies) -> Value = win(Player, Plies)
    ;   Proved = loss(Plies) -> Value = win(other(Player), Plies)
    ;   Value = Proved
    ).

%!  solved_values(+Graph, +History, -Values:list(pair)) is det.
%
%   Move-Value for each move, with the move itself counted. The first is perfect play.

solved_values(Graph, History, Values) :-
    history_state(History, Node),
    node_state(Node, State),
    graph_moves(Graph, State, Moves),
    maplist(counted_move, Moves, Repeated),
    list_to_set(Repeated, Values).

counted_move(move(Move, Next, After), (Move-Next)-Value) :-
    ( After = win(Name, Later) -> Plies is Later + 1, Value = win(Name, Plies) ; Value = After ).

state_value(solution(Graph), History, _, Value) :-
    history_state(History, Node),
    node_state(Node, State),
    graph_value(Graph, State, Value).
state_value(search(_), History, Values, Value) :-
    (   Values = [_-Best|_]
    ->  Value = Best
    ;   history_result(History, win(Name))
    ->  Value = win(Name, 0)
    ;   Value = draw
    ).

best_line(Source, History, Values, Line) :-
    (   Values = [Move-Value|_], Value \== unknown, \+ history_turn(History, chance)
    ->  (   Source = solution(Graph), graph_property(Graph, chance(false))
        ->  ( Value = win(_, Plies) -> true ; max_drawn_line(Plies) ),
            solved_line(Plies, Graph, History, Line)
        ;   history_state(History, Node),
            node_move_text(Node, Move, Text),
            Line = [Text]
        )
    ;   Line = []
    ).

solved_line(Plies, Graph, History, Line) :-
    (   Plies > 0,
        solved_values(Graph, History, [Move-_|_])
    ->  history_state(History, Node),
        node_move_text(Node, Move, Text),
        Line = [Text|Rest],
        advance(History, Move, Later),
        Left is Plies - 1,
        solved_line(Left, Graph, Later, Rest)
    ;   Line = []
    ).

%!  game_replay(+Game, +Options:list, -Replay:dict) is det.
%!  replay(+Effort:atom, +History, +Options:list, -Replay:dict) is det.
%
%   Judges each of the options' moves. Replay has the `result`, the `winner`, the `source`, a count
%   of `mistakes`, and `moves`, each with its `ply`, `player`, `move`, `value`, `plies`, `odds`,
%   whether it was a `mistake`, the `better` move and, with chance, its `cost`.

game_replay(Game, Options, Replay) :-
    with_game(Game, Options, History, replay(while, History, Options, Found)),
    Replay = Found.

replay(Effort, History, Options, Replay) :-
    history_start(History, Opening),
    source(Effort, Opening, Options, [time(100), depth(8)], Source),
    history_steps(History, Steps),
    with_progress("Reviewing", foldl(judged(Source), Steps, Moves, 1, _)),
    include(is_mistake, Moves, Mistakes),
    length(Mistakes, Count),
    source_fields(Source, History, Options, Origin),
    result_fields(History, Result),
    pairs_keys(Steps, Earlier),
    naming_faults(Earlier, Faults),
    Replay = _{moves:Moves, mistakes:Count, show_faults:Faults}.put(Origin).put(Result).

is_mistake(Move) :-
    get_dict(mistake, Move, true).

judged(Source, Before-Move, Dict, Ply, Next) :-
    move_values(Source, Before, Values, _),
    history_turn(Before, Player),
    history_state(Before, Node),
    node_choices(Node, Choices),
    memberchk(Move-Value, Values),
    Values = [Best-BestValue|_],
    cost(Source, Player, BestValue, Value, Cost),
    truth(mistake(Player, BestValue, Value, Cost), Mistake),
    ( Mistake == true -> memberchk(choice(Better, _, Best), Choices) ; Better = null ),
    move_dict(Choices, Player, Move-Value, Fields),
    atom_string(Player, Name),
    put_dict(_{ply:Ply, player:Name, mistake:Mistake, better:Better, cost:Cost}, Fields, Dict),
    Next is Ply + 1.

% Each of two players wants their own chance less the other's, which moves twice as far.
cost(Source, Player, Best, Played, Cost) :-
    (   Source = solution(Graph), Player \== chance, Best = odds(Most), Played = odds(Odds)
    ->  graph_property(Graph, players(Players)),
        selectchk(Player, Players, Others),
        maplist(aim(Player, Others), [Most, Odds], [Could, Did]),
        length(Players, Count),
        Cost is max(0.0, float(Could - Did) / Count)
    ;   Cost = null
    ).

aim(Player, Others, Odds, Aim) :-
    ( memberchk(win(Player)-Own, Odds) -> true ; Own = 0 ),
    ( Others = [Other], memberchk(win(Other)-Theirs, Odds) -> true ; Theirs = 0 ),
    Aim is Own - Theirs.

% A search may have missed a slower win, so it blames only a move that it has seen lose or draw.
mistake(Player, Best, Played, Cost) :-
    (   number(Cost)
    ->  Cost > 1.0e-8
    ;   Played \== unknown,
        maplist(standing(Player), [Best, Played], [Could, Did]),
        Did < Could,
        Best-Played \== unknown-draw
    ).

standing(Player, win(Name, _), Standing) :- ( Name == Player -> Standing = 1 ; Standing = -1 ).
standing(_, draw, 0).
standing(_, unknown, 0).
