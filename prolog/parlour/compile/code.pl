:- module(parlour_code,
          [ function/2,                 % ?Name, ?Properties
            part/2,                     % +Code, ?Part
            map_code/3,                 % :Goal, +Procedure0, -Procedure
            map_blocks/3,               % :Goal, +Instruction0, -Instruction
            never_exits/1,              % +Code
            cuts/1,                     % +Code
            is_harmless/1,              % +Expression
            is_open/1,                  % +Code
            is_set/2,                   % ?Variable, +Code
            code_size/2,                % +Code, -Size
            reachable/2                 % +Procedures, -Reachable
          ]).
:- set_module(base(system)).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [member/2]).

/** <module> The code that one pass hands to the next

A program is a list of procedure(Name, Inputs, Outputs, Code). The Name of one that Parlour calls is
entry(_). Code is a list of instructions, which are run from left to right, with backtracking:

  - set(Variable, Expression) and test(Expression);
  - call(Name, Expressions, Variables);
  - `fail`; `give_up`, which leaves the state to Prolog; and require(Expression), which gives up
    unless that holds;
  - if(Code, Code, Code), soft(Code, Code, Code) and or(Code, Code), for `->`, `*->` and `;`;
  - scope(Code), to which a `cut` in it is local;
  - collect(Variable, Item, Code), for findall/3;
  - total(Code), which has exactly one answer and raises no error, so it may be left out;
  - loop(Variables, Code), in which again(Expressions) starts over with new values.

A variable is g(_) if it holds a ground term, and otherwise a(_). It is set once on any path. An
expression is a variable, a constant k(Term), functor(Name, Arity), op(Name), not(Expression),
compound(Functor, Expressions), or a call of one of the functions below.
*/

:- meta_predicate map_code(2, +, -), map_blocks(2, +, -).

%!  function(?Name:atom, ?Properties:list) is nondet.
%
%   The functions of c/runtime/. One that is `harmless` stands for nothing that could bind a
%   variable or raise an error in Prolog. An `open` one takes terms that need not be ground, and one
%   that `opens` gives such a term. One that `counts` gives a small integer. `machine` says that it
%   takes that first.

function(Name, Properties) :-
    functions(Names, Properties),
    member(Name, Names).

functions([ head, tail, argument, same, is_cons, has_functor, is_list, is_small, small_less,
            is_present, later, resolve, pair_key, pair_value, differ, either
          ],
          [harmless]).
functions([ cons, open_cons, suffix_at, pair, is_pair, equal, precedes, order_of, is_member,
            set_member, spliced, known_ground, small_add, small_subtract, small_multiply
          ],
          [harmless, machine]).
functions([is_variable, is_atom, is_number, is_float, is_string, is_compound, is_dict, argument_at],
          [harmless, open]).
functions([is_integer, identical, is_ground, name_of, arguments_of],
          [harmless, open, machine]).
functions([new_variable, renamed], [harmless, open, opens, machine]).
functions([list_length], [harmless, counts, machine]).
functions([argument_count], [harmless, open, counts, machine]).
functions([named_skeleton], [opens, machine]).
functions([ arithmetic, add, subtract, multiply, quotient, modulo, number_value, less, same_value,
            sorted, applied, nth_item, dict_pairs, grounded, unify, shaped, appended, finished,
            require, tick, descend, trail_mark, undo, frames_mark, drop_frames
          ],
          [machine]).

%!  part(+Code, ?Part) is nondet.
%
%   Part is an instruction, an expression or a list anywhere in Code. Constants are not entered.
%   The arguments of Part should be unbound, so that they bind nothing in Code.

part(Code, Part) :-
    nonvar(Code),
    ( Part = Code ; inner(Code, Inner), part(Inner, Part) ).

inner(k(_), _) => fail.
inner(functor(_, _), _) => fail.
inner(call(_, Arguments, Results), Inner) => ( Inner = Arguments ; Inner = Results ).
inner(Code, Inner) => compound(Code), arg(_, Code, Inner).

%!  map_code(:Goal, +Procedure0, -Procedure) is det.

