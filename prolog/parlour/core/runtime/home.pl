:- module(parlour_home,
          [ prolog_folder/1,            % -Folder
            parlour_version/1,          % -Version
            parlour_module/1,           % +Module
            parlour_file/1              % +File
          ]).
:- use_module(library(lists), [member/2]).

/** <module> Where Parlour is

A saved state remembers the folder it was built from, which an installed copy no longer has. The
binary therefore says in the flag `parlour_sources` where the sources are now.
*/

%!  parlour_version(-Version:atom) is det.

:- dynamic parlour_version/1, loaded_from/1.

record_home :-
    prolog_load_context(directory, Here),
    absolute_file_name('../../..', Folder, [relative_to(Here)]),
    absolute_file_name('../pack.pl', Pack, [relative_to(Folder)]),
    setup_call_cleanup(open(Pack, read, In), read_version(In, Version), close(In)),
    forall(member(Fact, [parlour_version(_), loaded_from(_)]), retractall(Fact)),
    assertz(parlour_version(Version)),
    assertz(loaded_from(Folder)).

read_version(In, Version) :-
    read_term(In, Term, []),
    Term \== end_of_file,
    ( Term = version(Version) -> true ; read_version(In, Version) ).

:- record_home.

%!  prolog_folder(-Folder:atom) is det.
%
%   The folder that holds parlour.pl.

prolog_folder(Folder) :-
    (   current_prolog_flag(parlour_sources, Now)
    ->  Folder = Now
    ;   loaded_from(Folder)
    ).

% For autoload/2, which would look for a relative path where the saved state was built.
:- multifile user:file_search_path/2.

user:file_search_path(parlour, Sources) :-
    prolog_folder(Folder),
    atom_concat(Folder, '/parlour', Sources).

%!  parlour_module(+Module:atom) is semidet.
%!  parlour_file(+File:atom) is semidet.
%
%   It is one of Parlour's own.

parlour_module(Module) :-
    module_property(Module, file(File)),
    parlour_file(File).

parlour_file(File) :-
    ( loaded_from(Folder) ; prolog_folder(Folder) ),
    atom_concat(Folder, '/parlour', Prefix),
    sub_atom(File, 0, _, _, Prefix),
    !.

%!  before_saving_state is nondet.
%
%   A hook. The build runs every clause: to assert what the saved state should hold, or to write
%   a build_table/3.

:- multifile before_saving_state/0.

%!  before_stopping is nondet.
%
%   A hook. The server runs every clause as it stops, to end work that goes on between requests.

:- multifile before_stopping/0.

% A module in the saved state is the same module as its installed source: import it, instead
% of refusing to define it twice.
:- multifile user:prolog_load_file/2.

user:prolog_load_file(Into:Spec, Options) :-
    current_prolog_flag(parlour_sources, Now),
    loaded_from(Then),
    Now \== Then,
    \+ memberchk(stream(_), Options),
    absolute_file_name(Spec, File, [file_type(prolog), access(read), file_errors(fail)]),
    atom_concat(Now, Relative, File),
    atom_concat(Then, Relative, SavedFile),
    source_file_property(SavedFile, module(Module)),
    !,
    reuse_module(Module, Into, Options).

% A hook, for a module that has something to do each time it is consulted.
:- multifile reused/1.

reuse_module(Module, Into, Options) :-
    module_property(Module, exports(Exports)),
    (   memberchk(imports(Wanted), Options), is_list(Wanted)
    ->  Imports = Wanted
    ;   Imports = Exports
    ),
    forall(member(Import, Imports), Into:import(Module:Import)),
    (   memberchk(reexport(true), Options)
    ->  forall(member(Import, Imports), Into:export(Import))
    ;   true
    ),
    forall(reused(Module), true).
