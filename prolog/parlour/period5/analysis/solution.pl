:- module(period5_solution,
          [ period5_solved/1,           % +Options
            period5_solve/2,            % +Options, -Summary
            period5_check_solution/2,   % +Options, -Report
            solve/4,                    % +History, +Options, -Solution, -Summary
            readiness/2,                % +Options, -Readiness
            solution/2,                 % +History, -Solution
            must_be_solved/3,           % +History, +Who, -Solution
            source/3,                   % +History, +Limits, -Source
            affordable_depth/3          % +History, +Wanted, -Depth
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [max_list/2, nth1/3, sum_list/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../../core/errors', [bad_input/2, readable/1]).
:- use_module('../../core/io/cache', [cached/4]).
:- use_module('../../core/io/files', [cache_file/2, make_cache_folder/0, must_be_writable/1]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../../core/rules/fingerprint', [rules_are_pure/1]).
:- use_module('../../core/runtime/native',
              [must_have_library/1, native_available/0, native_predicates/1]).
:- use_module('../../core/runtime/progress', [with_progress/2, with_progress/3]).
:- use_module('../../core/runtime/settings', [kernel_seed/1]).
:- use_module('../hooks', [game_replaced/0]).
:- use_module('../interface', [engine_of/2, game_of/2, record_of/3]).
:- use_module('../kernel', [must_have_kernel/2, why_no_kernel/2]).
:- use_module('../notation', [position_text/3]).
:- use_module('../rules', [opponent/2, to_move/2]).
:- use_module('../setup', [with_history/3]).
:- use_module('../tables', [start_position/2]).
:- use_module(general_solution,
              [ general_check/3, general_file/2, general_solve/3, general_tally/3, general_value/3,
                kept_solution/2
              ]).

/** <module> Building, finding and checking the solution, and what serves without it

The kernel solves every placement of the pieces. Its table is a file in the cache folder, named for
the rules that made it; docs/period5.md explains how. Rules that no kernel holds go to the general
solver, which solves what the options' position can reach.

Either way a solution is a table/1 source of analysis/values.pl. Reading one throws bad input if its
file is truncated, damaged or foreign.
*/

:- native_predicates([ c_layout/4, c_build/3, c_open/3, c_current/1, c_value/3, c_tally/2,
                       c_check/4
                     ]).

% The files that are open. Whether one is still the same is asked at each use.
:- dynamic open_file/3.                 % handle of the layout, File, Table
:- volatile open_file/3.

% In Prolog this takes seconds, and each two plies more take some twenty times as long.
max_prolog_plies(5).

%!  period5_solved(+Options:list) is semidet.
%!  solution(+History, -Solution) is semidet.
%
%   The cache has a solution for this game under the rules in force.
%
%   @error bad_input if its file is damaged.

period5_solved(Options) :-
    with_history(Options, History, solution(History, _)).

solution(History, table(period5_solution:value(Store))) :-
    (   layout(History, Store)
    ->  Store = layout(Handle, File, _),
        once(( open_table(Handle, File, Table), c_current(Table) ))
    ;   native_available,
        kept_solution(History, Graph),
        Store = general(Graph)
    ).

%!  readiness(+Options:list, -Readiness) is det.
%
%   Readiness is `built`; unavailable(Reason) if no solution can be kept; or unsolved(Key, Game,
%   Manner). Then period5_solve/2 of the options Game makes the solution that Key names. Manner is
%   `automatic` if that takes only a moment, damaged(Why) if it replaces a file, or else `asked`.

readiness(Options, Readiness) :-
    with_history(Options, History, history_readiness(History, Readiness)).

history_readiness(History, Readiness) :-
    game_of(History, game(Size, Board)),
    Game = [size(Size), board(Board)],
    catch(truth(solution(History, _), Built), error(bad_input(Damage), _), true),
    (   Built == true
    ->  Readiness = built
    ;   \+ native_available
    ->  Readiness = unavailable("The solution needs Parlour's C library, which is not here.")
    ;   layout(History, layout(_, File, _))
    ->  (   nonvar(Damage) -> Manner = damaged(Damage)
        ;   Size =:= 4 -> Manner = automatic
        ;   Manner = asked
        ),
        Readiness = unsolved(File, Game, Manner)
    ;   rules_are_pure(period5)
    ->  record_of(History, Start, _),
        position_text(game(Size, Board), Start, Text),
        Readiness = unsolved(Board-Text, [position(Text)|Game], asked)
    ;   Readiness = unavailable("A solution cannot be kept, because these rules may depend on \c
                                 more than their own clauses.")
    ).

% The look-up of a solution. Solved is win(Side, Plies) or `draw`.
:- public value/3.

value(general(Graph), State, Solved) :-
    general_value(Graph, State, Solved).
value(layout(Handle, File, _), Position-_, Solved) :-
    read_table(Handle, File, Table, c_value(Table, Position, Value), Value),
    to_move(Position, Side),
    (   Value = win(Plies) -> Solved = win(Side, Plies)
    ;   Value = loss(Plies) -> opponent(Side, Other), Solved = win(Other, Plies)
    ;   Solved = draw
    ).

%!  source(+History, +Limits:list, -Source) is det.
%
%   The solution, or else a search.
%
%   @error bad_input if the search would be too deep for Prolog.

source(History, Limits, Source) :-
    (   solution(History, Solution)
    ->  Source = Solution
    ;   Source = search(Limits),
        max_prolog_plies(Most),
        engine_of(History, Engine),
        format(string(What), "A search past Prolog's limit of ~d plies", [Most]),
        forall(( Limits = [depth(Depth)], Depth > Most ), must_have_kernel(Engine, What))
    ).

%!  affordable_depth(+History, +Wanted:positive_integer, -Depth:positive_integer) is det.
%
%   A default for the depth of a search: Wanted in C, and what takes a moment in Prolog.

affordable_depth(History, Wanted, Depth) :-
    ( engine_of(History, c(_, _)) -> Depth = Wanted ; Depth is min(Wanted, 3) ).

%!  must_be_solved(+History, +Who:text, -Solution) is det.
%
%   @error bad_input, naming the command that builds it, if the solution is not there.

must_be_solved(History, Who, Solution) :-
    (   solution(History, Found)
    ->  Solution = Found
    ;   must_have_library(Who),
        game_of(History, Game),
        ( Game = game(4, _) -> Size = " --size 4" ; Size = "" ),
        (   engine_of(History, prolog(_))
        ->  why_no_kernel(Game, Reason),
            record_of(History, Start, _),
            ( start_position(Game, Start) -> Same = "--board" ; Same = "--board and --position" ),
            format(string(More), ", with the same ~w. Only a small game fits, because ~w.",
                   [Same, Reason])
        ;   game_replaced
        ->  More = ", with the same --rules and --board"
        ;   More = ""
        ),
        bad_input("~w needs the solution, which is not built. Build it with: \c
                   parlour period5 solve~w~w", [Who, Size, More])
    ).

%!  period5_solve(+Options:list, -Summary:dict) is det.
%!  solve(+History, +Options:list, -Solution, -Summary:dict) is det.
%
%   Builds the solution, unless a sound one is in the cache and force(true) is not given. If another
%   process is building the kernel's table, this waits for it. max_states(Count) limits the general
%   solver.
%
%   Summary counts the unfinished `positions`, their `wins`, `losses` and `draws`, and the `lengths`
%   of those in plies, with the `longest` and the `longest_win`. It has the `file` and its `bytes`,
%   and says whether it counts only the `reachable` positions, or all that have no barred cell.
%
%   @error bad_input if there is too little memory or disk, or the file cannot be written.

period5_solve(Options, Summary) :-
    with_history(Options, History, solve(History, Options, _, Summary)).

solve(History, Options, table(period5_solution:value(Store)), Summary) :-
    (   layout(History, Store)
    ->  (   \+ option(force(true), Options), readable(summary(Store, Summary))
        ->  true
        ;   build(Store),
            summary(Store, Summary)
        )
    ;   must_have_library("The solution"),
        general_solve(History, Options, Graph),
        Store = general(Graph),
        summary(Store, Summary)
    ).

summary(Store, Summary) :-
    tally(Store, Counts, All, Reachable),
    ( Counts = [Won0-Lost0|Tally] -> Finished is Won0 + Lost0 ; Tally = [], Finished = 0 ),
    Positions is All - Finished,
    pairs_keys_values(Tally, Won, Lost),
    maplist(sum_list, [Won, Lost], [Wins, Losses]),
    Draws is Positions - Wins - Losses,
    length(Tally, Longest),
    findall(Plies, ( nth1(Plies, Won, Count), Count > 0 ), Winning),
    max_list([0|Winning], LongestWin),
    findall(_{plies:Plies, wins:W, losses:L}, nth1(Plies, Tally, W-L), Lengths),
    file_name(Store, File),
    ( File == null -> Bytes = null ; size_file(File, Bytes) ),
    Summary = _{ positions:Positions, wins:Wins, losses:Losses, draws:Draws, longest:Longest,
                 longest_win:LongestWin, lengths:Lengths, reachable:Reachable, file:File,
                 bytes:Bytes
               }.

% Counts has Wins-Losses in 0, 1, 2... plies, and the rest of All the positions are draws.
tally(general(Graph), Counts, All, true) :-
    general_tally(Graph, Counts, All).
tally(layout(Handle, File, All), Counts, All, false) :-
    read_table(Handle, File, Table, c_tally(Table, Counts), Counts).

file_name(general(Graph), Name) :-
    ( general_file(Graph, File) -> atom_string(File, Name) ; Name = null ).
file_name(layout(_, File, _), Name) :-
    atom_string(File, Name).

%!  period5_check_solution(+Options:list, -Report:dict) is det.
%
%   Verifies every checksum, then that values follow from their successors': in the whole table, or
%   in sample(Count) random positions.
%
%   Report has `checked` and `wrong`, counts of positions that include finished games; `whole`;
%   `file`; and `example`, which is `null` or the `position`, `stored` and `derived` of a wrong one.

period5_check_solution(Options, Report) :-
    with_history(Options, History, check(History, Options, Report)).

check(History, Options, _{checked:Checked, wrong:Wrong, whole:Whole, example:Example, file:File}) :-
    (   option(sample(Sample), Options)
    ->  must_be(between(1, 1 000 000 000 000), Sample),
        Whole = false
    ;   Sample = 0,
        Whole = true
    ),
    must_be_solved(History, "The check", table(_:value(Store))),
    with_progress("Checking", check_sample(Store, Sample, Result)),
    Result = checked(Checked, Wrong, Found),
    game_of(History, Game),
    example(Found, Game, Example),
    file_name(Store, File).

check_sample(general(Graph), Sample, Result) :-
    general_check(Graph, Sample, Result).
check_sample(layout(Handle, File, _), Sample, Result) :-
    kernel_seed(Seed),
    read_table(Handle, File, Table, c_check(Table, Sample, Seed, Result), Result).

example(none, _, null).
example(example(Position, Stored, Derived), Game,
        _{position:Text, stored:StoredText, derived:DerivedText}) :-
    position_text(Game, Position, Text),
    value_words(Stored, StoredText),
    value_words(Derived, DerivedText).

value_words(Value, Text) :-
    (   Value =.. [Outcome, Plies]
    ->  format(string(Text), "~w in ~d", [Outcome, Plies])
    ;   atom_string(Value, Text)
    ).

                 /*******************************
                 *       THE KERNEL'S FILE      *
                 *******************************/

% What the rules alone say about their table. Fails if no kernel holds them.
layout(History, layout(Handle, File, Placements)) :-
    engine_of(History, c(Game, Rules)),
    cached(period5, layout(Game), new_layout(Game, Rules), layout(Handle, Name, Placements)),
    cache_file(Name, File).

new_layout(game(Size, _), Rules, layout(Handle, Name, Placements)) :-
    retractall(open_file(_, _, _)),             % or those of earlier rules would stay mapped
    c_layout(Rules, Handle, Fingerprint, Placements),
    format(atom(Name), "period~d-~|~`0t~16r~16+.solution", [Size, Fingerprint]).

build(layout(Handle, File, _)) :-
    make_cache_folder,
    must_be_writable(File),
    with_progress("Solving", stage_text, c_build(Handle, File, Result)),
    must_be_faultless(Result, File),
    (   \+ \+ retract(open_file(Handle, _, _))  % a replaced file takes up disk while it is mapped
    ->  garbage_collect_clauses,
        garbage_collect_atoms
    ;   true
    ).

stage_text([0, Ply|_], Text) :- format(string(Text), "ply ~d", [Ply]).
stage_text([1|_], "waiting for another process to solve it").
stage_text([2|_], "writing the table").

% Calls Goal on Table for its Result. Goal fails if the file has changed since it was opened.
read_table(Handle, File, Table, Goal, Result) :-
    (   open_table(Handle, File, Table),
        call(Goal)
    ->  must_be_faultless(Result, File)
    ;   bad_input("there is no solution in ~w. Build it with: parlour period5 solve", [File])
    ).

% The table that is open, and on backtracking the file as it is now.
open_table(Handle, File, Table) :-
    open_file(Handle, File, Table).
open_table(Handle, File, Table) :-
    retractall(open_file(Handle, _, _)),
    c_open(Handle, File, Table),
    Table \= fault(missing, _, _, _),
    must_be_faultless(Table, File),
    assertz(open_file(Handle, File, Table)).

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
