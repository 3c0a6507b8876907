:- module(game_sicstus,
          [ emulate_sicstus/2           % +Main, +Module
          ]).
:- use_module('../../core/runtime/home', [prolog_folder/1]).
:- use_module(arithmetic, [arithmetic_goal/2]).
:- use_module(auxiliary, [auxiliary_goal/3]).
:- use_module(builtins, [redefine_builtins/1]).
:- use_module(do_loops, [do_loop/3]).
:- use_module(format, [native_format/2]).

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
