:- module(parlour_determinism,
          [ nondeterministic/2,         % +Procedures, -Names
            is_semidet/2                % +Names, +Code
          ]).
:- set_module(base(system)).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module(code, [never_exits/1]).

/** <module> Which procedures may have more than one answer
*/

%!  nondeterministic(+Procedures:list, -Names:ordset) is det.
%
%   A recursive call is taken to have one answer at most, until something else shows otherwise.

nondeterministic(Procedures, Names) :-
    widened(Procedures, [], Names).

widened(Procedures, Names0, Names) :-
    findall(Name, ( member(procedure(Name, _, _, Code), Procedures), \+ is_semidet(Names0, Code) ),
            Found),
    sort(Found, Names1),
    ( Names1 == Names0 -> Names = Names0 ; widened(Procedures, Names1, Names) ).

%!  is_semidet(+Names:ordset, +Code:list) is semidet.
%
%   Code leaves no choice behind, if only the procedures of these Names can.

is_semidet(Names, Code) :-
    \+ ( member(Instruction, Code), leaves_choice(Instruction, Names) ).

leaves_choice(call(Name, _, _), Names) :- ord_memberchk(Name, Names).
leaves_choice(or(First, Second), Names) :-
    \+ ( never_exits(First), is_semidet(Names, Second) ).
leaves_choice(if(_, Then, Else), Names) :- \+ ( is_semidet(Names, Then), is_semidet(Names, Else) ).
leaves_choice(soft(Test, Then, Else), Names) :-
    ( \+ is_semidet(Names, Test) ; leaves_choice(if(Test, Then, Else), Names) ).
leaves_choice(scope(Code), Names) :- \+ is_semidet(Names, Code).
leaves_choice(loop(_, Code), Names) :- \+ is_semidet(Names, Code).
