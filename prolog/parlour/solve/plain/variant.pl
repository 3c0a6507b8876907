:- module(parlour_plain_variant,
          [ variant_rows/5              % +Outline, :Templates, +Plans, -Tracks, -Rows
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [max_list/2, member/2]).
:- use_module(rows, [by_chance/3, new_array/3, places/2]).

/** <module> The rows of a variant, as ../outline.pl describes them

Track T of the outline's state S becomes the state S * Tracks + T, as in C. Since S starts at 1,
the first few states are unused.
*/

:- set_prolog_flag(optimise, true).

:- meta_predicate variant_rows(+, 2, +, -, -).

%!  variant_rows(+Outline, :Templates, +Plans:list, -Tracks:positive_integer, -Rows) is det.

variant_rows(store(_, _, Moves, _, _, _, _), Templates, Plans, Tracks, Rows) :-
    findall(Shape-Template, call(Templates, Shape, Template), Pairs),
    findall(Count, ( member(_-Template, Pairs), length(Template, Count) ), Counts),
    max_list(Counts, Tracks),
    new_array(Moves, [], OfShape),
    maplist(set_template(OfShape), Pairs),
    functor(Moves, _, States),
    Size is (States + 1) * Tracks - 1,
    functor(Like, rows, Size),
    new_array(Like, over(draw), Rows),
    (   Plans = [store(_, _, PlanRows, Odds, Choices, _, _)]
    ->  functor(PlanRows, _, PlanSize),
        Stride is (PlanSize + 1) // (States + 1),
        Plan = plan(Stride, Odds, Choices)
    ;   Plan = none
    ),
    places(Moves, Numbers),
    maplist(add_state(Moves, OfShape, Tracks, Plan, Rows), Numbers).

set_template(OfShape, Shape-Template) :-
    setarg(Shape, OfShape, Template).

add_state(Moves, OfShape, Tracks, Plan, Rows, State) :-
    (   arg(State, Moves, choice(_, [Shape|Targets]))
    ->  arg(Shape, OfShape, Template),
        compound_name_arguments(Nexts, nexts, [State|Targets]),
        First is State * Tracks,
        foldl(add_row(at(Nexts, Tracks, Plan), Rows), Template, First, _)
    ;   true
    ).

add_row(At, Rows, row(Kind, Detail, Edges), Node, Next) :-
    row(Kind, Detail, Edges, At, Row),
    setarg(Node, Rows, Row),
    Next is Node + 1.

row(over, Winner, _, _, over(Result)) :-
    ( Winner =:= 0 -> Result = draw ; Result = win(Winner) ).
row(choice, Player, Edges, At, choice(Player, Targets)) :-
    maplist(target(At), Edges, Targets).
row(chance, _, Edges, At, chance(Weighted)) :-
    maplist(target(At), Edges, Targets),
    maplist(arg(3), Edges, Weights),
    by_chance(Weights, Targets, Weighted).
row(lot, _, Edges, At, lot(Weighted)) :-
    row(chance, _, Edges, At, chance(Weighted)).
row(planned, Track, Edges, At, lot(Weighted)) :-
    At = at(Nexts, _, plan(Stride, Odds, Choices)),
    arg(1, Nexts, State),
    Node is State * Stride + Track,
    arg(Node, Choices, Chosen),
    InPlan = at(Nexts, Stride, none),
    once(( member(to(Move, _, Rank), Edges), target(InPlan, to(Move, 0, _), Chosen) )),
    arg(Chosen, Odds, [_, _|Wins]),
    include(as_good(InPlan, Odds, Rank-Wins), Edges, Best),
    row(chance, _, Best, At, chance(Weighted)).

as_good(InPlan, Odds, Rank-Wins, to(Move, _, Rank)) :-
    target(InPlan, to(Move, 0, _), Node),
    arg(Node, Odds, [_, _|Wins]).

target(at(Nexts, Tracks, _), to(Move, Track, _), Target) :-
    Place is Move + 1,
    arg(Place, Nexts, Next),
    Target is Next * Tracks + Track.
