:- module(parlour_successors,
          [ with_lazy_successors/2      % +Procedures0, -Procedures
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [exclude/3, foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2, select/3]).
:- use_module(code, [cuts/1, is_open/1, is_set/2, part/2]).
:- use_module(determinism, [is_semidet/2, nondeterministic/2]).

/** <module> Building only the successors that are played

A playout lists every move and plays one. So the entry `steps` gives, in place of each next state, a
closure: the values that move/3 had after its last choice. The goals that follow that choice are
still run, since they may fail, but liveness.pl drops all that they would only build. The entry
`successor`, which is made here, takes a closure and runs those goals again in full.
*/

% Each branch that is followed gets a copy of the goals after it.
max_cases(8).

%!  with_lazy_successors(+Procedures0:list, -Procedures:list) is det.

with_lazy_successors(Procedures0, [Successor, procedure(Name, Inputs, Outputs, Code)|Others]) :-
    nondeterministic(Procedures0, Names),
    select(procedure(Name, Inputs, Outputs, Code0), Procedures0, Others),
    append(Before, [collect(Steps, Item, Finding0)|After], Code0),
    append(Moving, [set(Later, later(Move, Next))|Rest], Finding0),
    !,
    max_cases(Most),
    member(Reach, [branches, line]),
    phrase(delayed(Reach, Moving, later(Names, Move, Next, Later), Lazy), Cases),
    length(Cases, Count),
    Count =< Most,
    !,
    append(Lazy, Rest, Finding),
    append(Before, [collect(Steps, Item, Finding)|After], Code),
    foldl(numbered, Cases, 1, _),
    resumed(Cases, g(Closure), g(State), Resuming),
    Successor = procedure(entry(successor), [g(Closure), g(_)], [g(State)], Resuming).
% move/3 has no answers, so there is nothing to build.
with_lazy_successors(Procedures, Procedures).

% Lists case(Number, Captured, Replay, Next) for each place where a closure is made.
delayed(Reach, Code, Later, Lazy) -->
    { Later = later(Names, _, _, _),
      once(( append(Choosing, Sure, Code), is_semidet(Names, Sure), \+ cuts(Sure) ))
    },
    (   { Reach == branches, append(Front, [Last], Choosing), \+ cuts([Last]),
          branching(Last, A0, B0, A, B, Split)
        }
    ->  { append(A0, Sure, A1), append(B0, Sure, B1), append(Front, [Split], Lazy) },
        delayed(Reach, A1, Later, A),
        delayed(Reach, B1, Later, B)
    ;   closure(Sure, Later, Set),
        { append(Code, [Set], Lazy) }
    ).

branching(or(A0, B0), A0, B0, A, B, or(A, B)).
branching(if(Test, A0, B0), A0, B0, A, B, if(Test, A, B)).

% Backtracking would undo the bindings in a term that is not ground, so none can be captured.
closure(Sure, later(_, Move, Next, Later), set(Later, compound(closure(Size), Parts))) -->
    { untested(Sure, Replay), captured(Replay-Next, Needed) },
    (   { is_open(Needed) }
    ->  { Captured = [Next] }, [case(Number, [Built], [], Built)], { Built = g(_) }
    ;   { Captured = Needed }, [case(Number, Captured, Replay, Next)]
    ),
    { Parts = [Move, k(Number)|Captured], length(Parts, Size) }.

% Code has succeeded once, and so has whichever branch of a conditional it took.
untested(Code0, Code) :-
    exclude(only_tests, Code0, Kept),
    maplist(untested_branches, Kept, Code).

untested_branches(if(Test, Then0, Else0), If) =>
    untested(Then0, Then),
    untested(Else0, Else),
    If = if(Test, Then, Else).
untested_branches(Instruction, Same) => Same = Instruction.

only_tests(Instruction) :-
    \+ is_open(Instruction),
    ( Instruction = if(_, [fail], []) -> true ; \+ is_set(_, Instruction) ).

captured(Code, Variables) :-
    term_variables(Code, Names),
    findall(Names-Variable,
            ( member(Variable, [g(_), a(_)]), part(Code, Variable),
              \+ ( is_set(Set, Code), Set == Variable )
            ),
            Found),
    foldl(own_variable(Names), Found, Repeated, []),
    list_to_set(Repeated, Variables).

% findall/3 has renamed them.
own_variable(Names, Names-Variable, [Variable|Rest], Rest).

numbered(case(Number, _, _, _), Number, Next) :-
    Next is Number + 1.

resumed([], _, _, [fail]).
resumed([Case|Cases], Closure, State,
        [if([test(same(argument(Closure, 2), k(Number)))], Then, Else)]) :-
    copy_term(Case, case(Number, Captured, Replay, Next)),
    foldl(restored(Closure), Captured, Sets, 3, _),
    append([Sets, Replay, [set(State, Next)]], Then),
    resumed(Cases, Closure, State, Else).

restored(Closure, Variable, set(Variable, argument(Closure, Place)), Place, Next) :-
    Next is Place + 1.
