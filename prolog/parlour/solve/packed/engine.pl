:- module(parlour_packed_engine,
          [ packed_store/5,             % +Game, +Starts, -Rules, -Store, -Summary
            graph_text/3                % +Graph, +Start, -Text
          ]).
:- use_module(library(lists), [nth1/3]).
:- use_module('../../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../asking', [ask/3, representative/4]).
:- use_module(table, [loaded_table/3, table_entry/3, table_text/3]).

/** <module> A solved graph in a table of table.pl, behind the engine interface of graph.pl

It has the values and the best moves, and so no lengths or simulations. A state stands for its own
number. Its entry is Value-Place, with the place of the best move among its moves, or 0.
*/

:- public numbers/3, value/3, choice/3, reach/4.

%!  graph_text(+Graph, +Start, -Text:string) is semidet.
%
%   Fails as table_text/3 does.

graph_text(graph(Rules, Engine, Store, Properties), Start, Text) :-
    memberchk(summary(Summary), Properties),
    arg(1, Summary, Count),
    arg(2, Rules, Symmetry),
    representative(Rules, Start, [], Class),
    Engine:numbers(Store, [Class], [First]),
    Engine:reach(Store, First, Reached, Results),
    with_progress("Packing",
                  findall(Pair,
                          ( Engine:numbered(Store, Number),
                            progress(Number, Count),
                            entry(Rules, Engine, Store, Number, Pair)
                          ),
                          Pairs)),
    table_text(graph(Start, Symmetry, Summary, reach(Class, Reached, Results)), Pairs, Text).

entry(rules(Game, Symmetry, _), Engine, Store, Number, State-(Value-Place)) :-
    Engine:state(Store, Number, State),
    Engine:value(Store, Number, Value),
    (   Engine:choice(Store, Number, Chosen)
    ->  Engine:state(Store, Chosen, Best),
        once(nth_class(rules(Game, Symmetry, once), State, Place, Best))
    ;   Place = 0
    ).

nth_class(Rules, State, Place, Class) :-
    ask(Rules, State, turn(_, Edges)),
    nth1(Place, Edges, edge(_, _, Class, _)).

%!  packed_store(+Game:atom, +Starts:list, -Rules, -Store, -Summary) is semidet.
%
%   Of a table that has been loaded for this game and start.

packed_store(Game, [Start], Rules, store(Rules, Table, Reach), Summary) :-
    once(loaded_table(Game, graph(Start, Symmetry, Summary, Reach), Table)),
    Rules = rules(Game, Symmetry, once).

numbers(_, States, States).

value(store(_, Table, _), State, Value) :-
    table_entry(Table, State, Value-_).

choice(store(Rules, Table, _), State, Next) :-
    table_entry(Table, State, _-Place),
    nth_class(Rules, State, Place, Next).

reach(store(_, _, reach(Start, Count, Results)), Start, Count, Results).
