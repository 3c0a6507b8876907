% Period 5 forced through the general solver, beside its own solver.
:- module(period5_both_solvers,
          [ disagreements/4             % +Engine, +Start, -States, -Wrong
          ]).
:- use_module('../../../prolog/parlour/period5/analysis/solution').
:- use_module('../../../prolog/parlour/period5/interface', []).
:- use_module('../../../prolog/parlour/period5/kernel').
:- use_module('../../../prolog/parlour/solve/graph').
:- use_module(solution_support).

% Engine makes the moves. Wrong has each of the States, barred or not, whose two values differ.
disagreements(Engine, Start, States, Wrong) :-
    arg(1, Engine, Game),
    solution_build(Game, [], _),
    any_history(Game, History),
    solution(History, table(Lookup)),
    b_setval(both_solvers_engine, Engine),
    solve_graph(period5_both_solvers, [Start], Graph, [pure(true)]),
    graph_property(Graph, states(States)),
    findall(Position,
            ( graph_state(Graph, Position),
              graph_value(Graph, Position, Value),
              \+ call(Lookup, Position-Engine, Value)
            ),
            Wrong).

% A graph cannot store the kernel's handle, so here a state is the position without its engine.
:- public result/2, turn/2, move/3.

result(Position, Result) :-
    b_getval(both_solvers_engine, Engine),
    period5_interface:result(Position-Engine, Result).

turn(Position, Side) :-
    period5_interface:turn(Position-_, Side).

move(Position, Move, Next) :-
    b_getval(both_solvers_engine, Engine),
    period5_interface:move(Position-Engine, Move, Next-_).
