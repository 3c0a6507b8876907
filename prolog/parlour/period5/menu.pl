:- module(period5_menu, []).
:- reexport('../period5').
:- reexport('../terminal/programs', [play/0]).
:- reexport(board, [displayInitialBoard/0, display_board/3]).
:- reexport(coursework, except([board_game/2, cell_content/2])).
:- reexport('terminal/play', [period5_menu/1]).
:- use_module('../terminal/programs', [starts/2]).

/** <module> Period 5

Consult this file and type `play.` It also gives the predicates of library(parlour/period5),
coursework.pl and board.pl.
*/

:- starts(play, period5_menu([])).
