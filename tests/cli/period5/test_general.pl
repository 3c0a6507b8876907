% Rule books that no kernel holds get the expert and the solution from the general engines.
:- use_module(library(plunit)).
:- use_module('../../support/edited_rules').
:- use_module('../../support/programs').
:- use_module('../../prolog/period5/both_solvers').
:- use_module('../../prolog/period5/solution_support').

% A piece may end its slide on one of the opponent's, and takes it.
captures([ (slide(Game, Position, Side, Move) :- usual(slide(Game, Position, Side, Move))),
           (slide(Game, Position, Side, move(From, To)) :-
               opponent(Side, Other),
               occupant(Position, From, Side),
               ray(Game, piece, From, Cells),
               once(( member(To, Cells), occupant(Position, To, Met) )),
               Met == Other),
           (after(position(Squares0, Circles0, Cube, Side, Barred), Move, Next) :-
               ( Move = move(_, To) -> true ; To = none ),
               ord_del_element(Squares0, To, Squares),
               ord_del_element(Circles0, To, Circles),
               usual(after(position(Squares, Circles, Cube, Side, Barred), Move, Next)))
         ]).

% Two pieces each on two rows, where three cells win: small enough for a test.
small([ (cell(_, Row-Column) :- between(1, 2, Row), between(1, 4, Column)),
        start(_, position([1-1, 2-1], [1-4, 2-4], 2-2, square, none)),
        (winning_set(Game, [A, B, C]) :-
            cell(Game, A), cell(Game, B), A @< B, cell(Game, C), B @< C, wins(Game, [A, B, C]))
      ]).

% Whoever moves from a1 moves again.
twice([ (after(Position, Move, position(Squares, Circles, Cube, Side, Barred)) :-
            usual(after(Position, Move, position(Squares, Circles, Cube, Next, Barred))),
            ( Move = move(1-1, _) -> to_move(Position, Side) ; Side = Next ))
      ]).

reworded([(barred(Position, Move) :- usual(barred(Position, Move)))]).

extra_circle([ (start(Game, position(Squares, [First, 1-5|Circles], Cube, Side, Barred)) :-
                   usual(start(Game, position(Squares, [First|Circles], Cube, Side, Barred))))
             ]).

edited(Names, Edit) :-
    maplist(call, Names, Edits),
    append(Edits, Edit).

answers(Cases, Options, Answers) :-
    project_file('tests/cli/period5/general_questions.pl', Questions),
    answers_by_edit(period5, Cases, [load([Questions])|Options], Answers).

:- begin_tests(period5_general).

% tests/benchmarks/period5_general.pl does the same for Period 4.
test(the_rule_book_through_the_general_solver_agrees_with_the_kernel, Wrong == []) :-
    Start = position([1-1, 2-1], [1-3, 2-3], 1-2, square, none),
    in_empty_cache(disagreements(prolog(game(3, standard)), Start, States, Wrong)),
    assertion(States > 5000).

test(small_games_are_solved, Answers == [answer(y), answer(y), answer(y)]) :-
    maplist(edited, [[small, captures], [small, twice]], [Captures, Twice]),
    answers([ case(Captures, y, solution_is_true), case(Captures, y, solution_is_used),
              case(Twice, y, solution_is_true)
            ], [], Answers).

test(a_solution_from_a_position_serves_that_position) :-
    edited([small, captures], Edit),
    Own = [position("so.c/..s./..../.... o")],
    answers([ case(Edit, _, period5_solve(Own, _)), case(Edit, _, period5_best(perfect, Own, _)),
              case(Edit, _, period5_best(perfect, [size(4)], _))
            ], [], Answers),
    assertion(( Answers = [answer(_), answer(_), refused(Why)], contains(Why, "is not built") )).

test(a_large_game_is_refused_with_the_count_and_what_still_works) :-
    extra_circle(Edit),
    answers([case(Edit, _, period5_solve([max_states(300)], _))], [], [refused(Why)]),
    forall(member(Part, [ "other numbers of pieces", "limit of 300 positions", "4,118,637,600 ways",
                          "the expert level"
                        ]),
           assertion(contains(Why, Part))).

test(a_gap_in_the_rules_is_named_with_the_moves) :-
    small(Small),
    Edit = [(legal_move(G, P, Move) :- usual(legal_move(G, P, Move)), Move \== pass)|Small],
    answers([case(Edit, _, period5_solve([size(4)], _))], [], [refused(Why)]),
    assertion(( contains(Why, "After "), contains(Why, "no move, and names no winner") )).

test(the_expert_searches, forall(member(Native-Edit, [true-[reworded], false-[]]))) :-
    edited(Edit, Clauses),
    Ask = expert_sees_a_win("ooo../s...s/c..../oss../..... s", Found),
    answers([case(Clauses, Found, Ask)], [native(Native)], Answers),
    assertion(Answers == [answer("a2c2"-29997)]).

test(missing_and_extra_pieces_are_written_and_saved) :-
    captures(Captures),
    extra_circle(Extra),
    answers([ case(Captures, Fewer, game_survives_saving("a2c2", Fewer)),
              case(Extra, More, game_survives_saving("a2a1", More))
            ], [], Answers),
    assertion(Answers == [ answer(".o.../..s../.sco./..s.o/...s. o -"),
                           answer("so..o/..o../.sco./..s.o/...s. o -")
                         ]).

:- end_tests(period5_general).
