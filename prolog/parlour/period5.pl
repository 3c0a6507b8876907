:- module(parlour_period5, []).
:- reexport('period5/state',
            [ period5_board/2, period5_state/2, period5_move/3, period5_why_illegal/3,
              period5_perft/3, period5_evaluate/2
            ]).
:- reexport('period5/analysis/levels', [period5_levels/1]).
:- reexport('period5/analysis/questions').
:- reexport('period5/analysis/solution',
            [period5_solved/1, period5_solve/2, period5_check_solution/2]).
:- reexport('period5/analysis/puzzle', [period5_puzzle/2, period5_puzzle_answer/3]).
:- reexport('period5/saved_game',
            [period5_game_text/2, period5_read_game/3, period5_save_game/2, period5_load_game/3]).

/** <module> Period 5

Every predicate takes the game as a list of options, and keeps nothing between calls:

  - size(+Size): 5, or 4 for Period 4;
  - board(+Board): `standard` or `iggc`;
  - position(+Position): where play starts, such as `".o.../s.o../.sco./..s.o/...s. s -"`;
  - moves(+Moves): the moves played from there, such as `"a2a1 b1c1"` or `["a2a1", "b1c1"]`;
  - rows_from(+Edge): cells number their rows from the `top`, or from the `bottom`;
  - seed(+Integer), threads(+Count).

    ?- period5_best(expert, [moves("d5d4"), time(100)], Choice).

docs/library.md describes the results.
*/
