% The hook period5:ray/4. test_kernel.pl and test_solution.pl also run on each example file.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/period5').
:- use_module('../../../prolog/parlour/period5/kernel').
:- use_module('../../../prolog/parlour/period5/rules').
:- use_module(both_solvers).
:- use_module(solution_support).
:- use_module(support).

moves_from(Cell, Options, Moves) :-
    findall(Move, ( period5_move(Options, Move, _), sub_string(Move, 0, _, _, Cell) ), Unsorted),
    msort(Unsorted, Sorted),
    atomic_list_concat(Sorted, ' ', Moves).

% Rays that run round the board more than once, and through their origin.
spirals("period5:ray(game(Size, _), _, Row-Column, Cells) :-
             member(Down-Right, [0-1, 1-0, 1-1, 1-2, 0-(-1), (-1)-0, (-1)-(-1), (-1)-1]),
             findall(R-C, ( between(1, 7, N), R is (Row - 1 + N * Down) mod Size + 1,
                            C is (Column - 1 + N * Right) mod Size + 1 ), Cells).").

% Rays that go back and forth, lead one way only, and differ from cell to cell.
zigzags("period5:ray(_, piece, Row-Column, [Row-1, 2-2, Row-1, 3-Column]).
         period5:ray(_, piece, Row-Column, [Column-Row, 3-Column]).
         period5:ray(_, cube, _-Column, [1-Column, 2-3, 3-1]).
         period5:ray(_, cube, Row-_, [Row-2, 3-1, 1-Row]).").

kernel_agrees(Game) :-
    engine(Game, c(Game, Handle)),
    forall(( between(1, 150, _), random_position(Game, Position) ),
           ( findall(Move, legal_move(Game, Position, Move), Unsorted),
             sort(Unsorted, Moves),
             assertion(c_moves(Handle, Position, Moves))
           )).

search_agrees_with_the_solution :-
    Game = game(4, standard),
    findall(Position-Proved,
            ( between(1, 60, _), random_position(Game, Position),
              period5_analyse([size(4), position(Position), depth(5)], Analysis),
              short_values(Analysis, Proved)
            ),
            Searched),
    period5_solve([size(4)], _),
    forall(member(Position-Proved, Searched),
           ( period5_analyse([size(4), position(Position)], Analysis),
             assertion(short_values(Analysis, Proved))
           )).

short_values(Analysis, Values) :-
    get_dict(moves, Analysis, Moves),
    findall(Move-Value-Plies,
            ( member(_{move:Move, value:Value, plies:Plies}, Moves), integer(Plies), Plies =< 5 ),
            Values).

warnings(Source, Warnings) :-
    with_scratch_folder(Folder,
                        ( directory_file_path(Folder, 'mine.pl', File),
                          write_file(File, Source),
                          parlour([period5, moves, '--rules', File], Run)
                        )),
    assertion(get_dict(status, Run, 0)),
    get_dict(err, Run, Warnings).

:- begin_tests(rays, [setup(set_random(seed(1)))]).

test(each_example_moves_as_it_says,
     [ forall(member(Name-Cell-Expected,
                     [ knights-"a2"-'a2b4 a2c1', knights-"c3"-'c3a4 c3b5 c3d1 c3e2',
                       jumps-"b3"-'b3a3 b3b2 b3b4 b3b5 b3e3', jumps-"c3"-'',
                       blocked-"a2"-'a2a3 a2a4 a2a5 a2b2',
                       torus-"a2"-'a2a1 a2a3 a2a4 a2a5 a2b2 a2d2 a2e2'
                     ])),
       true(Moves == Expected)
     ]) :-
    with_example(Name, moves_from(Cell, [], Moves)).

test(the_kernel_holds_odd_rays, forall(( spirals(Source) ; zigzags(Source) ))) :-
    with_source(Source, ( kernel_agrees(game(4, standard)), kernel_agrees(game(5, iggc)) )).

test(the_general_solver_agrees_on_a_small_board,
     forall(( member(Name, [knights, torus, jumps]), Under = with_example(Name)
            ; spirals(Source), Under = with_source(Source)
            ))) :-
    Start = position([1-1, 2-1], [1-3, 2-3], 1-2, square, none),
    in_empty_cache(call(Under, ( engine(game(3, standard), Engine),
                                 disagreements(Engine, Start, States, Wrong)
                               ))),
    assertion(States > 100),
    assertion(Wrong == []).

test(search_agrees_with_the_solution, forall(member(Name, [knights, torus]))) :-
    in_empty_cache(with_example(Name, search_agrees_with_the_solution)).

test(too_many_ways_run_in_prolog, Engine == prolog(game(5, standard))) :-
    with_source("period5:ray(_, cube, _, [R-C, C-1, 1-R]) :- between(1, 5, R), between(1, 5, C).
                 period5:ray(_, cube, _, [R-C, C-2, 2-R]) :- between(1, 5, R), between(1, 5, C).",
                ( engine(game(5, standard), Engine),
                  refuses(period5_evaluate([], _), "limit of 64")
                )).

test(winning_sets_differ_as_the_rules_say,
     [ forall(member(Name-Expected, [ rows-["rows", "colours"], bands-["columns", "colours"],
                                      torus-["columns", "colours"]
                                    ])),
       Different == Expected
     ]) :-
    with_example(Name, period5_board([size(4)], Board)),
    get_dict(different, Board, Different).

test(blocked_cells_are_named_and_stay_empty) :-
    with_example(blocked,
                 ( period5_board([], Board),
                   findall(Position, ( between(1, 8, Seed),
                                       period5_puzzle([size(4), plies(1), seed(Seed)], Puzzle),
                                       get_dict(position, Puzzle, Position)
                                     ), Positions)
                 )),
    assertion(_{blocked:["a1", "e5"], own_rays:true} :< Board),
    assertion(length(Positions, 8)),
    forall(( member(Position, Positions), member(Place, [0, 18]) ),
           assertion(sub_string(Position, Place, 1, _, "."))).

test(an_illegal_move_is_explained,
     forall(member(Name-Move-Part, [ knights-a2a1-"a piece on a2 goes only to b4, c1 or c3",
                                     knights-a2c3-"c3 is occupied", torus-a2c2-"c2 is occupied",
                                     blocked-a2a1-"a1 is not a cell of this board",
                                     torus-c3a3-"the way is blocked"
                                   ]))) :-
    with_example(Name, period5_why_illegal(Move, [], Reason)),
    assertion(contains(Reason, Part)).

test(a_wrong_ray_is_named_with_its_file,
     forall(member(Source-Part,
                   [ "period5:ray(_, _, _, 1-1)."-"a list of cells",
                     "period5:ray(_, _, _, [a1])."-"a list of cells",
                     "period5:ray(_, _, _, [1-_])."-"a list of cells",
                     "period5:ray(_, _, R-C, [R-(C+1)])."-"whole numbers",
                     "period5:ray(_, _, R-C, [R-D]) :- D is C + 1."-"1-5 is off the board",
                     "period5:ray(_, knight, _, [1-1])."-"never applies",
                     "period5:ray(_, _, a1, [1-1])."-"never applies",
                     "period5:ray(_, _, _, [1-1]) :- repeat."-"Does it loop?",
                     "period5:ray(_, _, _, [R-1]) :- R is foo."-"it throws",
                     "period5:ray(_, _, _, [R-1]) :- random_between(1, 4, R)."-"is random",
                     "period5:rays(_, _, _, [])."-"Did you mean period5:ray/4?"
                   ]))) :-
    refuses(with_source(Source, period5_state([size(4)], _)), Part),
    refuses(with_source(Source, period5_state([size(4)], _)), "mine.pl, line 1").

test(a_game_remembers_its_rays) :-
    with_example(torus, period5_game_text([moves(a2a1)], Text)),
    refuses(period5_read_game(Text, [], _), "other rules").

test(a_clause_that_does_nothing_gets_a_warning,
     forall(member(Source-Part,
                   [ "period5:ray(_, cube, R-C, [C-R]) :- R > 5."-"gives no ray from any cell",
                     "period5:ray(_, cube, _, []). period5:slides(cube, [up], 1)."-"is not used"
                   ]))) :-
    warnings(Source, Warnings),
    assertion(contains(Warnings, Part)).

test(rays_for_the_cube_go_with_slides_for_the_pieces, Warnings == "") :-
    warnings("period5:ray(_, cube, _, []). period5:slides(_, [up], 1).", Warnings).

:- end_tests(rays).
