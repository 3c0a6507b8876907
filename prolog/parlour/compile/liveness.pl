:- module(parlour_liveness,
          [ pruned/2                    % +Procedures0, -Procedures
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, reverse/2]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module(code, [is_harmless/1, is_set/2, map_blocks/3, part/2]).
:- use_module(determinism, [is_semidet/2, nondeterministic/2]).

/** <module> Leaving out the work whose results nobody needs

A procedure gets a copy for each demand on it: which of its outputs are used, and whether only its
first answer is. So append(_, Tail, List) builds no prefix, and a search in a condition stops at
its first find. The pass goes backwards through the code, and marks each variable that is used.
*/

%!  pruned(+Procedures0:list, -Procedures:list) is det.
%
%   An input that nothing reads is dropped too, which may leave more work unneeded.

pruned(Procedures0, Procedures) :-
    nondeterministic(Procedures0, Names),
    findall(demand(entry(Name), [true], first), member(procedure(entry(Name), _, _, _), Procedures0),
            Demands),
    copies(Demands, Procedures0-Names, [], Copies),
    findall(Name-Used, ( member(Copy, Copies), used_inputs(Copy, Name, Used) ), Unused),
    (   Unused == []
    ->  Procedures = Copies
    ;   maplist(fewer_inputs(Unused), Copies, Fewer),
        pruned(Fewer, Procedures)
    ).

copies([], _, Copies, Copies).
copies([Demand|Demands], Program, Done, Copies) :-
    copy_name(Demand, Name),
    (   memberchk(procedure(Name, _, _, _), Done)
    ->  copies(Demands, Program, Done, Copies)
    ;   findall(Plain, ( copy(Demand, Program, Marked), copy_term_nat(Marked, Plain) ),
                [procedure(Inputs, Outputs, Code)-More]),
        append(More, Demands, Agenda),
        copies(Agenda, Program, [procedure(Name, Inputs, Outputs, Code)|Done], Copies)
    ).

copy_name(Demand, Name) :-
    ( Demand = demand(entry(Entry), _, _) -> Name = entry(Entry) ; variant_sha1(Demand, Name) ).

copy(demand(Name, Wanted, Answers), Procedures-Names, procedure(Inputs, Outputs, Code)-Demands) :-
    memberchk(procedure(Name, Inputs, All, Code0), Procedures),
    chosen(Wanted, All, Outputs),
    use(Outputs),
    once(phrase(block(Code0, Answers, Names, Code), Demands)).

chosen([], [], []).
chosen([Flag|Flags], [Item|Items], Chosen) :-
    ( Flag == true -> Chosen = [Item|Rest] ; Chosen = Rest ),
    chosen(Flags, Items, Rest).

use(Term) :-
    term_variables(Term, Variables),
    maplist(mark, Variables).

mark(Variable) :-
    put_attr(Variable, parlour_liveness, used).

is_used(Variable) :-
    arg(1, Variable, Name),
    attvar(Name).

used_flag(Variable, Flag) :-
    ( is_used(Variable) -> Flag = true ; Flag = false ).

% Answers is `first` or `all`. The grammar lists the demands on other procedures.
block(Code0, Answers, Names, Code) -->
    { reverse(Code0, Backwards) },
    backwards(Backwards, Answers, Names, [], Code).

backwards([], _, _, Code, Code) -->
    [].
backwards([Instruction|Earlier], Answers, Names, Later, Code) -->
    instruction(Instruction, Answers, Names, Own),
    { append(Own, Later, Rest) },
    (   { Instruction == cut }
    ->  backwards(Earlier, first, Names, [], Front),
        { append(Front, Rest, Code) }
    ;   { Answers == first, Own \== [], \+ memberchk(Instruction, [set(_, _), total(_), require(_)]),
          \+ is_semidet(Names, Earlier)
        }
    ->  % If it fails, the code before it must try again.
        backwards(Earlier, all, Names, Rest, Search),
        { Code = [if(Search, [], [fail])] }
    ;   backwards(Earlier, Answers, Names, Rest, Code)
    ).

instruction(set(Variable, Expression), _, _, Code) -->
    !,
    {   \+ is_used(Variable), is_harmless(Expression)
    ->  Code = []
    ;   use(Expression), Code = [set(Variable, Expression)]
    }.
instruction(call(Name, Arguments, Results), Answers, Names, [call(Copy, Arguments, Used)]) -->
    !,
    { maplist(used_flag, Results, Wanted),
      chosen(Wanted, Results, Used),
      use(Arguments),
      ( ord_memberchk(Name, Names) -> Demand = demand(Name, Wanted, Answers)
      ; Demand = demand(Name, Wanted, first)
      ),
      copy_name(Demand, Copy)
    },
    [Demand].
instruction(total(Code0), _, Names, Code) -->
    !,
    (   { is_set(Result, Code0), is_used(Result) }
    ->  block(Code0, first, Names, Own), { Code = [total(Own)] }
    ;   { Code = [] }
    ).
instruction(or(First, Second), first, Names, Code) -->
    !,
    instruction(if(First, [], Second), first, Names, Code).
instruction(or(First0, Second0), all, Names, [or(First, Second)]) -->
    !,
    block(First0, all, Names, First),
    block(Second0, all, Names, Second).
instruction(if(Test0, Then0, Else0), Answers, Names, Code) -->
    !,
    block(Then0, Answers, Names, Then),
    block(Else0, Answers, Names, Else),
    (   { Then-Else == []-[], append(Checks, Tests, Test0), maplist(is_plain_test, Tests),
          maplist(subsumes_term(require(_)), Checks)
        }
    ->  block(Checks, first, Names, Code)
    ;   block(Test0, first, Names, Test), { Code = [if(Test, Then, Else)] }
    ).
instruction(soft(Test0, Then0, Else0), Answers, Names, Code) -->
    !,
    block(Then0, Answers, Names, Then),
    block(Else0, Answers, Names, Else),
    block(Test0, all, Names, Test),
    { Soft = [soft(Test, Then, Else)],
      ( Answers == first -> Code = [if(Soft, [], [fail])] ; Code = Soft )
    }.
instruction(scope(Code0), Answers, Names, [scope(Code)]) -->
    !,
    block(Code0, Answers, Names, Code).
instruction(collect(Variable, Item0, Code0), _, Names, [collect(Variable, Item, Code)]) -->
    !,
    { ( is_used(Variable) -> Item = Item0 ; Item = k([]) ), use(Item) },
    block(Code0, all, Names, Code).
instruction(Simple, _, _, [Simple]) -->
    { use(Simple) }.

is_plain_test(test(Test)) :-
    is_harmless(Test).

% Fails if all are used. A recursive call does not use what it merely passes on.
used_inputs(procedure(Name, Inputs, _, Code), Name, Used) :-
    Name \= entry(_),
    findall(Flag,
            ( nth1(Place, Inputs, Input),
              aggregate_uses(Code, Name, Place, Input, Flag)
            ),
            Used),
    memberchk(false, Used).

aggregate_uses(Code, Name, Place, Input, Flag) :-
    functor(Input, Kind, 1),
    functor(Like, Kind, 1),
    findall(x, ( part(Code, Like), Like == Input ), Uses),
    findall(x, ( part(Code, call(Name, Arguments, _)), nth1(Place, Arguments, Passed), Passed == Input ),
            Passes),
    ( Uses == Passes -> Flag = false ; Flag = true ).

fewer_inputs(Unused, procedure(Name, Inputs0, Outputs, Code0), procedure(Name, Inputs, Outputs, Code)) :-
    ( memberchk(Name-Used, Unused) -> chosen(Used, Inputs0, Inputs) ; Inputs = Inputs0 ),
    fewer_arguments(Unused, Code0, Code).

fewer_arguments(Unused, Code0, Code) :-
    maplist(fewer_in(Unused), Code0, Code).

fewer_in(Unused, Instruction0, Instruction) :-
    (   Instruction0 = call(Name, Arguments0, Results), memberchk(Name-Used, Unused)
    ->  chosen(Used, Arguments0, Arguments),
        Instruction = call(Name, Arguments, Results)
    ;   map_blocks(fewer_arguments(Unused), Instruction0, Instruction)
    ).
