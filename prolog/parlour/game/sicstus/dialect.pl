:- module(game_sicstus,
          [ emulate_sicstus/2           % +Main, +Module
          ]).
:- use_module(library(error), [is_of_type/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../../core/runtime/home', [prolog_folder/1]).
:- use_module(arithmetic, [arithmetic_goal/2, compute/1]).
:- use_module(do_loops, [auxiliary_goal/3, do_loop/3]).
:- use_module(order, [compare_terms/3, sort_terms/4]).

/** <module> Making a module behave as it would in SICStus Prolog 4

SWI-Prolog's own emulation leaves arithmetic and the order of terms as they are, and lacks or
changes some of the libraries. The module therefore gets built-in predicates of its own, which also
serve a goal that is built at run time, and the files in `library` in place of those libraries. No
other module is affected.
*/

:- dynamic emulated/2.                  % Module, Main module of its project

%!  emulate_sicstus(+Main:atom, +Module:atom) is det.
%
%   What is loaded into Module from now on means what it does in SICStus. Main is the module of
%   the project's first file.

emulate_sicstus(Main, Module) :-
    retractall(emulated(Module, _)),
    assertz(emulated(Module, Main)),
    Module:use_module(library(dialect/sicstus4)),
    set_prolog_flag(Module:double_quotes, codes),
    op(500, yfx, Module:(\)),
    redefine_builtins(Module),
    Module:import(game_sicstus:goal_expansion/2).

% A module's own goal_expansion/2 is tried before the system's, which refuses to load a clause that
% names an unknown function. No expansion adds a variable: in bagof/3, it would group the answers.
:- export(goal_expansion/2).

%!  goal_expansion(+Goal:callable, -Expanded:callable) is semidet.

goal_expansion(Goal, Expanded) :-
    source_location(_, _),
    prolog_load_context(module, Module),
    emulated(Module, Main),
    expansion(Goal, Main, Module, Expanded).

expansion(Goal, _, _, Expanded) :-
    arithmetic_goal(Goal, Expanded).
expansion(do(Iterators, Body), _, _, Goal) :-
    do_loop(Iterators, Body, Goal).
expansion(_^Goal, _, _, Goal).          % SICStus takes this outside bagof/3 too
expansion(setof(Template, Goal, Set), _, _, Expanded) :-
    auxiliary_goal(Template-Goal-Set, ( bagof(Template, Goal, Bag), sort(Bag, Set) ), Expanded).
expansion(atom(Term), _, _, ( system:atom(Term) -> true ; Term == [] )).
expansion(op(Priority, Type, Names), Main, _, system:op(Priority, Type, Main:Names)).
expansion(read(Term), _, Module, read_term(Term, [module(Module)])).
expansion(read(In, Term), _, Module, read_term(In, Term, [module(Module)])).
expansion(format(Control, Arguments), _, _, system:format(Native, Arguments)) :-
    plain_format(Control, Native).
expansion(format(Out, Control, Arguments), _, _, system:format(Out, Native, Arguments)) :-
    plain_format(Control, Native).

% Rules that print count as pure only if their format is known to run no goal, as ~@ does.
plain_format(Control, Native) :-
    ground(Control),
    native_format(Control, Native),
    atom(Native),
    \+ sub_atom(Native, _, _, _, @).

:- multifile system:goal_expansion/2, user:prolog_load_file/2.

user:prolog_load_file(Module:library(Name), Options) :-
    emulated(Module, _),
    own_library(Name, File),
    load_files(Module:File, [dialect(swi)|Options]).

% For a goal such as lists:prefix(List, Prefix).
system:goal_expansion(Goal, Library:Goal) :-
    prolog_load_context(dialect, sicstus4),
    prolog_load_context(module, Name),
    \+ emulated(Name, _),
    own_library(Name, File),
    source_file_property(File, module(Library)),
    predicate_property(Library:Goal, exported).

own_library(Name, File) :-
    atom(Name),
    prolog_folder(Folder),
    atomic_list_concat([Folder, '/parlour/game/sicstus/library/', Name, '.pl'], File),
    exists_file(File).

% The built-in predicates that answer differently in SICStus. Each module needs definitions of its
% own, since those of an ISO built-in cannot be exported.
redefine_builtins(Module) :-
    forall(builtin(Module, Head, Body),
           ( redefine_system_predicate(Module:Head),
             assertz(Module:(Head :- game_sicstus:Body)),
             functor(Head, Name, Arity),
             compile_predicates([Module:Name/Arity])
           )).

builtin(_, Goal, compute(Goal)) :-
    member(Goal, [_ is _, _ =:= _, _ =\= _, _ < _, _ > _, _ =< _, _ >= _]).
builtin(_, compare(Order, A, B), compare_terms(Order, A, B)).
builtin(_, A @< B, compare_terms(<, A, B)).
builtin(_, A @> B, compare_terms(>, A, B)).
builtin(_, A @=< B, \+ compare_terms(>, A, B)).
builtin(_, A @>= B, \+ compare_terms(<, A, B)).
builtin(_, sort(List, Sorted), sort_terms(0, @<, List, Sorted)).
builtin(_, keysort(Pairs, Sorted), ( keysort(Pairs, Valid), sort_terms(1, @=<, Valid, Sorted) )).
builtin(Module, format(Control, Arguments),
        ( native_format(Control, Native), format(Native, Module:Arguments) )).
builtin(Module, format(Out, Control, Arguments),
        ( native_format(Control, Native), format(Out, Native, Module:Arguments) )).

% SICStus's format/2 has control sequences that SWI-Prolog's lacks. Native is the atom that tells
% SWI-Prolog to print the same. What is no text stays as it is, for format/2 to complain of.
native_format(Control, Native) :-
    (   is_of_type(text, Control)
    ->  text_to_string(Control, Text),
        string_chars(Text, Chars),
        phrase(control(Pieces), Chars),
        atomic_list_concat(Pieces, Native)
    ;   Native = Control
    ).

control([~, Piece|Pieces]) --> [~], sequence(Piece), !, control(Pieces).
control([Char|Pieces]) --> [Char], !, control(Pieces).
control([]) --> [].

sequence(~) --> [~].
sequence(Piece) --> ['`', Fill], { atom_concat('`', Fill, Piece) }.
sequence('0f.0') --> ['0'], ( [f] ; ['F'] ).    % SICStus always prints a decimal
sequence(w) --> parameter(Parameter), { Parameter \== (*) }, ( [h] ; ['H'] ).
sequence(Piece) -->
    parameter(Parameter),
    [Capital],
    { memberchk(Capital-Letter, ['E'-e, 'F'-f, 'G'-g]),
      atom_concat(Parameter, Letter, Piece)
    }.

parameter(*) --> [*].
parameter(Digits) -->
    [Digit], { char_type(Digit, digit) }, parameter(More), { atom_concat(Digit, More, Digits) }.
parameter('') --> [].
