:- module(period5_puzzle,
          [ period5_puzzle/2,           % +Options, -Puzzle
            no_puzzle_reason/2,         % +Options, -Reason
            period5_puzzle_answer/3     % +Move, +Options, -Verdict
          ]).
:- use_module(library(error), [existence_error/2, must_be/2]).
:- use_module(library(lists), [append/3, same_length/2]).
:- use_module(library(option), [option/2, option/3]).
:- autoload(library(random), [random_member/2, random_permutation/2]).
:- use_module('../../analysis/analyse', [best_line/5]).
:- use_module('../../analysis/values', [move_values/3, state_name/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../../core/io/text', [counted/3]).
:- use_module('../../solve/history', [advance/3, history_result/2, history_turn/2]).
:- use_module('../../solve/interface', [legal_steps/3, state_result/3]).
:- use_module('../interface', [engine_of/2, game_of/2, history_from/3, position_of/2]).
:- use_module('../notation', [grid_cell/2, move_text/2]).
:- use_module('../referee', [must_be_legal/2]).
:- use_module('../setup', [given_move/2, with_history/3]).
:- use_module('../tables', [blocked_cells/2, start_position/2]).
:- use_module(solution, [affordable_depth/3, must_be_solved/3, source/3]).

/** <module> Positions to win in so many plies
*/

max_searched_plies(11).

% Random positions to try before giving up.
attempts(search(_), _, 2000).
attempts(table(_), History, Attempts) :-
    ( engine_of(History, c(_, _)) -> Attempts = 300 000 ; Attempts = 50 000 ).

%!  period5_puzzle(+Options:list, -Puzzle:dict) is semidet.
%
%   Puzzle has a `position` won in plies(Plies), 3 by default, the only `move` that wins so soon,
%   `plies` and the `line`. With the solution, no other move wins at all. The option position/1 or
%   moves/1 sets that position in place of a random one. Fails if no such puzzle is found.

period5_puzzle(Options, Puzzle) :-
    with_history(Options, Given, puzzle(Given, Options, Puzzle)).

puzzle(Given, Options, Puzzle) :-
    (   sets_the_position(Options)
    ->  History = Given,
        max_searched_plies(Most),
        affordable_depth(Given, Most, Default),
        option(plies(Depth), Options, Default),
        puzzle_source(Given, Depth, Source),
        ignore(option(plies(Plies), Options)),
        only_move(Source, History, Plies, Move, _)
    ;   option(plies(Plies), Options, 3),
        puzzle_source(Given, Plies, Source),
        with_progress("Looking for a puzzle", find(Source, Given, Plies, History, Move))
    ),
    best_line(Source, History, Move-win(Plies), [], [First|Rest]),
    state_name(History, Position),
    Puzzle = _{position:Position, move:First, plies:Plies, line:[First|Rest]}.

sets_the_position(Options) :-
    ( option(position(_), Options) -> true ; option(moves(_), Options) ).

%!  no_puzzle_reason(+Options:list, -Reason:string) is det.
%
%   Why period5_puzzle/2 has failed.

no_puzzle_reason(Options, Reason) :-
    (   sets_the_position(Options)
    ->  Reason = "That position is no such puzzle: it needs one first move that wins soonest."
    ;   with_history(Options, History, source(History, [depth(1)], Source)),
        attempts(Source, History, Attempts),
        format(string(Reason), "No puzzle of that length was found within the limit of ~D random \c
                                positions. Try fewer plies, or another seed.", [Attempts])
    ).

puzzle_source(History, Plies, Source) :-
    must_be(between(1, 999), Plies),
    (   Plies mod 2 =:= 0
    ->  bad_input("A win takes an odd number of plies, such as 3 or 5: plies count the moves of \c
                   both sides, and the winner moves first and last.", [])
    ;   max_searched_plies(Most), Plies > Most
    ->  format(string(Who), "A puzzle of more than ~d plies", [Most]),
        must_be_solved(History, Who, _)
    ;   true
    ),
    source(History, [depth(Plies)], Source).

only_move(Source, History, Plies, Move, Others) :-
    move_values(Source, History, [Move-win(Plies)|Others]),
    \+ memberchk(_-win(Plies), Others).

find(Source, Given, Plies, History, Move) :-
    engine_of(Given, Engine),
    game_of(Given, Game),
    attempts(Source, Given, Attempts),
    start_position(Game, Start),
    (   Source = table(_), Engine = prolog(_)           % it has only what the start can reach
    ->  random_walk(Engine, Start, Start, 1, Attempts, Random)
    ;   blocked_cells(Game, Blocked),
        findall(Cell, ( grid_cell(Game, Cell), \+ memberchk(Cell, Blocked) ), Cells),
        between(1, Attempts, Attempt),
        progress(Attempt, 0),
        random_position(Start, Cells, Random)
    ),
    candidate(Source, Engine, Random, Plies, History),
    only_move(Source, History, Plies, Move, Others),
    \+ memberchk(_-win(_), Others),
    Move \== pass.

% Each position of random games, which are cut short since captures leave little to win with.
random_walk(Engine, Start, Position, Step, Steps, Reached) :-
    Step =< Steps,
    progress(Step, 0),
    (   ( Step mod 50 =:= 0 ; state_result(period5_interface, Position-Engine, _) )
    ->  Next = Start
    ;   legal_steps(period5_interface, Position-Engine, Successors),
        random_member(_-(Next-_), Successors)
    ),
    (   Next \== Start,
        Reached = Next
    ;   succ(Step, Later),
        random_walk(Engine, Start, Next, Later, Steps, Reached)
    ).

% Long wins are rare, so a longer one is played down to the length wanted.
candidate(table(Lookup), Engine, Random, Plies, History) :-
    call(Lookup, Random-Engine, win(_, Longer)),
    ( Plies < 25 -> Longer =:= Plies ; Longer >= Plies ),
    history_from(Engine, Random, Start),
    played_down(table(Lookup), Start, Plies, Position),
    history_from(Engine, Position, History).
candidate(search(_), Engine, Random, _, History) :-
    history_from(Engine, Random, History).

played_down(Solution, History, Plies, Position) :-
    move_values(Solution, History, [Move-Value|_]),
    (   Value == win(Plies)
    ->  position_of(History, Position)
    ;   advance(History, Move, Later),
        played_down(Solution, Later, Plies, Position)
    ).

% As many pieces as at the start.
random_position(position(Squares0, Circles0, _, _, _), Cells,
                position(Squares, Circles, Cube, square, none)) :-
    random_permutation(Cells, [Cube|Shuffled]),
    take(Squares0, Shuffled, Squares, Free),
    take(Circles0, Free, Circles, _).

take(Pieces, Cells, Chosen, Rest) :-
    same_length(Pieces, First),
    append(First, Rest, Cells),
    sort(First, Chosen).

%!  period5_puzzle_answer(+Move:text, +Options:list, -Verdict:dict) is det.
%
%   Judges Move in the options' position, which is to be won within plies(Plies). Verdict has
%   `correct`, `solved`, a `reason` in words, the best `reply` or null, and the `position` and
%   `plies` of the puzzle that remains.
%
%   @error bad_input if Move is illegal.

period5_puzzle_answer(Given, Options, Verdict) :-
    with_history(Options, History, judge_answer(Given, History, Options, Verdict)).

judge_answer(Given, History, Options, Verdict) :-
    ( option(plies(Plies), Options) -> true ; existence_error(option, plies) ),
    puzzle_source(History, Plies, Source),
    given_move(Given, Move),
    must_be_legal(History, Move),
    move_values(Source, History, Values),
    memberchk(Move-Value, Values),
    (   Value = win(Needed), Needed =< Plies
    ->  next_turn(History, Move, Later),
        right_answer(Source, Later, Needed, Verdict)
    ;   wrong_because(Value, Plies, Reason),
        verdict(false, Reason, null, History, Plies, Verdict)
    ).

right_answer(Source, History, Needed, Verdict) :-
    (   move_values(Source, History, [Reply-_|_])
    ->  next_turn(History, Reply, Later),
        move_text(Reply, Text),
        Left is Needed - 2,
        verdict(true, "Right.", Text, Later, Left, Verdict)
    ;   verdict(true, "Right: that wins.", null, History, 0, Verdict)
    ).

next_turn(History, Move, Later) :-
    advance(History, Move, Later),
    (   history_result(Later, open),
        history_turn(History, Side),
        history_turn(Later, Side)
    ->  bad_input("A puzzle needs the sides to take turns, and in this rule book they do not.", [])
    ;   true
    ).

verdict(Correct, Reason, Reply, History, Plies, Verdict) :-
    ( Plies =:= 0 -> Solved = true ; Solved = false ),
    state_name(History, Text),
    Verdict = _{ correct:Correct, solved:Solved, reason:Reason, reply:Reply, position:Text,
                 plies:Plies
               }.

wrong_because(win(Longer), Plies, Reason) :-
    format(string(Reason), "That wins too, but in ~d plies and not ~d.", [Longer, Plies]).
wrong_because(loss(Plies), _, Reason) :-
    counted(Plies, ply/plies, Counted),
    format(string(Reason), "That loses in ~w.", [Counted]).
wrong_because(draw, _, "That only draws.").
wrong_because(unknown, Plies, Reason) :-
    counted(Plies, ply/plies, Counted),
    format(string(Reason), "That does not win within ~w.", [Counted]).
