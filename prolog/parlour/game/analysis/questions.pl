:- module(game_questions,
          [ analyse/4,                  % +Effort, +History, +Options, -Analysis
            review/4,                   % +Effort, +History, +Options, -Replay
            best_move/3,                % +History, +Options, -Choice
            game_compare/3,             % +Games, +Options, -Columns
            proved/3,                   % +History, +Options, -Proof
            summary/3,                  % +History, +Options, -Solution
            state_dict/3,               % +History, +Options, -State
            perft/4,                    % +Plies, +History, +Options, -Nodes
            asked_apart/4               % +Game, +Options, +Question, -Answer
          ]).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, member/2, reverse/2, sum_list/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../../analysis/analyse', [analysis/4, replay/4]).
:- use_module('../../analysis/best', [best/4]).
:- use_module('../../analysis/compare', [columns/3, under_each/3]).
:- use_module('../../analysis/values',
              [result_fields/2, search_limits/3, step_fields/2, turn_name/2, value_fields/2]).
:- use_module('../../core/errors', [bad_input/2, note/2]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../../core/runtime/progress', [with_progress/2]).
:- use_module('../../solve/graph', [graph_property/2]).
:- use_module('../../solve/history',
              [history_start/2, history_state/2, history_steps/2, history_turn/2]).
:- use_module('../../solve/interface', [weighted_moves/3]).
:- use_module('../../solve/search', [count_sequences/4]).
:- use_module('../faults', [view_faults/3]).
:- use_module('../file', [game_name/2]).
:- use_module('../interface', [node_module/2, node_secrets/2]).
:- use_module('../process/apart', [apart/2]).
:- use_module('../setup', [has_secrets/1, with_game/4]).
:- use_module('../views', [node_choices/2, node_drawing/2, sight_fields/2, whole_sight/2]).
:- autoload(parlour('game/hidden/knowledge'), [concealed_fields/3]).
:- autoload(parlour('game/hidden/questions'), [hidden_analysis/3, hidden_best/3, hidden_review/3]).
:- autoload(parlour('game/analysis/plain_perft'), [plain_perft/3]).
:- autoload(parlour('game/analysis/fixed_seats'), [seated_solution/4, seated_summary/5]).
:- autoload(parlour('game/analysis/readiness'), [make_ready/3, readiness/3]).
:- use_module(players, [ready_level/4, strongest_level/3]).
:- use_module(solving, [sides/4, solution_within/4, trusted/3]).
:- use_module(summary, [solution_summary/3]).
:- autoload(parlour('game/analysis/proving'), [proof/3, proof_options/3, proved_move/4]).

/** <module> The questions that are asked of a game file

For those of analysis/, this chooses the source of the values, and adds three fields to each answer:
whether a solution took canonical/2 on trust (`trusted`), the `bound` on its error, and what went
wrong in naming the moves (`show_faults`). A game with secrets has answers of its own, in hidden/.
*/

%!  analyse(+Effort:oneof([quick,thorough]), +History, +Options:list, -Analysis:dict) is det.
%!  review(+Effort:oneof([quick,thorough]), +History, +Options:list, -Replay:dict) is det.
%
%   The game is solved if it is not too large for Effort. time(Milliseconds) or depth(Plies) ask
%   for a search, unless the solution is quick. Under players(Who), the analysis has the values of
%   seated_solution/4.

analyse(_, History, Options, Analysis) :-
    has_secrets(History),
    !,
    hidden_analysis(History, Options, Analysis).
analyse(_, History, Options, Analysis) :-
    option(players(_), Options),
    !,
    seated_solution(History, Options, Seats, Graph),
    analysis(graph(Graph), History, [], Answer),
    with_caveats(graph(Graph), History, Options, [History], Answer, Whole),
    seated_summary(History, Seats, Graph, Whole, Analysis).
analyse(Effort, History, Options, Analysis) :-
    source(Effort, History, Options, [time(500)], Source),
    analysis(Source, History, [], Answer),
    with_caveats(Source, History, Options, [History], Answer, Analysis).

review(_, History, Options, Replay) :-
    has_secrets(History),
    !,
    hidden_review(History, Options, Replay).
review(Effort, History, Options, Replay) :-
    history_start(History, Opening),
    source(Effort, Opening, Options, [time(100), least_depth(4)], Source),
    truth(is_puzzle(History, Options, Source), Puzzle),
    replay(Source, History, [puzzle(Puzzle)], Answer),
    history_steps(History, Steps),
    pairs_keys(Steps, Earlier),
    with_caveats(Source, History, Options, Earlier, Answer, Replay).

% One side is sure to make every move, so the length of a win is all that it can do better.
is_puzzle(_, _, graph(Graph)) :-
    graph_property(Graph, players([_])).
is_puzzle(History, Options, search(Limits)) :-
    option(alone(true), Limits),
    sides(History, Options, _, false).

source(Effort, History, Options, Default, Source) :-
    search_limits(Options, [], Given),
    ( Given == [] -> Allowed = Effort, Limits = Default ; Allowed = quick, Limits = Given ),
    (   solution_within(Allowed, History, Options, Graph) -> Source = graph(Graph)
    ;   sides(History, Options, Sides, _), Sides \= [_, _, _|_]
    ->  proof_options(History, Sides, Known),
        append(Limits, Known, Searching),
        Source = search(Searching)
    ;   forall(Effort == thorough,
               note("parlour: with three sides no move is simply the best, so none has a value. \c
                     analyse --players values the moves against fixed players.", [])),
        Source = none
    ).

% Named has the histories whose moves the answer names.
with_caveats(Source, History, Options, Named, Answer, Whole) :-
    (   Source = graph(Graph)
    ->  trusted(History, Options, Trusted),
        graph_property(Graph, bound(Bound))
    ;   Trusted-Bound = false-null
    ),
    maplist(history_state, Named, Nodes),
    maplist(node_drawing, Nodes, Drawn),
    view_faults(Drawn, show_move/2, Faults),
    put_dict(_{trusted:Trusted, bound:Bound, show_faults:Faults}, Answer, Whole).

%!  best_move(+History, +Options:list, -Choice:dict) is det.
%
%   The move of level(Name), by default the strongest that needs no wait. That is `perfect` also
%   where a search proves a win or a draw in half of the time. Chance moves at random. A lone
%   player's puzzle is worth a wait, unless the options limit the search or say effort(quick).
%
%   @error bad_input if the game is over.

best_move(History, Options, Choice) :-
    has_secrets(History),
    history_turn(History, Mover),
    Mover \== chance,
    !,
    hidden_best(History, Options, Choice).
best_move(History, Options, Choice) :-
    ( history_turn(History, Mover) -> true ; bad_input("The game is over.", []) ),
    (   Mover == chance
    ->  Level-Limits = level(chance, random)-Options
    ;   option(level(Name), Options)
    ->  ready_level(History, Options, Name, Level),
        Limits = Options
    ;   puzzle_solution(History, Options, Graph)
    ->  Level-Limits = level(perfect, perfect(graph(Graph)))-Options
    ;   hint_level(History, Options, Level, Limits)
    ),
    best(Level, History, Limits, Answer),
    value_fields(unknown, Unknown),
    ( Level = level(_, perfect(Source)) -> true ; Source = none ),
    with_caveats(Source, History, Options, [History], Unknown.put(Answer), Choice).

% Random games hardly ever solve a puzzle, so a search has nothing to go by, and its hints wander.
puzzle_solution(History, Options, Graph) :-
    \+ ( member(Limit, [effort(quick), time(_), depth(_), playouts(_)]), option(Limit, Options) ),
    sides(History, Options, [_], false),
    history_start(History, Opening),
    solution_within(thorough, Opening, Options, Graph).

% Limits has what the proof leaves of the time. A depth or a number of playouts asks for a move that
% does not depend on the clock, so then no proof is tried.
hint_level(History, Options, Level, Limits) :-
    strongest_level(History, Options, Name),
    (   Name \== perfect,
        \+ option(playouts(_), Options),
        search_limits(Options, [time(500)], [time(Time)]),
        sides(History, Options, Sides, false),
        Sides \= [_, _, _|_]
    ->  get_time(Began),
        ignore(with_progress("Thinking", proved_move(History, Time, Move, Value))),
        get_time(Now),
        Left is max(1 + Time // 3, Time - round((Now - Began) * 1000)),
        Limits = [time(Left)|Options]
    ;   Limits = Options
    ),
    (   nonvar(Move)
    ->  Level = level(perfect, proved(Move, Value))
    ;   ready_level(History, Options, Name, Level)
    ).

%!  proved(+History, +Options:list, -Proof:dict) is det.
%
%   As proof/3 of proving.pl, which is loaded when it is first needed.

proved(History, Options, Proof) :-
    (   has_secrets(History)
    ->  bad_input("prove is for games in which nothing is hidden and players take turns. In this \c
                   one, solve finds an equilibrium and proves its bound.", [])
    ;   proof(History, Options, Proof)
    ).

%!  game_compare(+Games:list, +Options:list, -Columns:list(dict)) is det.
%
%   game_solve/3 of several games, or of one game without the options' settings and with them.
%   Each column also names its `rules`.

game_compare(Games, Options, Columns) :-
    must_be(list, Games),
    compared(Games, Options, Pairs),
    findall(rules(Label, game_questions:asked_apart(Game, Own)), member(Label-Game-Own, Pairs),
            Sets),
    % All are tried before any is solved.
    under_each(Sets, perft(0), _),
    columns(Sets, summary, Columns).

compared(Games, Options, Pairs) :-
    Games = [_, _|_],
    !,
    findall(Game-Game-Options, member(Game, Games), Pairs).
compared([Game], Options, [default-Game-Plain, Label-Game-Options]) :-
    findall(Text, ( member(set(Given), Options), format(atom(Text), "~w", [Given]) ), [Last|Texts]),
    !,
    reverse([Last|Texts], InOrder),
    atomic_list_concat(InOrder, ', ', Label),
    exclude(subsumes_term(set(_)), Options, Plain).
compared(_, _, _) :-
    bad_input("Give two or more game files to compare, or one and the --set that changes it.", []).

%!  asked_apart(+Game, +Options:list, +Question:callable, -Answer) is det.
%
%   call(Question, History, Options, Answer), in the game's own process. That has not loaded the
%   caller, so Question is called in this module.

asked_apart(Game, Options, Question, Answer) :-
    Ask = call(game_questions:Question, History, Options, Answer),
    apart(Game, with_game(Game, Options, History, Ask)).

%!  summary(+History, +Options:list, -Solution:dict) is det.
%
%   As solution_summary/3 of summary.pl, for asked_apart/4.

summary(History, Options, Summary) :-
    solution_summary(History, Options, Summary).

%!  state_dict(+History, +Options:list, -State:dict) is det.
%
%   State has the game's `name`, the moves `played`, the `state` with its `text` and `grid`, whose
%   `turn` it is, the legal `moves` and their `choices`, the `result` and the `winner`.
%   `show_faults` says why any part of the drawing is missing. Until a game with secrets is over,
%   it has only what the player to move knows, unless there is the option reveal(true).

state_dict(History, Options, Dict) :-
    history_state(History, Node),
    node_module(Node, Module),
    game_name(Module, Name),
    turn_name(History, Turn),
    node_drawing(Node, Own-Open),
    (   has_secrets(History), history_turn(History, Player), \+ option(reveal(true), Options)
    ->  Sight = Own,
        concealed_fields(History, Player, Past)
    ;   whole_sight(Node, Sight),
        history_steps(History, Steps),
        maplist(step_fields, Steps, Played),
        Past = _{played:Played}
    ),
    sight_fields(Sight, Drawing),
    node_choices(Node, Choices),
    maplist(arg(1), Choices, Moves),
    ( Turn == "chance" -> weighted_moves(game_interface, Node, Weighted) ; Weighted = [] ),
    maplist(choice_dict(Weighted), Choices, Dicts),
    view_faults([Sight-Open], _, Faults),
    result_fields(History, Result),
    ( node_secrets(Node, Kind) -> atom_string(Kind, Secrets) ; Secrets = null ),
    Fields = _{ name:Name, turn:Turn, moves:Moves, choices:Dicts, show_faults:Faults,
                secrets:Secrets
              },
    Dict = Fields.put(Result).put(Past).put(Drawing).

choice_dict(Weighted, choice(Text, Cells, Move), _{move:Text, cells:Pairs, chance:Chance}) :-
    findall([Row, Column],
            ( member(Row-Column, Cells), term_variables(Row-Column, Any), maplist(=(null), Any) ),
            Pairs),
    (   memberchk(Weight-Move, Weighted)
    ->  findall(Each, member(Each-_, Weighted), Weights),
        sum_list(Weights, Total),
        Chance is float(Weight rdiv Total)
    ;   Chance = null
    ).

%!  perft(+Plies:nonneg, +History, +Options:list, -Nodes:nonneg) is det.
%
%   Counts the sequences of exactly that many legal moves.

perft(Plies, History, _, Nodes) :-
    must_be(between(0, 1000), Plies),
    history_state(History, Node),
    with_progress("Counting", (   count_sequences(game_interface, Node, Plies, Nodes)
                              ->  true
                              ;   plain_perft(Node, Plies, Nodes)
                              )).
