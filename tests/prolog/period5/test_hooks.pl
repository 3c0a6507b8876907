:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/period5').
:- use_module(support).

legal(Move, Options) :-
    \+ period5_why_illegal(Move, Options, _).

:- begin_tests(hooks).

test(each_example_changes_what_it_says,
     forall(member(Name-Goal,
                   [ diagonal-legal(b3a4, []),
                     no_lock-legal(a4a5, [position("s..../oso.o/....s/c..s./...o. s -")]),
                     heavy_cube-(\+ legal(c3e3, [moves("a2a1 d3d1")])),
                     heavy_cube-legal(d3c3, [moves("a2a1 d3d1 c3d3")]),
                     rows-(\+ legal(b1c1, [position("so.../so.../so.../s..../c...o o -")])),
                     bands-legal(b5b2, [])
                   ]))) :-
    assertion(\+ Goal),
    assertion(with_example(Name, Goal)),
    assertion(\+ Goal).

test(without_the_bar_no_cell_is_barred, Barred == null) :-
    with_example(heavy_cube,
                 period5_state([position("o...o/.o.s./..o../.ss../.s..c s e4")], State)),
    get_dict(barred, State, Barred).

test(a_changed_slide_is_explained) :-
    with_example(heavy_cube, period5_why_illegal(c3e3, [moves("a2a1 d3d1")], Reason)),
    assertion(contains(Reason, "goes only to b3, c2, c4 or d3")).

test(a_wrong_hook_is_named_with_its_file_and_case,
     forall(member(Source-Part,
                   [ "period5:colour(_, _, pink)."-"must be black, red, yellow or blue",
                     "period5:colour(_, _, _)."-"the colour must be",
                     "period5:colour(_, C, red) :- C \\== 3-1."-"3-1, _): it fails",
                     "period5:colour(_, _, red)."-"no set of cells wins",
                     "period5:colour(_, a1, red)."-"never applies",
                     "period5:color(_, _, red)."-"Did you mean period5:colour/3?",
                     "period5:start(_, \"ss/oo s -\")."-"is not a position",
                     "period5:start(_, 42)."-"in quotes",
                     "period5:start(5, \"\")."-"never applies",
                     "period5:slides(_, [knight], 1)."-"a direction must be",
                     "period5:slides(_, [], 1)."-"one or more",
                     "period5:slides(_, [up], 0)."-"1 or more",
                     "period5:slides(square, [up], 1)."-"piece or cube",
                     "period5:wins(_) :- fail."-"no set of cells wins",
                     "period5:wins(Cells) :- period5:wins(Cells)."-"Does it loop?",
                     "period5:wins(Cells) :- _ is Cells."-"it throws",
                     "period5:wins([_, _])."-"never applies",
                     "period5:cube_rule(lock, no)."-"on or off",
                     "period5:cube_rule(locks, off)."-"bar and lock",
                     "period5:player(hard, _, pass)."-"a name of its own"
                   ]))) :-
    refuses(with_source(Source, period5_state([size(4)], _)), Part),
    refuses(with_source(Source, period5_state([size(4)], _)), "mine.pl, line 1").

test(a_wrong_player_is_named_with_the_position,
     forall(member(Source-Part, [ "period5:player(me, _, a2b3)."-"a2b3 is illegal",
                                  "period5:player(me, _, _)."-"instantiated",
                                  "period5:player(me, _, _) :- fail."-"it fails",
                                  "period5:player(me, _, _) :- throw(oops)."-"oops"
                                ]))) :-
    Match = period5_match(me, easy, [games(4), threads(2)], _),
    refuses(with_source(Source, Match), Part),
    refuses(with_source(Source, Match), "player(me, \".o.../s.o../.sco./..s.o/...s. s -\"").

test(a_player_is_given_the_state, Move == "a2a1") :-
    with_source("period5:player(first, State, Move) :- get_dict(moves, State, [Move|_]).",
                period5_best(first, [], Choice)),
    get_dict(move, Choice, Move).

:- end_tests(hooks).
