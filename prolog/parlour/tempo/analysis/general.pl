:- module(tempo_general,
          [ general_answer/2            % +Question, +Model
          ]).
:- use_module(library(apply), [maplist/3, maplist/4, maplist/5]).
:- use_module(library(lists), [append/3, member/2, nth1/3, sum_list/2]).
:- use_module('../../core/io/cache', [cached/5]).
:- use_module('../../core/rules/engine', [engine/3]).
:- use_module('../../core/errors', [bad_input/2, error_text/2]).
:- use_module('../../core/rules/fingerprint', [rules_are_pure/1, rules_fingerprint/2]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../../core/io/output', [note_once/3]).
:- use_module('../../solve/graph',
              [graph_lengths/5, graph_means/4, graph_simulate/5, graph_value/3, solve_graph/4]).
:- use_module('../limits', [limit/2]).
:- use_module(graph_game, [canonical_position/3, planned_weights/5, watching/5, with_question/5]).
:- use_module(states, [fish_kinds/2, setup/2]).

/** <module> The figures of any rules, from the general solver

It answers the questions of kernel.pl where one pass cannot: when play comes back to a position, the
boat has a choice, or the positions do not fit the table for C. graph_game.pl describes the aims.

A task is `task(Aim, Numbers, Model)`, where Numbers is `floats` or `fractions`.
*/

:- set_prolog_flag(optimise, true).

% What a win of the boat counts beside one of the fish: less than the odds can show.
trifle(floats, Trifle) :- Trifle is 1 rdiv 10^11.
trifle(fractions, Trifle) :- Trifle is 1 rdiv 10^90.

%!  general_answer(+Question:compound, +Model:compound) is det.

general_answer(chances(Positions, Chances), Model) :-
    graph(task(figures, floats, Model), Positions, Graph, States),
    maplist(state_chances(Graph), States, Found),
    endless_if_any(Found, Chances).
general_answer(values(Positions, Values), Model) :-
    graph(task(fates, floats, Model), Positions, Graph, _),     % the larger, so refused sooner
    means(floats, Model, Positions, Chances, Rolls),
    kinds(Model, Kinds),
    maplist(freedom(Graph, Kinds), Positions, Freedom),
    maplist(value, Chances, Rolls, Freedom, Values).
general_answer(fractions(Position, Chances, Rolls), Model) :-
    means(fractions, Model, [Position], [Chances], [Rolls]).
general_answer(lengths(Position, Lengths), Model) :-
    graph(task(figures, floats, Model), [Position], Graph, [State]),
    limit(rolls, Most),
    graph_lengths(Graph, State, [most(Most)], Rows, Rest),
    findall(Ends, ( member(_-Row, Rows), by_outcome(Row, 0.0, Ends, _) ), Found),
    ( Rest < 1.0e-15 -> Lengths = Found ; append(Found, [later(Rest)], Lengths) ).
general_answer(tallies(Positions, Games, Tallies), Model) :-
    (   Positions == []
    ->  Tallies = []
    ;   graph(task(figures, floats, Model), Positions, Graph, States),
        graph_simulate(Graph, States, Games, [], Rows),
        maplist(tally, Rows, Tallies)
    ).
general_answer(best(Position, Moves, Weights), Model) :-
    graph(task(plan, floats, Model), [Position], Plan, _),
    kinds(Model, Kinds),
    planned_weights(Plan, Kinds, Position, Moves, Weights).

kinds(model(Game, _, _), Kinds) :-
    fish_kinds(Game, Kinds).

value(Chances, Rolls, Freedom, value(Chances, Rolls, Freedom)).

by_outcome(Row, Absent, [Boat, Fish, Tie], Endless) :-
    maplist(outcome_figure(Row, Absent), [win(boat), win(fish), draw, endless],
            [Boat, Fish, Tie, Endless]).

outcome_figure(Row, Absent, Outcome, Figure) :-
    ( memberchk(Outcome-Found, Row) -> Figure = Found ; Figure = Absent ).

state_chances(Graph, State, Ends-Endless) :-
    graph_value(Graph, State, odds(Odds)),
    by_outcome(Odds, 0.0, Ends, Endless).

endless_if_any(Found, Chances) :-
    (   member(_-Chance, Found), Chance > 0
    ->  findall([B, F, T, Endless], member([B, F, T]-Endless, Found), Chances)
    ;   findall(Ends, member(Ends-_, Found), Chances)
    ).

means(Numbers, Model, Positions, Chances, Rolls) :-
    graph(task(figures, Numbers, Model), Positions, Graph, States),
    graph_means(Graph, States, [], Rows),
    ( Numbers == floats -> Zero = 0.0 ; Zero = 0 ),
    maplist(chances_and_rolls(Zero), Rows, Found, Rolls),
    endless_if_any(Found, Chances).

chances_and_rolls(Zero, Row, Ends-Endless, Rolls) :-
    by_outcome(Row, mean(Zero, none), Means, mean(Endless, _)),
    maplist(arg(1), Means, Ends),
    maplist(share_of_rolls, Means, Rolls).

share_of_rolls(mean(Chance, Mean), Rolls) :-
    ( Mean == none -> Rolls = Chance ; Rolls is Chance * Mean ).

tally(Row, tally(Counts, Rolls)) :-
    by_outcome(Row, tally(0, 0), Ended, _),
    maplist(arg(1), Ended, Counts),
    maplist(arg(2), Ended, Rolls).

freedom(Graph, Kinds, Position, Freedom) :-
    findall(Chance,
            ( watched(Kinds, Position, State, Bit),
              graph_value(Graph, State, odds(Odds)),
              findall(Part, ( member(win(Bits)-Part, Odds), getbit(Bits, Bit) =:= 1 ), Parts),
              sum_list(Parts, Sum),
              Chance is min(1.0, float(Sum))
            ),
            Freedom).

watched(Kinds, Position, State, Bit) :-
    nth1(Fish, Kinds, _),
    watching(Kinds, Position, Fish, State, Bit).

% Graph holds the States of Positions. In C, one graph from all the setups serves nearly every
% question, and so is worth keeping. Prolog solves no more than it is asked.
graph(Task, Positions, Graph, States) :-
    Task = task(Aim, Numbers, Model),
    kinds(Model, Kinds),
    states(Aim, Kinds, Positions, States),
    cached(tempo, latest(Task), trie_new, Latest, [keep(16)]),
    (   with_mutex(tempo_general, trie_lookup(Latest, graph, Graph)),
        holds(Graph, States)
    ->  true
    ;   (   Numbers == floats,
            engine(tempo, table, c),
            Model = model(Game, _, _),
            findall(Setup, setup(Game, Setup), Starts)
        ;   Starts = Positions
        ),
        cached(tempo, graph(Task), solved(Task, Kinds, Starts), Graph, [keep(0)]),
        holds(Graph, States)
    ->  with_mutex(tempo_general, trie_update(Latest, graph, Graph))
    ).

states(Aim, Kinds, Positions, States) :-
    (   Aim == fates
    ->  findall(State, ( member(Position, Positions), watched(Kinds, Position, State, _) ), States)
    ;   maplist(canonical_position(Kinds), Positions, States)
    ).

holds(Graph, States) :-
    forall(member(State, States), graph_value(Graph, State, _)).

% Under a fixed policy, only a choice that is met shows that a plan is needed.
solved(Task, Kinds, Positions, Graph) :-
    Task = task(Aim, Numbers, Model),
    Model = model(_, Policy, _),
    (   ( Aim == plan ; Policy \== optimal ),
        catch(explored(Task, Kinds, none, Positions, Graph), tempo_needs_plan(Chooser),
              ( note_choice(Chooser, Policy), fail ))
    ->  true
    ;   graph(task(plan, Numbers, Model), Positions, Plan, _),
        explored(Task, Kinds, Plan, Positions, Graph)
    ).

note_choice(boat, _).
note_choice(fish, Policy) :-
    rules_fingerprint(tempo, Rules),
    note_once(choices(Rules), "parlour: a policy such as ~w chooses one fish. The other choices \c
                               that roll/5 offers the fish are made optimally.", [Policy]).

explored(Task, Kinds, Plan, Positions, Graph) :-
    Task = task(Purpose, Numbers, Model),
    ( Purpose == plan -> trifle(Numbers, Trifle), Aim = plan(Trifle) ; Aim = Purpose ),
    states(Purpose, Kinds, Positions, States),
    sort(States, Starts),
    ( Plan == none -> Planned = false ; Planned = true ),
    findall(Option, ( solver_option(Task, Option) ; keeping(Task-Planned, Option) ), Options),
    catch(with_question(Aim, Model, Kinds, Plan,
                        solve_graph(tempo_graph_game, Starts, Graph, Options)),
          Error,
          refuse(Error, Numbers)).

solver_option(_, chance(true)).
solver_option(_, pure(Pure)) :-
    truth(rules_are_pure(tempo), Pure).
solver_option(task(plan, _, _), players([boat, fish])).
solver_option(task(_, fractions, _), fractions(true)).
solver_option(task(_, Numbers, _), Option) :-
    (   Numbers == floats, engine(tempo, table, c)
    ->  limit(graph_states, Most),
        Option = max_states(Most)
    ;   limit(plain_loop, Most),
        Option = max_loop(Most)
    ).

keeping(Key, fingerprint(Fingerprint)) :-
    rules_are_pure(tempo),
    rules_fingerprint(tempo, Rules),
    variant_sha1(tempo(Rules, Key), Fingerprint).

refuse(game_fault(Kind, State, _), _) :-
    !,
    (   Kind = throws(_, Error),
        ( Error = tempo_needs_plan(_) ; Error = error(bad_input(_), _) )
    ->  throw(Error)
    ;   fault_text(Kind, Text),
        ( State = watch(_, Position) -> true ; Position = State ),
        bad_input("Tempo's rules, in ~q: ~w", [Position, Text])
    ).
refuse(error(game_too_large(Limit, _), _), Numbers) :-
    !,
    (   Limit = states(Most)
    ->  format(string(Size), "~D states", [Most])
    ;   Limit = loop(_)
    ->  limit(plain_loop, Most),
        format(string(Size), "~D states that all lead to each other", [Most])
    ;   Size = "half the free memory"
    ),
    (   Numbers == fractions
    ->  Way = " for fractions", Advice = ", or leave out the fractions"
    ;   engine(tempo, table, c)
    ->  Way = "", Advice = ""
    ;   Way = " without the C library", Advice = ", or build the library with ./run"
    ),
    bad_input("these rules need the general solver, and this game passes its limit~w: ~w. Use \c
               fewer fish or a shorter river~w.", [Way, Size, Advice]).
refuse(Error, _) :-
    throw(Error).

fault_text(loops(_), "they do not come to an answer. Do they loop?") :-
    !.
fault_text(throws(_, Error), Text) :-
    !,
    error_text(Error, Text).
fault_text(_, "they answer differently when they are asked again.").
