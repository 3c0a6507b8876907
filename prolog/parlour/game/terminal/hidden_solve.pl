:- module(game_hidden_solve,
          [ hidden_solve/3              % +History, +Options, -Print
          ]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/errors', [note/2]).
:- use_module('../../core/io/files', [must_be_writable/1, write_atomically/2]).
:- use_module('../../core/io/text', [fold_case/2]).
:- use_module('../../terminal/report', [chosen_format/2, json_wanted/0, report/2]).
:- use_module('../hidden/strategy', [strategy_row/4, strategy_rows/4]).
:- use_module('../hidden/summary', [solved_play/5]).
:- use_module(display, [show/3]).
:- use_module(equilibrium, [write_strategy/3]).

/** <module> `parlour game solve` for a game with secrets, which answers even after Ctrl-C
*/

%!  hidden_solve(+History, +Options:list, -Print:callable) is det.
%
%   Solves the game. Print then gives the answer, and throws whatever has interrupted the work.

hidden_solve(History, Options, game_hidden_solve:answer(History, Options, Format, Found)) :-
    (   option(out(File), Options)
    ->  must_be_writable(File),
        file_name_extension(_, Extension, File),
        ( option(format(Format), Options) -> true
        ; fold_case(Extension, "csv") -> Format = csv
        ; Format = text
        )
    ;   chosen_format(Options, Format)
    ),
    solved_play(History, Options, Profile, Stop, Summary),
    Found = found(Profile, Stop, Summary).

:- public answer/4.

answer(History, Options, Format, found(Profile, Stop, Summary)) :-
    Write = write_strategy(Format, strategy_row(History, Options, Profile)),
    current_output(Out),
    (   option(out(File), Options)
    ->  report(Summary, show(solve, Options)),
        write_atomically(File, Write),
        note("The strategy is in ~w.", [File])
    ;   \+ option(strategy(true), Options)
    ->  report(Summary, show(solve, Options))
    ;   json_wanted
    ->  strategy_rows(History, Options, Profile, Rows),
        report(Summary.put(strategy, Rows), show(solve, Options))
    ;   forall(Format == text, ( show(solve, Options, Summary), nl )),
        call(Write, Out)
    ),
    forall(Stop = exception(Error), throw(Error)).
