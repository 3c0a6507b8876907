:- module(game_study_effort,
          [ state_limit/3,              % +History, +Options, -States
            game_cost/2,                % +History, -Cost
            sample_size/3               % +Costs, +Options, -Size
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(library(option), [option/2]).
:- use_module('../../compile/compiled', [compilation/2]).
:- use_module('../../core/io/output', [aside/1]).
:- use_module('../../core/runtime/settings', [uses_kernels/0, with_settings/2]).
:- use_module('../../solve/history', [history_state/2]).
:- use_module('../../solve/interface', [legal_moves/3, next_state/4, random_move/3]).
:- use_module('../interface', [node_row/2, node_state/2]).
:- use_module('../purity', [rules_program/2]).
:- use_module('../setup', [history_module/2]).

/** <module> How much work a row of a study gets by default

One game's move costs a thousand times another's, so no fixed number of states or games suits both.
A few moves measure the cost. They count Prolog's inferences and not time, so that a study
gives the same rows on any machine.
*/

% In inferences, of which Prolog makes 10 to 20 million in a second.
budget(Work, Options, Budget) :-
    memberchk(Work-Whole, [solving-300 000 000, playing-150 000 000]),
    scaled(Options, Whole, Budget).

% A quick study gets a tenth of the work, so that it takes seconds even in a browser.
scaled(Options, Usual, Amount) :-
    ( option(quick(true), Options) -> Amount is Usual // 10 ; Amount = Usual ).

% A trial game that has not ended by then is taken to last as long as any may.
trial_plies(1000).
longest(20 000).

%!  state_limit(+History, +Options:list, -States:positive_integer) is det.
%
%   A game with more states is simulated. The option program(Program) saves finding that again.

state_limit(History, Options, States) :-
    trial(History, 1, middle_move, 4, _, _, Inferences),
    ply_cost(History, Options, Inferences, 200, Cost),
    budget(solving, Options, Budget),
    ( uses_kernels -> Most = 2 500 000 ; Most = 50 000 ),
    (   member(States, [2 500 000, 1 000 000, 250 000, 50 000, 10 000]),
        States =< Most,
        States * Cost =< Budget
    ->  true
    ;   scaled(Options, 2000, States)
    ).

%!  game_cost(+History, -Cost:compound) is det.
%
%   Cost is cost(Plies, Playout, Choices) of a random game, where Playout is in inferences.

game_cost(History, cost(Plies, Playout, Choices)) :-
    trial_plies(Most),
    with_settings([seed(0)], trial(History, 3, random_move, Most, Seen, Chosen, Inferences)),
    ply_cost(History, [], Inferences, 0, Cost),
    ( Seen > 0.9 * Most -> longest(Plies) ; Plies is max(1, Seen) ),
    Playout is Plies * Cost,
    Choices is Plies * Chosen / max(1, Seen).

%!  sample_size(+Costs:list, +Options:list, -Size:dict) is det.
%
%   One Size serves all the rows that are simulated, so that they can be compared. It has how many
%   games there is time for in `random` play, with a `search` in every seat, and to measure `skill`;
%   the `playouts` of that search; and the plies after which a game is given up, as `longest`.

sample_size(Costs, Options, Size) :-
    aggregate_all(r(max(Plies), max(Playout), max(Playout * Choices)),
                  member(cost(Plies, Playout, Choices), Costs), r(Length, Game, Moves)),
    budget(playing, Options, Budget),
    ( option(quick(true), Options) -> Fewest = 10 ; Fewest = 50 ),
    fitting([100 000, 10 000, 1000, 200, 50], Game, Budget, Fewest, Random),
    % A playout is half a game on average.
    Each is Moves / 2,
    (   option(playouts(Playouts), Options)
    ->  fitting([1000, 400], Each * Playouts, Budget, 200, Search)
    ;   Moves =:= 0
    ->  Playouts-Search = 50-0          % there seems to be nothing to search for
    ;   % A weaker search, or fewer games, would show less of the gap than very many random games.
        fitting([200, 100, 50], Each * 400, Budget, 20, Playouts),
        ( Playouts < 50 -> Search = 0 ; fitting([1000], Each * Playouts, Budget, 400, Search) )
    ),
    (   Search =:= 0
    ->  fitting([400, 200, 100], Each * Playouts / 2, Budget, 40, Wanted),
        fitting([Wanted], Each * Playouts / 2, 4 * Budget, 0, Skill)
    ;   option(games(Games), Options), \+ option(players(_), Options)
    ->  Skill is max(2, Games // 2)
    ;   Skill is Search // 2
    ),
    longest(Limit),
    scaled(Options, Limit, Most),
    Longest is min(Most, 1000 * ceiling(Length / 50)),
    Size = _{random:Random, search:Search, skill:Skill, playouts:Playouts, longest:Longest}.

fitting(Counts, Cost, Budget, Least, Count) :-
    ( member(Count, Counts), Count * Cost =< Budget -> true ; Count = Least ).

:- meta_predicate trial(+, +, 3, +, -, -, -), visit(+, 3, +, -).

% The mean plies and choices of some games, and the inferences of a ply. For those the rules are
% asked again without their guards, when all that they need has been loaded.
trial(History, Games, Pick, Longest, Plies, Choices, Inferences) :-
    history_state(History, Start),
    findall(Step, ( between(1, Games, _), visit(Start, Pick, Longest, Step) ), Steps),
    history_module(History, Module),
    aside(( statistics(inferences, Before),
            forall(( member(State-_, Steps), \+ Module:result(State, _), any_move(Module, State) ),
                   true),
            statistics(inferences, After)
          )),
    length(Steps, Count),
    aggregate_all(count, member(_-choice, Steps), Chosen),
    Plies is Count / Games,
    Choices is Chosen / Games,
    Inferences is (After - Before) / max(1, Count).

any_move(Module, State) :-
    once(Module:turn(State, Turn)),
    ( is_list(Turn) -> maplist(Module:choice(State), Turn, Move) ; true ),
    Module:move(State, Move, _).

visit(Node, Pick, Left, Step) :-
    node_row(Node, turn(Side, Edges)),
    (   node_state(Node, State),
        ( Side \== chance, Edges = [_, _|_] -> Step = State-choice ; Step = State-forced )
    ;   Left > 1,
        call(Pick, game_interface, Node, Move),
        next_state(game_interface, Node, Move, Next),
        Fewer is Left - 1,
        visit(Next, Pick, Fewer, Step)
    ).

% To seed the random numbers would take longer than this whole trial.
middle_move(Game, Node, Move) :-
    legal_moves(Game, Node, Moves),
    length(Moves, Count),
    Middle is Count // 2,
    nth0(Middle, Moves, Move).

searches_in_c(History) :-
    history_state(History, Node),
    game_interface:search_rules(Node, _).

% What a ply costs, if the bare rules make so many Inferences. Only rules that make more than Cheap
% are worth waiting for the compiler, to see if it takes them. To switch it off changes no row.
ply_cost(History, Options, Inferences, Cheap, Cost) :-
    history_module(History, Module),
    ( option(program(Program), Options) -> true ; rules_program(Module, Program) ),
    (   ( Program == none ; \+ uses_kernels ; Cheap =:= 0, \+ searches_in_c(History) )
    ->  Cost is 1000 + 3 * Inferences   % each call is guarded, and may be made twice
    ;   Inferences > Cheap,
        compilation(Program, Outcome),
        \+ memberchk(Outcome, [compiled(_, _, _), unable(off)])
    ->  Cost is 60 + 2 * Inferences
    ;   Cost is 1 + Inferences / 20
    ).
