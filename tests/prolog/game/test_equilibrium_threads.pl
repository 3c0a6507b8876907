% Games that are large enough for the threads to share their layers.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/game').

solved(Game, Options, Threads, Solution) :-
    game_solve(Game, [keep(false), threads(Threads)|Options], Solution).

:- begin_tests(equilibrium_threads).

test(the_threads_change_no_figure,
     forall(member(Game-Options, [ liars_dice-[set(faces=7), precision(0.05)],
                                   goofspiel-[set(cards=5), precision(0.001)]
                                 ]))) :-
    maplist(solved(Game, Options), [1, 2], [One, Two]),
    assertion(_{cached:false, stopped:null} :< Two),
    assertion(One =@= Two).

:- end_tests(equilibrium_threads).
