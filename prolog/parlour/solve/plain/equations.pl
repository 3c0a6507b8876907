:- module(parlour_plain_equations,
          [ solve_equations/4,          % :Equation, +Endless, +Values, +Nodes
            scaled/3                    % +Value, +Factor, -Scaled
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2]).
:- use_module(library(lists), [reverse/2]).
:- use_module('../faults', [too_large/2]).

/** <module> The equations of a Markov chain, solved exactly by Gaussian elimination

A value is a list of rationals, so that several right-hand sides share the work. Floats will do for
a single node.
*/

:- set_prolog_flag(optimise, true).

:- meta_predicate solve_equations(3, +, +, +).

% In words of arithmetic: about half a minute.
max_effort(30 000 000).

%!  solve_equations(:Equation, +Endless:list, +Values:compound, +Nodes:list) is det.
%
%   Sets the Values of Nodes, given those of the other nodes. call(Equation, Node, Constant, Edges)
%   says that its value is Constant plus the mean over Edges, which are Probability-Target. Nodes
%   that can never leave get the value Endless. It is quickest if most edges lead to earlier nodes.
%
%   @error game_too_large(loop(Size), States) if the fractions grow too many and too long.

solve_equations(Equation, _, Values, [Node]) :-
    call(Equation, Node, Constant, Edges),
    \+ memberchk(_-Node, Edges),        % as most are
    !,
    foldl(add_known(Values), Edges, Constant, Value),
    setarg(Node, Values, Value).
solve_equations(Equation, Endless, Values, Nodes) :-
    foldl(mark_unknown(Values), Nodes, Unknowns, 1, _),
    compound_name_arguments(Solved, solved, Unknowns),
    foldl(eliminate(Equation, Endless, Values, Solved), Nodes, 0, _),
    reverse(Nodes, Backwards),
    maplist(substitute_back(Values, Solved), Backwards).

add_known(Values, Probability-Target, Sum0, Sum) :-
    arg(Target, Values, Value),
    add_scaled(Value, Probability, Sum0, Sum).

add_scaled([], _, [], []).
add_scaled([Added|More], Share, [Before|Befores], [Sum|Sums]) :-
    Sum is Before + Share * Added,
    add_scaled(More, Share, Befores, Sums).

% Each unknown gets a place in Solved, which comes to hold Constant-Terms, and at last its value.
% Terms are Place-Coefficient in order, and have only later places.
mark_unknown(Values, Node, open, Place, Next) :-
    setarg(Node, Values, unknown(Place)),
    Next is Place + 1.

eliminate(Equation, Endless, Values, Solved, Node, Effort0, Effort) :-
    arg(Node, Values, unknown(Place)),
    call(Equation, Node, Given, Edges),
    foldl(add_edge(Values), Edges, Given-[], Whole),
    without_earlier(Whole, Place, Solved, Constant-Terms, Effort0, Effort),
    (   max_effort(Most), Effort > Most
    ->  functor(Solved, _, Size),
        functor(Values, _, States),
        too_large(loop(Size), States)
    ;   Terms = [Place-Loop|Later]
    ->  (   Loop =:= 1
        ->  Row = Endless-[]
        ;   ( float(Loop) -> Scale is 1 / (1 - Loop) ; Scale is 1 rdiv (1 - Loop) ),
            scaled(Constant, Scale, Scaled),
            add_terms(Later, Scale, [], ScaledTerms),
            Row = Scaled-ScaledTerms
        )
    ;   Row = Constant-Terms
    ),
    setarg(Place, Solved, Row).

add_edge(Values, Probability-Target, Sum0, Sum) :-
    arg(Target, Values, Value),
    (   Value = unknown(Place)
    ->  Sum0 = Constant-Terms0,
        add_terms([Place-1], Probability, Terms0, Terms),
        Sum = Constant-Terms
    ;   add_row(Value-[], Probability, Sum0, Sum)
    ).

without_earlier(Constant-Terms, Place, Solved, Row, Effort0, Effort) :-
    (   Terms = [Earlier-Share|Later],
        Earlier < Place
    ->  arg(Earlier, Solved, Known),
        add_row(Known, Share, Constant-Later, Sum),
        Known = _-Added,
        length(Added, Count),
        Effort1 is Effort0 + (Count + 1) * (2 + msb(denominator(Share)) // 64),
        without_earlier(Sum, Place, Solved, Row, Effort1, Effort)
    ;   Row = Constant-Terms,
        Effort = Effort0
    ).

add_row(Added-AddedTerms, Share, Constant0-Terms0, Constant-Terms) :-
    add_scaled(Added, Share, Constant0, Constant),
    add_terms(AddedTerms, Share, Terms0, Terms).

add_terms([], _, Terms, Terms).
add_terms([Place-Added|More], Share, Terms0, [Term|Terms]) :-
    (   Terms0 = [Other-Coefficient|Rest], Other < Place
    ->  Term = Other-Coefficient,
        add_terms([Place-Added|More], Share, Rest, Terms)
    ;   ( Terms0 = [Place-Before|Rest] -> true ; Before = 0, Rest = Terms0 ),
        Sum is Before + Share * Added,
        Term = Place-Sum,
        add_terms(More, Share, Rest, Terms)
    ).

%!  scaled(+Value:list(number), +Factor:number, -Scaled:list(number)) is det.

scaled([], _, []).
scaled([Number|Numbers], Factor, [Product|Products]) :-
    Product is Factor * Number,
    scaled(Numbers, Factor, Products).

substitute_back(Values, Solved, Node) :-
    arg(Node, Values, unknown(Place)),
    arg(Place, Solved, Row),
    without_earlier(Row, inf, Solved, Value-[], 0, _),
    setarg(Place, Solved, Value-[]),
    setarg(Node, Values, Value).
