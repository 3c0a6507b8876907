:- module(period5_solution,
          [ solution_available/1,       % +Game
            solution_file/2,            % +Game, -File
            solution_build/3,           % +Game, +Options, -Summary
            solution_summary/2,         % +Game, -Summary
            solution_check/3,           % +Game, +Options, -Report
            solution_value/3,           % +Game, +Position, -Value
            value_words/2,              % +Value, -Text
            solution_line/3,            % +Game, +Position, -Moves
            table_value/2,              % +State, -Solved
            totals/3                    % +Tally, +Positions, -Totals
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [max_list/2, nth1/3, sum_list/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/files', [cache_file/2, make_cache_folder/0, must_be_writable/1]).
:- use_module('../../core/runtime/native', [native_predicates/1]).
:- use_module('../../core/runtime/progress', [with_progress/2, with_progress/3]).
:- use_module('../../core/runtime/settings', [kernel_seed/1, with_settings/2]).
:- use_module('../kernel', [cached_kernel/5, engine/2]).
:- use_module('../notation', [position_text/3]).
:- use_module('../rules', [opponent/2, to_move/2]).

/** <module> The complete solution of Period 5

The table of all values is a file in the cache folder, named for the rules that made it. The C
kernel builds and reads it; docs/period5.md explains how.

A predicate that needs the table throws bad input if there is none, or if its file is not sound.
*/

:- native_predicates([ c_layout/4, c_build/3, c_open/3, c_current/1,
                       c_value/3, c_line/3, c_tally/3, c_check/4
                     ]).

% The files that are open. Whether one is still the same is asked at each use.
:- dynamic open_file/4.                 % handle of the rules, Name, File, Table
:- volatile open_file/4.

%!  solution_available(+Game) is semidet.
%
%   Game has been solved under the rules in force. Fails if no kernel holds those rules.
%
%   @error bad_input if the file is there but is truncated, damaged or foreign.

solution_available(Game) :-
    engine(Game, c(_, _)),
    layout(Game, Layout),
    layout_file(Layout, File),
    open_table(Layout, File, _).

%!  solution_file(+Game, -File:atom) is det.
%
%   Where the table for the rules in force is, or would be.

solution_file(Game, File) :-
    layout(Game, Layout),
    layout_file(Layout, File).

%!  solution_build(+Game, +Options:list, -Summary:dict) is det.
%
%   Solves Game, with progress, and replaces any older table. Options are those of with_settings/2.
%   If another process is solving the same game, this waits for its table instead.
%
%   @error bad_input if there is too little memory or disk, or the file cannot be written.

solution_build(Game, Options, Summary) :-
    layout(Game, Layout),
    Layout = layout(Rules, Handle, _, _),
    layout_file(Layout, File),
    make_cache_folder,
    must_be_writable(File),
    Build = c_build(Handle, File, Result),
    with_settings(Options, with_progress("Solving", stage_text, Build)),
    must_be_faultless(Result, File),
    forget_tables(Rules),
    solution_summary(Game, Summary).

% A replaced file takes up its disk space for as long as it is mapped.
forget_tables(Rules) :-
    (   \+ \+ retract(open_file(Rules, _, _, _))
    ->  garbage_collect_clauses,
        garbage_collect_atoms
    ;   true
    ).

stage_text([0, Ply|_], Text) :- format(string(Text), "ply ~d", [Ply]).
stage_text([1|_], "waiting for another process to solve it").
stage_text([2|_], "writing the table").

%!  solution_summary(+Game, -Summary:dict) is det.
%
%   The totals/3 of the unfinished games with no barred cell, and the table's `file` and `bytes`.

solution_summary(Game, Summary) :-
    read_table(Game, Table, c_tally(Table, Bytes, Tally), Tally),
    ( Tally = [Won-Lost|Open] -> Finished is Won + Lost ; Open = [], Finished = 0 ),
    layout(Game, Layout),
    Layout = layout(_, _, _, Placements),
    Positions is Placements - Finished,
    totals(Open, Positions, Totals),
    layout_file(Layout, File),
    atom_string(File, Name),
    put_dict(_{reachable:false, file:Name, bytes:Bytes}, Totals, Summary).

%!  totals(+Tally:list(pair), +Positions:nonneg, -Totals:dict) is det.
%
%   Tally has Wins-Losses in 1, 2, 3... plies, and the other Positions are draws. Totals has the
%   `positions`, `wins`, `losses` and `draws`; `longest` and `longest_win`, in plies; and the tally
%   as `lengths`.

totals(Tally, Positions, Totals) :-
    pairs_keys_values(Tally, Won, Lost),
    maplist(sum_list, [Won, Lost], [Wins, Losses]),
    Draws is Positions - Wins - Losses,
    length(Tally, Longest),
    findall(Plies, ( nth1(Plies, Won, Count), Count > 0 ), Winning),
    max_list([0|Winning], LongestWin),
    findall(_{plies:Plies, wins:W, losses:L}, nth1(Plies, Tally, W-L), Lengths),
    Totals = _{ positions:Positions, wins:Wins, losses:Losses, draws:Draws, longest:Longest,
                longest_win:LongestWin, lengths:Lengths
              }.

%!  solution_check(+Game, +Options:list, -Report:dict) is det.
%
%   Verifies every checksum, then that values follow from their successors'. Options are those of
%   with_settings/2, and sample(N) for N random positions instead of them all.
%
%   Report has `checked` and `wrong`, counts of positions that include finished games; `whole`;
%   `file`; and `example`, which is `null` or the `position`, `stored` and `derived` of a wrong one.

solution_check(Game, Options, Report) :-
    must_be(list, Options),
    (   memberchk(sample(Sample), Options)
    ->  must_be(between(1, 1 000 000 000 000), Sample),
        Whole = false
    ;   Sample = 0,
        Whole = true
    ),
    with_settings(Options, with_progress("Checking", check(Game, Sample, Result))),
    Result = checked(Checked, Wrong, Found),
    example(Found, Game, Example),
    solution_file(Game, File),
    atom_string(File, Name),
    Report = _{checked:Checked, wrong:Wrong, whole:Whole, example:Example, file:Name}.

check(Game, Sample, Result) :-
    kernel_seed(Seed),
    read_table(Game, Table, c_check(Table, Sample, Seed, Result), Result).

example(none, _, null).
example(example(Position, Stored, Derived), Game,
        _{position:Text, stored:StoredText, derived:DerivedText}) :-
    position_text(Game, Position, Text),
    value_words(Stored, StoredText),
    value_words(Derived, DerivedText).

%!  value_words(+Value, -Text:string) is det.

value_words(Value, Text) :-
    (   Value =.. [Outcome, Plies]
    ->  format(string(Text), "~w in ~d", [Outcome, Plies])
    ;   atom_string(Value, Text)
    ).

%!  solution_value(+Game, +Position, -Value) is det.
%
%   Value is win(Plies), loss(Plies) or `draw` for the side to move; Plies is 0 if the game is over.

solution_value(Game, Position, Value) :-
    read_table(Game, Table, c_value(Table, Position, Found), Found),
    Value = Found.

%!  table_value(+State, -Solved) is det.
%
%   The look-up of a table/1 source. The state's engine vouches for the rules, which therefore need
%   not be checked again each time. Solved is win(Side, Plies) or `draw`.

table_value(Position-c(Game, Rules), Solved) :-
    (   open_file(Rules, Name, File, Table),
        cache_file(Name, File),
        c_value(Table, Position, Value)
    ->  must_be_faultless(Value, File)
    ;   solution_value(Game, Position, Value)
    ),
    to_move(Position, Side),
    (   Value = win(Plies) -> Solved = win(Side, Plies)
    ;   Value = loss(Plies) -> opponent(Side, Other), Solved = win(Other, Plies)
    ;   Solved = draw
    ).

%!  solution_line(+Game, +Position, -Moves:list) is det.
%
%   Best play for both sides to the end of the game, or [] if Position is a draw.

solution_line(Game, Position, Moves) :-
    read_table(Game, Table, c_line(Table, Position, Found), Found),
    Moves = Found.

                 /*******************************
                 *           THE FILE           *
                 *******************************/

%   layout(Rules, Handle, Name, Placements) holds what the rules alone say about their table.

layout(Game, Layout) :-
    must_be(ground, Game),
    cached_kernel(Game, "The solution", layout, new_layout, Layout).

new_layout(Game, Rules, layout(Rules, Handle, Name, Placements)) :-
    retractall(open_file(_, _, _, _)),          % or those of earlier rules would stay mapped
    c_layout(Rules, Handle, Fingerprint, Placements),
    Game = game(Size, _),
    format(atom(Name), "period~d-~|~`0t~16r~16+.solution", [Size, Fingerprint]).

layout_file(layout(_, _, Name, _), File) :-
    cache_file(Name, File).

%   Calls Goal on Table for its Result. Goal fails if the file has changed since it was opened.

read_table(Game, Table, Goal, Result) :-
    layout(Game, Layout),
    Layout = layout(Rules, _, _, _),
    layout_file(Layout, File),
    (   open_file(Rules, _, File, Table),
        call(Goal)
    ->  true
    ;   open_table(Layout, File, Table),
        call(Goal)
    ->  true
    ;   bad_input("there is no solution in ~w. Build it with: parlour period5 solve", [File])
    ),
    must_be_faultless(Result, File).

open_table(layout(Rules, _, _, _), File, Table) :-
    open_file(Rules, _, File, Table),
    c_current(Table),
    !.
open_table(layout(Rules, Handle, Name, _), File, Table) :-
    retractall(open_file(Rules, _, _, _)),
    c_open(Handle, File, Result),
    Result \= fault(missing, _, _, _),
    must_be_faultless(Result, File),
    assertz(open_file(Rules, Name, File, Result)),
    Table = Result.

must_be_faultless(Result, File) :-
    (   Result = fault(Kind, Cause, Needed, Present)
    ->  complain(Kind, File, Cause, Needed, Present)
    ;   true
    ).

complain(unreadable, File, Cause, _, _) :-
    bad_input("cannot read ~w: ~w", [File, Cause]).
complain(unwritable, File, Cause, _, _) :-
    bad_input("cannot write ~w: ~w", [File, Cause]).
complain(no_memory, _, _, Needed, Present) :-
    shortage(Needed, Present, Shortage),
    bad_input("there is not enough memory to solve this game~w", [Shortage]).
complain(no_disk, File, _, Needed, Present) :-
    shortage(Needed, Present, Shortage),
    bad_input("there is not enough disk space for ~w~w. Set XDG_CACHE_HOME to use another folder.",
              [File, Shortage]).
complain(Kind, File, _, _, _) :-
    flaw(Kind, Flaw),
    bad_input("~w ~w. Delete it, or replace it with: parlour period5 solve --force \c
               (and the same --size and --rules)", [File, Flaw]).

flaw(truncated,     "is truncated").
flaw(damaged,       "is damaged").
flaw(foreign,       "is a foreign file, not a Period 5 solution").
flaw(other_rules,   "is a foreign file: it solves the game under other rules").
flaw(other_version, "is in a format that this release of Parlour does not know").

shortage(0, _, "") :-
    !.
shortage(Needed, Present, Text) :-
    NeededMegabytes is ceiling(Needed / 1.0e6),
    PresentMegabytes is floor(Present / 1.0e6),
    format(string(Text), ": it needs ~D MB, with ~D MB free", [NeededMegabytes, PresentMegabytes]).
