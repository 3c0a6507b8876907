:- module(parlour_explore,
          [ explore_and_solve/4,        % +Rules, +Starts, +Options, -Handle
            explore_only/3              % +Rules, +Starts, +Options
          ]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../core/runtime/native', [machine_free_memory/1, native_predicates/1]).
:- use_module('../core/runtime/progress', [progress/2, with_progress/2, with_progress/3]).
:- use_module('../core/runtime/settings', [thread_count/1]).
:- use_module(faults,
              [fault_at/4, start_classes/3, too_large/2, too_many_names/0, too_many_players/1]).
:- use_module(workers, [watch_workers/1, with_workers/6]).

/** <module> Exploring a game into a graph in C, on all cores if its rules are pure

The calling thread only waits, shows the progress and takes interruptions; workers.pl asks the
rules. c/graph/explore/explore.h says why the result does not depend on the threads.
*/

:- native_predicates([ c_explorer/5, c_add_start/2, c_add_player/2, c_storable/2,
                       c_wait/5, c_trace/2, c_discard/1, c_solve/2
                     ]).

%!  explore_and_solve(+Rules, +Starts:list, +Options:list, -Handle) is det.
%!  explore_only(+Rules, +Starts:list, +Options:list) is det.
%
%   Options and errors are those of solve_graph/4. The first throws `graph_inexact` if the odds
%   cannot be guaranteed. The second is for the faults that it may throw.

explore_and_solve(Rules, Starts, Options, Handle) :-
    explored(Rules, Starts, Options, Explorer, with_progress("Solving", c_solve(Explorer, Handle))).

explore_only(Rules, Starts, Options) :-
    explored(Rules, Starts, Options, _, true).

:- meta_predicate explored(+, +, +, -, 0).

explored(Rules, Starts, Options, Explorer, Goal) :-
    limits(Options, States, Memory),
    ( Rules = rules(_, _, once) -> thread_count(Threads) ; Threads = 1 ),
    option(chance(Chance), Options, false),
    option(ordered(Ordered), Options, false),
    setup_call_cleanup(c_explorer(Threads, States, Memory, Chance, Explorer),
                       ( begin(Explorer, Rules, Starts, Options),
                         explore(Explorer, Rules, Ordered, Threads, Status, Found),
                         accept(Status, Explorer, Rules, Starts, reached(Found, States, Memory)),
                         Goal
                       ),
                       c_discard(Explorer)).

% Half of what is free, or of 4 GB if the system does not say.
limits(Options, States, Memory) :-
    option(max_states(Wanted), Options, inf),
    States is min(Wanted, (1 << 30) - 1),
    (   option(max_memory(Given), Options)
    ->  Memory is min(Given, 1 << 62)
    ;   machine_free_memory(Free),
        ( Free < 1 << 62 -> Memory is max(1, Free // 2) ; Memory = 2 000 000 000 )
    ).

begin(Explorer, Rules, Starts, Options) :-
    option(players(Players), Options, []),
    forall(member(Player, Players), c_add_player(Explorer, Player)),
    start_classes(Rules, Starts, Classes),
    forall(( member(Class, Classes), \+ c_add_start(Explorer, Class) ),
           fault_at(Rules, Starts, [Class], always(not_storable(Class)))).

always(Kind, _, Kind).

explore(Explorer, Rules, Ordered, Threads, Status, Found) :-
    ( Rules = rules(_, check, _) -> Label = "Checking canonical/2" ; Label = "Exploring" ),
    with_progress(Label, states_found(Explorer),
                  with_workers(Rules, Ordered, Explorer, Threads, Workers,
                               await(Explorer, Workers, Status, Found))).

states_found(Explorer, _, Text) :-
    c_wait(Explorer, 0, _, Found, _),
    format(string(Text), "~D states", [Found]).

await(Explorer, Workers, Status, Found) :-
    c_wait(Explorer, 100, Now, SoFar, Expanded),
    (   Now == running
    ->  progress(Expanded, 0),
        watch_workers(Workers),
        await(Explorer, Workers, Status, Found)
    ;   Status = Now,
        Found = SoFar
    ).

accept(done, _, _, _, _) :-
    !.
accept(too_many_states, _, _, _, reached(Found, States, _)) :-
    !,
    too_large(states(States), Found).
accept(too_much_memory, _, _, _, reached(Found, _, Memory)) :-
    !,
    too_large(memory(Memory), Found).
accept(too_many_names, _, _, _, _) :-
    !,
    too_many_names.
accept(Status, Explorer, Rules, Starts, _) :-
    c_trace(Explorer, Backwards),
    reverse(Backwards, Path),
    fault_at(Rules, Starts, Path, diagnose(Status, Explorer)).

diagnose(too_many_players, _, turn(Third, _), _) :-
    too_many_players(Third).
diagnose(strange_winner, _, over(win(Name)), winner_never_moves(Name)).
diagnose(fault, Explorer, turn(_, Edges), not_storable(Class)) :-
    member(edge(_, _, Class, _), Edges),
    \+ c_storable(Explorer, Class).
