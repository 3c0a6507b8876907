:- module(parlour_graph_kernel, []).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3, sum_list/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../core/errors', [note/2]).
:- use_module('../core/runtime/native', [native_predicates/1]).
:- use_module('../core/runtime/progress', [with_progress/2]).
:- use_module('../core/runtime/settings', [kernel_seed/1]).
:- use_module(explore, [explore_and_solve/4]).
:- use_module(graph_files, [graph_file/4, keep_graph_file/2, touch_graph_file/1]).

/** <module> The general solver in C, behind the engine interface of graph.pl

C knows states and outcomes by number. It throws `graph_damaged` when it meets a block of a kept
file whose checksum is wrong; the game is then solved again.
*/

:- public kept/5, solve/5, numbers/3, numbered/2, state/3, row/4, value/3, choice/3.
:- public sheets/2, reach/4, means/4, ends/4, lengths/6, simulate/5, opened/3, written/3, variant/6.
:- public profile/6, as_store/3.

:- native_predicates([ c_summary/2, c_numbers/3, c_state/3, c_row/4, c_value/3, c_choice/3,
                       c_reach/3, c_open/4, c_write/3, c_means/3, c_lengths/5,
                       c_simulate/5, c_variant/5, c_sheets/2, c_ends/3, c_profile/6
                     ]).

% A store is store(Handle, Problem, Outcomes), with the outcomes in the order of their numbers.

kept(Rules, Starts, Options, Store, Summary) :-
    Problem = problem(Rules, Starts, Options),
    open_kept(Problem, Handle),
    catch(new_store(Handle, Problem, Store, Summary), graph_damaged, fail).

solve(Rules, Starts, Options, Store, Summary) :-
    Problem = problem(Rules, Starts, Options),
    solve_and_keep(Problem, Handle),
    new_store(Handle, Problem, Store, Summary).

open_kept(problem(_, Starts, Options), Handle) :-
    graph_file(Starts, Options, Identity, File),
    c_open(File, Identity, false, Handle),
    touch_graph_file(File).

solve_and_keep(problem(Rules, Starts, Options), Handle) :-
    explore_and_solve(Rules, Starts, Options, Handle),
    (   graph_file(Starts, Options, Identity, File),
        \+ with_progress("Saving", keep_graph_file(File, c_write(Handle, Identity)))
    ->  note("parlour: the solution is not kept, because ~w cannot be written.", [File])
    ;   true
    ).

new_store(Handle, Problem, store(Handle, Problem, Outcomes), Summary) :-
    c_summary(Handle, summary(States, Chance, Names, Numbers, Bound, Scored)),
    findall(win(Name), member(Name, Names), Wins),
    Outcomes = [draw, endless|Wins],
    findall(Name, ( member(Number, Numbers), nth0(Number, Outcomes, win(Name)) ), Players),
    Summary = summary(States, Chance, Outcomes, Players, Bound, Scored).

% Calls a foreign predicate, whose first argument is Handle. The numbers stay the same when the game
% is solved again, and a copy of this store may have repaired the file already.
query(store(Present, none, _), Handle, Goal) :-
    !,
    Handle = Present,
    call(Goal).
query(Store, Handle, Goal) :-
    Store = store(Present, Problem, _),
    catch(( Handle = Present, Goal ), graph_damaged, Damaged = true),
    (   var(Damaged)
    ->  true
    ;   open_kept(Problem, Fresh),
        catch(( \+ \+ ( Handle = Fresh, ignore(Goal) ) ), graph_damaged, fail)
    ->  retry(Store, Fresh, Handle, Goal)
    ;   solve_and_keep(Problem, Fresh),
        retry(Store, Fresh, Handle, Goal)
    ).

retry(Store, Handle, Handle, Goal) :-
    nb_setarg(1, Store, Handle),
    call(Goal).

winner(store(_, _, Outcomes), Number, Name) :-
    nth0(Number, Outcomes, win(Name)).

numbers(Store, States, Numbers) :-
    query(Store, Handle, c_numbers(Handle, States, Numbers)).

