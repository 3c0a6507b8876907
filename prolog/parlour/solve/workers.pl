:- module(parlour_workers,
          [ with_workers/6,             % +Rules, +Ordered, +Explorer, +Count, -Workers, :Goal
            watch_workers/1             % +Workers
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/runtime/guard', [too_slow/2]).
:- use_module('../core/runtime/native', [native_predicates/1]).
:- use_module('../core/io/output', [aside/1]).
:- use_module('../core/runtime/threads',
              [amid/2, interrupt_thread/1, stop_thread/1, surroundings/1, thread_effort/3]).
:- use_module(asking, [ask/3, is_name/1, is_weight/1, max_inferences/1, must_be_alike/2]).
:- use_module(interface, [game_defines/2]).

/** <module> The threads that ask the rules during an exploration

For pure rules this is the hot loop, so it has no guards of its own. Anything amiss spoils the state
in hand, and asking.pl finds out afterwards what it was. Instead of a limit on each call, which
would slow the rules down, the calling thread looks now and then whether a worker is stuck.

In C, c_next_state/2 completes the state in hand and takes the next; c_drawn/1, c_won/2, c_chance/1
and c_turn/2 say what it is; c_move_spoils/3,5 adds a move, and succeeds if it cannot be stored;
c_in_hand/2 tells any thread the state's number; and c_leave/1 hands the state in as spoilt.
*/

:- meta_predicate with_workers(+, +, +, +, -, 0).

:- native_predicates([ c_worker/2, c_next_state/2, c_drawn/1, c_won/2, c_chance/1, c_turn/2,
                       c_move_spoils/3, c_move_spoils/5, c_spoil/1, c_in_hand/2, c_leave/1,
                       c_stop/1
                     ]).

:- thread_local expand/2.               % Worker, State

%!  with_workers(+Rules, +Ordered:boolean, +Explorer, +Count:positive_integer, -Workers, :Goal)
%!      is semidet.
%
%   Calls Goal once while Count threads explore. Goal must end the exploration, however it ends.

with_workers(Rules, Ordered, Explorer, Count, Workers, Goal) :-
    surroundings(Surroundings),
    % If a rule recurses without end, all of them fill their stacks at once.
    current_prolog_flag(stack_limit, Limit),
    Share is max(Limit // Count, min(Limit, 64 000 000)),
    expansion(Rules, Ordered, Clause, Watch),
    Team = team(Explorer, Surroundings, Clause, Watch, [stack_limit(Share), c_stack(16 000 000)]),
    with_more_workers(Count, Team, [], Workers, Goal).

with_more_workers(0, _, Workers, Workers, Goal) :-
    !,
    once(Goal).
with_more_workers(Count, Team, Started, Workers, Goal) :-
    Team = team(Explorer, Surroundings, Clause, Watch, Options),
    Left is Count - 1,
    c_worker(Explorer, Worker),
    setup_call_cleanup(thread_create(amid(Surroundings, work(Worker, Clause)), Thread, Options),
                       with_more_workers(Left, Team, [worker(Thread, Worker, Watch)|Started],
                                         Workers, Goal),
                       ( c_stop(Explorer), stop_thread(Thread), c_leave(Worker) )).

%!  watch_workers(+Workers) is det.
%
%   Call this several times a second. It stops a worker that is stuck, and throws what has killed
%   one.

watch_workers(Workers) :-
    (   member(worker(Thread, _, _), Workers),
        thread_property(Thread, status(exception(Error)))
    ->  throw(Error)
    ;   maplist(watch, Workers)
    ).

watch(Watched) :-
    (   Watched = worker(Thread, Worker, seen(Before, Then, Done)),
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

% Watch is how a worker starts out for watch/1: `guarded` if it needs no watching.
expansion(Rules, Ordered, ( expand(Worker, State) :- Body ), Watch) :-
    (   Rules = rules(Game, Symmetry, once)
    ->  Watch = seen(none, 0, 0),
        direct_expansion(Game, Symmetry, Ordered, ( expand(Worker, State) :- Expand )),
        ( Symmetry == check -> Body = ( must_be_alike(Game, State), Expand ) ; Body = Expand )
    ;   Watch = guarded,
        Body = ( ask(Rules, State, Row), enter(Row, Ordered, Worker) )
    ).

:- public enter/3, weighted_move_spoils/4.

enter(over(draw), _, Worker) :-
    c_drawn(Worker).
enter(over(win(Name)), _, Worker) :-
    c_won(Worker, Name).
enter(turn(Player, Edges), Ordered, Worker) :-
    (   Player == chance
    ->  c_chance(Worker),
        member(edge(Move, _, Class, Weight), Edges),
        weighted_move_spoils(Worker, Move, Class, Weight)
    ;   c_turn(Worker, Player),
        ( Ordered == true -> sort(3, @=<, Edges, InOrder) ; InOrder = Edges ),
        member(edge(Move, _, Class, _), InOrder),
        c_move_spoils(Worker, Move, Class)
    ),
    !.

% The same as a clause that is compiled for the game, and calls its rules directly.
direct_expansion(Game, Symmetry, Ordered,
                 ( expand(Worker, State) :-
                       (   Game:result(State, Result)
                       ->  (   Result == draw
                           ->  c_drawn(Worker)
                           ;   nonvar(Result), Result = win(Name), is_name(Name)
                           ->  c_won(Worker, Name)
                           )
                       ;   Game:turn(State, Player)
                       ->  (   Player == chance
                           ->  c_chance(Worker), Moves, Weigh
                           ;   is_name(Player), c_turn(Worker, Player), Choices, Add
                           ),
                           !
                       )
                 )) :-
    (   Symmetry == merge
    ->  Moves = ( Game:move(State, Move, Next),
                  ( ground(Next), Game:canonical(Next, Found) -> Class = Found ; true )
                )
    ;   Moves = Game:move(State, Move, Class)
    ),
    (   Ordered == true
    ->  Choices = ( findall(Class-Move, Moves, Pairs), keysort(Pairs, InOrder),
                    member(Class-Move, InOrder)
                  )
    ;   Choices = Moves
    ),
    Add = c_move_spoils(Worker, Move, Class),
    (   game_defines(Game, weight/3)
    ->  Weigh = ( ( ground(Move), Game:weight(State, Move, Given) -> Weight = Given ; Weight = 1 ),
                  weighted_move_spoils(Worker, Move, Class, Weight)
                )
    ;   Weigh = Add
    ).

% C takes a weight as the sum of two floats.
weighted_move_spoils(Worker, Move, Next, Weight) :-
    (   integer(Weight), Weight > 0, Weight < 0x20000000000000
    ->  c_move_spoils(Worker, Move, Next, Weight, 0)
    ;   is_weight(Weight)
    ->  High is float(Weight),
        Low is float(Weight - rational(High)),
        c_move_spoils(Worker, Move, Next, High, Low)
    ;   c_spoil(Worker)
    ).
