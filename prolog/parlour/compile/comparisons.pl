:- module(parlour_comparisons,
          [ with_joint_comparisons/2    % +Procedures0, -Procedures
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [append/2]).
:- use_module(code, [is_harmless/1, is_open/1, map_blocks/3, map_code/3]).

/** <module> One branch for several comparisons

A pattern such as [P, P, P, P|_] rarely matches, but the processor cannot guess which of its
comparisons will be the first to fail, and each wrong guess costs more than all of them. So they are
made after the tests of the shape, and all at once.
*/

%!  with_joint_comparisons(+Procedures0:list, -Procedures:list) is det.

with_joint_comparisons(Procedures0, Procedures) :-
    maplist(map_code(block), Procedures0, Procedures).

block(Code0, Code) :-
    matching(Code0, Match, Rest0),
    partition(subsumes_term(test(equal(_, _))), Match, Comparisons, Shape),
    (   Comparisons = [test(equal(A, B))|Others], Others = [_, _|_]
    ->  foldl(joined, Others, differ(A, B), Mismatch),
        Parts = [Shape, [test(not(Mismatch))], Comparisons, Rest]
    ;   Parts = [Match, Rest]
    ),
    (   Rest0 = [Instruction0|Later0]
    ->  map_blocks(block, Instruction0, Instruction),
        block(Later0, Later),
        Rest = [Instruction|Later]
    ;   Rest = []
    ),
    append(Parts, Code).

% The instructions at the start that may be run in any order, as long as each has its values.
matching(Code, Match, Rest) :-
    (   Code = [Instruction|Others],
        ( Instruction = test(Expression) ; Instruction = set(_, Expression) ),
        is_harmless(Expression),
        \+ is_open(Instruction)
    ->  Match = [Instruction|More],
        matching(Others, More, Rest)
    ;   Match-Rest = []-Code
    ).

joined(test(equal(A, B)), Mismatch, either(Mismatch, differ(A, B))).