numbered(Store, Number) :-
    query(Store, Handle, c_summary(Handle, Summary)),
    arg(1, Summary, Count),
    Last is Count - 1,
    between(0, Last, Number).

state(Store, Number, State) :-
    query(Store, Handle, c_state(Handle, Number, State)).

row(Store, Number, Player, Targets) :-
    query(Store, Handle, c_row(Handle, Number, Outcome, Targets)),
    ( winner(Store, Outcome, Name) -> Player = Name ; Player = chance ).

value(Store, Number, Value) :-
    query(Store, Handle, c_value(Handle, Number, Found)),
    (   Found = Outcome-Plies
    ->  ( winner(Store, Outcome, Name) -> Value = win(Name, Plies) ; Value = draw )
    ;   Found = end(End)
    ->  ( End = [Pairs] -> Value = end(scores(Pairs)) ; End == [] -> Value = end(draw)
        ; Value = Found
        )
    ;   Value = Found
    ).

choice(Store, Number, Next) :-
    query(Store, Handle, c_choice(Handle, Number, Next)).

sheets(Store, Results) :-
    query(Store, Handle, c_sheets(Handle, Sheets)),
    maplist(as_result, Sheets, Results).

as_result(Pairs, scores(Pairs)).

reach(Store, Number, Count, Results) :-
    query(Store, Handle, c_reach(Handle, play([Number], [], nothing), [Counts])),
    sum_list(Counts, Count),
    arg(3, Store, Outcomes),
    sheets(Store, Sheets),
    append(Outcomes, Sheets, All),
    once(append(OfEnds, [_], Counts)),
    pairs_keys_values(Pairs, All, OfEnds),
    findall(Result, ( member(Result-Reached, Pairs), Reached > 0 ), Results).

means(Store, Numbers, Rules, Rows) :-
    play(Store, Numbers, Rules, Play),
    query(Store, Handle, c_means(Handle, Play, Rows)).

ends(Store, Number, Rules, Row) :-
    play(Store, [Number], Rules, Play),
    query(Store, Handle, c_ends(Handle, Play, [Row])).

lengths(Store, Number, Rules, Most, Rows, Rest) :-
    play(Store, [Number], Rules, Play),
    query(Store, Handle, c_lengths(Handle, Play, Most, Rows, Rest)).

% c/graph/markov/profile.h says how a mover is one number.
profile(Store, Number, Rules, Turn, Mover, profile(Ends, Means, Plies, Turns)) :-
    play(Store, [Number], Rules, play(_, Random, _)),
    findall(Code,
            ( Mover \== graph,
              numbered(Store, Each),
              state(Store, Each, State),
              call(Mover, State, Side-Moves),
              Code is Moves * 1024 + Side
            ),
            Movers),
    Way = way(Number, Random, Turn, Movers),
    query(Store, Handle, c_profile(Handle, Way, Ends, Means, Plies, Turns)).

simulate(Store, Numbers, Rules, Games, Rows) :-
    play(Store, Numbers, Rules, Play),
    kernel_seed(Seed),
    query(Store, Handle, c_simulate(Handle, Play, Games, Seed, Floats)),
    maplist(maplist(whole), Floats, Rows).

whole(Float, Integer) :-
    Integer is integer(Float).

play(store(_, _, Outcomes), Numbers, rules(Random, Counted), play(Numbers, Players, Counted)) :-
    findall(Player, ( nth0(Player, Outcomes, win(Name)), memberchk(Name, Random) ), Players).

% For outline.pl and equilibrium.pl. Their files are checked whole when they are opened, so they
% need no repair later.
opened(File, Identity, store(Handle, none, [])) :-
    c_open(File, Identity, true, Handle).

as_store(Handle, Store, Summary) :-
    new_store(Handle, none, Store, Summary).

written(store(Handle, _, _), Identity, File) :-
    c_write(Handle, Identity, File).

variant(store(Outline, _, _), Templates, Plans, _, Tracks, Store) :-
    maplist(arg(1), Plans, Handles),
    c_variant(Outline, Templates, Handles, Tracks, Handle),
    Store = store(Handle, none, [draw, endless, win(1), win(2)]).
