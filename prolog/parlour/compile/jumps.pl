:- module(parlour_jumps,
          [ flattened/2                 % +Procedures, -Functions
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module(code, [is_open/1, never_exits/1, part/2]).
:- use_module(determinism, [nondeterministic/2]).

/** <module> Backtracking becomes jumps

Each instruction has a label to go to if it fails, and gives one at which to try for its next
answer. That is where the instruction after it goes if it fails. Where branches meet again, a
variable, the gate, remembers which of them to try. The method is Proebsting's ("Simple translation
of goal-directed evaluation", 1997).

The result is function(Name, Kind, Inputs, Outputs, Statements). One of Kind `resumable` keeps its
variables in a frame, and is called again for each answer. A `plain` one is called once. The
statements are label(L), goto(L), unless(Test, L), set(V, E), assign(Vs, Es), do(E), give_up,
return(Boolean), call(Name, Es, Vs, L), and for a frame start(Name, Frame, Es) and
resume(Name, Frame, Vs, L).
*/

%!  flattened(+Procedures:list, -Functions:list) is det.

flattened(Procedures, Functions) :-
    nondeterministic(Procedures, Names),
    findall(Name-Calls,
            ( member(procedure(Name, _, _, Code), Procedures),
              findall(Called, part(Code, call(Called, _, _)), Calls)
            ),
            Graph),
    bottomless(Graph, Deep),
    maplist(function(Names, Graph-Deep), Procedures, Functions).

% What is left once the procedures are taken away whose calls cannot go on for ever.
bottomless(Graph, Deep) :-
    include(calls_within(Graph), Graph, Left),
    ( Left == Graph -> Deep = Left ; bottomless(Left, Deep) ).

calls_within(Graph, _-Calls) :-
    member(Called, Calls),
    memberchk(Called-_, Graph),
    !.

% Calls that make calls could run away, and recursive ones could overflow the stack too.
precaution(Name, Graph-Deep) -->
    (   { memberchk(Name-_, Deep) } -> [do(descend())]
    ;   { memberchk(Name-Calls, Graph), member(Called, Calls), memberchk(Called-[_|_], Graph) }
    ->  [do(tick())]
    ;   []
    ).

function(Names, Calls, procedure(Name, Inputs, Outputs, Code),
         function(Name, Kind, Inputs, Outputs, Statements)) :-
    ( ord_memberchk(Name, Names), Name \= entry(_) -> Kind = resumable ; Kind = plain ),
    phrase(( precaution(Name, Calls),
             ( { Kind == resumable } -> [unless(first_call(), Retry)] ; [] ),
             block(Code, within(Names, none, none), Fail, Retry),
             [return(true), label(Fail), return(false)]
           ),
           Statements).

% The context is within(Nondeterministic, CutLabel, Loop).
block([], _, Fail, Fail) -->
    [].
block([Instruction|Code], Context, Fail, Retry) -->
    instruction(Instruction, Context, Fail, Next),
    (   { never_exits([Instruction]) } -> { Retry = Fail }
    ;   { Next == Fail ; Instruction == cut } -> block(Code, Context, Next, Retry)
    ;   after_choice(Code, Context, Next, Retry)
    ).

% What Code binds must be undone before the choice that precedes it gives its next answer.
after_choice(Code, Context, Fail, Retry) -->
    marked(Code, Undo),
    (   { Undo = [Step] }
    ->  [goto(Start), label(Back), Step, goto(Fail), label(Start)]
    ;   { Back = Fail }
    ),
    block(Code, Context, Back, Retry).

instruction(set(Variable, Expression), _, Fail, Fail) --> [set(Variable, Expression)].
instruction(test(Test), _, Fail, Fail) --> [unless(Test, Fail)].
instruction(require(Test), _, Fail, Fail) --> [do(require(Test))].
instruction(fail, _, Fail, Fail) --> [goto(Fail)].
instruction(give_up, _, Fail, Fail) --> [give_up].
instruction(cut, within(_, Cut, _), _, Cut) --> [].
instruction(total(Code), Context, Fail, Retry) --> block(Code, Context, Fail, Retry).
instruction(scope(Code), within(Names, _, Loop), Fail, Retry) -->
    block(Code, within(Names, Fail, Loop), Fail, Retry).
instruction(loop(Variables, Code), within(Names, Cut, _), Fail, Retry) -->
    [label(Start)],
    block(Code, within(Names, Cut, Start-Variables), Fail, Retry).
instruction(again(Values), within(_, _, Start-Variables), Fail, Fail) -->
    [assign(Variables, Values), do(tick()), goto(Start)].
instruction(call(Name, Arguments, Results), within(Names, _, _), Fail, Retry) -->
    (   { ord_memberchk(Name, Names) }
    ->  [start(Name, g(Frame), Arguments), label(Retry), resume(Name, g(Frame), Results, Fail)]
    ;   [call(Name, Arguments, Results, Fail)],
        { Retry = Fail }
    ).
instruction(or(First, Second), Context, Fail, Retry) -->
    marked(First, Undo),
    block(First, Context, Next, FirstRetry),
    { part(Second, again(_)) -> Start = Undo ; Start = [do(tick())|Undo] },
    met(First-FirstRetry, Next, Start, Second, Context, Fail, Retry).
instruction(if(Test, Then, Else), Context, Fail, Retry) -->
    marked(Test, Undo),
    (   { Context = within(Names, _, _), part(Test, call(Name, _, _)), ord_memberchk(Name, Names) }
    ->  [set(g(Frames), frames_mark())],
        block(Test, Context, Next, _),
        [do(drop_frames(g(Frames)))]
    ;   block(Test, Context, Next, _)
    ),
    block(Then, Context, Fail, ThenRetry),
    { append(Test, Then, Both) },
    met(Both-ThenRetry, Next, Undo, Else, Context, Fail, Retry).
instruction(soft(Test, Then, Else), Context, Fail, Retry) -->
    marked(Test, Undo),
    [set(g(Found), k(0))],
    block(Test, Context, Next, TestRetry),
    [set(g(Found), k(1))],
    after_choice(Then, Context, TestRetry, ThenRetry),
    { append(Test, Then, Both) },
    met(Both-ThenRetry, Next, [unless(same(g(Found), k(0)), Fail)|Undo], Else, Context, Fail,
        Retry).
instruction(collect(List, Item, Code), Context, Fail, Fail) -->
    [set(g(Start), open_cons(k([]), k([]))), set(g(End), g(Start))],
    { append(Code, [set(g(End), appended(g(End), Item)), fail], Gathering) },
    instruction(or(Gathering, []), Context, Fail, _),
    [set(List, tail(g(Start)))].

% What Code binds must be undone before the other branch begins.
marked(Code, Undo) -->
    (   { is_open(Code) }
    ->  [set(g(Mark), trail_mark())], { Undo = [do(undo(g(Mark)))] }
    ;   { Undo = [] }
    ).

% The first branch has just been written. The second begins at the label Next.
met(First-FirstRetry, Next, Start, Second, Context, Fail, Retry) -->
    { phrase(block(Second, Context, Fail, SecondRetry), Own),
      append([label(Next)|Start], Own, Other)
    },
    (   { never_exits(First) }
    ->  statements(Other), { Retry = SecondRetry }
    ;   { never_exits(Second) ; FirstRetry == SecondRetry }
    ->  [goto(End)], statements(Other), [label(End)], { Retry = FirstRetry }
    ;   [set(g(Gate), k(0)), goto(End)],
        statements(Other),
        [set(g(Gate), k(1)), goto(End)],
        [label(Retry), unless(same(g(Gate), k(0)), SecondRetry), goto(FirstRetry), label(End)]
    ).

statements(Statements, Start, Rest) :-
    append(Statements, Rest, Start).
