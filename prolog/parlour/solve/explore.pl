:- module(parlour_explore,
          [ explore_and_solve/4,        % +Rules, +Starts, +Options, -Handle
            explore_graph/4,            % +Rules, +Starts, +Options, -Handle
            explore_only/3,             % +Rules, +Starts, +Options
            limits/3                    % +Options, -States, -Bytes
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../compile/compiled', [change_over/1, with_compiled/4]).
:- use_module('../core/io/output', [aside/1]).
:- use_module('../core/runtime/guard', [too_slow/2]).
:- use_module('../core/runtime/native', [machine_free_memory/1, native_predicates/1]).
:- use_module('../core/runtime/progress', [progress/2, with_progress/2, with_progress/3]).
:- use_module('../core/runtime/settings', [thread_count/1]).
:- use_module('../core/runtime/threads',
              [amid/2, interrupt_thread/1, stop_thread/1, surroundings/1, thread_effort/3]).
:- use_module(asking,
              [ ask/3, checked_result/2, checked_side/3, is_name/1, is_weight/1, max_inferences/1,
                must_be_alike/2
              ]).
:- use_module(faults,
              [fault_at/4, start_classes/3, too_large/2, too_many_names/0, too_many_players/1]).
:- use_module(interface, [distinct_steps/2, game_defines/2]).
:- autoload(parlour('solve/worth'), [sheets_worth/5]).

/** <module> Exploring a game into a graph in C, on all cores if its rules are pure

Workers ask the rules, and c/graph/explore/explore.h says why the result does not depend on their
number. For pure rules that is the hot loop, so it has no guards of its own. Anything amiss spoils
the state in hand, and asking.pl finds out afterwards what it was. The calling thread shows the
progress and takes interruptions. Instead of a limit on each call, which would slow the rules down,
it looks now and then whether a worker is stuck.

In C, c_next_state/2 completes the state in hand and takes the next one that compiled rules, if
there are any, cannot settle; c_over/2 and c_turn/2 say what it is; c_move_spoils/3,5 adds a move,
and succeeds if it cannot be stored; c_move_stops/4 also succeeds, and takes the state's moves back,
if the move may have been given before; c_in_hand/2 tells any thread the state's number; and
c_leave/1 hands the state in as spoilt.
*/

:- native_predicates([ c_explorer/5, c_add/3, c_wait/5, c_trace/2, c_stop/1, c_discard/1, c_solve/3,
                       c_scored/4, c_enter_symbols/3, c_worker/3, c_next_state/2, c_over/2,
                       c_turn/2, c_move_spoils/3, c_move_spoils/5, c_move_stops/4, c_in_hand/2,
                       c_leave/1, c_graph/2
                     ]).

:- thread_local expand/2.               % Worker, State

%!  explore_and_solve(+Rules, +Starts:list, +Options:list, -Handle) is det.
%!  explore_graph(+Rules, +Starts:list, +Options:list, -Handle) is det.
%!  explore_only(+Rules, +Starts:list, +Options:list) is det.
%
%   Options and errors are those of solve_graph/4. The first throws `graph_inexact` if the odds
%   cannot be guaranteed. The second leaves the states without values, and the third is for the
%   faults that it may throw.

explore_and_solve(Rules, Starts, Options, Handle) :-
    explored(Rules, Starts, Options, Explorer,
             with_progress("Solving", solve(Explorer, Options, Handle))).

explore_graph(Rules, Starts, Options, Handle) :-
    explored(Rules, Starts, Options, Explorer, c_graph(Explorer, Handle)).

explore_only(Rules, Starts, Options) :-
    explored(Rules, Starts, Options, _, true).

solve(Explorer, Options, Handle) :-
    (   c_scored(Explorer, Chance, Sides, Sheets)
    ->  sheets_worth(Chance, Sides, Sheets, Others, Worth),
        % Each name takes memory in every state, so the limits are checked again.
        maplist(c_add(Explorer, scorer), Others),
        c_wait(Explorer, 0, Status, Found, _),
        limits(Options, States, Memory),
        accept(Status, Explorer, _, _, reached(Found, States, Memory))
    ;   Worth = []
    ),
    c_solve(Explorer, Worth, Handle).

:- meta_predicate explored(+, +, +, -, 0).

explored(Rules, Starts, Options, Explorer, Goal) :-
    limits(Options, States, Memory),
    ( Rules = rules(_, _, once) -> thread_count(Threads) ; Threads = 1 ),
    option(chance(Chance), Options, false),
    option(ordered(Ordered), Options, false),
    option(program(Program), Options, none),
    Rules = rules(_, Symmetry, _),
    Way = way(expanding(Library, Symmetry, Ordered), Watch),
    Exploring = ( c_enter_symbols(Explorer, Library, Symbols),
                  begin(Explorer, Rules, Starts, Options),
                  explore(Explorer, Rules, Way, Threads, Status, Found),
                  accept(Status, Explorer, Rules, Starts, reached(Found, States, Memory)),
                  Goal
                ),
    with_compiled(Program, compiled(Library, Symbols), Watch,
                  setup_call_cleanup(c_explorer(Threads, States, Memory, Chance, Explorer),
                                     Exploring, c_discard(Explorer))).

%!  limits(+Options:list, -States:positive_integer, -Bytes:positive_integer) is det.
%
%   By default half of the free memory, or of 4 GB if the system does not say.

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
    forall(member(Player, Players), c_add(Explorer, player, Player)),
    start_classes(Rules, Starts, Classes),
    forall(( member(Class, Classes), \+ c_add(Explorer, start, Class) ),
           fault_at(Rules, Starts, [Class], always(not_storable(Class)))).

always(Kind, _, Kind).

explore(Explorer, Rules, Way, Threads, Status, Found) :-
    surroundings(Surroundings),
    % If a rule recurses without end, all the workers fill their stacks at once.
    current_prolog_flag(stack_limit, Limit),
    Share is max(Limit // Threads, min(Limit, 64 000 000)),
    Way = way(expanding(_, _, Ordered), _),
    expansion(Rules, Ordered, Clause),
    ( Rules = rules(_, _, once) -> Watch = seen(none, 0, 0) ; Watch = guarded ),
    Stacks = [stack_limit(Share), c_stack(16 000 000)],
    Team = team(Explorer, Way, Surroundings, Clause, Watch, Stacks),
    ( Rules = rules(_, check, _) -> Label = "Checking canonical/2" ; Label = "Exploring" ),
    with_progress(Label, states_found(Explorer), run_workers(Threads, Team, [], Status, Found)).

% Starts so many more workers, and waits for the end. Those that are `guarded` need no watching.
run_workers(0, team(Explorer, way(_, Program), _, _, _, _), Workers, Status, Found) :-
    !,
    await(Explorer, Program, Workers, Status, Found).
run_workers(Count, Team, Started, Status, Found) :-
    Team = team(Explorer, way(Expanding, _), Surroundings, Clause, Watch, Options),
    Left is Count - 1,
    c_worker(Explorer, Expanding, Worker),
    setup_call_cleanup(thread_create(amid(Surroundings, work(Worker, Clause)), Thread, Options),
                       run_workers(Left, Team, [worker(Thread, Worker, Watch)|Started], Status,
                                   Found),
                       ( c_stop(Explorer), stop_thread(Thread), c_leave(Worker) )).

states_found(Explorer, _, Text) :-
    c_wait(Explorer, 0, _, Found, _),
    format(string(Text), "~D states", [Found]).

await(Explorer, Program, Workers, Status, Found) :-
    c_wait(Explorer, 30, Now, SoFar, Expanded),
    (   Now == running
    ->  progress(Expanded, 0),
        maplist(watch, Workers),
        change_over(Program),
        await(Explorer, Program, Workers, Status, Found)
    ;   Status = Now,
        Found = SoFar
    ).

% Throws what has killed a worker, and stops one that is stuck.
watch(Watched) :-
    Watched = worker(Thread, Worker, Seen),
    (   thread_property(Thread, status(exception(Error)))
    ->  throw(Error)
    ;   Seen = seen(Before, Then, Done),
        thread_effort(Thread, Seconds, Steps),
        c_in_hand(Worker, State)
    ->  max_inferences(Limit),
        (   State \== Before
        ->  nb_setarg(3, Watched, seen(State, Seconds, Steps))
        ;   ( Steps - Done > Limit ; too_slow(Seconds - Then, Steps - Done) )
        ->  interrupt_thread(Thread)
        ;   true
        )
    ;   true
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
accept(too_many_sheets, _, _, _, reached(Found, _, _)) :-
    !,
    too_large(sheets, Found).
accept(Status, Explorer, Rules, Starts, _) :-
    c_trace(Explorer, Backwards),
    reverse(Backwards, Path),
    fault_at(Rules, Starts, Path, diagnose(Status, Explorer)).

diagnose(too_many_players, _, turn(Third, _), _) :-
    too_many_players(Third).
diagnose(strange_winner, _, over(win(Name)), winner_never_moves(Name)).
diagnose(mixed_results, _, over(_), mixed_results).
diagnose(fault, Explorer, over(Result), not_storable(Result)) :-
    \+ c_add(Explorer, nothing, Result).
diagnose(fault, Explorer, turn(_, Edges), not_storable(Class)) :-
    member(edge(_, _, Class, _), Edges),
    \+ c_add(Explorer, nothing, Class).

work(Worker, Clause) :-
    assertz(Clause),
    catch(call_cleanup(aside(expand_all(Worker)), c_leave(Worker)), _, true).

expand_all(Worker) :-
    repeat,
    (   c_next_state(Worker, State)
    ->  expand(Worker, State),
        fail
    ;   !
    ).

% The workers' clause for one state, compiled for the game.
expansion(Rules, Ordered,
          ( expand(Worker, State) :-
                Begin,
                (   Over
                ->  ( Result == draw -> c_over(Worker, draw)
                    ; nonvar(Result), Result = win(Name) -> is_name(Name), c_over(Worker, Name)
                    ; over_with_scores(Worker, Result)
                    )
                ;   Turn
                ->  ( Player == chance -> c_turn(Worker, Player), Chances
                    ; is_name(Player), c_turn(Worker, Player), Choices
                    )
                ),
                !
          )) :-
    Add = c_move_spoils(Worker, Move, Class),
    Weighted = weighted_move_spoils(Worker, Move, Class, Weight),
    (   Rules = rules(Game, Symmetry, once)
    ->  ( Symmetry == check -> Begin = must_be_alike(Game, State) ; Begin = true ),
        Over = Game:result(State, Result),
        (   game_defines(Game, team/2)
        ->  Turn = ( Game:turn(State, Mover), checked_side(Game, Mover, Player) )
        ;   Turn = Game:turn(State, Player)
        ),
        (   Symmetry == merge
        ->  Merge = ( ground(Next), Game:canonical(Next, Found) -> Class = Found ; true )
        ;   Merge-Class = true-Next
        ),
        Moves = ( Game:move(State, Move, Next), Merge ),
        Collect = ask(Rules, State, turn(_, Edges)),
        (   game_defines(Game, weight/3)
        ->  Ask = ( ground(Move), Game:weight(State, Move, Given) -> Weight = Given ; Weight = 1 ),
            Chances = ( Game:move(State, Move, Next), Ask, \+ ( Weight == 0, ground(Next) ),
                        Merge, Weighted
                      )
        ;   Chances = ( Moves, Add )
        )
    ;   Begin = ask(Rules, State, Row),
        Over = ( Row = over(Result) ),
        Turn = ( Row = turn(Player, Edges) ),
        Moves = member(edge(Move, Next, Class, Weight), Edges),
        Collect = true,
        Chances = ( Moves, Weighted )
    ),
    % A player's move that is given twice goes in once. To collect the moves first would slow most
    % games by half, so that waits until C suspects a repeat.
    (   Ordered == true
    ->  Choices = ( findall(Class-Move-Next, Moves, Steps), sort(Steps, InOrder),
                    member(Class-Move-_, InOrder), Add
                  )
    ;   Choices = ( \+ \+ ( Moves, term_hash(Move, Hash), c_move_stops(Worker, Move, Class, Hash) ),
                    Collect, distinct_steps(Edges, Distinct),
                    member(edge(Move, _, Class, _), Distinct), Add
                  )
    ).

:- public over_with_scores/2, weighted_move_spoils/4.

over_with_scores(Worker, Given) :-
    checked_result(Given, Result),
    ( Result = scores(Pairs) -> c_over(Worker, Pairs) ; c_over(Worker, draw) ).

% C takes a weight as the sum of two floats.
weighted_move_spoils(Worker, Move, Next, Weight) :-
    (   integer(Weight), Weight > 0, Weight < 0x20000000000000
    ->  c_move_spoils(Worker, Move, Next, Weight, 0)
    ;   is_weight(Weight)
    ->  High is float(Weight),
        Low is float(Weight - rational(High)),
        c_move_spoils(Worker, Move, Next, High, Low)
    ;   throw(bad_weight(Move, Weight))
    ).
