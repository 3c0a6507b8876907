:- module(game_summary,
          [ solution_summary/3          % +History, +Options, -Solution
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2]).
:- autoload(parlour('analysis/distribution'), [distribution_fields/5]).
:- use_module('../../analysis/statistics', [quantile/3]).
:- use_module('../../analysis/values',
              [fraction_text/2, outcome_dict/3, state_value/3, turn_name/2, value_fields/2]).
:- use_module('../../core/errors', [bad_input/2, note/2]).
:- use_module('../../solve/graph',
              [graph_endless/3, graph_property/2, graph_reach/4, graph_value/3]).
:- use_module('../../solve/graph_play',
              [graph_lengths/5, graph_means/4, graph_results/4, overall_mean/3]).
:- use_module('../../solve/history', [previous/3]).
:- use_module('../purity', [rules_purity/3]).
:- use_module('../setup', [has_secrets/1, history_module/2, own_state/2]).
:- autoload(parlour('game/hidden/summary'), [equilibrium_summary/3]).
:- autoload(parlour('game/analysis/fixed_seats'), [seated_solution/4, seated_summary/5]).
:- use_module(solving, [solution/3, trusted/3]).

/** <module> What `solve` says of a game file
*/

%!  solution_summary(+History, +Options:list, -Solution:dict) is det.
%
%   Explores and values every state that the game can reach. Solution has the number of `states`,
%   the `players`, whether `chance` moves, and whose `turn` it is; `value`, `plies` and `winner`,
%   or the `odds`, or the `scores`; and the `bound` on their error. Options are those of
%   play_fields/4, and:
%
%     - players(+Who) gives the outcome between those `seats`, as seated_solution/4 describes;
%     - max_states(+Count) and memory(+Mebibytes) lower the limits;
%     - trust_canonical(true) takes canonical/2 as true unchecked, and then `trusted` is true.
%
%   A game with secrets gets the equilibrium_summary/3.

solution_summary(History, Options, Summary) :-
    (   has_secrets(History)
    ->  equilibrium_summary(History, Options, Summary)
    ;   option(strategy(true), Options)
    ->  bad_input("Only a game with hidden information or joint turns has a table of its \c
                   strategy. In this one, analyse gives the best moves of any state.", [])
    ;   option(players(_), Options)
    ->  seated_solution(History, Options, Seats, Graph),
        graph_summary(Graph, History, Options, Plain),
        seated_summary(History, Seats, Graph, Plain, Summary)
    ;   solution(History, Options, Graph),
        graph_summary(Graph, History, Options, Summary)
    ).

graph_summary(Graph, History, Options, Summary) :-
    own_state(History, State),
    graph_value(Graph, State, Value),
    state_value(graph(Graph), History, Own),
    value_fields(Own, Fields),
    turn_name(History, Turn),
    ( Value = win(Name, _) -> atom_string(Name, Winner) ; Winner = null ),
    maplist(graph_property(Graph), [players(Names), kept(Kept), chance(Chance)]),
    error_bound(Graph, Value, Options, Bound),
    (   previous(History, _, _)
    ->  graph_reach(Graph, State, States, _)
    ;   graph_property(Graph, states(States))
    ),
    trusted(History, Options, Trusted),
    maplist(atom_string, Names, Players),
    Basic = _{ states:States, players:Players, turn:Turn, winner:Winner, bound:Bound, cached:Kept,
               trusted:Trusted, chance:Chance
             },
    play_fields(Graph, State, Options, Play),
    Summary = Basic.put(Fields).put(Play),
    history_module(History, Module),
    forall(rules_purity(Module, rules, impure(Means)),
           note("parlour: the rules use ~w, so they may depend on more than the state. They were \c
                 asked on one thread, and the solution is not kept.", [Means])).

% Scores that the solver has as fractions are rounded when they become floats.
error_bound(Graph, Value, Options, Bound) :-
    graph_property(Graph, bound(Own)),
    aggregate_all(max(Error),
                  (   Error = Own
                  ;   Value = scores(Scores),
                      \+ option(fractions(true), Options),
                      member(_-Points, Scores),
                      \+ integer(Points),
                      Error is abs(Points) * epsilon
                  ),
                  Bound).

%!  play_fields(+Graph, +State, +Options:list, -Fields:dict) is det.
%
%   How best play goes from State. With scores, `endless` is the chance that it never ends. Options:
%
%     - fractions(true) adds the odds or scores as exact `fractions`, if Graph was solved so;
%     - lengths(true) adds the `lengths` of the game, their `mean_plies` by outcome, and for all the
%       games that end, the `overall_mean_plies` and `median_plies`;
%     - distribution(true) adds the `distribution` and `margins` of distribution_fields/5, which are
%       `null` without scores.

play_fields(Graph, State, Options, Fields) :-
    findall(Part, part(Graph, State, Options, Part), Parts),
    foldl(put_dict, Parts, _{}, Fields).

part(Graph, State, _, _{endless:Endless}) :-
    graph_endless(Graph, State, Chance),
    Endless is float(Chance).
part(Graph, State, Options, _{fractions:Fractions}) :-
    option(fractions(true), Options),
    graph_value(Graph, State, Value),
    (   Value = odds(Pairs)
    ;   Value = scores(Scores),
        findall(win(Name)-Points, member(Name-Points, Scores), Pairs)
    ),
    outcome_dict(Pairs, fraction_text, Fractions).
part(Graph, State, Options, Fields) :-
    option(lengths(true), Options),
    lengths(Graph, State, Fields).
part(Graph, State, Options, Fields) :-
    option(distribution(true), Options),
    (   maplist(graph_property(Graph), [scored(true), names(Names), players(Sides)])
    ->  graph_results(Graph, State, [], Chances),
        distribution_fields(Chances, Names, Sides, Options, Fields)
    ;   Fields = _{distribution:null, margins:null}
    ).

lengths(Graph, State, Fields) :-
    graph_lengths(Graph, State, [], Lengths, Rest),
    findall(_{plies:Plies, odds:Odds},
            ( member(Plies-Pairs, Lengths),
              once(( member(_-Chance, Pairs), Chance > 0 )),
              value_fields(odds(Pairs), Value),
              get_dict(odds, Value, Odds)
            ),
            Rows),
    graph_means(Graph, [State], [], [Pairs]),
    outcome_dict(Pairs, mean_plies, Means),
    overall(Pairs, Lengths, Mean, Median),
    Fields = _{ lengths:Rows, longer:Rest, mean_plies:Means, overall_mean_plies:Mean,
                median_plies:Median
              }.

mean_plies(mean(_, Steps), Plies) :-
    ( Steps == none -> Plies = null ; Plies is float(Steps) ).

% Of the games that end. Both are `null` if none does, and so is a median beyond the listed lengths.
overall(Means, Lengths, Mean, Median) :-
    overall_mean(Means, Ending, Mean),
    (   Ending > 0
    ->  findall(Plies-Chance, ( member(Plies-Pairs, Lengths), member(_-Chance, Pairs) ), Listed),
        aggregate_all(sum(Chance), member(_-Chance, Listed), Sum),
        Longer is max(0.0, Ending - Sum),
        append(Listed, [null-Longer], Histogram),
        quantile(Histogram, 1r2, Median)
    ;   Median = null
    ).
