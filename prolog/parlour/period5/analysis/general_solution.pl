:- module(period5_general_solution,
          [ kept_solution/2,            % +History, -Graph
            general_solve/3,            % +History, +Options, -Graph
            general_file/2,             % +Graph, -File
            general_value/3,            % +Graph, +State, -Solved
            general_tally/3,            % +Graph, -Counts, -States
            general_check/3             % +Graph, +Sample, -Result
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3]).
:- use_module(library(option), [option/2]).
:- use_module(library(solution_sequences), [call_nth/2]).
:- use_module('../../analysis/values', [move_values/3, seen_by/3, state_value/3]).
:- use_module('../../core/io/cache', [stored/4]).
:- use_module('../../core/errors', [bad_input/2, note/2]).
:- use_module('../../core/rules/fingerprint', [rules_are_pure/1, rules_fingerprint/2]).
:- use_module('../../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../../solve/graph',
              [graph_property/2, graph_state/2, graph_value/3, kept_graph/4, solve_graph/4]).
:- use_module('../../solve/graph_files', [graph_file/4]).
:- use_module('../../solve/interface', [state_turn/3]).
:- use_module('../interface',
              [engine_of/2, fault_text/2, history_from/3, record_of/3, rules_program/1]).
:- use_module('../kernel', [why_no_kernel/2]).
:- use_module('../notation', [move_text/2]).
:- use_module('../tables', [start_position/2]).

/** <module> Solving rules that no kernel holds, by the solver that serves any game

The solution holds the positions that one start can reach, barred cells included. Like the kernel's,
it takes endless play as a draw.
*/

% With so many placements, a game fits only if its rules confine the pieces. A short try shows that.
max_placements(100 000 000).
trial_states(100 000).

%!  kept_solution(+History, -Graph) is semidet.
%
%   The cache has a solution that covers History: from the rule book's start, or from its own.

kept_solution(History, Graph) :-
    engine_of(History, prolog(Game)),
    start_position(Game, Usual),
    record_of(History, Own, _),
    graph_options(Options),
    ( Start = Usual ; Own \== Usual, Start = Own ),
    kept_graph(period5_interface, [Start-prolog(Game)], Graph, Options),
    graph_value(Graph, Own-prolog(Game), _),
    !.

graph_options([players([square, circle])|Kept]) :-
    (   rules_are_pure(period5)
    ->  rules_fingerprint(period5, Rules),
        Kept = [pure(true), fingerprint(Rules)]
    ;   Kept = [pure(false)]
    ).

%!  general_solve(+History, +Options:list, -Graph) is det.
%
%   Solves from the start of History.
%
%   @error bad_input, with the count reached and what still works, if the game is too large. Its
%   context is then `too_large`.

