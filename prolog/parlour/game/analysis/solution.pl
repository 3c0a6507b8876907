:- module(game_solution,
          [ summary/3                   % +History, +Options, -Solution
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../../analysis/fields', [outcome_dict/3, turn_name/2, value_fields/2]).
:- use_module('../../analysis/values', [state_value/3]).
:- use_module('../../core/errors', [note/2]).
:- use_module('../../solve/graph',
              [graph_lengths/5, graph_means/4, graph_property/2, graph_reach/4, graph_value/3]).
:- use_module('../../solve/history', [history_state/2, previous/3]).
:- use_module('../interface', [node_module/2, node_state/2]).
:- use_module('../purity', [rules_purity/3]).
:- use_module(solving, [solution/4, trusted/3]).

/** <module> The solution of a game file, by the general solver
*/

%!  summary(+History, +Options:list, -Solution:dict) is det.
%
%   Explores and values every state that the game can reach. Solution has the number of `states`,
%   the `players`, and whose `turn` it is; and `value`, `plies` and `winner`, or with chance the
%   `odds` and the `bound` on their error. Options:
%
%     - fractions(true) adds the odds as exact `fractions`;
%     - lengths(true) adds the `lengths` of the game under best play, and their `mean_plies`;
%     - max_states(+Count) and memory(+Mebibytes) lower the limits;
%     - trust_canonical(true) takes canonical/2 as true unchecked, and then `trusted` is true.

summary(History, Options, Summary) :-
    solution(any, History, Options, Graph),
    history_state(History, Node),
    node_state(Node, State),
    graph_value(Graph, State, Value),
    state_value(graph(Graph), History, Own),
    value_fields(Own, Fields),
    turn_name(History, Turn),
    ( Value = win(Name, _) -> atom_string(Name, Winner) ; Winner = null ),
    maplist(graph_property(Graph), [players(Names), bound(Bound), kept(Kept)]),
    (   previous(History, _, _)
    ->  graph_reach(Graph, State, States, _)
    ;   graph_property(Graph, states(States))
    ),
    trusted(History, Options, Trusted),
    maplist(atom_string, Names, Players),
    Basic = _{ states:States, players:Players, turn:Turn, winner:Winner, bound:Bound, cached:Kept,
               trusted:Trusted
             },
    (   option(fractions(true), Options), Value = odds(Odds)
    ->  outcome_dict(Odds, fraction_text, Fractions),
        Exact = _{fractions:Fractions}
    ;   Exact = _{}
    ),
    ( option(lengths(true), Options) -> lengths(Graph, State, Lengths) ; Lengths = _{} ),
    Summary = Basic.put(Fields).put(Exact).put(Lengths),
    node_module(Node, Module),
    forall(rules_purity(Module, rules, impure(Means)),
           note("parlour: the rules use ~w, so they may depend on more than the state. They were \c
                 asked on one thread, and the solution is not kept.", [Means])).

fraction_text(Chance, Text) :-
    rational(Chance, Numerator, Denominator),
    (   Denominator =:= 1
    ->  number_string(Numerator, Text)
    ;   format(string(Text), "~d/~d", [Numerator, Denominator])
    ).

lengths(Graph, State, _{lengths:Rows, longer:Rest, mean_plies:Means}) :-
    graph_lengths(Graph, State, [], Lengths, Rest),
    findall(_{plies:Plies, odds:Odds},
            ( member(Plies-Pairs, Lengths),
              once(( member(_-Chance, Pairs), Chance > 0 )),
              value_fields(odds(Pairs), Fields),
              get_dict(odds, Fields, Odds)
            ),
            Rows),
    graph_means(Graph, [State], [], [Pairs]),
    outcome_dict(Pairs, mean_plies, Means).

mean_plies(mean(_, Steps), Plies) :-
    ( Steps == none -> Plies = null ; Plies is float(Steps) ).
