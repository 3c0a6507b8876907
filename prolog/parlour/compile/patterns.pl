:- module(parlour_patterns,
          [ call_pattern//4,            % +Goal, +Callers, -Pattern, -Variables
            covers/2,                   % +General, +Pattern
            pattern_goal/4,             % +Pattern, -Goal, -Variables, -Inputs
            open_variables/2,           % +Term, -Variables
            joined/6,                   % +Variables, +Branches, +Least, -Exit, -Outputs, -Codes
            arrived//3                  % +Variables, +Exit, ?Outputs
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [exclude/3, foldl/4, foldl/5, include/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(terms), [term_size/2]).
:- use_module(code, [never_exits/1]).
:- use_module(terms,
              [ assigned//3, expression//2, fresh/2, held/3, hold/3, is_free/1, is_known/1,
                kind_of/2
              ]).

/** <module> What is known as a predicate is called, and as it or a branch exits

A predicate is compiled once for each *pattern* of its calls. That is pattern(Goal, Kinds), with the
kind of each variable of Goal: that of terms.pl for an input, and `free` for an output. Goal keeps
the structure around its outputs, so append(_, [P, P|_], Discs) never builds the partial list. It
also keeps its closures, so each maplist/3 is compiled for its own.

An *exit* says what has become of each variable that was not known: its kind, or still `free`.
The exit of code that never succeeds is `none`.
*/

%!  call_pattern(+Goal, +Callers:list, -Pattern, -Variables:list)// is semidet.
%
%   Goal is Module:Head. Variables are those of the pattern, as the caller has them. Callers has the
%   patterns that are being compiled, the innermost first. Fails if a closure keeps growing.

call_pattern(Module:Goal, Callers, Pattern, Variables, Code, Rest) :-
    abstracted(outputs, Module:Goal, Pattern, Variables, Code, Rest),
    \+ grows(Pattern, Callers, 2),
    !.
call_pattern(Goal, Callers, Pattern, Variables) -->
    abstracted(nothing, Goal, Pattern, Variables),
    { \+ grows(Pattern, Callers, 8) }.

% Recursion could make ever larger patterns. This one is at least Depth calls deep.
grows(Pattern, Callers, Depth) :-
    Pattern = pattern(Module:Goal, _),
    functor(Goal, Name, Arity),
    functor(Like, Name, Arity),
    include(subsumes_term(pattern(Module:Like, _)), Callers, Earlier),
    Earlier = [pattern(_:Last, _)|_],
    length(Earlier, Count),
    Count >= Depth,
    \+ ( member(Same, Earlier), Same =@= Pattern ),
    term_size(Goal, Size),
    term_size(Last, LastSize),
    Size > LastSize.

abstracted(Keep, Module:Goal, pattern(Module:Skeleton, Kinds), Variables) -->
    abstracted_arguments(abstracted_term(Keep), Goal, Abstract),
    { term_variables(Abstract, Variables),
      maplist(kind, Variables, Kinds),
      copy_term_nat(Abstract, Skeleton)
    }.

abstracted_arguments(Abstract, Term, Result) -->
    (   { compound(Term) }
    ->  { compound_name_arguments(Term, Name, Arguments) },
        foldl(Abstract, Arguments, Parts),
        { compound_name_arguments(Result, Name, Parts) }
    ;   { Result = Term }
    ).

abstracted_term(Keep, Term, Abstract) -->
    (   { var(Term) }
    ->  { Abstract = Term }
    ;   { Term = Module:Closure, atom(Module), current_module(Module), callable(Closure) }
    ->  abstracted_arguments(closure_argument, Closure, Kept),
        { Abstract = Module:Kept }
    ;   { Keep == outputs, \+ is_dict(Term), term_variables(Term, Inner),
          member(Output, Inner), is_free(Output)
        }
    ->  abstracted_arguments(abstracted_term(Keep), Term, Abstract)
    ;   input(Term, Abstract)
    ).

% A list in a closure is data, which would otherwise be built anew for each call.
closure_argument(Term, Abstract) -->
    (   { nonvar(Term), Term = [_|Tail], var(Tail), is_known(Term) }
    ->  input(Term, Abstract)
    ;   { Abstract = Term }
    ).

input(Term, Input) -->
    expression(Term, Expression),
    { kind_of(Term, Kind), hold(Input, Kind, Expression) }.

kind(Variable, Kind) :-
    ( held(Variable, Held, _) -> Kind = Held ; Kind = free ).

%!  covers(+General, +Pattern) is semidet.
%
%   The two differ at most in that General does not know some inputs to be integers.

covers(pattern(Goal, General), pattern(Same, Kinds)) :-
    Goal =@= Same,
    maplist(covers_kind, General, Kinds).

covers_kind(General, Kind) :-
    ( General == Kind -> true ; General-Kind == g-i ).

%!  pattern_goal(+Pattern, -Goal, -Variables:list, -Inputs:list) is det.
%
%   The goal as the procedure sees it, with its Variables held by the procedure's Inputs.

pattern_goal(Pattern, Goal, Variables, Inputs) :-
    copy_term(Pattern, pattern(Goal, Kinds)),
    term_variables(Goal, Variables),
    foldl(parameter, Kinds, Variables, Inputs, []).

parameter(Kind, Variable) -->
    ( { Kind == free } -> [] ; { fresh(Kind, Input), hold(Variable, Kind, Input) }, [Input] ).

%!  open_variables(+Term, -Variables:list) is det.
%
%   Those that running Term could bind.

open_variables(Term, Variables) :-
    term_variables(Term, All),
    exclude(is_known, All, Variables).

%!  joined(+Variables:list, +Branches:list, +Least, -Exit, -Outputs:list, -Codes:list) is det.
%
%   Each branch is Code-Values, with what it has made of the Variables. Exit covers them all, and
%   the exit Least too. Codes are the branches again, each ending by setting the same Outputs.

joined(Variables, Branches, Least, Exit, Outputs, Codes) :-
    foldl(widened, Branches, Least, Exit),
    (   Exit == none
    ->  Outputs = [],
        maplist(arg(1), Branches, Codes)
    ;   maplist(output, Variables, Exit, Places),
        exclude(==(none), Places, Outputs),
        maplist(with_outputs(Places), Branches, Codes)
    ).

widened(Code-Values, Exit0, Exit) :-
    (   never_exits(Code)
    ->  Exit = Exit0
    ;   term_singletons(Values, Alone),
        maplist(exit_kind(Alone), Values, Kinds),
        ( Exit0 == none -> Exit = Kinds ; maplist(wider, Kinds, Exit0, Exit) )
    ).

% A free variable that is shared with another can no longer be followed.
exit_kind(Alone, Value, Kind) :-
    (   is_free(Value), member(Single, Alone), Single == Value
    ->  Kind = free
    ;   kind_of(Value, Kind)
    ).

wider(One, Other, Kind) :-
    (   One == Other -> Kind = One
    ;   memberchk(One-Other, [i-g, g-i]) -> Kind = g
    ;   Kind = a
    ).

output(Variable, Kind, Output) :-
    ( is_free(Variable), Kind \== free -> fresh(Kind, Output) ; Output = none ).

with_outputs(Places, Code0-Values, Code) :-
    (   never_exits(Code0)
    ->  Code = Code0
    ;   foldl(set_output, Places, Values, Sets, []),
        append(Code0, Sets, Code)
    ).

set_output(Output, Value) -->
    ( { Output == none } -> [] ; expression(Value, Expression), [set(Output, Expression)] ).

%!  arrived(+Variables:list, +Exit, ?Outputs:list)// is det.
%
%   After a call or a branching, the Variables are as Exit says. Outputs are made if need be.

arrived(_, none, []) -->
    !,
    [fail].
arrived([], [], []) -->
    [].
arrived([Variable|Variables], [Kind|Exit], Outputs) -->
    (   { is_free(Variable), Kind \== free }
    ->  { Outputs = [Output|Others],
          ( var(Output) -> fresh(Kind, Output) ; true ),
          hold(Variable, Kind, Output)
        }
    ;   { Kind \== a, held(Variable, a, Open) }
    ->  assigned(Kind, known_ground(Open), Variable),
        { Others = Outputs }
    ;   { Others = Outputs }
    ),
    arrived(Variables, Exit, Others).