general_solve(History, Options, Graph) :-
    engine_of(History, prolog(Game)),
    record_of(History, Start, _),
    graph_options(Keeping),
    placements(Game, Start, Placements),
    (   option(max_states(Most), Options)
    ->  must_be(positive_integer, Most),
        Limits = [max_states(Most)]
    ;   max_placements(Many), Placements > Many
    ->  trial_states(Most),
        Limits = [max_states(Most)]
    ;   Limits = []
    ),
    State = Start-prolog(Game),
    forall(( option(force(true), Options), kept_file(State, Old) ), delete_file(Old)),
    append(Keeping, Limits, All),
    catch(explore(State, All, Graph), error(game_too_large(Limit, Reached), _),
          too_large(Game, Placements, Limit, Reached)),
    (   memberchk(fingerprint(_), Keeping)
    ->  true
    ;   note("parlour: the solution is not kept, because these rules may depend on more than \c
              their own clauses.", [])
    ).

%!  general_file(+Graph, -File:atom) is semidet.
%
%   Fails if the solution is not kept.

general_file(Graph, File) :-
    once(graph_state(Graph, Start)),
    kept_file(Start, File).

kept_file(Start, File) :-
    graph_options(Options),
    graph_file([Start], Options, _, File),
    exists_file(File).

explore(Start, Options, Graph) :-
    rules_program(Program),
    catch(solve_graph(period5_interface, [Start], Graph, [program(Program)|Options]),
          game_fault(Kind, _, Moves), refuse_fault(Kind, Moves)).

refuse_fault(Kind, Moves) :-
    fault_text(Kind, Why),
    maplist(move_text, Moves, Texts),
    ( Texts == [] -> Place = ["At the start"] ; Place = ["After"|Texts] ),
    atomic_list_concat(Place, ' ', Where),
    bad_input("This game cannot be solved. ~w: ~w", [Where, Why]).

placements(game(Size, _), position(Squares, Circles, _, _, _), Count) :-
    maplist(length, [Squares, Circles], [Own, Other]),
    Empty is Size * Size - Own - Other - 1,
    maplist(factorial, [Size * Size, Own, Other, Empty], [All, A, B, C]),
    Count is All // (A * B * C).

factorial(N, Product) :-
    ( N =:= 0 -> Product = 1 ; factorial(N - 1, Less), Product is N * Less ).

too_large(Game, Placements, Limit, Reached) :-
    why_no_kernel(Game, Reason),
    (   Limit = states(Most)
    ->  format(string(Passed), "~D positions, which --max-states raises", [Most])
    ;   Limit = memory(Bytes),
        format(string(Passed), "~D bytes of memory", [Bytes])
    ),
    format(string(Why),
           "This game is too large to solve. The general solver is needed because ~w, and \c
            after ~D positions it stopped at its limit of ~w. The pieces can be placed in ~D \c
            ways. Play, the expert level, and analyse, replay and puzzle by search still \c
            work, and a smaller game may fit: try --size 4, or a --position with fewer \c
            pieces.",
           [Reason, Reached, Passed, Placements]),
    throw(error(bad_input(Why), too_large)).

%!  general_value(+Graph, +State, -Solved) is det.
%
%   The look-up of a table/1 source.

general_value(Graph, State, Solved) :-
    (   graph_value(Graph, State, Found)
    ->  Solved = Found
    ;   bad_input("The rule book leads to a position that it did not reach when it was solved.", [])
    ).

%!  general_tally(+Graph, -Counts:list(pair), -States:positive_integer) is det.
%
%   Counts has Wins-Losses in 0, 1, 2... plies, for the side to move.

general_tally(Graph, Counts, States) :-
    graph_property(Graph, states(States)),
    once(graph_state(Graph, Start)),
    stored(period5, lengths(Start), tally(Graph), Counts).

tally(Graph, Counts) :-
    trie_new(Trie),
    with_progress("Counting",
                  forall(numbered_state(Graph, State, _),
                         ( stored_value(Graph, State, Value),
                           count(Trie, Value, Count),
                           succ(Count, More),
                           trie_update(Trie, Value, More)
                         ))),
    aggregate_all(max(Plies), ( Plies = 0 ; trie_gen(Trie, Met, _), Met =.. [_, Plies] ), Longest),
    findall(Wins-Losses,
            ( between(0, Longest, Plies),
              maplist(count(Trie), [win(Plies), loss(Plies)], [Wins, Losses])
            ),
            Counts).

count(Trie, Value, Count) :-
    ( trie_lookup(Trie, Value, Found) -> Count = Found ; Count = 0 ).

numbered_state(Graph, State, Number) :-
    graph_property(Graph, states(States)),
    call_nth(graph_state(Graph, State), Number),
    ( Number mod 1024 =:= 0 -> progress(Number, States) ; true ).

stored_value(Graph, State, Value) :-
    general_value(Graph, State, Solved),
    state_turn(period5_interface, State, Side),
    seen_by(Side, Solved, Value).

%!  general_check(+Graph, +Sample:nonneg, -Result) is det.
%
%   Checks so many positions, spread evenly through the solution, or all if Sample is 0. Result is
%   checked(Positions, Wrong, Example), as the kernel gives it.

general_check(Graph, Sample, checked(Checked, Wrong, First)) :-
    graph_property(Graph, states(States)),
    ( Sample =:= 0 -> Checked = States ; Checked is min(Sample, States) ),
    Offset is random(States),
    findall(Example,
            ( numbered_state(Graph, State, Number),
              (Number * Checked + Offset) mod States < Checked,
              wrong_value(Graph, State, Example)
            ),
            Examples),
    length(Examples, Wrong),
    ( Examples = [First|_] -> true ; First = none ).

wrong_value(Graph, Position-Engine, example(Position, Stored, Derived)) :-
    stored_value(Graph, Position-Engine, Stored),
    history_from(Engine, Position, History),
    (   move_values(table(period5_general_solution:general_value(Graph)), History, [_-Best|_])
    ->  Derived = Best
    ;   state_value(none, History, Derived)
    ),
    Stored \== Derived.
