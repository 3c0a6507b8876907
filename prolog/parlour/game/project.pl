:- module(game_project,
          [ load_project/2,             % +Module, +File
            load_project/3              % +Module, +File, +Dialect
          ]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/runtime/home', [prolog_folder/1]).
:- use_module('../core/rules/sources', [users_file/1]).
:- use_module(file, [load_apart/3]).

/** <module> Somebody's finished game program, as a module that a game file can call

Such a program has a move/3 and a play/0 of its own, often in several files and for SICStus Prolog.
It expects to be started in its own folder, but the working directory belongs to the whole process.
So its goals that name a file are rewritten to look in that folder.
*/

:- dynamic
    project/3,                          % Main module, Dialect, Folder
    project_module/2,                   % Module, Main module
    owner/2.                            % Main module, the module of the game that loaded it
:- thread_local loading/1.              % Main module

%!  load_project(+Module:atom, +File:text) is det.
%!  load_project(+Module:atom, +File:text, +Dialect:oneof([swi,sicstus])) is det.
%
%   A directive: loads File, and the files that it consults, into Module. Its warnings are left out,
%   and so is a directive that would start the program's own menu.

load_project(Module, File) :-
    load_project(Module, File, swi).

load_project(Module, File, Dialect) :-
    must_be(atom, Module),
    must_be(oneof([swi, sicstus]), Dialect),
    (   absolute_file_name(File, Path, [file_type(prolog), access(read), file_errors(fail)])
    ->  true
    ;   bad_input("cannot read ~w: No such file", [File])
    ),
    claim(Module),
    file_directory_name(Path, Folder),
    retractall(project(Module, _, _)),
    assertz(project(Module, Dialect, Folder)),
    adopt(Module, Module),
    while_loading(Module, load_apart(Module, Path), []).

% Two games that are consulted into modules of one toplevel cannot both have this name.
claim(Module) :-
    ( prolog_load_context(module, Game) -> true ; Game = user ),
    (   owner(Module, Other), Other \== Game,
        predicate_property(Other:move(_, _, _), number_of_clauses(Count)), Count > 0
    ->  bad_input("the module ~q holds the project of the game in ~q. Give this one another name.",
                  [Module, Other])
    ;   retractall(owner(Module, _)),
        assertz(owner(Module, Game))
    ).

while_loading(Main, Load, Options) :-
    ( project(Main, sicstus, _) -> All = [dialect(sicstus4)|Options] ; All = Options ),
    setup_call_cleanup(asserta(loading(Main), Loading), once(call(Load, All)), erase(Loading)).

% The main module is to the project's other modules what `user` is to a program on its own.
:- public adopt/2.

adopt(Main, Module) :-
    retractall(project_module(Module, _)),
    assertz(project_module(Module, Main)),
    ( Module == Main -> true ; set_module(Module:base(Main)) ),
    (   project(Main, sicstus, _)
    ->  prolog_folder(Folder),
        atom_concat(Folder, '/parlour/game/sicstus/dialect.pl', Support),
        load_files(Support, [if(not_loaded), imports([]), dialect(swi)]),
        source_file_property(Support, module(Emulation)),
        Emulation:emulate_sicstus(Main, Module)
    ;   true
    ).

being_loaded(Module, Main) :-
    source_location(_, _),
    prolog_load_context(module, Module),
    project_module(Module, Main).

directive(module(Name, Exports, _), Main, Terms) :-
    directive(module(Name, Exports), Main, Terms).
directive(module(Name, Exports), Main, [(:- module(Name, Exports)), (:- Adopt)]) :-
    prolog_load_context(file, File),
    users_file(File),
    Adopt = game_project:adopt(Main, Name).
directive(Directive, _, []) :-
    ( Directive = initialization(Goal) ; Directive = initialization(Goal, _) ; Goal = Directive ),
    atom(Goal),
    memberchk(Goal, [play, main, start, menu, run]).

names_file(Goal) :-
    compound_name_arity(Goal, Name, Arity),
    memberchk(Name/Arity,
              [ open/3, open/4, see/1, tell/1, append/1, exists_file/1, exists_directory/1,
                delete_file/1, make_directory/1, directory_files/2, absolute_file_name/2,
                read_file_to_codes/3, read_file_to_string/3, read_file_to_terms/3,
                csv_read_file/2, csv_read_file/3, file_exists/1, file_exists/2,
                directory_exists/1, file_members_of_directory/2
              ]).

names_folder(working_directory(Old, New), Old, New).
names_folder(current_directory(Old, New), Old, New).
names_folder(current_directory(Old), Old, Old).

:- public in_folder/2.

in_folder(Module, Goal) :-
    project_module(Module, Main),
    (   own_predicate(Module:Goal)
    ->  Module:Goal
    ;   names_folder(Goal, Old, New)
    ->  project(Main, Dialect, Folder),
        atom_concat(Folder, /, Old),
        path(Main, New, Named),
        absolute_file_name(Named, Next, [file_type(directory), access(exist)]),
        retractall(project(Main, _, _)),
        assertz(project(Main, Dialect, Next))
    ;   Goal =.. [Name, Given|Arguments],
        path(Main, Given, Path),
        Placed =.. [Name, Path|Arguments],
        Module:Placed
    ).

own_predicate(Head) :-
    (   predicate_property(Head, file(File))
    ->  users_file(File)
    ;   predicate_property(Head, dynamic)
    ).

% see/1 and tell/1 also take a stream, or `user` for the terminal.
path(Main, Given, Path) :-
    (   ( \+ atom(Given), \+ string(Given) ; Given == user ; is_stream(Given) )
    ->  Path = Given
    ;   found(Main, Given, [access(exist)], Existing)
    ->  Path = Existing
    ;   project(Main, _, Folder),
        absolute_file_name(Given, Path, [relative_to(Folder)])
    ).

found(Main, Name, Options, Path) :-
    folder(Main, Folder),
    absolute_file_name(Name, Path, [relative_to(Folder), file_errors(fail)|Options]),
    !.

folder(Main, Folder) :-
    being_loaded(_, Main),
    prolog_load_context(directory, Folder).
folder(Main, Folder) :-
    project(Main, _, Folder).
folder(Main, Folder) :-                 % many projects are started from the folder above src
    project(Main, _, Sources),
    file_base_name(Sources, src),
    file_directory_name(Sources, Folder).

% The hooks come last, since they apply to the rest of this file too.
:- multifile
    system:goal_expansion/2,
    system:term_expansion/2,
    user:message_hook/3,
    user:prolog_load_file/2.

user:message_hook(_, warning, _) :-
    loading(_).

system:term_expansion((:- Directive), Terms) :-
    nonvar(Directive),
    being_loaded(_, Main),
    directive(Directive, Main, Terms).

% While the project loads, SWI-Prolog already looks beside the file that is being read.
user:prolog_load_file(Module:Spec, Options) :-
    project_module(Module, Main),
    \+ loading(Main),
    \+ memberchk(stream(_), Options),
    found(Main, Spec, [file_type(prolog), access(read)], Path),
    users_file(Path),
    while_loading(Main, load_files(Module:Path), Options).

system:goal_expansion(Goal, game_project:in_folder(Module, Goal)) :-
    compound(Goal),
    ( names_file(Goal) ; names_folder(Goal, _, _) ),
    being_loaded(Module, _).
