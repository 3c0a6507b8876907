:- module(parlour_liveness,
          [ pruned/2                    % +Procedures0, -Procedures
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, reverse/2]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(code, [is_harmless/1, is_set/2, map_blocks/3]).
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
    findall(demand(entry(Name), [true], first),
            member(procedure(entry(Name), _, _, _), Procedures0),
            Demands),
    copies(Demands, Procedures0-Names, [], Copies),
    pairs_keys_values(Copies, Copied, Flags),
    findall(Name-Used,
            ( nth1(Place, Copied, procedure(Name, _, _, _)), Name \= entry(_),
              nth1(Place, Flags, Used), memberchk(false, Used)
            ),
            Unused),
    (   Unused == []
    ->  Procedures = Copied
    ;   maplist(fewer_inputs(Unused), Copied, Fewer),
        pruned(Fewer, Procedures)
    ).

% Each copy is Procedure-Used, with a flag for each input.
copies([], _, Copies, Copies).
copies([Demand|Demands], Program, Done, Copies) :-
    copy_name(Demand, Name),
    (   memberchk(procedure(Name, _, _, _)-_, Done)
    ->  copies(Demands, Program, Done, Copies)
    ;   copy(Demand, Name, Program, _, Copy, More),
        append(More, Demands, Agenda),
        copies(Agenda, Program, [Copy|Done], Copies)
    ).

copy_name(Demand, Name) :-
    ( Demand = demand(entry(Entry), _, _) -> Name = entry(Entry) ; variant_sha1(Demand, Name) ).

% A recursive call is taken at first to read none of its arguments, and then those that are found
% to be read. So a counter that only feeds itself is dropped.
copy(Demand, Name, Procedures-Names, Assumed, Copy, Demands) :-
    Demand = demand(Original, Wanted, Answers),
    memberchk(procedure(Original, Inputs0, Outputs0, Code0), Procedures),
    copy_term(Inputs0-Outputs0-Code0, Inputs-All-Whole),
    ( var(Assumed) -> maplist(used_flag, Inputs, Assumed) ; true ),
    chosen(Wanted, All, Outputs),
    use(Outputs),
    once(phrase(block(Whole, Answers, within(Names, Name, Assumed), Code), Found)),
    chosen(Assumed, Inputs, Read),
    use(Read),
    maplist(used_flag, Inputs, Used),
    (   ( Used == Assumed ; \+ ( member(Other, Found), copy_name(Other, Name) ) )
    ->  copy_term_nat(procedure(Name, Inputs, Outputs, Code)-Used-Found, Copy-Demands)
    ;   copy(Demand, Name, Procedures-Names, Used, Copy, Demands)
    ).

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
block(Code0, Answers, Context, Code) -->
    { reverse(Code0, Backwards) },
    backwards(Backwards, Answers, Context, [], Code).

backwards([], _, _, Code, Code) -->
    [].
backwards([Instruction|Earlier], Answers, Context, Later, Code) -->
    instruction(Instruction, Answers, Context, Own),
    { append(Own, Later, Rest) },
    (   { Instruction == cut }
    ->  backwards(Earlier, first, Context, [], Front),
        { append(Front, Rest, Code) }
    ;   { Answers == first, Own \== [],
          \+ memberchk(Instruction, [set(_, _), total(_), require(_)]),
          arg(1, Context, Names), \+ is_semidet(Names, Earlier)
        }
    ->  % If it fails, the code before it must try again.
        backwards(Earlier, all, Context, Rest, Search),
        { Code = [if(Search, [], [fail])] }
    ;   backwards(Earlier, Answers, Context, Rest, Code)
    ).

instruction(set(Variable, Expression), _, _, Code) -->
    !,
    {   \+ is_used(Variable), is_harmless(Expression)
    ->  Code = []
    ;   use(Expression), Code = [set(Variable, Expression)]
    }.
instruction(call(Name, Arguments, Results), Answers, Context, [call(Copy, Arguments, Used)]) -->
    !,
    { maplist(used_flag, Results, Wanted),
      chosen(Wanted, Results, Used),
      Context = within(Names, Self, Read),
      ( ord_memberchk(Name, Names) -> Demand = demand(Name, Wanted, Answers)
      ; Demand = demand(Name, Wanted, first)
      ),
      copy_name(Demand, Copy),
      ( Copy == Self -> chosen(Read, Arguments, Needed) ; Needed = Arguments ),
      use(Needed)
    },
    [Demand].
instruction(total(Code0), _, Context, Code) -->
    !,
    (   { is_set(Result, Code0), is_used(Result) }
    ->  block(Code0, first, Context, Own), { Code = [total(Own)] }
    ;   { Code = [] }
    ).
instruction(or(First, Second), first, Context, Code) -->
    !,
    instruction(if(First, [], Second), first, Context, Code).
instruction(or(First0, Second0), all, Context, [or(First, Second)]) -->
    !,
    block(First0, all, Context, First),
    block(Second0, all, Context, Second).
instruction(if(Test0, Then0, Else0), Answers, Context, Code) -->
    !,
    block(Then0, Answers, Context, Then),
    block(Else0, Answers, Context, Else),
    (   { Then-Else == []-[], append(Checks, Tests, Test0), maplist(is_plain_test, Tests),
          maplist(subsumes_term(require(_)), Checks)
        }
    ->  block(Checks, first, Context, Code)
    ;   block(Test0, first, Context, Test), { Code = [if(Test, Then, Else)] }
    ).
instruction(soft(Test0, Then0, Else0), Answers, Context, Code) -->
    !,
    block(Then0, Answers, Context, Then),
    block(Else0, Answers, Context, Else),
    block(Test0, all, Context, Test),
    { Soft = [soft(Test, Then, Else)],
      ( Answers == first -> Code = [if(Soft, [], [fail])] ; Code = Soft )
    }.
instruction(scope(Code0), Answers, Context, [scope(Code)]) -->
    !,
    block(Code0, Answers, Context, Code).
instruction(collect(Variable, Item0, Code0), _, Context, [collect(Variable, Item, Code)]) -->
    !,
    { ( is_used(Variable) -> Item = Item0 ; Item = k([]) ), use(Item) },
    block(Code0, all, Context, Code).
instruction(Simple, _, _, [Simple]) -->
    { use(Simple) }.

is_plain_test(test(Test)) :-
    is_harmless(Test).

fewer_inputs(Unused, procedure(Name, Inputs0, Outputs, Code0),
             procedure(Name, Inputs, Outputs, Code)) :-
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
