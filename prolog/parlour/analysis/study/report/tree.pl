:- module(study_tree,
          [ report_tree/2               % +Rows, -Report
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [flatten/2]).
:- use_module('../outline', [outline/3]).
:- use_module(parts, [report_parts/2]).

/** <module> A study's report as data, from which a page builds its elements

No markup is ever parsed, so users' text stays text.
*/

%!  report_tree(+Rows:list(dict), -Report:dict) is det.
%
%   Report has the parts of report_parts/2. Each is a string, or has a `tag`, its `attributes`, and
%   `children` of the same kind.

report_tree(Rows, Report) :-
    outline(_{}, Rows, Study),
    report_parts(Study, Parts),
    findall(Name-Node, ( get_dict(Name, Parts, Html), node(Html, Node) ), Pairs),
    dict_pairs(Report, _, Pairs).

node(Html, Node) :-
    (   atomic(Html)
    ->  atom_string(Html, Node)
    ;   ( Html =.. [Tag, Given, Content] -> true ; Html =.. [Tag, Content], Given = [] ),
        maplist(flatten, [Given, Content], [Listed, Inside]),
        maplist(attribute, Listed, Pairs),
        dict_pairs(Attributes, _, Pairs),
        maplist(node, Inside, Children),
        atom_string(Tag, Name),
        Node = _{tag:Name, attributes:Attributes, children:Children}
    ).

attribute(Attribute, Name-Text) :-
    Attribute =.. [Name, Value],
    flatten(Value, Words),
    atomic_list_concat(Words, ' ', Joined),
    atom_string(Joined, Text).
