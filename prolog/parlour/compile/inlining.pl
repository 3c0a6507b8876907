:- module(parlour_inlining,
          [ inlined/2                   % +Procedures0, -Procedures
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [exclude/3, foldl/4, foldl/5, include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module(code, [code_size/2, map_blocks/3, map_code/3, part/2, reachable/2]).
:- use_module(determinism, [nondeterministic/2]).

/** <module> Copying procedures into their callers

A call that can be resumed needs a frame in memory. Copied into its caller, member/2 is a plain loop
instead. Of the others, the smallest are copied, and the C compiler sees to the rest.
*/

% The C compiler's time grows with the code, so only in a small program is nearly all of it copied.
% A nondeterministic procedure that is called from one place is copied whatever its size.
max_sizes(ProgramSize, Limits) :-
    ( ProgramSize < 2000 -> Limits = limits(1500, 100) ; Limits = limits(120, 16) ).

%!  inlined(+Procedures0:list, -Procedures:list) is det.
%
%   It goes from the leaves up: a procedure is copied once it has no such calls of its own left.

inlined(Procedures0, Procedures) :-
    nondeterministic(Procedures0, Names),
    findall(Name, ( member(procedure(_, _, _, Code), Procedures0), part(Code, call(Name, _, _)) ),
            Calls),
    maplist(arg(4), Procedures0, Codes),
    code_size(Codes, Size),
    max_sizes(Size, Limits),
    include(is_wanted(Names, Calls, Limits), Procedures0, Wanted),
    exclude(calls_any(Wanted), Wanted, Leaves),
    (   Leaves == []
    ->  Procedures = Procedures0
    ;   maplist(map_code(block(Leaves)), Procedures0, Procedures1),
        reachable(Procedures1, Procedures2),
        inlined(Procedures2, Procedures)
    ).

is_wanted(Names, Calls, limits(Nondet, Semidet), procedure(Name, _, _, Code)) :-
    Name \= entry(_),
    \+ part(Code, call(Name, _, _)),
    code_size(Code, Size),
    (   ord_memberchk(Name, Names)
    ->  ( Size =< Nondet -> true ; include(==(Name), Calls, [_]) )
    ;   Size =< Semidet
    ).

calls_any(Procedures, procedure(_, _, _, Code)) :-
    part(Code, call(Name, _, _)),
    memberchk(procedure(Name, _, _, _), Procedures).

block(Leaves, Code0, Code) :-
    foldl(instruction(Leaves), Code0, Code, []).

instruction(Leaves, Instruction, Start, Rest) :-
    (   Instruction = call(Name, Arguments, Results),
        memberchk(procedure(Name, Inputs0, Outputs0, Code0), Leaves)
    ->  copy_term(Inputs0-Outputs0-Code0, Inputs-Outputs-Code),
        foldl(passed(Code), Inputs, Arguments, Start, Body),
        Results = Outputs,
        append(Code, Rest, Body)
    ;   map_blocks(block(Leaves), Instruction, Mapped),
        Start = [Mapped|Rest]
    ).

% A loop changes its inputs, so it needs copies.
passed(Code, Input, Argument) -->
    (   { subsumes_term(g(_), Argument), Input = g(_), \+ memberchk(loop(_, _), Code) }
    ->  { Input = Argument }
    ;   [set(Input, Argument)]
    ).