map_code(Goal, procedure(Name, Inputs, Outputs, Code0), procedure(Name, Inputs, Outputs, Code)) :-
    call(Goal, Code0, Code).

%!  map_blocks(:Goal, +Instruction0, -Instruction) is det.
%
%   Applies Goal to each list of instructions that stands directly in an instruction.

map_blocks(Goal, if(Test0, Then0, Else0), If) =>
    maplist(Goal, [Test0, Then0, Else0], [Test, Then, Else]),
    If = if(Test, Then, Else).
map_blocks(Goal, soft(Test0, Then0, Else0), Soft) =>
    maplist(Goal, [Test0, Then0, Else0], [Test, Then, Else]),
    Soft = soft(Test, Then, Else).
map_blocks(Goal, or(A0, B0), Or) => maplist(Goal, [A0, B0], [A, B]), Or = or(A, B).
map_blocks(Goal, scope(Code0), Scope) => call(Goal, Code0, Code), Scope = scope(Code).
map_blocks(Goal, total(Code0), Total) => call(Goal, Code0, Code), Total = total(Code).
map_blocks(Goal, loop(Vs, Code0), Loop) => call(Goal, Code0, Code), Loop = loop(Vs, Code).
map_blocks(Goal, collect(List, Item, Code0), Collect) =>
    call(Goal, Code0, Code),
    Collect = collect(List, Item, Code).
map_blocks(_, Simple, Same) => Same = Simple.

%!  never_exits(+Code:list) is semidet.
%
%   Control cannot reach the end of Code.

never_exits(Code) :-
    member(Instruction, Code),
    stops(Instruction),
    !.

stops(fail).
stops(give_up).
stops(again(_)).
stops(or(A, B)) :- never_exits(A), never_exits(B).
stops(if(Test, Then, Else)) :- once(( never_exits(Test) ; never_exits(Then) )), never_exits(Else).
stops(soft(Test, Then, Else)) :- stops(if(Test, Then, Else)).
stops(scope(Code)) :- never_exits(Code).
stops(loop(_, Code)) :- never_exits(Code).

%!  cuts(+Code:list) is semidet.
%
%   Code has a cut that reaches outside it.

cuts(Code) :-
    member(Instruction, Code),
    (   Instruction == cut
    ;   memberchk(Instruction, [or(_, _), if(_, _, _), soft(_, _, _)]),
        arg(_, Instruction, Block),
        cuts(Block)
    ),
    !.

%!  is_harmless(+Expression) is semidet.
%
%   Nothing is lost if it is not evaluated.

is_harmless(Expression) :-
    \+ ( part(Expression, Call),
         compound(Call),
         compound_name_arity(Call, Name, _),
         function(Name, Properties),
         \+ memberchk(harmless, Properties)
       ).

%!  is_open(+Code) is semidet.
%
%   Code handles a term that may have variables, and so may bind them.

is_open(Code) :-
    once(part(Code, a(_))).

%!  is_set(-Variable, +Code) is nondet.

is_set(Variable, Code) :-
    (   part(Code, set(Variable, _))
    ;   part(Code, collect(Variable, _, _))
    ;   part(Code, call(_, _, Results)), member(Variable, Results)
    ).

%!  code_size(+Code:list, -Size:nonneg) is det.

code_size(Code, Size) :-
    aggregate_all(count, part(Code, [_|_]), Size).

%!  reachable(+Procedures:list, -Reachable:list) is det.
%
%   The entries, and the procedures that they may call.

reachable(Procedures, Reachable) :-
    findall(entry(Entry), member(procedure(entry(Entry), _, _, _), Procedures), Entries),
    foldl(reach(Procedures), Entries, [], Names),
    include(is_named(Names), Procedures, Reachable).

reach(Procedures, Name, Seen, Names) :-
    (   memberchk(Name, Seen)
    ->  Names = Seen
    ;   memberchk(procedure(Name, _, _, Code), Procedures),
        findall(Called, part(Code, call(Called, _, _)), Calls),
        foldl(reach(Procedures), Calls, [Name|Seen], Names)
    ).

is_named(Names, procedure(Name, _, _, _)) :-
    memberchk(Name, Names).
