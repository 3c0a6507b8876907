:- module(mastermind_drawing,
          [ write_strategy/3            % +Stream, +Format, +Strategy
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../answers/answer_table', [answering/2]).
:- use_module(answers, [answer_words/3, read_answer/3]).
:- use_module(exchange, [write_csv/3]).
:- use_module(strategy_file, [strategy_game/3, write_strategy_json/2]).

/** <module> A strategy's tree, for people and for Graphviz
*/

%!  write_strategy(+Stream:stream, +Format:oneof([json,tree,dot,csv]), +Strategy:dict) is det.

write_strategy(Out, Format, Strategy) :-
    must_be(oneof([json, tree, dot, csv]), Format),
    strategy_game(Strategy, Game, Root),
    (   Format == json
    ->  write_strategy_json(Strategy, Out)
    ;   Format == csv
    ->  write_csv(Out, Game, Root)
    ;   Format == tree
    ->  indented(Out, Game, 0, Root)
    ;   format(Out, "digraph strategy {~n  rankdir=LR;~n  node [shape=box, fontname=monospace];~n",
               []),
        graph_node(Out, Game, Root, 0, _),
        format(Out, "}~n", [])
    ).

indented(Out, Game, Indent, Node) :-
    node(Node, Guess, Size, Next),
    format(Out, "~*c", [Indent, 0'\s]),
    (   get_dict(answer, Node, Answer)
    ->  answer_label(Game, Answer, Told),
        format(Out, "~w ", [Told])
    ;   true
    ),
    ( Next == [] -> format(Out, "~w~n", [Guess]) ; format(Out, "~w (~w codes)~n", [Guess, Size]) ),
    Deeper is Indent + 2,
    forall(member(Branch, Next), indented(Out, Game, Deeper, Branch)).

% Marks read better as letters.
answer_label(Game, Answer, Label) :-
    (   answering(Game, marks),
        catch(read_answer(Game, Answer, Marks), error(_, _), fail)
    ->  answer_words(Game, Marks, Label)
    ;   Label = Answer
    ).

node(Node, Guess, Size, Next) :-
    get_dict(guess, Node, Guess),
    ( get_dict(candidates, Node, Size) -> true ; Size = ? ),
    ( get_dict(next, Node, Next) -> true ; Next = [] ).

graph_node(Out, Game, Node, Id, NextId) :-
    node(Node, Guess, Size, Next),
    escaped(Guess, Label),
    (   Next == []
    ->  format(Out, "  n~d [label=\"~w\"];~n", [Id, Label])
    ;   escaped(Size, Count),
        format(Out, "  n~d [label=\"~w\\n~w codes\"];~n", [Id, Label, Count])
    ),
    First is Id + 1,
    foldl(graph_branch(Out, Game, Id), Next, First, NextId).

graph_branch(Out, Game, Parent, Branch, Id, NextId) :-
    get_dict(answer, Branch, Answer),
    answer_label(Game, Answer, Told),
    escaped(Told, Label),
    format(Out, "  n~d -> n~d [label=\"~w\"];~n", [Parent, Id, Label]),
    graph_node(Out, Game, Branch, Id, NextId).

% A strategy from a file may hold any text.
escaped(Value, Text) :-
    format(string(Raw), "~w", [Value]),
    split_string(Raw, "\"\\\n", "", Parts),
    atomic_list_concat(Parts, ?, Text).
